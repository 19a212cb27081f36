// Package regex is std::regex for the ECMAScript grammar, on Go's regexp. A pattern that would mean something else
// there, or that Go lacks, is a fault that names the cause.
package regex

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"decuda/runtime/cxx"
	"decuda/runtime/mem"
	"decuda/runtime/std"
)

// The values of std::regex_constants that have an effect.
const (
	IgnoreCase = 1

	Continuous = 1 << 6
	NoCopy     = 1 << 10
	FirstOnly  = 1 << 11
)

// Pattern is std::regex. Go assignment copies it. The zero Pattern matches nothing.
type Pattern struct {
	*compiled `c:"32"`
}

type compiled struct {
	source                string
	anywhere, whole, here *regexp.Regexp
	// These start one byte early, which tells ^ and \b what comes before.
	later, longest *regexp.Regexp
}

// Compile returns the pattern that source spells, or throws regex_error.
func Compile(source string, flags int32) Pattern {
	source = strings.Clone(source)
	body, err := translate(source)
	if _, valid := errors.AsType[unsupported](err); valid {
		panic(fmt.Errorf("%w, in %q", err, source))
	} else if err != nil {
		cxx.ThrowStandard(cxx.ClassRegexError, err.Error())
	}
	if flags&IgnoreCase != 0 {
		body = "(?i)" + body
	}
	with := func(before, after string) *regexp.Regexp {
		return regexp.MustCompile(before + "(" + body + ")" + after)
	}
	c := &compiled{source, with("", ""), with("^", "$"), with("^", ""), with("^(?s:.+?)", ""), with("^(?s:.)", "")}
	c.longest.Longest()
	return Pattern{c}
}

// Groups returns the number of groups that capture.
func (p *Pattern) Groups() uint32 {
	if p.compiled == nil {
		return 0
	}
	return uint32(p.anywhere.NumSubexp() - 1)
}

// A byteReader gives each byte as a rune of its own.
type byteReader struct{ rest []byte }

func (r *byteReader) ReadRune() (rune, int, error) {
	if len(r.rest) == 0 {
		return 0, 0, io.EOF
	}
	c := r.rest[0]
	r.rest = r.rest[1:]
	return runeOf(c), 1, nil
}

// find returns the start and end of the match in text[from:] and of each group, -1 for one that took no part.
func find(re *regexp.Regexp, text []byte, from int) []int {
	bounds := re.FindReaderSubmatchIndex(&byteReader{text[from:]})
	if bounds == nil {
		return nil
	}
	for i, at := range bounds {
		if at >= 0 {
			bounds[i] += from
		}
	}
	return bounds[2:]
}

func (p *Pattern) search(text []byte, from int) []int {
	switch {
	case p.compiled == nil || from > len(text):
		return nil
	case from == 0:
		return find(p.anywhere, text, 0)
	}
	return find(p.later, text, from-1)
}

// after returns the match that follows the one from start to end.
func (p *Pattern) after(text []byte, start, end int) []int {
	if start < end {
		return p.search(text, end)
	}
	// C++ now looks for the best match here that is not empty, which Go cannot.
	around, from := text, end-1
	if end == 0 {
		around, from = append([]byte{' '}, text...), 0
	}
	if longest := find(p.longest, around, from); longest != nil && longest[0] < longest[1] {
		panic(fmt.Errorf("%w, in %q", unsupported("iterating with a pattern that prefers an empty match"), p.source))
	}
	return p.search(text, end+1)
}

func bytesOf(first, last mem.Ptr[int8]) []byte {
	if first.Equal(last) {
		return nil
	}
	return mem.Bytes(first.Void(), last.Sub(first))
}

// Group is the position of a part of a match. Both are -1 for a group that took no part.
type Group struct{ Start, End int64 }

func groupsOf(bounds []int) (groups std.Vector[Group]) {
	for i := 0; i < len(bounds); i += 2 {
		groups.PushBack(Group{int64(bounds[i]), int64(bounds[i+1])})
	}
	return groups
}

// Match is std::regex_match. It returns the match and its groups, or nothing.
func (p *Pattern) Match(first, last mem.Ptr[int8]) std.Vector[Group] {
	if p.compiled == nil {
		return groupsOf(nil)
	}
	return groupsOf(find(p.whole, bytesOf(first, last), 0))
}

// Search is std::regex_search, with the result of Match.
func (p *Pattern) Search(first, last mem.Ptr[int8], flags int32) std.Vector[Group] {
	if flags&Continuous != 0 && p.compiled != nil {
		return groupsOf(find(p.here, bytesOf(first, last), 0))
	}
	return groupsOf(p.search(bytesOf(first, last), 0))
}

// Next is the step of a std::regex_iterator, with the result of Match.
func (p *Pattern) Next(first, last mem.Ptr[int8], previous Group) std.Vector[Group] {
	return groupsOf(p.after(bytesOf(first, last), int(previous.Start), int(previous.End)))
}

// Replace is std::regex_replace.
func (p *Pattern) Replace(input, format std.Text, flags int32) std.String {
	text, copied := []byte(input), 0
	var out []byte
	for match := p.search(text, 0); match != nil; match = p.after(text, match[0], match[1]) {
		if flags&NoCopy == 0 {
			out = append(out, text[copied:match[0]]...)
		}
		if out, copied = append(out, expand(format, input, copied, match)...), match[1]; flags&FirstOnly != 0 {
			break
		}
	}
	if flags&NoCopy == 0 {
		out = append(out, text[copied:]...)
	}
	return std.NewString(string(out))
}

var reference = regexp.MustCompile("\\$([$&`']|\\d\\d?)")

// expand replaces the references in format by parts of a match. The text before that match starts at from.
func expand(format, text string, from int, match []int) string {
	return reference.ReplaceAllStringFunc(format, func(name string) string {
		group := 0
		switch name[1] {
		case '$':
			return "$"
		case '`':
			return text[from:match[0]]
		case '\'':
			return text[match[1]:]
		case '&':
		default:
			for _, digit := range name[1:] {
				group = 10*group + int(digit-'0')
			}
		}
		if 2*group >= len(match) || match[2*group] < 0 {
			return ""
		}
		return text[match[2*group]:match[2*group+1]]
	})
}
