// Package pthread runs POSIX threads as goroutines. Its locks are plain words, as in C, so that
// they can be zeroed, copied and kept in any memory.
package pthread

import (
	"runtime"
	"sync"

	"decuda/runtime/internal/goroutine"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

const (
	errNoSuchThread = 3
	errBusy         = 16
	errInvalid      = 22
)

// One lock guards every object here, and every change wakes every waiter: programs have few threads.
var (
	guard   sync.Mutex
	changed = sync.NewCond(&guard)

	results = map[uint64]*mem.Void{} // nil while the thread runs
)

// when waits until ready holds, and then makes a change.
func when(ready func() bool, change func()) int32 {
	guard.Lock()
	defer guard.Unlock()
	for !ready() {
		changed.Wait()
	}
	change()
	changed.Broadcast()
	return 0
}

func now(change func()) int32 { return when(func() bool { return true }, change) }

// Create is pthread_create.
func Create(thread *uint64, start func(mem.Void) mem.Void, arg mem.Void) int32 {
	return now(func() {
		*thread = goroutine.Start(func() {
			defer program.Guard()
			now(func() {}) // The thread may read its own handle, which is stored by then.
			result := run(start, arg)
			now(func() { results[Self()] = &result })
		})
		results[*thread] = nil
	})
}

// Self is pthread_self.
func Self() uint64 { return goroutine.ID() }

// Once is pthread_once. The word is 0 at first, 1 while routine runs, and then 2.
func Once(state *int32, routine func()) int32 {
	first := false
	if when(func() bool { return *state != 1 }, func() { first, *state = *state == 0, max(*state, 1) }); first {
		routine()
		now(func() { *state = 2 })
	}
	return 0
}

// An exit is the panic by which Exit leaves a thread.
type exit struct{ result mem.Void }

func (exit) Error() string {
	return "pthread_exit in the main thread is not supported; join the threads and return"
}

func run(start func(mem.Void) mem.Void, arg mem.Void) (result mem.Void) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case exit:
			result = recovered.result
		default:
			panic(recovered)
		}
	}()
	return start(arg)
}

// Exit is pthread_exit, in a thread that Create started.
func Exit(result mem.Void) { panic(exit{result}) }

// Join is pthread_join.
func Join(thread uint64, result *mem.Void) (status int32) {
	when(func() bool {
		finished, exists := results[thread]
		return finished != nil || !exists
	}, func() {
		if finished := results[thread]; finished == nil {
			status = errNoSuchThread
		} else if result != nil {
			*result = *finished
		}
		delete(results, thread)
	})
	return status
}

// Yield is sched_yield.
func Yield() int32 {
	runtime.Gosched()
	return 0
}

// Acquire waits until a word is zero, and sets it: pthread_mutex_lock.
func Acquire(held *int32) int32 { return when(func() bool { return *held == 0 }, func() { *held = 1 }) }

// TryAcquire is pthread_mutex_trylock.
func TryAcquire(held *int32) (status int32) {
	now(func() { status, *held = *held*errBusy, 1 })
	return status
}

// Release is pthread_mutex_unlock.
func Release(held *int32) int32 { return now(func() { *held = 0 }) }

// AcquireShared is pthread_rwlock_rdlock. The word is 1 for a writer, or minus the number of readers.
func AcquireShared(held *int32) int32 {
	return when(func() bool { return *held <= 0 }, func() { *held-- })
}

// ReleaseShared is pthread_rwlock_unlock.
func ReleaseShared(held *int32) int32 { return now(func() { *held = min(*held+1, 0) }) }

// Condition is pthread_cond_t: waiters draw tickets, and signals call them in order.
type Condition struct{ Drawn, Called uint64 }

// Wait is pthread_cond_wait.
func Wait(c *Condition, held *int32) int32 {
	var ticket uint64
	now(func() { ticket, c.Drawn, *held = c.Drawn, c.Drawn+1, 0 })
	return when(func() bool { return c.Called > ticket && *held == 0 }, func() { *held = 1 })
}

// Signal is pthread_cond_signal.
func Signal(c *Condition) int32 { return now(func() { c.Called = min(c.Called+1, c.Drawn) }) }

// Broadcast is pthread_cond_broadcast.
func Broadcast(c *Condition) int32 { return now(func() { c.Called = c.Drawn }) }

// Barrier is pthread_barrier_t.
type Barrier struct{ Size, Arrivals uint64 }

// BarrierWait is pthread_barrier_wait. The last thread to arrive gets -1.
func BarrierWait(b *Barrier) int32 {
	if b.Size == 0 {
		return errInvalid
	}
	var place uint64
	now(func() { place, b.Arrivals = b.Arrivals, b.Arrivals+1 })
	full := (place/b.Size + 1) * b.Size
	if when(func() bool { return b.Arrivals >= full }, func() {}); place+1 == full {
		return -1
	}
	return 0
}

// SemaphoreWait is sem_wait.
func SemaphoreWait(count *uint32) int32 {
	return when(func() bool { return *count > 0 }, func() { *count-- })
}

// SemaphorePost is sem_post.
func SemaphorePost(count *uint32) int32 { return now(func() { *count++ }) }
