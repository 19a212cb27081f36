package cmath

import (
	"math"
	"unsafe"
)

// Float is the set of floating-point types.
type Float interface{ float32 | float64 }

// Integer is the set of types that C divides in.
type Integer interface {
	int32 | uint32 | int64 | uint64
}

// ToInt32 converts as a GPU does: it truncates, and saturates. A NaN gives 0 from a float32,
// and the sign bit from a float64.
func ToInt32[F Float](x F) int32 {
	switch {
	case x >= 1<<31:
		return math.MaxInt32
	case x >= math.MinInt32:
		return int32(x)
	case x != x && unsafe.Sizeof(x) == 4:
		return 0
	}
	return math.MinInt32
}

// ToUint32 converts as a GPU does; see ToInt32.
func ToUint32[F Float](x F) uint32 {
	switch {
	case x >= 1<<32:
		return math.MaxUint32
	case x >= 0:
		return uint32(x)
	case x != x && unsafe.Sizeof(x) == 8:
		return 1 << 31
	}
	return 0
}

// ToInt64 converts as a GPU does: it truncates, and saturates. A NaN gives the sign bit.
func ToInt64[F Float](x F) int64 {
	switch {
	case x >= 1<<63:
		return math.MaxInt64
	case x >= math.MinInt64:
		return int64(x)
	}
	return math.MinInt64
}

// ToUint64 converts as a GPU does; see ToInt64.
func ToUint64[F Float](x F) uint64 {
	switch {
	case x >= 1<<64:
		return math.MaxUint64
	case x >= 0:
		return uint64(x)
	case x != x:
		return 1 << 63
	}
	return 0
}

// ToInt16 converts as a GPU does: to 32 bits, of which it keeps the low ones.
func ToInt16[F Float](x F) int16 { return int16(ToInt32(x)) }

// ToUint16 converts as a GPU does; see ToInt16.
func ToUint16[F Float](x F) uint16 { return uint16(ToUint32(x)) }

// ToInt8 converts as a GPU does; see ToInt16.
func ToInt8[F Float](x F) int8 { return int8(ToInt32(x)) }

// ToUint8 converts as a GPU does; see ToInt16.
func ToUint8[F Float](x F) uint8 { return uint8(ToUint32(x)) }

// HostInt32 converts as x86-64 does: what does not fit gives the sign bit.
func HostInt32[F Float](x F) int32 {
	if x >= math.MinInt32 && x < 1<<31 {
		return int32(x)
	}
	return math.MinInt32
}

// HostInt64 converts as x86-64 does; see HostInt32.
func HostInt64[F Float](x F) int64 {
	if x >= math.MinInt64 && x < 1<<63 {
		return int64(x)
	}
	return math.MinInt64
}

// HostUint32 converts as gcc does on x86-64: through a signed 64-bit integer.
func HostUint32[F Float](x F) uint32 { return uint32(HostInt64(x)) }

// HostUint64 converts as gcc does on x86-64.
func HostUint64[F Float](x F) uint64 {
	if x >= 1<<63 {
		return uint64(HostInt64(x-1<<63)) ^ 1<<63
	}
	return uint64(HostInt64(x))
}

// Div is a / b on a GPU, where division by zero sets every bit.
func Div[I Integer](a, b I) I {
	if b == 0 {
		return ^b
	}
	return a / b
}

// Rem is a % b on a GPU, where division by zero sets every bit.
func Rem[I Integer](a, b I) I {
	if b == 0 {
		return ^b
	}
	return a % b
}
