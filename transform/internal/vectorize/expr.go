package vectorize

import (
	"math"
	"math/bits"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
	"decuda/transform/internal/vectorize/vmath"
)

func (w *widener) exprs(exprs []*spmd.Expr) []*value {
	values := make([]*value, len(exprs))
	for i, e := range exprs {
		values[i] = w.expr(e)
	}
	return values
}

func (w *widener) expr(e *spmd.Expr) *value {
	v := w.operation(e, w.exprs(e.Args))
	w.spend(exprEffort(e, v))
	return v
}

func (w *widener) operation(e *spmd.Expr, args []*value) *value {
	switch k := e.Kind; e.Op {
	case spmd.Const:
		return w.literal(k, e.Literal)
	case spmd.Read:
		return w.read(e.Var)
	case spmd.Input:
		return w.input(e)
	case spmd.Address:
		return w.addressOf(e.Memory)
	case spmd.BlockIdx:
		return w.uniform(k, w.blockIdx[e.Offset])
	case spmd.Unary:
		return w.unary(e.Operator, args[0])
	case spmd.Binary:
		return w.binary(e.Operator, args[0], args[1])
	case spmd.Convert:
		return w.convert(k, args[0])
	case spmd.Bitcast:
		return each(k, func(p []part) part { return w.computed(k, p[0].vec, p...) }, args...)
	case spmd.Select:
		return w.choose(args[0], args[1], args[2])
	case spmd.Fused:
		return each(k, func(p []part) part { return w.computed(k, w.b.FMA(e.Offset, p[0].vec, p[1].vec, p[2].vec), p...) }, args...)
	}
	return w.math(e, args)
}

func (w *widener) literal(k ir.Kind, l *ir.Literal) *value {
	if k.IsFloat() {
		return newValue(k, part{vec: w.b.Float(vectorType(k), l.Float), uniform: true})
	}
	return w.integer(k, l.Int)
}

func (w *widener) integer(k ir.Kind, n int64) *value {
	return w.uniform(k, w.b.Const(scalarType(k), n))
}

// input reads an argument, which the runtime has extended to 64 bits.
func (w *widener) input(e *spmd.Expr) *value {
	v := w.b.Input(scalarType(e.Kind), e.Offset)
	switch {
	case e.Kind == ir.Bool:
		v.Within(0, 1)
	case e.Min != e.Max:
		v.Within(e.Min, e.Max)
	}
	return w.uniform(e.Kind, v)
}

func (w *widener) math(e *spmd.Expr, args []*value) *value {
	f, _ := vmath.Lookup(e.Name)
	apply := f.Apply
	if e.Op == spmd.Rare {
		apply = f.Rare
	}
	call := func(nodes ...*vir.Value) *vir.Value { return apply(w.b, args[0].kind, nodes) }
	return each(e.Kind, func(parts []part) part {
		if f.Scalars {
			return w.wrap(e.Kind, w.apply(e.Kind, call, parts...))
		}
		var vectors []*vir.Value
		for _, p := range parts {
			vectors = append(vectors, p.vec)
		}
		return w.computed(e.Kind, call(vectors...), parts...)
	}, args...)
}

func (w *widener) unary(op ir.Op, x *value) *value {
	switch k := x.kind; {
	case op == ir.Not:
		v := each(k, func(p []part) part { return w.logic(func(m ...*vir.Value) *vir.Value { return w.b.Not(m[0]) }, p) }, x)
		v.all, v.none = x.none, x.all
		return v
	case k.IsFloat():
		return each(k, func(p []part) part { return w.computed(k, w.b.Negate(p[0].vec), p...) }, x)
	case op == ir.Neg:
		return w.binary(ir.Sub, w.integer(k, 0), x)
	}
	return w.binary(ir.Xor, x, w.integer(x.kind, -1))
}

// logic computes a truth value both as a mask and, if it is uniform, as a flag.
func (w *widener) logic(f func(args ...*vir.Value) *vir.Value, args []part) part {
	var masks []*vir.Value
	for _, p := range args {
		masks = append(masks, p.vec)
	}
	p := w.apply(ir.Bool, f, args...)
	if _, constant := p.vec.Constant(); !constant {
		p.vec = f(masks...)
	}
	return p
}

var (
	floatOps   = map[ir.Op]vir.Op{ir.Add: vir.FAdd, ir.Sub: vir.FSub, ir.Mul: vir.FMul, ir.Div: vir.FDiv}
	integerOps = map[ir.Op]vir.Op{ir.Add: vir.Add, ir.Sub: vir.Sub, ir.Mul: vir.Mul, ir.Div: vir.Div, ir.Rem: vir.Rem,
		ir.And: vir.And, ir.Or: vir.Or, ir.Xor: vir.Xor, ir.Shl: vir.Shl, ir.Shr: vir.Shr, ir.LogicalAnd: vir.And, ir.LogicalOr: vir.Or}
)

func (w *widener) binary(op ir.Op, x, y *value) *value {
	switch k := x.kind; {
	case op.IsComparison():
		return w.compare(op, x, y)
	case k == ir.Bool:
		return w.connect(integerOps[op], x, y)
	case k.IsFloat():
		return each(k, func(p []part) part { return w.computed(k, w.floatOp(op, p[0].vec, p[1].vec), p...) }, x, y)
	case op.IsShift():
		if y = w.convert(ir.Uint32, y); k.Size() == 8 {
			y = w.convert(k, y)
		}
	case (op == ir.Div || op == ir.Rem) && k.Size() == 8:
		if v := w.divideWide(op, x, y); v != nil {
			return v
		}
	}
	v := each(x.kind, func(p []part) part { return w.wrap(x.kind, w.integerOp(integerOps[op], x.kind, p[0], p[1])) }, x, y)
	return v.having(w.habitOf(op, x, y))
}

func (w *widener) habitOf(op ir.Op, x, y *value) habit {
	if op == ir.Mul && x.isUniform() {
		x, y = y, x
	}
	if x.likely() == rising && y.isUniform() {
		c, constant := y.scalar().Constant()
		switch lanes := int64(w.b.Target.Lanes); {
		case op == ir.Div && (!constant || c >= lanes), op == ir.Shr && (!constant || 1<<(c&31) >= lanes):
			return level
		case op == ir.Xor:
			return swapped
		case op == ir.Mul && !constant, op == ir.Mul && c > 8:
			return apart
		}
	}
	return max(x.likely(), y.likely())
}

func (w *widener) floatOp(op ir.Op, x, y *vir.Value) *vir.Value {
	if bits, ok := y.Constant(); ok && op == ir.Div {
		divisor := math.Float64frombits(uint64(bits))
		if y.Type == vir.V32 {
			divisor = float64(math.Float32frombits(uint32(bits)))
		}
		if fraction, exponent := math.Frexp(divisor); math.Abs(fraction) == 0.5 && exponent > -100 && exponent < 100 {
			return w.b.Op(vir.FMul, x, w.b.Float(y.Type, 1/divisor))
		}
	}
	return w.b.Op(floatOps[op], x, y)
}

func (w *widener) integerOp(op vir.Op, k ir.Kind, x, y part) part {
	if !x.uniform || !y.uniform {
		if p, ok := w.linear(op, k, x, y); ok {
			return p
		}
		if p, ok := w.cut(op, k, x, y); ok {
			return p
		}
		if (op == vir.Div || op == vir.Rem) && y.uniform && k.Size() <= 4 {
			return w.computed(k, w.b.DivideByScalar(op, k.IsSigned(), x.vec, y.base))
		}
	}
	return w.apply(k, func(args ...*vir.Value) *vir.Value {
		switch op {
		case vir.Div, vir.Rem:
			return w.b.Divide(op, k.IsSigned(), args[0], args[1])
		case vir.Shr:
			if k.IsSigned() && args[0].Min < 0 {
				return w.b.Shift(vir.Sar, args[0], args[1])
			}
			fallthrough
		case vir.Shl:
			return w.b.Shift(op, args[0], args[1])
		}
		return w.b.Op(op, args...)
	}, x, y)
}

func constantOf(p part) (int64, bool) {
	if !p.uniform {
		return 0, false
	}
	return p.base.Constant()
}

// linear computes a sum or a constant multiple without losing the base and the stride.
func (w *widener) linear(op vir.Op, k ir.Kind, x, y part) (part, bool) {
	if _, constant := constantOf(x); constant && op == vir.Mul {
		x, y = y, x
	}
	if x.base == nil || y.base == nil {
		return part{}, false
	}
	p, exact := x, func() *vir.Value { return w.b.Op(op, x.vec, y.vec) }
	switch c, constant := constantOf(y); {
	case (op == vir.Add || op == vir.Sub) && (x.index == nil || y.index == nil):
		sign := map[vir.Op]int64{vir.Add: 1, vir.Sub: -1}[op]
		if y.index != nil {
			p.index, p.scale, p.signed = y.index, sign*y.scale, y.signed
		}
		p.base, p.stride, p.inexact = w.b.Op(op, x.base, y.base), x.stride+sign*y.stride, x.inexact || y.inexact
	case op == vir.Shl && constant && c >= 0 && c <= 20:
		c = 1 << c
		fallthrough
	case op == vir.Mul && constant && max(c, -c) <= maxStride && c != math.MinInt64:
		p.base, p.stride, p.scale = w.b.With(vir.Mul, x.base, c), x.stride*c, x.scale*c
	default:
		return part{}, false
	}
	switch {
	case max(p.stride, -p.stride, p.scale, -p.scale) > maxStride, p.index != nil && p.stride != 0, p.inexact && p.stride == 0:
		return part{}, false
	case p.index == nil && !p.inexact:
		return w.affine(k, p.base, p.stride), true
	}
	p.vec, p.uniform = exact(), false
	return p, true
}

// cut divides a run of consecutive integers by a multiple of its length, as in "threadIdx.x / 32" and "threadIdx.x & 31".
// If the run starts at such a multiple too, the quotient is uniform and the remainder is again a run.
func (w *widener) cut(op vir.Op, k ir.Kind, x, y part) (part, bool) {
	lanes := int64(w.b.Target.Lanes)
	c, constant := constantOf(y)
	if !constant || !x.isAffine() || x.inexact || x.stride != 1 || x.base.Zeros < bits.TrailingZeros64(uint64(lanes)) {
		return part{}, false
	}
	first := w.affine(k, x.base, 0)
	divides := c > 0 && c%lanes == 0 && (x.base.Min >= 0 || k.IsUnsigned())
	switch {
	case op == vir.Shr && c >= 0 && c < 32 && 1<<c >= lanes, op == vir.And && c%lanes == 0, op == vir.Div && divides:
		return w.integerOp(op, k, first, y), true
	case op == vir.And && (c+1)%lanes == 0, (op == vir.Xor || op == vir.Or) && c%lanes == 0, op == vir.Rem && divides:
		base := w.integerOp(op, k, first, y).base
		base.Zeros = max(base.Zeros, bits.TrailingZeros64(uint64(lanes)))
		return w.affine(k, base, 1), true
	}
	return part{}, false
}

// divideWide divides 64-bit integers, unless integerOp can.
func (w *widener) divideWide(op ir.Op, x, y *value) *value {
	k := x.kind
	c, constant := constantOf(y.parts[0])
	if allUniform(x.parts) && allUniform(y.parts) || y.isUniform() && constant && c > 0 && c&(c-1) == 0 {
		return nil
	}
	small := func() *value { return w.convert(k, w.binary(op, w.convert(ir.Uint32, x), w.convert(ir.Uint32, y))) }
	limit := w.integer(ir.Uint64, math.MaxUint32)
	fits := w.connect(vir.And, w.compare(ir.Le, w.convert(ir.Uint64, x), limit),
		w.compare(ir.Lt, w.convert(ir.Uint64, w.binary(ir.Sub, y, w.integer(k, 1))), limit))
	if x.likely() >= apart {
		// Products and data often need all their bits.
		w.spend(wideDivisionEffort)
		return w.fork(w.holdsForActive(fits), false, small, func() *value {
			return each(k, func(p []part) part { return w.integerOp(integerOps[op], k, p[0], p[1]) }, x, y)
		})
	}
	return w.mostly(w.holdsForActive(fits), small, func() *value {
		return w.eachLane(k, []*value{x, y}, func(_ *vir.Value, args []*vir.Value) *vir.Value {
			return w.b.Divide(integerOps[op], k.IsSigned(), args[0], args[1])
		})
	})
}

// wrap reduces a 32-bit result to a narrower kind.
func (w *widener) wrap(k ir.Kind, p part) part {
	spare := 32 - 8*k.Size()
	if spare <= 0 || k.Wrap(p.vec.Min) == p.vec.Min && k.Wrap(p.vec.Max) == p.vec.Max {
		return p
	}
	return w.apply(k, func(x ...*vir.Value) *vir.Value {
		if k.IsSigned() {
			return w.b.With(vir.Sar, w.b.With(vir.Shl, x[0], spare), spare)
		}
		return w.b.With(vir.And, x[0], 1<<(32-spare)-1)
	}, p)
}

func (w *widener) choose(cond, x, y *value) *value {
	k := x.kind
	if c, constant := constantOf(cond.parts[0]); constant && cond.isUniform() {
		return map[int64]*value{0: y, 1: x}[c]
	}
	return each(k, func(p []part) part {
		cond, x, y := p[0], p[1], p[2]
		switch {
		case cond.vec.Is(0) || x == y:
			return y
		case cond.vec.Is(-1):
			return x
		case cond.uniform && x.isAffine() && y.isAffine() && x.stride == y.stride && !x.inexact && !y.inexact:
			return w.affine(k, w.b.Select(cond.base, x.base, y.base), x.stride)
		}
		return w.computed(k, w.b.Select(cond.vec, x.vec, y.vec), p...)
	}, cond, x, y)
}
