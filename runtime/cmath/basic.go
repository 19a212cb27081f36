// Package cmath has the mathematical functions of C and CUDA that Go's math package lacks, or
// defines otherwise, and the arithmetic whose edge cases differ between Go, x86-64 and a GPU.
//
// A function is named after its C name: Sqrtf is sqrtf, and Popc is __popc.
package cmath

import "math"

const (
	signBit32 = 1 << 31
	infBits32 = 0x7f800000
)

// Inf32 returns positive infinity if sign >= 0, and negative infinity otherwise.
func Inf32(sign int) float32 { return float32(math.Inf(sign)) }

// NaN32 returns C's NAN.
func NaN32() float32 { return math.Float32frombits(0x7fc00000) }

// Nan is nan. The tag is ignored.
func Nan(string) float64 { return float64(NaN32()) }

// Nanf is nanf. The tag is ignored.
func Nanf(string) float32 { return NaN32() }

// Sqrtf is sqrtf.
func Sqrtf(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Rsqrtf is rsqrtf. It rounds twice, which stays within CUDA's two units in the last place.
func Rsqrtf(x float32) float32 { return 1 / Sqrtf(x) }

// RsqrtfNearest is __frsqrt_rn, which rounds only once.
func RsqrtfNearest(x float32) float32 { return float32(1 / math.Sqrt(float64(x))) }

// Fabsf is fabsf.
func Fabsf(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit32) }

// Copysignf is copysignf.
func Copysignf(x, y float32) float32 {
	return math.Float32frombits(math.Float32bits(x)&^signBit32 | math.Float32bits(y)&signBit32)
}

// Nextafterf is nextafterf.
func Nextafterf(x, y float32) float32 {
	if x == y {
		return y
	}
	return math.Nextafter32(x, y)
}

// Fmin is fmin: unlike Go's min, it ignores a NaN.
func Fmin(x, y float64) float64 { return lesser(x, y) }

// Fmax is fmax: unlike Go's max, it ignores a NaN.
func Fmax(x, y float64) float64 { return greater(x, y) }

// Fminf is fminf.
func Fminf(x, y float32) float32 { return lesser(x, y) }

// Fmaxf is fmaxf.
func Fmaxf(x, y float32) float32 { return greater(x, y) }

func lesser[F Float](x, y F) F {
	switch {
	case x != x:
		return y
	case y != y:
		return x
	}
	return min(x, y)
}

func greater[F Float](x, y F) F {
	switch {
	case x != x:
		return y
	case y != y:
		return x
	}
	return max(x, y)
}

// Saturatef is __saturatef: x clamped to [0, 1], and 0 for a NaN.
func Saturatef(x float32) float32 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

// Fdim is fdim.
func Fdim(x, y float64) float64 {
	if x <= y {
		return 0
	}
	return x - y
}

// Fmod is fmod. It is much faster than math.Mod while the quotient is exact.
func Fmod(x, y float64) float64 {
	ax, ay := math.Abs(x), math.Abs(y)
	q := math.Floor(ax / ay)
	if !(q < 1<<52 && ay <= math.MaxFloat64) {
		return math.Mod(x, y)
	}
	r := math.FMA(-q, ay, ax)
	if r < 0 { // the division rounded up to a whole number
		r = math.FMA(1-q, ay, ax)
	}
	return math.Copysign(r, x)
}

// Remquo is remquo. It gives the low three bits of the quotient.
func Remquo(x, y float64, quotient *int32) float64 {
	ax, ay := Fmod(math.Abs(x), 8*math.Abs(y)), math.Abs(y)
	*quotient = ToInt32(math.Round((ax-math.Remainder(ax, ay))/ay)) & 7
	if math.Signbit(x) != math.Signbit(y) {
		*quotient = -*quotient
	}
	return math.Remainder(x, y)
}

// Remquof is remquof.
func Remquof(x, y float32, quotient *int32) float32 {
	return float32(Remquo(float64(x), float64(y), quotient))
}

// Ldexp is ldexp and scalbn.
func Ldexp(x float64, e int32) float64 { return Scalbln(x, int64(e)) }

// Ldexpf is ldexpf and scalbnf.
func Ldexpf(x float32, e int32) float32 { return float32(Ldexp(float64(x), e)) }

// Scalbln is scalbln.
func Scalbln(x float64, e int64) float64 { return math.Ldexp(x, int(max(-4096, min(e, 4096)))) }

// Frexp is frexp.
func Frexp(x float64, e *int32) float64 {
	fraction, exponent := math.Frexp(x)
	*e = int32(exponent)
	return fraction
}

// Frexpf is frexpf.
func Frexpf(x float32, e *int32) float32 { return float32(Frexp(float64(x), e)) }

// Modf is modf.
func Modf(x float64, whole *float64) float64 {
	*whole = math.Trunc(x)
	if IsInf(x) {
		return math.Copysign(0, x)
	}
	return math.Copysign(x-*whole, x)
}

// Modff is modff.
func Modff(x float32, whole *float32) float32 {
	var wide float64
	fraction := Modf(float64(x), &wide)
	*whole = float32(wide)
	return float32(fraction)
}

// Ilogb is ilogb.
func Ilogb(x float64) int32 {
	if x != x {
		return math.MinInt32
	}
	return int32(math.Ilogb(x))
}

// Lround is lround and llround.
func Lround(x float64) int64 { return ToInt64(math.Round(x)) }

// Lrint is lrint and llrint.
func Lrint(x float64) int64 { return ToInt64(math.RoundToEven(x)) }

// IsInf is isinf.
func IsInf(x float64) bool { return math.Abs(x) > math.MaxFloat64 }

// IsFinite is isfinite.
func IsFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// IsNaNf is isnan of a float.
func IsNaNf(x float32) bool { return x != x }

// IsInff is isinf of a float.
func IsInff(x float32) bool { return math.Float32bits(x)&^signBit32 == infBits32 }

// IsFinitef is isfinite of a float.
func IsFinitef(x float32) bool { return math.Float32bits(x)&^signBit32 < infBits32 }

// Signbitf is signbit of a float.
func Signbitf(x float32) bool { return math.Float32bits(x)&signBit32 != 0 }

// Fpclassify is fpclassify, with glibc's numbers for the classes.
func Fpclassify(x float64) int32 { return classify(x, 0x1p-1022) }

// Fpclassifyf is fpclassify of a float.
func Fpclassifyf(x float32) int32 { return classify(float64(x), 0x1p-126) }

func classify(x, leastNormal float64) int32 {
	const nan, infinite, zero, subnormal, normal = 0, 1, 2, 3, 4
	switch {
	case x != x:
		return nan
	case IsInf(x):
		return infinite
	case x == 0:
		return zero
	case math.Abs(x) < leastNormal:
		return subnormal
	}
	return normal
}
