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

#each (n, s, u, low, high) in (2, short, unsigned short, -32768, 32767) (4, signed char, unsigned char, -128, 127)
#each (f, op) in (add, +) (sub, -)
inline unsigned __v${f}${n}(unsigned x, unsigned y) { return __decuda::lanewise<${u}>(x, y, [](int a, int b) { return a ${op} b; }); }
inline unsigned __v${f}ss${n}(unsigned x, unsigned y) { return __decuda::lanewise<${s}>(x, y, [](int a, int b) { return __decuda::clamp(a ${op} b, ${low}, ${high}); }); }
inline unsigned __v${f}us${n}(unsigned x, unsigned y) { return __decuda::lanewise<${u}>(x, y, [](int a, int b) { return __decuda::clamp(a ${op} b, 0, ${high} - ${low}); }); }
#end
inline unsigned __vhaddu${n}(unsigned x, unsigned y) { return __decuda::lanewise<${u}>(x, y, [](int a, int b) { return (a + b) >> 1; }); }
#each (sign, Lane) in (s, ${s}) (u, ${u})
inline unsigned __vavg${sign}${n}(unsigned x, unsigned y) { return __decuda::lanewise<${Lane}>(x, y, [](int a, int b) { return (a + b + (a + b >= 0)) >> 1; }); }
#each (f, result) in (absdiff, a < b ? b - a : a - b) (max, a < b ? b : a) (min, a < b ? a : b)
inline unsigned __v${f}${sign}${n}(unsigned x, unsigned y) { return __decuda::lanewise<${Lane}>(x, y, [](int a, int b) { return ${result}; }); }
#end
inline unsigned __vsad${sign}${n}(unsigned x, unsigned y) { return __decuda::sum_lanes${n}(__vabsdiff${sign}${n}(x, y)); }
#end
#each (r, Lane, op) in (eq, ${u}, ==) (ne, ${u}, !=) (ges, ${s}, >=) (gts, ${s}, >) (les, ${s}, <=) (lts, ${s}, <) (geu, ${u}, >=) (gtu, ${u}, >) (leu, ${u}, <=) (ltu, ${u}, <)
inline unsigned __vcmp${r}${n}(unsigned x, unsigned y) { return __decuda::lanewise<${Lane}>(x, y, [](int a, int b) { return -(a ${op} b); }); }
inline unsigned __vset${r}${n}(unsigned x, unsigned y) { return __decuda::lanewise<${Lane}>(x, y, [](int a, int b) { return +(a ${op} b); }); }
#end
inline unsigned __vabs${n}(unsigned x) { return __vabsdiffs${n}(x, 0); }
inline unsigned __vneg${n}(unsigned x) { return __vsub${n}(0, x); }
inline unsigned __vnegss${n}(unsigned x) { return __vsubss${n}(0, x); }
inline unsigned __vabsss${n}(unsigned x) { return __vmaxs${n}(x, __vsubss${n}(0, x)); }
#end
