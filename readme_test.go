package decuda_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"decuda"
)

func readText(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReadmeShowsRealOutput(t *testing.T) {
	const sample = "testdata/samples/saxpy.cu"
	dir := t.TempDir()
	if _, err := decuda.Convert(decuda.Options{Files: []string{sample}, Dir: dir, NoSIMD: true}); err != nil {
		t.Fatal(err)
	}
	readme := readText(t, "README.md")
	for language, file := range map[string]string{"cuda": sample, "go": filepath.Join(dir, "saxpy.go")} {
		excerpt := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(readme)
		if text := readText(t, file); excerpt == nil || !strings.Contains(text, excerpt[1]) {
			t.Errorf("the README's %s is not part of:\n%s", language, text)
		}
	}
}

func TestDocsLinkToFilesThatExist(t *testing.T) {
	pages, err := filepath.Glob("docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	readme := readText(t, "README.md")
	link := regexp.MustCompile(`\]\(([\w./-]+\.md)`)
	for _, page := range append(pages, "README.md") {
		if page != "README.md" && !strings.Contains(readme, "("+filepath.ToSlash(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, match := range link.FindAllStringSubmatch(readText(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
