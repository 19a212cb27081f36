package library

// A function of the built-in headers that only makes one other call gives way to that call:
//
//	func mapDestroy(m *std.Map[K, E]) { m.Clear() }
//	mapDestroy(&names)
//
//	names.Clear()

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

func (w *writer) unwrapped(call *ir.Call, pos source.Pos) ir.Expr {
	f := call.Func()
	if f == nil || f.Body == nil || !f.Pos.IsBuiltin() || f.Side != ir.Host || !w.function(f) {
		return call
	}
	if inner := onlyCall(f); inner == nil || !takesInTurn(inner, f.Params) {
		return call
	}
	w.spent[f] = true
	twin := ir.NewCloner().Func(f)
	substitute(twin.Body, twin.Params, call.Args, pos)
	return onlyCall(twin)
}

// onlyCall returns the direct call that is all of f, or nil.
func onlyCall(f *ir.Func) *ir.Call {
	stmts := slices.DeleteFunc(slices.Clone(f.Body.Stmts), func(s ir.Stmt) bool {
		_, empty := s.(*ir.Empty)
		return empty
	})
	var x ir.Expr
	if len(stmts) == 1 {
		switch s := stmts[0].(type) {
		case *ir.Return:
			x = s.Value
		case *ir.Eval:
			x = s.Call
		}
	}
	if call, ok := x.(*ir.Call); ok && call.Func() != nil && ir.Identical(call.Type(), f.Result) {
		return call
	}
	return nil
}

// takesInTurn reports whether the arguments of call are all the parameters in order, among values that read nothing.
func takesInTurn(call *ir.Call, params []*ir.Var) bool {
	all := params
	for _, arg := range call.Args {
		switch {
		case len(params) > 0 && ir.VarOf(arg) == params[0]:
			params = params[1:]
		case !isConstant(arg, all):
			return false
		}
	}
	return len(params) == 0
}

func isConstant(x ir.Expr, params []*ir.Var) bool {
	switch x := x.(type) {
	case *ir.Literal, *ir.Text, *ir.Zero, *ir.ConstantRef, *ir.FuncRef:
		return true
	case *ir.VarRef:
		return x.Var.Global && x.Var.ReadOnly
	case *ir.Closure:
		captures := false
		ir.WalkExprs(x.Func.Body, func(e ir.Expr) bool {
			captures = captures || slices.Contains(params, ir.VarOf(e))
			return !captures
		})
		return !captures
	}
	return false
}
