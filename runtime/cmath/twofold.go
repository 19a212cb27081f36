package cmath

import "math"

// A twofold is an unevaluated sum hi + lo, which carries about 106 bits.
type twofold struct{ hi, lo float64 }

// exactSum returns a + b, and what rounding it lost.
func exactSum(a, b float64) twofold {
	s := a + b
	part := s - a
	return twofold{s, (a - (s - part)) + (b - part)}
}

// exactProduct returns a * b, and what rounding it lost.
func exactProduct(a, b float64) twofold {
	p := float64(a * b)
	return twofold{p, math.FMA(a, b, -p)}
}

func (a twofold) add(b twofold) twofold {
	s := exactSum(a.hi, b.hi)
	return exactSum(s.hi, s.lo+a.lo+b.lo)
}

func (a twofold) mul(b twofold) twofold {
	p := exactProduct(a.hi, b.hi)
	return exactSum(p.hi, p.lo+a.hi*b.lo+a.lo*b.hi)
}

func (a twofold) div(b twofold) twofold {
	q := a.hi / b.hi
	return exactSum(q, (math.FMA(-q, b.hi, a.hi)+a.lo-q*b.lo)/b.hi)
}
