package tidy

// What Go allocates is never null, nor is the address of a variable, so a test of it cannot fire. The last pass drops the branch:
//
//	a := make([]float32, n)
//	if a == nil || n > limit {        if n > limit {

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func dropNullTests(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	isFresh := func(e ir.Expr) bool {
		if v := ir.VarOf(e); v != nil && usages.Of(v).Declare != nil && usages.IsFixed(v) {
			_, allocates := usages.Of(v).Declare.Init.(*ir.Make)
			return allocates || isAddressOfVariable(usages.Of(v).Declare.Init)
		}
		return isAddressOfVariable(e)
	}
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		test, ok := e.(*ir.Binary)
		if !ok {
			return e
		}
		if _, null := test.Y.(*ir.Zero); null && (test.Op == ir.Eq || test.Op == ir.Ne) && isFresh(test.X) {
			return ir.BoolLiteral(test.Op == ir.Ne)
		}
		return withoutNeutralOperand(test)
	})
}

func isAddressOfVariable(e ir.Expr) bool {
	address, ok := e.(*ir.Addr)
	return ok && analysis.RootVar(address.X) != nil && !ir.Contains(address, analysis.MayFault)
}

// withoutNeutralOperand turns "false || x" and "true && x" into x, in either order.
func withoutNeutralOperand(e *ir.Binary) ir.Expr {
	isNeutral := func(operand ir.Expr) bool {
		literal, ok := operand.(*ir.Literal)
		return ok && e.Op.IsLogical() && (literal.Int != 0) == (e.Op == ir.LogicalAnd)
	}
	switch {
	case isNeutral(e.X):
		return e.Y
	case isNeutral(e.Y):
		return e.X
	}
	return e
}
