package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"decuda/internal/gotool"
)

// writeSample writes a program of 300 lines with twenty kernels.
func writeSample(b *testing.B) string {
	const unit = `__global__ void kernel@(float *out, const float *in, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i > 0 && i < n - 1) out[i] = 0.5f * in[i] + sqrtf(in[i - 1] * in[i + 1] + @);
}

void step@(float *host, int n) {
    float *in, *out;
    cudaMalloc(&in, n * sizeof(float)), cudaMalloc(&out, n * sizeof(float));
    cudaMemcpy(in, host, n * sizeof(float), cudaMemcpyHostToDevice);
    kernel@<<<(n + 255) / 256, 256>>>(out, in, n);
    cudaMemcpy(host, out, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(in), cudaFree(out);
}

`
	text, calls := "#include <stdio.h>\n", ""
	for i := range 20 {
		text += strings.ReplaceAll(unit, "@", strconv.Itoa(i))
		calls += fmt.Sprintf("    step%d(v, 1000);\n", i)
	}
	name := filepath.Join(b.TempDir(), "main.cu")
	if err := os.WriteFile(name, []byte(text+"float v[1000];\nint main() {\n"+calls+`printf("%g", v[500]); }`), 0o666); err != nil {
		b.Fatal(err)
	}
	return name
}

func timed(b *testing.B, name string, args ...string) time.Duration {
	start := time.Now()
	if out, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return time.Since(start)
}

// BenchmarkConvert times the whole command, start-up and writing included.
func BenchmarkConvert(b *testing.B) {
	sample := writeSample(b)
	var cpu time.Duration
	var peak int64
	for b.Loop() {
		cmd := exec.Command("decuda", "convert", sample, "-o", b.TempDir())
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(peak)/1024, "peak-MiB")
}

// BenchmarkCachedRun reports what "decuda run" adds to the time of the program itself.
func BenchmarkCachedRun(b *testing.B) {
	dir, sample := b.TempDir(), writeSample(b)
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
