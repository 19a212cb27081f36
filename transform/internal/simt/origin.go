package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/hoist"
	"decuda/transform/internal/inline"
)

// An origin is a set of the kinds of memory into which a pointer may point.
type origin uint8

const (
	inShared origin = 1 << iota
	inLocal
	inGlobal
)

// origins knows where the pointers of device code may point. It follows variables, parameters and results;
// all pointers that lie in memory or in structs count as one.
type origins struct {
	graph   *analysis.CallGraph
	usages  analysis.Usages
	vars    map[*ir.Var]origin
	results map[*ir.Func]origin
	stored  origin
	changed bool
}

func findOrigins(p *ir.Program, graph *analysis.CallGraph) *origins {
	o := &origins{graph: graph, usages: analysis.UsagesOf(p), vars: map[*ir.Var]origin{}, results: map[*ir.Func]origin{}, stored: inGlobal}
	funcs := slices.DeleteFunc(slices.Clone(graph.Funcs), func(f *ir.Func) bool { return !f.Kernel && f.Side&ir.Device == 0 })
	for _, f := range funcs {
		if f.Kernel || f.Side != ir.Device {
			for _, param := range f.Params {
				o.flow(ir.Use(param), inGlobal)
			}
		}
	}
	for o.changed = true; o.changed; {
		o.changed = false
		for _, f := range slices.Backward(funcs) {
			o.scan(f)
		}
	}
	return o
}

func (o *origins) scan(f *ir.Func) {
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		switch s := s.(type) {
		case *ir.Declare:
			o.flow(ir.Use(s.Var), o.of(s.Init))
		case *ir.Assign:
			o.flow(s.Dst, o.of(s.Src))
		case *ir.Return:
			o.results[f] = o.join(o.results[f], o.of(s.Value))
		}
		return true
	})
	ir.WalkExprs(f.Body, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Composite:
			for _, elem := range e.Elems {
				o.stored = o.join(o.stored, o.of(elem))
			}
		case *ir.Call:
			for _, target := range o.graph.Targets(e) {
				for i, param := range target.Params {
					if target.Body != nil {
						o.flow(ir.Use(param), o.of(e.Args[i]))
					}
				}
			}
		}
		return true
	})
}

func (o *origins) join(old, more origin) origin {
	o.changed = o.changed || more&^old != 0
	return old | more
}

func (o *origins) isTracked(v *ir.Var) bool {
	return v != nil && !v.Global && !o.usages.Of(v).AddressTaken
}

func (o *origins) flow(dst ir.Expr, from origin) {
	if _, ok := dst.Type().(*ir.Pointer); !ok {
		return
	}
	if v := ir.VarOf(dst); o.isTracked(v) {
		o.vars[v] = o.join(o.vars[v], from)
	} else {
		o.stored = o.join(o.stored, from)
	}
}

// of returns where e points. It is empty if e is nil, null or no pointer.
func (o *origins) of(e ir.Expr) origin {
	if e == nil {
		return 0
	}
	if _, ok := e.Type().(*ir.Pointer); !ok {
		return 0
	}
	switch e := e.(type) {
	case *ir.Zero:
		return 0
	case *ir.Addr, *ir.Decay:
		return o.ofPlace(addressed(e))
	case *ir.Offset:
		return o.of(e.X)
	case *ir.Convert:
		return o.of(e.X)
	case *ir.Choice:
		return o.of(e.Then) | o.of(e.Else)
	case *ir.VarRef:
		if o.isTracked(e.Var) {
			return o.vars[e.Var]
		}
	case *ir.Call:
		return o.ofResult(e)
	}
	return o.stored
}

func (o *origins) ofResult(call *ir.Call) (result origin) {
	for _, f := range o.graph.Targets(call) {
		result |= o.results[f]
		if f.Body == nil {
			result |= inGlobal
			for _, arg := range call.Args {
				result |= o.of(arg)
			}
		}
	}
	return result
}

func (o *origins) ofPlace(place ir.Expr) origin {
	switch root := ir.Outermost(place).(type) {
	case *ir.Deref:
		return o.of(root.X)
	case *ir.Index:
		return o.of(root.X)
	case *ir.VarRef:
		switch v := root.Var; {
		case v.Space == ir.SharedSpace || v.Space == ir.DynamicSharedSpace:
			return inShared
		case !v.Global:
			return inLocal
		}
	}
	return inGlobal
}

// relax makes plain the atomic and volatile accesses to memory that only one block can reach.
// Code from before Volta counts on the lanes of a warp to make such volatile accesses in step, so it also turns
//
//	s[t] += s[t+16]
//
// into
//
//	converge(); sum := s[t] + s[t+16]; converge(); s[t] = sum; converge()
func (o *origins) relax(body *ir.Block) {
	eachCall(body, func(call *ir.Call) {
		if op, _ := call.Intrinsic().Atomic(); op != ir.NotIntrinsic && o.of(call.Args[0])&inGlobal == 0 {
			unshared := *call.Func()
			unshared.Intrinsic = op.Unshared()
			call.Callee = &ir.FuncRef{Func: &unshared}
		}
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if loop, ok := s.(*ir.Loop); ok && loop.Cond != nil && o.touchesVolatileShared(loop.Cond) {
			moveCondIntoBody(loop)
			loop.Body.Stmts = slices.Insert(loop.Body.Stmts, 0, convergence(s))
		}
		return o.keepInStep(s)
	})
	ir.WalkStmts(body, func(s ir.Stmt) bool { ir.Blocks(s, dropRepeatedConvergence); return true })
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if !ir.IsVolatile(e) || o.ofPlace(e)&inGlobal != 0 {
			return e
		}
		switch e := e.(type) {
		case *ir.Deref:
			e.Volatile = false
		case *ir.Index:
			e.Volatile = false
		}
		return inline.Direct(e)
	})
}

// dropRepeatedConvergence keeps one of the convergences in b between which nothing happens.
func dropRepeatedConvergence(b *ir.Block) {
	var stmts []ir.Stmt
	converged := false
	for _, s := range b.Stmts {
		if converged && calls(converge)(s) {
			stmts = append(stmts, keepComments(s, nil)...)
			continue
		}
		stmts, converged = append(stmts, s), calls(converge)(s) || converged && calls(ir.Fence)(s)
	}
	b.Stmts = stmts
}

func (o *origins) isVolatileShared(e ir.Expr) bool {
	return ir.IsVolatile(e) && o.ofPlace(e)&inShared != 0
}

func (o *origins) touchesVolatileShared(e ir.Expr) bool {
	return containsAccess(e, o.isVolatileShared)
}

// containsAccess reports whether evaluating e reads a place that matches. Taking an address reads nothing there.
func containsAccess(e ir.Expr, match func(ir.Expr) bool) (found bool) {
	if place := addressed(e); place != nil {
		eachIndex(place, func(index *ir.Expr) { found = found || containsAccess(*index, match) })
		return found
	}
	found = match(e)
	ir.Operands(e, func(operand *ir.Expr) { found = found || containsAccess(*operand, match) })
	return found
}

// eachIndex visits the values that are computed to find a place.
func eachIndex(place ir.Expr, visit func(*ir.Expr)) {
	switch place := place.(type) {
	case *ir.Select:
		eachIndex(place.X, visit)
	case *ir.Element:
		eachIndex(place.X, visit)
		visit(&place.Index)
	default:
		ir.Operands(place, visit)
	}
}

func convergence(s ir.Stmt) ir.Stmt { return convergenceAt(s.Info().Pos) }

func convergenceAt(pos source.Pos) ir.Stmt {
	return eval(pos, intrinsicCall(converge, "cuda.Converge", ir.Writes, ir.Void))
}

func isStaged(v *ir.Var) bool { return isTemp(v, stagedName) }

func (o *origins) keepInStep(s ir.Stmt) []ir.Stmt {
	// Code of that age also uses this fence where it would now use __syncwarp.
	if call, ok := s.(*ir.Eval); ok && call.Call.Intrinsic() == ir.Fence && call.Call.Func().Name == "__threadfence_block" {
		return []ir.Stmt{s, convergence(s)}
	}
	permutes := o.permutesShared(s)
	touches := permutes
	ir.Exprs(s, func(e *ir.Expr) { touches = touches || o.touchesVolatileShared(*e) })
	if !touches {
		return []ir.Stmt{s}
	}
	stmts := []ir.Stmt{convergence(s)}
	store, ok := s.(*ir.Assign)
	if !ok || !permutes && !o.isVolatileShared(store.Dst) {
		return keepComments(s, append(stmts, s))
	}
	// The place is named twice, and after other lanes have stored.
	inPlace := map[ir.Expr]bool{}
	eachIndex(store.Dst, func(index *ir.Expr) { inPlace[*index] = !isArithmetic(*index) })
	stmts = append(stmts, hoist.Stmt(s, func(e ir.Expr) bool { return inPlace[e] })...)
	stmts = stmts[:len(stmts)-1]
	if store.Op != ir.NoOp {
		store.Op, store.Src = ir.NoOp, binary(store.Op, ir.Clone(store.Dst), store.Src)
	}
	if !isArithmetic(store.Src) {
		value := ir.NewTemp(stagedName, store.Src.Type())
		stmts = append(stmts, declare(store.Pos, value, store.Src), convergence(s))
		store.Src = ir.Use(value)
	}
	return keepComments(s, append(stmts, store, convergence(s)))
}

// permutesShared reports whether s is like "s[rank[t]] = s[t]", which on a GPU works within a warp without volatile.
func (o *origins) permutesShared(s ir.Stmt) (isLookedUp bool) {
	move, ok := s.(*ir.Assign)
	if !ok || move.Op != ir.NoOp || !ir.IsPlace(move.Src) || o.ofPlace(move.Dst) != inShared {
		return false
	}
	if array := arrayOf(move.Dst); array == nil || array != arrayOf(move.Src) {
		return false
	}
	eachIndex(move.Dst, func(index *ir.Expr) { isLookedUp = isLookedUp || !isArithmetic(*index) })
	return isLookedUp
}

// arrayOf returns the variable that holds a place or points to it, or nil.
func arrayOf(place ir.Expr) *ir.Var {
	if element, ok := ir.Outermost(place).(*ir.Index); ok {
		place = element.X
	}
	return analysis.RootVar(place)
}

// isArithmetic reports whether e reads no memory but the thread's own variables, and has no effect.
func isArithmetic(e ir.Expr) bool {
	return !containsAccess(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Deref, *ir.Index, *ir.Make:
			return true
		case *ir.VarRef:
			return e.Var.Global && !e.Var.ReadOnly
		case *ir.Call:
			return ir.DeclaredEffect(e) != ir.Pure
		}
		return false
	})
}

// moveCondIntoBody turns "for cond { ... }" into "for { if !cond { break }; ... }".
func moveCondIntoBody(loop *ir.Loop) {
	if loop.Label == nil {
		loop.Label = &ir.Label{Name: "loop"}
	}
	loop.Body.Stmts = slices.Insert(loop.Body.Stmts, 0, ir.Stmt(when(loop.Pos, ir.Negate(loop.Cond), leave(loop.Pos, loop.Label))))
	loop.Cond = nil
}
