package std

import (
	"math"

	"decuda/runtime/mem"
)

func isSpace(c byte) bool    { return c == ' ' || c >= '\t' && c <= '\r' }
func isNotSpace(c byte) bool { return !isSpace(c) }

// take consumes up to limit characters while accept holds, adds them to token unless that is nil, and counts them.
func (s *Stream) take(limit int, token *[]byte, accept func(byte) bool) (count int) {
	for count < limit {
		w, n := s.buffer.window(), 0
		for n < len(w) && count+n < limit && accept(w[n]) {
			n++
		}
		if token != nil {
			*token = append(*token, w[:n]...)
		}
		s.buffer.consume(w[:n])
		if count += n; n == 0 || n < len(w) {
			break
		}
	}
	return count
}

// startRaw reports whether unformatted input may begin. If not, the stream fails.
func (s *Stream) startRaw() bool {
	s.count = 0
	return s.require(s.Good(), failBit).Good()
}

// startValue skips white space, and reports whether formatted input may begin. If not, the stream fails.
func (s *Stream) startValue() bool {
	if s.require(s.Good(), failBit).Good() && s.flags&flagSkipWS != 0 {
		s.take(math.MaxInt, nil, isSpace)
		s.require(s.buffer.Peek() != eof, eofBit|failBit)
	}
	return s.Good()
}

// SkipSpace is std::ws.
func SkipSpace(s *Stream) *Stream {
	if !s.require(s.Good(), failBit).Good() {
		return s
	}
	s.take(math.MaxInt, nil, isSpace)
	return s.endValue(true)
}

func scanChar[T int8 | uint8](s *Stream, c *T) *Stream {
	if !s.startValue() {
		return s
	}
	next := s.buffer.Next()
	if next != eof {
		*c = T(next)
	}
	return s.require(next != eof, eofBit|failBit)
}

// ScanChar reads a char.
func (s *Stream) ScanChar(c *int8) *Stream { return scanChar(s, c) }

// ScanUchar reads an unsigned char, as a character.
func (s *Stream) ScanUchar(c *uint8) *Stream { return scanChar(s, c) }

// scanWord reads up to white space, or up to the width less reserved.
func (s *Stream) scanWord(reserved int, store func(Text)) *Stream {
	if !s.startValue() {
		return s
	}
	limit := math.MaxInt
	if width := s.SetWidth(0); width > 0 {
		limit = int(width) - reserved
	}
	var word []byte
	s.take(limit, &word, isNotSpace)
	if store(string(word)); len(word) == limit && limit > 0 {
		return s
	}
	return s.endValue(len(word) > 0)
}

// ScanString reads a word.
func (s *Stream) ScanString(word *String) *Stream {
	return s.scanWord(0, func(text Text) { word.Assign(text) })
}

// ScanChars reads a word into a C string.
func (s *Stream) ScanChars(word []int8) *Stream {
	return s.scanWord(1, func(text Text) { storeChars(word, text) })
}

func storeChars(to []int8, text Text) { copy(mem.Bytes(mem.Of(to).Void(), len(text)+1), text+"\x00") }

// ScanQuoted is std::quoted for input.
func ScanQuoted(s *Stream, word *String, delimiter, escape int8) *Stream {
	if !s.startValue() || int8(s.buffer.Peek()) != delimiter {
		return s.ScanString(word)
	}
	s.buffer.Next()
	word.Clear()
	var c int8
	for s.GetChar(&c).OK() && c != delimiter && (c != escape || s.GetChar(&c).OK()) {
		word.PushBack(c)
	}
	return s
}

// GetLine is std::getline.
func GetLine(s *Stream, line *String, delimiter int8) *Stream {
	if !s.require(s.Good(), failBit).Good() {
		return s
	}
	var text []byte
	s.take(math.MaxInt, &text, func(c byte) bool { return c != byte(delimiter) })
	if line.Assign(string(text)); s.buffer.Next() != eof {
		return s
	}
	return s.endValue(len(text) > 0)
}

// readChars stores a C string of at most size bytes that stops before delimiter, and reports whether it could begin.
func (s *Stream) readChars(to []int8, size int64, delimiter int8) bool {
	var text []byte
	ready := s.startRaw()
	if ready {
		s.count = int64(s.take(int(size-1), &text, func(c byte) bool { return c != byte(delimiter) }))
	}
	if size > 0 {
		storeChars(to, string(text))
	}
	return ready
}

// GetChars is get(char *, size, delimiter), which leaves the delimiter.
func (s *Stream) GetChars(to []int8, size int64, delimiter int8) *Stream {
	if !s.readChars(to, size, delimiter) {
		return s
	}
	return s.endValue(s.count > 0)
}

// GetLineChars is getline(char *, size, delimiter), which fails if the line does not fit.
func (s *Stream) GetLineChars(to []int8, size int64, delimiter int8) *Stream {
	if !s.readChars(to, size, delimiter) {
		return s
	}
	next := s.buffer.Peek()
	if next != int32(byte(delimiter)) {
		return s.endValue(next == eof && s.count > 0)
	}
	s.buffer.Next()
	s.count++
	return s
}

// Get returns the next character, or -1.
func (s *Stream) Get() int32 {
	if !s.startRaw() {
		return eof
	}
	c := s.buffer.Next()
	if s.require(c != eof, eofBit|failBit); c != eof {
		s.count = 1
	}
	return c
}

// GetChar reads the next character, white space included.
func (s *Stream) GetChar(c *int8) *Stream {
	if next := s.Get(); next != eof {
		*c = int8(next)
	}
	return s
}

// Peek returns the next character without consuming it, or -1.
func (s *Stream) Peek() int32 {
	if !s.startRaw() || !s.endValue(true).Good() {
		return eof
	}
	return s.buffer.Peek()
}

// Ignore consumes up to n characters, and stops after delimiter.
func (s *Stream) Ignore(n int64, delimiter int32) *Stream {
	if !s.startRaw() {
		return s
	}
	s.count = int64(s.take(int(min(n, math.MaxInt)), nil, func(c byte) bool { return int32(c) != delimiter }))
	if s.count < n && s.endValue(true).Good() {
		s.buffer.Next()
		s.count++
	}
	return s
}

func (s *Stream) unget(c int32) *Stream {
	s.state &^= eofBit
	return s.require(!s.startRaw() || s.buffer.unget(c), badBit)
}

// Unget moves back by one character.
func (s *Stream) Unget() *Stream { return s.unget(eof) }

// PutBack makes c the next character.
func (s *Stream) PutBack(c int8) *Stream { return s.unget(int32(byte(c))) }

// Read reads n bytes. The stream fails if there are fewer.
func (s *Stream) Read(to mem.Void, n int64) *Stream {
	if !s.startRaw() {
		return s
	}
	if s.count = s.buffer.Read(to, n); s.count < n {
		return s.endValue(false)
	}
	return s
}

// Count is gcount().
func (s *Stream) Count() int64 { return s.count }
