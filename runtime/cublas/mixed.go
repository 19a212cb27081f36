package cublas

import (
	"errors"
	"math"

	"decuda/runtime/half"
	"decuda/runtime/internal/parallel"
	"decuda/runtime/mem"
)

// DataType is cudaDataType.
type DataType = int32

// The element types of the Ex routines.
const (
	R32F  DataType = 0
	R64F  DataType = 1
	R16F  DataType = 2
	R8I   DataType = 3
	C32F  DataType = 4
	C64F  DataType = 5
	R32I  DataType = 10
	R16BF DataType = 14
)

// An operand is memory whose element type is known only at run time.
type operand struct {
	p    mem.Void
	kind DataType
}

func (o operand) add(elements int64) operand {
	sizes := map[DataType]int64{R8I: 1, R16F: 2, R16BF: 2, R32F: 4, R32I: 4, R64F: 8, C32F: 8, C64F: 16}
	return operand{o.p.Add(int(elements * sizes[o.kind])), o.kind}
}

func typed[E any](o operand) []E { return mem.Cast[E](o.p).Slice() }

// access returns functions that read and write the real numbers of an operand.
func (o operand) access() (load func(i int) float64, store func(i int, x float64)) {
	switch o.kind {
	case R16F:
		s := typed[half.Float16](o)
		return func(i int) float64 { return float64(s[i].Float32()) }, func(i int, x float64) { s[i] = half.From64(x) }
	case R16BF:
		s := typed[half.BFloat16](o)
		return func(i int) float64 { return float64(s[i].Float32()) }, func(i int, x float64) { s[i] = half.BFrom64(x) }
	case R8I:
		return accessPlain(typed[int8](o))
	case R32I:
		return accessPlain(typed[int32](o))
	case R32F:
		return accessPlain(typed[float32](o))
	}
	return accessPlain(typed[float64](o))
}

func accessPlain[E int8 | int32 | float32 | float64](s []E) (func(int) float64, func(int, float64)) {
	return func(i int) float64 { return float64(s[i]) }, func(i int, x float64) { s[i] = E(x) }
}

// widened returns a copy of op(A) in the type of the computation.
func widened[T Real](op Operation, rows, columns int32, o operand, lead int32) matrix[T] {
	load, _ := o.access()
	layout := view[T](op, rows, columns, nil, lead)
	return newMatrix[T](layout.rows, layout.columns).set(func(i, j int) T { return T(load(i*layout.down + j*layout.across)) })
}

func mixedProduct[T Real](s shape, alpha, beta float64, a, b, c operand) {
	product := newMatrix[T](int(s.m), int(s.n))
	multiply(T(alpha), widened[T](s.opA, s.m, s.k, a, s.lda), widened[T](s.opB, s.k, s.n, b, s.ldb), 0, product)
	load, store := c.access()
	for j := range product.columns {
		for i := range product.rows {
			at, sum := j*int(s.ldc)+i, product.at(i, j)
			if beta != 0 {
				sum += T(beta * load(at))
			}
			store(at, float64(sum))
		}
	}
}

func uniformProducts[T Number](h *Handle, s shape, alpha, beta operand, count int32, operands func(int) (a, b, c operand)) Status {
	return products(h, s, &typed[T](alpha)[0], &typed[T](beta)[0], count, func(i int) ([]T, []T, []T) {
		a, b, c := operands(i)
		return typed[T](a), typed[T](b), typed[T](c)
	})
}

// scalarType returns the type of alpha and beta for a cublasComputeType_t, or for the cudaDataType that old code passes.
func scalarType(compute int32) DataType {
	switch compute {
	case 64, 65:
		return R16F
	case 68, 69, 74, 75, 77:
		return R32F
	case 70, 71:
		return R64F
	case 72, 73:
		return R32I
	}
	return compute
}

// mixedProducts accumulates halves in float32, and integers in float64, where they are exact.
func mixedProducts(h *Handle, s shape, alpha, beta mem.Void, input, output DataType, compute, count int32, operands func(int) (a, b, c operand)) Status {
	kind := scalarType(compute)
	x, y := operand{alpha, kind}, operand{beta, kind}
	switch {
	case input == C32F && output == C32F:
		return uniformProducts[complex64](h, s, x, y, count, operands)
	case input == C64F && output == C64F:
		return uniformProducts[complex128](h, s, x, y, count, operands)
	case input == R32F && output == R32F && kind == R32F:
		return uniformProducts[float32](h, s, x, y, count, operands)
	case input == R64F && output == R64F && kind == R64F:
		return uniformProducts[float64](h, s, x, y, count, operands)
	case input != R16F && input != R16BF && input != R8I, output != input && output != kind:
		return StatusNotSupported
	}
	product, loadAlpha, loadBeta := mixedProduct[float32], x.scalar(h), y.scalar(h)
	if kind == R32I {
		product = mixedProduct[float64]
	}
	return h.run(s.valid() && count >= 0, func() {
		parallel.Each(int(count), int(s.m)*int(s.n), func(i int) {
			a, b, c := operands(i)
			product(s, loadAlpha(), loadBeta(), a, b, c)
		})
	})
}

// scalar is the function of that name for an operand.
func (o operand) scalar(h *Handle) func() float64 {
	load, _ := o.access()
	if h == nil || h.mode == PointerModeDevice {
		return func() float64 { return load(0) }
	}
	value := load(0)
	return func() float64 { return value }
}

// GemmStridedBatchedEx is cublasGemmStridedBatchedEx, and with a count of one cublasGemmEx.
func GemmStridedBatchedEx(h *Handle, opA, opB Operation, m, n, k int32, alpha, a mem.Void, typeA DataType, lda int32, strideA int64,
	b mem.Void, typeB DataType, ldb int32, strideB int64, beta, c mem.Void, typeC DataType, ldc int32, strideC int64, count, compute, _ int32,
) Status {
	if typeA != typeB {
		return StatusNotSupported
	}
	return mixedProducts(h, shape{opA, opB, m, n, k, lda, ldb, ldc}, alpha, beta, typeA, typeC, compute, count, func(i int) (_, _, _ operand) {
		return operand{a, typeA}.add(int64(i) * strideA), operand{b, typeB}.add(int64(i) * strideB), operand{c, typeC}.add(int64(i) * strideC)
	})
}

// GemmBatchedEx is cublasGemmBatchedEx, for lists of pointers to any type.
func GemmBatchedEx[A, C any](h *Handle, opA, opB Operation, m, n, k int32, alpha mem.Void, a []mem.Ptr[A], typeA DataType, lda int32,
	b []mem.Ptr[A], typeB DataType, ldb int32, beta mem.Void, c []mem.Ptr[C], typeC DataType, ldc, count, compute, _ int32,
) Status {
	if typeA != typeB {
		return StatusNotSupported
	}
	return mixedProducts(h, shape{opA, opB, m, n, k, lda, ldb, ldc}, alpha, beta, typeA, typeC, compute, count, func(i int) (_, _, _ operand) {
		return operand{a[i].Void(), typeA}, operand{b[i].Void(), typeB}, operand{c[i].Void(), typeC}
	})
}

// elements returns access to a vector of real numbers, by index.
func (o operand) elements(n, step int32) (load func(i int) float64, store func(i int, x float64)) {
	get, put := o.access()
	origin := vector[float64](n, nil, step).origin
	return func(i int) float64 { return get(origin + i*int(step)) }, func(i int, x float64) { put(origin+i*int(step), x) }
}

// requireReal stops the program at the complex vectors that the Ex routines lack here.
func requireReal(kinds ...DataType) {
	for _, kind := range kinds {
		if kind != R16F && kind != R16BF && kind != R32F && kind != R64F {
			panic(errExType)
		}
	}
}

var errExType = errors.New("cuBLAS's Ex routines for vectors are supported for real floating-point types only")

func dotOperands(n int32, x operand, xStep int32, y operand, yStep int32) (sum float64) {
	loadX, _ := x.elements(n, xStep)
	loadY, _ := y.elements(n, yStep)
	for i := range int(n) {
		sum += loadX(i) * loadY(i)
	}
	return sum
}

// DotEx is cublasDotEx for real vectors.
func DotEx(h *Handle, n int32, x mem.Void, typeX DataType, xStep int32, y mem.Void, typeY DataType, yStep int32, result mem.Void, typeResult, _ DataType) Status {
	requireReal(typeX, typeY, typeResult)
	_, store := operand{result, typeResult}.access()
	return h.run(true, func() { store(0, dotOperands(n, operand{x, typeX}, xStep, operand{y, typeY}, yStep)) })
}

// Nrm2Ex is cublasNrm2Ex for real vectors.
func Nrm2Ex(h *Handle, n int32, x mem.Void, typeX DataType, step int32, result mem.Void, typeResult, _ DataType) Status {
	requireReal(typeX, typeResult)
	v := operand{x, typeX}
	if typeX == R64F { // its squares may overflow
		return Nrm2(h, n, typed[float64](v), step, &typed[float64](operand{result, typeResult})[0])
	}
	_, store := operand{result, typeResult}.access()
	return h.run(true, func() { store(0, math.Sqrt(dotOperands(forward(n, step), v, step, v, step))) })
}

// AxpyEx is cublasAxpyEx for real vectors.
func AxpyEx(h *Handle, n int32, alpha mem.Void, typeAlpha DataType, x mem.Void, typeX DataType, xStep int32, y mem.Void, typeY DataType, yStep int32, _ DataType) Status {
	requireReal(typeAlpha, typeX, typeY)
	factor := operand{alpha, typeAlpha}.scalar(h)
	loadX, _ := operand{x, typeX}.elements(n, xStep)
	loadY, storeY := operand{y, typeY}.elements(n, yStep)
	return h.run(true, func() {
		for i := range int(n) {
			storeY(i, factor()*loadX(i)+loadY(i))
		}
	})
}

// ScalEx is cublasScalEx for real vectors.
func ScalEx(h *Handle, n int32, alpha mem.Void, typeAlpha DataType, x mem.Void, typeX DataType, step int32, _ DataType) Status {
	requireReal(typeAlpha, typeX)
	factor := operand{alpha, typeAlpha}.scalar(h)
	load, store := operand{x, typeX}.elements(n, step)
	return h.run(true, func() {
		for i := range int(forward(n, step)) {
			store(i, factor()*load(i))
		}
	})
}
