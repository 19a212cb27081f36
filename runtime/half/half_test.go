package half

import (
	"math"
	"testing"

	"decuda/runtime/cmath"
)

// Between two neighbours, everything rounds to the nearer, and the middle to the even one.
func TestEveryBoundary(t *testing.T) {
	for _, format := range []struct {
		name     string
		largest  uint16
		value    func(uint16) float32
		nearest  func(float64) uint16
		directed func(float64, cmath.Rounding) uint16
	}{
		{
			"Float16", 0x7bff, func(b uint16) float32 { return Float16{b}.Float32() }, func(x float64) uint16 { return From64(x).Bits },
			func(x float64, m cmath.Rounding) uint16 { return Directed(x, m).Bits },
		},
		{
			"BFloat16", 0x7f7f, func(b uint16) float32 { return BFloat16{b}.Float32() }, func(x float64) uint16 { return BFrom64(x).Bits },
			func(x float64, m cmath.Rounding) uint16 { return BDirected(x, m).Bits },
		},
	} {
		for low := range format.largest {
			middle := (float64(format.value(low)) + float64(format.value(low+1))) / 2
			got := [...]uint16{
				format.nearest(math.Nextafter(middle, 0)), format.nearest(middle), format.nearest(math.Nextafter(middle, 2*middle)),
				format.directed(middle, cmath.Upward), format.directed(-middle, cmath.Upward), format.directed(middle, cmath.TowardZero),
			}
			if want := [...]uint16{low, low + low&1, low + 1, low + 1, low | signBit, low}; got != want {
				t.Fatalf("%s around %v: %x, want %x", format.name, middle, got, want)
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	for bits, want := range map[uint16]float32{0x0001: 0x1p-24, 0x3c00: 1, 0xc248: -3.140625, 0x7bff: 65504} {
		if got := (Float16{bits}).Float32(); got != want {
			t.Errorf("%#x = %v, want %v", bits, got, want)
		}
	}
}
