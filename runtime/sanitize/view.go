package sanitize

import (
	"bytes"
	"fmt"
	"slices"
	"sync"

	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// A view is a checker's access to the region that one site last touched.
type view struct {
	*region
	base      uintptr
	skimmed   uintptr // reads of this many bytes from base need no check
	contended bool    // other checkers use its cells meanwhile

	// The rest is about the chunk that the site last touched.
	writable bool
	start    uintptr
	cells    []cell
	given    []uint8 // its part of region.written
	origin   stamp   // the site's part of a stamp
	floor    *stamp  // older accesses are ordered before all of the block's
}

var allGiven = bytes.Repeat([]uint8{wholeWord}, chunkWords)

// focus turns v to the chunk of a byte, which is ready for the given access.
func (c *Checker) focus(v *view, offset uintptr, how access, s *Site) {
	i := offset / chunkBytes
	v.writable, v.start, v.cells = how&writes != 0, v.base+i*chunkBytes, v.makeChunk(i).cells
	v.given, v.origin, v.floor = allGiven[:len(v.cells)], stamp(s.number.Load())<<siteShift&^c.momentMask, &c.globalFloor
	if v.written != nil {
		v.given = v.written[i*chunkWords:][:len(v.cells)]
	}
	if v.space == sharedMemory {
		v.floor = &c.sharedFloor
	}
}

// open turns the view of s to the region of an address. It returns nil if accesses to that are not checked.
func (c *Checker) open(address uintptr, s *Site) *view {
	s.locate()
	n := int(s.number.Load())
	if n == maxSites && c.attempt != 0 {
		abandon() // Sites of different kinds would share a view.
	}
	if n >= len(c.views) {
		c.views = append(c.views, make([]view, n+1-len(c.views))...)
	}
	v := &c.views[n]
	if v.region == nil || !v.contains(address) {
		r := c.regionAt(address)
		*v = view{region: r, base: r.base, contended: c.attempt != 0 && r.space != sharedMemory}
		if r.space == gap && c.attempt != 0 {
			v.skimmed = r.size
		}
	}
	if v.space == gap || !c.isLive(v.region, s) || !c.admit(v, s) {
		return nil
	}
	return v
}

// admit reports whether kernels may use the region of v.
func (c *Checker) admit(v *view, s *Site) bool {
	onHost := v.space == HostMemory && !v.pinned
	if v.contended && (onHost || v.holdsPointers) {
		abandon()
	}
	if onHost && !c.trusted {
		c.report(s, hostOnDevice, func() string { return fmt.Sprintf("%s touches %s, which is on the host", c, v.region) })
	}
	return !onHost
}

// maxKnown bounds the regions that a checker searches before it takes the registry's lock.
const maxKnown = 32

func (c *Checker) regionAt(address uintptr) *region {
	for _, r := range c.shared {
		if r.settle() && r.contains(address) {
			return r
		}
	}
	for _, r := range c.known {
		if r.contains(address) {
			return r
		}
	}
	r := registry.at(address)
	if r.space == gap {
		r = c.gapAround(address, r)
	}
	if len(c.known) == maxKnown {
		c.known = c.known[:0]
	}
	if r != untracked {
		c.known = append(c.known, r)
	}
	return r
}

// gapAround returns a gap, of which the registry's is found, that holds none of the checker's shared memory.
func (c *Checker) gapAround(address uintptr, found *region) *region {
	switch {
	case slices.ContainsFunc(c.shared, func(r *region) bool { return !r.settle() }):
		return untracked
	case c.attempt != 0: // No allocation that a trial can reach comes or goes.
		return registry.between(address, c.shared)
	case slices.ContainsFunc(c.shared, found.overlaps):
		return untracked
	}
	return found
}

// regionOf returns the region or the gap into which p points.
func (c *Checker) regionOf(p mem.Void) *region {
	if r := c.sharedOf(p); r != nil {
		return r
	}
	return registry.of(p)
}

func (c *Checker) sharedOf(p mem.Void) *region {
	if c != host {
		base := mem.ExtentOf(p).Base
		for _, r := range c.shared {
			if r.settle() && r.base == base || mem.ExtentOf(r.memory).Base == base {
				return r
			}
		}
	}
	return nil
}

// Shared notes a shared variable of the block that is starting.
func Shared(c *Checker, p mem.Void, name string) {
	if mem.Remaining(p) == 0 {
		return
	}
	r := c.sharedOf(p)
	if r == nil {
		c.shared = append(c.shared, &region{space: sharedMemory, memory: p, name: name, written: []uint8{}})
		return
	}
	if r.written == nil {
		clear(c.views)
	}
	r.written = append(r.written[:0], make([]uint8, r.words())...)
	for i := range r.chunks {
		if chunk := r.chunks[i].Load(); chunk != nil {
			clear(chunk.cells)
		}
	}
}

var borrowing sync.Mutex

// Argument notes a pointer that the running kernel was given.
func Argument(c *Checker, p mem.Void) {
	if c.blocks > 1 || p.IsNull() {
		return
	}
	if c.attempt != 0 && mem.ExtentOf(p).Pending {
		abandon() // Its storage could come to lie in a gap.
	}
	borrowing.Lock()
	defer borrowing.Unlock()
	if registry.of(p).space != gap {
		return
	}
	r := &region{space: variable, memory: p}
	if program.Running() {
		r.space = HostMemory
	}
	device.borrowed = append(device.borrowed, r)
	registry.add(r)
}
