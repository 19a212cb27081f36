package tidy

// A condition with an effect was moved into the body of its loop. Some of them fit Go's clauses:
//
//	for (;;) { if (found) break;       for !found {
//	while ((c = next()) != EOF)        for c = next(); c != EOF; c = next() {
//	while (n--)                        for ; n != 0; n-- {                        if nothing else looks at n

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// longestStep bounds the nodes of a value that a loop names twice.
const longestStep = 10

func shortenLoops(f *ir.Func) {
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		if loop, ok := s.(*ir.Loop); ok {
			testFirst(loop)
			stepFirst(loop)
		}
		return true
	})
	usages := analysis.UsagesIn(f.Body)
	seen := map[*ir.Var]int{} // the mentions so far, those in closures aside
	var visit func(b *ir.Block)
	visit = func(b *ir.Block) {
		for _, s := range b.Stmts {
			if loop, ok := s.(*ir.Loop); ok {
				countDown(loop, usages, func(n *ir.Var) bool {
					const inTest = 2
					usage := usages.Of(n)
					atHome := b == f.Body && slices.Contains(f.Params, n) || usage.Declare != nil && slices.Contains(b.Stmts, ir.Stmt(usage.Declare))
					return atHome && !usage.AddressTaken && usage.Mentions == seen[n]+inTest
				})
			}
			closuresOf(s, shortenLoops)
			ownExprs(s, func(e ir.Expr) { seen[ir.VarOf(e)]++ })
			ir.Blocks(s, visit)
		}
	}
	visit(f.Body)
}

// exitAt returns the condition on which statement i of the body leaves loop, which has no clauses to do that. It is
// nil if there is no such test.
func exitAt(loop *ir.Loop, i int) ir.Expr {
	if loop.Cond != nil || len(loop.Post.Stmts) > 0 || len(loop.Body.Stmts) <= i || slices.ContainsFunc(loop.Body.Stmts[:i+1], hasComment) {
		return nil
	}
	test, ok := loop.Body.Stmts[i].(*ir.If)
	if !ok || test.Else != nil {
		return nil
	}
	if leave, ok := onlyStmt[*ir.Break](test.Then); !ok || leave.Target != loop.Label {
		return nil
	}
	return test.Cond
}

// testFirst makes a clause of the test with which loop begins, unless a fault would then name the wrong line.
func testFirst(loop *ir.Loop) {
	if exit := exitAt(loop, 0); exit != nil && !ir.Contains(exit, analysis.MayFault) {
		loop.Cond, loop.Body.Stmts = ir.Negate(exit), loop.Body.Stmts[1:]
	}
}

// stepFirst makes clauses of the assignment and the test with which loop begins.
func stepFirst(loop *ir.Loop) {
	exit := exitAt(loop, 1)
	if exit == nil || loop.Body.Stmts[1].Info().Pos.Line() != loop.Pos.Line() {
		return
	}
	v := overwrites(loop.Body.Stmts[0])
	if v == nil || ir.Nodes(loop.Body.Stmts[0].(*ir.Assign).Src) > longestStep {
		return
	}
	step := loop.Body.Stmts[0].(*ir.Assign)
	var start ir.Stmt = &ir.Assign{StmtInfo: step.StmtInfo, Dst: ir.Use(v), Src: ir.Clone(step.Src)}
	if declare, ok := onlyStmt[*ir.Declare](loop.Init); ok && declare.Var == v && isPlaceholder(declare) {
		start = &ir.Declare{StmtInfo: step.StmtInfo, Var: v, Init: ir.Clone(step.Src)}
	} else if len(loop.Init.Stmts) > 0 {
		return
	}
	loop.Init.Stmts, loop.Cond, loop.Post.Stmts, loop.Body.Stmts = []ir.Stmt{start}, ir.Negate(exit), []ir.Stmt{step}, loop.Body.Stmts[2:]
}

// countDown rewrites a loop that begins "old := n; n--; if old == 0 { break }", if that is the last use of n.
func countDown(loop *ir.Loop, usages analysis.Usages, isLastUse func(*ir.Var) bool) {
	exit := exitAt(loop, 2)
	if exit == nil || len(loop.Init.Stmts) > 0 {
		return
	}
	old, saves := loop.Body.Stmts[0].(*ir.Declare)
	step, steps := loop.Body.Stmts[1].(*ir.Assign)
	test, compares := exit.(*ir.Binary)
	if !saves || !steps || !compares {
		return
	}
	n := ir.VarOf(old.Init)
	if n == nil || ir.VarOf(step.Dst) != n || step.Op == ir.NoOp || ir.Fold(step.Src) == nil ||
		ir.VarOf(test.X) != old.Var || usages.Of(old.Var).Mentions != 1 || !isLastUse(n) {
		return
	}
	test.X = ir.Use(n)
	loop.Cond, loop.Post.Stmts, loop.Body.Stmts = ir.Negate(test), []ir.Stmt{step}, loop.Body.Stmts[3:]
}
