package object

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// stored is an object of version 1, which every release must read.
const stored = "decuda object 1\n" +
	`[{"file":"a.cu","language":"cu","defines":["N=4"],"arch":86,"sources":{"files":[{"name":"a.cu","text":"aW50IHg7Cg=="}],"found":{"a.cu":0}}}]` + "\n"

var storedUnit = &Unit{File: "a.cu", Language: CUDA, Defines: []string{"N=4"}, Arch: 86,
	Sources: Sources{Files: []File{{"a.cu", []byte("int x;\n")}}, Found: map[string]int{"a.cu": 0}}}

func load(t *testing.T, content string) ([]*Unit, error) {
	name := filepath.Join(t.TempDir(), "a.o")
	if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(name)
}

func member(name, content string) string {
	return fmt.Sprintf("%-48s%-10d`\n%s%s", name, len(content), content, "\n"[:len(content)%2])
}

func TestLoad(t *testing.T) {
	for kind, content := range map[string]string{
		"object": stored,
		"GNU":    archiveMagic + member("/", "odd") + member("//", "long_name.o/\n") + member("/0", stored),
		"BSD":    archiveMagic + member("#1/9", "__.SYMDEF") + member("#1/3", "a.o"+stored),
	} {
		units, err := load(t, content)
		if diff := cmp.Diff([]*Unit{storedUnit}, units); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", kind, err, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for content, cause := range map[string]string{
		"\x7fELF\x02\x01":                          "not compiled by decuda",
		archiveMagic + member("a.o/", "\x7fELF"):   "not compiled by decuda",
		archiveMagic + member("a.o/", stored)[:80]: "damaged archive",
		stored[:60]: "damaged",
		strings.Replace(stored, `"a.cu":0`, `"a.cu":1`, 1): "damaged",
		strings.Replace(stored, "object 1", "object 2", 1): `format "2"`,
	} {
		if _, err := load(t, content); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", content, err, cause)
		}
	}
}
