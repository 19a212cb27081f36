package std

import (
	"math"
	"strconv"

	"decuda/runtime/cxx"
	"decuda/runtime/libc"
	"decuda/runtime/mem"
)

// IntToString is std::to_string(int).
func IntToString(n int32) String { return Int64ToString(int64(n)) }

// UintToString is std::to_string(unsigned).
func UintToString(n uint32) String { return Uint64ToString(uint64(n)) }

// Int64ToString is std::to_string(long).
func Int64ToString(n int64) String { return NewString(strconv.FormatInt(n, 10)) }

// Uint64ToString is std::to_string(unsigned long).
func Uint64ToString(n uint64) String { return NewString(strconv.FormatUint(n, 10)) }

// FloatToString is std::to_string(float).
func FloatToString(x float32) String { return DoubleToString(float64(x)) }

// DoubleToString is std::to_string(double).
func DoubleToString(x float64) String { return NewString(string(libc.AppendFormat(nil, "%f", x))) }

const errRange = 34 // ERANGE

// parse runs one of C's strto functions, and turns its failures into exceptions that carry the caller's name.
func parse[T any](name string, s *String, used *uint64, strto func(text mem.Ptr[int8], end *mem.Ptr[int8]) T) T {
	var end mem.Ptr[int8]
	text, before := mem.Of(s.Chars()), libc.Errno
	libc.Errno = 0
	value := strto(text, &end)
	switch {
	case end.Equal(text):
		cxx.ThrowStandard(cxx.ClassInvalidArgument, name)
	case libc.Errno == errRange:
		ThrowOutOfRange(name)
	case used != nil:
		*used = uint64(end.Sub(text))
	}
	libc.Errno = before
	return value
}

func parseInteger[T any](name string, s *String, used *uint64, base int32, strto func(mem.Ptr[int8], *mem.Ptr[int8], int32) T) T {
	return parse(name, s, used, func(text mem.Ptr[int8], end *mem.Ptr[int8]) T { return strto(text, end, base) })
}

// Stoi is std::stoi.
func Stoi(s *String, used *uint64, base int32) int32 {
	n := parseInteger("stoi", s, used, base, libc.Strtol)
	if n < math.MinInt32 || n > math.MaxInt32 {
		ThrowOutOfRange("stoi")
	}
	return int32(n)
}

// Stol is std::stol.
func Stol(s *String, used *uint64, base int32) int64 {
	return parseInteger("stol", s, used, base, libc.Strtol)
}

// Stoll is std::stoll.
func Stoll(s *String, used *uint64, base int32) int64 {
	return parseInteger("stoll", s, used, base, libc.Strtol)
}

// Stoul is std::stoul.
func Stoul(s *String, used *uint64, base int32) uint64 {
	return parseInteger("stoul", s, used, base, libc.Strtoul)
}

// Stoull is std::stoull.
func Stoull(s *String, used *uint64, base int32) uint64 {
	return parseInteger("stoull", s, used, base, libc.Strtoul)
}

// Stof is std::stof.
func Stof(s *String, used *uint64) float32 { return parse("stof", s, used, libc.Strtof) }

// Stod is std::stod.
func Stod(s *String, used *uint64) float64 { return parse("stod", s, used, libc.Strtod) }

// RefuseTypeName stops a program that asks typeid for a mangled name which the translator could not spell.
func RefuseTypeName(typ string) { panic("typeid(" + typ + ").name() is not supported by decuda") }
