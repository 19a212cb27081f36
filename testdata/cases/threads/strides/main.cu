// Grid-stride loops whose rounds are independent, and those that carry something from one round to the next.
#include <stdio.h>

#define STRIDE(i, n) for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x * gridDim.x)

__global__ void fill(unsigned *v, size_t n)
{
    size_t first = threadIdx.x + blockDim.x * blockIdx.x, step = gridDim.x * blockDim.x;
    for (size_t i = first; i < n; i += step) {
        v[i] = i * i % 97;
        if (i % 3) continue;
        v[i] += 1000;
    }
}

__global__ void prefix(unsigned *v, int n) { STRIDE(i, n) if (i > 0) v[i] += v[i - 1]; }
__global__ void fold(unsigned *v, int n, int period) { STRIDE(i, n) if (i >= period) v[i % period] = v[i % period] * 3 + v[i]; }
__global__ void owner(unsigned *v, int n) { STRIDE(i, n) v[i] += blockIdx.x * 10 + threadIdx.x; }
__global__ void count(unsigned *v, int n) { STRIDE(i, n - 4) atomicAdd(&v[n - 1 - v[i] % 4], 1); }

__global__ void carry(unsigned *v, int n)
{
    unsigned sum = 1;
    int i;
    for (i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i = i + blockDim.x * gridDim.x) v[i] = sum = sum * 5 + v[i];
    STRIDE(j, n) {
        if (v[j] % 11 == 0) break;
        v[j] ^= sum + i;
    }
}

void show(const char *name, const unsigned *v, int n)
{
    cudaDeviceSynchronize();
    unsigned hash = 0;
    for (int i = 0; i < n; i++) hash = hash * 31 + v[i];
    printf("%s: %u %u hash %08x\n", name, v[1], v[n - 1], hash);
}

int main()
{
    const int n = 5003;
    unsigned *v;
    cudaMallocManaged(&v, n * sizeof *v);
    fill<<<3, 40>>>(v, n);
    fill<<<dim3(200, 1), 64>>>(v, 0);
    show("fill", v, n);
    prefix<<<1, 1>>>(v, n);
    show("prefix", v, n);
    fold<<<4, 16>>>(v, n, 64);
    show("fold", v, n);
    owner<<<5, 7>>>(v, n);
    owner<<<5, 7>>>(v, -1);
    show("owner", v, n);
    count<<<2, 128>>>(v, n);
    show("count", v, n);
    carry<<<3, 32>>>(v, n);
    show("carry", v, n);
    cudaFree(v);
}
