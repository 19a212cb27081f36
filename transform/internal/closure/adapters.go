package closure

// The library hands a lambda to the runtime in a function literal of its own, which is now one too many:
//
//	func(a, b int32) bool { return less(a, b) }                                           less
//	func(x int32) bool { f := func(n int32) int32 { return n & 1 }; return f(x) != 0 }    func(x int32) bool { return x&1 != 0 }

import (
	"slices"

	"decuda/internal/ir"
)

func (c *converter) withoutAdapter(e ir.Expr) ir.Expr {
	adapter, ok := e.(*ir.Closure)
	if !ok || len(adapter.Func.Body.Stmts) == 0 || slices.ContainsFunc(adapter.Func.Body.Stmts, func(s ir.Stmt) bool { return !s.Info().Comments.IsZero() }) {
		return e
	}
	stmts := adapter.Func.Body.Stmts
	callee := forwardedTo(adapter.Func, stmts[len(stmts)-1])
	if len(stmts) == 1 && c.holders[callee] {
		return ir.Use(callee)
	}
	declare, ok := stmts[0].(*ir.Declare)
	if !ok || len(stmts) != 2 || !c.holders[declare.Var] {
		return e
	}
	literal, ok := declare.Init.(*ir.Closure)
	switch {
	case !ok || uses(literal.Func.Body, adapter.Func.Params...) > 0:
	case callee == declare.Var:
		return literal
	case uses(stmts[1], declare.Var) == 1 && c.inlined(stmts[1], declare.Var, literal.Func, adapter.Func.Params):
		adapter.Func.Body.Stmts = stmts[1:]
	}
	return e
}

// forwardedTo returns the variable that s calls with the parameters of f, if s does no more, and else nil.
func forwardedTo(f *ir.Func, s ir.Stmt) *ir.Var {
	var call *ir.Call
	switch s := s.(type) {
	case *ir.Eval:
		call = s.Call
	case *ir.Return:
		call, _ = s.Value.(*ir.Call)
	}
	if call == nil || !ir.PassesOn(f, call) || slices.Contains(f.Params, ir.VarOf(call.Callee)) {
		return nil
	}
	return ir.VarOf(call.Callee)
}

func uses(s ir.Stmt, vars ...*ir.Var) (count int) {
	ir.WalkExprs(s, func(e ir.Expr) bool {
		if slices.Contains(vars, ir.VarOf(e)) {
			count++
		}
		return true
	})
	return count
}

// inlined replaces the call of v in the return s by the value of f, if f only returns one, and the arguments are among params.
func (c *converter) inlined(s ir.Stmt, v *ir.Var, f *ir.Func, params []*ir.Var) bool {
	outer, returns := s.(*ir.Return)
	if !returns || len(f.Body.Stmts) != 1 || slices.ContainsFunc(f.Params, func(v *ir.Var) bool { return c.changed[v] }) {
		return false
	}
	inner, returns := f.Body.Stmts[0].(*ir.Return)
	if !returns || inner.Value == nil || !inner.Comments.IsZero() {
		return false
	}
	varies := func(arg ir.Expr) bool {
		if convert, ok := arg.(*ir.Convert); ok && ir.IsNumber(convert.Of) {
			arg = convert.X
		}
		return !slices.Contains(params, ir.VarOf(arg)) || c.changed[ir.VarOf(arg)]
	}
	done := false
	outer.Value = ir.Rewrite(outer.Value, func(e ir.Expr) ir.Expr {
		call, ok := e.(*ir.Call)
		if !ok || ir.VarOf(call.Callee) != v || slices.ContainsFunc(call.Args, varies) {
			return e
		}
		ir.RewriteExprs(inner, func(e ir.Expr) ir.Expr {
			if i := slices.Index(f.Params, ir.VarOf(e)); i >= 0 {
				return ir.Clone(call.Args[i])
			}
			return e
		})
		done, outer.Pos = true, inner.Pos
		return inner.Value
	})
	return done
}
