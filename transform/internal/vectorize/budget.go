package vectorize

import "decuda/internal/vir"

// thrift is how much speed a kernel gives up to keep its code small, and so quick to build.
type thrift uint8

const (
	lavish   thrift = iota
	moderate        // at most two registers in a tile
	frugal          // one, and no loop over lanes is unrolled
	miserly         // and only the target that most processors can run
)

// A kernel is moderate from kernelStep operations on, and frugal from twice that. The same goes for the instructions
// of a whole program and programStep; a program is miserly from miserlyProgram instructions on.
const (
	kernelStep     = 1000
	programStep    = 40_000
	miserlyProgram = 200_000
)

// firstGuess is the instructions that an operation is taken to need, over all variants, until some have been written.
const firstGuess = 5

// A budget foresees the size of a program's vector code from that of the kernels written so far.
type budget struct {
	operations   int // of all kernels
	done         int // of those written
	instructions int // that they took
}

func (b *budget) thriftFor(operations int) thrift {
	expected := b.operations * firstGuess
	if b.done > 0 {
		expected = b.operations * b.instructions / b.done
	}
	if expected >= miserlyProgram {
		return miserly
	}
	return thrift(min(max(operations/kernelStep, expected/programStep), int(frugal)))
}

func (b *budget) spend(operations int, code *vir.Kernel) {
	b.done += operations
	for _, variant := range code.Variants {
		for _, block := range variant.Func.Blocks {
			b.instructions += len(block.Values) + 1
		}
	}
}
