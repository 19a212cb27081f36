package program

import (
	"fmt"
	"os"
	"runtime"
	"sync"

	"decuda/runtime/mem"
)

// Lenient returns the address of s[i] for a load under --reads=lenient. Outside s it returns that of a zero,
// and warns once for each CUDA line. A null pointer faults, as it does on a GPU.
func Lenient[T any](s []T, i int) *T {
	if s != nil && uint(i) >= uint(len(s)) {
		warnOfRead()
		return new(T)
	}
	return &s[i]
}

// LenientPtr is Lenient for a general pointer.
func LenientPtr[T any](p mem.Ptr[T], i int) *T {
	if !p.IsNull() && p.Add(i).Ref() == nil {
		warnOfRead()
		return new(T)
	}
	return p.At(i)
}

// Finding a place is slow, so the program counter filters first.
var warnedCounters, warnedPlaces sync.Map

func warnOfRead() {
	var counter [1]uintptr
	runtime.Callers(3, counter[:])
	if _, warned := warnedCounters.LoadOrStore(counter[0], true); warned {
		return
	}
	WarnOfRead(Where())
}

// WarnOfRead says, once for each place, that a kernel has read outside its allocation.
func WarnOfRead(place Place) {
	if _, warned := warnedPlaces.LoadOrStore(place, true); !warned {
		fmt.Fprintf(os.Stderr, "%s: warning: a kernel reads outside its allocation, and gets zero\n", place)
	}
}
