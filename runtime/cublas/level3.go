package cublas

import (
	"decuda/runtime/internal/parallel"
	"decuda/runtime/mem"
)

// A shape is the operations and sizes of a matrix product.
type shape struct {
	opA, opB               Operation
	m, n, k, lda, ldb, ldc int32
}

func (s shape) valid() bool {
	return fits(s.opA, s.m, s.k, s.lda) && fits(s.opB, s.k, s.n, s.ldb) && fits(OpN, s.m, s.n, s.ldc)
}

// products runs a batch of products, whose matrices operands finds.
func products[T Number](h *Handle, s shape, alpha, beta *T, count int32, operands func(i int) (a, b, c []T)) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	return h.run(s.valid() && count >= 0, func() {
		parallel.Each(int(count), int(s.m)*int(s.n), func(i int) {
			a, b, c := operands(i)
			multiply(*alpha, view(s.opA, s.m, s.k, a, s.lda), view(s.opB, s.k, s.n, b, s.ldb), *beta, view(OpN, s.m, s.n, c, s.ldc))
		})
	})
}

// Gemm sets C to alpha·op(A)·op(B) + beta·C.
func Gemm[T Number](h *Handle, opA, opB Operation, m, n, k int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	return GemmStridedBatched(h, opA, opB, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0, 1)
}

// GemmStridedBatched is Gemm on matrices that lie at fixed distances.
func GemmStridedBatched[T Number](h *Handle, opA, opB Operation, m, n, k int32, alpha *T, a []T, lda int32, strideA int64,
	b []T, ldb int32, strideB int64, beta *T, c []T, ldc int32, strideC int64, count int32,
) Status {
	return products(h, shape{opA, opB, m, n, k, lda, ldb, ldc}, alpha, beta, count, func(i int) ([]T, []T, []T) {
		return a[i*int(strideA):], b[i*int(strideB):], c[i*int(strideC):]
	})
}

// listed returns the i'th matrix of a list. E is T, or CUDA's pair for a complex T.
func listed[T Number, E any](list []mem.Ptr[E], i int) []T { return mem.Cast[T](list[i]).Slice() }

// GemmBatched is Gemm on lists of matrices.
func GemmBatched[T Number, E any](h *Handle, opA, opB Operation, m, n, k int32, alpha *T, a []mem.Ptr[E], lda int32,
	b []mem.Ptr[E], ldb int32, beta *T, c []mem.Ptr[E], ldc, count int32,
) Status {
	return products(h, shape{opA, opB, m, n, k, lda, ldb, ldc}, alpha, beta, count, func(i int) ([]T, []T, []T) {
		return listed[T](a, i), listed[T](b, i), listed[T](c, i)
	})
}

// Geam sets C to alpha·op(A) + beta·op(B).
func Geam[T Number](h *Handle, opA, opB Operation, m, n int32, alpha *T, a []T, lda int32, beta *T, b []T, ldb int32, c []T, ldc int32) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	return h.run(fits(opA, m, n, lda) && fits(opB, m, n, ldb) && fits(OpN, m, n, ldc), func() {
		u, v := view(opA, m, n, a, lda), view(opB, m, n, b, ldb)
		view(OpN, m, n, c, ldc).set(func(i, j int) T { return u.times(*alpha, i, j) + v.times(*beta, i, j) })
	})
}

// order returns the size of the square matrix that multiplies an m by n one from a side.
func order(side SideMode, m, n int32) int32 {
	if side == SideLeft {
		return m
	}
	return n
}

// fromLeft turns a product from the right into one from the left, by transposing every operand.
func fromLeft[T Number](side SideMode, m matrix[T]) matrix[T] {
	if side == SideLeft {
		return m
	}
	return m.transposed()
}

// Dgmm multiplies A by the diagonal matrix x.
func Dgmm[T Number](h *Handle, side SideMode, m, n int32, a []T, lda int32, x []T, step int32, c []T, ldc int32) Status {
	return h.run(fits(OpN, m, n, lda) && fits(OpN, m, n, ldc), func() {
		u, diagonal := fromLeft(side, view(OpN, m, n, a, lda)), vector(order(side, m, n), x, step)
		fromLeft(side, view(OpN, m, n, c, ldc)).set(func(i, j int) T { return diagonal.at(i, 0) * u.at(i, j) })
	})
}

// Trmm sets C to alpha times the product of B and a triangular op(A). C may be B.
func Trmm[T Number](h *Handle, side SideMode, fill FillMode, op Operation, diag DiagType, m, n int32, alpha *T, a []T, lda int32, b []T, ldb int32, c []T, ldc int32) Status {
	alpha = scalar(h, alpha)
	k := order(side, m, n)
	return h.run(fits(op, k, k, lda) && fits(OpN, m, n, ldb) && fits(OpN, m, n, ldc), func() {
		full, _ := triangular(fill, op, diag, k, a, lda)
		multiply(*alpha, fromLeft(side, full), fromLeft(side, view(OpN, m, n, b, ldb)).clone(), 0, fromLeft(side, view(OpN, m, n, c, ldc)))
	})
}

// solutions runs a batch of Trsms, whose operands it asks for.
func solutions[T Number](h *Handle, side SideMode, fill FillMode, op Operation, diag DiagType, m, n int32, alpha *T, lda, ldb, count int32, operands func(i int) (a, b []T)) Status {
	alpha = scalar(h, alpha)
	k := order(side, m, n)
	return h.run(fits(op, k, k, lda) && fits(OpN, m, n, ldb) && count >= 0, func() {
		parallel.Each(int(count), int(m)*int(n), func(i int) {
			a, b := operands(i)
			full, upper := triangular(fill, op, diag, k, a, lda)
			solve(fromLeft(side, full), upper == (side == SideLeft), *alpha, fromLeft(side, view(OpN, m, n, b, ldb)))
		})
	})
}

// Trsm solves op(A)·X = alpha·B, or X·op(A) = alpha·B, for a triangular A. X replaces B.
func Trsm[T Number](h *Handle, side SideMode, fill FillMode, op Operation, diag DiagType, m, n int32, alpha *T, a []T, lda int32, b []T, ldb int32) Status {
	return solutions(h, side, fill, op, diag, m, n, alpha, lda, ldb, 1, func(int) (_, _ []T) { return a, b })
}

// TrsmBatched is Trsm on lists of matrices.
func TrsmBatched[T Number, E any](h *Handle, side SideMode, fill FillMode, op Operation, diag DiagType, m, n int32, alpha *T, a []mem.Ptr[E], lda int32, b []mem.Ptr[E], ldb, count int32) Status {
	return solutions(h, side, fill, op, diag, m, n, alpha, lda, ldb, count, func(i int) (_, _ []T) { return listed[T](a, i), listed[T](b, i) })
}

// solve replaces each column b of B by the solution of A·x = alpha·b, for a triangular A.
func solve[T Number](a matrix[T], upper bool, alpha T, b matrix[T]) {
	n := a.rows
	parallel.Each(b.columns, n*n, func(column int) {
		x := make([]T, n)
		for i := range x {
			x[i] = b.times(alpha, i, column)
		}
		for step := range n {
			j, from, to := step, step+1, n
			if upper {
				j, from, to = n-1-step, 0, n-1-step
			}
			solved := x[j] / a.at(j, j)
			for i := from; i < to; i++ {
				x[i] -= solved * *a.ref(i, j)
			}
			*b.ref(j, column) = solved
		}
	})
}
