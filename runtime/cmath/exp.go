package cmath

import "math"

// Exponentials and logarithms share one table of 2^(i/steps). In float64 they carry extra bits,
// so that they nearly always round correctly, as glibc's do: Go's own give 2.9999999999999996
// for log10(1000), and its Pow loses a digit or more.

const (
	steps = 128

	// ln2Hi has 32 bits, so that its product with a step count is exact.
	ln2Hi = 0x1.62e42feep-1
	ln2Lo = math.Ln2 - ln2Hi

	// Adding roundShift leaves the nearest integer in the low bits of a float64.
	roundShift = 0x1.8p52
)

var (
	ln2    = exactSum(ln2Hi, ln2Lo)
	ln10   = exactSum(0x1.26bb1bbb4p1, math.Ln10-0x1.26bb1bbb4p1)
	log2E  = twofold{hi: 1}.div(ln2)
	log10E = twofold{hi: 1}.div(ln10)

	powersOfTwo = tabulatePowers()
	nearestStep = tabulateSteps()
)

func tabulatePowers() (table [steps]twofold) {
	x, one := ln2.div(twofold{hi: steps}), twofold{hi: 1}
	root := one
	for n := 12.0; n > 0; n-- {
		root = one.add(root.mul(x).div(twofold{hi: n}))
	}
	table[0] = one
	for i := 1; i < steps; i++ {
		table[i] = table[i-1].mul(root)
	}
	return table
}

// tabulateSteps maps the top nine bits of a fraction to the step nearest to its logarithm.
func tabulateSteps() (table [512]uint8) {
	for i := range table {
		table[i] = uint8(math.Round(steps * math.Log2(1+(float64(i)+0.5)/512)))
	}
	return table
}

// pow2 returns 2^e for a normal result.
func pow2(e int) float64 { return math.Float64frombits(uint64(e+1023) << 52) }

// nearest rounds x, which is below 2^31, to an integer.
func nearest(x float64) (float64, int) {
	shifted := x + roundShift
	return shifted - roundShift, int(int32(math.Float64bits(shifted)))
}

func expTwofold(x twofold) float64 {
	switch {
	case x.hi > 710:
		return math.Inf(1)
	case x.hi < -746:
		return 0
	case x.hi != x.hi:
		return x.hi
	}
	k, n := nearest(x.hi * (steps / math.Ln2))
	r := x.hi - k*(ln2Hi/steps) + (x.lo - k*(ln2Lo/steps))
	t := powersOfTwo[n&(steps-1)]
	y := t.hi + (t.lo + t.hi*(r+r*r*(1.0/2+r*(1.0/6+r*(1.0/24+r*(1.0/120))))))
	e := n >> 7
	return y * pow2(e/2) * pow2(e-e/2)
}

// logParts splits a positive normal x into k steps and a factor m/2^(k/steps) near 1,
// of which it returns m and the table's index for the reciprocal.
func logParts(x float64) (k, m float64, index int) {
	bits := math.Float64bits(x)
	e, step := int(bits>>52)-1023, int(nearestStep[bits>>43&511])
	m = math.Float64frombits(bits&(1<<52-1) | 1023<<52)
	if step > 0 {
		m *= 0.5
	}
	return float64(e*steps + step), m, -step & (steps - 1)
}

// logTwofold returns the logarithm of a positive finite x.
func logTwofold(x float64) twofold {
	var scaled float64
	if x < 0x1p-1022 {
		x, scaled = x*0x1p54, 54*steps
	}
	k, m, index := logParts(x)
	k -= scaled
	t := powersOfTwo[index]
	p := exactProduct(m, t.hi)
	r, rLo := p.hi-1, p.lo+m*t.lo
	square := exactProduct(r, -0.5*r)
	tail := r * r * r * (1.0/3 - r*(1.0/4-r*(1.0/5-r*(1.0/6-r*(1.0/7-r*(1.0/8))))))
	a := exactSum(k*(ln2Hi/steps), r)
	b := exactSum(a.hi, square.hi)
	return exactSum(b.hi, k*(ln2Lo/steps)+(a.lo+b.lo+square.lo+rLo*(1-r+r*r)+tail))
}

func positiveFinite(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// expProduct returns e^(x*y).
func expProduct(x float64, y twofold) float64 {
	p := exactProduct(x, y.hi)
	return expTwofold(twofold{p.hi, p.lo + x*y.lo})
}

// Exp is exp.
func Exp(x float64) float64 { return expTwofold(twofold{hi: x}) }

// Exp2 is exp2.
func Exp2(x float64) float64 { return expProduct(x, ln2) }

// Exp10 is exp10.
func Exp10(x float64) float64 { return expProduct(x, ln10) }

// Log is log.
func Log(x float64) float64 {
	if !positiveFinite(x) {
		return math.Log(x)
	}
	return logTwofold(x).hi
}

// Log2 is log2.
func Log2(x float64) float64 {
	if !positiveFinite(x) {
		return math.Log(x)
	}
	return logTwofold(x).mul(log2E).hi
}

// Log10 is log10.
func Log10(x float64) float64 {
	if !positiveFinite(x) {
		return math.Log(x)
	}
	return logTwofold(x).mul(log10E).hi
}

// Pow is pow.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case !positiveFinite(math.Abs(x)) || !IsFinite(y) || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	}
	magnitude := expProduct(y, logTwofold(math.Abs(x)))
	if x < 0 && y/2 != math.Trunc(y/2) {
		return -magnitude
	}
	return magnitude
}
