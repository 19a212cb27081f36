package legalize

// Vet rejects a condition that repeats a test, or asks for two values at once. Macros and templates make both:
//
//	c == A || c == B        c == A                 where A and B are equal
//	c == 1 && c == 2        c == 1 && false

import "decuda/internal/ir"

// pushNegations turns "!(i < 0 || !ok)" into "i >= 0 && ok", wherever that leaves at most one negation.
func pushNegations(body *ir.Block) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		not, ok := e.(*ir.Unary)
		if !ok || not.Op != ir.Not {
			return e
		}
		if opposite, negations := negated(not.X); negations <= 1 {
			return opposite
		}
		return e
	})
}

// negated returns the opposite of cond, and the number of negations that it took.
func negated(cond ir.Expr) (ir.Expr, int) {
	if chain, ok := cond.(*ir.Binary); ok && chain.Op.IsLogical() {
		x, inX := negated(chain.X)
		y, inY := negated(chain.Y)
		return &ir.Binary{Op: ir.LogicalAnd + ir.LogicalOr - chain.Op, X: x, Y: y}, inX + inY
	}
	opposite := ir.Negate(cond)
	if _, isNot := opposite.(*ir.Unary); isNot {
		return opposite, 1
	}
	return opposite, 0
}

func dropRepeatedTests(body *ir.Block) {
	var visit func(e *ir.Expr)
	visit = func(e *ir.Expr) {
		chain, ok := (*e).(*ir.Binary)
		if !ok || !chain.Op.IsLogical() {
			ir.Operands(*e, visit)
			return
		}
		tests := testsOf(chain, chain.Op, nil)
		for i := range tests {
			visit(&tests[i])
		}
		tests = distinctTests(tests, chain.Op)
		*e = tests[0]
		for _, test := range tests[1:] {
			*e = &ir.Binary{Op: chain.Op, X: *e, Y: test}
		}
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ir.Exprs(s, visit)
		return true
	})
}

// testsOf appends the operands of a chain of op.
func testsOf(e ir.Expr, op ir.Op, tests []ir.Expr) []ir.Expr {
	if chain, ok := e.(*ir.Binary); ok && chain.Op == op {
		return testsOf(chain.Y, op, testsOf(chain.X, op, tests))
	}
	return append(tests, e)
}

// nearby is how far back distinctTests looks, which keeps a chain of any length cheap.
const nearby = 64

func distinctTests(tests []ir.Expr, op ir.Op) (kept []ir.Expr) {
	excluding := ir.Eq
	if op == ir.LogicalOr {
		excluding = ir.Ne
	}
	start := 0 // of the tests since the last one that could change what they see
next:
	for _, test := range tests {
		if hasEffect(test) {
			kept, start = append(kept, test), len(kept)+1
			continue
		}
		for _, earlier := range kept[max(start, len(kept)-nearby):] {
			same, alike := compareConstants(earlier, test)
			switch {
			case same || ir.Equal(earlier, test):
				continue next
			case alike && test.(*ir.Binary).Op == excluding:
				test = ir.BoolLiteral(op == ir.LogicalOr)
			}
		}
		kept = append(kept, test)
	}
	return kept
}

// compareConstants reports whether a and b compare one thing in one way with constants, and whether those are the same.
func compareConstants(a, b ir.Expr) (same, alike bool) {
	first, isFirst := a.(*ir.Binary)
	second, isSecond := b.(*ir.Binary)
	if !isFirst || !isSecond || first.Op != second.Op || !first.Op.IsComparison() || !ir.Equal(first.X, second.X) {
		return false, false
	}
	x, y := ir.Fold(first.Y), ir.Fold(second.Y)
	if x == nil || y == nil {
		return false, false
	}
	return x.Int == y.Int && x.Float == y.Float, true
}
