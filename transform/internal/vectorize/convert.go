package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
)

func (w *widener) convert(to ir.Kind, x *value) *value {
	from := x.kind
	switch {
	case from == to:
		return x
	case from == ir.Bool:
		return w.choose(x, w.literal(to, &ir.Literal{Int: 1, Float: 1}), w.literal(to, &ir.Literal{}))
	case to == ir.Bool:
		return w.compare(ir.Ne, x, w.literal(from, &ir.Literal{}))
	case from.IsInteger() && to.IsInteger() && from.Size() < 8 && to.Size() == 8:
		return w.extend(to, x)
	}
	return each(to, func(args []part) part {
		switch p := args[0]; {
		case from.IsFloat() && to.IsFloat():
			return w.computed(to, w.b.Resize(vectorType(to), p.vec), p)
		case to.IsFloat():
			return w.computed(to, w.b.FromInt(vectorType(to), from.IsSigned(), p.vec), p)
		case from.IsFloat():
			return w.wrap(to, w.computed(to, w.b.ToInt(vectorType(to), to.IsSigned(), p.vec), p))
		case from.Size() == 8 && to.Size() < 8:
			return w.wrap(to, w.truncate(p))
		default:
			return w.wrap(to, p)
		}
	}, x)
}

// truncate keeps the low 32 bits, in which an inexact base is right.
func (w *widener) truncate(p part) part {
	switch {
	case p.isAffine():
		return w.affine(ir.Int32, w.b.Truncate(p.base), p.stride)
	case p.index != nil:
		return part{vec: w.b.Op(vir.Add, w.b.With(vir.Mul, p.index, p.scale), w.b.Splat(w.b.Truncate(p.base)))}
	}
	return part{vec: w.b.Truncate(p.vec)}
}

// extend makes a 64-bit integer, keeping parts that were adjacent so.
func (w *widener) extend(to ir.Kind, x *value) *value {
	signed, lanes := x.kind.IsSigned(), int64(w.b.Target.Lanes)
	parts := make([]part, len(x.parts))
	for i := 0; i < len(parts); {
		p := x.parts[i]
		if p.uniform {
			parts[i], i = w.affine(to, w.b.Extend(signed, p.base), 0), i+1
			continue
		}
		if !p.isAffine() {
			parts[i] = part{vec: w.b.Extend(signed, p.vec), base: w.b.Const(vir.S64, 0), index: p.vec, scale: 1, signed: signed, habit: p.habit}
			i++
			continue
		}
		count := w.runAt(x, i, len(parts))
		base, exact := w.extendRun(signed, p.base, p.stride*(int64(count)*lanes-1))
		for j := range count {
			q := &parts[i+j]
			if *q = w.affine(to, w.b.With(vir.Add, base, int64(j)*lanes*p.stride), p.stride); !exact {
				q.vec, q.inexact = w.b.Extend(signed, x.parts[i+j].vec), true
			}
		}
		i += count
	}
	return newValue(to, parts...)
}

// runAt returns how many parts of v, from the affine part first up to end, go on one where the other stops.
func (w *widener) runAt(v *value, first, end int) int {
	p, count := v.part(first), 1
	for ; first+count < end; count++ {
		if d, ok := distance(p, v.part(first+count)); !ok || d != int64(count*w.b.Target.Lanes)*p.stride {
			break
		}
	}
	return count
}

// extendRun extends the first of a run of numbers that ends span further on, and reports whether it cannot wrap.
func (w *widener) extendRun(signed bool, first *vir.Value, span int64) (base *vir.Value, exact bool) {
	least, most := first.Min+min(span, 0), first.Max+max(span, 0)
	if exact = most < 1<<31 && (least >= 0 || signed && least >= -1<<31); exact || signed || span < 0 {
		return w.b.Extend(signed, first), exact
	}
	// In "threadIdx.x - 1" the first lanes wrap and are off, so the last one decides.
	return w.b.With(vir.Add, w.b.Extend(false, w.b.With(vir.Add, first, span)), -span), false
}

var (
	signedConds   = map[ir.Op]vir.Cond{ir.Eq: vir.Eq, ir.Ne: vir.Ne, ir.Lt: vir.Lt, ir.Le: vir.Le, ir.Gt: vir.Gt, ir.Ge: vir.Ge}
	unsignedConds = map[ir.Op]vir.Cond{ir.Eq: vir.Eq, ir.Ne: vir.Ne, ir.Lt: vir.Below, ir.Le: vir.BelowEq, ir.Gt: vir.Above, ir.Ge: vir.AboveEq}
)

func (w *widener) compare(op ir.Op, x, y *value) *value {
	switch {
	case x.kind == ir.Bool && op == ir.Eq:
		return w.unary(ir.Not, w.connect(vir.Xor, x, y))
	case x.kind == ir.Bool:
		return w.connect(vir.Xor, x, y)
	case x.kind.IsFloat():
		return each(ir.Bool, func(p []part) part {
			return w.computed(ir.Bool, w.b.FCompare(signedConds[op], p[0].vec, p[1].vec), p...)
		}, x, y)
	}
	cond := signedConds[op]
	if x.kind.IsUnsigned() {
		cond = unsignedConds[op]
	}
	v := each(ir.Bool, func(p []part) part {
		return w.apply(ir.Bool, func(args ...*vir.Value) *vir.Value { return w.b.Compare(cond, args[0], args[1]) }, p...)
	}, x, y)
	switch {
	case v.isUniform():
	case y.isUniform():
		w.predict(v, signedConds[op], x, y)
	case x.isUniform():
		w.predict(v, signedConds[op].Swap(), y, x)
	}
	return v
}

// predict gives the comparison v, of x with the uniform y, its all and none, if the lanes of x lie close together.
func (w *widener) predict(v *value, cond vir.Cond, x, y *value) {
	var least, most int64
	for _, p := range x.parts {
		d, ok := distance(x.parts[0], p)
		if !ok {
			return
		}
		last := d + p.stride*int64(w.b.Target.Lanes-1)
		least, most = min(least, d, last), max(most, d, last)
	}
	if x.kind.Size() == 8 {
		v.all, v.none = w.b.All(v.vectors()...), w.b.Not(w.b.Any(v.vectors()...))
		return
	}
	b, signed := w.b, x.kind.IsSigned()
	first, bound := b.Extend(signed, x.scalar()), b.Extend(signed, y.scalar())
	low, high := b.With(vir.Add, first, least), b.With(vir.Add, first, most)
	floor, ceiling := int64(0), int64(1<<32-1)
	if signed {
		floor, ceiling = -1<<31, 1<<31-1
	}
	// No lane may have wrapped at the end that the comparison itself does not bound.
	below := func(c vir.Cond) *vir.Value {
		return b.Op(vir.And, b.Compare(c, high, bound), b.Compare(vir.Ge, low, b.Const(vir.S64, floor)))
	}
	above := func(c vir.Cond) *vir.Value {
		return b.Op(vir.And, b.Compare(c, low, bound), b.Compare(vir.Le, high, b.Const(vir.S64, ceiling)))
	}
	switch cond {
	case vir.Lt, vir.Le:
		v.all, v.none = below(cond), above(cond.Not())
	case vir.Gt, vir.Ge:
		v.all, v.none = above(cond), below(cond.Not())
	case vir.Eq:
		v.all, v.none = b.Const(vir.S32, 0), b.Op(vir.Or, above(vir.Gt), below(vir.Lt))
	default:
		v.all, v.none = b.Op(vir.Or, above(vir.Gt), below(vir.Lt)), b.Const(vir.S32, 0)
	}
}

func (v *value) vectors() []*vir.Value {
	vectors := make([]*vir.Value, len(v.parts))
	for i, p := range v.parts {
		vectors[i] = p.vec
	}
	return vectors
}

func (w *widener) agreement(v *value) (all, none *vir.Value) {
	if v.isUniform() {
		return v.scalar(), w.b.Not(v.scalar())
	}
	return v.all, v.none
}

// connect joins two truth values.
func (w *widener) connect(op vir.Op, x, y *value) *value {
	v := each(ir.Bool, func(p []part) part {
		return w.logic(func(args ...*vir.Value) *vir.Value { return w.b.Op(op, args...) }, p)
	}, x, y)
	xAll, xNone := w.agreement(x)
	yAll, yNone := w.agreement(y)
	switch {
	case xAll == nil || yAll == nil:
	case op == vir.And:
		v.all, v.none = w.b.Op(vir.And, xAll, yAll), w.b.Op(vir.Or, xNone, yNone)
	case op == vir.Or:
		v.all, v.none = w.b.Op(vir.Or, xAll, yAll), w.b.Op(vir.And, xNone, yNone)
	}
	return v
}
