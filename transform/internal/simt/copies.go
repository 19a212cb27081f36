package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// coalesce lets a variable that starts as a copy of another be that other, where nothing can tell. Inlining leaves many
// such copies, and each might take an array and a loop over the threads:
//
//	v := sum
//	for ... { v += shuffleDown(v, offset) }      for ... { sum += shuffleDown(sum, offset) }
//	sum = v
//
// It reports whether it changed anything.
func (d *divergence) coalesce(body *ir.Block) bool {
	same := map[*ir.Var]*ir.Var{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if !d.hasBarrier(s) {
			return false
		}
		if loop, ok := s.(*ir.Loop); ok {
			d.coalesceIn(loop.Body, same) // The variables of Init outlive its block.
		} else {
			ir.Blocks(s, func(b *ir.Block) { d.coalesceIn(b, same) })
		}
		return true
	})
	replaceStmts(body, func(s ir.Stmt) bool {
		store, ok := s.(*ir.Assign)
		return len(same) > 0 && ok && store.Op == ir.NoOp && ir.VarOf(store.Dst) != nil && ir.VarOf(store.Dst) == ir.VarOf(store.Src)
	}, nothing)
	dropEmpty(body)
	return len(same) > 0
}

// copyReach bounds the statements over which coalesce follows a variable, and so the time that it takes.
const copyReach = 64

func (d *divergence) coalesceIn(b *ir.Block, same map[*ir.Var]*ir.Var) {
	last, declared := map[*ir.Var]int{}, map[*ir.Var]bool{}
	for i, s := range b.Stmts {
		eachVar(s, func(v *ir.Var) { last[v] = i })
	}
	for i, s := range b.Stmts {
		declaration, ok := s.(*ir.Declare)
		if !ok {
			continue
		}
		twin, v := declaration.Var, ir.VarOf(declaration.Init)
		declared[twin] = true
		if v == nil || !d.isKept(v) || !d.isKept(twin) || last[twin] <= i || last[twin] > i+copyReach {
			continue
		}
		life := b.Stmts[i+1 : last[twin]+1]
		if declared[v] && last[v] == i || isNameless(twin, v) && staysEqual(twin, v, life) || goesBack(v, life) {
			if v.Temporary {
				v.Name, v.Temporary = twin.Name, twin.Temporary
			}
			ir.Substitute(ir.NewBlock(life...), map[*ir.Var]ir.Expr{twin: ir.Use(v)})
			same[twin], last[v], b.Stmts[i], v.ReadOnly = v, max(last[v], last[twin]), nothing(declaration.StmtInfo), false
		}
	}
}

// isKept reports whether v is a plain local of each thread that is not computed again.
func (d *divergence) isKept(v *ir.Var) bool {
	_, recomputed := d.recomputed[v]
	return d.varying[v] && !v.Global && !recomputed && !d.usages.Of(v).AddressTaken
}

// isNameless reports whether the name of twin tells no more than that of v.
func isNameless(twin, v *ir.Var) bool { return twin.Temporary || twin.Name == v.Name }

func staysEqual(twin, v *ir.Var, life []ir.Stmt) bool {
	usages := analysis.UsagesIn(life...)
	return usages.IsFixed(twin) && usages.IsFixed(v)
}

// goesBack reports whether life always ends with a new value for v, which is not needed until then.
func goesBack(v *ir.Var, life []ir.Stmt) bool {
	return overwrites(life[len(life)-1], v) &&
		!slices.ContainsFunc(life[:len(life)-1], func(s ir.Stmt) bool { return mentions(s, v) || len(jumpsOut(s)) > 0 })
}
