package std

import (
	"bytes"
	"strconv"
	"strings"
	"unsafe"

	"decuda/runtime/libc"
	"decuda/runtime/mem"
)

// emit writes data as it is.
func (s *Stream) emit(data []byte) *Stream {
	if !s.Good() {
		return s.require(!s.Bad(), failBit)
	}
	if s.tied != nil {
		s.tied.Flush()
	}
	return s.require(s.buffer.write(data) && (s.flags&flagUnitBuf == 0 || s.buffer.flush()), badBit)
}

// field writes data, padded to the width. Internal padding follows its first prefix bytes.
func (s *Stream) field(data []byte, prefix int) *Stream {
	if s.width == 0 || !s.Good() {
		return s.emit(data)
	}
	padding := bytes.Repeat([]byte{s.fill}, max(0, int(s.SetWidth(0))-len(data)))
	switch s.flags & adjustField {
	case flagLeft:
		prefix = len(data)
	case flagInternal:
	default:
		prefix = 0
	}
	return s.emit(append(append(bytes.Clone(data[:prefix]), padding...), data[prefix:]...))
}

// number writes digits, whose sign or "0x" stays before internal padding.
func (s *Stream) number(digits []byte) *Stream {
	switch {
	case digits[0] == '-' || digits[0] == '+':
		return s.field(digits, 1)
	case len(digits) > 1 && digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X'):
		return s.field(digits, 2)
	}
	return s.field(digits, 0)
}

// Text writes a C string.
func (s *Stream) Text(text Text) *Stream { return s.field([]byte(text), 0) }

// Str writes a std::string.
func (s *Stream) Str(text *String) *Stream { return s.field(text.bytes, 0) }

// Char writes a char.
func (s *Stream) Char(c int8) *Stream { return s.Uchar(uint8(c)) }

// Uchar writes an unsigned char, as a character.
func (s *Stream) Uchar(c uint8) *Stream { return s.field([]byte{c}, 0) }

// Bool writes a bool.
func (s *Stream) Bool(b bool) *Stream {
	switch {
	case s.flags&flagBoolAlpha != 0:
		return s.Text(strconv.FormatBool(b))
	case b:
		return s.Int(1)
	}
	return s.Int(0)
}

func isSigned[T Integer]() bool { return ^T(0) < 0 }

// allOnes returns the largest unsigned value that is as wide as T.
func allOnes[T Integer]() uint64 { return 1<<(8*unsafe.Sizeof(T(0))) - 1 }

func writeInteger[T Integer](s *Stream, n T) *Stream {
	base, prefix := 8, "0"
	switch s.flags & baseField {
	case flagOct:
	case flagHex:
		base, prefix = 16, "0x"
	default:
		if n < 0 {
			return s.number(strconv.AppendInt(nil, int64(n), 10))
		}
		if prefix = ""; s.flags&flagShowPos != 0 && isSigned[T]() {
			prefix = "+"
		}
		return s.number(strconv.AppendUint([]byte(prefix), uint64(n), 10))
	}
	if s.flags&flagShowBase == 0 || n == 0 {
		prefix = ""
	}
	digits := strconv.AppendUint([]byte(prefix), uint64(n)&allOnes[T](), base)
	if s.flags&flagUppercase != 0 {
		digits = bytes.ToUpper(digits)
	}
	return s.number(digits)
}

// Int16 writes a short.
func (s *Stream) Int16(n int16) *Stream { return writeInteger(s, n) }

// Uint16 writes an unsigned short.
func (s *Stream) Uint16(n uint16) *Stream { return writeInteger(s, n) }

// Int writes an int.
func (s *Stream) Int(n int32) *Stream { return writeInteger(s, n) }

// Uint writes an unsigned.
func (s *Stream) Uint(n uint32) *Stream { return writeInteger(s, n) }

// Int64 writes a long.
func (s *Stream) Int64(n int64) *Stream { return writeInteger(s, n) }

// Uint64 writes an unsigned long.
func (s *Stream) Uint64(n uint64) *Stream { return writeInteger(s, n) }

// Float writes a float.
func (s *Stream) Float(x float32) *Stream { return s.Double(float64(x)) }

// Double writes a double.
func (s *Stream) Double(x float64) *Stream {
	spec := "%"
	if s.flags&flagShowPos != 0 {
		spec += "+"
	}
	if s.flags&flagShowPoint != 0 {
		spec += "#"
	}
	precision, verb := int32(s.precision), "g"
	switch s.flags & floatField {
	case flagFixed:
		verb = "f"
	case flagScientific:
		verb = "e"
	case floatField:
		precision, verb = -1, "a"
	}
	if s.flags&flagUppercase != 0 && verb != "f" {
		verb = strings.ToUpper(verb)
	}
	return s.number(libc.AppendFormat(nil, spec+".*"+verb, precision, x))
}

// Pointer writes an address.
func (s *Stream) Pointer(p mem.Void) *Stream {
	if p.IsNull() {
		return s.Text("0")
	}
	return s.number(strconv.AppendUint([]byte("0x"), p.Address(), 16))
}

// Put writes one character, without padding.
func (s *Stream) Put(c int8) *Stream { return s.emit([]byte{byte(c)}) }

// Write writes n bytes.
func (s *Stream) Write(from mem.Void, n int64) *Stream {
	if n <= 0 {
		return s
	}
	return s.emit(mem.Bytes(from, int(n)))
}

// Drain writes all that source has left. The stream fails if that is nothing.
func (s *Stream) Drain(source *Buffer) *Stream {
	if source == nil {
		return s.require(false, badBit)
	}
	s.require(len(source.window()) > 0, failBit)
	for w := source.window(); len(w) > 0 && s.Good(); w = source.window() {
		s.emit(w)
		source.consume(w)
	}
	return s
}

// Flush sends buffered output to the file.
func (s *Stream) Flush() *Stream { return s.require(s.buffer == nil || s.buffer.flush(), badBit) }

// Flush is std::flush.
func Flush(s *Stream) *Stream { return s.Flush() }

// Endl is std::endl.
func Endl(s *Stream) *Stream { return s.Put('\n').Flush() }

// Endl ends the line, and flushes s.
func (s *Stream) Endl() *Stream { return Endl(s) }

// Ends is std::ends.
func Ends(s *Stream) *Stream { return s.Put(0) }

// Quote is std::quoted for output.
func Quote(text Text, delimiter, escape int8) String {
	quoted := NewString(TextOfChar(delimiter))
	for _, c := range []byte(text) {
		if int8(c) == delimiter || int8(c) == escape {
			quoted.PushBack(escape)
		}
		quoted.PushBack(int8(c))
	}
	return JoinChar(quoted, delimiter)
}
