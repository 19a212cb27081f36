package simt

import (
	"slices"

	"decuda/internal/ir"
)

// Since Volta, threads in different branches can meet at different calls of the same barrier or warp operation.
// Lockstep runs one branch after the other, so it cannot serve a kernel in which they might.

// collectivesByBlock returns the barriers and the warp operations with masks in each branch of body.
func (p *program) collectivesByBlock(body *ir.Block) map[*ir.Block][]*ir.Call {
	calls := map[*ir.Block][]*ir.Call{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if !is[*ir.If](s) && !is[*ir.Switch](s) {
			return true
		}
		ir.Blocks(s, func(b *ir.Block) {
			eachCall(b, func(call *ir.Call) {
				if isBlockBarrier(call.Intrinsic()) || isMasked(call.Intrinsic()) {
					calls[b] = append(calls[b], ir.Clone(call).(*ir.Call))
				}
			})
		})
		return true
	})
	return calls
}

func (d *divergence) findMeetingBranches(body *ir.Block, calls map[*ir.Block][]*ir.Call) *obstacle {
	found := findStmt(body, func(s ir.Stmt) bool {
		var cond ir.Expr
		switch s := s.(type) {
		case *ir.If:
			cond = s.Cond
		case *ir.Switch:
			cond = s.Tag
		}
		return !d.isUniform(cond) && d.mayMeet(s, d.keepsWarpsWhole(cond), calls)
	})
	if found == nil {
		return nil
	}
	return &obstacle{found.Info().Pos, "threads that part here may wait for each other in different branches"}
}

func (d *divergence) mayMeet(branch ir.Stmt, wholeWarps bool, calls map[*ir.Block][]*ir.Call) (meet bool) {
	var earlier []*ir.Call
	ir.Blocks(branch, func(b *ir.Block) {
		for _, call := range calls[b] {
			// After a branch that ends in a jump, the rest of the code is the other branch.
			jumps := is[*ir.If](branch) && is[*ir.Break](b.Stmts[len(b.Stmts)-1])
			if isBlockBarrier(call.Intrinsic()) {
				meet = meet || jumps || slices.ContainsFunc(earlier, func(other *ir.Call) bool { return isBlockBarrier(other.Intrinsic()) })
			} else if !wholeWarps {
				meet = meet || jumps && namesWholeWarp(call.Args[0]) || slices.ContainsFunc(earlier, func(other *ir.Call) bool { return mayPair(call, other) })
			}
		}
		earlier = append(earlier, calls[b]...)
	})
	return meet
}

// mayPair reports whether a and b may be the same operation with the same mask.
func mayPair(a, b *ir.Call) bool {
	if a.Intrinsic() != b.Intrinsic() || isWhoeverComes(a.Args[0]) || isWhoeverComes(b.Args[0]) {
		return false
	}
	x, xKnown := ir.IntValue(a.Args[0])
	y, yKnown := ir.IntValue(b.Args[0])
	return (!xKnown || !yKnown || x == y) && !isComplement(a.Args[0], b.Args[0]) && !isComplement(b.Args[0], a.Args[0])
}

func isComplement(x, y ir.Expr) bool {
	complement, ok := x.(*ir.Unary)
	return ok && complement.Op == ir.Complement && ir.Equal(complement.X, y)
}

// namesWholeWarp is isWholeWarp that also knows the mask of a tile of 32 threads, which is shifted by "x & 0".
func namesWholeWarp(mask ir.Expr) bool {
	return isWholeWarp(ir.Rewrite(ir.Clone(mask), func(e ir.Expr) ir.Expr {
		if and, ok := e.(*ir.Binary); ok && and.Op == ir.And && isZero(and.Y) {
			return and.Y
		}
		return e
	}))
}

// keepsWarpsWhole reports whether e is written as a value that the lanes of a warp agree on, such as the warp's number.
func (d *divergence) keepsWarpsWhole(e ir.Expr) bool {
	if d.isUniform(e) {
		return true
	}
	switch e := e.(type) {
	case *ir.VarRef:
		declaration := d.usages.Of(e.Var).Declare
		return declaration != nil && declaration.Init != nil && d.usages.IsFixed(e.Var) && d.keepsWarpsWhole(declaration.Init)
	case *ir.Select:
		if axisIn(e, d.threadIdx) > 0 {
			return d.kernel.Shape[0] > 0 && d.kernel.Shape[0]%ir.WarpSize == 0
		}
	case *ir.Binary:
		n, constant := ir.IntValue(e.Y)
		byWarps := e.Op == ir.Shr && n >= 5 || n%ir.WarpSize == 0 && (e.Op == ir.Div || e.Op == ir.Lt || e.Op == ir.Ge)
		if constant && byWarps && d.countsThreads(e.X) {
			return true
		}
	case *ir.Call:
		if d.effects.Call(e) == ir.Writes {
			return false
		}
	}
	whole := true
	ir.Operands(e, func(operand *ir.Expr) { whole = whole && d.keepsWarpsWhole(*operand) })
	return whole
}

// countsThreads reports whether e numbers the threads of the block or of the grid.
func (d *divergence) countsThreads(e ir.Expr) bool {
	m := matcher{d.keys, d.usages}
	return m.isAxis(e, d.threadIdx) || ir.VarOf(m.resolve(e)) == d.rank || m.isGlobalIndex(e)
}
