package spmd

import (
	"slices"

	"decuda/internal/ir"
)

// Limits of unrolling, which makes indices constant: local arrays then live in registers, and bounds checks go.
const (
	maxCountedTrips  = 4096
	maxUnrolledTrips = 32
	maxUnrolledSize  = 480
)

// loop tests the condition before the loop and at the end of each trip, so that a trip has one branch.
func (f *flattener) loop(s *ir.Loop) {
	f.stmts(s.Init.Stmts)
	counter, values := f.countedBy(s)
	unroll := f.worthUnrolling(s, counter, values)
	end := f.target(f.frame.breaks, s.Label)
	if unroll {
		f.block(end, func() {
			for _, value := range values {
				f.tripWith(s, counter, value)
			}
		})
		return
	}
	test := func() {
		if f.at(s.Pos); s.Cond != nil {
			f.branch(unary(ir.Not, f.number(s.Cond)), func() { f.leave(end) }, nothing)
		}
	}
	f.block(end, func() {
		test()
		loop := &Loop{Pos: f.pos, Body: f.capture(func() {
			f.trip(s)
			test()
		})}
		if len(values) > 0 && slices.Min(values) >= 0 {
			loop.Counter, loop.Min, loop.Max = counter.cells[cellKey{}].Var, slices.Min(values), slices.Max(values)
		}
		f.out = append(f.out, hoistLoads(loop)...)
		f.emit(loop)
	})
}

func (f *flattener) trip(s *ir.Loop) {
	f.block(f.target(f.frame.repeats, s.Label), func() { f.stmt(s.Body) })
	f.stmts(s.Post.Stmts)
}

func (f *flattener) tripWith(s *ir.Loop, counter *variable, value int64) {
	counter.known = integer(kindOf(counter.typ), value)
	f.trip(s)
	counter.known = nil
}

func (f *flattener) worthUnrolling(s *ir.Loop, counter *variable, values []int64) bool {
	if len(values) == 0 || len(values) > maxUnrolledTrips || f.region == nil {
		return false
	}
	start := f.kernel.Size
	f.target(f.frame.breaks, s.Label)
	f.capture(func() { f.tripWith(s, counter, values[0]) })
	size := f.kernel.Size - start
	f.kernel.Size = start
	return size*len(values) <= maxUnrolledSize
}

// countedBy returns the variable of a loop whose trips are known, and its value in each. Init has just been emitted.
func (f *flattener) countedBy(s *ir.Loop) (*variable, []int64) {
	if s.Cond == nil || len(s.Post.Stmts) != 1 || len(f.out) == 0 || len(s.Init.Stmts) == 0 {
		return nil, nil
	}
	step, ok := s.Post.Stmts[0].(*ir.Assign)
	if !ok {
		return nil, nil
	}
	ref, ok := step.Dst.(*ir.VarRef)
	if !ok || !kindOf(ref.Type()).IsInteger() || changedVars(s.Body)[ref.Var] || f.isAliased(ref.Var) {
		return nil, nil
	}
	counter := f.variables[ref.Var]
	first, ok := f.out[len(f.out)-1].(*Assign)
	if !ok || counter == nil || counter.cells[cellKey{}] == nil || counter.cells[cellKey{}].Var != first.Var {
		return nil, nil
	}
	return counter, f.count(counter, first.Value, s.Cond, step)
}

// count runs the head of a loop on constants. It returns nil if they do not decide it.
func (f *flattener) count(counter *variable, value *Expr, cond ir.Expr, step *ir.Assign) (values []int64) {
	defer func(size int) { counter.known, f.kernel.Size = nil, size }(f.kernel.Size)
	for value.Op == Const && len(values) < maxCountedTrips {
		counter.known = value
		var goesOn *Expr
		effects := f.capture(func() {
			if goesOn, value = f.number(cond), f.number(step.Src); step.Op != ir.NoOp {
				value = binary(step.Op, counter.known, value)
			}
		})
		switch {
		case len(effects) > 0 || goesOn.Op != Const:
			return nil
		case goesOn.is(0):
			return values
		}
		values = append(values, counter.known.Literal.Int)
	}
	return nil
}

// changedVars returns the variables that s assigns or takes the address of, in whole or in part.
func changedVars(s ir.Stmt) map[*ir.Var]bool {
	changed := addressedVars(s)
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok {
			markRoot(changed, assign.Dst)
		}
		return true
	})
	return changed
}

func addressedVars(s ir.Stmt) map[*ir.Var]bool {
	addressed := map[*ir.Var]bool{}
	ir.WalkExprs(s, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Addr:
			markRoot(addressed, e.X)
		case *ir.Decay:
			markRoot(addressed, e.X)
		}
		return true
	})
	return addressed
}

func markRoot(set map[*ir.Var]bool, place ir.Expr) {
	if ref, ok := ir.Outermost(place).(*ir.VarRef); ok {
		set[ref.Var] = true
	}
}

// usage returns what the function being inlined does to its variables.
func (f *flattener) usage() usage {
	fn := f.frame.fn
	if _, ok := f.usages[fn]; !ok {
		f.usages[fn] = usage{changedVars(fn.Body), addressedVars(fn.Body)}
	}
	return f.usages[fn]
}

type usage struct{ changed, addressed map[*ir.Var]bool }

func (f *flattener) isAliased(v *ir.Var) bool { return f.usage().addressed[v] }
