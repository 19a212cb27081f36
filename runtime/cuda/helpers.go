package cuda

import (
	"sync"
	"sync/atomic"
	"time"
)

// The pool holds the goroutines that help the caller of a launch. Whoever holds its lock may use them.
var pool helperPool

type helperPool struct {
	sync.Mutex
	helpers []*helper
}

type helper struct {
	offered atomic.Pointer[grid]
	parked  atomic.Bool
	wake    chan struct{}
	_       [104]byte // The helper spins on the above, and writes to what follows.
	block   Block
}

// spinTime is how long a goroutine polls before it sleeps. Waking it again costs about as much.
const spinTime = 100 * time.Microsecond

// spin reports whether done became true within spinTime.
func spin(done func() bool) bool {
	var deadline time.Time
	for {
		for range 512 {
			if done() {
				return true
			}
		}
		if now := time.Now(); deadline.IsZero() {
			deadline = now.Add(spinTime)
		} else if now.After(deadline) {
			return false
		}
	}
}

// offer asks the first n helpers to work on g.
func (p *helperPool) offer(g *grid, n int) {
	for len(p.helpers) < n {
		h := &helper{wake: make(chan struct{}, 1)}
		p.helpers = append(p.helpers, h)
		go h.serve(len(p.helpers))
	}
	g.helping.Add(int32(n))
	g.helped.Add(n)
	for _, h := range p.helpers[:n] {
		h.offered.Store(g)
		if h.parked.Load() && h.parked.CompareAndSwap(true, false) {
			h.wake <- struct{}{}
		}
	}
}

// await withdraws the offers that no helper has taken up, and waits for the others.
func (p *helperPool) await(g *grid, n int) {
	for _, h := range p.helpers[:n] {
		if h.offered.Load() != nil && h.offered.Swap(nil) != nil {
			g.helperDone()
		}
	}
	spin(func() bool { return g.helping.Load() == 0 })
	g.helped.Wait()
}

func (g *grid) helperDone() {
	g.helped.Done()
	g.helping.Add(-1)
}

func (h *helper) serve(worker int) {
	for {
		if !spin(func() bool { return h.offered.Load() != nil }) {
			h.park()
		}
		if g := h.offered.Swap(nil); g != nil {
			g.work(&h.block, worker)
			g.helperDone()
		}
	}
}

func (h *helper) park() {
	h.parked.Store(true)
	if h.offered.Load() == nil || !h.parked.CompareAndSwap(true, false) {
		<-h.wake
	}
}
