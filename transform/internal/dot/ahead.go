package dot

// Where a thread's first act is such a sum, those of its neighbours can be computed with it:
//
//	for col, row := range block.Points(n, n) {      var ahead cuda.Lookahead
//		var sum float32                             for col, row := range block.Points(n, n) {
//		sum = cuda.Dot(sum, n, x, y)                    sum := cuda.DotAhead(&ahead, n, x, y)

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

var lookaheadType = &ir.Struct{Symbol: ir.Symbol{Name: "Lookahead", Bound: ir.ParseBinding("cuda.Lookahead")}, Bytes: 80, AlignC: 8, Opaque: true}

// lookAhead returns the statements that replace a loop over threads.
func lookAhead(threads *ir.Loop) []ir.Stmt {
	ahead := &ir.Var{Symbol: ir.Symbol{Name: "ahead", Pos: threads.Pos}, Type: lookaheadType}
	if !useAhead(threads.Body, ahead, analysis.UsagesIn(threads)) {
		return []ir.Stmt{threads}
	}
	return []ir.Stmt{&ir.Declare{StmtInfo: ir.At(threads.Pos), Var: ahead}, threads}
}

// useAhead rewrites the first sum of body, unless something before it may store. It reports whether it did.
func useAhead(body *ir.Block, ahead *ir.Var, inLoop analysis.Usages) bool {
	at := slices.IndexFunc(body.Stmts, mayStore)
	if at < 0 {
		return false
	}
	switch s := body.Stmts[at].(type) {
	case *ir.If:
		return !ir.Contains(s.Cond, isUnknownCall) && useAhead(s.Then, ahead, inLoop)
	case *ir.Assign:
		call, ok := s.Src.(*ir.Call)
		if !ok || call.Func() == nil || call.Func().Bound != ir.ParseBinding(dotFunction) ||
			!isCommon(call.Args[2], inLoop) || !isCommon(call.Args[3], inLoop) {
			return false
		}
		start := inLoop.Of(ir.VarOf(s.Dst)).Declare
		if start == nil || !ir.IsZero(start.Init) {
			return false
		}
		state := &ir.Addr{X: ir.Use(ahead), Of: &ir.Pointer{Elem: lookaheadType, Rep: ir.Ref}}
		s.Src = ir.CallRuntime("cuda.DotAhead", ir.Writes, call.Type(), append([]ir.Expr{state}, call.Args[1:]...)...)
		if at > 0 && body.Stmts[at-1] == ir.Stmt(start) && s.Comments.IsZero() {
			start.Init, start.Pos, body.Stmts = s.Src, s.Pos, slices.Delete(body.Stmts, at, at+1)
		}
		return true
	}
	return false
}

func mayStore(s ir.Stmt) (stores bool) {
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		switch s.(type) {
		case *ir.Assign, *ir.Launch:
			stores = true
		}
		ir.Exprs(s, func(e *ir.Expr) { stores = stores || ir.Contains(*e, isUnknownCall) })
		return !stores
	})
	return stores
}

func isUnknownCall(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	return ok && ir.DeclaredEffect(call) == ir.Writes
}

// isCommon reports whether the operand of a sum lies in the same slice for all threads.
func isCommon(operand ir.Expr, inLoop analysis.Usages) bool {
	slice := operand.(*ir.Call).Args[0]
	array, isArray := slice.(*ir.Decay)
	if isArray {
		slice = array.X
	}
	v := ir.VarOf(slice)
	return v != nil && inLoop.Of(v).Declare == nil && (isArray || inLoop.IsFixed(v))
}
