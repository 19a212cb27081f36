package library

// What the runtime's containers and algorithms call back becomes a function literal. Lowering leaves a function of its
// own, so that no earlier pass has to follow variables into a literal:
//
//	func compare(f *byScore, a, b int32) bool { return f.call(a, b) }
//	std.SortFunc(first, last, callback(compare, &order))
//
//	std.SortFunc(first, last, func(a, b int32) bool { return order.call(a, b) })

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// Callback takes a function and the values of its first parameters, and gives a function of the other ones.
// Those values have no effect, and are computed again at each use.
const Callback ir.Intrinsic = "callback"

// literal returns f with its first parameters bound, as it is written at pos.
func (w *writer) literal(f *ir.Func, captured []ir.Expr, pos source.Pos) ir.Expr {
	if !w.function(f) {
		return &ir.FuncRef{Func: f} // Only those of a container's elements lead back to themselves, and they capture nothing.
	}
	w.spent[f] = true
	literal := ir.NewCloner().Func(f)
	substitute(literal.Body, literal.Params, captured, pos)
	literal.Symbol, literal.Params = ir.Symbol{Pos: pos}, literal.Params[len(captured):]
	if call := onlyCall(literal); call != nil && passesOn(literal, call) {
		return call.Callee
	}
	return &ir.Closure{Func: literal}
}

// substitute puts values in the places of the first parameters, in a body that moves to pos.
func substitute(body *ir.Block, params []*ir.Var, values []ir.Expr, pos source.Pos) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.VarRef:
			if i := slices.Index(params[:len(values)], e.Var); i >= 0 {
				return ir.Clone(values[i])
			}
		case *ir.Deref:
			if !e.Volatile {
				return ir.DerefOf(e.X)
			}
		case *ir.Call:
			e.Pos = pos
		}
		return e
	})
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		s.Info().Pos = pos
		return true
	})
}

// passesOn reports whether the function that call names can stand for f.
func passesOn(f *ir.Func, call *ir.Call) bool {
	if target := call.Func(); target.IsBound() && target.Bound.Package != "std" {
		return false // Other packages have functions whose Go parameters are looser than their headers say.
	}
	return ir.PassesOn(f, call)
}
