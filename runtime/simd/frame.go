package simd

import (
	"math/bits"
	"sync"
	"unsafe"

	"decuda/runtime/cuda"
)

// A Frame begins the memory in which assembly keeps all its state. Arguments, shared memory and spills follow it.
type Frame struct {
	resume     uint64 // where the code goes on; 0 starts it
	exit       exit
	detail     uint64 // the site of a fault, or a callout and the lanes in a row of its tile
	faultIndex int64
	faultSize  int64
	lanes      uint64    // the first lane of a fault, or a bit for each lane of a callout
	tile       [3]uint64 // threadIdx of lane 0
	block      [3]uint64
	blockCount uint64
	blockDim   [3]uint64
	gridDim    [3]uint64
	shared     uint64 // the address of dynamic shared memory
	sharedSize uint64
	// privateBins is 1 if the bins are this worker's own, and need no lock.
	privateBins uint64
	_           [10]uint64
	slots       [32][64]uint64 // a number for each lane, of 32 bits unless it needs 64
}

// exit says why assembly returned.
type exit uint64

const (
	exitDone exit = iota
	exitYield
	exitCall
	exitFault
)

const (
	frameAlign   = 64
	calloutShift = 8
)

// frameArg is an Arg as assembly reads it.
type frameArg struct{ addressOrNumber, size, offset uint64 }

// A workspace is the memory of one worker. The collector does not look into it.
type workspace struct {
	words []uint64
	call  Call
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func aligned(bytes int) int { return (bytes + frameAlign - 1) &^ (frameAlign - 1) }

// frame returns a frame that is followed by the rest of so many bytes.
func (w *workspace) frame(bytes int) *Frame {
	if need := (bytes + frameAlign) / 8; len(w.words) < need {
		w.words = make([]uint64, need)
	}
	start := unsafe.Pointer(&w.words[0])
	return (*Frame)(unsafe.Add(start, -uintptr(start)%frameAlign))
}

func (f *Frame) at(offset int) unsafe.Pointer { return unsafe.Add(unsafe.Pointer(f), offset) }

func (f *Frame) args(n int) []frameArg {
	return unsafe.Slice((*frameArg)(f.at(int(unsafe.Sizeof(*f)))), n)
}

func words(d cuda.Dim3) [3]uint64 { return [3]uint64{uint64(d.X), uint64(d.Y), uint64(d.Z)} }

// blockNumber returns the number of the running block.
func (f *Frame) blockNumber() int {
	return int(f.block[0] + f.gridDim[0]*(f.block[1]+f.gridDim[1]*f.block[2]))
}

// rank returns the thread in a lane of the running tile, whose rows have a power of two of lanes.
func (f *Frame) rank(lane, row int) uint32 {
	x, y := f.tile[0]+uint64(lane&(row-1)), f.tile[1]+uint64(lane>>bits.TrailingZeros(uint(row)))
	return uint32(x + f.blockDim[0]*(y+f.blockDim[1]*f.tile[2]))
}
