package vmath

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
)

func init() {
	for name, op := range map[string]vir.Op{"min": vir.Min, "max": vir.Max} {
		define(Func{Scalars: true, Cost: 1, Apply: func(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
			best := args[0]
			for _, arg := range args[1:] {
				best = b.Extreme(op, k.IsSigned(), best, arg)
			}
			return best
		}}, name)
	}
	both := func(apply applier, names ...string) { define(Func{Apply: apply, Scalars: true, Cost: 4}, names...) }
	both(of1(absolute), "cmath.Abs", "cmath.Labs")
	both(multiply24, "cmath.Mul24", "cmath.Umul24")
	both(multiplyHigh, "cmath.Mulhi", "cmath.Umulhi")
	both(of1(onesCount), "cmath.Popc")
	both(of1(func(x num) num { return onesCount(x.low()).op(vir.Add, onesCount(x.bits(vir.Shr, 32).low())) }), "cmath.Popcll")
	both(of1(leadingZeros), "cmath.Clz")
	both(of1(firstSet), "cmath.Ffs")
	both(of1(reverseBytes), "math/bits.ReverseBytes32")
	both(of1(func(x num) num {
		return swapFields(swapFields(swapFields(reverseBytes(x), 4, 0x0F0F0F0F), 2, 0x33333333), 1, 0x55555555)
	}), "math/bits.Reverse32")
}

func (x num) low() num     { return x.is(x.b.Truncate(x.v)) }
func (x num) negated() num { return x.bits(vir.And, 0).op(vir.Sub, x) }

func absolute(x num) num { return x.is(x.b.Extreme(vir.Max, true, x.v, x.negated().v)) }

func multiply24(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
	low := func(x *vir.Value) *vir.Value {
		if k.IsSigned() {
			return b.With(vir.Sar, b.With(vir.Shl, x, 8), 8)
		}
		return b.With(vir.And, x, 1<<24-1)
	}
	return b.Op(vir.Mul, low(args[0]), low(args[1]))
}

func multiplyHigh(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
	return b.MultiplyHigh(k.IsSigned(), args[0], args[1])
}

// onesCount adds neighbouring fields of 1, 2 and 4 bits, and then all four bytes.
func onesCount(x num) num {
	if x.v.Type.IsScalar() {
		return x.is(x.b.Op(vir.OnesCount, x.v))
	}
	x = x.op(vir.Sub, x.bits(vir.Shr, 1).bits(vir.And, 0x55555555))
	x = x.bits(vir.And, 0x33333333).op(vir.Add, x.bits(vir.Shr, 2).bits(vir.And, 0x33333333))
	return x.op(vir.Add, x.bits(vir.Shr, 4)).bits(vir.And, 0x0F0F0F0F).bits(vir.Mul, 0x01010101).bits(vir.Shr, 24)
}

func leadingZeros(x num) num {
	for n := int64(1); n < 32; n *= 2 {
		x = x.op(vir.Or, x.bits(vir.Shr, n))
	}
	return onesCount(x.bits(vir.Xor, -1))
}

// firstSet counts the bits up to and with the lowest one that is set, or gives 0.
func firstSet(x num) num {
	zero := x.bits(vir.And, 0)
	return x.is(x.b.Compare(vir.Eq, x.v, zero.v)).pick(zero, onesCount(x.op(vir.Xor, x.bits(vir.Add, -1))))
}

func swapFields(x num, width, mask int64) num {
	return x.bits(vir.Shr, width).bits(vir.And, mask).op(vir.Or, x.bits(vir.And, mask).bits(vir.Shl, width))
}

func reverseBytes(x num) num { return swapFields(swapFields(x, 16, 0xFFFF), 8, 0x00FF00FF) }
