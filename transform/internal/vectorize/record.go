package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// Stores that follow each other and together fill a small struct for each lane, as those of a float4 or a uchar3 do,
// are made by whole registers.

// A field is one of those stores.
type field struct {
	*access
	value *value
	at    int64 // bytes after the first store
}

// A record is the stores that have been held back because more of its fields may follow.
type record []field

// hold adds a store to r, and writes what need not wait any longer.
func (w *widener) hold(r record, s *spmd.Store) record {
	f := field{access: w.resolve(&s.To, true), value: w.stored(s)}
	if len(r) > 0 && !f.joins(r) {
		r = w.flush(r)
	}
	stride, ok := f.stride()
	switch word := laneMem(f.Kind).Size(); {
	case !ok || f.Volatile || f.pattern() != scattered || stride <= 0 || stride%word != 0 && !f.isPackedBytes() || stride > vir.MaxFields*word:
		return w.flush(append(r, f))
	case append(r, f).isFull():
		w.storeRecord(append(r, f))
		return nil
	}
	return append(r, f)
}

// flush writes the stores one by one, and returns the empty record.
func (w *widener) flush(r record) record {
	for _, f := range r {
		w.store(f.access, f.value)
	}
	return nil
}

// passes reports whether s may run ahead of the stores.
func (r record) passes(s spmd.Stmt) bool {
	switch s := s.(type) {
	case *spmd.Assign:
		return true
	case *spmd.Load:
		return len(r) == 0 || !spmd.MayOverlap(s.From.Memory, r[0].Memory)
	}
	return false
}

func (w *widener) storeRecord(fields record) {
	b, sorted := w.b, slices.SortedFunc(slices.Values(fields), func(f, g field) int { return int(f.at - g.at) })
	first := sorted[0]
	stride, _ := first.stride()
	addresses, ok := w.spans(first.access, stride, stride*int64(b.Target.Lanes))
	for _, f := range sorted[1:] {
		for i := range w.mask {
			ok = b.Op(vir.And, ok, b.Compare(vir.Eq, f.offset.part(i).base, b.With(vir.Add, first.offset.part(i).base, f.at-first.at)))
		}
	}
	w.spend(evenly(3).plus(shuffleEffort(first.Kind, stride)).times(float64(len(fields)), float64(len(fields))))
	w.note(first.Pos, "stores with a stride")
	w.fork(b.Op(vir.And, b.All(w.mask...), ok), w.mask.is(-1), func() *value {
		for i, at := range addresses {
			if words := w.packed(sorted, i); first.isPackedBytes() {
				b.StorePacked(at, words[0], stride)
			} else {
				b.StoreInterleaved(laneMem(first.Kind), at, words)
			}
		}
		return nil
	}, func() *value {
		for _, f := range fields {
			w.scatter(f.access, f.value)
		}
		return nil
	})
}

// joins guesses where f lies, and reports whether it may be another field of r.
func (f *field) joins(r record) (ok bool) {
	first := r[0]
	stride, _ := first.stride()
	if own, ok := f.stride(); !ok || own != stride || laneMem(f.Kind) != laneMem(first.Kind) || !f.base.same(first.base) || !f.size.same(first.size) {
		return false
	}
	at, ok := likelyDistance(first.offset.scalar(), f.offset.scalar())
	if !ok || max(at, -at) >= stride || slices.ContainsFunc(r, func(g field) bool { return g.at == at }) {
		return false
	}
	f.at = at
	return true
}

// isFull reports whether the fields are aligned, and leave no gap before the next lane's.
func (r record) isFull() bool {
	start := slices.MinFunc(r, func(f, g field) int { return int(f.at - g.at) }).at
	stride, _ := r[0].stride()
	var filled uint64
	for _, f := range r {
		if at := f.at - start; at < 0 || at >= stride || at%f.Kind.Size() != 0 || filled>>at&(1<<f.Kind.Size()-1) != 0 {
			return false
		}
		filled |= (1<<f.Kind.Size() - 1) << (f.at - start)
	}
	return filled == 1<<stride-1
}

// packed returns a part of the fields, which are in order, with the narrow ones joined into words.
func (w *widener) packed(fields []field, i int) (words []*vir.Value) {
	for _, f := range fields {
		vec, bits, shift := f.value.part(i).vec, 8*f.Kind.Size(), (f.at-fields[0].at)%4*8
		if bits < 32 {
			vec = w.b.With(vir.Shl, w.b.With(vir.And, vec, 1<<bits-1), shift)
		}
		if shift == 0 {
			words = append(words, vec)
		} else {
			words[len(words)-1] = w.b.Op(vir.Or, words[len(words)-1], vec)
		}
	}
	return words
}

// narrowed returns the numbers of a narrow kind in the low bits of some words.
func (w *widener) narrowed(k ir.Kind, words []*vir.Value) *value {
	if k.Size() < 4 {
		stored := k
		if k == ir.Bool {
			stored = ir.Uint8
		}
		for i, word := range words {
			words[i] = w.wrap(stored, part{vec: word}).vec
		}
	}
	return w.fromMemory(k, words)
}
