package vir

import "math/bits"

// Divide returns the quotient (Div) or the remainder (Rem) of scalars or of vectors. Division by zero sets every bit.
func (b *Builder) Divide(op Op, signed bool, x, y *Value) *Value {
	signed = signed && (x.Min < 0 || y.Min < 0)
	if c, ok := y.Constant(); ok && c > 0 && c&(c-1) == 0 {
		return b.divideByPower(op, signed, x, int64(bits.TrailingZeros64(uint64(c))))
	}
	zero := b.Compare(Eq, y, b.like(y, 0))
	if x.Type.IsScalar() {
		return b.Select(zero, b.like(x, -1), b.divideScalars(op, signed, x, y, zero))
	}
	if x.Type == V64 {
		return b.Select(zero, b.like(x, -1), b.divideWide(op, signed, x, y))
	}
	result := b.quotient(signed, x, y)
	if op == Rem {
		result = b.Op(Sub, x, b.Op(Mul, result, y))
	}
	return b.Select(zero, b.like(x, -1), result)
}

func (b *Builder) divideByPower(op Op, signed bool, x *Value, n int64) *Value {
	switch {
	case n == 0 && op == Div:
		return x
	case n == 0 || !signed && op == Rem:
		return b.With(And, x, 1<<n-1)
	case !signed:
		return b.With(Shr, x, n)
	}
	width := x.Type.Bits()
	quotient := b.With(Sar, b.Op(Add, x, b.With(Shr, b.With(Sar, x, width-1), width-n)), n)
	if op == Div {
		return quotient
	}
	return b.Op(Sub, x, b.With(Shl, quotient, n))
}

// divideScalars avoids the two divisors at which a processor traps.
func (b *Builder) divideScalars(op Op, signed bool, x, y, zero *Value) *Value {
	minusOne := b.Const(S32, 0)
	if signed {
		minusOne = b.Compare(Eq, y, b.like(y, -1))
	}
	divisor := b.Select(b.Op(Or, zero, minusOne), b.like(y, 1), y)
	if k, ok := x.Constant(); ok && k >= 0 && y.Op == Const && y.Imm > 0 {
		return b.like(x, map[Op]int64{Div: k / y.Imm, Rem: k % y.Imm}[op])
	}
	result := b.float(op, x.Type, flag(signed), 0, x, divisor)
	if op == Div {
		return b.Select(minusOne, b.Op(Sub, b.like(x, 0), x), result)
	}
	return result
}

// quotient divides through doubles. Half a unit added to the dividend outweighs both roundings, and lets the
// reciprocal of a uniform divisor be found once.
func (b *Builder) quotient(signed bool, x, y *Value) *Value {
	dividend, half := b.FromInt(V64, signed, x), b.Float(V64, 0.5)
	if signed {
		half = b.CopySign(half, dividend)
	}
	q := b.Op(FMul, b.Op(FAdd, dividend, half), b.Op(FDiv, b.Float(V64, 1), b.FromInt(V64, signed, y)))
	return b.lowBits(b.Round(ToZero, q))
}

// divideWide finds each half of a 64-bit quotient through doubles. The reciprocal is made too small by more than all
// roundings add, so that no step overshoots, and the last falls short by one at most.
func (b *Builder) divideWide(op Op, signed bool, x, y *Value) *Value {
	signOf := func(v *Value) *Value {
		if !signed || v.Min >= 0 {
			return b.like(v, 0)
		}
		return b.Op(Sub, b.like(v, 0), b.With(Shr, v, 63))
	}
	xSign, ySign := signOf(x), signOf(y)
	rest, divisor, quotient := b.negateIf(xSign, x), b.negateIf(ySign, y), b.like(x, 0)
	reciprocal := b.Op(FDiv, b.Float(V64, 1-0x1p-50), b.FromInt(V64, false, divisor))
	for _, shift := range []int64{32, 0} {
		estimate := b.Op(FMul, b.FromInt(V64, false, rest), b.Op(FMul, reciprocal, b.Float(V64, 1/float64(int64(1)<<shift))))
		digits := b.With(And, b.Op(FAdd, b.Round(Down, estimate), b.Float(V64, 0x1p52)), 1<<(33-shift/32)-1)
		rest = b.Op(Sub, rest, b.With(Shl, b.Op(Mul, digits, divisor), shift))
		quotient = b.Op(Add, quotient, b.With(Shl, digits, shift))
	}
	exact := b.Compare(Below, rest, divisor)
	if op == Rem {
		return b.negateIf(xSign, b.Select(exact, rest, b.Op(Sub, rest, divisor)))
	}
	return b.negateIf(b.Op(Xor, xSign, ySign), b.Select(exact, quotient, b.With(Add, quotient, 1)))
}

// negateIf negates v where sign is -1, and not where it is 0.
func (b *Builder) negateIf(sign, v *Value) *Value { return b.Op(Sub, b.Op(Xor, v, sign), sign) }

// MultiplyHigh returns the high half of the product of 32-bit integers.
func (b *Builder) MultiplyHigh(signed bool, x, y *Value) *Value {
	if _, constant := y.Constant(); !signed && x.Type == V32 && (constant || y.Op == Splat) {
		return b.float(MulHigh, V32, 0, 0, x, y)
	}
	return b.Truncate(b.With(Shr, b.Op(Mul, b.Extend(signed, x), b.Extend(signed, y)), 32))
}

// DivideByScalar is Divide for a V32 and a divisor that all lanes share.
func (b *Builder) DivideByScalar(op Op, signed bool, x, y *Value) *Value {
	if c, ok := y.Constant(); ok && c >= 0 && c&(c-1) == 0 || !signed && x.Min < 0 {
		return b.Divide(op, signed, x, b.Splat(y))
	}
	xSign, ySign := b.like(x, 0), b.like(y, 0)
	if x.Min < 0 {
		xSign = b.With(Sar, x, 31)
	}
	if signed && y.Min < 0 {
		ySign = b.With(Sar, y, 31)
	}
	result := b.negateIf(b.Op(Xor, xSign, b.Splat(ySign)), b.magicQuotient(b.negateIf(xSign, x), b.negateIf(ySign, y)))
	if op == Rem {
		result = b.Op(Sub, x, b.Op(Mul, result, b.Splat(y)))
	}
	result = b.Select(b.MaskOf(b.Compare(Eq, y, b.like(y, 0))), b.like(x, -1), result)
	if least, most, ok := binaryRange(&Value{Op: op}, x, y); ok && y.Min > 0 && result.Op != Const {
		result.Within(max(least, result.Min), min(most, result.Max))
	}
	return result
}

// magicQuotient divides unsigned numbers up to 2^31 by multiplying with 2^(31+n) / d, rounded up, where 2^n is the
// least power of two that d does not exceed.
func (b *Builder) magicQuotient(x, d *Value) *Value {
	n := b.Op(Sub, b.like(d, 32), b.Op(LeadingZeros, b.With(Add, d, -1)))
	if c, ok := d.Constant(); ok {
		n = b.like(d, int64(bits.Len32(uint32(c-1))))
	}
	wide := b.Extend(false, d)
	power := b.Op(Shl, b.Const(S64, 1), b.With(Add, b.Extend(false, n), 31))
	magic := b.Truncate(b.With(Add, b.Divide(Div, false, b.With(Add, power, -1), wide), 1))
	quotient := b.Op(Shr, b.float(MulHigh, V32, 0, 0, x, b.Splat(magic)), b.Splat(b.With(Add, n, -1)))
	return b.Select(b.MaskOf(b.Compare(Eq, d, b.like(d, 1))), x, quotient)
}
