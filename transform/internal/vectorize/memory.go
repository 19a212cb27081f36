package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// A remembered load serves again while its scope lasts and nothing may have changed the memory.
type remembered struct {
	from   *access
	value  *value     // nil once it is out of date
	leader *spmd.Load // the statement, if it gathers and later ones may share its quad
	quad   *quad
}

// maxRemembered bounds the search for an earlier load.
const maxRemembered = 64

func (w *widener) forgetLoads(s spmd.Stmt) {
	if memory, writes := spmd.Written(s); writes {
		w.clean = false
		for i := range w.loads {
			if spmd.MayOverlap(memory, w.loads[i].from.Memory) {
				w.loads[i].value = nil
			}
		}
	}
}

func (v *value) same(u *value) bool { return slices.Equal(v.parts, u.parts) }

func (w *widener) recentLoads() []remembered { return w.loads[max(len(w.loads)-maxRemembered, 0):] }

func (w *widener) loadStmt(s *spmd.Load) {
	a := w.resolve(&s.From, false)
	for _, earlier := range w.recentLoads() {
		if from := earlier.from; earlier.value != nil && !a.Volatile && from.Kind == a.Kind && from.offset.same(a.offset) && from.base.same(a.base) {
			w.assign(s.Var, earlier.value)
			return
		}
	}
	loaded := remembered{from: a}
	if w.gathers(a) {
		loaded = w.loadByQuad(s, a)
	} else {
		loaded.value = w.load(a)
	}
	if a.offset.likely() == level {
		loaded.value = loaded.value.having(level)
	} else if a.Memory != nil && a.Memory.Class == spmd.PerThread {
		// A thread may have computed from its index what it kept across a barrier.
		loaded.value = loaded.value.having(rising)
	}
	w.loads = append(w.loads, loaded)
	w.assign(s.Var, loaded.value)
}

func (w *widener) load(a *access) *value {
	w.spend(w.accessEffort(a))
	switch a.pattern() {
	case oneAddress:
		v := w.loadOne(a)
		if a.Volatile {
			return w.uniform(a.Kind, w.bitsOf(v))
		}
		return v
	case oneEachPart:
		return w.loadEachPart(a)
	case adjacent:
		return w.loadAdjacent(a)
	case scattered:
		w.scattered++
		if w.stridedReach(a) > 0 {
			w.note(a.Pos, "loads with a stride")
			return w.loadStrided(a)
		}
		w.note(a.Pos, "gathers")
		return w.loadScattered(a)
	}
	w.note(a.Pos, "loads thread by thread where threads use different allocations")
	return w.byAllocation(a, w.load, w.loadEachLane)
}

// loadOne loads a number that is the same in every lane.
func (w *widener) loadOne(a *access) *value {
	if a.Warning == nil {
		return w.loadUniform(a.Kind, w.checkedUniform(a))
	}
	return w.leniently(a, a.base.scalar(), a.size.scalar(), a.offset.scalar(), a.Kind, func() *value {
		return w.loadUniform(a.Kind, w.checkedUniform(a))
	})
}

// leniently runs a checked load if its number is in range or its pointer is null. Otherwise it warns, and gives zero.
func (w *widener) leniently(a *access, base, size, offset *vir.Value, k ir.Kind, load func() *value) *value {
	b := w.b
	null := b.Op(vir.Or, b.Compare(vir.Eq, base, b.Const(vir.S64, 0)), b.Compare(vir.Lt, offset, b.Const(vir.S64, spmd.NullOffset/2)))
	return w.mostly(b.Op(vir.Or, w.fits(a, w.windowOf(base, size, offset, a.Kind.Size())), null), load, func() *value {
		w.callout(a.Warning)
		return w.literal(k, &ir.Literal{})
	})
}

func (w *widener) loadUniform(k ir.Kind, at vir.Address) *value {
	switch {
	case k == ir.Bool:
		return w.convert(k, w.loadUniform(ir.Uint8, at))
	case k.IsFloat():
		return newValue(k, part{vec: w.b.LoadSplat(memOf(k), at), uniform: true})
	}
	v := w.uniform(k, w.b.Load(memOf(k), at))
	if k.Size() >= 4 {
		// Mostly one of the two loads has no use.
		v.parts[0].vec = w.b.LoadSplat(memOf(k), at)
	}
	return v
}

// loadEachPart loads a number for each row. One that is out of range is no fault if the row's lanes are all off.
func (w *widener) loadEachPart(a *access) *value {
	if a.Warning != nil && !a.inside {
		load, ok := w.asLevel(a)
		return w.mostly(ok, load, func() *value { return w.loadEachLane(a) })
	}
	b, parts := w.b, make([]part, len(w.mask))
	for i := range parts {
		if i > 0 && a.offset.part(i) == a.offset.part(i-1) && w.mask.is(-1) {
			parts[i] = parts[i-1]
			continue
		}
		v := w.windowOf(a.base.scalar(), a.size.scalar(), a.offset.part(i).base, a.Kind.Size())
		first := b.Const(vir.S64, int64(i*b.Target.Lanes))
		if fits := w.fits(a, v); w.mask[i].Is(-1) || fits.Is(1) {
			w.check(a, v, first, 1)
			parts[i] = w.loadUniform(a.Kind, v.at).parts[0]
			continue
		}
		parts[i] = w.mostly(w.fits(a, v), func() *value { return w.loadUniform(a.Kind, v.at) }, func() *value {
			w.fork(b.Any(w.mask[i]), false, func() *value {
				w.check(a, v, b.Op(vir.Add, first, b.Op(vir.TrailingZeros, b.Bits(w.mask[i]))), 1)
				return nil
			}, noValue)
			return w.literal(a.Kind, &ir.Literal{})
		}).parts[0]
	}
	return newValue(a.Kind, parts...)
}

func (w *widener) runs(a *access) []run {
	var runs []run
	for first := 0; first < len(w.mask); first += len(runs[len(runs)-1].mask) {
		runs = append(runs, w.runOf(a, first, w.runAt(a.offset, first, len(w.mask))))
	}
	return runs
}

// allFit returns a flag that tells whether all lanes of the runs, on or off, are in range.
func (w *widener) allFit(a *access, runs []run) *vir.Value {
	fit := w.b.Const(vir.S32, 1)
	for _, r := range runs {
		fit = w.b.Op(vir.And, fit, w.fits(a, r.window))
	}
	return fit
}

// fromMemory makes a value of vectors as memory holds them.
func (w *widener) fromMemory(k ir.Kind, vectors []*vir.Value) *value {
	parts := make([]part, len(vectors))
	for i, vec := range vectors {
		if parts[i] = (part{vec: vec, habit: random}); k == ir.Bool {
			parts[i].vec = w.b.Compare(vir.Gt, vec, w.b.Const(vir.V32, 0))
		}
	}
	return newValue(k, parts...)
}

const (
	cacheLine = 64
	// prefetchDistance is in bytes along a row.
	prefetchDistance = 512
)

// prefetch asks for what the tiles to the right will need, where they take a little of many rows in turn, which a
// processor does not recognise as streams. A block of several rows does so, and a flat one with a loop. One with both
// mostly reads its rows again, and is better off with them in its cache.
func (w *widener) prefetch(a *access, r run) {
	if w.tile == nil || w.general || (w.kernel.Shape[1] == 1) != w.tile.loops || a.Memory == nil || a.Memory.Class != spmd.Argument {
		return
	}
	for at := int64(0); at < int64(len(r.mask)*w.b.Target.Lanes)*a.Kind.Size(); at += cacheLine {
		w.b.Prefetch(r.at.Plus(at + prefetchDistance))
	}
}

func (w *widener) loadAdjacent(a *access) *value {
	runs := w.runs(a)
	whole := func(check bool) *value {
		var vectors []*vir.Value
		for n, r := range runs {
			// Rows of a tile often read the same.
			if n > 0 && r.window == runs[n-1].window && slices.Equal(r.mask, runs[n-1].mask) {
				vectors = append(vectors, vectors[len(vectors)-len(r.mask):]...)
				continue
			}
			if check {
				w.checkRun(a, r)
			}
			w.prefetch(a, r)
			for i, on := range r.mask {
				if on.Is(-1) || !check || w.fits(a, r.window).Is(1) {
					on = nil
				}
				vectors = append(vectors, w.b.LoadVector(memOf(a.Kind), w.partAt(a, r, i), on))
			}
		}
		return w.fromMemory(a.Kind, vectors)
	}
	if a.Warning == nil && (a.Kind.Size() >= 4 || w.mask.is(-1)) {
		return whole(true)
	}
	return w.mostly(w.allFit(a, runs), func() *value { return whole(false) }, func() *value { return w.loadEachLane(a) })
}

func (w *widener) gather(a *access) *value {
	addresses, ok := w.indices(a, a.Kind.Size())
	return w.mostly(ok, func() *value {
		var vectors []*vir.Value
		for i, at := range addresses {
			if i > 0 && at == addresses[i-1] && w.mask[i] == w.mask[i-1] {
				vectors = append(vectors, vectors[i-1])
			} else {
				vectors = append(vectors, w.gatherWords(a.Kind, at, w.mask[i]))
			}
		}
		return w.narrowed(a.Kind, vectors)
	}, func() *value { return w.loadEachLane(a) })
}

// gatherWords leaves a narrow number in the low bits of its lane. It reads the aligned word around it, which cannot
// reach into another page.
func (w *widener) gatherWords(k ir.Kind, at vir.Address, on *vir.Value) *vir.Value {
	b := w.b
	if k.Size() >= 4 {
		return b.Gather(memOf(k), at, on)
	}
	bytes := b.Splat(b.Truncate(b.With(vir.And, at.Base, 3)))
	words := vir.Address{Base: b.With(vir.AndNot, at.Base, 3), Index: at.Index, Scale: at.Scale}
	if at.Scale < 4 {
		shift := 3 - at.Scale
		bytes = b.Op(vir.Add, bytes, b.With(vir.Mul, b.With(vir.And, at.Index, 1<<shift-1), at.Scale))
		words.Index, words.Scale = b.Op(vir.Add, b.With(vir.Sar, at.Index, shift), b.With(vir.Shr, bytes, 2)), 4
	}
	return b.Op(vir.Shr, b.Gather(vir.Bits32, words, on), b.With(vir.Shl, b.With(vir.And, bytes, 3), 3))
}

// eachAddress is eachLane with the checked address of an access.
func (w *widener) eachAddress(k ir.Kind, a *access, operands []*value, body func(at vir.Address, args []*vir.Value) *vir.Value) *value {
	return w.eachLane(k, append([]*value{a.base, a.size, w.forAddress(a.offset)}, operands...), func(lane *vir.Value, args []*vir.Value) *vir.Value {
		return body(w.checked(a, args[0], args[1], args[2], lane), args[3:])
	})
}

// forAddress gives an affine offset the form that is cheapest to read lane by lane.
func (w *widener) forAddress(offset *value) *value {
	parts := slices.Clone(offset.parts)
	for i, p := range parts {
		d, ok := distance(offset.parts[0], p)
		if !ok || offset.isUniform() || max(d, -d) > 1<<30 {
			return offset
		}
		parts[i] = part{vec: p.vec, base: offset.scalar(), index: w.b.Ramp(vir.V32, d, p.stride), scale: 1, signed: true}
	}
	return newValue(offset.kind, parts...)
}

func (w *widener) loadEachLane(a *access) *value {
	bits := wordKind(a.Kind)
	return w.eachLane(a.Kind, []*value{a.base, a.size, w.forAddress(a.offset)}, func(lane *vir.Value, args []*vir.Value) *vir.Value {
		load := func() *value {
			return w.uniform(bits, w.b.Load(memOf(a.Kind), w.checked(a, args[0], args[1], args[2], lane)))
		}
		if a.Warning == nil {
			return load().scalar()
		}
		return w.leniently(a, args[0], args[1], args[2], bits, load).scalar()
	})
}

// stored returns the number that s puts in memory.
func (w *widener) stored(s *spmd.Store) *value {
	v := w.expr(s.Value)
	if v.kind == ir.Bool {
		return w.convert(ir.Uint8, v)
	}
	return v
}

func (w *widener) store(a *access, v *value) {
	w.spend(w.accessEffort(a))
	switch pattern := a.pattern(); {
	case pattern == oneAddress && v.isUniform():
		w.b.Store(memOf(a.Kind), w.checkedUniform(a), w.bitsOf(v), nil)
	case pattern == adjacent:
		w.storeAdjacent(a, v)
	case pattern == scattered:
		w.scattered++
		w.note(a.Pos, "scatters")
		if w.tile.loops && len(w.mask) > 1 && a.offset.likely() == apart {
			// The rows of more lanes might not fit in one set of the cache.
			w.sparse[w.tile.threads], w.stale = true, true
		}
		if guess, ok := w.asAdjacent(a); guess != nil {
			w.fork(ok, false, func() *value { return w.storeAdjacent(guess, v) }, func() *value { return w.scatter(a, v) })
		} else {
			w.scatter(a, v)
		}
	case pattern == separateAllocations:
		w.byAllocation(a, func(a *access) *value {
			w.store(a, v)
			return nil
		}, func(a *access) *value { return w.storeEachLane(a, v) })
	default:
		w.storeEachLane(a, v)
	}
	if a.Volatile {
		w.b.Fence()
	}
}

// The stores return nil, so that fork can run them.

func (w *widener) storeAdjacent(a *access, v *value) *value {
	runs := w.runs(a)
	put := func(masked bool) *value {
		for _, r := range runs {
			for i, on := range r.mask {
				if !masked || on.Is(-1) {
					on = nil
				}
				w.b.Store(memOf(a.Kind), w.partAt(a, r, i), v.part(r.first+i).vec, on)
			}
		}
		return nil
	}
	whole := func() *value { return put(false) }
	if a.Kind.Size() < 4 && !w.mask.is(-1) && !w.b.Target.Predicated {
		return w.fork(w.b.Op(vir.And, w.b.All(w.mask...), w.allFit(a, runs)), false, whole, func() *value { return w.scatter(a, v) })
	}
	for _, r := range runs {
		w.checkRun(a, r)
		w.prefetch(a, r)
	}
	if w.b.Target.Predicated {
		return put(true)
	}
	return w.fork(w.b.All(w.mask...), false, whole, func() *value { return put(true) })
}

func (w *widener) scatter(a *access, v *value) *value {
	if w.b.Current.Cold {
		return w.storeEachLane(a, v)
	}
	addresses, ok := w.indices(a, a.Kind.Size())
	return w.mostly(ok, func() *value {
		for i, at := range addresses {
			w.b.Scatter(memOf(a.Kind), at, v.part(i).vec, w.mask[i])
		}
		return nil
	}, func() *value { return w.storeEachLane(a, v) })
}

func (w *widener) storeEachLane(a *access, v *value) *value {
	return w.eachAddress(ir.NoKind, a, []*value{v}, func(at vir.Address, args []*vir.Value) *vir.Value {
		w.b.Store(memOf(a.Kind), at, args[0], nil)
		return nil
	})
}

// clear zeroes an allocation in the frame, for all lanes: those that are off are outside the variable's scope.
func (w *widener) clear(memory *spmd.Allocation) {
	if bytes := memory.Bytes * w.copies(memory); bytes > 0 {
		w.clearBytes(w.startOf(memory).scalar(), w.b.Const(vir.S64, bytes), bytes%(4*frameAlign) == 0)
	}
}

// clearBytes zeroes a positive number of bytes, rounded up to the frame's alignment.
func (w *widener) clearBytes(start, bytes *vir.Value, inFours bool) {
	step := int64(frameAlign)
	if inFours {
		step *= 4
	}
	w.count(bytes, step, false, func(i *vir.Value) {
		for at := int64(0); at < step; at += 4 * int64(w.b.Target.Lanes) {
			w.b.Store(vir.Bits32, vir.Address{Base: start, Index: i, Scale: 1, Bias: at}, w.b.Const(vir.V32, 0), nil)
		}
	})
}
