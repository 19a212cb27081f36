package tidy

// The copy that a thread kept of its element during a loop is not needed once that loop is a call:
//
//	mySum := sum[thread]
//	mySum = cuda.Dot(mySum, a, b)        sum[thread] = cuda.Dot(sum[thread], a, b)
//	sum[thread] = mySum

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func updateInPlace(body *ir.Block, effects *analysis.Effects) {
	usages := analysis.UsagesIn(body)
	eachBlock(body, func(b *ir.Block) {
		kept := b.Stmts[:0]
		for _, s := range b.Stmts {
			if n := len(kept); n >= 2 && joinUpdate(kept[n-2], kept[n-1], s, usages, effects) {
				kept = append(kept[:n-2], kept[n-1])
			} else {
				kept = append(kept, s)
			}
		}
		b.Stmts = kept
	})
}

// joinUpdate reports whether the statements load, update and store a copy that a pass made, and second now does all that.
func joinUpdate(first, second, third ir.Stmt, usages analysis.Usages, effects *analysis.Effects) bool {
	load, loads := first.(*ir.Declare)
	update, updates := second.(*ir.Assign)
	store, stores := third.(*ir.Assign)
	if !loads || !updates || !stores || load.Var.Pos.IsValid() || load.Init == nil || !update.Comments.IsZero() || !store.Comments.IsZero() {
		return false
	}
	const inUpdateAndStore = 3
	held := load.Var
	if update.Op != ir.NoOp || ir.VarOf(update.Dst) != held || !mentions(update.Src, held) || effects.Expr(update.Src) == ir.Writes ||
		store.Op != ir.NoOp || ir.VarOf(store.Src) != held || !ir.Equal(store.Dst, load.Init) || effects.Expr(load.Init) == ir.Writes ||
		usages.Of(held).Mentions != inUpdateAndStore || usages.Of(held).AddressTaken {
		return false
	}
	update.Comments, update.Dst = load.Comments, store.Dst
	ir.RewriteExprs(update, func(e ir.Expr) ir.Expr {
		if ir.VarOf(e) == held {
			return load.Init
		}
		return e
	})
	return true
}
