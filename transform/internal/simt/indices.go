package simt

// A region whose threads need only their place in the grid loops over that, and its guard becomes the bound:
//
//	threads x { i := blockIdx.x*blockDim.x + x; if i < n { ... } }      for i := range block.Indices(n) { ... }
//	threads x, y { col := ...; row := ...; if col < w && row < h {      for col, row := range block.Points(w, h) {

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// loopOverIndices returns s as a loop over indices in the grid, or nil.
func (f *finisher) loopOverIndices(s *sweep) *ir.Loop {
	if s.limited || s.paused != nil || f.shape[2] != 1 {
		return nil
	}
	m := matcher{usages: analysis.UsagesIn(s.Body)}
	head := s.Body.Stmts
	if end := slices.IndexFunc(head, func(s ir.Stmt) bool { return !isInert(s) }); end >= 0 {
		head = head[:end]
	}
	indices := []*ir.Var{f.findIndex(m, head, 0, s.X)}
	if f.shape[1] != 1 {
		indices = append(indices, f.findIndex(m, head, 1, s.Y))
	}
	spent := spentVariables(s, head, indices)
	if slices.Contains(indices, nil) || slices.ContainsFunc(s.Body.Stmts[len(head):], func(s ir.Stmt) bool { return holds(s, refersToAny(spent)) }) {
		return nil
	}
	limits := f.takeLimits(s, m, len(head), indices)
	var stmts []ir.Stmt
	for i, stmt := range s.Body.Stmts {
		if v := writtenVar(stmt); i < len(head) && (spent[v] || slices.Contains(indices, v)) {
			stmts = append(stmts, keepComments(stmt, nil)...)
		} else {
			stmts = append(stmts, stmt)
		}
	}
	s.Body.Stmts = stmts
	return f.indexLoop(s, indices, limits)
}

func (f *finisher) indexLoop(s *sweep, indices []*ir.Var, limits []ir.Expr) *ir.Loop {
	method := [...]string{1: "Indices", 2: "Points"}[len(indices)]
	if limits == nil {
		method = "All" + method
	}
	loop := &ir.Loop{StmtInfo: ir.At(s.Pos), Label: s.Label, Init: ir.NewBlock(), Post: ir.NewBlock(), Body: s.Body}
	args := []ir.Expr{ir.Use(f.Block)}
	for _, v := range indices {
		v.ReadOnly, args = false, append(args, ir.Use(v))
		loop.Init.Stmts = append(loop.Init.Stmts, declare(s.Pos, v, ir.CallRuntime("cuda.Yielded", ir.Pure, v.Type)))
		loop.Post.Stmts = append(loop.Post.Stmts, &ir.Assign{StmtInfo: ir.At(s.Pos), Op: ir.Add, Dst: ir.Use(v), Src: ir.IntLiteral(v.Type, 1)})
	}
	loop.Cond = intrinsicCall(ir.Iterator, method, ir.Writes, ir.Bool, append(args, limits...)...)
	return loop
}

// isInert reports whether s does no more than give a new variable a value that cannot fault.
func isInert(s ir.Stmt) bool {
	d, ok := s.(*ir.Declare)
	return is[*ir.Empty](s) || ok && (d.Init == nil || isPlainArithmetic(d.Init))
}

func isPlainArithmetic(e ir.Expr) bool {
	return isArithmetic(e) && !ir.Contains(e, func(e ir.Expr) bool {
		_, indexes := e.(*ir.Element)
		_, branches := e.(*ir.Choice)
		return indexes || branches || addressed(e) != nil
	})
}

func refersToAny(vars map[*ir.Var]bool) func(ir.Expr) bool {
	return func(e ir.Expr) bool { return vars[ir.VarOf(e)] }
}

// findIndex returns the int that head declares as the index in the grid along an axis, or nil.
func (f *finisher) findIndex(m matcher, head []ir.Stmt, axis int, thread *ir.Var) *ir.Var {
	isBlock := func(e ir.Expr) bool { return axisIn(m.resolve(e), f.BlockIdx) == axis }
	isExtent := func(e ir.Expr) bool {
		n, constant := ir.IntValue(m.resolve(e))
		return axisIn(m.resolve(e), f.BlockDim) == axis || constant && n != 0 && n == int64(f.shape[axis])
	}
	isStart := func(e ir.Expr) bool { return m.isPair(e, ir.Mul, isBlock, isExtent) }
	isThread := func(e ir.Expr) bool { return thread != nil && ir.VarOf(m.resolve(e)) == thread }
	for _, s := range head {
		if v := writtenVar(s); m.definition(v) != nil && ir.Identical(v.Type, ir.Int32) && m.isPair(ir.Use(v), ir.Add, isStart, isThread) {
			return v
		}
	}
	return nil
}

// spentVariables returns what a loop over the indices no longer has: threadIdx, and what head computes from it.
func spentVariables(s *sweep, head []ir.Stmt, indices []*ir.Var) map[*ir.Var]bool {
	spent := map[*ir.Var]bool{s.X: true, s.Y: true, s.Z: true, s.Rank: true}
	delete(spent, nil)
	for _, stmt := range head {
		if v := writtenVar(stmt); !slices.Contains(indices, v) && holds(stmt, refersToAny(spent)) {
			spent[v] = true
		}
	}
	return spent
}

// takeLimits removes from the guard at position at an upper limit for each of the indices, and returns them.
// It returns nil unless all have one.
func (f *finisher) takeLimits(s *sweep, m matcher, at int, indices []*ir.Var) []ir.Expr {
	guard, skips := guardAt(s, at)
	if guard == nil || !isPlainArithmetic(guard.Cond) {
		return nil
	}
	tests := conjuncts(guard.Cond)
	if skips {
		tests = opposites(guard.Cond)
	}
	var limits []ir.Expr
	for _, index := range indices {
		i := slices.IndexFunc(tests, func(test ir.Expr) bool { return f.limitIn(s, m, test, index) != nil })
		if i < 0 {
			return nil
		}
		limits, tests = append(limits, f.limitIn(s, m, tests[i], index)), slices.Delete(tests, i, i+1)
	}
	switch {
	case len(tests) > 0:
		guard.Cond = guardOf(tests, skips)
	case skips:
		s.Body.Stmts = slices.Replace(s.Body.Stmts, at, at+1, keepComments(guard, nil)...)
	default:
		s.Body.Stmts = slices.Concat(s.Body.Stmts[:at], keepComments(guard, nil), guard.Then.Stmts)
	}
	return limits
}

// guardAt returns the statement at a position of s if it decides whether a thread does the rest,
// and whether its condition is that of the threads that skip it.
func guardAt(s *sweep, at int) (guard *ir.If, skips bool) {
	if at < len(s.Body.Stmts) {
		guard, _ = s.Body.Stmts[at].(*ir.If)
	}
	switch {
	case guard == nil || guard.Else != nil:
	case len(guard.Then.Stmts) == 1 && continues(s.Label)(guard.Then.Stmts[0]) && guard.Then.Stmts[0].Info().Comments.IsZero():
		return guard, true
	case at == len(s.Body.Stmts)-1:
		return guard, false
	}
	return nil, false
}

// opposites returns the negated operands of a chain of ||.
func opposites(cond ir.Expr) []ir.Expr {
	if or, ok := cond.(*ir.Binary); ok && or.Op == ir.LogicalOr {
		return append(opposites(or.X), opposites(or.Y)...)
	}
	return []ir.Expr{ir.Negate(cond)}
}

// guardOf returns the condition that all tests hold or, for a guard that skips, that one fails.
func guardOf(tests []ir.Expr, skips bool) ir.Expr {
	last, op := tests[len(tests)-1], ir.LogicalAnd
	if skips {
		last, op = ir.Negate(last), ir.LogicalOr
	}
	if len(tests) == 1 {
		return last
	}
	return binary(op, guardOf(tests[:len(tests)-1], skips), last)
}

// limitIn returns n if test is "index < n" for an n that is the same throughout the region, or else nil.
func (f *finisher) limitIn(s *sweep, m matcher, test ir.Expr, index *ir.Var) ir.Expr {
	comparison, ok := test.(*ir.Binary)
	if !ok || comparison.Op != ir.Lt || ir.VarOf(comparison.X) != index {
		return nil
	}
	limit := m.expand(comparison.Y)
	if !isPlainArithmetic(limit) || f.mayChangeUnseen(limit) || ir.Contains(limit, func(e ir.Expr) bool {
		v := ir.VarOf(e)
		return v != nil && (slices.Contains([]*ir.Var{s.X, s.Y, s.Z, s.Rank}, v) || m.usages.Of(v).Declare != nil || !m.usages.IsFixed(v))
	}) {
		return nil
	}
	return limit
}
