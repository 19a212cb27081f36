package cufft

import (
	"math/cmplx"
	"unsafe"

	"decuda/runtime/cuda"
	"decuda/runtime/internal/parallel"
)

const (
	forward = -1
	inverse = 1

	// costPerElement is a rough count of the operations of a transform.
	costPerElement = 16
)

// A side is the input or the output of a transform, as real numbers.
type side[F float32 | float64] struct {
	layout
	data   []F
	isReal bool
	length int // of a row, in elements
}

// numbers views real or complex elements as real numbers.
func numbers[F, E any](s []E) []F {
	return unsafe.Slice((*F)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(s[0])/unsafe.Sizeof(*new(F))))
}

// withDefault returns the layout, or else packed rows of some pitch.
func (p *plan) withDefault(l layout, pitch int) layout {
	if l.embed != nil {
		return l
	}
	l.stride, l.distance = 1, pitch
	for _, axis := range p.axes[:len(p.axes)-1] {
		l.embed, l.distance = append(l.embed, axis.n), l.distance*axis.n
	}
	l.embed = append(l.embed, pitch)
	return l
}

// rowStart returns the first element of a row. Rows are counted through the whole batch.
func (p *plan) rowStart(l layout, row int) int {
	start, step := 0, l.stride
	for axis := len(p.axes) - 2; axis >= 0; axis-- {
		step *= l.embed[axis+1]
		start, row = start+row%p.axes[axis].n*step, row/p.axes[axis].n
	}
	return start + row*l.distance
}

// load reads a row, with its imaginary parts times a sign: an inverse is the forward transform between conjugates.
func (s *side[F]) load(row []complex128, start int, sign float64) {
	for i := range s.length {
		if at := start + i*s.stride; s.isReal {
			row[i] = complex(float64(s.data[at]), 0)
		} else {
			row[i] = complex(float64(s.data[2*at]), sign*float64(s.data[2*at+1]))
		}
	}
}

func (s *side[F]) store(row []complex128, start int, sign float64) {
	for i, z := range row[:s.length] {
		if at := start + i*s.stride; s.isReal {
			s.data[at] = F(real(z))
		} else {
			s.data[2*at], s.data[2*at+1] = F(real(z)), F(sign*imag(z)+0)
		}
	}
}

// eachLine calls body on count lines, with a buffer for the line and a function that transforms it.
func (t *transform) eachLine(count int, body func(i int, line []complex128, apply func())) {
	parallel.Ranges(count, t.n*costPerElement, func(from, to int) {
		line, scratch := make([]complex128, t.n), t.scratch()
		apply := func() { t.apply(line, scratch) }
		for i := from; i < to; i++ {
			body(i, line, apply)
		}
	})
}

// transformAcross transforms along every axis but the last, whose rows have some width.
func (p *plan) transformAcross(work []complex128, width int) {
	step := width
	for axis := len(p.axes) - 2; axis >= 0; axis-- {
		t := p.axes[axis]
		t.eachLine(len(work)/t.n, func(i int, line []complex128, apply func()) {
			column := work[i/step*step*t.n+i%step:]
			for k := range line {
				line[k] = column[k*step]
			}
			apply()
			for k, z := range line {
				column[k*step] = z
			}
		})
		step *= t.n
	}
}

// run reads all input before it writes any output. Real data meets the last axis first, or last.
func run[F float32 | float64](p *plan, in, out side[F], sign float64) {
	last, rows, width := p.axes[len(p.axes)-1], p.batch, min(in.length, out.length)
	for _, axis := range p.axes[:len(p.axes)-1] {
		rows *= axis.n
	}
	work := make([]complex128, rows*width)
	last.eachLine(rows, func(row int, line []complex128, apply func()) {
		if in.load(line, p.rowStart(in.layout, row), sign); !out.isReal {
			apply()
		}
		copy(work[row*width:][:width], line)
	})
	p.transformAcross(work, width)
	last.eachLine(rows, func(row int, line []complex128, apply func()) {
		if copy(line, work[row*width:][:width]); out.isReal {
			for k := width; k < last.n; k++ {
				line[k] = cmplx.Conj(line[last.n-k])
			}
			apply()
		}
		out.store(line, p.rowStart(out.layout, row), sign)
	})
}

func exec[F float32 | float64](handle Handle, kind Type, input, output []F, direction int32) Result {
	return withPlan(handle, func(p *plan) Result {
		switch {
		case p.axes == nil:
			return InvalidPlan
		case p.kind != kind || len(input) == 0 || len(output) == 0 || direction != forward && direction != inverse:
			return InvalidValue
		}
		n, realIn, realOut := p.axes[len(p.axes)-1].n, kind == R2C || kind == D2Z, kind == C2R || kind == Z2D
		describe := func(l layout, data []F, isReal bool) side[F] {
			length, pitch := n, n
			switch {
			case isReal && &input[0] == &output[0]: // padded to the size of the spectrum
				pitch = 2 * (n/2 + 1)
			case !isReal && (realIn || realOut):
				length, pitch = n/2+1, n/2+1
			}
			return side[F]{p.withDefault(l, pitch), data, isReal, length}
		}
		in, out := describe(p.in, input, realIn), describe(p.out, output, realOut)
		if p.stream.Do(func() { run(p, in, out, float64(-direction)) }) != cuda.Success {
			return ExecFailed
		}
		return Success
	})
}

// ExecC2C is cufftExecC2C.
func ExecC2C(handle Handle, in, out []cuda.Float2, direction int32) Result {
	return exec(handle, C2C, numbers[float32](in), numbers[float32](out), direction)
}

// ExecR2C is cufftExecR2C.
func ExecR2C(handle Handle, in []float32, out []cuda.Float2) Result {
	return exec(handle, R2C, in, numbers[float32](out), forward)
}

// ExecC2R is cufftExecC2R.
func ExecC2R(handle Handle, in []cuda.Float2, out []float32) Result {
	return exec(handle, C2R, numbers[float32](in), out, inverse)
}

// ExecZ2Z is cufftExecZ2Z.
func ExecZ2Z(handle Handle, in, out []cuda.Double2, direction int32) Result {
	return exec(handle, Z2Z, numbers[float64](in), numbers[float64](out), direction)
}

// ExecD2Z is cufftExecD2Z.
func ExecD2Z(handle Handle, in []float64, out []cuda.Double2) Result {
	return exec(handle, D2Z, in, numbers[float64](out), forward)
}

// ExecZ2D is cufftExecZ2D.
func ExecZ2D(handle Handle, in []cuda.Double2, out []float64) Result {
	return exec(handle, Z2D, numbers[float64](in), out, inverse)
}
