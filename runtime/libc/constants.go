package libc

// The constants of stdio.h, stdlib.h and time.h that programs name most.
const (
	EOF     = -1
	SeekSet = 0
	SeekCur = 1
	SeekEnd = 2

	ExitSuccess = 0
	ExitFailure = 1
	RandMax     = 1<<31 - 1

	ClocksPerSec   = 1_000_000
	ClockRealtime  = 0
	ClockMonotonic = 1
)
