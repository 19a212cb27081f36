// The lanes of a warp all load before any stores, so one statement can permute shared memory.
// The expected output is that of a model of this under g++, not of a GPU.
#include <cstdio>

__device__ void reorder(int *values, const int *places) { values[places[threadIdx.x]] = values[threadIdx.x]; }

__global__ void permute(int *out) {
    __shared__ int values[32], places[32];
    __shared__ float2 pairs[16];
    int t = threadIdx.x;
    values[t] = t * t;
    places[t] = (5 * t + 3) % 32;
    if (t < 16) pairs[t] = make_float2(t, -t);
    __syncthreads();
    reorder(values, places);
    if (t < 16) pairs[places[t] % 16] = pairs[t];
    __syncthreads();
    out[t] = values[t] + 1000 * (int)pairs[t % 16].x;
}

int main() {
    int *out;
    cudaMallocManaged(&out, 32 * sizeof(int));
    permute<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    for (int t = 0; t < 32; t++) printf("%d\n", out[t]);
}
