package simt

// A thread that waits while the rest of its block stands at a barrier, or has ended, can only be waiting for other
// blocks. That needs no coroutines:
//
//	if t == 0 { for ; !tryLock(); poll() {} }      converge()
//	barrier()                                      if t == 0 { for ; !tryLock(); block.Poll() {} }
//	                                               barrier()

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func isPoll(e ir.Expr) bool { return intrinsicOf(e) == poll }

// confineLoneWaits rewrites such waits, and returns the convergences before them. All threads must come to those.
func (p *program) confineLoneWaits(k *ir.Kernel, body *ir.Block) (meetings []*ir.Call) {
	m := matcher{p.keys, analysis.UsagesIn(body)}
	confine := func(b *ir.Block) {
		for i, s := range slices.Backward(b.Stmts) {
			branch, ok := s.(*ir.If)
			if ok && waitsAlone(branch) && m.picksOneThread(k, branch.Cond) && othersRest(b.Stmts[i+1:], b == body) {
				p.pollForBlock(branch.Then)
				meeting := convergence(s)
				b.Stmts, meetings = slices.Insert(b.Stmts, i, meeting), append(meetings, meeting.(*ir.Eval).Call)
			}
		}
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool { ir.Blocks(s, confine); return true })
	return meetings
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
		return ok && test.Op == ir.Eq && (varOf(m.resolve(test.X)) == m.rank || k.IsFlat() && m.isAxis(test.X, m.threadIdx)) &&
			!ir.Contains(m.expand(test.Y), func(e ir.Expr) bool { return varOf(e) != nil && varOf(e) != m.blockDim })
	})
}

// othersRest reports whether the next thing that stmts do is to wait for the block, or to end the kernel.
func othersRest(stmts []ir.Stmt, endsKernel bool) bool {
	for _, s := range stmts {
		if call, ok := s.(*ir.Eval); ok && call.Call.Intrinsic() != ir.Fence {
			return call.Call.Intrinsic() == ir.Barrier
		} else if !ok && !is[*ir.Empty](s) {
			return false
		}
	}
	return endsKernel
}

func (p *program) pollForBlock(b *ir.Block) {
	ir.RewriteStmts(b, func(s ir.Stmt) []ir.Stmt {
		call, ok := s.(*ir.Eval)
		switch {
		case !ok || !isCollectiveCall(call.Call):
			return []ir.Stmt{s}
		case call.Call.Intrinsic() == converge:
			return keepComments(s, nil)
		}
		return keepComments(s, []ir.Stmt{eval(call.Pos, ir.CallRuntime(threadMethods[call.Call.Intrinsic()], ir.Writes, ir.Void, ir.Use(p.block)))})
	})
}

// findWait returns the first loop in body that waits for another thread as an obstacle, or nil.
func findWait(body *ir.Block) *obstacle {
	loop := findStmt(body, func(s ir.Stmt) bool {
		loop, ok := s.(*ir.Loop)
		return ok && holds(loop.Post, isPoll)
	})
	if loop == nil {
		return nil
	}
	return &obstacle{loop.Info().Pos, "this loop waits for another thread"}
}
