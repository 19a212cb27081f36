package libc

import (
	"math"
	"strings"
)

// Scanf is scanf.
func Scanf(format string, args ...any) int32 { return Fscanf(Stdin, format, args...) }

// Fscanf is fscanf.
func Fscanf(f *File, format string, args ...any) int32 {
	defer f.lock().Unlock()
	return (&scanner{file: f}).scan(format, VaList{args})
}

// Sscanf is sscanf.
func Sscanf(text, format string, args ...any) int32 {
	return scanText([]byte(text)).scan(format, VaList{args})
}

// Vfscanf is vfscanf.
func Vfscanf(f *File, format string, list VaList) int32 { return Fscanf(f, format, list.args...) }

// Vsscanf is vsscanf.
func Vsscanf(text, format string, list VaList) int32 { return Sscanf(text, format, list.args...) }

// A field is one directive of a scanf format. A character that must match has the verb 0.
type field struct {
	discard     bool
	width, size int
	verb        byte
	set         string // the characters between the brackets of %[...], or the one to match
}

func (f *field) parse(format string) (rest string) {
	if format[0] != '%' {
		f.discard, f.set = true, format[:1]
		return format[1:]
	}
	format, f.discard = strings.CutPrefix(format[1:], "*")
	f.width, format = cutCount(format)
	if f.size, format = cutSize(format); format == "" {
		return ""
	}
	f.verb, format = format[0], format[1:]
	switch f.verb {
	case '%':
		f.discard, f.set = true, "%"
	case '[':
		first := min(len(format)-len(strings.TrimPrefix(format, "^"))+1, len(format)) // this one may be a ]
		end := strings.IndexByte(format[first:], ']')
		if end < 0 {
			return ""
		}
		f.set, format = format[:first+end], format[first+end+1:]
	}
	return format
}

// accepts reports whether a character belongs to a %c, %s or %[...].
func (f *field) accepts(c byte) bool {
	if f.verb != '[' {
		return f.verb == 'c' || !isSpace(c)
	}
	set, negated := strings.CutPrefix(f.set, "^")
	for i := range len(set) {
		isRange := set[i] == '-' && i > 0 && i+1 < len(set) && set[i-1] <= set[i+1]
		if isRange && set[i-1] <= c && c <= set[i+1] || !isRange && set[i] == c {
			return !negated
		}
	}
	return negated
}

func (s *scanner) scan(format string, list VaList) (stored int32) {
	for format != "" {
		s.limit = math.MaxInt
		if isSpace(format[0]) {
			s.skip(isSpace)
			format = format[1:]
			continue
		}
		var f field
		format = f.parse(format)
		var target any
		if !f.discard {
			target = list.next()
		}
		if f.verb == 'n' {
			f.store(target, uint64(s.taken))
			continue
		}
		if f.verb != 0 && f.verb != 'c' && f.verb != '[' {
			s.skip(isSpace)
		}
		if _, more := s.peek(); !more && stored == 0 {
			return eof
		}
		if !s.convert(&f, target) {
			break
		}
		if !f.discard {
			stored++
		}
	}
	return stored
}

func (f *field) store(target any, bits uint64) {
	if !f.discard {
		storeInteger(target, f.size, bits)
	}
}

func (s *scanner) convert(f *field, target any) bool {
	if f.width > 0 || f.verb == 'c' {
		s.limit = s.taken + max(f.width, 1)
	}
	switch f.verb {
	case 0, '%':
		_, ok := s.take(func(c byte) bool { return f.set != "" && c == f.set[0] })
		return ok
	case 'c', 's', '[':
		return s.convertText(f, target)
	case 'd', 'u':
		return s.convertInteger(f, target, 10)
	case 'i':
		return s.convertInteger(f, target, 0)
	case 'o':
		return s.convertInteger(f, target, 8)
	case 'x', 'X':
		return s.convertInteger(f, target, 16)
	case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A':
		return s.convertFloat(f, target)
	}
	return false
}

func (s *scanner) convertText(f *field, target any) bool {
	var text []byte
	for c, ok := s.take(f.accepts); ok; c, ok = s.take(f.accepts) {
		text = append(text, c)
	}
	switch {
	case text == nil || f.discard:
	case f.verb == 'c':
		copy(sized(plainBytes(target), len(text)), text)
	default:
		putString(plainBytes(target), text)
	}
	return text != nil
}

func (s *scanner) convertInteger(f *field, target any, base uint64) bool {
	switch n := s.integer(base); {
	case n.end == 0:
		return false
	case f.verb == 'd' || f.verb == 'i':
		f.store(target, uint64(n.signed()))
	default:
		f.store(target, n.unsigned())
	}
	return true
}

func (s *scanner) convertFloat(f *field, target any) bool {
	f.size = max(f.size, 4)
	switch x, end := s.float(8 * f.size); {
	case end == 0:
		return false
	case f.size == 4:
		f.store(target, uint64(math.Float32bits(float32(x))))
	default:
		f.store(target, math.Float64bits(x))
	}
	return true
}
