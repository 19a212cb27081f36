package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// Threads often gather numbers that lie side by side: the fields of a struct, or a row that each walks along. The
// first of such loads fetches sixteen bytes for each lane, and the others take their numbers from that. A loop that
// walks is unrolled so that it has them all. Which loads belong together shows only while they are written, so the
// kernel is then written again.

// A quad is what the first load has fetched.
type quad struct {
	start  int64      // in bytes from that load's own number
	ok     *vir.Value // a flag: all sixteen bytes were in range, and fields are valid
	fields []*value   // words; narrow numbers are cut out of them
}

// A quadKey is a load in one form of its tile.
type quadKey struct {
	load    *spmd.Load
	general bool
}

// A reach is the least and the greatest distance in bytes from a load to those that share its quad.
type reach struct{ least, most int64 }

// gathers reports whether nothing better than a gather is known or likely for a load.
func (w *widener) gathers(a *access) bool {
	likely := a.offset.likely() >= apart || a.offset.parts[0].isAffine() || a.offset.parts[0].scale > a.Kind.Size()
	return a.pattern() == scattered && likely && a.offset.likely() != level && w.stridedReach(a) == 0 && !a.Volatile
}

// loadByQuad returns what s gathers, and how to remember that.
func (w *widener) loadByQuad(s *spmd.Load, a *access) remembered {
	for _, earlier := range w.recentLoads() {
		if earlier.leader == nil || earlier.value == nil || earlier.from.Kind.Size() != a.Kind.Size() || !earlier.from.base.same(a.base) {
			continue
		}
		d, ok := offsetDistance(earlier.from.offset, a.offset)
		if !ok || d%a.Kind.Size() != 0 || !w.share(earlier.leader, s, d) {
			continue
		}
		if w.stale {
			return remembered{from: a, value: w.load(a)}
		}
		return remembered{from: a, value: w.fieldOf(earlier.quad, a, d)}
	}
	r, leads := w.quads[quadKey{s, w.general}]
	if !leads {
		return remembered{from: a, value: w.load(a), leader: s}
	}
	q := w.fetch(a, r.least)
	return remembered{from: a, value: w.fieldOf(q, a, 0), leader: s, quad: q}
}

// share reports whether the quad of leader can hold the number that s loads, d bytes further on, and extends it if so.
func (w *widener) share(leader, s *spmd.Load, d int64) bool {
	key, size := quadKey{leader, w.general}, s.From.Kind.Size()
	old, known := w.quads[key]
	r := reach{min(old.least, d), max(old.most, d)}
	if leader == s && !known && max(d, -d) == size {
		r, w.walked = reach{r.least / size * (vir.QuadBytes - size), r.most / size * (vir.QuadBytes - size)}, true
	} else if leader == s && !known {
		return false
	}
	if r.most-r.least+size > vir.QuadBytes {
		return false
	}
	if r != old || !known {
		w.quads[key], w.stale = r, true
	}
	return true
}

// fetch loads the sixteen bytes from start on. Lanes that are off read those of one that is on.
func (w *widener) fetch(a *access, start int64) *quad {
	b, whole := w.b, *a
	whole.offset, whole.inside = w.binary(ir.Add, a.offset, w.integer(ir.Int64, start)), false
	if !w.mask.is(-1) {
		whole.offset = w.forAddress(whole.offset)
	}
	addresses, ok := w.indices(&whole, vir.QuadBytes)
	if !w.mask.is(-1) && slices.ContainsFunc(addresses, func(at vir.Address) bool { return at.Base != addresses[0].Base || at.Scale != addresses[0].Scale }) {
		ok = b.Const(vir.S32, 0)
	}
	w.spend(effort{register: float64(10 + 3*b.Target.Lanes)})
	w.note(a.Pos, "gathers sixteen bytes at a time")
	word := wordKind(a.Kind)
	q, exit := &quad{start: start, ok: ok, fields: make([]*value, vir.QuadBytes/word.Size())}, b.NewBlock()
	yes, no := b.Branch(ok)
	no.Rarely()
	var arrivals [][]*value
	if b.Start(yes); b.Current != nil {
		arrivals = append(arrivals, w.transposed(word, addresses))
		b.Jump(exit)
	}
	if b.Start(no); b.Current != nil {
		arrivals = append(arrivals, make([]*value, len(q.fields)))
		b.Jump(exit)
	}
	b.Start(exit)
	for i := range q.fields {
		var values []*value
		for _, fields := range arrivals {
			values = append(values, fields[i])
		}
		q.fields[i] = w.merge(values...)
	}
	return q
}

func (w *widener) transposed(k ir.Kind, addresses []vir.Address) (fields []*value) {
	b, array, lanes := w.b, slotArray(0), int64(w.b.Target.Lanes)
	parts := make([]part, len(addresses))
	for i, at := range addresses {
		parts[i].vec = at.Index
	}
	indexAt := func(lane *vir.Value) *vir.Value { return b.Load(vir.Bits32, w.inArray(array, ir.Int32, lane)) }
	indices := newValue(ir.Int32, parts...)
	if !w.mask.is(-1) {
		w.toArray(array, indices)
		indices = w.choose(w.asValue(w.mask), indices, w.uniform(ir.Int32, indexAt(b.Op(vir.TrailingZeros, w.activeBits()))))
	}
	w.toArray(array, indices)
	vectors := make([][]*vir.Value, vir.QuadBytes/k.Size())
	for i, at := range addresses {
		for f, vec := range b.LoadQuads(laneMem(k), func(lane int64) vir.Address {
			if index := indices.part(i).vec; index.Op == vir.Const {
				return vir.Address{Base: at.Base, Bias: (index.Imm + lane*index.Aux) * at.Scale}
			}
			return vir.Address{Base: at.Base, Index: b.Extend(true, indexAt(b.Const(vir.S64, int64(i)*lanes+lane))), Scale: at.Scale}
		}) {
			vectors[f] = append(vectors[f], vec)
		}
	}
	for _, field := range vectors {
		fields = append(fields, w.fromMemory(k, field))
	}
	return fields
}

// fieldOf returns the number of an access, which lies d bytes after that of the quad's first load.
func (w *widener) fieldOf(q *quad, a *access, d int64) *value {
	w.scattered++
	w.spend(evenly(3))
	return w.mostly(q.ok, func() *value {
		at, size := d-q.start, laneMem(a.Kind).Size()
		words := q.fields[at/size].vectors()
		for i, word := range words {
			words[i] = w.b.With(vir.Shr, word, 8*(at%size))
		}
		return w.narrowed(a.Kind, words)
	}, func() *value { return w.loadEachLane(a) })
}

// A walkKey is a loop in one form of its tile.
type walkKey struct {
	loop    *spmd.Loop
	general bool
}

// maxWalkEffort bounds a trip of a loop that is unrolled for its quads.
const maxWalkEffort = 400

// trips writes the body of a loop, several times if its threads walk along rows.
func (w *widener) trips(s *spmd.Loop) {
	key, loads := walkKey{s, w.general}, len(w.loads)
	trip := w.measure(func() { w.stmts(s.Body) })
	w.spend(trip)
	if w.isAlone() || w.b.Current == nil || w.general && w.hasFastForm(w.tile) {
		return
	}
	switch walks, known := w.walks[key]; {
	case walks:
		for range vir.QuadBytes/4 - 1 {
			w.stmts(s.Body)
		}
	case !known && trip.register <= maxWalkEffort && !has[*spmd.Loop](s.Body) && w.hasLeaderFrom(loads):
		w.walked = false
		w.stmts(s.Body)
		w.walks[key], w.stale = w.walked, true
	}
}

func (w *widener) hasLeaderFrom(first int) bool {
	return slices.ContainsFunc(w.loads[min(first, len(w.loads)):], func(r remembered) bool { return r.leader != nil && r.value != nil })
}
