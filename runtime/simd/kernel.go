package simd

import (
	"fmt"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"decuda/runtime/cuda"
	"decuda/runtime/program"
)

// A Kernel is the assembly of one kernel. Converted code declares it; the zero Kernel suits no launch.
type Kernel struct {
	Name      string
	Variants  []Variant // the better first
	MaxBlocks uint32    // along X
	Sites     []Site
	Bins      []Bin
	Callout   func(*Call)
	// CalloutPlaces are by the number of the callout.
	CalloutPlaces []program.Place
}

// A Variant is a kernel for one path and one shape of block.
type Variant struct {
	Path       Path
	Block      cuda.Dim3 // zero where any extent serves
	FrameBytes int
	Run        func(*Frame)
}

// A Site is a bounds check. It covers Lanes adjacent accesses of Size bytes, from Scale times its index on.
// If Lanes is 0, the frame tells which lanes are on.
type Site struct {
	Place       program.Place
	Store       bool
	Size, Scale int32
	Lanes, Row  int32 // Row is the lanes in a row of the tile
}

// minRow is the fewest threads along X for which a path pays, where the block's shape was not known when converting.
var minRow = [...]uint32{AVX2: 3, AVX512: 9}

func (k *Kernel) variant(cfg *cuda.Config) *Variant {
	serves := func(extent, wanted uint32) bool { return extent == 0 || extent == wanted }
	for i := range k.Variants {
		v := &k.Variants[i]
		if v.Path <= best && (v.Block.X != 0 || cfg.Block.X >= minRow[v.Path]) &&
			serves(v.Block.X, cfg.Block.X) && serves(v.Block.Y, cfg.Block.Y) && serves(v.Block.Z, cfg.Block.Z) {
			return v
		}
	}
	return nil
}

// Suits reports whether this processor has assembly for the launch.
func (k *Kernel) Suits(cfg cuda.Config) bool {
	return k.variant(&cfg) != nil && cfg.Widened().X <= k.MaxBlocks
}

// A launch is a kernel with its arguments.
type launch struct {
	kernel      *Kernel
	variant     *Variant
	args        []Arg
	sharedBytes int
	counters    int        // in the bins, if each worker may have its own
	own         *workspace // the first worker's, which spares a small launch the pool; nil if a graph may keep the launch
}

var launches = sync.Pool{New: func() any { return &launch{own: new(workspace)} }}

// Launch runs the kernel, which must suit cfg, as [cuda.Config.Launch] does.
func (k *Kernel) Launch(cfg cuda.Config, args ...Arg) error {
	l := launches.Get().(*launch)
	l.kernel, l.variant, l.args, l.sharedBytes = k, k.variant(&cfg), append(l.args[:0], args...), int(cfg.SharedBytes)
	l.counters = l.countBins()
	runner := l
	// A stream may be capturing a graph, which keeps what it is given.
	if cfg.Stream != nil {
		runner = &launch{kernel: k, variant: l.variant, args: slices.Clone(args), sharedBytes: l.sharedBytes, counters: l.counters}
	}
	err := cfg.LaunchRanges(k.Name, l.variant.Path.String(), runner)
	clear(l.args)
	launches.Put(l)
	return err
}

// RunBlocks implements [cuda.BlockRunner].
func (l *launch) RunBlocks(block *cuda.Block, first, end int) {
	if l.own != nil && block.Worker() == 0 {
		l.run(l.own, block, end-first)
		return
	}
	w := workspaces.Get().(*workspace)
	l.run(w, block, end-first)
	workspaces.Put(w)
}

// run runs some blocks, from the given one on.
func (l *launch) run(w *workspace, block *cuda.Block, count int) {
	sharedAt := aligned(l.variant.FrameBytes)
	binsAt, private := sharedAt+aligned(l.sharedBytes+1), l.binsPay(count*int(block.Size))
	f := w.frame(binsAt + l.binBytes(private))
	f.resume, f.tile, f.privateBins = 0, [3]uint64{}, 0
	f.block, f.blockCount, f.blockDim, f.gridDim = words(block.Idx), uint64(count), words(block.Dim), words(block.GridDim)
	f.shared, f.sharedSize = uint64(uintptr(f.at(sharedAt))), uint64(l.sharedBytes)
	args := f.args(len(l.args))
	for i, arg := range l.args {
		args[i] = frameArg{uint64(uintptr(arg.base)) | arg.number, uint64(arg.size), uint64(arg.offset)}
	}
	if private {
		l.openBins(f, binsAt)
	}
	for l.step(f) != exitDone {
		switch f.exit {
		case exitCall:
			l.callOut(&w.call, f, block)
		case exitFault:
			l.fail(f, block)
		}
	}
	if private {
		l.mergeBins(f, binsAt)
	}
	runtime.KeepAlive(l)
}

// step runs assembly for a bounded time. Its prologue is where the scheduler and the collector get their turn.
//
//go:noinline
func (l *launch) step(f *Frame) exit {
	l.variant.Run(f)
	return f.exit
}

// fail reports the first lane of a failed check that is out of range.
func (l *launch) fail(f *Frame, block *cuda.Block) {
	site := &l.kernel.Sites[f.detail]
	first, suspects := int(f.lanes), uint64(1)<<site.Lanes-1
	if site.Lanes == 0 {
		first, suspects = 0, f.lanes
	}
	for ; ; suspects &= suspects - 1 {
		lane := bits.TrailingZeros64(suspects)
		offset := f.faultIndex*int64(site.Scale) + int64(lane)*int64(site.Size)
		if offset < 0 || offset > f.faultSize-int64(site.Size) || suspects&(suspects-1) == 0 {
			block.Fail(f.blockNumber(), f.rank(first+lane, int(site.Row)), site.Place, &rangeError{site.Store, offset, f.faultSize})
		}
	}
}

// A rangeError is an access outside its allocation.
type rangeError struct {
	store        bool
	offset, size int64
}

// nullOffsets is below every offset but that which assembly gives a null pointer.
const nullOffsets = -1 << 59

func (e *rangeError) Error() string {
	if e.size == 0 || e.offset < nullOffsets {
		return "access through a null pointer, or to an empty allocation"
	}
	verb := "read"
	if e.store {
		verb = "write"
	}
	return fmt.Sprintf("%s out of range: byte %d of an allocation of %d bytes", verb, e.offset, e.size)
}

// OutOfRange reports whether --reads=lenient would have let the access pass.
func (e *rangeError) OutOfRange() bool { return !e.store && e.size > 0 && e.offset >= nullOffsets }

var _ = [1]struct{}{}[unsafe.Sizeof(Frame{})%frameAlign] // Arguments and allocations follow the frame aligned.
