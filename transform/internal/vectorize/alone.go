package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// A gather costs as much for one lane as for all. So once few lanes are left in a loop that has some, each finishes
// it alone. The loop is written a second time for that, with every value uniform, which gives scalar code with the
// same results.

// A handover is a loop whose lanes finish alone, and the arrays in the frame through which their numbers pass.
type handover struct {
	loop    *spmd.Loop
	exits   []*spmd.Block
	inputs  []*spmd.Var // that differ among lanes
	outputs []*spmd.Var
	arrays  map[*spmd.Var]int64
	exit    *spmd.Var // which of exits a lane took
}

// minFewLanes is the fewest lanes that must be quicker alone for a loop to be written twice.
const minFewLanes = 2

// handOver returns nil unless lanes may finish s alone, and else a flag that tells whether they should now, at the end of a trip.
func (w *widener) handOver(s *spmd.Loop, trip effort, leaks bool) (*handover, *vir.Value) {
	few := trip.fewLanes(w.b.Target.Lanes)
	if w.isAlone() || few < minFewLanes || w.mask.is(-1) && few < w.b.Target.Lanes {
		return nil, nil
	}
	h := &handover{loop: s, exits: s.Exits(), arrays: map[*spmd.Var]int64{}, exit: &spmd.Var{Kind: ir.Int32}}
	for _, v := range s.Carried {
		if slices.ContainsFunc(h.exits, func(exit *spmd.Block) bool { return exit.Live.Has(v.ID) }) {
			h.outputs = append(h.outputs, v)
		}
	}
	// What follows a loop that all lanes leave together may profit from knowing that.
	if len(h.exits) == 0 || !leaks && (len(h.exits) > 1 || slices.ContainsFunc(h.outputs, w.isRegular)) {
		return nil, nil
	}
	if len(w.mask) > 1 {
		// Such a loop gains little from more registers either.
		w.sparse[w.tile.threads], w.stale = true, true
		return nil, nil
	}
	h.inputs = slices.DeleteFunc(s.Inputs(), func(v *spmd.Var) bool { return w.read(v).isUniform() })
	return h, w.b.Compare(vir.Le, w.b.Op(vir.OnesCount, w.activeBits()), w.b.Const(vir.S64, int64(few)))
}

func (w *widener) isRegular(v *spmd.Var) bool {
	p := w.read(v).parts[0]
	return p.uniform || p.isAffine()
}

// isAlone reports whether the code being written runs for one thread, or once for the block.
func (w *widener) isAlone() bool { return w.tile == nil || w.lane != nil }

// ownLane returns the lane of the thread that runs alone, and 0 elsewhere.
func (w *widener) ownLane() *vir.Value {
	if w.lane == nil {
		return w.b.Const(vir.S64, 0)
	}
	return w.lane
}

// finishAlone runs the rest of a loop for each lane that is on, and then has them all leave it.
func (w *widener) finishAlone(h *handover) {
	w.note(h.loop.Pos, "finishes a loop thread by thread once few are left in it")
	for _, v := range slices.Concat(h.inputs, h.outputs, []*spmd.Var{h.exit}) {
		if _, ok := h.arrays[v]; !ok {
			h.arrays[v] = w.reserve(8 * int64(w.b.Target.Lanes))
		}
	}
	for _, v := range h.inputs {
		w.toArray(h.arrays[v], w.read(v))
	}
	if w.overLanes(func(lane *vir.Value) { w.runAlone(h, lane) }); w.b.Current == nil {
		return
	}
	for _, v := range h.outputs {
		w.assign(v, w.fromArray(h.arrays[v], v.Kind))
	}
	for i, exit := range h.exits[1:] {
		if w.b.Current != nil {
			taken := w.compare(ir.Eq, w.fromArray(h.arrays[h.exit], ir.Int32), w.integer(ir.Int32, int64(i+1)))
			w.maskedIf(&spmd.If{Then: []spmd.Stmt{&spmd.Break{Target: exit}}, Live: h.live(), LiveElse: h.live(), Pos: h.loop.Pos}, taken)
		}
	}
	if w.b.Current != nil {
		w.breakStmt(&spmd.Break{Target: h.exits[0]})
	}
}

func (h *handover) live() (live spmd.Set) {
	for _, exit := range h.exits {
		live = live.Union(exit.Live)
	}
	return live
}

func (w *widener) runAlone(h *handover, lane *vir.Value) {
	together := *w
	w.state = state{vars: slices.Clone(w.vars), mask: w.filled(true)}
	w.temps, w.scopes, w.loads, w.lane = slices.Clone(w.temps), nil, nil, lane
	for _, v := range h.inputs {
		w.assign(v, w.loadUniform(v.Kind, w.inArray(h.arrays[v], v.Kind, lane)))
	}
	w.within(&scope{}, func() { w.leaveAlone(h, len(h.exits)) })
	w.state, w.temps, w.scopes, w.loads, w.lane, w.effort = together.state, together.temps, together.scopes, together.loads, nil, together.effort
}

// leaveAlone writes the loop within its first n exits, after each of which the thread puts its results in the arrays.
func (w *widener) leaveAlone(h *handover, n int) {
	if n == 0 {
		w.loop(h.loop)
		return
	}
	exit := h.exits[n-1]
	if w.within(&scope{block: exit, live: exit.Live}, func() { w.leaveAlone(h, n-1) }); w.b.Current == nil {
		return
	}
	put := func(v *spmd.Var, x *value) {
		w.b.Store(laneMem(v.Kind), w.inArray(h.arrays[v], v.Kind, w.lane), w.bitsOf(x), nil)
	}
	for _, v := range h.outputs {
		if exit.Live.Has(v.ID) {
			put(v, w.read(v))
		}
	}
	if len(h.exits) > 1 {
		put(h.exit, w.integer(ir.Int32, int64(n-1)))
	}
	w.goTo(0)
}
