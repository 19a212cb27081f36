package decuda_test

import (
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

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

// BenchmarkSanitizer reports the time of a kernel under --sanitize over that under --no-simd.
func BenchmarkSanitizer(b *testing.B) {
	for _, name := range []string{"matmul_tiled", "reduce", "saxpy", "stencil", "histogram"} {
		b.Run(name, func(b *testing.B) {
			reportSlowdown(b, []string{buildBench(b, name, decuda.Options{Sanitize: true})}, []string{buildBench(b, name, decuda.Options{NoSIMD: true})})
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
	match := regexp.MustCompile(`best_ms (\S+)`).FindSubmatch(output)
	if err != nil || match == nil {
		b.Fatalf("%v: %s", err, output)
	}
	ms, err := strconv.ParseFloat(string(match[1]), 64)
	if err != nil {
		b.Fatal(err)
	}
	return ms
}
