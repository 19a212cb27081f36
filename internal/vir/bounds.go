package vir

import (
	"math"
	"math/bits"
)

func limits(t Type) (least, most int64) {
	if t.Bits() == 32 {
		return math.MinInt32, math.MaxInt32
	}
	return math.MinInt64, math.MaxInt64
}

// Fits32 reports whether v is known to be a signed 32-bit number.
func (v *Value) Fits32() bool { return v.Min >= math.MinInt32 && v.Max <= math.MaxInt32 }

// modest reports whether sums of such values cannot overflow 64 bits.
func (v *Value) modest() bool { return v.Min > -1<<61 && v.Max < 1<<61 }

// bound narrows the range of a new floating value, which removes bounds checks and sign handling.
func (b *Builder) bound(v *Value) {
	if v.Type.IsMask() {
		return
	}
	if v.Type.IsScalar() {
		v.Zeros = lowZeros(v)
	}
	if least, most, ok := b.rangeOf(v); ok && least >= v.Min && most <= v.Max {
		v.Min, v.Max = least, most
	}
}

func lowZeros(v *Value) int {
	switch v.Op {
	case Const:
		return bits.TrailingZeros64(uint64(v.Imm))
	case SignExtend, ZeroExtend, Truncate:
		return min(v.Args[0].Zeros, 32)
	case Add, Sub, Or, Xor:
		return min(v.Args[0].Zeros, v.Args[1].Zeros)
	case And:
		return max(v.Args[0].Zeros, v.Args[1].Zeros)
	case Mul:
		return min(v.Args[0].Zeros+v.Args[1].Zeros, 32)
	}
	return 0
}

func (b *Builder) rangeOf(v *Value) (least, most int64, ok bool) {
	switch v.Op {
	case Const:
		last := v.Imm + v.Aux*(int64(b.Target.Lanes)*32/v.Type.Bits()-1)
		return min(v.Imm, last), max(v.Imm, last), v.Aux == 0 || small(v.Aux) && v.Imm > -1<<61 && v.Imm < 1<<61
	case First:
		return v.Args[0].Min, v.Args[0].Max, v.Type.Bits() == v.Args[0].Type.Bits()
	case Splat, SignExtend, Truncate, Upper:
		return v.Args[0].Min, v.Args[0].Max, true
	case ZeroExtend:
		if x := v.Args[0]; x.Min >= 0 {
			return x.Min, x.Max, true
		}
		return 0, math.MaxUint32, true
	case Compare:
		return 0, 1, true
	case TrailingZeros, LeadingZeros, OnesCount:
		return 0, 64, true
	case MaskBits:
		return 0, 1<<b.Target.Lanes - 1, true
	case Select, Pair, Concat:
		x, y := v.Args[len(v.Args)-2], v.Args[len(v.Args)-1]
		return min(x.Min, y.Min), max(x.Max, y.Max), true
	}
	if len(v.Args) == 2 {
		return binaryRange(v, v.Args[0], v.Args[1])
	}
	return 0, 0, false
}

func binaryRange(v, x, y *Value) (least, most int64, ok bool) {
	natural := x.Min >= 0 && y.Min >= 0
	switch v.Op {
	case Add:
		return x.Min + y.Min, x.Max + y.Max, x.modest() && y.modest()
	case Sub:
		return x.Min - y.Max, x.Max - y.Min, x.modest() && y.modest()
	case Mul, MulLow:
		p, q, r, s := x.Min*y.Min, x.Min*y.Max, x.Max*y.Min, x.Max*y.Max
		exact := magnitude(x)+magnitude(y) < 63 && (v.Op == Mul || x.Fits32() && y.Fits32() && (natural || v.Imm == 1))
		return min(p, q, r, s), max(p, q, r, s), exact
	case Div:
		return 0, x.Max / max(y.Min, 1), natural
	case Rem:
		return 0, min(x.Max, y.Max-1), natural && y.Max > 0
	case And:
		switch {
		case natural:
			return 0, min(x.Max, y.Max), true
		case x.Min >= 0:
			return 0, x.Max, true
		}
		return 0, y.Max, y.Min >= 0
	case Or, Xor:
		return 0, 1<<bits.Len64(uint64(x.Max|y.Max)) - 1, natural
	case Shl:
		return x.Min << (y.Min & 63), x.Max << (y.Min & 63), y.Min == y.Max && y.Min >= 0 && y.Min < 32 && int64(magnitude(x))+y.Min < 63
	case Shr, Sar:
		return shiftRange(v, x, y)
	case Min:
		return min(x.Min, y.Min), min(x.Max, y.Max), natural || v.Imm == 1
	case Max:
		return max(x.Min, y.Min), max(x.Max, y.Max), natural || v.Imm == 1
	}
	return 0, 0, false
}

func shiftRange(v, x, y *Value) (least, most int64, ok bool) {
	n := y.Min
	switch {
	case n != y.Max || n <= 0 || n >= v.Type.Bits():
		return 0, x.Max, x.Min >= 0
	case v.Op == Sar || x.Min >= 0:
		return x.Min >> n, x.Max >> n, true
	}
	return 0, 1<<(v.Type.Bits()-n) - 1, true
}

// magnitude returns how many bits the absolute value of v may need.
func magnitude(v *Value) int {
	return max(bits.Len64(uint64(max(v.Max, 0))), bits.Len64(-uint64(min(v.Min, 0))))
}

// decide reports the outcome of a comparison, if the ranges settle it.
func decide(cond Cond, x, y *Value) (holds, known bool) {
	if cond&1 == 1 {
		holds, known = decide(cond.Not(), x, y)
		return !holds, known
	}
	switch cond {
	case Eq:
		same := x == y || x.Min == x.Max && y.Min == y.Max && x.Min == y.Min
		return same, same || x.Max < y.Min || y.Max < x.Min
	case Lt:
		return x.Max < y.Min, x.Max < y.Min || x.Min >= y.Max || x == y
	case Below:
		switch {
		case y.Is(0):
			return false, true
		case x.Min >= 0 && y.Min >= 0 || x.Max < 0 && y.Max < 0:
			return decide(Lt, x, y)
		}
		return x.Min >= 0, x.Min >= 0 && y.Max < 0 || x.Max < 0 && y.Min >= 0
	}
	return decide(cond.Swap(), y, x)
}
