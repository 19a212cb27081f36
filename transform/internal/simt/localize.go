package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// localize gives each separate use of a variable a variable of its own, so that fewer live across barriers:
//
//	var i int32
//	i = threadIdx.x
//	...
//	for i = 0; i < n; i++ { ... }
//
// becomes
//
//	i := threadIdx.x
//	...
//	for i := 0; i < n; i++ { ... }
func localize(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	var visit func(b *ir.Block)
	visit = func(b *ir.Block) {
		for i, s := range slices.Clone(b.Stmts) {
			d, ok := s.(*ir.Declare)
			if !ok {
				continue
			}
			if usage := usages[d.Var]; usage != nil && len(usage.Assigns) > 0 && !usage.AddressTaken {
				sink(b.Stmts[i+1:], d.Var)
				if (d.Init == nil || isArithmetic(d.Init)) && !mentions(ir.NewBlock(b.Stmts[i+1:]...), d.Var) {
					b.Stmts[i] = &ir.Empty{StmtInfo: d.StmtInfo}
				}
			}
		}
		b.Stmts = slices.DeleteFunc(b.Stmts, func(s ir.Stmt) bool { return is[*ir.Empty](s) && s.Info().Comments.IsZero() })
		for _, s := range b.Stmts {
			if loop, ok := s.(*ir.Loop); ok {
				visit(loop.Body) // The variables of Init outlive its block.
			} else {
				ir.Blocks(s, visit)
			}
		}
	}
	visit(body)
}

// sink renames v in stmts wherever its old value dies. Nothing after stmts may read v.
func sink(stmts []ir.Stmt, v *ir.Var) {
	for i, s := range stmts {
		switch {
		case overwrites(s, v):
			v = redeclare(stmts, i, ir.NewBlock(stmts[i+1:]...))
		case mentions(s, v) && ignoresValue(s, v) && isDead(stmts[i+1:], v):
			if loop, ok := s.(*ir.Loop); ok && mentions(loop.Init, v) {
				redeclare(loop.Init.Stmts, firstMention(loop.Init.Stmts, v), loop)
			} else {
				ir.Blocks(s, func(b *ir.Block) { sink(b.Stmts, v) })
			}
		}
	}
}

// redeclare turns the assignment stmts[i] into the declaration of a new variable, which replaces the old one in scope.
func redeclare(stmts []ir.Stmt, i int, scope ir.Stmt) *ir.Var {
	store := stmts[i].(*ir.Assign)
	old := ir.VarOf(store.Dst)
	fresh := twinOf(old)
	stmts[i] = &ir.Declare{StmtInfo: store.StmtInfo, Var: fresh, Init: store.Src}
	ir.Substitute(scope, map[*ir.Var]ir.Expr{old: ir.Use(fresh)})
	return fresh
}

func overwrites(s ir.Stmt, v *ir.Var) bool {
	store, ok := s.(*ir.Assign)
	return ok && store.Op == ir.NoOp && ir.VarOf(store.Dst) == v && !ir.Contains(store.Src, refersTo(v))
}

func firstMention(stmts []ir.Stmt, v *ir.Var) int {
	return slices.IndexFunc(stmts, func(s ir.Stmt) bool { return mentions(s, v) })
}

// isDead reports whether stmts never read the value that v has before them.
func isDead(stmts []ir.Stmt, v *ir.Var) bool {
	i := firstMention(stmts, v)
	return i < 0 || overwrites(stmts[i], v) || ignoresValue(stmts[i], v) && isDead(stmts[i+1:], v)
}

// ignoresValue reports whether s holds blocks, each of which sets v before it reads it.
func ignoresValue(s ir.Stmt, v *ir.Var) bool {
	if loop, ok := s.(*ir.Loop); ok {
		if i := firstMention(loop.Init.Stmts, v); i >= 0 {
			return overwrites(loop.Init.Stmts[i], v)
		}
		if mentions(loop.Post, v) {
			return false
		}
	}
	ignores := true
	ir.Exprs(s, func(e *ir.Expr) { ignores = ignores && !ir.Contains(*e, refersTo(v)) })
	ir.Blocks(s, func(b *ir.Block) { ignores = ignores && isDead(b.Stmts, v) })
	return ignores
}
