package std

import (
	"slices"

	"decuda/runtime/mem"
)

// The algorithms here serve arrays whose elements Go can move. Those for other ranges are C++, and are converted
// with the program.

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

// Extremes are the positions of the first least and the last greatest element.
type Extremes[T any] struct{ Least, Greatest mem.Ptr[T] }

// MinMaxElement is std::minmax_element of whole numbers.
func MinMaxElement[T Integer](first, last mem.Ptr[T]) Extremes[T] {
	items, least, greatest := elements(first, last), 0, 0
	for i, x := range items {
		if x < items[least] {
			least = i
		}
		if x >= items[greatest] {
			greatest = i
		}
	}
	return Extremes[T]{first.Add(least), first.Add(greatest)}
}

// Reverse is std::reverse.
func Reverse[T any](first, last mem.Ptr[T]) { slices.Reverse(elements(first, last)) }

// Rotate is std::rotate. It returns where the first element went.
func Rotate[T any](first, middle, last mem.Ptr[T]) mem.Ptr[T] {
	Reverse(first, middle)
	Reverse(middle, last)
	Reverse(first, last)
	return first.Add(last.Sub(middle))
}

// FindIf is std::find_if.
func FindIf[T any](first, last mem.Ptr[T], test func(T) bool) mem.Ptr[T] {
	// The range may reach past the memory, if the element is found before that.
	for n := last.Sub(first); n > 0 && !test(*first.At(0)); n-- {
		first = first.Add(1)
	}
	return first
}

// CountIf is std::count_if.
func CountIf[T any](first, last mem.Ptr[T], test func(T) bool) (count int64) {
	for _, x := range elements(first, last) {
		if test(x) {
			count++
		}
	}
	return count
}

// PartitionPoint returns the first element that fails the test, in a range where no later one passes.
func PartitionPoint[T any](first, last mem.Ptr[T], test func(T) bool) mem.Ptr[T] {
	items, start := elements(first, last), 0
	for n := len(items); n > 0; {
		if half := n / 2; test(items[start+half]) {
			start, n = start+half+1, n-half-1
		} else {
			n = half
		}
	}
	return first.Add(start)
}

// Transform is std::transform. It returns the end of what it wrote.
func Transform[T, R any](first, last mem.Ptr[T], out mem.Ptr[R], f func(T) R) mem.Ptr[R] {
	items := elements(first, last)
	end := out.Add(len(items))
	for i, results := 0, elements(out, end); i < len(items); i++ {
		results[i] = f(items[i])
	}
	return end
}

// RemoveIf is std::remove_if, for strings and for what is copied as bytes. It returns the end of what it kept.
func RemoveIf[T any](first, last mem.Ptr[T], test func(T) bool) mem.Ptr[T] {
	items, kept := elements(first, last), 0
	for i := range items {
		if !test(items[i]) {
			moveDown(items, kept, i)
			kept++
		}
	}
	return first.Add(kept)
}

// Unique is std::unique, for the same elements as RemoveIf.
func Unique[T any](first, last mem.Ptr[T], equal func(a, b T) bool) mem.Ptr[T] {
	items, kept := elements(first, last), 0
	for i := range items {
		if i == 0 || !equal(items[kept-1], items[i]) {
			moveDown(items, kept, i)
			kept++
		}
	}
	return first.Add(kept)
}

// moveDown moves an element to a place that is not after it. A string that moves leaves an empty one.
func moveDown[T any](items []T, to, from int) {
	if to != from {
		items[to] = items[from]
		if text, ok := any(&items[from]).(*String); ok {
			*text = String{}
		}
	}
}

// NextPermutation is std::next_permutation.
func NextPermutation[T any](first, last mem.Ptr[T], less func(a, b T) bool) bool {
	items := elements(first, last)
	tail := max(len(items)-1, 0)
	for tail > 0 && !less(items[tail-1], items[tail]) {
		tail--
	}
	if tail > 0 {
		larger := len(items) - 1
		for !less(items[tail-1], items[larger]) {
			larger--
		}
		items[tail-1], items[larger] = items[larger], items[tail-1]
	}
	slices.Reverse(items[tail:])
	return tail > 0
}

// LexicographicalLess is std::lexicographical_compare of numbers.
func LexicographicalLess[T Number](first, last, other, otherLast mem.Ptr[T]) bool {
	a, b := elements(first, last), elements(other, otherLast)
	for i := range min(len(a), len(b)) {
		if a[i] < b[i] || b[i] < a[i] {
			return a[i] < b[i]
		}
	}
	return len(a) < len(b)
}

// PartialSum is std::partial_sum. It returns the end of what it wrote.
func PartialSum[T Number](first, last, out mem.Ptr[T]) mem.Ptr[T] {
	items := elements(first, last)
	end := out.Add(len(items))
	for i, sums := 0, elements(out, end); i < len(items); i++ {
		if sums[i] = items[i]; i > 0 {
			sums[i] += sums[i-1]
		}
	}
	return end
}

// Fold is std::accumulate with an operation.
func Fold[T, S any](first, last mem.Ptr[T], sum S, add func(S, T) S) S {
	for _, x := range elements(first, last) {
		sum = add(sum, x)
	}
	return sum
}

// Concatenate is std::accumulate of strings. It consumes sum.
func Concatenate(first, last mem.Ptr[String], sum String) String {
	for _, s := range elements(first, last) {
		sum.AppendString(&s)
	}
	return sum
}

// GCD is std::gcd.
func GCD[T Integer](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	if a < 0 {
		return -a
	}
	return a
}
