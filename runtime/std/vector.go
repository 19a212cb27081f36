// Package std is the part of the C++ standard library that converted code calls: containers, string, smart
// pointers, algorithms, the streams, the clocks and random numbers. Its results are those of libstdc++.
package std

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"decuda/runtime/cxx"
	"decuda/runtime/mem"
)

// maxAllocation is the size in bytes from which a container throws bad_alloc. Go cannot survive a failed allocation.
const maxAllocation = 1 << 37

// Vector is std::vector. Its capacity grows as libstdc++'s does. The zero Vector is empty.
type Vector[T any] struct {
	Data []T `c:"24"`
}

func allocate[T any](length int, capacity uint64) []T {
	switch width := max(1, uint64(unsafe.Sizeof(*new(T)))); {
	case capacity == 0:
		return nil
	case capacity > math.MaxInt64/width:
		cxx.ThrowStandard(cxx.ClassLengthError, "cannot create std::vector larger than max_size()")
	case capacity > min(maxAllocation, math.MaxInt)/width:
		cxx.ThrowStandard(cxx.ClassBadAlloc, "std::bad_alloc")
	}
	return make([]T, length, capacity)
}

// MakeVector returns a vector of n zero values.
func MakeVector[T any](n uint64) Vector[T] { return Vector[T]{allocate[T](0, n)[:n]} }

// FilledVector returns a vector of n copies of value.
func FilledVector[T any](n uint64, value T) Vector[T] {
	v := MakeVector[T](n)
	for i := range v.Data {
		v.Data[i] = value
	}
	return v
}

// VectorOf returns a vector that holds a copy of the first n values.
func VectorOf[T any](values []T, n uint64) Vector[T] {
	var v Vector[T]
	v.Assign(values, n)
	return v
}

// CopyVector returns a copy of v.
func CopyVector[T any](v *Vector[T]) Vector[T] { return VectorOf(v.Data, v.Size()) }

// VectorOfRange returns a vector that holds a copy of the elements from first up to last.
func VectorOfRange[T any](first, last mem.Ptr[T]) Vector[T] {
	items := elements(first, last)
	return VectorOf(items, uint64(len(items)))
}

// VectorOfFunc is [VectorOf] for elements that Go assignment would move.
func VectorOfFunc[T any](values []T, n uint64, copyOf func(*T) T) Vector[T] {
	v := MakeVector[T](n)
	for i := range v.Data {
		v.Data[i] = copyOf(&values[i])
	}
	return v
}

// CopyVectorFunc is [CopyVector] for elements that Go assignment would move.
func CopyVectorFunc[T any](v *Vector[T], copyOf func(*T) T) Vector[T] {
	return VectorOfFunc(v.Data, v.Size(), copyOf)
}

// FilledVectorFunc is [FilledVector] for elements that Go assignment would move.
func FilledVectorFunc[T any](n uint64, value T, copyOf func(*T) T) Vector[T] {
	v := MakeVector[T](n)
	for i := range v.Data {
		v.Data[i] = copyOf(&value)
	}
	return v
}

// Take is move assignment, for elements that need no destruction.
func (v *Vector[T]) Take(other *Vector[T]) *Vector[T] {
	*v = MoveVector(other)
	return v
}

// CopyFrom replaces the elements by a copy of other's.
func (v *Vector[T]) CopyFrom(other *Vector[T]) *Vector[T] {
	v.Assign(other.Data, other.Size())
	return v
}

// MoveVector returns the elements of v, and leaves v empty.
func MoveVector[T any](v *Vector[T]) Vector[T] {
	moved := *v
	v.Data = nil
	return moved
}

// Size returns the number of elements.
func (v *Vector[T]) Size() uint64 { return uint64(len(v.Data)) }

// Empty reports whether there are no elements.
func (v *Vector[T]) Empty() bool { return len(v.Data) == 0 }

// Capacity returns how many elements v can hold without moving them.
func (v *Vector[T]) Capacity() uint64 { return uint64(cap(v.Data)) }

// Storage is data(): the elements and the room after them, which a pointer may reach once v has grown.
func (v *Vector[T]) Storage() []T { return v.Data[:cap(v.Data)] }

// Begin returns a pointer to the first element.
func (v *Vector[T]) Begin() mem.Ptr[T] { return mem.Of(v.Storage()) }

// End returns a pointer just past the last element.
func (v *Vector[T]) End() mem.Ptr[T] { return v.Begin().Add(len(v.Data)) }

// Checked returns the index i, or throws out_of_range as at() does.
func (v *Vector[T]) Checked(i uint64) uint64 {
	if i >= v.Size() {
		ThrowOutOfRange(fmt.Sprintf("vector::_M_range_check: __n (which is %d) >= this->size() (which is %d)", i, len(v.Data)))
	}
	return i
}

// ThrowOutOfRange throws std::out_of_range.
func ThrowOutOfRange(what string) { cxx.ThrowStandard(cxx.ClassOutOfRange, what) }

// ThrowArrayIndex throws what std::array::at does.
func ThrowArrayIndex(i, size uint64) {
	ThrowOutOfRange(fmt.Sprintf("array::at: __n (which is %d) >= _Nm (which is %d)", i, size))
}

// Swap exchanges the elements of two vectors.
func (v *Vector[T]) Swap(other *Vector[T]) { *v, *other = *other, *v }

// SetSize sets the number of elements, within the capacity, and touches none.
func (v *Vector[T]) SetSize(n uint64) { v.Data = v.Data[:n] }

// Grown returns the capacity that v takes when it has no room for extra more elements.
func (v *Vector[T]) Grown(extra uint64) uint64 { return max(extra, v.Size()+max(v.Size(), extra)) }

// Reallocate moves the elements to new memory with exactly the given capacity.
func (v *Vector[T]) Reallocate(capacity uint64) {
	v.Data = append(allocate[T](0, capacity), v.Data...)
}

// Adopt makes v an empty vector in memory that an allocator of the program gave.
func (v *Vector[T]) Adopt(memory []T, capacity uint64) { v.Data = memory[:0:capacity] }

// Reserve makes the capacity at least n.
func (v *Vector[T]) Reserve(n uint64) {
	if n > v.Capacity() {
		v.Reallocate(n)
	}
}

// Resize drops the elements from n on, or adds zero values up to n.
func (v *Vector[T]) Resize(n uint64) {
	var zero T
	v.ResizeWith(n, zero)
}

// ResizeWith drops the elements from n on, or adds copies of value up to n.
func (v *Vector[T]) ResizeWith(n uint64, value T) {
	old := v.Size()
	if n > v.Capacity() {
		v.Reallocate(v.Grown(n - old))
	}
	v.SetSize(n)
	for i := old; i < n; i++ {
		v.Data[i] = value
	}
}

// PushBack adds an element at the end.
func (v *Vector[T]) PushBack(value T) {
	if len(v.Data) == cap(v.Data) {
		v.Reallocate(v.Grown(1))
	}
	v.Data = append(v.Data, value)
}

// Add adds an element at the end, and returns its address.
func (v *Vector[T]) Add(value T) *T {
	v.PushBack(value)
	return &v.Data[len(v.Data)-1]
}

// insert puts values, which may be elements of v, before where, and returns a pointer to the first of them.
func (v *Vector[T]) insert(where mem.Ptr[T], values ...T) mem.Ptr[T] {
	at := where.Sub(v.Begin())
	if extra := uint64(len(values)); extra > v.Capacity()-v.Size() {
		v.Reallocate(v.Grown(extra))
	}
	v.Data = slices.Insert(v.Data, at, values...)
	return v.Begin().Add(at)
}

// Insert puts value before where, and returns a pointer to it.
func (v *Vector[T]) Insert(where mem.Ptr[T], value T) mem.Ptr[T] { return v.insert(where, value) }

// InsertCopies puts n copies of value before where, and returns a pointer to the first.
func (v *Vector[T]) InsertCopies(where mem.Ptr[T], n uint64, value T) mem.Ptr[T] {
	return v.insert(where, FilledVector(n, value).Data...)
}

// InsertRange puts a copy of the elements from first up to last before where, and returns a pointer to it.
func (v *Vector[T]) InsertRange(where, first, last mem.Ptr[T]) mem.Ptr[T] {
	return v.insert(where, elements(first, last)...)
}

// Erase drops one element, and returns a pointer to the one after it.
func (v *Vector[T]) Erase(where mem.Ptr[T]) mem.Ptr[T] { return v.EraseRange(where, where.Add(1)) }

// EraseRange drops the elements from first up to last, and returns a pointer to the one after them.
func (v *Vector[T]) EraseRange(first, last mem.Ptr[T]) mem.Ptr[T] {
	at := first.Sub(v.Begin())
	v.Data = append(v.Data[:at], v.Data[last.Sub(v.Begin()):]...)
	return v.Begin().Add(at)
}

// Assign replaces the elements by the first n values.
func (v *Vector[T]) Assign(values []T, n uint64) {
	if n > v.Capacity() {
		v.Data = allocate[T](0, n)
	}
	v.SetSize(n)
	copy(v.Data, values[:n])
}

// Infinity is numeric_limits<double>::infinity().
func Infinity() float64 { return math.Inf(1) }
