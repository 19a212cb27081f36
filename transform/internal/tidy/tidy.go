// Package tidy removes what would give the Go away as translated. No step changes a result.
// Each has a file, which opens with an example.
package tidy

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// Run tidies every function.
func Run(p *ir.Program) {
	calls := analysis.Calls(p)
	effects := analysis.EffectsOf(calls)
	useStrings(p, calls)
	for _, f := range p.Funcs() {
		inlineTemporaries(f.Body, effects)
		adoptTemporaries(f.Body)
		simplifyExprs(f.Body, effects)
	}
	outlineChecks(p)
	for _, f := range p.Funcs() {
		dropBraces(f.Body)
		splitCounters(f.Body)
		sinkDeclarations(f.Body)
		dropNullTests(f.Body)
		shortenStmts(f.Body, effects)
		countInInt(f.Body)
	}
	pruneBuiltins(p)
	useFmt(p)
}

// eachBlock visits b and the blocks in it at any depth, those of closures too.
func eachBlock(b *ir.Block, visit func(*ir.Block)) {
	ir.WalkStmts(b, func(s ir.Stmt) bool {
		closuresOf(s, func(f *ir.Func) { visit(f.Body) })
		ir.Blocks(s, visit)
		return true
	})
}

// ownExprs inspects the expressions that s holds directly.
func ownExprs(s ir.Stmt, visit func(ir.Expr)) {
	ir.Exprs(s, func(root *ir.Expr) {
		ir.Inspect(*root, func(e ir.Expr) bool {
			visit(e)
			return true
		})
	})
}

func closuresOf(s ir.Stmt, visit func(*ir.Func)) {
	ownExprs(s, func(e ir.Expr) {
		if closure, ok := e.(*ir.Closure); ok {
			visit(closure.Func)
		}
	})
}

// overwrites returns the variable to which s gives a value that does not depend on its old one, or nil.
func overwrites(s ir.Stmt) *ir.Var {
	assign, ok := s.(*ir.Assign)
	if !ok || assign.Op != ir.NoOp || ir.VarOf(assign.Dst) == nil {
		return nil
	}
	v := ir.VarOf(assign.Dst)
	if ir.Contains(assign.Src, func(e ir.Expr) bool { _, captures := e.(*ir.Closure); return captures || ir.VarOf(e) == v }) {
		return nil
	}
	return v
}

// isPlaceholder reports whether s gives its variable no value, or one that costs nothing to drop.
func isPlaceholder(s *ir.Declare) bool {
	switch s.Init.(type) {
	case nil, *ir.Zero, *ir.Literal:
		return true
	}
	return false
}

// onlyComments returns what is left of s when it is removed.
func onlyComments(s ir.Stmt) []ir.Stmt {
	if s.Info().Comments.IsZero() {
		return nil
	}
	return []ir.Stmt{&ir.Empty{StmtInfo: *s.Info()}}
}
