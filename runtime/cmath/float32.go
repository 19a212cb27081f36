package cmath

import "math"

// The functions in this file compute in float64 and round once.

// Floorf is floorf.
func Floorf(x float32) float32 { return float32(math.Floor(float64(x))) }

// Ceilf is ceilf.
func Ceilf(x float32) float32 { return float32(math.Ceil(float64(x))) }

// Truncf is truncf.
func Truncf(x float32) float32 { return float32(math.Trunc(float64(x))) }

// Roundf is roundf.
func Roundf(x float32) float32 { return float32(math.Round(float64(x))) }

// Rintf is rintf.
func Rintf(x float32) float32 { return float32(math.RoundToEven(float64(x))) }

// Cbrtf is cbrtf.
func Cbrtf(x float32) float32 { return float32(math.Cbrt(float64(x))) }

// Expm1f is expm1f.
func Expm1f(x float32) float32 { return float32(math.Expm1(float64(x))) }

// Log1pf is log1pf.
func Log1pf(x float32) float32 { return float32(math.Log1p(float64(x))) }

// Logbf is logbf.
func Logbf(x float32) float32 { return float32(math.Logb(float64(x))) }

// Tanf is tanf.
func Tanf(x float32) float32 { return float32(Tan(float64(x))) }

// Asinf is asinf.
func Asinf(x float32) float32 { return float32(Asin(float64(x))) }

// Acosf is acosf.
func Acosf(x float32) float32 { return float32(Acos(float64(x))) }

// Atanf is atanf.
func Atanf(x float32) float32 { return float32(math.Atan(float64(x))) }

// Sinhf is sinhf.
func Sinhf(x float32) float32 { return float32(math.Sinh(float64(x))) }

// Coshf is coshf.
func Coshf(x float32) float32 { return float32(math.Cosh(float64(x))) }

// Asinhf is asinhf.
func Asinhf(x float32) float32 { return float32(math.Asinh(float64(x))) }

// Acoshf is acoshf.
func Acoshf(x float32) float32 { return float32(math.Acosh(float64(x))) }

// Atanhf is atanhf.
func Atanhf(x float32) float32 { return float32(math.Atanh(float64(x))) }

// Erff is erff.
func Erff(x float32) float32 { return float32(math.Erf(float64(x))) }

// Erfcf is erfcf.
func Erfcf(x float32) float32 { return float32(math.Erfc(float64(x))) }

// Tgammaf is tgammaf.
func Tgammaf(x float32) float32 { return float32(math.Gamma(float64(x))) }

// Lgammaf is lgammaf.
func Lgammaf(x float32) float32 { return float32(Lgamma(float64(x))) }

// Atan2f is atan2f.
func Atan2f(x, y float32) float32 { return float32(math.Atan2(float64(x), float64(y))) }

// Hypotf is hypotf.
func Hypotf(x, y float32) float32 { return float32(math.Hypot(float64(x), float64(y))) }

// Fmodf is fmodf.
func Fmodf(x, y float32) float32 { return float32(Fmod(float64(x), float64(y))) }

// Remainderf is remainderf.
func Remainderf(x, y float32) float32 { return float32(math.Remainder(float64(x), float64(y))) }

// Fdimf is fdimf.
func Fdimf(x, y float32) float32 { return float32(Fdim(float64(x), float64(y))) }

// Scalblnf is scalblnf.
func Scalblnf(x float32, e int64) float32 { return float32(Scalbln(float64(x), e)) }

// Ilogbf is ilogbf.
func Ilogbf(x float32) int32 { return Ilogb(float64(x)) }

// Lroundf is lroundf.
func Lroundf(x float32) int64 { return Lround(float64(x)) }

// Lrintf is lrintf.
func Lrintf(x float32) int64 { return Lrint(float64(x)) }

// J0f is j0f.
func J0f(x float32) float32 { return float32(math.J0(float64(x))) }

// J1f is j1f.
func J1f(x float32) float32 { return float32(J1(float64(x))) }

// Y0f is y0f.
func Y0f(x float32) float32 { return float32(math.Y0(float64(x))) }

// Y1f is y1f.
func Y1f(x float32) float32 { return float32(math.Y1(float64(x))) }

// Jnf is jnf.
func Jnf(n int32, x float32) float32 { return float32(Jn(n, float64(x))) }

// Ynf is ynf.
func Ynf(n int32, x float32) float32 { return float32(Yn(n, float64(x))) }

// Rcbrtf is rcbrtf.
func Rcbrtf(x float32) float32 { return float32(Rcbrt(float64(x))) }

// Sinpif is sinpif.
func Sinpif(x float32) float32 { return float32(Sinpi(float64(x))) }

// Cospif is cospif.
func Cospif(x float32) float32 { return float32(Cospi(float64(x))) }

// Erfinvf is erfinvf.
func Erfinvf(x float32) float32 { return float32(math.Erfinv(float64(x))) }

// Erfcinvf is erfcinvf.
func Erfcinvf(x float32) float32 { return float32(Erfcinv(float64(x))) }

// Erfcxf is erfcxf.
func Erfcxf(x float32) float32 { return float32(Erfcx(float64(x))) }

// Normcdff is normcdff.
func Normcdff(x float32) float32 { return float32(Normcdf(float64(x))) }

// Normcdfinvf is normcdfinvf.
func Normcdfinvf(x float32) float32 { return float32(Normcdfinv(float64(x))) }

// BesselI0f is cyl_bessel_i0f.
func BesselI0f(x float32) float32 { return float32(BesselI0(float64(x))) }

// BesselI1f is cyl_bessel_i1f.
func BesselI1f(x float32) float32 { return float32(BesselI1(float64(x))) }

// Rhypotf is rhypotf.
func Rhypotf(x, y float32) float32 { return float32(Rhypot(float64(x), float64(y))) }

// Norm3df is norm3df.
func Norm3df(x, y, z float32) float32 { return float32(Norm3d(float64(x), float64(y), float64(z))) }

// Rnorm3df is rnorm3df.
func Rnorm3df(x, y, z float32) float32 { return float32(Rnorm3d(float64(x), float64(y), float64(z))) }

// Norm4df is norm4df.
func Norm4df(x, y, z, w float32) float32 {
	return float32(Norm4d(float64(x), float64(y), float64(z), float64(w)))
}

// Rnorm4df is rnorm4df.
func Rnorm4df(x, y, z, w float32) float32 {
	return float32(Rnorm4d(float64(x), float64(y), float64(z), float64(w)))
}
