package simt

// A thread that waits while the rest of its block stands at a barrier, or has ended, can only be waiting for other
// blocks. That needs no coroutines:
//
//	if t == 0 { for ; !tryLock(); poll() {} }      converge()
//	barrier()                                      if t == 0 { for ; !tryLock(); block.Poll() {} }
//	                                               barrier()
//
// The same holds for a loop with a barrier in every round. The block polls once after each.

import (
	"cmp"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func isPoll(e ir.Expr) bool { return intrinsicOf(e) == poll }

// A blockWait is such a wait. Lockstep serves it only if all threads of the block come to its meeting.
type blockWait struct {
	*ir.Loop
	meeting *ir.Call
}

func waitObstacle(loop ir.Stmt) *obstacle {
	return &obstacle{loop.Info().Pos, "this loop waits for another thread"}
}

// findBlockWaits rewrites such waits. Any other is an obstacle.
func (p *program) findBlockWaits(k *ir.Kernel, body *ir.Block) (waits []blockWait, other *obstacle) {
	if !holds(body, isPoll) {
		return nil, nil
	}
	m := matcher{p.keys, analysis.UsagesIn(body)}
	confine := func(b *ir.Block) {
		for i, s := range slices.Backward(b.Stmts) {
			branch, ok := s.(*ir.If)
			if ok && waitsAlone(branch) && m.picksOneThread(k, branch.Cond) && othersRest(b.Stmts[i+1:], b == body) {
				meeting := convergence(s)
				waits = append(waits, blockWait{findStmt(s, isWaitLoop).(*ir.Loop), meeting.(*ir.Eval).Call})
				b.Stmts = slices.Insert(b.Stmts, i, meeting)
				replaceStmts(branch.Then, calls(converge), nothing)
				replaceStmts(branch.Then, calls(poll), p.blockCall("Poll"))
			}
		}
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool { ir.Blocks(s, confine); return true })
	replaceStmts(body, calls(progress), p.blockCall("Progress"))
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		switch loop, _ := s.(*ir.Loop); {
		case !isWaitLoop(s):
		case slices.ContainsFunc(loop.Body.Stmts, calls(ir.Barrier)) && findStmt(loop, continues(loop.Label)) == nil:
			waits = append(waits, blockWait{loop, findStmt(loop.Post, calls(poll)).(*ir.Eval).Call})
		default:
			other = cmp.Or(other, waitObstacle(loop))
		}
		return true
	})
	return waits, other
}

func isWaitLoop(s ir.Stmt) bool {
	loop, ok := s.(*ir.Loop)
	return ok && holds(loop.Post, isPoll)
}

// blockCall returns a maker of statements that call a method of the runtime's block.
func (k *keys) blockCall(method string) func(ir.StmtInfo) ir.Stmt {
	return func(info ir.StmtInfo) ir.Stmt {
		return &ir.Eval{StmtInfo: info, Call: ir.CallRuntime(method, ir.Writes, ir.Void, ir.Use(k.block))}
	}
}

// waitsAlone reports whether s holds a wait, and nothing else that involves other threads.
func waitsAlone(s *ir.If) bool {
	return s.Else == nil && holds(s, isPoll) && len(jumpsOut(s)) == 0 && !holds(s, func(e ir.Expr) bool {
		return isCollectiveCall(e) && !slices.Contains([]ir.Intrinsic{poll, progress, converge}, intrinsicOf(e))
	})
}

// picksOneThread reports whether cond holds in at most one thread of a block, and the others do nothing to find that out.
func (m matcher) picksOneThread(k *ir.Kernel, cond ir.Expr) bool {
	return isArithmetic(cond) && slices.ContainsFunc(conjuncts(cond), func(e ir.Expr) bool {
		test, ok := e.(*ir.Binary)
		return ok && test.Op == ir.Eq && (ir.VarOf(m.resolve(test.X)) == m.rank || k.IsFlat() && m.isAxis(test.X, m.threadIdx)) &&
			!ir.Contains(m.expand(test.Y), func(e ir.Expr) bool { return ir.VarOf(e) != nil && ir.VarOf(e) != m.blockDim })
	})
}

// othersRest reports whether the next thing that stmts do is to wait for the block, or to end the kernel.
func othersRest(stmts []ir.Stmt, endsKernel bool) bool {
	for _, s := range stmts {
		if !is[*ir.Empty](s) && !calls(ir.Fence)(s) {
			return calls(ir.Barrier)(s)
		}
	}
	return endsKernel
}
