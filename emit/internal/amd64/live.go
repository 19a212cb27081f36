package amd64

import (
	"cmp"
	"math"
	"slices"

	"decuda/internal/vir"
)

// A span is the positions [from, to). An instruction reads at an even position and writes at the next, so a result
// may take the register of an operand that dies.
type span struct{ from, to int }

// A web is values that share one place: a value, or a Phi and those of its operands that do not overlap it.
type web struct {
	values []*vir.Value
	spans  []span  // sorted and disjoint
	weight float64 // what living in memory would cost
	heat   int     // of the hottest block that touches it
	place  operand
}

// liveness numbers the instructions of a function and finds where each value is live.
type liveness struct {
	start, end []int // by block
	defined    []int // by value
	webs       []*web
	positions  int
}

// hasPlace reports whether v needs a register or a spill slot.
func hasPlace(v *vir.Value) bool {
	return v.Type != vir.None && v.Op != vir.Frame && (v.Op != vir.Const || !v.Type.IsScalar())
}

// hasHome reports whether v is in memory before the code runs.
func hasHome(v *vir.Value) bool { return v.Op == vir.Const || v.Op == vir.Input }

type use struct {
	block *vir.Block
	at    int
	rare  bool
}

func analyze(f *vir.Func) *liveness {
	l := &liveness{start: make([]int, len(f.Blocks)), end: make([]int, len(f.Blocks)), defined: make([]int, f.Values), webs: make([]*web, f.Values)}
	uses := make([][]use, f.Values)
	var values []*vir.Value
	for _, b := range f.Blocks {
		l.start[b.ID] = l.positions
		for _, phi := range b.Phis {
			l.defined[phi.ID] = l.positions
			values = append(values, phi)
		}
		for _, v := range slices.Concat(b.Values, []*vir.Value{b.End}) {
			l.positions += 2
			l.defined[v.ID] = l.positions + 1
			values = append(values, v)
			for i, arg := range v.Args {
				uses[arg.ID] = append(uses[arg.ID], use{b, l.positions, b.Cold || v.Op == vir.Check && i >= 2})
			}
		}
		l.positions += 2
		l.end[b.ID] = l.positions
	}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				pred := b.Preds[i]
				uses[arg.ID] = append(uses[arg.ID], use{pred, l.end[pred.ID] - 1, pred.Cold})
			}
		}
	}
	liveOut := make([]*vir.Value, len(f.Blocks))
	for _, v := range values {
		if hasPlace(v) {
			l.webs[v.ID] = l.newWeb(v, uses[v.ID], liveOut)
		}
	}
	return l
}

// newWeb walks up from each use of v to its definition. liveOut marks the blocks that it has passed.
func (l *liveness) newWeb(v *vir.Value, uses []use, liveOut []*vir.Value) *web {
	w := &web{values: []*vir.Value{v}, spans: []span{{l.defined[v.ID], l.defined[v.ID] + 1}}, weight: v.Block.Weight, heat: math.MinInt}
	if hasHome(v) {
		w.weight = -w.weight
	} else if !v.Block.Cold {
		w.heat = v.Block.Heat
	}
	var reach func(b *vir.Block, to int)
	reach = func(b *vir.Block, to int) {
		if b == v.Block {
			w.spans = append(w.spans, span{l.defined[v.ID], to})
			return
		}
		if last := &w.spans[len(w.spans)-1]; last.from == to {
			last.from = l.start[b.ID]
		} else {
			w.spans = append(w.spans, span{l.start[b.ID], to})
		}
		for _, pred := range b.Preds {
			if liveOut[pred.ID] != v {
				liveOut[pred.ID] = v
				reach(pred, l.end[pred.ID])
			}
		}
	}
	for _, u := range uses {
		// What the entry computes for the loop over blocks lives throughout, and walking for each would take quadratic time.
		if v.Block.ID == 0 && u.block.Loops > 0 {
			w.spans[0].to = l.positions
		} else {
			reach(u.block, u.at+1)
		}
		if !u.rare {
			w.weight += u.block.Weight
			w.heat = max(w.heat, u.block.Heat)
		}
	}
	w.spans = joinSpans(w.spans)
	return w
}

func joinSpans(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	joined := spans[:1]
	for _, s := range spans[1:] {
		if last := &joined[len(joined)-1]; s.from <= last.to {
			last.to = max(last.to, s.to)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func overlap(a, b []span) bool {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].to <= b[0].from:
			a = a[1:]
		case b[0].to <= a[0].from:
			b = b[1:]
		default:
			return true
		}
	}
	return false
}

// coalesce joins each Phi with its operands where it can, on the busiest edges first, so that the edge needs no move.
func (l *liveness) coalesce(f *vir.Func) {
	type edge struct {
		phi, arg *vir.Value
		weight   float64
	}
	var edges []edge
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				if hasPlace(arg) && !hasHome(arg) {
					edges = append(edges, edge{phi, arg, b.Preds[i].Weight})
				}
			}
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(b.weight, a.weight) })
	for _, e := range edges {
		a, b := l.webs[e.phi.ID], l.webs[e.arg.ID]
		if a == b || overlap(a.spans, b.spans) {
			continue
		}
		a.values, a.spans = append(a.values, b.values...), joinSpans(append(a.spans, b.spans...))
		a.weight, a.heat = a.weight+b.weight, max(a.heat, b.heat)
		for _, v := range b.values {
			l.webs[v.ID] = a
		}
	}
}

// An occupancy has a bit for each position at which a register or a slot is taken.
type occupancy []uint64

func (s span) words(visit func(word int, bits uint64) bool) bool {
	for at := s.from; at < s.to; at = at | 63 + 1 {
		bits := ^uint64(0) << (at & 63)
		if rest := s.to - at&^63; rest < 64 {
			bits &= 1<<rest - 1
		}
		if !visit(at/64, bits) {
			return false
		}
	}
	return true
}

// claim takes the spans if all are free.
func (o occupancy) claim(spans []span) bool {
	for _, s := range spans {
		if !s.words(func(word int, bits uint64) bool { return o[word]&bits == 0 }) {
			return false
		}
	}
	for _, s := range spans {
		s.words(func(word int, bits uint64) bool {
			o[word] |= bits
			return true
		})
	}
	return true
}
