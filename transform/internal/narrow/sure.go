package narrow

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// dereferenced holds the variables that some code is certain to dereference.
type dereferenced map[*ir.Var]bool

func (sure dereferenced) visit(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Deref:
		sure[ir.VarOf(e.X)] = true
	case *ir.Call:
		if f := e.Func(); f != nil {
			for i, param := range f.Params {
				if sure[param] {
					sure[ir.VarOf(e.Args[i])] = true
				}
			}
		}
	case *ir.Binary:
		if e.Op.IsLogical() {
			ir.Inspect(e.X, sure.visit)
			return false
		}
	case *ir.Choice, *ir.Addr, *ir.Decay:
		return false
	}
	return true
}

// isDereferencedBy reports whether s is a plain statement that always dereferences v.
func isDereferencedBy(s ir.Stmt, v *ir.Var) bool {
	sure := dereferenced{}
	switch s.(type) {
	case *ir.Assign, *ir.Declare, *ir.Eval, *ir.If, *ir.Return:
		ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, sure.visit) })
	}
	return sure[v]
}

// surelyDereferenced returns the parameters that their function dereferences before it makes any decision.
// A caller can write &a[i] for one: if the element does not exist, the program was going to fault anyway.
func surelyDereferenced(calls *analysis.CallGraph) map[*ir.Var]bool {
	sure := dereferenced{}
	for _, f := range calls.Funcs {
		for _, s := range f.Body.Stmts {
			if loop, ok := s.(*ir.Loop); ok {
				ir.WalkExprs(loop.Init, sure.visit)
			}
			ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, sure.visit) })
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
