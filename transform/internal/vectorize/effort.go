package vectorize

import (
	"slices"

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

// evenly returns the effort of n operations that are one instruction each. Processors have more units for scalars
// than for vectors, and Go makes the better scalar code.
func evenly(n float64) effort { return effort{register: n, alone: 0.9 * n, inGo: 0.7 * n} }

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

// A branch that threads disagree on is often mispredicted when each runs alone.
var maskEffort = effort{register: 4, alone: 3, inGo: 3}

// How many of the lanes are taken to stay on where they first disagree, and where they disagree again within that.
// Those that have come the same way so far tend to go on alike.
const (
	firstShare = 0.6
	laterShare = 0.85
)

// rareArmWeight is how often any lane is taken to enter an arm that depends on data and may be rare.
const rareArmWeight = 0.3

// mayBeRare reports whether an If looks as if it reported an error or a find.
func (w *widener) mayBeRare(s *spmd.If) bool {
	return len(s.Else) == 0 && !has[*spmd.Loop](s.Then) && (!w.diverged || has[*spmd.Atomic](s.Then) || keepsRecord(s))
}

// keepsRecord reports whether s is like "if (d < best[k]) best[k] = d", which holds less often with each trip.
func keepsRecord(s *spmd.If) bool {
	if s.Cond.Op != spmd.Binary || s.Cond.Operator < ir.Lt || s.Cond.Operator > ir.Ge {
		return false
	}
	return slices.ContainsFunc(s.Then, func(stmt spmd.Stmt) bool {
		store, ok := stmt.(*spmd.Store)
		return ok && store.Value.Op == spmd.Read && slices.ContainsFunc(s.Cond.Args, func(e *spmd.Expr) bool { return e.Var == store.Value.Var })
	})
}

// measureDivergent is measure for code that some lanes skip. It also returns the share of those that do not.
func (w *widener) measureDivergent(diverges bool, write func()) (e effort, share float64) {
	outer := w.diverged
	w.diverged = outer || diverges
	e, w.diverged = w.measure(write), outer
	switch {
	case !diverges:
		return e, 1
	case outer:
		return e, laterShare
	}
	return e, firstShare
}

// wideDivisionEffort is what dividing all 64 bits adds to a division.
var wideDivisionEffort = effort{register: 60, alone: 20, inGo: 20}

// threadEffort is that of starting each thread of a region.
var threadEffort = effort{register: 3, inGo: 3}

// collidingStride is the stride from whose multiples on the lanes of an access fall into a few sets of the cache.
const collidingStride = 1024

func (w *widener) accessEffort(a *access) effort {
	checked := evenly(3)
	switch pattern := a.pattern(); {
	case pattern <= adjacent:
		return checked
	case pattern == separateAllocations && a.sharesAllocation():
		return effort{register: 10} // The access itself counts once its allocation is known.
	case pattern == scattered && w.stridedReach(a) > 0:
		stride, _ := a.stride()
		return checked.plus(shuffleEffort(a.Kind, max(stride, -stride)))
	case pattern == scattered && a.offset.likely() < apart && !a.offset.parts[0].isAffine() && !a.store:
		return checked.plus(effort{register: 9})
	case pattern == scattered && a.store && a.offset.likely() < apart && !a.offset.parts[0].isAffine():
		return checked.plus(effort{register: 16})
	case pattern == scattered && (!a.store || a.Kind.Size() >= 4 && w.b.Target.Predicated):
		perLane := 2.5
		if stride, ok := a.stride(); ok && stride%collidingStride == 0 {
			perLane *= 2
		}
		return checked.plus(effort{register: float64(4+max(a.Kind.Size(), 4)) + perLane*float64(w.b.Target.Lanes)})
	}
	if a.store && (w.diverged || w.tile.loops) {
		// A loop over the lanes that are on is mispredicted, and the next trip's gathers wait for the stores.
		return checked.plus(effort{register: 50, lane: 4})
	}
	return checked.plus(effort{register: 24, lane: 4})
}

// shuffleEffort is that of moving one field of small structs between memory and lanes by whole registers.
func shuffleEffort(k ir.Kind, stride int64) effort {
	word := laneMem(k).Size()
	return effort{register: float64((2*stride/word + 2) * word / 4)}
}

// atomicEffort is mostly that of the lock, which lanes with one address share, and which some memory does not need.
func (w *widener) atomicEffort(s *spmd.Atomic, a *access) effort {
	switch {
	case s.Op == ir.AtomicCAS && a.pattern() == oneAddress && !w.isAlone():
		// In a loop that tries again, one lane a trip gets through.
		return effort{register: 30 * float64(w.b.Target.Lanes), alone: 25, inGo: 30}
	case s.Unshared:
		return effort{register: 8, lane: 4, alone: 5, inGo: 6}
	case a.pattern() == oneAddress:
		return effort{register: 30, lane: 5, alone: 30, inGo: 30}
	}
	return effort{register: 8, lane: 25, alone: 25, inGo: 30}
}

func calloutEffort(s *spmd.Callout, once bool) effort {
	const call, leaving = 60, 80
	passing := 15.0
	for _, slot := range s.Slots {
		if passing += 8; slot.In != nil && slot.Out != nil {
			passing += 16 // It is copied both ways, where Go would pass a pointer.
		}
	}
	if once {
		return evenly(call).plus(effort{register: leaving + passing, alone: leaving + passing})
	}
	return effort{register: leaving, lane: call + passing, alone: call + leaving + passing, inGo: call}
}

// exprEffort is that of the last step of e, which gave v.
func exprEffort(e *spmd.Expr, v *value) effort {
	var n float64
	switch {
	case len(e.Args) == 0:
	case e.Op == spmd.Math:
		f, _ := vmath.Lookup(e.Name)
		return evenly(float64(f.Cost)).plus(effort{inGo: float64(f.Cost)})
	case e.Operator == ir.Div || e.Operator == ir.Rem:
		n = 8
	default:
		n = 1
	}
	switch p := v.parts[0]; {
	case p.base != nil && e.Kind.Size() == 8:
		return effort{} // Addresses count with their accesses.
	case p.uniform || e.Kind.Size() < 8:
		return evenly(n)
	case e.Operator == ir.Mul && e.Kind.IsInteger():
		return evenly(2).plus(effort{register: 12})
	}
	return evenly(n).plus(effort{register: n})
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
