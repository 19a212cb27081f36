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
[[decuda::go("cmath.RsqrtfNearest"), decuda::pure]] __device__ float __frsqrt_rn(float x);
[[decuda::go("cmath.IsNaNf"), decuda::pure]] __host__ __device__ bool __isnanf(float x);
[[decuda::go("cmath.IsInff"), decuda::pure]] __host__ __device__ bool __isinff(float x);
[[decuda::go("cmath.IsFinitef"), decuda::pure]] __host__ __device__ bool __finitef(float x);
[[decuda::go("cmath.Signbitf"), decuda::pure]] __host__ __device__ bool __signbitf(float x);

#each (T, t, Go, f) in (float, f, F, f) (double, d, D, )
#each op in add sub mul
[[decuda::go("cmath.${Go}${op}RN"), decuda::pure]] __device__ ${T} __${t}${op}_rn(${T} x, ${T} y);
#end
[[decuda::inline]] __device__ inline ${T} __${t}div_rn(${T} x, ${T} y) { return x / y; }
[[decuda::inline]] __device__ inline ${T} __${t}rcp_rn(${T} x) { return 1 / x; }
[[decuda::inline]] __device__ inline ${T} __${t}sqrt_rn(${T} x) { return ::sqrt${f}(x); }
[[decuda::inline]] __device__ inline ${T} __fma${f}_rn(${T} x, ${T} y, ${T} z) { return ::fma${f}(x, y, z); }
#each (mode, direction) in (rz, toward_zero) (ru, upward) (rd, downward)
#each op in add mul div
[[decuda::inline]] __device__ inline ${T} __${t}${op}_${mode}(${T} x, ${T} y) { return __decuda::directed_${op}(x, y, __decuda::${direction}); }
#end
[[decuda::inline]] __device__ inline ${T} __${t}sub_${mode}(${T} x, ${T} y) { return __${t}add_${mode}(x, -y); }
[[decuda::inline]] __device__ inline ${T} __${t}rcp_${mode}(${T} x) { return __${t}div_${mode}(1, x); }
[[decuda::inline]] __device__ inline ${T} __${t}sqrt_${mode}(${T} x) { return __decuda::directed_sqrt(x, __decuda::${direction}); }
[[decuda::inline]] __device__ inline ${T} __fma${f}_${mode}(${T} x, ${T} y, ${T} z) { return __decuda::directed_fma(x, y, z, __decuda::${direction}); }
#end

// Conversions. A cast to an integer saturates on the device.
#each (name, I, sign) in (int, int, signed) (uint, unsigned, unsigned) (ll, long long, signed) (ull, unsigned long long, unsigned)
[[decuda::inline]] __device__ inline ${I} __${T}2${name}_rz(${T} x) { return (${I})x; }
[[decuda::inline]] __device__ inline ${I} __${T}2${name}_rn(${T} x) { return (${I})::rint${f}(x); }
[[decuda::inline]] __device__ inline ${T} __${name}2${T}_rn(${I} x) { return (${T})x; }
#each (mode, round) in (ru, ceil) (rd, floor)
[[decuda::inline]] __device__ inline ${I} __${T}2${name}_${mode}(${T} x) { return (${I})::${round}${f}(x); }
#end
#each (mode, direction) in (rz, toward_zero) (ru, upward) (rd, downward)
[[decuda::inline]] __device__ inline ${T} __${name}2${T}_${mode}(${I} x) { return __decuda::${sign}_to_${T}(x, __decuda::${direction}); }
#end
#end
#end
[[decuda::inline]] __device__ inline float __double2float_rn(double x) { return (float)x; }
#each (mode, direction) in (rz, toward_zero) (ru, upward) (rd, downward)
[[decuda::inline]] __device__ inline float __double2float_${mode}(double x) { return __decuda::double_to_float(x, __decuda::${direction}); }
#end
#each mode in rn rz ru rd
[[decuda::inline]] __device__ inline float __fmaf_ieee_${mode}(float x, float y, float z) { return __fmaf_${mode}(x, y, z); }
#end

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
