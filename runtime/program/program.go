// Package program starts and ends a converted program, and finds the CUDA line behind a fault.
package program

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"
)

var (
	running atomic.Bool
	failed  atomic.Bool

	hooksMu  sync.Mutex
	handlers []func()
	flushers []func()
)

// A Process is the run of a converted program, whose main opens with "defer program.Start().Finish()".
type Process struct{}

// Start calls the initialisers in order.
func Start(initialisers ...func()) *Process {
	running.Store(true)
	defer Guard()
	for _, initialise := range initialisers {
		initialise()
	}
	return &Process{}
}

// Finish, deferred by main, exits with status 0. A fault in host code is printed with its CUDA line instead, and ends
// the process without running the exit handlers.
func (*Process) Finish() {
	reportFault(recover())
	defer Guard()
	Exit(0)
}

// Run is a whole process, for a main that the program also calls itself and that so returns its status.
func Run(main func() int32, initialisers ...func()) {
	defer Start(initialisers...).Finish()
	Exit(main())
}

// Guard, deferred at the top of a goroutine that runs host code, reports a fault as [Process.Finish] does.
func Guard() { reportFault(recover()) }

func reportFault(recovered any) {
	if recovered == nil {
		return
	}
	fault := faultOf(recovered)
	Flush()
	fmt.Fprintln(os.Stderr, fault)
	status := 1
	if custom, ok := recovered.(interface{ ExitStatus() int }); ok {
		status = custom.ExitStatus()
	}
	os.Exit(status)
}

// Running reports whether Start was called. If not, the converted code is a package inside a Go program.
func Running() bool { return running.Load() }

// AtExit adds a handler for Exit to call. The last one added runs first.
func AtExit(handler func()) {
	hooksMu.Lock()
	defer hooksMu.Unlock()
	handlers = append(handlers, handler)
}

// OnFlush adds a function that writes out buffered output. The last one added runs first, so a buffer
// drains into those of the packages that it imports.
func OnFlush(flush func()) {
	hooksMu.Lock()
	defer hooksMu.Unlock()
	flushers = append(flushers, flush)
}

// Flush writes out all buffered output.
func Flush() {
	hooksMu.Lock()
	pending := slices.Clone(flushers)
	hooksMu.Unlock()
	for _, flush := range slices.Backward(pending) {
		flush()
	}
}

// MarkFailed turns an exit status of 0 into 1. A fault in a kernel calls it, since the program may ignore the fault.
func MarkFailed() { failed.Store(true) }

// Exit runs the exit handlers, flushes and ends the process. Outside a process it panics with an *ExitError instead,
// which the exported functions of a converted package return.
func Exit(status int32) {
	if !Running() {
		panic(&ExitError{Status: status})
	}
	for handler := nextHandler(); handler != nil; handler = nextHandler() {
		handler()
	}
	Flush()
	if uint8(status) == 0 && failed.Load() {
		status = 1
	}
	os.Exit(int(uint8(status)))
}

// nextHandler takes one handler at a time, since a handler may add others or call Exit.
func nextHandler() func() {
	hooksMu.Lock()
	defer hooksMu.Unlock()
	if len(handlers) == 0 {
		return nil
	}
	last := handlers[len(handlers)-1]
	handlers = handlers[:len(handlers)-1]
	return last
}

// An ExitError says that the code of a converted package called exit.
type ExitError struct{ Status int32 }

func (e *ExitError) Error() string { return fmt.Sprintf("exit with status %d", e.Status) }
