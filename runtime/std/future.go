package std

import (
	"decuda/runtime/cxx"
	"decuda/runtime/mem"
)

// Attempt runs body(task), and returns the exception that leaves it, or nil.
func Attempt[T any](body func(mem.Ptr[T]), task mem.Ptr[T]) *cxx.Exception {
	return cxx.Try(func() { body(task) })
}
