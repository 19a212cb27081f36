package sanitize

import (
	"cmp"
	"slices"
)

// A stamp says when, by which thread and where some bytes of a word were accessed. It is 0 for none.
// A trial reports nothing, and each of its checkers has its own clock, so there the checker stands in place of the site.
type stamp uint64

const (
	byteBits   = wordSize
	siteBits   = 16
	threadBits = 10

	siteShift   = byteBits
	threadShift = siteShift + siteBits
	tickShift   = threadShift + threadBits

	siteMask   stamp = (1<<siteBits - 1) << siteShift
	threadMask stamp = (1<<threadBits - 1) << threadShift
	tickMask   stamp = 1<<64 - 1<<tickShift
)

func (a stamp) bytes() uint8   { return uint8(a) % (1 << byteBits) }
func (a stamp) site() *Site    { return sites.all[a&siteMask>>siteShift] }
func (a stamp) thread() uint32 { return uint32(a>>threadShift) % (1 << threadBits) }
func (a stamp) tick() uint64   { return uint64(a >> tickShift) }

// block returns the block that made an access of this launch.
func (a stamp) block() *blockRecord {
	i, _ := slices.BinarySearchFunc(device.turns, a.tick()+1, func(t turn, tick uint64) int { return cmp.Compare(t.start, tick) })
	return device.turns[i-1].blockRecord
}

// isOwn reports whether a is from the present turn of the block.
func (c *Checker) isOwn(a stamp) bool {
	return a.tick() >= c.turnStart && (a^c.moment)&c.momentMask&siteMask == 0
}

// isBeside reports whether a is from another block of the same trial.
func (c *Checker) isBeside(a stamp) bool {
	return c.attempt != 0 && a.tick() >= device.floor && !c.isOwn(a)
}

// follows reports whether something orders the access a before what the running thread does now.
func (c *Checker) follows(a stamp) bool {
	tick := a.tick()
	if tick < device.floor {
		return true
	}
	if c.isOwn(a) || device.resumed && a.block() == c.blockRecord {
		thread, other := c.block.Thread, a.thread()
		if tick < c.barrier || other == thread || other/warpSize == thread/warpSize && tick < c.warps[thread/warpSize%warpSize] {
			return true
		}
	}
	return device.fenced && c.acquired > tick && a.block().published > tick
}
