package narrow

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// surelyDereferenced returns the parameters that their function dereferences before it makes any decision.
// A caller can write &a[i] for one: if the element does not exist, the program was going to fault anyway.
func surelyDereferenced(calls *analysis.CallGraph) map[*ir.Var]bool {
	sure := map[*ir.Var]bool{}
	note := func(p ir.Expr) {
		if ref, ok := p.(*ir.VarRef); ok {
			sure[ref.Var] = true
		}
	}
	var visit func(e ir.Expr) bool
	visit = func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Deref:
			note(e.X)
		case *ir.Call:
			if f := e.Func(); f != nil {
				for i, param := range f.Params {
					if sure[param] {
						note(e.Args[i])
					}
				}
			}
		case *ir.Binary:
			if e.Op.IsLogical() {
				ir.Inspect(e.X, visit)
				return false
			}
		case *ir.Choice, *ir.Addr, *ir.Decay:
			return false
		}
		return true
	}
	for _, f := range calls.Funcs {
		for _, s := range f.Body.Stmts {
			if loop, ok := s.(*ir.Loop); ok {
				ir.WalkExprs(loop.Init, visit)
			}
			ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, visit) })
			if mayLeave(s) {
				break
			}
		}
		usages := analysis.UsagesIn(f.Body)
		for _, param := range f.Params {
			sure[param] = sure[param] && usages.IsFixed(param)
		}
	}
	return sure
}

// mayLeave reports whether what follows s may not run.
func mayLeave(s ir.Stmt) bool {
	leaves := false
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		switch s := s.(type) {
		case *ir.Return:
			leaves = true
		case *ir.Eval:
			f := s.Call.Func()
			leaves = leaves || f == nil || f.NoReturn || f.Throws
		}
		return !leaves
	})
	return leaves
}
