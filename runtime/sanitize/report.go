// Package sanitize checks a program that was converted with --sanitize for the faults that a CPU would hide:
// data races, reads of memory never written, divergent barriers, and pointers used on the wrong side or after a free.
//
// Only converted code calls it. Each finding goes to standard error once, and an error makes the exit status non-zero.
package sanitize

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"decuda/runtime/cuda"
	"decuda/runtime/program"
)

// A Site is one checked place in the program. The zero Site is ready for use.
type Site struct {
	last   atomic.Pointer[region] // that the host touched here; perhaps a gap
	number atomic.Uint32          // from 1, once it has run
	place  program.Place
}

// maxSites is what a stamp can tell apart. Later sites share the last number, and are reported with its line.
const maxSites = 1<<siteBits - 1

var sites = struct {
	sync.Mutex
	all      []*Site
	reported map[finding]bool
}{all: []*Site{new(Site)}, reported: map[finding]bool{}}

// locate finds the line of s, which is running.
func (s *Site) locate() {
	if s.number.Load() != 0 {
		return
	}
	sites.Lock()
	defer sites.Unlock()
	if s.number.Load() == 0 {
		s.place = program.Where()
		if len(sites.all) <= maxSites {
			sites.all = append(sites.all, s)
		}
		s.number.Store(uint32(len(sites.all) - 1))
	}
}

// A problem is a kind of finding, named as the report names it.
type problem string

const (
	race           problem = "error: data race"
	sameValueRace  problem = "warning: data race that stores the same value"
	unwritten      problem = "error: read of memory that was never written"
	unwrittenCopy  problem = "warning: copy of memory that was never written"
	divergent      problem = "error: divergent barrier"
	outsideMask    problem = "error: lane outside the mask"
	deviceOnHost   problem = "error: device memory used on the host"
	hostOnDevice   problem = "error: host memory used on the device"
	wrongDirection problem = "error: wrong direction of a copy"
	useAfterFree   problem = "error: use after free"
	doubleFree     problem = "error: double free"
	invalidFree    problem = "error: invalid free"
	leak           problem = "warning: leak"
)

type finding struct {
	problem problem
	place   program.Place
}

// report prints a problem at s, unless its line has had that one. It calls details only then.
func (s *Site) report(p problem, details func() string) {
	s.locate()
	sites.Lock()
	defer sites.Unlock()
	if sites.reported[finding{p, s.place}] {
		return
	}
	sites.reported[finding{p, s.place}] = true
	if p != sameValueRace && p != unwrittenCopy && p != leak {
		program.MarkFailed()
	}
	program.Flush()
	fmt.Fprintf(os.Stderr, "%s: %s: %s\n", s.place, p, details())
}

func threadName(block, dim cuda.Dim3, rank uint32) string {
	return fmt.Sprintf("thread (%d,%d,%d) of block (%d,%d,%d)", rank%dim.X, rank/dim.X%dim.Y, rank/dim.X/dim.Y, block.X, block.Y, block.Z)
}

func (c *Checker) inTrial() bool { return c != host && c.attempt != 0 }

// report is [Site.report] for what a thread may have done.
func (c *Checker) report(s *Site, p problem, details func() string) {
	if c.inTrial() {
		abandon()
	}
	s.report(p, details)
}

// String names the running thread, or the host.
func (c *Checker) String() string {
	if c == host {
		return "the host"
	}
	b := c.block
	return fmt.Sprintf("%s in kernel %s", threadName(b.Idx, b.Dim, b.Thread), b.SerialLaunch().Kernel)
}
