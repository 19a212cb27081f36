package decuda_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"decuda"
)

const vectorKernels = "testdata/vector/kernels.cu"

// TestVectorSafety runs the tests beside the kernels on each path: faults, masked lanes and the collector's turn.
func TestVectorSafety(t *testing.T) {
	dir := convertPackage(t, decuda.Options{Files: []string{vectorKernels}})
	if err := os.CopyFS(dir, os.DirFS(filepath.Dir(vectorKernels))); err != nil {
		t.Fatal(err)
	}
	runGo(t, dir, nil, "test", "-trimpath", "-vet=all", "-c", "-o", "kernels.test.exe")
	for _, path := range []string{"go", "avx2", "avx512"} {
		cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "kernels.test.exe"))
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "DECUDA_SIMD="+path)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", path, err, out)
		}
	}
}

func TestVectorRemarksNameTheirLines(t *testing.T) {
	result, err := decuda.Convert(decuda.Options{Files: []string{vectorKernels}, Dir: filepath.Join(t.TempDir(), "sample")})
	if err != nil {
		t.Fatal(diagnosticsOf(result))
	}
	text, err := os.ReadFile(vectorKernels)
	if err != nil {
		t.Fatal(err)
	}
	promise := regexp.MustCompile(`// at (?:\w+, which (.*)|(recursive))`)
	for i, line := range strings.Split(string(text), "\n") {
		if m := promise.FindStringSubmatch(line); m != nil && !slices.ContainsFunc(result.Remarks, func(r decuda.Remark) bool {
			return r.Line == i+1 && strings.Contains(r.Text, m[1]+m[2])
		}) {
			t.Errorf("no remark on line %d says %q", i+1, m[1]+m[2])
		}
	}
	for _, r := range result.Remarks {
		if r.Topic == "not vectorized" && r.Subject != "recursive" {
			t.Errorf("%s is not vectorized: %s", r.Subject, r.Text)
		}
	}
}
