package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// stride returns the bytes from each lane to the next, if that is one constant in every part.
func (a *access) stride() (bytes int64, ok bool) {
	bytes = a.offset.parts[0].stride
	return bytes, !slices.ContainsFunc(a.offset.parts, func(p part) bool { return !p.isAffine() || p.stride != bytes })
}

// isPackedBytes reports whether each lane's number is one of two or three bytes, as in a pixel without padding.
func (a *access) isPackedBytes() bool {
	stride, ok := a.stride()
	return ok && a.Kind.Size() == 1 && (stride == 2 || stride == 3)
}

// spans returns for each part the address of lane 0, and a flag that tells whether so many bytes from the lowest lane
// on fit in every part.
func (w *widener) spans(a *access, stride, bytes int64) (first []vir.Address, fit *vir.Value) {
	lowest := min(stride*int64(w.b.Target.Lanes-1), 0)
	fit = w.b.Const(vir.S32, 1)
	for i := range w.mask {
		v := w.windowOf(a.base.scalar(), a.size.scalar(), w.b.With(vir.Add, a.offset.part(i).base, lowest), bytes)
		first, fit = append(first, v.at.Plus(-lowest)), w.b.Op(vir.And, fit, w.b.Compare(vir.Below, v.index, v.limit))
	}
	return first, fit
}

// stridedReach returns the bytes that loadStrided reads for a part, or 0 if it does not serve the access.
func (w *widener) stridedReach(a *access) int64 {
	stride, ok := a.stride()
	switch word := laneMem(a.Kind); {
	case !ok || a.store:
		return 0
	case a.isPackedBytes(), a.Kind.Size() < 4 && stride == 4, a.Kind.Size() == 4 && stride == -4:
		return 4 * int64(w.b.Target.Lanes)
	case stride%word.Size() != 0:
		return 0
	default:
		return w.b.StridedReach(word, stride/word.Size())
	}
}

// loadStrided reads a field of an array of small structs, or an array backwards, by whole loads and shuffles.
// A narrow field is cut out of the word that holds it.
func (w *widener) loadStrided(a *access) *value {
	b, word, words := w.b, laneMem(a.Kind), *a
	stride, _ := a.stride()
	var before int64
	if a.Kind.Size() < 4 && !a.isPackedBytes() {
		_, c := a.offset.scalar().Split()
		before = c & 3 &^ (a.Kind.Size() - 1)
		words.offset = w.binary(ir.Sub, a.offset, w.integer(ir.Int64, before))
	}
	addresses, fit := w.spans(&words, stride, w.stridedReach(a))
	return w.mostly(fit, func() *value {
		vectors := make([]*vir.Value, len(addresses))
		for i, at := range addresses {
			switch last := int64(b.Target.Lanes - 1); stride {
			case -4:
				vectors[i] = b.Op(vir.Permute, b.LoadVector(word, at.Plus(-4*last), nil), b.Ramp(vir.V32, last, -1))
			case 2, 3:
				vectors[i] = b.LoadPacked(at, stride)
			case 4:
				vectors[i] = b.LoadVector(word, at, nil)
			default:
				vectors[i] = b.LoadStrided(word, at, stride/word.Size())
			}
			vectors[i] = b.With(vir.Shr, vectors[i], 8*before)
		}
		return w.narrowed(a.Kind, vectors)
	}, func() *value { return w.loadEachLane(a) })
}
