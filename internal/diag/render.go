package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"decuda/internal/source"
)

// String returns "error" or "warning".
func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// Distinct returns the diagnostics without repeats, which arise when a file is read for the host and for the device.
func (l *List) Distinct() []*Diagnostic {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(l.All), func(d *Diagnostic) bool {
		repeat := seen[d.Headline()]
		seen[d.Headline()] = true
		return repeat
	})
}

// String renders every distinct diagnostic, without colour.
func (l *List) String() string {
	var b strings.Builder
	for _, d := range l.Distinct() {
		b.WriteString(d.Render(false))
	}
	return b.String()
}

// Headline returns the first line of d: "file:line:col: error: cause".
func (d *Diagnostic) Headline() string {
	return fmt.Sprintf("%s: %s: %s", place(d.Pos), d.Severity, d.Message)
}

// Render returns d as a compiler prints it: the includes that lead to it, the cause, the source line, the notes and the hint.
func (d *Diagnostic) Render(colour bool) string {
	r := renderer{colour: colour}
	r.includes(d.Pos)
	style := red
	if d.Severity == Warning {
		style = magenta
	}
	r.message(d.Pos, d.Severity.String(), style, d.Message)
	for _, note := range d.Notes {
		r.message(note.Pos, "note", cyan, note.Message)
	}
	if d.Hint != "" {
		fmt.Fprintf(&r.text, "  %s %s\n", r.paint(green, "hint:"), printable(d.Hint))
	}
	return r.text.String()
}

// Parameters of ANSI escape sequences.
const (
	bold    = "1"
	red     = "1;31"
	green   = "1;32"
	magenta = "1;35"
	cyan    = "1;36"
)

const (
	maxIncludes  = 8    // lines of "In file included from"
	maxMessage   = 1000 // bytes
	contextBytes = 80   // of a source line, on each side of the caret
)

type renderer struct {
	text   strings.Builder
	colour bool
}

func (r *renderer) paint(style, text string) string {
	if !r.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (r *renderer) includes(pos source.Pos) {
	for range maxIncludes {
		if !pos.IsValid() || !pos.File.IncludedAt.IsValid() {
			return
		}
		pos = pos.File.IncludedAt
		fmt.Fprintf(&r.text, "In file included from %s:%d:\n", printable(pos.File.Name), pos.Line())
	}
}

func (r *renderer) message(pos source.Pos, label, style, message string) {
	if len(message) > maxMessage {
		message = message[:runeStart(message, maxMessage)] + "..."
	}
	fmt.Fprintf(&r.text, "%s %s %s\n", r.paint(bold, printable(place(pos))+":"), r.paint(style, label+":"), printable(message))
	if line := pos.LineText(); line != "" {
		before, after := clip(line, min(pos.Column()-1, len(line)))
		number := fmt.Sprintf("%5d", pos.Line())
		fmt.Fprintf(&r.text, "%s | %s%s\n", number, before, after)
		fmt.Fprintf(&r.text, "%*s | %s%s\n", len(number), "", blanked(before), r.paint(green, "^"))
	}
}

func place(pos source.Pos) string {
	if !pos.IsValid() {
		return "decuda"
	}
	return pos.String()
}

// clip splits a line at the caret, and shortens both parts.
func clip(line string, caret int) (before, after string) {
	before, after = line[:caret], line[caret:]
	if len(before) > contextBytes {
		before = "..." + before[runeStart(before, len(before)-contextBytes):]
	}
	if len(after) > contextBytes {
		after = after[:runeStart(after, contextBytes)] + "..."
	}
	return printable(before), printable(after)
}

func runeStart(text string, i int) int {
	for i > 0 && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// printable keeps the user's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// blanked returns white space as wide as text.
func blanked(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			b.WriteByte('\t')
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			b.WriteString("  ")
		default:
			b.WriteByte(' ')
		}
	}
	return b.String()
}
