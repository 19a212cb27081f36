package decuda_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"decuda"
	"decuda/internal/gotool"
)

// BenchmarkBarriersInGo reports the time of converted Go over that of loops that were split without decuda.
func BenchmarkBarriersInGo(b *testing.B) {
	reference := buildFolder(b, "testdata/handsplit")
	for _, name := range []string{"matmul_tiled", "reduce"} {
		b.Run(name, func(b *testing.B) {
			reportSlowdown(b, []string{buildBench(b, name, decuda.Options{NoSIMD: true})}, []string{reference, name})
		})
	}
}

// BenchmarkSanitizer reports the time of a kernel and the memory of its program under --sanitize, over those under --no-simd.
func BenchmarkSanitizer(b *testing.B) {
	for _, name := range []string{"matmul_tiled", "reduce", "saxpy", "stencil", "histogram"} {
		b.Run(name, func(b *testing.B) {
			checked, plain := buildBench(b, name, decuda.Options{Sanitize: true}), buildBench(b, name, decuda.Options{NoSIMD: true})
			reportSlowdown(b, []string{checked}, []string{plain})
			if runtime.GOOS == "linux" {
				b.ReportMetric(peakMemory(b, checked)/peakMemory(b, plain), "times-the-memory")
			}
		})
	}
}

// BenchmarkEmptyLaunchOnEachPath runs the benchmark beside vectorKernels, and reports its best figures.
func BenchmarkEmptyLaunchOnEachPath(b *testing.B) {
	dir := convertPackage(b, decuda.Options{Files: []string{vectorKernels}})
	if err := os.CopyFS(dir, os.DirFS(filepath.Dir(vectorKernels))); err != nil {
		b.Fatal(err)
	}
	for path, limit := range map[string]string{"go": "go", "vector": "avx512"} {
		b.Run(path, func(b *testing.B) {
			output := runGo(b, dir, []string{"DECUDA_SIMD=" + limit}, "test", "-run=^$", "-bench=EmptyLaunch", "-benchtime=5000x", "-count=200")
			b.ReportMetric(0, "ns/op")
			for _, unit := range []string{"ns", "B"} {
				b.ReportMetric(least(b, `(\S+) `+unit+"/op", output), unit+"/launch")
			}
		})
	}
}

func buildBench(b *testing.B, name string, options decuda.Options) string {
	options.Files, options.Dir, options.Standalone = []string{filepath.Join("testdata/bench", name, "main.cu")}, b.TempDir(), true
	if _, err := decuda.Convert(options); err != nil {
		b.Fatal(err)
	}
	return buildFolder(b, options.Dir)
}

func buildFolder(b *testing.B, dir string) string {
	executable := filepath.Join(b.TempDir(), gotool.Executable("program"))
	if err := gotool.Build(b.Context(), dir, executable); err != nil {
		b.Fatal(err)
	}
	return executable
}

func reportSlowdown(b *testing.B, command, reference []string) {
	best, bestReference := math.Inf(1), math.Inf(1)
	for b.Loop() {
		best, bestReference = min(best, bestRound(b, command)), min(bestReference, bestRound(b, reference))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best/bestReference, "times-as-long")
}

func bestRound(b *testing.B, command []string) float64 {
	output, err := exec.CommandContext(b.Context(), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return least(b, `best_ms (\S+)`, string(output))
}

// least returns the least number that the group of a pattern finds in output.
func least(b *testing.B, pattern, output string) float64 {
	var numbers []float64
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1) {
		number, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			b.Fatal(err)
		}
		numbers = append(numbers, number)
	}
	if numbers == nil {
		b.Fatalf("no %s in %s", pattern, output)
	}
	return slices.Min(numbers)
}

// peakMemory polls a program's greatest resident size until it ends. Its rusage would count this process's memory too.
func peakMemory(b *testing.B, executable string) (kilobytes float64) {
	cmd := exec.CommandContext(b.Context(), executable)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`)
	for ; ; time.Sleep(time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		match := peak.FindSubmatch(status)
		if match == nil {
			break
		}
		kilobytes, _ = strconv.ParseFloat(string(match[1]), 64)
	}
	if err := cmd.Wait(); err != nil {
		b.Fatal(err)
	}
	return kilobytes
}
