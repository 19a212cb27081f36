// The C++ overloads of <math.h>, and their names in std.
#pragma once
#include <stdlib.h>

namespace __decuda {
// number<T>::promoted is double for arithmetic types, and does not exist for others.
template <class T> struct number {};
template <> struct number<bool> { typedef double promoted; };
template <> struct number<char> { typedef double promoted; };
template <> struct number<signed char> { typedef double promoted; };
template <> struct number<unsigned char> { typedef double promoted; };
template <> struct number<short> { typedef double promoted; };
template <> struct number<unsigned short> { typedef double promoted; };
template <> struct number<int> { typedef double promoted; };
template <> struct number<unsigned> { typedef double promoted; };
template <> struct number<long> { typedef double promoted; };
template <> struct number<unsigned long> { typedef double promoted; };
template <> struct number<long long> { typedef double promoted; };
template <> struct number<unsigned long long> { typedef double promoted; };
template <> struct number<float> { typedef double promoted; };
template <> struct number<double> { typedef double promoted; };
template <> struct number<long double> { typedef double promoted; };
template <class T> using promoted = typename number<T>::promoted;
}

[[decuda::go("cmath.Sqrtf"), decuda::pure]] __host__ __device__ float sqrt(float x);
[[decuda::go("cmath.Fabsf"), decuda::pure]] __host__ __device__ float fabs(float x);
[[decuda::go("cmath.Floorf"), decuda::pure]] __host__ __device__ float floor(float x);
[[decuda::go("cmath.Ceilf"), decuda::pure]] __host__ __device__ float ceil(float x);
[[decuda::go("cmath.Truncf"), decuda::pure]] __host__ __device__ float trunc(float x);
[[decuda::go("cmath.Roundf"), decuda::pure]] __host__ __device__ float round(float x);
[[decuda::go("cmath.Rintf"), decuda::pure]] __host__ __device__ float rint(float x);
[[decuda::go("cmath.Rintf"), decuda::pure]] __host__ __device__ float nearbyint(float x);
[[decuda::go("cmath.Cbrtf"), decuda::pure]] __host__ __device__ float cbrt(float x);
[[decuda::go("cmath.Expf"), decuda::pure]] __host__ __device__ float exp(float x);
[[decuda::go("cmath.Exp2f"), decuda::pure]] __host__ __device__ float exp2(float x);
[[decuda::go("cmath.Expm1f"), decuda::pure]] __host__ __device__ float expm1(float x);
[[decuda::go("cmath.Logf"), decuda::pure]] __host__ __device__ float log(float x);
[[decuda::go("cmath.Log2f"), decuda::pure]] __host__ __device__ float log2(float x);
[[decuda::go("cmath.Log10f"), decuda::pure]] __host__ __device__ float log10(float x);
[[decuda::go("cmath.Log1pf"), decuda::pure]] __host__ __device__ float log1p(float x);
[[decuda::go("cmath.Logbf"), decuda::pure]] __host__ __device__ float logb(float x);
[[decuda::go("cmath.Sinf"), decuda::pure]] __host__ __device__ float sin(float x);
[[decuda::go("cmath.Cosf"), decuda::pure]] __host__ __device__ float cos(float x);
[[decuda::go("cmath.Tanf"), decuda::pure]] __host__ __device__ float tan(float x);
[[decuda::go("cmath.Asinf"), decuda::pure]] __host__ __device__ float asin(float x);
[[decuda::go("cmath.Acosf"), decuda::pure]] __host__ __device__ float acos(float x);
[[decuda::go("cmath.Atanf"), decuda::pure]] __host__ __device__ float atan(float x);
[[decuda::go("cmath.Sinhf"), decuda::pure]] __host__ __device__ float sinh(float x);
[[decuda::go("cmath.Coshf"), decuda::pure]] __host__ __device__ float cosh(float x);
[[decuda::go("cmath.Tanhf"), decuda::pure]] __host__ __device__ float tanh(float x);
[[decuda::go("cmath.Asinhf"), decuda::pure]] __host__ __device__ float asinh(float x);
[[decuda::go("cmath.Acoshf"), decuda::pure]] __host__ __device__ float acosh(float x);
[[decuda::go("cmath.Atanhf"), decuda::pure]] __host__ __device__ float atanh(float x);
[[decuda::go("cmath.Erff"), decuda::pure]] __host__ __device__ float erf(float x);
[[decuda::go("cmath.Erfcf"), decuda::pure]] __host__ __device__ float erfc(float x);
[[decuda::go("cmath.Tgammaf"), decuda::pure]] __host__ __device__ float tgamma(float x);
[[decuda::go("cmath.Lgammaf"), decuda::pure]] __host__ __device__ float lgamma(float x);
[[decuda::go("cmath.Powf"), decuda::pure]] __host__ __device__ float pow(float x, float y);
[[decuda::go("cmath.Atan2f"), decuda::pure]] __host__ __device__ float atan2(float x, float y);
[[decuda::go("cmath.Hypotf"), decuda::pure]] __host__ __device__ float hypot(float x, float y);
[[decuda::go("cmath.Fmodf"), decuda::pure]] __host__ __device__ float fmod(float x, float y);
[[decuda::go("cmath.Remainderf"), decuda::pure]] __host__ __device__ float remainder(float x, float y);
[[decuda::go("cmath.Copysignf"), decuda::pure]] __host__ __device__ float copysign(float x, float y);
[[decuda::go("cmath.Fminf"), decuda::pure]] __host__ __device__ float fmin(float x, float y);
[[decuda::go("cmath.Fmaxf"), decuda::pure]] __host__ __device__ float fmax(float x, float y);
[[decuda::go("cmath.Fdimf"), decuda::pure]] __host__ __device__ float fdim(float x, float y);
[[decuda::go("cmath.Nextafterf"), decuda::pure]] __host__ __device__ float nextafter(float x, float y);
[[decuda::go("cmath.Fmaf"), decuda::pure]] __host__ __device__ float fma(float x, float y, float z);
[[decuda::go("cmath.Ldexpf"), decuda::pure]] __host__ __device__ float ldexp(float x, int e);
[[decuda::go("cmath.Ldexpf"), decuda::pure]] __host__ __device__ float scalbn(float x, int e);
[[decuda::go("cmath.Scalblnf"), decuda::pure]] __host__ __device__ float scalbln(float x, long e);
[[decuda::go("cmath.Ilogbf"), decuda::pure]] __host__ __device__ int ilogb(float x);
[[decuda::go("cmath.Lroundf"), decuda::pure]] __host__ __device__ long lround(float x);
[[decuda::go("cmath.Lroundf"), decuda::pure]] __host__ __device__ long long llround(float x);
[[decuda::go("cmath.Lrintf"), decuda::pure]] __host__ __device__ long lrint(float x);
[[decuda::go("cmath.Lrintf"), decuda::pure]] __host__ __device__ long long llrint(float x);
[[decuda::go("cmath.Frexpf")]] __host__ __device__ float frexp(float x, [[decuda::ref]] int *e);
[[decuda::go("cmath.Modff")]] __host__ __device__ float modf(float x, [[decuda::ref]] float *whole);
[[decuda::go("cmath.Remquof")]] __host__ __device__ float remquo(float x, float y, [[decuda::ref]] int *quotient);

// Integers, and arguments of different types, are computed in double.
template <class T> [[decuda::inline]] inline __decuda::promoted<T> sqrt(T x) { return ::sqrt((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> fabs(T x) { return ::fabs((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> floor(T x) { return ::floor((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> ceil(T x) { return ::ceil((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> trunc(T x) { return ::trunc((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> round(T x) { return ::round((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> rint(T x) { return ::rint((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> nearbyint(T x) { return ::nearbyint((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> cbrt(T x) { return ::cbrt((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> exp(T x) { return ::exp((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> exp2(T x) { return ::exp2((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> expm1(T x) { return ::expm1((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> log(T x) { return ::log((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> log2(T x) { return ::log2((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> log10(T x) { return ::log10((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> log1p(T x) { return ::log1p((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> logb(T x) { return ::logb((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> sin(T x) { return ::sin((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> cos(T x) { return ::cos((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> tan(T x) { return ::tan((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> asin(T x) { return ::asin((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> acos(T x) { return ::acos((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> atan(T x) { return ::atan((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> sinh(T x) { return ::sinh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> cosh(T x) { return ::cosh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> tanh(T x) { return ::tanh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> asinh(T x) { return ::asinh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> acosh(T x) { return ::acosh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> atanh(T x) { return ::atanh((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> erf(T x) { return ::erf((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> erfc(T x) { return ::erfc((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> tgamma(T x) { return ::tgamma((double)x); }
template <class T> [[decuda::inline]] inline __decuda::promoted<T> lgamma(T x) { return ::lgamma((double)x); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> pow(T x, U y) { return ::pow((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> atan2(T x, U y) { return ::atan2((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> hypot(T x, U y) { return ::hypot((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> fmod(T x, U y) { return ::fmod((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> remainder(T x, U y) { return ::remainder((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> copysign(T x, U y) { return ::copysign((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> fmin(T x, U y) { return ::fmin((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> fmax(T x, U y) { return ::fmax((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> fdim(T x, U y) { return ::fdim((double)x, (double)y); }
template <class T, class U, class = __decuda::promoted<U>> [[decuda::inline]] inline __decuda::promoted<T> nextafter(T x, U y) { return ::nextafter((double)x, (double)y); }
template <class T, class U, class V, class = __decuda::promoted<U>, class = __decuda::promoted<V>>
[[decuda::inline]] inline __decuda::promoted<T> fma(T x, U y, V z) { return ::fma((double)x, (double)y, (double)z); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline double ldexp(T x, int e) { return ::ldexp((double)x, e); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline double scalbn(T x, int e) { return ::scalbn((double)x, e); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline long lround(T x) { return ::lround((double)x); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline long long llround(T x) { return ::llround((double)x); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline long lrint(T x) { return ::lrint((double)x); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline long long llrint(T x) { return ::llrint((double)x); }
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline int ilogb(T x) { return ::ilogb((double)x); }

[[decuda::go("math.IsNaN"), decuda::pure]] __host__ __device__ bool isnan(double x);
[[decuda::go("cmath.IsNaNf"), decuda::pure]] __host__ __device__ bool isnan(float x);
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline bool isnan(T x) { return ::isnan((double)x); }
[[decuda::go("cmath.IsInf"), decuda::pure]] __host__ __device__ bool isinf(double x);
[[decuda::go("cmath.IsInff"), decuda::pure]] __host__ __device__ bool isinf(float x);
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline bool isinf(T x) { return ::isinf((double)x); }
[[decuda::go("cmath.IsFinite"), decuda::pure]] __host__ __device__ bool isfinite(double x);
[[decuda::go("cmath.IsFinitef"), decuda::pure]] __host__ __device__ bool isfinite(float x);
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline bool isfinite(T x) { return ::isfinite((double)x); }
[[decuda::go("math.Signbit"), decuda::pure]] __host__ __device__ bool signbit(double x);
[[decuda::go("cmath.Signbitf"), decuda::pure]] __host__ __device__ bool signbit(float x);
template <class T, class = __decuda::promoted<T>> [[decuda::inline]] inline bool signbit(T x) { return ::signbit((double)x); }
[[decuda::go("cmath.Fpclassify"), decuda::pure]] __host__ __device__ int fpclassify(double x);
[[decuda::go("cmath.Fpclassifyf"), decuda::pure]] __host__ __device__ int fpclassify(float x);
[[decuda::inline]] inline bool isnormal(double x) { return __fpclassify(x) == 4; }
[[decuda::inline]] inline bool isnormal(float x) { return __fpclassifyf(x) == 4; }
inline bool isgreater(double x, double y) { return x > y; }
inline bool isgreaterequal(double x, double y) { return x >= y; }
inline bool isless(double x, double y) { return x < y; }
inline bool islessequal(double x, double y) { return x <= y; }
inline bool islessgreater(double x, double y) { return x < y || x > y; }
inline bool isunordered(double x, double y) { return x != x || y != y; }

namespace std {
using ::sqrt; using ::sqrtf; using ::fabs; using ::fabsf; using ::floor; using ::floorf; using ::ceil; using ::ceilf;
using ::trunc; using ::truncf; using ::round; using ::roundf; using ::rint; using ::rintf; using ::nearbyint;
using ::nearbyintf; using ::cbrt; using ::cbrtf; using ::exp; using ::expf; using ::exp2; using ::exp2f; using ::expm1;
using ::expm1f; using ::log; using ::logf; using ::log2; using ::log2f; using ::log10; using ::log10f; using ::log1p;
using ::log1pf; using ::logb; using ::logbf; using ::sin; using ::sinf; using ::cos; using ::cosf; using ::tan;
using ::tanf; using ::asin; using ::asinf; using ::acos; using ::acosf; using ::atan; using ::atanf; using ::sinh;
using ::sinhf; using ::cosh; using ::coshf; using ::tanh; using ::tanhf; using ::asinh; using ::asinhf; using ::acosh;
using ::acoshf; using ::atanh; using ::atanhf; using ::erf; using ::erff; using ::erfc; using ::erfcf; using ::tgamma;
using ::tgammaf; using ::lgamma; using ::lgammaf; using ::pow; using ::powf; using ::atan2; using ::atan2f;
using ::hypot; using ::hypotf; using ::fmod; using ::fmodf; using ::remainder; using ::remainderf; using ::copysign;
using ::copysignf; using ::fmin; using ::fminf; using ::fmax; using ::fmaxf; using ::fdim; using ::fdimf;
using ::nextafter; using ::nextafterf; using ::fma; using ::fmaf; using ::ldexp; using ::ldexpf; using ::scalbn;
using ::scalbnf; using ::scalbln; using ::scalblnf; using ::ilogb; using ::ilogbf; using ::lround; using ::lroundf;
using ::llround; using ::llroundf; using ::lrint; using ::lrintf; using ::llrint; using ::llrintf; using ::frexp;
using ::frexpf; using ::modf; using ::modff; using ::remquo; using ::remquof; using ::nan; using ::nanf; using ::isnan;
using ::isinf; using ::isfinite; using ::signbit; using ::fpclassify; using ::isnormal; using ::float_t;
using ::double_t; using ::isgreater; using ::isgreaterequal; using ::isless; using ::islessequal; using ::islessgreater;
using ::isunordered;
}
