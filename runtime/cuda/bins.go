package cuda

import (
	"unsafe"

	"decuda/runtime/mem"
)

// maxBins keeps a goroutine's bins in its cache.
const maxBins = 1 << 16

// Bins returns zeroed stand-ins for the first of the counters, to which the goroutine of b can add with no atomic
// operation. There are none if the kernel can see the counters through another argument, and few if it is short.
func Bins[T Integer](b *Block, counters []T, visible bool) []T {
	if visible {
		return nil
	}
	const threadsPerBin, leastBytes = 8, 128 // Smaller allocations of two goroutines could share a cache line.
	threads := int64(b.grid.blocks/max(len(b.grid.shares), 1)) * int64(b.Size)
	n := int(min(int64(len(counters)), maxBins, threads/threadsPerBin))
	if n == 0 {
		return nil
	}
	return mem.Cast[T](borrow[T](b, max(n*int(unsafe.Sizeof(counters[0])), leastBytes))).Slice()[:n]
}

// MergeBins adds the result of [Bins] to the counters.
func MergeBins[T Integer](counters, bins []T) {
	for i, n := range bins {
		if n != 0 {
			AtomicAdd(&counters[i], n)
		}
	}
}

// Overlap reports whether a and b have a byte in common.
func Overlap[A, B any](a []A, b []B) bool {
	x, y := uintptr(unsafe.Pointer(unsafe.SliceData(a))), uintptr(unsafe.Pointer(unsafe.SliceData(b)))
	return x < y+uintptr(len(b))*unsafe.Sizeof(b[0]) && y < x+uintptr(len(a))*unsafe.Sizeof(a[0])
}
