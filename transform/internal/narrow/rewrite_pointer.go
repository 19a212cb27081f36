package narrow

import "decuda/internal/ir"

// nearest rewrites the pointer e, in the representation rep if e can have that directly. The result converts to rep
// without loss.
func (r *rewriter) nearest(e ir.Expr, rep ir.Rep, used bool) ir.Expr {
	n := r.exprs[e]
	if n == nil {
		return r.expr(e)
	}
	n = n.find()
	if n.fixed {
		rep = n.rep
	}
	t := &ir.Pointer{Elem: typeOf(r.elems[e], n.elem), Rep: rep}
	switch e := e.(type) {
	case *ir.Zero:
		e.Of = t
	case *ir.Text:
		t.Rep = min(rep, ir.Slice)
		e.Of = t
	case *ir.Make:
		if n.facts&several != 0 {
			t.Rep = min(rep, ir.Slice)
		}
		e.Of, e.Count = t, r.expr(e.Count)
	case *ir.Choice:
		e.Cond, e.Then, e.Else = r.expr(e.Cond), r.pointer(e.Then, rep, used), r.pointer(e.Else, rep, used)
	case *ir.Addr:
		e.X, t.Rep = r.addressed(e, e.X, rep, used || n.facts&dangling == 0)
		e.Of = t
	case *ir.Decay:
		return r.decay(e, t, used || n.facts&dangling == 0)
	case *ir.Offset:
		return r.offset(e, rep, used)
	case *ir.Convert:
		if !r.casts[e] {
			return r.pointer(e.X, rep, used)
		}
		t.Rep = ir.General
		e.Of, e.X = t, r.pointer(e.X, ir.General, false)
	}
	return e
}

// addressed rewrites the place x whose address e takes, and returns the representation that e can have.
// Go's own & faults if x does not exist and knows nothing of what lies around it, so it does not always serve.
func (r *rewriter) addressed(e, x ir.Expr, rep ir.Rep, safe bool) (ir.Expr, ir.Rep) {
	_, variable := x.(*ir.VarRef)
	if variable || safe && (rep == ir.Ref || rep == ir.Slice && isFieldArray(e)) {
		return r.expr(x), rep
	}
	return r.generalPlace(x), ir.General
}

// generalPlace rewrites the place x so that the pointer through which it is reached, if any, is general.
func (r *rewriter) generalPlace(x ir.Expr) ir.Expr {
	switch x := x.(type) {
	case *ir.Select:
		x.X = r.generalPlace(x.X)
	case *ir.Element:
		x.X, x.Index = r.generalPlace(x.X), r.expr(x.Index)
	case *ir.Deref:
		x.X = r.pointer(x.X, ir.General, false)
	case *ir.Index:
		x.X, x.Index = r.pointer(x.X, ir.General, false), r.expr(x.Index)
	}
	return x
}

func (r *rewriter) decay(e *ir.Decay, t *ir.Pointer, safe bool) ir.Expr {
	if e.X.Type().(*ir.Array).Len == 0 {
		t.Rep = min(t.Rep, ir.Slice)
	}
	e.X, t.Rep = r.addressed(e, e.X, t.Rep, safe)
	if t.Rep == ir.Ref {
		return &ir.Addr{X: &ir.Element{X: e.X, Index: ir.IntLiteral(ir.Int32, 0)}, Of: t}
	}
	e.Of = t
	return e
}

func (r *rewriter) offset(e *ir.Offset, rep ir.Rep, used bool) ir.Expr {
	if r.cells[e] && rep == ir.Ref && used {
		cell := &ir.Element{X: r.expr(e.X.(*ir.Decay).X), Index: r.expr(e.Count)}
		return &ir.Addr{X: cell, Of: &ir.Pointer{Elem: cell.Type(), Rep: ir.Ref}}
	}
	base := r.pointers[e].find()
	baseRep := min(rep, r.indexRep(base, e.Count))
	if base.facts&before != 0 || rep == ir.Slice && !used && !r.signs.NonNegative(e.Count) {
		baseRep = ir.General
	}
	decay, ofArray := e.X.(*ir.Decay)
	exists := used || ofArray && base.facts&dangling == 0 && inRange(decay.X, e.Count)
	e.X, e.Count = r.nearest(e.X, baseRep, used), r.expr(e.Count)
	if repOf(e.X) > baseRep {
		e.X = represent(e.X, baseRep)
	}
	if rep != ir.Ref || !exists {
		return e
	}
	var element ir.Expr = &ir.Index{X: e.X, Index: e.Count}
	if decay, ok := e.X.(*ir.Decay); ok && decay.Of.Rep == ir.Slice && decay.X.Type().(*ir.Array).Len > 0 {
		element = &ir.Element{X: decay.X, Index: e.Count}
	}
	return &ir.Addr{X: element, Of: &ir.Pointer{Elem: element.Type(), Rep: ir.Ref}}
}
