package vmath

import (
	"math"

	"decuda/internal/vir"
)

// The series are Taylor's, cut where the rest is below a tenth of the last place. A float function whose steps would
// lose too much runs in doubles, with series only as long as a float needs.

func init() {
	approximate := func(cost int, apply, rare applier, names ...string) {
		define(Func{Apply: apply, Rare: rare, Approximate: true, Cost: cost}, names...)
	}
	approximate(3, of1(rsqrt), nil, "cmath.Rsqrtf", "cmath.Rsqrt")
	approximate(20, of1(exp), nil, "cmath.Expf", "cmath.Exp")
	approximate(20, of1(exp2), nil, "cmath.Exp2f", "cmath.Exp2")
	approximate(40, of1(func(x num) num { return shortExp(x.double().mul(x.double().c(math.Ln10))).float() }), nil, "cmath.Exp10f")
	approximate(20, of1(log), of1(notPositiveNormal), "cmath.Logf", "cmath.Log")
	approximate(40, logarithm(math.Log2E), of1(notPositiveNormal), "cmath.Log2f")
	approximate(40, logarithm(math.Log10E), of1(notPositiveNormal), "cmath.Log10f")
	approximate(50, wideLogarithm(0x1.71547652b82fep0, math.Log2E-0x1.71547652b82fep0), of1(notPositiveNormal), "cmath.Log2")
	approximate(50, wideLogarithm(0x1.bcb7b1526e50ep-2, math.Log10E-0x1.bcb7b1526e50ep-2), of1(notPositiveNormal), "cmath.Log10")
	approximate(80, of1(cbrtf), of1(func(x num) num { return notPositiveNormal(x.abs()) }), "cmath.Cbrtf")
	approximate(40, of1(log1pf), of1(func(x num) num { return notPositiveNormal(x.add(x.c(1))) }), "cmath.Log1pf")
	approximate(80, of2(pow), of2(powIsRare), "cmath.Powf", "cmath.Pow")
	approximate(80, of2(pow), of2(func(x, y num) num { return powIsRare(x, y).op(vir.Or, notPositiveNormal(x)) }), "cmath.FastPowf")
	approximate(40, of1(func(x num) num { return expm1(x.double()).float().signed(x) }), nil, "cmath.Expm1f")
	approximate(40, of1(tanhf), nil, "cmath.Tanhf")
	approximate(40, of1(sinhf), nil, "cmath.Sinhf")
	approximate(40, of1(coshf), nil, "cmath.Coshf")
	approximate(40, of1(erff), nil, "cmath.Erff")
	approximate(10, of2(hypotf), of2(func(x, y num) num { return x.add(y).sub(x.add(y)).isNaN() }), "cmath.Hypotf")
	approximate(10, of2(func(x, y num) num { return x.fma(x, y.mul(y)).sqrt() }), of2(hypotIsRare), "math.Hypot")
}

// rsqrt refines an estimate by one step of Newton's where that beats the divider.
func rsqrt(x num) num {
	if x.isDouble() || !x.b.Target.Predicated {
		return x.c(1).div(x.sqrt())
	}
	estimate := x.is(x.b.Op(vir.FRsqrt, x.v))
	refined := x.mul(estimate).fms(estimate, x.c(1)).fma(estimate.mul(x.c(-0.5)), estimate)
	return refined.isNaN().pick(estimate, refined)
}

func inverseFactorial(n int) float64 {
	product := 1.0
	for ; n > 1; n-- {
		product *= float64(n)
	}
	return 1 / product
}

// shifter is the number which, added to a small one, leaves that rounded to a whole number in the low bits.
func (x num) shifter() num { return x.c(float64(int64(3) << (x.fractionBits() - 1))) }

// powerOfTwo returns 2^k for a whole k to which the shifter has been added.
func powerOfTwo(shifted num) num {
	return shifted.bits(vir.Shl, shifted.fractionBits()).op(vir.Add, shifted.c(1))
}

// scale returns x * 2^k in two steps, so that the result may overflow or be subnormal.
func scale(x, k num) num {
	half := k.fma(x.c(0.5), x.shifter())
	rest := k.sub(half.sub(x.shifter())).add(x.shifter())
	return x.mul(powerOfTwo(half)).mul(powerOfTwo(rest))
}

// ln2 returns two parts of ln 2, of which the first has few bits.
func (x num) ln2() (high, low float64) {
	const float, double = 0x1.62e4p-1, 0x1.62e42feep-1
	return by(x, float, double), by(x, math.Ln2-float, math.Ln2-double)
}

// reduceExp returns k and r such that x = k ln 2 + r.
func reduceExp(x num) (k, r num) {
	high, low := x.ln2()
	k = x.fma(x.c(math.Log2E), x.shifter()).sub(x.shifter())
	return k, k.fma(x.c(-low), k.fma(x.c(-high), x))
}

func exp(x num) num {
	k, r := reduceExp(x.clamp(by(x, -110.0, -760), by(x, 90.0, 720)))
	return scale(r.poly(by(x, 8, 14), inverseFactorial), k)
}

func exp2(x num) num {
	x = x.clamp(by(x, -160.0, -1100), by(x, 130.0, 1030))
	k := x.round(vir.ToEven)
	return scale(x.sub(k).mul(x.c(math.Ln2)).poly(by(x, 8, 14), inverseFactorial), k)
}

// expParts returns e^x, for a double that will become a float, as power * (1 + rest).
func expParts(x num) (power, rest num) {
	k, r := reduceExp(x.clamp(-120, 100))
	return powerOfTwo(k.add(x.shifter())), r.mul(r.poly(9, func(i int) float64 { return inverseFactorial(i + 1) }))
}

func shortExp(x num) num {
	power, rest := expParts(x)
	return power.fma(rest, power)
}

func expm1(x num) num {
	power, rest := expParts(x)
	return power.fma(rest, power.sub(x.c(1)))
}

func tanhf(x num) num {
	wide := x.abs().double()
	e := expm1(wide.add(wide))
	return e.div(e.add(e.c(2))).float().signed(x)
}

func sinhf(x num) num {
	e := expm1(x.abs().double())
	return e.add(e.div(e.add(e.c(1)))).mul(e.c(0.5)).float().signed(x)
}

func coshf(x num) num {
	e := shortExp(x.abs().double())
	return e.add(e.c(1).div(e)).mul(e.c(0.5)).float()
}

func hypotf(x, y num) num {
	return x.double().fma(x.double(), y.double().mul(y.double())).sqrt().float()
}

// hypotIsRare finds doubles whose squares overflow, or lose bits by being small.
func hypotIsRare(x, y num) num {
	size := x.abs().add(y.abs())
	return size.test(vir.Gt, x.c(0x1p-450)).op(vir.Or, size.test(vir.Eq, x.c(0))).op(vir.And, size.test(vir.Lt, x.c(0x1p500))).not()
}

func cbrtf(x num) num {
	wide := x.abs().double()
	return shortExp(shortLog(wide).mul(wide.c(1.0 / 3))).float().signed(x)
}

func notPositiveNormal(x num) num {
	return x.test(vir.Ge, x.c(by(x, 0x1p-126, 0x1p-1022))).op(vir.And, x.test(vir.Lt, x.c(math.Inf(1)))).not()
}

// reduceLog returns k and f such that x = 2^k (1+f), where 1+f lies between the roots of a half and of two.
func reduceLog(x num) (k, f num) {
	width, root := x.fractionBits(), x.c(math.Sqrt2/2)
	moved := x.op(vir.Add, x.c(1).op(vir.Sub, root))
	whole := float64(int64(1) << width)
	k = moved.bits(vir.Shr, width).op(vir.Or, x.c(whole)).sub(x.c(whole + by(x, 127.0, 1023)))
	return k, moved.bits(vir.And, 1<<width-1).op(vir.Add, root).sub(x.c(1))
}

// logTail returns R such that log((1+s)/(1-s)) = 2s + sR.
func logTail(s num, terms int) num {
	z := s.mul(s)
	return z.mul(z.poly(terms, func(i int) float64 { return 2 / float64(2*i+3) }))
}

func log(x num) num {
	k, f := reduceLog(x)
	s, halfSquare := f.div(f.add(x.c(2))), f.mul(f).mul(x.c(0.5))
	high, low := x.ln2()
	small := s.fma(halfSquare.add(logTail(s, by(x, 4, 10))), k.mul(x.c(low)))
	return k.fma(x.c(high), f.sub(halfSquare.sub(small)))
}

// shortLog is log for a double that will become a float.
func shortLog(x num) num {
	k, f := reduceLog(x)
	s := f.div(f.add(x.c(2)))
	return k.fma(x.c(math.Ln2), s.fma(logTail(s, 6), s.add(s)))
}

func logarithm(factor float64) applier {
	return of1(func(x num) num { return shortLog(x.double()).mul(x.double().c(factor)).float() })
}

func log1pf(x num) num {
	wide := x.double()
	return x.abs().test(vir.Lt, x.c(0x1p-25)).pick(x, shortLog(wide.add(wide.c(1))).float())
}

// smallPower returns x^y by multiplying, if y is a constant that allows it.
func smallPower(x, y num) (num, bool) {
	switch y.v {
	case y.c(1).v:
		return x, true
	case y.c(2).v:
		return x.mul(x), true
	case y.c(3).v:
		return x.mul(x).mul(x), true
	}
	return x, false
}

func (x num) isWhole() num { return x.test(vir.Eq, x.round(vir.ToZero)) }

func pow(x, y num) num {
	if power, ok := smallPower(x, y); ok {
		return power
	}
	var magnitude num
	if x.isDouble() {
		magnitude = widePow(x.abs(), y)
	} else {
		magnitude = shortExp(shortLog(x.abs().double()).mul(y.double())).float()
	}
	magnitude = x.test(vir.Eq, x.c(0)).pick(x.c(0), magnitude)
	return y.mul(y.c(0.5)).isWhole().not().op(vir.And, y.isWhole()).pick(magnitude.signed(x), magnitude)
}

// maxWideExponent keeps the error of widePow's logarithm, once multiplied, below half a place.
const maxWideExponent = 32

func powIsRare(x, y num) num {
	if _, ok := smallPower(x, y); ok {
		return x.is(x.b.Mask(false))
	}
	zeroToPositive := x.test(vir.Eq, x.c(0)).op(vir.And, y.test(vir.Gt, y.c(0)))
	rare := notPositiveNormal(x.abs()).op(vir.AndNot, zeroToPositive).op(vir.Or, x.test(vir.Lt, x.c(0)).op(vir.AndNot, y.isWhole()))
	rare = rare.op(vir.Or, y.abs().test(vir.Le, y.c(by(x, float64(1<<20), maxWideExponent))).not())
	if x.isDouble() {
		// Programs count on whole powers of whole numbers being exact.
		rare = rare.op(vir.Or, x.isWhole().op(vir.And, y.isWhole()))
	}
	return rare
}

// twoSum returns a+b rounded, and what the rounding lost. Unless a is 0, it is no smaller than b.
func twoSum(a, b num) (sum, lost num) {
	sum = a.add(b)
	return sum, a.sub(sum).add(b)
}

// wideLog returns the logarithm as a sum of two doubles.
func wideLog(x num) (sum, rest num) {
	k, f := reduceLog(x)
	d, dLow := twoSum(x.c(2), f)
	s := f.div(d)
	sLow := s.fma(dLow, s.fms(d, f)).div(d).mul(x.c(-2))
	high, low := x.ln2()
	head, lost := twoSum(k.mul(x.c(high)), s.add(s))
	return twoSum(head, s.fma(logTail(s, 11), k.fma(x.c(low), lost.add(sLow.fma(s.mul(s), sLow)))))
}

// wideLogarithm takes its factor in two parts, so that a power of the base gives a whole number.
func wideLogarithm(factor, rest float64) applier {
	return of1(func(x num) num {
		high, low := wideLog(x)
		return high.fma(x.c(factor), high.fma(x.c(rest), low.mul(x.c(factor))))
	})
}

// widePow carries the logarithm and its product with y as sums of two doubles.
func widePow(x, y num) num {
	logHigh, logLow := wideLog(x)
	product := y.mul(logHigh)
	clamped := product.clamp(-760, 720)
	n, r := reduceExp(clamped)
	return scale(r.add(y.fma(logLow, y.fms(logHigh, product))).poly(14, inverseFactorial), n)
}

// erfOverX is erf(x)/x for x up to 4, in powers of x*x/8 - 1: the polynomial through 19 Chebyshev points.
var erfOverX = []float64{
	0.35353099564340573, -0.1765762358003989, 0.13167511777569132, -0.1077102928862655,
	0.09020894134599304, -0.07473048679812243, 0.05988782955462054, -0.04574431267046576,
	0.03305329182492792, -0.022562558307279504, 0.014381038408669004, -0.008384044245920113,
	0.0047749467451551125, -0.002909712994611063, 0.0014101524059721047, -0.00032551960119139715,
	0.00017322975202803615, -0.0002464220216145469, 9.403811207831543e-05,
}

func erff(x num) num {
	wide := x.clamp(-4, 4).double()
	u := wide.mul(wide).fma(wide.c(0.125), wide.c(-1))
	return wide.mul(u.poly(len(erfOverX), func(i int) float64 { return erfOverX[i] })).float()
}
