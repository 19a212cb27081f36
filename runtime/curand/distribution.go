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

// polar is the transform of Box and Muller, from a uniform value and an angle to a normal pair.
func polar(u, angle float32) (pair cuda.Float2) {
	radius := cmath.Sqrtf(-2 * cmath.Logf(u))
	cmath.Sincosf(angle, &pair.X, &pair.Y)
	return cuda.Float2{X: pair.X * radius, Y: pair.Y * radius}
}

func polarDouble(u, turns float64) (pair cuda.Double2) {
	radius := math.Sqrt(-2 * cmath.Log(u))
	cmath.Sincospi(2*turns, &pair.X, &pair.Y)
	return cuda.Double2{X: pair.X * radius, Y: pair.Y * radius}
}

func boxMuller(a, b uint32) cuda.Float2 {
	const turn = float32(2*math.Pi) * 0x1p-32
	return polar(uniform(a), cmath.Fmaf(float32(b), turn, turn/2))
}

// spare keeps the second value of a pair for the next call, if that asks for the same distribution.
type spare struct {
	singleKind, doubleKind distribution
	single                 float32
	double                 float64
}

type distribution uint16

const (
	none distribution = iota
	normal
	logNormal
)

// take hands out a spare value of the wanted kind, or else notes that the caller will keep one.
func (held *distribution) take(wanted distribution) bool {
	had := *held == wanted
	if *held = wanted; had {
		*held = none
	}
	return had
}

func (s *spare) normal(draw func() cuda.Float2) float32 {
	if s.singleKind.take(normal) {
		return s.single
	}
	pair := draw()
	s.single = pair.Y
	return pair.X
}

func (s *spare) normalDouble(draw func() cuda.Double2) float64 {
	if s.doubleKind.take(normal) {
		return s.double
	}
	pair := draw()
	s.double = pair.Y
	return pair.X
}

func (s *spare) logNormal(draw func() cuda.Float2, mean, deviation float32) float32 {
	if s.singleKind.take(logNormal) {
		return s.single
	}
	pair := draw()
	s.single = cmath.Expf(mean + deviation*pair.Y)
	return cmath.Expf(mean + deviation*pair.X)
}

func (s *spare) logNormalDouble(draw func() cuda.Double2, mean, deviation float64) float64 {
	if s.doubleKind.take(logNormal) {
		return s.double
	}
	pair := draw()
	s.double = cmath.Exp(mean + deviation*pair.Y)
	return cmath.Exp(mean + deviation*pair.X)
}
