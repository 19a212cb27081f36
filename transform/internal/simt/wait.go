package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// markWaits finds the loops that may wait for another thread. In them
//
//	for atomicCAS(lock, 0, 1) != 0 {}
//
// becomes
//
//	for ; atomicCAS(lock, 0, 1) != 0; poll() {}
//	progress()
func markWaits(funcs []*ir.Func, graph *analysis.CallGraph, origins *origins) {
	w := &waitFinder{origins: origins, effects: analysis.EffectsOf(graph)}
	w.observers = graph.Reaching(func(f *ir.Func) bool {
		if f.Body == nil || f.Side != ir.Device {
			return false
		}
		whole := w.scopeOf(f.Body)
		return whole.anyExpr(f.Body, whole.observes)
	})
	for _, f := range funcs {
		if !f.Kernel && f.Side != ir.Device {
			continue
		}
		var loops []ir.Stmt
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			if loop, ok := s.(*ir.Loop); ok && w.waits(loop) {
				loops = append(loops, loop)
			}
			return true
		})
		if len(loops) == 0 {
			continue
		}
		ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
			if !slices.Contains(loops, s) {
				return []ir.Stmt{s}
			}
			return w.mark(s.(*ir.Loop))
		})
	}
}

type waitFinder struct {
	origins   *origins
	effects   *analysis.Effects
	observers map[*ir.Func]bool // functions that may look at what other threads write
}

// A scope is code that may run repeatedly.
type scope struct {
	*waitFinder
	code   *ir.Block
	usages analysis.Usages
	// moving holds the variables that change in every round. If it is nil, all that are assigned may.
	moving map[*ir.Var]bool
}

func (w *waitFinder) scopeOf(code ...ir.Stmt) *scope {
	return &scope{waitFinder: w, code: ir.NewBlock(code...), usages: analysis.UsagesIn(code...)}
}

func (w *waitFinder) waits(loop *ir.Loop) bool {
	if isCounted(loop) || endsInExit(loop) {
		return false
	}
	rounds := *loop
	rounds.Init = ir.NewBlock()
	s := w.scopeOf(&rounds)
	s.moving = movingVars(&rounds)
	if holds(s.code, func(e ir.Expr) bool { return intrinsicOf(e) == ir.Sleep }) || onlyFences(loop) {
		return true
	}
	return slices.ContainsFunc(s.deciders(&rounds), func(e ir.Expr) bool { return containsAccess(e, s.observes) })
}

// isCounted reports whether loop steps a counter towards a bound in every round.
func isCounted(loop *ir.Loop) bool {
	if loop.Cond == nil {
		return false
	}
	sources, _ := alwaysComputed(slices.Concat(loop.Post.Stmts, loop.Body.Stmts), loop.Label)
	return slices.ContainsFunc(conjuncts(loop.Cond), func(e ir.Expr) bool {
		test, ok := e.(*ir.Binary)
		return ok && test.Op >= ir.Lt && test.Op <= ir.Ge && ir.Contains(e, func(e ir.Expr) bool { return slices.Contains(sources[ir.VarOf(e)], ir.VarOf(e)) })
	})
}

// endsInExit reports whether loop never has a second round, as "do { ... } while (0)".
func endsInExit(loop *ir.Loop) bool {
	_, leaves := alwaysComputed(loop.Body.Stmts, loop.Label)
	return leaves
}

// onlyFences reports whether loop has a fence for its body, which makes its condition read memory afresh.
func onlyFences(loop *ir.Loop) bool {
	if len(loop.Body.Stmts) != 1 {
		return false
	}
	call, ok := loop.Body.Stmts[0].(*ir.Eval)
	return ok && call.Call.Intrinsic() == ir.Fence
}

// deciders returns the expressions in loop on which its end may depend.
func (s *scope) deciders(loop *ir.Loop) []ir.Expr {
	var found []ir.Expr
	vars, seen := map[*ir.Var]bool{}, map[ir.Stmt]bool{}
	for _, jump := range jumpsOut(loop.Body) {
		seen[jump] = !continues(loop.Label)(jump)
	}
	var visit func(ir.Stmt) bool
	visit = func(stmt ir.Stmt) bool {
		decides := seen[stmt] || stmt == ir.Stmt(loop) || vars[writtenVar(stmt)]
		ir.Blocks(stmt, func(b *ir.Block) {
			for _, inner := range b.Stmts {
				decides = visit(inner) || decides
			}
		})
		ir.Exprs(stmt, func(e *ir.Expr) {
			if store, ok := stmt.(*ir.Assign); decides && (!ok || *e != store.Dst) && !slices.Contains(found, *e) {
				found = append(found, *e)
				ir.Inspect(*e, func(e ir.Expr) bool { vars[ir.VarOf(e)] = ir.VarOf(e) != nil; return true })
			}
		})
		return decides
	}
	for n := -1; n < len(found); {
		n = len(found)
		visit(loop)
	}
	return found
}

// writtenVar returns the variable that s declares or assigns, or nil.
func writtenVar(s ir.Stmt) *ir.Var {
	switch s := s.(type) {
	case *ir.Declare:
		return s.Var
	case *ir.Assign:
		return analysis.RootVar(s.Dst)
	}
	return nil
}

func (s *scope) anyExpr(code ir.Stmt, match func(ir.Expr) bool) bool {
	return findStmt(code, func(stmt ir.Stmt) (found bool) {
		ir.Exprs(stmt, func(e *ir.Expr) { found = found || containsAccess(*e, match) })
		return found
	}) != nil
}

// observes reports whether e looks again and again at one place, for what another thread has written.
func (s *scope) observes(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	if !ok {
		return ir.IsVolatile(e) && s.mayRepeat(e) && !s.isKeptInStep(e)
	}
	if f := call.Func(); f == nil || s.observers[f] {
		return s.observers[f] && !slices.ContainsFunc(call.Args, func(arg ir.Expr) bool { return !s.mayRepeat(arg) })
	}
	op, _ := call.Intrinsic().Atomic()
	if op == ir.NotIntrinsic || !s.mayRepeat(call.Args[0]) {
		return false
	}
	switch op {
	case ir.AtomicCAS:
		return s.isInvariant(call.Args[1]) // Otherwise it retries with what it saw, and needs nobody's help.
	case ir.AtomicAdd, ir.AtomicSub, ir.AtomicInc, ir.AtomicDec:
		// A loop that draws tickets ends by itself, unless it puts them back.
		step, constant := ir.IntValue(call.Args[1])
		return constant && step == 0 || holds(s.code, func(other ir.Expr) bool {
			op, _ := intrinsicOf(other).Atomic()
			return op != ir.NotIntrinsic && other != e && ir.Equal(other.(*ir.Call).Args[0], call.Args[0])
		})
	}
	return true
}

// isKeptInStep reports whether only threads that run in step with this one can change the volatile place.
func (s *scope) isKeptInStep(place ir.Expr) bool {
	from := s.origins.ofPlace(place)
	if from&inGlobal != 0 {
		return false
	}
	return from == inLocal || findStmt(s.code, func(stmt ir.Stmt) bool {
		store, ok := stmt.(*ir.Assign)
		return ok && slices.Contains(s.topLevel(), stmt) && ir.Equal(store.Dst, place)
	}) != nil || holds(s.code, func(e ir.Expr) bool { return isBlockBarrier(intrinsicOf(e)) })
}

// topLevel returns the statements that every round runs.
func (s *scope) topLevel() []ir.Stmt {
	if loop, ok := s.code.Stmts[0].(*ir.Loop); ok {
		return loop.Body.Stmts
	}
	return nil
}

// mayRepeat reports whether e may denote the same in one round as in the next.
func (s *scope) mayRepeat(e ir.Expr) bool {
	if s.moving == nil {
		return s.isInvariant(e)
	}
	return !ir.Contains(e, func(e ir.Expr) bool { return s.moving[ir.VarOf(e)] })
}

func (s *scope) isInvariant(e ir.Expr) bool {
	return !ir.Contains(e, func(e ir.Expr) bool {
		v := ir.VarOf(e)
		if v == nil || v.Global {
			return false
		}
		usage := s.usages.Of(v)
		if d := usage.Declare; d != nil && d.Init != nil && (!isArithmetic(d.Init) || ir.Contains(d.Init, refersTo(v)) || !s.isInvariant(d.Init)) {
			return true
		}
		return len(usage.Assigns) > 0
	})
}

func (w *waitFinder) mark(loop *ir.Loop) []ir.Stmt {
	note := func(intrinsic ir.Intrinsic) ir.Stmt {
		return eval(loop.Pos, intrinsicCall(intrinsic, "cuda.Wait", ir.Writes, ir.Void))
	}
	exits := jumpsOut(loop)
	var markWork func(b *ir.Block)
	markWork = func(b *ir.Block) {
		for _, s := range b.Stmts {
			ir.Blocks(s, markWork)
		}
		if slices.ContainsFunc(b.Stmts, func(s ir.Stmt) bool { return w.works(s) || slices.Contains(exits, s) }) {
			b.Stmts = slices.Insert(b.Stmts, 0, note(progress))
		}
	}
	markWork(loop.Body)
	markWork(loop.Post)
	loop.Post.Stmts = append(loop.Post.Stmts, note(poll))
	return []ir.Stmt{loop, note(progress)}
}

// works reports whether s changes something, so that the next round is not the same as this one.
func (w *waitFinder) works(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Assign:
		v := analysis.RootVar(s.Dst)
		return v == nil || v.Global || s.Op != ir.NoOp || ir.Contains(s.Src, refersTo(v))
	case *ir.Eval:
		intrinsic := s.Call.Intrinsic()
		return intrinsic != ir.Fence && intrinsic != ir.Sleep && !isCollective(intrinsic) && w.effects.Call(s.Call) == ir.Writes
	}
	return false
}
