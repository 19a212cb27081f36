// Package source holds the text of input files and places within them.
package source

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// A File is one input file, decoded, with "\n" line ends.
type File struct {
	Name    string // as the user or an #include spelled it, joined to its folder
	Text    string
	Builtin bool // one of decuda's own headers
	// IncludedAt is the #include that first reached the file; it is not valid for a file on the command line.
	IncludedAt Pos

	indexOnce  sync.Once
	lineStarts []int32
}

// A Pos is a byte in a file. The zero Pos is "no place".
type Pos struct {
	File   *File
	Offset int32
}

// IsValid reports whether p names a place.
func (p Pos) IsValid() bool { return p.File != nil }

// IsBuiltin reports whether p lies in one of decuda's own headers.
func (p Pos) IsBuiltin() bool { return p.File != nil && p.File.Builtin }

// Line returns the line of p, counted from 1, or 0 for no place.
func (p Pos) Line() int {
	if p.File == nil {
		return 0
	}
	starts := p.File.lines()
	return sort.Search(len(starts), func(i int) bool { return starts[i] > p.Offset })
}

// Column returns the column of p in bytes, counted from 1, or 0 for no place.
func (p Pos) Column() int {
	if p.File == nil {
		return 0
	}
	return int(p.Offset-p.File.lines()[p.Line()-1]) + 1
}

// LineText returns the line that holds p, without its line end.
func (p Pos) LineText() string {
	if p.File == nil {
		return ""
	}
	line, _, _ := strings.Cut(p.File.Text[p.File.lines()[p.Line()-1]:], "\n")
	return line
}

// String returns "file:line:col".
func (p Pos) String() string {
	if p.File == nil {
		return "-"
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line(), p.Column())
}

func (f *File) lines() []int32 {
	f.indexOnce.Do(func() {
		f.lineStarts = []int32{0}
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, int32(i+1))
			}
		}
	})
	return f.lineStarts
}

// A Comment is one comment of the source.
type Comment struct {
	Pos         Pos
	Text        string // without its markers, valid UTF-8; a block comment may hold several lines
	BlankBefore bool   // an empty line precedes it
}

// Comments are what a person wrote around a declaration or a statement.
type Comments struct {
	Leading     []Comment // on the lines above
	Trailing    []Comment // on the same line, or inside the construct
	BlankBefore bool      // an empty line lies directly above the construct, below Leading
}

// IsZero reports whether there is nothing to print.
func (c Comments) IsZero() bool {
	return len(c.Leading) == 0 && len(c.Trailing) == 0 && !c.BlankBefore
}
