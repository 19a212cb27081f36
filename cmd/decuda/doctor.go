package main

import (
	"cmp"
	"context"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sys/cpu"

	"decuda"
	"decuda/internal/output"
	"decuda/internal/runcache"
)

func newDoctor() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Say what this machine offers: Go, vector instructions, nvcc, a GPU",
		Long:  "Say what this machine offers. The exit status is 1 if converted code cannot be built here.",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			goText, usable := describeGo(cmd.Context())
			const optional = "not found; only 'decuda record' needs it"
			row := func(name, text string) { fmt.Printf("%-8s%s\n", name, text) }
			row("decuda", fmt.Sprintf("%s, %s/%s", decuda.Version, runtime.GOOS, runtime.GOARCH))
			row("go", goText)
			row("cores", fmt.Sprint(runtime.GOMAXPROCS(0)))
			row("vector", describeVectors())
			row("nvcc", cmp.Or(lineOf(cmd.Context(), "release", "nvcc", "--version"), optional))
			row("gpu", cmp.Or(lineOf(cmd.Context(), "GPU 0", "nvidia-smi", "-L"), optional))
			if cache, err := runcache.Default(); err != nil {
				row("cache", err.Error())
			} else {
				row("cache", describeCache(cache))
			}
			if !usable {
				return exitStatus(statusFailed)
			}
			return nil
		}),
	}
}

func describeGo(ctx context.Context) (text string, usable bool) {
	found := lineOf(ctx, "go", "go", "env", "GOVERSION")
	switch release, _, _ := strings.Cut(found, " "); {
	case found == "":
		return "not found; converted code needs Go " + output.GoVersion + " or later, from https://go.dev/dl", false
	case version.IsValid(release) && version.Compare(release, "go"+output.GoVersion) < 0:
		return found + " is too old; converted code needs Go " + output.GoVersion + " or later", false
	}
	return found, true
}

func describeVectors() string {
	text := "none: kernels run as plain Go"
	switch x := cpu.X86; {
	case x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL:
		text = "AVX-512"
	case x.HasAVX2 && x.HasFMA:
		text = "AVX2"
	}
	if forced := os.Getenv("DECUDA_SIMD"); forced != "" {
		text += fmt.Sprintf(" (DECUDA_SIMD asks for %q)", forced)
	}
	return text
}

// lineOf runs a tool and returns the first line of its output that holds key, or "".
func lineOf(ctx context.Context, key, tool string, args ...string) string {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	out, _ := exec.CommandContext(ctx, tool, args...).Output() // a tool that fails has no such line
	for line := range strings.Lines(string(out)) {
		if strings.Contains(line, key) {
			return strings.TrimSpace(line)
		}
	}
	return ""
}
