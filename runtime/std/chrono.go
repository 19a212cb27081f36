package std

import (
	"time"

	"decuda/runtime/internal/trial"
)

// Duration is std::chrono::duration. Its unit is part of the C++ type, and converted code scales where units meet.
type Duration[Rep any] struct{ Ticks Rep }

// Instant is std::chrono::time_point.
type Instant[D any] struct{ Since D }

var started = trial.Now()

// Now reads the system clock, in nanoseconds. It never runs backwards, since programs use it as a stopwatch.
func Now() Instant[Duration[int64]] {
	return Instant[Duration[int64]]{Duration[int64]{started.UnixNano() + int64(trial.Now().Sub(started))}}
}

// Sleep is std::this_thread::sleep_for.
func Sleep(nanoseconds int64) { time.Sleep(time.Duration(nanoseconds)) }
