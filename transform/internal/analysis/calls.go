// Package analysis answers the questions that several passes ask of the IR. Its results describe the program
// as it was when they were computed.
package analysis

import (
	"slices"

	"decuda/internal/ir"
)

// A CallGraph says which functions may call which. A launch is not a call.
type CallGraph struct {
	// Funcs are the functions that have a body, callees before their callers as far as recursion allows.
	Funcs        []*ir.Func
	callees      map[*ir.Func][]*ir.Func
	callers      map[*ir.Func][]*ir.Func
	addressTaken []*ir.Func
	isValue      map[*ir.Func]bool
	recursive    map[*ir.Func]bool
}

// Calls returns the call graph of p.
func Calls(p *ir.Program) *CallGraph {
	g := &CallGraph{
		callees: map[*ir.Func][]*ir.Func{}, callers: map[*ir.Func][]*ir.Func{},
		isValue: map[*ir.Func]bool{}, recursive: map[*ir.Func]bool{},
	}
	g.findValues(p)
	funcs := p.Funcs()
	for _, f := range funcs {
		g.addCallees(f)
	}
	g.order(funcs)
	return g
}

// Callers returns the functions that may call f, each once.
func (g *CallGraph) Callers(f *ir.Func) []*ir.Func { return g.callers[f] }

// IsValue reports whether f is used other than by calling or launching it, so that its signature must not change.
func (g *CallGraph) IsValue(f *ir.Func) bool { return g.isValue[f] }

// IsRecursive reports whether f may call itself, directly or not.
func (g *CallGraph) IsRecursive(f *ir.Func) bool { return g.recursive[f] }

// Targets returns the functions that call may reach.
func (g *CallGraph) Targets(call *ir.Call) []*ir.Func {
	if f := call.Func(); f != nil {
		return []*ir.Func{f}
	}
	var targets []*ir.Func
	for _, f := range g.addressTaken {
		if ir.Identical(f.Signature(), call.Callee.Type()) {
			targets = append(targets, f)
		}
	}
	return targets
}

// Reaching returns the functions that match, and those that may call one at any depth.
func (g *CallGraph) Reaching(match func(*ir.Func) bool) map[*ir.Func]bool {
	var seeds []*ir.Func
	for _, f := range g.Funcs {
		for _, candidate := range append([]*ir.Func{f}, g.callees[f]...) {
			if (candidate == f || candidate.Body == nil) && match(candidate) {
				seeds = append(seeds, candidate)
			}
		}
	}
	return closure(seeds, g.callers)
}

// ReachableFrom returns the roots and all that they may call.
func (g *CallGraph) ReachableFrom(roots ...*ir.Func) map[*ir.Func]bool {
	return closure(roots, g.callees)
}

func closure(seeds []*ir.Func, edges map[*ir.Func][]*ir.Func) map[*ir.Func]bool {
	found := map[*ir.Func]bool{}
	for work := slices.Clone(seeds); len(work) > 0; {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		if !found[f] {
			found[f] = true
			work = append(work, edges[f]...)
		}
	}
	return found
}

func (g *CallGraph) findValues(p *ir.Program) {
	// A reference is a value unless it is the callee of the node visited just before it.
	var callee ir.Expr
	visit := func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Call:
			callee = e.Callee
		case *ir.FuncRef:
			if callee != ir.Expr(e) && !g.isValue[e.Func] {
				g.isValue[e.Func] = true
				g.addressTaken = append(g.addressTaken, e.Func)
			}
			callee = nil
		}
		return true
	}
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok && v.Init != nil {
			ir.Inspect(v.Init, visit)
		}
	}
	for _, f := range p.Funcs() {
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			if launch, ok := s.(*ir.Launch); ok {
				callee = launch.Kernel
			}
			ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, visit) })
			return true
		})
	}
}

func (g *CallGraph) addCallees(f *ir.Func) {
	known := map[*ir.Func]bool{}
	ir.WalkExprs(f.Body, func(e ir.Expr) bool {
		if call, ok := e.(*ir.Call); ok {
			for _, target := range g.Targets(call) {
				if !known[target] {
					known[target] = true
					g.callees[f] = append(g.callees[f], target)
					g.callers[target] = append(g.callers[target], f)
				}
			}
		}
		return true
	})
	g.recursive[f] = known[f]
}

// order fills Funcs and finds the cycles, by Tarjan's algorithm.
func (g *CallGraph) order(funcs []*ir.Func) {
	const done = -1
	depth := map[*ir.Func]int{} // position on the stack, from 1
	var stack []*ir.Func
	var visit func(f *ir.Func) int
	visit = func(f *ir.Func) int {
		if d := depth[f]; d != 0 {
			return d
		}
		stack = append(stack, f)
		own := len(stack)
		depth[f] = own
		lowest := own
		for _, callee := range g.callees[f] {
			if callee.Body != nil {
				if d := visit(callee); d != done {
					lowest = min(lowest, d)
				}
			}
		}
		if lowest < own {
			return lowest
		}
		cycle := stack[own-1:]
		for _, member := range cycle {
			depth[member] = done
			g.recursive[member] = g.recursive[member] || len(cycle) > 1
		}
		g.Funcs, stack = append(g.Funcs, cycle...), stack[:own-1]
		return done
	}
	for _, f := range funcs {
		visit(f)
	}
}
