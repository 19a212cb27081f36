package cuda

import (
	"math/bits"
	"unsafe"
)

const warpSize = 32

// An index is the rank of a thread, or a distance between lanes.
type index interface{ int | Integer }

// LaneAt returns the rank of the thread from which __shfl_sync reads.
func LaneAt[R, N index](rank R, lane N, width uint32) uint32 {
	inGroup := (width - 1) % warpSize
	return uint32(rank)&^inGroup | uint32(lane)&inGroup
}

// LaneUp returns the rank of the thread from which __shfl_up_sync reads.
func LaneUp[R, N index](rank R, delta N, width uint32) uint32 {
	if distance := uint32(delta) % warpSize; uint32(rank)&((width-1)%warpSize) >= distance {
		return uint32(rank) - distance
	}
	return uint32(rank)
}

// LaneDown returns the rank of the thread from which __shfl_down_sync reads.
func LaneDown[R, N index](rank R, delta N, width uint32) uint32 {
	if source := uint32(rank) + uint32(delta)%warpSize; source <= uint32(rank)|(width-1)%warpSize {
		return source
	}
	return uint32(rank)
}

// LaneXor returns the rank of the thread from which __shfl_xor_sync reads.
func LaneXor[R, N index](rank R, lanes N, width uint32) uint32 {
	if source := uint32(rank) ^ uint32(lanes)%warpSize; source <= uint32(rank)|(width-1)%warpSize {
		return source
	}
	return uint32(rank)
}

// Vote sets the bit of a thread in the ballot of its warp if the predicate holds. There is a ballot for each warp of the block.
func Vote[R index](ballots []uint32, rank R, predicate bool) {
	var bit uint32
	if predicate {
		bit = 1
	}
	ballots[uint32(rank)/warpSize] |= bit << (uint32(rank) % warpSize)
}

// Lanes are the values of the threads of a warp that take part in an operation, as one of them sees them.
type Lanes[T Number] struct {
	values []T
	mask   uint32
	own    T
}

// LanesOf picks the lanes in mask from the warp of the given thread. The values are those of the whole block.
func LanesOf[T Number](values []T, rank, mask uint32) Lanes[T] {
	return Lanes[T]{values[rank&^(warpSize-1):], mask, values[rank]}
}

// MatchAny is __match_any_sync: the lanes whose value has the same bits as the thread's own.
func MatchAny[T Number](l Lanes[T]) (same uint32) {
	for left := l.mask; left != 0; left &= left - 1 {
		if lane := bits.TrailingZeros32(left); sameBits(l.values[lane], l.own) {
			same |= 1 << lane
		}
	}
	return same
}

func sameBits[T Number](a, b T) bool {
	if unsafe.Sizeof(a) == 4 {
		return reinterpret[uint32](a) == reinterpret[uint32](b)
	}
	return reinterpret[uint64](a) == reinterpret[uint64](b)
}

// MatchAll is __match_all_sync: the lanes if they all have the same value, and else none.
func MatchAll[T Number](l Lanes[T]) uint32 {
	if MatchAny(l) != l.mask {
		return 0
	}
	return l.mask
}

func (l Lanes[T]) fold(result T, combine func(a, b T) T) T {
	for left := l.mask; left != 0; left &= left - 1 {
		result = combine(result, l.values[bits.TrailingZeros32(left)])
	}
	return result
}

// ReduceAdd is __reduce_add_sync.
func ReduceAdd[T Integer](l Lanes[T]) T { return l.fold(0, func(a, b T) T { return a + b }) }

// ReduceMin is __reduce_min_sync.
func ReduceMin[T Integer](l Lanes[T]) T { return l.fold(l.own, func(a, b T) T { return min(a, b) }) }

// ReduceMax is __reduce_max_sync.
func ReduceMax[T Integer](l Lanes[T]) T { return l.fold(l.own, func(a, b T) T { return max(a, b) }) }

// ReduceAnd is __reduce_and_sync.
func ReduceAnd[T Integer](l Lanes[T]) T { return l.fold(l.own, func(a, b T) T { return a & b }) }

// ReduceOr is __reduce_or_sync.
func ReduceOr[T Integer](l Lanes[T]) T { return l.fold(0, func(a, b T) T { return a | b }) }

// ReduceXor is __reduce_xor_sync.
func ReduceXor[T Integer](l Lanes[T]) T { return l.fold(0, func(a, b T) T { return a ^ b }) }
