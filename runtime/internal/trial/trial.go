// Package trial holds what changes when "decuda diff" runs a program to compare it with a GPU's recording.
//
// It runs the program twice. Both runs get the seeds that the recording had. The second also gets another clock
// and another device, so that whatever depends on those shows, and is left out of the comparison.
package trial

import (
	"os"
	"sync/atomic"
	"time"
)

var mode = os.Getenv("DECUDA_TRIAL")

// Pinned reports whether time() and std::random_device must return Time and Entropy.
func Pinned() bool { return mode != "" }

// Perturbed reports whether this is the second run.
func Perturbed() bool { return mode == "perturbed" }

var timeCalls, entropyCalls, clockCalls atomic.Int64

// Time returns the pinned result of time(). It moves on slowly, so that a program that waits for it ends.
func Time() int64 { return 1_700_000_000 + (timeCalls.Add(1)-1)/1000 }

// Entropy returns the next pinned result of std::random_device.
func Entropy() uint32 { return uint32(entropyCalls.Add(1)) * 2654435761 }

// Now is the clock behind every timer that a program can read. In the second run each reading is seconds after the last.
func Now() time.Time {
	if !Perturbed() {
		return time.Now()
	}
	return time.Now().Add(time.Duration(clockCalls.Add(1)) * 1234567891 * time.Nanosecond)
}
