package compare

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"decuda/corpus/internal/recording"
)

// A layout is the fields of an element, without its padding.
type layout struct {
	size   int
	fields []field
}

// A field is a run of values of one kind: a letter (i, u, f, b for bfloat, p for pointer) and their size.
type field struct {
	name          string
	kind          string
	offset, count int
}

func (f field) size() int { return int(f.kind[1] - '0') }

// layoutOf returns the layout of a download. The converted program sends lines of "offset kind count name",
// after a line with the size; it is trusted unless the recording names an arithmetic type.
func layoutOf(want, got *recording.Download) (l layout, known bool) {
	if kind, ok := recording.Numbers[want.Type]; ok {
		f := field{kind: kind, count: 1}
		return layout{f.size(), []field{f}}, true
	}
	lines := strings.Split(strings.TrimSuffix(got.Layout, "\n"), "\n")
	var err error
	if l.size, err = strconv.Atoi(lines[0]); err != nil || l.size <= 0 {
		return layout{}, false
	}
	for _, line := range lines[1:] {
		var f field
		if n, _ := fmt.Sscan(line, &f.offset, &f.kind, &f.count, &f.name); n < 3 { // a plain number has no name
			return layout{}, false
		}
		l.fields = append(l.fields, f)
	}
	return l, len(l.fields) > 0
}

// isExact reports whether equal values mean equal bytes: the fields are integers, and leave no gap.
func (l layout) isExact() bool {
	covered := 0
	for _, f := range l.fields {
		if f.kind[0] != 'i' && f.kind[0] != 'u' {
			return false
		}
		covered += f.size() * f.count
	}
	return covered == l.size
}

// A value is one number or pointer in a download.
type value struct {
	field    int // in the layout
	offset   int // in the data
	inSample int // its offset there
	bytes    []byte
}

// values yields the values that lie wholly in d's sample.
func (l layout) values(d *recording.Download) iter.Seq[value] {
	return func(yield func(value) bool) {
		before := 0
		for start, piece := range d.Pieces() {
			end := start + len(piece)
			for element := start - start%l.size; element < end; element += l.size {
				for i, f := range l.fields {
					first, size := element+f.offset, f.size()
					for n := max(0, (start-first+size-1)/size); n < f.count && first+(n+1)*size <= end; n++ {
						if at := first + n*size; !yield(value{i, at, before + at - start, piece[at-start:][:size]}) {
							return
						}
					}
				}
			}
			before += len(piece)
		}
	}
}

// path names a value, as in "[17].position[2]".
func (l layout) path(v value) string {
	f := l.fields[v.field]
	path := fmt.Sprintf("[%d]%s", v.offset/l.size, f.name)
	if f.count > 1 {
		path += fmt.Sprintf("[%d]", (v.offset%l.size-f.offset)/f.size())
	}
	return path
}

func unsigned(data []byte) uint64 {
	var word [8]byte
	copy(word[:], data)
	return binary.LittleEndian.Uint64(word[:])
}

func signed(data []byte) int64 {
	shift := 64 - 8*len(data)
	return int64(unsigned(data)) << shift >> shift
}

// number returns the value of data as nearly as a float64 can hold it.
func (f field) number(data []byte) float64 {
	switch {
	case f.kind == "f2":
		return halfValue(uint16(unsigned(data)))
	case f.kind == "b2":
		return float64(math.Float32frombits(uint32(unsigned(data)) << 16))
	case f.kind[0] == 'f':
		return recording.Float(data)
	case f.kind[0] == 'i':
		return float64(signed(data))
	}
	return float64(unsigned(data))
}

func halfValue(half uint16) float64 {
	sign := 1 - 2*float64(half>>15)
	switch exponent, fraction := int(half>>10&31), float64(half&1023); {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 31:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	}
	return math.NaN()
}

// remaining returns the bytes from a pointer to the end of its allocation, if that is known.
func remaining(pointer uint64) (uint64, bool) {
	return pointer &^ recording.PointerTag, pointer>>48 == recording.PointerTag>>48 && pointer != recording.UnknownPointer
}

func samePointer(a, b uint64) bool {
	_, aKnown := remaining(a)
	_, bKnown := remaining(b)
	return a == b || a != 0 && b != 0 && (!aKnown || !bKnown)
}

func (f field) format(data []byte) string {
	switch bytes, known := remaining(unsigned(data)); {
	case f.kind[0] == 'i':
		return fmt.Sprint(signed(data))
	case f.kind[0] == 'u':
		return fmt.Sprint(unsigned(data))
	case f.kind[0] != 'p':
		return strconv.FormatFloat(f.number(data), 'g', -1, max(8*f.size(), 32))
	case known:
		return fmt.Sprintf("a pointer %d bytes before the end of its allocation", bytes)
	case unsigned(data) == 0:
		return "null"
	}
	return "a pointer"
}
