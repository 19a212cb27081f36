// __half and its pairs.
#pragma once
#include <cuda_runtime.h>
#include <decuda/math/float_intrinsics.h>

struct __half_raw { unsigned short x; };
struct __half2_raw { unsigned short x, y; };

struct [[decuda::go("half.Float16")]] __half {
    unsigned short __x [[decuda::go("Bits")]];

    __half() = default;
    [[decuda::inline]] constexpr __half(__half_raw raw) : __x(raw.x) {}
    [[decuda::go("half.From32"), decuda::pure]] __host__ __device__ __half(float x);
    [[decuda::go("half.From64"), decuda::pure]] __host__ __device__ __half(double x);
    [[decuda::inline]] __half(int x) : __x(__half((double)x).__x) {}
    [[decuda::inline]] __half(unsigned x) : __x(__half((double)x).__x) {}
    [[decuda::inline]] __half(long x) : __x(__half((double)x).__x) {}
    [[decuda::inline]] __half(unsigned long x) : __x(__half((double)x).__x) {}
    [[decuda::inline]] __half(long long x) : __x(__half((double)x).__x) {}
    [[decuda::inline]] __half(unsigned long long x) : __x(__half((double)x).__x) {}
    [[decuda::go("Float32"), decuda::reads]] __host__ __device__ operator float() const;
    [[decuda::inline]] operator __half_raw() const { return __half_raw{__x}; }
};

struct alignas(4) __half2 {
    __half x, y;

    __half2() = default;
    [[decuda::inline]] constexpr __half2(__half x, __half y) : x(x), y(y) {}
    __half2(__half2_raw raw) : x(__half_raw{raw.x}), y(__half_raw{raw.y}) {}
    operator __half2_raw() const { return __half2_raw{x.__x, y.__x}; }
};

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;

#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)

namespace __decuda {
inline int clamp_int(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
[[decuda::go("half.Directed"), decuda::pure]] __host__ __device__ __half to_half(double x, rounding mode);
}

// Conversions.
[[decuda::go("half.To32"), decuda::pure]] __host__ __device__ float __half2float(__half h);
[[decuda::inline]] inline __half __float2half(float x) { return __half(x); }
[[decuda::inline]] inline __half __double2half(double x) { return __half(x); }
[[decuda::inline]] inline unsigned short __half_as_ushort(__half h) { return h.__x; }
[[decuda::inline]] inline short __half_as_short(__half h) { return (short)h.__x; }
[[decuda::inline]] inline __half __ushort_as_half(unsigned short bits) { return __half(__half_raw{bits}); }
[[decuda::inline]] inline __half __short_as_half(short bits) { return __ushort_as_half(bits); }
[[decuda::inline]] inline __half __float2half_rn(float x) { return __half(x); }
[[decuda::inline]] inline __half __float2half_rz(float x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __float2half_ru(float x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __float2half_rd(float x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline __half __short2half_rn(short x) { return __half(x); }
[[decuda::inline]] inline __half __short2half_rz(short x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __short2half_ru(short x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __short2half_rd(short x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline short __half2short_rz(__half h) { return (short)__decuda::clamp_int((int)__half2float(h), -32768, 32767); }
[[decuda::inline]] inline short __half2short_rn(__half h) { return (short)__decuda::clamp_int((int)::rintf(__half2float(h)), -32768, 32767); }
[[decuda::inline]] inline short __half2short_ru(__half h) { return (short)__decuda::clamp_int((int)::ceilf(__half2float(h)), -32768, 32767); }
[[decuda::inline]] inline short __half2short_rd(__half h) { return (short)__decuda::clamp_int((int)::floorf(__half2float(h)), -32768, 32767); }
[[decuda::inline]] inline __half __ushort2half_rn(unsigned short x) { return __half(x); }
[[decuda::inline]] inline __half __ushort2half_rz(unsigned short x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __ushort2half_ru(unsigned short x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __ushort2half_rd(unsigned short x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline unsigned short __half2ushort_rz(__half h) { return (unsigned short)__decuda::clamp_int((int)__half2float(h), 0, 65535); }
[[decuda::inline]] inline unsigned short __half2ushort_rn(__half h) { return (unsigned short)__decuda::clamp_int((int)::rintf(__half2float(h)), 0, 65535); }
[[decuda::inline]] inline unsigned short __half2ushort_ru(__half h) { return (unsigned short)__decuda::clamp_int((int)::ceilf(__half2float(h)), 0, 65535); }
[[decuda::inline]] inline unsigned short __half2ushort_rd(__half h) { return (unsigned short)__decuda::clamp_int((int)::floorf(__half2float(h)), 0, 65535); }
[[decuda::inline]] inline __half __int2half_rn(int x) { return __half(x); }
[[decuda::inline]] inline __half __int2half_rz(int x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __int2half_ru(int x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __int2half_rd(int x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline int __half2int_rz(__half h) { return (int)__half2float(h); }
[[decuda::inline]] inline int __half2int_rn(__half h) { return (int)::rintf(__half2float(h)); }
[[decuda::inline]] inline int __half2int_ru(__half h) { return (int)::ceilf(__half2float(h)); }
[[decuda::inline]] inline int __half2int_rd(__half h) { return (int)::floorf(__half2float(h)); }
[[decuda::inline]] inline __half __uint2half_rn(unsigned x) { return __half(x); }
[[decuda::inline]] inline __half __uint2half_rz(unsigned x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __uint2half_ru(unsigned x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __uint2half_rd(unsigned x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline unsigned __half2uint_rz(__half h) { return (unsigned)__half2float(h); }
[[decuda::inline]] inline unsigned __half2uint_rn(__half h) { return (unsigned)::rintf(__half2float(h)); }
[[decuda::inline]] inline unsigned __half2uint_ru(__half h) { return (unsigned)::ceilf(__half2float(h)); }
[[decuda::inline]] inline unsigned __half2uint_rd(__half h) { return (unsigned)::floorf(__half2float(h)); }
[[decuda::inline]] inline __half __ll2half_rn(long long x) { return __half(x); }
[[decuda::inline]] inline __half __ll2half_rz(long long x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __ll2half_ru(long long x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __ll2half_rd(long long x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline long long __half2ll_rz(__half h) { return (long long)__half2float(h); }
[[decuda::inline]] inline long long __half2ll_rn(__half h) { return (long long)::rintf(__half2float(h)); }
[[decuda::inline]] inline long long __half2ll_ru(__half h) { return (long long)::ceilf(__half2float(h)); }
[[decuda::inline]] inline long long __half2ll_rd(__half h) { return (long long)::floorf(__half2float(h)); }
[[decuda::inline]] inline __half __ull2half_rn(unsigned long long x) { return __half(x); }
[[decuda::inline]] inline __half __ull2half_rz(unsigned long long x) { return __decuda::to_half(x, __decuda::toward_zero); }
[[decuda::inline]] inline __half __ull2half_ru(unsigned long long x) { return __decuda::to_half(x, __decuda::upward); }
[[decuda::inline]] inline __half __ull2half_rd(unsigned long long x) { return __decuda::to_half(x, __decuda::downward); }
[[decuda::inline]] inline unsigned long long __half2ull_rz(__half h) { return (unsigned long long)__half2float(h); }
[[decuda::inline]] inline unsigned long long __half2ull_rn(__half h) { return (unsigned long long)::rintf(__half2float(h)); }
[[decuda::inline]] inline unsigned long long __half2ull_ru(__half h) { return (unsigned long long)::ceilf(__half2float(h)); }
[[decuda::inline]] inline unsigned long long __half2ull_rd(__half h) { return (unsigned long long)::floorf(__half2float(h)); }

// Pairs.
[[decuda::inline]] inline __half2 make_half2(__half x, __half y) { return __half2(x, y); }
[[decuda::inline]] inline __half2 __halves2half2(__half x, __half y) { return __half2(x, y); }
[[decuda::inline]] inline __half2 __floats2half2_rn(float x, float y) { return __half2(x, y); }
[[decuda::inline]] inline __half __low2half(__half2 p) { return p.x; }
[[decuda::inline]] inline __half __high2half(__half2 p) { return p.y; }
[[decuda::inline]] inline float __low2float(__half2 p) { return __half2float(p.x); }
[[decuda::inline]] inline float __high2float(__half2 p) { return __half2float(p.y); }
inline __half2 __half2half2(__half h) { return __half2(h, h); }
inline __half2 __float2half2_rn(float x) { return __half2half2(x); }
inline __half2 __float22half2_rn(float2 v) { return __half2(v.x, v.y); }
inline float2 __half22float2(__half2 p) { return float2{__half2float(p.x), __half2float(p.y)}; }
inline __half2 __low2half2(__half2 p) { return __half2(p.x, p.x); }
inline __half2 __high2half2(__half2 p) { return __half2(p.y, p.y); }
inline __half2 __lowhigh2highlow(__half2 p) { return __half2(p.y, p.x); }
inline __half2 __lows2half2(__half2 a, __half2 b) { return __half2(a.x, b.x); }
inline __half2 __highs2half2(__half2 a, __half2 b) { return __half2(a.y, b.y); }

// Arithmetic, rounded at every step.
[[decuda::go("half.Add"), decuda::pure]] __host__ __device__ __half __hadd(__half a, __half b);
inline __half2 __hadd2(__half2 a, __half2 b) { return __half2(__hadd(a.x, b.x), __hadd(a.y, b.y)); }
[[decuda::inline]] inline __half __hadd_rn(__half a, __half b) { return __hadd(a, b); }
[[decuda::inline]] inline __half2 __hadd2_rn(__half2 a, __half2 b) { return __hadd2(a, b); }
inline __half __hadd_sat(__half a, __half b) { return __half(::fminf(::fmaxf((float)__hadd(a, b), 0), 1)); }
inline __half2 __hadd2_sat(__half2 a, __half2 b) { return __half2(__hadd_sat(a.x, b.x), __hadd_sat(a.y, b.y)); }
[[decuda::inline]] inline __half operator+(__half a, __half b) { return __hadd(a, b); }
[[decuda::inline]] inline __half2 operator+(__half2 a, __half2 b) { return __hadd2(a, b); }
inline __half &operator+=(__half &a, __half b) { return a = a + b; }
inline __half2 &operator+=(__half2 &a, __half2 b) { return a = a + b; }
[[decuda::go("half.Sub"), decuda::pure]] __host__ __device__ __half __hsub(__half a, __half b);
inline __half2 __hsub2(__half2 a, __half2 b) { return __half2(__hsub(a.x, b.x), __hsub(a.y, b.y)); }
[[decuda::inline]] inline __half __hsub_rn(__half a, __half b) { return __hsub(a, b); }
[[decuda::inline]] inline __half2 __hsub2_rn(__half2 a, __half2 b) { return __hsub2(a, b); }
inline __half __hsub_sat(__half a, __half b) { return __half(::fminf(::fmaxf((float)__hsub(a, b), 0), 1)); }
inline __half2 __hsub2_sat(__half2 a, __half2 b) { return __half2(__hsub_sat(a.x, b.x), __hsub_sat(a.y, b.y)); }
[[decuda::inline]] inline __half operator-(__half a, __half b) { return __hsub(a, b); }
[[decuda::inline]] inline __half2 operator-(__half2 a, __half2 b) { return __hsub2(a, b); }
inline __half &operator-=(__half &a, __half b) { return a = a - b; }
inline __half2 &operator-=(__half2 &a, __half2 b) { return a = a - b; }
[[decuda::go("half.Mul"), decuda::pure]] __host__ __device__ __half __hmul(__half a, __half b);
inline __half2 __hmul2(__half2 a, __half2 b) { return __half2(__hmul(a.x, b.x), __hmul(a.y, b.y)); }
[[decuda::inline]] inline __half __hmul_rn(__half a, __half b) { return __hmul(a, b); }
[[decuda::inline]] inline __half2 __hmul2_rn(__half2 a, __half2 b) { return __hmul2(a, b); }
inline __half __hmul_sat(__half a, __half b) { return __half(::fminf(::fmaxf((float)__hmul(a, b), 0), 1)); }
inline __half2 __hmul2_sat(__half2 a, __half2 b) { return __half2(__hmul_sat(a.x, b.x), __hmul_sat(a.y, b.y)); }
[[decuda::inline]] inline __half operator*(__half a, __half b) { return __hmul(a, b); }
[[decuda::inline]] inline __half2 operator*(__half2 a, __half2 b) { return __hmul2(a, b); }
inline __half &operator*=(__half &a, __half b) { return a = a * b; }
inline __half2 &operator*=(__half2 &a, __half2 b) { return a = a * b; }
[[decuda::go("half.Div"), decuda::pure]] __host__ __device__ __half __hdiv(__half a, __half b);
inline __half2 __h2div(__half2 a, __half2 b) { return __half2(__hdiv(a.x, b.x), __hdiv(a.y, b.y)); }
[[decuda::inline]] inline __half operator/(__half a, __half b) { return __hdiv(a, b); }
[[decuda::inline]] inline __half2 operator/(__half2 a, __half2 b) { return __h2div(a, b); }
inline __half &operator/=(__half &a, __half b) { return a = a / b; }
inline __half2 &operator/=(__half2 &a, __half2 b) { return a = a / b; }
[[decuda::go("half.FMA"), decuda::pure]] __host__ __device__ __half __hfma(__half a, __half b, __half c);
inline __half2 __hfma2(__half2 a, __half2 b, __half2 c) { return __half2(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)); }
inline __half __hfma_sat(__half a, __half b, __half c) { return __half(::fminf(::fmaxf((float)__hfma(a, b, c), 0), 1)); }
inline __half2 __hfma2_sat(__half2 a, __half2 b, __half2 c) { return __half2(__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)); }
inline __half __hfma_relu(__half a, __half b, __half c) { return (float)__hfma(a, b, c) < 0 ? __half(0.f) : __hfma(a, b, c); }
inline __half2 __hfma2_relu(__half2 a, __half2 b, __half2 c) { return __half2(__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y)); }
[[decuda::inline]] inline __half __hneg(__half a) { return __half(-__half2float(a)); }
[[decuda::inline]] inline __half __habs(__half a) { return __half(::fabsf(__half2float(a))); }
inline __half2 __hneg2(__half2 a) { return __half2(__hneg(a.x), __hneg(a.y)); }
inline __half2 __habs2(__half2 a) { return __half2(__habs(a.x), __habs(a.y)); }
[[decuda::inline]] inline __half __hmin(__half a, __half b) { return __half(::fminf(__half2float(a), __half2float(b))); }
inline __half2 __hmin2(__half2 a, __half2 b) { return __half2(__hmin(a.x, b.x), __hmin(a.y, b.y)); }
inline __half __hmin_nan(__half a, __half b) { return ::isunordered(__half2float(a), __half2float(b)) ? __ushort_as_half(0x7fff) : __hmin(a, b); }
inline __half2 __hmin2_nan(__half2 a, __half2 b) { return __half2(__hmin_nan(a.x, b.x), __hmin_nan(a.y, b.y)); }
[[decuda::inline]] inline __half __hmax(__half a, __half b) { return __half(::fmaxf(__half2float(a), __half2float(b))); }
inline __half2 __hmax2(__half2 a, __half2 b) { return __half2(__hmax(a.x, b.x), __hmax(a.y, b.y)); }
inline __half __hmax_nan(__half a, __half b) { return ::isunordered(__half2float(a), __half2float(b)) ? __ushort_as_half(0x7fff) : __hmax(a, b); }
inline __half2 __hmax2_nan(__half2 a, __half2 b) { return __half2(__hmax_nan(a.x, b.x), __hmax_nan(a.y, b.y)); }
[[decuda::inline]] inline __half operator+(__half a) { return a; }
[[decuda::inline]] inline __half2 operator+(__half2 a) { return a; }
[[decuda::inline]] inline __half operator-(__half a) { return __hneg(a); }
[[decuda::inline]] inline __half2 operator-(__half2 a) { return __hneg2(a); }
inline __half &operator++(__half &a) { return a += __half(1.f); }
inline __half operator++(__half &a, int) { __half old = a; ++a; return old; }
inline __half &operator--(__half &a) { return a -= __half(1.f); }
inline __half operator--(__half &a, int) { __half old = a; --a; return old; }

// Comparisons. Those that end in u hold for a NaN.
[[decuda::inline]] inline bool operator==(__half a, __half b) { return __half2float(a) == __half2float(b); }
[[decuda::inline]] inline bool __heq(__half a, __half b) { return a == b; }
[[decuda::inline]] inline bool operator!=(__half a, __half b) { return __half2float(a) != __half2float(b); }
inline bool __hne(__half a, __half b) { return __half2float(a) < __half2float(b) || __half2float(a) > __half2float(b); }
[[decuda::inline]] inline bool operator<(__half a, __half b) { return __half2float(a) < __half2float(b); }
[[decuda::inline]] inline bool __hlt(__half a, __half b) { return a < b; }
[[decuda::inline]] inline bool operator<=(__half a, __half b) { return __half2float(a) <= __half2float(b); }
[[decuda::inline]] inline bool __hle(__half a, __half b) { return a <= b; }
[[decuda::inline]] inline bool operator>(__half a, __half b) { return __half2float(a) > __half2float(b); }
[[decuda::inline]] inline bool __hgt(__half a, __half b) { return a > b; }
[[decuda::inline]] inline bool operator>=(__half a, __half b) { return __half2float(a) >= __half2float(b); }
[[decuda::inline]] inline bool __hge(__half a, __half b) { return a >= b; }
[[decuda::inline]] inline bool __hequ(__half a, __half b) { return !__hne(a, b); }
inline __half2 __heq2(__half2 a, __half2 b) { return __half2((float)__heq(a.x, b.x), (float)__heq(a.y, b.y)); }
inline bool __hbeq2(__half2 a, __half2 b) { return __heq(a.x, b.x) && __heq(a.y, b.y); }
inline __half2 __hequ2(__half2 a, __half2 b) { return __half2((float)__hequ(a.x, b.x), (float)__hequ(a.y, b.y)); }
inline bool __hbequ2(__half2 a, __half2 b) { return __hequ(a.x, b.x) && __hequ(a.y, b.y); }
[[decuda::inline]] inline bool operator==(__half2 a, __half2 b) { return __hbeq2(a, b); }
[[decuda::inline]] inline bool __hneu(__half a, __half b) { return !__heq(a, b); }
inline __half2 __hne2(__half2 a, __half2 b) { return __half2((float)__hne(a.x, b.x), (float)__hne(a.y, b.y)); }
inline bool __hbne2(__half2 a, __half2 b) { return __hne(a.x, b.x) && __hne(a.y, b.y); }
inline __half2 __hneu2(__half2 a, __half2 b) { return __half2((float)__hneu(a.x, b.x), (float)__hneu(a.y, b.y)); }
inline bool __hbneu2(__half2 a, __half2 b) { return __hneu(a.x, b.x) && __hneu(a.y, b.y); }
[[decuda::inline]] inline bool operator!=(__half2 a, __half2 b) { return __hbneu2(a, b); }
[[decuda::inline]] inline bool __hltu(__half a, __half b) { return !__hge(a, b); }
inline __half2 __hlt2(__half2 a, __half2 b) { return __half2((float)__hlt(a.x, b.x), (float)__hlt(a.y, b.y)); }
inline bool __hblt2(__half2 a, __half2 b) { return __hlt(a.x, b.x) && __hlt(a.y, b.y); }
inline __half2 __hltu2(__half2 a, __half2 b) { return __half2((float)__hltu(a.x, b.x), (float)__hltu(a.y, b.y)); }
inline bool __hbltu2(__half2 a, __half2 b) { return __hltu(a.x, b.x) && __hltu(a.y, b.y); }
[[decuda::inline]] inline bool operator<(__half2 a, __half2 b) { return __hblt2(a, b); }
[[decuda::inline]] inline bool __hleu(__half a, __half b) { return !__hgt(a, b); }
inline __half2 __hle2(__half2 a, __half2 b) { return __half2((float)__hle(a.x, b.x), (float)__hle(a.y, b.y)); }
inline bool __hble2(__half2 a, __half2 b) { return __hle(a.x, b.x) && __hle(a.y, b.y); }
inline __half2 __hleu2(__half2 a, __half2 b) { return __half2((float)__hleu(a.x, b.x), (float)__hleu(a.y, b.y)); }
inline bool __hbleu2(__half2 a, __half2 b) { return __hleu(a.x, b.x) && __hleu(a.y, b.y); }
[[decuda::inline]] inline bool operator<=(__half2 a, __half2 b) { return __hble2(a, b); }
[[decuda::inline]] inline bool __hgtu(__half a, __half b) { return !__hle(a, b); }
inline __half2 __hgt2(__half2 a, __half2 b) { return __half2((float)__hgt(a.x, b.x), (float)__hgt(a.y, b.y)); }
inline bool __hbgt2(__half2 a, __half2 b) { return __hgt(a.x, b.x) && __hgt(a.y, b.y); }
inline __half2 __hgtu2(__half2 a, __half2 b) { return __half2((float)__hgtu(a.x, b.x), (float)__hgtu(a.y, b.y)); }
inline bool __hbgtu2(__half2 a, __half2 b) { return __hgtu(a.x, b.x) && __hgtu(a.y, b.y); }
[[decuda::inline]] inline bool operator>(__half2 a, __half2 b) { return __hbgt2(a, b); }
[[decuda::inline]] inline bool __hgeu(__half a, __half b) { return !__hlt(a, b); }
inline __half2 __hge2(__half2 a, __half2 b) { return __half2((float)__hge(a.x, b.x), (float)__hge(a.y, b.y)); }
inline bool __hbge2(__half2 a, __half2 b) { return __hge(a.x, b.x) && __hge(a.y, b.y); }
inline __half2 __hgeu2(__half2 a, __half2 b) { return __half2((float)__hgeu(a.x, b.x), (float)__hgeu(a.y, b.y)); }
inline bool __hbgeu2(__half2 a, __half2 b) { return __hgeu(a.x, b.x) && __hgeu(a.y, b.y); }
[[decuda::inline]] inline bool operator>=(__half2 a, __half2 b) { return __hbge2(a, b); }
[[decuda::inline]] inline bool __hisnan(__half a) { return ::isnan(__half2float(a)); }
inline int __hisinf(__half a) { return (a.__x == 0x7c00) - (a.__x == (0x7c00 | 0x8000)); }
inline __half2 __hisnan2(__half2 a) { return __half2((float)__hisnan(a.x), (float)__hisnan(a.y)); }

// Functions.
[[decuda::inline]] inline __half hsqrt(__half a) { return __half(::sqrtf(__half2float(a))); }
inline __half2 h2sqrt(__half2 a) { return __half2(hsqrt(a.x), hsqrt(a.y)); }
[[decuda::inline]] inline __half hrsqrt(__half a) { return __half(::rsqrtf(__half2float(a))); }
inline __half2 h2rsqrt(__half2 a) { return __half2(hrsqrt(a.x), hrsqrt(a.y)); }
[[decuda::inline]] inline __half hrcp(__half a) { return __half(1 / __half2float(a)); }
inline __half2 h2rcp(__half2 a) { return __half2(hrcp(a.x), hrcp(a.y)); }
[[decuda::inline]] inline __half hexp(__half a) { return __half(::expf(__half2float(a))); }
inline __half2 h2exp(__half2 a) { return __half2(hexp(a.x), hexp(a.y)); }
[[decuda::inline]] inline __half hexp2(__half a) { return __half(::exp2f(__half2float(a))); }
inline __half2 h2exp2(__half2 a) { return __half2(hexp2(a.x), hexp2(a.y)); }
[[decuda::inline]] inline __half hexp10(__half a) { return __half(::exp10f(__half2float(a))); }
inline __half2 h2exp10(__half2 a) { return __half2(hexp10(a.x), hexp10(a.y)); }
[[decuda::inline]] inline __half hlog(__half a) { return __half(::logf(__half2float(a))); }
inline __half2 h2log(__half2 a) { return __half2(hlog(a.x), hlog(a.y)); }
[[decuda::inline]] inline __half hlog2(__half a) { return __half(::log2f(__half2float(a))); }
inline __half2 h2log2(__half2 a) { return __half2(hlog2(a.x), hlog2(a.y)); }
[[decuda::inline]] inline __half hlog10(__half a) { return __half(::log10f(__half2float(a))); }
inline __half2 h2log10(__half2 a) { return __half2(hlog10(a.x), hlog10(a.y)); }
[[decuda::inline]] inline __half hsin(__half a) { return __half(::sinf(__half2float(a))); }
inline __half2 h2sin(__half2 a) { return __half2(hsin(a.x), hsin(a.y)); }
[[decuda::inline]] inline __half hcos(__half a) { return __half(::cosf(__half2float(a))); }
inline __half2 h2cos(__half2 a) { return __half2(hcos(a.x), hcos(a.y)); }
[[decuda::inline]] inline __half htanh(__half a) { return __half(::tanhf(__half2float(a))); }
inline __half2 h2tanh(__half2 a) { return __half2(htanh(a.x), htanh(a.y)); }
[[decuda::inline]] inline __half hceil(__half a) { return __half(::ceilf(__half2float(a))); }
inline __half2 h2ceil(__half2 a) { return __half2(hceil(a.x), hceil(a.y)); }
[[decuda::inline]] inline __half hfloor(__half a) { return __half(::floorf(__half2float(a))); }
inline __half2 h2floor(__half2 a) { return __half2(hfloor(a.x), hfloor(a.y)); }
[[decuda::inline]] inline __half htrunc(__half a) { return __half(::truncf(__half2float(a))); }
inline __half2 h2trunc(__half2 a) { return __half2(htrunc(a.x), htrunc(a.y)); }
[[decuda::inline]] inline __half hrint(__half a) { return __half(::rintf(__half2float(a))); }
inline __half2 h2rint(__half2 a) { return __half2(hrint(a.x), hrint(a.y)); }
[[decuda::inline]] inline __half htanh_approx(__half a) { return htanh(a); }
[[decuda::inline]] inline __half2 h2tanh_approx(__half2 a) { return h2tanh(a); }

#ifdef __CUDACC__
[[decuda::go("cuda.AtomicAddHalf")]] __device__ __half atomicAdd([[decuda::ref]] __half *address, __half value);
__device__ inline __half2 atomicAdd(__half2 *address, __half2 value) { return __half2(atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)); }

[[decuda::inline]]
inline __device__ __half __shfl_sync(unsigned mask, __half h, int lane, int width = 32)
{
    return __ushort_as_half(__shfl_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __half2 __shfl_sync(unsigned mask, __half2 p, int lane, int width = 32)
{
    unsigned both = __shfl_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __half2(__ushort_as_half(both), __ushort_as_half(both >> 16));
}
[[decuda::inline]]
inline __device__ __half __shfl_up_sync(unsigned mask, __half h, unsigned lane, int width = 32)
{
    return __ushort_as_half(__shfl_up_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __half2 __shfl_up_sync(unsigned mask, __half2 p, unsigned lane, int width = 32)
{
    unsigned both = __shfl_up_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __half2(__ushort_as_half(both), __ushort_as_half(both >> 16));
}
[[decuda::inline]]
inline __device__ __half __shfl_down_sync(unsigned mask, __half h, unsigned lane, int width = 32)
{
    return __ushort_as_half(__shfl_down_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __half2 __shfl_down_sync(unsigned mask, __half2 p, unsigned lane, int width = 32)
{
    unsigned both = __shfl_down_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __half2(__ushort_as_half(both), __ushort_as_half(both >> 16));
}
[[decuda::inline]]
inline __device__ __half __shfl_xor_sync(unsigned mask, __half h, int lane, int width = 32)
{
    return __ushort_as_half(__shfl_xor_sync(mask, (unsigned)h.__x, lane, width));
}
__device__ inline __half2 __shfl_xor_sync(unsigned mask, __half2 p, int lane, int width = 32)
{
    unsigned both = __shfl_xor_sync(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return __half2(__ushort_as_half(both), __ushort_as_half(both >> 16));
}
#endif
