// Complex numbers as pairs.
#pragma once
#include <math.h>
#include <vector_functions.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

static inline cuFloatComplex make_cuFloatComplex(float re, float im) { cuFloatComplex z = {re, im}; return z; }
[[decuda::inline]] inline float cuCrealf(cuFloatComplex z) { return z.x; }
[[decuda::inline]] inline float cuCimagf(cuFloatComplex z) { return z.y; }
static inline cuFloatComplex cuConjf(cuFloatComplex z) { return make_cuFloatComplex(z.x, -z.y); }
static inline cuFloatComplex cuCaddf(cuFloatComplex a, cuFloatComplex b) { return make_cuFloatComplex(a.x + b.x, a.y + b.y); }
static inline cuFloatComplex cuCsubf(cuFloatComplex a, cuFloatComplex b) { return make_cuFloatComplex(a.x - b.x, a.y - b.y); }
static inline cuFloatComplex cuCmulf(cuFloatComplex a, cuFloatComplex b) { return make_cuFloatComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
static inline cuFloatComplex cuCfmaf(cuFloatComplex a, cuFloatComplex b, cuFloatComplex c) { return make_cuFloatComplex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x); }
static inline float cuCabsf(cuFloatComplex z) { return hypotf(z.x, z.y); }

// Scaling the operands keeps the divisor's square in range.
static inline cuFloatComplex cuCdivf(cuFloatComplex a, cuFloatComplex b)
{
    float scale = 1 / (fabsf(b.x) + fabsf(b.y));
    cuFloatComplex u = {a.x * scale, a.y * scale}, v = {b.x * scale, b.y * scale};
    float inverse = 1 / (v.x * v.x + v.y * v.y);
    return make_cuFloatComplex((u.x * v.x + u.y * v.y) * inverse, (u.y * v.x - u.x * v.y) * inverse);
}

static inline cuDoubleComplex make_cuDoubleComplex(double re, double im) { cuDoubleComplex z = {re, im}; return z; }
[[decuda::inline]] inline double cuCreal(cuDoubleComplex z) { return z.x; }
[[decuda::inline]] inline double cuCimag(cuDoubleComplex z) { return z.y; }
static inline cuDoubleComplex cuConj(cuDoubleComplex z) { return make_cuDoubleComplex(z.x, -z.y); }
static inline cuDoubleComplex cuCadd(cuDoubleComplex a, cuDoubleComplex b) { return make_cuDoubleComplex(a.x + b.x, a.y + b.y); }
static inline cuDoubleComplex cuCsub(cuDoubleComplex a, cuDoubleComplex b) { return make_cuDoubleComplex(a.x - b.x, a.y - b.y); }
static inline cuDoubleComplex cuCmul(cuDoubleComplex a, cuDoubleComplex b) { return make_cuDoubleComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
static inline cuDoubleComplex cuCfma(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex c) { return make_cuDoubleComplex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x); }
static inline double cuCabs(cuDoubleComplex z) { return hypot(z.x, z.y); }

// Scaling the operands keeps the divisor's square in range.
static inline cuDoubleComplex cuCdiv(cuDoubleComplex a, cuDoubleComplex b)
{
    double scale = 1 / (fabs(b.x) + fabs(b.y));
    cuDoubleComplex u = {a.x * scale, a.y * scale}, v = {b.x * scale, b.y * scale};
    double inverse = 1 / (v.x * v.x + v.y * v.y);
    return make_cuDoubleComplex((u.x * v.x + u.y * v.y) * inverse, (u.y * v.x - u.x * v.y) * inverse);
}

[[decuda::inline]] inline cuComplex make_cuComplex(float re, float im) { return make_cuFloatComplex(re, im); }
static inline cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return make_cuDoubleComplex(z.x, z.y); }
static inline cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) { return make_cuFloatComplex((float)z.x, (float)z.y); }
