package cublas

import (
	"decuda/runtime/internal/parallel"
	"decuda/runtime/mem"
)

func (m *matrix[T]) swapRows(a, b int) {
	for j := range m.columns {
		*m.ref(a, j), *m.ref(b, j) = *m.ref(b, j), *m.ref(a, j)
	}
}

// pivotsOf returns the pivots of the i'th matrix, or nil if there is no pivoting.
func pivotsOf(pivots []int32, i int, n int32) []int32 {
	if pivots == nil {
		return nil
	}
	return pivots[i*int(n):][:n]
}

// firstZero returns the position of the first zero on the diagonal, counted from 1, or 0.
func (m *matrix[T]) firstZero() int32 {
	for j := range m.rows {
		if m.at(j, j) == 0 {
			return int32(j + 1)
		}
	}
	return 0
}

func factorise[T Number](a matrix[T], pivots []int32) {
	for k := range a.rows {
		if pivots != nil {
			best := k
			for i := k + 1; i < a.rows; i++ {
				if magnitude(a.at(i, k)) > magnitude(a.at(best, k)) {
					best = i
				}
			}
			pivots[k] = int32(best + 1)
			a.swapRows(k, best)
		}
		for i := k + 1; i < a.rows && a.at(k, k) != 0; i++ {
			*a.ref(i, k) /= a.at(k, k)
		}
		for j := k + 1; j < a.rows; j++ {
			for i := k + 1; i < a.rows; i++ {
				*a.ref(i, j) -= *a.ref(i, k) * *a.ref(k, j)
			}
		}
	}
}

// GetrfBatched replaces each matrix by its LU factors.
func GetrfBatched[T Real](h *Handle, n int32, list []mem.Ptr[T], lda int32, pivots, info []int32, count int32) Status {
	return h.run(fits(OpN, n, n, lda) && count >= 0, func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			a := view(OpN, n, n, list[i].Slice(), lda)
			if factorise(a, pivotsOf(pivots, i, n)); info != nil {
				info[i] = a.firstZero()
			}
		})
	})
}

// GetriBatched inverts matrices, given their factors from GetrfBatched.
func GetriBatched[T Real](h *Handle, n int32, factors []mem.Ptr[T], lda int32, pivots []int32, inverses []mem.Ptr[T], ldc int32, info []int32, count int32) Status {
	return h.run(fits(OpN, n, n, lda) && fits(OpN, n, n, ldc) && count >= 0, func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			lower, _ := triangular(FillModeLower, OpN, DiagUnit, n, factors[i].Slice(), lda)
			upper := view(OpN, n, n, factors[i].Slice(), lda)
			if info[i] = upper.firstZero(); info[i] != 0 {
				return
			}
			inverse := view(OpN, n, n, inverses[i].Slice(), ldc).set(func(row, column int) T {
				if row == column {
					return 1
				}
				return 0
			})
			for row, pivot := range pivotsOf(pivots, i, n) {
				inverse.swapRows(row, int(pivot-1))
			}
			solve(lower, false, 1, inverse)
			solve(upper, true, 1, inverse)
		})
	})
}
