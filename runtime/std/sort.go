package std

import (
	"math/bits"
	"slices"

	"decuda/runtime/mem"
)

// The functions here that take a comparison call it in the order that libstdc++ does, so equal elements end up in
// the same places.

// shortRun is the length up to which insertion sorts.
const shortRun = 16

// Sort is std::sort of numbers.
func Sort[T Number](first, last mem.Ptr[T]) { slices.Sort(elements(first, last)) }

// SortFunc is std::sort.
func SortFunc[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	items := elements(first, last)
	introsort(items, 0, len(items), depthLimit(items), less)
	insertionSort(items, less)
}

func depthLimit[T any](items []T) int { return 2 * (bits.Len(uint(len(items))) - 1) }

// introsort sorts items[start:end], but for short runs.
func introsort[T any](items []T, start, end, depth int, less func(a, b T) bool) {
	for ; end-start > shortRun; depth-- {
		if depth == 0 {
			makeHeap(items[start:end], less)
			sortHeap(items[start:end], less)
			return
		}
		cut := split(items, start, end, less)
		introsort(items, cut, end, depth-1, less)
		end = cut
	}
}

// split partitions items[start:end] around the median of three, and returns where the upper part begins.
// A comparison such as <= may run past that part, and stops at a neighbour as it does in C++.
func split[T any](items []T, start, end int, less func(a, b T) bool) int {
	low, high, c := start+1, start+(end-start)/2, end-1
	if !less(items[low], items[high]) {
		low, high = high, low
	}
	median := low
	if less(items[high], items[c]) {
		median = high
	} else if less(items[low], items[c]) {
		median = c
	}
	items[start], items[median] = items[median], items[start]
	pivot := items[start]
	for low, high = start+1, c; ; low, high = low+1, high-1 {
		for less(items[low], pivot) {
			low++
		}
		for less(pivot, items[high]) {
			high--
		}
		if low >= high {
			return low
		}
		items[low], items[high] = items[high], items[low]
	}
}

func insertionSort[T any](items []T, less func(a, b T) bool) {
	for i := 1; i < len(items); i++ {
		value, hole := items[i], i
		for ; hole > 0 && less(value, items[hole-1]); hole-- {
			items[hole] = items[hole-1]
		}
		items[hole] = value
	}
}

// StableSort is std::stable_sort.
func StableSort[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	items := elements(first, last)
	mergeSort(items, make([]T, len(items)/2), less)
}

func mergeSort[T any](items, spare []T, less func(a, b T) bool) {
	if len(items) <= shortRun {
		insertionSort(items, less)
		return
	}
	upper := len(items) / 2
	mergeSort(items[:upper], spare, less)
	mergeSort(items[upper:], spare, less)
	lower := spare[:copy(spare, items[:upper])]
	for i := 0; len(lower) > 0; i++ {
		if upper < len(items) && less(items[upper], lower[0]) {
			items[i] = items[upper]
			upper++
		} else {
			items[i], lower = lower[0], lower[1:]
		}
	}
}

// PartialSort is std::partial_sort.
func PartialSort[T any](first, middle, last mem.Ptr[T], less func(a, b T) bool) {
	if items, n := elements(first, last), middle.Sub(first); n > 0 {
		selectLeast(items, n, less)
		sortHeap(items[:n], less)
	}
}

// selectLeast makes the first n items a heap of the least ones.
func selectLeast[T any](items []T, n int, less func(a, b T) bool) {
	makeHeap(items[:n], less)
	for i := n; i < len(items); i++ {
		if less(items[i], items[0]) {
			replaceTop(items[:n], &items[i], less)
		}
	}
}

// NthElement is std::nth_element.
func NthElement[T any](first, nth, last mem.Ptr[T], less func(a, b T) bool) {
	items, n := elements(first, last), nth.Sub(first)
	if n == len(items) {
		return
	}
	for depth := depthLimit(items); len(items) > 3; depth-- {
		if depth == 0 {
			selectLeast(items, n+1, less)
			items[0], items[n] = items[n], items[0]
			return
		}
		if cut := split(items, 0, len(items), less); cut <= n {
			items, n = items[cut:], n-cut
		} else {
			items = items[:cut]
		}
	}
	insertionSort(items, less)
}

// PushHeap is std::push_heap.
func PushHeap[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	heap := elements(first, last)
	siftUp(heap, len(heap)-1, 0, heap[len(heap)-1], less)
}

// PopHeap is std::pop_heap.
func PopHeap[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	if heap := elements(first, last); len(heap) > 1 {
		replaceTop(heap[:len(heap)-1], &heap[len(heap)-1], less)
	}
}

// MakeHeap is std::make_heap.
func MakeHeap[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	makeHeap(elements(first, last), less)
}

// SortHeap is std::sort_heap.
func SortHeap[T any](first, last mem.Ptr[T], less func(a, b T) bool) {
	sortHeap(elements(first, last), less)
}

func makeHeap[T any](heap []T, less func(a, b T) bool) {
	for parent := len(heap)/2 - 1; parent >= 0; parent-- {
		siftDown(heap, parent, heap[parent], less)
	}
}

func sortHeap[T any](heap []T, less func(a, b T) bool) {
	for n := len(heap) - 1; n > 0; n-- {
		replaceTop(heap[:n], &heap[n], less)
	}
}

// replaceTop exchanges the top of a heap with an element outside it.
func replaceTop[T any](heap []T, outside *T, less func(a, b T) bool) {
	value := *outside
	*outside = heap[0]
	siftDown(heap, 0, value, less)
}

// siftDown moves the hole to a leaf along the larger children, and then sifts value up.
func siftDown[T any](heap []T, hole int, value T, less func(a, b T) bool) {
	top := hole
	for child := 2*hole + 1; child < len(heap); child = 2*hole + 1 {
		if child+1 < len(heap) && !less(heap[child+1], heap[child]) {
			child++
		}
		heap[hole], hole = heap[child], child
	}
	siftUp(heap, hole, top, value, less)
}

// siftUp puts value into the hole of a heap, or above it but not above top.
func siftUp[T any](heap []T, hole, top int, value T, less func(a, b T) bool) {
	for ; hole > top && less(heap[(hole-1)/2], value); hole = (hole - 1) / 2 {
		heap[hole] = heap[(hole-1)/2]
	}
	heap[hole] = value
}
