package mem

import (
	"bytes"
)

// CString returns a pointer to a new copy of s that ends with a NUL.
func CString(s string) Ptr[int8] {
	text := make([]byte, len(s)+1)
	copy(text, s)
	return Ptr[int8](Of(text))
}

// String returns the text from p up to its NUL, which must exist.
func String(p Ptr[int8]) string {
	p.At(0)
	text := Ptr[byte](p).Slice()
	end := bytes.IndexByte(text, 0)
	if end < 0 {
		panic(faultf("a string has no NUL within its %d bytes", len(text)))
	}
	return string(text[:end])
}

// StringOf is [String] for a pointer that is a slice.
func StringOf(s []int8) string { return String(Of(s)) }
