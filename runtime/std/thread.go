package std

import (
	"runtime"
	"sync"

	"decuda/runtime/internal/goroutine"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// Thread is a started std::thread.
type Thread struct {
	done chan struct{} `c:"8"`
	id   uint64
}

// StartThread runs body(task) on a goroutine.
func StartThread[T any](body func(mem.Ptr[T]), task mem.Ptr[T]) Thread {
	done := make(chan struct{})
	return Thread{done, goroutine.Start(func() {
		defer program.Guard()
		body(task)
		close(done)
	})}
}

// ID returns the number of the thread, or 0 if t is not joinable.
func (t *Thread) ID() uint64 { return t.id }

// ThreadID returns the number of the calling thread.
func ThreadID() uint64 { return goroutine.ID() }

// Joinable reports whether t stands for a thread that has been neither joined nor detached.
func (t *Thread) Joinable() bool { return t.done != nil }

// Join waits for the thread to end.
func (t *Thread) Join() {
	if t.done == nil {
		panic("join of a std::thread that is not joinable")
	}
	<-t.done
	t.Detach()
}

// Detach lets the thread run on its own.
func (t *Thread) Detach() { *t = Thread{} }

// Processors is std::thread::hardware_concurrency.
func Processors() uint32 { return uint32(runtime.NumCPU()) }

var atomics sync.Mutex

// BeginAtomic starts an operation on a std::atomic. One lock serves them all, whatever their types.
func BeginAtomic() { atomics.Lock() }

// EndAtomic ends an operation on a std::atomic.
func EndAtomic() { atomics.Unlock() }

// Yield is std::this_thread::yield.
func Yield() { runtime.Gosched() }
