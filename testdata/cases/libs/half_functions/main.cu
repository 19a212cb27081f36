// A digest of every function of half, bfloat16 and their pairs, over edge values and pseudo-random ones.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <stdio.h>

const int edges = 16, inputs = 1024, most = 400;
__constant__ float edge[edges] = {0.f, -0.f, 1.f, -1.f, 0.5f, 2.5f, -1.5f, 65504.f, -40000.f, 6e-8f, 1e-39f, 3.39e38f, 300.f, INFINITY, -INFINITY, NAN};
__device__ unsigned digests[most];

__device__ unsigned scramble(unsigned x) { x *= 2654435761u; x ^= x >> 15; x *= 2246822519u; return x ^ x >> 13; }

// The first inputs are all pairs of edge values. Half of the others are near one.
__device__ float operand(int i, int which)
{
    if (i < edges * edges) return edge[(which == 0 ? i : which == 1 ? i / edges : i * 7 + i / edges) % edges];
    unsigned r = scramble(3 * i + which);
    return __uint_as_float((r & 0x807fffff) | (i % 2 ? 125 + r % 4 : 100 + r % 93) << 23);
}

__device__ unsigned bits(unsigned long long x) { return x ^ (x >> 32) * 31; }
__device__ unsigned bits(long long x) { return bits((unsigned long long)x); }
__device__ unsigned bits(int x) { return x; }
__device__ unsigned bits(unsigned x) { return x; }
__device__ unsigned bits(float x) { return x != x ? 1 : __float_as_uint(x); }
__device__ unsigned bits(float2 v) { return bits(v.x) * 31 + bits(v.y); }
__device__ unsigned bits(half h) { return __half_as_ushort(h); }
__device__ unsigned bits(nv_bfloat16 h) { return __bfloat16_as_ushort(h); }
__device__ unsigned bits(half2 p) { return bits(p.x) | bits(p.y) << 16; }
__device__ unsigned bits(nv_bfloat162 p) { return bits(p.x) | bits(p.y) << 16; }

__device__ __noinline__ void see(int i, int k, const char *name, unsigned value)
{
    digests[k] = scramble((i ? digests[k] : 0) + value + 1);
    if (i == inputs - 1) printf("%08x %s\n", digests[k], name);
}

#define SEE(e) see(i, k++, #e, bits(e));
#define MODES(f, x) SEE(f##_rn(x)) SEE(f##_rz(x)) SEE(f##_ru(x)) SEE(f##_rd(x))
#define INTEGER(H, I, x) MODES(__##I##2##H, x) MODES(__##H##2##I, a)
#define ARITHMETIC(f) SEE(f(a, b)) SEE(f##2(p, q)) SEE(f##_rn(a, b)) SEE(f##2_rn(p, q)) SEE(f##_sat(a, b)) SEE(f##2_sat(p, q))
#define RELATION(r) SEE(__h##r(a, b)) SEE(__h##r##2(p, q)) SEE(__hb##r##2(p, q)) SEE(__h##r##2_mask(p, q))
#define COMPARISON(r, op) RELATION(r) RELATION(r##u) SEE(a op b) SEE(p op q)
#define FUNCTION(f) SEE(h##f(a)) SEE(h2##f(p))

#define KERNEL(name, H, T) __global__ void name(int i) \
{ \
    int k = 0; \
    const float x = operand(i, 0), y = operand(i, 1); \
    const T a = x, b = y, c = operand(i, 2); \
    const T##2 p = make_##H##2(a, c), q = __halves2##H##2(b, a), r = __floats2##H##2_rn(y, x); \
    const long long n = (long long)((unsigned long long)scramble(i) << 32 | scramble(~i)) >> i % 64; \
    T t = a; \
    T##2 u = p; \
    MODES(__float2##H, x) SEE(__double2##H(x * (1 + 1e-9))) SEE(__##H##2float(a)) \
    INTEGER(H, short, n) INTEGER(H, ushort, n) INTEGER(H, int, n) INTEGER(H, uint, n) INTEGER(H, ll, n) INTEGER(H, ull, n) \
    SEE(__##H##2char_rz(a)) SEE(__##H##2uchar_rz(a)) SEE(T(n)) SEE(T((int)n)) SEE(T((short)n)) \
    SEE((int)a) SEE((unsigned)a) SEE((short)a) SEE((unsigned char)a) SEE((long long)a) SEE((bool)a) \
    SEE(__##H##_as_short(a)) SEE(__short_as_##H(n)) SEE(__ushort_as_##H(n)) \
    SEE(__low2##H(p)) SEE(__high2##H(p)) SEE(__low2float(p)) SEE(__high2float(p)) SEE(__##H##2##H##2(a)) SEE(__float2##H##2_rn(x)) \
    SEE(__float22##H##2_rn(make_float2(x, y))) SEE(__##H##22float2(p)) SEE(__low2##H##2(p)) SEE(__high2##H##2(p)) \
    SEE(__lowhigh2highlow(p)) SEE(__lows2##H##2(p, q)) SEE(__highs2##H##2(p, q)) \
    ARITHMETIC(__hadd) ARITHMETIC(__hsub) ARITHMETIC(__hmul) SEE(__hdiv(a, b)) SEE(__h2div(p, q)) \
    SEE(__hfma(a, b, c)) SEE(__hfma2(p, q, r)) SEE(__hfma_sat(a, b, c)) SEE(__hfma2_sat(p, q, r)) \
    SEE(__hfma_relu(a, b, c)) SEE(__hfma2_relu(p, q, r)) SEE(__hcmadd(p, q, r)) \
    SEE(__hneg(a)) SEE(__hneg2(p)) SEE(__habs(a)) SEE(__habs2(p)) SEE(-a) SEE(-p) \
    SEE(__hmin(a, b)) SEE(__hmin2(p, q)) SEE(__hmin_nan(a, b)) SEE(__hmin2_nan(p, q)) \
    SEE(__hmax(a, b)) SEE(__hmax2(p, q)) SEE(__hmax_nan(a, b)) SEE(__hmax2_nan(p, q)) \
    SEE(t++) SEE(--t) SEE(t -= b) SEE(t /= c) SEE(u++) SEE(--u) SEE(u += q) SEE(u *= r) \
    COMPARISON(eq, ==) COMPARISON(ne, !=) COMPARISON(lt, <) COMPARISON(le, <=) COMPARISON(gt, >) COMPARISON(ge, >=) \
    SEE(__hisnan(a)) SEE(__hisnan2(p)) SEE((int)__hisinf(a)) SEE(half(nv_bfloat16(a))) \
    FUNCTION(ceil) FUNCTION(floor) FUNCTION(trunc) FUNCTION(rint) FUNCTION(sqrt) FUNCTION(rsqrt) FUNCTION(rcp) \
    FUNCTION(exp) FUNCTION(exp2) FUNCTION(log) FUNCTION(log2) FUNCTION(log10) FUNCTION(cos) FUNCTION(tanh) \
}

KERNEL(halves, half, half)
KERNEL(bfloats, bfloat16, nv_bfloat16)

int main()
{
    for (int i = 0; i < inputs; i++) halves<<<1, 1>>>(i);
    for (int i = 0; i < inputs; i++) bfloats<<<1, 1>>>(i);
    cudaDeviceSynchronize();
}
