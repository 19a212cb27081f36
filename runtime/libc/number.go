package libc

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"decuda/runtime/mem"
)

// A scanner reads characters with one of look-ahead, for scanf and for strtol and its like.
type scanner struct {
	text  []byte // what is left, unless file is set
	file  *File
	taken int
	limit int // the value of taken at which the current field ends
}

func scanText(text []byte) *scanner { return &scanner{text: text, limit: math.MaxInt} }

// peek returns the next character of the field.
func (s *scanner) peek() (byte, bool) {
	switch {
	case s.taken >= s.limit:
	case s.file != nil && s.file.fill():
		return s.file.unread[0], true
	case len(s.text) > 0 && s.text[0] != 0:
		return s.text[0], true
	}
	return 0, false
}

// take consumes the next character if it passes a test.
func (s *scanner) take(test func(byte) bool) (byte, bool) {
	c, ok := s.peek()
	if !ok || !test(c) {
		return 0, false
	}
	s.taken++
	if s.file != nil {
		s.file.unread = s.file.unread[1:]
	} else {
		s.text = s.text[1:]
	}
	return c, true
}

func (s *scanner) skip(test func(byte) bool) {
	for ok := true; ok; {
		_, ok = s.take(test)
	}
}

// word consumes as much of a lower-case word as follows in either case, and reports whether that is all of it.
func (s *scanner) word(word string) bool {
	for i := range len(word) {
		if _, ok := s.take(func(c byte) bool { return toLower(c) == word[i] }); !ok {
			return false
		}
	}
	return true
}

func (s *scanner) sign() (negative bool) {
	c, _ := s.take(func(c byte) bool { return c == '+' || c == '-' })
	return c == '-'
}

func digitValue(c byte) uint64 {
	switch {
	case isDigit(c):
		return uint64(c - '0')
	case isAlpha(c):
		return uint64(toLower(c)-'a') + 10
	}
	return math.MaxUint64
}

// An integer is a number as it was read. It ends after end characters; end is 0 if there was none.
type integer struct {
	magnitude          uint64
	negative, overflow bool
	end                int
}

func (s *scanner) integer(base uint64) (n integer) {
	n.negative = s.sign()
	if (base == 0 || base == 16) && s.word("0") {
		if n.end = s.taken; s.word("x") {
			base = 16
		} else if base == 0 {
			base = 8
		}
	}
	if base == 0 {
		base = 10
	}
	for {
		c, ok := s.take(func(c byte) bool { return digitValue(c) < base })
		if !ok {
			return n
		}
		high, low := bits.Mul64(n.magnitude, base)
		sum, carry := bits.Add64(low, digitValue(c), 0)
		n.magnitude, n.overflow, n.end = sum, n.overflow || high|carry != 0, s.taken
	}
}

func (n integer) signed() int64 {
	switch {
	case n.negative && (n.overflow || n.magnitude > 1<<63):
		Errno = errRange
		return math.MinInt64
	case !n.negative && (n.overflow || n.magnitude >= 1<<63):
		Errno = errRange
		return math.MaxInt64
	}
	return int64(n.unsigned())
}

func (n integer) unsigned() uint64 {
	switch {
	case n.overflow:
		Errno = errRange
		return math.MaxUint64
	case n.negative:
		return -n.magnitude
	}
	return n.magnitude
}

// float reads a number, rounded to 32 or 64 bits. It ends after end characters; end is 0 if there was none.
func (s *scanner) float(bitSize int) (x float64, end int) {
	negative := s.sign()
	switch c, _ := s.peek(); toLower(c) {
	case 'i':
		if s.word("inf") {
			if x, end = math.Inf(1), s.taken; s.word("inity") {
				end = s.taken
			}
		}
	case 'n':
		if s.word("nan") {
			x, end = math.Float64frombits(0x7ff8<<48), s.taken
		}
	default:
		x, end = s.finite(bitSize)
	}
	if negative && end > 0 {
		x = math.Copysign(x, -1)
	}
	return x, end
}

func (s *scanner) finite(bitSize int) (x float64, end int) {
	text, base, marker := append(make([]byte, 0, 32), '0'), uint64(10), "e"
	if s.word("0") {
		if end = s.taken; s.word("x") {
			text, base, marker = append(text, "x0"...), 16, "p"
		}
	}
	for point := false; ; {
		c, ok := s.take(func(c byte) bool { return digitValue(c) < base || c == '.' && !point })
		if !ok {
			break
		}
		text, point = append(text, c), point || c == '.'
		if c != '.' || end == s.taken-1 && end > 0 {
			end = s.taken
		}
	}
	nonzero := strings.Trim(string(text), "0.x") != ""
	var exponent integer
	if end == s.taken && end > 0 && s.word(marker) {
		exponent = s.integer(10)
		end = max(end, exponent.end)
	}
	x, _ = strconv.ParseFloat(string(strconv.AppendInt(append(text, marker...), exponent.signed(), 10)), bitSize)
	if math.IsInf(x, 0) || nonzero && (x < 0x1p-1022 || bitSize == 32 && x < 0x1p-126) {
		Errno = errRange
	}
	return x, end
}

func parseInteger(text []byte, base int32) integer {
	if base < 0 || base == 1 || base > 36 {
		Errno = errInvalid
		return integer{}
	}
	s := scanText(text)
	s.skip(isSpace)
	return s.integer(uint64(base))
}

func parseFloat(text []byte, bitSize int) (float64, int) {
	s := scanText(text)
	s.skip(isSpace)
	return s.float(bitSize)
}

func setEnd(end *mem.Ptr[int8], text mem.Ptr[int8], length int) {
	if end != nil {
		*end = text.Add(length)
	}
}

// Atoi is atoi.
func Atoi(text string) int32 { return int32(Atol(text)) }

// Atol is atol and atoll.
func Atol(text string) int64 { return parseInteger([]byte(text), 10).signed() }

// Atof is atof.
func Atof(text string) float64 {
	x, _ := parseFloat([]byte(text), 64)
	return x
}

// Strtol is strtol and strtoll.
func Strtol(text mem.Ptr[int8], end *mem.Ptr[int8], base int32) int64 {
	n := parseInteger(chars(text), base)
	setEnd(end, text, n.end)
	return n.signed()
}

// Strtoul is strtoul and strtoull.
func Strtoul(text mem.Ptr[int8], end *mem.Ptr[int8], base int32) uint64 {
	n := parseInteger(chars(text), base)
	setEnd(end, text, n.end)
	return n.unsigned()
}

// Strtod is strtod.
func Strtod(text mem.Ptr[int8], end *mem.Ptr[int8]) float64 {
	x, length := parseFloat(chars(text), 64)
	setEnd(end, text, length)
	return x
}

// Strtof is strtof.
func Strtof(text mem.Ptr[int8], end *mem.Ptr[int8]) float32 {
	x, length := parseFloat(chars(text), 32)
	setEnd(end, text, length)
	return float32(x)
}
