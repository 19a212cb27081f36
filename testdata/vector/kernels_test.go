package sample

import (
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/user/decudart/cuda"
	"example.com/user/decudart/half"
	"example.com/user/decudart/simd"
)

const threads = 192

var grid = cuda.Config1D(3, 64)

func lineOf(t *testing.T, name string) int {
	text, err := os.ReadFile("kernels.cu")
	if err != nil {
		t.Fatal(err)
	}
	return 1 + slices.IndexFunc(strings.Split(string(text), "\n"), func(line string) bool { return strings.Contains(line, "// at "+name) })
}

// indices returns 0, 1, 2 and so on, but for one wild index.
func indices(at int, wild int32) []int32 {
	index := make([]int32, threads)
	for i := range index {
		index[i] = int32(i)
	}
	index[at] = wild
	return index
}

// chain returns links that lead one thread out of range in three steps, through elements beyond those of the threads.
func chain(thread int) []int32 { return append(indices(thread, threads), threads+1, threads+2, -5) }

func ints(n int) []int32     { return make([]int32, n) }
func floats(n int) []float32 { return make([]float32, n) }

func TestFaultsNameThreadAndLine(t *testing.T) {
	block2D := cuda.Config{Grid: cuda.Dim3{X: 1, Y: 1, Z: 1}, Block: cuda.Dim3{X: 16, Y: 8, Z: 1}}
	for _, c := range []struct {
		line        string
		block, x, y uint32
		err         error
	}{
		{"adjacent", 1, 37, 0, Adjacent(grid, threads, ints(threads), floats(101), floats(threads))},
		{"adjacent", 2, 3, 0, Adjacent(grid, 132, ints(threads), floats(threads), floats(131))},
		{"adjacent", 0, 0, 0, Adjacent(grid, threads, ints(threads), nil, floats(threads))},
		{"bytes", 1, 6, 0, Bytes(grid, 71, make([]uint8, 70), ints(threads))},
		{"gathered", 1, 13, 0, Gathered(grid, indices(77, -1), make([]float64, threads), make([]float64, threads))},
		{"gathered", 2, 63, 0, Gathered(grid, indices(191, 1<<29), make([]float64, threads), make([]float64, threads))},
		{"scattered", 0, 21, 0, Scattered(grid, indices(21, threads), ints(threads))},
		{"strided", 2, 63, 0, Strided(grid, make([]cuda.Float3, threads-1), floats(threads))},
		{"uniform", 2, 22, 0, Uniform(grid, indices(150, 0), ints(1), ints(threads))},
		{"counted", 1, 1, 0, Counted(grid, indices(65, -1<<31), ints(threads))},
		{"local", 0, 9, 0, Local(grid, indices(9, 256), ints(threads))},
		{"local", 1, 2, 0, Local(grid, indices(66, 1<<29), ints(threads))},
		{"local", 0, 9, 0, Local(grid, indices(9, -1<<31), ints(threads))},
		{"colours", 1, 36, 0, Pixels(grid, threads, make([]cuda.Uchar3, threads), make([]cuda.Uchar3, 100), make([]cuda.Uchar2, threads))},
		{"pairs", 1, 36, 0, Pairs(grid, make([]cuda.Float2, 100))},
		{"chase", 0, 43, 0, Chase(grid, chain(43), ints(threads))},
		{"rows", 0, 5, 6, Rows(block2D, 16, ints(101), ints(128))},
	} {
		var fault *cuda.Fault
		if !errors.As(c.err, &fault) || fault.Block.X != c.block || fault.Thread.X != c.x || fault.Thread.Y != c.y || fault.Place.Line != lineOf(t, c.line) {
			t.Errorf("%s: want a fault of block %d, thread (%d,%d) on line %d, got %v", c.line, c.block, c.x, c.y, lineOf(t, c.line), c.err)
		}
	}
}

func TestNoStoreIsRepeated(t *testing.T) {
	for _, inputs := range []int{100, 150} {
		counts := ints(threads)
		_ = Adjacent(grid, 150, counts, floats(inputs), floats(threads))
		if counts[0] != 1 || slices.Max(counts) != 1 {
			t.Errorf("with %d inputs, the threads counted %v", inputs, counts)
		}
	}
}

func TestLanesThatAreOffTouchNothing(t *testing.T) {
	for n := range 40 {
		out := slices.Repeat([]float32{7}, threads)
		if err := Adjacent(grid, int32(n), ints(threads), floats(n), out[:n]); err != nil || slices.Index(out, 7) != n || slices.Min(out[n:]) != 7 {
			t.Errorf("%d elements: %v, %v", n, err, out)
		}
		if err := Bytes(grid, int32(n), make([]uint8, n), ints(n)); err != nil {
			t.Errorf("%d bytes: %v", n, err)
		}
	}
}

func TestPixelsWithoutPadding(t *testing.T) {
	for _, n := range []int{0, 7, 64, 77, threads} {
		in, out, ends := make([]cuda.Uchar3, threads), make([]cuda.Uchar3, threads), make([]cuda.Uchar2, threads)
		wantOut, wantEnds := slices.Clone(out), slices.Clone(ends)
		for i := range n {
			p := cuda.Uchar3{X: uint8(i), Y: uint8(3*i + 1), Z: uint8(255 - i)}
			in[i], wantOut[i], wantEnds[i] = p, cuda.Uchar3{X: p.Z, Y: p.X, Z: ^p.Y}, cuda.Uchar2{X: p.X, Y: p.Z}
		}
		if err := Pixels(grid, int32(n), in[:n], out, ends); err != nil || !slices.Equal(out, wantOut) || !slices.Equal(ends, wantEnds) {
			t.Errorf("%d pixels: %v\n%v\n%v", n, err, out, ends)
		}
	}
}

func TestEffectsKeepTheirOrder(t *testing.T) {
	draw := func(state uint32) uint32 { return state*1664525 + 1013904223 }
	drawn := make([]uint32, 32)
	if err := Twice(cuda.Config1D(1, 32), drawn); err != nil || drawn[5] != draw(5)^draw(draw(5)) {
		t.Errorf("two calls in one expression give %d, %v", drawn[5], err)
	}
	read := floats(32)
	if err := Reread(cuda.Config1D(1, 32), make([]half.Float16, 32), read); err != nil || slices.Min(read) != 2 {
		t.Errorf("a load after a callout gives %v, %v", read, err)
	}
}

// With one processor, this goroutine runs again before the kernel ends only if assembly gives way.
func TestWorldStopsDuringALongLoop(t *testing.T) {
	if simd.Best() == simd.Go {
		t.Skip("no assembly runs")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const rounds = 150_000_000
	out, done, stops := make([]uint32, 32), make(chan error, 1), 0
	go func() { done <- Spin(cuda.Config1D(1, 32), rounds, out) }()
	for ; len(done) == 0; stops++ {
		runtime.Gosched()
		runtime.ReadMemStats(new(runtime.MemStats))
	}
	want := uint32(31)
	for range rounds {
		want = want*1664525 + 1013904223
	}
	if err := <-done; err != nil || out[31] != want || stops < 2 {
		t.Errorf("got %d and %v after %d stops, want %d", out[31], err, stops, want)
	}
}

func TestLaunchesDoNotAllocate(t *testing.T) {
	out := floats(1)
	if n := testing.AllocsPerRun(100, func() { _ = Empty(grid, 1, out) }); n > 0 && simd.Best() != simd.Go {
		t.Errorf("a launch makes %v allocations", n)
	}
}

func BenchmarkEmptyLaunch(b *testing.B) {
	b.ReportAllocs()
	for out := floats(1); b.Loop(); {
		_ = Empty(cuda.Config1D(1, 32), 1, out)
	}
}

// BenchmarkPause reports how long stopping the world waits for a kernel, at worst.
func BenchmarkPause(b *testing.B) {
	var longest time.Duration
	for b.Loop() {
		done := make(chan error, 1)
		go func() { done <- Spin(cuda.Config1D(1, 32), 50_000_000, make([]uint32, 32)) }()
		for len(done) == 0 {
			start := time.Now()
			runtime.ReadMemStats(new(runtime.MemStats))
			longest = max(longest, time.Since(start))
			time.Sleep(time.Millisecond)
		}
	}
	b.ReportMetric(longest.Seconds()*1e3, "ms/pause")
}
