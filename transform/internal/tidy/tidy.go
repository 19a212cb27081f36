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
	bindConstants(p)
	for _, f := range p.Funcs() {
		joinPairs(f.Body, joinReservation)
		shortenLoops(f)
		expandSwaps(f.Body)
		splitTemporaries(f.Body)
		inlineTemporaries(f.Body, effects)
		adoptTemporaries(f.Body)
		indexSlices(f.Body)
		simplifyExprs(f.Body, effects)
		dropBraces(f.Body)
		splitCounters(f.Body)
		dropDeadStores(f, effects)
		sinkDeclarations(f.Body)
		dropNullTests(f.Body)
	}
	outlineChecks(p)
	for _, f := range p.Funcs() {
		dropBraces(f.Body)
		shortenStmts(f.Body, effects)
		updateInPlace(f.Body, effects)
		shortenCopies(f.Body, effects)
		gatherFields(f.Body, effects)
		joinObjects(f.Body)
		returnObjects(f.Body)
		countInInt(f.Body)
	}
	Prune(p)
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

// homesIn returns the block of each statement in body.
func homesIn(body *ir.Block) map[ir.Stmt]*ir.Block {
	homes := map[ir.Stmt]*ir.Block{}
	eachBlock(body, func(b *ir.Block) {
		for _, s := range b.Stmts {
			homes[s] = b
		}
	})
	return homes
}

// joinPairs drops each statement in body that join has made part of the one before it.
func joinPairs(body *ir.Block, join func(first, second ir.Stmt) bool) {
	eachBlock(body, func(b *ir.Block) {
		kept := b.Stmts[:0]
		for _, s := range b.Stmts {
			if len(kept) == 0 || !join(kept[len(kept)-1], s) {
				kept = append(kept, s)
			}
		}
		b.Stmts = kept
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
	if v := ir.VarOf(assign.Dst); !mentions(assign.Src, v) {
		return v
	}
	return nil
}

// isPlaceholder reports whether s gives its variable no value, or one that costs nothing to drop.
func isPlaceholder(s *ir.Declare) bool {
	switch s.Init.(type) {
	case nil, *ir.Zero, *ir.Literal:
		return true
	}
	return false
}

// mentions reports whether e names v.
func mentions(e ir.Expr, v *ir.Var) bool {
	return ir.Contains(e, func(e ir.Expr) bool { _, captures := e.(*ir.Closure); return captures || ir.VarOf(e) == v })
}

// boundCall returns e if it is a call of the Go function with that name, and else nil.
func boundCall(e ir.Expr, name string) *ir.Call {
	if call, ok := e.(*ir.Call); ok && call.Func() != nil && call.Func().Bound == ir.ParseBinding(name) {
		return call
	}
	return nil
}

// hasComment reports whether someone wrote about s.
func hasComment(s ir.Stmt) bool {
	return len(s.Info().Comments.Leading)+len(s.Info().Comments.Trailing) > 0
}

// onlyStmt returns the statement of b if it has one, of the type S and with no comment.
func onlyStmt[S ir.Stmt](b *ir.Block) (s S, ok bool) {
	if len(b.Stmts) != 1 || hasComment(b.Stmts[0]) {
		return s, false
	}
	s, ok = b.Stmts[0].(S)
	return s, ok
}
