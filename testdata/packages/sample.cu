#include <cstdio>
#include <cstdlib>

#define MAX_TAPS 4

enum Mode { CLAMP, WRAP };

// Signal is a run of samples.
struct Signal {
    float *samples;
    int count;
    float first() const { return samples[0]; }
};

struct Range { float low, high; };

__constant__ float taps[MAX_TAPS];

__device__ float clamp_to(float x, Range range) { return fminf(fmaxf(x, range.low), range.high); }

// apply_gain scales each sample.
__global__ void apply_gain(float *sample, float gain, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) sample[i] *= gain;
}

// madd adds b, if there is one, to a.
__global__ void madd(float *__restrict__ dst, const float *__restrict__ a, const float *__restrict__ b, int n) {
    int i = (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < n) dst[i] = b == NULL ? a[i] : a[i] + b[i];
}

// reverse walks backwards, so that its body needs a general pointer.
__global__ void reverse(float *dst, const float *src, int n) {
    const float *end = src + n;
    while (end > src) *dst++ = *--end;
}

// weigh uses its result as one object.
__global__ void weigh(float *total, Signal signal, Range range) {
    if (threadIdx.x < signal.count) atomicAdd(total, taps[threadIdx.x % MAX_TAPS] * clamp_to(signal.samples[threadIdx.x], range));
}

// amplify doubles the samples, and counts its calls.
float amplify(float *samples, int n, int &calls) {
    if (n < 0) exit(3);
    calls++;
    apply_gain<<<1, 32>>>(samples, 2, n);
    cudaDeviceSynchronize();
    return samples[0];
}
