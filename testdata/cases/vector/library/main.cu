// Library calls in lanes, and those that Go makes for each thread.
#include "../check.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>

#define THREAD int i = blockIdx.x * blockDim.x + threadIdx.x

__global__ void halves(const unsigned *bits, unsigned *out) {
    THREAD;
    float x = __uint_as_float(i % 2 ? bits[i] : bits[i] % 0x18000000 + 0x32000000);
    out[3 * i] = __half_as_ushort(__float2half(x)) << 16 | __bfloat16_as_ushort(__float2bfloat16(x));
    out[3 * i + 1] = __float_as_uint(__half2float(__ushort_as_half(bits[i])));
    out[3 * i + 2] = __brev(bits[i]) + __mul24(bits[i], i) + __byte_perm(bits[i], i, 0x5140);
}

__global__ void half_arithmetic(const unsigned *bits, unsigned *out, __half *counts) {
    THREAD;
    __half x = __ushort_as_half(bits[i]), y = __ushort_as_half(bits[i] >> 16), z = __ushort_as_half(bits[i ^ 1]);
    __nv_bfloat16 p = __ushort_as_bfloat16(bits[i]), q = __ushort_as_bfloat16(bits[i] >> 16);
    out[3 * i] = __half_as_ushort(__hadd(x, y)) << 16 | __half_as_ushort(__hmul(x, y));
    out[3 * i + 1] = __half_as_ushort(__hfma(x, y, z)) << 16 | __half_as_ushort(__double2half(__half2float(x) * 1.000488281250001));
    out[3 * i + 2] = __bfloat16_as_ushort(__hsub(p, q)) << 16 | __bfloat16_as_ushort(__hmul(p, q));
    atomicAdd(&counts[bits[i] % 7], __float2half(1));
}

__global__ void draws(curandState *states, unsigned *out) {
    THREAD;
    curand_init(7, i, 3, &states[i]);
    curandState own = states[i];
    unsigned sum = curand(&states[i]);
    for (int k = 0; k < i % 5; k++) sum += curand(&own) + (curand_uniform(&own) < 0.5f) + (curand_normal(&own) > 0);
    out[i] = sum;
}

__global__ void copies(const unsigned *bits, unsigned *out) {
    THREAD;
    unsigned char bytes[12];
    unsigned words[3];
    memset(bytes, i, sizeof bytes);
    memcpy(bytes, bits + i / 2, i % 9);
    memcpy(words, bytes, sizeof words);
    int exponent;
    float sine, cosine, fraction = frexpf(i * 0.75f, &exponent);
    sincosf(i, &sine, &cosine);
    out[i] = (words[0] ^ words[1] * 3 ^ words[2]) + exponent + (int)(fraction * 1024) + (sine > cosine);
}

__global__ void fetches(cudaTextureObject_t texture, unsigned *out) {
    THREAD;
    uint2 pair = tex1Dfetch<uint2>(texture, i / 3);
    out[i] = i % 2 ? pair.x : pair.y;
}

int main() {
    const int n = 1024;
    unsigned *bits = randoms<unsigned>(n, 1ull << 32), *out = zeros<unsigned>(3 * n);
    halves<<<n / 128, 128>>>(bits, out);
    show("halves", out, 3 * n);
    __half *counts = zeros<__half>(8);
    half_arithmetic<<<n / 128, 128>>>(bits, out, counts);
    show("half arithmetic", out, 3 * n);
    show("half atomics", counts, 8);
    draws<<<2, 48>>>(zeros<curandState>(96), out);
    show("draws", out, n);
    copies<<<n / 64, 64>>>(bits, out);
    show("copies", out, n);

    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = bits;
    resource.res.linear.desc = cudaCreateChannelDesc<uint2>();
    resource.res.linear.sizeInBytes = n * sizeof(unsigned);
    cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, NULL);
    fetches<<<n / 64, 64>>>(texture, out);
    show("fetches", out, n);
}
