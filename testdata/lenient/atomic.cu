// An atomic on halves, for which assembly gives Go a bare address. From thread 37 on, it goes to the index in argv[1].
#include <cuda_fp16.h>
#include <stdlib.h>

__global__ void add(int wild, __half *cells, float *out) {
    int i = threadIdx.x;
    atomicAdd(&cells[i < 37 ? i : wild], __float2half(1));
    float x = out[i];
    for (int k = 0; k < 50; k++) x = x * x - x; // This makes lanes worth while.
    out[i] = x;
}

int main(int, char **argv) {
    __half *cells;
    float *out;
    cudaMalloc(&cells, 37 * sizeof(__half));
    cudaMalloc(&out, 64 * sizeof(float));
    add<<<1, 64>>>(atoi(argv[1]), cells, out);
    return cudaDeviceSynchronize() != cudaSuccess;
}
