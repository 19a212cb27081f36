package mem

import "unsafe"

// Scratch is storage that serves one allocation after another. The zero value is ready.
type Scratch struct{ storage view }

// Reuse is [Allocate] for memory whose first cast is to T. It ends the life of the last allocation from s.
func Reuse[T any](s *Scratch, bytes int) Void {
	if l := layoutOf[T](); l.pointers || l == untypedLayout {
		return Allocate(bytes)
	}
	if _, annexed := annexOf(s.storage); s.storage.base == nil || s.storage.size < bytes || annexed {
		s.storage = allocate(bytes, nil)
	} else {
		clear(unsafe.Slice((*byte)(s.storage.base), bytes))
	}
	return Void{base: s.storage.base, size: bytes}
}
