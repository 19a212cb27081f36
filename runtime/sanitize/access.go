package sanitize

import (
	"bytes"
	"fmt"
	"sync/atomic"
	"unsafe"
)

// A cell remembers the last write of a word, and two reads since: enough to find a write that races with any.
type cell struct {
	write stamp
	reads [2]stamp
}

func (a *stamp) load() stamp { return stamp(atomic.LoadUint64((*uint64)(a))) }

// replace stores now in place of old. It reports false if another block has stored something else meanwhile.
func (v *view) replace(a *stamp, old, now stamp) bool {
	if v.contended {
		return atomic.CompareAndSwapUint64((*uint64)(a), uint64(old), uint64(now))
	}
	*a = now
	return true
}

func addressOf[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

// An access is what a thread does to memory.
type access uint8

const (
	reads access = 1 << iota
	writes
	sameValue   // the write changes nothing
	partly      // it is enough that some of the bytes have been written, as in a struct
	synchronous // atomic or volatile, and so no race
	commutes    // nothing depends on its place among others of its kind
)

// Read checks a read of a number or a pointer, and returns p.
func Read[T any](c *Checker, p *T, s *Site) *T {
	c.read(addressOf(p), unsafe.Sizeof(*p), reads, s)
	return p
}

// ReadWhole checks a read of a struct or an array, and returns p.
func ReadWhole[T any](c *Checker, p *T, s *Site) *T {
	c.read(addressOf(p), unsafe.Sizeof(*p), reads|partly, s)
	return p
}

// Update checks a read and a write, and returns p.
func Update[T any](c *Checker, p *T, s *Site) *T {
	if !c.writesFreely(addressOf(p), unsafe.Sizeof(*p), reads|writes, s) {
		c.check(addressOf(p), unsafe.Sizeof(*p), reads|writes, s)
	}
	return p
}

// Write checks and makes a write.
func Write[T any](c *Checker, p *T, value T, s *Site) {
	size := unsafe.Sizeof(value)
	if !c.writesFreely(addressOf(p), size, writes, s) {
		how := writes
		if bytes.Equal(unsafe.Slice((*byte)(unsafe.Pointer(p)), size), unsafe.Slice((*byte)(unsafe.Pointer(&value)), size)) {
			how |= sameValue
		}
		c.check(addressOf(p), size, how, s)
	}
	*p = value
}

// Observe checks an atomic operation or a volatile read, and returns p.
func Observe[T any](c *Checker, p *T, s *Site) *T {
	c.check(addressOf(p), unsafe.Sizeof(*p), reads|synchronous, s)
	return p
}

// Accumulate is [Observe] for an atomic sum, minimum or the like whose result is not used.
func Accumulate[T any](c *Checker, p *T, s *Site) *T {
	if !c.accumulatesFreely(addressOf(p), unsafe.Sizeof(*p), s) {
		c.check(addressOf(p), unsafe.Sizeof(*p), reads|synchronous|commutes, s)
	}
	return p
}

// Expose checks a volatile write or an atomic exchange, and returns p.
func Expose[T any](c *Checker, p *T, s *Site) *T {
	c.check(addressOf(p), unsafe.Sizeof(*p), writes|synchronous, s)
	return p
}

// OnHost checks an access by code that only the host runs, and returns p.
func OnHost[T any](p *T, isWrite bool, s *Site) *T {
	s.onHost(addressOf(p), unsafe.Sizeof(*p), isWrite)
	return p
}

func (s *Site) onHost(address, size uintptr, isWrite bool) {
	r := s.regionAt(address)
	if r.space == gap {
		return
	}
	if host.isLive(r, s) {
		s.checkHost(r)
	}
	if isWrite {
		r.fill(address-r.base, address-r.base+size)
	}
}

func (c *Checker) check(address, size uintptr, how access, s *Site) {
	if c == host {
		s.onHost(address, size, how&writes != 0)
		return
	}
	c.resume()
	v := c.open(address, s)
	if v == nil {
		return
	}
	first := address - v.base
	end := min(first+size, v.size)
	skims := v.contended && c.claim(v, first, end, how)
	if v.written != nil {
		c.checkWritten(v.region, first, end, how, s)
	}
	if how&synchronous != 0 && how&reads != 0 {
		c.acquired = c.tick
	}
	if skims || how&(synchronous|commutes) == synchronous {
		return
	}
	if c.focus(v, first, how, s); how&commutes != 0 {
		return
	}
	for word := first / wordSize; word*wordSize < end; word++ {
		now := c.stampOf(v) | stamp(bytesOf(word, first, end))
		if how&writes != 0 {
			c.checkWrite(v, word, now, how, s)
		} else {
			c.checkRead(v, word, now, s)
		}
	}
}

func (c *Checker) checkWritten(r *region, first, end uintptr, how access, s *Site) {
	if how&reads != 0 {
		some, all := r.coverage(first, end)
		if all {
			return
		}
		if !some || how&partly == 0 {
			c.report(s, unwritten, func() string { return fmt.Sprintf("%s reads byte %d of %s", c, first, r) })
		}
	}
	if how&writes != 0 {
		r.markWritten(first, end)
	}
}

func (c *Checker) checkRead(v *view, word uintptr, now stamp, s *Site) {
	cell := v.cellOf(word)
	for stored := false; !stored; {
		switch first, second := cell.reads[0].load(), cell.reads[1].load(); {
		case c.follows(first):
			stored = v.replace(&cell.reads[0], first, now)
		case second == c.crowd:
			stored = true
		case c.isBeside(first):
			stored = v.replace(&cell.reads[1], second, c.crowd)
		default:
			stored = v.replace(&cell.reads[1], second, now)
		}
	}
	c.checkPair(v.region, word, now, reads, s, cell.write.load(), "wrote")
}

func (c *Checker) checkWrite(v *view, word uintptr, now stamp, how access, s *Site) {
	cell := v.cellOf(word)
	old := cell.write.load()
	if !v.replace(&cell.write, old, now) {
		abandon()
	}
	c.checkPair(v.region, word, now, how, s, old, "wrote")
	for i := range cell.reads {
		c.checkPair(v.region, word, now, how, s, cell.reads[i].load(), "read")
	}
}

// checkPair reports a race between the present access and another, of which at least one is a write.
func (c *Checker) checkPair(r *region, word uintptr, now stamp, how access, s *Site, other stamp, did string) {
	// A cell forgets the other bytes of its word, so blocks that share one must run in order.
	if other.bytes()&now.bytes() == 0 && !c.isBeside(other) || c.follows(other) {
		return
	}
	kind, does := race, "reads"
	if how&writes != 0 {
		does = "writes"
	}
	if how&sameValue != 0 {
		kind = sameValueRace
	}
	c.report(s, kind, func() string {
		return fmt.Sprintf("%s %s byte %d of %s\n\t%s: %s %s it, and nothing orders the two",
			c, does, word*wordSize, r, other.site().place, threadName(other.block().idx, c.block.Dim, other.thread()), did)
	})
}
