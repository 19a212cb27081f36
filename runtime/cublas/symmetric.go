package cublas

// The routines for matrices of which one triangle is stored. Bands and packed triangles of complex
// numbers are Hermitian: Sbmv, Spmv, Spr and Spr2 are also hbmv, hpmv, hpr and hpr2.

// Symv is Gemv for a symmetric matrix.
func Symv[T Number](h *Handle, fill FillMode, n int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return triangle(fill, n, a, lda).product(h, alpha, x, xStep, beta, y, yStep, addMirrored[T](symmetric))
}

// Hemv is Gemv for a Hermitian matrix.
func Hemv[T Number](h *Handle, fill FillMode, n int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return triangle(fill, n, a, lda).product(h, alpha, x, xStep, beta, y, yStep, addMirrored[T](hermitian))
}

// Sbmv is Hemv for a band with k diagonals on each side.
func Sbmv[T Number](h *Handle, fill FillMode, n, k int32, alpha *T, a []T, lda int32, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return halfBand(fill, n, k, a, lda).product(h, alpha, x, xStep, beta, y, yStep, addMirrored[T](hermitian))
}

// Spmv is Hemv for a packed triangle.
func Spmv[T Number](h *Handle, fill FillMode, n int32, alpha *T, a, x []T, xStep int32, beta *T, y []T, yStep int32) Status {
	return packedTriangle(fill, n, a).product(h, alpha, x, xStep, beta, y, yStep, addMirrored[T](hermitian))
}

// addRanks adds alpha·x·yᵀ to a triangle, and if there are two vectors, its mirror image.
func addRanks[T, A Number](h *Handle, s symmetry, a band[T], alpha *A, vectors ...matrix[T]) Status {
	alpha = scalar(h, alpha)
	x, y := vectors[0], vectors[len(vectors)-1]
	return h.run(a.valid && x.down != 0 && y.down != 0, func() {
		factor := fromParts[T](parts(*alpha))
		term := func(i, j int) T { return x.times(factor, i, 0) * mirrored(s, y.at(j, 0)) }
		a.each(func(i, j int) {
			sum := a.at(i, j) + term(i, j)
			if len(vectors) == 2 {
				sum += mirrored(s, term(j, i))
			}
			*a.ref(i, j) = settled(s, sum, i, j)
		})
	})
}

// Syr adds alpha·x·xᵀ to a symmetric A.
func Syr[T Number](h *Handle, fill FillMode, n int32, alpha *T, x []T, step int32, a []T, lda int32) Status {
	return addRanks(h, symmetric, triangle(fill, n, a, lda), alpha, vector(n, x, step))
}

// Her is Syr for a Hermitian A.
func Her[T Number, R Real](h *Handle, fill FillMode, n int32, alpha *R, x []T, step int32, a []T, lda int32) Status {
	return addRanks(h, hermitian, triangle(fill, n, a, lda), alpha, vector(n, x, step))
}

// Spr is Her for a packed triangle.
func Spr[T Number, R Real](h *Handle, fill FillMode, n int32, alpha *R, x []T, step int32, a []T) Status {
	return addRanks(h, hermitian, packedTriangle(fill, n, a), alpha, vector(n, x, step))
}

// Syr2 adds alpha·(x·yᵀ + y·xᵀ) to a symmetric A.
func Syr2[T Number](h *Handle, fill FillMode, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T, lda int32) Status {
	return addRanks(h, symmetric, triangle(fill, n, a, lda), alpha, vector(n, x, xStep), vector(n, y, yStep))
}

// Her2 is Syr2 for a Hermitian A.
func Her2[T Number](h *Handle, fill FillMode, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T, lda int32) Status {
	return addRanks(h, hermitian, triangle(fill, n, a, lda), alpha, vector(n, x, xStep), vector(n, y, yStep))
}

// Spr2 is Her2 for a packed triangle.
func Spr2[T Number](h *Handle, fill FillMode, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32, a []T) Status {
	return addRanks(h, hermitian, packedTriangle(fill, n, a), alpha, vector(n, x, xStep), vector(n, y, yStep))
}

func multiplyCompleted[T Number](h *Handle, s symmetry, side SideMode, fill FillMode, m, n int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	k := order(side, m, n)
	return h.run(fits(OpN, k, k, lda) && fits(OpN, m, n, ldb) && fits(OpN, m, n, ldc), func() {
		multiply(*alpha, fromLeft(side, completed(s, fill, k, a, lda)), fromLeft(side, view(OpN, m, n, b, ldb)), *beta, fromLeft(side, view(OpN, m, n, c, ldc)))
	})
}

// Symm is Gemm with a symmetric A on one side.
func Symm[T Number](h *Handle, side SideMode, fill FillMode, m, n int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	return multiplyCompleted(h, symmetric, side, fill, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Hemm is Gemm with a Hermitian A on one side.
func Hemm[T Number](h *Handle, side SideMode, fill FillMode, m, n int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	return multiplyCompleted(h, hermitian, side, fill, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
}

// A rankUpdate sets one triangle of C, of order n, to alpha·op(A)·op(B)ᵀ + beta·C, where op(A) has k columns.
type rankUpdate struct {
	symmetry
	twice bool // the product's mirror image is added too
	fill  FillMode
	op    Operation
	n, k  int32
}

func updateRanks[T, A, B Number](h *Handle, u rankUpdate, alpha *A, a []T, lda int32, b []T, ldb int32, beta *B, c []T, ldc int32) Status {
	alpha, beta = scalar(h, alpha), scalar(h, beta)
	return h.run(fits(u.op, u.n, u.k, lda) && fits(u.op, u.n, u.k, ldb) && fits(OpN, u.n, u.n, ldc), func() {
		right, product := view(u.op, u.n, u.k, b, ldb).transposed(), newMatrix[T](int(u.n), int(u.n))
		if u.symmetry == hermitian {
			right = right.conjugate()
		}
		multiply(fromParts[T](parts(*alpha)), view(u.op, u.n, u.k, a, lda), right, 0, product)
		old, kept, half := view(OpN, u.n, u.n, c, ldc), fromParts[T](parts(*beta)), triangle(u.fill, u.n, c, ldc)
		half.each(func(i, j int) {
			sum := product.at(i, j) + old.times(kept, i, j)
			if u.twice {
				sum += mirrored(u.symmetry, product.at(j, i))
			}
			*old.ref(i, j) = settled(u.symmetry, sum, i, j)
		})
	})
}

// Syrk sets one triangle of C to alpha·op(A)·op(A)ᵀ + beta·C.
func Syrk[T Number](h *Handle, fill FillMode, op Operation, n, k int32, alpha *T, a []T, lda int32, beta *T, c []T, ldc int32) Status {
	return Syrkx(h, fill, op, n, k, alpha, a, lda, a, lda, beta, c, ldc)
}

// Syrkx sets one triangle of C to alpha·op(A)·op(B)ᵀ + beta·C.
func Syrkx[T Number](h *Handle, fill FillMode, op Operation, n, k int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	return updateRanks(h, rankUpdate{symmetric, false, fill, op, n, k}, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Syr2k is Syrkx that adds the product's transpose too.
func Syr2k[T Number](h *Handle, fill FillMode, op Operation, n, k int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *T, c []T, ldc int32) Status {
	return updateRanks(h, rankUpdate{symmetric, true, fill, op, n, k}, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Herk is Syrk for a Hermitian C.
func Herk[T Number, R Real](h *Handle, fill FillMode, op Operation, n, k int32, alpha *R, a []T, lda int32, beta *R, c []T, ldc int32) Status {
	return updateRanks(h, rankUpdate{hermitian, false, fill, op, n, k}, alpha, a, lda, a, lda, beta, c, ldc)
}

// Her2k is Syr2k for a Hermitian C.
func Her2k[T Number, R Real](h *Handle, fill FillMode, op Operation, n, k int32, alpha *T, a []T, lda int32, b []T, ldb int32, beta *R, c []T, ldc int32) Status {
	return updateRanks(h, rankUpdate{hermitian, true, fill, op, n, k}, alpha, a, lda, b, ldb, beta, c, ldc)
}
