package cuda

import (
	"iter"
	"math"
)

// The iterators here are for threads that need nothing but their place in the grid. Like the others, they keep
// [Block.Thread] up to date.

// Indices yields blockIdx.x*blockDim.x + threadIdx.x for each thread of a block of one dimension, if it is below n.
func (b *Block) Indices(n int32) iter.Seq[int32] { return b.indices(int64(n)) }

// AllIndices is [Block.Indices] with no limit.
func (b *Block) AllIndices() iter.Seq[int32] { return b.indices(math.MaxUint32) }

// Points is [Block.Indices] along both X and Y, for a block whose blockDim.z is 1.
func (b *Block) Points(width, height int32) iter.Seq2[int32, int32] {
	return b.points(int64(width), int64(height))
}

// AllPoints is [Block.Points] with no limits.
func (b *Block) AllPoints() iter.Seq2[int32, int32] { return b.points(math.MaxUint32, math.MaxUint32) }

// indexRange returns the first index of a block along one axis, and the end of those that are below limit.
func indexRange(block, extent uint32, limit int64) (first, end int32) {
	first = int32(block * extent)
	return first, first + int32(max(min(limit-int64(first), int64(extent)), 0))
}

func (b *Block) indices(limit int64) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first, end := indexRange(b.Idx.X, b.Dim.X, limit)
		for i := first; i != end; i++ {
			if b.Thread = uint32(i - first); !yield(i) {
				break
			}
		}
		b.Thread = 0
	}
}

func (b *Block) points(width, height int64) iter.Seq2[int32, int32] {
	return func(yield func(x, y int32) bool) {
		firstX, endX := indexRange(b.Idx.X, b.Dim.X, width)
		y, endY := indexRange(b.Idx.Y, b.Dim.Y, height)
	rows:
		for toRank := -firstX; y != endY; y, toRank = y+1, toRank+int32(b.Dim.X) {
			for x := firstX; x != endX; x++ {
				if b.Thread = uint32(x + toRank); !yield(x, y) {
					break rows
				}
			}
		}
		b.Thread = 0
	}
}
