// Package budget decides which allocations are refused. Go cannot recover from one that the
// system cannot serve, so a program that expects a refusal must get it beforehand.
package budget

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/metrics"
	"strconv"
	"sync"
)

const (
	variable     = "DECUDA_MEMORY_MIB"
	defaultBytes = min(16<<30, math.MaxInt)

	// Smaller requests are granted without a look at the heap.
	smallRequest = 1 << 20
)

// Bytes returns the size of the budget.
var Bytes = sync.OnceValue(func() uint64 {
	text := os.Getenv(variable)
	if text == "" {
		return defaultBytes
	}
	mebibytes, err := strconv.ParseUint(text, 10, 32)
	if err != nil || mebibytes == 0 {
		fmt.Fprintf(os.Stderr, "%s=%q is not a positive number of mebibytes\n", variable, text)
		os.Exit(2)
	}
	return min(mebibytes<<20, math.MaxInt)
})

// Available returns what the heap leaves of the budget.
func Available() uint64 {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return Bytes() - min(heap[0].Value.Uint64(), Bytes())
}

var explain sync.Once

// Allows reports whether an allocation fits. It explains the first refusal on standard error.
func Allows(bytes uint64) bool {
	if bytes < smallRequest || bytes <= Available() {
		return true
	}
	if runtime.GC(); bytes <= Available() {
		return true
	}
	explain.Do(func() {
		fmt.Fprintf(os.Stderr, "note: an allocation of %d bytes exceeds the budget of %d MiB; %s sets another\n", bytes, Bytes()>>20, variable)
	})
	return false
}
