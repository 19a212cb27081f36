package vmath

import (
	"math"

	"decuda/internal/vir"
)

// maxAngle is as far as three parts of pi/2 reduce an angle well enough.
const maxAngle = 1e5

func init() {
	isLarge := of1(func(x num) num { return x.abs().test(vir.Lt, x.c(maxAngle)).not() })
	trig := func(apply, rare applier, names ...string) {
		define(Func{Apply: apply, Rare: rare, Approximate: true, Cost: 30}, names...)
	}
	trig(of1(func(x num) num { return sine(x.abs(), 0).op(vir.Xor, x.is(x.b.Sign(x.v))) }), isLarge, "cmath.Sinf", "cmath.Sin")
	trig(of1(func(x num) num { return sine(x.abs(), 1) }), isLarge, "cmath.Cosf", "cmath.Cos")
	trig(of1(func(x num) num { return sine(x.abs(), 0).div(sine(x.abs(), 1)).op(vir.Xor, x.is(x.b.Sign(x.v))) }), isLarge, "cmath.Tanf")
	trig(of1(func(x num) num { return inDoubles(x, x.c(1), angle) }), nil, "cmath.Atanf", "math.Atan")
	trig(of2(func(y, x num) num { return inDoubles(y, x, angle) }), of2(func(y, x num) num { return y.abs().div(x.abs()).isNaN() }), "cmath.Atan2f", "math.Atan2")
	trig(of1(func(x num) num { return angle(x.double(), cathetus(x), false).float() }), nil, "cmath.Asinf")
	trig(of1(func(x num) num { return angle(cathetus(x), x.double(), false).float() }), nil, "cmath.Acosf")
}

func alternating(i int, x float64) float64 { return float64(1-i%2*2) * x }

// sine returns sin(x + quarters*pi/2).
func sine(x num, quarters int64) num {
	const (
		float1, float2   = 0x1.921fb6p0, -0x1.777a5cp-25
		double1, double2 = 0x1.921fb54442d18p0, 0x1.1a62633145c07p-54
	)
	shifted := x.fma(x.c(2/math.Pi), x.shifter())
	k, r := shifted.sub(x.shifter()), x
	for _, part := range by(x, [3]float64{float1, float2, math.Pi/2 - float1 - float2}, [3]float64{double1, double2, math.Pi/2 - double1 - double2}) {
		r = k.fma(x.c(-part), r)
	}
	z := r.mul(r)
	sin := r.mul(z).fma(z.poly(by(x, 4, 8), func(i int) float64 { return alternating(i+1, inverseFactorial(2*i+3)) }), r)
	cos := z.poly(by(x, 6, 9), func(i int) float64 { return alternating(i, inverseFactorial(2*i)) })
	quadrant := shifted.bits(vir.Add, quarters)
	even := x.is(x.b.Compare(vir.Eq, quadrant.bits(vir.And, 1).v, x.c(0).v))
	return even.pick(sin, cos).op(vir.Xor, quadrant.bits(vir.And, 2).bits(vir.Shl, x.v.Type.Bits()-2))
}

// cathetus returns sqrt(1 - x*x) as a double.
func cathetus(x num) num {
	wide := x.double()
	return wide.c(1).sub(wide.mul(wide)).sqrt()
}

func inDoubles(y, x num, f func(y, x num, precise bool) num) num {
	return y.is(y.b.Resize(y.v.Type, f(y.double(), x.double(), y.isDouble()).v))
}

// angle is atan2 of doubles that are not both zero or both infinite.
func angle(y, x num, precise bool) num {
	const quarter = 0x1.921fb54442d18p-1
	steep := y.abs().test(vir.Gt, x.abs())
	t := steep.pick(x.abs(), y.abs()).div(steep.pick(y.abs(), x.abs()))
	// Above a half, atan(t) = pi/4 + atan((t-1)/(t+1)) cancels little.
	upper := t.test(vir.Gt, t.c(0.5))
	t = upper.pick(t.sub(t.c(1)).div(t.add(t.c(1))), t)
	terms := 14
	if precise {
		terms = 26
	}
	z := t.mul(t)
	small := t.mul(z).fma(z.poly(terms, func(i int) float64 { return alternating(i+1, 1/float64(2*i+3)) }), t)
	// The angle is eighths*pi/4 + small, once both are mirrored into the octant.
	eighths := upper.pick(t.c(1), t.c(0))
	for i, mirrored := range []num{steep, isNegative(x)} {
		eighths, small = mirrored.pick(t.c(float64(2+2*i)).sub(eighths), eighths), mirrored.pick(t.is(t.b.Negate(small.v)), small)
	}
	return eighths.fma(t.c(quarter), eighths.fma(t.c(math.Pi/4-quarter), small)).signed(y)
}
