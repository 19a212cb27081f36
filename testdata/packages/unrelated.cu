static __device__ int madd(int x) { return x + 1; }

__global__ void unrelated(int *v) { v[threadIdx.x] = madd(v[threadIdx.x]); }
