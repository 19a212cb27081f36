package cuda

import (
	"iter"
	"slices"
)

// The iterators here keep [Block.Thread] up to date, and leave it at 0. They are small enough for Go to inline.

// Threads yields the numbers of the first n threads. In a block of one dimension, they are threadIdx.x.
func (b *Block) Threads(n uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for rank := range n {
			if b.Thread = rank; !yield(rank) {
				break
			}
		}
		b.Thread = 0
	}
}

// IntThreads is [Block.Threads] for a kernel that keeps the number in an int.
func (b *Block) IntThreads(n uint32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for rank := range int32(n) {
			if b.Thread = uint32(rank); !yield(rank) {
				break
			}
		}
		b.Thread = 0
	}
}

// A Position is a thread's place in its block.
type Position struct {
	Dim3        // threadIdx
	Rank uint32 // its number, counted with X fastest
}

// Threads2D yields all threads of a block whose extents are width, height and 1.
func (b *Block) Threads2D(width, height uint32) iter.Seq[Position] {
	return func(yield func(Position) bool) {
	rows:
		for y := range height {
			for x := range width {
				if b.Thread = y*width + x; !yield(Position{Dim3{x, y, 0}, y*width + x}) {
					break rows
				}
			}
		}
		b.Thread = 0
	}
}

// AllThreads yields all threads of a block of any shape.
func (b *Block) AllThreads() iter.Seq[Position] { return b.Columns(b.Dim.X) }

// Columns yields the threads whose threadIdx.x is below n, which is at most blockDim.x.
func (b *Block) Columns(n uint32) iter.Seq[Position] {
	return func(yield func(Position) bool) {
	planes:
		for z := range b.Dim.Z {
			for y := range b.Dim.Y {
				first := (z*b.Dim.Y + y) * b.Dim.X
				for x := range n {
					if b.Thread = first + x; !yield(Position{Dim3{x, y, z}, first + x}) {
						break planes
					}
				}
			}
		}
		b.Thread = 0
	}
}

// Active yields the numbers of the threads whose entry in paused is 0. Any other entry names the place in the kernel
// where that thread waits for the rest of its block.
func (b *Block) Active(paused []int32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for rank, place := range paused {
			if b.Thread = uint32(rank); place == 0 && !yield(uint32(rank)) {
				break
			}
		}
		b.Thread = 0
	}
}

// AnyActive reports whether [Block.Active] would yield a thread.
func AnyActive(paused []int32) bool { return slices.Contains(paused, 0) }

// Resume makes the threads that wait at the given place active again.
func Resume(paused []int32, place int32) {
	for rank := range paused {
		if paused[rank] == place {
			paused[rank] = 0
		}
	}
}
