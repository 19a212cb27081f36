package simt

import (
	"cmp"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// dissolveGroups replaces the cooperative groups that follow from the thread's place by their values, so that what
// all threads agree on shows:
//
//	g := threadGroup{lanes: 0xffffffff, size: 32, rank: rank % 32}
//	for half := g.size / 2; ...                                       for half := 32 / 2; ...
func dissolveGroups(body *ir.Block) {
	usages, values := analysis.UsagesIn(body), map[*ir.Var]ir.Expr{}
	dissolve := func(e ir.Expr) ir.Expr {
		if value := values[ir.VarOf(e)]; value != nil {
			return ir.Clone(value)
		}
		return fieldOfLiteral(e)
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ir.Exprs(s, func(e *ir.Expr) { *e = ir.Rewrite(*e, dissolve) })
		if d, ok := s.(*ir.Declare); ok && isGroup(d.Var.Type) && usages.IsFixed(d.Var) {
			if value := cmp.Or(d.Init, ir.ZeroOf(d.Var.Type)); followsFromPlace(value) {
				values[d.Var] = value
			}
		}
		return true
	})
	replaceStmts(body, func(s ir.Stmt) bool { return values[writtenVar(s)] != nil }, nothing)
	dropEmpty(body)
}

func isGroup(t ir.Type) bool {
	s, ok := t.(*ir.Struct)
	return ok && slices.Contains(s.Qualifiers, "cooperative_groups")
}

// followsFromPlace reports whether e is arithmetic on constants and indices.
func followsFromPlace(e ir.Expr) bool {
	return isArithmetic(e) && !ir.Contains(e, func(e ir.Expr) bool { return ir.VarOf(e) != nil && !ir.VarOf(e).Global })
}

// fieldOfLiteral returns x for "group{field: x}.field", and otherwise e.
func fieldOfLiteral(e ir.Expr) ir.Expr {
	selected, ok := e.(*ir.Select)
	if !ok {
		return e
	}
	literal, ok := selected.X.(*ir.Composite)
	if !ok || !isGroup(literal.Of) || !isArithmetic(literal) {
		return e
	}
	if i := slices.Index(literal.Of.(*ir.Struct).Fields, selected.Field); i < len(literal.Elems) && literal.Elems[i] != nil {
		return literal.Elems[i]
	}
	return ir.ZeroOf(e.Type())
}

// mergeWaits turns a branch that only chooses how to wait into one wait. In lockstep, all are the same.
//
//	if lanes == 0 { barrier() } else { warpBarrier(lanes) }      converge()
func mergeWaits(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		branch, ok := s.(*ir.If)
		if !ok || !isArithmetic(branch.Cond) || !onlyWaits(branch.Then) || branch.Else != nil && !onlyWaits(branch.Else) {
			return []ir.Stmt{s}
		}
		if taken, constant := ir.IntValue(branch.Cond); constant && taken != 0 || !constant && branch.Else == nil {
			return append(keepComments(s, nil), branch.Then.Stmts...)
		}
		return keepComments(s, []ir.Stmt{convergence(s)})
	})
}

func onlyWaits(b *ir.Block) bool {
	return len(b.Stmts) == 1 && isWait(b.Stmts[0])
}

// isWait reports whether s does nothing but wait for threads of the block.
func isWait(s ir.Stmt) bool {
	wait, ok := s.(*ir.Eval)
	return ok && slices.Contains([]ir.Intrinsic{ir.Barrier, ir.WarpBarrier, converge}, wait.Call.Intrinsic()) &&
		!slices.ContainsFunc(wait.Call.Args, func(arg ir.Expr) bool { return !isArithmetic(arg) })
}
