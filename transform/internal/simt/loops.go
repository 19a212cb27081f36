package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// threadLoops returns a region as loops. A test that switches off the higher threads becomes the bound of the loop:
//
//	threads x { t := x; if t < step { ... } }
//
// becomes
//
//	for x := range min(blockDim.X, step) { block.Thread = x; t := x; ... }
func threadLoops(k *ir.Kernel, r *ir.Threads) ir.Stmt {
	extent := func(axis int) ir.Expr {
		if k.Shape[axis] != 0 {
			return u32(int64(k.Shape[axis]))
		}
		return axisOf(ir.Use(k.BlockDim), axis)
	}
	uses := func(v *ir.Var) bool { return v != nil && mentions(r, v) }
	if r.Y == nil {
		return innerLoop(k, r, r.X, extent(0), ir.Use(r.X))
	}
	if !uses(r.X) && !uses(r.Y) && !uses(r.Z) {
		size, rank := fieldOf(ir.Use(k.Block), "Size"), r.Rank
		if k.Size() > 0 {
			size = u32(k.Size())
		}
		if rank == nil {
			rank = named("rank", ir.Uint32)
		}
		return innerLoop(k, r, rank, size, ir.Use(rank))
	}
	var row ir.Expr = ir.Use(r.Y)
	if r.Z != nil {
		row = binary(ir.Add, binary(ir.Mul, ir.Use(r.Z), extent(1)), row)
	}
	var head []ir.Stmt
	start := binary(ir.Mul, row, extent(0))
	if k.Size() == 0 && (r.Rank != nil || mayFault(k, r)) {
		first := named("firstRank", ir.Uint32)
		head, start = append(head, declare(r.Pos, first, start)), ir.Use(first)
	}
	rank := binary(ir.Add, start, ir.Use(r.X))
	if r.Rank != nil {
		r.Body.Stmts, rank = slices.Insert(r.Body.Stmts, 0, ir.Stmt(declare(r.Pos, r.Rank, rank))), ir.Use(r.Rank)
	}
	loop := countingLoop(r, r.Y, extent(1), append(head, innerLoop(k, r, r.X, extent(0), rank))...)
	if r.Z != nil {
		loop = countingLoop(r, r.Z, extent(2), loop)
	}
	return loop
}

func countingLoop(r *ir.Threads, v *ir.Var, end ir.Expr, body ...ir.Stmt) *ir.Loop {
	return &ir.Loop{
		StmtInfo: ir.At(r.Pos),
		Init:     ir.NewBlock(declare(r.Pos, v, u32(0))),
		Cond:     binary(ir.Lt, ir.Use(v), end),
		Post:     ir.NewBlock(&ir.Assign{StmtInfo: ir.At(r.Pos), Op: ir.Add, Dst: ir.Use(v), Src: u32(1)}),
		Body:     ir.NewBlock(body...),
	}
}

func innerLoop(k *ir.Kernel, r *ir.Threads, v *ir.Var, end, rank ir.Expr) ir.Stmt {
	end = limit(r, v, end)
	if mayFault(k, r) {
		at := 0
		if varOf(rank) != nil && varOf(rank) != v {
			at = 1 // after the declaration of rank
		}
		r.Body.Stmts = slices.Insert(r.Body.Stmts, at, ir.Stmt(assign(r.Pos, fieldOf(ir.Use(k.Block), "Thread"), rank)))
	}
	loop := countingLoop(r, v, end, r.Body.Stmts...)
	loop.Label = r.Label
	return loop
}

// mayFault reports whether the runtime may need to know which thread is running r.
func mayFault(k *ir.Kernel, r *ir.Threads) bool {
	return findStmt(r, is[*ir.Launch]) != nil || holds(r, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Element:
			array, index := e.X.Type().(*ir.Array), varOf(e.Index)
			return index == nil || array.Len < k.Capacity() || index != r.Rank && index != r.X
		case *ir.Call:
			return !isArithmetic(e)
		case *ir.Convert:
			return ir.KindOf(e.Of) == ir.NoKind
		case *ir.Index, *ir.Deref:
			return true
		}
		return false
	})
}

// limit returns the number of values of v, at most end, for which r does anything. It removes the tests that this settles.
func limit(r *ir.Threads, v *ir.Var, end ir.Expr) ir.Expr {
	last := len(r.Body.Stmts) - 1
	if last < 0 {
		return end
	}
	branch, ok := r.Body.Stmts[last].(*ir.If)
	if !ok || branch.Else != nil || slices.ContainsFunc(r.Body.Stmts[:last], func(s ir.Stmt) bool {
		d, ok := s.(*ir.Declare)
		return !is[*ir.Empty](s) && (!ok || d.Init != nil && !isArithmetic(d.Init))
	}) {
		return end
	}
	m := matcher{usages: analysis.UsagesIn(r)}
	tests := conjuncts(branch.Cond)
	bound := m.bound(tests[0], v)
	if bound == nil {
		return end
	}
	if len(tests) == 1 {
		r.Body.Stmts = slices.Concat(r.Body.Stmts[:last], keepComments(branch, nil), branch.Then.Stmts)
	} else {
		branch.Cond = tests[1]
		for _, test := range tests[2:] {
			branch.Cond = binary(ir.LogicalAnd, branch.Cond, test)
		}
	}
	return limit(r, v, atMost(bound, end))
}

// bound returns n if test is "v < n" for an n that is the same throughout the region, or else nil.
func (m matcher) bound(test ir.Expr, v *ir.Var) ir.Expr {
	comparison, ok := test.(*ir.Binary)
	if !ok || !isArithmetic(comparison.Y) {
		return nil
	}
	if n, constant := ir.IntValue(comparison.Y); comparison.Op == ir.Eq && constant && n == 0 {
		return m.firstGroup(comparison.X, v)
	}
	if comparison.Op != ir.Lt || varOf(m.resolve(comparison.X)) != v || ir.Contains(comparison.Y, func(e ir.Expr) bool {
		_, indexes := e.(*ir.Element)
		u := varOf(e)
		return indexes || u != nil && (u == v || m.usages.Of(u).Declare != nil || !m.usages.IsFixed(u))
	}) {
		return nil
	}
	return comparison.Y
}

// firstGroup returns the number of values of v for which e is 0, if e is v or the number of its group.
func (m matcher) firstGroup(e ir.Expr, v *ir.Var) ir.Expr {
	e = m.resolve(e)
	if varOf(e) == v {
		return u32(1)
	}
	quotient, ok := e.(*ir.Binary)
	if !ok || varOf(m.resolve(quotient.X)) != v {
		return nil
	}
	switch n, _ := ir.IntValue(quotient.Y); {
	case quotient.Op == ir.Div && n > 0 && n <= ir.MaxThreads:
		return u32(n)
	case quotient.Op == ir.Shr && n > 0 && n < 10:
		return u32(1 << n)
	}
	return nil
}

// atMost returns the integer n clamped to the range from 0 to the Uint32 end.
func atMost(n, end ir.Expr) ir.Expr {
	t := n.Type()
	if value, constant := ir.IntValue(n); constant && value >= 0 {
		if most, constant := ir.IntValue(end); constant {
			return u32(min(value, most))
		}
		if _, isExtent := end.(*ir.Select); isExtent && value == 1 {
			return u32(1)
		}
	} else if ir.KindOf(t).IsSigned() {
		n = ir.CallRuntime("max", ir.Pure, t, n, ir.ZeroOf(t))
	}
	return ir.ConvertTo(ir.Uint32, ir.CallRuntime("min", ir.Pure, t, n, ir.ConvertTo(t, end)))
}
