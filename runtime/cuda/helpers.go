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
	working atomic.Bool // on a launch
}

type helper struct {
	offered atomic.Pointer[grid]
	parked  atomic.Bool
	wake    chan struct{}
	block   loneBlock
}

const (
	// spinTime is how long a goroutine polls before it sleeps. Waking it again costs about as much.
	spinTime = 100 * time.Microsecond
	// While others finish a launch it polls for longer, or every uneven launch would leave sleepers to the next.
	longSpinTime = 5 * spinTime
)

var epoch = time.Now()

// spin polls done for a while, and reports whether it became true. Reading the clock between polls leaves most of
// the core to its other hardware thread.
func (p *helperPool) spin(done func() bool) bool {
	start := time.Since(epoch)
	for deadline := start + spinTime; !done(); {
		now := time.Since(epoch)
		if now > deadline {
			return false
		}
		if p.working.Load() {
			deadline = min(now+spinTime, start+longSpinTime)
		}
	}
	return true
}

// offer asks the first n helpers to work on g.
func (p *helperPool) offer(g *grid, n int) {
	for len(p.helpers) < n {
		h := &helper{wake: make(chan struct{}, 1)}
		p.helpers = append(p.helpers, h)
		go h.serve(len(p.helpers))
	}
	p.working.Store(true)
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
	p.spin(func() bool { return g.helping.Load() == 0 })
	g.helped.Wait()
	p.working.Store(false)
}

func (g *grid) helperDone() {
	g.helped.Done()
	g.helping.Add(-1)
}

func (h *helper) serve(worker int) {
	for {
		if !pool.spin(func() bool { return h.offered.Load() != nil }) {
			h.park()
		}
		if g := h.offered.Swap(nil); g != nil {
			h.block.join(g, worker)
			g.work(&h.block.Block)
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
