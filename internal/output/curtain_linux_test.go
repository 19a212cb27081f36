package output

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAKillBehindTheCurtainLeavesTheOldOutput(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	must(t, write("out", "cuda", false, "a.go=1", "b.go=1"))
	must(t, os.WriteFile("out/notes.txt", []byte("mine"), 0o666))
	t.Chdir("out")
	old := tree(t)
	t.Chdir(root)

	c, err := drawCurtain(filepath.Join(root, "out"), filepath.Join(root, "out", runtimeFolder))
	must(t, err)
	must(t, os.Remove(filepath.Join(c.hidden, "a.go")))
	must(t, c.parent.Close()) // as the kernel would
	t.Chdir("out")
	if diff := cmp.Diff(old, tree(t)); diff != "" {
		t.Errorf("-old +after the kill:\n%s", diff)
	}

	must(t, write(".", "cuda", false, "a.go=2", "b.go=2"))
	if files := tree(t); files["a.go"] != "2" || files["notes.txt"] != "mine" {
		t.Errorf("a shell in the folder sees %q", files)
	}
	if entries, err := os.ReadDir(root); len(entries) != 1 {
		t.Errorf("beside the output: %v, %v", entries, err)
	}
}

func TestFoldersOfTheUsersAreNotHidden(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("out/data", 0o777))
	must(t, os.WriteFile("out/data/x", []byte("mine"), 0o666))
	must(t, write("out", "", false, "a.go=1"))
	if files := tree(t); files["out/a.go"] != "1" || files["out/data/x"] != "mine" || len(files) != 3 {
		t.Errorf("got %q", files)
	}
}
