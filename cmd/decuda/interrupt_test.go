package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A project converts to a different output for each value of N.
type project struct {
	*testing.T
	dir string
}

func newProject(t *testing.T) project {
	p := project{t, t.TempDir()}
	text := "__global__ void add(int *v) { v[threadIdx.x] += N; }\nint main() { int *v; cudaMalloc(&v, 256); add<<<1, 64>>>(v); }\n"
	if err := os.WriteFile(filepath.Join(p.dir, "add.cu"), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	if !p.succeeds("-DN=1") {
		t.Fatal("it does not convert")
	}
	return p
}

func (p project) convert(flags ...string) *exec.Cmd {
	cmd := exec.Command("decuda", append([]string{"convert", "add.cu"}, flags...)...)
	cmd.Dir = p.dir
	return cmd
}

func (p project) succeeds(flags ...string) bool { return p.convert(flags...).Run() == nil }

func (p project) holds(pattern string) bool {
	found, _ := filepath.Glob(filepath.Join(p.dir, "add", pattern))
	return len(found) > 0
}

func TestAFullDiskLeavesTheOldOutput(t *testing.T) {
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("needs a shell, for its limit on the size of files")
	}
	p := newProject(t)
	cmd := exec.Command(shell, "-c", "ulimit -f 2 && exec decuda convert add.cu -DN=2")
	cmd.Dir = p.dir
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "cannot write") {
		t.Errorf("got %v: %s", err, out)
	}
	if !p.succeeds("-DN=1", "--check") || p.holds(".decuda-*") || p.holds("decuda_incomplete.go") {
		t.Error("the old output is not as it was")
	}
}

func TestAKillNeverLeavesAMixtureThatCompiles(t *testing.T) {
	for _, moment := range []string{".decuda-staging-*", "decuda_incomplete.go"} {
		p := newProject(t)
		cmd := p.convert("-DN=2")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		ended := make(chan error, 1)
		go func() { ended <- cmd.Wait() }()
		for len(ended) == 0 && !p.holds(moment) {
			time.Sleep(20 * time.Microsecond)
		}
		_ = cmd.Process.Kill() // it may have finished
		<-ended
		if !p.holds("decuda_incomplete.go") && !p.succeeds("-DN=1", "--check") && !p.succeeds("-DN=2", "--check") {
			t.Errorf("killed at %s, the output is neither old nor new", moment)
		}
		if !p.succeeds("-DN=3") || p.holds("decuda_incomplete.go") || p.holds(".decuda-*") {
			t.Errorf("killed at %s, the next conversion does not repair it", moment)
		}
	}
}
