package simt

// A test that switches off the higher threads becomes the bound of their loop:
//
//	threads x { t := x; if t < step { ... } }      for t := range block.Threads(min(step, block.Dim.X)) { ... }

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// limit returns the number of values of v, at most end, for which r does anything. It removes the tests that this settles.
func (f *finisher) limit(r *ir.Threads, v *ir.Var, end ir.Expr) ir.Expr {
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
	if bound == nil || f.mayChangeUnseen(bound) {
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
	return f.limit(r, v, atMost(bound, end))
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
	if comparison.Op != ir.Lt || ir.VarOf(m.resolve(comparison.X)) != v || ir.Contains(comparison.Y, func(e ir.Expr) bool {
		_, indexes := e.(*ir.Element)
		_, branches := e.(*ir.Choice)
		u := ir.VarOf(e)
		return indexes || branches || u != nil && (u == v || m.usages.Of(u).Declare != nil || !m.usages.IsFixed(u))
	}) {
		return nil
	}
	return comparison.Y
}

// firstGroup returns the number of values of v for which e is 0, if e is v or the number of its group.
func (m matcher) firstGroup(e ir.Expr, v *ir.Var) ir.Expr {
	e = m.resolve(e)
	if ir.VarOf(e) == v {
		return u32(1)
	}
	quotient, ok := e.(*ir.Binary)
	if !ok || ir.VarOf(m.resolve(quotient.X)) != v {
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

// joinGuards turns "if c { x }; if !c { y }" into "if c { x } else { y }".
func (f *finisher) joinGuards(b *ir.Block) {
	var stmts []ir.Stmt
	var previous *ir.If
	for _, s := range b.Stmts {
		branch, _ := s.(*ir.If)
		if branch != nil && branch.Else == nil {
			f.joinGuards(branch.Then)
			if previous != nil && previous.Else == nil && branch.Comments.IsZero() && ir.Equal(ir.Negate(previous.Cond), branch.Cond) && f.keepsCond(previous) {
				previous.Else = branch.Then
				continue
			}
		}
		stmts, previous = append(stmts, s), branch
	}
	b.Stmts = stmts
}

// keepsCond reports whether the condition of s has the same value after s.
func (f *finisher) keepsCond(s *ir.If) bool {
	usages := analysis.UsagesIn(s)
	return isArithmetic(s.Cond) && !f.mayChangeUnseen(s.Cond) &&
		!ir.Contains(s.Cond, func(e ir.Expr) bool { return ir.VarOf(e) != nil && !usages.IsFixed(ir.VarOf(e)) })
}
