package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// A variable-length array is a pointer to its elements, and so is each of its rows whose size is variable:
//
//	int a[n][m]; a[i][j] = 0;      a := make(int32, n*m); (a + i*m)[j] = 0
//
// The Spelling of an inner variable length names a variable that holds it.

// isVariableSized reports whether t, which may be nil, is an array with such a length at any depth.
func isVariableSized(t types.Type) bool {
	array := arrayOf(t)
	return array != nil && (array.Len == types.UnknownLen && array.Spelling != nil || isVariableSized(array.Elem))
}

// fixedPart returns the largest part of t whose size is constant.
func fixedPart(t types.Type) types.Type {
	for isVariableSized(t) {
		t = arrayOf(t).Elem
	}
	return t
}

// scaled turns a count of objects of type t into one of its fixed part.
func (b *builder) scaled(count ir.Expr, t types.Type) ir.Expr {
	for ; isVariableSized(t); t = arrayOf(t).Elem {
		length := ir.Expr(ir.IntLiteral(ir.Int64, arrayOf(t).Len))
		if arrayOf(t).Len == types.UnknownLen {
			length = b.value(arrayOf(t).Spelling.Expr.(ast.Expr))
		}
		count = &ir.Binary{Op: ir.Mul, X: convert(ir.Int64, asIndex(count)), Y: convert(ir.Int64, length)}
	}
	return count
}

// rowArithmetic adds to or subtracts from a pointer to rows of a variable size.
func (b *builder) rowArithmetic(op ir.Op, p, y ir.Expr, row types.Type) ir.Expr {
	if isPointer(y) {
		return &ir.Binary{Op: ir.Div, X: b.operate(op, p, y), Y: b.scaled(ir.IntLiteral(ir.Int64, 1), row)}
	}
	return offset(p, op, b.scaled(y, row))
}

func (b *builder) variableLengthArray(v *ast.Var) {
	row := arrayOf(v.Type).Elem
	elem := fixedPart(row)
	lowered := b.bindLocal(v, false)
	t := b.pointerTo(elem).(*ir.Pointer)
	lowered.Type, lowered.ReadOnly, b.exposed[lowered] = t, false, false
	count := ir.Expr(ir.IntLiteral(ir.Int64, arrayOf(v.Type).Len))
	if v.Count != nil {
		count = asIndex(b.fullExpression(b.valueOf(v.Count)))
	}
	if count = b.scaled(count, row); needsDestruction(elem) || !isZeroInit(v.Init) {
		count = b.save(count)
	}
	b.emit(&ir.Declare{Var: lowered, Init: &ir.Make{Of: t, Count: ir.Clone(count)}})
	if !isZeroInit(v.Init) {
		if isVariableSized(row) {
			b.unsupportedf(v.Pos, "variable-length array", "an array with several variable lengths is initialised")
		} else {
			b.fullStatement(func() { b.fillAllocation(lowered, ir.Clone(count), v.Init, true) })
		}
	}
	if needsDestruction(elem) {
		b.onExit(func() {
			b.countDown(ir.Clone(count), func(i *ir.Var) { b.destroy(index(ir.Use(lowered), ir.Use(i)), elem) })
		})
	}
}
