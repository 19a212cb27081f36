package simd

import (
	"errors"
	"math/bits"
	"unsafe"

	"decuda/runtime/cuda"
	"decuda/runtime/program"
)

// A Call is one thread's turn at something that assembly leaves to Go.
type Call struct {
	Number int // of the callout
	Block  *cuda.Block

	frame *Frame
	lane  int
}

func (c *Call) slot(slot, size int) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(&c.frame.slots[slot]), c.lane*max(size, 4))
}

// At returns the thread's number in a slot.
func At[T Scalar](c *Call, slot int) *T { return (*T)(c.slot(slot, int(unsafe.Sizeof(*new(T))))) }

// Object returns the thread's pointer in a slot. It points into an argument or into the frame.
func Object[T any](c *Call, slot int) *T { return *(**T)(c.slot(slot, 8)) }

// Load returns a struct whose numbers lie in the slots from the given one on. The layout has the size of each number
// as a digit, and a dot for each byte of padding. T must hold no pointers.
func Load[T any](c *Call, slot int, layout string) (v T) {
	c.transfer(unsafe.Slice((*byte)(unsafe.Pointer(&v)), unsafe.Sizeof(v)), slot, layout, true)
	return v
}

// Store is the reverse of [Load].
func Store[T any](c *Call, slot int, layout string, v T) {
	c.transfer(unsafe.Slice((*byte)(unsafe.Pointer(&v)), unsafe.Sizeof(v)), slot, layout, false)
}

func (c *Call) transfer(object []byte, slot int, layout string, load bool) {
	for _, digit := range []byte(layout) {
		if digit == '.' {
			object = object[1:]
			continue
		}
		size := int(digit - '0')
		to, from := unsafe.Slice((*byte)(c.slot(slot, size)), size), object[:size]
		if load {
			to, from = from, to
		}
		switch size {
		case 4:
			*(*[4]byte)(to) = [4]byte(from)
		case 8:
			*(*[8]byte)(to) = [8]byte(from)
		default:
			copy(to, from)
		}
		object, slot = object[size:], slot+1
	}
}

func (l *launch) callOut(c *Call, f *Frame, block *cuda.Block) {
	*c = Call{Number: int(f.detail >> calloutShift), Block: block, frame: f}
	block.Seek(f.blockNumber())
	finished := false
	defer func() {
		if !finished {
			recovered := recover()
			cause, ok := recovered.(error)
			if !ok {
				cause = errors.New(program.Cause(recovered))
			}
			block.Fail(f.blockNumber(), block.Thread, l.kernel.CalloutPlaces[c.Number], cause)
		}
	}()
	for lanes, row := f.lanes, int(f.detail&(1<<calloutShift-1)); lanes != 0; lanes &= lanes - 1 {
		c.lane = bits.TrailingZeros64(lanes)
		block.Thread = f.rank(c.lane, row)
		l.kernel.Callout(c)
	}
	finished = true
}
