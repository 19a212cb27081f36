package sanitize

import (
	"bytes"
	"fmt"
	"unsafe"

	"decuda/runtime/cuda"
)

// A cell remembers the last write of a word, and two reads since: enough to find a write that races with any.
type cell struct {
	write stamp
	reads [2]stamp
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
)

// Read checks a read of a number or a pointer, and returns p.
func Read[T any](p *T, s *Site) *T {
	s.read(addressOf(p), unsafe.Sizeof(*p))
	return p
}

// ReadWhole checks a read of a struct or an array, and returns p.
func ReadWhole[T any](p *T, s *Site) *T {
	s.check(addressOf(p), unsafe.Sizeof(*p), reads|partly)
	return p
}

// Update checks a read and a write, and returns p.
func Update[T any](p *T, s *Site) *T {
	s.write(addressOf(p), unsafe.Sizeof(*p), reads|writes)
	return p
}

// Write checks and makes a write.
func Write[T any](p *T, value T, s *Site) {
	size := unsafe.Sizeof(value)
	if !s.writesFreely(addressOf(p), size, writes) {
		how := writes
		if bytes.Equal(unsafe.Slice((*byte)(unsafe.Pointer(p)), size), unsafe.Slice((*byte)(unsafe.Pointer(&value)), size)) {
			how |= sameValue
		}
		s.check(addressOf(p), size, how)
	}
	*p = value
}

// Observe checks an atomic operation or a volatile read, and returns p.
func Observe[T any](p *T, s *Site) *T {
	s.check(addressOf(p), unsafe.Sizeof(*p), reads|synchronous)
	return p
}

// Expose checks a volatile write, or one that a library may make, and returns p.
func Expose[T any](p *T, s *Site) *T {
	s.check(addressOf(p), unsafe.Sizeof(*p), writes|synchronous)
	return p
}

// OnHost checks an access by code that only the host runs, and returns p.
func OnHost[T any](p *T, isWrite bool, s *Site) *T {
	if r := s.regionAt(addressOf(p)); r.space != gap {
		s.onHost(r, addressOf(p)-r.base, unsafe.Sizeof(*p), isWrite)
	}
	return p
}

func (s *Site) onHost(r *region, first, size uintptr, isWrite bool) {
	if s.isLive(r, nil) {
		s.checkHost(r)
	}
	if isWrite {
		r.markWritten(first, first+size)
	}
}

// The next three functions settle the common case: a whole word, whose last accesses are plainly ordered.

func (s *Site) read(address, size uintptr) {
	if r, b := s.last.Load(), cuda.RunningBlock(); r != nil && b != nil && size == wordSize && address%wordSize == 0 {
		word, st := (address-r.base)/wordSize, device.current
		c := r.cellAt(word)
		if c != nil && c.reads[1].tick() == device.tick {
			return // Two threads have read it already, so a third adds nothing.
		}
		if c != nil && st.block == b && !st.anyAbsent && (r.written == nil || r.written[word] == wholeWord) {
			now := newStamp(b.Thread, s) | wholeWord
			switch first := c.reads[0]; {
			case !st.plainlyFollows(c.write, now):
			case st.plainlyFollows(first, now):
				c.reads[0] = now
				return
			case first.tick() == device.tick || first.tick() < st.turnStart && !device.fenced:
				c.reads[1] = now
				return
			}
		}
	}
	s.check(address, size, reads)
}

func (s *Site) write(address, size uintptr, how access) {
	if !s.writesFreely(address, size, how) {
		s.check(address, size, how)
	}
}

func (s *Site) writesFreely(address, size uintptr, how access) bool {
	r, b := s.last.Load(), cuda.RunningBlock()
	if r == nil || b == nil || size != wordSize || address%wordSize != 0 {
		return false
	}
	word, st := (address-r.base)/wordSize, device.current
	c := r.cellAt(word)
	if c == nil || st.block != b || st.anyAbsent {
		return false
	}
	now := newStamp(b.Thread, s) | wholeWord
	if !st.plainlyFollows(c.write, now) || !st.plainlyFollows(c.reads[0], now) || !st.plainlyFollows(c.reads[1], now) {
		return false
	}
	if r.written != nil {
		if how&reads != 0 && r.written[word] != wholeWord {
			return false
		}
		r.written[word] = wholeWord
	}
	c.write = now
	return true
}

func (s *Site) check(address, size uintptr, how access) {
	r, b := s.regionAt(address), cuda.RunningBlock()
	if r.space == gap {
		return
	}
	first := address - r.base
	if b == nil {
		s.onHost(r, first, size, how&writes != 0)
		return
	}
	st := stateOf(b)
	if r.cells == nil && !s.admit(r, b) {
		return
	}
	end := min(first+size, r.size)
	if r.written != nil {
		s.checkWritten(r, b, first, end, how)
	}
	if how&synchronous != 0 {
		if how&reads != 0 {
			st.acquired = device.tick
		}
		return
	}
	now := newStamp(b.Thread, s)
	for word := first / wordSize; word*wordSize < end; word++ {
		s.checkWord(st, r, word, now|stamp(bytesOf(word, first, end)), how)
	}
}

// admit reports whether kernels may use r, and prepares it for them.
func (s *Site) admit(r *region, b *cuda.Block) bool {
	if !s.isLive(r, b) {
		return false
	}
	if r.space == HostMemory && !r.pinned {
		if !device.current.trusted {
			s.report(hostOnDevice, func() string { return fmt.Sprintf("%s touches %s, which is on the host", actor(b), r) })
		}
		return false
	}
	r.cells = make([][]cell, (r.words()+chunkWords-1)/chunkWords)
	return true
}

func (s *Site) checkWritten(r *region, b *cuda.Block, first, end uintptr, how access) {
	if how&reads != 0 {
		some, all := r.coverage(first, end)
		if all {
			return
		}
		if !some || how&partly == 0 {
			s.report(unwritten, func() string { return fmt.Sprintf("%s reads byte %d of %s", actor(b), first, r) })
		}
	}
	if how&writes != 0 {
		r.markWritten(first, end)
	}
}

func (s *Site) checkWord(st *blockState, r *region, word uintptr, now stamp, how access) {
	c, thread := r.makeCellAt(word), now.thread()
	if w := c.write; w.tick() >= device.floor && w.bytes()&now.bytes() != 0 && !st.follows(w, thread) {
		s.reportRace(st, r, word, how, w, "wrote")
	}
	if how&writes == 0 {
		if st.follows(c.reads[0], thread) {
			c.reads[0] = now
		} else {
			c.reads[1] = now
		}
		return
	}
	for _, read := range c.reads {
		if read.bytes()&now.bytes() != 0 && !st.follows(read, thread) {
			s.reportRace(st, r, word, how, read, "read")
		}
	}
	c.write = now
}

func (s *Site) reportRace(st *blockState, r *region, word uintptr, how access, other stamp, did string) {
	kind, does := race, "reads"
	if how&writes != 0 {
		does = "writes"
	}
	if how&sameValue != 0 {
		kind = sameValueRace
	}
	s.report(kind, func() string {
		b := st.block
		return fmt.Sprintf("%s %s byte %d of %s\n\t%s: %s %s it, and nothing orders the two",
			actor(b), does, word*wordSize, r, other.site().place, threadName(other.block().idx, b.Dim, other.thread()), did)
	})
}
