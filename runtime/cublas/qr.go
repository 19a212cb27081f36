package cublas

import (
	"math"

	"decuda/runtime/internal/parallel"
	"decuda/runtime/mem"
)

// makeReflector clears column k below the diagonal by the reflection I - tau·v·vᴴ, as LAPACK does.
// It leaves v there, but for its leading one.
func (m *matrix[T]) makeReflector(k int) (tau T) {
	length := 0.0
	for i := k + 1; i < m.rows; i++ {
		length = math.Hypot(length, math.Hypot(parts(m.at(i, k))))
	}
	head := m.at(k, k)
	re, im := parts(head)
	if length == 0 && im == 0 {
		return 0
	}
	diagonal := fromParts[T](-math.Copysign(math.Hypot(length, math.Hypot(re, im)), re), 0)
	for i := k + 1; i < m.rows; i++ {
		*m.ref(i, k) /= head - diagonal
	}
	*m.ref(k, k) = diagonal
	return (diagonal - head) / diagonal
}

// reflect applies the inverse of the k'th reflection to the columns of b, from the first on.
func (m *matrix[T]) reflect(k int, tau T, b *matrix[T], first int) {
	for j := first; j < b.columns; j++ {
		along := b.at(k, j)
		for i := k + 1; i < m.rows; i++ {
			along += conjugate(m.at(i, k)) * b.at(i, j)
		}
		along *= conjugate(tau)
		*b.ref(k, j) -= along
		for i := k + 1; i < m.rows; i++ {
			*b.ref(i, j) -= along * m.at(i, k)
		}
	}
}

// factoriseQR replaces m by R and the reflectors that make up Q.
func (m *matrix[T]) factoriseQR(taus []T) {
	for k := range min(m.rows, m.columns) {
		taus[k] = m.makeReflector(k)
		m.reflect(k, taus[k], m, k+1)
	}
}

// GeqrfBatched replaces each matrix by its QR factors.
func GeqrfBatched[T Number, E any](h *Handle, m, n int32, list []mem.Ptr[E], lda int32, taus []mem.Ptr[E], info *int32, count int32) Status {
	return h.run(check(info, fits(OpN, m, n, lda) && count >= 0), func() {
		parallel.Each(int(count), int(m)*int(n), func(i int) {
			a := view(OpN, m, n, listed[T](list, i), lda)
			a.factoriseQR(listed[T](taus, i))
		})
	})
}

// GelsBatched minimises |A·X - C| for matrices with no fewer rows than columns. X replaces the top of C.
func GelsBatched[T Number, E any](h *Handle, op Operation, m, n, columns int32, list []mem.Ptr[E], lda int32, sides []mem.Ptr[E], ldc int32, info *int32, zeros []int32, count int32) Status {
	valid := check(info, fits(OpN, m, n, lda) && fits(OpN, m, columns, ldc) && count >= 0)
	if op != OpN || m < n {
		return StatusNotSupported // as in cuBLAS
	}
	return h.run(valid, func() {
		parallel.Each(int(count), int(m)*int(n), func(i int) {
			a, c, taus := view(OpN, m, n, listed[T](list, i), lda), view(OpN, m, columns, listed[T](sides, i), ldc), make([]T, n)
			a.factoriseQR(taus)
			for k, tau := range taus {
				a.reflect(k, tau, &c, 0)
			}
			a.rows, c.rows = a.columns, a.columns
			if solve(a, true, 1, c); zeros != nil {
				zeros[i] = a.firstZero()
			}
		})
	})
}
