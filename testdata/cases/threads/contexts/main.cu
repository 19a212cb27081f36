// Device functions that need their thread: called directly, through pointers and virtually. Launches by address and from a kernel.
#include <cstdio>

__shared__ int slots[32];
extern __shared__ float pool[];

__device__ int globalId() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ int &ownSlot() { return slots[threadIdx.x]; }
__device__ float *ownPool() { return pool + threadIdx.x; }

__device__ int addId(int v) { return v + globalId(); }
__device__ int swapHalves(int v)
{
    ownSlot() = v;
    __syncthreads();
    v = slots[threadIdx.x ^ 16];
    __syncthreads();
    return v;
}
__device__ int (*steps[])(int) = {addId, swapHalves};

struct Voice {
    __device__ virtual void say(int v) const { printf("thread %u says %d\n", threadIdx.x, v); }
};
struct Shout : Voice {
    __device__ void say(int v) const override { printf("THREAD %u SAYS %d\n", threadIdx.x, v); }
};

__global__ void direct(int *out)
{
    ownSlot() = globalId();
    *ownPool() = 0.5f * threadIdx.x;
    __syncthreads();
    out[globalId()] = slots[31 - threadIdx.x] + (int)pool[31 - threadIdx.x];
}

__global__ void indirect(int *out, int rounds)
{
    int v = out[globalId()];
    for (int i = 0; i < rounds; i++) v = steps[i % 2](v);
    out[globalId()] = v;
    Voice voice;
    Shout shout;
    if (globalId() == 3) (rounds > 2 ? &shout : &voice)->say(v);
}

struct Scale {
    int factor, calls;
    __device__ int operator()(int v) { return v * factor + ++calls; }
};

__global__ void changesParameters(int *out, Scale scale, int offset)
{
    out += globalId();
    offset += threadIdx.x;
    *out = scale(*out) + offset;
}

__global__ void child(int *out, int add) { out[threadIdx.x] += add; }
__global__ void parent(int *out)
{
    out[globalId()] -= 7;
    __syncthreads();
    if (threadIdx.x == 0) child<<<1, 32>>>(out + 32 * blockIdx.x, blockIdx.x + 1000);
}

void show(const char *name, const int *out)
{
    cudaError_t status = cudaDeviceSynchronize();
    unsigned hash = 0;
    for (int i = 0; i < 96; i++) hash = hash * 31 + out[i];
    printf("%s: %d %d hash %08x, %s\n", name, out[0], out[95], hash, cudaGetErrorName(status));
}

int main()
{
    int *out, offset = 9;
    cudaMallocManaged(&out, 96 * sizeof(int));
    direct<<<3, 32, 32 * sizeof(float)>>>(out);
    show("direct", out);
    indirect<<<3, 32>>>(out, 3);
    show("indirect", out);
    Scale scale = {3, 0};
    void *args[] = {&out, &scale, &offset};
    cudaLaunchKernel((const void *)changesParameters, 3, 32, args);
    show("by address", out);
    printf("%s\n", cudaGetErrorName(cudaLaunchKernel(changesParameters, 3, 2000, args)));
    cudaGetLastError();
    parent<<<3, 32>>>(out);
    show("nested", out);
    cudaFree(out);
}
