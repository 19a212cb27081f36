package simd

import (
	"math"
	"unsafe"

	"decuda/runtime/mem"
)

// An Arg is a number or a pointer on its way to assembly.
type Arg struct {
	base         unsafe.Pointer // keeps the allocation alive
	size, offset int            // in bytes
	number       uint64
}

// Scalar is the types of numbers.
type Scalar interface {
	bool | int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | float32 | float64
}

// Number passes x, extended to 64 bits if it is an integer.
func Number[T Scalar](x T) Arg {
	var bits uint64
	switch x := any(x).(type) {
	case int8:
		return Arg{number: uint64(x)}
	case int16:
		return Arg{number: uint64(x)}
	case float32:
		return Arg{number: uint64(math.Float32bits(x))}
	}
	*(*T)(unsafe.Pointer(&bits)) = x
	return Arg{number: bits}
}

// Slice passes a pointer that is a slice.
func Slice[T any](s []T) Arg {
	return Arg{base: unsafe.Pointer(unsafe.SliceData(s)), size: len(s) * int(unsafe.Sizeof(s[0]))}
}

// Ref passes a pointer to one object.
func Ref[T any](p *T) Arg { return Slice(mem.One(p)) }

// ptrWords is how a mem.Ptr begins. Assembly that loads a pointer from memory relies on it too.
type ptrWords struct {
	base         unsafe.Pointer
	offset, size int
}

// Ptr passes a general pointer. One that cannot be read through reaches no bytes.
func Ptr[T any](p mem.Ptr[T]) Arg {
	words := (*ptrWords)(unsafe.Pointer(&p))
	return Arg{base: words.base, size: max(words.size, 0), offset: words.offset}
}

func (a Arg) overlaps(b Arg) bool {
	return uintptr(a.base) < uintptr(b.base)+uintptr(b.size) && uintptr(b.base) < uintptr(a.base)+uintptr(a.size)
}
