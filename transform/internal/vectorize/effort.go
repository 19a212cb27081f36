package vectorize

import (
	"decuda/internal/ir"
	"decuda/transform/internal/vectorize/spmd"
	"decuda/transform/internal/vectorize/vmath"
)

// An effort is what some code is expected to cost, in simple instructions. It decides when a loop goes on thread by
// thread, and whether a kernel is better off in Go. Time is never measured, so that each run makes the same choices.
type effort struct {
	register float64 // in lanes, however few of them are on
	lane     float64 // and more for each that is on
	alone    float64 // for one thread that runs alone in assembly
	inGo     float64 // for one thread on the Go path
}

func evenly(n float64) effort { return effort{register: n, alone: n, inGo: n} }

func (e effort) plus(f effort) effort {
	return effort{e.register + f.register, e.lane + f.lane, e.alone + f.alone, e.inGo + f.inGo}
}

// times returns the effort of code that a register runs so often, and each of its threads so often.
func (e effort) times(register, thread float64) effort {
	return effort{e.register * register, e.lane * thread, e.alone * thread, e.inGo * thread}
}

// fewLanes returns up to how many lanes are quicker one after another than side by side.
func (e effort) fewLanes(lanes int) int {
	return int(min(e.register/max(e.alone-e.lane, 1), float64(lanes)))
}

// gain returns how many times as fast as Go the lanes are expected to be.
func (e effort) gain(lanes int) float64 {
	return (e.inGo + 1) / (e.register/float64(lanes) + e.lane + 1)
}

var (
	// A branch that threads disagree on is often mispredicted when each runs alone.
	maskEffort   = effort{register: 4, alone: 3, inGo: 3}
	atomicEffort = effort{register: 12, lane: 25, alone: 25, inGo: 25}
)

func (w *widener) accessEffort(a *access) effort {
	checked := evenly(3)
	switch pattern := a.pattern(); {
	case pattern <= adjacent:
		return checked
	case pattern == scattered && w.stridedReach(a) > 0:
		return checked.plus(effort{register: 7})
	case pattern == scattered && (!a.store || a.Kind.Size() >= 4 && w.b.Target.Predicated):
		return checked.plus(effort{register: float64(8 + a.Kind.Size() + 2*int64(w.b.Target.Lanes))})
	}
	return checked.plus(effort{register: 10, lane: 7})
}

func calloutEffort(s *spmd.Callout, once bool) effort {
	const call, leaving = 60, 80
	passing := float64(15 + 8*len(s.Slots))
	if once {
		return evenly(call).plus(effort{register: leaving + passing, alone: leaving + passing})
	}
	return effort{register: leaving, lane: call + passing, alone: call + leaving + passing, inGo: call}
}

func exprEffort(e *spmd.Expr) effort {
	var n float64
	switch {
	case len(e.Args) == 0:
	case e.Op == spmd.Math:
		f, _ := vmath.Lookup(e.Name)
		return evenly(float64(f.Cost)).plus(effort{inGo: float64(f.Cost)})
	case e.Operator == ir.Div || e.Operator == ir.Rem:
		n = 8
	case e.Kind != ir.Int64: // Addresses count with their accesses.
		n = 1
	}
	if e.Kind == ir.Float64 {
		return evenly(n).plus(effort{register: n})
	}
	return evenly(n)
}

func (w *widener) spend(e effort) { w.effort = w.effort.plus(e) }

// measure returns the effort of what write writes, which is not yet spent.
func (w *widener) measure(write func()) effort {
	outer := w.effort
	w.effort = effort{}
	write()
	inner := w.effort
	w.effort = outer
	return inner
}
