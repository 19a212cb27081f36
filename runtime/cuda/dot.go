package cuda

import "unsafe"

// Strides is a sequence of evenly spaced elements, as an operand of [Dot].
type Strides[T Number] struct {
	data        []T
	first, step int32
}

// Strided returns the elements data[first], data[first+step] and so on.
func Strided[T Number](data []T, first, step int32) Strides[T] {
	return Strides[T]{data, first, step}
}

// has reports whether the first n elements, at least one, are in range and their indices do not overflow.
func (s *Strides[T]) has(n int32) bool {
	last := int64(s.first) + int64(n-1)*int64(s.step)
	return uint(s.first) < uint(len(s.data)) && uint64(last) < uint64(len(s.data)) && last < 1<<31
}

func moved[T any](base *T, elements int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(base), elements*int(unsafe.Sizeof(*base))))
}

// Dot adds to sum the products of the first n elements of x and y, in order and with nothing fused.
// It checks the bounds once, where a loop would for each element.
func Dot[T Number](sum T, n int32, x, y Strides[T]) T {
	if n > 0 && x.has(n) && y.has(n) {
		a, b := unsafe.SliceData(x.data), unsafe.SliceData(y.data)
		for i, j, iStep, jStep := int(x.first), int(y.first), int(x.step), int(y.step); n > 0; i, j, n = i+iStep, j+jStep, n-1 {
			sum += T(*moved(a, i) * *moved(b, j))
		}
		return sum
	}
	for k := range n {
		sum += T(x.data[x.first+k*x.step] * y.data[y.first+k*y.step])
	}
	return sum
}

// DotColumn is [Dot] for all of x and a column of a matrix. Array and Row must be arrays of T, and not empty.
// Their lengths are constants in the compiled code.
func DotColumn[T Number, Array, Row any](sum T, x *Array, matrix []Row, column int32) T {
	n, width := int(unsafe.Sizeof(*x)/unsafe.Sizeof(sum)), int(unsafe.Sizeof(matrix[0])/unsafe.Sizeof(sum))
	_ = matrix[n-1]
	first, top := (*T)(unsafe.Pointer(x)), &unsafe.Slice((*T)(unsafe.Pointer(&matrix[0])), width)[column]
	for k := 0; k < n&^7; k += 8 {
		a, b := (*[8]T)(unsafe.Pointer(moved(first, k))), moved(top, k*width)
		sum = sum + T(a[0]**b) + T(a[1]**moved(b, width)) + T(a[2]**moved(b, 2*width)) + T(a[3]**moved(b, 3*width)) +
			T(a[4]**moved(b, 4*width)) + T(a[5]**moved(b, 5*width)) + T(a[6]**moved(b, 6*width)) + T(a[7]**moved(b, 7*width))
	}
	for k := n &^ 7; k < n; k++ {
		sum += T(*moved(first, k) * *moved(top, k*width))
	}
	return sum
}
