// Command handsplit times the benchmarks matmul_tiled and reduce as plain Go whose loops were split at the barriers
// without decuda. Like them, it prints its best round to standard error.
package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

func eachBlock(blocks int, run func(block int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	chunk := blocks/runtime.GOMAXPROCS(0)/16 + 1
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for end := int(next.Add(int64(chunk))); end-chunk < blocks; end = int(next.Add(int64(chunk))) {
				for block := end - chunk; block < min(end, blocks); block++ {
					run(block)
				}
			}
		})
	}
	workers.Wait()
}

func matmul(n int, a, b, c []float32) {
	const tile = 16
	eachBlock(n/tile*(n/tile), func(block int) {
		row, col := block/(n/tile)*tile, block%(n/tile)*tile
		var as, bs, sums [tile][tile]float32
		for t := 0; t < n; t += tile {
			for y := range tile {
				for x := range tile {
					as[y][x] = a[(row+y)*n+t+x]
					bs[y][x] = b[(t+y)*n+col+x]
				}
			}
			for y := range tile {
				for x := range tile {
					sum := sums[y][x]
					for k := range tile {
						sum += as[y][k] * bs[k][x]
					}
					sums[y][x] = sum
				}
			}
		}
		for y := range tile {
			for x := range tile {
				c[(row+y)*n+col+x] = sums[y][x]
			}
		}
	})
}

func reduce(in, partial []float32) {
	const size = 256
	eachBlock(len(partial), func(block int) {
		var s [size]float32
		for t := range size {
			if i := block*size + t; i < len(in) {
				s[t] = in[i]
			}
		}
		for step := size / 2; step > 0; step >>= 1 {
			for t := range step {
				s[t] += s[t+step]
			}
		}
		partial[block] = s[0]
	})
}

func floats(n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = rand.Float32()
	}
	return values
}

func main() {
	const side, length = 512, 4000000
	a, b, c := floats(side*side), floats(side*side), floats(side*side)
	in, partial := floats(length), floats((length+255)/256)
	round := map[string]func(){
		"matmul_tiled": func() { matmul(side, a, b, c) },
		"reduce": func() {
			for range 3 {
				reduce(in, partial)
			}
		},
	}[os.Args[1]]
	best := time.Hour
	for range 7 {
		start := time.Now()
		round()
		best = min(best, time.Since(start))
	}
	fmt.Fprintf(os.Stderr, "best_ms %.4f\n", best.Seconds()*1e3)
}
