package cuda

import (
	"math/bits"

	"decuda/runtime/internal/budget"
	"decuda/runtime/mem"
)

// MemcpyKind is cudaMemcpyKind. All memory is one here, so it says only whose range CUDA would check.
type MemcpyKind = int32

// The directions of a copy.
const (
	MemcpyHostToHost MemcpyKind = iota
	MemcpyHostToDevice
	MemcpyDeviceToHost
	MemcpyDeviceToDevice
	MemcpyDefault
)

// Reserve returns the status of a cudaMalloc of some size, without allocating.
func Reserve(bytes uint64) Status {
	if s := sticky(); s != Success {
		return s
	}
	if !budget.Allows(bytes) {
		return record(ErrorMemoryAllocation)
	}
	return Success
}

// Malloc is cudaMalloc. The memory is zeroed.
func Malloc(p *mem.Void, bytes uint64) Status {
	if s := answer(p, mem.Void{}); s != Success {
		return s
	}
	s := Reserve(bytes)
	if s == Success && bytes > 0 {
		*p = mem.Allocate(int(bytes))
	}
	return s
}

// MallocHost is cudaMallocHost.
func MallocHost(p *mem.Void, bytes uint64) Status { return Malloc(p, bytes) }

// HostAlloc is cudaHostAlloc.
func HostAlloc(p *mem.Void, bytes uint64, _ uint32) Status { return Malloc(p, bytes) }

// MallocManaged is cudaMallocManaged.
func MallocManaged(p *mem.Void, bytes uint64, _ uint32) Status { return Malloc(p, bytes) }

// product multiplies sizes. An overflow gives a size that nothing has.
func product(a, b uint64) uint64 {
	if overflow, low := bits.Mul64(a, b); overflow == 0 && low < 1<<62 {
		return low
	}
	return 1 << 62
}

// MallocPitch is cudaMallocPitch.
func MallocPitch(p *mem.Void, pitch *uint64, width, height uint64) Status {
	step := profile.TextureAlignment
	if s := answer(pitch, (width+step-1)/step*step); s != Success {
		return s
	}
	return Malloc(p, product(max(*pitch, width), height))
}

// Free is cudaFree and cudaFreeHost. It synchronises; the collector does the rest.
func Free(mem.Void) Status { return synchronize() }

// FreeAsync is cudaFreeAsync.
func FreeAsync(mem.Void, *Stream) Status { return sticky() }

// MemGetInfo is cudaMemGetInfo.
func MemGetInfo(available, total *uint64) Status {
	size := properties().TotalGlobalMem
	if available != nil {
		*available = size - min(size, budget.Bytes()-budget.Available())
	}
	if total != nil {
		*total = size
	}
	return sticky()
}

// holds reports whether some bytes lie at p.
func holds(p mem.Void, bytes uint64) bool { return bytes <= uint64(mem.Remaining(p)) }

// checkCopy refuses what CUDA refuses. It cannot see the end of host memory: a copy past that faults.
func checkCopy(to mem.Void, toBytes uint64, from mem.Void, fromBytes uint64, kind MemcpyKind) Status {
	toDevice := kind == MemcpyHostToDevice || kind == MemcpyDeviceToDevice
	fromDevice := kind == MemcpyDeviceToHost || kind == MemcpyDeviceToDevice
	switch {
	case kind < 0 || kind > MemcpyDefault:
		return record(ErrorInvalidMemcpyDirection)
	case toBytes == 0:
	case to.IsNull(), from.IsNull(), toDevice && !holds(to, toBytes), fromDevice && !holds(from, fromBytes):
		return record(ErrorInvalidValue)
	}
	return Success
}

// Memcpy is cudaMemcpy.
func Memcpy(to, from mem.Void, bytes uint64, kind MemcpyKind) Status {
	synchronize()
	return MemcpyAsync(to, from, bytes, kind, nil)
}

// MemcpyAsync is cudaMemcpyAsync.
func MemcpyAsync(to, from mem.Void, bytes uint64, kind MemcpyKind, stream *Stream) Status {
	if s := checkCopy(to, bytes, from, bytes, kind); s != Success {
		return s
	}
	return stream.Do(func() { mem.Copy(to, from, int(bytes)) })
}

// Memset is cudaMemset.
func Memset(to mem.Void, value int32, bytes uint64) Status { return MemsetAsync(to, value, bytes, nil) }

// MemsetAsync is cudaMemsetAsync.
func MemsetAsync(to mem.Void, value int32, bytes uint64, stream *Stream) Status {
	if !holds(to, bytes) {
		return record(ErrorInvalidValue)
	}
	return stream.Do(func() { mem.Set(to, byte(value), int(bytes)) })
}

// MemcpyToSymbol is cudaMemcpyToSymbol, given the symbol's address.
func MemcpyToSymbol(symbol, from mem.Void, bytes, offset uint64, kind MemcpyKind) Status {
	synchronize()
	return MemcpyToSymbolAsync(symbol, from, bytes, offset, kind, nil)
}

// MemcpyToSymbolAsync is cudaMemcpyToSymbolAsync, given the symbol's address.
func MemcpyToSymbolAsync(symbol, from mem.Void, bytes, offset uint64, kind MemcpyKind, stream *Stream) Status {
	if kind == MemcpyHostToHost || kind == MemcpyDeviceToHost {
		return record(ErrorInvalidMemcpyDirection)
	}
	return MemcpyAsync(symbol.Add(int(offset)), from, bytes, kind, stream)
}

// MemcpyFromSymbol is cudaMemcpyFromSymbol, given the symbol's address.
func MemcpyFromSymbol(to, symbol mem.Void, bytes, offset uint64, kind MemcpyKind) Status {
	synchronize()
	return MemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, nil)
}

// MemcpyFromSymbolAsync is cudaMemcpyFromSymbolAsync, given the symbol's address.
func MemcpyFromSymbolAsync(to, symbol mem.Void, bytes, offset uint64, kind MemcpyKind, stream *Stream) Status {
	if kind == MemcpyHostToHost || kind == MemcpyHostToDevice {
		return record(ErrorInvalidMemcpyDirection)
	}
	return MemcpyAsync(to, symbol.Add(int(offset)), bytes, kind, stream)
}

// HostRegister is cudaHostRegister. Kernels can reach host memory as it is.
func HostRegister(p mem.Void, _ uint64, _ uint32) Status {
	if p.IsNull() {
		return record(ErrorInvalidValue)
	}
	return sticky()
}
