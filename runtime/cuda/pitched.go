package cuda

import "decuda/runtime/mem"

// Extent is cudaExtent.
type Extent struct{ Width, Height, Depth uint64 }

// Pos is cudaPos.
type Pos struct{ X, Y, Z uint64 }

// PitchedPtr is cudaPitchedPtr.
type PitchedPtr struct {
	Ptr                 mem.Void
	Pitch, Xsize, Ysize uint64
}

// Memcpy3DParms is cudaMemcpy3DParms.
type Memcpy3DParms struct {
	SrcArray *Array
	SrcPos   Pos
	SrcPtr   PitchedPtr
	DstArray *Array
	DstPos   Pos
	DstPtr   PitchedPtr
	Extent   Extent
	Kind     MemcpyKind
	_        int32
}

// row returns the start of a row.
func (p PitchedPtr) row(y, z uint64) mem.Void { return p.Ptr.Add(int((z*p.Ysize + y) * p.Pitch)) }

// from returns the memory that starts at a position, whose X counts bytes.
func (p PitchedPtr) from(pos Pos) PitchedPtr {
	p.Ptr = p.row(pos.Y, pos.Z).Add(int(pos.X))
	return p
}

// span returns the bytes from the first of a box to its last.
func (p PitchedPtr) span(box Extent) uint64 {
	if box.Width == 0 || box.Height == 0 || box.Depth == 0 {
		return 0
	}
	return product(product(box.Depth-1, p.Ysize)+box.Height-1, p.Pitch) + box.Width
}

func (box Extent) eachRow(visit func(y, z uint64)) {
	for z := range box.Depth {
		for y := range box.Height {
			visit(y, z)
		}
	}
}

func copyBox(to, from PitchedPtr, box Extent, kind MemcpyKind, stream *Stream) Status {
	if box.Height > 1 && box.Width > min(to.Pitch, from.Pitch) {
		return record(ErrorInvalidPitchValue)
	}
	if s := checkCopy(to.Ptr, to.span(box), from.Ptr, from.span(box), kind); s != Success {
		return s
	}
	return stream.Do(func() {
		box.eachRow(func(y, z uint64) { mem.Copy(to.row(y, z), from.row(y, z), int(box.Width)) })
	})
}

func setBox(to PitchedPtr, value int32, box Extent, stream *Stream) Status {
	if box.Height > 1 && box.Width > to.Pitch || !holds(to.Ptr, to.span(box)) {
		return record(ErrorInvalidValue)
	}
	return stream.Do(func() {
		box.eachRow(func(y, z uint64) { mem.Set(to.row(y, z), byte(value), int(box.Width)) })
	})
}

// Memcpy2D is cudaMemcpy2D.
func Memcpy2D(to mem.Void, toPitch uint64, from mem.Void, fromPitch, width, height uint64, kind MemcpyKind) Status {
	synchronize()
	return Memcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, nil)
}

// Memcpy2DAsync is cudaMemcpy2DAsync.
func Memcpy2DAsync(to mem.Void, toPitch uint64, from mem.Void, fromPitch, width, height uint64, kind MemcpyKind, stream *Stream) Status {
	return copyBox(PitchedPtr{Ptr: to, Pitch: toPitch}, PitchedPtr{Ptr: from, Pitch: fromPitch}, Extent{width, height, 1}, kind, stream)
}

// Memset2D is cudaMemset2D.
func Memset2D(to mem.Void, pitch uint64, value int32, width, height uint64) Status {
	return Memset2DAsync(to, pitch, value, width, height, nil)
}

// Memset2DAsync is cudaMemset2DAsync.
func Memset2DAsync(to mem.Void, pitch uint64, value int32, width, height uint64, stream *Stream) Status {
	return setBox(PitchedPtr{Ptr: to, Pitch: pitch}, value, Extent{width, height, 1}, stream)
}

// Malloc3D is cudaMalloc3D.
func Malloc3D(p *PitchedPtr, box Extent) Status {
	if s := answer(p, PitchedPtr{Xsize: box.Width, Ysize: box.Height}); s != Success {
		return s
	}
	return MallocPitch(&p.Ptr, &p.Pitch, box.Width, product(box.Height, box.Depth))
}

// Memset3D is cudaMemset3D.
func Memset3D(to PitchedPtr, value int32, box Extent) Status { return setBox(to, value, box, nil) }

// Memset3DAsync is cudaMemset3DAsync.
func Memset3DAsync(to PitchedPtr, value int32, box Extent, stream *Stream) Status {
	return setBox(to, value, box, stream)
}

// Memcpy3D is cudaMemcpy3D.
func Memcpy3D(p *Memcpy3DParms) Status {
	synchronize()
	return Memcpy3DAsync(p, nil)
}

// Memcpy3DAsync is cudaMemcpy3DAsync. Where an array takes part, the width counts its elements.
func Memcpy3DAsync(p *Memcpy3DParms, stream *Stream) Status {
	if p == nil {
		return record(ErrorInvalidValue)
	}
	box, inside := p.Extent, true
	side := func(array *Array, pitched PitchedPtr, pos Pos) PitchedPtr {
		if array != nil {
			pitched, pos.X, box.Width = array.memory, pos.X*array.format.bytes(), p.Extent.Width*array.format.bytes()
			inside = inside && array.contains(pos, box)
		}
		return pitched.from(pos)
	}
	to, from := side(p.DstArray, p.DstPtr, p.DstPos), side(p.SrcArray, p.SrcPtr, p.SrcPos)
	if !inside {
		return record(ErrorInvalidValue)
	}
	return copyBox(to, from, box, p.Kind, stream)
}

// MemsetElements is the work of a memset node, whose elements may be wider than a byte.
func MemsetElements(to mem.Void, pitch uint64, value, elementSize uint32, width, height uint64, stream *Stream) Status {
	rows, box := PitchedPtr{Ptr: to, Pitch: pitch}, Extent{width * uint64(elementSize), height, 1}
	if value == 0 || elementSize == 1 || !holds(to, rows.span(box)) {
		return setBox(rows, int32(value), box, stream)
	}
	return stream.Do(func() {
		box.eachRow(func(y, _ uint64) {
			row := mem.Bytes(rows.row(y, 0), int(box.Width))
			for i := range row {
				row[i] = byte(value >> (i % int(elementSize) * 8))
			}
		})
	})
}
