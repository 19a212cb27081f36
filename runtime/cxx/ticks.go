package cxx

import "decuda/runtime/internal/trial"

var start = trial.Now()

// Ticks stands for the processor's time-stamp counter. It counts nanoseconds.
func Ticks() uint64 { return uint64(trial.Now().Sub(start)) }
