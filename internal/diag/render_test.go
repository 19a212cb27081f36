package diag

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda/internal/source"
)

func TestRender(t *testing.T) {
	main := &source.File{Name: "main.cu", Text: "\n#include \"a.h\"\n"}
	header := &source.File{Name: "a.h", Text: "\tint 合 = x;\x1b\n", IncludedAt: source.Pos{File: main, Offset: 10}}
	var list List
	for range 2 {
		list.Errorf(source.Pos{File: header, Offset: 11}, "x is not declared").Notef(source.Pos{}, "see above").Hintf("declare it")
	}
	want := "In file included from main.cu:2:\n" +
		"a.h:1:12: error: x is not declared\n" +
		"    1 | \tint 合 = x;\uFFFD\n" +
		"      | \t         ^\n" +
		"decuda: note: see above\n" +
		"  hint: declare it\n"
	if diff := cmp.Diff(want, list.String()); diff != "" {
		t.Error(diff)
	}
}

func TestLongLinesAreClipped(t *testing.T) {
	file := &source.File{Name: "a.cu", Text: strings.Repeat("é", 1e5) + "!" + strings.Repeat("é", 1e5)}
	text := (&Diagnostic{Pos: source.Pos{File: file, Offset: 2e5}, Message: "m"}).Render(false)
	lines := strings.Split(text, "\n")
	if len(text) > 400 || []rune(lines[1])[strings.Index(lines[2], "^")] != '!' {
		t.Errorf("got:\n%s", text)
	}
}
