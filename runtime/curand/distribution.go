package curand

import (
	"math"

	"decuda/runtime/cmath"
	"decuda/runtime/cuda"
)

func uniform(word uint32) float32 { return float32(word)*0x1p-32 + 0x1p-33 }

func uniformDouble(low, high uint32) float64 {
	return float64(uint64(low)^uint64(high)<<21)*0x1p-53 + 0x1p-54
}

func boxMuller(a, b uint32) (pair cuda.Float2) {
	const turn = float32(2*math.Pi) * 0x1p-32
	radius := cmath.Sqrtf(-2 * cmath.Logf(uniform(a)))
	cmath.Sincosf(cmath.Fmaf(float32(b), turn, turn/2), &pair.X, &pair.Y)
	return cuda.Float2{X: pair.X * radius, Y: pair.Y * radius}
}

func boxMullerDouble(words cuda.Uint4) (pair cuda.Double2) {
	radius := math.Sqrt(-2 * cmath.Log(uniformDouble(words.X, words.Y)))
	cmath.Sincospi(2*uniformDouble(words.Z, words.W), &pair.X, &pair.Y)
	return cuda.Double2{X: pair.X * radius, Y: pair.Y * radius}
}

// spare keeps the second value of a normal pair for the next call.
type spare struct {
	hasSingle, hasDouble uint16
	single               float32
	double               float64
}

func (s *spare) normal(draw func() cuda.Float2) float32 {
	if s.hasSingle ^= 1; s.hasSingle == 0 {
		return s.single
	}
	pair := draw()
	s.single = pair.Y
	return pair.X
}

func (s *spare) normalDouble(draw func() cuda.Double2) float64 {
	if s.hasDouble ^= 1; s.hasDouble == 0 {
		return s.double
	}
	pair := draw()
	s.double = pair.Y
	return pair.X
}
