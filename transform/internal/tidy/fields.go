package tidy

// The fields that are set right after a declaration go into its value:
//
//	var size Size
//	size.w = 4                size := Size{w: 4, h: n}
//	size.h = n

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// longestLiteral bounds the nodes of such a value, which takes one line.
const longestLiteral = 24

func gatherFields(body *ir.Block, effects *analysis.Effects) {
	joinPairs(body, func(first, second ir.Stmt) bool {
		assign, ok := second.(*ir.Assign)
		return ok && gatherField(first, assign, effects)
	})
}

// gatherField reports whether s sets a field of what previous declares, and has become part of that.
func gatherField(previous ir.Stmt, s *ir.Assign, effects *analysis.Effects) bool {
	declare, declares := previous.(*ir.Declare)
	field, selects := s.Dst.(*ir.Select)
	if !declares || !selects || ir.VarOf(field.X) != declare.Var || s.Op != ir.NoOp || !s.Comments.IsZero() ||
		mentions(s.Src, declare.Var) || ir.Contains(s.Src, analysis.MayFault) || ir.Contains(s.Src, isChoice) {
		return false
	}
	owner := declare.Var.Type.(*ir.Struct)
	value, ok := declare.Init.(*ir.Composite)
	if ir.IsZero(declare.Init) {
		value = &ir.Composite{Of: owner}
	} else if !ok {
		return false
	}
	elems := append(slices.Clone(value.Elems), make([]ir.Expr, len(owner.Fields)-len(value.Elems))...)
	i := slices.Index(owner.Fields, field.Field)
	if i < 0 || elems[i] != nil && ir.Fold(elems[i]) == nil || effects.Expr(value) == ir.Writes || ir.Nodes(value)+ir.Nodes(s.Src) > longestLiteral {
		return false
	}
	elems[i], declare.Init = s.Src, &ir.Composite{Of: owner, Elems: elems}
	return true
}

func isChoice(e ir.Expr) bool {
	_, ok := e.(*ir.Choice)
	return ok
}
