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
func Malloc3DArray(array **Array, format *ChannelFormatDesc, extent Extent, _ uint32) Status {
	if format == nil || !format.valid() {
		return record(ErrorInvalidChannelDescriptor)
	}
	if extent.Width == 0 {
		return record(ErrorInvalidValue)
	}
	extent.Height, extent.Depth = max(extent.Height, 1), max(extent.Depth, 1)
	a := &Array{*format, extent, PitchedPtr{Pitch: product(extent.Width, format.bytes()), Ysize: extent.Height}}
	if s := Malloc(&a.memory.Ptr, product(a.memory.Pitch, product(extent.Height, extent.Depth))); s != Success {
		return s
	}
	return answer(array, a)
}

// FreeArray is cudaFreeArray.
func FreeArray(*Array) Status { return synchronize() }

// GetChannelDesc is cudaGetChannelDesc.
func GetChannelDesc(format *ChannelFormatDesc, array *Array) Status {
	if array == nil {
		return record(ErrorInvalidResourceHandle)
	}
	return answer(format, array.format)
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
	return Memcpy(to.at(x, y), from, bytes, kind)
}

// MemcpyFromArray is cudaMemcpyFromArray.
func MemcpyFromArray(to mem.Void, from *Array, x, y, bytes uint64, kind MemcpyKind) Status {
	return Memcpy(to, from.at(x, y), bytes, kind)
}

// Memcpy2DToArray is cudaMemcpy2DToArray.
func Memcpy2DToArray(to *Array, x, y uint64, from mem.Void, pitch, width, height uint64, kind MemcpyKind) Status {
	if !to.contains(Pos{X: x, Y: y}, Extent{width, height, 1}) {
		return record(ErrorInvalidValue)
	}
	return Memcpy2D(to.at(x, y), to.memory.Pitch, from, pitch, width, height, kind)
}

// Memcpy2DFromArray is cudaMemcpy2DFromArray.
func Memcpy2DFromArray(to mem.Void, pitch uint64, from *Array, x, y, width, height uint64, kind MemcpyKind) Status {
	if !from.contains(Pos{X: x, Y: y}, Extent{width, height, 1}) {
		return record(ErrorInvalidValue)
	}
	return Memcpy2D(to, pitch, from.at(x, y), from.memory.Pitch, width, height, kind)
}
