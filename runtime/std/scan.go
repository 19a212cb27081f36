package std

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// takeIf consumes the next character if it is in set, and adds it to token.
func (s *Stream) takeIf(token *[]byte, set string) bool {
	w := s.buffer.window()
	if len(w) == 0 || strings.IndexByte(set, w[0]) < 0 {
		return false
	}
	*token = append(*token, w[0])
	s.buffer.consume(w[:1])
	return true
}

func (s *Stream) takeDigits(token *[]byte, base int) (count int) {
	return s.take(math.MaxInt, token, func(c byte) bool {
		if lower := c | 0x20; lower >= 'a' {
			return int(lower-'a')+10 < base
		}
		return c >= '0' && int(c-'0') < min(base, 10)
	})
}

// endValue sets the state after a formatted input.
func (s *Stream) endValue(ok bool) *Stream {
	var state int32
	if s.buffer.Peek() == eof {
		state = eofBit
	}
	if !ok {
		state |= failBit
	}
	return s.require(state == 0, state)
}

// scanBase consumes a prefix that the flags allow. It leaves a "0" that may be the whole number in digits.
func (s *Stream) scanBase(digits *[]byte) int {
	field := s.flags & baseField
	switch {
	case field == flagOct:
		return 8
	case field != flagHex && field != 0:
		return 10
	}
	zero := s.takeIf(digits, "0")
	switch {
	case zero && s.takeIf(digits, "xX"):
		*digits = nil
		return 16
	case field == flagHex:
		return 16
	case zero:
		return 8
	}
	return 10
}

// scanInteger gives zero for no digits, and the nearest limit for too many.
func scanInteger[T Integer](s *Stream, n *T) *Stream {
	if !s.startValue() {
		return s
	}
	var sign, digits []byte
	s.takeIf(&sign, "+-")
	base := s.scanBase(&digits)
	s.takeDigits(&digits, base)
	magnitude, err := strconv.ParseUint(string(digits), base, 64)
	negative, limit := string(sign) == "-", allOnes[T]()
	if isSigned[T]() {
		if limit /= 2; negative {
			limit++
		}
	}
	switch {
	case magnitude > limit || errors.Is(err, strconv.ErrRange):
		*n = T(limit)
	case negative:
		*n = -T(magnitude)
	default:
		*n = T(magnitude)
	}
	return s.endValue(err == nil && magnitude <= limit)
}

// ScanInt16 reads a short.
func (s *Stream) ScanInt16(n *int16) *Stream { return scanInteger(s, n) }

// ScanUint16 reads an unsigned short.
func (s *Stream) ScanUint16(n *uint16) *Stream { return scanInteger(s, n) }

// ScanInt reads an int.
func (s *Stream) ScanInt(n *int32) *Stream { return scanInteger(s, n) }

// ScanUint reads an unsigned.
func (s *Stream) ScanUint(n *uint32) *Stream { return scanInteger(s, n) }

// ScanInt64 reads a long.
func (s *Stream) ScanInt64(n *int64) *Stream { return scanInteger(s, n) }

// ScanUint64 reads an unsigned long.
func (s *Stream) ScanUint64(n *uint64) *Stream { return scanInteger(s, n) }

func scanReal[T Real](s *Stream, x *T, bits int, largest T) *Stream {
	if !s.startValue() {
		return s
	}
	var token []byte
	s.takeIf(&token, "+-")
	digits := s.takeDigits(&token, 10)
	if s.takeIf(&token, ".") {
		digits += s.takeDigits(&token, 10)
	}
	if digits > 0 && s.takeIf(&token, "eE") {
		s.takeIf(&token, "+-")
		s.takeDigits(&token, 10)
	}
	value, err := strconv.ParseFloat(string(token), bits)
	*x = min(max(T(value), -largest), largest)
	return s.endValue(err == nil)
}

// ScanFloat reads a float.
func (s *Stream) ScanFloat(x *float32) *Stream { return scanReal(s, x, 32, math.MaxFloat32) }

// ScanDouble reads a double.
func (s *Stream) ScanDouble(x *float64) *Stream { return scanReal(s, x, 64, math.MaxFloat64) }

// ScanBool reads 0 or 1, or with boolalpha a word.
func (s *Stream) ScanBool(b *bool) *Stream {
	if !s.startValue() {
		return s
	}
	if s.flags&flagBoolAlpha == 0 {
		var n int64
		s.ScanInt64(&n)
		*b = n != 0
		return s.require(n == 0 || n == 1, failBit)
	}
	word := strconv.FormatBool(s.buffer.Peek() == 't')
	var token []byte
	for len(token) < len(word) && s.takeIf(&token, word[len(token):][:1]) {
	}
	if *b = string(token) == "true"; string(token) == word {
		return s
	}
	return s.endValue(false)
}
