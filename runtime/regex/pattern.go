package regex

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
)

// highBytes is where the bytes above ASCII lie as runes: among private ones, which have no letter case.
const highBytes = 0xE000

func runeOf(b byte) rune {
	if b < 0x80 {
		return rune(b)
	}
	return highBytes + rune(b)
}

// An unsupported is a part of a valid pattern that Go's regexp lacks, or to which it gives another meaning.
type unsupported string

func (u unsupported) Error() string { return "std::regex: " + string(u) + " is not supported" }

var errEnd = errors.New("the regular expression ends too soon")

// A translator turns an ECMAScript pattern over bytes into one of Go's.
type translator struct {
	rest string
	out  strings.Builder
	err  error
}

func translate(pattern string) (string, error) {
	t := &translator{rest: pattern}
	for t.rest != "" && t.err == nil {
		t.term()
	}
	if t.err != nil {
		return "", t.err
	}
	tree, err := syntax.Parse(t.out.String(), syntax.Perl)
	if fault, ok := errors.AsType[*syntax.Error](err); ok && slices.Contains(goLimits, fault.Code) {
		return "", unsupported("a repetition that is doubled, reversed or above 1000")
	} else if err == nil && repeatsNothing(tree) {
		return "", unsupported("repeating a group that may be empty")
	}
	return t.out.String(), err
}

var goLimits = []syntax.ErrorCode{syntax.ErrInvalidRepeatOp, syntax.ErrInvalidRepeatSize, syntax.ErrLarge}

// repeatsNothing finds the loops whose empty rounds the two engines treat differently.
func repeatsNothing(re *syntax.Regexp) bool {
	if re.Op == syntax.OpStar || re.Op == syntax.OpPlus || re.Op == syntax.OpRepeat && re.Max != 1 {
		if regexp.MustCompile(re.Sub[0].String()).MatchString("") {
			return true
		}
	}
	return slices.ContainsFunc(re.Sub, repeatsNothing)
}

func (t *translator) take(prefix string) (found bool) {
	t.rest, found = strings.CutPrefix(t.rest, prefix)
	return found
}

func (t *translator) next() byte {
	if t.rest == "" {
		t.err = errEnd
		return 0
	}
	c := t.rest[0]
	t.rest = t.rest[1:]
	return c
}

func (t *translator) literal(c byte) { fmt.Fprintf(&t.out, `\x{%x}`, runeOf(c)) }

var counts = regexp.MustCompile(`^\d+(,\d*)?}`)

func (t *translator) term() {
	switch c := t.next(); {
	case c == '(' && t.take("?:"):
		t.out.WriteString("(?:")
	case c == '(' && (t.take("?=") || t.take("?!")):
		t.err = unsupported("lookahead")
	case c == '(' && t.take("?"):
		t.err = errors.New("invalid '(?...)' zero-width assertion in regular expression")
	case c == '{':
		count := counts.FindString(t.rest)
		if t.take(count); count == "" {
			t.err = errors.New("invalid range in '{}' in regular expression")
		}
		t.out.WriteString("{" + count)
	case c == '.':
		t.out.WriteString(`[^\n\r]`)
	case c == '[':
		t.class()
	case c == '\\' && t.take("b"):
		t.out.WriteString(`\b`)
	case c == '\\' && t.take("B"):
		t.out.WriteString(`\B`)
	case c == '\\':
		t.out.WriteByte('[')
		t.escape()
		t.out.WriteByte(']')
	case strings.IndexByte("()|*+?^$", c) >= 0:
		t.out.WriteByte(c)
	default:
		t.literal(c)
	}
}

var className = regexp.MustCompile(`^:[a-z]+:]`)

func (t *translator) class() {
	switch {
	case t.take("]"):
		t.out.WriteString(`[^\x00-\x{10FFFF}]`)
		return
	case t.take("^]"):
		t.out.WriteString(`[\x00-\x{10FFFF}]`)
		return
	}
	if t.out.WriteByte('['); t.take("^") {
		t.out.WriteByte('^')
	}
	for t.err == nil && !t.take("]") {
		switch c := t.next(); {
		case c == '[' && className.MatchString(t.rest):
			name := className.FindString(t.rest)
			t.take(name)
			t.out.WriteString("[" + shortNames.Replace(name))
		case c == '[' && (t.take(".") || t.take("=")):
			t.err = unsupported("a collating element")
		case c == '\\':
			t.escape()
		case c == '-':
			t.out.WriteByte(c)
		default:
			t.literal(c)
		}
	}
	t.out.WriteByte(']')
}

var (
	shortNames   = strings.NewReplacer(":d:", ":digit:", ":s:", ":space:", ":w:", ":word:")
	classEscapes = map[byte]string{'d': `\d`, 'D': `\D`, 'w': `\w`, 'W': `\W`, 's': `[:space:]`, 'S': `[:^space:]`}
	controls     = map[byte]byte{'0': 0, 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v'}
)

// escape writes what follows a backslash, as a member of a class.
func (t *translator) escape() {
	c := t.next()
	control, isControl := controls[c]
	switch {
	case classEscapes[c] != "":
		t.out.WriteString(classEscapes[c])
	case isControl:
		t.literal(control)
	case c == 'x':
		code, err := strconv.ParseUint(string([]byte{t.next(), t.next()}), 16, 8)
		t.literal(byte(code))
		t.err = errors.Join(t.err, err)
	case c >= '1' && c <= '9':
		t.err = unsupported("a backreference")
	case c == 'c' || c == 'u':
		t.err = unsupported(`the escape \` + string(rune(c)))
	default:
		t.literal(c)
	}
}
