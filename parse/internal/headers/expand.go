package headers

import (
	"regexp"
	"strings"
)

// A row is one word, or several cells in parentheses.
var rowPattern = regexp.MustCompile(`\([^()]*\)|\S+`)

// expand carries out two directives that spare the headers their repetitions. Macros cannot, since
// the text of a built-in header is not macro-expanded. "#paste FILE" stands for that file, and
// "#each" repeats the lines up to its "#end" for each row of values:
//
//	#each (X, T) in (S, float) (D, double)      void Sscal(float *x);
//	void ${X}scal(${T} *x);                 =>  void Dscal(double *x);
//	#end
func expand(text string) string {
	var out strings.Builder
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		switch directive, argument, _ := strings.Cut(line, " "); directive {
		case "#paste":
			pasted, _ := Read(strings.TrimSpace(argument))
			out.WriteString(pasted)
		case "#each":
			var body string
			body, rest = cutAtEnd(rest)
			out.WriteString(repeat(argument, expand(body)))
		default:
			out.WriteString(line)
			out.WriteByte('\n')
		}
		text = rest
	}
	return out.String()
}

// cutAtEnd splits the text after an #each around the matching #end.
func cutAtEnd(text string) (body, rest string) {
	depth, length := 0, 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#each ") {
			depth++
		} else if strings.TrimSpace(line) == "#end" {
			if depth--; depth < 0 {
				return text[:length], text[length+len(line):]
			}
		}
		length += len(line)
	}
	return text, ""
}

// repeat gives the body once for each row of a table, "NAMES in ROWS".
func repeat(table, body string) string {
	names, rows, _ := strings.Cut(table, " in ")
	var out strings.Builder
	for _, row := range rowPattern.FindAllString(rows, -1) {
		text, values := body, cells(row)
		for i, name := range cells(names) {
			text = strings.ReplaceAll(text, "${"+name+"}", values[i])
		}
		out.WriteString(text)
	}
	return out.String()
}

func cells(row string) []string { return strings.Split(strings.Trim(row, "()"), ", ") }
