package program

import (
	"errors"
	"fmt"
)

// A Fault is the error of host code in a converted package that could not go on.
type Fault struct {
	Place Place
	Cause error
}

func (f *Fault) Error() string {
	if !f.Place.IsValid() {
		return "fault in host code: " + Cause(f.Cause)
	}
	return fmt.Sprintf("%s: fault in host code: %s", f.Place, Cause(f.Cause))
}

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Cause }

// faultOf describes a panic, from the goroutine that panicked.
func faultOf(recovered any) *Fault {
	cause, ok := recovered.(error)
	if !ok {
		cause = errors.New(Cause(recovered))
	}
	return &Fault{Where(), cause}
}

// Do runs a host function of a converted package, and flushes what it printed.
// The error is an [*ExitError], a [*Fault], or the fault of a kernel that the function launched.
func Do(function func()) (err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case *ExitError:
			err = recovered
		case interface {
			error
			KernelFault()
		}:
			err = recovered
		default:
			err = faultOf(recovered)
		}
		Flush()
	}()
	function()
	return nil
}

// Call is [Do] for a function with a result.
func Call[T any](function func() T) (result T, err error) {
	err = Do(func() { result = function() })
	return result, err
}
