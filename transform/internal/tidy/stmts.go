package tidy

// Go has shorter ways to say some statements:
//
//	if a { if b { f() } }                       if a && b { f() }
//	if a {}
//	if n > limit { n = limit }                  n = min(n, limit)
//	if !ok { libc.AssertFail("ok", ...) }       libc.Assert(ok, "ok", ...)
//	for i := range 32 { sum[i] = 0 }            clear(sum[:])
//	for i := range 32 { old[i] = sum[i] }       old = sum

import (
	"cmp"
	"math"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// dropBraces removes the blocks that declare nothing and that no jump leaves, such as those of macros.
func dropBraces(body *ir.Block) {
	left := map[*ir.Label]bool{}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		switch s := s.(type) {
		case *ir.Break:
			left[s.Target] = true
		case *ir.Block:
			if !left[s.Label] && s.Comments.IsZero() && !slices.ContainsFunc(s.Stmts, func(s ir.Stmt) bool { _, ok := s.(*ir.Declare); return ok }) {
				return s.Stmts
			}
		}
		return []ir.Stmt{s}
	})
}

func shortenStmts(body *ir.Block, effects *analysis.Effects) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		switch s := s.(type) {
		case *ir.If:
			if len(s.Then.Stmts) == 0 && (s.Else == nil || len(s.Else.Stmts) == 0) && effects.Expr(s.Cond) != ir.Writes {
				return ir.OnlyComments(s)
			}
			if short := cmp.Or(asBound(s, effects), asAssertion(s)); short != nil {
				return []ir.Stmt{short}
			}
			joinConditions(s)
		case *ir.Loop:
			if isIdle(s, effects) {
				return ir.OnlyComments(s)
			}
			if whole := onWholeArray(s); whole != nil {
				return []ir.Stmt{whole}
			}
		}
		return []ir.Stmt{s}
	})
}

// longestCondition bounds the nodes of a condition that joins those of two lines.
const longestCondition = 20

// joinConditions joins an if and its only statement, unless both may fault and a fault would then name the wrong line.
func joinConditions(s *ir.If) {
	inner, ok := onlyStmt[*ir.If](s.Then)
	if !ok || s.Else != nil || inner.Else != nil {
		return
	}
	if inner.Pos.File != s.Pos.File || inner.Pos.Line() != s.Pos.Line() {
		if ir.Contains(s.Cond, analysis.MayFault) || ir.Nodes(s.Cond)+ir.Nodes(inner.Cond) > longestCondition {
			return
		}
		s.Pos = inner.Pos
	}
	s.Cond, s.Then = &ir.Binary{Op: ir.LogicalAnd, X: s.Cond, Y: inner.Cond}, inner.Then
}

// asBound returns "n = min(n, limit)" or the same with max for an if that does just that to a local integer, or nil.
func asBound(s *ir.If, effects *analysis.Effects) ir.Stmt {
	assign, assigns := onlyStmt[*ir.Assign](s.Then)
	test, compares := s.Cond.(*ir.Binary)
	if !assigns || !compares || s.Else != nil || assign.Op != ir.NoOp || test.Op < ir.Lt || test.Op > ir.Ge {
		return nil
	}
	n, lowers := ir.VarOf(assign.Dst), test.Op == ir.Gt || test.Op == ir.Ge
	switch {
	case n == nil || n.Global || n.IsBound() || !ir.KindOf(n.Type).IsInteger() || effects.Expr(test) == ir.Writes:
		return nil
	case ir.VarOf(test.Y) == n && ir.Equal(test.X, assign.Src):
		lowers = !lowers
	case ir.VarOf(test.X) != n || !ir.Equal(test.Y, assign.Src):
		return nil
	}
	name := "max"
	if lowers {
		name = "min"
	}
	return &ir.Assign{StmtInfo: s.StmtInfo, Dst: assign.Dst, Src: ir.CallRuntime(name, ir.Pure, n.Type, ir.Use(n), assign.Src)}
}

// asAssertion returns one call for the if that C's assert became in host code, or nil.
func asAssertion(s *ir.If) ir.Stmt {
	fail, ok := onlyStmt[*ir.Eval](s.Then)
	if !ok || s.Else != nil || boundCall(fail.Call, "libc.AssertFail") == nil || ir.Fold(s.Cond) != nil {
		return nil
	}
	args := append([]ir.Expr{ir.Negate(s.Cond)}, fail.Call.Args...)
	return &ir.Eval{StmtInfo: s.StmtInfo, Call: ir.CallRuntime("libc.Assert", ir.Writes, ir.Void, args...)}
}

// isIdle reports whether loop only counts, as one does whose body freed memory.
func isIdle(loop *ir.Loop, effects *analysis.Effects) bool {
	start, test, step := counterOf(loop)
	return start != nil && len(loop.Body.Stmts) == 0 && isNumber(step.Src, 1) &&
		(start.Init == nil || effects.Expr(start.Init) != ir.Writes) && effects.Expr(test) != ir.Writes
}

// onWholeArray returns one statement for a loop that zeroes or copies an array variable, or nil.
func onWholeArray(loop *ir.Loop) ir.Stmt {
	start, test, step := counterOf(loop)
	if start == nil || len(loop.Body.Stmts) != 1 || test.Op != ir.Lt || !isNumber(start.Init, 0) || !isNumber(step.Src, 1) {
		return nil
	}
	arrayOf := func(e ir.Expr) ir.Expr {
		element, ok := e.(*ir.Element)
		if ok && ir.VarOf(element.X) != nil && ir.VarOf(element.Index) == start.Var && isNumber(test.Y, element.X.Type().(*ir.Array).Len) {
			return element.X
		}
		return nil
	}
	assign, ok := loop.Body.Stmts[0].(*ir.Assign)
	if !ok || assign.Op != ir.NoOp || arrayOf(assign.Dst) == nil || !assign.Comments.IsZero() {
		return nil
	}
	array := arrayOf(assign.Dst)
	if source := arrayOf(assign.Src); source != nil {
		return &ir.Assign{StmtInfo: loop.StmtInfo, Dst: array, Src: source}
	}
	if _, null := assign.Src.(*ir.Zero); null || isNumber(assign.Src, 0) {
		all := &ir.Decay{X: array, Of: &ir.Pointer{Elem: assign.Dst.Type(), Rep: ir.Slice}}
		return &ir.Eval{StmtInfo: loop.StmtInfo, Call: ir.CallRuntime("clear", ir.Writes, ir.Void, all)}
	}
	return nil
}

func isNumber(e ir.Expr, n int64) bool {
	value := ir.Fold(e)
	return value != nil && value.Int == n && math.Float64bits(value.Float) == 0
}
