package emit

import (
	"slices"

	"decuda/internal/ir"
)

// facts says where a function's variables are used and changed. Statements are numbered in the order of the text.
type facts struct {
	uses    map[*ir.Var]int
	stores  map[*ir.Var][]int // the statements that assign it or a part of it, ascending
	escaped map[*ir.Var]bool  // has its address taken, or is assigned by a closure inside its scope
	bodies  map[*ir.Loop][2]int
	names   map[string]bool // of the parameters and of the variables in use

	lastUse map[*ir.Var]int
	ends    map[*ir.If]int // the last statement in each

	count   int
	lent    map[*ir.Addr]bool
	owner   map[*ir.Var]*ir.Func
	current *ir.Func
}

func gatherFacts(f *ir.Func) *facts {
	g := &facts{uses: map[*ir.Var]int{}, stores: map[*ir.Var][]int{}, escaped: map[*ir.Var]bool{},
		bodies: map[*ir.Loop][2]int{}, names: map[string]bool{},
		lastUse: map[*ir.Var]int{}, ends: map[*ir.If]int{}, lent: map[*ir.Addr]bool{}, owner: map[*ir.Var]*ir.Func{}}
	g.function(f)
	return g
}

func (g *facts) function(f *ir.Func) {
	outer := g.current
	g.current = f
	for _, v := range f.Params {
		g.owner[v], g.names[v.Name] = f, true
	}
	g.block(f.Body)
	g.current = outer
}

func (g *facts) block(b *ir.Block) {
	for _, s := range b.Stmts {
		g.count++
		switch s := s.(type) {
		case *ir.Declare:
			g.owner[s.Var] = g.current
		case *ir.Assign:
			if v := rootVar(s.Dst); v != nil {
				g.store(v)
			}
		}
		ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, g.expr) })
		ir.Blocks(s, func(inner *ir.Block) {
			first := g.count + 1
			g.block(inner)
			if loop, ok := s.(*ir.Loop); ok && inner == loop.Body {
				g.bodies[loop] = [2]int{first, g.count}
			}
		})
		if branch, ok := s.(*ir.If); ok {
			g.ends[branch] = g.count
		}
	}
}

func (g *facts) store(v *ir.Var) {
	g.stores[v] = append(g.stores[v], g.count)
	g.escaped[v] = g.escaped[v] || g.owner[v] != g.current
}

// isOnlyLent reports whether address is that of an integer which call can change, but not keep: the runtime keeps no *T.
func isOnlyLent(address *ir.Addr, call *ir.Call) bool {
	f, v := call.Func(), ir.VarOf(address.X)
	if f == nil || !f.IsBound() || address.Of.Rep != ir.Ref || v == nil || !ir.KindOf(v.Type).IsInteger() {
		return false
	}
	stream, _ := ir.ElemOf(f.Result).(*ir.Struct)
	return !ir.HoldsPointers(f.Result) || stream != nil && stream.Bound == ir.ParseBinding("std.Stream")
}

func (g *facts) expr(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.VarRef:
		g.uses[e.Var]++
		g.names[e.Var.Name], g.lastUse[e.Var] = true, g.count
	case *ir.Call:
		for _, arg := range e.Args {
			if address, ok := arg.(*ir.Addr); ok && isOnlyLent(address, e) {
				g.lent[address] = true
				g.store(rootVar(address.X))
			}
		}
	case *ir.Addr:
		g.escaped[rootVar(e.X)] = g.escaped[rootVar(e.X)] || !g.lent[e]
	case *ir.Decay:
		g.escaped[rootVar(e.X)] = true
	case *ir.Closure:
		g.function(e.Func)
	}
	return true
}

// rootVar returns the variable of which the place is a part, or nil.
func rootVar(place ir.Expr) *ir.Var {
	if ref, ok := ir.Outermost(place).(*ir.VarRef); ok {
		return ref.Var
	}
	return nil
}

// neverChanges reports whether the local v keeps its first value.
func (g *facts) neverChanges(v *ir.Var) bool { return !g.escaped[v] && len(g.stores[v]) == 0 }

// isShared reports whether v can change other than by an assignment in its own function.
func (g *facts) isShared(v *ir.Var) bool { return v.Global || v.IsBound() || g.escaped[v] }

// keptBy reports whether the body of loop leaves v alone.
func (g *facts) keptBy(loop *ir.Loop, v *ir.Var) bool {
	if v.Global || v.IsBound() {
		return v.ReadOnly
	}
	body, stores := g.bodies[loop], g.stores[v]
	next, _ := slices.BinarySearch(stores, body[0])
	return !g.escaped[v] && (next == len(stores) || stores[next] > body[1])
}
