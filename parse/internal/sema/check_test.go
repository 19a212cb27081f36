package sema_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/parse"
)

func check(files ...string) (*ast.Program, *diag.List) {
	diags := &diag.List{}
	return parse.Program(parse.Options{Files: files}, diags), diags
}

// write saves text in a new folder, and returns its path.
func write(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func fixtures(t testing.TB, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures match %s: %v", pattern, err)
	}
	return paths
}

// The accepted fixtures state their expectations by static_assert.
func TestAccepted(t *testing.T) {
	for _, path := range fixtures(t, "accept/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if _, diags := check(path); len(diags.All) > 0 {
				t.Error(diags)
			}
		})
	}
}

func TestAcceptedByGCC(t *testing.T) {
	compile(t, append([]string{"-std=c++17"}, fixtures(t, "accept/*.cpp")...)...)
	compile(t, fixtures(t, "accept/*.c")...)
}

func compile(t *testing.T, args ...string) {
	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip("gcc is not installed")
	}
	if target, _ := exec.Command("gcc", "-dumpmachine").Output(); !regexp.MustCompile(`^x86_64-.*linux`).Match(target) {
		t.Skip("gcc does not target x86-64 Linux")
	}
	if out, err := exec.Command("gcc", append([]string{"-fsyntax-only", "-w"}, args...)...).CombinedOutput(); err != nil {
		t.Errorf("gcc: %v\n%s", err, out)
	}
}

var expectation = regexp.MustCompile(`/\* (ERROR|UNSUPPORTED|NOTE) "(.*?)" \*/`)

// Each error of a fixture has a comment on its line with a regular expression for its message. Notes may have one.
func TestErrors(t *testing.T) {
	for _, path := range fixtures(t, "errors/*.c*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			_, diags := check(path)
			found := messagesOf(diags, path)
			for i, line := range strings.Split(string(text), "\n") {
				for _, want := range expectation.FindAllStringSubmatch(line, -1) {
					at := slices.IndexFunc(found, func(m message) bool {
						return m.line == i+1 && m.kind == want[1] && regexp.MustCompile(want[2]).MatchString(m.text)
					})
					if at < 0 {
						t.Errorf("line %d: missing %s", i+1, want[0])
					} else {
						found = slices.Delete(found, at, at+1)
					}
				}
			}
			for _, m := range found {
				if m.kind != "NOTE" {
					t.Errorf("line %d: unexpected %s %q", m.line, m.kind, m.text)
				}
			}
		})
	}
}

type message struct {
	kind, text string
	line       int // 0 outside the fixture
}

func messagesOf(diags *diag.List, path string) (all []message) {
	add := func(kind string, n diag.Note) {
		m := message{kind: kind, text: n.Message}
		if n.Pos.IsValid() && n.Pos.File.Name == path {
			m.line = n.Pos.Line()
		}
		all = append(all, m)
	}
	for _, d := range diags.All {
		kind := "ERROR"
		if d.Feature != "" {
			kind = "UNSUPPORTED"
		}
		add(kind, diag.Note{Pos: d.Pos, Message: d.Message})
		for _, n := range d.Notes {
			add("NOTE", n)
		}
	}
	return all
}

// FuzzCheck looks for input that makes the checker panic, or report a fault of its own.
func FuzzCheck(f *testing.F) {
	for _, path := range fixtures(f, "accept/*.cpp") {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for part := range strings.SplitSeq(string(text), "\n\n") {
			f.Add(part)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.ContainsAny(text, "#%") {
			t.Skip("a directive could read files")
		}
		if _, diags := check(write(t, "fuzz.cpp", text)); strings.Contains(diags.String(), "internal error") {
			t.Error(diags)
		}
	})
}

func TestSuggestions(t *testing.T) {
	for code, want := range map[string]string{
		"__syncthread();": "did you mean __syncthreads?",
		"threadidx.x;":    "did you mean threadIdx?",
		"p.wieght;":       "did you mean weight?",
		"something_else;": "",
	} {
		_, diags := check(write(t, "main.cu", "struct P { int weight; }; __global__ void k(P p) { "+code+" }"))
		if len(diags.All) != 1 || diags.All[0].Hint != want {
			t.Errorf("%s: want the hint %q, got:\n%v", code, want, diags)
		}
	}
}
