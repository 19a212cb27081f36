package std

import (
	"decuda/runtime/cxx"
	"decuda/runtime/mem"
)

// Failure is the exception that left the function of a std::async, if one did.
type Failure struct {
	thrown *cxx.Exception `c:"8"`
}

// Attempt runs body(task), and keeps the exception that leaves it.
func Attempt[T any](body func(mem.Ptr[T]), task mem.Ptr[T]) Failure {
	return Failure{cxx.Try(func() { body(task) })}
}

// Rethrow throws the exception, if there is one.
func (f *Failure) Rethrow() {
	if f.thrown != nil {
		cxx.Resume(f.thrown)
	}
}
