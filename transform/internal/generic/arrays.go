package generic

// Go has no parameter for the length of an array. A local one becomes a slice, which a constant capacity keeps on the stack:
//
//	var s [32]T    var s [64]T        s := make([]T, 64)[:n]

import (
	"slices"

	"decuda/internal/ir"
)

// maxStackBytes is a size up to which Go keeps the result of make on the stack.
const maxStackBytes = 64 << 10

func isEmpty(e ir.Expr) bool { return e == nil || is[*ir.Zero](e) }

// slice returns the variable that stands for arrays of several lengths, and its value.
func (u *unifier) slice(arrays []*ir.Var) (*ir.Var, ir.Expr) {
	ts := typesOfVars(arrays)
	t := &ir.Pointer{Elem: u.typ(each(ts, ir.ElemOf)), Rep: ir.Slice}
	v, lengths := u.declareAs(arrays, t), each(ts, lengthOf)
	u.lengths[v] = sortedBy(ts, lengthOf)
	longest := slices.Max(lengths)
	if longest != ir.Int32.Wrap(longest) {
		panic(u.lengths[v])
	}
	length := u.named("length", each(lengths, func(n int64) ir.Expr { return ir.IntLiteral(ir.Int32, n) }))
	if longest*slices.Max(each(each(ts, ir.ElemOf), ir.Type.Size)) > maxStackBytes {
		return v, &ir.Make{Of: t, Count: length}
	}
	return v, &ir.Span{X: &ir.Make{Of: t, Count: ir.IntLiteral(ir.Int32, longest)}, Count: length}
}

// sliceFor returns the slice that stands for es, if they are such arrays, and else nil.
func (u *unifier) sliceFor(es []ir.Expr) ir.Expr {
	if !all(es, is[*ir.VarRef]) {
		return nil
	}
	if v := u.local(as[*ir.VarRef](es)); u.lengths[v] != nil {
		return ir.Use(v)
	}
	return nil
}
