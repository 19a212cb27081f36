package narrow

import (
	"slices"

	"decuda/internal/ir"
)

// expr adds e and returns the node of the pointer that it is or is an array of, or nil.
func (b *builder) expr(e ir.Expr) *node {
	b.noteSignaturesOf(e)
	switch e := e.(type) {
	case *ir.VarRef:
		return b.variable(e.Var)
	case *ir.Select, *ir.Element, *ir.Index, *ir.Deref:
		n, _ := b.place(e)
		return n
	case *ir.Call:
		return b.call(e)
	case *ir.Closure:
		b.function(e.Func, true)
	case *ir.Zero:
		return b.made(e, 0)
	case *ir.Text:
		return b.made(e, several)
	case *ir.Make:
		b.expr(e.Count)
		if count, ok := ir.IntValue(e.Count); ok && count == 1 {
			return b.made(e, 0)
		}
		return b.made(e, several|dangling)
	case *ir.Addr:
		return b.address(e, e.X)
	case *ir.Decay:
		return b.address(e, e.X)
	case *ir.Offset:
		return b.offset(e)
	case *ir.Span:
		b.expr(e.Count)
		return b.expr(e.X)
	case *ir.Distance:
		b.pair(e.X, e.Y, func() ir.Rep { return ir.General })
	case *ir.Binary:
		b.binary(e)
	case *ir.Choice:
		b.expr(e.Cond)
		n := b.made(e, 0)
		b.store(e.Then, n)
		b.store(e.Else, n)
		return n
	case *ir.Convert:
		return b.convert(e)
	case *ir.Composite:
		return b.composite(e)
	default:
		ir.Operands(e, func(operand *ir.Expr) { b.expr(*operand) })
	}
	return nil
}

// made returns the node of an expression that makes a new pointer.
func (b *builder) made(e ir.Expr, f facts) *node {
	n := b.fresh(e.Type())
	if n != nil {
		n.facts |= f
		n.passing = ir.IsPointer(e.Type())
		b.exprs[e], b.elems[e] = n, ir.ElemOf(e.Type())
	}
	return n
}

// place adds the place x. It returns x's node, and that of the pointer through which x is reached, if any.
func (b *builder) place(x ir.Expr) (n, through *node) {
	switch x := x.(type) {
	case *ir.Select:
		_, through = b.place(x.X)
		return b.field(x.X.Type().(*ir.Struct), x.Field), through
	case *ir.Element:
		b.expr(x.Index)
		return b.place(x.X)
	case *ir.Deref:
		through = b.expr(x.X)
	case *ir.Index:
		b.expr(x.Index)
		through = b.expr(x.X)
		if !ir.IsZero(x.Index) {
			b.demands = append(b.demands, func() { b.raise(through, b.indexRep(through, x.Index), ir.Slice) })
		}
	default:
		return b.expr(x), nil
	}
	b.pointers[x] = through
	return through.find().elem, through
}

// indexRep returns what n must be to take the index.
func (b *builder) indexRep(n *node, index ir.Expr) ir.Rep {
	if n.find().facts&interior != 0 && !b.signs.NonNegative(index) {
		return ir.General
	}
	return ir.Slice
}

// address adds an Addr or a Decay of the place x.
func (b *builder) address(e, x ir.Expr) *node {
	inner, through := b.place(x)
	var f facts
	if _, decay := e.(*ir.Decay); decay {
		f = several
	}
	if ir.Outermost(x) != x {
		f = several | interior
	}
	if isIndexed(x) {
		f |= several | interior | dangling
	}
	n := b.made(e, f)
	unify(n.elem, inner)
	if through != nil {
		b.connect(edge{from: through, to: n, adds: f, floor: ir.Ref, bounded: isFieldArray(e)})
	}
	return n
}

// isIndexed reports whether the way to the place x has an index that may be out of range.
func isIndexed(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Select:
		return isIndexed(x.X)
	case *ir.Element:
		return !inRange(x.X, x.Index) || isIndexed(x.X)
	case *ir.Index:
		return true
	}
	return false
}

func inRange(array, index ir.Expr) bool {
	i, ok := ir.IntValue(index)
	return ok && i >= 0 && i < array.Type().(*ir.Array).Len
}

// isFieldArray reports whether e is the decay of a field that is a real array, not the stub of a flexible one.
func isFieldArray(e ir.Expr) bool {
	decay, ok := e.(*ir.Decay)
	if !ok {
		return false
	}
	_, field := decay.X.(*ir.Select)
	return field && decay.X.Type().(*ir.Array).Len > 1
}

func (b *builder) offset(e *ir.Offset) *node {
	b.expr(e.Count)
	base := b.expr(e.X)
	f, retreats := several|interior|dangling, !b.signs.NonNegative(e.Count)
	if retreats {
		f |= before
	}
	n := b.made(e, 0)
	b.pointers[e] = base
	unify(n.elem, base.find().elem)
	b.connect(edge{from: base, to: n, adds: f, floor: ir.Slice, mayRetreat: retreats})
	return n
}

func (b *builder) binary(e *ir.Binary) {
	if !e.Op.IsComparison() || !ir.IsPointer(e.Y.Type()) {
		b.expr(e.X)
		b.expr(e.Y)
		return
	}
	if tested := testedAgainstNull(e); tested != nil {
		b.expr(*tested).find().tested = true
		return
	}
	var x, y *node
	t := e.Y.Type().(*ir.Pointer)
	b.compared[e] = func() ir.Rep { return comparisonRep(e.Op, t, x.find().facts|y.find().facts) }
	x, y = b.pair(e.X, e.Y, b.compared[e])
}

// testedAgainstNull returns the other operand if e tests a pointer for equality with null.
func testedAgainstNull(e *ir.Binary) *ir.Expr {
	if e.Op != ir.Eq && e.Op != ir.Ne {
		return nil
	}
	if _, null := e.Y.(*ir.Zero); null {
		return &e.X
	}
	if _, null := e.X.(*ir.Zero); null {
		return &e.Y
	}
	return nil
}

// comparisonRep returns the form in which two pointers are compared: Go's == serves if both are exact as a *T.
func comparisonRep(op ir.Op, t *ir.Pointer, either facts) ir.Rep {
	if t.Rep == ir.Ref || (op == ir.Eq || op == ir.Ne) && t.Elem != ir.Void && either&dangling == 0 {
		return ir.Ref
	}
	return ir.General
}

// pair adds two pointers that are used together, both in the form that rep gives once the facts are known.
func (b *builder) pair(left, right ir.Expr, rep func() ir.Rep) (x, y *node) {
	x, y = b.expr(left), b.expr(right)
	unify(x.find().elem, y.find().elem)
	b.demands = append(b.demands, func() {
		b.raise(x, rep(), ir.Ref)
		b.raise(y, rep(), ir.Ref)
	})
	return x, y
}

func (b *builder) convert(e *ir.Convert) *node {
	x := b.expr(e.X)
	from, ok := e.X.Type().(*ir.Pointer)
	if !ok {
		return x
	}
	to, ok := e.Of.(*ir.Pointer)
	switch {
	case !ok && e.Of == ir.String:
		b.demand(x, ir.Slice)
		return nil
	case !ok:
		b.demand(x, ir.General)
		return nil
	}
	n := b.made(e, 0)
	if ir.Identical(from.Elem, to.Elem) {
		b.flow(x, n, to)
		return n
	}
	b.casts[e] = true
	if !embeds(from.Elem, to.Elem) && !embeds(to.Elem, from.Elem) {
		b.expose(from.Elem)
		b.expose(to.Elem)
	}
	freeze(x.find().elem, from.Elem, unknown)
	freeze(n.elem, to.Elem, unknown)
	f := several | dangling
	if to.Elem != ir.Void && !tiles(to.Elem, from.Elem) && (from.Elem != ir.Void || !tiles(to.Elem, ir.Uint8)) {
		f |= ragged
	}
	b.connect(edge{from: x, to: n, adds: f, floor: ir.Ref, atLeast: castRep(from.Elem, to.Elem), cast: true})
	return n
}

// castRep returns the plainest form of a pointer to from that loses no whole element of the type to.
func castRep(from, to ir.Type) ir.Rep {
	switch {
	case !tiles(from, to):
		return ir.General
	case to.Size() > from.Size():
		return ir.Slice
	}
	return ir.Ref
}

// tiles reports whether whole is plain bytes that some number of part cover exactly.
func tiles(part, whole ir.Type) bool {
	isPlain := func(t ir.Type) bool { return t != ir.Void && !ir.HoldsPointers(t) && t.Size() > 0 }
	return isPlain(part) && isPlain(whole) && whole.Size()%part.Size() == 0
}

// embeds reports whether inner is a base class of outer.
func embeds(outer, inner ir.Type) bool {
	if base, ok := inner.(*ir.Struct); ok && len(base.Fields) == 0 && !base.Opaque {
		return true // An empty base has no field, and shows nothing of what lies there.
	}
	s, ok := outer.(*ir.Struct)
	return ok && slices.ContainsFunc(s.Fields, func(f *ir.Field) bool {
		return f.Embedded && (f.Type == inner || embeds(f.Type, inner))
	})
}

func (b *builder) composite(e *ir.Composite) *node {
	n := b.made(e, 0)
	for i, elem := range e.Elems {
		if s, ok := e.Of.(*ir.Struct); ok {
			b.store(elem, b.field(s, s.Fields[i]))
		} else {
			b.store(elem, n)
		}
	}
	return n
}
