package cmath

import "math"

// Rsqrt is rsqrt.
func Rsqrt(x float64) float64 { return 1 / math.Sqrt(x) }

// Rcbrt is rcbrt.
func Rcbrt(x float64) float64 { return 1 / math.Cbrt(x) }

// Rhypot is rhypot.
func Rhypot(x, y float64) float64 { return 1 / math.Hypot(x, y) }

// Norm3d is norm3d.
func Norm3d(x, y, z float64) float64 { return math.Hypot(math.Hypot(x, y), z) }

// Rnorm3d is rnorm3d.
func Rnorm3d(x, y, z float64) float64 { return 1 / Norm3d(x, y, z) }

// Norm4d is norm4d.
func Norm4d(x, y, z, w float64) float64 { return math.Hypot(math.Hypot(x, y), math.Hypot(z, w)) }

// Rnorm4d is rnorm4d.
func Rnorm4d(x, y, z, w float64) float64 { return 1 / Norm4d(x, y, z, w) }

// Norm is norm: the length of the vector v[:n].
func Norm(n int32, v []float64) float64 { return length(n, v) }

// Normf is normf.
func Normf(n int32, v []float32) float32 { return float32(length(n, v)) }

// Rnorm is rnorm.
func Rnorm(n int32, v []float64) float64 { return 1 / length(n, v) }

// Rnormf is rnormf.
func Rnormf(n int32, v []float32) float32 { return float32(1 / length(n, v)) }

func length[F Float](n int32, v []F) (sum float64) {
	for i := range n {
		sum = math.Hypot(sum, float64(v[i]))
	}
	return sum
}

// Lgamma is lgamma.
func Lgamma(x float64) float64 {
	return LgammaR(x, new(int32))
}

// LgammaR is lgamma_r.
func LgammaR(x float64, sign *int32) float64 {
	y, s := math.Lgamma(x)
	if *sign = int32(s); math.IsInf(x, -1) {
		return -y
	}
	if math.Abs(x) < leastNormal {
		return -Log(math.Abs(x))
	}
	return y
}

// Go's own logarithm is wrong below this on amd64, and so is what rests on it.
const leastNormal = 0x1p-1022

// Y0 is y0.
func Y0(x float64) float64 {
	const eulerGamma = 0.5772156649015329
	if x < leastNormal {
		return 2 / math.Pi * (Log(x) + (eulerGamma - math.Ln2))
	}
	return math.Y0(x)
}

// Cosh is cosh. Unlike Go's, it overflows only if the result does.
func Cosh(x float64) float64 {
	if math.Abs(x) > nearOverflow {
		root := Exp(math.Abs(x) / 2)
		return root / 2 * root
	}
	return math.Cosh(x)
}

// Sinh is sinh.
func Sinh(x float64) float64 {
	if math.Abs(x) > nearOverflow {
		return math.Copysign(Cosh(x), x)
	}
	return math.Sinh(x)
}

const nearOverflow = 700

// J1 is j1. Unlike Go's, it is odd at zero and at infinity too.
func J1(x float64) float64 { return math.Copysign(1, x) * math.J1(math.Abs(x)) }

// Nextafter is nextafter. Unlike Go's, it goes from one zero to the other.
func Nextafter(x, y float64) float64 {
	if x == y {
		return y
	}
	return math.Nextafter(x, y)
}

// Jn is jn.
func Jn(n int32, x float64) float64 { return math.Jn(int(n), x) }

// Yn is yn.
func Yn(n int32, x float64) float64 { return math.Yn(int(n), x) }

// Erfcinv is erfcinv. Unlike Go's, it keeps its digits for a small x.
func Erfcinv(x float64) float64 {
	if !(x > 0 && x < 0.25) {
		return math.Erfinv(1 - x)
	}
	// Newton's method on log erfc, which is nearly a parabola.
	target := Log(x)
	y := math.Sqrt(-target)
	for range 6 {
		scaled := Erfcx(y)
		y += (Log(scaled) - y*y - target) * scaled * (math.SqrtPi / 2)
	}
	return y
}

// Erfcx is erfcx: e^(x²)·erfc(x).
func Erfcx(x float64) float64 {
	if !(x > 25) {
		return expTwofold(exactProduct(x, x)) * math.Erfc(x)
	}
	sum, term := 1.0, 1.0
	for n := 1.0; n < 20; n += 2 {
		term *= -n / (2 * x * x)
		sum += term
	}
	return sum / x / math.SqrtPi
}

// Normcdf is normcdf.
func Normcdf(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }

// Normcdfinv is normcdfinv.
func Normcdfinv(x float64) float64 { return 0 - math.Sqrt2*Erfcinv(2*x) }

// BesselI0 is cyl_bessel_i0.
func BesselI0(x float64) float64 { return besselI(0, 1, x) }

// BesselI1 is cyl_bessel_i1.
func BesselI1(x float64) float64 { return besselI(1, x/2, x) }

// besselI sums the power series from its first term. All terms have one sign, so it is stable.
func besselI(order, term, x float64) float64 {
	sum := term
	for k := 1.0; math.Abs(term) > math.Abs(sum)*0x1p-55; k++ {
		term *= x * x / (4 * k * (k + order))
		sum += term
	}
	return sum
}
