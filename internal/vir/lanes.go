package vir

// Splat returns the scalar x in every lane.
func (b *Builder) Splat(x *Value) *Value {
	t := V32
	if x.Type == S64 {
		t = V64
	}
	if c, ok := x.Constant(); ok {
		return b.Const(t, c)
	}
	v := b.float(Splat, t, 0, 0, x)
	if t == V64 {
		return b.pair(v, v)
	}
	return v
}

// First returns lane 0 of a vector.
func (b *Builder) First(x *Value) *Value {
	t := S32
	if x.Op == Pair {
		t, x = S64, x.Args[0]
	}
	switch x.Op {
	case Const:
		return b.Const(t, x.Imm)
	case Splat:
		return x.Args[0]
	}
	return b.float(First, t, 0, 0, x)
}

// Lane returns one lane of a V32, extended with its sign. Two neighbours share their way out of the register.
func (b *Builder) Lane(x *Value, lane int64) *Value {
	if first := lane &^ 1; first > 0 {
		x = b.Op(Permute, x, b.Ramp(V32, first, 1))
	}
	both := b.float(First, S64, 0, 0, x)
	if lane%2 == 0 {
		return b.Extend(true, b.Truncate(both))
	}
	return b.With(Sar, both, 32)
}

// Mask returns the mask with every lane or none.
func (b *Builder) Mask(on bool) *Value { return b.Const(M32, -flag(on)) }

// MaskOf returns a scalar flag in every lane.
func (b *Builder) MaskOf(cond *Value) *Value { return b.Compare(Gt, b.Splat(cond), b.Const(V32, 0)) }

// Not inverts a mask or a scalar flag.
func (b *Builder) Not(x *Value) *Value {
	if x.Type.IsScalar() {
		return b.With(Xor, x, 1)
	}
	return b.With(Xor, x, -1)
}

func (v *Value) isNot() bool { return v.Op == Xor && v.Type.IsMask() && v.Args[1].Is(-1) }

// maskLogic simplifies an operation on masks, or returns nil.
func (b *Builder) maskLogic(op Op, x, y *Value) *Value {
	switch {
	case op == AndNot && x.Is(0):
		return x
	case op == AndNot && x.Is(-1):
		return b.Not(y)
	case op == And && y.isNot():
		return b.Op(AndNot, x, y.Args[0])
	case op == And && x.isNot():
		return b.Op(AndNot, y, x.Args[0])
	case op == AndNot && y.isNot():
		return b.Op(And, x, y.Args[0])
	case op == AndNot && y.Op == AndNot && y.Args[0] == x:
		return b.Op(And, x, y.Args[1])
	case op == Or && x.isNot() && y.isNot():
		return b.Not(b.Op(And, x.Args[0], y.Args[0]))
	case x.Op == MaskJoin && y.Op == MaskJoin:
		return b.maskJoin(b.Op(op, x.Args[0], y.Args[0]), b.Op(op, x.Args[1], y.Args[1]))
	}
	return nil
}

func (b *Builder) maskHalf(mask *Value, half int64) *Value {
	switch {
	case mask.Op == Const:
		return b.constant(M64, mask.Imm, 0)
	case mask.Op == MaskJoin:
		return mask.Args[half]
	case mask.isNot():
		return b.Not(b.maskHalf(mask.Args[0], half))
	}
	return b.float(MaskHalf, M64, half, 0, mask)
}

func (b *Builder) maskJoin(low, high *Value) *Value {
	if low.Op == Const && low == high {
		return b.Const(M32, low.Imm)
	}
	return b.float(MaskJoin, M32, 0, 0, low, high)
}

// Bits returns a bit for each lane of the masks, those of the first lowest.
func (b *Builder) Bits(masks ...*Value) *Value {
	all := b.Const(S64, 0)
	for i, mask := range masks {
		bits := b.Const(S64, mask.Imm&(1<<b.Target.Lanes-1))
		if mask.Op != Const {
			bits = b.float(MaskBits, S64, 0, 0, mask)
		}
		all = b.Op(Or, all, b.With(Shl, bits, int64(i*b.Target.Lanes)))
	}
	return all
}

// Any returns a flag that tells whether a lane of any mask is on.
func (b *Builder) Any(masks ...*Value) *Value {
	union := b.Mask(false)
	for _, mask := range masks {
		union = b.Op(Or, union, mask)
	}
	if union.isNot() {
		return b.Not(b.All(union.Args[0]))
	}
	if union.Op == MaskJoin && !b.Target.Predicated {
		union = b.Op(Or, union.Args...)
	}
	return b.Compare(Ne, b.Bits(union), b.Const(S64, 0))
}

// All returns a flag that tells whether every lane of every mask is on.
func (b *Builder) All(masks ...*Value) *Value {
	common := b.Mask(true)
	for _, mask := range masks {
		common = b.Op(And, common, mask)
	}
	if common.isNot() {
		return b.Not(b.Any(common.Args[0]))
	}
	if common.Op == MaskJoin && !b.Target.Predicated {
		common = b.Op(And, common.Args...)
	}
	return b.Compare(Eq, b.Bits(common), b.Bits(b.Mask(true)))
}

func (b *Builder) upper(x *Value) *Value {
	switch x.Op {
	case Splat:
		return x
	case Const:
		return b.constant(V32, x.Imm+x.Aux*int64(b.Target.Lanes/2), x.Aux)
	case Concat:
		return x.Args[1]
	}
	return b.float(Upper, V32, 0, 0, x)
}

// widen applies an operation from the lower half of a V32 to both halves.
func (b *Builder) widen(op Op, x *Value) *Value {
	low := x
	if x.Op == Concat {
		low = x.Args[0]
	}
	return b.pair(b.float(op, V64, 0, 0, low), b.float(op, V64, 0, 0, b.upper(x)))
}

// narrow is the reverse of widen.
func (b *Builder) narrow(op Op, x *Value) *Value {
	return b.float(Concat, V32, 0, 0, b.float(op, V32, 0, 0, x.Args[0]), b.float(op, V32, 0, 0, x.Args[1]))
}

// Extend makes 64-bit integers of 32-bit ones.
func (b *Builder) Extend(signed bool, x *Value) *Value {
	op := ZeroExtend
	if signed && x.Min < 0 {
		op = SignExtend
	}
	if x.Type == V32 {
		if c, ok := x.Constant(); ok && (signed || c >= 0) {
			return b.Const(V64, c)
		}
		return b.widen(op, x)
	}
	root, c := x.Split()
	switch {
	case root == nil && signed:
		return b.Const(S64, c)
	case root == nil:
		return b.Const(S64, int64(uint32(c)))
	case c != 0 && (signed || x.Min >= 0) && root.Min+c == x.Min && root.Max+c == x.Max:
		// The ranges show that the sum did not wrap.
		return b.With(Add, b.Extend(true, root), c)
	}
	return b.float(op, S64, 0, 0, x)
}

// Truncate keeps the low 32 bits of 64-bit integers.
func (b *Builder) Truncate(x *Value) *Value {
	if x.Op == Pair {
		if c, ok := x.Constant(); ok {
			return b.Const(V32, c)
		}
		return b.narrow(Truncate, x)
	}
	switch root, c := x.Split(); {
	case root == nil:
		return b.Const(S32, c)
	case c != 0:
		return b.With(Add, b.Truncate(root), c)
	case x.Op == SignExtend || x.Op == ZeroExtend:
		return x.Args[0]
	}
	return b.float(Truncate, S32, 0, 0, x)
}
