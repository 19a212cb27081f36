package cuda

import "decuda/runtime/mem"

// ChannelFormatKind is cudaChannelFormatKind.
type ChannelFormatKind = int32

// The kinds of number in a channel.
const (
	ChannelFormatKindSigned ChannelFormatKind = iota
	ChannelFormatKindUnsigned
	ChannelFormatKindFloat
	ChannelFormatKindNone
)

// ChannelFormatDesc is cudaChannelFormatDesc: the bits of each channel, and their kind.
type ChannelFormatDesc struct {
	X, Y, Z, W int32
	F          ChannelFormatKind
}

func (f ChannelFormatDesc) bytes() uint64 { return uint64(f.X+f.Y+f.Z+f.W) / 8 }

// valid reports whether there are one, two or four channels of one size that a texture can have.
func (f ChannelFormatDesc) valid() bool {
	sized := f.X == 32 || f.X == 16 || f.X == 8 && f.F != ChannelFormatKindFloat
	alike := f.Y == 0 && f.Z == 0 || f.Y == f.X && (f.Z == 0 || f.Z == f.X)
	return sized && alike && f.W == f.Z && f.F >= 0 && f.F < ChannelFormatKindNone
}

// Array is what a cudaArray_t points to. Its rows are packed.
type Array struct {
	format ChannelFormatDesc
	extent Extent // in elements, and at least 1 each way
	asked  Extent // with zeros for the dimensions that it lacks
	flags  uint32
	memory PitchedPtr
}

// contains reports whether a box lies in the array. X and the width count bytes.
func (a *Array) contains(pos Pos, box Extent) bool {
	return a != nil && pos.X+box.Width <= a.memory.Pitch && pos.Y+box.Height <= a.extent.Height && pos.Z+box.Depth <= a.extent.Depth
}

// MallocArray is cudaMallocArray.
func MallocArray(array **Array, format *ChannelFormatDesc, width, height uint64, flags uint32) Status {
	return Malloc3DArray(array, format, Extent{width, height, 0}, flags)
}

// Malloc3DArray is cudaMalloc3DArray.
func Malloc3DArray(array **Array, format *ChannelFormatDesc, extent Extent, flags uint32) Status {
	if format == nil || !format.valid() {
		return record(ErrorInvalidChannelDescriptor)
	}
	if extent.Width == 0 {
		return record(ErrorInvalidValue)
	}
	asked := extent
	extent.Height, extent.Depth = max(extent.Height, 1), max(extent.Depth, 1)
	a := &Array{*format, extent, asked, flags, PitchedPtr{Pitch: product(extent.Width, format.bytes()), Ysize: extent.Height}}
	if s := Malloc(&a.memory.Ptr, product(a.memory.Pitch, product(extent.Height, extent.Depth))); s != Success {
		return s
	}
	return answer(array, a)
}

// FreeArray is cudaFreeArray.
func FreeArray(*Array) Status { return synchronize() }

// GetChannelDesc is cudaGetChannelDesc.
func GetChannelDesc(format *ChannelFormatDesc, array *Array) Status {
	return ArrayGetInfo(format, nil, nil, array)
}

// ArrayGetInfo is cudaArrayGetInfo. It leaves out each answer whose pointer is nil.
func ArrayGetInfo(format *ChannelFormatDesc, extent *Extent, flags *uint32, array *Array) Status {
	if array == nil {
		return record(ErrorInvalidResourceHandle)
	}
	if format != nil {
		*format = array.format
	}
	if extent != nil {
		*extent = array.asked
	}
	if flags != nil {
		*flags = array.flags
	}
	return Success
}

// at returns the address of byte x of a row, or null for a null array.
func (a *Array) at(x, y uint64) mem.Void {
	if a == nil {
		return mem.Void{}
	}
	return a.memory.from(Pos{X: x, Y: y}).Ptr
}

// MemcpyToArray is cudaMemcpyToArray.
func MemcpyToArray(to *Array, x, y uint64, from mem.Void, bytes uint64, kind MemcpyKind) Status {
	synchronize()
	return MemcpyToArrayAsync(to, x, y, from, bytes, kind, nil)
}

// MemcpyToArrayAsync is cudaMemcpyToArrayAsync.
func MemcpyToArrayAsync(to *Array, x, y uint64, from mem.Void, bytes uint64, kind MemcpyKind, stream *Stream) Status {
	return MemcpyAsync(to.at(x, y), from, bytes, kind, stream)
}

// MemcpyFromArray is cudaMemcpyFromArray.
func MemcpyFromArray(to mem.Void, from *Array, x, y, bytes uint64, kind MemcpyKind) Status {
	synchronize()
	return MemcpyFromArrayAsync(to, from, x, y, bytes, kind, nil)
}

// MemcpyFromArrayAsync is cudaMemcpyFromArrayAsync.
func MemcpyFromArrayAsync(to mem.Void, from *Array, x, y, bytes uint64, kind MemcpyKind, stream *Stream) Status {
	return MemcpyAsync(to, from.at(x, y), bytes, kind, stream)
}

// Memcpy2DToArray is cudaMemcpy2DToArray.
func Memcpy2DToArray(to *Array, x, y uint64, from mem.Void, pitch, width, height uint64, kind MemcpyKind) Status {
	synchronize()
	return Memcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, nil)
}

// Memcpy2DToArrayAsync is cudaMemcpy2DToArrayAsync.
func Memcpy2DToArrayAsync(to *Array, x, y uint64, from mem.Void, pitch, width, height uint64, kind MemcpyKind, stream *Stream) Status {
	if !to.contains(Pos{X: x, Y: y}, Extent{width, height, 1}) {
		return record(ErrorInvalidValue)
	}
	return Memcpy2DAsync(to.at(x, y), to.memory.Pitch, from, pitch, width, height, kind, stream)
}

// Memcpy2DFromArray is cudaMemcpy2DFromArray.
func Memcpy2DFromArray(to mem.Void, pitch uint64, from *Array, x, y, width, height uint64, kind MemcpyKind) Status {
	synchronize()
	return Memcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, nil)
}

// Memcpy2DFromArrayAsync is cudaMemcpy2DFromArrayAsync.
func Memcpy2DFromArrayAsync(to mem.Void, pitch uint64, from *Array, x, y, width, height uint64, kind MemcpyKind, stream *Stream) Status {
	if !from.contains(Pos{X: x, Y: y}, Extent{width, height, 1}) {
		return record(ErrorInvalidValue)
	}
	return Memcpy2DAsync(to, pitch, from.at(x, y), from.memory.Pitch, width, height, kind, stream)
}

// MemcpyArrayToArray is cudaMemcpyArrayToArray.
func MemcpyArrayToArray(to *Array, toX, toY uint64, from *Array, x, y, bytes uint64, kind MemcpyKind) Status {
	return MemcpyFromArray(to.at(toX, toY), from, x, y, bytes, kind)
}

// Memcpy2DArrayToArray is cudaMemcpy2DArrayToArray.
func Memcpy2DArrayToArray(to *Array, toX, toY uint64, from *Array, x, y, width, height uint64, kind MemcpyKind) Status {
	if !to.contains(Pos{X: toX, Y: toY}, Extent{width, height, 1}) {
		return record(ErrorInvalidValue)
	}
	return Memcpy2DFromArray(to.at(toX, toY), to.memory.Pitch, from, x, y, width, height, kind)
}
