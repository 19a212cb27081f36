package curand

import "testing"

func TestSkippingEqualsDrawing(t *testing.T) {
	for _, n := range []uint64{1, 3, 160, 257, 70001} {
		var drawn, skipped XORWOW
		var drawnPhilox, skippedPhilox Philox
		drawn.Init(7, 2, 0)
		drawnPhilox.Init(7, 2, 0)
		for range n {
			drawn.Next()
			drawnPhilox.Next()
		}
		skipped.Init(7, 2, n)
		skippedPhilox.Init(7, 2, n)
		if skipped != drawn || skippedPhilox != drawnPhilox {
			t.Errorf("after %d: %v and %v, want %v and %v", n, skipped, skippedPhilox, drawn, drawnPhilox)
		}
	}
}

func TestSubsequencesAddUp(t *testing.T) {
	var direct, stepwise XORWOW
	direct.Init(7, 1<<40+300, 0)
	stepwise.Init(7, 1<<40-1, 0)
	if stepwise.SkipSubsequences(301); stepwise != direct {
		t.Errorf("got %v, want %v", stepwise, direct)
	}
}
