package decuda_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda"
)

var updateSnapshots = flag.Bool("update-snapshots", false, "rewrite the snapshots of emitted Go; read the difference before you commit it")

// lineTable is the end of a file, which changes with every line above it.
var lineTable = regexp.MustCompile(`\n// For fault messages.*\n.*\n$`)

// TestSnapshots guards the look of the Go. What it computes is for TestCases.
func TestSnapshots(t *testing.T) {
	sources, _ := filepath.Glob("testdata/snapshots/*.cu")
	if len(sources) == 0 {
		t.Fatal("there is no snapshot")
	}
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".cu")
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join(convertPackage(t, decuda.Options{Files: []string{source}, NoSIMD: true}), name+".go"))
			if err != nil {
				t.Fatal(err)
			}
			got, snapshot := lineTable.ReplaceAll(text, nil), strings.TrimSuffix(source, ".cu")+".go.txt"
			if *updateSnapshots {
				if err := os.WriteFile(snapshot, got, 0o666); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(snapshot)
			if err != nil {
				t.Fatal(err)
			}
			if difference := cmp.Diff(string(want), string(got)); difference != "" {
				t.Errorf("the Go has changed; -update-snapshots accepts that (-want +got):\n%s", difference)
			}
		})
	}
}
