package main

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"decuda/internal/gotool"
)

const sample = "../../testdata/cases/basic/c_semantics/main.cu"

func timed(b *testing.B, name string, args ...string) time.Duration {
	start := time.Now()
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return time.Since(start)
}

// BenchmarkConvert times the whole command, start-up and writing included.
func BenchmarkConvert(b *testing.B) {
	for b.Loop() {
		timed(b, "decuda", "convert", sample, "-o", b.TempDir())
	}
}

// BenchmarkCachedRun reports what "decuda run" adds to the time of the program itself.
func BenchmarkCachedRun(b *testing.B) {
	dir := b.TempDir()
	b.Setenv("DECUDA_CACHE", b.TempDir())
	program := filepath.Join(dir, gotool.Executable("program"))
	timed(b, "decuda", "convert", sample, "-o", dir)
	if err := gotool.Build(b.Context(), dir, program); err != nil {
		b.Fatal(err)
	}
	timed(b, "decuda", "run", sample)
	var added time.Duration
	for b.Loop() {
		added += timed(b, "decuda", "run", sample) - timed(b, program)
	}
	b.ReportMetric(added.Seconds()*1000/float64(b.N), "added-ms/op")
}
