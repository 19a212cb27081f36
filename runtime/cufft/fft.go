package cufft

import (
	"math/bits"
	"math/cmplx"

	"decuda/runtime/cmath"
)

// A larger prime factor is cheaper as a convolution than as a radix.
const largestRadix = 31

// A transform is the forward discrete Fourier transform of one length.
type transform struct {
	n       int
	radices []int
	roots   []complex128 // e^(-2πik/n)

	// Bluestein's method, for a length with a large prime factor.
	padded        *transform
	chirp, filter []complex128
}

// unit returns e^(-πik/n).
func unit(k, n int64) complex128 {
	var s, c float64
	cmath.Sincospi(float64(k)/float64(n), &s, &c)
	return complex(c, -s)
}

func newTransform(n int) *transform {
	t, rest := &transform{n: n}, n
	for ; rest%4 == 0; rest /= 4 {
		t.radices = append(t.radices, 4)
	}
	for radix := 2; radix <= largestRadix; radix++ {
		for ; rest%radix == 0; rest /= radix {
			t.radices = append(t.radices, radix)
		}
	}
	if rest > 1 {
		t.prepareConvolution()
		return t
	}
	t.roots = make([]complex128, n)
	for k := range t.roots {
		t.roots[k] = unit(2*int64(k), int64(n))
	}
	return t
}

func (t *transform) prepareConvolution() {
	n, size := int64(t.n), 1<<bits.Len(uint(2*t.n-2))
	t.padded, t.chirp, t.filter = newTransform(size), make([]complex128, n), make([]complex128, size)
	for k := range t.chirp {
		t.chirp[k] = unit(int64(k)*int64(k)%(2*n), n)
		t.filter[k] = cmplx.Conj(t.chirp[k]) / complex(float64(size), 0)
		t.filter[(size-k)%size] = t.filter[k]
	}
	t.padded.apply(t.filter, t.padded.scratch())
}

func (t *transform) scratch() []complex128 {
	if t.padded != nil {
		return make([]complex128, 2*t.padded.n)
	}
	return make([]complex128, t.n)
}

// apply transforms x in place by Stockham's method, which sorts as it goes.
func (t *transform) apply(x, scratch []complex128) {
	if t.padded != nil {
		t.convolve(x, scratch)
		return
	}
	from, to, stride := x, scratch[:t.n], 1
	for _, radix := range t.radices {
		if radix == 4 {
			t.pass4(from, to, stride)
		} else {
			t.pass(from, to, stride, radix)
		}
		from, to, stride = to, from, stride*radix
	}
	copy(x, from)
}

func (t *transform) pass4(from, to []complex128, stride int) {
	part := t.n / 4
	for start := 0; start < part; start += stride {
		w1, w2, w3 := t.roots[start], t.roots[2*start], t.roots[3*start]
		for q := range stride {
			in, out := start+q, 4*start+q
			a, b, c, d := from[in], from[in+part], from[in+2*part], from[in+3*part]
			turned := complex(imag(b-d), -real(b-d))
			to[out], to[out+stride] = a+c+(b+d), (a-c+turned)*w1
			to[out+2*stride], to[out+3*stride] = (a+c-(b+d))*w2, (a-c-turned)*w3
		}
	}
}

func (t *transform) pass(from, to []complex128, stride, radix int) {
	part := t.n / radix
	for start := 0; start < part; start += stride {
		for k := range radix {
			twiddle := t.roots[k*start]
			for q := range stride {
				sum := from[start+q]
				for j, root := 1, 0; j < radix; j++ {
					if root += k * part; root >= t.n {
						root -= t.n
					}
					sum += from[start+q+j*part] * t.roots[root]
				}
				to[radix*start+k*stride+q] = sum * twiddle
			}
		}
	}
}

func (t *transform) convolve(x, scratch []complex128) {
	work, rest := scratch[:t.padded.n], scratch[t.padded.n:]
	clear(work[t.n:])
	for k, chirp := range t.chirp {
		work[k] = x[k] * chirp
	}
	t.padded.apply(work, rest)
	for k := range work {
		work[k] = cmplx.Conj(work[k] * t.filter[k])
	}
	t.padded.apply(work, rest)
	for k, chirp := range t.chirp {
		x[k] = cmplx.Conj(work[k]) * chirp
	}
}
