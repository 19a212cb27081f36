package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// Indices that are not known to be regular often are, and a test for that costs far less than a gather.

func (w *widener) loadScattered(a *access) *value {
	gather := func() *value { return w.gather(a) }
	load, ok := w.guessLoad(a)
	if load == nil {
		return gather()
	}
	return w.fork(ok, false, load, gather)
}

// guessLoad returns a cheaper way to load, if there is a likely one, and a flag that tells whether it serves.
func (w *widener) guessLoad(a *access) (load func() *value, ok *vir.Value) {
	switch likely := a.offset.likely(); {
	case likely == random || slices.ContainsFunc(a.offset.parts, part.isAffine):
		return nil, nil
	case likely == level:
		return w.asLevel(a)
	case likely != apart && a.Kind.Size() == 4 && !slices.ContainsFunc(a.offset.parts, func(p part) bool { return p.index == nil || p.scale != 4 }):
		return w.asNearby(a)
	}
	guess, ok := w.asAdjacent(a)
	if guess == nil {
		return nil, nil
	}
	return func() *value { return w.loadAdjacent(guess) }, ok
}

// firstOffset returns the offset of a part's lane 0, and the lanes whose offsets go on from it by a stride. That is 0,
// or the scale of the part's index if it has one.
func (w *widener) firstOffset(p part, stride int64) (first *vir.Value, agree *vir.Value) {
	b := w.b
	switch {
	case p.uniform:
		return p.base, b.Mask(true)
	case p.index == nil:
		first = b.First(p.vec)
		return first, b.Compare(vir.Eq, p.vec, w.affine(ir.Int64, first, stride).vec)
	}
	step := min(stride, 1)
	index := b.First(p.index)
	start, _ := w.extendRun(p.signed, index, step*int64(b.Target.Lanes-1))
	return b.Op(vir.Add, p.base, b.With(vir.Mul, start, p.scale)), b.Compare(vir.Eq, p.index, w.affine(ir.Int32, index, step).vec)
}

// asAdjacent returns the access on the guess that each part's lanes are adjacent, and a flag that tells whether they
// are. It returns nil where that is unlikely. Rows of a flattened index, as in a[i/n*pitch + i%n], mostly are.
func (w *widener) asAdjacent(a *access) (guess *access, ok *vir.Value) {
	size := a.Kind.Size()
	parts, agree := make([]part, len(w.mask)), make(mask, len(w.mask))
	for i := range parts {
		p := a.offset.part(i)
		if p.likely() == level || p.habit == random || p.isAffine() || p.index != nil && p.scale != size {
			return nil, nil
		}
		var first *vir.Value
		first, agree[i] = w.firstOffset(p, size)
		parts[i] = w.affine(ir.Int64, first, size)
	}
	adjacent := *a
	adjacent.offset = newValue(ir.Int64, parts...)
	return &adjacent, w.b.All(agree...)
}

// asLevel guesses that the lanes of each part read one number.
func (w *widener) asLevel(a *access) (load func() *value, ok *vir.Value) {
	b, fit := w.b, w.b.Const(vir.S32, 1)
	var agree mask
	var addresses []vir.Address
	for _, p := range a.offset.parts {
		first, same := w.firstOffset(p, 0)
		v := w.windowOf(a.base.scalar(), a.size.scalar(), first, a.Kind.Size())
		agree, addresses, fit = append(agree, same), append(addresses, v.at), b.Op(vir.And, fit, w.fits(a, v))
	}
	return func() *value {
		parts := make([]part, len(addresses))
		for i, at := range addresses {
			parts[i] = w.loadUniform(a.Kind, at).parts[0]
		}
		return newValue(a.Kind, parts...)
	}, b.Op(vir.And, b.All(agree...), fit)
}

// asNearby guesses that the words which the lanes of each part read all lie in one register's worth of memory.
func (w *widener) asNearby(a *access) (load func() *value, ok *vir.Value) {
	b, lanes, fit := w.b, int64(w.b.Target.Lanes), w.b.Const(vir.S32, 1)
	var addresses []vir.Address
	var places []*vir.Value
	strays := b.Const(vir.V32, 0)
	for _, p := range a.offset.parts {
		first := b.First(p.index)
		if p.habit == swapped {
			first = b.With(vir.AndNot, first, lanes-1)
		}
		start, _ := w.extendRun(p.signed, first, lanes-1)
		v := w.windowOf(a.base.scalar(), a.size.scalar(), b.Op(vir.Add, p.base, b.With(vir.Mul, start, 4)), 4*lanes)
		place := b.Op(vir.Sub, p.index, b.Splat(first))
		addresses, places, strays = append(addresses, v.at), append(places, place), b.Op(vir.Or, strays, place)
		fit = b.Op(vir.And, fit, b.Compare(vir.Below, v.index, v.limit))
	}
	near := b.Compare(vir.Eq, b.With(vir.And, strays, -lanes), b.Const(vir.V32, 0))
	return func() *value {
		vectors := make([]*vir.Value, len(addresses))
		for i, at := range addresses {
			vectors[i] = b.Op(vir.Permute, b.LoadVector(vir.Bits32, at, nil), places[i])
		}
		return w.fromMemory(a.Kind, vectors)
	}, b.Op(vir.And, b.All(near), fit)
}

// sharesAllocation reports whether the lanes of an access, which may use different allocations, are likely to use one.
func (a *access) sharesAllocation() bool { return a.base.likely() != random }

// byAllocation makes an access in one way if all lanes that are on turn out to use one allocation, and else in another.
func (w *widener) byAllocation(a *access, together, apart func(*access) *value) *value {
	if !a.sharesAllocation() {
		return apart(a)
	}
	one := *a
	one.base = w.uniform(ir.Int64, w.b.First(a.base.parts[0].vec))
	one.size = w.uniform(ir.Int64, w.b.First(a.size.parts[0].vec))
	same := w.connect(vir.And, w.compare(ir.Eq, a.base, one.base), w.compare(ir.Eq, a.size, one.size))
	return w.fork(w.holdsForActive(same), false, func() *value { return together(&one) }, func() *value { return apart(a) })
}
