package std

import (
	"math"
	"math/bits"
	"unsafe"

	"decuda/runtime/cmath"
)

// A product that is then added is converted explicitly, so that Go does not fuse the two.

func isFloat[T Real]() bool { return unsafe.Sizeof(T(0)) == 4 }

// Canonical is std::generate_canonical with all the digits of T: a value in [0, 1).
func Canonical[T Real](e Engine) T {
	digits, below1 := 53, T(1-0x1p-53)
	if isFloat[T]() {
		digits, below1 = 24, 1-0x1p-24
	}
	if twister, ok := e.(*MT19937); ok && isFloat[T]() { // by far the most common
		return min(T(uint32(twister.Next()))*0x1p-32, below1)
	}
	least := e.Min()
	span := e.Max() - least
	bitsPerDraw := 64
	if span != math.MaxUint64 {
		bitsPerDraw = bits.Len64(span+1) - 1
	}
	sum, scale := T(0), T(1)
	for ; digits > 0; digits -= bitsPerDraw {
		sum += T(T(e.Next()-least) * scale)
		scale = T(float64(scale) * (float64(span) + 1))
	}
	return min(sum/scale, below1)
}

// upTo returns a value from 0 to limit.
func upTo(e Engine, limit uint64) uint64 {
	least := e.Min()
	switch span := e.Max() - least; {
	case span == limit:
		return e.Next() - least
	case span < limit:
		for {
			high := (span + 1) * upTo(e, limit/(span+1))
			if n := high + (e.Next() - least); n <= limit && n >= high {
				return n
			}
		}
	case span == math.MaxUint64: // Lemire's method: the high half of a product, unless the low half shows a bias
		for count := limit + 1; ; {
			if high, low := bits.Mul64(e.Next(), count); low >= count || low >= -count%count {
				return high
			}
		}
	case span == math.MaxUint32:
		for count := uint32(limit) + 1; ; {
			if high, low := bits.Mul32(uint32(e.Next()), count); low >= count || low >= -count%count {
				return uint64(high)
			}
		}
	default:
		for share := span / (limit + 1); ; {
			if n := e.Next() - least; n < (limit+1)*share {
				return n / share
			}
		}
	}
}

func log[T Real](x T) T {
	if isFloat[T]() {
		return T(cmath.Logf(float32(x)))
	}
	return T(cmath.Log(float64(x)))
}

func exp[T Real](x T) T {
	if isFloat[T]() {
		return T(cmath.Expf(float32(x)))
	}
	return T(cmath.Exp(float64(x)))
}

func pow[T Real](x, y T) T { return T(cmath.Pow(float64(x), float64(y))) }
func sqrt[T Real](x T) T   { return T(math.Sqrt(float64(x))) }

// UniformInt is std::uniform_int_distribution.
type UniformInt[T Integer] struct{ Low, High T }

// Sample draws a value from Low to High.
func (d *UniformInt[T]) Sample(e Engine) T { return d.Low + T(upTo(e, uint64(d.High)-uint64(d.Low))) }

// UniformReal is std::uniform_real_distribution.
type UniformReal[T Real] struct{ Low, High T }

// Sample draws a value from Low up to High.
func (d *UniformReal[T]) Sample(e Engine) T { return T(Canonical[T](e)*(d.High-d.Low)) + d.Low }

// Bernoulli is std::bernoulli_distribution.
type Bernoulli struct{ Chance float64 }

// Sample draws a value.
func (d *Bernoulli) Sample(e Engine) bool { return Canonical[float64](e) < d.Chance }

// Spare holds the second of the two normal values that the polar method gives at a time.
type Spare[T Real] struct {
	Value   T
	Present bool
}

// normal draws from the standard normal distribution.
func (s *Spare[T]) normal(e Engine) T {
	if exchange(&s.Present, false) {
		return s.Value
	}
	for {
		x := 2*Canonical[T](e) - 1
		y := 2*Canonical[T](e) - 1
		if square := T(x*x) + T(y*y); square <= 1 && square != 0 {
			scale := sqrt(-2 * log(square) / square)
			s.Value, s.Present = x*scale, true
			return y * scale
		}
	}
}

// Normal is std::normal_distribution.
type Normal[T Real] struct {
	Center, Spread T
	Spare          Spare[T]
}

// Sample draws a value.
func (d *Normal[T]) Sample(e Engine) T { return T(d.Spare.normal(e)*d.Spread) + d.Center }

// LogNormal is std::lognormal_distribution.
type LogNormal[T Real] Normal[T]

// Sample draws a value.
func (d *LogNormal[T]) Sample(e Engine) T { return exp((*Normal[T])(d).Sample(e)) }

// Exponential is std::exponential_distribution.
type Exponential[T Real] struct{ Rate T }

// Sample draws a value.
func (d *Exponential[T]) Sample(e Engine) T { return -log(1-Canonical[T](e)) / d.Rate }

// Weibull is std::weibull_distribution.
type Weibull[T Real] struct{ Shape, Scale T }

// Sample draws a value.
func (d *Weibull[T]) Sample(e Engine) T { return d.Scale * pow(-log(1-Canonical[T](e)), 1/d.Shape) }

// Cauchy is std::cauchy_distribution.
type Cauchy[T Real] struct{ Center, Spread T }

// Sample draws a value.
func (d *Cauchy[T]) Sample(e Engine) T {
	for {
		if u := Canonical[T](e); u != 0.5 {
			return d.Center + T(d.Spread*T(cmath.Tan(float64(math.Pi*u))))
		}
	}
}

// Gamma is std::gamma_distribution.
type Gamma[T Real] struct {
	Shape, Scale T
	Spare        Spare[T]
}

// Sample draws a value by the method of Marsaglia and Tsang.
func (d *Gamma[T]) Sample(e Engine) T {
	shape := d.Shape
	if shape < 1 {
		shape++
	}
	center := shape - 1/T(3)
	cube := d.acceptedCube(e, center)
	for shape != d.Shape {
		if u := Canonical[T](e); u != 0 {
			return pow(u, 1/d.Shape) * center * cube * d.Scale
		}
	}
	return center * cube * d.Scale
}

func (d *Gamma[T]) acceptedCube(e Engine, center T) T {
	for step := 1 / sqrt(9*center); ; {
		n := d.Spare.normal(e)
		v := 1 + T(step*n)
		if v <= 0 {
			continue
		}
		v = v * v * v
		u, x := Canonical[T](e), float64(n)
		if float64(u) <= 1-float64(0.0331*x*x*x*x) ||
			float64(log(u)) <= float64(0.5*x*x)+float64(float64(center)*(1-float64(v)+float64(log(v)))) {
			return v
		}
	}
}
