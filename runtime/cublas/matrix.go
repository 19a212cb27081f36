package cublas

import "math"

// Number is the set of element types.
type Number interface {
	float32 | float64 | complex64 | complex128
}

// Real is the set of types that norms have.
type Real interface{ float32 | float64 }

// Memory of cuComplex and cuDoubleComplex is viewed as these.
type (
	Complex64  = complex64
	Complex128 = complex128
)

func parts[T Number](x T) (re, im float64) {
	switch v := any(x).(type) {
	case float32:
		return float64(v), 0
	case float64:
		return v, 0
	case complex64:
		return float64(real(v)), float64(imag(v))
	}
	v := any(x).(complex128)
	return real(v), imag(v)
}

func fromParts[T Number](re, im float64) (x T) {
	switch p := any(&x).(type) {
	case *float32:
		*p = float32(re)
	case *float64:
		*p = re
	case *complex64:
		*p = complex64(complex(re, im))
	case *complex128:
		*p = complex(re, im)
	}
	return x
}

func isComplex[T Number]() bool { return fromParts[T](0, 1) != 0 }

// magnitude is BLAS's cheap absolute value.
func magnitude[T Number](x T) float64 {
	re, im := parts(x)
	return math.Abs(re) + math.Abs(im)
}

func conjugate[T Number](x T) T {
	re, im := parts(x)
	return fromParts[T](re, -im)
}

func realPart[T Number](x T) T {
	re, _ := parts(x)
	return fromParts[T](re, 0)
}

// A symmetry says how the two triangles of a matrix are related.
type symmetry bool

const (
	symmetric symmetry = false
	hermitian symmetry = true
)

// mirrored returns the element across the diagonal from x.
func mirrored[T Number](s symmetry, x T) T {
	if s == hermitian {
		return conjugate(x)
	}
	return x
}

// settled returns x as the element at row i and column j: a Hermitian diagonal is real.
func settled[T Number](s symmetry, x T, i, j int) T {
	if s == hermitian && i == j {
		return realPart(x)
	}
	return x
}

// A matrix is a view with any strides. A vector is one with a single column.
type matrix[T Number] struct {
	data                 []T
	origin, down, across int
	rows, columns        int
	conjugated           bool
}

// view returns op(A), which has the given size.
func view[T Number](op Operation, rows, columns int32, data []T, lead int32) matrix[T] {
	if op == OpN {
		return matrix[T]{data: data, down: 1, across: int(lead), rows: int(rows), columns: int(columns)}
	}
	m := view(OpN, columns, rows, data, lead).transposed()
	m.conjugated = op == OpC && isComplex[T]()
	return m
}

// fits reports whether op(A) can have a size and a leading dimension.
func fits(op Operation, rows, columns, lead int32) bool {
	if op != OpN {
		rows, columns = columns, rows
	}
	return op >= OpN && op <= OpC && rows >= 0 && columns >= 0 && lead >= max(rows, 1)
}

// vector views n elements. A negative step runs from the far end.
func vector[T Number](n int32, data []T, step int32) matrix[T] {
	return matrix[T]{data: data, origin: max(0, int(1-n)*int(step)), down: int(step), rows: int(n), columns: 1}
}

func newMatrix[T Number](rows, columns int) matrix[T] {
	return matrix[T]{data: make([]T, rows*columns), down: 1, across: rows, rows: rows, columns: columns}
}

func (m matrix[T]) transposed() matrix[T] {
	m.down, m.across, m.rows, m.columns = m.across, m.down, m.columns, m.rows
	return m
}

func (m matrix[T]) conjugate() matrix[T] {
	m.conjugated = !m.conjugated && isComplex[T]()
	return m
}

func (m matrix[T]) clone() matrix[T] { return newMatrix[T](m.rows, m.columns).set(m.at) }

func (m *matrix[T]) ref(i, j int) *T { return &m.data[m.origin+i*m.down+j*m.across] }

func (m *matrix[T]) at(i, j int) T {
	if m.conjugated {
		return conjugate(*m.ref(i, j))
	}
	return *m.ref(i, j)
}

// set gives every element a new value.
func (m matrix[T]) set(value func(i, j int) T) matrix[T] {
	for j := range m.columns {
		for i := range m.rows {
			*m.ref(i, j) = value(i, j)
		}
	}
	return m
}

// times multiplies as BLAS does: a factor of zero ignores the element, even a NaN or a missing one.
func (m *matrix[T]) times(factor T, i, j int) T {
	if factor == 0 {
		return 0
	}
	return factor * m.at(i, j)
}

func stored(fill FillMode, i, j int) bool { return i == j || i < j == (fill == FillModeUpper) }

// completed returns the full matrix of which one triangle is stored.
func completed[T Number](s symmetry, fill FillMode, n int32, data []T, lead int32) matrix[T] {
	a := view(OpN, n, n, data, lead)
	return newMatrix[T](a.rows, a.rows).set(func(i, j int) T {
		if stored(fill, i, j) {
			return settled(s, a.at(i, j), i, j)
		}
		return mirrored(s, a.at(j, i))
	})
}

// triangular returns op(A) with its zeros and ones filled in, and whether that is an upper triangle.
func triangular[T Number](fill FillMode, op Operation, diag DiagType, n int32, data []T, lead int32) (full matrix[T], upper bool) {
	a := view(op, n, n, data, lead)
	if op != OpN {
		fill = FillModeUpper - fill
	}
	return newMatrix[T](a.rows, a.rows).set(func(i, j int) T {
		switch {
		case i == j && diag == DiagUnit:
			return 1
		case stored(fill, i, j):
			return a.at(i, j)
		}
		return 0
	}), fill == FillModeUpper
}
