// Integer intrinsics of the device, those on packed bytes and halves too.
#pragma once
#include <vector_types.h>

[[decuda::go("cmath.Popc"), decuda::pure]] __device__ int __popc(unsigned x);
[[decuda::go("cmath.Popcll"), decuda::pure]] __device__ int __popcll(unsigned long long x);
[[decuda::go("cmath.Clz"), decuda::pure]] __device__ int __clz(int x);
[[decuda::go("cmath.Clzll"), decuda::pure]] __device__ int __clzll(long long x);
[[decuda::go("cmath.Ffs"), decuda::pure]] __device__ int __ffs(int x);
[[decuda::go("cmath.Ffsll"), decuda::pure]] __device__ int __ffsll(long long x);
[[decuda::go("cmath.Fns"), decuda::pure]] __device__ unsigned __fns(unsigned mask, unsigned base, int offset);
[[decuda::go("math/bits.Reverse32"), decuda::pure]] __device__ unsigned __brev(unsigned x);
[[decuda::go("math/bits.Reverse64"), decuda::pure]] __device__ unsigned long long __brevll(unsigned long long x);
[[decuda::go("cmath.Mulhi"), decuda::pure]] __device__ int __mulhi(int x, int y);
[[decuda::go("cmath.Umulhi"), decuda::pure]] __device__ unsigned __umulhi(unsigned x, unsigned y);
[[decuda::go("cmath.Mul64hi"), decuda::pure]] __device__ long long __mul64hi(long long x, long long y);
[[decuda::go("cmath.Umul64hi"), decuda::pure]] __device__ unsigned long long __umul64hi(unsigned long long x, unsigned long long y);
[[decuda::go("cmath.Mul24"), decuda::pure]] __device__ int __mul24(int x, int y);
[[decuda::go("cmath.Umul24"), decuda::pure]] __device__ unsigned __umul24(unsigned x, unsigned y);
[[decuda::go("cmath.Sad"), decuda::pure]] __device__ unsigned __sad(int x, int y, unsigned z);
[[decuda::go("cmath.Usad"), decuda::pure]] __device__ unsigned __usad(unsigned x, unsigned y, unsigned z);
[[decuda::go("cmath.Hadd"), decuda::pure]] __device__ int __hadd(int x, int y);
[[decuda::go("cmath.Rhadd"), decuda::pure]] __device__ int __rhadd(int x, int y);
[[decuda::go("cmath.Uhadd"), decuda::pure]] __device__ unsigned __uhadd(unsigned x, unsigned y);
[[decuda::go("cmath.Urhadd"), decuda::pure]] __device__ unsigned __urhadd(unsigned x, unsigned y);
[[decuda::go("cmath.BytePerm"), decuda::pure]] __device__ unsigned __byte_perm(unsigned x, unsigned y, unsigned selector);
[[decuda::go("cmath.FunnelshiftL"), decuda::pure]] __device__ unsigned __funnelshift_l(unsigned lo, unsigned hi, unsigned shift);
[[decuda::go("cmath.FunnelshiftLC"), decuda::pure]] __device__ unsigned __funnelshift_lc(unsigned lo, unsigned hi, unsigned shift);
[[decuda::go("cmath.FunnelshiftR"), decuda::pure]] __device__ unsigned __funnelshift_r(unsigned lo, unsigned hi, unsigned shift);
[[decuda::go("cmath.FunnelshiftRC"), decuda::pure]] __device__ unsigned __funnelshift_rc(unsigned lo, unsigned hi, unsigned shift);
[[decuda::go("cmath.Dp4a"), decuda::pure]] __device__ int __dp4a(int x, int y, int z);
[[decuda::go("cmath.Udp4a"), decuda::pure]] __device__ unsigned __dp4a(unsigned x, unsigned y, unsigned z);
__device__ inline int __dp4a(char4 a, char4 b, int c) { return c + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
__device__ inline int __dp2a_lo(short2 a, char4 b, int c) { return c + a.x * b.x + a.y * b.y; }
__device__ inline int __dp2a_lo(int a, int b, int c) { return c + (short)a * (signed char)(b) + (short)(a >> 16) * (signed char)(b >> 8); }
__device__ inline int __dp2a_hi(short2 a, char4 b, int c) { return c + a.x * b.z + a.y * b.w; }
__device__ inline int __dp2a_hi(int a, int b, int c) { return c + (short)a * (signed char)(b >> 16) + (short)(a >> 16) * (signed char)(b >> 24); }
__device__ inline unsigned __dp4a(uchar4 a, uchar4 b, unsigned c) { return c + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
__device__ inline unsigned __dp2a_lo(ushort2 a, uchar4 b, unsigned c) { return c + a.x * b.x + a.y * b.y; }
__device__ inline unsigned __dp2a_lo(unsigned a, unsigned b, unsigned c) { return c + (unsigned short)a * (unsigned char)(b) + (unsigned short)(a >> 16) * (unsigned char)(b >> 8); }
__device__ inline unsigned __dp2a_hi(ushort2 a, uchar4 b, unsigned c) { return c + a.x * b.z + a.y * b.w; }
__device__ inline unsigned __dp2a_hi(unsigned a, unsigned b, unsigned c) { return c + (unsigned short)a * (unsigned char)(b >> 16) + (unsigned short)(a >> 16) * (unsigned char)(b >> 24); }

namespace __decuda {
// lanewise applies op to each pair of Lanes in two words.
template <class Lane, class Op> unsigned lanewise(unsigned x, unsigned y, Op op)
{
    const unsigned bits = 8 * sizeof(Lane), mask = (1u << bits) - 1;
    unsigned word = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) word |= (op((Lane)(x >> shift), (Lane)(y >> shift)) & mask) << shift;
    return word;
}
inline int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
inline unsigned sum_lanes2(unsigned x) { return (x & 0xffff) + (x >> 16); }
inline unsigned sum_lanes4(unsigned x) { return (x & 0xff) + (x >> 8 & 0xff) + (x >> 16 & 0xff) + (x >> 24); }
}

inline unsigned __vadd2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return a + b; }); }
inline unsigned __vsub2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return a - b; }); }
inline unsigned __vaddss2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return __decuda::clamp(a + b, -32768, 32767); }); }
inline unsigned __vsubss2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return __decuda::clamp(a - b, -32768, 32767); }); }
inline unsigned __vaddus2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return __decuda::clamp(a + b, 0, 65535); }); }
inline unsigned __vsubus2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return __decuda::clamp(a - b, 0, 65535); }); }
inline unsigned __vavgu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return (a + b + 1) >> 1; }); }
inline unsigned __vhaddu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return (a + b) >> 1; }); }
inline unsigned __vavgs2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return (a + b + (a + b >= 0)) >> 1; }); }
inline unsigned __vcmpeq2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a == b); }); }
inline unsigned __vcmpne2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a != b); }); }
inline unsigned __vseteq2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a == b); }); }
inline unsigned __vsetne2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a != b); }); }
inline unsigned __vabsdiffs2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return a < b ? b - a : a - b; }); }
inline unsigned __vmaxs2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return a < b ? b : a; }); }
inline unsigned __vmins2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return a < b ? a : b; }); }
inline unsigned __vcmpges2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return -(a >= b); }); }
inline unsigned __vcmpgts2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return -(a > b); }); }
inline unsigned __vcmples2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return -(a <= b); }); }
inline unsigned __vcmplts2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return -(a < b); }); }
inline unsigned __vsetges2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return +(a >= b); }); }
inline unsigned __vsetgts2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return +(a > b); }); }
inline unsigned __vsetles2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return +(a <= b); }); }
inline unsigned __vsetlts2(unsigned x, unsigned y) { return __decuda::lanewise<short>(x, y, [](int a, int b) { return +(a < b); }); }
inline unsigned __vabsdiffu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return a < b ? b - a : a - b; }); }
inline unsigned __vmaxu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return a < b ? b : a; }); }
inline unsigned __vminu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return a < b ? a : b; }); }
inline unsigned __vcmpgeu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a >= b); }); }
inline unsigned __vcmpgtu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a > b); }); }
inline unsigned __vcmpleu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a <= b); }); }
inline unsigned __vcmpltu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return -(a < b); }); }
inline unsigned __vsetgeu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a >= b); }); }
inline unsigned __vsetgtu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a > b); }); }
inline unsigned __vsetleu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a <= b); }); }
inline unsigned __vsetltu2(unsigned x, unsigned y) { return __decuda::lanewise<unsigned short>(x, y, [](int a, int b) { return +(a < b); }); }
inline unsigned __vabs2(unsigned x) { return __vabsdiffs2(x, 0); }
inline unsigned __vneg2(unsigned x) { return __vsub2(0, x); }
inline unsigned __vnegss2(unsigned x) { return __vsubss2(0, x); }
inline unsigned __vabsss2(unsigned x) { return __vmaxs2(x, __vsubss2(0, x)); }
inline unsigned __vsads2(unsigned x, unsigned y) { return __decuda::sum_lanes2(__vabsdiffs2(x, y)); }
inline unsigned __vsadu2(unsigned x, unsigned y) { return __decuda::sum_lanes2(__vabsdiffu2(x, y)); }

inline unsigned __vadd4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return a + b; }); }
inline unsigned __vsub4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return a - b; }); }
inline unsigned __vaddss4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return __decuda::clamp(a + b, -128, 127); }); }
inline unsigned __vsubss4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return __decuda::clamp(a - b, -128, 127); }); }
inline unsigned __vaddus4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return __decuda::clamp(a + b, 0, 255); }); }
inline unsigned __vsubus4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return __decuda::clamp(a - b, 0, 255); }); }
inline unsigned __vavgu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return (a + b + 1) >> 1; }); }
inline unsigned __vhaddu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return (a + b) >> 1; }); }
inline unsigned __vavgs4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return (a + b + (a + b >= 0)) >> 1; }); }
inline unsigned __vcmpeq4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a == b); }); }
inline unsigned __vcmpne4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a != b); }); }
inline unsigned __vseteq4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a == b); }); }
inline unsigned __vsetne4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a != b); }); }
inline unsigned __vabsdiffs4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return a < b ? b - a : a - b; }); }
inline unsigned __vmaxs4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return a < b ? b : a; }); }
inline unsigned __vmins4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return a < b ? a : b; }); }
inline unsigned __vcmpges4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return -(a >= b); }); }
inline unsigned __vcmpgts4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return -(a > b); }); }
inline unsigned __vcmples4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return -(a <= b); }); }
inline unsigned __vcmplts4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return -(a < b); }); }
inline unsigned __vsetges4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return +(a >= b); }); }
inline unsigned __vsetgts4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return +(a > b); }); }
inline unsigned __vsetles4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return +(a <= b); }); }
inline unsigned __vsetlts4(unsigned x, unsigned y) { return __decuda::lanewise<signed char>(x, y, [](int a, int b) { return +(a < b); }); }
inline unsigned __vabsdiffu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return a < b ? b - a : a - b; }); }
inline unsigned __vmaxu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return a < b ? b : a; }); }
inline unsigned __vminu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return a < b ? a : b; }); }
inline unsigned __vcmpgeu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a >= b); }); }
inline unsigned __vcmpgtu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a > b); }); }
inline unsigned __vcmpleu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a <= b); }); }
inline unsigned __vcmpltu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return -(a < b); }); }
inline unsigned __vsetgeu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a >= b); }); }
inline unsigned __vsetgtu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a > b); }); }
inline unsigned __vsetleu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a <= b); }); }
inline unsigned __vsetltu4(unsigned x, unsigned y) { return __decuda::lanewise<unsigned char>(x, y, [](int a, int b) { return +(a < b); }); }
inline unsigned __vabs4(unsigned x) { return __vabsdiffs4(x, 0); }
inline unsigned __vneg4(unsigned x) { return __vsub4(0, x); }
inline unsigned __vnegss4(unsigned x) { return __vsubss4(0, x); }
inline unsigned __vabsss4(unsigned x) { return __vmaxs4(x, __vsubss4(0, x)); }
inline unsigned __vsads4(unsigned x, unsigned y) { return __decuda::sum_lanes4(__vabsdiffs4(x, y)); }
inline unsigned __vsadu4(unsigned x, unsigned y) { return __decuda::sum_lanes4(__vabsdiffu4(x, y)); }
