package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"decuda/corpus"
)

// subjectFlags are the flags that record and diff share.
type subjectFlags struct {
	corpus.Subject
	corpus.RecordOptions
	stdin, recording string
}

func (f *subjectFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.stdin, "stdin", "", "give the program `FILE` as its standard input")
	flags.StringVar(&f.Launches, "launches", "", "for kernels with no main function: repeat the launches that a Go test captured in `FILE`")
	flags.StringArrayVar(&f.Ignore.Sites, "ignore", nil, "leave out the downloads at `FILE:LINE`, or a file that the program writes")
	flags.StringArrayVar(&f.Ignore.Output, "ignore-output", nil, "leave out the lines of output that match `REGEX`")
	flags.DurationVar(&f.Limits.Time, "timeout", 10*time.Minute, "stop a run after this time")
	flags.StringArrayVar(&f.NVCCFlags, "nvcc-flag", nil, "pass `FLAG` to nvcc")
	flags.IntVar(&f.Runs, "runs", corpus.DefaultRuns, "run the original `N` times, to learn what varies")
	flags.BoolVar(&f.Full, "full", false, "record all data, instead of a sample that fits in 1 MiB")
	addTranslationFlags(cmd, &f.Options)
	cmd.Args = needsFiles
	cmd.PreRunE = func(*cobra.Command, []string) error {
		for _, pattern := range f.Ignore.Output {
			if _, err := regexp.Compile(pattern); err != nil {
				return err
			}
		}
		if f.Runs < 2 {
			return errors.New("--runs must be at least 2")
		}
		return nil
	}
}

func (f *subjectFlags) read(cmd *cobra.Command, args []string) (err error) {
	f.Files, f.Args = splitAtDash(cmd, args)
	if f.recording == "" {
		f.recording = f.DefaultRecording()
	}
	if f.stdin != "" {
		f.Stdin, err = os.ReadFile(f.stdin)
	}
	return err
}

func (f *subjectFlags) record(ctx context.Context) (*corpus.Recording, error) {
	r, err := corpus.Record(ctx, f.Subject, f.RecordOptions)
	if err != nil {
		return nil, err
	}
	return r, r.Write(f.recording)
}

func newRecord() *cobra.Command {
	var f subjectFlags
	cmd := &cobra.Command{
		Use:   "record FILE... [-- ARGS]",
		Short: "Record what a program does on a GPU, for 'decuda diff'",
		Long: `Build the original with nvcc, run it on the GPU, and store its output, its exit status, the files it writes
and the data of every download from the device. This needs nvcc and a GPU, but no Go.`,
		Example: `  decuda record solver.cu -- --steps 100
  decuda record main.cu kernels.cu --stdin input.txt --nvcc-flag=-lcublas -o testdata/solver.recording`,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if err := f.read(cmd, args); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			r, err := f.record(ctx)
			if err == nil {
				fmt.Printf("%swrote %s\n", r.Summary(), f.recording)
			}
			return err
		}),
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVarP(&f.recording, "output", "o", "", "write the recording to `FILE` (default: beside the first source)")
	f.add(cmd)
	return cmd
}

func newDiff() *cobra.Command {
	var f diffFlags
	cmd := &cobra.Command{
		Use:   "diff FILE... [--recording R] [-- ARGS]",
		Short: "Compare a converted program with what it did on a GPU",
		Long: `Convert, build and run a program, and compare it with a recording; this needs no GPU. The recording supplies the
macros, arguments and input. Without --recording, the one beside the first source is used, and made if it is missing.

Exit status: 0 for a match, 1 otherwise, 2 for wrong usage.`,
		Example: `  decuda diff solver.cu
  decuda diff main.cu kernels.cu --recording testdata/solver.recording --rtol 1e-3 --ignore-output '^Time'`,
		RunE: work(f.diff),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.recording, "recording", "", "compare with the recording in `FILE`")
	flags.Float64Var(&f.tolerance.Relative, "rtol", 0, "allow this relative error, instead of the default tolerance")
	flags.Float64Var(&f.tolerance.Absolute, "atol", 0, "allow this absolute error, instead of the default tolerance")
	flags.Float64Var(&f.tolerance.ULP, "ulp", 0, "allow this many units in the last place, instead of the default tolerance")
	flags.BoolVar(&f.asJSON, "json", false, "print the verdict as JSON")
	f.add(cmd)
	return cmd
}

type diffFlags struct {
	subjectFlags
	tolerance corpus.Tolerance
	asJSON    bool
}

const diffOutputVersion = 1

type diffOutput struct {
	Version int `json:"version"`
	*corpus.Verdict
	Error string `json:"error,omitempty"` // why there was no comparison
}

func (f *diffFlags) diff(cmd *cobra.Command, args []string) error {
	if t := f.tolerance; !(min(t.Relative, t.Absolute, t.ULP) >= 0) {
		return usageError{errors.New("a tolerance cannot be negative")}
	}
	f.tolerance.Custom = slices.ContainsFunc([]string{"rtol", "atol", "ulp"}, cmd.Flags().Changed)
	verdict, err := f.verdict(cmd, args)
	switch refusal, refused := errors.AsType[*corpus.RefusalError](err); {
	case f.asJSON:
		output := diffOutput{Version: diffOutputVersion, Verdict: verdict}
		if err != nil {
			output.Verdict, output.Error = &corpus.Verdict{}, err.Error()
		}
		if err := printJSON(output); err != nil {
			return err
		}
	case refused:
		printDiagnostics(refusal.Diagnostics)
	case err != nil:
		return err
	default:
		fmt.Print(verdict)
	}
	if err != nil || !verdict.Match {
		return exitStatus(statusFailed)
	}
	return nil
}

func (f *diffFlags) verdict(cmd *cobra.Command, args []string) (*corpus.Verdict, error) {
	if err := f.read(cmd, args); err != nil {
		return nil, err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	if _, err := os.Stat(f.recording); err != nil && !cmd.Flags().Changed("recording") {
		if _, err := f.record(ctx); err != nil {
			return nil, fmt.Errorf("there is no %s, and recording failed: %w", f.recording, err)
		}
	}
	return corpus.Diff(ctx, f.Subject, f.recording, corpus.DiffOptions{Tolerance: f.tolerance, Ignore: f.Ignore})
}
