// Package parallel spreads a library's loop over the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// leastWork is about as many simple operations as it takes to start and await a goroutine.
const leastWork = 1 << 15

// Ranges calls body on ranges that together cover 0 to n, where each index costs about cost
// operations. A panic in body is raised again in the caller.
func Ranges(n, cost int, body func(from, to int)) {
	workers := int(min(int64(runtime.GOMAXPROCS(0)), int64(n), int64(n)*int64(cost)/leastWork))
	if workers < 2 {
		body(0, n)
		return
	}
	var (
		group   sync.WaitGroup
		next    atomic.Int64
		failure atomic.Pointer[any]
	)
	step := max(n/(8*workers), 1)
	work := func() {
		defer func() {
			if recovered := recover(); recovered != nil {
				failure.Store(&recovered)
			}
		}()
		for {
			from := int(next.Add(int64(step))) - step
			if from >= n {
				return
			}
			body(from, min(from+step, n))
		}
	}
	for range workers - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
	if recovered := failure.Load(); recovered != nil {
		panic(*recovered)
	}
}

// Each is Ranges for a body that takes one index.
func Each(n, cost int, body func(i int)) {
	Ranges(n, cost, func(from, to int) {
		for i := from; i < to; i++ {
			body(i)
		}
	})
}
