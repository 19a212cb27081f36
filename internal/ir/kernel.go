package ir

import "strings"

// A Kernel describes a __global__ function from the splitting of kernels until they become plain loops.
// Meanwhile the body of Func is what one block does:
//
//	block := CurrentBlock()                 the first four statements declare Block, BlockIdx, BlockDim and GridDim
//	blockIdx := BlockIdx() ...
//	var tile [16][16]float32                shared variables, zeroed for each block
//	var sum [256]float32                    per-thread arrays
//	for k0 := 0; k0 < n; k0 += 16 {         statements outside a Threads run once for the block
//		threads x, y, rank { tile[y][x] = ... }
//		threads x, y, rank { sum[rank] += ... }
//	}
//
// Nothing is left of barriers and warp operations but the boundaries between Threads, and no parameter is assigned or
// has its address taken. A Return stands outside Threads and ends the block; a thread ends by a Continue.
// A variable declared outside a Threads is memory that the threads share: they may store to it, as they do to raise a
// flag. An access that is still volatile is to memory that other blocks may change.
//
// Each Threads has variables of its own. X is never nil; Z is nil if Shape[2] is 1, and Y if Shape[1] is 1 too.
// In such a flat block Rank is nil, and X serves for it.
//
// Device functions take what they need as leading parameters: the *cuda.Block, the indices as Dim3 values, and
// pointers to shared variables.
type Kernel struct {
	Func *Func
	// Block is a Ref to BlockState. The other three are of type Dim3, and are never assigned.
	Block, BlockIdx, BlockDim, GridDim *Var
	// Shape holds each extent of blockDim on which all launches agree, and 0 for the others.
	Shape [3]uint32
	// Shared are the static shared variables, which the body declares.
	Shared []*Var
	// PerThread are arrays of Capacity elements, indexed by rank. Each element is written before its value matters,
	// so they need no zeroing, whatever their Declare says.
	PerThread []*Var
	// Coroutines means that the kernel could not be split: its body hands a Closure to the runtime, and has no Threads.
	Coroutines bool
	// Schedule is what the blocks need from the runtime.
	Schedule Schedule
	// Cover, if not nil, is an Int64 of the parameters: the kernel was a loop with the stride of the grid, which is now
	// an If, and the runtime widens the grid until it has that many threads along X.
	Cover Expr
}

// Schedule says how the blocks of a launch may be run.
type Schedule uint8

// The schedules.
const (
	AnyOrder Schedule = iota
	Resident          // blocks wait for each other
	Serial            // functions called through pointers ask the runtime which thread is running
)

// Lowering lets tests force on every kernel a form that few need.
type Lowering uint8

// The lowerings.
const (
	BestLowering Lowering = iota
	Masks                 // no condition counts as uniform, and no value is recomputed
	Coroutines
)

// MaxThreads is the most threads that a block can have, and WarpSize the number in a full warp.
const (
	MaxThreads = 1024
	WarpSize   = 32
)

// IsFlat reports whether blockDim.y and blockDim.z are 1 in every launch.
func (k *Kernel) IsFlat() bool { return k.Shape[1] == 1 && k.Shape[2] == 1 }

// Size returns the number of threads in a block, or 0 if launches differ.
func (k *Kernel) Size() int64 { return int64(k.Shape[0]) * int64(k.Shape[1]) * int64(k.Shape[2]) }

// Capacity returns a whole number of warps that has room for the threads of any block.
func (k *Kernel) Capacity() int64 {
	if size := k.Size(); size > 0 && size < MaxThreads {
		return (size + WarpSize - 1) / WarpSize * WarpSize
	}
	return MaxThreads
}

// Types of the runtime that kernels use.
var (
	// BlockState is cuda.Block. Its fields are those that converted code names.
	BlockState = func() *Struct {
		s := Handle("cuda.Block")
		s.Fields = []*Field{
			{Name: "Idx", GoName: "Idx", Type: Dim3},
			{Name: "Dim", GoName: "Dim", Type: Dim3, Offset: 12},
			{Name: "GridDim", GoName: "GridDim", Type: Dim3, Offset: 24},
			{Name: "Size", GoName: "Size", Type: Uint32, Offset: 36},
			{Name: "Thread", GoName: "Thread", Type: Uint32, Offset: 40},
		}
		return s
	}()
	// LaunchConfig is cuda.Config, the first parameter of a finished kernel.
	LaunchConfig = &Struct{Symbol: runtimeSymbol("cuda.Config"), Bytes: 40, AlignC: 8, Opaque: true, Fields: []*Field{
		{Name: "Grid", GoName: "Grid", Type: Dim3},
		{Name: "Block", GoName: "Block", Type: Dim3, Offset: 12},
		{Name: "SharedBytes", GoName: "SharedBytes", Type: Uint64, Offset: 24},
		{Name: "Stream", GoName: "Stream", Type: PointerTo(Stream), Offset: 32},
	}}
)

// Atomics take a Ref and one value (AtomicCAS: the expected value, then the new one), and return the old value.
const (
	AtomicAdd  Intrinsic = "atomicAdd"
	AtomicSub  Intrinsic = "atomicSub"
	AtomicMin  Intrinsic = "atomicMin"
	AtomicMax  Intrinsic = "atomicMax"
	AtomicAnd  Intrinsic = "atomicAnd"
	AtomicOr   Intrinsic = "atomicOr"
	AtomicXor  Intrinsic = "atomicXor"
	AtomicInc  Intrinsic = "atomicInc"
	AtomicDec  Intrinsic = "atomicDec"
	AtomicExch Intrinsic = "atomicExch"
	AtomicCAS  Intrinsic = "atomicCAS"
)

const unsharedPrefix = "unshared "

// Unshared returns the form of the atomic i for memory that no other goroutine can touch. It needs no lock, though
// threads that run side by side may still collide.
func (i Intrinsic) Unshared() Intrinsic { return unsharedPrefix + i }

// Atomic returns the atomic of which i is a form, or NotIntrinsic, and whether i is its Unshared form.
func (i Intrinsic) Atomic() (op Intrinsic, unshared bool) {
	name, unshared := strings.CutPrefix(string(i), unsharedPrefix)
	if !strings.HasPrefix(name, "atomic") {
		return NotIntrinsic, false
	}
	return Intrinsic(name), unshared
}

// Intrinsics of the headers that are gone once kernels are split.
const (
	BarrierCount Intrinsic = "barrierCount" // (int32) int32
	BarrierAnd   Intrinsic = "barrierAnd"
	BarrierOr    Intrinsic = "barrierOr"
	GridBarrier  Intrinsic = "gridBarrier"
	WarpBarrier  Intrinsic = "warpBarrier" // (mask)
	ActiveMask   Intrinsic = "activeMask"  // () uint32
	Ballot       Intrinsic = "ballot"      // (mask, int32) uint32
	VoteAny      Intrinsic = "voteAny"     // (mask, int32) int32
	VoteAll      Intrinsic = "voteAll"
	Shuffle      Intrinsic = "shuffle" // (mask, T, lane or distance, width) T
	ShuffleUp    Intrinsic = "shuffleUp"
	ShuffleDown  Intrinsic = "shuffleDown"
	ShuffleXor   Intrinsic = "shuffleXor"
	// WarpCombine is (mask, T) R. It is bound to a Go function of the values of the warp, the lanes that take part,
	// and the thread's own value.
	WarpCombine Intrinsic = "warpCombine"
	ThreadRank  Intrinsic = "threadRank" // () uint32
	// Attendance is a note that a thread has got somewhere. Where all threads of the block must, it is called once
	// instead, under its name with "All" added.
	Attendance Intrinsic = "attendance"
	// BlockMethod is bound to a method of cuda.Block, whose receiver the splitting of kernels adds.
	BlockMethod Intrinsic = "blockMethod"
)

// Intrinsics that split kernels hold.
const (
	Fence         Intrinsic = "fence"         // orders accesses to global memory
	Sleep         Intrinsic = "sleep"         // (nanoseconds); may do nothing
	CurrentBlock  Intrinsic = "currentBlock"  // () *cuda.Block
	DynamicShared Intrinsic = "dynamicShared" // (*cuda.Block) pointer; the same for every block that a goroutine runs
	// The rank from which a shuffle reads, of the Uint32 (rank, n, width). With first = rank &^ (width-1):
	LaneAt   Intrinsic = "laneAt"   // first + n&(width-1)
	LaneUp   Intrinsic = "laneUp"   // rank-first >= n&31 ? rank - n&31 : rank
	LaneDown Intrinsic = "laneDown" // rank-first + n&31 < width ? rank + n&31 : rank
	LaneXor  Intrinsic = "laneXor"  // rank^(n&31) < first+width ? rank^(n&31) : rank
)
