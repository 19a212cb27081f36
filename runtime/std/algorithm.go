package std

import (
	"slices"

	"decuda/runtime/mem"
)

// The algorithms here serve ranges of numbers. Those for other ranges are C++, and are converted with the program.

// Integer is any C integer type but bool.
type Integer interface {
	int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
}

// Real is float or double.
type Real interface{ float32 | float64 }

// Number is an Integer or a Real.
type Number interface{ Integer | Real }

// elements returns the range from first up to last, which must exist.
func elements[T any](first, last mem.Ptr[T]) []T {
	if first.Equal(last) {
		return nil
	}
	return first.Span(last.Sub(first))
}

// Sort is std::sort.
func Sort[T Number](first, last mem.Ptr[T]) { slices.Sort(elements(first, last)) }

// Fill is std::fill.
func Fill[T Number](first, last mem.Ptr[T], value T) {
	items := elements(first, last)
	for i := range items {
		items[i] = value
	}
}

// Iota is std::iota.
func Iota[T, V Number](first, last mem.Ptr[T], value V) {
	items := elements(first, last)
	for i := range items {
		items[i] = T(value)
		value++
	}
}

// Copy is std::copy. It returns the end of what it wrote.
func Copy[T Number](first, last, out mem.Ptr[T]) mem.Ptr[T] {
	items := elements(first, last)
	end := out.Add(len(items))
	copy(elements(out, end), items)
	return end
}

// Accumulate is std::accumulate with a sum of the elements' own type.
func Accumulate[T Number](first, last mem.Ptr[T], sum T) T {
	for _, x := range elements(first, last) {
		sum += x
	}
	return sum
}

// MinElement is std::min_element.
func MinElement[T Number](first, last mem.Ptr[T]) mem.Ptr[T] {
	items, least := elements(first, last), 0
	for i, x := range items {
		if x < items[least] {
			least = i
		}
	}
	return first.Add(least)
}

// MaxElement is std::max_element.
func MaxElement[T Number](first, last mem.Ptr[T]) mem.Ptr[T] {
	items, greatest := elements(first, last), 0
	for i, x := range items {
		if items[greatest] < x {
			greatest = i
		}
	}
	return first.Add(greatest)
}
