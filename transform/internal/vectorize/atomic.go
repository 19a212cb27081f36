package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// Lanes may collide, so atomics run lane by lane. If all have one address, they take turns on a private copy of it,
// and the tile as a whole makes one atomic change.

func (w *widener) atomic(s *spmd.Atomic) {
	a, args := w.resolve(&s.At, true), w.exprs(s.Args)
	w.spend(w.atomicEffort(s, a))
	result := ir.NoKind
	if s.Old != nil {
		result = a.Kind
	}
	run := func(unshared bool) *value {
		if a.pattern() == oneAddress {
			return w.atomicOnOne(s.Op, a, args, result, unshared)
		}
		w.note(a.Pos, "runs an atomic thread by thread")
		inLoop := func() *value {
			return w.eachAddress(result, a, args, func(at vir.Address, args []*vir.Value) *vir.Value {
				return w.update(s.Op, a.Kind, at, args, unshared)
			})
		}
		if unshared && result == ir.NoKind && len(args) == 1 && a.pattern() == scattered && !w.general && w.thrift < frugal {
			return w.updateUnrolled(s.Op, a, args[0], inLoop)
		}
		return inLoop()
	}
	unshared := w.b.Const(vir.S32, 0)
	if s.Unshared {
		unshared = w.b.Const(vir.S32, 1)
	} else if a.Memory != nil && a.Memory.Counter != 0 {
		unshared = w.b.Input(vir.S32, vir.FramePrivateBins).Within(0, 1)
	}
	if old := w.fork(unshared, false, func() *value { return run(true) }, func() *value { return run(false) }); s.Old != nil {
		w.assign(s.Old, old)
	}
}

// updateUnrolled changes memory that needs no lock in straight-line code, if all lanes are on and in range.
func (w *widener) updateUnrolled(op ir.Intrinsic, a *access, v *value, otherwise func() *value) *value {
	b, lanes := w.b, int64(w.b.Target.Lanes)
	addresses, ok := w.indices(a, a.Kind.Size())
	return w.fork(b.Op(vir.And, b.All(w.mask...), ok), w.mask.is(-1), func() *value {
		operand := w.laneReader(2, v)
		for i, at := range addresses {
			indices := at.Index
			for lane := range lanes {
				at.Index = b.Lane(indices, lane)
				w.update(op, a.Kind, at, []*vir.Value{operand(b.Const(vir.S64, int64(i)*lanes+lane))}, true)
			}
		}
		return nil
	}, otherwise)
}

func (w *widener) atomicOnOne(op ir.Intrinsic, a *access, args []*value, result ir.Kind, unshared bool) *value {
	b, k, at := w.b, a.Kind, w.checkedUniform(a)
	if op == ir.AtomicAdd && k.IsInteger() && result == ir.NoKind && args[0].isUniform() {
		lanes := b.Op(vir.OnesCount, w.activeBits())
		if k.Size() == 4 {
			lanes = b.Truncate(lanes)
		}
		w.update(op, k, at, []*vir.Value{b.Op(vir.Mul, lanes, args[0].scalar())}, unshared)
		return nil
	}
	if w.isAlone() && op == ir.AtomicCAS && !unshared {
		return w.uniform(k, w.exchange(k, at, func(old *vir.Value) *vir.Value {
			return w.updated(op, k, old, []*vir.Value{args[0].scalar(), args[1].scalar()})
		}))
	}
	inTurns := func(at vir.Address) *value {
		return w.eachLane(result, args, func(_ *vir.Value, args []*vir.Value) *vir.Value { return w.update(op, k, at, args, true) })
	}
	if unshared {
		return inTurns(at)
	}
	var olds *value
	private := w.inArray(slotArray(vir.LaneSlots-1), k, nil)
	w.exchange(k, at, func(old *vir.Value) *vir.Value {
		b.Store(memOf(k), private, old, nil)
		olds = inTurns(private)
		return b.Load(memOf(k), private)
	})
	return olds
}

// update makes one lane's change, and returns the old value.
func (w *widener) update(op ir.Intrinsic, k ir.Kind, at vir.Address, args []*vir.Value, unshared bool) *vir.Value {
	b, mem := w.b, memOf(k)
	switch {
	case unshared:
		old := b.Load(mem, at)
		b.Store(mem, at, w.updated(op, k, old, args), nil)
		return old
	case op == ir.AtomicAdd && k.IsInteger():
		return b.Atomic(vir.AtomicAdd, mem, at, args[0])
	case op == ir.AtomicCAS:
		return b.Atomic(vir.CompareSwap, mem, at, args...)
	}
	return w.exchange(k, at, func(old *vir.Value) *vir.Value { return w.updated(op, k, old, args) })
}

// exchange replaces a number by what next makes of it, trying until nothing has come between. It writes nothing if
// that is the same, so that the cache line can stay shared.
func (w *widener) exchange(k ir.Kind, at vir.Address, next func(old *vir.Value) *vir.Value) (old *vir.Value) {
	b, bits := w.b, wordKind(k)
	return w.repeat(b.Load(memOf(k), at), func(old *vir.Value) (found, again *vir.Value) {
		changed := next(old)
		found = w.fork(b.Compare(vir.Eq, changed, old), false,
			func() *value { return w.uniform(bits, old) },
			func() *value { return w.uniform(bits, b.Atomic(vir.CompareSwap, memOf(k), at, old, changed)) }).scalar()
		return found, b.Compare(vir.Ne, found, old)
	})
}

var atomicOps = map[ir.Intrinsic]vir.Op{ir.AtomicAdd: vir.Add, ir.AtomicAnd: vir.And, ir.AtomicOr: vir.Or, ir.AtomicXor: vir.Xor,
	ir.AtomicMin: vir.Min, ir.AtomicMax: vir.Max}

func (w *widener) updated(op ir.Intrinsic, k ir.Kind, old *vir.Value, args []*vir.Value) *vir.Value {
	b, x := w.b, args[0]
	switch {
	case op == ir.AtomicExch:
		return x
	case k.IsFloat():
		return b.First(b.Op(vir.FAdd, b.Splat(old), b.Splat(x)))
	case op == ir.AtomicCAS:
		return b.Select(b.Compare(vir.Eq, old, x), args[1], old)
	case op == ir.AtomicInc:
		return b.Select(b.Compare(vir.Below, old, x), b.With(vir.Add, old, 1), b.Const(old.Type, 0))
	case op == ir.AtomicDec:
		return b.Extreme(vir.Min, false, b.With(vir.Add, old, -1), x)
	case op == ir.AtomicMin || op == ir.AtomicMax:
		return b.Extreme(atomicOps[op], k.IsSigned(), old, x)
	}
	return b.Op(atomicOps[op], old, x)
}
