package cxx

import "sync/atomic"

var jumpTargets atomic.Int64

// NewJumpTarget returns the number by which a longjmp finds one call of setjmp. It is never 0.
func NewJumpTarget() int64 { return jumpTargets.Add(1) }
