// Package vmath writes the functions of CUDA's maths library as vector arithmetic.
package vmath

import (
	"math"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// A Func is a function of the runtime that vector code computes by itself.
type Func struct {
	// Apply takes vectors, of which the first is of kind k.
	Apply func(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value
	// Rare, if not nil, gives the mask of the lanes for which Apply is wrong, and which Go must compute.
	Rare func(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value
	// Approximate means that the result is within CUDA's error, but may differ from Go's in the last bit.
	Approximate bool
	Scalars     bool // Apply also takes scalars
	Cost        int  // in instructions, roughly
}

// Lookup returns the function that a Go name such as "cmath.Expf" stands for.
func Lookup(name string) (Func, bool) {
	f, ok := funcs[name]
	return f, ok
}

var funcs = map[string]Func{}

func define(f Func, names ...string) {
	for _, name := range names {
		funcs[name] = f
	}
}

// A num is a vector of floats or doubles.
type num struct {
	b *vir.Builder
	v *vir.Value
}

type applier = func(*vir.Builder, ir.Kind, []*vir.Value) *vir.Value

func of1(f func(x num) num) applier {
	return func(b *vir.Builder, _ ir.Kind, args []*vir.Value) *vir.Value { return f(num{b, args[0]}).v }
}

func of2(f func(x, y num) num) applier {
	return func(b *vir.Builder, _ ir.Kind, args []*vir.Value) *vir.Value {
		return f(num{b, args[0]}, num{b, args[1]}).v
	}
}

func of3(f func(x, y, z num) num) applier {
	return func(b *vir.Builder, _ ir.Kind, args []*vir.Value) *vir.Value {
		return f(num{b, args[0]}, num{b, args[1]}, num{b, args[2]}).v
	}
}

func (x num) is(v *vir.Value) num         { return num{x.b, v} }
func (x num) c(value float64) num         { return x.is(x.b.Float(x.v.Type, value)) }
func (x num) op(op vir.Op, y num) num     { return x.is(x.b.Op(op, x.v, y.v)) }
func (x num) bits(op vir.Op, n int64) num { return x.is(x.b.With(op, x.v, n)) }
func (x num) add(y num) num               { return x.op(vir.FAdd, y) }
func (x num) sub(y num) num               { return x.op(vir.FSub, y) }
func (x num) mul(y num) num               { return x.op(vir.FMul, y) }
func (x num) div(y num) num               { return x.op(vir.FDiv, y) }
func (x num) sqrt() num                   { return x.is(x.b.Op(vir.FSqrt, x.v)) }
func (x num) abs() num                    { return x.is(x.b.Abs(x.v)) }
func (x num) signed(as num) num           { return x.is(x.b.CopySign(x.v, as.v)) }
func (x num) round(to vir.Rounding) num   { return x.is(x.b.Round(to, x.v)) }
func (x num) double() num                 { return x.is(x.b.Resize(vir.V64, x.v)) }
func (x num) float() num                  { return x.is(x.b.Resize(vir.V32, x.v)) }
func (x num) isDouble() bool              { return x.v.Type == vir.V64 }

// fma returns x*y + z, and fms x*y - z, rounded once.
func (x num) fma(y, z num) num { return x.is(x.b.FMA(0, x.v, y.v, z.v)) }
func (x num) fms(y, z num) num { return x.is(x.b.FMA(vir.NegateAddend, x.v, y.v, z.v)) }

// test returns a mask, and pick uses one.
func (x num) test(cond vir.Cond, y num) num { return x.is(x.b.FCompare(cond, x.v, y.v)) }
func (x num) pick(then, otherwise num) num  { return x.is(x.b.Select(x.v, then.v, otherwise.v)) }
func (x num) not() num                      { return x.is(x.b.Not(x.v)) }
func (x num) isNaN() num                    { return x.is(x.b.IsNaN(x.v)) }

// clamp keeps a NaN.
func (x num) clamp(least, most float64) num {
	return x.c(least).op(vir.FMax, x.c(most).op(vir.FMin, x))
}

// by returns the first for a float and the second for a double.
func by[T any](x num, float, double T) T {
	if x.isDouble() {
		return double
	}
	return float
}

func (x num) fractionBits() int64 { return by[int64](x, 23, 52) }

// poly returns the sum of coefficient(i) * x^i for i below terms, of which there are at least three.
func (x num) poly(terms int, coefficient func(i int) float64) num {
	// The higher terms go in pairs, which halves the chain that each step waits for. The two that matter most to
	// the rounding come last, one by one.
	pair := func(i int) num {
		if i+1 == terms {
			return x.c(coefficient(i))
		}
		return x.fma(x.c(coefficient(i+1)), x.c(coefficient(i)))
	}
	top := (terms - 1) &^ 1
	sum := pair(top)
	for i := top - 2; i >= 2; i -= 2 {
		sum = sum.fma(x.mul(x), pair(i))
	}
	return sum.fma(x, x.c(coefficient(1))).fma(x, x.c(coefficient(0)))
}

// extreme is fmin or fmax, which ignore a NaN and put -0 below +0.
func extreme(op, zeros vir.Op) applier {
	return of2(func(x, y num) num {
		if _, constant := x.v.Constant(); constant {
			x, y = y, x
		}
		best := x.test(vir.Eq, y).pick(x.op(zeros, y), x.op(op, y))
		return y.isNaN().pick(x, best)
	})
}

func roundHalfAway(x num) num {
	half := by(x, float64(math.Nextafter32(0.5, 0)), math.Nextafter(0.5, 0))
	return x.add(x.c(half).signed(x)).round(vir.ToZero)
}

// remainder is fmod. A quotient that is not too large is right or, by rounding, one too many.
func remainder(x, y num) num {
	size, step := x.abs(), y.abs()
	rest := x.is(x.b.FMA(vir.NegateProduct, size.div(step).round(vir.ToZero).v, step.v, size.v))
	return rest.test(vir.Lt, x.c(0)).pick(rest.add(step), rest).signed(x)
}

func remainderIsRare(x, y num) num {
	return x.abs().div(y.abs()).test(vir.Lt, x.c(by(x, 0x1p23, 0x1p52))).op(vir.And, y.abs().test(vir.Lt, x.c(math.Inf(1)))).not()
}

func toLong(x num) num { return x.is(x.b.ToInt(vir.V64, true, x.v)) }

func isNegative(x num) num { return x.is(x.b.Compare(vir.Lt, x.v, x.c(0).v)) }

func init() {
	exact := func(apply applier, names ...string) { define(Func{Apply: apply, Cost: 2}, names...) }
	rounding := func(to vir.Rounding) applier { return of1(func(x num) num { return x.round(to) }) }
	exact(of1(num.sqrt), "cmath.Sqrtf", "math.Sqrt")
	exact(of1(num.abs), "cmath.Fabsf", "math.Abs")
	exact(of2(num.signed), "cmath.Copysignf", "math.Copysign")
	exact(rounding(vir.Down), "cmath.Floorf", "math.Floor")
	exact(rounding(vir.Up), "cmath.Ceilf", "math.Ceil")
	exact(rounding(vir.ToZero), "cmath.Truncf", "math.Trunc")
	exact(rounding(vir.ToEven), "cmath.Rintf", "math.RoundToEven")
	exact(of1(roundHalfAway), "cmath.Roundf", "math.Round")
	define(Func{Apply: of1(func(x num) num { return toLong(x.round(vir.ToEven)) }), Cost: 20}, "cmath.Lrintf", "cmath.Lrint")
	define(Func{Apply: of1(func(x num) num { return toLong(roundHalfAway(x)) }), Cost: 20}, "cmath.Lroundf", "cmath.Lround")
	for name, t := range map[string]vir.Type{"32": vir.V32, "64": vir.V64} {
		exact(of1(func(x num) num { return x.is(x.b.ToInt(t, true, x.v)) }), "cmath.ToInt"+name)
		exact(of1(func(x num) num { return x.is(x.b.ToInt(t, false, x.v)) }), "cmath.ToUint"+name)
	}
	define(Func{Apply: of2(remainder), Rare: of2(remainderIsRare), Cost: 15}, "cmath.Fmodf", "cmath.Fmod")
	exact(extreme(vir.FMin, vir.Or), "cmath.Fminf", "cmath.Fmin")
	exact(extreme(vir.FMax, vir.And), "cmath.Fmaxf", "cmath.Fmax")
	exact(of1(func(x num) num { return x.op(vir.FMax, x.c(0)).op(vir.FMin, x.c(1)) }), "cmath.Saturatef")
	exact(of2(num.add), "cmath.FaddRN", "cmath.DaddRN")
	exact(of2(num.sub), "cmath.FsubRN", "cmath.DsubRN")
	exact(of2(num.mul), "cmath.FmulRN", "cmath.DmulRN")
	exact(of1(num.isNaN), "cmath.IsNaNf", "math.IsNaN")
	exact(of1(func(x num) num { return x.abs().test(vir.Eq, x.c(math.Inf(1))) }), "cmath.IsInff", "cmath.IsInf")
	exact(of1(func(x num) num { return x.abs().test(vir.Lt, x.c(math.Inf(1))) }), "cmath.IsFinitef", "cmath.IsFinite")
	exact(of1(isNegative), "cmath.Signbitf", "math.Signbit")
	exact(of1(func(x num) num { return x }), "math.Float32bits", "math.Float32frombits", "math.Float64bits", "math.Float64frombits")
	exact(func(b *vir.Builder, _ ir.Kind, args []*vir.Value) *vir.Value {
		return b.FMA(0, args[0], args[1], args[2])
	}, "cmath.Fmaf", "math.FMA")
}
