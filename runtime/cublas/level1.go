package cublas

import (
	"math"

	"decuda/runtime/internal/parallel"
)

// pairs calls visit on each pair of elements of two vectors.
func pairs[T Number](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32, visit func(x, y *T)) Status {
	u, v := vector(n, x, xStep), vector(n, y, yStep)
	return h.run(true, func() {
		parallel.Ranges(u.rows, min(v.down*v.down, 2), func(from, to int) { // a step of zero must stay serial
			for i := from; i < to; i++ {
				visit(u.ref(i, 0), v.ref(i, 0))
			}
		})
	})
}

// Axpy adds alpha·x to y.
func Axpy[T Number](h *Handle, n int32, alpha *T, x []T, xStep int32, y []T, yStep int32) Status {
	alpha = scalar(h, alpha)
	if xStep != 1 || yStep != 1 || n <= 0 {
		return pairs(h, n, x, xStep, y, yStep, func(x, y *T) { *y += *alpha * *x })
	}
	return h.run(true, func() {
		parallel.Ranges(int(n), 1, func(from, to int) {
			factor, sums := *alpha, y[from:to:len(y)]
			for i, term := range x[from:to:len(x)] {
				sums[i] += factor * term
			}
		})
	})
}

// Copy copies x to y.
func Copy[T Number](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32) Status {
	return pairs(h, n, x, xStep, y, yStep, func(x, y *T) { *y = *x })
}

// Swap exchanges x and y.
func Swap[T Number](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32) Status {
	return pairs(h, n, x, xStep, y, yStep, func(x, y *T) { *x, *y = *y, *x })
}

// forward returns the length of a single vector: BLAS ignores one whose step is not positive.
func forward(n, step int32) int32 {
	if step <= 0 {
		return 0
	}
	return n
}

// Scal multiplies x by alpha.
func Scal[T Number](h *Handle, n int32, alpha *T, x []T, step int32) Status {
	alpha = scalar(h, alpha)
	return pairs(h, forward(n, step), x, step, x, step, func(x, _ *T) { *x *= *alpha })
}

// ScalReal multiplies a complex x by a real alpha.
func ScalReal[T Number, R Real](h *Handle, n int32, alpha *R, x []T, step int32) Status {
	alpha = scalar(h, alpha)
	return pairs(h, forward(n, step), x, step, x, step, func(x, _ *T) { *x *= fromParts[T](float64(*alpha), 0) })
}

// dot returns the product of two vectors. Summing by halves keeps the error as small as a GPU's tree does.
func dot[T Number](x, y *matrix[T], from, to int) (sum T) {
	if to-from > 128 {
		middle := (from + to) / 2
		return dot(x, y, from, middle) + dot(x, y, middle, to)
	}
	if x.conjugated {
		for i := from; i < to; i++ {
			sum += x.at(i, 0) * *y.ref(i, 0)
		}
		return sum
	}
	for i := from; i < to; i++ {
		sum += *x.ref(i, 0) * *y.ref(i, 0)
	}
	return sum
}

// Dot is the product of x and y, without conjugation.
func Dot[T Number](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32, result *T) Status {
	u, v := vector(n, x, xStep), vector(n, y, yStep)
	return h.run(true, func() { *result = dot(&u, &v, 0, u.rows) })
}

// Dotc is the product of y and the conjugate of x.
func Dotc[T Number](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32, result *T) Status {
	u, v := vector(n, x, xStep).conjugate(), vector(n, y, yStep)
	return h.run(true, func() { *result = dot(&u, &v, 0, u.rows) })
}

func total[T Number](n int32, x []T, step int32, term func(T) float64) (sum float64) {
	for i := range int(forward(n, step)) {
		sum += term(x[i*int(step)])
	}
	return sum
}

// Asum is the sum of the absolute values of the real and imaginary parts.
func Asum[T Number, R Real](h *Handle, n int32, x []T, step int32, result *R) Status {
	return h.run(true, func() { *result = R(total(n, x, step, magnitude)) })
}

// Nrm2 is the Euclidean norm.
func Nrm2[T Number, R Real](h *Handle, n int32, x []T, step int32, result *R) Status {
	scaledNorm := func(scale float64) float64 {
		return math.Sqrt(total(n, x, step, func(element T) float64 {
			re, im := parts(element)
			return re*scale*(re*scale) + im*scale*(im*scale)
		})) / scale
	}
	return h.run(true, func() {
		switch norm := scaledNorm(1); {
		case norm > 0x1p500:
			*result = R(scaledNorm(0x1p-600))
		case norm < 0x1p-500:
			*result = R(scaledNorm(0x1p600))
		default:
			*result = R(norm)
		}
	})
}

// extreme finds the first element with the greatest magnitude times a sign, counting from 1.
func extreme[T Number](h *Handle, n int32, x []T, step int32, result *int32, sign float64) Status {
	return h.run(true, func() {
		best := math.Inf(-1)
		*result = max(0, min(forward(n, step), 1))
		for i := range forward(n, step) {
			if size := sign * magnitude(x[int(i)*int(step)]); size > best {
				best, *result = size, i+1
			}
		}
	})
}

// Iamax is the position of the largest element, counted from 1.
func Iamax[T Number](h *Handle, n int32, x []T, step int32, result *int32) Status {
	return extreme(h, n, x, step, result, 1)
}

// Iamin is the position of the smallest element, counted from 1.
func Iamin[T Number](h *Handle, n int32, x []T, step int32, result *int32) Status {
	return extreme(h, n, x, step, result, -1)
}
