package consteval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"decuda/internal/diag"
	"decuda/parse"
)

// check returns the messages and notes that checking text gives.
func check(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "x.cu")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var diags diag.List
	parse.Program(parse.Options{Files: []string{path}}, &diags)
	var messages strings.Builder
	for _, d := range diags.All {
		messages.WriteString(d.Pos.String() + ": " + d.Message + "\n")
		for _, note := range d.Notes {
			messages.WriteString(note.Message + "\n")
		}
	}
	return messages.String()
}

// g++ accepts the file too.
func TestConstants(t *testing.T) {
	text, err := os.ReadFile("testdata/constants.cpp")
	if err != nil {
		t.Fatal(err)
	}
	if got := check(t, string(text)); got != "" {
		t.Error(got)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"static_assert(1 + 1 == 3);":                                 "static",
		"static_assert(1 / 0);":                                      "divides by zero",
		"static_assert(1 << 32);":                                    "shift count",
		"static_assert((int)1e10);":                                  "does not fit",
		"int n; static_assert(n);":                                   "'n' is not constant",
		"int f(); static_assert(f());":                               "'f' is not constexpr",
		"constexpr int a[2] = {}; static_assert(a[2]);":              "past the end",
		"constexpr int a[2] = {}; static_assert(a - 1);":             "leaves its object",
		"constexpr int *p = nullptr; static_assert(*p);":             "points to no object",
		"union U { int i; float f; }; static_assert(U{1}.f);":        "not been initialised",
		"constexpr int &f(int n) { return n; } static_assert(f(1));": "lifetime has ended",
		"constexpr int f(int n) { return f(n); } int a[f(1)];":       "more than 512 deep",
		"constexpr int f() { for (;;) {} } static_assert(f());":      "more than 10000000 steps",
	} {
		if got := check(t, text); !strings.Contains(got, want) {
			t.Errorf("%s\ngot %q, want %q in it", text, got, want)
		}
	}
}
