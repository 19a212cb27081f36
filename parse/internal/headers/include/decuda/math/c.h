// C's mathematical functions. long double is double.
#pragma once
#define _MATH_H 1
#include <decuda/base.h>

#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define M_PIf 3.14159265358979323846f
#define M_PIl 3.14159265358979323846L
#define INFINITY (__builtin_inff())
#define NAN (__builtin_nanf(""))
#define HUGE_VAL (__builtin_inf())
#define HUGE_VALF (__builtin_inff())
#define HUGE_VALL (__builtin_inf())
#define MAXFLOAT 3.40282347e+38F
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN (-2147483647 - 1)

typedef float float_t;
typedef double double_t;

[[decuda::go("math.Sqrt"), decuda::pure]] __host__ __device__ double sqrt(double x);
[[decuda::go("cmath.Sqrtf"), decuda::pure]] __host__ __device__ float sqrtf(float x);
[[decuda::go("math.Abs"), decuda::pure]] __host__ __device__ double fabs(double x);
[[decuda::go("cmath.Fabsf"), decuda::pure]] __host__ __device__ float fabsf(float x);
[[decuda::go("math.Floor"), decuda::pure]] __host__ __device__ double floor(double x);
[[decuda::go("cmath.Floorf"), decuda::pure]] __host__ __device__ float floorf(float x);
[[decuda::go("math.Ceil"), decuda::pure]] __host__ __device__ double ceil(double x);
[[decuda::go("cmath.Ceilf"), decuda::pure]] __host__ __device__ float ceilf(float x);
[[decuda::go("math.Trunc"), decuda::pure]] __host__ __device__ double trunc(double x);
[[decuda::go("cmath.Truncf"), decuda::pure]] __host__ __device__ float truncf(float x);
[[decuda::go("math.Round"), decuda::pure]] __host__ __device__ double round(double x);
[[decuda::go("cmath.Roundf"), decuda::pure]] __host__ __device__ float roundf(float x);
[[decuda::go("math.RoundToEven"), decuda::pure]] __host__ __device__ double rint(double x);
[[decuda::go("cmath.Rintf"), decuda::pure]] __host__ __device__ float rintf(float x);
[[decuda::go("math.RoundToEven"), decuda::pure]] __host__ __device__ double nearbyint(double x);
[[decuda::go("cmath.Rintf"), decuda::pure]] __host__ __device__ float nearbyintf(float x);
[[decuda::go("math.Cbrt"), decuda::pure]] __host__ __device__ double cbrt(double x);
[[decuda::go("cmath.Cbrtf"), decuda::pure]] __host__ __device__ float cbrtf(float x);
[[decuda::go("cmath.Exp"), decuda::pure]] __host__ __device__ double exp(double x);
[[decuda::go("cmath.Expf"), decuda::pure]] __host__ __device__ float expf(float x);
[[decuda::go("cmath.Exp2"), decuda::pure]] __host__ __device__ double exp2(double x);
[[decuda::go("cmath.Exp2f"), decuda::pure]] __host__ __device__ float exp2f(float x);
[[decuda::go("math.Expm1"), decuda::pure]] __host__ __device__ double expm1(double x);
[[decuda::go("cmath.Expm1f"), decuda::pure]] __host__ __device__ float expm1f(float x);
[[decuda::go("cmath.Log"), decuda::pure]] __host__ __device__ double log(double x);
[[decuda::go("cmath.Logf"), decuda::pure]] __host__ __device__ float logf(float x);
[[decuda::go("cmath.Log2"), decuda::pure]] __host__ __device__ double log2(double x);
[[decuda::go("cmath.Log2f"), decuda::pure]] __host__ __device__ float log2f(float x);
[[decuda::go("cmath.Log10"), decuda::pure]] __host__ __device__ double log10(double x);
[[decuda::go("cmath.Log10f"), decuda::pure]] __host__ __device__ float log10f(float x);
[[decuda::go("math.Log1p"), decuda::pure]] __host__ __device__ double log1p(double x);
[[decuda::go("cmath.Log1pf"), decuda::pure]] __host__ __device__ float log1pf(float x);
[[decuda::go("math.Logb"), decuda::pure]] __host__ __device__ double logb(double x);
[[decuda::go("cmath.Logbf"), decuda::pure]] __host__ __device__ float logbf(float x);
[[decuda::go("cmath.Sin"), decuda::pure]] __host__ __device__ double sin(double x);
[[decuda::go("cmath.Sinf"), decuda::pure]] __host__ __device__ float sinf(float x);
[[decuda::go("cmath.Cos"), decuda::pure]] __host__ __device__ double cos(double x);
[[decuda::go("cmath.Cosf"), decuda::pure]] __host__ __device__ float cosf(float x);
[[decuda::go("cmath.Tan"), decuda::pure]] __host__ __device__ double tan(double x);
[[decuda::go("cmath.Tanf"), decuda::pure]] __host__ __device__ float tanf(float x);
[[decuda::go("cmath.Asin"), decuda::pure]] __host__ __device__ double asin(double x);
[[decuda::go("cmath.Asinf"), decuda::pure]] __host__ __device__ float asinf(float x);
[[decuda::go("cmath.Acos"), decuda::pure]] __host__ __device__ double acos(double x);
[[decuda::go("cmath.Acosf"), decuda::pure]] __host__ __device__ float acosf(float x);
[[decuda::go("math.Atan"), decuda::pure]] __host__ __device__ double atan(double x);
[[decuda::go("cmath.Atanf"), decuda::pure]] __host__ __device__ float atanf(float x);
[[decuda::go("cmath.Sinh"), decuda::pure]] __host__ __device__ double sinh(double x);
[[decuda::go("cmath.Sinhf"), decuda::pure]] __host__ __device__ float sinhf(float x);
[[decuda::go("cmath.Cosh"), decuda::pure]] __host__ __device__ double cosh(double x);
[[decuda::go("cmath.Coshf"), decuda::pure]] __host__ __device__ float coshf(float x);
[[decuda::go("math.Tanh"), decuda::pure]] __host__ __device__ double tanh(double x);
[[decuda::go("cmath.Tanhf"), decuda::pure]] __host__ __device__ float tanhf(float x);
[[decuda::go("math.Asinh"), decuda::pure]] __host__ __device__ double asinh(double x);
[[decuda::go("cmath.Asinhf"), decuda::pure]] __host__ __device__ float asinhf(float x);
[[decuda::go("math.Acosh"), decuda::pure]] __host__ __device__ double acosh(double x);
[[decuda::go("cmath.Acoshf"), decuda::pure]] __host__ __device__ float acoshf(float x);
[[decuda::go("math.Atanh"), decuda::pure]] __host__ __device__ double atanh(double x);
[[decuda::go("cmath.Atanhf"), decuda::pure]] __host__ __device__ float atanhf(float x);
[[decuda::go("math.Erf"), decuda::pure]] __host__ __device__ double erf(double x);
[[decuda::go("cmath.Erff"), decuda::pure]] __host__ __device__ float erff(float x);
[[decuda::go("math.Erfc"), decuda::pure]] __host__ __device__ double erfc(double x);
[[decuda::go("cmath.Erfcf"), decuda::pure]] __host__ __device__ float erfcf(float x);
[[decuda::go("math.Gamma"), decuda::pure]] __host__ __device__ double tgamma(double x);
[[decuda::go("cmath.Tgammaf"), decuda::pure]] __host__ __device__ float tgammaf(float x);
[[decuda::go("cmath.Lgamma"), decuda::pure]] __device__ double lgamma(double x);
[[decuda::go("libc.Lgamma")]] __host__ double lgamma(double x);
[[decuda::go("cmath.Lgammaf"), decuda::pure]] __device__ float lgammaf(float x);
[[decuda::go("libc.Lgammaf")]] __host__ float lgammaf(float x);
[[decuda::go("cmath.Pow"), decuda::pure]] __host__ __device__ double pow(double x, double y);
[[decuda::go("cmath.Powf"), decuda::pure]] __host__ __device__ float powf(float x, float y);
[[decuda::go("math.Atan2"), decuda::pure]] __host__ __device__ double atan2(double x, double y);
[[decuda::go("cmath.Atan2f"), decuda::pure]] __host__ __device__ float atan2f(float x, float y);
[[decuda::go("math.Hypot"), decuda::pure]] __host__ __device__ double hypot(double x, double y);
[[decuda::go("cmath.Hypotf"), decuda::pure]] __host__ __device__ float hypotf(float x, float y);
[[decuda::go("cmath.Fmod"), decuda::pure]] __host__ __device__ double fmod(double x, double y);
[[decuda::go("cmath.Fmodf"), decuda::pure]] __host__ __device__ float fmodf(float x, float y);
[[decuda::go("math.Remainder"), decuda::pure]] __host__ __device__ double remainder(double x, double y);
[[decuda::go("cmath.Remainderf"), decuda::pure]] __host__ __device__ float remainderf(float x, float y);
[[decuda::go("math.Copysign"), decuda::pure]] __host__ __device__ double copysign(double x, double y);
[[decuda::go("cmath.Copysignf"), decuda::pure]] __host__ __device__ float copysignf(float x, float y);
[[decuda::go("cmath.Fmin"), decuda::pure]] __host__ __device__ double fmin(double x, double y);
[[decuda::go("cmath.Fminf"), decuda::pure]] __host__ __device__ float fminf(float x, float y);
[[decuda::go("cmath.Fmax"), decuda::pure]] __host__ __device__ double fmax(double x, double y);
[[decuda::go("cmath.Fmaxf"), decuda::pure]] __host__ __device__ float fmaxf(float x, float y);
[[decuda::go("cmath.Fdim"), decuda::pure]] __host__ __device__ double fdim(double x, double y);
[[decuda::go("cmath.Fdimf"), decuda::pure]] __host__ __device__ float fdimf(float x, float y);
[[decuda::go("cmath.Nextafter"), decuda::pure]] __host__ __device__ double nextafter(double x, double y);
[[decuda::go("cmath.Nextafterf"), decuda::pure]] __host__ __device__ float nextafterf(float x, float y);
[[decuda::go("math.FMA"), decuda::pure]] __host__ __device__ double fma(double x, double y, double z);
[[decuda::go("cmath.Fmaf"), decuda::pure]] __host__ __device__ float fmaf(float x, float y, float z);
[[decuda::go("cmath.Ldexp"), decuda::pure]] __host__ __device__ double ldexp(double x, int e);
[[decuda::go("cmath.Ldexpf"), decuda::pure]] __host__ __device__ float ldexpf(float x, int e);
[[decuda::go("cmath.Ldexp"), decuda::pure]] __host__ __device__ double scalbn(double x, int e);
[[decuda::go("cmath.Ldexpf"), decuda::pure]] __host__ __device__ float scalbnf(float x, int e);
[[decuda::go("cmath.Scalbln"), decuda::pure]] __host__ __device__ double scalbln(double x, long e);
[[decuda::go("cmath.Scalblnf"), decuda::pure]] __host__ __device__ float scalblnf(float x, long e);
[[decuda::go("cmath.Ilogb"), decuda::pure]] __host__ __device__ int ilogb(double x);
[[decuda::go("cmath.Ilogbf"), decuda::pure]] __host__ __device__ int ilogbf(float x);
[[decuda::go("cmath.Lround"), decuda::pure]] __host__ __device__ long lround(double x);
[[decuda::go("cmath.Lroundf"), decuda::pure]] __host__ __device__ long lroundf(float x);
[[decuda::go("cmath.Lround"), decuda::pure]] __host__ __device__ long long llround(double x);
[[decuda::go("cmath.Lroundf"), decuda::pure]] __host__ __device__ long long llroundf(float x);
[[decuda::go("cmath.Lrint"), decuda::pure]] __host__ __device__ long lrint(double x);
[[decuda::go("cmath.Lrintf"), decuda::pure]] __host__ __device__ long lrintf(float x);
[[decuda::go("cmath.Lrint"), decuda::pure]] __host__ __device__ long long llrint(double x);
[[decuda::go("cmath.Lrintf"), decuda::pure]] __host__ __device__ long long llrintf(float x);
[[decuda::go("cmath.Frexp")]] __host__ __device__ double frexp(double x, [[decuda::ref]] int *e);
[[decuda::go("cmath.Frexpf")]] __host__ __device__ float frexpf(float x, [[decuda::ref]] int *e);
[[decuda::go("cmath.Modf")]] __host__ __device__ double modf(double x, [[decuda::ref]] double *whole);
[[decuda::go("cmath.Modff")]] __host__ __device__ float modff(float x, [[decuda::ref]] float *whole);
[[decuda::go("cmath.Remquo")]] __host__ __device__ double remquo(double x, double y, [[decuda::ref]] int *quotient);
[[decuda::go("cmath.Remquof")]] __host__ __device__ float remquof(float x, float y, [[decuda::ref]] int *quotient);

[[decuda::go("cmath.Exp10"), decuda::pure]] __host__ __device__ double exp10(double x);
[[decuda::go("cmath.Exp10f"), decuda::pure]] __host__ __device__ float exp10f(float x);
[[decuda::go("math.J0"), decuda::pure]] __host__ __device__ double j0(double x);
[[decuda::go("cmath.J0f"), decuda::pure]] __host__ __device__ float j0f(float x);
[[decuda::go("cmath.J1"), decuda::pure]] __host__ __device__ double j1(double x);
[[decuda::go("cmath.J1f"), decuda::pure]] __host__ __device__ float j1f(float x);
[[decuda::go("cmath.Y0"), decuda::pure]] __host__ __device__ double y0(double x);
[[decuda::go("cmath.Y0f"), decuda::pure]] __host__ __device__ float y0f(float x);
[[decuda::go("math.Y1"), decuda::pure]] __host__ __device__ double y1(double x);
[[decuda::go("cmath.Y1f"), decuda::pure]] __host__ __device__ float y1f(float x);
[[decuda::go("cmath.Jn"), decuda::pure]] __host__ __device__ double jn(int n, double x);
[[decuda::go("cmath.Jnf"), decuda::pure]] __host__ __device__ float jnf(int n, float x);
[[decuda::go("cmath.Yn"), decuda::pure]] __host__ __device__ double yn(int n, double x);
[[decuda::go("cmath.Ynf"), decuda::pure]] __host__ __device__ float ynf(int n, float x);
[[decuda::go("cmath.Sincos")]] __host__ __device__ void sincos(double x, [[decuda::ref]] double *s, [[decuda::ref]] double *c);
[[decuda::go("cmath.Sincosf")]] __host__ __device__ void sincosf(float x, [[decuda::ref]] float *s, [[decuda::ref]] float *c);

[[decuda::go("math.Sqrt"), decuda::pure]] __host__ __device__ long double sqrtl(long double x);
[[decuda::go("math.Abs"), decuda::pure]] __host__ __device__ long double fabsl(long double x);
[[decuda::go("math.Floor"), decuda::pure]] __host__ __device__ long double floorl(long double x);
[[decuda::go("math.Ceil"), decuda::pure]] __host__ __device__ long double ceill(long double x);
[[decuda::go("math.Round"), decuda::pure]] __host__ __device__ long double roundl(long double x);
[[decuda::go("cmath.Exp"), decuda::pure]] __host__ __device__ long double expl(long double x);
[[decuda::go("cmath.Log"), decuda::pure]] __host__ __device__ long double logl(long double x);
[[decuda::go("cmath.Log2"), decuda::pure]] __host__ __device__ long double log2l(long double x);
[[decuda::go("cmath.Log10"), decuda::pure]] __host__ __device__ long double log10l(long double x);
[[decuda::go("cmath.Sin"), decuda::pure]] __host__ __device__ long double sinl(long double x);
[[decuda::go("cmath.Cos"), decuda::pure]] __host__ __device__ long double cosl(long double x);
[[decuda::go("cmath.Tan"), decuda::pure]] __host__ __device__ long double tanl(long double x);
[[decuda::go("cmath.Acos"), decuda::pure]] __host__ __device__ long double acosl(long double x);
[[decuda::go("math.Atan"), decuda::pure]] __host__ __device__ long double atanl(long double x);
[[decuda::go("cmath.Pow"), decuda::pure]] __host__ __device__ long double powl(long double x, long double y);
[[decuda::go("math.Atan2"), decuda::pure]] __host__ __device__ long double atan2l(long double x, long double y);
[[decuda::go("cmath.Fmod"), decuda::pure]] __host__ __device__ long double fmodl(long double x, long double y);
[[decuda::go("cmath.Fmin"), decuda::pure]] __host__ __device__ long double fminl(long double x, long double y);
[[decuda::go("cmath.Fmax"), decuda::pure]] __host__ __device__ long double fmaxl(long double x, long double y);
[[decuda::go("cmath.Ldexp"), decuda::pure]] __host__ __device__ long double ldexpl(long double x, int e);

[[decuda::go("libc.Signgam")]] extern int signgam;
[[decuda::go("cmath.LgammaR")]] double lgamma_r(double x, [[decuda::ref]] int *sign);
[[decuda::go("cmath.Nan"), decuda::pure]] __host__ __device__ double nan([[decuda::string]] const char *tag);
[[decuda::go("cmath.Nanf"), decuda::pure]] __host__ __device__ float nanf([[decuda::string]] const char *tag);
[[decuda::go("cmath.Fpclassify"), decuda::pure]] __host__ __device__ int __fpclassify(double x);
[[decuda::go("cmath.Fpclassifyf"), decuda::pure]] __host__ __device__ int __fpclassifyf(float x);
[[decuda::go("math.IsNaN"), decuda::pure]] __host__ __device__ __decuda_bool __isnan(double x);
[[decuda::go("cmath.IsInf"), decuda::pure]] __host__ __device__ __decuda_bool __isinf(double x);
[[decuda::go("cmath.IsFinite"), decuda::pure]] __host__ __device__ __decuda_bool __finite(double x);
[[decuda::go("math.Signbit"), decuda::pure]] __host__ __device__ __decuda_bool __signbit(double x);
#define isnanf(x) __isnan(x)
#define isinff(x) __isinf(x)
