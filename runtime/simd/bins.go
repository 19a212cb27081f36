package simd

import (
	"unsafe"

	"decuda/runtime/cuda"
)

// A Bin is an argument whose counters, of Size bytes, the kernel only adds to. A worker with enough to do counts in a
// zeroed copy, with no locks and no cache line to fight over, and adds that to the argument when its blocks are done.
type Bin struct{ Arg, Size int }

const (
	maxCounters = 1 << 18
	// minThreadsPerCounter pays for zeroing and adding a copy.
	minThreadsPerCounter = 2
)

// countBins returns the number of counters, or 0 if the kernel could tell copies from the originals.
func (l *launch) countBins() int {
	counters := 0
	for _, bin := range l.kernel.Bins {
		arg := l.args[bin.Arg]
		for i, other := range l.args {
			if i != bin.Arg && arg.overlaps(other) {
				return 0
			}
		}
		if arg.base == nil || (int(uintptr(arg.base))|arg.offset)%bin.Size != 0 {
			return 0
		}
		counters += arg.size / bin.Size
	}
	return counters
}

func (l *launch) binsPay(threads int) bool {
	return l.counters > 0 && l.counters <= maxCounters && threads >= minThreadsPerCounter*l.counters
}

func (l *launch) binBytes(private bool) (bytes int) {
	if private {
		for _, bin := range l.kernel.Bins {
			bytes += aligned(l.args[bin.Arg].size)
		}
	}
	return bytes
}

func (l *launch) openBins(f *Frame, at int) {
	f.privateBins = 1
	clear(unsafe.Slice((*byte)(f.at(at)), l.binBytes(true)))
	for _, bin := range l.kernel.Bins {
		f.args(len(l.args))[bin.Arg].addressOrNumber = uint64(uintptr(f.at(at)))
		at += aligned(l.args[bin.Arg].size)
	}
}

func (l *launch) mergeBins(f *Frame, at int) {
	for _, bin := range l.kernel.Bins {
		arg := l.args[bin.Arg]
		if bin.Size == 4 {
			merge[uint32](arg, f.at(at))
		} else {
			merge[uint64](arg, f.at(at))
		}
		at += aligned(arg.size)
	}
}

func merge[T uint32 | uint64](arg Arg, copied unsafe.Pointer) {
	n := arg.size / int(unsafe.Sizeof(T(0)))
	totals := unsafe.Slice((*T)(arg.base), n)
	for i, count := range unsafe.Slice((*T)(copied), n) {
		if count != 0 {
			cuda.AtomicAdd(&totals[i], count)
		}
	}
}
