package mem

import (
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"
)

// alignment is that of cudaMalloc.
const alignment = 256

// A pending allocation has a size but no type yet. A view of it is sealed, and has it as its base.
type pending struct {
	bytes   int
	once    sync.Once
	storage atomic.Pointer[view]
}

var pendingPlace = new(place)

// Allocate returns zeroed memory of the given size in C bytes. It takes its type at the first cast or copy.
func Allocate(bytes int) Void {
	if bytes < 0 {
		panic(faultf("allocation of %d bytes", bytes))
	}
	return Void{base: unsafe.Pointer(&pending{bytes: bytes}), size: -1, place: pendingPlace}
}

// Resize is C's realloc: it returns new memory with the type of v's, and as much of its content as fits.
func Resize(v Void, bytes int) Void {
	resized := Allocate(bytes)
	if old := view(v).settled(); old.base != nil && old.place != pendingPlace {
		if old.place != nil {
			view(resized).commit(old.place.core)
		}
		Copy(resized, v, min(bytes, Remaining(v)))
	}
	return resized
}

// settled returns v as a view of its allocation's storage, if that was pending and has a type by now.
func (v view) settled() view {
	if v.place != pendingPlace {
		return v
	}
	storage := (*pending)(v.base).storage.Load()
	if storage == nil {
		return v
	}
	return view{storage.base, v.off, storage.size, storage.place}
}

// commit gives v's allocation the element type l unless it has one, and returns a void pointer's view of it.
// A nil l stands for plain data.
func (v view) commit(l *layout) view {
	if v.place != pendingPlace {
		return v
	}
	p := (*pending)(v.base)
	p.once.Do(func() {
		storage := allocate(p.bytes, l)
		p.storage.Store(&storage)
	})
	return v.settled()
}

func allocate(bytes int, l *layout) view {
	if l == nil || !l.pointers {
		room := make([]byte, bytes+alignment)
		skip := -uintptr(unsafe.Pointer(&room[0])) % alignment
		return view{base: unsafe.Pointer(&room[skip]), size: bytes}
	}
	core := l.core
	n := (bytes + core.cSize - 1) / core.cSize
	elems := reflect.MakeSlice(reflect.SliceOf(core.typ), n, max(n, 1))
	return view{base: elems.UnsafePointer(), size: ^(n * core.goSize), place: &core.whole}
}

// Remaining returns the number of C bytes from v to the end of its allocation, or 0 if v lies outside.
func Remaining(v Void) int {
	if length := view(v).length(); v.off >= 0 && v.off < length {
		return length - v.off
	}
	return 0
}

// length returns the size in C bytes of a void pointer's window.
func (v view) length() int {
	switch v.place {
	case nil:
		return v.size
	case pendingPlace:
		return (*pending)(v.base).bytes
	}
	return v.cLength()
}

// require faults unless n C bytes lie at the void pointer v.
func (v view) require(n int) {
	length := v.length()
	if v.off < 0 {
		panic(&Fault{offset: v.off, size: length})
	}
	if n < 0 || n > length-v.off {
		panic(&Fault{offset: v.off + n - 1, size: length})
	}
}

// Aligned allocates n zeroed elements at an address that is a multiple of 256, as cudaMalloc does.
func Aligned[T any](n int) []T { return Cast[T](Allocate(n * SizeOf[T]())).Slice() }
