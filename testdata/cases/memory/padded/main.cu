// Overruns that stay within the spare bytes of glibc's and CUDA's allocations.
#include <cstdio>
#include <cstdlib>
#include <cstring>

__global__ void squares(int *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i * i;
}

int main() {
    char *name = (char *)malloc(strlen("input"));
    strcpy(name, "input");

    const int n = 1000;
    int *device, *host = new int[n];
    cudaMalloc(&device, n * sizeof(int));
    squares<<<4, 256>>>(device);
    cudaMemcpy(host, device, n * sizeof(int), cudaMemcpyDeviceToHost);

    short *few = new short[3];
    few[3] = 7;
    char *zeroed = (char *)calloc(5, 1);
    printf("%s %d %d %d %d\n", name, host[n - 1], few[3], zeroed[5], cudaGetLastError());
}
