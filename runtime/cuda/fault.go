package cuda

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// A Fault is the error of a kernel that could not go on. If several blocks fault, it is that of the lowest.
type Fault struct {
	Kernel        string
	Block, Thread Dim3
	Place         program.Place // in the CUDA source; unknown if the Go was edited
	Status        Status        // what CUDA would report
	Cause         error

	number int // of Block
}

func (f *Fault) Error() string {
	var text strings.Builder
	if f.Place.IsValid() {
		fmt.Fprintf(&text, "%s: ", f.Place)
	}
	fmt.Fprintf(&text, "fault in kernel %s, block %s, thread %s: %s", f.Kernel, f.Block.position(), f.Thread.position(), program.Cause(f.Cause))
	if isOutOfRange(f.Cause) {
		text.WriteString("\n\tIf this is a read whose value does not matter, convert with --reads=lenient.")
	}
	return text.String()
}

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Cause }

// KernelFault marks the panics that the exported functions of a converted package return as errors.
func (*Fault) KernelFault() {}

func (d Dim3) position() string { return fmt.Sprintf("(%d,%d,%d)", d.X, d.Y, d.Z) }

func isOutOfRange(cause error) bool {
	switch cause := cause.(type) {
	case *mem.Fault:
		return cause.OutOfRange()
	case runtime.Error:
		return strings.Contains(cause.Error(), "index out of range")
	case interface{ OutOfRange() bool }:
		return cause.OutOfRange()
	}
	return false
}

// A stopError is the cause of a fault that is no illegal access.
type stopError struct {
	status Status
	text   string
}

func (e *stopError) Error() string { return e.text }

// errAbandoned unwinds a block or a thread that waits for something which a fault or a cancellation has stopped.
var errAbandoned = errors.New("the launch has stopped")

// Trap is __trap: it ends the kernel with a fault.
func Trap() { panic(&stopError{ErrorLaunchFailure, "trap"}) }

// AssertFail ends the kernel with the fault of a failed assert.
func AssertFail(condition, file string, line uint32, function string) {
	panic(&stopError{ErrorAssert, fmt.Sprintf("%s:%d: %s: Assertion `%s` failed.", file, line, function, condition)})
}

// Fail ends a [BlockRunner] with a fault of the given block and thread.
func (b *Block) Fail(number int, thread uint32, place program.Place, cause error) {
	b.Seek(number)
	b.Thread = thread
	fault := b.faultOf(cause)
	fault.Place = place
	panic(fault)
}

// faultOf describes a panic of the running thread, from the goroutine that panicked. It is nil if the block was abandoned.
func (b *Block) faultOf(recovered any) *Fault {
	cause, ok := recovered.(error)
	if !ok {
		cause = errors.New(program.Cause(recovered))
	}
	if cause == errAbandoned {
		return nil
	}
	fault, ok := cause.(*Fault)
	if !ok {
		fault = &Fault{Kernel: b.grid.kernel, Block: b.Idx, Thread: b.Dim.at(int(b.Thread)), Place: program.Where(), Status: ErrorIllegalAddress, Cause: cause}
		fault.Block.X %= b.grid.cfg.Grid.X // A block of a widened grid stands for a later round of this one.
	}
	if stop, ok := cause.(*stopError); ok {
		fault.Status = stop.status
	}
	fault.number = b.number
	return fault
}

// unseenFault is a program's fault until the next synchronisation, which is when a GPU would tell of it.
var unseenFault atomic.Pointer[Fault]

func reportFault(fault *Fault) {
	unseenFault.CompareAndSwap(nil, fault)
	program.MarkFailed()
	program.Flush()
	fmt.Fprintln(os.Stderr, fault)
}

var errStuck = errors.New("an earlier kernel has faulted")

// firstFault returns the reason for which no kernel may run, if there is one.
func firstFault() error {
	if unseenFault.Load() != nil || sticky() != Success {
		return errStuck
	}
	return nil
}

// synchronize does what waiting for the device does: it writes the kernels' output, and returns their fault.
func synchronize() Status {
	releaseOutput()
	if unseenFault.Load() != nil {
		if fault := unseenFault.Swap(nil); fault != nil {
			stick(fault.Status)
		}
	}
	return sticky()
}
