package cmath

import (
	"math"
	"math/bits"
)

// Rounding is a direction in which the _rz, _ru and _rd intrinsics round.
type Rounding = int32

// The directions.
const (
	TowardZero Rounding = iota
	Upward
	Downward
)

// FaddRN is __fadd_rn, which is never fused with another operation.
func FaddRN(x, y float32) float32 { return float32(x) + float32(y) }

// FsubRN is __fsub_rn, which is never fused with another operation.
func FsubRN(x, y float32) float32 { return float32(x) - float32(y) }

// FmulRN is __fmul_rn, which is never fused with another operation.
func FmulRN(x, y float32) float32 { return float32(x * y) }

// DaddRN is __dadd_rn, which is never fused with another operation.
func DaddRN(x, y float64) float64 { return float64(x) + float64(y) }

// DsubRN is __dsub_rn, which is never fused with another operation.
func DsubRN(x, y float64) float64 { return float64(x) - float64(y) }

// DmulRN is __dmul_rn, which is never fused with another operation.
func DmulRN(x, y float64) float64 { return float64(x * y) }

// Fmaf is fmaf: x*y + z, rounded once.
func Fmaf(x, y, z float32) float32 {
	product := float64(x) * float64(y)
	sum := product + float64(z)
	// Rounding twice goes wrong only from a tie, which has at most 25 bits.
	if math.Float64bits(sum)&(1<<28-1) != 0 {
		return float32(sum)
	}
	return narrowSum(product, float64(z))
}

// narrowSum rounds a + b to float32, by way of the float64 that is rounded to odd.
func narrowSum(a, b float64) float32 {
	s := exactSum(a, b)
	if s.lo != 0 && IsFinite(s.hi) && math.Float64bits(s.hi)&1 == 0 {
		return float32(math.Nextafter(s.hi, math.Copysign(math.Inf(1), s.lo)))
	}
	return float32(s.hi)
}

// moves reports whether rounding in a direction leaves the nearest value, given the sign of
// the exact value less the nearest.
func moves(nearest, excess float64, mode Rounding) bool {
	if mode == TowardZero {
		return nearest > 0 && excess < 0 || nearest < 0 && excess > 0
	}
	return mode == Upward && excess > 0 || mode == Downward && excess < 0
}

// direct turns the nearest result of an operation into the directed one.
// exactInfinity says that an infinite result is no overflow.
func direct(nearest, excess float64, exactInfinity bool, mode Rounding) float64 {
	if IsInf(nearest) && !exactInfinity {
		excess = -nearest
	}
	if moves(nearest, excess, mode) {
		return math.Nextafter(nearest, math.Copysign(math.Inf(1), excess))
	}
	return nearest
}

// DirectedNarrow rounds a float64 to float32 in a direction.
func DirectedNarrow(x float64, mode Rounding) float32 {
	nearest := float32(x)
	if excess := x - float64(nearest); moves(float64(nearest), excess, mode) {
		return math.Nextafter32(nearest, float32(math.Copysign(math.Inf(1), excess)))
	}
	return nearest
}

// DirectedAdd rounds x + y in a direction.
func DirectedAdd(x, y float64, mode Rounding) float64 {
	s := exactSum(x, y)
	if s.hi == 0 && mode == Downward {
		return -(-x - y) // an exact zero is negative when rounding down
	}
	return direct(s.hi, s.lo, IsInf(x) || IsInf(y), mode)
}

// DirectedMul rounds x * y in a direction.
func DirectedMul(x, y float64, mode Rounding) float64 {
	// The excess is worked out on the fractions, where it cannot underflow.
	fx, ex := math.Frexp(x)
	fy, ey := math.Frexp(y)
	return direct(x*y, math.FMA(fx, fy, -math.Ldexp(x*y, -ex-ey)), IsInf(x) || IsInf(y), mode)
}

// DirectedDiv rounds x / y in a direction.
func DirectedDiv(x, y float64, mode Rounding) float64 {
	fx, ex := math.Frexp(x)
	fy, ey := math.Frexp(y)
	return direct(x/y, math.FMA(-math.Ldexp(x/y, ey-ex), fy, fx)*fy, IsInf(x) || y == 0, mode)
}

// DirectedSqrt rounds the square root of x in a direction.
func DirectedSqrt(x float64, mode Rounding) float64 {
	root := math.Sqrt(x)
	fraction, e := math.Frexp(root)
	return direct(root, math.FMA(-fraction, fraction, math.Ldexp(x, -2*e)), true, mode)
}

// DirectedFma rounds x*y + z in a direction. It may be a unit off where x*y alone is out of range.
func DirectedFma(x, y, z float64, mode Rounding) float64 {
	nearest, p := math.FMA(x, y, z), exactProduct(x, y)
	if p.lo == 0 {
		return DirectedAdd(DirectedMul(x, y, mode), z, mode)
	}
	low := exactSum(z, p.lo)
	high := exactSum(p.hi, low.hi)
	return direct(nearest, high.hi-nearest+high.lo+low.lo, IsInf(x) || IsInf(y) || IsInf(z), mode)
}

// DirectedFromUint rounds an integer to float64 in a direction.
func DirectedFromUint(x uint64, mode Rounding) float64 {
	dropped := max(bits.Len64(x)-53, 0)
	kept := x >> dropped
	if mode == Upward && kept<<dropped != x {
		kept++
	}
	return float64(kept) * pow2(dropped)
}

// DirectedFromInt rounds an integer to float64 in a direction.
func DirectedFromInt(x int64, mode Rounding) float64 {
	switch {
	case x >= 0:
		return DirectedFromUint(uint64(x), mode)
	case mode == Downward:
		return -DirectedFromUint(-uint64(x), Upward)
	}
	return -DirectedFromUint(-uint64(x), TowardZero)
}

// Rounding twice in one direction equals rounding once, so the float32 forms go through float64.

// DirectedAddf is DirectedAdd for float32.
func DirectedAddf(x, y float32, mode Rounding) float32 {
	return DirectedNarrow(DirectedAdd(float64(x), float64(y), mode), mode)
}

// DirectedMulf is DirectedMul for float32.
func DirectedMulf(x, y float32, mode Rounding) float32 {
	return DirectedNarrow(DirectedMul(float64(x), float64(y), mode), mode)
}

// DirectedDivf is DirectedDiv for float32.
func DirectedDivf(x, y float32, mode Rounding) float32 {
	return DirectedNarrow(DirectedDiv(float64(x), float64(y), mode), mode)
}

// DirectedSqrtf is DirectedSqrt for float32.
func DirectedSqrtf(x float32, mode Rounding) float32 {
	return DirectedNarrow(DirectedSqrt(float64(x), mode), mode)
}

// DirectedFmaf is DirectedFma for float32.
func DirectedFmaf(x, y, z float32, mode Rounding) float32 {
	return DirectedNarrow(DirectedFma(float64(x), float64(y), float64(z), mode), mode)
}

// DirectedFromIntf is DirectedFromInt for float32.
func DirectedFromIntf(x int64, mode Rounding) float32 {
	return DirectedNarrow(DirectedFromInt(x, mode), mode)
}

// DirectedFromUintf is DirectedFromUint for float32.
func DirectedFromUintf(x uint64, mode Rounding) float32 {
	return DirectedNarrow(DirectedFromUint(x, mode), mode)
}
