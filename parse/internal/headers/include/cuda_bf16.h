// __nv_bfloat16 and its pairs.
#pragma once
#include <cuda_runtime.h>
#include <decuda/math/float_intrinsics.h>
#include <cuda_fp16.h>
struct __nv_bfloat16_raw { unsigned short x; };
struct __nv_bfloat162_raw { unsigned short x, y; };

struct [[decuda::go("half.BFloat16")]] __nv_bfloat16 {
    unsigned short __x [[decuda::go("Bits")]];

    __nv_bfloat16() = default;
    [[decuda::inline]] constexpr __nv_bfloat16(__nv_bfloat16_raw raw) : __x(raw.x) {}
    [[decuda::go("half.BFrom32"), decuda::pure]] __host__ __device__ __nv_bfloat16(float x);
    [[decuda::go("half.BFrom64"), decuda::pure]] __host__ __device__ __nv_bfloat16(double x);
    [[decuda::inline]] __nv_bfloat16(int x) : __x(__nv_bfloat16((double)x).__x) {}
    [[decuda::inline]] __nv_bfloat16(unsigned x) : __x(__nv_bfloat16((double)x).__x) {}
    [[decuda::inline]] __nv_bfloat16(long x) : __x(__nv_bfloat16((double)x).__x) {}
    [[decuda::inline]] __nv_bfloat16(unsigned long x) : __x(__nv_bfloat16((double)x).__x) {}
    [[decuda::inline]] __nv_bfloat16(long long x) : __x(__nv_bfloat16((double)x).__x) {}
    [[decuda::inline]] __nv_bfloat16(unsigned long long x) : __x(__nv_bfloat16((double)x).__x) {}
    explicit __nv_bfloat16(__half x) : __x(__nv_bfloat16((float)x).__x) {}
    [[decuda::go("Float32"), decuda::reads]] __host__ __device__ operator float() const;
    [[decuda::inline]] operator __nv_bfloat16_raw() const { return __nv_bfloat16_raw{__x}; }
};

struct alignas(4) __nv_bfloat162 {
    __nv_bfloat16 x, y;

    __nv_bfloat162() = default;
    [[decuda::inline]] constexpr __nv_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) : x(x), y(y) {}
    __nv_bfloat162(__nv_bfloat162_raw raw) : x(__nv_bfloat16_raw{raw.x}), y(__nv_bfloat16_raw{raw.y}) {}
    operator __nv_bfloat162_raw() const { return __nv_bfloat162_raw{x.__x, y.__x}; }
};

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(1)

namespace __decuda {
[[decuda::go("half.BDirected"), decuda::pure]] __host__ __device__ __nv_bfloat16 to_bfloat16(double x, rounding mode);
}

// Conversions.
[[decuda::go("half.BTo32"), decuda::pure]] __host__ __device__ float __bfloat162float(__nv_bfloat16 h);
[[decuda::inline]] inline __nv_bfloat16 __float2bfloat16(float x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __double2bfloat16(double x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline unsigned short __bfloat16_as_ushort(__nv_bfloat16 h) { return h.__x; }
[[decuda::inline]] inline short __bfloat16_as_short(__nv_bfloat16 h) { return (short)h.__x; }
[[decuda::inline]] inline __nv_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __nv_bfloat16(__nv_bfloat16_raw{bits}); }
[[decuda::inline]] inline __nv_bfloat16 __short_as_bfloat16(short bits) { return __ushort_as_bfloat16(bits); }
[[decuda::inline]] inline __nv_bfloat16 __float2bfloat16_rn(float x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __float2bfloat16_rz(float x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __float2bfloat16_ru(float x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __float2bfloat16_rd(float x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline __nv_bfloat16 __short2bfloat16_rn(short x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __short2bfloat16_rz(short x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __short2bfloat16_ru(short x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __short2bfloat16_rd(short x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline short __bfloat162short_rz(__nv_bfloat16 h) { return (short)__decuda::clamp_int((int)__bfloat162float(h), -32768, 32767); }
[[decuda::inline]] inline short __bfloat162short_rn(__nv_bfloat16 h) { return (short)__decuda::clamp_int((int)::rintf(__bfloat162float(h)), -32768, 32767); }
[[decuda::inline]] inline short __bfloat162short_ru(__nv_bfloat16 h) { return (short)__decuda::clamp_int((int)::ceilf(__bfloat162float(h)), -32768, 32767); }
[[decuda::inline]] inline short __bfloat162short_rd(__nv_bfloat16 h) { return (short)__decuda::clamp_int((int)::floorf(__bfloat162float(h)), -32768, 32767); }
[[decuda::inline]] inline __nv_bfloat16 __ushort2bfloat16_rn(unsigned short x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __ushort2bfloat16_rz(unsigned short x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __ushort2bfloat16_ru(unsigned short x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __ushort2bfloat16_rd(unsigned short x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline unsigned short __bfloat162ushort_rz(__nv_bfloat16 h) { return (unsigned short)__decuda::clamp_int((int)__bfloat162float(h), 0, 65535); }
[[decuda::inline]] inline unsigned short __bfloat162ushort_rn(__nv_bfloat16 h) { return (unsigned short)__decuda::clamp_int((int)::rintf(__bfloat162float(h)), 0, 65535); }
[[decuda::inline]] inline unsigned short __bfloat162ushort_ru(__nv_bfloat16 h) { return (unsigned short)__decuda::clamp_int((int)::ceilf(__bfloat162float(h)), 0, 65535); }
[[decuda::inline]] inline unsigned short __bfloat162ushort_rd(__nv_bfloat16 h) { return (unsigned short)__decuda::clamp_int((int)::floorf(__bfloat162float(h)), 0, 65535); }
[[decuda::inline]] inline __nv_bfloat16 __int2bfloat16_rn(int x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __int2bfloat16_rz(int x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __int2bfloat16_ru(int x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __int2bfloat16_rd(int x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline int __bfloat162int_rz(__nv_bfloat16 h) { return (int)__bfloat162float(h); }
[[decuda::inline]] inline int __bfloat162int_rn(__nv_bfloat16 h) { return (int)::rintf(__bfloat162float(h)); }
[[decuda::inline]] inline int __bfloat162int_ru(__nv_bfloat16 h) { return (int)::ceilf(__bfloat162float(h)); }
[[decuda::inline]] inline int __bfloat162int_rd(__nv_bfloat16 h) { return (int)::floorf(__bfloat162float(h)); }
[[decuda::inline]] inline __nv_bfloat16 __uint2bfloat16_rn(unsigned x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __uint2bfloat16_rz(unsigned x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __uint2bfloat16_ru(unsigned x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __uint2bfloat16_rd(unsigned x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline unsigned __bfloat162uint_rz(__nv_bfloat16 h) { return (unsigned)__bfloat162float(h); }
[[decuda::inline]] inline unsigned __bfloat162uint_rn(__nv_bfloat16 h) { return (unsigned)::rintf(__bfloat162float(h)); }
[[decuda::inline]] inline unsigned __bfloat162uint_ru(__nv_bfloat16 h) { return (unsigned)::ceilf(__bfloat162float(h)); }
[[decuda::inline]] inline unsigned __bfloat162uint_rd(__nv_bfloat16 h) { return (unsigned)::floorf(__bfloat162float(h)); }
[[decuda::inline]] inline __nv_bfloat16 __ll2bfloat16_rn(long long x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __ll2bfloat16_rz(long long x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __ll2bfloat16_ru(long long x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __ll2bfloat16_rd(long long x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline long long __bfloat162ll_rz(__nv_bfloat16 h) { return (long long)__bfloat162float(h); }
[[decuda::inline]] inline long long __bfloat162ll_rn(__nv_bfloat16 h) { return (long long)::rintf(__bfloat162float(h)); }
[[decuda::inline]] inline long long __bfloat162ll_ru(__nv_bfloat16 h) { return (long long)::ceilf(__bfloat162float(h)); }
[[decuda::inline]] inline long long __bfloat162ll_rd(__nv_bfloat16 h) { return (long long)::floorf(__bfloat162float(h)); }
[[decuda::inline]] inline __nv_bfloat16 __ull2bfloat16_rn(unsigned long long x) { return __nv_bfloat16(x); }
[[decuda::inline]] inline __nv_bfloat16 __ull2bfloat16_rz(unsigned long long x) { return __decuda::to_bfloat16(x, __decuda::toward_zero); }
[[decuda::inline]] inline __nv_bfloat16 __ull2bfloat16_ru(unsigned long long x) { return __decuda::to_bfloat16(x, __decuda::upward); }
[[decuda::inline]] inline __nv_bfloat16 __ull2bfloat16_rd(unsigned long long x) { return __decuda::to_bfloat16(x, __decuda::downward); }
[[decuda::inline]] inline unsigned long long __bfloat162ull_rz(__nv_bfloat16 h) { return (unsigned long long)__bfloat162float(h); }
[[decuda::inline]] inline unsigned long long __bfloat162ull_rn(__nv_bfloat16 h) { return (unsigned long long)::rintf(__bfloat162float(h)); }
[[decuda::inline]] inline unsigned long long __bfloat162ull_ru(__nv_bfloat16 h) { return (unsigned long long)::ceilf(__bfloat162float(h)); }
[[decuda::inline]] inline unsigned long long __bfloat162ull_rd(__nv_bfloat16 h) { return (unsigned long long)::floorf(__bfloat162float(h)); }

// Pairs.
[[decuda::inline]] inline __nv_bfloat162 make_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) { return __nv_bfloat162(x, y); }
[[decuda::inline]] inline __nv_bfloat162 __halves2bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) { return __nv_bfloat162(x, y); }
[[decuda::inline]] inline __nv_bfloat162 __floats2bfloat162_rn(float x, float y) { return __nv_bfloat162(x, y); }
[[decuda::inline]] inline __nv_bfloat16 __low2bfloat16(__nv_bfloat162 p) { return p.x; }
[[decuda::inline]] inline __nv_bfloat16 __high2bfloat16(__nv_bfloat162 p) { return p.y; }
[[decuda::inline]] inline float __low2float(__nv_bfloat162 p) { return __bfloat162float(p.x); }
[[decuda::inline]] inline float __high2float(__nv_bfloat162 p) { return __bfloat162float(p.y); }
inline __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 h) { return __nv_bfloat162(h, h); }
inline __nv_bfloat162 __float2bfloat162_rn(float x) { return __bfloat162bfloat162(x); }
inline __nv_bfloat162 __float22bfloat162_rn(float2 v) { return __nv_bfloat162(v.x, v.y); }
inline float2 __bfloat1622float2(__nv_bfloat162 p) { return float2{__bfloat162float(p.x), __bfloat162float(p.y)}; }
inline __nv_bfloat162 __low2bfloat162(__nv_bfloat162 p) { return __nv_bfloat162(p.x, p.x); }
inline __nv_bfloat162 __high2bfloat162(__nv_bfloat162 p) { return __nv_bfloat162(p.y, p.y); }
inline __nv_bfloat162 __lowhigh2highlow(__nv_bfloat162 p) { return __nv_bfloat162(p.y, p.x); }
inline __nv_bfloat162 __lows2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(a.x, b.x); }
inline __nv_bfloat162 __highs2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(a.y, b.y); }

// Arithmetic, rounded at every step.
[[decuda::go("half.BAdd"), decuda::pure]] __host__ __device__ __nv_bfloat16 __hadd(__nv_bfloat16 a, __nv_bfloat16 b);
inline __nv_bfloat162 __hadd2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hadd(a.x, b.x), __hadd(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hadd_rn(__nv_bfloat16 a, __nv_bfloat16 b) { return __hadd(a, b); }
[[decuda::inline]] inline __nv_bfloat162 __hadd2_rn(__nv_bfloat162 a, __nv_bfloat162 b) { return __hadd2(a, b); }
inline __nv_bfloat16 __hadd_sat(__nv_bfloat16 a, __nv_bfloat16 b) { return __nv_bfloat16(::fminf(::fmaxf((float)__hadd(a, b), 0), 1)); }
inline __nv_bfloat162 __hadd2_sat(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hadd_sat(a.x, b.x), __hadd_sat(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 operator+(__nv_bfloat16 a, __nv_bfloat16 b) { return __hadd(a, b); }
[[decuda::inline]] inline __nv_bfloat162 operator+(__nv_bfloat162 a, __nv_bfloat162 b) { return __hadd2(a, b); }
inline __nv_bfloat16 &operator+=(__nv_bfloat16 &a, __nv_bfloat16 b) { return a = a + b; }
inline __nv_bfloat162 &operator+=(__nv_bfloat162 &a, __nv_bfloat162 b) { return a = a + b; }
[[decuda::go("half.BSub"), decuda::pure]] __host__ __device__ __nv_bfloat16 __hsub(__nv_bfloat16 a, __nv_bfloat16 b);
inline __nv_bfloat162 __hsub2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hsub(a.x, b.x), __hsub(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hsub_rn(__nv_bfloat16 a, __nv_bfloat16 b) { return __hsub(a, b); }
[[decuda::inline]] inline __nv_bfloat162 __hsub2_rn(__nv_bfloat162 a, __nv_bfloat162 b) { return __hsub2(a, b); }
inline __nv_bfloat16 __hsub_sat(__nv_bfloat16 a, __nv_bfloat16 b) { return __nv_bfloat16(::fminf(::fmaxf((float)__hsub(a, b), 0), 1)); }
inline __nv_bfloat162 __hsub2_sat(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hsub_sat(a.x, b.x), __hsub_sat(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 operator-(__nv_bfloat16 a, __nv_bfloat16 b) { return __hsub(a, b); }
[[decuda::inline]] inline __nv_bfloat162 operator-(__nv_bfloat162 a, __nv_bfloat162 b) { return __hsub2(a, b); }
inline __nv_bfloat16 &operator-=(__nv_bfloat16 &a, __nv_bfloat16 b) { return a = a - b; }
inline __nv_bfloat162 &operator-=(__nv_bfloat162 &a, __nv_bfloat162 b) { return a = a - b; }
[[decuda::go("half.BMul"), decuda::pure]] __host__ __device__ __nv_bfloat16 __hmul(__nv_bfloat16 a, __nv_bfloat16 b);
inline __nv_bfloat162 __hmul2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmul(a.x, b.x), __hmul(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hmul_rn(__nv_bfloat16 a, __nv_bfloat16 b) { return __hmul(a, b); }
[[decuda::inline]] inline __nv_bfloat162 __hmul2_rn(__nv_bfloat162 a, __nv_bfloat162 b) { return __hmul2(a, b); }
inline __nv_bfloat16 __hmul_sat(__nv_bfloat16 a, __nv_bfloat16 b) { return __nv_bfloat16(::fminf(::fmaxf((float)__hmul(a, b), 0), 1)); }
inline __nv_bfloat162 __hmul2_sat(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmul_sat(a.x, b.x), __hmul_sat(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 operator*(__nv_bfloat16 a, __nv_bfloat16 b) { return __hmul(a, b); }
[[decuda::inline]] inline __nv_bfloat162 operator*(__nv_bfloat162 a, __nv_bfloat162 b) { return __hmul2(a, b); }
inline __nv_bfloat16 &operator*=(__nv_bfloat16 &a, __nv_bfloat16 b) { return a = a * b; }
inline __nv_bfloat162 &operator*=(__nv_bfloat162 &a, __nv_bfloat162 b) { return a = a * b; }
[[decuda::go("half.BDiv"), decuda::pure]] __host__ __device__ __nv_bfloat16 __hdiv(__nv_bfloat16 a, __nv_bfloat16 b);
inline __nv_bfloat162 __h2div(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hdiv(a.x, b.x), __hdiv(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 operator/(__nv_bfloat16 a, __nv_bfloat16 b) { return __hdiv(a, b); }
[[decuda::inline]] inline __nv_bfloat162 operator/(__nv_bfloat162 a, __nv_bfloat162 b) { return __h2div(a, b); }
inline __nv_bfloat16 &operator/=(__nv_bfloat16 &a, __nv_bfloat16 b) { return a = a / b; }
inline __nv_bfloat162 &operator/=(__nv_bfloat162 &a, __nv_bfloat162 b) { return a = a / b; }
[[decuda::go("half.BFMA"), decuda::pure]] __host__ __device__ __nv_bfloat16 __hfma(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c);
inline __nv_bfloat162 __hfma2(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c) { return __nv_bfloat162(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)); }
inline __nv_bfloat16 __hfma_sat(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c) { return __nv_bfloat16(::fminf(::fmaxf((float)__hfma(a, b, c), 0), 1)); }
inline __nv_bfloat162 __hfma2_sat(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c) { return __nv_bfloat162(__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)); }
inline __nv_bfloat16 __hfma_relu(__nv_bfloat16 a, __nv_bfloat16 b, __nv_bfloat16 c) { return (float)__hfma(a, b, c) < 0 ? __nv_bfloat16(0.f) : __hfma(a, b, c); }
inline __nv_bfloat162 __hfma2_relu(__nv_bfloat162 a, __nv_bfloat162 b, __nv_bfloat162 c) { return __nv_bfloat162(__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hneg(__nv_bfloat16 a) { return __nv_bfloat16(-__bfloat162float(a)); }
[[decuda::inline]] inline __nv_bfloat16 __habs(__nv_bfloat16 a) { return __nv_bfloat16(::fabsf(__bfloat162float(a))); }
inline __nv_bfloat162 __hneg2(__nv_bfloat162 a) { return __nv_bfloat162(__hneg(a.x), __hneg(a.y)); }
inline __nv_bfloat162 __habs2(__nv_bfloat162 a) { return __nv_bfloat162(__habs(a.x), __habs(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hmin(__nv_bfloat16 a, __nv_bfloat16 b) { return __nv_bfloat16(::fminf(__bfloat162float(a), __bfloat162float(b))); }
inline __nv_bfloat162 __hmin2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmin(a.x, b.x), __hmin(a.y, b.y)); }
inline __nv_bfloat16 __hmin_nan(__nv_bfloat16 a, __nv_bfloat16 b) { return ::isunordered(__bfloat162float(a), __bfloat162float(b)) ? __ushort_as_bfloat16(0x7fff) : __hmin(a, b); }
inline __nv_bfloat162 __hmin2_nan(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmin_nan(a.x, b.x), __hmin_nan(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 __hmax(__nv_bfloat16 a, __nv_bfloat16 b) { return __nv_bfloat16(::fmaxf(__bfloat162float(a), __bfloat162float(b))); }
inline __nv_bfloat162 __hmax2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmax(a.x, b.x), __hmax(a.y, b.y)); }
inline __nv_bfloat16 __hmax_nan(__nv_bfloat16 a, __nv_bfloat16 b) { return ::isunordered(__bfloat162float(a), __bfloat162float(b)) ? __ushort_as_bfloat16(0x7fff) : __hmax(a, b); }
inline __nv_bfloat162 __hmax2_nan(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162(__hmax_nan(a.x, b.x), __hmax_nan(a.y, b.y)); }
[[decuda::inline]] inline __nv_bfloat16 operator+(__nv_bfloat16 a) { return a; }
[[decuda::inline]] inline __nv_bfloat162 operator+(__nv_bfloat162 a) { return a; }
[[decuda::inline]] inline __nv_bfloat16 operator-(__nv_bfloat16 a) { return __hneg(a); }
[[decuda::inline]] inline __nv_bfloat162 operator-(__nv_bfloat162 a) { return __hneg2(a); }
inline __nv_bfloat16 &operator++(__nv_bfloat16 &a) { return a += __nv_bfloat16(1.f); }
inline __nv_bfloat16 operator++(__nv_bfloat16 &a, int) { __nv_bfloat16 old = a; ++a; return old; }
inline __nv_bfloat16 &operator--(__nv_bfloat16 &a) { return a -= __nv_bfloat16(1.f); }
inline __nv_bfloat16 operator--(__nv_bfloat16 &a, int) { __nv_bfloat16 old = a; --a; return old; }

// Comparisons. Those that end in u hold for a NaN.
[[decuda::inline]] inline bool operator==(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) == __bfloat162float(b); }
[[decuda::inline]] inline bool __heq(__nv_bfloat16 a, __nv_bfloat16 b) { return a == b; }
[[decuda::inline]] inline bool operator!=(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) != __bfloat162float(b); }
inline bool __hne(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) < __bfloat162float(b) || __bfloat162float(a) > __bfloat162float(b); }
[[decuda::inline]] inline bool operator<(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) < __bfloat162float(b); }
[[decuda::inline]] inline bool __hlt(__nv_bfloat16 a, __nv_bfloat16 b) { return a < b; }
[[decuda::inline]] inline bool operator<=(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) <= __bfloat162float(b); }
[[decuda::inline]] inline bool __hle(__nv_bfloat16 a, __nv_bfloat16 b) { return a <= b; }
[[decuda::inline]] inline bool operator>(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) > __bfloat162float(b); }
[[decuda::inline]] inline bool __hgt(__nv_bfloat16 a, __nv_bfloat16 b) { return a > b; }
[[decuda::inline]] inline bool operator>=(__nv_bfloat16 a, __nv_bfloat16 b) { return __bfloat162float(a) >= __bfloat162float(b); }
[[decuda::inline]] inline bool __hge(__nv_bfloat16 a, __nv_bfloat16 b) { return a >= b; }
[[decuda::inline]] inline bool __hequ(__nv_bfloat16 a, __nv_bfloat16 b) { return !__hne(a, b); }
inline __nv_bfloat162 __heq2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__heq(a.x, b.x), (float)__heq(a.y, b.y)); }
inline bool __hbeq2(__nv_bfloat162 a, __nv_bfloat162 b) { return __heq(a.x, b.x) && __heq(a.y, b.y); }
inline __nv_bfloat162 __hequ2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hequ(a.x, b.x), (float)__hequ(a.y, b.y)); }
inline bool __hbequ2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hequ(a.x, b.x) && __hequ(a.y, b.y); }
[[decuda::inline]] inline bool operator==(__nv_bfloat162 a, __nv_bfloat162 b) { return __hbeq2(a, b); }
[[decuda::inline]] inline bool __hneu(__nv_bfloat16 a, __nv_bfloat16 b) { return !__heq(a, b); }
inline __nv_bfloat162 __hne2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hne(a.x, b.x), (float)__hne(a.y, b.y)); }
inline bool __hbne2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hne(a.x, b.x) && __hne(a.y, b.y); }
inline __nv_bfloat162 __hneu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hneu(a.x, b.x), (float)__hneu(a.y, b.y)); }
inline bool __hbneu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hneu(a.x, b.x) && __hneu(a.y, b.y); }
[[decuda::inline]] inline bool operator!=(__nv_bfloat162 a, __nv_bfloat162 b) { return __hbneu2(a, b); }
[[decuda::inline]] inline bool __hltu(__nv_bfloat16 a, __nv_bfloat16 b) { return !__hge(a, b); }
inline __nv_bfloat162 __hlt2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hlt(a.x, b.x), (float)__hlt(a.y, b.y)); }
inline bool __hblt2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hlt(a.x, b.x) && __hlt(a.y, b.y); }
inline __nv_bfloat162 __hltu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hltu(a.x, b.x), (float)__hltu(a.y, b.y)); }
inline bool __hbltu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hltu(a.x, b.x) && __hltu(a.y, b.y); }
[[decuda::inline]] inline bool operator<(__nv_bfloat162 a, __nv_bfloat162 b) { return __hblt2(a, b); }
[[decuda::inline]] inline bool __hleu(__nv_bfloat16 a, __nv_bfloat16 b) { return !__hgt(a, b); }
inline __nv_bfloat162 __hle2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hle(a.x, b.x), (float)__hle(a.y, b.y)); }
inline bool __hble2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hle(a.x, b.x) && __hle(a.y, b.y); }
inline __nv_bfloat162 __hleu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hleu(a.x, b.x), (float)__hleu(a.y, b.y)); }
inline bool __hbleu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hleu(a.x, b.x) && __hleu(a.y, b.y); }
[[decuda::inline]] inline bool operator<=(__nv_bfloat162 a, __nv_bfloat162 b) { return __hble2(a, b); }
[[decuda::inline]] inline bool __hgtu(__nv_bfloat16 a, __nv_bfloat16 b) { return !__hle(a, b); }
inline __nv_bfloat162 __hgt2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hgt(a.x, b.x), (float)__hgt(a.y, b.y)); }
inline bool __hbgt2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hgt(a.x, b.x) && __hgt(a.y, b.y); }
inline __nv_bfloat162 __hgtu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hgtu(a.x, b.x), (float)__hgtu(a.y, b.y)); }
inline bool __hbgtu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hgtu(a.x, b.x) && __hgtu(a.y, b.y); }
[[decuda::inline]] inline bool operator>(__nv_bfloat162 a, __nv_bfloat162 b) { return __hbgt2(a, b); }
[[decuda::inline]] inline bool __hgeu(__nv_bfloat16 a, __nv_bfloat16 b) { return !__hlt(a, b); }
inline __nv_bfloat162 __hge2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hge(a.x, b.x), (float)__hge(a.y, b.y)); }
inline bool __hbge2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hge(a.x, b.x) && __hge(a.y, b.y); }
inline __nv_bfloat162 __hgeu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __nv_bfloat162((float)__hgeu(a.x, b.x), (float)__hgeu(a.y, b.y)); }
inline bool __hbgeu2(__nv_bfloat162 a, __nv_bfloat162 b) { return __hgeu(a.x, b.x) && __hgeu(a.y, b.y); }
[[decuda::inline]] inline bool operator>=(__nv_bfloat162 a, __nv_bfloat162 b) { return __hbge2(a, b); }
[[decuda::inline]] inline bool __hisnan(__nv_bfloat16 a) { return ::isnan(__bfloat162float(a)); }
inline int __hisinf(__nv_bfloat16 a) { return (a.__x == 0x7f80) - (a.__x == (0x7f80 | 0x8000)); }
inline __nv_bfloat162 __hisnan2(__nv_bfloat162 a) { return __nv_bfloat162((float)__hisnan(a.x), (float)__hisnan(a.y)); }

// Functions.
[[decuda::inline]] inline __nv_bfloat16 hsqrt(__nv_bfloat16 a) { return __nv_bfloat16(::sqrtf(__bfloat162float(a))); }
inline __nv_bfloat162 h2sqrt(__nv_bfloat162 a) { return __nv_bfloat162(hsqrt(a.x), hsqrt(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hrsqrt(__nv_bfloat16 a) { return __nv_bfloat16(::rsqrtf(__bfloat162float(a))); }
inline __nv_bfloat162 h2rsqrt(__nv_bfloat162 a) { return __nv_bfloat162(hrsqrt(a.x), hrsqrt(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hrcp(__nv_bfloat16 a) { return __nv_bfloat16(1 / __bfloat162float(a)); }
inline __nv_bfloat162 h2rcp(__nv_bfloat162 a) { return __nv_bfloat162(hrcp(a.x), hrcp(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hexp(__nv_bfloat16 a) { return __nv_bfloat16(::expf(__bfloat162float(a))); }
inline __nv_bfloat162 h2exp(__nv_bfloat162 a) { return __nv_bfloat162(hexp(a.x), hexp(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hexp2(__nv_bfloat16 a) { return __nv_bfloat16(::exp2f(__bfloat162float(a))); }
inline __nv_bfloat162 h2exp2(__nv_bfloat162 a) { return __nv_bfloat162(hexp2(a.x), hexp2(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hexp10(__nv_bfloat16 a) { return __nv_bfloat16(::exp10f(__bfloat162float(a))); }
inline __nv_bfloat162 h2exp10(__nv_bfloat162 a) { return __nv_bfloat162(hexp10(a.x), hexp10(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hlog(__nv_bfloat16 a) { return __nv_bfloat16(::logf(__bfloat162float(a))); }
inline __nv_bfloat162 h2log(__nv_bfloat162 a) { return __nv_bfloat162(hlog(a.x), hlog(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hlog2(__nv_bfloat16 a) { return __nv_bfloat16(::log2f(__bfloat162float(a))); }
inline __nv_bfloat162 h2log2(__nv_bfloat162 a) { return __nv_bfloat162(hlog2(a.x), hlog2(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hlog10(__nv_bfloat16 a) { return __nv_bfloat16(::log10f(__bfloat162float(a))); }
inline __nv_bfloat162 h2log10(__nv_bfloat162 a) { return __nv_bfloat162(hlog10(a.x), hlog10(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hsin(__nv_bfloat16 a) { return __nv_bfloat16(::sinf(__bfloat162float(a))); }
inline __nv_bfloat162 h2sin(__nv_bfloat162 a) { return __nv_bfloat162(hsin(a.x), hsin(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hcos(__nv_bfloat16 a) { return __nv_bfloat16(::cosf(__bfloat162float(a))); }
inline __nv_bfloat162 h2cos(__nv_bfloat162 a) { return __nv_bfloat162(hcos(a.x), hcos(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 htanh(__nv_bfloat16 a) { return __nv_bfloat16(::tanhf(__bfloat162float(a))); }
inline __nv_bfloat162 h2tanh(__nv_bfloat162 a) { return __nv_bfloat162(htanh(a.x), htanh(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hceil(__nv_bfloat16 a) { return __nv_bfloat16(::ceilf(__bfloat162float(a))); }
inline __nv_bfloat162 h2ceil(__nv_bfloat162 a) { return __nv_bfloat162(hceil(a.x), hceil(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hfloor(__nv_bfloat16 a) { return __nv_bfloat16(::floorf(__bfloat162float(a))); }
inline __nv_bfloat162 h2floor(__nv_bfloat162 a) { return __nv_bfloat162(hfloor(a.x), hfloor(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 htrunc(__nv_bfloat16 a) { return __nv_bfloat16(::truncf(__bfloat162float(a))); }
inline __nv_bfloat162 h2trunc(__nv_bfloat162 a) { return __nv_bfloat162(htrunc(a.x), htrunc(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 hrint(__nv_bfloat16 a) { return __nv_bfloat16(::rintf(__bfloat162float(a))); }
inline __nv_bfloat162 h2rint(__nv_bfloat162 a) { return __nv_bfloat162(hrint(a.x), hrint(a.y)); }
[[decuda::inline]] inline __nv_bfloat16 htanh_approx(__nv_bfloat16 a) { return htanh(a); }
[[decuda::inline]] inline __nv_bfloat162 h2tanh_approx(__nv_bfloat162 a) { return h2tanh(a); }

#ifdef __CUDACC__
[[decuda::go("cuda.AtomicAddBFloat16")]] __device__ __nv_bfloat16 atomicAdd([[decuda::ref]] __nv_bfloat16 *address, __nv_bfloat16 value);
__device__ inline __nv_bfloat162 atomicAdd(__nv_bfloat162 *address, __nv_bfloat162 value) { return __nv_bfloat162(atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)); }

[[decuda::inline]]
inline __device__ __nv_bfloat16 __shfl_sync(unsigned mask, __nv_bfloat16 h, int lane, int width = 32)
{
    return __ushort_as_bfloat16(__shfl_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __nv_bfloat162 __shfl_sync(unsigned mask, __nv_bfloat162 p, int lane, int width = 32)
{
    unsigned both = __shfl_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __nv_bfloat162(__ushort_as_bfloat16(both), __ushort_as_bfloat16(both >> 16));
}
[[decuda::inline]]
inline __device__ __nv_bfloat16 __shfl_up_sync(unsigned mask, __nv_bfloat16 h, unsigned lane, int width = 32)
{
    return __ushort_as_bfloat16(__shfl_up_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __nv_bfloat162 __shfl_up_sync(unsigned mask, __nv_bfloat162 p, unsigned lane, int width = 32)
{
    unsigned both = __shfl_up_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __nv_bfloat162(__ushort_as_bfloat16(both), __ushort_as_bfloat16(both >> 16));
}
[[decuda::inline]]
inline __device__ __nv_bfloat16 __shfl_down_sync(unsigned mask, __nv_bfloat16 h, unsigned lane, int width = 32)
{
    return __ushort_as_bfloat16(__shfl_down_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __nv_bfloat162 __shfl_down_sync(unsigned mask, __nv_bfloat162 p, unsigned lane, int width = 32)
{
    unsigned both = __shfl_down_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __nv_bfloat162(__ushort_as_bfloat16(both), __ushort_as_bfloat16(both >> 16));
}
[[decuda::inline]]
inline __device__ __nv_bfloat16 __shfl_xor_sync(unsigned mask, __nv_bfloat16 h, int lane, int width = 32)
{
    return __ushort_as_bfloat16(__shfl_xor_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __nv_bfloat162 __shfl_xor_sync(unsigned mask, __nv_bfloat162 p, int lane, int width = 32)
{
    unsigned both = __shfl_xor_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __nv_bfloat162(__ushort_as_bfloat16(both), __ushort_as_bfloat16(both >> 16));
}
#endif
