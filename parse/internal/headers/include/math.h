#pragma once
#include <decuda/math/c.h>

#ifdef __cplusplus
#include <cmath>

using std::abs; using std::sqrt; using std::fabs; using std::floor; using std::ceil; using std::trunc; using std::round;
using std::rint; using std::nearbyint; using std::cbrt; using std::exp; using std::exp2; using std::expm1;
using std::log; using std::log2; using std::log10; using std::log1p; using std::logb; using std::sin; using std::cos;
using std::tan; using std::asin; using std::acos; using std::atan; using std::sinh; using std::cosh; using std::tanh;
using std::asinh; using std::acosh; using std::atanh; using std::erf; using std::erfc; using std::tgamma;
using std::lgamma; using std::pow; using std::atan2; using std::hypot; using std::fmod; using std::remainder;
using std::copysign; using std::fmin; using std::fmax; using std::fdim; using std::nextafter; using std::fma;
using std::ldexp; using std::scalbn; using std::scalbln; using std::ilogb; using std::lround; using std::llround;
using std::lrint; using std::llrint; using std::frexp; using std::modf; using std::remquo; using std::isnan;
using std::isinf; using std::isfinite; using std::signbit; using std::fpclassify; using std::isnormal;
using std::isgreater; using std::isgreaterequal; using std::isless; using std::islessequal; using std::islessgreater;
using std::isunordered;
#else
#define isnan(x) ((int)__isnan(x))
#define isinf(x) ((int)__isinf(x))
#define isfinite(x) ((int)__finite(x))
#define signbit(x) ((int)__signbit(x))
#define fpclassify(x) (sizeof(x) == sizeof(float) ? __fpclassifyf(x) : __fpclassify(x))
#define isnormal(x) (fpclassify(x) == FP_NORMAL)
#define isgreater(x, y) ((x) > (y))
#define isgreaterequal(x, y) ((x) >= (y))
#define isless(x, y) ((x) < (y))
#define islessequal(x, y) ((x) <= (y))
#define isunordered(x, y) (isnan(x) | isnan(y))
#endif
