package closure

// A lambda that was written as an argument goes back there:
//
//	temp := func() { ... }        measure(func() { ... })
//	measure(temp)

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func (c *converter) restoreArguments(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	moved := map[ir.Stmt]bool{}
	var last *ir.Declare
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if last != nil && movedInto(s, last) {
			moved[last] = true
		}
		if last, _ = s.(*ir.Declare); last != nil && (!last.Var.Temporary || !c.holders[last.Var] || usages.Of(last.Var).Mentions != 1) {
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
