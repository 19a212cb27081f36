// Bytes that lie side by side, pointers that threads choose, wide divisions, intrinsics and random numbers.
#include "../check.h"
#include <curand_kernel.h>

#define THREAD int i = blockIdx.x * blockDim.x + threadIdx.x
typedef unsigned long long u64;

__global__ void pixels(int n, const uchar3 *image, const unsigned *order, unsigned *out) {
    THREAD;
    if (i >= n) return;
    uchar3 own = image[i], other = image[order[i] % n];
    out[i] = own.x + 3 * own.y + 7 * own.z + (other.z << 24 | other.y << 16 | other.x << 8);
}

template <class T> __global__ void walks(int n, const T *text, const unsigned *order, unsigned *out) {
    THREAD;
    unsigned start = order[i] % n, hash = 0;
    for (unsigned k = start; k < n && k < start + 5 + i % 23; k++) hash = hash * 31 + text[k];
    for (int k = start; k >= 0 && k > (int)start - 9; k--) hash = hash * 17 + text[k];
    out[i] = hash;
}

template <class T> __global__ void sparse_stores(int n, const unsigned *order, T *out) {
    THREAD;
    if (i < n && order[i] % 3) out[i] = order[i] >> 7;
}

__global__ void choices(int split, const unsigned *a, const unsigned *b, unsigned *low, unsigned *high) {
    THREAD;
    const unsigned *from = i < split ? a + i : b + (i - split);
    unsigned *to = i % 200 < 77 ? low : high;
    if (i % 8) to[i] = *from + i;
}

template <class T> __global__ void divisions(const T *x, const T *y, T same, T *out) {
    THREAD;
    T a = i % 5 ? x[i] : x[i] >> i % 61, b = (y[i] >> i % 63) | 2;
    if (i % 7 == 0) a = a / b * b - i % 2;
    out[i] = a / b + 3 * (a % b) + 5 * (a / same) + 7 * (a % 2147483647) + 11 * (a / 3) + a / (T)(i % 3 + 1);
}

__global__ void intrinsics(const u64 *x, const u64 *y, u64 *out) {
    THREAD;
    u64 a = x[i] >> i % 64 << i / 16, b = y[i], sum = 0;
    unsigned p = x[i], q = x[i] >> 32, r = b, shift = b >> 58;
    float f = (int)p / 1048576 * 0.25f;
    u64 results[] = {__byte_perm(p, q, r & 0x7777), __byte_perm(p, q, 0x5410), (u64)__dp4a((int)p, (int)q, (int)r), __dp4a(p, q, r),
                     (u64)__clzll(a), (u64)__ffsll(a), __umul64hi(a, b), (u64)__mul64hi(a, b), __sad(p, q, r), __usad(p, q, r),
                     __funnelshift_l(p, q, shift), __funnelshift_lc(p, q, shift), __funnelshift_r(p, q, shift), __funnelshift_rc(p, q, shift),
                     (u64)lrintf(f), (u64)lroundf(f), (u64)lrint(f * 1e9), (u64)lround((double)f), __float_as_uint(fmodf(f, 0.75f)),
                     (u64)log2((double)(1ull << i % 64)), __float_as_uint(fmodf(0.1f * (i % 50), 0.1f))};
    for (u64 result : results) sum = sum * 1000003 + result;
    out[i] = sum;
}

template <class State> __global__ void draws(State *states, u64 offset, u64 *out) {
    THREAD;
    curand_init(0x123456789abcdefull, i * 0x100000001ull, offset + i % 7, &states[i]);
    State own = states[i];
    u64 sum = curand(&states[i]);
    for (int k = 0; k < i % 9; k++) {
        sum = sum * 3 + curand(&own) + __float_as_uint(curand_uniform(&own)) + __double_as_longlong(curand_uniform_double(&own));
        sum = sum * 5 + (int)(curand_normal(&own) * 8);
        if (k == 2) sum += (int)(curand_log_normal(&own, 0.0f, 0.5f) * 4) + (int)(curand_normal2(&own).y * 8);
    }
    out[i] = sum + curand(&states[i]);
}

__global__ void draws_of_four(u64 *out) {
    THREAD;
    curandStatePhilox4_32_10_t state;
    curand_init(5, i, i % 3 ? i : ~0ull - i % 8, &state);
    u64 sum = 0;
    for (int k = 0; k < 1 + i % 3; k++) {
        uint4 bits = curand4(&state);
        float4 u = curand_uniform4(&state), g = curand_normal4(&state);
        sum = sum * 7 + bits.x + 2ull * bits.y + 3ull * bits.z + 5ull * bits.w + __float_as_uint(u.x) + 3ull * __float_as_uint(u.w);
        sum = sum * 7 + (u.y < u.z) + (int)(g.x * 8) + 3 * (int)(g.y * 8) + 5 * (int)(g.z * 8) + 9 * (int)(g.w * 8) + curand(&state);
    }
    out[i] = sum;
}

int main() {
    const int n = 1024;
    unsigned *order = randoms<unsigned>(n, 1ull << 32), *out = zeros<unsigned>(n), *more = zeros<unsigned>(n);
    pixels<<<n / 128, 128>>>(1000, (uchar3 *)randoms<unsigned char>(3000, 256), order, out);
    show("pixels", out, n);
    walks<<<n / 64, 64>>>(301, randoms<signed char>(301, 256), order, out);
    show("walks of bytes", out, n);
    walks<<<n / 64, 64>>>(301, randoms<unsigned short>(301, 65536), order, out);
    show("walks of shorts", out, n);
    char *bytes = zeros<char>(1001);
    sparse_stores<<<n / 64, 64>>>(1001, order, bytes);
    show("sparse bytes", bytes, 1001);
    short *shorts = zeros<short>(1001);
    sparse_stores<<<n / 64, 64>>>(1001, order, shorts);
    show("sparse shorts", shorts, 1001);
    choices<<<n / 128, 128>>>(333, randoms<unsigned>(333, 1000), order, out, more);
    show("low choices", out, n);
    show("high choices", more, n);

    u64 *x = randoms<u64>(n, ~0ull), *y = randoms<u64>(n, ~0ull), *wide = zeros<u64>(n);
    x[1] = y[63] = ~0ull, x[2] = 1ull << 63;
    divisions<<<n / 64, 64>>>(x, y, 1000000007ull, wide);
    show("unsigned divisions", wide, n);
    divisions<<<n / 64, 64>>>((long long *)x, (long long *)y, -123456789012ll, (long long *)wide);
    show("signed divisions", wide, n);
    intrinsics<<<n / 64, 64>>>(x, y, wide);
    show("intrinsics", wide, n);

    draws<<<2, 48>>>(zeros<curandState>(96), 3, wide);
    show("xorwow", wide, n);
    draws<<<2, 48>>>(zeros<curandStatePhilox4_32_10_t>(96), 0x3fffffff0ull, wide);
    show("philox", wide, n);
    draws_of_four<<<2, 48>>>(wide);
    show("philox in fours", wide, n);
}
