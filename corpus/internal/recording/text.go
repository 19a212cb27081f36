package recording

import (
	"bytes"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Text is a program's standard output, or a file that it wrote.
type Text struct {
	Missing bool   `json:"missing,omitempty"` // this run did not write the file
	Size    int    `json:"size"`
	Digest  string `json:"digest"`
	Binary  bool   `json:"binary,omitempty"` // it holds NUL bytes, and no line is kept
	Lines   int    `json:"lines"`
	// Kept holds all lines if Stride is 0. Otherwise it holds the beginnings of every Stride-th one and of the last few.
	Kept   []string `json:"kept,omitempty"`
	Stride int      `json:"stride,omitempty"`
}

const (
	maxWholeText = 192 << 10 // bytes
	tailLines    = 40
	maxLine      = 1 << 10 // bytes, of a text that is not kept whole
)

func newText(data []byte, isFile bool, stride int) Text {
	t := Text{Size: len(data), Digest: digest(data), Binary: isFile && bytes.IndexByte(data, 0) >= 0}
	if t.Binary {
		return t
	}
	for line := range bytes.Lines(data) {
		// JSON holds only UTF-8; this spelling keeps other bytes apart.
		t.Kept = append(t.Kept, escapeStrayBytes(strings.TrimSuffix(string(line), "\n")))
	}
	t.Lines = len(t.Kept)
	t.thin(stride)
	return t
}

func escapeStrayBytes(line string) string {
	if utf8.ValidString(line) {
		return line
	}
	quoted := strconv.Quote(line)
	return quoted[1 : len(quoted)-1]
}

// strideFor returns the stride at which data is small enough to keep.
func strideFor(data []byte) int {
	if len(data) <= maxWholeText {
		return 0
	}
	return 1 << bits.Len(uint(min(len(data), maxLine*(bytes.Count(data, []byte("\n"))+1))/maxWholeText))
}

// Numbers returns the line number, from 1, of each kept line.
func (t *Text) Numbers() []int {
	var numbers []int
	tail := max(t.Lines-tailLines, 0)
	for i := 0; i < t.Lines && len(numbers) < len(t.Kept); {
		numbers = append(numbers, i+1)
		if i >= tail {
			i++
		} else {
			i += min(max(t.Stride, 1), tail-i)
		}
	}
	return numbers
}

// thin raises the stride to a multiple of itself.
func (t *Text) thin(stride int) {
	if stride == 0 {
		return
	}
	var kept []string
	for i, number := range t.Numbers() {
		if line := t.Kept[i]; (number-1)%stride == 0 || number > t.Lines-tailLines {
			kept = append(kept, firstFields(line))
		}
	}
	t.Kept, t.Stride = kept, stride
}

// firstFields cuts a long line after a fixed number of fields, which does not depend on how wide its numbers are.
func firstFields(line string) string {
	const maxFields = 64
	if fields := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == ',' }); len(fields) > maxFields {
		line = strings.Join(fields[:maxFields], " ")
	}
	return strings.ToValidUTF8(line[:min(len(line), 2*maxLine)], "")
}
