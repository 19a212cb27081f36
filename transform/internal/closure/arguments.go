package closure

// A lambda that was written as an argument goes back there:
//
//	temp := func() { ... }        measure(func() { ... })
//	measure(temp)

import "decuda/internal/ir"

func (c *converter) restoreArguments(body *ir.Block) {
	counts := map[*ir.Var]int{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		counts[ir.VarOf(e)]++
		return true
	})
	moved := map[ir.Stmt]bool{}
	var last *ir.Declare
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if last != nil && movedInto(s, last) {
			moved[last] = true
		}
		if last, _ = s.(*ir.Declare); last != nil && (!last.Var.Temporary || !c.holders[last.Var] || counts[last.Var] != 1) {
			last = nil
		}
		return []ir.Stmt{s}
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if !moved[s] {
			return []ir.Stmt{s}
		}
		return ir.OnlyComments(s)
	})
}

// movedInto puts the function literal of d in the place of the argument of a call in s that names its variable.
func movedInto(s ir.Stmt, d *ir.Declare) (moved bool) {
	if _, isLiteral := d.Init.(*ir.Closure); !isLiteral {
		return false
	}
	ir.Exprs(s, func(root *ir.Expr) {
		ir.Inspect(*root, func(e ir.Expr) bool {
			if call, ok := e.(*ir.Call); ok {
				for i, arg := range call.Args {
					if ir.VarOf(arg) == d.Var {
						call.Args[i], moved = d.Init, true
					}
				}
			}
			return true
		})
	})
	return moved
}
