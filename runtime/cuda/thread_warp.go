package cuda

import "slices"

// A meeting is the lanes of a warp that went on together, and what each offered.
type meeting struct {
	lanes  uint32
	offers [warpSize]any
}

// releaseWarps makes ready the lanes that have met. If forced, they need not wait for all that their mask names.
func (m *team) releaseWarps(forced bool) bool {
	released := false
	for warp := range slices.Chunk(m.threads, warpSize) {
		released = releaseMeetings(warp, forced) || releaseEarliest(warp) || released
	}
	return released
}

func lanesWhere(warp []Thread, match func(*Thread) bool) (lanes uint32) {
	for i := range warp {
		if match(&warp[i]) {
			lanes |= 1 << i
		}
	}
	return lanes
}

func releaseMeetings(warp []Thread, forced bool) (released bool) {
	live := lanesWhere(warp, func(t *Thread) bool { return t.state != exited })
	var seen uint32
	for i := range warp {
		first := &warp[i]
		if first.state != atWarpBarrier || seen&(1<<i) != 0 {
			continue
		}
		present := lanesWhere(warp, func(t *Thread) bool { return t.state == atWarpBarrier && t.mask == first.mask })
		seen |= present
		if forced || first.mask&live&^present == 0 {
			meet(warp, present)
			released = true
		}
	}
	return released
}

// releaseEarliest lets the lanes that are furthest behind go on, so that they catch up with the others.
func releaseEarliest(warp []Thread) bool {
	var earliest *Thread
	for i := range warp {
		if t := &warp[i]; t.state == converging && (earliest == nil || t.order < earliest.order) {
			earliest = t
		}
	}
	if earliest != nil {
		meet(warp, lanesWhere(warp, func(t *Thread) bool { return t.state == converging && t.order == earliest.order }))
	}
	return earliest != nil
}

func meet(warp []Thread, lanes uint32) {
	m := &meeting{lanes: lanes}
	for i := range warp {
		if t := &warp[i]; lanes&(1<<i) != 0 {
			m.offers[i], t.offer, t.meeting, t.state = t.offer, nil, m, ready
		}
	}
}

// SyncWarp is __syncwarp. Lanes that have ended do not count.
func (t *Thread) SyncWarp(mask uint32) {
	t.mask = mask
	t.wait(atWarpBarrier)
}

// Converge waits until no lane of the warp can run, and returns those that are at the same place: it is __activemask.
// Places are numbered in the order of the program.
func (t *Thread) Converge(place int) uint32 {
	t.order = place
	t.wait(converging)
	return t.meeting.lanes
}

// Ballot is __ballot_sync.
func (t *Thread) Ballot(mask uint32, predicate bool) (votes uint32) {
	t.offer = predicate
	t.SyncWarp(mask)
	for lane, offer := range &t.meeting.offers {
		if offer == true {
			votes |= 1 << lane
		}
	}
	return votes & mask
}

// Shuffle exchanges values among the lanes in mask, and returns that of the thread with the rank source.
// It is zero if that thread takes no part.
func Shuffle[T any](t *Thread, mask uint32, value T, source uint32) T {
	t.offer = value
	t.SyncWarp(mask)
	value, _ = t.meeting.offers[source%warpSize].(T)
	return value
}

// Gather returns the values of the lanes in mask.
func Gather[T Number](t *Thread, mask uint32, value T) Lanes[T] {
	t.offer = value
	t.SyncWarp(mask)
	values := make([]T, warpSize)
	for lane, offer := range &t.meeting.offers {
		values[lane], _ = offer.(T)
	}
	return Lanes[T]{values, t.meeting.lanes & mask, value}
}
