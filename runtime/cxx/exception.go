// Package cxx holds what the C++ language itself needs at run time: exceptions, and a few checks.
package cxx

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"decuda/runtime/internal/goroutine"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// abortStatus is how a shell reports a process that SIGABRT ended.
const abortStatus = 134

// An Exception is a thrown C++ object. It is the value of the panic that unwinds the stack.
type Exception struct {
	typeNumber int32
	typeName   string
	object     mem.Void
	standard   mem.Ptr[Error] // instead of object, for a class of the standard library
	destroy    func(mem.Void)
	what       func() string

	handlers  int  // that have begun and not ended
	kept      bool // a std::exception_ptr may refer to it, so it is never destroyed
	unwinding bool // thrown, and not caught since
}

var state struct {
	sync.Mutex
	tries  int
	caught []handler
}

// A handler is a catch clause that a thread is running.
type handler struct {
	exception *Exception
	thread    uint64
}

// Type returns the number that the converted program gives to the object's type, or 0 if it has none.
func (e *Exception) Type() int32 { return e.typeNumber }

// Object returns the thrown object.
func (e *Exception) Object() mem.Void { return e.object }

// Error describes the exception as libstdc++ does when nothing catches it.
func (e *Exception) Error() string {
	message := fmt.Sprintf("terminate called after throwing an instance of '%s'", e.typeName)
	if e.what != nil {
		message += "\n  what():  " + e.what()
	}
	return message
}

// Throw throws an object. Its destructor and its what() may be nil.
func Throw(typeNumber int32, typeName string, object mem.Void, destroy func(mem.Void), what func(mem.Void) mem.Ptr[int8]) {
	e := &Exception{typeNumber: typeNumber, typeName: typeName, object: object, destroy: destroy}
	if what != nil {
		e.what = func() string { return mem.String(what(object)) }
	}
	Resume(e)
}

// Try runs body, and returns the exception that leaves it, or nil. It lets any other panic pass.
func Try(body func()) (thrown *Exception) {
	countTries(1)
	defer func() {
		countTries(-1)
		switch cause := recover().(type) {
		case nil:
		case *Exception:
			thrown = cause
		default:
			panic(cause) // the frames of the fault are still on the stack
		}
	}()
	body()
	return nil
}

func countTries(change int) {
	state.Lock()
	defer state.Unlock()
	state.tries += change
}

// Resume throws e on, to the next Try. With none, the program ends at once and unwinds nothing, as under g++.
func Resume(e *Exception) {
	state.Lock()
	catchable := state.tries > 0
	e.unwinding = true
	state.Unlock()
	if !catchable {
		Terminate(e)
	}
	panic(e)
}

// Begin starts a handler for e.
func Begin(e *Exception) {
	own := handler{e, goroutine.ID()}
	state.Lock()
	defer state.Unlock()
	e.handlers++
	e.unwinding = false
	state.caught = append(state.caught, own)
}

// End finishes a handler for e, and destroys the object unless that was thrown again.
func End(e *Exception) {
	own := handler{e, goroutine.ID()}
	state.Lock()
	e.handlers--
	for i, caught := range slices.Backward(state.caught) {
		if caught == own {
			state.caught = slices.Delete(state.caught, i, i+1)
			break
		}
	}
	finished := e.handlers == 0 && !e.unwinding && !e.kept
	state.Unlock()
	if finished && e.destroy != nil {
		e.destroy(e.object)
	}
}

// Rethrow is "throw;": it throws the exception of the innermost handler again.
func Rethrow() {
	current := innermost(false)
	if current == nil {
		Terminate(nil)
	}
	Resume(current)
}

// Current is std::current_exception. It is nil outside a handler.
func Current() *Exception { return innermost(true) }

func innermost(keep bool) *Exception {
	self := goroutine.ID()
	state.Lock()
	defer state.Unlock()
	for _, caught := range slices.Backward(state.caught) {
		if e := caught.exception; caught.thread == self {
			e.kept = e.kept || keep
			return e
		}
	}
	return nil
}

// Terminate reports e, which may be nil, and ends the program as abort does.
// In a package it panics with a *program.ExitError, which exported functions return.
func Terminate(e *Exception) {
	program.Flush()
	if e == nil {
		fmt.Fprintln(os.Stderr, "terminate called without an active exception")
	} else {
		fmt.Fprintln(os.Stderr, e.Error())
	}
	if !program.Running() {
		panic(&program.ExitError{Status: abortStatus})
	}
	os.Exit(abortStatus)
}
