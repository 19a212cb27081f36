package tidy

// Sizes, template arguments and the shapes of blocks leave zeros and ones that no one wrote:
//
//	make([]int8, n*1)                           make([]int8, n)
//	slots[(0*block.Dim.Y+0)*block.Dim.X+t]      slots[t]

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// DropIdentities runs once the instances of templates are merged, since it would set apart those with a 0 or a 1.
func DropIdentities(p *ir.Program) {
	for _, f := range p.Funcs() {
		usages := analysis.UsagesIn(f.Body)
		// Go rejects a local that loses its last use.
		mustStay := func(e ir.Expr) bool {
			_, calls := e.(*ir.Call)
			return calls || ir.VarOf(e) != nil && usages.Of(ir.VarOf(e)).Declare != nil
		}
		drop := func(e ir.Expr) ir.Expr { return withoutIdentity(e, mustStay) }
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			// Vet rejects a place that is assigned to itself.
			if assign, ok := s.(*ir.Assign); !ok || !differsOnlyBy(drop, assign.Dst, assign.Src) {
				ir.Exprs(s, func(e *ir.Expr) { *e = ir.Rewrite(*e, drop) })
			}
			return true
		})
	}
}

func differsOnlyBy(change func(ir.Expr) ir.Expr, a, b ir.Expr) bool {
	return ir.Equal(ir.Rewrite(ir.Clone(a), change), ir.Rewrite(ir.Clone(b), change))
}

func withoutIdentity(e ir.Expr, mustStay func(ir.Expr) bool) ir.Expr {
	b, ok := e.(*ir.Binary)
	switch {
	case !ok:
	case (b.Op == ir.Add || b.Op == ir.Sub) && isUnwritten(b.Y, 0), (b.Op == ir.Mul || b.Op == ir.Div) && isUnwritten(b.Y, 1):
		return b.X
	case b.Op == ir.Add && isUnwritten(b.X, 0), b.Op == ir.Mul && isUnwritten(b.X, 1):
		return b.Y
	case b.Op == ir.Mul && isUnwritten(b.X, 0) && !ir.Contains(b.Y, mustStay):
		return b.X
	}
	return e
}

// isUnwritten reports whether e is the integer n, and was not written so in the source.
func isUnwritten(e ir.Expr, n int64) bool {
	if convert, ok := e.(*ir.Convert); ok && ir.KindOf(convert.Of).IsInteger() {
		e = convert.X
	}
	literal, ok := e.(*ir.Literal)
	return ok && literal.Spelling == "" && literal.Int == n && ir.KindOf(literal.Of).IsInteger()
}
