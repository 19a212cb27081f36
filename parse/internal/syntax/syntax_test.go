package syntax

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda/internal/diag"
)

var update = flag.Bool("update", false, "rewrite the trees in testdata")

// parse returns the tree of text, and its diagnostics.
func parse(t testing.TB, text string, lang Language) (tree string, messages []string) {
	path := filepath.Join(t.TempDir(), "x")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var diags diag.List
	tree = dumpItems(File(tokensOf(path, lang, &diags), lang, &diags), nextDecl)
	for _, d := range diags.All {
		messages = append(messages, fmt.Sprintf("%d:%d: %s", d.Pos.Line(), d.Pos.Column(), d.Message))
	}
	return tree, messages
}

// In testdata each line of source, with ⏎ for a line end, is followed by its tree after a tab.
func TestTrees(t *testing.T) {
	for _, file := range []struct {
		name, wrapper string
		lang          Language
	}{{"statements", "void f() {\n%s\n}", CXX}, {"declarations", "%s", CXX}, {"c", "%s", C}} {
		path := filepath.Join("testdata", file.name+".txt")
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for line := range strings.Lines(string(want)) {
			if line[0] != '\t' {
				tree, messages := parse(t, fmt.Sprintf(file.wrapper, strings.ReplaceAll(line, "⏎", "\n")), file.lang)
				if len(messages) > 0 {
					t.Errorf("%s%q", line, messages)
				}
				if file.wrapper != "%s" {
					tree = tree[strings.Index(tree, "{")+1 : strings.LastIndex(tree, "}")]
				}
				fmt.Fprintf(&got, "%s\t%s\n", line, tree)
			}
		}
		if *update {
			if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
				t.Fatal(err)
			}
		} else if diff := cmp.Diff(string(want), got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string][]string{
		"int a = 1\nint b = ;\nint c c;":    {"1:10: expected ';' after '1'", "2:9: expected an expression before ';'", "3:6: expected ';' before 'c'"},
		"struct S {}\nint a;":               {"1:12: expected ';' after '}'"},
		"EXPORT void f() {}":                {"1:1: unknown type name 'EXPORT'"},
		"REGISTER(a, b);":                   {"1:1: 'REGISTER' is neither a type nor a macro, so it cannot begin a declaration"},
		"void f() { f(a; }":                 {"1:13: '(' is not closed"},
		"void f() {":                        {"1:10: '{' is not closed before the end of the file"},
		"int a; }":                          {"1:8: '}' closes nothing"},
		"void f() { k<<<1>>>(); a; else; }": {"1:13: a launch takes 2 to 4 values between '<<<' and '>>>', not 1", "1:27: 'else' without an 'if'"},
		"int a = 09, b;\nint c = 1x;":       {"1:9: '09' is not a valid number", "2:9: the number '1x' has an invalid suffix"},
		"int a = 99999999999999999999;":     {"1:9: the integer '99999999999999999999' does not fit in 64 bits"},
		"long char a;":                      {"1:1: these type keywords do not go together"},
	} {
		if _, got := parse(t, text, CXX); !cmp.Equal(got, want) {
			t.Errorf("%q:\ngot  %q\nwant %q", text, got, want)
		}
	}
}

func TestNestingLimit(t *testing.T) {
	const n = 100_000
	for _, body := range []string{
		strings.Repeat("(", n) + "1" + strings.Repeat(")", n),
		strings.Repeat("{", n) + strings.Repeat("}", n),
		strings.Repeat("!", n) + "1",
		strings.Repeat("a = ", n) + "1",
		strings.Repeat("V<", n) + "T" + strings.Repeat(">", n) + " x",
		strings.Repeat("if (a) ", n),
		strings.Repeat("do ", n),
	} {
		if _, got := parse(t, "void f() {"+body+";}", CXX); len(got) != 1 || !strings.Contains(got[0], "nested more than") {
			t.Errorf("%.20s: %.200q", body, got)
		}
	}
}

// The ambiguous ones would never end if backtracking multiplied.
func TestLongAndAmbiguousCodeParses(t *testing.T) {
	const long, deep = 20_000, 100
	for _, body := range []string{
		strings.Repeat("a + ", long) + "a",
		"a" + strings.Repeat(" << a", long),
		strings.Repeat("if (a) b; else ", long) + "c",
		"for (;;) " + strings.Repeat("if (a) b; else ", long) + "c",
		strings.Repeat("V<", deep) + "T" + strings.Repeat(">::x", deep),
		strings.Repeat("T(", deep) + "1" + strings.Repeat(")", deep),
		strings.Repeat("sizeof(T(a[", deep) + "1" + strings.Repeat("]))", deep),
		strings.Repeat("Unknown < ", deep) + "1",
	} {
		path := filepath.Join(t.TempDir(), "x")
		if err := os.WriteFile(path, []byte(body+";"), 0o600); err != nil {
			t.Fatal(err)
		}
		var diags diag.List
		p := File(tokensOf(path, CXX, &diags), CXX, &diags).Open(fixedNames{})
		if p.Stmt() == nil || p.Stmt() != nil || diags.Errors() > 0 {
			t.Errorf("%.30s is not one statement (%d errors)", body, diags.Errors())
		}
	}
}

// FuzzParse checks that any text ends in a tree or a diagnostic.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"statements", "declarations", "c"} {
		data, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
		if err != nil {
			f.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			if line[0] != '\t' {
				f.Add(line, name == "c")
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, isC bool) {
		if strings.Contains(text, "include") {
			t.Skip("it would read other files")
		}
		lang := CXX
		if isC {
			lang = C
		}
		parse(t, text, lang)
		parse(t, "void f() {"+text+"}", lang)
	})
}
