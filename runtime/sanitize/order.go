package sanitize

import (
	"cmp"
	"fmt"

	"decuda/runtime/cuda"
)

// A clock ticks whenever another block takes over or threads synchronise, and each access is stamped with it.
// Whether an earlier access is ordered before the present one then follows from the ticks of the barriers and fences
// between them, and not from the order in which threads happened to run.
var device struct {
	floor    uint64 // accesses before it belong to earlier launches, or precede a barrier of the grid
	launch   uint64
	turns    []turn // of this launch
	checkers map[*cuda.Block]*Checker
	current  *Checker  // which has the clock, outside a trial
	fenced   bool      // a thread of this launch has passed a fence
	resumed  bool      // a block of this launch has had more than one turn
	borrowed []*region // arguments, which last as long as the launch
}

// A turn is the time from a tick until another block takes over.
type turn struct {
	start uint64
	*blockRecord
}

// A blockRecord is what is remembered of a block after it has ended.
type blockRecord struct {
	idx       cuda.Dim3
	published uint64 // the tick of its latest fence
}

const warpSize = 32

// A Checker watches the blocks that one goroutine runs. The host's is nil.
type Checker struct {
	block      *cuda.Block
	settled    bool   // it has the clock, and no thread has missed a barrier
	views      []view // by the number of a site
	tick       uint64
	moment     stamp  // the part of a stamp that the threads of the block share at this tick
	momentMask stamp  // its bits
	crowd      stamp  // stands for reads by several blocks of a trial
	attempt    uint64 // the number of the trial, or 0
	turnStart  uint64
	barrier    uint64 // the tick of its latest barrier
	acquired   uint64 // the tick of its latest atomic or volatile read
	gridFloor  uint64 // device.floor as it came to a barrier; the first block to leave a barrier of the grid raises it
	*blockRecord

	globalFloor, sharedFloor stamp // device.floor and barrier, as stamps

	warps     [warpSize]uint64
	threads   []threadState
	waitingAt *Site // the barrier at which threads are gathering
	anyAbsent bool
	trusted   bool
	launch    uint64
	blocks    int       // that it has begun in this launch
	shared    []*region // of its blocks
	known     []*region // others that it has met
}

var host *Checker

type threadState struct {
	arrived, arrivedInWarp uint64 // ticks
	missed                 *Site  // a barrier that opened without it
}

func (c *Checker) advance() uint64 {
	c.tick++
	c.moment = c.moment&^tickMask | stamp(c.tick)<<tickShift
	return c.tick
}

// Begin starts a block. The kernels of the built-in libraries are trusted to use host memory.
// A kernel is repeatable if all that it changes is memory whose changes are checked.
func Begin(b *cuda.Block, trusted, repeatable bool) *Checker {
	var c *Checker
	if trial.running {
		c = joinTrial(b, repeatable)
		c.turnStart = c.advance()
	} else {
		c = joinLaunch(b)
		c.blockRecord = &blockRecord{idx: b.Idx}
		c.takeTurn()
	}
	if c.anyAbsent {
		clear(c.threads)
	}
	c.blocks++
	c.anyAbsent, c.settled, c.trusted = false, true, trusted
	c.setBarrier(c.turnStart)
	return c
}

func joinLaunch(b *cuda.Block) *Checker {
	if launch := b.SerialLaunch(); launch.Number != device.launch {
		if c := device.checkers[b]; !launch.Nested && (c == nil || c.launch != launch.Number) {
			forgetLaunch()
		}
		device.launch = launch.Number
		raiseFloor()
	}
	c := device.checkers[b]
	if c == nil || c.launch != device.launch {
		c = &Checker{block: b, launch: device.launch, momentMask: tickMask, crowd: ^stamp(0), threads: make([]threadState, b.Size)}
		device.checkers[b] = c
	}
	return c
}

func forgetLaunch() {
	for _, r := range device.borrowed {
		registry.remove(r)
	}
	clear(device.checkers)
	device.borrowed = nil
}

// raiseFloor orders all accesses so far before all that follow.
func raiseFloor() {
	device.floor, device.turns, device.fenced, device.resumed = device.current.advance(), nil, false, false
}

func (c *Checker) takeTurn() {
	c.tick, device.current.settled = device.current.tick, false
	c.turnStart, device.current = c.advance(), c
	device.turns = append(device.turns, turn{c.turnStart, c.blockRecord})
}

// Running returns the checker of the running block, for a function that is called through a pointer.
func Running() *Checker {
	b := cuda.RunningBlock()
	if b == nil {
		return host
	}
	return device.checkers[b]
}

// resume precedes whatever a thread does.
func (c *Checker) resume() {
	if !c.settled {
		c.reenter()
	}
}

func (c *Checker) reenter() {
	if c.attempt == 0 && c != device.current {
		device.resumed = true
		c.takeTurn()
		clear(c.views) // Another block may have freed memory.
	}
	c.settled = !c.anyAbsent
	if t := &c.threads[c.block.Thread]; t.missed != nil {
		c.report(t.missed, divergent, func() string { return c.String() + " goes on without having come to this barrier" })
		t.missed = nil
	}
}

// Fence notes a __threadfence. What the block did before it is visible to a block that later reads a flag.
func Fence(c *Checker) {
	c.resume()
	c.published, device.fenced = c.advance(), true
}

// Arrive precedes a barrier of the block or of the grid.
func Arrive(c *Checker, s *Site) {
	c.resume()
	s.locate()
	if other := c.waitingAt; other != nil && other != s {
		c.report(s, divergent, func() string {
			return fmt.Sprintf("%s waits here, while others of its block wait at %s", c, other.place)
		})
	}
	c.waitingAt, c.threads[c.block.Thread].arrived, c.gridFloor = cmp.Or(c.waitingAt, s), c.tick, device.floor
}

// Depart follows a barrier. The first thread to leave it opens it for all.
func Depart(c *Checker, ofGrid bool) {
	c.resume()
	if c.threads[c.block.Thread].arrived < c.barrier {
		return
	}
	for i := range c.threads {
		if t := &c.threads[i]; t.missed == nil && t.arrived < c.barrier {
			t.missed, c.anyAbsent, c.settled = c.waitingAt, true, false
		}
	}
	c.openBarrier(ofGrid)
}

// ArriveAll is [Arrive] for every thread of the block.
func ArriveAll(c *Checker, s *Site) {
	c.resume()
	if c.gridFloor = device.floor; c.anyAbsent {
		for c.block.Thread = range c.block.Size {
			Arrive(c, s)
		}
	}
}

// DepartAll is [Depart] for every thread of the block.
func DepartAll(c *Checker, ofGrid bool) {
	c.resume()
	c.openBarrier(ofGrid)
}

func (c *Checker) openBarrier(ofGrid bool) {
	if ofGrid && c.gridFloor == device.floor {
		device.floor = c.advance()
	}
	c.setBarrier(c.advance())
}

func (c *Checker) setBarrier(tick uint64) {
	c.barrier, c.waitingAt, c.globalFloor, c.sharedFloor = tick, nil, stamp(device.floor)<<tickShift, stamp(tick)<<tickShift
}

// ArriveInWarp precedes a warp operation.
func ArriveInWarp(c *Checker, mask uint32, s *Site) {
	c.resume()
	c.threads[c.block.Thread].arrivedInWarp = c.tick
	if mask>>(c.block.Thread%warpSize)&1 == 0 {
		c.report(s, outsideMask, func() string { return fmt.Sprintf("%s is not in its own mask %#08x", c, mask) })
	}
}

// DepartInWarp follows a warp operation.
func DepartInWarp(c *Checker) {
	c.resume()
	if warp := &c.warps[c.block.Thread/warpSize]; c.threads[c.block.Thread].arrivedInWarp >= *warp {
		*warp = c.advance()
	}
}

// Shuffle checks that the thread with the rank source, from which a shuffle reads, takes part in it.
func Shuffle(c *Checker, mask, source uint32, s *Site) {
	if mask>>(source%warpSize)&1 == 0 {
		c.report(s, outsideMask, func() string {
			return fmt.Sprintf("%s shuffles from lane %d, which is not in the mask %#08x", c, source%warpSize, mask)
		})
	}
}
