// Package cxx holds what the C++ language itself needs at run time: exceptions, and a few checks.
package cxx

import (
	"fmt"
	"os"
	"sync"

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
	destroy    func(mem.Void)
	what       func() string

	handlers  int  // that have begun and not ended
	unwinding bool // thrown, and not caught since
}

// state is shared by all goroutines, since converted host code has one thread.
var state struct {
	sync.Mutex
	tries    int
	caught   []*Exception
	standard func(kind int32, what mem.Ptr[int8])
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
		if thrown = takeInFlight(); thrown != nil {
			_ = recover()
		}
	}()
	body()
	return nil
}

// inFlight is the exception whose panic is under way. Looking here, and not at what recover returns, leaves
// the panic of a fault untouched, with the stack that tells its line.
var inFlight *Exception

func takeInFlight() *Exception {
	state.Lock()
	defer state.Unlock()
	e := inFlight
	inFlight = nil
	return e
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
	if catchable {
		e.unwinding, inFlight = true, e
	}
	state.Unlock()
	if !catchable {
		Terminate(e)
	}
	panic(e)
}

// Begin starts a handler for e.
func Begin(e *Exception) {
	state.Lock()
	defer state.Unlock()
	e.handlers++
	e.unwinding = false
	state.caught = append(state.caught, e)
}

// End finishes the innermost handler, and destroys its exception unless that was thrown again.
func End(e *Exception) {
	state.Lock()
	e.handlers--
	state.caught = state.caught[:len(state.caught)-1]
	finished := e.handlers == 0 && !e.unwinding
	state.Unlock()
	if finished && e.destroy != nil {
		e.destroy(e.object)
	}
}

// Rethrow is "throw;": it throws the exception of the innermost handler again.
func Rethrow() {
	var current *Exception
	state.Lock()
	if n := len(state.caught); n > 0 {
		current = state.caught[n-1]
	}
	state.Unlock()
	if current == nil {
		Terminate(nil)
	}
	Resume(current)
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
