// Package mem gives converted code C's pointers over Go's memory.
//
// Forming a pointer never faults; an access outside its allocation panics with a [*Fault].
// Types that hold no pointers have C's layout, so casts among them are plain views. A type that holds pointers is
// larger in Go than in C, and can be viewed only as itself or as its parts, so that no store can forge a Go pointer.
package mem

import (
	"cmp"
	"reflect"
	"sync/atomic"
	"unsafe"
)

// A Ptr is a C pointer that may do anything: move backwards, be compared, subtracted or cast. The zero Ptr is null.
type Ptr[T any] view

// Untyped is what a [Void] points to. Arithmetic on it counts bytes, as in GNU C.
type Untyped struct{ _ byte }

// Void is C's void pointer. It remembers the type of its allocation.
type Void = Ptr[Untyped]

// A view is a position in a window of memory.
type view struct {
	base unsafe.Pointer // the start of the window
	off  int
	// size is the window's length in Go bytes. A view that cannot be read through, such as a void pointer to a type
	// that holds pointers, is sealed: size is then complemented, the window is the outermost one, and off counts C bytes.
	size int
	// place is nil if the window is a whole allocation of the pointer's own type, or of one without pointers.
	place *place
}

// Make allocates n zeroed elements.
func Make[T any](n int) Ptr[T] { return Of(make([]T, n)) }

// Of returns a pointer to the first element of s, bounded by s. It is null if s is nil.
func Of[T any](s []T) Ptr[T] {
	return Ptr[T]{base: unsafe.Pointer(unsafe.SliceData(s)), size: len(s) * int(unsafe.Sizeof(s[0]))}
}

// Addr returns a pointer to the single object *p. It is null if p is nil.
func Addr[T any](p *T) Ptr[T] {
	if p == nil {
		return Ptr[T]{}
	}
	return Ptr[T]{base: unsafe.Pointer(p), size: int(unsafe.Sizeof(*p))}
}

// At returns the address of p[i], which must exist.
func (p Ptr[T]) At(i int) *T {
	width := int(unsafe.Sizeof(*(*T)(nil)))
	off := p.off + i*width
	if off < 0 || off > p.size-width {
		panic(&Fault{offset: off, size: p.size})
	}
	return (*T)(unsafe.Add(p.base, off))
}

// Ref returns the address of *p, or nil if there is no such object.
func (p Ptr[T]) Ref() *T {
	if p.off < 0 || p.off > p.size-int(unsafe.Sizeof(*(*T)(nil))) {
		return nil
	}
	return (*T)(unsafe.Add(p.base, p.off))
}

// Add returns p + n.
func (p Ptr[T]) Add(n int) Ptr[T] {
	p.off += n * int(unsafe.Sizeof(*(*T)(nil)))
	return p
}

// Sub returns p - q in elements.
func (p Ptr[T]) Sub(q Ptr[T]) int {
	width := int(unsafe.Sizeof(*(*T)(nil)))
	if p.base == q.base && p.place == q.place {
		return (p.off - q.off) / width
	}
	l := layoutOf[T]()
	return distance(view(p), view(q), l) / l.cSize
}

// IsNull reports whether p is the null pointer.
func (p Ptr[T]) IsNull() bool { return p.base == nil && p.off == 0 }

// Equal reports whether p == q in C.
func (p Ptr[T]) Equal(q Ptr[T]) bool { return p.Compare(q) == 0 }

// Compare returns -1, 0 or 1 as p lies before, at or after q.
func (p Ptr[T]) Compare(q Ptr[T]) int {
	if p.place == nil && q.place == nil {
		return cmp.Compare(view(p).address(), view(q).address())
	}
	return cmp.Compare(distance(view(p), view(q), layoutOf[T]()), 0)
}

// Address returns p as a number. No pointer can be made from it.
func (p Ptr[T]) Address() uint64 {
	v := view(p).settled()
	pin(v.base)
	return uint64(v.address())
}

// Slice returns the elements from p to the end of its allocation: nil if p is null, and none if p lies outside.
func (p Ptr[T]) Slice() []T {
	first := p.Ref()
	if first != nil {
		return unsafe.Slice(first, (p.size-p.off)/int(unsafe.Sizeof(*first)))
	}
	if p.IsNull() {
		return nil
	}
	return []T{}
}

// Span returns the n elements from p on, which must exist.
func (p Ptr[T]) Span(n int) []T {
	s := p.Slice()
	if n < 0 || n > len(s) {
		p.At(0)
		panic(&Fault{offset: p.off + (n-1)*int(unsafe.Sizeof(s[0])), size: p.size})
	}
	return s[:n:n]
}

// Window returns all the elements that p can reach, and the index among them of *p, which may lie outside.
func (p Ptr[T]) Window() (all []T, index int) {
	width := int(unsafe.Sizeof(*(*T)(nil)))
	skew := (p.off%width + width) % width
	index = (p.off - skew) / width
	p.off = skew
	return p.Slice(), index
}

// Void returns p as a void pointer.
func (p Ptr[T]) Void() Void { return Cast[Untyped](p) }

// Assign sets *p to a void pointer, for generic code that cannot name the type that p points to.
func (p *Ptr[T]) Assign(v Void) { *p = Cast[T](v) }

// pointee lets the layout of a Ptr be recognised by reflection.
func (Ptr[T]) pointee() reflect.Type { return reflect.TypeFor[T]() }

func (v view) address() uintptr { return uintptr(v.base) + uintptr(v.off) }

var (
	neverTrue bool
	escaped   atomic.Pointer[byte]
)

// pin makes p's object escape to the heap, where its address does not change.
func pin(p unsafe.Pointer) {
	if neverTrue {
		escaped.Store((*byte)(p))
	}
}
