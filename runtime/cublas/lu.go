package cublas

import (
	"slices"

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
func GetrfBatched[T Number, E any](h *Handle, n int32, list []mem.Ptr[E], lda int32, pivots, info []int32, count int32) Status {
	return h.run(fits(OpN, n, n, lda) && count >= 0, func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			a := view(OpN, n, n, listed[T](list, i), lda)
			if factorise(a, pivotsOf(pivots, i, n)); info != nil {
				info[i] = a.firstZero()
			}
		})
	})
}

// solveFactored replaces B by the solution of op(A)·X = B, given the LU factors of A.
func solveFactored[T Number](op Operation, factors []T, lead int32, pivots []int32, b matrix[T]) {
	lower, _ := triangular(FillModeLower, op, DiagUnit, int32(b.rows), factors, lead)
	upper, _ := triangular(FillModeUpper, op, DiagNonUnit, int32(b.rows), factors, lead)
	if op == OpN {
		for row, pivot := range pivots {
			b.swapRows(row, int(pivot-1))
		}
		solve(lower, false, 1, b)
		solve(upper, true, 1, b)
		return
	}
	solve(upper, false, 1, b)
	solve(lower, true, 1, b)
	for row, pivot := range slices.Backward(pivots) {
		b.swapRows(row, int(pivot-1))
	}
}

// invert returns the position of a zero pivot, or fills in the inverse and returns 0.
func invert[T Number](factors matrix[T], pivots []int32, inverse matrix[T]) int32 {
	if zero := factors.firstZero(); zero != 0 {
		return zero
	}
	solveFactored(OpN, factors.data, int32(factors.across), pivots, inverse.set(func(row, column int) T {
		if row == column {
			return 1
		}
		return 0
	}))
	return 0
}

// GetrsBatched solves op(A)·X = B, given the factors from GetrfBatched. X replaces B.
func GetrsBatched[T Number, E any](h *Handle, op Operation, n, columns int32, factors []mem.Ptr[E], lda int32, pivots []int32, b []mem.Ptr[E], ldb int32, info *int32, count int32) Status {
	return h.run(check(info, fits(op, n, n, lda) && fits(OpN, n, columns, ldb) && count >= 0), func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			solveFactored(op, listed[T](factors, i), lda, pivotsOf(pivots, i, n), view(OpN, n, columns, listed[T](b, i), ldb))
		})
	})
}

// check reports to the host whether the arguments are valid.
func check(info *int32, valid bool) bool {
	if *info = 0; !valid {
		*info = -1
	}
	return valid
}

// GetriBatched inverts matrices, given their factors from GetrfBatched.
func GetriBatched[T Number, E any](h *Handle, n int32, factors []mem.Ptr[E], lda int32, pivots []int32, inverses []mem.Ptr[E], ldc int32, info []int32, count int32) Status {
	return h.run(fits(OpN, n, n, lda) && fits(OpN, n, n, ldc) && count >= 0, func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			info[i] = invert(view(OpN, n, n, listed[T](factors, i), lda), pivotsOf(pivots, i, n), view(OpN, n, n, listed[T](inverses, i), ldc))
		})
	})
}

// MatinvBatched inverts matrices of order 32 at most.
func MatinvBatched[T Number, E any](h *Handle, n int32, list []mem.Ptr[E], lda int32, inverses []mem.Ptr[E], ldc int32, info []int32, count int32) Status {
	return h.run(fits(OpN, n, n, lda) && fits(OpN, n, n, ldc) && n <= 32 && count >= 0, func() {
		parallel.Each(int(count), int(n)*int(n), func(i int) {
			factors, pivots := view(OpN, n, n, listed[T](list, i), lda).clone(), make([]int32, n)
			factorise(factors, pivots)
			info[i] = invert(factors, pivots, view(OpN, n, n, listed[T](inverses, i), ldc))
		})
	})
}
