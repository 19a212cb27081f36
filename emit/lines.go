package emit

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A lineMap builds the table that program.MapLines reads. Statements carry marks through jennifer. Formatting then
// adds and removes blank lines and comments, but keeps the lines of code one for one, so marks go by those.
type lineMap struct {
	places     []source.Pos
	ofCodeLine []source.Pos
}

const (
	markByte  = "\x01" // around the number of a mark; neither comments nor strings are printed with it
	tableHole = "theLineTable"
)

// mark returns the start of a statement that comes from pos. Code of built-in headers gets none, so that
// a fault there names the caller.
func (m *lineMap) mark(pos source.Pos) *jen.Statement {
	if !pos.IsValid() || pos.IsBuiltin() {
		return &jen.Statement{}
	}
	m.places = append(m.places, pos)
	return jen.Id(markByte + strconv.Itoa(len(m.places)-1) + markByte)
}

// nowhere is the place of code that no line of the source gave.
var nowhere = source.Pos{File: new(source.File)}

// startOf returns the start of a function, which must not seem to continue the one above it.
func (m *lineMap) startOf(f *ir.Func) *jen.Statement {
	if stmts := f.Body.Stmts; len(m.places) == 0 || len(stmts) == 0 || stmts[0].Info().Pos.IsValid() && !stmts[0].Info().Pos.IsBuiltin() {
		return &jen.Statement{}
	}
	return m.mark(nowhere)
}

func isCode(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) > 0 && !bytes.HasPrefix(line, []byte("//"))
}

// shortClosure matches a function literal that only returns a value, and has no comment or string.
var shortClosure = regexp.MustCompile(`func \([^\n(){}"]*\) [^\n(){}"/]*\{\n(\x01\d+\x01 )?return [^\n{}"/]*\n\}`)

// joinLines puts a closure on one line, if it is so short that gofmt is sure to leave it there.
func joinLines(closure []byte) []byte {
	const longest = 80
	if len(closure) > longest {
		return closure
	}
	return bytes.ReplaceAll(closure, []byte("\n"), []byte(" "))
}

// takeMarks notes the first mark of each line, and returns the text without marks.
func (m *lineMap) takeMarks(raw []byte) []byte {
	raw = shortClosure.ReplaceAllFunc(raw, joinLines)
	text := make([]byte, 0, len(raw))
	for line := range bytes.Lines(raw) {
		start := len(text)
		var pos source.Pos
		for {
			before, rest, marked := bytes.Cut(line, []byte(markByte))
			text = append(text, before...)
			if !marked {
				break
			}
			var number []byte
			number, line, _ = bytes.Cut(rest, []byte(markByte))
			if index, _ := strconv.Atoi(string(number)); !pos.IsValid() {
				pos = m.places[index]
			}
		}
		if isCode(text[start:]) {
			m.ofCodeLine = append(m.ofCodeLine, pos)
		}
	}
	return text
}

// fillTable puts the table into the last line of the formatted file.
func (m *lineMap) fillTable(formatted []byte) []byte {
	if len(m.places) == 0 {
		return formatted
	}
	var steps, files []string
	var last struct{ goLine, cudaLine, file int }
	goLine, codeLine := 0, 0
	for line := range bytes.Lines(formatted) {
		goLine++
		if !isCode(line) {
			continue
		}
		pos := m.ofCodeLine[min(codeLine, len(m.ofCodeLine)-1)]
		codeLine++
		if !pos.IsValid() {
			continue
		}
		file, cudaLine := last.file, 0
		if pos != nowhere {
			name := strconv.Quote(filepath.Base(pos.File.Name))
			if !slices.Contains(files, name) {
				files = append(files, name)
			}
			file, cudaLine = slices.Index(files, name), pos.Line()
		}
		if file == last.file && cudaLine == last.cudaLine {
			continue
		}
		step := fmt.Sprintf("%d,%d", goLine-last.goLine, cudaLine-last.cudaLine)
		if file != last.file {
			step += "," + strconv.Itoa(file)
		}
		steps = append(steps, step)
		last.goLine, last.cudaLine, last.file = goLine, cudaLine, file
	}
	table := fmt.Sprintf("%d, %q, %s", goLine, strings.Join(steps, " "), strings.Join(files, ", "))
	hole := bytes.LastIndex(formatted, []byte(tableHole))
	return slices.Concat(formatted[:hole], []byte(table), formatted[hole+len(tableHole):])
}
