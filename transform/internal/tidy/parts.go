package tidy

// A temporary struct that only carries values which never change gives way to those:
//
//	list := initializerList{first: items[:], count: 3}
//	std.VectorOf(list.first, list.count)                    std.VectorOf(items[:], 3)

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func splitTemporaries(body *ir.Block) {
	usages, selected := analysis.UsagesIn(body), map[*ir.Var]int{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		if field, ok := e.(*ir.Select); ok {
			selected[ir.VarOf(field.X)]++
		}
		return true
	})
	values := map[*ir.Var]*ir.Composite{}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		declare, ok := s.(*ir.Declare)
		if !ok || !isNameless(declare) || !usages.IsFixed(declare.Var) || selected[declare.Var] != usages.Of(declare.Var).Mentions {
			return []ir.Stmt{s}
		}
		value, ok := declare.Init.(*ir.Composite)
		owner, isStruct := declare.Var.Type.(*ir.Struct)
		if !ok || !isStruct || len(value.Elems) < len(owner.Fields) || slices.ContainsFunc(value.Elems, mayChange) {
			return []ir.Stmt{s}
		}
		values[declare.Var] = value
		return ir.OnlyComments(s)
	})
	if len(values) == 0 {
		return
	}
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if field, ok := e.(*ir.Select); ok && values[ir.VarOf(field.X)] != nil {
			value := values[ir.VarOf(field.X)]
			return ir.Clone(value.Elems[slices.Index(value.Of.(*ir.Struct).Fields, field.Field)])
		}
		return e
	})
}

// mayChange reports whether e is anything but a literal or the start of an array variable.
func mayChange(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal:
		return false
	case *ir.Decay:
		return ir.VarOf(e.X) == nil
	}
	return true
}
