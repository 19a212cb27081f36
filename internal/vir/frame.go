package vir

// Offsets in the frame through which vector code and runtime/simd talk. Each item has eight bytes.
const (
	FrameResume     = 8 * iota // where the code goes on; 0 starts it, and 0 on return means that it has ended
	FrameExit                  // why it returned: an Exit
	FrameDetail                // the site of a fault, or a callout: see CalloutShift
	FrameFaultIndex            // the index that failed its check
	FrameFaultSize             // the size of the object
	FrameLanes                 // the first lane of a fault, or a bit for each lane of a callout
	FrameTile                  // threadIdx of lane 0: x, y and z
	_
	_
	FrameBlock // blockIdx: x, y and z; on entry, that of the first block
	_
	_
	FrameBlockCount // how many blocks to run
	FrameBlockDim
	_
	_
	FrameGridDim
	_
	_
	FrameShared      // the address of dynamic shared memory
	FrameSharedBytes // and its size
	FramePrivateBins // 1 if the bins are this worker's own
)

// The rest of the frame.
const (
	// FrameLaneData holds LaneSlots arrays with a number for each lane: operands of callouts and of loops over lanes.
	FrameLaneData = 256
	LaneSlots     = 32
	LaneSlotBytes = 8 * MaxLanes
	MaxLanes      = 64
	// FrameArgs holds the arguments. A number is in the first of three words; a pointer is the address of its
	// allocation, the size of that, and an offset, all in bytes.
	FrameArgs = FrameLaneData + LaneSlots*LaneSlotBytes
	ArgBytes  = 24
)

// CalloutShift is how far a callout's number is shifted in a Call. The lanes in a row of the tile lie below it.
const CalloutShift = 8

// Values of FrameExit.
const (
	ExitDone = iota
	ExitYield
	ExitCall
	ExitFault
)
