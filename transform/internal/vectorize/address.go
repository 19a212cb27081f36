package vectorize

import (
	"math"
	"math/bits"
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// An access is a number in memory for each lane.
type access struct {
	*spmd.Access
	base, size, offset *value
	store              bool
	// inside means that the offsets of all lanes, on or off, are known to be in range.
	inside bool
}

// frameAlign is that of the frame, and of each allocation in it.
const frameAlign = 64

// copies returns how many threads have a copy of an allocation at once.
func (w *widener) copies(memory *spmd.Allocation) int64 {
	switch memory.Class {
	case spmd.PerThread:
		// The lanes of the last tile may reach past the last thread.
		return w.capacity + int64(w.b.Target.Lanes)
	case spmd.Private:
		return int64(len(w.mask) * w.b.Target.Lanes)
	}
	return 1
}

// offsetOf returns the place of an allocation in the frame.
func (w *widener) offsetOf(memory *spmd.Allocation) int64 {
	key := frameKey{memory, w.copies(memory)}
	offset, ok := w.offsets[key]
	if !ok {
		offset = w.reserve(memory.Bytes * key.copies)
		w.offsets[key] = offset
	}
	return offset
}

// reserve returns the offset of new room in the frame.
func (w *widener) reserve(bytes int64) int64 {
	offset := w.frameBytes
	w.frameBytes += (bytes + frameAlign - 1) / frameAlign * frameAlign
	return offset
}

type frameKey struct {
	memory *spmd.Allocation
	copies int64
}

func (w *widener) startOf(memory *spmd.Allocation) *value {
	return w.uniform(ir.Int64, w.b.With(vir.Add, w.b.Frame(), w.offsetOf(memory)))
}

func (w *widener) addressOf(memory *spmd.Allocation) *value {
	if memory.Class != spmd.Private {
		return w.startOf(memory)
	}
	own := w.binary(ir.Add, w.startOf(memory), w.times(w.laneNumbers(), memory.Bytes))
	for i := range own.parts {
		own.parts[i].habit = random // No two lanes share it.
	}
	return own
}

func (w *widener) times(x *value, n int64) *value { return w.binary(ir.Mul, x, w.integer(x.kind, n)) }

func (w *widener) laneNumbers() *value {
	if w.lane != nil {
		return w.uniform(ir.Int64, w.lane)
	}
	parts := make([]part, len(w.mask))
	for i := range parts {
		parts[i] = w.affine(ir.Int64, w.b.Const(vir.S64, int64(i*w.b.Target.Lanes)), 1)
	}
	return newValue(ir.Int64, parts...)
}

func (w *widener) resolve(from *spmd.Access, store bool) *access {
	a := &access{Access: from, offset: w.expr(from.Offset), store: store}
	if from.Base != nil {
		a.base, a.size = w.expr(from.Base), w.expr(from.Size)
		return a
	}
	memory, size, owner := from.Memory, from.Kind.Size(), w.laneNumbers()
	own := from.Thread == nil || w.tile != nil && from.Thread.Var == w.tile.threads.Rank
	if from.Thread != nil {
		owner = w.convert(ir.Int64, w.expr(from.Thread))
	}
	copies := w.copies(memory)
	a.base, a.size = w.startOf(memory), w.integer(ir.Int64, memory.Bytes*copies)
	inside := w.compare(ir.Le, w.convert(ir.Uint64, a.offset), w.integer(ir.Uint64, memory.Bytes-size))
	a.inside = own && mask(inside.vectors()).is(-1)
	if memory.Interleaved {
		a.offset = w.interleaved(memory, size, a.offset, owner)
	} else {
		a.offset = w.choose(inside, w.binary(ir.Add, a.offset, w.times(owner, memory.Bytes)), w.integer(ir.Int64, -1))
	}
	return a
}

// interleaved returns where an owner's number of some size lies, given its offset within the owner's copy. An index
// stays within 32 bits if it can. It is clamped for that, to places that are still out of range.
func (w *widener) interleaved(memory *spmd.Allocation, size int64, offset, owner *value) *value {
	b, copies := w.b, w.copies(memory)
	wide := w.binary(ir.Add, w.times(offset, copies), w.times(owner, size))
	parts := make([]part, len(w.mask))
	for i := range parts {
		p, lanes := offset.part(i), owner.part(i)
		if p.index == nil || p.scale <= 0 || p.scale*copies%size != 0 || !lanes.isAffine() || lanes.inexact {
			return wide
		}
		start, constant := p.base.Constant()
		if !constant || max(start, -start) > memory.Bytes || (2*memory.Bytes+2*p.scale)*copies > 1<<30 {
			return wide
		}
		beyond := 2*memory.Bytes/p.scale + 1
		index := b.Extreme(vir.Min, p.signed, p.index, b.Const(vir.V32, beyond))
		if p.signed {
			index = b.Extreme(vir.Max, true, index, b.Const(vir.V32, -beyond))
		}
		index = b.Op(vir.Add, b.With(vir.Mul, index, p.scale*copies/size), b.Ramp(vir.V32, 0, lanes.stride))
		parts[i] = part{vec: wide.part(i).vec, base: b.With(vir.Add, b.With(vir.Mul, lanes.base, size), start*copies),
			index: index, scale: size, signed: true, habit: wide.part(i).habit}
	}
	return newValue(ir.Int64, parts...)
}

// A window is the test that some bytes at a scalar offset lie within an allocation: index is Below limit.
type window struct {
	index, limit, size *vir.Value
	scale              int64
	at                 vir.Address
}

// windowOf counts in elements where the offset is a multiple of them, which x86 and ARM can both scale for free.
func (w *widener) windowOf(base, size, offset *vir.Value, bytes int64) window {
	b := w.b
	root, c := offset.Split()
	v := window{index: offset, size: size, scale: 1, at: vir.Address{Base: base, Index: root, Scale: 1, Bias: c}}
	if root != nil && root.Op == vir.Mul {
		if k, ok := root.Args[1].Constant(); ok && (k == 2 || k == 4 || k == 8) && k <= bytes && c%k == 0 {
			v.index, v.scale, v.at.Index, v.at.Scale = b.With(vir.Add, root.Args[0], c/k), k, root.Args[0], k
		}
	}
	room := b.With(vir.Add, size, v.scale-bytes)
	if room.Min < 0 {
		room = b.Op(vir.AndNot, room, b.With(vir.Sar, room, 63))
	}
	v.limit = b.With(vir.Shr, room, int64(bits.TrailingZeros64(uint64(v.scale))))
	return v
}

func (w *widener) fits(a *access, v window) *vir.Value {
	if a.inside {
		return w.b.Const(vir.S32, 1)
	}
	return w.b.Compare(vir.Below, v.index, v.limit)
}

// check faults unless the window fits. It covers some adjacent lanes from the first on.
func (w *widener) check(a *access, v window, first *vir.Value, lanes int) {
	if w.fits(a, v).Is(1) {
		return
	}
	site := vir.Site{Pos: a.Pos, Store: a.store, Size: a.Kind.Size(), Scale: v.scale, Lanes: lanes, Row: w.rowLanes()}
	w.b.Check(w.sites.number(site), v.index, v.limit, v.size, first)
}

// checked returns the address of one lane's number.
func (w *widener) checked(a *access, base, size, offset, lane *vir.Value) vir.Address {
	v := w.windowOf(base, size, offset, a.Kind.Size())
	w.check(a, v, lane, 1)
	return v.at
}

// checkedUniform returns the address of an access that is the same in every lane.
func (w *widener) checkedUniform(a *access) vir.Address {
	v := w.windowOf(a.base.scalar(), a.size.scalar(), a.offset.scalar(), a.Kind.Size())
	if w.mask.is(-1) {
		w.check(a, v, w.ownLane(), 1)
		return v.at
	}
	w.mostly(w.fits(a, v), noValue, func() *value {
		w.check(a, v, w.b.Op(vir.TrailingZeros, w.activeBits()), 1)
		return nil
	})
	return v.at
}

// A run is parts of a tile whose numbers lie side by side in memory.
type run struct {
	first int
	mask  mask
	window
}

func (w *widener) runOf(a *access, first, count int) run {
	bytes := int64(count*w.b.Target.Lanes) * a.Kind.Size()
	return run{first, w.mask[first : first+count], w.windowOf(a.base.scalar(), a.size.scalar(), a.offset.part(first).base, bytes)}
}

func (w *widener) partAt(a *access, r run, i int) vir.Address {
	return r.at.Plus(int64(i*w.b.Target.Lanes) * a.Kind.Size())
}

// checkRun faults unless every lane of the run that is on is in range.
func (w *widener) checkRun(a *access, r run) {
	b, size := w.b, a.Kind.Size()
	firstLane := int64(r.first * b.Target.Lanes)
	if r.mask.is(-1) {
		w.check(a, r.window, b.Const(vir.S64, firstLane), len(r.mask)*b.Target.Lanes)
		return
	}
	w.mostly(w.fits(a, r.window), noValue, func() *value {
		on, one := b.Bits(r.mask...), w.windowOf(a.base.scalar(), a.size.scalar(), a.offset.part(r.first).base, size)
		fits := func(lane *vir.Value) *vir.Value {
			return b.Compare(vir.Below, b.Op(vir.Add, one.index, b.With(vir.Mul, lane, size/one.scale)), one.limit)
		}
		fine := b.Op(vir.And, fits(b.Op(vir.TrailingZeros, on)), fits(b.With(vir.Xor, b.Op(vir.LeadingZeros, on), 63)))
		if len(r.mask) < len(w.mask) {
			fine = b.Op(vir.Or, b.Compare(vir.Eq, on, b.Const(vir.S64, 0)), fine)
		}
		return w.mostly(fine, noValue, func() *value {
			never := window{index: b.With(vir.Add, one.index, -firstLane*size/one.scale), limit: b.Const(vir.S64, 0), size: one.size, scale: one.scale}
			w.check(a, never, b.With(vir.Shl, on, firstLane), vir.MaskedLanes)
			return nil
		})
	})
}

// indices returns the addresses of an access as 32-bit indices for each part, and a flag that tells whether those of
// all lanes that are on are right, with so many bytes in range.
func (w *widener) indices(a *access, bytes int64) (addresses []vir.Address, ok *vir.Value) {
	if stride, strided := a.stride(); strided && w.mask.is(-1) {
		addresses, ok = w.spans(a, stride, max(stride, -stride)*int64(w.b.Target.Lanes-1)+bytes)
		for i, at := range addresses {
			if at.Index != nil {
				at.Base = w.b.Op(vir.Add, at.Base, w.b.With(vir.Mul, at.Index, at.Scale))
			}
			addresses[i] = vir.Address{Base: w.b.With(vir.Add, at.Base, at.Bias), Index: w.b.Ramp(vir.V32, 0, stride), Scale: 1}
		}
		return addresses, ok
	}
	var outside mask
	for i, on := range w.mask {
		at, inside := w.indexPart(a, a.offset.part(i), bytes)
		addresses, outside = append(addresses, at), append(outside, w.b.Op(vir.AndNot, on, inside))
	}
	if a.inside {
		outside = nil
	}
	return addresses, w.b.Not(w.b.Any(outside...))
}

func (w *widener) indexPart(a *access, p part, bytes int64) (at vir.Address, inside *vir.Value) {
	b, base := w.b, a.base.scalar()
	last := b.With(vir.Add, a.size.scalar(), -bytes)
	if p.isAffine() {
		p.index, p.scale, p.signed = b.Ramp(vir.V32, 0, p.stride), 1, true
	}
	if p.index == nil || p.scale <= 0 {
		limit := b.Extreme(vir.Min, true, b.With(vir.Add, last, 1), b.Const(vir.S64, 1<<31))
		inside = b.Op(vir.AndNot, b.Compare(vir.Lt, p.vec, b.Splat(limit)), b.Compare(vir.Lt, p.vec, b.Const(vir.V64, 0)))
		return vir.Address{Base: base, Index: b.Truncate(p.vec), Scale: 1}, inside
	}
	// Indices count in steps of the largest scale that an address can have, so they must be small enough to multiply.
	shift := min(int64(bits.TrailingZeros64(uint64(p.scale))), 3)
	factor := p.scale >> shift
	index, most := b.With(vir.Mul, p.index, factor), (1<<31-1)/factor
	least := int64(0)
	if p.signed {
		least = -most
	}
	low := b.Op(vir.Sub, b.Const(vir.S64, 0), b.With(vir.Sar, p.base, shift))
	inside = w.between(index, low, b.With(vir.Sar, b.Op(vir.Sub, last, p.base), shift))
	if factor > 1 || !p.signed {
		inside = b.Op(vir.And, inside, w.between(p.index, b.Const(vir.S64, least), b.Const(vir.S64, most)))
	}
	return vir.Address{Base: b.Op(vir.Add, base, p.base), Index: index, Scale: 1 << shift}, inside
}

// between returns the lanes of the V32 x that are known to lie from one 64-bit scalar to another. It moves the range
// to the bottom of the signed numbers, where one comparison tests both ends.
func (w *widener) between(x, low, high *vir.Value) *vir.Value {
	b := w.b
	if low.Max <= x.Min && x.Max <= high.Min {
		return b.Mask(true)
	}
	low = b.Extreme(vir.Max, true, low, b.Const(vir.S64, math.MinInt32))
	count := b.Op(vir.Sub, b.Extreme(vir.Min, true, b.With(vir.Add, high, 1), b.Const(vir.S64, math.MaxInt32)), low)
	end := b.With(vir.Add, b.Extreme(vir.Max, true, count, b.Const(vir.S64, 0)), math.MinInt32)
	move := b.Op(vir.Sub, b.Const(vir.S32, math.MinInt32), b.Truncate(low))
	return b.Compare(vir.Lt, b.Op(vir.Add, x, b.Splat(move)), b.Splat(b.Truncate(end)))
}

// A pattern is how the lanes of an access lie in memory.
type pattern uint8

const (
	oneAddress pattern = iota
	oneEachPart
	adjacent
	scattered
	separateAllocations
)

func (a *access) pattern() pattern {
	switch {
	case !a.base.isUniform() || !a.size.isUniform():
		return separateAllocations
	case a.offset.isUniform():
		return oneAddress
	case allUniform(a.offset.parts):
		return oneEachPart
	case !slices.ContainsFunc(a.offset.parts, func(p part) bool { return !p.isAffine() || p.stride != a.Kind.Size() }):
		return adjacent
	}
	return scattered
}
