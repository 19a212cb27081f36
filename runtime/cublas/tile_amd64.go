package cublas

import "decuda/runtime/simd"

//go:noescape
func tile32AVX2(k int, a, b, tile *float32)

//go:noescape
func tile64AVX2(k int, a, b, tile *float64)

//go:noescape
func tile32AVX512(k int, a, b, tile *float32)

//go:noescape
func tile64AVX512(k int, a, b, tile *float64)

func vectorTiler[T Number]() (tiler[T], bool) {
	var single, double any
	switch simd.Best() {
	case simd.AVX512:
		single, double = tiler[float32]{32, 12, tile32AVX512}, tiler[float64]{16, 12, tile64AVX512}
	case simd.AVX2:
		single, double = tiler[float32]{16, 6, tile32AVX2}, tiler[float64]{8, 6, tile64AVX2}
	}
	t, ok := single.(tiler[T])
	if !ok {
		t, ok = double.(tiler[T])
	}
	return t, ok
}
