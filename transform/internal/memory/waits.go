package memory

// A copy or a free waits for the device. What is left of that wait goes too where no kernel has run since the last:
//
//	scale<<<1, n>>>(d);                  scale<<<1, n>>>(d)
//	CHECK(cudaDeviceSynchronize());      check(cuda.DeviceSynchronize())
//	CHECK(cudaMemcpy(h, d, ...));        copy(h, d)

import (
	"slices"

	"decuda/internal/ir"
)

// news is what waiting for the device can bring to light.
type news uint8

const (
	output news = 1 << iota // of a kernel's printf
	fault                   // of a kernel, which no check has seen

	anyNews = output | fault
)

// waits reports whether call returns only when the device is idle.
func waits(call *ir.Call) bool {
	intrinsic := call.Intrinsic()
	return intrinsic == ir.Synchronize || intrinsic == ir.DeviceFree || intrinsic == ir.DeviceMemcpy && len(call.Args) == 4
}

// A waitFlow follows the news that may be pending through host code.
type waitFlow struct {
	*pass
	launching map[*ir.Func]bool
	jumps     map[*ir.Label]news // pending at the breaks and continues of each
}

func (m *pass) findSettled() {
	m.settled = map[*ir.Call]news{}
	w := &waitFlow{pass: m, jumps: map[*ir.Label]news{}}
	w.launching = m.calls.Reaching(func(f *ir.Func) bool { return f.Body != nil && w.launchesIn(f.Body) })
	// The runtime may launch a kernel that it was given, or call back code that does, at any time.
	if m.captures || slices.ContainsFunc(m.calls.Funcs, func(f *ir.Func) bool {
		return m.calls.IsValue(f) && (f.Kernel || w.launching[f]) || w.launchesInClosure(f.Body)
	}) {
		return
	}
	m.each(func(body *ir.Block) {
		pending := anyNews
		if m.fn == m.prog.Main && !slices.ContainsFunc(m.prog.Inits, func(f *ir.Func) bool { return w.launching[f] }) {
			pending = 0
		}
		if m.fn.Side == ir.Host {
			w.block(body, pending)
		}
	})
}

func (w *waitFlow) launchesIn(s ir.Stmt) (launches bool) {
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		launches = launches || w.launches(s)
		return !launches
	})
	return launches
}

func (w *waitFlow) launchesInClosure(body *ir.Block) (launches bool) {
	ir.WalkExprs(body, func(e ir.Expr) bool {
		closure, ok := e.(*ir.Closure)
		launches = launches || ok && w.launchesIn(closure.Func.Body)
		return !launches
	})
	return launches
}

// launches reports whether s, the statements in it aside, may start a kernel.
func (w *waitFlow) launches(s ir.Stmt) bool {
	_, launches := s.(*ir.Launch)
	ir.Exprs(s, func(e *ir.Expr) {
		launches = launches || ir.Contains(*e, func(e ir.Expr) bool {
			call, ok := e.(*ir.Call)
			return ok && w.launching[call.Func()]
		})
	})
	return launches
}

// block returns what is pending after b.
func (w *waitFlow) block(b *ir.Block, pending news) news {
	for i, s := range b.Stmts {
		if w.launches(s) {
			pending = anyNews
		} else {
			pending = w.wait(b.Stmts[i:], pending)
		}
		pending = w.control(s, pending)
		pending |= w.jumps[ir.LabelOf(s)]
	}
	return pending
}

// wait applies the call in stmts[0] that waits, if there is one.
func (w *waitFlow) wait(stmts []ir.Stmt, pending news) news {
	if eval, ok := stmts[0].(*ir.Eval); ok && waits(eval.Call) {
		w.settled[eval.Call] = anyNews &^ pending
		return pending &^ output
	}
	slot := callIn(stmts[0], waits)
	if slot == nil {
		return pending
	}
	call := (*slot).(*ir.Call)
	w.settled[call] = anyNews &^ pending
	check, isStatus := checkOf(stmts, call)
	if check != nil && (call.Intrinsic() == ir.Synchronize || awaitsLaunch(call)) &&
		w.idles([]ir.Stmt{check}, isStatus, 0) == fallsThrough && w.aborts(check, 0) {
		return 0
	}
	return pending &^ output
}

// control follows the flow through s, whose own expressions have run.
func (w *waitFlow) control(s ir.Stmt, pending news) news {
	switch s := s.(type) {
	case *ir.Block:
		return w.block(s, pending)
	case *ir.If:
		if s.Else == nil {
			return w.block(s.Then, pending) | pending
		}
		return w.block(s.Then, pending) | w.block(s.Else, pending)
	case *ir.Break:
		w.jumps[s.Target] |= pending
	case *ir.Continue:
		w.jumps[s.Target] |= pending
	case *ir.Loop, *ir.Switch, *ir.Try:
		start := pending
		if w.launchesIn(s) {
			start = anyNews
		}
		loop, ok := s.(*ir.Loop)
		ir.Blocks(s, func(b *ir.Block) {
			// A loop that launches only in its body ends with what that leaves, or with what it found.
			if end := w.block(b, start); !ok || b == loop.Body || w.launchesIn(b) {
				pending |= end
			}
		})
		if _, catches := s.(*ir.Try); catches {
			return start
		}
	}
	return pending
}
