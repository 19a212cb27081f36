package simt

// In Go, the runtime does the bookkeeping of paused threads:
//
//	active := false
//	threads x {                                      cuda.Resume(paused[:], 1)
//		if paused[x] == 1 { paused[x] = 0 }          for thread := range block.Active(paused[:]) {
//		if paused[x] != 0 { continue }                   ...
//		...                                          }
//		active = true
//	}
//	if active { ... }                                if cuda.AnyActive(paused[:]) { ... }

import (
	"slices"

	"decuda/internal/ir"
)

// stateTest returns the array and the comparison if s branches on whether a thread is paused.
func stateTest(s ir.Stmt) (*ir.Var, *ir.Binary) {
	if branch, ok := s.(*ir.If); ok {
		if test, ok := branch.Cond.(*ir.Binary); ok {
			if state, ok := test.X.(*ir.Element); ok && isTemp(ir.VarOf(state.X), pausedName) {
				return ir.VarOf(state.X), test
			}
		}
	}
	return nil, nil
}

// takeResumes removes from r the statements that wake threads, and returns calls that do so for the whole block.
func (f *finisher) takeResumes(r *ir.Threads) (calls []ir.Stmt) {
	r.Body.Stmts = slices.DeleteFunc(r.Body.Stmts, func(s ir.Stmt) bool {
		paused, test := stateTest(s)
		if paused == nil || test.Op != ir.Eq {
			return false
		}
		calls = append(calls, eval(s.Info().Pos, ir.CallRuntime("cuda.Resume", ir.Writes, ir.Void, firstOf(paused, f.size()), test.Y)))
		return true
	})
	return calls
}

// takeSkip removes from r the statement that passes over paused threads. It returns their array, or nil if there is none.
func takeSkip(r *ir.Threads) *ir.Var {
	for i, s := range r.Body.Stmts {
		if paused, _ := stateTest(s); paused != nil {
			r.Body.Stmts = slices.Delete(r.Body.Stmts, i, i+1)
			return paused
		}
	}
	return nil
}

// askWhoIsActive replaces the flags that every thread which is not paused raises at the end of a region.
func (f *finisher) askWhoIsActive(body *ir.Block, sweeps map[ir.Stmt]*sweep) {
	answers := map[*ir.Var]ir.Expr{}
	for _, s := range sweeps {
		last := len(s.Body.Stmts) - 1
		if s.paused != nil && last >= 0 && isTemp(writtenVar(s.Body.Stmts[last]), activeName) {
			answers[writtenVar(s.Body.Stmts[last])] = ir.CallRuntime("cuda.AnyActive", ir.Reads, ir.Bool, firstOf(s.paused, s.count))
		}
	}
	replaceStmts(body, func(s ir.Stmt) bool { return answers[writtenVar(s)] != nil }, nothing)
	dropEmpty(body)
	ir.Substitute(body, answers)
}
