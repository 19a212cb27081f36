package cuda

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

// The types on which atomics and warp operations work. Every atomic returns the value that it replaced.
type (
	Integer interface {
		int32 | uint32 | int64 | uint64
	}
	Number interface {
		Integer | float32 | float64
	}
	scalar interface {
		Number | uint16
	}
)

// reinterpret returns the bits of v as a U, which has the same size.
func reinterpret[U, T scalar](v T) U { return *(*U)(unsafe.Pointer(&v)) }

func load[T scalar](p *T) T {
	switch unsafe.Sizeof(*p) {
	case 4:
		return reinterpret[T](atomic.LoadUint32((*uint32)(unsafe.Pointer(p))))
	case 8:
		return reinterpret[T](atomic.LoadUint64((*uint64)(unsafe.Pointer(p))))
	}
	word, offset := wordOf(p)
	value := atomic.LoadUint32(word)
	return *(*T)(unsafe.Add(unsafe.Pointer(&value), offset))
}

// wordOf returns the aligned word that holds the narrow variable *p, and the place of *p in it.
func wordOf[T scalar](p *T) (word *uint32, offset int) {
	offset = int(uintptr(unsafe.Pointer(p)) % 4)
	return (*uint32)(unsafe.Add(unsafe.Pointer(p), -offset)), offset
}

// swapIf stores value if *p has the bits of expected, and reports whether it did.
func swapIf[T scalar](p *T, expected, value T) bool {
	switch unsafe.Sizeof(value) {
	case 4:
		return atomic.CompareAndSwapUint32((*uint32)(unsafe.Pointer(p)), reinterpret[uint32](expected), reinterpret[uint32](value))
	case 8:
		return atomic.CompareAndSwapUint64((*uint64)(unsafe.Pointer(p)), reinterpret[uint64](expected), reinterpret[uint64](value))
	}
	word, offset := wordOf(p)
	before := atomic.LoadUint32(word)
	after := before
	part := (*T)(unsafe.Add(unsafe.Pointer(&after), offset))
	if *part != expected {
		return false
	}
	*part = value
	return atomic.CompareAndSwapUint32(word, before, after)
}

// AtomicAdd is atomicAdd on an integer.
func AtomicAdd[T Integer](p *T, value T) T {
	if unsafe.Sizeof(value) == 4 {
		return T(atomic.AddUint32((*uint32)(unsafe.Pointer(p)), uint32(value))) - value
	}
	return T(atomic.AddUint64((*uint64)(unsafe.Pointer(p)), uint64(value))) - value
}

// AtomicAddFloat is atomicAdd on a float or a double.
func AtomicAddFloat[T float32 | float64](p *T, value T) T {
	for {
		if old := load(p); swapIf(p, old, old+value) {
			return old
		}
	}
}

// AtomicSub is atomicSub.
func AtomicSub[T Integer](p *T, value T) T { return AtomicAdd(p, -value) }

// AtomicExch is atomicExch.
func AtomicExch[T Number](p *T, value T) T {
	for {
		if old := load(p); swapIf(p, old, value) {
			return old
		}
	}
}

// AtomicCAS is atomicCAS.
func AtomicCAS[T Integer | uint16](p *T, expected, value T) T {
	for {
		if old := load(p); old != expected || swapIf(p, old, value) {
			return old
		}
	}
}

// update replaces *p by next(*p). It writes nothing if that is the same, so the cache line can stay shared.
func update[T Integer](p *T, next func(old T) T) T {
	for {
		old := load(p)
		if value := next(old); value == old || swapIf(p, old, value) {
			return old
		}
	}
}

// AtomicMin is atomicMin.
func AtomicMin[T Integer](p *T, value T) T {
	return update(p, func(old T) T { return min(old, value) })
}

// AtomicMax is atomicMax.
func AtomicMax[T Integer](p *T, value T) T {
	return update(p, func(old T) T { return max(old, value) })
}

// AtomicAnd is atomicAnd.
func AtomicAnd[T Integer](p *T, value T) T { return update(p, func(old T) T { return old & value }) }

// AtomicOr is atomicOr.
func AtomicOr[T Integer](p *T, value T) T { return update(p, func(old T) T { return old | value }) }

// AtomicXor is atomicXor.
func AtomicXor[T Integer](p *T, value T) T { return update(p, func(old T) T { return old ^ value }) }

// AtomicInc is atomicInc: it counts up to limit, and then starts again at 0.
func AtomicInc(p *uint32, limit uint32) uint32 {
	return update(p, func(old uint32) uint32 {
		if old >= limit {
			return 0
		}
		return old + 1
	})
}

// AtomicDec is atomicDec: it counts down to 0, and then starts again at limit.
func AtomicDec(p *uint32, limit uint32) uint32 {
	return update(p, func(old uint32) uint32 { return min(old-1, limit) })
}

// Fence is __threadfence.
func Fence() {
	var word uint32
	atomic.AddUint32(&word, 1)
}

// Nanosleep is __nanosleep, which may wake at once. It lets other blocks run.
func Nanosleep(uint32) { runtime.Gosched() }
