package cuda

import "decuda/runtime/mem"

// The flags of streams and events.
const (
	StreamDefault     = 0
	StreamNonBlocking = 1

	EventDefault       = 0
	EventBlockingSync  = 1
	EventDisableTiming = 2
)

// Dim1 is dim3(x).
func Dim1(x uint32) Dim3 { return Dim3{x, 1, 1} }

// Dim2 is dim3(x, y).
func Dim2(x, y uint32) Dim3 { return Dim3{x, y, 1} }

// Make is cudaMalloc of n elements. If it fails, *p stays as it was.
func Make[T any](p *[]T, n int) Status {
	s := Reserve(product(uint64(n), uint64(mem.SizeOf[T]())))
	if s == Success {
		*p = mem.Aligned[T](n)
	}
	return s
}
