package cmath

import "math"

// Go's Sin and Cos lose most of their digits near a zero, and its Acos near 1; these do not.

const (
	// π/2 in three parts, the first two of 33 bits, so that their products with a quadrant count are exact.
	halfPi1 = 0x1.921fb544p0
	halfPi2 = 0x1.0b4611a6p-34
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2

	// reduceLimit keeps the quadrant count below 2^20. Go's functions take over beyond it.
	reduceLimit = 1.6e6
)

// reduce returns x less the nearest multiple of π/2, and which multiple that is.
func reduce(x float64) (twofold, int) {
	k, quadrant := nearest(x * (2 / math.Pi))
	r := exactSum(x-k*halfPi1, -k*halfPi2)
	return exactSum(r.hi, r.lo-k*halfPi3), quadrant
}

// sine returns sin(r + quadrant·π/2) for |r| <= π/4, by Taylor's series.
func sine(r twofold, quadrant int) twofold {
	square := exactProduct(r.hi, r.hi)
	z := square.hi
	var y twofold
	if quadrant&1 == 0 {
		tail := z * (1.0/120 - z*(1.0/5040-z*(1.0/362880-z*(1.0/39916800-z*(1.0/6227020800-z*(1.0/1307674368000-z*(1.0/355687428096000)))))))
		cube := exactProduct(z, r.hi)
		y = exactSum(r.hi, math.FMA(cube.hi, -1.0/6, cube.hi*tail-(cube.lo+square.lo*r.hi)*(1.0/6)+r.lo*(1-z/2)))
	} else {
		tail := z * z * (1.0/24 - z*(1.0/720-z*(1.0/40320-z*(1.0/3628800-z*(1.0/479001600-z*(1.0/87178291200-z*(1.0/20922789888000)))))))
		head := exactSum(1, -z/2)
		y = exactSum(head.hi, head.lo-square.lo/2-r.hi*r.lo+tail)
	}
	if quadrant&2 != 0 {
		return twofold{-y.hi, -y.lo}
	}
	return y
}

// Sin is sin.
func Sin(x float64) float64 {
	if x == 0 || !(math.Abs(x) < reduceLimit) {
		return math.Sin(x)
	}
	return sine(reduce(x)).hi
}

// Cos is cos.
func Cos(x float64) float64 {
	if !(math.Abs(x) < reduceLimit) {
		return math.Cos(x)
	}
	r, quadrant := reduce(x)
	return sine(r, quadrant+1).hi
}

// Tan is tan.
func Tan(x float64) float64 {
	if x == 0 || !(math.Abs(x) < reduceLimit) {
		return math.Tan(x)
	}
	r, quadrant := reduce(x)
	return sine(r, quadrant).div(sine(r, quadrant+1)).hi
}

// Sincos is sincos.
func Sincos(x float64, s, c *float64) { *s, *c = Sin(x), Cos(x) }

// sineShort returns sin(x + turns·π/2) to 36 bits. It has no branch, which random angles would mispredict.
func sineShort(x, turns float64) float64 {
	halves, n := nearest(x*(1/math.Pi) + turns/2)
	k := 2*halves - turns
	r := x - k*halfPi1 - k*(math.Pi/2-halfPi1)
	z := r * r
	z2 := z * z
	low := 1 - z*(1.0/6) + z2*(1.0/120-z*(1.0/5040))
	high := 1.0/362880 - z*(1.0/39916800) + z2*(1.0/6227020800-z*(1.0/1307674368000))
	return math.Float64frombits(math.Float64bits(r)^uint64(n)<<63) * (low + z2*z2*high)
}

// Sinf is sinf.
func Sinf(x float32) float32 {
	if x == 0 || !(Fabsf(x) < reduceLimit) {
		return float32(math.Sin(float64(x)))
	}
	return float32(sineShort(float64(x), 0))
}

// Cosf is cosf.
func Cosf(x float32) float32 {
	if !(Fabsf(x) < reduceLimit) {
		return float32(math.Cos(float64(x)))
	}
	return float32(sineShort(float64(x), 1))
}

// Sincosf is sincosf.
func Sincosf(x float32, s, c *float32) { *s, *c = Sinf(x), Cosf(x) }

// sinePi returns sin(π·x + turns·π/2).
func sinePi(x float64, turns int) float64 {
	x = Fmod(x, 2)
	k, quadrant := nearest(2 * x)
	return sine(exactSum(2*halfPi1, math.Pi-2*halfPi1).mul(twofold{hi: x - k/2}), quadrant+turns).hi
}

// Sinpi is sinpi.
func Sinpi(x float64) float64 {
	if y := sinePi(x, 0); y != 0 {
		return y
	}
	return math.Copysign(0, x)
}

// Cospi is cospi.
func Cospi(x float64) float64 {
	if y := sinePi(x, 1); y != 0 {
		return y
	}
	return 0
}

// Sincospi is sincospi.
func Sincospi(x float64, s, c *float64) { *s, *c = Sinpi(x), Cospi(x) }

// Sincospif is sincospif.
func Sincospif(x float32, s, c *float32) { *s, *c = Sinpif(x), Cospif(x) }

// Asin is asin.
func Asin(x float64) float64 { return math.Atan2(x, math.Sqrt(math.FMA(-x, x, 1))) }

// Acos is acos.
func Acos(x float64) float64 { return math.Atan2(math.Sqrt(math.FMA(-x, x, 1)), x) }
