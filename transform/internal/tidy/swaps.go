package tidy

// The library's swap of two variables gives way to the three statements that the emitter writes as one:
//
//	swap(&old, &next)        old, next = next, old

import "decuda/internal/ir"

func expandSwaps(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		eval, ok := s.(*ir.Eval)
		if !ok || !isPlainSwap(eval.Call.Func()) {
			return []ir.Stmt{s}
		}
		a, b := addressedVar(eval.Call.Args[0]), addressedVar(eval.Call.Args[1])
		if a == nil || b == nil || a == b {
			return []ir.Stmt{s}
		}
		held, first, last := ir.NewTemp("held", a.Type), eval.StmtInfo, ir.At(eval.Pos)
		first.Comments.Trailing, last.Comments.Trailing = nil, eval.Comments.Trailing
		return []ir.Stmt{
			&ir.Declare{StmtInfo: first, Var: held, Init: ir.Use(a)},
			&ir.Assign{StmtInfo: ir.At(eval.Pos), Dst: ir.Use(a), Src: ir.Use(b)},
			&ir.Assign{StmtInfo: last, Dst: ir.Use(b), Src: ir.Use(held)},
		}
	})
}

// addressedVar returns v if e is Go's &v, and else nil.
func addressedVar(e ir.Expr) *ir.Var {
	if address, ok := e.(*ir.Addr); ok && address.Of.Rep == ir.Ref {
		return ir.VarOf(address.X)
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
