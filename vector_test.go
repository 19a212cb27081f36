package decuda_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"decuda"
	"decuda/internal/cases"
	"decuda/internal/randkernel"
)

const vectorKernels = "testdata/vector/kernels.cu"

var paths = []string{"go", "avx2", "avx512"}

// TestVectorSafety runs the tests beside the kernels on each path: faults, masked lanes and the collector's turn.
func TestVectorSafety(t *testing.T) {
	dir := convertPackage(t, decuda.Options{Files: []string{vectorKernels}})
	if err := os.CopyFS(dir, os.DirFS(filepath.Dir(vectorKernels))); err != nil {
		t.Fatal(err)
	}
	runGo(t, dir, nil, "test", "-trimpath", "-vet=all", "-c", "-o", "kernels.test.exe")
	for _, path := range paths {
		cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "kernels.test.exe"))
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "DECUDA_SIMD="+path)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", path, err, out)
		}
	}
}

// TestRandomKernelsInLanes compares each path with a GPU. The programs are small, since large ones get plainer code.
func TestRandomKernelsInLanes(t *testing.T) {
	recording, err := os.ReadFile("testdata/random/expected.txt")
	if err != nil {
		t.Fatal(err)
	}
	const perProgram = 6
	var programs []cases.Case
	for first, end := *firstSeed, *firstSeed+*seedCount; first < end; first += perProgram {
		var kernels []*randkernel.Kernel
		for seed := first; seed < min(first+perProgram, end); seed++ {
			kernels = append(kernels, randkernel.Generate(seed, randkernel.All))
		}
		file := filepath.Join(t.TempDir(), "main.cu")
		if err := os.WriteFile(file, []byte(randkernel.Program(kernels...)), 0o666); err != nil {
			t.Fatal(err)
		}
		programs = append(programs, cases.Case{Name: kernels[0].Name(), Files: []string{file}, Flags: []string{"--fp=strict"}})
	}
	m := convertAll(t, programs, decuda.Options{})
	m.build(t)
	want := resultsByKernel(string(recording))
	for _, p := range m.programs {
		for _, path := range paths {
			cmd := exec.CommandContext(t.Context(), p.executable(t))
			cmd.Env = append(os.Environ(), "DECUDA_SIMD="+path)
			output, err := cmd.Output()
			if err != nil || len(output) == 0 {
				t.Fatalf("from %s on, with %s: %v", p.Name, path, err)
			}
			for name, got := range resultsByKernel(string(output)) {
				// Go is the reference for seeds that have no recording.
				if want[name] = cmp.Or(want[name], got); got != want[name] {
					t.Errorf("%s gives %s with %s, and should give %s", name, got, path, want[name])
				}
			}
		}
	}
}

// buildLenient returns the executable of a program in testdata/lenient.
func buildLenient(t *testing.T, file string) string {
	t.Helper()
	m := convertAll(t, []cases.Case{{Name: "lenient", Files: []string{filepath.Join("testdata/lenient", file)}, Flags: []string{"--reads=lenient"}}}, decuda.Options{})
	if m.build(t); len(m.programs) == 0 || !m.programs[0].hasAssembly {
		t.Fatal("the kernels are not vectorized")
	}
	return m.programs[0].executable(t)
}

func TestLenientReadsGiveZeroOnEachPath(t *testing.T) {
	executable := buildLenient(t, "main.cu")
	for _, path := range paths {
		var warnings strings.Builder
		cmd := exec.CommandContext(t.Context(), executable)
		cmd.Env, cmd.Stderr = append(os.Environ(), "DECUDA_SIMD="+path), &warnings
		// The last is 0+1+...+7 for threads 0 to 7, 0+1+2+3 for the next four, and the last four elements.
		if output, err := cmd.Output(); err != nil || string(output) != strings.Repeat("100 25 100 64 38\n", 3) {
			t.Errorf("%s: %v\n%s%s", path, err, output, &warnings)
		}
		for _, line := range []int{6, 7, 8, 9, 11} {
			if strings.Count(warnings.String(), fmt.Sprintf("main.cu:%d: warning", line)) != 1 {
				t.Errorf("%s: want one warning for line %d, got:\n%s", path, line, &warnings)
			}
		}
	}
}

// Assembly checks the bounds of an atomic on halves by loading from it, and that load must not be lenient.
func TestLenientReadsLetNoHalfAtomicOutOfRange(t *testing.T) {
	executable := buildLenient(t, "atomic.cu")
	for _, path := range paths {
		for index, wantFault := range map[string]bool{"-1": true, "36": false, "37": true} {
			cmd := exec.CommandContext(t.Context(), executable, index)
			cmd.Env = append(os.Environ(), "DECUDA_SIMD="+path)
			output, err := cmd.CombinedOutput()
			faulted := strings.Contains(string(output), "atomic.cu:7: fault in kernel add, block (0,0,0), thread (37,0,0)")
			if faulted != wantFault || (err != nil) != wantFault {
				t.Errorf("%s, index %s: want a fault: %t, got %v\n%s", path, index, wantFault, err, output)
			}
		}
	}
}

// BenchmarkVectorizing reports the time of converting and building over that with --no-simd, on one core.
func BenchmarkVectorizing(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	b.Setenv("GOMAXPROCS", "1")
	for _, name := range []string{"bench/matmul_tiled", "bench/options", "cases/vector/memory", "cases/vector/shapes"} {
		b.Run(name, func(b *testing.B) {
			options := decuda.Options{Files: []string{filepath.Join("testdata", name, "main.cu")}, Dir: b.TempDir(), Standalone: true}
			convertAndBuild(b, options)
			var with, without time.Duration
			for b.Loop() {
				options.NoSIMD = true
				without += convertAndBuild(b, options)
				options.NoSIMD = false
				with += convertAndBuild(b, options)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(with.Seconds()/without.Seconds(), "times-as-long")
		})
	}
}

// convertAndBuild adds a file that is never the same, so that Go's cache holds the runtime but not the program.
func convertAndBuild(b *testing.B, options decuda.Options) time.Duration {
	start := time.Now()
	options.Force = true
	if _, err := decuda.Convert(options); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(options.Dir, "fresh.go"), fmt.Appendf(nil, "package main // %v\n", start), 0o666); err != nil {
		b.Fatal(err)
	}
	buildFolder(b, options.Dir)
	return time.Since(start)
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
		if r.Topic == "not vectorized" && r.Subject != "recursive" && r.Subject != "halves" {
			t.Errorf("%s is not vectorized: %s", r.Subject, r.Text)
		}
	}
}
