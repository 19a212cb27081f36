package sanitize

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"decuda/runtime/mem"
)

// Space is the kind of an allocation.
type Space = uint8

// The spaces.
const (
	HostMemory Space = iota
	DeviceMemory
	ManagedMemory // also pinned memory
	variable      // a __device__ variable, or what a Go program passed to a kernel
	sharedMemory
	gap // stands for memory that is not tracked
)

// A region is an allocation that the sanitizer knows.
type region struct {
	base, size uintptr
	space      Space
	name       string
	memory     mem.Void // keeps the address from being used again
	allocated  *Site
	freed      *Site
	pinned     bool
	forgotten  atomic.Bool

	holdsPointers bool
	written       []uint8                 // for each word, a bit for each byte; nil if all have been written
	chunks        []atomic.Pointer[chunk] // each made when a kernel first needs it

	writtenWords         atomic.Uintptr // at least so many at its start have a value
	skimmedIn, writtenIn atomic.Uint64  // the latest trials that read it without stamps, and that wrote it
	changedInPlaceBy     []string       // kernels
}

// A chunk is the bookkeeping for a part of a region.
type chunk struct {
	cells  []cell // for each word
	backup backup
}

const (
	wordSize  = 4
	wholeWord = 1<<wordSize - 1
)

func (r *region) words() uintptr { return (r.size + wordSize - 1) / wordSize }

const (
	chunkWords = 1 << 12
	chunkBytes = chunkWords * wordSize
)

// settle finds the place of r. It reports false if the allocation has no storage yet.
func (r *region) settle() bool {
	if r.base != 0 {
		return true
	}
	extent := mem.ExtentOf(r.memory)
	if extent.Pending {
		return false
	}
	r.base, r.size, r.holdsPointers = extent.Base, uintptr(extent.Bytes), !extent.Plain
	r.chunks = make([]atomic.Pointer[chunk], (r.size+chunkBytes-1)/chunkBytes)
	if r.written != nil {
		r.written = make([]uint8, r.words())
	}
	return true
}

func (r *region) makeChunk(i uintptr) *chunk {
	if r.chunks[i].Load() == nil {
		r.chunks[i].CompareAndSwap(nil, &chunk{cells: make([]cell, min(chunkWords, r.words()-i*chunkWords))})
	}
	return r.chunks[i].Load()
}

func (r *region) cellOf(word uintptr) *cell {
	return &r.makeChunk(word / chunkWords).cells[word%chunkWords]
}

func (r *region) overlaps(other *region) bool {
	return r.base < other.base+other.size && other.base < r.base+r.size
}

func (r *region) contains(address uintptr) bool {
	return address-r.base < r.size && !r.forgotten.Load()
}

func (r *region) String() string {
	switch {
	case r.allocated != nil:
		return fmt.Sprintf("the memory allocated at %s", r.allocated.place)
	case r.name != "":
		return r.name
	}
	return "an argument"
}

// bytesOf returns the bits of the bytes from first to end that lie in the given word.
func bytesOf(word, first, end uintptr) uint8 {
	low, high := max(first, word*wordSize)-word*wordSize, min(end-word*wordSize, wordSize)
	return uint8(1<<high - 1<<low)
}

func (r *region) markWritten(first, end uintptr) {
	written := r.written
	for word := first / wordSize; word*wordSize < min(end, r.size) && written != nil; word++ {
		written[word] |= bytesOf(word, first, end)
	}
}

// fill is markWritten for the host, which often writes all of r.
func (r *region) fill(first, end uintptr) {
	if first == 0 && end >= r.size && r.written != nil {
		r.written = nil
	}
	r.markWritten(first, end)
}

// coverage reports whether any and whether all of some bytes have been written.
func (r *region) coverage(first, end uintptr) (some, all bool) {
	written := r.written
	if written == nil {
		return true, true
	}
	all = true
	for word := first / wordSize; word*wordSize < min(end, r.size); word++ {
		wanted := bytesOf(word, first, end)
		some, all = some || written[word]&wanted != 0, all && written[word]&wanted == wanted
	}
	return some, all
}

const pageSize = 8 << 10

// The registry finds the region of an address.
var registry = regions{pages: map[uintptr][]*region{}, gaps: map[uintptr]*region{}}

type regions struct {
	sync.Mutex
	pages   map[uintptr][]*region
	gaps    map[uintptr]*region // pages that sites have found empty
	pending []*region           // allocations that have no storage yet
}

func (rs *regions) add(r *region) {
	rs.Lock()
	defer rs.Unlock()
	rs.pending = append(rs.pending, r)
	rs.settle()
	if len(rs.pending) > 0 {
		rs.closeGaps() // The storage may come to lie in any of them.
	}
}

func (rs *regions) closeGaps() {
	for _, g := range rs.gaps {
		g.forgotten.Store(true)
	}
	clear(rs.gaps)
}

// settle files the pending regions that have their storage by now.
func (rs *regions) settle() {
	rs.pending = slices.DeleteFunc(rs.pending, func(r *region) bool {
		if !r.settle() {
			return false
		}
		for page := r.base / pageSize; page*pageSize < r.base+r.size; page++ {
			rs.pages[page] = append(rs.pages[page], r)
			if g := rs.gaps[page]; g != nil {
				g.forgotten.Store(true)
				delete(rs.gaps, page)
			}
		}
		return true
	})
}

func (rs *regions) remove(r *region) {
	rs.Lock()
	defer rs.Unlock()
	isIt := func(other *region) bool { return other == r }
	rs.pending = slices.DeleteFunc(rs.pending, isIt)
	for page := r.base / pageSize; page*pageSize < r.base+r.size; page++ {
		if rs.pages[page] = slices.DeleteFunc(rs.pages[page], isIt); len(rs.pages[page]) == 0 {
			delete(rs.pages, page)
		}
	}
	r.forgotten.Store(true)
	r.memory, r.written, r.chunks = mem.Void{}, nil, nil
}

// untracked is the gap that is too small to remember.
var untracked = &region{space: gap}

// at returns the region or the gap around an address.
func (rs *regions) at(address uintptr) *region {
	rs.Lock()
	defer rs.Unlock()
	rs.settle()
	page := address / pageSize
	for _, r := range rs.pages[page] {
		if r.contains(address) {
			return r
		}
	}
	if len(rs.pages[page]) > 0 || len(rs.pending) > 0 {
		return untracked
	}
	if rs.gaps[page] == nil {
		rs.gaps[page] = &region{base: page * pageSize, size: pageSize, space: gap}
	}
	return rs.gaps[page]
}

// between returns the part of a page around an untracked address in which neither rs nor others have a region.
func (rs *regions) between(address uintptr, others []*region) *region {
	rs.Lock()
	defer rs.Unlock()
	first := address &^ (pageSize - 1)
	end := first + pageSize
	for _, r := range slices.Concat(rs.pages[address/pageSize], others) {
		if r.base > address {
			end = min(end, r.base)
		} else {
			first = max(first, r.base+r.size)
		}
	}
	return &region{base: first, size: end - first, space: gap}
}

// of returns the region or the gap into which p points.
func (rs *regions) of(p mem.Void) *region {
	extent := mem.ExtentOf(p)
	if !extent.Pending {
		return rs.at(extent.Base)
	}
	rs.Lock()
	defer rs.Unlock()
	for _, r := range rs.pending {
		if mem.ExtentOf(r.memory).Base == extent.Base {
			return r
		}
	}
	return untracked
}

// span returns the positions in r of some C bytes at p. For memory that holds pointers, it is all of r.
func (r *region) span(p mem.Void, bytes uint64) (first, end uintptr) {
	extent := mem.ExtentOf(p)
	if !extent.Plain {
		return 0, r.size
	}
	first = min(extent.Base+uintptr(extent.Offset)-r.base, r.size)
	return first, first + uintptr(min(bytes, uint64(r.size-first)))
}

func (s *Site) regionAt(address uintptr) *region {
	if r := s.last.Load(); r != nil && r.contains(address) {
		return r
	}
	r := registry.at(address)
	s.last.Store(r)
	return r
}
