package tidy

// Go has shorter ways to say some statements:
//
//	if a { if b { f() } }                       if a && b { f() }
//	if a {}
//	for i := range 32 { sum[i] = 0 }            clear(sum[:])
//	for i := range 32 { old[i] = sum[i] }       old = sum
//	for i := range 1 { thread = i; f() }        thread = 0; f()

import (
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
				return onlyComments(s)
			}
			joinConditions(s)
		case *ir.Loop:
			if whole := onWholeArray(s); whole != nil {
				return []ir.Stmt{whole}
			}
			if body := onlyIteration(s); body != nil {
				return []ir.Stmt{body}
			}
		}
		return []ir.Stmt{s}
	})
}

// joinConditions joins an if and its only statement if one line of the source gave both.
func joinConditions(s *ir.If) {
	if s.Else != nil || len(s.Then.Stmts) != 1 {
		return
	}
	inner, ok := s.Then.Stmts[0].(*ir.If)
	if ok && inner.Else == nil && inner.Comments.IsZero() && inner.Pos.File == s.Pos.File && inner.Pos.Line() == s.Pos.Line() {
		s.Cond, s.Then = &ir.Binary{Op: ir.LogicalAnd, X: s.Cond, Y: inner.Cond}, inner.Then
	}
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

// onlyIteration returns the body of a loop over the one thread of a block, if just its first statement uses the counter.
func onlyIteration(loop *ir.Loop) ir.Stmt {
	start, test, step := counterOf(loop)
	if start == nil || test.Op != ir.Lt || !isNumber(start.Init, 0) || !isNumber(step.Src, 1) || len(loop.Body.Stmts) == 0 {
		return nil
	}
	_, isLiteral := test.Y.(*ir.Literal)
	note, notes := loop.Body.Stmts[0].(*ir.Assign)
	if !isLiteral || !isNumber(test.Y, 1) || !notes || ir.VarOf(note.Src) != start.Var || analysis.UsagesIn(loop.Body).Of(start.Var).Mentions != 1 {
		return nil
	}
	note.Src = ir.ZeroOf(start.Var.Type)
	ir.RewriteStmts(loop.Body, func(s ir.Stmt) []ir.Stmt {
		if jump, ok := s.(*ir.Continue); ok && jump.Target == loop.Label {
			s = &ir.Break{StmtInfo: jump.StmtInfo, Target: loop.Label}
		}
		return []ir.Stmt{s}
	})
	return &ir.Block{StmtInfo: loop.StmtInfo, Label: loop.Label, Stmts: loop.Body.Stmts}
}

func isNumber(e ir.Expr, n int64) bool {
	value := ir.Fold(e)
	return value != nil && value.Int == n && math.Float64bits(value.Float) == 0
}
