// Kernels with no main function, whose captured launches have a constant, overlapping arguments, a null pointer and structs.
struct Range {
    float low, high;
};

struct Extremes {
    int count;
    float peak;
};

__constant__ float taps[3];

__global__ void smooth(float *out, const float *in, const float *bias, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i > 0 && i < n - 1) out[i] = taps[0] * in[i - 1] + taps[1] * in[i] + taps[2] * in[i + 1] + (bias ? *bias : 0);
}

__global__ void square(int *out, const int *in) { out[threadIdx.x] = in[threadIdx.x] * in[threadIdx.x]; }

namespace stats {
__global__ void outliers(Extremes *rows, const float *v, int width, Range range) {
    Extremes e = {0, range.low};
    for (int x = 0; x < width; x++) {
        float value = v[threadIdx.x * width + x];
        e.count += value < range.low || value > range.high;
        e.peak = fmaxf(e.peak, value);
    }
    rows[threadIdx.x] = e;
}
}
