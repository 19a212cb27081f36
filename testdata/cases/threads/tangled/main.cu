// Barriers among the things that make them hard to split: objects, lambdas, goto, pointers to locals and unknown shapes.
#include <cstdio>

#define RANK ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)
#define SIZE (blockDim.x * blockDim.y * blockDim.z)

template <class T> struct Pool {
    __device__ operator T *() { extern __shared__ __align__(8) char bytes[]; return (T *)bytes; }
};

struct Exchange {
    int *slots, calls;
    __device__ Exchange(int *s) : slots(s), calls(0) { __syncthreads(); }
    __device__ ~Exchange() { __syncthreads(); slots[RANK] += calls; __syncthreads(); }
    __device__ int from(unsigned other, const int &mine)
    {
        slots[RANK] = mine;
        __syncthreads();
        int got = slots[other % SIZE];
        __syncthreads();
        return got + calls++;
    }
};

template <class F> __device__ void twice(F step) { step(0); __syncthreads(); step(1); }
__device__ int depth(int n) { return n <= 0 ? threadIdx.y : depth(n - 2) + threadIdx.x; }
__device__ int &counter() { __shared__ int count; return count; }

struct Options { int rounds, scale[3]; const int *bias; };
__device__ void apply(int *out, const Options &o, int v) { *out += v * o.scale[RANK % 3] + *o.bias; }

__global__ void objects(int *out, Options options)
{
    __shared__ int *target;
    int *slots = Pool<int>(), v = RANK * 7 % 13, w = 1, *chosen = RANK % 2 ? &v : &w;
    if (RANK == 0) { target = out + blockIdx.x * SIZE; counter() = 0; }
    for (int round = 0; round < options.rounds; round++) {
        Exchange exchange(slots);
        *chosen += exchange.from(RANK + 1, v) - (round && exchange.from(RANK * 3, w) > 4);
        if (round == 1) continue;
        if (round == 2 + blockIdx.x) break;
        atomicAdd(&counter(), v & 3);
    }
    twice([&](int half) { if (half) v += slots[SIZE - 1 - RANK]; else slots[RANK] += w; });
    target[RANK] = depth(v % 9) + counter();
    apply(target + RANK, options, v);
}

__global__ void jumps(int *out, int limit)
{
    __shared__ struct { int values[128]; bool again; } s;
    int i, j, v = out[blockIdx.x * SIZE + RANK] & 255, offset = 1;
    for (i = RANK; i < 128; i += SIZE) s.values[i] = i;
retry:
    __syncthreads();
    for (i = 0; i < 3; i++)
        for (j = 0; j < 2; j++) {
            v += s.values[(RANK + offset) % 128];
            offset *= 3;
            if (__syncthreads_count(v % 5 == 0) > limit) goto settle;
        }
    v -= offset;
settle:
    offset %= 50;
    if (RANK == 0) s.again = ++limit < 9;
    else limit++;
    __syncthreads();
    if (s.again) goto retry;
    switch (RANK / 32) {
    case 0: v += __shfl_xor_sync(__activemask(), v, 2); break;
    case 1: if (v % 2) return;
    default: v += i * 10 + j;
    }
    out[blockIdx.x * SIZE + RANK] = v;
}

__global__ void fenced(int *out)
{
    __shared__ volatile int scan[64];
    int t = threadIdx.x, sum;
    scan[t] = 0;
    scan[t + 32] = sum = out[t] & 15;
    for (int d = 1; d < 32; d *= 2) scan[t + 32] = sum += scan[t + 32 - d];
    __threadfence_block();
    out[t] = scan[t + 31];
}

void show(const char *name, const int *out, int n)
{
    cudaError_t status = cudaDeviceSynchronize();
    unsigned hash = 0;
    for (int i = 0; i < n; i++) hash = hash * 31 + out[i];
    printf("%s: %d %d hash %08x, %s\n", name, out[1], out[n - 1], hash, cudaGetErrorName(status));
}

int main()
{
    int *out, *bias;
    cudaMallocManaged(&out, 256 * sizeof(int));
    cudaMallocManaged(&bias, sizeof(int));
    *bias = 11;
    const dim3 shapes[] = {dim3(32), dim3(4, 3, 6), dim3(16, 8)};
    for (dim3 shape : shapes) {
        int size = shape.x * shape.y * shape.z;
        objects<<<2, shape, size * sizeof(int)>>>(out, Options{5, {1, 2, 3}, bias});
        show("objects", out, 2 * size);
        jumps<<<2, shape>>>(out, 4);
        show("jumps", out, 2 * size);
    }
    fenced<<<1, 32>>>(out);
    show("fenced", out, 32);
    cudaFree(out);
    cudaFree(bias);
}
