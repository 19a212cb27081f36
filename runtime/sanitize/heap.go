package sanitize

import (
	"fmt"
	"sync"
	"unsafe"

	"decuda/runtime/cuda"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// quarantineBytes is how much freed memory is kept, so that a later use of it is still recognised.
const quarantineBytes = 256 << 20

var heap struct {
	sync.Mutex
	sites       []*Site       // that have allocated device memory, in order
	live        map[*Site]int // bytes
	quarantine  []*region
	quarantined int
}

func init() {
	heap.live = map[*Site]int{}
	program.AtExit(reportLeaks)
}

func reportLeaks() {
	heap.Lock()
	defer heap.Unlock()
	for _, s := range heap.sites {
		if bytes := heap.live[s]; bytes > 0 {
			s.report(leak, func() string { return fmt.Sprintf("%d bytes allocated here were never freed", bytes) })
		}
	}
}

// Allocated notes the result of cudaMalloc or one of its kin, and returns its status.
func Allocated(status cuda.Status, p *mem.Void, space Space, s *Site) cuda.Status {
	if status == cuda.Success {
		Heap(*p, space, s)
	}
	return status
}

// Allocated3D notes the result of cudaMalloc3D, and returns its status. The memory counts as written.
func Allocated3D(status cuda.Status, p *cuda.PitchedPtr, s *Site) cuda.Status {
	if status == cuda.Success {
		Lend(host, Heap(p.Ptr, DeviceMemory, s), false, s)
	}
	return status
}

// Copying3D is [Lend] for the destination of a cudaMemcpy3D.
func Copying3D(p *cuda.Memcpy3DParms, s *Site) *cuda.Memcpy3DParms {
	if p != nil {
		Lend(host, p.DstPtr.Ptr, false, s)
	}
	return p
}

// Heap notes an allocation, and returns it.
func Heap(p mem.Void, space Space, s *Site) mem.Void {
	if p.IsNull() {
		return p
	}
	s.locate()
	r := &region{space: space, memory: p, allocated: s}
	if space != HostMemory {
		r.written = []uint8{}
		heap.Lock()
		if _, known := heap.live[s]; !known {
			heap.sites = append(heap.sites, s)
		}
		heap.live[s] += mem.Remaining(p)
		heap.Unlock()
	}
	registry.add(r)
	return p
}

// Variable notes a variable that kernels may use. It starts with a value.
func Variable(p mem.Void, name string) {
	registry.add(&region{space: variable, memory: p, name: name})
}

// Pinned notes that cudaHostRegister lets kernels use the allocation of p, and returns p.
func Pinned(p mem.Void, _ *Site) mem.Void {
	if r := registry.of(p); r.space == gap {
		Variable(p, "pinned memory")
	} else {
		r.pinned = true
	}
	return p
}

// Freeing notes that p goes to free, or to cudaFree if byCUDA is true. It returns p.
func Freeing(c *Checker, p mem.Void, byCUDA bool, s *Site) mem.Void {
	r := registry.of(p)
	switch {
	case p.IsNull() || r.allocated == nil && !byCUDA:
	case r.freed != nil:
		s.report(doubleFree, func() string { return fmt.Sprintf("%s was freed at %s", r, r.freed.place) })
	case r.allocated == nil || byCUDA == (r.space == HostMemory) && c == host:
		s.report(invalidFree, func() string { return "the pointer did not come from the matching function of allocation" })
	default:
		s.locate()
		retire(r, s)
		if c != host {
			clear(c.views)
		}
	}
	return p
}

func retire(r *region, s *Site) {
	heap.Lock()
	defer heap.Unlock()
	r.freed, r.written, r.chunks = s, nil, nil
	if r.space != HostMemory {
		heap.live[r.allocated] -= mem.Remaining(r.memory)
	}
	if r.size == 0 && r.space == HostMemory {
		registry.remove(r)
		return
	}
	const overhead = 4 << 10 // Many small regions would crowd their pages.
	heap.quarantine, heap.quarantined = append(heap.quarantine, r), heap.quarantined+mem.Remaining(r.memory)+overhead
	for heap.quarantined > quarantineBytes {
		oldest := heap.quarantine[0]
		heap.quarantine, heap.quarantined = heap.quarantine[1:], heap.quarantined-mem.Remaining(oldest.memory)-overhead
		registry.remove(oldest)
	}
}

// isLive reports whether r has not been freed, and reports a use of it if it has.
func (c *Checker) isLive(r *region, s *Site) bool {
	if r.freed != nil {
		c.report(s, useAfterFree, func() string { return fmt.Sprintf("%s uses %s, which was freed at %s", c, r, r.freed.place) })
	}
	return r.freed == nil
}

// Direction checks the direction of a copy.
func Direction(to, from mem.Void, kind cuda.MemcpyKind, s *Site) {
	if kind < cuda.MemcpyHostToHost || kind > cuda.MemcpyDeviceToDevice || !program.Running() {
		return
	}
	check := func(p mem.Void, role string, device bool) {
		space := registry.of(p).space
		if onHost := space == HostMemory || space == gap; !p.IsNull() && (device && onHost || !device && space == DeviceMemory) {
			s.report(wrongDirection, func() string {
				return fmt.Sprintf("the %s is %s memory, but the kind of the copy says %s", role, side(!device), side(device))
			})
		}
	}
	check(to, "destination", kind == cuda.MemcpyHostToDevice || kind == cuda.MemcpyDeviceToDevice)
	check(from, "source", kind == cuda.MemcpyDeviceToHost || kind == cuda.MemcpyDeviceToDevice)
}

func side(device bool) string {
	if device {
		return "device"
	}
	return "host"
}

// Copied follows a cudaMemcpy.
func Copied(to, from mem.Void, bytes uint64, s *Site) {
	if r := registry.of(from); host.isLive(r, s) && r.space == DeviceMemory && bytes > 0 {
		if some, _ := r.coverage(r.span(from, bytes)); !some {
			s.report(unwrittenCopy, func() string { return fmt.Sprintf("nothing has written these bytes of %s", r) })
		}
	}
	Filled(to, bytes, s)
}

// Filled follows a cudaMemset.
func Filled(p mem.Void, bytes uint64, s *Site) {
	if r := registry.of(p); host.isLive(r, s) {
		r.fill(r.span(p, bytes))
	}
}

// Lend notes that p goes to a library, which may write all of its allocation, and returns p.
// If hostOnly is true, the library cannot reach device memory from the host.
func Lend[T any](c *Checker, p mem.Ptr[T], hostOnly bool, s *Site) mem.Ptr[T] {
	c.lend(c.regionOf(p.Void()), hostOnly, s)
	return p
}

// LendSlice is [Lend] for a slice.
func LendSlice[T any](c *Checker, p []T, hostOnly bool, s *Site) []T {
	switch {
	case len(p) == 0:
	case c == host:
		c.lend(s.regionAt(addressOf(&p[0])), hostOnly, s)
	default:
		c.lend(c.regionAt(addressOf(&p[0])), hostOnly, s)
	}
	return p
}

func (c *Checker) lend(r *region, hostOnly bool, s *Site) {
	if c.inTrial() && r.space != gap && r.space != sharedMemory {
		abandon()
	}
	if c.isLive(r, s) && hostOnly && c == host {
		s.checkHost(r)
	}
	if r.written != nil {
		r.written = nil
	}
}

func (s *Site) checkHost(r *region) {
	if r.space == DeviceMemory {
		s.report(deviceOnHost, func() string { return fmt.Sprintf("the host touches %s; copy it with cudaMemcpy", r) })
	}
}

// LendOne is [Lend] for a pointer to one object, which may be nil.
func LendOne[T any](c *Checker, p *T, s *Site) *T {
	c.lendBytes(addressOf(p), unsafe.Sizeof(*p), s)
	return p
}

func (c *Checker) lendBytes(address, size uintptr, s *Site) {
	if c == host {
		if r := s.regionAt(address); r.space != gap && c.isLive(r, s) {
			r.fill(address-r.base, address-r.base+size)
		}
	} else if v := c.open(address, s); v != nil {
		first, end := address-v.base, min(address-v.base+size, v.size)
		if v.contended {
			c.claim(v, first, end, writes)
		}
		v.markWritten(first, end)
	}
}

// OwnSpace returns the space in which malloc allocates for its caller.
func OwnSpace(c *Checker) Space {
	if c == host {
		return HostMemory
	}
	return DeviceMemory
}
