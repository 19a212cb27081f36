package cuda

import (
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
)

// A grid is one launch while it runs.
//
// Its blocks are cut into one share for each worker. A worker takes chunks from its own share, so that it meets the
// same data as in the launch before, and then from the shares of the others.
type grid struct {
	job
	cfg     Config
	dim     Dim3 // cfg.Grid, once widened
	blocks  int
	number  uint64     // of a serial launch
	shares  []share    // none if the caller has all blocks
	waiting *residents // of a resident launch

	// No block from limit on starts. A fault lowers it to its own block, so that the lowest fault is the one reported.
	limit atomic.Int64

	helping atomic.Int32 // helpers that have been offered the grid and have not finished
	helped  sync.WaitGroup

	mu     sync.Mutex
	fault  *Fault
	output []message

	caller loneBlock
}

// A loneBlock shares no cache line with its neighbours. Kernels store to it for each thread, and would take the line
// from the cores that read those.
type loneBlock struct {
	_ [128]byte
	Block
	_ [128]byte
}

// A share is a run of blocks. It fills two cache lines, which processors fetch in pairs.
type share struct {
	next            atomic.Int64
	end             int64
	least, greatest int64 // sizes of a chunk
	_               [96]byte
}

var grids = sync.Pool{New: func() any { return new(grid) }}

func runGrid(cfg *Config, j *job) (output []message, err error) {
	if cfg.Context != nil && cfg.Context.Err() != nil {
		return nil, cfg.Context.Err()
	}
	g := grids.Get().(*grid)
	g.job = *j
	g.cfg = *cfg
	g.dim = cfg.widened()
	g.blocks = int(g.dim.volume())
	if g.limit.Load() != int64(g.blocks) { // An atomic store is a large part of a small launch.
		g.limit.Store(int64(g.blocks))
	}
	if cfg.Context != nil {
		// The callback may outlive the launch, so this grid is not used again.
		defer context.AfterFunc(cfg.Context, func() { g.stopAt(0) })()
	}
	g.run()
	output = g.output
	switch {
	case g.fault != nil:
		err = g.fault
	case g.limit.Load() < int64(g.blocks):
		err = cfg.Context.Err()
	case cfg.Context == nil:
		g.release()
	}
	return output, err
}

func (cfg *Config) widened() Dim3 {
	dim := cfg.Grid
	if cfg.cover > 0 {
		dim.X = max(dim.X, uint32(min((cfg.cover-1)/int64(cfg.Block.X)+1, math.MaxInt32)))
	}
	return dim
}

func (g *grid) release() {
	g.job.work, g.runner, g.cfg.parent, g.waiting, g.output = nil, nil, nil, nil, nil
	grids.Put(g)
}

func (g *grid) run() {
	if g.cfg.serial {
		g.number = serialLaunches.Add(1)
	}
	switch {
	case g.resident:
		g.runResident()
	case g.blocks == 1 || g.cfg.serial || g.cfg.cover > 0 && g.cfg.Grid.volume() == 1 || !pool.TryLock():
		// The rounds of a single block's loop may depend on each other, so they stay in order.
		// A launch that finds the helpers busy has other goroutines beside it to keep the cores at work.
		g.runAlone()
	default:
		defer pool.Unlock()
		workers := min(g.blocks, runtime.GOMAXPROCS(0))
		g.divide(workers)
		pool.offer(g, workers-1)
		g.caller.join(g, 0)
		g.work(&g.caller.Block)
		pool.await(g, workers-1)
	}
}

func (g *grid) runAlone() {
	g.caller.join(g, 0)
	if g.cfg.Context == nil {
		g.shares, g.caller.end = g.shares[:0], g.blocks
	} else {
		g.divide(1)
	}
	g.work(&g.caller.Block)
}

// maxCancellableChunk bounds the blocks that a BlockRunner still runs after a cancellation.
const maxCancellableChunk = 16

func (g *grid) divide(workers int) {
	if cap(g.shares) < workers {
		g.shares = make([]share, workers)
	}
	g.shares = g.shares[:workers]
	size, extra := int64(g.blocks), int64(0)
	least, greatest := size, size
	if workers > 1 {
		size, extra = size/int64(workers), size%int64(workers)
		least, greatest = size/64+1, size/int64(max(workers, 4))+1
	}
	switch {
	case g.resident:
		least, greatest = 1, 1
	case g.cfg.Context != nil:
		least, greatest = 1, min(greatest, maxCancellableChunk)
	}
	var end int64
	for i := range g.shares {
		s := &g.shares[i]
		s.next.Store(end)
		end += size
		if int64(i) < extra {
			end++
		}
		s.end, s.least, s.greatest = end, least, greatest
	}
}

// take claims a chunk below limit, which is empty if there is none. Chunks shrink towards the end, to even out the load:
// each is one of the given number of parts of what is left.
func (s *share) take(limit int64, parts int) (first, end int) {
	stop := min(s.end, limit)
	left := stop - s.next.Load()
	if left <= 0 {
		return 0, 0
	}
	size := min(max(left/int64(parts), s.least), s.greatest)
	after := s.next.Add(size)
	return int(after - size), int(min(after, stop))
}

func (g *grid) stopAt(block int) {
	for limit := g.limit.Load(); int64(block) < limit; limit = g.limit.Load() {
		g.limit.CompareAndSwap(limit, int64(block))
	}
}

// work runs blocks on the calling goroutine, for which b has joined g, until none is left.
func (g *grid) work(b *Block) {
	b.takeTurn()
	for !g.attempt(b) {
		b.next = b.end
	}
	b.endTurn()
	b.leave()
}

// attempt reports whether the kernel ran with no fault.
func (g *grid) attempt(b *Block) (ok bool) {
	defer func() {
		if !ok {
			g.fail(b, b.faultOf(recover()))
			b.dismissThreads()
		}
	}()
	switch {
	case g.eachBlock:
		for b.Next() {
			g.job.work(b)
		}
	case g.runner == nil:
		g.job.work(b)
	default:
		for ; b.next < b.end || b.claim(); b.next = b.end {
			b.Seek(b.next)
			g.runner.RunBlocks(b, b.next, b.end)
		}
	}
	return true
}

func (g *grid) fail(b *Block, fault *Fault) {
	if g.waiting != nil {
		g.stopAt(0)
		g.waiting.wake()
	} else {
		g.stopAt(b.number)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if fault != nil && (g.fault == nil || fault.number < g.fault.number) {
		g.fault = fault
	}
}
