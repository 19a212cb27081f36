package analysis

import "decuda/internal/ir"

// Effects knows the most that each function can do, its own locals aside.
type Effects struct{ funcs map[*ir.Func]ir.Effect }

// EffectsOf computes the effects of the functions in g. Recursive ones are taken to do anything.
func EffectsOf(g *CallGraph) *Effects {
	e := &Effects{funcs: map[*ir.Func]ir.Effect{}}
	for _, f := range g.Funcs {
		if !g.IsRecursive(f) {
			e.funcs[f] = e.Stmt(f.Body)
		}
	}
	return e
}

// Call returns the effect of the call itself, its arguments aside.
func (e *Effects) Call(call *ir.Call) ir.Effect {
	switch f := call.Func(); {
	case f == nil || f.Throws || f.NoReturn:
		return ir.Writes
	case f.Body == nil:
		return f.Effect
	default:
		return e.funcs[f]
	}
}

// Expr returns the effect of evaluating x. Reading a local variable counts as Pure.
func (e *Effects) Expr(x ir.Expr) ir.Effect {
	effect := ir.Pure
	ir.Inspect(x, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Call:
			effect = min(effect, e.Call(x))
		case *ir.VarRef:
			if x.Var.Global && !x.Var.ReadOnly {
				effect = min(effect, ir.Reads)
			}
		case *ir.Deref, *ir.Index:
			effect = min(effect, ir.Reads)
			if ir.IsVolatile(x) {
				effect = ir.Writes
			}
		case *ir.Convert:
			if x.Of == ir.String {
				effect = min(effect, ir.Reads)
			}
		case *ir.Make:
			effect = min(effect, ir.Reads) // Two evaluations differ.
		}
		return effect != ir.Writes
	})
	return effect
}

// Stmt returns the effect of running s. Assigning a local variable counts as Pure.
func (e *Effects) Stmt(s ir.Stmt) ir.Effect {
	effect := ir.Pure
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		switch s := s.(type) {
		case *ir.Launch:
			effect = ir.Writes
		case *ir.Assign:
			if v := RootVar(s.Dst); v == nil || v.Global {
				effect = ir.Writes
			}
		}
		ir.Exprs(s, func(x *ir.Expr) { effect = min(effect, e.Expr(*x)) })
		return effect != ir.Writes
	})
	return effect
}
