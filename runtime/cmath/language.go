package cmath

// AtRunTime returns x. Go rejects some constants that C allows in code which never runs: an index out of range,
// a divisor of zero. Passing one through AtRunTime makes it a value like any other.
func AtRunTime[T any](x T) T { return x }

// FromBool returns 1 for true and 0 for false.
func FromBool[T int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | float32 | float64](b bool) T {
	if b {
		return 1
	}
	return 0
}
