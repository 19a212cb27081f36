package sanitize

import "math/bits"

// The functions here settle the common case: an access near the last one of its site, to words whose earlier accesses
// are plainly ordered. Each stores its stamp before it looks at those of the other kind, so that of two blocks side by
// side at least one sees the other. If they give up half way, check can begin again.

// viewAt returns the view of s, or nil if there is more to do before it may be used.
func (c *Checker) viewAt(s *Site) *view {
	if n := uint(s.number.Load()); c != nil && n < uint(len(c.views)) && c.settled {
		return &c.views[n]
	}
	return nil
}

// wordAt returns the number in v's chunk of the word that starts at address. If none does, it is beyond any chunk.
func (v *view) wordAt(address uintptr) uint { return bits.RotateLeft(uint(address-v.start), -2) }

// stampOf returns the stamp of an access through v by the running thread, but for its bytes.
func (c *Checker) stampOf(v *view) stamp {
	return c.moment | stamp(c.block.Thread)<<threadShift | v.origin
}

func (c *Checker) read(address, size uintptr, how access, s *Site) {
	if v := c.viewAt(s); v != nil {
		if offset := address - v.base; offset < v.skimmed && offset+size <= v.skimmed {
			return
		}
		if word := v.wordAt(address); word < uint(len(v.cells)) && size == wordSize {
			if c.isWellRead(&v.cells[word]) || c.readsWord(v, word, c.stampOf(v)|wholeWord) {
				return
			}
		} else if c.eachWord(v, address, size, reads) {
			return
		}
	}
	c.check(address, size, how, s)
}

func (c *Checker) writesFreely(address, size uintptr, how access, s *Site) bool {
	v := c.viewAt(s)
	if v == nil || !v.writable {
		return false
	}
	if word := v.wordAt(address); word < uint(len(v.cells)) && size == wordSize {
		return c.writesWord(v, word, c.stampOf(v)|wholeWord, how)
	}
	return c.eachWord(v, address, size, how)
}

// eachWord settles an access to several whole words, or to a part of one.
func (c *Checker) eachWord(v *view, address, size uintptr, how access) bool {
	now, at := c.stampOf(v), address%wordSize
	switch {
	case at == 0 && size%wordSize == 0:
		now |= wholeWord
	case at+size <= wordSize:
		now |= (1<<size - 1) << at
	default:
		return false
	}
	word := v.wordAt(address - at)
	for left := int(size); left > 0; word, left = word+1, left-wordSize {
		switch {
		case word >= uint(len(v.cells)):
			return false
		case how&writes != 0:
			if !c.writesWord(v, word, now, how) {
				return false
			}
		case !c.isWellRead(&v.cells[word]) && !c.readsWord(v, word, now):
			return false
		}
	}
	return true
}

// isWellRead reports whether two threads have just read a word, the second all of it, so that a third adds nothing.
func (c *Checker) isWellRead(cell *cell) bool {
	return cell.reads[1].load()&(c.momentMask|wholeWord) == c.moment|wholeWord
}

// plainlyFollows reports whether a is older than floor, or from the present of the same thread.
func (c *Checker) plainlyFollows(a, now, floor stamp) bool {
	return a < floor || (a^now)&(c.momentMask|threadMask) == 0
}

// isHarmless also allows what another thread of the block has just done to other bytes.
func (c *Checker) isHarmless(a, now, floor stamp) bool {
	return c.plainlyFollows(a, now, floor) || a&(c.momentMask|now&wholeWord) == c.moment
}

func (c *Checker) readsWord(v *view, word uint, now stamp) bool {
	if now.bytes()&^v.given[word] != 0 {
		return false
	}
	cell, floor := &v.cells[word], *v.floor
	slot := &cell.reads[0]
	old := slot.load()
	if !c.plainlyFollows(old, now, floor) {
		first := old
		slot = &cell.reads[1]
		if old = slot.load(); old == c.crowd {
			return true
		}
		if first&c.momentMask != c.moment && !c.plainlyRaces(first) {
			return false
		}
	}
	return v.replace(slot, old, now) && c.isHarmless(cell.write.load(), now, floor)
}

// plainlyRaces reports whether a, of this launch, is from an earlier block that nothing can order before this one.
func (c *Checker) plainlyRaces(a stamp) bool {
	return c.attempt == 0 && a.tick() < c.turnStart && !device.fenced && !device.resumed
}

func (c *Checker) writesWord(v *view, word uint, now stamp, how access) bool {
	cell, floor := &v.cells[word], *v.floor
	if old := cell.write.load(); !c.isHarmless(old, now, floor) || !v.replace(&cell.write, old, now) ||
		!c.isHarmless(cell.reads[0].load(), now, floor) || !c.isHarmless(cell.reads[1].load(), now, floor) {
		return false
	}
	if now.bytes()&^v.given[word] != 0 {
		if how&reads != 0 {
			return false
		}
		v.given[word] |= now.bytes()
	}
	return true
}

// accumulatesFreely reports whether an atomic sum finds its bytes written, in a chunk that has been saved.
func (c *Checker) accumulatesFreely(address, size uintptr, s *Site) bool {
	v := c.viewAt(s)
	if v == nil {
		return false
	}
	c.acquired = c.tick
	first, last := (address-v.start)/wordSize, (address+size-1-v.start)/wordSize
	return first <= last && last < uintptr(len(v.given)) && v.given[first]&v.given[last] == wholeWord
}
