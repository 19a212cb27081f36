package std

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unsafe"

	"decuda/runtime/cxx"
	"decuda/runtime/mem"
)

// NotFound is std::string::npos.
const NotFound uint64 = math.MaxUint64

// shortCapacity is the capacity of a new string in libstdc++. Programs keep pointers into a string that grows within it.
const shortCapacity = 15

// String is std::string. The zero String is empty. Go assignment moves it; [CopyString] copies it.
type String struct {
	// bytes is nil, or has room for one more byte than it holds, and that byte is zero.
	bytes []byte `c:"32"`
}

// Text is characters on their way into a String or a stream. It may share memory with a String, so it is not kept.
type Text = string

// TextOf returns the characters of s.
func TextOf(s *String) Text { return s.View() }

// TextOfChar returns the one character c.
func TextOfChar(c int8) Text { return string([]byte{byte(c)}) }

// TextOfChars returns the first n characters, zeros included.
func TextOfChars(chars []int8, n uint64) Text {
	if n == 0 {
		return ""
	}
	return string(mem.Bytes(mem.Of(chars).Void(), int(n)))
}

// Repeat returns n times the character c.
func Repeat(n uint64, c int8) Text {
	checkLength(n)
	return strings.Repeat(TextOfChar(c), int(n))
}

func checkLength(n uint64) {
	if n > math.MaxInt64/2 {
		cxx.ThrowStandard(cxx.ClassLengthError, "basic_string::_M_create")
	}
	if n > min(maxAllocation, math.MaxInt-1) {
		cxx.ThrowStandard(cxx.ClassBadAlloc, "std::bad_alloc")
	}
}

// NewString returns a string that holds text.
func NewString(text Text) String {
	var s String
	s.Reserve(uint64(len(text)))
	return *s.Append(text)
}

// CopyString returns a copy of s.
func CopyString(s *String) String { return NewString(s.View()) }

// MoveString returns the characters of s, and leaves s empty.
func MoveString(s *String) String {
	moved := *s
	s.bytes = nil
	return moved
}

// Join is a + b. It consumes a.
func Join(a String, b Text) String { return *a.Append(b) }

// JoinString is a + b. It consumes a.
func JoinString(a String, b *String) String { return *a.AppendString(b) }

// JoinChar is a + b. It consumes a.
func JoinChar(a String, b int8) String { return *a.AppendChar(b) }

// Prepend is a + b.
func Prepend(a Text, b *String) String { return JoinString(NewString(a), b) }

// String returns a copy of the characters.
func (s *String) String() string { return string(s.bytes) }

// View returns the characters without a copy. It is valid until s changes.
func (s *String) View() Text { return unsafe.String(unsafe.SliceData(s.bytes), len(s.bytes)) }

// Size returns the number of characters.
func (s *String) Size() uint64 { return uint64(len(s.bytes)) }

// Empty reports whether there are no characters.
func (s *String) Empty() bool { return len(s.bytes) == 0 }

// Capacity returns how many characters s can hold without moving them.
func (s *String) Capacity() uint64 { return uint64(max(cap(s.bytes)-1, shortCapacity)) }

// Reserve makes the capacity at least n.
func (s *String) Reserve(n uint64) {
	if n >= uint64(cap(s.bytes)) {
		checkLength(n)
		s.bytes = append(make([]byte, 0, max(n, 2*uint64(max(cap(s.bytes)-1, 0)), shortCapacity)+1), s.bytes...)
	}
}

func (s *String) setSize(n uint64) {
	s.Reserve(n)
	s.bytes = s.bytes[:n+1]
	s.bytes[n] = 0
	s.bytes = s.bytes[:n]
}

// Resize drops the characters from n on, or adds copies of c up to n.
func (s *String) Resize(n uint64, c int8) {
	old := s.Size()
	s.setSize(n)
	for i := old; i < n; i++ {
		s.bytes[i] = byte(c)
	}
}

// Clear drops all characters.
func (s *String) Clear() { s.setSize(0) }

// Swap exchanges the characters of two strings.
func (s *String) Swap(other *String) { *s, *other = *other, *s }

// Chars is c_str() and data(): the characters, a zero, and the room after it.
func (s *String) Chars() []int8 {
	s.Reserve(0)
	return unsafe.Slice((*int8)(unsafe.Pointer(unsafe.SliceData(s.bytes))), cap(s.bytes))
}

// Begin returns a pointer to the first character.
func (s *String) Begin() mem.Ptr[int8] { return mem.Of(s.Chars()) }

// End returns a pointer just past the last character.
func (s *String) End() mem.Ptr[int8] { return s.Begin().Add(len(s.bytes)) }

// Checked returns the index i, or throws out_of_range as at() does.
func (s *String) Checked(i uint64) uint64 {
	if i >= s.Size() {
		ThrowOutOfRange(fmt.Sprintf("basic_string::at: __n (which is %d) >= this->size() (which is %d)", i, s.Size()))
	}
	return i
}

// Assign replaces the characters.
func (s *String) Assign(text Text) *String {
	s.Reserve(uint64(len(text)))
	copy(s.bytes[:len(text)], text)
	s.setSize(uint64(len(text)))
	return s
}

// AssignString replaces the characters by a copy of other's.
func (s *String) AssignString(other *String) *String { return s.Assign(other.View()) }

// Take is move assignment.
func (s *String) Take(other *String) *String {
	*s = MoveString(other)
	return s
}

// Append adds text at the end.
func (s *String) Append(text Text) *String {
	old := len(s.bytes)
	s.setSize(uint64(old + len(text)))
	copy(s.bytes[old:], text)
	return s
}

// AppendString adds the characters of other at the end.
func (s *String) AppendString(other *String) *String { return s.Append(other.View()) }

// AppendChar adds c at the end.
func (s *String) AppendChar(c int8) *String {
	s.PushBack(c)
	return s
}

// PushBack adds c at the end.
func (s *String) PushBack(c int8) { s.Resize(s.Size()+1, c) }

// PopBack drops the last character.
func (s *String) PopBack() { s.Assign(s.View()[:len(s.bytes)-1]) }

// span returns the bounds of up to n characters from at on, or throws out_of_range.
func (s *String) span(function string, at, n uint64) (start, end int) {
	if at > s.Size() {
		ThrowOutOfRange(fmt.Sprintf("basic_string::%s: __pos (which is %d) > this->size() (which is %d)", function, at, s.Size()))
	}
	return int(at), int(at + min(n, s.Size()-at))
}

// Substr returns a copy of up to n characters from at on.
func (s *String) Substr(at, n uint64) String {
	start, end := s.span("substr", at, n)
	return NewString(s.View()[start:end])
}

// Erase drops up to n characters from at on.
func (s *String) Erase(at, n uint64) *String {
	s.span("erase", at, n)
	return s.Replace(at, n, "")
}

// EraseRange drops the characters from first up to last, and returns a pointer to the one after them.
func (s *String) EraseRange(first, last mem.Ptr[int8]) mem.Ptr[int8] {
	at := first.Sub(s.Begin())
	return s.Erase(uint64(at), uint64(last.Sub(first))).Begin().Add(at)
}

// Replace puts text in the place of up to n characters from at on.
func (s *String) Replace(at, n uint64, text Text) *String {
	start, end := s.span("replace", at, n)
	size := uint64(len(s.bytes) - (end - start) + len(text))
	added := []byte(text)
	s.Reserve(size)
	s.bytes = slices.Replace(s.bytes, start, end, added...)
	s.setSize(size)
	return s
}

// Compare returns the difference of the first bytes that differ, or else of the lengths.
func Compare(a, b Text) int32 {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return int32(a[i]) - int32(b[i])
		}
	}
	return int32(max(min(len(a)-len(b), math.MaxInt32), math.MinInt32))
}

// Compare compares s with text, as [Compare] does.
func (s *String) Compare(text Text) int32 { return Compare(s.View(), text) }

// CompareString compares s with other, as [Compare] does.
func (s *String) CompareString(other *String) int32 { return Compare(s.View(), other.View()) }

// Find returns the first position of text at or after from, or NotFound.
func (s *String) Find(text Text, from uint64) uint64 {
	if from <= s.Size() {
		if i := strings.Index(s.View()[from:], text); i >= 0 {
			return from + uint64(i)
		}
	}
	return NotFound
}

// FindLast returns the last position of text at or before from, or NotFound.
func (s *String) FindLast(text Text, from uint64) uint64 {
	end := min(min(from, s.Size())+uint64(len(text)), s.Size())
	return uint64(strings.LastIndex(s.View()[:end], text))
}

func (s *String) scanForward(set Text, from uint64, wanted bool) uint64 {
	for i := from; i < s.Size(); i++ {
		if (strings.IndexByte(set, s.bytes[i]) >= 0) == wanted {
			return i
		}
	}
	return NotFound
}

func (s *String) scanBackward(set Text, from uint64, wanted bool) uint64 {
	for i := min(from, s.Size()-1); i < s.Size(); i-- {
		if (strings.IndexByte(set, s.bytes[i]) >= 0) == wanted {
			return i
		}
	}
	return NotFound
}

// FindFirstOf returns the first position at or after from of a character in set, or NotFound.
func (s *String) FindFirstOf(set Text, from uint64) uint64 { return s.scanForward(set, from, true) }

// FindFirstNotOf returns the first position at or after from of a character outside set, or NotFound.
func (s *String) FindFirstNotOf(set Text, from uint64) uint64 { return s.scanForward(set, from, false) }

// FindLastOf returns the last position at or before from of a character in set, or NotFound.
func (s *String) FindLastOf(set Text, from uint64) uint64 { return s.scanBackward(set, from, true) }

// FindLastNotOf returns the last position at or before from of a character outside set, or NotFound.
func (s *String) FindLastNotOf(set Text, from uint64) uint64 { return s.scanBackward(set, from, false) }
