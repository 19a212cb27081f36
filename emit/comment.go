package emit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// plainText replaces what may not stand in one line of a Go comment.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && (unicode.IsControl(r) || r == '\uFEFF' || r == '\u2028' || r == '\u2029') {
			return ' '
		}
		return r
	}, text)
}

// commentLines returns the text of a comment, without the rulers and margins of C's style.
func commentLines(c source.Comment) []string {
	lines := strings.Split(c.Text, "\n")
	lines[0] = strings.TrimLeft(lines[0], "/*!")
	starred := len(lines) > 1 && !slices.ContainsFunc(lines[1:], func(line string) bool {
		line = strings.TrimSpace(line)
		return line != "" && line[0] != '*'
	})
	for i, line := range lines {
		line = plainText(line)
		if starred {
			line = strings.TrimLeft(strings.TrimSpace(line), "*")
		}
		if isRuler(line) {
			line = ""
		}
		lines[i] = strings.TrimSpace(line)
	}
	for len(lines) > 0 && lines[0] == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isRuler(line string) bool { return len(line) > 3 && strings.Trim(line, " \t/*-=#~_+") == "" }

// defuse breaks up what the Go tools take for a build constraint wherever it stands in a comment.
var defuse = strings.NewReplacer("+build", "+ build", "//go:", "// go:")

// commentText returns one line as a Go comment. The space keeps it from being a directive, and the
// quotation mark from looking to vet like a mistyped one.
func commentText(line string) string {
	if strings.HasPrefix(line, "go:") {
		line = "> " + line
	}
	return strings.TrimSpace("// " + defuse.Replace(line))
}

// takeOpeningComments removes from decls the comments that open their file above its first directive, and returns
// them as lines of Go. They are about the file, not about the declaration that follows the includes.
func takeOpeningComments(decls []ir.Decl) (lines []string) {
	if len(decls) == 0 || !decls[0].Info().Pos.IsValid() || decls[0].Info().Pos.IsBuiltin() {
		return nil
	}
	file := decls[0].Info().Pos.File
	opening := openingComments.FindString(file.Text)
	if opening == "" {
		return nil
	}
	for _, d := range decls {
		comments := &d.Info().Comments
		for len(comments.Leading) > 0 && comments.Leading[0].Pos.File == file && int(comments.Leading[0].Pos.Offset) < len(opening) {
			comments.Leading = comments.Leading[1:]
			comments.BlankBefore = comments.BlankBefore && len(comments.Leading) > 0
		}
	}
	// They come from the text, since the declaration that carried them may be gone.
	for _, text := range anyComment.FindAllString(opening, -1) {
		if text = strings.TrimSuffix(text, "\n"); strings.HasPrefix(text, "/*") {
			text = strings.TrimSuffix(text, "*/")
		}
		for _, line := range commentLines(source.Comment{Text: text[len("//"):]}) {
			lines = append(lines, commentText(line))
		}
	}
	return lines
}

const commentPattern = `//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/`

var (
	anyComment      = regexp.MustCompile(commentPattern)
	openingComments = regexp.MustCompile(`^(?:\s|` + commentPattern + `)*#\s*(?:include|if|pragma)`)
)

// A lineList collects the lines of a block.
type lineList []jen.Code

func (l *lineList) add(code jen.Code) { *l = append(*l, code) }

var blankLine jen.Code = jen.Empty()

// blank adds an empty line, except at the start.
func (l *lineList) blank() {
	if len(*l) > 0 {
		l.add(blankLine)
	}
}

func (l *lineList) comments(comments []source.Comment) {
	for i, c := range comments {
		if c.BlankBefore {
			l.blank()
		}
		lines := commentLines(c)
		if strings.TrimSpace(c.Text) == "" && i > 0 && i < len(comments)-1 {
			lines = []string{""}
		}
		for _, line := range lines {
			l.add(jen.Comment(commentText(line)))
		}
	}
}

// above adds the comments that go above a construct, and returns the one for the end of its first line, if any.
func (l *lineList) above(c source.Comments) (trailing string) {
	l.comments(c.Leading)
	if c.BlankBefore {
		l.blank()
	}
	if len(c.Trailing) == 1 {
		if lines := commentLines(c.Trailing[0]); len(lines) == 1 {
			return commentText(lines[0])
		}
	}
	l.comments(c.Trailing)
	return ""
}

// commented adds a construct with its comments.
func (l *lineList) commented(c source.Comments, code *jen.Statement) {
	if trailing := l.above(c); trailing != "" {
		code.Comment(trailing)
	}
	l.add(code)
}

// braces returns the lines in braces, with a comment after the opening one.
func braces(comment string, lines lineList) *jen.Statement {
	for len(lines) > 0 && lines[len(lines)-1] == blankLine {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		return jen.Op("{" + comment + "\n}")
	}
	return jen.Custom(jen.Options{Open: "{" + comment, Close: "}", Multi: true}, lines...)
}

// withGoName returns the comments of a declaration, with its Go name if they open with its name in the source.
func withGoName(c source.Comments, sourceName, goName string) source.Comments {
	if sourceName == goName || sourceName == "main" {
		return c
	}
	first := len(c.Leading) - 1
	for first > 0 && !c.Leading[first].BlankBefore {
		first--
	}
	if first < 0 {
		return c
	}
	if lines := commentLines(c.Leading[first]); len(lines) > 0 && strings.HasPrefix(lines[0], sourceName+" ") {
		c.Leading = slices.Clone(c.Leading)
		c.Leading[first].Text = strings.Replace(c.Leading[first].Text, sourceName, goName, 1)
	}
	return c
}
