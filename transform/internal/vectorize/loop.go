package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// A loop is written on the guess that its variables keep the shapes with which they enter, and that its lanes stay
// together. Where the end of a trip shows otherwise, the guess is weakened and the whole kernel is written again.

// A loopKey is a loop in one form of its tile.
type loopKey struct {
	loop           *spmd.Loop
	general, alone bool
	parts          int
}

type loopGuess struct {
	shapes map[*spmd.Var]shape
	random map[*spmd.Var]bool
	// leaks holds the blocks at whose ends lanes wait while others make further trips.
	leaks map[*spmd.Block]bool
}

// tripsPerLoop is how often a loop is taken to repeat.
const tripsPerLoop = 8

func (w *widener) loop(s *spmd.Loop) {
	key := loopKey{s, w.general, w.isAlone(), len(w.mask)}
	guess := w.guesses[key]
	if guess == nil {
		guess = &loopGuess{map[*spmd.Var]shape{}, map[*spmd.Var]bool{}, map[*spmd.Block]bool{}}
		w.guesses[key] = guess
	}
	spmd.Walk(s.Body, w.forgetLoads)
	w.clean = false
	loop := w.b.StartLoop(tripsPerLoop)
	var carries []func()
	for _, v := range s.Carried {
		carries = append(carries, w.carry(s, v, guess)...)
	}
	carries = append(carries, w.carryMasks(guess)...)
	head := w.clone()
	scattered, leaks := w.scattered, len(guess.leaks) > 0
	trip, share := w.measureDivergent(leaks, func() { w.trips(s) })
	if leaks && w.scattered > scattered && len(w.mask) > 1 {
		// Few lanes may be left in such a loop, and each register costs as much as if it were full.
		w.sparse[w.tile.threads], w.stale = true, true
	}
	if w.b.Current == nil {
		w.spend(trip)
		w.b.EndLoop(loop, false)
		return
	}
	for i, outer := range w.scopes {
		if !slices.Equal(w.waiting[i], head.waiting[i]) && !guess.leaks[outer.block] {
			guess.leaks[outer.block], w.stale = true, true
		}
	}
	for _, carry := range carries {
		carry()
	}
	w.endLoop(s, loop, trip, share, leaks)
}

// likelyTrips weighs the effort of a loop. It is high, since kernels that have loops mostly spend their time in them.
const likelyTrips = 24

// endLoop starts the next trip, unless the lanes are better off alone.
func (w *widener) endLoop(s *spmd.Loop, loop *vir.Loop, trip effort, share float64, leaks bool) {
	trips := trip.times(likelyTrips, likelyTrips*share)
	h, few := w.handOver(s, trip, leaks)
	if h == nil {
		w.spend(trips)
		w.b.EndLoop(loop, false)
		return
	}
	if lanes := float64(w.b.Target.Lanes); trips.register+lanes*trips.lane > lanes*trips.alone {
		trips.register, trips.lane = 0, trips.alone
	}
	w.spend(trips)
	alone, together := w.b.Branch(few)
	w.b.Start(together)
	w.b.EndLoop(loop, false)
	loop.Leaves(alone)
	if w.b.Start(alone); w.b.Current != nil {
		w.finishAlone(h)
	}
}

// carry gives v its value at the head of a loop, and returns what must run at the end of a trip.
func (w *widener) carry(s *spmd.Loop, v *spmd.Var, guess *loopGuess) (carries []func()) {
	if !s.Live().Has(v.ID) && !slices.ContainsFunc(w.scopes, func(outer *scope) bool { return outer.live.Has(v.ID) }) {
		w.vars[v.ID] = nil
		return nil
	}
	entry := w.read(v)
	form := w.shapeOf(entry)
	if known := guess.shapes[v]; known != nil {
		form = form.join(known)
	}
	guess.shapes[v] = form
	var next *value
	carries = append(carries, func() {
		next = w.read(v)
		guess.random[v] = guess.random[v] || next.likely() == random
		if weaker := form.join(w.shapeOf(next)); !slices.Equal(weaker, form) {
			guess.shapes[v], w.stale = weaker, true
		}
	})
	likely := entry.likely()
	if guess.random[v] {
		likely = random
	}
	w.vars[v.ID] = w.assemble(v.Kind, form, likely, func(pick func(*value) *vir.Value) *vir.Value {
		phi := w.b.Phi(pick(entry))
		if v == s.Counter && form[0].uniform && (v.Kind.Size() == 8 || s.Max <= ir.Int32.Wrap(1<<31-1)) {
			phi.Within(s.Min, s.Max)
		} else if v.Kind == ir.Bool && phi.Type.IsScalar() {
			phi.Within(0, 1)
		}
		carries = append(carries, func() {
			if !w.stale {
				phi.Carry(pick(next))
			}
		})
		return phi
	})
	return carries
}

func (w *widener) carryMasks(guess *loopGuess) (carries []func()) {
	carry := func(entry mask, next func() mask) mask {
		head := make(mask, len(entry))
		for i := range head {
			head[i] = w.b.Phi(entry[i])
			carries = append(carries, func() { head[i].Carry(next()[i]) })
		}
		return head
	}
	leaks := false
	for i, outer := range w.scopes {
		if guess.leaks[outer.block] {
			if leaks = true; w.waiting[i] == nil {
				w.waiting[i] = w.filled(false)
			}
			w.waiting[i] = carry(w.waiting[i], func() mask { return w.waiting[i] })
		}
	}
	if leaks {
		w.mask = carry(w.mask, func() mask { return w.mask })
	}
	return carries
}

// count runs body with 0, step, and so on below limit, which is positive. Brief loops never yield.
func (w *widener) count(limit *vir.Value, step int64, brief bool, body func(i *vir.Value)) {
	first := w.b.Const(limit.Type, 0)
	if limit.Max <= step {
		body(first)
		return
	}
	exit := w.b.NewBlock()
	loop := w.b.StartLoop(float64(min(tripsPerLoop, (limit.Max-1)/step+1)))
	i := w.b.Phi(first).Within(0, (limit.Max-1)/step*step).MultipleOf(step)
	if body(i); w.b.Current != nil {
		next := w.b.With(vir.Add, i, step)
		again, done := w.b.Branch(w.b.Compare(vir.Lt, next, limit))
		w.b.Start(done)
		w.b.Jump(exit)
		if w.b.Start(again); w.b.Current != nil {
			i.Carry(next)
		}
	}
	w.b.EndLoop(loop, brief)
	w.b.Start(exit)
}

// fork returns the value of one of two computations, which change no variable.
func (w *widener) fork(cond *vir.Value, seldomFails bool, then, otherwise func() *value) *value {
	if c, constant := cond.Constant(); constant && c != 0 {
		return then()
	} else if constant {
		return otherwise()
	}
	exit := w.b.NewBlock()
	yes, no := w.b.Branch(cond)
	if seldomFails {
		no.Rarely()
	}
	var values []*value
	for i, block := range []*vir.Block{yes, no} {
		if w.b.Start(block); w.b.Current != nil {
			values = append(values, []func() *value{then, otherwise}[i]())
			w.b.Jump(exit)
		}
	}
	w.b.Start(exit)
	return w.merge(values...)
}

// mostly is fork for a condition that seldom fails.
func (w *widener) mostly(cond *vir.Value, then, otherwise func() *value) *value {
	return w.fork(cond, true, then, otherwise)
}

func noValue() *value { return nil }

// holdsForActive returns a flag that tells whether cond holds in every lane that is on.
func (w *widener) holdsForActive(cond *value) *vir.Value {
	return w.b.Not(w.b.Any(w.masked(vir.AndNot, w.mask, cond.vectors())...))
}
