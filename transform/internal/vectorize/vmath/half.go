package vmath

import (
	"math"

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
	define(Func{Apply: of1(fromHalf), Cost: 8}, "half.Float16.Float32")
	define(Func{Apply: of1(toHalf), Cost: 16}, "half.From32")
	define(Func{Apply: of1(func(x num) num { return x.bits(vir.Shl, 16) }), Cost: 1}, "half.BFloat16.Float32")
	define(Func{Apply: of1(func(x num) num { return x.isNaN().pick(x.whole(halfNaN), dropBits(x, 16)) }), Cost: 6}, "half.BFrom32")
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
