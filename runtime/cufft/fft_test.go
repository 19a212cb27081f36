package cufft

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

func TestAgainstTheDefinition(t *testing.T) {
	for _, n := range []int{1, 2, 3, 8, 31, 37, 64, 74, 360, 1009} {
		x := make([]complex128, n)
		for i := range x {
			x[i] = complex(float64(i*i%7), float64(i%5-2))
		}
		plan, got := newTransform(n), slices.Clone(x)
		plan.apply(got, plan.scratch())
		for k := range x {
			var want complex128
			for i := range x {
				want += x[i] * cmplx.Rect(1, -2*math.Pi*float64(i*k%n)/float64(n))
			}
			if cmplx.Abs(got[k]-want) > 1e-12*float64(n) {
				t.Fatalf("length %d: element %d is %v, want %v", n, k, got[k], want)
			}
		}
	}
}
