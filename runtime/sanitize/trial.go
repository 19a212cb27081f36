package sanitize

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"decuda/runtime/cuda"
	"decuda/runtime/mem"
)

// Which of two racing threads notices the other depends on the schedule, so findings come only from blocks that run
// one at a time. But most launches have none. So each is first tried on all cores. A trial that meets anything to report,
// or anything that it could not take back, is abandoned and undone, and its kernel runs in order from then on.
var trial struct {
	running   bool
	attempt   uint64
	kernel    string
	checkers  []*Checker      // by worker
	inOrder   map[string]bool // kernels
	abandoned atomic.Bool

	sync.Mutex
	saved   []*backup
	inPlace []*region // that the kernel has turned out both to read and to write
}

func init() {
	trial.inOrder, device.checkers, device.current = map[string]bool{}, map[*cuda.Block]*Checker{}, new(Checker)
	cuda.SetTrial(try)
}

func try(kernel string, run func() bool) bool {
	for !trial.inOrder[kernel] {
		beginTrial(kernel)
		passed := run()
		endTrial()
		if passed {
			return true
		}
		for _, b := range trial.saved {
			b.restore()
		}
		for _, r := range trial.inPlace {
			r.changedInPlaceBy = append(r.changedInPlaceBy, kernel)
		}
		trial.inOrder[kernel] = len(trial.inPlace) == 0
	}
	return false
}

func beginTrial(kernel string) {
	forgetLaunch()
	raiseFloor()
	for len(trial.checkers) < runtime.GOMAXPROCS(0) {
		trial.checkers = append(trial.checkers, new(Checker))
	}
	clear(trial.saved)
	trial.running, trial.kernel, trial.saved, trial.inPlace = true, kernel, trial.saved[:0], nil
	trial.attempt++
	trial.abandoned.Store(false)
}

func endTrial() {
	trial.running = false
	for _, c := range trial.checkers {
		device.current.tick = max(device.current.tick, c.tick)
	}
}

var errAbandoned = errors.New("the trial was abandoned")

func abandon() {
	trial.abandoned.Store(true)
	panic(errAbandoned)
}

func joinTrial(b *cuda.Block, repeatable bool) *Checker {
	if !repeatable || trial.abandoned.Load() {
		abandon()
	}
	c := trial.checkers[b.Worker()]
	if c.attempt != trial.attempt {
		clear(c.views)
		*c = Checker{
			block: b, attempt: trial.attempt, tick: device.floor, views: c.views,
			moment: stamp(b.Worker()+1) << siteShift, momentMask: tickMask | siteMask, crowd: stamp(device.floor)<<tickShift | wholeWord,
			threads: append(c.threads[:0], make([]threadState, b.Size)...),
		}
	}
	return c
}

// claim readies some bytes of global memory for an access in a trial. It reports whether the access needs no stamp,
// since it reads a region that the kernel is taken not to write.
func (c *Checker) claim(v *view, first, end uintptr, how access) (skims bool) {
	r := v.region
	switch {
	case how&commutes != 0:
		r.save(first, end)
	case how&synchronous != 0:
		abandon() // What the kernel does next may depend on the order of its blocks.
	case how&writes != 0:
		r.exclude(&r.writtenIn, &r.skimmedIn)
		r.save(first, end)
	case !slices.Contains(r.changedInPlaceBy, trial.kernel):
		r.exclude(&r.skimmedIn, &r.writtenIn)
		v.skimmed = r.writtenPrefix()
		return true
	}
	return false
}

// exclude marks one use of r. If the trial has made the other too, it is tried again with stamps for the reads of r.
func (r *region) exclude(use, other *atomic.Uint64) {
	if use.Load() != trial.attempt { // A store would take the cache line from the other cores.
		use.Store(trial.attempt)
	}
	if other.Load() == trial.attempt {
		trial.Lock()
		defer trial.Unlock()
		trial.inPlace = append(trial.inPlace, r)
		abandon()
	}
}

// writtenPrefix returns how many bytes at the start of r have a value.
func (r *region) writtenPrefix() uintptr {
	if r.written == nil {
		return r.size
	}
	known := r.writtenWords.Load()
	words := known
	for words < uintptr(len(r.written)) && r.written[words] == wholeWord {
		words++
	}
	if words > known {
		r.writtenWords.Store(words)
	}
	return min(words*wordSize, r.size)
}

// A backup is a chunk of a region as it was before a trial.
type backup struct {
	sync.Mutex
	madeIn        atomic.Uint64
	region        *region
	index         uintptr
	data, written []byte
}

func (r *region) save(first, end uintptr) {
	for i := first / chunkBytes; i*chunkBytes < end; i++ {
		if b := &r.makeChunk(i).backup; b.madeIn.Load() != trial.attempt {
			b.make(r, i)
		}
	}
}

func (b *backup) make(r *region, index uintptr) {
	b.Lock()
	defer b.Unlock()
	if b.madeIn.Load() == trial.attempt {
		return
	}
	b.region, b.index = r, index
	data, written := b.originals()
	b.data, b.written = append(b.data[:0], data...), append(b.written[:0], written...)
	b.madeIn.Store(trial.attempt)
	trial.Lock()
	defer trial.Unlock()
	trial.saved = append(trial.saved, b)
}

func (b *backup) originals() (data, written []byte) {
	r := b.region
	data = mem.Cast[byte](r.memory).Add(-mem.ExtentOf(r.memory).Offset).Slice()[b.index*chunkBytes:]
	if r.written != nil {
		written = r.written[b.index*chunkWords:]
	}
	return data[:min(len(data), chunkBytes)], written[:min(len(written), chunkWords)]
}

func (b *backup) restore() {
	data, written := b.originals()
	copy(data, b.data)
	copy(written, b.written)
}
