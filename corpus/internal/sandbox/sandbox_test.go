package sandbox

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestWritesStayInTheBox(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{"data/in": {Data: []byte("in")}, "src/p/old": {Data: []byte("old")}, "src/p/sub/kept": {}}); err != nil {
		t.Fatal(err)
	}
	box, err := New(filepath.Join(root, "src/p"), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	input, err := os.ReadFile(box.Dir + "/../../data/in")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"old", "sub/new"} {
		if err := os.WriteFile(filepath.Join(box.Dir, name), input, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	written, err := box.Written(100)
	if diff := cmp.Diff(map[string][]byte{"old": input, "sub/new": input}, written); diff != "" || err != nil {
		t.Error(diff, err)
	}
	if original, _ := os.ReadFile(filepath.Join(root, "src/p/old")); string(original) != "old" {
		t.Errorf("the user's file now holds %q", original)
	}
}
