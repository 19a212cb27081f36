package cuda

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func eachBlock(body func(*Block)) func(*Block) {
	return func(b *Block) {
		for b.Next() {
			body(b)
		}
	}
}

func withWorkers(t *testing.T, n int) {
	old := runtime.GOMAXPROCS(n)
	t.Cleanup(func() { runtime.GOMAXPROCS(old) })
}

type rangeCounter []atomic.Int32

func (r rangeCounter) RunBlocks(_ *Block, first, end int) {
	for i := first; i < end; i++ {
		r[i].Add(1)
	}
}

func TestEachBlockRunsOnce(t *testing.T) {
	withWorkers(t, 5)
	var launches sync.WaitGroup
	for _, dim := range []Dim3{{1, 1, 1}, {3, 1, 1}, {1, 7, 1}, {1000, 1, 1}, {13, 5, 3}} {
		launches.Go(func() {
			cfg, runs := Config{Grid: dim, Block: Dim3{2, 1, 1}}, make(rangeCounter, dim.volume())
			count := eachBlock(func(b *Block) { runs[(b.Idx.Z*dim.Y+b.Idx.Y)*dim.X+b.Idx.X].Add(1) })
			const rounds = 20
			for range rounds {
				err := errors.Join(cfg.Launch("k", count), cfg.LaunchResident("k", count), cfg.Serial().Launch("k", count), cfg.LaunchRanges("k", "test", runs))
				if err != nil {
					t.Error(err)
				}
			}
			for i := range runs {
				if got := runs[i].Load(); got != 4*rounds {
					t.Errorf("grid %v: block %d ran %d times, want %d", dim, i, got, 4*rounds)
				}
			}
		})
	}
	launches.Wait()
}

func TestInvalidShapesAreRefused(t *testing.T) {
	one := Dim3{1, 1, 1}
	for _, cfg := range []Config{
		Config1D(0, 1), Config1D(1, 0), Config1D(1, 1025), Config1D(1<<31, 1), {Grid: one, Block: Dim3{1, 1, 65}},
		{Grid: one, Block: Dim3{64, 32, 1}}, {Grid: Dim3{1, 65536, 1}, Block: one}, {Grid: one, Block: one, SharedBytes: 1 << 20},
	} {
		err := cfg.Launch("k", func(*Block) { t.Errorf("%+v ran", cfg) })
		if refusal, ok := errors.AsType[*ConfigError](err); !ok || refusal.Status != ErrorInvalidValue {
			t.Errorf("%+v gave %v", cfg, err)
		}
	}
}

func TestLowestFaultIsReturnedAndDoesNotStick(t *testing.T) {
	withWorkers(t, 4)
	data := make([]int32, 617)
	for range 20 {
		err := Config{Grid: Dim3{1000, 1, 1}, Block: Dim3{4, 4, 1}}.Launch("reader", eachBlock(func(b *Block) {
			b.Thread = 6
			data[b.Idx.X]++
		}))
		fault, ok := errors.AsType[*Fault](err)
		if !ok || fault.Block != (Dim3{X: 617}) || fault.Thread != (Dim3{2, 1, 0}) || !strings.Contains(err.Error(), "--reads=lenient") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestCancellationStopsTheLaunch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cfg := Config{Grid: Dim3{1 << 30, 1, 1}, Block: Dim3{1, 1, 1}, Context: ctx}
	if err := cfg.Launch("k", eachBlock(func(*Block) { cancel(); runtime.Gosched() })); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCoverWidensTheGrid(t *testing.T) {
	var blocks atomic.Int32
	if err := Config1D(2, 10).Cover(101).Launch("k", eachBlock(func(*Block) { blocks.Add(1) })); err != nil || blocks.Load() != 11 {
		t.Errorf("%d blocks ran, and the error is %v", blocks.Load(), err)
	}
}

func TestGridBarrier(t *testing.T) {
	const blocks, rounds = 70, 5
	var arrivals atomic.Int32
	err := Config1D(blocks, 1).LaunchResident("k", eachBlock(func(b *Block) {
		for round := range int32(rounds) {
			arrivals.Add(1)
			b.SyncGrid()
			if got := arrivals.Load(); got != (round+1)*blocks {
				t.Errorf("round %d: %d arrivals", round, got)
			}
			b.SyncGrid()
		}
	}))
	if err != nil {
		t.Error(err)
	}
}

func TestWaitingEndsInAFault(t *testing.T) {
	defer func(old time.Duration) { patience = old }(patience)
	patience = 10 * time.Millisecond
	for _, test := range []struct {
		name   string
		blocks uint32
		thread func(*Thread)
		want   string
	}{
		{"deadlock", 3, func(th *Thread) {
			for th.Rank == 0 {
				th.Poll()
			}
			th.Sync()
		}, "threads 1 to 3 wait for the block"},
		{"grid too large", 5000, (*Thread).SyncGrid, "cannot hold them all"},
		{"trap while others wait", 9, func(th *Thread) {
			if th.Block.Idx.X == 5 && th.Rank == 2 {
				Trap()
			}
			th.SyncGrid()
		}, "block (5,0,0), thread (2,0,0): trap"},
	} {
		err := Config1D(test.blocks, 4).LaunchResident("k", eachBlock(func(b *Block) { b.Run(test.thread) }))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
}

func TestNarrowAtomicLeavesItsNeighbour(t *testing.T) {
	values := make([]uint16, 4)
	err := Config1D(1000, 1).Launch("k", eachBlock(func(b *Block) {
		p := &values[b.Idx.X%2]
		for seen := uint16(0); ; {
			expected := seen
			if seen = AtomicCAS(p, expected, expected+1); seen == expected {
				return
			}
		}
	}))
	if err != nil || [4]uint16(values) != [4]uint16{500, 500} {
		t.Errorf("got %v, %v", values, err)
	}
}

func fill(cfg Config, data []float32) error {
	return cfg.EachBlock("fill", func(block *Block) {
		for thread := range block.Threads(1) {
			data[block.Idx.X+thread] = 1
		}
	})
}

// A loop over threads that Go has not inlined allocates, and is several times slower.
func TestLoopsOverThreadsAreInlined(t *testing.T) {
	if testing.CoverMode() != "" {
		t.Skip("counters change what is inlined")
	}
	data := make([]float32, 100)
	if n := testing.AllocsPerRun(10, func() { Must(fill(Config1D(100, 1), data)) }); n >= 100 {
		t.Errorf("a launch of 100 blocks allocates %v times", n)
	}
}

func BenchmarkEmptyLaunch(b *testing.B) {
	for _, size := range []struct {
		name   string
		blocks uint32
	}{{"one block", 1}, {"64 blocks", 64}} {
		b.Run(size.name, func(b *testing.B) {
			b.ReportAllocs()
			data := make([]float32, 1)
			for b.Loop() {
				Must(Config1D(size.blocks, 32).Launch("k", func(block *Block) {
					for block.Next() {
						_ = data[0]
					}
				}))
			}
		})
	}
}

func TestMemoryThatLaunchesReuseStartsZeroedAndKeepsItsSize(t *testing.T) {
	counters := make([]int32, 8)
	for _, words := range []int{64, 16, 32, 128} {
		cfg := Config1D(1, 256)
		cfg.SharedBytes = uint64(4 * words)
		err := cfg.EachBlock("k", func(b *Block) {
			shared, bins := SharedSlice[int32](b), Bins(b, counters, false)
			if len(shared) != words || len(bins) != len(counters) {
				t.Errorf("got %d words and %d bins, want %d and %d", len(shared), len(bins), words, len(counters))
			}
			for _, numbers := range [][]int32{shared, bins} {
				for i := range numbers {
					if numbers[i]++; numbers[i] != 1 {
						t.Errorf("with %d words, element %d started as %d", words, i, numbers[i]-1)
					}
				}
			}
		})
		if err != nil {
			t.Error(err)
		}
	}
}
