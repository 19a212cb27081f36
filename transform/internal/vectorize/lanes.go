package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// What has no vector form runs lane by lane, through arrays in the frame that have a number for each lane.

func memOf(k ir.Kind) vir.Mem {
	switch k {
	case ir.Int8:
		return vir.Int8
	case ir.Uint8, ir.Bool:
		return vir.Uint8
	case ir.Int16:
		return vir.Int16
	case ir.Uint16:
		return vir.Uint16
	}
	return laneMem(k)
}

// laneMem is the form of a number in a lane slot.
func laneMem(k ir.Kind) vir.Mem {
	if k.Size() == 8 {
		return vir.Bits64
	}
	return vir.Bits32
}

// wordKind is the integer that holds the bits of a number in a lane.
func wordKind(k ir.Kind) ir.Kind {
	if k.Size() == 8 {
		return ir.Int64
	}
	return ir.Int32
}

// slotArray returns the offset in the frame of one of the arrays that Go can see.
func slotArray(slot int) int64 { return vir.FrameLaneData + int64(slot)*vir.LaneSlotBytes }

// inArray returns the address of a lane's number in the array at an offset of the frame; lane may be nil for the first.
func (w *widener) inArray(array int64, k ir.Kind, lane *vir.Value) vir.Address {
	at := w.b.InFrame(array)
	at.Index, at.Scale = lane, laneMem(k).Size()
	return at
}

func (w *widener) toArray(array int64, v *value) {
	if v.kind == ir.Bool {
		v = w.convert(ir.Int32, v)
	}
	for i := range w.mask {
		mem := laneMem(v.kind)
		w.b.Store(mem, w.inArray(array, v.kind, nil).Plus(int64(i*w.b.Target.Lanes)*mem.Size()), v.part(i).vec, nil)
	}
}

func (w *widener) fromArray(array int64, k ir.Kind) *value {
	parts, mem := make([]part, len(w.mask)), laneMem(k)
	for i := range parts {
		parts[i] = part{vec: w.b.LoadVector(mem, w.inArray(array, k, nil).Plus(int64(i*w.b.Target.Lanes)*mem.Size()), nil), habit: random}
	}
	// Go writes only as many bytes of a lane as the kind has.
	if k == ir.Bool {
		return w.convert(k, w.convert(ir.Uint8, newValue(ir.Int32, parts...)))
	}
	return each(k, func(p []part) part { return w.wrap(k, p[0]) }, newValue(k, parts...))
}

// bitsOf returns a uniform value as a scalar.
func (w *widener) bitsOf(v *value) *vir.Value {
	if v.kind.IsFloat() {
		return w.b.First(v.parts[0].vec)
	}
	return v.scalar()
}

// activeBits returns a bit for each lane that is on. The first stands for a thread that runs alone.
func (w *widener) activeBits() *vir.Value {
	if w.isAlone() {
		return w.b.Const(vir.S64, 1)
	}
	return w.b.Bits(w.mask...)
}

// laneReader returns a function that gives the number which v has in a lane.
func (w *widener) laneReader(slot int, v *value) func(lane *vir.Value) *vir.Value {
	b, first := w.b, v.parts[0]
	if v.isUniform() {
		return func(*vir.Value) *vir.Value { return w.bitsOf(v) }
	}
	indices := make([]part, len(v.parts))
	for i, p := range v.parts {
		if p.index == nil || p.base != first.base || p.scale != first.scale || p.signed != first.signed {
			w.toArray(slotArray(slot), v)
			return func(lane *vir.Value) *vir.Value {
				return b.Load(laneMem(v.kind), w.inArray(slotArray(slot), v.kind, lane))
			}
		}
		indices[i].vec = p.index
	}
	w.toArray(slotArray(slot), newValue(ir.Int32, indices...))
	return func(lane *vir.Value) *vir.Value {
		index := b.Extend(first.signed, b.Load(vir.Bits32, w.inArray(slotArray(slot), ir.Int32, lane)))
		return b.Op(vir.Add, first.base, b.With(vir.Mul, index, first.scale))
	}
}

// eachLane runs body on scalars for each lane that is on, in order, and gathers its results unless k is NoKind.
func (w *widener) eachLane(k ir.Kind, operands []*value, body func(lane *vir.Value, args []*vir.Value) *vir.Value) *value {
	var readers []func(*vir.Value) *vir.Value
	for i, v := range operands {
		readers = append(readers, w.laneReader(i+1, v))
	}
	w.overLanes(func(lane *vir.Value) {
		var args []*vir.Value
		for _, read := range readers {
			args = append(args, read(lane))
		}
		if result := body(lane, args); k != ir.NoKind {
			w.b.Store(laneMem(k), w.inArray(slotArray(0), k, lane), result, nil)
		}
	})
	switch {
	case k == ir.NoKind:
		return nil
	case w.isAlone():
		return w.loadUniform(k, w.inArray(slotArray(0), k, nil))
	}
	return w.fromArray(slotArray(0), k)
}

func (w *widener) overLanes(body func(lane *vir.Value)) {
	b, all := w.b, w.activeBits()
	if w.mask.is(-1) {
		lanes := int64(1)
		if !w.isAlone() {
			lanes = int64(len(w.mask) * b.Target.Lanes)
		}
		w.count(b.Const(vir.S64, lanes), 1, true, body)
		return
	}
	w.fork(b.Compare(vir.Ne, all, b.Const(vir.S64, 0)), false, func() *value {
		w.repeat(all, func(left *vir.Value) (next, again *vir.Value) {
			body(b.Op(vir.TrailingZeros, left))
			next = b.Op(vir.And, left, b.With(vir.Add, left, -1))
			return next, b.Compare(vir.Ne, next, b.Const(vir.S64, 0))
		})
		return nil
	}, noValue)
}

// repeat runs a brief loop that carries one scalar, and returns the value with which the last trip began.
func (w *widener) repeat(first *vir.Value, trip func(current *vir.Value) (next, again *vir.Value)) *vir.Value {
	exit := w.b.NewBlock()
	loop := w.b.StartLoop(tripsPerLoop / 2)
	current := w.b.Phi(first)
	if next, again := trip(current); w.b.Current != nil {
		yes, no := w.b.Branch(again)
		w.b.Start(no)
		w.b.Jump(exit)
		if w.b.Start(yes); w.b.Current != nil {
			current.Carry(next)
		}
	}
	w.b.EndLoop(loop, true)
	w.b.Start(exit)
	return current
}

func (w *widener) callout(s *spmd.Callout) {
	once, lanes := s.Pure, w.activeBits()
	args := make([]*value, len(s.Slots))
	for i, slot := range s.Slots {
		if slot.In != nil {
			args[i] = w.expr(slot.In)
			once = once && args[i].isUniform()
		}
	}
	// Computing an argument may itself use slots.
	for i, arg := range args {
		if arg != nil {
			w.toArray(slotArray(i), arg)
		}
	}
	if once = once || w.isAlone(); once {
		lanes = w.b.Op(vir.Shl, w.b.Const(vir.S64, 1), w.ownLane())
	} else if !w.b.Current.Cold {
		w.note(s.Pos, "calls "+s.Name+" in Go, thread by thread")
	}
	if !s.Reports {
		w.spend(calloutEffort(s, once))
	}
	w.b.Store(vir.Bits64, w.b.InFrame(vir.FrameLanes), lanes, nil)
	w.b.Call(s.Number<<vir.CalloutShift | w.rowLanes())
	for i, slot := range s.Slots {
		switch v := slot.Out; {
		case v == nil:
		case once:
			w.assign(v, w.loadUniform(v.Kind, w.inArray(slotArray(i), v.Kind, w.lane)))
		default:
			w.assign(v, w.fromArray(slotArray(i), v.Kind))
		}
	}
}
