package preprocess

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"decuda/internal/diag"
	"decuda/internal/object"
	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// run preprocesses main.cpp among the given files.
func run(t *testing.T, options Options, files map[string]string) (*Result, *diag.List) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	diags := &diag.List{}
	return Run("main.cpp", options, diags), diags
}

func runText(t *testing.T, text string) (*Result, *diag.List) {
	t.Helper()
	return run(t, Options{Language: CXX}, map[string]string{"main.cpp": text})
}

// userText returns the tokens that are not from built-in headers.
func userText(r *Result) []string {
	var words []string
	for _, t := range r.Tokens {
		if t.Kind != token.EOF && !t.Pos.IsBuiltin() {
			words = append(words, t.Text)
		}
	}
	return words
}

func TestAgreesWithGCC(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	const name = "testdata/macros.cpp"
	expanded, err := exec.Command("g++", "-E", "-P", "-std=gnu++17", "-DFLAG", "-DVALUE=a b", "-U__GNUC__", "-D__GNUC__=12", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	diags := &diag.List{}
	got := userText(Run(name, Options{Language: CXX, Defines: []string{"FLAG", "VALUE=a b"}}, diags))
	if len(diags.All) > 0 {
		t.Error(diags)
	}
	want, _ := runText(t, string(expanded))
	if diff := cmp.Diff(userText(want), got); diff != "" {
		t.Errorf("-g++ +decuda:\n%s", diff)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, c := range map[string]struct{ text, charset, want string }{
		"CRLF and ctrl-Z": {text: "#define A \\ \t\r\n 1\r\nA\r\n\x1a", want: "1"},
		"lone CR":         {text: "// c\rx", want: "x"},
		"UTF-8 mark":      {text: "\xef\xbb\xbf#define A 1\nA", want: "1"},
		"UTF-16":          {text: "\xff\xfex\x00 \x00\xe9\x00", want: "x é"},
		"Shift JIS":       {text: "// \x94\x5c\nx", charset: "shift_jis", want: "x"},
		"stray bytes":     {text: "#define ID(x) x\n\"\xe9\" ID(\"\xe9\")", want: "\"\xe9\" \"\\351\""},
		"notebook":        {text: "%%writefile x.cu\nx", want: "x"},
		"no-break spaces": {text: "a\u00a0=\u00a01\u200b;", want: "a = 1 ;"},
		"raw string":      {text: "R\"x(a\\\"\n)\")x\" 1'000", want: `"a\\\"\n)\"" 1000`},
		"backslash":       {text: `#include "util\t.h"`, want: "header"},
		"letter case":     {text: `#include "Util/T.H"`, want: "header"},
		"once":            {text: "#include \"util/t.h\"\n#include \"./util/../util/t.h\"", want: "header"},
		"computed":        {text: "#define H \"util/t.h\"\n#include H", want: "header"},
		"word operators":  {text: "a and not b", want: "a && ! b"},
		"letters":         {text: "#define größe 合計\ngröße", want: "合計"},
	} {
		t.Run(name, func(t *testing.T) {
			r, diags := run(t, Options{Language: CXX, Charset: c.charset}, map[string]string{"main.cpp": c.text, "util/t.h": "#pragma once\nheader"})
			if got := strings.Join(userText(r), " "); got != c.want || len(diags.All) > 0 {
				t.Errorf("got %q, want %q\n%s", got, c.want, diags)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	bomb := "#define M0 1+\n"
	for i := range 48 {
		bomb += fmt.Sprintf("#define M%d M%d M%d\n", i+1, i, i)
	}
	for text, want := range map[string]string{
		"x = “a”;":             "1:5: error: typographic quote",
		"\n/* a":               "2:1: error: unterminated comment",
		`puts("a);`:            "1:6: error: unterminated string",
		"#define A `\nA":       "2:1: error: stray '`'",
		"\x7fELF\x00":          "binary",
		`#include "absent.h"`:  "1:10: error: cannot find the header absent.h",
		"#include <GL/glut.h>": "part of OpenGL",
		`#include "main.cpp"`:  "cycle",
		"#define F(a) a\n" + strings.Repeat("F(", 1e5) + strings.Repeat(")", 1e5): "nested more than 256",
		"#if 1":                 "no #endif",
		"#endif":                "#endif without #if",
		"#if 1 +\n#endif":       "invalid condition",
		"#if 1 / 0\n#endif":     "division by zero",
		"#if 1.5\n#endif":       "1.5 is not valid",
		"#if F(1)\n#endif":      "invalid condition",
		"#error don't":          "#error don't",
		"#inclde <x>":           "unknown preprocessing directive #inclde",
		"#define F(a, a)":       "malformed",
		"#define F(a, b)\nF(1)": "takes 2 arguments, but is given 1",
		"#define F(a)\nF(1":     "no closing parenthesis",
		bomb + "M48":            "50:1: error: the expansion of macro M48 passes the limit",
		"#if " + strings.Repeat("(", 1e5) + "\n#endif": "nested",
	} {
		t.Run(want, func(t *testing.T) {
			if _, diags := runText(t, text); diags.Errors() == 0 || !strings.Contains(diags.All[0].Headline(), want) {
				t.Errorf("got:\n%s", diags)
			}
		})
	}
}

func TestOrigins(t *testing.T) {
	r, _ := runText(t, "#define N 512\n#define M (N)\n#define ADD(a, b) a + b\nADD(x,\n M)")
	var got []string
	for _, tok := range r.Tokens[:len(r.Tokens)-1] {
		text := fmt.Sprintf("%s %d:%d", tok.Text, tok.Pos.Line(), tok.Pos.Column())
		for e := tok.Macro; e != nil; e = e.Parent {
			text += " " + e.Macro.Name
		}
		got = append(got, text)
	}
	want := []string{"x 4:5 ADD", "+ 4:1 ADD", "( 5:2 M ADD", "512 5:2 N M ADD", ") 5:2 M ADD"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestComments(t *testing.T) {
	r, _ := runText(t, "//file\n\n//size\n#define N 1 //unit\n#if 0\n//dead\n#endif\n//lead\nN //trail\nx\n//end\n")
	n, use := r.Macros[0].Comments, r.Tokens[0].Comments
	var got []string
	for _, list := range [][]source.Comment{n.Leading, n.Trailing, use.Leading, use.Trailing, r.EndComments[r.Main]} {
		text := ""
		for _, comment := range list {
			text += "/" + comment.Text
		}
		got = append(got, text)
	}
	if diff := cmp.Diff([]string{"/size", "/unit", "/file/lead", "/trail", "/end"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestUsesArch(t *testing.T) {
	for text, want := range map[string]bool{
		"x": false,
		"#if 0\n#ifdef __CUDA_ARCH__\n#endif\n#endif": false,
		"#define A __CUDA_ARCH__\n#if A\n#endif":      true,
		"#ifndef __CUDA_ARCH__\n#endif":               true,
	} {
		if r, _ := run(t, Options{}, map[string]string{"main.cpp": text}); r.UsesArch != want {
			t.Errorf("%q: UsesArch is %v", text, r.UsesArch)
		}
	}
}

func TestAnyTextEndsInEOF(t *testing.T) {
	pieces := []string{"\n#define ", "\n#if ", "\n#endif", "\n#else", "\n#include ", "\n#line ", "\n", " ", "A", "F", "F(", "(", ")", ",", "#", "##",
		"...", "__VA_ARGS__", "__VA_OPT__", "__COUNTER__", "__LINE__", "defined", "_Pragma", "&&", `"`, "'", `\`, "\\\n", "R\"(", "1", "/*", "<", ">", "\xe9"}
	name := filepath.Join(t.TempDir(), "main.cpp")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 60).Draw(t, "pieces"), "")
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		diags := &diag.List{}
		if r := Run(name, Options{Language: CXX}, diags); r.Tokens[len(r.Tokens)-1].Kind != token.EOF || diags.Errors() > 0 && diags.String() == "" {
			t.Errorf("no EOF, or no message, for %q", text)
		}
	})
}

func FuzzRun(f *testing.F) {
	sample, err := os.ReadFile("testdata/macros.cpp")
	if err != nil {
		f.Fatal(err)
	}
	for lines := range slices.Chunk(bytes.SplitAfter(sample, []byte("\n")), 16) {
		f.Add(bytes.Join(lines, nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := lex.Decode(data, "")
		if err != nil {
			return
		}
		diags := &diag.List{}
		// A restored set keeps the fuzzer's #include lines away from the disk.
		files := Restore(object.Sources{Files: []object.File{{Name: "a.cpp", Text: []byte(text)}}, Found: map[string]int{"a.cpp": 0}}, diags)
		if r := Run("a.cpp", Options{Language: CXX, Files: files}, diags); r.Incomplete && diags.String() == "" {
			t.Error("it stopped with no message")
		}
	})
}

func BenchmarkMacroCalls(b *testing.B) {
	var text strings.Builder
	text.WriteString("#define CHECK(call) do { if (int e = call) fail(e, #call, __FILE__, __LINE__); } while (0)\n#define N 512\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "void f%d(int *v) { for (int i = 0; i < N; i++) v[i] = i; CHECK(copy(v, N)); }\n", i)
	}
	name := filepath.Join(b.TempDir(), "main.cpp")
	if err := os.WriteFile(name, []byte(text.String()), 0o666); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		Run(name, Options{Language: CXX}, &diag.List{})
	}
}

func TestSnapshotStandsForTheDisk(t *testing.T) {
	options := Options{Language: CXX, Files: &FileSet{}}
	first, _ := run(t, options, map[string]string{"main.cpp": "#include \"A.h\"\n#if __has_include(\"b.h\")\nb\n#endif", "a.h": "a", "b.h": ""})
	options.Files = Restore(options.Files.Snapshot(), &diag.List{})
	again, diags := run(t, options, nil)
	if got := userText(again); !cmp.Equal(got, userText(first)) || len(got) != 2 {
		t.Errorf("got %q\n%s", got, diags)
	}
}
