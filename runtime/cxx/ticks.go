package cxx

import "time"

var start = time.Now()

// Ticks stands for the processor's time-stamp counter. It counts nanoseconds.
func Ticks() uint64 { return uint64(time.Since(start)) }
