// Package narrow gives each pointer the plainest Go type that can do all that the program does with it.
//
//	func scale(v mem.Ptr[float32], n int32, sum mem.Ptr[float32]) { *v.At(n) *= *sum.At(0) }
//	scale(mem.Make[float32](8), 3, mem.Addr(&total))
//
// becomes
//
//	func scale(v []float32, n int32, sum *float32) { v[n] *= *sum }
//	scale(make([]float32, 8), 3, &total)
//
// Every variable, field, result and expression of pointer type is a node of one graph, whose edges are the flows of
// values. Facts about where a pointer may point run forward along the edges, and then needs run backward. A need
// stops at a pointer that loses nothing by being plain: the start of an allocation is a slice however general its
// uses are, and is converted at those. Pointers that lie in the same memory share one node.
package narrow

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// Program narrows the pointers of p, unless the user asked for general ones.
func Program(p *ir.Program) {
	if p.Options.GeneralPointers {
		return
	}
	cells, copies := cells{}, map[*ir.Func][]ir.Stmt{}
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, cells.canonical)
		copies[f] = copyMovedParams(f)
	}
	b := newBuilder(p, analysis.Calls(p), cells)
	b.program()
	b.solve()
	(&rewriter{builder: b}).program()
	for _, f := range p.Funcs() {
		dropIdleCopies(f, copies[f])
	}
}

// cells are the offsets that the source wrote as "&m[i][j]". Unlike "&m[0][k]", those are taken to stay in their row.
type cells map[*ir.Offset]bool

// canonical writes the address of an element as an offset, so that there is one form of pointer arithmetic.
func (c cells) canonical(e ir.Expr) ir.Expr {
	switch e.(type) {
	case *ir.Zero, *ir.Text:
		return ir.Clone(e) // A leaf may stand in two places, which may now get different types.
	}
	addr, ok := e.(*ir.Addr)
	if !ok || addr.Of.Rep != ir.General {
		return e
	}
	var base, index ir.Expr
	switch place := addr.X.(type) {
	case *ir.Deref:
		return ir.ConvertTo(addr.Of, place.X)
	case *ir.Index:
		base, index = ir.ConvertTo(addr.Of, place.X), place.Index
	case *ir.Element:
		base, index = &ir.Decay{X: place.X, Of: addr.Of}, place.Index
	default:
		return e
	}
	if ir.IsZero(index) {
		return base
	}
	offset := &ir.Offset{X: base, Count: index}
	if cell, ok := addr.X.(*ir.Element); ok {
		c[offset] = isLaterRow(cell.X)
	}
	return offset
}

// isLaterRow reports whether the array x is an element of another, and not written as the first.
func isLaterRow(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Element:
		return !ir.IsZero(x.Index)
	case *ir.Index:
		return !ir.IsZero(x.Index)
	}
	return false
}

// pointerIn returns the pointer that t is, or is an array of, or nil.
func pointerIn(t ir.Type) *ir.Pointer {
	p, _ := ir.Innermost(t).(*ir.Pointer)
	return p
}
