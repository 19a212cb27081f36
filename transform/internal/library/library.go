// Package library writes the calls of the standard library as a person would. Each step has a file, which opens with
// an example.
package library

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// Program rewrites every function, and drops those of the built-in headers whose bodies went to all their uses.
func Program(p *ir.Program) {
	w := &writer{visits: map[*ir.Func]visit{}, spent: map[*ir.Func]bool{}}
	for _, f := range p.Funcs() {
		w.function(f)
	}
	calls := analysis.Calls(p)
	p.Decls = slices.DeleteFunc(p.Decls, func(d ir.Decl) bool {
		f, ok := d.(*ir.Func)
		return ok && w.spent[f] && !calls.IsValue(f) && len(calls.Callers(f)) == 0
	})
}

type visit uint8

const (
	unvisited visit = iota
	begun
	finished
)

type writer struct {
	visits map[*ir.Func]visit
	spent  map[*ir.Func]bool // whose body has gone to a use
}

// function rewrites f once, and reports whether that is finished, which it is not within a recursion.
func (w *writer) function(f *ir.Func) bool {
	if w.visits[f] == unvisited {
		w.visits[f] = begun
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			ir.Exprs(s, func(root *ir.Expr) {
				*root = ir.Rewrite(*root, func(e ir.Expr) ir.Expr { return w.expr(e, s) })
			})
			return true
		})
		w.visits[f] = finished
	}
	return w.visits[f] == finished
}

func (w *writer) expr(e ir.Expr, within ir.Stmt) ir.Expr {
	call, ok := e.(*ir.Call)
	switch {
	case !ok:
		return e
	case call.Intrinsic() == Callback:
		return w.literal(call.Args[0].(*ir.FuncRef).Func, call.Args[1:], within.Info().Pos)
	case isEndl(call):
		return ir.CallRuntime("Endl", ir.Writes, call.Type(), call.Args[0])
	}
	return w.unwrapped(call, within.Info().Pos)
}

// isEndl reports whether call is stream.Apply(std.Endl), for which streams have a method.
func isEndl(call *ir.Call) bool {
	if f := call.Func(); f == nil || f.Bound != (ir.Binding{Name: "Apply"}) || len(call.Args) != 2 {
		return false
	}
	manipulator, ok := call.Args[1].(*ir.FuncRef)
	return ok && manipulator.Func.Bound == ir.ParseBinding("std.Endl")
}
