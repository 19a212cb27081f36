package cublas

// A band is the stored elements of a matrix: some diagonals below the main one, and some above.
// A triangle is the widest band on one side. Work on a band is linear in what is stored.
type band[T Number] struct {
	rows, columns int
	below, above  int
	ref           func(i, j int) *T
	conjugated    bool
	valid         bool
}

// banded views the storage that has a row for each diagonal.
func banded[T Number](m, n, below, above int32, a []T, lda int32) band[T] {
	return band[T]{
		rows: int(m), columns: int(n), below: int(below), above: int(above),
		ref:   func(i, j int) *T { return &a[j*int(lda)+int(above)+i-j] },
		valid: min(m, n, below, above) >= 0 && lda > below+above,
	}
}

// halfBand is banded for k diagonals on one side.
func halfBand[T Number](fill FillMode, n, k int32, a []T, lda int32) band[T] {
	if fill == FillModeUpper {
		return banded(n, n, 0, k, a, lda)
	}
	return banded(n, n, k, 0, a, lda)
}

// triangle views one half of a plain matrix.
func triangle[T Number](fill FillMode, n int32, a []T, lda int32) band[T] {
	b := halfBand(fill, n, n, a, lda)
	b.ref, b.valid = func(i, j int) *T { return &a[j*int(lda)+i] }, fits(OpN, n, n, lda)
	return b
}

// packedTriangle views a triangle whose columns follow each other without gaps.
func packedTriangle[T Number](fill FillMode, n int32, a []T) band[T] {
	b := triangle(fill, n, a, max(n, 1))
	b.ref = func(i, j int) *T {
		if fill == FillModeUpper {
			return &a[j*(j+1)/2+i]
		}
		return &a[j*(2*int(n)-j-1)/2+i]
	}
	return b
}

// under returns op(A).
func (b band[T]) under(op Operation) band[T] {
	if op == OpN {
		return b
	}
	return band[T]{b.columns, b.rows, b.above, b.below, func(i, j int) *T { return b.ref(j, i) }, op == OpC, b.valid}
}

// withDiagonal gives a unit triangle its ones.
func (b band[T]) withDiagonal(diag DiagType) band[T] {
	if one, stored := T(1), b.ref; diag == DiagUnit {
		b.ref = func(i, j int) *T {
			if i == j {
				return &one
			}
			return stored(i, j)
		}
	}
	return b
}

func (b *band[T]) at(i, j int) T {
	if b.conjugated {
		return conjugate(*b.ref(i, j))
	}
	return *b.ref(i, j)
}

// span returns the rows that a column has.
func (b *band[T]) span(j int) (from, to int) { return max(0, j-b.above), min(b.rows, j+b.below+1) }

func (b *band[T]) each(visit func(i, j int)) {
	for j := range b.columns {
		for i, end := b.span(j); i < end; i++ {
			visit(i, j)
		}
	}
}

// product sets y to alpha·A·x + beta·y. add puts the share of a stored element into the sums.
func (b band[T]) product(h *Handle, alpha *T, x []T, xStep int32, beta *T, y []T, yStep int32, add func(sums []T, element T, i, j int, x *matrix[T])) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	u, v := vector(int32(b.columns), x, xStep), vector(int32(b.rows), y, yStep)
	return h.run(b.valid && xStep != 0 && yStep != 0, func() {
		sums := make([]T, b.rows)
		if *alpha != 0 {
			b.each(func(i, j int) { add(sums, b.at(i, j), i, j, &u) })
		}
		v.set(func(i, _ int) T { return *alpha*sums[i] + v.times(*beta, i, 0) })
	})
}

func addPlain[T Number](sums []T, element T, i, j int, x *matrix[T]) { sums[i] += element * x.at(j, 0) }

// addMirrored lets each element stand for the one across the diagonal too.
func addMirrored[T Number](s symmetry) func([]T, T, int, int, *matrix[T]) {
	return func(sums []T, element T, i, j int, x *matrix[T]) {
		if sums[i] += settled(s, element, i, j) * x.at(j, 0); i != j {
			sums[j] += mirrored(s, element) * x.at(i, 0)
		}
	}
}

// Gbmv is Gemv for a matrix with some diagonals below the main one, and some above.
func Gbmv[T Number](h *Handle, op Operation, m, n, below, above int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return banded(m, n, below, above, a, lda).under(op).product(h, alpha, x, xStep, beta, y, yStep, addPlain)
}

// apply sets x to A·x.
func (b band[T]) apply(h *Handle, x []T, step int32) Status {
	return b.product(h, new(T(1)), x, step, new(T), x, step, addPlain)
}

// Trmv sets x to op(A)·x for a triangular A.
func Trmv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a []T, lda int32, x []T, step int32) Status {
	return triangle(fill, n, a, lda).withDiagonal(diag).under(op).apply(h, x, step)
}

// Tbmv is Trmv for a band with k diagonals beside the main one.
func Tbmv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n, k int32, a []T, lda int32, x []T, step int32) Status {
	return halfBand(fill, n, k, a, lda).withDiagonal(diag).under(op).apply(h, x, step)
}

// Tpmv is Trmv for a packed triangle.
func Tpmv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a, x []T, step int32) Status {
	return packedTriangle(fill, n, a).withDiagonal(diag).under(op).apply(h, x, step)
}

// solve replaces x by the solution of A·y = x, where A lies on one side of its diagonal.
func (b band[T]) solve(h *Handle, x []T, step int32) Status {
	v := vector(int32(b.rows), x, step)
	return h.run(b.valid && step != 0, func() {
		for j := range b.columns {
			if b.above > 0 {
				j = b.columns - 1 - j
			}
			solved := v.at(j, 0) / b.at(j, j)
			for i, end := b.span(j); i < end; i++ {
				*v.ref(i, 0) -= solved * b.at(i, j)
			}
			*v.ref(j, 0) = solved
		}
	})
}

// Trsv solves op(A)·x = b for a triangular A; x holds b.
func Trsv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a []T, lda int32, x []T, step int32) Status {
	return triangle(fill, n, a, lda).withDiagonal(diag).under(op).solve(h, x, step)
}

// Tbsv is Trsv for a band with k diagonals beside the main one.
func Tbsv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n, k int32, a []T, lda int32, x []T, step int32) Status {
	return halfBand(fill, n, k, a, lda).withDiagonal(diag).under(op).solve(h, x, step)
}

// Tpsv is Trsv for a packed triangle.
func Tpsv[T Number](h *Handle, fill FillMode, op Operation, diag DiagType, n int32, a, x []T, step int32) Status {
	return packedTriangle(fill, n, a).withDiagonal(diag).under(op).solve(h, x, step)
}
