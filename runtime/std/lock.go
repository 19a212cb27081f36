package std

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"decuda/runtime/internal/goroutine"
)

// Mutex is std::mutex.
type Mutex struct {
	sync.Mutex `c:"40"`
}

// SharedMutex is std::shared_mutex.
type SharedMutex struct {
	sync.RWMutex `c:"56"`
}

// RecursiveMutex is std::recursive_mutex.
type RecursiveMutex struct {
	mu    sync.Mutex `c:"40"`
	owner atomic.Uint64
	depth int
}

// Lock waits until no other thread holds m, and takes it once more.
func (m *RecursiveMutex) Lock() {
	if !m.TryLock() {
		m.mu.Lock()
		m.owner.Store(goroutine.ID())
		m.depth++
	}
}

// TryLock is Lock that gives up at once, and reports whether it took m.
func (m *RecursiveMutex) TryLock() bool {
	self := goroutine.ID()
	if m.owner.Load() != self && !m.mu.TryLock() {
		return false
	}
	m.owner.Store(self)
	m.depth++
	return true
}

// Unlock undoes one Lock.
func (m *RecursiveMutex) Unlock() {
	if m.depth--; m.depth == 0 {
		m.owner.Store(0)
		m.mu.Unlock()
	}
}

// Condition is std::condition_variable.
type Condition struct {
	mu      sync.Mutex `c:"48"`
	waiting []chan struct{}
}

// Wait unlocks m, sleeps until it is notified, and locks m again.
func (c *Condition) Wait(m *Mutex) { c.wait(m, nil) }

// WaitFor is Wait with a limit. It reports whether it was notified.
func (c *Condition) WaitFor(m *Mutex, nanoseconds int64) bool {
	return c.wait(m, time.After(time.Duration(nanoseconds)))
}

func (c *Condition) wait(m *Mutex, limit <-chan time.Time) bool {
	woken := make(chan struct{})
	c.mu.Lock()
	c.waiting = append(c.waiting, woken)
	c.mu.Unlock()
	m.Unlock()
	defer m.Lock()
	select {
	case <-woken:
		return true
	case <-limit:
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.Index(c.waiting, woken)
	if i >= 0 {
		c.waiting = slices.Delete(c.waiting, i, i+1)
	}
	return i < 0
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
