package sanitize

import (
	"cmp"
	"fmt"
	"slices"

	"decuda/runtime/cuda"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// Blocks run one at a time, under a clock that ticks whenever another block takes over or threads synchronise.
// Each access is stamped with the clock. Whether an earlier access is ordered before the present one then follows
// from the ticks of the barriers and fences between them, and not from the order in which threads happened to run.
var device struct {
	tick     uint64
	floor    uint64 // accesses before it belong to earlier launches, or precede a barrier of the grid
	launch   uint64
	turns    []turn // of this launch
	blocks   map[*cuda.Block]*blockState
	current  *blockState
	fenced   bool      // a thread of this launch has passed a fence
	resumed  bool      // a block of this launch has had more than one turn
	borrowed []*region // shared memory and arguments, which last as long as the launch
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

type blockState struct {
	*blockRecord
	block     *cuda.Block
	launch    uint64
	turnStart uint64
	acquired  uint64 // the tick of its latest atomic or volatile read
	barrier   uint64 // the tick of its latest barrier
	gridFloor uint64 // device.floor as it came to that; the first block to leave a barrier of the grid raises it
	warps     [warpSize]uint64
	threads   []threadState
	waitingAt *Site // the barrier at which threads are gathering
	anyAbsent bool
	trusted   bool
}

type threadState struct {
	arrived, arrivedInWarp uint64 // ticks
	missed                 *Site  // a barrier that opened without it
}

func advance() uint64 {
	device.tick++
	return device.tick
}

// Begin starts a block. The kernels of the built-in libraries are trusted to use host memory.
func Begin(b *cuda.Block, trusted bool) {
	if launch := b.SerialLaunch(); launch.Number != device.launch {
		device.launch, device.floor, device.turns, device.fenced, device.resumed = launch.Number, advance(), nil, false, false
		if !launch.Nested && device.blocks[b].lastLaunch() != launch.Number {
			for _, r := range device.borrowed {
				registry.remove(r)
			}
			device.blocks, device.borrowed = map[*cuda.Block]*blockState{}, nil
		}
	}
	state := device.blocks[b]
	if state == nil || len(state.threads) != int(b.Size) {
		state = &blockState{threads: make([]threadState, b.Size)}
		device.blocks[b] = state
	}
	clear(state.threads)
	*state = blockState{blockRecord: &blockRecord{idx: b.Idx}, block: b, trusted: trusted, launch: device.launch, threads: state.threads}
	state.takeTurn()
}

func (st *blockState) lastLaunch() uint64 {
	if st == nil {
		return 0
	}
	return st.launch
}

func (st *blockState) takeTurn() {
	st.turnStart, device.current = advance(), st
	device.turns = append(device.turns, turn{st.turnStart, st.blockRecord})
}

// stateOf returns the state of b, one of whose threads is doing something.
func stateOf(b *cuda.Block) *blockState {
	st := device.current
	if st.block != b || st.anyAbsent {
		return reenter(b)
	}
	return st
}

func reenter(b *cuda.Block) *blockState {
	st := device.blocks[b]
	if st != device.current {
		device.resumed = true
		st.takeTurn()
	}
	if t := &st.threads[b.Thread]; t.missed != nil {
		t.missed.report(divergent, func() string { return actor(b) + " goes on without having come to this barrier" })
		t.missed = nil
	}
	return st
}

func borrow(r *region) {
	device.borrowed = append(device.borrowed, r)
	registry.add(r)
}

// Argument notes a pointer that the running kernel was given.
func Argument(p mem.Void) {
	if p.IsNull() || registry.of(p).space != gap {
		return
	}
	if program.Running() {
		borrow(&region{space: HostMemory, memory: p})
	} else {
		borrow(&region{space: variable, memory: p})
	}
}

// Shared notes a shared variable of the block that is starting.
func Shared(p mem.Void, name string) {
	r := registry.of(p)
	if r.space != sharedMemory {
		borrow(&region{space: sharedMemory, memory: p, name: name, written: []uint8{}})
		return
	}
	r.written = append(r.written[:0], make([]uint8, r.words())...)
	for _, chunk := range r.cells {
		clear(chunk)
	}
}

// A stamp says who accessed some bytes of a word, where and when. It is 0 for none.
type stamp uint64

const (
	byteBits   = wordSize
	siteBits   = 16
	threadBits = 10
)

func newStamp(thread uint32, s *Site) stamp {
	return stamp(((device.tick<<threadBits|uint64(thread))<<siteBits | uint64(s.number.Load())) << byteBits)
}

func (a stamp) bytes() uint8   { return uint8(a) % (1 << byteBits) }
func (a stamp) site() *Site    { return sites.all[a>>byteBits%(1<<siteBits)] }
func (a stamp) thread() uint32 { return uint32(a>>(byteBits+siteBits)) % (1 << threadBits) }
func (a stamp) tick() uint64   { return uint64(a >> (byteBits + siteBits + threadBits)) }

// block returns the block that made an access of this launch.
func (a stamp) block() *blockRecord {
	i, _ := slices.BinarySearchFunc(device.turns, a.tick()+1, func(t turn, tick uint64) int { return cmp.Compare(t.start, tick) })
	return device.turns[i-1].blockRecord
}

// plainlyFollows reports whether a is from an earlier launch, from before a barrier, or from the thread's own present.
func (st *blockState) plainlyFollows(a, now stamp) bool {
	tick := a.tick()
	return tick < device.floor || tick < st.barrier && tick >= st.turnStart || (a^now)>>(byteBits+siteBits) == 0
}

// follows reports whether something orders the access a before what the thread does now.
func (st *blockState) follows(a stamp, thread uint32) bool {
	tick := a.tick()
	if tick < device.floor {
		return true
	}
	if tick >= st.turnStart || device.resumed && a.block() == st.blockRecord {
		other := a.thread()
		if tick < st.barrier || other == thread || other/warpSize == thread/warpSize && tick < st.warps[thread/warpSize%warpSize] {
			return true
		}
	}
	return device.fenced && st.acquired > tick && a.block().published > tick
}

// Fence notes a __threadfence. What the block did before it is visible to a block that later reads a flag.
func Fence() {
	st := stateOf(cuda.RunningBlock())
	st.published, device.fenced = advance(), true
}

// Arrive precedes a barrier of the block or of the grid.
func Arrive(s *Site) {
	b := cuda.RunningBlock()
	st := stateOf(b)
	s.locate()
	if other := st.waitingAt; other != nil && other != s {
		s.report(divergent, func() string {
			return fmt.Sprintf("%s waits here, while others of its block wait at %s", actor(b), other.place)
		})
	}
	st.waitingAt, st.threads[b.Thread].arrived, st.gridFloor = cmp.Or(st.waitingAt, s), device.tick, device.floor
}

// Depart follows a barrier. The first thread to leave it opens it for all.
func Depart(ofGrid bool) {
	b := cuda.RunningBlock()
	st := stateOf(b)
	if st.threads[b.Thread].arrived < st.barrier {
		return
	}
	for i := range st.threads {
		if t := &st.threads[i]; t.missed == nil && t.arrived < max(st.barrier, 1) {
			t.missed, st.anyAbsent = st.waitingAt, true
		}
	}
	st.open(ofGrid)
}

// ArriveAll is [Arrive] for every thread of the block.
func ArriveAll(s *Site) {
	b := cuda.RunningBlock()
	st := stateOf(b)
	if st.gridFloor = device.floor; st.anyAbsent {
		for b.Thread = range b.Size {
			Arrive(s)
		}
	}
}

// DepartAll is [Depart] for every thread of the block.
func DepartAll(ofGrid bool) {
	stateOf(cuda.RunningBlock()).open(ofGrid)
}

func (st *blockState) open(ofGrid bool) {
	if ofGrid && st.gridFloor == device.floor {
		device.floor = advance()
	}
	st.barrier, st.waitingAt = advance(), nil
}

// ArriveInWarp precedes a warp operation.
func ArriveInWarp(mask uint32, s *Site) {
	b := cuda.RunningBlock()
	stateOf(b).threads[b.Thread].arrivedInWarp = device.tick
	if mask>>(b.Thread%warpSize)&1 == 0 {
		s.report(outsideMask, func() string { return fmt.Sprintf("%s is not in its own mask %#08x", actor(b), mask) })
	}
}

// DepartInWarp follows a warp operation.
func DepartInWarp() {
	b := cuda.RunningBlock()
	st := stateOf(b)
	if warp := &st.warps[b.Thread/warpSize]; st.threads[b.Thread].arrivedInWarp >= *warp {
		*warp = advance()
	}
}

// Shuffle checks that the thread with the rank source, from which a shuffle reads, takes part in it.
func Shuffle(mask, source uint32, s *Site) {
	if b := cuda.RunningBlock(); mask>>(source%warpSize)&1 == 0 {
		s.report(outsideMask, func() string {
			return fmt.Sprintf("%s shuffles from lane %d, which is not in the mask %#08x", actor(b), source%warpSize, mask)
		})
	}
}
