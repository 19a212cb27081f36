package cuda

import (
	"runtime"
	"sync"
	"time"
)

// residents tracks a launch whose blocks wait for each other. Blocks start in order, and one that has to wait
// starts a goroutine for the next, up to as many as the device would hold.
type residents struct {
	grid    *grid
	workers sync.WaitGroup

	mu         sync.Mutex
	released   sync.Cond
	started    int // goroutines, ever
	live       int
	stalled    int       // live goroutines that only wait
	lastMove   time.Time // when one last stopped waiting
	unfinished int       // blocks
	arrived    int       // at the barrier of the grid
	generation int
}

// A stall is the state of one block's waiting.
type stall struct {
	started bool // the goroutine has a block
	polls   int  // rounds in which it had to wait
	rounds  int  // of those, since a thread last moved
	counted bool // in residents.stalled
}

// patience is how long all threads may wait before that is a fault.
var patience = 3 * time.Second

// roundsBeforeHelp is how often a block polls before it suspects that it waits for one which has not started.
const roundsBeforeHelp = 32

func residentLimit(threads int64) int {
	warps := int32((min(threads, int64(profile.MaxThreadsPerBlock)) + warpSize - 1) / warpSize)
	each := min(profile.MaxBlocksPerMultiProcessor, profile.MaxThreadsPerMultiProcessor/warpSize/warps)
	return int(each * profile.MultiProcessorCount)
}

func (g *grid) runResident() {
	r := &residents{grid: g, unfinished: g.blocks, lastMove: time.Now()}
	r.released.L = &r.mu
	g.waiting = r
	g.divide(1)
	r.mu.Lock()
	for range min(g.blocks, runtime.GOMAXPROCS(0)) {
		r.startWorker()
	}
	r.mu.Unlock()
	r.workers.Wait()
}

// startWorker reports whether a block is waiting to start, and there is room for it. The caller holds r.mu.
func (r *residents) startWorker() bool {
	g := r.grid
	if g.shares[0].next.Load() >= g.limit.Load() || r.live >= residentLimit(g.cfg.Block.volume()) {
		return false
	}
	worker := r.started
	r.started++
	r.live++
	r.workers.Go(func() {
		b := new(Block)
		b.join(g, worker)
		g.work(b)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.live--
		r.released.Broadcast()
	})
	return true
}

func (r *residents) wake() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.released.Broadcast()
}

func (r *residents) stopped() bool { return r.grid.limit.Load() == 0 }

// finish notes that b's block has ended, if it had one.
func (r *residents) finish(b *Block) {
	if !b.stall.started {
		return
	}
	b.moved()
	b.stall = stall{}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unfinished--
	r.releaseIfAllArrived()
}

func (r *residents) releaseIfAllArrived() {
	if r.arrived > 0 && r.arrived == r.unfinished {
		r.arrived, r.lastMove = 0, time.Now()
		r.generation++
		r.released.Broadcast()
	}
}

// SyncGrid waits until every block of a resident launch has called it or has ended.
func (b *Block) SyncGrid() {
	r := b.grid.waiting
	b.moved()
	b.endTurn()
	defer b.takeTurn()
	r.mu.Lock()
	defer r.mu.Unlock()
	generation := r.generation
	r.arrived++
	r.releaseIfAllArrived()
	if generation == r.generation && !r.startWorker() && r.arrived == r.live && !r.stopped() {
		panic(&stopError{ErrorCooperativeLaunchTooLarge, "the blocks wait for each other, but the device cannot hold them all at once"})
	}
	for generation == r.generation {
		if r.stopped() {
			panic(errAbandoned)
		}
		r.released.Wait()
	}
}

// moved notes that a thread of b did more than wait.
func (b *Block) moved() {
	b.stall.rounds = 0
	if b.stall.counted {
		b.stall.counted = false
		r := b.grid.waiting
		r.mu.Lock()
		defer r.mu.Unlock()
		r.stalled--
		r.lastMove = time.Now()
	}
}

// idle lets other blocks run while all of b's threads wait. It reports whether the whole launch waits for good.
func (b *Block) idle() (deadlocked bool) {
	r := b.grid.waiting
	if r.stopped() {
		panic(errAbandoned)
	}
	b.endTurn()
	runtime.Gosched()
	b.takeTurn()
	b.stall.rounds++
	if b.stall.polls++; b.stall.polls%roundsBeforeHelp != 0 {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.startWorker() || b.stall.rounds < roundsBeforeHelp {
		return false
	}
	if !b.stall.counted {
		b.stall.counted = true
		r.stalled++
		r.lastMove = time.Now()
	}
	return r.stalled+r.arrived == r.live && time.Since(r.lastMove) > patience
}
