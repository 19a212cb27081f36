package cuda

import (
	"fmt"
	"iter"
	"strings"

	"decuda/runtime/program"
)

// A Thread is a thread of a kernel that could not be split into loops. It runs until it must wait for others.
type Thread struct {
	Block *Block
	Idx   Dim3   // threadIdx
	Rank  uint32 // its number in the block

	state     threadState
	coroutine *coroutine
	mask      uint32 // the lanes that it waits for
	order     int    // of the place where it converges
	offer     any    // its operand
	meeting   *meeting
	place     program.Place // where it waited when it was dismissed
}

type threadState uint8

const (
	unstarted threadState = iota
	ready
	polling
	atBarrier
	atGridBarrier
	atWarpBarrier
	converging
	exited
)

// A team is the threads of a block.
type team struct {
	threads   []Thread
	body      func(*Thread)
	unstarted int // the first such thread
	live      int
	votes     int32 // true predicates at the coming barrier
	tally     int32 // those at the last one
	all, free []*coroutine
}

// A coroutine starts one thread after the other, until one of them has to wait. So threads that never wait cost no switch.
type coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	fault  *Fault
}

// Run runs body for every thread of b, and switches among them wherever one waits.
func (b *Block) Run(body func(*Thread)) {
	if b.team == nil {
		b.team = &team{threads: make([]Thread, b.Size)}
	}
	m := b.team
	m.body, m.unstarted, m.live = body, 0, len(m.threads)
	for m.unstarted < len(m.threads) {
		b.switchTo(b.freeCoroutine())
	}
	for m.live > 0 {
		if b.release() {
			b.resumeAll(ready)
			continue
		}
		if b.idle() {
			b.deadlock()
		}
		b.resumeAll(polling)
	}
}

func (b *Block) resumeAll(state threadState) {
	for i := range b.team.threads {
		if t := &b.team.threads[i]; t.state == state {
			t.enter()
			b.switchTo(t.coroutine)
		}
	}
}

func (t *Thread) enter() { t.state, t.Block.Thread = ready, t.Rank }

func (b *Block) switchTo(c *coroutine) {
	if _, alive := c.resume(); !alive {
		if c.fault == nil {
			panic(errAbandoned)
		}
		panic(c.fault)
	}
}

func (b *Block) freeCoroutine() *coroutine {
	m := b.team
	if last := len(m.free) - 1; last >= 0 {
		c := m.free[last]
		m.free = m.free[:last]
		return c
	}
	c := new(coroutine)
	c.resume, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		// Only this goroutine's stack knows where a panic came from.
		defer func() {
			if recovered := recover(); recovered != nil {
				c.fault = b.faultOf(recovered)
			}
		}()
		c.yield = yield
		for ok := true; ok; ok = yield(struct{}{}) {
			b.startThreads(c)
			m.free = append(m.free, c)
		}
	})
	m.all = append(m.all, c)
	return c
}

func (b *Block) startThreads(c *coroutine) {
	for m := b.team; m.unstarted < len(m.threads); {
		t := &m.threads[m.unstarted]
		*t = Thread{Block: b, Idx: b.Dim.at(m.unstarted), Rank: uint32(m.unstarted), coroutine: c}
		m.unstarted++
		t.enter()
		m.body(t)
		t.state = exited
		m.live--
		b.moved()
	}
}

// dismissThreads ends the coroutines of b.
func (b *Block) dismissThreads() {
	if b.team != nil {
		for _, c := range b.team.all {
			c.stop()
		}
		b.team = nil
	}
}

func (t *Thread) wait(state threadState) {
	t.state = state
	if !t.coroutine.yield(struct{}{}) {
		t.place = program.Where()
		panic(errAbandoned)
	}
}

// release makes ready the threads whose wait is over, and reports whether there are any.
func (b *Block) release() bool {
	m := b.team
	var count [exited + 1]int
	for i := range m.threads {
		count[m.threads[i].state]++
	}
	switch {
	case count[atWarpBarrier]+count[converging] > 0:
		// A mask that names a lane which waits for the whole block would never be met. Those that came go on without it.
		return m.releaseWarps(false) || count[polling] == 0 && m.releaseWarps(true)
	case count[polling] > 0:
		return false
	case count[atBarrier] == 0:
		b.SyncGrid()
	}
	m.tally, m.votes = m.votes, 0
	for i := range m.threads {
		if t := &m.threads[i]; t.state == atBarrier || t.state == atGridBarrier && count[atBarrier] == 0 {
			t.state = ready
		}
	}
	return true
}

const deadlockText = "every thread of the launch waits, and none moves. Kernels run as they are launched, so the host cannot end the wait. In this block:"

// deadlock faults with a list of where the threads of b wait.
func (b *Block) deadlock() {
	threads := b.team.threads
	b.dismissThreads()
	var text strings.Builder
	text.WriteString(deadlockText)
	var first *Thread
	for i := 0; i < len(threads); i++ {
		from := &threads[i]
		for i+1 < len(threads) && threads[i+1].state == from.state && threads[i+1].place == from.place {
			i++
		}
		if from.state == exited {
			continue
		}
		if first == nil {
			first = from
		}
		fmt.Fprintf(&text, "\n\t%s: threads %d to %d %s", from.place, from.Rank, i, waits[from.state])
	}
	b.Fail(b.number, first.Rank, first.place, &stopError{ErrorLaunchTimeout, text.String()})
}

var waits = [...]string{
	polling:       "poll memory",
	atBarrier:     "wait for the block",
	atGridBarrier: "wait for the grid",
	atWarpBarrier: "wait for their warp",
	converging:    "wait for their warp",
}

// Sync is __syncthreads. Threads that have ended do not count.
func (t *Thread) Sync() { t.wait(atBarrier) }

// SyncCount is __syncthreads_count.
func (t *Thread) SyncCount(predicate bool) int32 {
	m := t.Block.team
	if predicate {
		m.votes++
	}
	t.Sync()
	return m.tally
}

// SyncGrid waits for all threads of a resident launch.
func (t *Thread) SyncGrid() { t.wait(atGridBarrier) }

// Poll lets other threads run. In a resident launch, a loop that waits for memory to change calls it in every round.
func (t *Thread) Poll() { t.wait(polling) }

// Progress says that such a loop has ended or has done some work, so that the launch is not deadlocked.
func (t *Thread) Progress() { t.Block.moved() }

// Poll is [Thread.Poll] for a kernel without coroutines, in which the running thread waits on behalf of its block.
func (b *Block) Poll() {
	if b.idle() {
		panic(&stopError{ErrorLaunchTimeout, fmt.Sprintf("%s\n\t%s: thread %d polls memory", deadlockText, program.Where(), b.Thread)})
	}
}

// Progress is [Thread.Progress] for such a kernel.
func (b *Block) Progress() { b.moved() }
