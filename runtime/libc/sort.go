package libc

import "decuda/runtime/mem"

// Qsort is qsort. It is a stable merge sort that compares the same pairs as glibc's, so even a
// comparison such as "a > b" gives the same order.
func Qsort(base mem.Void, count, size uint64, compare func(a, b mem.Void) int32) {
	n, width := int(count), int(size)
	order := make([]int, n)
	for i := range order {
		order[i] = i * width
	}
	mergeSort(order, make([]int, n/2), func(a, b int) bool { return compare(base.Add(a), base.Add(b)) <= 0 })
	original := mem.Allocate(n * width)
	mem.Copy(original, base, n*width)
	for i, offset := range order {
		mem.Copy(base.Add(i*width), original.Add(offset), width)
	}
}

func mergeSort(s, scratch []int, inOrder func(a, b int) bool) {
	if len(s) < 2 {
		return
	}
	left, right := s[:len(s)/2], s[len(s)/2:]
	mergeSort(left, scratch, inOrder)
	mergeSort(right, scratch, inOrder)
	left = scratch[:copy(scratch, left)]
	for i := 0; len(left) > 0; i++ {
		if len(right) == 0 || inOrder(left[0], right[0]) {
			s[i], left = left[0], left[1:]
		} else {
			s[i], right = right[0], right[1:]
		}
	}
}

// Bsearch is bsearch.
func Bsearch(key, base mem.Void, count, size uint64, compare func(key, element mem.Void) int32) mem.Void {
	for low, high := uint64(0), count; low < high; {
		middle := (low + high) / 2
		element := base.Add(int(middle * size))
		switch order := compare(key, element); {
		case order < 0:
			high = middle
		case order > 0:
			low = middle + 1
		default:
			return element
		}
	}
	return mem.Void{}
}
