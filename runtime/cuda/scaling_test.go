package cuda

import (
	"runtime"
	"sync"
	"testing"
	"time"
)

// churn is arithmetic with enough independent steps to fill a core, so that a second hardware thread adds little.
func churn(rounds int) float32 {
	var a, b, c, d, e, f float32 = 1, 2, 3, 4, 5, 6
	for range rounds {
		a, b, c, d, e, f = a*0.5+1, b*0.5+2, c*0.5+3, d*0.5+4, e*0.5+5, f*0.5+6
	}
	return a + b + c + d + e + f
}

func fastest(tries int, pause time.Duration, run func()) float64 {
	best := time.Hour
	for range tries {
		time.Sleep(pause)
		start := time.Now()
		run()
		best = min(best, time.Since(start))
	}
	return best.Seconds()
}

// BenchmarkScaling reports how many times as fast as one core all cores run a launch of about a millisecond:
// one after another, and after a pause in which the helpers fall asleep. Goroutines that need no scheduling show what
// the hardware allows.
func BenchmarkScaling(b *testing.B) {
	const blocksPerCore, rounds, longer = 256, 1500, 50
	cores := runtime.GOMAXPROCS(0)
	out := make([]float32, cores*blocksPerCore)
	launch := func() {
		Must(Config1D(uint32(len(out)), 1).EachBlock("churn", func(block *Block) { out[block.Idx.X] = churn(rounds) }))
	}
	apart := func() {
		var group sync.WaitGroup
		for core := range cores {
			group.Go(func() { out[core] = churn(rounds * blocksPerCore * longer) })
		}
		group.Wait()
	}
	for b.Loop() {
		alone := float64(cores) * fastest(20, 0, func() { out[0] = churn(rounds * blocksPerCore) })
		b.ReportMetric(alone/fastest(100, 0, launch), "steady")
		b.ReportMetric(alone/fastest(20, 5*time.Millisecond, launch), "after-a-pause")
		b.ReportMetric(alone*longer/fastest(3, 0, apart), "hardware")
	}
	b.ReportMetric(0, "ns/op")
}
