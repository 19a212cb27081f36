package vmath

import (
	"math"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// The 16-bit formats convert as runtime/half has them do. Their bits lie in 32-bit lanes.

const (
	halfSign     = 0x8000
	halfInfinity = 0x7C00
	halfNaN      = 0x7FFF
	// rebias is the difference between the exponent biases of a float and a half, in a float's place.
	rebias = (127 - 15) << 23
)

func init() {
	defineFormat("half.", "half.Float16.Float32", fromHalf, toHalf, 10)
	defineFormat("half.B", "half.BFloat16.Float32", func(x num) num { return x.bits(vir.Shl, 16) },
		func(x num) num { return x.isNaN().pick(x.whole(halfNaN), dropBits(x, 16)) }, 3)
	define(Func{Apply: of1(func(x num) num { return toHalf(toOdd(x)) }), Cost: 30}, "half.From64")
	define(Func{Cost: 60, Apply: func(b *vir.Builder, _ ir.Kind, args []*vir.Value) *vir.Value {
		wide := func(i int) num { return fromHalf(num{b, args[i]}).double() }
		return toHalf(toOdd(wide(0).fma(wide(1), wide(2)))).v
	}}, "half.FMA")
}

func defineFormat(prefix, method string, widen, narrow func(num) num, cost int) {
	define(Func{Apply: of1(widen), Cost: cost}, prefix+"To32", method)
	define(Func{Apply: of1(narrow), Cost: cost}, prefix+"From32")
	for name, op := range map[string]vir.Op{"Add": vir.FAdd, "Sub": vir.FSub, "Mul": vir.FMul, "Div": vir.FDiv} {
		define(Func{Apply: of2(func(x, y num) num { return narrow(widen(x).op(op, widen(y))) }), Cost: 3 * cost}, prefix+name)
	}
}

// toOdd narrows a double so that rounding it again, to a half, gives what one rounding would: bits that a float
// cannot hold become one sticky bit.
func toOdd(x num) num {
	const lost = 1<<29 - 1
	return x.op(vir.Or, x.bits(vir.And, lost).bits(vir.Add, lost)).bits(vir.AndNot, lost).float()
}

func (x num) whole(n int64) num { return x.is(x.b.Const(x.v.Type, n)) }

func (x num) exceeds(n int64) num { return x.is(x.b.Compare(vir.Gt, x.v, x.whole(n).v)) }

// dropBits shifts right, rounding to even.
func dropBits(x num, n int64) num {
	return x.bits(vir.Add, 1<<(n-1)-1).op(vir.Add, x.bits(vir.Shr, n).bits(vir.And, 1)).bits(vir.Shr, n)
}

func fromHalf(h num) num {
	rest := h.bits(vir.And, halfSign-1)
	subnormal := h.is(h.b.FromInt(vir.V32, true, rest.v)).mul(h.c(0x1p-24))
	size := rest.exceeds(0x3FF).pick(rest.bits(vir.Shl, 13).bits(vir.Add, rebias), subnormal)
	size = rest.exceeds(halfInfinity-1).pick(h.c(math.Inf(1)), size)
	return rest.exceeds(halfInfinity).pick(h.whole(math.MaxInt32), size.op(vir.Or, h.bits(vir.And, halfSign).bits(vir.Shl, 16)))
}

func toHalf(x num) num {
	size := x.abs()
	h := size.test(vir.Lt, x.c(0x1p-14)).pick(size.add(x.c(0.5)).bits(vir.And, 0xFFFF), dropBits(size.bits(vir.Sub, rebias), 13))
	h = size.test(vir.Ge, x.c(65520)).pick(x.whole(halfInfinity), h)
	return x.isNaN().pick(x.whole(halfNaN), h.op(vir.Or, x.bits(vir.Shr, 16).bits(vir.And, halfSign)))
}
