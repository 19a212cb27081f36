package emit

import (
	"go/token"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

func pointerOf(e ir.Expr) *ir.Pointer { return e.Type().(*ir.Pointer) }

func general(elem ir.Type) *ir.Pointer { return &ir.Pointer{Elem: elem} }

// pointer prints e with its type. A literal is in parentheses, so that it can open the header of a statement.
func (p *printer) pointer(e ir.Expr) operand {
	x := p.standalone(e, p.expr(e))
	switch e.(type) {
	case *ir.Zero, *ir.Composite:
		return primary(jen.Parens(x.code))
	}
	return x
}

// indexable prints e so that a selector or an index can follow.
func (p *printer) indexable(e ir.Expr) *jen.Statement { return p.pointer(e).atLeast(token.HighestPrec) }

// pointee prints pointer[index], or *pointer if index is nil.
func (p *printer) pointee(pointer, index ir.Expr) operand {
	if pointerOf(pointer).Rep != ir.Slice {
		return prefixed("*", p.reference(pointer, index))
	}
	if array, ok := pointer.(*ir.Decay); ok && index != nil && ir.IsPlace(array.X) {
		return p.element(&ir.Element{X: array.X, Index: index})
	}
	if index == nil {
		return primary(p.indexable(pointer).Index(jen.Lit(0)))
	}
	return primary(p.indexable(pointer).Index(p.index(index, anyLength)))
}

// reference prints the Go pointer to pointer[index], where pointer is no slice.
func (p *printer) reference(pointer, index ir.Expr) operand {
	if pointerOf(pointer).Rep == ir.Ref {
		return p.pointer(pointer)
	}
	if cast, ok := pointer.(*ir.Convert); ok && index == nil && ir.ElemOf(cast.Of).Size() <= ir.ElemOf(cast.X.Type()).Size() {
		if short := p.shortConversion(cast, &ir.Pointer{Elem: ir.ElemOf(cast.Of), Rep: ir.Ref}); short != nil {
			return primary(short)
		}
	}
	if offset, ok := pointer.(*ir.Offset); ok && index == nil {
		pointer, index = offset.X, offset.Count
	}
	x := p.pointer(pointer)
	if index == nil {
		return x.method("At", jen.Lit(0))
	}
	return x.method("At", p.count(index))
}

// access returns the operands of e if it is an Index or a Deref.
func access(e ir.Expr) (pointer, index ir.Expr) {
	switch e := e.(type) {
	case *ir.Deref:
		return e.X, nil
	case *ir.Index:
		return e.X, e.Index
	}
	return nil, nil
}

// container prints a struct or an array of which a part is wanted. Go follows a pointer to it by itself.
func (p *printer) container(e ir.Expr) *jen.Statement {
	if pointer, index := access(e); pointer != nil && pointerOf(pointer).Rep != ir.Slice {
		return p.reference(pointer, index).atLeast(token.HighestPrec)
	}
	return p.indexable(e)
}

func (p *printer) offset(x operand, t *ir.Pointer, count ir.Expr) operand {
	switch {
	case ir.IsZero(count):
		return x
	case t.Rep == ir.Slice:
		return primary(p.qualified("mem.Advance").Call(x.code, p.count(count)))
	}
	return x.method("Add", p.count(count))
}

// address prints a pointer of type t to the place e.
func (p *printer) address(e ir.Expr, t *ir.Pointer) operand {
	pointer, index := access(e)
	switch {
	case pointer != nil && index == nil:
		return p.repoint(p.pointer(pointer), pointerOf(pointer), t)
	case t.Rep == ir.Ref && pointer != nil && pointerOf(pointer).Rep == ir.General:
		return p.reference(pointer, index)
	case t.Rep == ir.Ref:
		return prefixed("&", p.expr(e))
	case pointer != nil && t.Rep == ir.General:
		return p.offset(p.repoint(p.pointer(pointer), pointerOf(pointer), t), t, index)
	case pointer != nil:
		return p.repoint(p.offset(p.pointer(pointer), pointerOf(pointer), index), pointerOf(pointer), t)
	}
	switch e := e.(type) {
	case *ir.Element:
		return p.offset(p.decay(e.X, t), t, e.Index)
	case *ir.Select:
		if t.Rep == ir.General {
			outer := p.address(e.X, general(e.X.Type()))
			return primary(p.qualified("mem.Member").Types(p.typ(t.Elem)).Call(outer.code, jen.Lit(int(e.Field.Offset))))
		}
	}
	return p.repoint(prefixed("&", p.expr(e)), &ir.Pointer{Elem: t.Elem, Rep: ir.Ref}, t)
}

// decay prints a pointer of type t to the first element of the array e.
func (p *printer) decay(e ir.Expr, t *ir.Pointer) operand {
	if text, ok := e.(*ir.Text); ok {
		return p.text(&ir.Text{Of: t, Value: text.Value})
	}
	if array, _ := access(e); t.Rep == ir.Slice && allocatedLiteral(array) != nil && ir.ListsAll(allocatedLiteral(array)) {
		return primary(p.typ(t).Add(p.elements(allocatedLiteral(array))))
	}
	_, whole := e.(*ir.VarRef)
	switch {
	case t.Rep == ir.Ref:
		return prefixed("&", primary(p.container(e).Index(jen.Lit(0))))
	case t.Rep == ir.Slice || whole:
		return p.repoint(primary(p.container(e).Index(jen.Op(":"))), &ir.Pointer{Elem: t.Elem, Rep: ir.Slice}, t)
	}
	if field, ok := e.(*ir.Select); ok {
		outer := p.address(field.X, general(field.X.Type()))
		return primary(p.qualified("mem.Member").Types(p.typ(t.Elem)).Call(outer.code, jen.Lit(int(field.Field.Offset))))
	}
	return p.repoint(p.address(e, general(e.Type())), general(e.Type()), t)
}

// distance prints e as a Go int.
func (p *printer) distance(e *ir.Distance) *jen.Statement {
	return p.pointer(e.X).method("Sub", p.value(e.Y)).code
}

func (p *printer) span(e *ir.Span) operand {
	if whole, ok := e.X.(*ir.Decay); ok {
		array := p.container(whole.X)
		length := whole.X.Type().(*ir.Array).Len
		if count, constant := ir.IntValue(e.Count); constant && count == length {
			return primary(array.Index(jen.Op(":")))
		}
		return primary(array.Index(jen.Op(":").Add(p.index(e.Count, length+1))))
	}
	var all *jen.Statement
	// Elements past the end fault either way; only none at all may lie there.
	if offset, ok := e.X.(*ir.Offset); ok && ir.Fold(e.Count) != nil && !ir.IsZero(ir.Fold(e.Count)) {
		all = p.tail(offset.X, offset.Count)
	} else {
		all = p.indexable(e.X)
	}
	return primary(all.Index(jen.Op(":").Add(p.index(e.Count, anyLength))))
}

// tail prints slice[from:].
func (p *printer) tail(slice, from ir.Expr) *jen.Statement {
	if whole, ok := slice.(*ir.Decay); ok {
		return p.container(whole.X).Index(jen.Add(p.index(from, whole.X.Type().(*ir.Array).Len+1)).Op(":"))
	}
	return p.indexable(slice).Index(jen.Add(p.index(from, anyLength)).Op(":"))
}

// repoint converts x from one type of pointer to another.
func (p *printer) repoint(x operand, from, to *ir.Pointer) operand {
	call := func(name string) operand { return primary(p.qualified(name).Call(x.code)) }
	switch {
	case !ir.Identical(from.Elem, to.Elem):
		x = p.repoint(x, from, general(from.Elem))
		if isVoid(to.Elem) {
			return x.method("Void")
		}
		return p.repoint(primary(p.qualified("mem.Cast").Types(p.typ(to.Elem)).Call(x.code)), general(to.Elem), to)
	case from.Rep == to.Rep:
		return x
	case from.Rep == ir.General && to.Rep == ir.Slice:
		return x.method("Slice")
	case from.Rep == ir.General:
		return x.method("Ref")
	case from.Rep == ir.Slice && to.Rep == ir.General:
		return call("mem.Of")
	case from.Rep == ir.Slice:
		return call("mem.First")
	case to.Rep == ir.General:
		return call("mem.Addr")
	}
	return call("mem.One")
}

func (p *printer) convertPointer(e *ir.Convert) operand {
	from := pointerOf(e.X)
	switch to := e.Of.(type) {
	case *ir.Pointer:
		if _, null := e.X.(*ir.Zero); null {
			return p.zero(to)
		}
		if short := p.shortConversion(e.X, to); short != nil {
			return primary(short)
		}
		return p.repoint(p.standalone(e.X, p.expr(e.X)), from, to)
	default:
		if ir.KindOf(to) != ir.String {
			return p.pointer(e.X).method("Address")
		}
	}
	if text, ok := goString(e.X); ok {
		return p.text(text)
	}
	if from.Rep == ir.Slice {
		return primary(p.qualified("mem.StringOf").Call(p.value(e.X)))
	}
	return primary(p.qualified("mem.String").Call(p.repoint(p.standalone(e.X, p.expr(e.X)), from, general(ir.Int8)).code))
}

// shortConversion prints the pointer x as one of type to, if the runtime has one function for all the steps.
func (p *printer) shortConversion(x ir.Expr, to *ir.Pointer) *jen.Statement {
	if to.Rep == ir.General || !ir.Identical(ir.ElemOf(x.Type()), to.Elem) {
		return nil
	}
	switch x := x.(type) {
	case *ir.Offset:
		if to.Rep == ir.Ref && pointerOf(x).Rep == ir.Slice {
			return p.qualified("mem.Elem").Call(p.typedValue(x.X), p.count(x.Count))
		}
	case *ir.Convert:
		if plain := plainPointer(x.X, to.Rep); plain != nil && x.Of.(*ir.Pointer).Rep == ir.General {
			return p.qualified([...]string{ir.Slice: "mem.View", ir.Ref: "mem.As"}[to.Rep]).Types(p.typ(to.Elem)).Call(p.typedValue(plain))
		}
	}
	return nil
}

// plainPointer returns the general pointer x in the representation rep, if it was made from one such and so loses
// nothing, and else nil.
func plainPointer(x ir.Expr, rep ir.Rep) ir.Expr {
	t := &ir.Pointer{Elem: ir.ElemOf(x.Type()), Rep: rep}
	switch x := x.(type) {
	case *ir.Convert:
		if ir.Identical(x.X.Type(), t) {
			return x.X
		}
	case *ir.Decay:
		if rep == ir.Slice && ir.VarOf(x.X) != nil {
			return &ir.Decay{X: x.X, Of: t}
		}
	case *ir.Addr:
		if rep == ir.Ref && ir.VarOf(x.X) != nil {
			return &ir.Addr{X: x.X, Of: t}
		}
	}
	return nil
}

// comparePointers prints a comparison of pointers to data or to functions.
func (p *printer) comparePointers(e *ir.Binary) operand {
	x, y := e.X, e.Y
	if ir.IsZero(x) && (e.Op == ir.Eq || e.Op == ir.Ne) {
		x, y = y, x
	}
	t, isData := x.Type().(*ir.Pointer)
	_, isFunc := x.(*ir.FuncRef)
	var equal operand
	switch {
	case e.Op != ir.Eq && e.Op != ir.Ne:
		return infix(p.pointer(x).method("Compare", p.value(y)), e.Op, primary(jen.Lit(0)))
	case ir.IsZero(x) || isFunc && ir.IsZero(y):
		return p.literal(ir.BoolLiteral(ir.IsZero(x) == (e.Op == ir.Eq)))
	case isData && t.Rep == ir.General && ir.IsZero(y):
		equal = p.pointer(x).method("IsNull")
	case isData && t.Rep == ir.General:
		equal = p.pointer(x).method("Equal", p.value(y))
	case isData || ir.IsZero(y):
		return infix(p.expr(x), e.Op, p.expr(y))
	default:
		panic(invalidf("%s compares two functions", ir.ExprString(e)))
	}
	if e.Op == ir.Ne {
		return prefixed("!", equal)
	}
	return equal
}
