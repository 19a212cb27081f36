// A digest of every exact intrinsic and maths function of device code, over edge values and pseudo-random ones.
#include <initializer_list>
#include <stdio.h>

const int edges = 16, inputs = 768, most = 300;
__constant__ double real_edge[edges] = {0., -0., 1., -1., .5, 2.5, -1.5, 3.4028234e38, -3e9, 1e-45, 1e-310, 1.7e308, 1e19, INFINITY, -INFINITY, NAN};
__constant__ unsigned word_edge[edges] = {0, 1, 31, 32, 33, 0x7f, 0x80, 0x7fff8000, 0x80007fff, 0x7f80ff01, 0x80808080, 0x00800000, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff};
__device__ unsigned digests[most];

__device__ unsigned scramble(unsigned x) { x *= 2654435761u; x ^= x >> 15; x *= 2246822519u; return x ^ x >> 13; }

// The first inputs are all pairs of edge values.
__device__ int edge_of(int i, int which) { return (which == 0 ? i : which == 1 ? i / edges : i * 7 + i / edges) % edges; }
__device__ unsigned word(int i, int which) { return i < edges * edges ? word_edge[edge_of(i, which)] : scramble(3 * i + which); }
__device__ double real(int i, int which)
{
    if (i < edges * edges) return real_edge[edge_of(i, which)];
    const unsigned r = word(i, which);
    return __hiloint2double((r & 0x800fffff) | (i % 2 ? 1021 + r % 6 : 990 + r % 99) << 20, scramble(r));
}

template <class T> __device__ unsigned bits(T x) { return (unsigned)x ^ (unsigned)((unsigned long long)x >> 32) * 31; }
__device__ unsigned bits(float x) { return x != x ? 1 : __float_as_uint(x); }
__device__ unsigned bits(double x) { return x != x ? 1 : bits(__double_as_longlong(x)); }

__device__ __noinline__ void see(int i, int k, const char *name, unsigned value)
{
    digests[k] = scramble((i ? digests[k] : 0) + value + 1);
    if (i == inputs - 1) printf("%08x %s\n", digests[k], name);
}

#define SEE(...) see(i, k++, #__VA_ARGS__, bits(__VA_ARGS__));
#define MODES(f, ...) SEE(f##_rn(__VA_ARGS__)) SEE(f##_rz(__VA_ARGS__)) SEE(f##_ru(__VA_ARGS__)) SEE(f##_rd(__VA_ARGS__))
#define PACKED(f) SEE(__v##f##2(a, b)) SEE(__v##f##4(a, b))
#define SIGNS(f) PACKED(f##s) PACKED(f##u)
#define RELATIONS(f) PACKED(f##eq) PACKED(f##ne) SIGNS(f##ge) SIGNS(f##gt) SIGNS(f##le) SIGNS(f##lt)
#define UNARY(f) SEE(__v##f##2(a)) SEE(__v##f##4(a))
#define THREE(f, T) SEE(__vi##f##3_##T(a, b, c)) SEE(__viadd##f##_##T(a, b, c))
#define EXTREME(f) THREE(f, s32) THREE(f, u32) THREE(f, s16x2) THREE(f, u16x2) THREE(f, s32_relu) THREE(f, s16x2_relu) \
    SEE(__vi##f##_s32_relu(a, b)) SEE(__vi##f##_s16x2_relu(a, b)) SEE(__vib##f##_s32(a, b, &high)) SEE(high) SEE(__vib##f##_u32(a, b, &high)) SEE(high) \
    SEE(__vib##f##_s16x2(a, b, &high, &low)) SEE(2 * high + low) SEE(__vib##f##_u16x2(a, b, &high, &low)) SEE(2 * high + low)

__global__ void integers(int i)
{
    int k = 0;
    const unsigned a = word(i, 0), b = word(i, 1), c = word(i, 2);
    const int s = a, t = b;
    const unsigned long long m = (unsigned long long)a << 32 | c, n = (unsigned long long)b << 32 | a;
    bool high, low;
    SEE(__popc(a)) SEE(__popcll(m)) SEE(__clz(a)) SEE(__clzll(m)) SEE(__ffs(a)) SEE(__ffsll(m)) SEE(__brev(a)) SEE(__brevll(m)) SEE(__fns(a, b % 32, (int)(c % 9) - 4))
    SEE(__mulhi(s, t)) SEE(__umulhi(a, b)) SEE(__mul64hi(m, n)) SEE(__umul64hi(m, n)) SEE(__mul24(s, t)) SEE(__umul24(a, b))
    SEE(__sad(s, t, c)) SEE(__usad(a, b, c)) SEE(__rhadd(s, t)) SEE(__uhadd(a, b)) SEE(__urhadd(a, b)) SEE(__byte_perm(a, b, c))
    SEE(__funnelshift_l(a, c, b)) SEE(__funnelshift_lc(a, c, b)) SEE(__funnelshift_r(a, c, b)) SEE(__funnelshift_rc(a, c, b))
    SEE(__dp4a(s, t, 3)) SEE(__dp4a(a, b, c)) SEE(__dp2a_lo(s, t, 3)) SEE(__dp2a_lo(a, b, c)) SEE(__dp2a_hi(s, t, 3)) SEE(__dp2a_hi(a, b, c))
    SEE(min(s, b)) SEE(max(a, t)) SEE(umin(a, b)) SEE(llmin(m, n)) SEE(ullmax(m, n)) SEE(min((long long)m, n))
    PACKED(add) PACKED(addss) PACKED(addus) PACKED(sub) PACKED(subss) PACKED(subus) PACKED(haddu)
    SIGNS(avg) SIGNS(absdiff) SIGNS(max) SIGNS(min) SIGNS(sad) RELATIONS(cmp) RELATIONS(set) UNARY(abs) UNARY(absss) UNARY(neg) UNARY(negss)
    EXTREME(max) EXTREME(min)
    MODES(__int2float, s) MODES(__uint2float, a) MODES(__ll2float, m) MODES(__ull2float, m) MODES(__ll2double, m) MODES(__ull2double, m)
    SEE(__int2double_rn(s)) SEE(__uint2double_rn(a))
}

#define ROUNDED(p) MODES(p##add, x, y) MODES(p##sub, x, y) MODES(p##mul, x, y) MODES(p##div, x, y) MODES(p##rcp, x) MODES(p##sqrt, x)
#define CUT(T) MODES(__##T##2int, x) MODES(__##T##2uint, x) MODES(__##T##2ll, x) MODES(__##T##2ull, x)
#define EXACT(f) SEE(ceil##f(x)) SEE(floor##f(x)) SEE(trunc##f(x)) SEE(round##f(x)) SEE(rint##f(x)) SEE(nearbyint##f(x)) SEE(fabs##f(x)) SEE(sqrt##f(x)) \
    SEE(lrint##f(x)) SEE(llrint##f(x)) SEE(lround##f(x)) SEE(llround##f(x)) SEE(logb##f(x)) SEE(ilogb##f(x)) SEE(fmin##f(x, y)) SEE(fmax##f(x, y)) \
    SEE(min(x, y)) SEE(max(x, y)) SEE(fdim##f(x, y)) SEE(fmod##f(x, y)) SEE(remainder##f(x, y)) SEE(nextafter##f(x, y)) SEE(fma##f(x, y, z)) \
    SEE(y == y ? copysign##f(x, y) : 0) SEE(ldexp##f(x, e)) SEE(scalbn##f(x, e)) SEE(scalbln##f(x, e)) SEE(frexp##f(x, &e)) SEE(isfinite(x) ? e : 0) \
    SEE(modf##f(x, &z)) SEE(z) SEE(remquo##f(x, y, &e)) SEE(isfinite(x) && y == y && y != 0 ? e % 8 : 0) SEE(isnan(x)) SEE(isinf(x)) SEE(x == x && signbit(x))

__global__ void floats(int i)
{
    int k = 0, e = word(i, 1) % 80 - 40;
    float x = real(i, 0), y = real(i, 1), z = real(i, 2);
    ROUNDED(__f) MODES(__fmaf, x, y, z) MODES(__fmaf_ieee, x, y, z) SEE(__frsqrt_rn(x)) SEE(__saturatef(x)) CUT(float) EXACT(f)
}

__global__ void doubles(int i)
{
    int k = 0, e = word(i, 1) % 80 - 40;
    double x = real(i, 0), y = real(i, 1), z = real(i, 2);
    ROUNDED(__d) MODES(__fma, x, y, z) MODES(__double2float, x) CUT(double) EXACT()
}

int main()
{
    for (auto kernel : {integers, floats, doubles})
        for (int i = 0; i < inputs; i++) {
            kernel<<<1, 1>>>(i);
            cudaDeviceSynchronize();
        }
}
