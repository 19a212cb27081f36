package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

var runtime = fstest.MapFS{
	"mem/mem.go":      {Data: []byte("package mem")},
	"mem/mem_test.go": {Data: []byte("package mem")},
	"cuda/cuda.go":    {Data: []byte(`package cuda; import "decuda/runtime/mem"`)},
	"libc/libc.go":    {Data: []byte("package libc")},
}

func write(dir, imports string, force bool, files ...string) error {
	p := Package{Files: map[string][]byte{}, Imports: strings.Fields(imports), Runtime: runtime}
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		p.Files[name] = []byte(text)
	}
	target, err := Locate(dir, "", false)
	if err != nil {
		return err
	}
	return target.Write(p, force)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tree returns the files in the current folder, but for manifests.
func tree(t *testing.T) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != manifestName {
			data, err := os.ReadFile(name)
			files[name] = string(data)
			return err
		}
		return err
	}))
	return files
}

func TestStandaloneOutputFollowsTheProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("out", "libc", false, "a.go=1", "b.go=1"))
	must(t, os.WriteFile("out/mine.go", []byte("mine"), 0o666))
	must(t, write("out", "cuda", false, "a.go=2"))
	want := map[string]string{
		"out/a.go": "2", "out/mine.go": "mine", "out/go.mod": "module decuda.local/program\n\ngo 1.26\n",
		"out/decudart/cuda/cuda.go": `package cuda; import "decuda.local/program/decudart/mem"`,
		"out/decudart/mem/mem.go":   "package mem",
	}
	if diff := cmp.Diff(want, tree(t)); diff != "" {
		t.Error(diff)
	}
}

func TestPackagesShareTheRuntimeOfTheirModule(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("go.mod", []byte("module example.com/app\ngo 1.26\n"), 0o666))
	must(t, write("x/a", "cuda", false, "a.go=1"))
	must(t, write("b", "libc", false, "b.go=1"))
	if files := tree(t); len(files) != 6 || !strings.Contains(files["decudart/cuda/cuda.go"], `"example.com/app/decudart/mem"`) {
		t.Errorf("got %q", files)
	}
	must(t, os.RemoveAll("x"))
	must(t, write("b", "libc", false, "b.go=1"))
	if files := tree(t); len(files) != 3 {
		t.Errorf("the removed package's runtime stays: %q", files)
	}
}

func TestTheUsersWorkIsNeverLost(t *testing.T) {
	for name, want := range map[string]string{
		"out/a.go":                  "has been edited",
		"out/stale.go":              "has been edited",
		"out/decudart/libc/libc.go": "has been edited",
		"out/new.go":                "was not written by decuda",
		"out/" + manifestName:       "is damaged",
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, write("out", "libc", false, "a.go=1", "stale.go=1"))
			must(t, os.WriteFile(name, []byte("mine"), 0o666))
			before := tree(t)
			err := write("out", "libc", false, "a.go=2", "new.go=2")
			if refusal, ok := errors.AsType[*Refusal](err); !ok || !strings.Contains(refusal.Cause, want) {
				t.Errorf("got %v, want %q", err, want)
			}
			if diff := cmp.Diff(before, tree(t)); diff != "" {
				t.Error(diff)
			}
			if filepath.Ext(name) == ".go" {
				if must(t, write("out", "libc", true, "a.go=2", "new.go=2")); tree(t)[name] == "mine" {
					t.Error("--force left it")
				}
			}
		})
	}
}

func TestAnInterruptedCommitIsRepaired(t *testing.T) {
	for done := range 5 {
		t.Chdir(t.TempDir())
		must(t, write("out", "", false, "a.go=1", "b.go=1", "c.go=1"))
		old, err := readManifest("out")
		must(t, err)
		u := &update{dir: "out", old: old, wanted: map[string][]byte{"a.go": []byte("2"), "b.go": []byte("2")}}
		must(t, u.plan(false))
		steps, err := u.stage(t.TempDir())
		must(t, err)
		for _, s := range steps[:done] {
			must(t, s.do())
		}
		must(t, write("out", "", false, "a.go=3"))
		if files := tree(t); len(files) != 2 || files["out/a.go"] != "3" {
			t.Errorf("after %d steps: %q", done, files)
		}
	}
}

func TestLocateRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("old", 0o777))
	must(t, os.WriteFile("old/go.mod", []byte("module old\ngo 1.21\n"), 0o666))
	for want, dirs := range map[string][2]string{
		"needs Go 1.26": {"old/p"}, "is a file": {"old/go.mod"}, "must lie in the module": {"out", "elsewhere"}, "cannot import": {"out", "out/a b"},
	} {
		if _, err := Locate(dirs[0], dirs[1], false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", dirs, err, want)
		}
	}
}

func TestHandWrittenFilesMustNotClash(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"mine.go", "package other", "mine.go is in package other"},
		{"mine.go", "package p; type F int", "mine.go declares F"},
		{"mine.go", "package p; var _ = 1; func init() {}; func (T) F() {}", ""},
		{"mine_test.go", "package p_test; func F() {}", ""},
		{"gen.go", "//go:build ignore\n\npackage main", ""},
	} {
		t.Chdir(t.TempDir())
		must(t, os.WriteFile(c.name, []byte(c.text), 0o666))
		if err := write(".", "", true, "a.go=package p; var _ = 1; func init() {}; func F() {}"); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAManifestOfVersion1StillOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("out", 0o777))
	must(t, os.WriteFile("out/a.go", []byte("1"), 0o666))
	must(t, os.WriteFile("out/"+manifestName, []byte(`{"version": 1, "files": {"a.go": "6b86b273ff34fce19d6b804eff5a3f57"}}`), 0o666))
	must(t, write("out", "", false, "b.go=2"))
	if files := tree(t); files["out/a.go"] != "" || files["out/b.go"] != "2" {
		t.Errorf("the listed file was not taken for decuda's: %q", files)
	}
}
