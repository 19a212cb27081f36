package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"decuda"
	"decuda/internal/fingerprint"
	"decuda/internal/gotool"
	"decuda/internal/knobs"
	"decuda/internal/runcache"
)

func newRun() *cobra.Command {
	var options decuda.Options
	var profile bool
	cmd := &cobra.Command{
		Use:   "run FILE... [-- ARGS]",
		Short: "Convert, build and run a CUDA program",
		Long: `Convert, build and run a CUDA program, and pass on its input, output, signals and exit status.
The executable is cached until a source file or a header changes.`,
		Example: `  decuda run saxpy.cu
  decuda run main.cu kernels.cu -D N=1024 -- --steps 10`,
		Args: needsFiles,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			options.Files, args = splitAtDash(cmd, args)
			ctx, stop := interruptible(cmd)
			executable, err := cachedExecutable(ctx, options)
			stop()
			if err != nil {
				return err
			}
			if profile {
				if err := os.Setenv("DECUDA_PROFILE", "1"); err != nil {
					return err
				}
			}
			name := filepath.Base(options.Files[0])
			return become(executable, append([]string{strings.TrimSuffix(name, filepath.Ext(name))}, args...))
		}),
	}
	addTranslationFlags(cmd, &options)
	cmd.Flags().BoolVar(&profile, "profile", false, "print the time spent in each kernel when the program ends")
	return cmd
}

func cachedExecutable(ctx context.Context, options decuda.Options) (string, error) {
	cache, err := runcache.Default()
	if err != nil {
		return "", err
	}
	identity, err := gotool.Identity()
	if err != nil {
		return "", err
	}
	flags, err := json.Marshal(options)
	if err != nil {
		return "", err
	}
	folder, err := os.Getwd()
	if err != nil {
		return "", err
	}
	key := fingerprint.Strings(identity, folder, string(flags), fmt.Sprint(knobs.Of(ctx)), os.Getenv("GOAMD64"))
	return cache.Executable(key, func(scratch, executable string) ([]string, error) {
		options.Dir, options.Standalone = scratch, true
		result, err := decuda.ConvertContext(ctx, options)
		if err != nil {
			printDiagnostics(result.Diagnostics)
			return nil, exitStatus(statusFailed)
		}
		if !result.IsProgram {
			return nil, fmt.Errorf("there is no main function in %s; 'decuda convert' makes a package of kernels", strings.Join(options.Files, ", "))
		}
		return result.Consulted, gotool.Build(ctx, scratch, executable)
	})
}
