package cublas

import "decuda/runtime/internal/parallel"

// multiplyVector sets y to alpha·A·x + beta·y, walking A in the order of its memory.
func multiplyVector[T Number](alpha T, a, x matrix[T], beta T, y matrix[T]) {
	parallel.Ranges(a.rows, a.columns, func(from, to int) {
		sums := make([]T, to-from)
		switch {
		case alpha == 0:
		case a.down == 1 && !a.conjugated:
			for j := range a.columns {
				factor := x.at(j, 0)
				for i, element := range a.data[a.origin+j*a.across+from:][:len(sums)] {
					sums[i] += factor * element
				}
			}
		default:
			for i := range sums {
				row := a.transposed()
				row.origin += (from + i) * a.down
				sums[i] = dot(&row, &x, 0, a.columns)
			}
		}
		for i, sum := range sums {
			*y.ref(from+i, 0) = alpha*sum + y.times(beta, from+i, 0)
		}
	})
}

// Gemv sets y to alpha·op(A)·x + beta·y, where A has m rows and n columns.
func Gemv[T Number](h *Handle, op Operation, m, n int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	if alpha, beta = scalar(h, alpha), scalar(h, beta); op != OpN {
		m, n = n, m
	}
	return h.run(fits(op, m, n, lda) && xStep != 0 && yStep != 0, func() {
		if n > 0 {
			multiplyVector(*alpha, view(op, m, n, a, lda), vector(n, x, xStep), *beta, vector(m, y, yStep))
		}
	})
}

// Symv is Gemv for a symmetric matrix.
func Symv[T Number](h *Handle, fill FillMode, n int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	return h.run(fits(OpN, n, n, lda) && xStep != 0 && yStep != 0, func() {
		multiplyVector(*alpha, symmetric(fill, n, a, lda), vector(n, x, xStep), *beta, vector(n, y, yStep))
	})
}

// Ger adds alpha·x·yᵀ to A.
func Ger[T Number](h *Handle, m, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T, lda int32) Status {
	alpha = scalar(h, alpha)
	return h.run(fits(OpN, m, n, lda) && xStep != 0 && yStep != 0, func() {
		multiply(*alpha, vector(m, x, xStep), vector(n, y, yStep).transposed(), 1, view(OpN, m, n, a, lda))
	})
}

// Trmv sets x to op(A)·x for a triangular A.
func Trmv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a []T, lda int32, x []T, step int32) Status {
	return h.run(fits(op, n, n, lda) && step != 0, func() {
		full, _ := triangular(fill, op, diag, n, a, lda)
		v := vector(n, x, step)
		multiplyVector(1, full, newMatrix[T](v.rows, 1).set(v.at), 0, v)
	})
}

// Trsv solves op(A)·x = b for a triangular A; x holds b.
func Trsv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a []T, lda int32, x []T, step int32) Status {
	return h.run(fits(op, n, n, lda) && step != 0, func() {
		full, upper := triangular(fill, op, diag, n, a, lda)
		solve(full, upper, 1, vector(n, x, step))
	})
}
