package cuda

import (
	"slices"

	"decuda/runtime/mem"
)

// A Block is the block that one goroutine is running. Only that goroutine may use it, and only during the launch.
type Block struct {
	Idx, Dim, GridDim Dim3   // blockIdx, blockDim and gridDim
	Size              uint32 // the number of threads
	// Thread is the number in the block of the thread that is running. The kernel keeps it up, for faults to name.
	Thread uint32

	grid      *grid
	worker    int
	exhausted int // shares in which nothing is left, counted from the worker's own
	number    int // of Idx, with X fastest
	next, end int // what is left of the chunk

	shared  mem.Void
	output  []message
	ordered int // the messages that are in their final order
	team    *team
	stall   stall
	ptx     ptxState

	scratch     []mem.Scratch // outlasts the launch, so that the next allocates nothing
	usedScratch int
}

// join readies a new Block, or one that has left its grid.
func (b *Block) join(g *grid, worker int) {
	b.Idx, b.Dim, b.GridDim, b.Size, b.Thread = Dim3{}, g.cfg.Block, g.dim, uint32(g.cfg.Block.volume()), 0
	b.grid, b.worker, b.exhausted, b.number, b.next, b.end, b.ordered, b.stall = g, worker, 0, 0, 0, 0, 0, stall{}
}

func (b *Block) leave() {
	b.dismissThreads()
	if g := b.grid; len(b.output) > 0 {
		g.mu.Lock()
		g.output = slices.Concat(g.output, b.output)
		g.mu.Unlock()
	}
	b.grid, b.shared, b.output, b.ptx, b.usedScratch = nil, mem.Void{}, nil, ptxState{}, 0
}

// borrow returns zeroed memory for elements of type T, which lasts as long as b stays in its grid.
func borrow[T any](b *Block, bytes int) mem.Void {
	if b.usedScratch++; b.usedScratch > len(b.scratch) {
		b.scratch = append(b.scratch, mem.Scratch{})
	}
	return mem.Reuse[T](&b.scratch[b.usedScratch-1], bytes)
}

// Next moves on to another block, and reports whether there was one.
func (b *Block) Next() bool {
	if b.grid.waiting != nil {
		b.grid.waiting.finish(b)
	}
	if (b.next >= b.end || int64(b.next) >= b.grid.limit.Load()) && !b.claim() {
		return false
	}
	if b.next == b.number+1 && b.Idx.X+1 < b.GridDim.X {
		b.number++
		b.Idx.X++
	} else {
		b.Seek(b.next)
	}
	b.next++
	b.Thread, b.stall.started = 0, true
	if !b.shared.IsNull() {
		mem.Set(b.shared, 0, int(b.grid.cfg.SharedBytes))
	}
	return true
}

// Seek makes b the block with the given number. It serves a [BlockRunner].
func (b *Block) Seek(number int) {
	b.number, b.Idx = number, b.GridDim.at(number)
}

// Worker returns a small number that no other goroutine of the launch has.
func (b *Block) Worker() int { return b.worker }

// claim takes another chunk.
func (b *Block) claim() bool {
	shares := b.grid.shares
	for ; b.exhausted < len(shares); b.exhausted++ {
		s := &shares[(b.worker+b.exhausted)%len(shares)]
		parts := 3
		if b.exhausted > 0 { // All workers may be at this share.
			parts = max(parts, len(shares))
		}
		if b.next, b.end = s.take(b.grid.limit.Load(), parts); b.next < b.end {
			return true
		}
	}
	return false
}

// Child returns cfg for a launch that a thread of b makes. The thread waits for the child grid, and shares its fault.
func (b *Block) Child(cfg Config) Config {
	cfg.parent, cfg.Stream, cfg.Context = b, nil, b.grid.cfg.Context
	return cfg
}

// adopt takes over what a child grid left.
func (b *Block) adopt(output []message, fault *Fault) {
	if len(output) > 0 {
		b.output = append(b.output, message{block: b.number, thread: b.Thread, text: joinMessages(output)})
	}
	if fault != nil {
		panic(fault)
	}
}

// SharedPtr returns the dynamic shared memory of b. It keeps its address, and [Block.Next] zeroes it.
func SharedPtr[T any](b *Block) mem.Ptr[T] {
	if b.shared.IsNull() {
		b.shared = borrow[T](b, int(b.grid.cfg.SharedBytes))
	}
	return mem.Cast[T](b.shared)
}

// SharedSlice is [SharedPtr] as a slice.
func SharedSlice[T any](b *Block) []T { return SharedPtr[T](b).Slice() }
