package std

import (
	"runtime"
	"sync"

	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// Thread is a started std::thread.
type Thread struct {
	done chan struct{} `c:"8"`
}

// StartThread runs body(task) on a goroutine.
func StartThread[T any](body func(mem.Ptr[T]), task mem.Ptr[T]) Thread {
	t := Thread{make(chan struct{})}
	go func() {
		defer program.Guard()
		body(task)
		close(t.done)
	}()
	return t
}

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
func (t *Thread) Detach() { t.done = nil }

// Processors is std::thread::hardware_concurrency.
func Processors() uint32 { return uint32(runtime.NumCPU()) }

// Mutex is std::mutex.
type Mutex struct {
	sync.Mutex `c:"40"`
}

// Condition is std::condition_variable.
type Condition struct {
	mu      sync.Mutex `c:"48"`
	waiting []chan struct{}
}

// Wait unlocks m, sleeps until it is notified, and locks m again.
func (c *Condition) Wait(m *Mutex) {
	woken := make(chan struct{})
	c.mu.Lock()
	c.waiting = append(c.waiting, woken)
	c.mu.Unlock()
	m.Unlock()
	<-woken
	m.Lock()
}

func (c *Condition) notify(all bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for more := true; more && len(c.waiting) > 0; more = all {
		close(c.waiting[0])
		c.waiting = c.waiting[1:]
	}
}

// NotifyOne wakes the thread that has waited longest.
func (c *Condition) NotifyOne() { c.notify(false) }

// NotifyAll wakes every waiting thread.
func (c *Condition) NotifyAll() { c.notify(true) }

var atomics sync.Mutex

// BeginAtomic starts an operation on a std::atomic. One lock serves them all, whatever their types.
func BeginAtomic() { atomics.Lock() }

// EndAtomic ends an operation on a std::atomic.
func EndAtomic() { atomics.Unlock() }

// Yield is std::this_thread::yield.
func Yield() { runtime.Gosched() }
