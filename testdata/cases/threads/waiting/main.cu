// Threads and blocks that wait for each other through memory, and branches whose threads meet at different calls.
#include <stdio.h>

__global__ void relay(int *out)
{
    __shared__ volatile int turn, value;
    if (threadIdx.x == 0) { turn = blockDim.x - 1; value = 1; }
    __syncthreads();
    while (turn != threadIdx.x) {}
    value = (value * 3 + threadIdx.x) % 1009;
    out[threadIdx.x] = value;
    __threadfence_block();
    turn = threadIdx.x - 1;
}

__device__ unsigned arrivals;

__device__ void gridBarrier(unsigned goal)
{
    __syncthreads();
    if (threadIdx.x == 0) {
        __threadfence();
        atomicAdd(&arrivals, 1);
        while (atomicAdd(&arrivals, 0) < goal) {}
        __threadfence();
    }
    __syncthreads();
}

__global__ void rotate(volatile int *values)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x, n = gridDim.x * blockDim.x;
    values[i] = i;
    for (int round = 0; round < 3; round++) {
        gridBarrier((2 * round + 1) * gridDim.x);
        int next = values[(i + 11) % n];
        gridBarrier((2 * round + 2) * gridDim.x);
        values[i] = next * 2 + round;
    }
}

// Each block adds its number to the total of the block before it.
__global__ void chain(volatile int *totals)
{
    if (threadIdx.x != 0) return;
    int before = 1;
    if (blockIdx.x > 0)
        do before = totals[blockIdx.x - 1]; while (before == 0);
    totals[blockIdx.x] = before + blockIdx.x;
}

__global__ void crossed(int *out)
{
    __shared__ int mail[64];
    int t = threadIdx.x, got;
    if (t < 32) {
        mail[t] = t * 5;
        __syncthreads();
        got = mail[t + 32];
    } else {
        mail[t] = -t;
        __syncthreads();
        got = mail[t - 32];
    }
    if (t % 2) got += __shfl_xor_sync(~0u, got * 2, 1);
    else got -= __shfl_xor_sync(~0u, got * 3, 1);
    out[t] = got;
}

void show(const char *name, int *values, int n)
{
    cudaError_t status = cudaDeviceSynchronize();
    unsigned hash = 0;
    for (int i = 0; i < n; i++) hash = hash * 31 + values[i];
    printf("%s: %d %d %d hash %08x, %s\n", name, values[0], values[1], values[n - 1], hash, cudaGetErrorName(status));
    for (int i = 0; i < n; i++) values[i] = 0;
}

int main()
{
    int *values;
    cudaMallocManaged(&values, 400 * sizeof(int));
    cudaMemset(values, 0, 400 * sizeof(int));
    relay<<<1, 40>>>(values);
    show("relay", values, 40);
    rotate<<<50, 8>>>(values);
    show("rotate", values, 400);
    chain<<<300, 4>>>(values);
    show("chain", values, 300);
    crossed<<<1, 64>>>(values);
    show("crossed", values, 64);
    cudaFree(values);
}
