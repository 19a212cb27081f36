int host_only();
__device__ int device_only();
constexpr int anywhere() { return 1; }
__host__ __device__ int either() { return host_only(); }
__global__ int result(); /* ERROR "must return void" */
__global__ void kernel(int n) {
	host_only(); /* ERROR "host_only is a host function" */
	anywhere() + either() + sizeof(host_only());
	__shared__ int tile[n]; /* ERROR "not a constant" */
	__shared__ int one = 1; /* ERROR "cannot have an initialiser" */
}
int main() {
	device_only(); /* ERROR "device_only is a device function" */
	kernel(1); /* ERROR "needs a launch" */
	host_only<<<1, 1>>>(); /* ERROR "not a __global__ function" */
	kernel<<<1, 1>>>("s"); /* ERROR "does not convert to int" */
}
