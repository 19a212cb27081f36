package cuda

import "unsafe"

// side is how many threads' sums are computed side by side. Each addition of one sum waits for the last,
// so four take little longer than one, and neighbours often share a cache line.
const side = 4

// A Lookahead holds the sums that [DotAhead] expects the next threads of one loop to ask for. The zero value is ready.
type Lookahead struct {
	last         operands // of the thread before
	xMove, yMove int32    // from thread to thread; one is 0
	sums         [side]uint64
	left         int // of sums, at their end
	surplus      int // sums that were used, less those that were not
}

type operands struct{ n, xFirst, xStep, yFirst, yStep int32 }

// DotAhead is [Dot] from 0, for the threads of a loop. If they share one operand and move evenly along the other,
// it computes for several at once. All calls with one Lookahead must name the same two slices, and a thread must
// not store to them before it calls.
func DotAhead[T Number](l *Lookahead, n int32, x, y Strides[T]) T {
	sums := (*[side]T)(unsafe.Pointer(&l.sums))
	last := l.last
	l.last = operands{n, x.first, x.step, y.first, y.step}
	if l.left > 0 && l.last == (operands{last.n, last.xFirst + l.xMove, last.xStep, last.yFirst + l.yMove, last.yStep}) {
		l.left--
		l.surplus++
		return sums[side-1-l.left]
	}
	l.surplus, l.left = l.surplus-l.left, 0
	if xMove, yMove := x.first-last.xFirst, y.first-last.yFirst; last.n > 0 && (xMove == 0) != (yMove == 0) {
		l.xMove, l.yMove = xMove, yMove
	}
	shared, own, move := x, y, l.yMove
	if move == 0 {
		shared, own, move = y, x, l.xMove
	}
	farthest := int64(own.first) + (side-1)*int64(move)
	other := Strided(own.data, int32(farthest), own.step)
	if move == 0 || l.surplus < -side || n <= 0 || int64(other.first) != farthest || !shared.has(n) || !own.has(n) || !other.has(n) {
		return Dot(0, n, x, y)
	}
	sums[0], sums[1], sums[2], sums[3] = fourDots(int(n), &shared.data[shared.first], int(shared.step), &own.data[own.first], int(own.step), int(move))
	l.left = side - 1
	return sums[0]
}

// fourDots returns the dot products of x with y and with the three sequences that follow it at distances of move.
func fourDots[T Number](n int, x *T, xStep int, y *T, yStep, move int) (a, b, c, d T) {
	y1, y2, y3 := moved(y, move), moved(y, 2*move), moved(y, 3*move)
	for i, j := 0, 0; n > 0; i, j, n = i+xStep, j+yStep, n-1 {
		factor := *moved(x, i)
		a += T(*moved(y, j) * factor)
		b += T(*moved(y1, j) * factor)
		c += T(*moved(y2, j) * factor)
		d += T(*moved(y3, j) * factor)
	}
	return a, b, c, d
}
