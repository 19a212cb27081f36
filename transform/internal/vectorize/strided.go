package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// maxShuffledStride is the longest stride, in elements, for which loading everything beats a gather.
const maxShuffledStride = 4

// stride returns the bytes from each lane to the next, if that is one constant in every part.
func (a *access) stride() (bytes int64, ok bool) {
	bytes = a.offset.parts[0].stride
	return bytes, !slices.ContainsFunc(a.offset.parts, func(p part) bool { return !p.isAffine() || p.stride != bytes })
}

// spans returns for each part the window from its lowest lane to its highest, with the address of lane 0, and a flag
// that tells whether all fit.
func (w *widener) spans(a *access, stride int64) (first []vir.Address, fit *vir.Value) {
	span := stride * int64(w.b.Target.Lanes-1)
	fit = w.b.Const(vir.S32, 1)
	for i := range w.mask {
		lowest := w.b.With(vir.Add, a.offset.part(i).base, min(span, 0))
		v := w.windowOf(a.base.scalar(), a.size.scalar(), lowest, max(span, -span)+a.Kind.Size())
		first, fit = append(first, v.at.Plus(-min(span, 0))), w.b.Op(vir.And, fit, w.fits(a, v))
	}
	return first, fit
}

// isShuffled reports whether a scattered load is cheaper by whole loads and shuffles.
func (a *access) isShuffled() bool {
	stride, ok := a.stride()
	return ok && !a.store && a.Kind.Size() == 4 && stride%4 == 0 && stride/4 >= -1 && stride/4 <= maxShuffledStride
}

// loadStrided reads a field of an array of small structs, or an array backwards, by whole loads and shuffles.
func (w *widener) loadStrided(a *access) *value {
	stride, _ := a.stride()
	step := stride / 4
	b, lanes := w.b, int64(w.b.Target.Lanes)
	addresses, fit := w.spans(a, stride)
	return w.mostly(fit, func() *value {
		vectors := make([]*vir.Value, len(addresses))
		for i, at := range addresses {
			for n := range max(step, 1) {
				// The last load ends at the last lane's element.
				start := min(n*lanes, (lanes-1)*step+1-lanes)
				if step < 0 {
					start = 1 - lanes
				}
				picked := b.Op(vir.Permute, b.LoadVector(vir.Bits32, at.Plus(4*start), nil), b.Ramp(vir.V32, -start, step))
				if n > 0 {
					picked = b.Select(b.Compare(vir.Gt, b.Ramp(vir.V32, 0, step), b.Const(vir.V32, n*lanes-1)), picked, vectors[i])
				}
				vectors[i] = picked
			}
		}
		return w.fromMemory(a.Kind, vectors)
	}, func() *value { return w.loadEachLane(a) })
}

// unrolled runs body with the address of each lane in straight-line code, if all lanes are on and in range, and else
// the loop over lanes that slow writes. Lane slot 1 is in use meanwhile.
func (w *widener) unrolled(a *access, body func(lane int64, at vir.Address), finish, slow func() *value) *value {
	if w.general || w.thrift >= frugal || w.b.Current.Cold {
		return slow()
	}
	b, lanes := w.b, int64(w.b.Target.Lanes)
	stride, strided := a.stride()
	var addresses []vir.Address
	var ok *vir.Value
	if strided {
		addresses, ok = w.spans(a, stride)
	} else {
		addresses, ok = w.indices(a)
	}
	return w.fork(b.Op(vir.And, b.All(w.mask...), ok), w.mask.is(-1), func() *value {
		for i, at := range addresses {
			indices := w.inArray(slotArray(1), ir.Int32, nil).Plus(4 * lanes * int64(i))
			if !strided {
				b.Store(vir.Bits32, indices, at.Index, nil)
			}
			for lane := range lanes {
				own := at.Plus(lane * stride)
				if !strided {
					own = vir.Address{Base: at.Base, Index: b.Extend(true, b.Load(vir.Bits32, indices.Plus(4*lane))), Scale: at.Scale}
				}
				body(int64(i)*lanes+lane, own)
			}
		}
		return finish()
	}, slow)
}

func (w *widener) slotOfLane(slot int, k ir.Kind, lane int64) vir.Address {
	return w.inArray(slotArray(slot), k, nil).Plus(lane * laneMem(k).Size())
}

// loadUnrolled is a gather for what the processor cannot gather.
func (w *widener) loadUnrolled(a *access) *value {
	k := a.Kind
	return w.unrolled(a, func(lane int64, at vir.Address) {
		w.b.Store(laneMem(k), w.slotOfLane(0, k, lane), w.b.Load(memOf(k), at), nil)
	},
		func() *value { return w.fromArray(slotArray(0), k) }, func() *value { return w.loadEachLane(a) })
}

// eachOperand is unrolled with the number that v has in each lane.
func (w *widener) eachOperand(a *access, v *value, body func(at vir.Address, operand *vir.Value)) *value {
	return w.unrolled(a, func(lane int64, at vir.Address) {
		if v.isUniform() {
			body(at, w.bitsOf(v))
			return
		}
		if lane == 0 {
			w.toArray(slotArray(2), v)
		}
		body(at, w.b.Load(laneMem(v.kind), w.slotOfLane(2, v.kind, lane)))
	}, noValue, func() *value {
		return w.eachAddress(ir.NoKind, a, []*value{v}, func(at vir.Address, args []*vir.Value) *vir.Value {
			body(at, args[0])
			return nil
		})
	})
}
