package cublas

import (
	"decuda/runtime/internal/parallel"
	"decuda/runtime/mem"
)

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

// vectorProducts runs a batch of Gemvs, whose operands it asks for.
func vectorProducts[T Number](h *Handle, op Operation, m, n int32, alpha *T, lda, xStep int32, beta *T, yStep, count int32, operands func(i int) (a, x, y []T)) Status {
	if alpha, beta = scalar(h, alpha), scalar(h, beta); op != OpN {
		m, n = n, m
	}
	return h.run(fits(op, m, n, lda) && xStep != 0 && yStep != 0 && count >= 0, func() {
		parallel.Each(int(count), int(m)*int(n), func(i int) {
			if a, x, y := operands(i); n > 0 {
				multiplyVector(*alpha, view(op, m, n, a, lda), vector(n, x, xStep), *beta, vector(m, y, yStep))
			}
		})
	})
}

// Gemv sets y to alpha·op(A)·x + beta·y, where A has m rows and n columns.
func Gemv[T Number](h *Handle, op Operation, m, n int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return GemvStridedBatched(h, op, m, n, alpha, a, lda, 0, x, xStep, 0, beta, y, yStep, 0, 1)
}

// GemvStridedBatched is Gemv on operands that lie at fixed distances.
func GemvStridedBatched[T Number](h *Handle, op Operation, m, n int32, alpha *T, a []T, lda int32, strideA int64,
	x []T, xStep int32, strideX int64, beta *T, y []T, yStep int32, strideY int64, count int32,
) Status {
	return vectorProducts(h, op, m, n, alpha, lda, xStep, beta, yStep, count, func(i int) (_, _, _ []T) {
		return a[i*int(strideA):], x[i*int(strideX):], y[i*int(strideY):]
	})
}

// GemvBatched is Gemv on lists of operands.
func GemvBatched[T Number, E any](h *Handle, op Operation, m, n int32, alpha *T, a []mem.Ptr[E], lda int32, x []mem.Ptr[E], xStep int32, beta *T, y []mem.Ptr[E], yStep, count int32) Status {
	return vectorProducts(h, op, m, n, alpha, lda, xStep, beta, yStep, count, func(i int) (_, _, _ []T) {
		return listed[T](a, i), listed[T](x, i), listed[T](y, i)
	})
}

func addOuterProduct[T Number](h *Handle, alpha *T, x, y matrix[T], a []T, lda int32) Status {
	m, n := int32(x.rows), int32(y.rows)
	alpha = scalar(h, alpha)
	return h.run(fits(OpN, m, n, lda) && x.down != 0 && y.down != 0, func() {
		multiply(*alpha, x, y.transposed(), 1, view(OpN, m, n, a, lda))
	})
}

// Ger adds alpha·x·yᵀ to A.
func Ger[T Number](h *Handle, m, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T, lda int32) Status {
	return addOuterProduct(h, alpha, vector(m, x, xStep), vector(n, y, yStep), a, lda)
}

// Gerc is Ger with the conjugate of y.
func Gerc[T Number](h *Handle, m, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T, lda int32) Status {
	return addOuterProduct(h, alpha, vector(m, x, xStep), vector(n, y, yStep).conjugate(), a, lda)
}
