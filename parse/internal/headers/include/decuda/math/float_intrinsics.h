// Floating-point intrinsics of the device. The fast approximations are computed in full precision.
#pragma once
#include <decuda/math/cuda.h>

namespace __decuda {
enum [[decuda::go("cmath.Rounding")]] rounding : int {
    toward_zero [[decuda::go("cmath.TowardZero")]],
    upward [[decuda::go("cmath.Upward")]],
    downward [[decuda::go("cmath.Downward")]]
};
[[decuda::go("cmath.DirectedAddf"), decuda::pure]] __device__ float directed_add(float x, float y, rounding mode);
[[decuda::go("cmath.DirectedMulf"), decuda::pure]] __device__ float directed_mul(float x, float y, rounding mode);
[[decuda::go("cmath.DirectedDivf"), decuda::pure]] __device__ float directed_div(float x, float y, rounding mode);
[[decuda::go("cmath.DirectedSqrtf"), decuda::pure]] __device__ float directed_sqrt(float x, rounding mode);
[[decuda::go("cmath.DirectedFmaf"), decuda::pure]] __device__ float directed_fma(float x, float y, float z, rounding mode);
[[decuda::go("cmath.DirectedFromIntf"), decuda::pure]] __device__ float signed_to_float(long long x, rounding mode);
[[decuda::go("cmath.DirectedFromUintf"), decuda::pure]] __device__ float unsigned_to_float(unsigned long long x, rounding mode);
[[decuda::go("cmath.DirectedAdd"), decuda::pure]] __device__ double directed_add(double x, double y, rounding mode);
[[decuda::go("cmath.DirectedMul"), decuda::pure]] __device__ double directed_mul(double x, double y, rounding mode);
[[decuda::go("cmath.DirectedDiv"), decuda::pure]] __device__ double directed_div(double x, double y, rounding mode);
[[decuda::go("cmath.DirectedSqrt"), decuda::pure]] __device__ double directed_sqrt(double x, rounding mode);
[[decuda::go("cmath.DirectedFma"), decuda::pure]] __device__ double directed_fma(double x, double y, double z, rounding mode);
[[decuda::go("cmath.DirectedFromInt"), decuda::pure]] __device__ double signed_to_double(long long x, rounding mode);
[[decuda::go("cmath.DirectedFromUint"), decuda::pure]] __device__ double unsigned_to_double(unsigned long long x, rounding mode);
[[decuda::go("cmath.DirectedNarrow"), decuda::pure]] __device__ float double_to_float(double x, rounding mode);
}

[[decuda::go("cmath.Expf"), decuda::pure]] __device__ float __expf(float x);
[[decuda::go("cmath.Exp10f"), decuda::pure]] __device__ float __exp10f(float x);
[[decuda::go("cmath.Logf"), decuda::pure]] __device__ float __logf(float x);
[[decuda::go("cmath.Log2f"), decuda::pure]] __device__ float __log2f(float x);
[[decuda::go("cmath.Log10f"), decuda::pure]] __device__ float __log10f(float x);
[[decuda::go("cmath.Sinf"), decuda::pure]] __device__ float __sinf(float x);
[[decuda::go("cmath.Cosf"), decuda::pure]] __device__ float __cosf(float x);
[[decuda::go("cmath.Tanf"), decuda::pure]] __device__ float __tanf(float x);
[[decuda::go("cmath.Tanhf"), decuda::pure]] __device__ float __tanhf(float x);
[[decuda::go("cmath.FastPowf"), decuda::pure]] __device__ float __powf(float x, float y);
[[decuda::go("cmath.Sincosf")]] __device__ void __sincosf(float x, [[decuda::ref]] float *s, [[decuda::ref]] float *c);
[[decuda::inline]] __device__ inline float __fdividef(float x, float y) { return x / y; }
[[decuda::go("cmath.Saturatef"), decuda::pure]] __device__ float __saturatef(float x);
[[decuda::go("cmath.Rsqrtf"), decuda::pure]] __device__ float __frsqrt_rn(float x);
[[decuda::go("cmath.IsNaNf"), decuda::pure]] __host__ __device__ bool __isnanf(float x);
[[decuda::go("cmath.IsInff"), decuda::pure]] __host__ __device__ bool __isinff(float x);
[[decuda::go("cmath.IsFinitef"), decuda::pure]] __host__ __device__ bool __finitef(float x);
[[decuda::go("cmath.Signbitf"), decuda::pure]] __host__ __device__ bool __signbitf(float x);

[[decuda::go("cmath.FaddRN"), decuda::pure]] __device__ float __fadd_rn(float x, float y);
[[decuda::go("cmath.FsubRN"), decuda::pure]] __device__ float __fsub_rn(float x, float y);
[[decuda::go("cmath.FmulRN"), decuda::pure]] __device__ float __fmul_rn(float x, float y);
[[decuda::inline]] __device__ inline float __fdiv_rn(float x, float y) { return x / y; }
[[decuda::inline]] __device__ inline float __frcp_rn(float x) { return 1 / x; }
[[decuda::inline]] __device__ inline float __fsqrt_rn(float x) { return ::sqrtf(x); }
[[decuda::inline]] __device__ inline float __fmaf_rn(float x, float y, float z) { return ::fmaf(x, y, z); }
[[decuda::inline]] __device__ inline float __fadd_rz(float x, float y) { return __decuda::directed_add(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fsub_rz(float x, float y) { return __decuda::directed_add(x, -y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fmul_rz(float x, float y) { return __decuda::directed_mul(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fdiv_rz(float x, float y) { return __decuda::directed_div(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __frcp_rz(float x) { return __decuda::directed_div((float)1, x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fsqrt_rz(float x) { return __decuda::directed_sqrt(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fmaf_rz(float x, float y, float z) { return __decuda::directed_fma(x, y, z, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __fadd_ru(float x, float y) { return __decuda::directed_add(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fsub_ru(float x, float y) { return __decuda::directed_add(x, -y, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fmul_ru(float x, float y) { return __decuda::directed_mul(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fdiv_ru(float x, float y) { return __decuda::directed_div(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline float __frcp_ru(float x) { return __decuda::directed_div((float)1, x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fsqrt_ru(float x) { return __decuda::directed_sqrt(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fmaf_ru(float x, float y, float z) { return __decuda::directed_fma(x, y, z, __decuda::upward); }
[[decuda::inline]] __device__ inline float __fadd_rd(float x, float y) { return __decuda::directed_add(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline float __fsub_rd(float x, float y) { return __decuda::directed_add(x, -y, __decuda::downward); }
[[decuda::inline]] __device__ inline float __fmul_rd(float x, float y) { return __decuda::directed_mul(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline float __fdiv_rd(float x, float y) { return __decuda::directed_div(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline float __frcp_rd(float x) { return __decuda::directed_div((float)1, x, __decuda::downward); }
[[decuda::inline]] __device__ inline float __fsqrt_rd(float x) { return __decuda::directed_sqrt(x, __decuda::downward); }
[[decuda::inline]] __device__ inline float __fmaf_rd(float x, float y, float z) { return __decuda::directed_fma(x, y, z, __decuda::downward); }

[[decuda::go("cmath.DaddRN"), decuda::pure]] __device__ double __dadd_rn(double x, double y);
[[decuda::go("cmath.DsubRN"), decuda::pure]] __device__ double __dsub_rn(double x, double y);
[[decuda::go("cmath.DmulRN"), decuda::pure]] __device__ double __dmul_rn(double x, double y);
[[decuda::inline]] __device__ inline double __ddiv_rn(double x, double y) { return x / y; }
[[decuda::inline]] __device__ inline double __drcp_rn(double x) { return 1 / x; }
[[decuda::inline]] __device__ inline double __dsqrt_rn(double x) { return ::sqrt(x); }
[[decuda::inline]] __device__ inline double __fma_rn(double x, double y, double z) { return ::fma(x, y, z); }
[[decuda::inline]] __device__ inline double __dadd_rz(double x, double y) { return __decuda::directed_add(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __dsub_rz(double x, double y) { return __decuda::directed_add(x, -y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __dmul_rz(double x, double y) { return __decuda::directed_mul(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __ddiv_rz(double x, double y) { return __decuda::directed_div(x, y, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __drcp_rz(double x) { return __decuda::directed_div((double)1, x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __dsqrt_rz(double x) { return __decuda::directed_sqrt(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __fma_rz(double x, double y, double z) { return __decuda::directed_fma(x, y, z, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __dadd_ru(double x, double y) { return __decuda::directed_add(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline double __dsub_ru(double x, double y) { return __decuda::directed_add(x, -y, __decuda::upward); }
[[decuda::inline]] __device__ inline double __dmul_ru(double x, double y) { return __decuda::directed_mul(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline double __ddiv_ru(double x, double y) { return __decuda::directed_div(x, y, __decuda::upward); }
[[decuda::inline]] __device__ inline double __drcp_ru(double x) { return __decuda::directed_div((double)1, x, __decuda::upward); }
[[decuda::inline]] __device__ inline double __dsqrt_ru(double x) { return __decuda::directed_sqrt(x, __decuda::upward); }
[[decuda::inline]] __device__ inline double __fma_ru(double x, double y, double z) { return __decuda::directed_fma(x, y, z, __decuda::upward); }
[[decuda::inline]] __device__ inline double __dadd_rd(double x, double y) { return __decuda::directed_add(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline double __dsub_rd(double x, double y) { return __decuda::directed_add(x, -y, __decuda::downward); }
[[decuda::inline]] __device__ inline double __dmul_rd(double x, double y) { return __decuda::directed_mul(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline double __ddiv_rd(double x, double y) { return __decuda::directed_div(x, y, __decuda::downward); }
[[decuda::inline]] __device__ inline double __drcp_rd(double x) { return __decuda::directed_div((double)1, x, __decuda::downward); }
[[decuda::inline]] __device__ inline double __dsqrt_rd(double x) { return __decuda::directed_sqrt(x, __decuda::downward); }
[[decuda::inline]] __device__ inline double __fma_rd(double x, double y, double z) { return __decuda::directed_fma(x, y, z, __decuda::downward); }

// Conversions. A cast to an integer saturates on the device.
[[decuda::inline]] __device__ inline int __float2int_rz(float x) { return (int)x; }
[[decuda::inline]] __device__ inline int __float2int_rn(float x) { return (int)::rintf(x); }
[[decuda::inline]] __device__ inline int __float2int_ru(float x) { return (int)::ceilf(x); }
[[decuda::inline]] __device__ inline int __float2int_rd(float x) { return (int)::floorf(x); }
[[decuda::inline]] __device__ inline float __int2float_rn(int x) { return (float)x; }
[[decuda::inline]] __device__ inline float __int2float_rz(int x) { return __decuda::signed_to_float(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __int2float_ru(int x) { return __decuda::signed_to_float(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __int2float_rd(int x) { return __decuda::signed_to_float(x, __decuda::downward); }
[[decuda::inline]] __device__ inline unsigned __float2uint_rz(float x) { return (unsigned)x; }
[[decuda::inline]] __device__ inline unsigned __float2uint_rn(float x) { return (unsigned)::rintf(x); }
[[decuda::inline]] __device__ inline unsigned __float2uint_ru(float x) { return (unsigned)::ceilf(x); }
[[decuda::inline]] __device__ inline unsigned __float2uint_rd(float x) { return (unsigned)::floorf(x); }
[[decuda::inline]] __device__ inline float __uint2float_rn(unsigned x) { return (float)x; }
[[decuda::inline]] __device__ inline float __uint2float_rz(unsigned x) { return __decuda::unsigned_to_float(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __uint2float_ru(unsigned x) { return __decuda::unsigned_to_float(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __uint2float_rd(unsigned x) { return __decuda::unsigned_to_float(x, __decuda::downward); }
[[decuda::inline]] __device__ inline long long __float2ll_rz(float x) { return (long long)x; }
[[decuda::inline]] __device__ inline long long __float2ll_rn(float x) { return (long long)::rintf(x); }
[[decuda::inline]] __device__ inline long long __float2ll_ru(float x) { return (long long)::ceilf(x); }
[[decuda::inline]] __device__ inline long long __float2ll_rd(float x) { return (long long)::floorf(x); }
[[decuda::inline]] __device__ inline float __ll2float_rn(long long x) { return (float)x; }
[[decuda::inline]] __device__ inline float __ll2float_rz(long long x) { return __decuda::signed_to_float(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __ll2float_ru(long long x) { return __decuda::signed_to_float(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __ll2float_rd(long long x) { return __decuda::signed_to_float(x, __decuda::downward); }
[[decuda::inline]] __device__ inline unsigned long long __float2ull_rz(float x) { return (unsigned long long)x; }
[[decuda::inline]] __device__ inline unsigned long long __float2ull_rn(float x) { return (unsigned long long)::rintf(x); }
[[decuda::inline]] __device__ inline unsigned long long __float2ull_ru(float x) { return (unsigned long long)::ceilf(x); }
[[decuda::inline]] __device__ inline unsigned long long __float2ull_rd(float x) { return (unsigned long long)::floorf(x); }
[[decuda::inline]] __device__ inline float __ull2float_rn(unsigned long long x) { return (float)x; }
[[decuda::inline]] __device__ inline float __ull2float_rz(unsigned long long x) { return __decuda::unsigned_to_float(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __ull2float_ru(unsigned long long x) { return __decuda::unsigned_to_float(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __ull2float_rd(unsigned long long x) { return __decuda::unsigned_to_float(x, __decuda::downward); }
[[decuda::inline]] __device__ inline int __double2int_rz(double x) { return (int)x; }
[[decuda::inline]] __device__ inline int __double2int_rn(double x) { return (int)::rint(x); }
[[decuda::inline]] __device__ inline int __double2int_ru(double x) { return (int)::ceil(x); }
[[decuda::inline]] __device__ inline int __double2int_rd(double x) { return (int)::floor(x); }
[[decuda::inline]] __device__ inline double __int2double_rn(int x) { return (double)x; }
[[decuda::inline]] __device__ inline unsigned __double2uint_rz(double x) { return (unsigned)x; }
[[decuda::inline]] __device__ inline unsigned __double2uint_rn(double x) { return (unsigned)::rint(x); }
[[decuda::inline]] __device__ inline unsigned __double2uint_ru(double x) { return (unsigned)::ceil(x); }
[[decuda::inline]] __device__ inline unsigned __double2uint_rd(double x) { return (unsigned)::floor(x); }
[[decuda::inline]] __device__ inline double __uint2double_rn(unsigned x) { return (double)x; }
[[decuda::inline]] __device__ inline long long __double2ll_rz(double x) { return (long long)x; }
[[decuda::inline]] __device__ inline long long __double2ll_rn(double x) { return (long long)::rint(x); }
[[decuda::inline]] __device__ inline long long __double2ll_ru(double x) { return (long long)::ceil(x); }
[[decuda::inline]] __device__ inline long long __double2ll_rd(double x) { return (long long)::floor(x); }
[[decuda::inline]] __device__ inline double __ll2double_rn(long long x) { return (double)x; }
[[decuda::inline]] __device__ inline double __ll2double_rz(long long x) { return __decuda::signed_to_double(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __ll2double_ru(long long x) { return __decuda::signed_to_double(x, __decuda::upward); }
[[decuda::inline]] __device__ inline double __ll2double_rd(long long x) { return __decuda::signed_to_double(x, __decuda::downward); }
[[decuda::inline]] __device__ inline unsigned long long __double2ull_rz(double x) { return (unsigned long long)x; }
[[decuda::inline]] __device__ inline unsigned long long __double2ull_rn(double x) { return (unsigned long long)::rint(x); }
[[decuda::inline]] __device__ inline unsigned long long __double2ull_ru(double x) { return (unsigned long long)::ceil(x); }
[[decuda::inline]] __device__ inline unsigned long long __double2ull_rd(double x) { return (unsigned long long)::floor(x); }
[[decuda::inline]] __device__ inline double __ull2double_rn(unsigned long long x) { return (double)x; }
[[decuda::inline]] __device__ inline double __ull2double_rz(unsigned long long x) { return __decuda::unsigned_to_double(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline double __ull2double_ru(unsigned long long x) { return __decuda::unsigned_to_double(x, __decuda::upward); }
[[decuda::inline]] __device__ inline double __ull2double_rd(unsigned long long x) { return __decuda::unsigned_to_double(x, __decuda::downward); }
[[decuda::inline]] __device__ inline float __double2float_rn(double x) { return (float)x; }
[[decuda::inline]] __device__ inline float __double2float_rz(double x) { return __decuda::double_to_float(x, __decuda::toward_zero); }
[[decuda::inline]] __device__ inline float __double2float_ru(double x) { return __decuda::double_to_float(x, __decuda::upward); }
[[decuda::inline]] __device__ inline float __double2float_rd(double x) { return __decuda::double_to_float(x, __decuda::downward); }

[[decuda::go("math.Float32bits"), decuda::pure]] __device__ unsigned __float_as_uint(float x);
[[decuda::go("math.Float32frombits"), decuda::pure]] __device__ float __uint_as_float(unsigned x);
[[decuda::go("math.Float64bits"), decuda::pure]] __device__ unsigned long long __decuda_double_bits(double x);
[[decuda::go("math.Float64frombits"), decuda::pure]] __device__ double __decuda_bits_double(unsigned long long x);
[[decuda::inline]] __device__ inline int __float_as_int(float x) { return (int)__float_as_uint(x); }
[[decuda::inline]] __device__ inline float __int_as_float(int x) { return __uint_as_float((unsigned)x); }
[[decuda::inline]] __device__ inline long long __double_as_longlong(double x) { return (long long)__decuda_double_bits(x); }
[[decuda::inline]] __device__ inline double __longlong_as_double(long long x) { return __decuda_bits_double((unsigned long long)x); }
[[decuda::inline]] __device__ inline int __double2hiint(double x) { return (int)(__decuda_double_bits(x) >> 32); }
[[decuda::inline]] __device__ inline int __double2loint(double x) { return (int)__decuda_double_bits(x); }
[[decuda::inline]] __device__ inline double __hiloint2double(int hi, int lo) { return __decuda_bits_double((unsigned long long)hi << 32 | (unsigned)lo); }
