// Random kernels. Each line of the output is a kernel's name and a hash of its results.
#include <stdio.h>

#define INPUTS 1024
#define THREADS 1024
#define SLOTS 4
#define TOTALS 48
#define RANK ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)

__device__ unsigned bits(int v) { return v; }
__device__ unsigned bits(unsigned v) { return v; }
__device__ unsigned bits(unsigned long long v) { return (unsigned)v + (unsigned)(v >> 32) * 31; }
__device__ unsigned bits(long long v) { return bits((unsigned long long)v); }
__device__ unsigned bits(float v) { return v != v ? 1 : __float_as_uint(v); }
__device__ unsigned bits(double v) { return v != v ? 1 : bits(__double_as_longlong(v)); }

template <class T> __device__ T clamped(T v) { return v > -100 ? (v < 100 ? v : 100) : -100; }

struct Pair {
    unsigned low, high;
    __device__ unsigned mixed() const { return low * 3 + (high >> 2); }
};

__device__ unsigned firstFactor(unsigned v)
{
    for (unsigned d = 2; d < 7; d++)
        if (v % d == 0) return d;
    return v;
}

__device__ void order(unsigned &a, unsigned *b)
{
    if (a <= *b) return;
    unsigned larger = a;
    a = *b;
    *b = larger;
}

__device__ unsigned rotated(unsigned *slots, unsigned v, unsigned distance)
{
    if (distance % 4 == 0) return v;
    __syncthreads();
    slots[RANK] = v;
    __syncthreads();
    return slots[(RANK + distance % 64) % (blockDim.x * blockDim.y * blockDim.z)];
}

__device__ unsigned butterfly(unsigned mask, unsigned v)
{
    for (int distance = 16; distance > 0; distance /= 2) {
        unsigned other = __shfl_xor_sync(mask, v, distance);
        if (mask >> (RANK % 32 ^ distance) & 1) v += other;
    }
    return v;
}

struct Buffers {
    int *ints;
    float *floats;
    unsigned *out, *totals;
};

Buffers allocate()
{
    Buffers b;
    cudaMallocManaged(&b.ints, INPUTS * sizeof(int));
    cudaMallocManaged(&b.floats, INPUTS * sizeof(float));
    cudaMallocManaged(&b.out, THREADS * SLOTS * sizeof(unsigned));
    cudaMallocManaged(&b.totals, TOTALS * sizeof(unsigned));
    unsigned state = 1;
    for (int i = 0; i < INPUTS; i++) {
        state = state * 1664525 + 1013904223;
        b.ints[i] = (int)state >> (i % 3 * 12 + 3);
        b.floats[i] = (int)(state >> 16) / 4099.0f - 8;
    }
    for (int i = 0; i < THREADS * SLOTS; i++) b.out[i] = 0;
    for (int i = 0; i < TOTALS; i++) b.totals[i] = 0;
    return b;
}

unsigned drain(unsigned hash, unsigned *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash = (hash << 5 | hash >> 27) * 16777619 ^ values[i];
        values[i] = 0;
    }
    return hash;
}

void report(const char *name, Buffers b)
{
    cudaError_t status = cudaDeviceSynchronize();
    printf("%s %08x %d\n", name, drain(drain(1, b.out, THREADS * SLOTS), b.totals, TOTALS), (int)status);
}
