// Package half has CUDA's 16-bit floating-point types.
//
// Arithmetic computes in float32 and rounds each result. That equals rounding once, since
// float32 has more than twice the digits of either type.
package half

import (
	"math"

	"decuda/runtime/cmath"
)

// Float16 is __half: IEEE 754's binary16.
type Float16 struct{ Bits uint16 }

// BFloat16 is __nv_bfloat16: the upper half of a float32.
type BFloat16 struct{ Bits uint16 }

const (
	signBit  = 0x8000
	nanBits  = 0x7fff // the one NaN that a GPU produces
	infinity = 0x7c00

	rebias = (127 - 15) << 23 // between the exponents of float32 and Float16
)

// Float32 returns h exactly.
func (h Float16) Float32() float32 {
	sign, rest := uint32(h.Bits&signBit)<<16, uint32(h.Bits&^signBit)
	switch {
	case rest > infinity:
		return math.Float32frombits(1<<31 - 1)
	case rest == infinity:
		return math.Float32frombits(sign | 0x7f800000)
	case rest < 0x400:
		return math.Float32frombits(sign | math.Float32bits(float32(rest)*0x1p-24))
	}
	return math.Float32frombits(sign | (rest<<13 + rebias))
}

// Float32 returns h exactly.
func (h BFloat16) Float32() float32 { return math.Float32frombits(uint32(h.Bits) << 16) }

// From32 rounds to the nearest Float16.
func From32(x float32) Float16 {
	sign, size := uint16(math.Float32bits(x)>>16)&signBit, cmath.Fabsf(x)
	switch {
	case x != x:
		return Float16{nanBits}
	case size >= 65520:
		return Float16{sign | infinity}
	case size < 0x1p-14: // adding a half leaves the multiples of 2^-24 in the low bits
		return Float16{sign | uint16(math.Float32bits(size+0.5))}
	}
	bits := math.Float32bits(size) - rebias
	return Float16{sign | uint16((bits+0xfff+bits>>13&1)>>13)}
}

// BFrom32 rounds to the nearest BFloat16.
func BFrom32(x float32) BFloat16 {
	if x != x {
		return BFloat16{nanBits}
	}
	bits := math.Float32bits(x)
	return BFloat16{uint16((bits + 0x7fff + bits>>16&1) >> 16)}
}

// toOdd narrows so that a second rounding gives what one would have: an inexact result is odd.
func toOdd(x float64) float32 {
	narrow := cmath.DirectedNarrow(x, cmath.TowardZero)
	if float64(narrow) != x {
		return math.Float32frombits(math.Float32bits(narrow) | 1)
	}
	return narrow
}

// From64 rounds to the nearest Float16.
func From64(x float64) Float16 {
	if x != x {
		return Float16{narrowNaN(x, 10)}
	}
	return From32(toOdd(x))
}

// BFrom64 rounds to the nearest BFloat16.
func BFrom64(x float64) BFloat16 {
	if x != x {
		return BFloat16{narrowNaN(x, 7)}
	}
	return BFrom32(toOdd(x))
}

// narrowNaN keeps the sign of a NaN and the first bits of its fraction, and makes it quiet.
func narrowNaN(x float64, fraction int) uint16 {
	bits := math.Float64bits(x)
	return uint16(bits>>48)&signBit | uint16(bits>>(52-fraction))&^signBit | 1<<(fraction-1)
}

// FMA returns a*b + c, rounded once.
func FMA(a, b, c Float16) Float16 {
	return From32(toOdd(float64(a.Float32())*float64(b.Float32()) + float64(c.Float32())))
}

// BFMA returns a*b + c, rounded once.
func BFMA(a, b, c BFloat16) BFloat16 {
	product, addend := float64(a.Float32())*float64(b.Float32()), float64(c.Float32())
	sum := product + addend
	if lost := addend - (sum - product); math.Abs(lost) > 0 && math.Abs(product) > math.Abs(addend) {
		sum = math.Nextafter(sum, math.Copysign(math.Inf(1), lost)) // off a tie
	}
	return BFrom32(toOdd(sum))
}

// Directed rounds to a Float16 in a direction.
func Directed(x float64, mode cmath.Rounding) Float16 {
	h := From32(toOdd(x))
	return Float16{direct(h.Bits, h.Float32(), x, mode)}
}

// BDirected rounds to a BFloat16 in a direction.
func BDirected(x float64, mode cmath.Rounding) BFloat16 {
	h := BFrom32(toOdd(x))
	return BFloat16{direct(h.Bits, h.Float32(), x, mode)}
}

// direct moves the bits of the nearest value by one if it lies on the wrong side of x.
func direct(bits uint16, nearest float32, x float64, mode cmath.Rounding) uint16 {
	outward := mode == cmath.Upward && x > 0 || mode == cmath.Downward && x < 0
	switch size := math.Abs(float64(nearest)); {
	case outward && size < math.Abs(x):
		return bits + 1
	case !outward && size > math.Abs(x):
		return bits - 1
	}
	return bits
}
