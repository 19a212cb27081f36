// Package mma computes PTX's mma instructions of the shapes m16n8kK, whose matrices are spread over the lanes of a warp.
//
// Each lane posts its registers of A and B. Once all have, each takes its four elements of the product.
package mma

import (
	"math"

	"decuda/runtime/half"
)

// The registers of a lane: at most four of A, and two of B.
const (
	registersOfA = 4
	laneWords    = registersOfA + 2
)

// Words is the room that the 32 lanes of a warp need.
const Words = 32 * laneWords

// A Format says how a register holds elements.
type Format uint32

// The formats.
const (
	F16 Format = iota
	BF16
	TF32
	S8
	U8
)

// Post puts the registers of a lane into words. A shape with half as many columns of A leaves a2, a3 and b1 zero.
func Post(words []uint32, lane, a0, a1, a2, a3, b0, b1 uint32) {
	*(*[laneWords]uint32)(words[lane*laneWords:]) = [...]uint32{a0, a1, a2, a3, b0, b1}
}

// Product returns element i, from 0 to 3, of the part of A times B that belongs to a lane.
func Product(words []uint32, lane, i uint32, a, b Format) float64 {
	const quad = 4 // the lanes that hold one row of A, or one column of B
	row, column := lane/quad, lane%quad*2+i%2
	var sum float64
	for part := range uint32(2) {
		for k := range uint32(quad) {
			x := a.elements(words[(row*quad+k)*laneWords+2*part+i/2])
			y := b.elements(words[(column*quad+k)*laneWords+registersOfA+part])
			sum += x[0]*y[0] + x[1]*y[1] + x[2]*y[2] + x[3]*y[3]
		}
	}
	return sum
}

// elements returns those in a register, followed by zeros.
func (f Format) elements(register uint32) [4]float64 {
	low, high := uint16(register), uint16(register>>16)
	switch f {
	case F16:
		return [4]float64{FromF16(low), FromF16(high)}
	case BF16:
		return [4]float64{FromBF16(low), FromBF16(high)}
	case TF32:
		return [4]float64{float64(math.Float32frombits(register &^ tf32Dropped))}
	case S8:
		return [4]float64{float64(int8(low)), float64(int8(low >> 8)), float64(int8(high)), float64(int8(high >> 8))}
	}
	return [4]float64{float64(uint8(low)), float64(low >> 8), float64(uint8(high)), float64(high >> 8)}
}

// tf32Dropped are the bits of a float that TF32 lacks.
const tf32Dropped = 1<<13 - 1

// ToTF32 returns the bits of x rounded to TF32, with ties away from zero.
func ToTF32(x float32) uint32 {
	if math.IsNaN(float64(x)) {
		return math.MaxInt32 &^ tf32Dropped
	}
	return (math.Float32bits(x) + tf32Dropped/2 + 1) &^ tf32Dropped
}

// FromF16 returns the value of the bits of a half.
func FromF16(bits uint16) float64 { return float64(half.Float16{Bits: bits}.Float32()) }

// FromBF16 returns the value of the bits of a bfloat16.
func FromBF16(bits uint16) float64 { return float64(half.BFloat16{Bits: bits}.Float32()) }

// ToF16 returns the bits of the half that is nearest to x.
func ToF16(x float64) uint16 { return half.From64(x).Bits }

// ToBF16 returns the bits of the bfloat16 that is nearest to x.
func ToBF16(x float64) uint16 { return half.BFrom64(x).Bits }
