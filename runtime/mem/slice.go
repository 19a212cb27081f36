package mem

import "unsafe"

// Advance returns s + n for a pointer that is a slice: s[n:], or no elements if that is past the end.
func Advance[T any](s []T, n int) []T { return s[min(uint(n), uint(len(s))):] }

// First returns the address of s[0], or nil if s is empty.
func First[T any](s []T) *T {
	if len(s) == 0 {
		return nil
	}
	return &s[0]
}

// One returns the slice that holds *p alone, or nil if p is nil.
func One[T any](p *T) []T {
	if p == nil {
		return nil
	}
	return unsafe.Slice(p, 1)
}

// Elem returns the address of s[i], or nil if there is no such element.
func Elem[T any](s []T, i int) *T { return First(Advance(s, i)) }

// Clone returns a new allocation with the elements of s. Unlike that of slices.Clone it has no room to spare, in
// which an overrun could go unseen, and is never nil.
func Clone[T any](s []T) []T {
	clone := make([]T, len(s))
	copy(clone, s)
	return clone
}

// View is [Cast] for slices: the memory of s, as the whole elements of type U that fit.
func View[U, T any](s []T) []U { return Cast[U](Of(s)).Slice() }

// As is [Cast] for one object: *p seen as a U, or nil if no U fits.
func As[U, T any](p *T) *U { return Cast[U](Addr(p)).Ref() }
