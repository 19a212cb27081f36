package mem

import (
	"encoding/binary"
	"sync/atomic"
	"unsafe"
)

// LoadVolatile reads *p afresh. A number is read atomically.
//
//go:noinline
func LoadVolatile[T any](p *T) T {
	var value T
	switch from, to := unsafe.Pointer(p), unsafe.Pointer(&value); {
	case !isAtomic(p):
		return *p
	case unsafe.Sizeof(value) == 8:
		*(*uint64)(to) = atomic.LoadUint64((*uint64)(from))
	default:
		word, skew := enclosingWord(from)
		var bytes [4]byte
		binary.NativeEndian.PutUint32(bytes[:], atomic.LoadUint32(word))
		copy(unsafe.Slice((*byte)(to), unsafe.Sizeof(value)), bytes[skew:])
	}
	return value
}

// StoreVolatile writes value to *p at once. A number is written atomically.
//
//go:noinline
func StoreVolatile[T any](p *T, value T) {
	switch from, to := unsafe.Pointer(&value), unsafe.Pointer(p); {
	case !isAtomic(p):
		*p = value
	case unsafe.Sizeof(value) == 8:
		atomic.StoreUint64((*uint64)(to), *(*uint64)(from))
	case unsafe.Sizeof(value) == 4:
		atomic.StoreUint32((*uint32)(to), *(*uint32)(from))
	default:
		word, skew := enclosingWord(to)
		for stored := false; !stored; {
			var bytes [4]byte
			old := atomic.LoadUint32(word)
			binary.NativeEndian.PutUint32(bytes[:], old)
			copy(bytes[skew:], unsafe.Slice((*byte)(from), unsafe.Sizeof(value)))
			stored = atomic.CompareAndSwapUint32(word, old, binary.NativeEndian.Uint32(bytes[:]))
		}
	}
}

// isAtomic reports whether p points to a number that is aligned to its size.
func isAtomic[T any](p *T) bool {
	switch any(p).(type) {
	case *bool, *int8, *uint8, *int16, *uint16, *int32, *uint32, *float32, *int64, *uint64, *float64:
		return uintptr(unsafe.Pointer(p))%unsafe.Sizeof(*p) == 0
	}
	return false
}

// enclosingWord returns the aligned word that holds p, and the number of bytes before p in it.
func enclosingWord(p unsafe.Pointer) (word *uint32, skew int) {
	skew = int(uintptr(p) % 4)
	return (*uint32)(unsafe.Add(p, -skew)), skew
}
