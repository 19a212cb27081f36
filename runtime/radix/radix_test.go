package radix

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func check[K Key](t *testing.T, n int, draw func(*rand.Rand) K) {
	random, keys := rand.New(rand.NewPCG(1, 2)), make([]K, n)
	for i := range keys {
		keys[i] = draw(random)
	}
	for _, sign := range []int{1, -1} {
		order, sorted := make([]uint32, n), slices.Clone(keys)
		Order(order, keys, int64(n), sign < 0, 0, 64)
		Sort(sorted, int64(n), sign < 0)
		for i, from := range order {
			stable := i == 0 || cmp.Or(sign*cmp.Compare(keys[order[i-1]], keys[from]), cmp.Compare(order[i-1], from)) < 0
			if !stable || sorted[i] != keys[from] {
				t.Fatalf("%T, direction %d: position %d holds %v, and key %d is %v", keys, sign, i, sorted[i], from, keys[from])
			}
		}
	}
}

func TestSortsAreStable(t *testing.T) {
	check(t, 0, (*rand.Rand).Int32)
	check(t, 1000, func(r *rand.Rand) int8 { return int8(r.Int()) })
	check(t, 1000, func(r *rand.Rand) uint16 { return uint16(r.Int()) })
	check(t, 3*leastPart+1, func(r *rand.Rand) int32 { return r.Int32N(100000) - 50000 })
	check(t, 1000, (*rand.Rand).Uint64)
	check(t, 1000, (*rand.Rand).NormFloat64)
	check(t, 1000, func(r *rand.Rand) float32 { return float32(r.IntN(5)-2) * float32(r.IntN(3)-1) })
}

// BenchmarkSort reports how many times faster than slices.Sort ten million ints are sorted.
func BenchmarkSort(b *testing.B) {
	keys := make([]int32, 10_000_000)
	for i := range keys {
		keys[i] = int32(rand.Uint32())
	}
	timed := func(sort func([]int32)) float64 {
		work, start := slices.Clone(keys), time.Now()
		sort(work)
		return time.Since(start).Seconds()
	}
	var ours, theirs float64
	for b.Loop() {
		ours += timed(func(s []int32) { Sort(s, int64(len(s)), false) })
		theirs += timed(slices.Sort[[]int32])
	}
	b.ReportMetric(theirs/ours, "×slices.Sort")
}
