package vir

import (
	"math"
	"math/bits"
)

// Const returns c as a scalar, or in every lane.
func (b *Builder) Const(t Type, c int64) *Value { return b.Ramp(t, c, 0) }

// Ramp returns the vector first, first+step, and so on.
func (b *Builder) Ramp(t Type, first, step int64) *Value {
	if t == V64 {
		return b.pair(b.constant(t, first, step), b.constant(t, first+step*int64(b.Target.Lanes/2), step))
	}
	return b.constant(t, first, step)
}

// constant is Ramp for one register.
func (b *Builder) constant(t Type, first, step int64) *Value {
	if t.Bits() == 32 {
		first, step = int64(int32(first)), int64(int32(step))
	}
	return b.float(Const, t, first, step)
}

// like returns c in the form of x: a scalar, a register or a Pair.
func (b *Builder) like(x *Value, c int64) *Value {
	if x.Op == Pair {
		return b.Const(V64, c)
	}
	return b.constant(x.Type, c, 0)
}

// ZeroLike returns 0 in the form of x.
func (b *Builder) ZeroLike(x *Value) *Value { return b.like(x, 0) }

// Twice returns a Pair whose halves are both the register half.
func (b *Builder) Twice(half *Value) *Value { return b.pair(half, half) }

// Frame returns the address of the frame.
func (b *Builder) Frame() *Value { return b.float(Frame, S64, 0, 0) }

// Input returns a scalar that the runtime put in the frame.
func (b *Builder) Input(t Type, offset int64) *Value { return b.float(Input, t, offset, 0) }

func (b *Builder) pair(low, high *Value) *Value { return b.float(Pair, V64, 0, 0, low, high) }

// halves applies f to each half of its operands if they are Pairs, and else to the operands.
func (b *Builder) halves(f func(args []*Value) *Value, args ...*Value) *Value {
	if args[0].Op != Pair {
		return f(args)
	}
	low, high := make([]*Value, len(args)), make([]*Value, len(args))
	for i, arg := range args {
		low[i], high[i] = arg.Args[0], arg.Args[1]
	}
	x, y := f(low), f(high)
	if x.Type.IsMask() {
		return b.maskJoin(x, y)
	}
	return b.pair(x, y)
}

// Op returns an operation whose operands and result all have one type: integer arithmetic, logic, Permute, or FAdd to FMax.
func (b *Builder) Op(op Op, args ...*Value) *Value {
	return b.halves(func(args []*Value) *Value {
		switch {
		case len(args) == 1:
			return b.float(op, args[0].Type, 0, 0, args[0])
		case op >= Permute:
			return b.float(op, args[0].Type, 0, 0, args...)
		}
		return b.binary(op, args[0], args[1])
	}, args...)
}

// With is Op with a constant second operand.
func (b *Builder) With(op Op, x *Value, c int64) *Value { return b.Op(op, x, b.like(x, c)) }

func (op Op) commutes() bool { return op == Add || op == Mul || op == And || op == Or || op == Xor }

func (b *Builder) binary(op Op, x, y *Value) *Value {
	if op.commutes() && (x.Op == Const && y.Op != Const || (x.Op == Const) == (y.Op == Const) && x.ID > y.ID) {
		x, y = y, x
	}
	if c, ok := y.Constant(); ok {
		if v := b.byConstant(op, x, c); v != nil {
			return v
		}
	}
	var v *Value
	switch {
	case x == y && (op == And || op == Or):
		v = x
	case x == y && (op == Sub || op == Xor || op == AndNot):
		v = b.like(x, 0)
	case x.Type.IsMask():
		v = b.maskLogic(op, x, y)
	case x.Type.IsScalar() && (op == Add || op == Sub):
		v = b.sum(op, x, y)
	case x.Type == V64 && op == Mul:
		v = b.multiplyWide(x, y)
	case x.Type == V64 && op == Sar:
		sign := b.Select(b.Compare(Lt, x, b.like(x, 0)), b.like(x, -1), b.like(x, 0))
		v = b.Op(Xor, b.Op(Shr, b.Op(Xor, x, sign), y), sign)
	}
	if v == nil {
		v = b.float(op, x.Type, 0, 0, x, y)
	}
	return v
}

// byConstant simplifies "x op c", or returns nil.
func (b *Builder) byConstant(op Op, x *Value, c int64) *Value {
	if k, ok := x.Constant(); ok {
		return b.like(x, fold(op, x.Type, k, c))
	}
	switch {
	case c == 0 && (op == Mul || op == And), c == -1 && op == Or:
		return b.like(x, c)
	case c == 0, c == 1 && op == Mul, c == -1 && op == And:
		return x
	case op == Sub:
		return b.With(Add, x, -c)
	case op == AndNot:
		return b.With(And, x, ^c)
	case op == Xor && x.Op == Xor && x.Args[1].Is(c):
		return x.Args[0]
	case x.Type.IsMask():
		return nil
	case op == And && c > 0 && c&(c+1) == 0 && x.Min >= 0 && x.Max <= c:
		return x
	case op == Or && c == 1 && x.isFlag():
		return b.like(x, 1)
	case x.Op == Const && op == Add:
		return b.constant(x.Type, x.Imm+c, x.Aux)
	case x.Op == Const && op == Mul:
		return b.constant(x.Type, x.Imm*c, x.Aux*c)
	case x.Type.IsScalar():
		return b.scalarByConstant(op, x, c)
	case op == Mul && c > 0 && c&(c-1) == 0:
		return b.With(Shl, x, int64(bits.TrailingZeros64(uint64(c))))
	}
	return nil
}

// scalarByConstant moves constants outward, so that neighbouring addresses differ visibly by one.
func (b *Builder) scalarByConstant(op Op, x *Value, c int64) *Value {
	root, k := x.Split()
	switch {
	case op == Add && k != 0:
		return b.With(Add, root, k+c)
	case op == Shl:
		return b.With(Mul, x, 1<<c)
	case op == Mul && k != 0:
		return b.With(Add, b.With(Mul, root, c), k*c)
	case op == Mul && x.Op == Mul && x.Args[1].Op == Const:
		return b.With(Mul, x.Args[0], c*x.Args[1].Imm)
	case op == Xor && c == 1 && x.Op == Compare:
		return b.Compare(Cond(x.Imm).Not(), x.Args[0], x.Args[1])
	}
	return nil
}

// sum orders the terms of a scalar sum so that those of outer loops come together, or returns nil.
func (b *Builder) sum(op Op, x, y *Value) *Value {
	if x.Op == Const || y.Op == Const {
		return nil
	}
	xRoot, xc := x.Split()
	yRoot, yc := y.Split()
	if xc != 0 || yc != 0 {
		return b.With(Add, b.Op(op, xRoot, yRoot), fold(op, x.Type, xc, yc))
	}
	if x.Block.Loops < y.Block.Loops {
		x, y = y, x
	}
	if op == Add && x.Op == Add && y.Block.Loops < x.Block.Loops {
		for i, term := range x.Args {
			if term.Block.Loops < x.Block.Loops {
				return b.float(Add, x.Type, 0, 0, b.Op(Add, term, y), x.Args[1-i])
			}
		}
	}
	return nil
}

func fold(op Op, t Type, x, y int64) int64 {
	switch op {
	case Add:
		return x + y
	case Sub:
		return x - y
	case Mul:
		return x * y
	case And:
		return x & y
	case Or:
		return x | y
	case Xor:
		return x ^ y
	case AndNot:
		return x &^ y
	case Shl:
		return x << uint64(y)
	case Shr:
		return int64(unsigned(t, x) >> uint64(y))
	}
	return x >> uint64(y)
}

func unsigned(t Type, x int64) uint64 {
	if t.Bits() == 32 {
		return uint64(uint32(x))
	}
	return uint64(x)
}

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

func (b *Builder) multiplyWide(x, y *Value) *Value {
	if x.Fits32() && y.Fits32() {
		return b.float(MulLow, V64, 1, 0, x, y)
	}
	product := b.float(MulLow, V64, 0, 0, x, y)
	for _, factors := range [][2]*Value{{x, y}, {y, x}} {
		if f := factors[0]; f.Min < 0 || f.Max > math.MaxUint32 {
			cross := b.float(MulLow, V64, 0, 0, b.With(Shr, f, 32), factors[1])
			product = b.Op(Add, product, b.With(Shl, cross, 32))
		}
	}
	return product
}

// Extreme returns the Min or the Max of two integers.
func (b *Builder) Extreme(op Op, signed bool, x, y *Value) *Value {
	less := Below
	if signed {
		less = Lt
	}
	if _, known := decide(less, x, y); x.Type == V32 && !known {
		return b.float(op, V32, flag(signed), 0, x, y)
	}
	var v *Value
	if op == Min {
		v = b.Select(b.Compare(less, x, y), x, y)
	} else {
		v = b.Select(b.Compare(less, x, y), y, x)
	}
	if least, most, ok := binaryRange(&Value{Op: op, Imm: flag(signed)}, x, y); ok && v.Op == Select {
		v.Within(max(least, v.Min), min(most, v.Max))
	}
	return v
}

// Compare compares integers. Scalars give 0 or 1, and vectors a mask.
func (b *Builder) Compare(cond Cond, x, y *Value) *Value {
	if x.Type.IsScalar() {
		return b.compareScalars(cond, x, y)
	}
	return b.halves(func(args []*Value) *Value { return b.compareVectors(cond, args[0], args[1]) }, x, y)
}

func (b *Builder) compareScalars(cond Cond, x, y *Value) *Value {
	switch holds, known := decide(cond, x, y); {
	case known:
		return b.Const(S32, flag(holds))
	case x.Op == Const:
		return b.compareScalars(cond.Swap(), y, x)
	case x.Type == S32 && x.isFlag() && y.Is(0) && cond == Ne:
		return x
	}
	return b.float(Compare, S32, int64(cond), 0, x, y)
}

func maskType(t Type) Type {
	if t == V64 {
		return M64
	}
	return M32
}

func (b *Builder) compareVectors(cond Cond, x, y *Value) *Value {
	switch holds, known := decide(cond, x, y); {
	case known:
		return b.constant(maskType(x.Type), -flag(holds), 0)
	case cond&1 == 1:
		return b.Not(b.compareVectors(cond.Not(), x, y))
	case cond == Lt || cond == Below:
		return b.compareVectors(cond.Swap(), y, x)
	case cond == Above && (x.Min < 0 || y.Min < 0):
		sign, _ := limits(x.Type)
		return b.compareVectors(Gt, b.With(Xor, x, sign), b.With(Xor, y, sign))
	case cond == Above:
		cond = Gt
	}
	return b.float(Compare, maskType(x.Type), int64(cond), 0, x, y)
}

// Select returns x where cond holds and y elsewhere. The condition is a scalar flag for scalars, and else a mask.
func (b *Builder) Select(cond, x, y *Value) *Value {
	switch {
	case x == y:
		return x
	case cond.Is(0):
		return y
	case cond.Op == Const:
		return x
	case x.Op == Pair:
		return b.pair(b.Select(b.maskHalf(cond, 0), x.Args[0], y.Args[0]), b.Select(b.maskHalf(cond, 1), x.Args[1], y.Args[1]))
	case x.Type.IsMask():
		return b.Op(Or, b.Op(And, x, cond), b.Op(AndNot, y, cond))
	case cond.isNot():
		return b.Select(cond.Args[0], y, x)
	}
	return b.float(Select, x.Type, 0, 0, cond, x, y)
}

// Shift shifts by a count of x's own type, taken as unsigned. A count that is too large shifts everything out.
func (b *Builder) Shift(op Op, x, count *Value) *Value {
	width := b.like(count, x.Type.Bits())
	if !x.Type.IsScalar() {
		return b.Op(op, x, count)
	}
	inRange := b.Compare(Below, count, width)
	beyond := b.like(x, 0)
	if op == Sar {
		beyond = b.With(Sar, x, x.Type.Bits()-1)
	}
	if inRange.Is(0) {
		return beyond
	}
	return b.Select(inRange, b.Op(op, x, count), beyond)
}
