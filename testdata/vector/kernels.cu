// Kernels for kernels_test.go. A comment that starts with "at" names its line.
#include <cuda_fp16.h>

#define THREAD int i = blockIdx.x * blockDim.x + threadIdx.x

__global__ void adjacent(int n, int *counts, const float *in, float *out) {
    THREAD;
    counts[i] += 1;
    if (i < n) out[i] = in[i]; // at adjacent
}

__global__ void bytes(int n, const unsigned char *in, int *out) {
    THREAD;
    if (i < n) out[i] = in[i]; // at bytes
}

__global__ void gathered(const int *index, const double *in, double *out) {
    THREAD;
    out[i] = in[index[i]]; // at gathered, which gathers
}

__global__ void scattered(const int *index, int *out) {
    THREAD;
    out[index[i]] = i; // at scattered, which scatters
}

__global__ void strided(const float3 *in, float *out) {
    THREAD;
    out[i] = in[i].z; // at strided, which loads with a stride
}

__global__ void uniform(const int *index, const int *in, int *out) {
    THREAD;
    if (index[i] != i) // at masked, which runs under a mask
        out[i] = in[blockIdx.x]; // at uniform
}

__global__ void counted(const int *index, int *bins) {
    THREAD;
    atomicAdd(&bins[index[i]], 1); // at counted, which runs an atomic thread by thread
}

__global__ void local(const int *index, int *out) {
    THREAD;
    int own[256] = {};
    own[index[i]] = 1; // at local
    out[i] = own[i % 256];
}

__global__ void rows(int width, const int *in, int *out) {
    int at = threadIdx.y * width + threadIdx.x;
    out[at] = in[at]; // at rows
}

__global__ void pairs(float2 *out) {
    THREAD;
    out[i] = make_float2(i, -i); // at pairs, which stores with a stride
}

__global__ void pixels(int n, const uchar3 *in, uchar3 *out, uchar2 *ends) {
    THREAD;
    if (i >= n) return;
    uchar3 p = in[i]; // at pixels, which loads with a stride
    out[i] = make_uchar3(p.z, p.x, ~p.y); // at colours, which stores with a stride
    ends[i] = make_uchar2(p.x, p.z);
}

__global__ void chase(const int *next, int *out) {
    THREAD;
    int at = i, hash = 0;
    while (next[at] != at) // at chase, which finishes a loop thread by thread
        at = next[at], hash = (hash * 31 + at) / 7 + hash / 3;
    out[i] = hash;
}

__global__ void spin(long long rounds, unsigned *out) {
    unsigned x = threadIdx.x;
    for (long long k = 0; k < rounds; k++) x = x * 1664525 + 1013904223;
    out[threadIdx.x] = x;
}

__device__ unsigned draw(unsigned *state) {
    *state = *state * 1664525 + 1013904223;
    return *state;
}

__global__ void twice(unsigned *out) {
    unsigned state = threadIdx.x;
    out[threadIdx.x] = draw(&state) ^ draw(&state);
}

__global__ void reread(__half *cells, float *out) {
    atomicAdd(&cells[threadIdx.x], __float2half(2));
    float x = __half2float(cells[threadIdx.x]);
    for (int k = 0; k < 50; k++) x = x * x - x; // This makes lanes worth while, and leaves 2 as it is.
    out[threadIdx.x] = x;
}

__global__ void halves(__half *cells) { atomicAdd(&cells[threadIdx.x], cells[0]); } // at halves, which Go does faster

__global__ void empty(int n, float *out) {}

__device__ int depth(int n) { return n > 0 ? depth(n / 2) + 1 : 0; } // at recursive
__global__ void recursive(int *out) { out[threadIdx.x] = depth(threadIdx.x); }

// The scatters are rare, so the estimate must not leave this to Go.
__global__ void cheapest(int bids, int budget, const int *prices, int *winners) {
    int lowest[8];
    for (int buyer = threadIdx.x; buyer < bids; buyer += blockDim.x) {
        for (int lot = 0; lot < 8; lot++) lowest[lot] = budget, winners[8 * buyer + lot] = -1;
        for (int bid = 0; bid < bids; bid++) {
            if (bid == buyer) continue;
            int cost = prices[bid] ^ prices[buyer], lot = cost & 7;
            if (cost > budget) continue;
            if (cost < lowest[lot]) {
                winners[8 * buyer + lot] = bid;
                lowest[lot] = cost;
            }
        }
    }
}
