package vir

import "math"

// Floating-point numbers are always vectors, uniform ones too: a float is a V32 and a double a V64.

// Float returns the float or double x in every lane.
func (b *Builder) Float(t Type, x float64) *Value {
	if t == V32 {
		return b.Const(t, int64(math.Float32bits(float32(x))))
	}
	return b.Const(t, int64(math.Float64bits(x)))
}

// Bits of FMA's Imm.
const (
	NegateAddend = 1 << iota
	NegateProduct
)

// FMA returns x*y + z, rounded once, with the negations given.
func (b *Builder) FMA(negate int64, x, y, z *Value) *Value {
	return b.halves(func(args []*Value) *Value { return b.float(FMA, args[0].Type, negate, 0, args...) }, x, y, z)
}

// Round rounds to whole numbers.
func (b *Builder) Round(direction Rounding, x *Value) *Value {
	return b.halves(func(args []*Value) *Value { return b.float(Round, args[0].Type, int64(direction), 0, args[0]) }, x)
}

// FCompare compares floating-point numbers. Only Ne holds for a NaN.
func (b *Builder) FCompare(cond Cond, x, y *Value) *Value {
	if cond == Gt || cond == Ge {
		cond, x, y = cond.Swap(), y, x
	}
	return b.halves(func(args []*Value) *Value { return b.float(FCompare, maskType(args[0].Type), int64(cond), 0, args...) }, x, y)
}

// IsNaN returns the mask of the lanes that are not numbers.
func (b *Builder) IsNaN(x *Value) *Value {
	if c, ok := x.Constant(); ok {
		return b.Mask(x.Type == V32 && math.IsNaN(float64(math.Float32frombits(uint32(c)))) ||
			x.Type == V64 && math.IsNaN(math.Float64frombits(uint64(c))))
	}
	return b.FCompare(Ne, x, x)
}

// Sign returns the sign bits of x alone.
func (b *Builder) Sign(x *Value) *Value {
	sign, _ := limits(x.Type)
	return b.With(And, x, sign)
}

// Abs clears the signs.
func (b *Builder) Abs(x *Value) *Value {
	_, rest := limits(x.Type)
	return b.With(And, x, rest)
}

// Negate flips the signs.
func (b *Builder) Negate(x *Value) *Value {
	sign, _ := limits(x.Type)
	return b.With(Xor, x, sign)
}

// CopySign returns x with the signs of y.
func (b *Builder) CopySign(x, y *Value) *Value { return b.Op(Or, b.Abs(x), b.Sign(y)) }

// Resize converts between floats and doubles.
func (b *Builder) Resize(t Type, x *Value) *Value {
	c, constant := x.Constant()
	switch {
	case x.Type == t:
		return x
	case constant && t == V64:
		return b.Float(t, float64(math.Float32frombits(uint32(c))))
	case constant:
		return b.Float(t, math.Float64frombits(uint64(c)))
	case t == V64:
		return b.widen(FloatWiden, x)
	}
	return b.narrow(FloatNarrow, x)
}

// FromInt converts a vector of integers to floats or doubles, rounding once.
func (b *Builder) FromInt(t Type, signed bool, x *Value) *Value {
	if x.Type == V64 && x.Fits32() && (signed || x.Min >= 0) {
		x = b.Truncate(x)
	}
	signed = signed || x.Min >= 0
	c, constant := x.Constant()
	switch {
	case x.Type == V64:
		return b.fromWideInt(t, signed, x)
	case constant && signed:
		return b.Float(t, float64(c))
	case signed && t == V32:
		return b.float(IntToFloat, V32, 0, 0, x)
	case signed:
		return b.widen(IntToFloat, x)
	case t == V32:
		high, low := b.FromInt(t, true, b.With(Shr, x, 16)), b.FromInt(t, true, b.With(And, x, 0xFFFF))
		return b.FMA(0, high, b.Float(t, 1<<16), low)
	}
	return b.Op(FAdd, b.FromInt(t, true, b.With(Xor, x, math.MinInt32)), b.Float(t, 1<<31))
}

func (b *Builder) fromWideInt(t Type, signed bool, x *Value) *Value {
	if t == V32 {
		// Bits that a double cannot hold become one sticky bit, so that only the last conversion rounds.
		large := b.Compare(AboveEq, x, b.like(x, 1<<53))
		if signed {
			large = b.Compare(AboveEq, b.With(Add, x, 1<<53), b.like(x, 1<<54))
		}
		sticky := b.With(And, b.Op(Or, x, b.With(Add, b.With(And, x, 0x7FF), 0x7FF)), ^0x7FF)
		x = b.Select(large, sticky, x)
	}
	// Each half becomes the fraction of a power of two. Taking those off is exact, so only the sum rounds.
	high, powers := b.With(Shr, x, 32), 0x1p84+0x1p52
	if signed {
		high, powers = b.With(Xor, high, 1<<31), powers+0x1p63
	}
	high = b.Op(FSub, b.Op(Or, high, b.Float(V64, 0x1p84)), b.Float(V64, powers))
	return b.Resize(t, b.Op(FAdd, high, b.Op(Or, b.With(And, x, math.MaxUint32), b.Float(V64, 0x1p52))))
}

// lowBits returns the low 32 bits of whole doubles below 2^51.
func (b *Builder) lowBits(x *Value) *Value { return b.Truncate(b.Op(FAdd, x, b.Float(V64, 3<<51))) }

// ToInt32 converts floats or doubles that are known to be in range.
func (b *Builder) ToInt32(x *Value) *Value {
	if x.Type == V64 {
		return b.narrow(FloatToInt, x)
	}
	return b.float(FloatToInt, V32, 0, 0, x)
}

// ToInt converts as a GPU does: it truncates and saturates. A NaN gives 0 from a float to 32 bits, else the sign bit.
func (b *Builder) ToInt(t Type, signed bool, x *Value) *Value {
	least, most := limits(t)
	bound := math.Ldexp(1, int(t.Bits())-1)
	var v *Value
	if t == V32 && signed {
		v = b.ToInt32(x)
	} else {
		v = b.wholeBits(t, b.Round(ToZero, b.Resize(V64, x)))
	}
	switch {
	case !signed:
		v = b.Select(b.FCompare(Lt, x, b.Float(x.Type, 0)), b.like(v, 0), v)
		most, bound = -1, 2*bound
	case t == V64:
		v = b.Select(b.FCompare(Lt, x, b.Float(x.Type, -bound)), b.like(v, least), v)
	}
	v = b.Select(b.FCompare(Ge, x, b.Float(x.Type, bound)), b.like(v, most), v)
	if t == V32 && x.Type == V32 {
		least = 0
	}
	return b.Select(b.IsNaN(x), b.like(v, least), v)
}

// wholeBits returns whole doubles that are in the range of t as integers.
func (b *Builder) wholeBits(t Type, x *Value) *Value {
	if t == V32 {
		return b.lowBits(x)
	}
	high := b.Round(Down, b.Op(FMul, x, b.Float(V64, 1.0/(1<<32))))
	low := b.FMA(NegateProduct, high, b.Float(V64, 1<<32), x)
	return b.Op(Or, b.With(Shl, b.Extend(false, b.lowBits(high)), 32), b.Extend(false, b.lowBits(low)))
}
