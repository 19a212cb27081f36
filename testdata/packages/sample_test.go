package sample

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"example.com/user/decudart/cuda"
	"example.com/user/decudart/mem"
	"example.com/user/decudart/program"
)

var warp = cuda.Config1D(1, 32)

func want(t *testing.T, err error, got []float32, values ...float32) {
	t.Helper()
	if err != nil || !slices.Equal(got, values) {
		t.Errorf("got %v and error %v, want %v", got, err, values)
	}
}

func TestArguments(t *testing.T) {
	v := []float32{1, 2, 3, 4}
	want(t, ApplyGain(warp, v[1:], 10, 2), v, 1, 20, 30, 4)
	want(t, Madd(warp, v, v, v, 4), v, 2, 40, 60, 8)
	rows := cuda.Config{Grid: cuda.Dim3{X: 1, Y: 2, Z: 1}, Block: cuda.Dim3{X: 1, Y: 1, Z: 1}}
	want(t, Madd(rows, v, v[2:], nil, 2), v, 60, 8, 60, 8)
	want(t, Reverse(cuda.Config1D(1, 1), v, []float32{5, 6, 7}, 3), v, 7, 6, 5, 8)
	Taps = [MAX_TAPS]float32{1, 10, 100, 1000}
	total := []float32{0}
	want(t, Weigh(warp, total, Signal{Samples: mem.Of(v), Count: 4}, Range{Low: 6, High: 7}), total, 7667)
}

func TestErrors(t *testing.T) {
	if fault, ok := errors.AsType[*cuda.Fault](ApplyGain(warp, make([]float32, 8)[:4], 2, 5)); !ok || fault.Thread.X != 4 || fault.Place.Line != 24 {
		t.Errorf("an access beyond a sub-slice gives %v", fault)
	}
	if _, ok := errors.AsType[*cuda.Fault](Madd(warp, []float32{1}, []float32{1}, []float32{}, 1)); !ok {
		t.Error("an empty slice is taken for null")
	}
	if _, ok := errors.AsType[*cuda.ConfigError](ApplyGain(cuda.Config1D(1, 2000), nil, 2, 0)); !ok {
		t.Error("a block of 2000 threads is not refused")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	cancelled := warp
	cancelled.Context = ctx
	if err := ApplyGain(cancelled, []float32{1}, 2, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled launch gives %v", err)
	}
}

func TestHostFunction(t *testing.T) {
	var calls int32
	_, err := Amplify(nil, -1, &calls)
	if exit, ok := errors.AsType[*program.ExitError](err); !ok || exit.Status != 3 {
		t.Errorf("exit gives %v", err)
	}
	_, err = Amplify([]float32{1}, 2, &calls)
	if _, ok := errors.AsType[*cuda.Fault](err); !ok {
		t.Errorf("a fault gives %v", err)
	}
	if first, err := Amplify([]float32{4}, 1, &calls); first != 8 || calls != 2 || err != nil {
		t.Errorf("got %v after %d calls, and error %v", first, calls, err)
	}
}

func TestLaunchByName(t *testing.T) {
	v := []float32{1, 2}
	want(t, Kernels.Launch("madd", warp, v, v[1:], nil, int32(1)), v, 2, 2)
	if gain := Kernels["apply_gain"].Params[1]; gain.Name != "gain" || gain.Type.String() != "float32" {
		t.Errorf("the second parameter is %v", gain)
	}
	if Kernels.Launch("apply_gain", warp, v, 2.0, int32(2)) == nil || Kernels.Launch("absent", warp) == nil {
		t.Error("a wrong type or name is accepted")
	}
}

func TestManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for range 16 {
		group.Go(func() {
			v := slices.Repeat([]float32{1}, 1<<14)
			want(t, ApplyGain(cuda.Config1D(64, 256), v, 3, 1<<14), slices.Compact(v), 3)
		})
	}
	group.Wait()
}
