package tidy

// The library's swap gives way to the three statements that the emitter writes as one:
//
//	swap(&old, &next)        old, next = next, old

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func expandSwaps(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		eval, ok := s.(*ir.Eval)
		if !ok || !isPlainSwap(eval.Call.Func()) {
			return []ir.Stmt{s}
		}
		a, b := addressed(eval.Call.Args[0]), addressed(eval.Call.Args[1])
		if a == nil || b == nil || ir.Equal(a, b) || mayMove(a, usages) || mayMove(b, usages) {
			return []ir.Stmt{s}
		}
		held, first, last := ir.NewTemp("held", a.Type()), eval.StmtInfo, ir.At(eval.Pos)
		first.Comments.Trailing, last.Comments.Trailing = nil, eval.Comments.Trailing
		return []ir.Stmt{
			&ir.Declare{StmtInfo: first, Var: held, Init: ir.Clone(a)},
			&ir.Assign{StmtInfo: ir.At(eval.Pos), Dst: a, Src: ir.Clone(b)},
			&ir.Assign{StmtInfo: last, Dst: b, Src: ir.Use(held)},
		}
	})
}

// mayMove reports whether a store through a pointer may make place another place.
func mayMove(place ir.Expr, usages analysis.Usages) bool {
	return ir.IsLocatedBy(place, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			return e.Var.Global || e.Var.IsBound() || usages.Of(e.Var).AddressTaken
		case *ir.Call, *ir.Index, *ir.Deref:
			return true
		}
		return false
	})
}

// addressed returns x if e is Go's &x, and else nil.
func addressed(e ir.Expr) ir.Expr {
	if address, ok := e.(*ir.Addr); ok && address.Of.Rep == ir.Ref {
		return address.X
	}
	return nil
}

// isPlainSwap reports whether f, which may be nil, is the library's, and just "held := *a; *a = *b; *b = held".
func isPlainSwap(f *ir.Func) bool {
	if f == nil || f.Body == nil || !f.Pos.IsBuiltin() || len(f.Params) != 2 || len(f.Body.Stmts) != 3 {
		return false
	}
	a, b := &ir.Deref{X: ir.Use(f.Params[0])}, &ir.Deref{X: ir.Use(f.Params[1])}
	assigns := func(s ir.Stmt, dst, src ir.Expr) bool {
		assign, ok := s.(*ir.Assign)
		return ok && assign.Op == ir.NoOp && ir.Equal(assign.Dst, dst) && ir.Equal(assign.Src, src)
	}
	held, ok := f.Body.Stmts[0].(*ir.Declare)
	return ok && held.Init != nil && ir.Equal(held.Init, a) && assigns(f.Body.Stmts[1], a, b) && assigns(f.Body.Stmts[2], b, ir.Use(held.Var))
}
