package vmath

import (
	"math"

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
	both(of1(func(x num) num { return onesCount(x.low()).op(vir.Add, onesCount(x.high())) }), "cmath.Popcll")
	both(of1(leadingZeros), "cmath.Clz")
	both(of1(firstSet), "cmath.Ffs")
	both(of1(reverseBytes), "math/bits.ReverseBytes32")
	both(of1(func(x num) num {
		return swapFields(swapFields(swapFields(reverseBytes(x), 4, 0x0F0F0F0F), 2, 0x33333333), 1, 0x55555555)
	}), "math/bits.Reverse32")
	both(sumOfDifference, "cmath.Sad", "cmath.Usad")
	inLanes := func(apply applier, names ...string) { define(Func{Apply: apply, Cost: 20}, names...) }
	inLanes(of1(func(x num) num { return acrossHalves(x.high(), x.low(), leadingZeros) }), "cmath.Clzll")
	inLanes(of1(func(x num) num {
		return x.isZero().pick(x.low(), acrossHalves(x.low(), x.high(), firstSet))
	}), "cmath.Ffsll")
	inLanes(multiplyHighWide, "cmath.Mul64hi", "cmath.Umul64hi")
	inLanes(dotOfBytes, "cmath.Dp4a", "cmath.Udp4a")
	inLanes(of3(permuteBytes), "cmath.BytePerm")
	for suffix, limit := range map[string]func(num) num{
		"":  func(n num) num { return n.bits(vir.And, 31) },
		"C": func(n num) num { return n.is(n.b.Extreme(vir.Min, false, n.v, n.whole(32).v)) },
	} {
		right := func(low, high, n num) num {
			return low.op(vir.Shr, n).op(vir.Or, high.op(vir.Shl, n.whole(32).op(vir.Sub, n)))
		}
		left := func(low, high, n num) num { return right(low, high, n.whole(32).op(vir.Sub, limit(n))) }
		define(Func{Apply: of3(func(low, high, n num) num { return right(low, high, limit(n)) }), Cost: 4}, "cmath.FunnelshiftR"+suffix)
		define(Func{Apply: of3(left), Cost: 4}, "cmath.FunnelshiftL"+suffix)
	}
}

func (x num) high() num   { return x.bits(vir.Shr, 32).low() }
func (x num) isZero() num { return x.is(x.b.Compare(vir.Eq, x.v, x.b.ZeroLike(x.v))) }

// acrossHalves counts in the first half of a number or, if that is zero, past it in the second.
func acrossHalves(first, second num, count func(num) num) num {
	empty := first.isZero()
	return count(empty.pick(second, first)).op(vir.Add, empty.pick(first.whole(32), first.whole(0)))
}

func sumOfDifference(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
	most, least := b.Extreme(vir.Max, k.IsSigned(), args[0], args[1]), b.Extreme(vir.Min, k.IsSigned(), args[0], args[1])
	return b.Op(vir.Add, b.Op(vir.Sub, most, least), args[2])
}

func multiplyHighWide(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
	x, y := num{b, args[0]}, num{b, args[1]}
	low := func(v num) num { return v.bits(vir.And, math.MaxUint32) }
	high := func(v num) num { return v.bits(vir.Shr, 32) }
	first := high(x).op(vir.Mul, low(y)).op(vir.Add, high(low(x).op(vir.Mul, low(y))))
	second := low(x).op(vir.Mul, high(y)).op(vir.Add, low(first))
	product := high(x).op(vir.Mul, high(y)).op(vir.Add, high(first)).op(vir.Add, high(second))
	if k.IsSigned() {
		product = product.op(vir.Sub, x.bits(vir.Sar, 63).op(vir.And, y)).op(vir.Sub, y.bits(vir.Sar, 63).op(vir.And, x))
	}
	return product.v
}

func dotOfBytes(b *vir.Builder, k ir.Kind, args []*vir.Value) *vir.Value {
	sum, down := args[2], vir.Shr
	if k.IsSigned() {
		down = vir.Sar
	}
	for up := int64(0); up < 32; up += 8 {
		sum = b.Op(vir.Add, sum, b.Op(vir.Mul, b.With(down, b.With(vir.Shl, args[0], up), 24), b.With(down, b.With(vir.Shl, args[1], up), 24)))
	}
	return sum
}

func permuteBytes(x, y, selector num) num {
	word := x.whole(0)
	for i := range int64(4) {
		digit := selector.bits(vir.Shr, 4*i)
		from := digit.bits(vir.And, 4).isZero().pick(x, y).op(vir.Shr, digit.bits(vir.And, 3).bits(vir.Shl, 3))
		word = word.op(vir.Or, from.bits(vir.And, 0xFF).bits(vir.Shl, 8*i))
	}
	return word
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
	return x.isZero().pick(x, onesCount(x.op(vir.Xor, x.bits(vir.Add, -1))))
}

func swapFields(x num, width, mask int64) num {
	return x.bits(vir.Shr, width).bits(vir.And, mask).op(vir.Or, x.bits(vir.And, mask).bits(vir.Shl, width))
}

func reverseBytes(x num) num { return swapFields(swapFields(x, 16, 0xFFFF), 8, 0x00FF00FF) }
