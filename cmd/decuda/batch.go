package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"decuda/corpus"
)

const workerCommand = "batch-worker"

// batchFlags are the flags of batch that need reading before they are options.
type batchFlags struct {
	corpus.BatchOptions
	reporting
	build, run, record, diff bool
	only, shard              string
	memoryMiB                int64
}

func newBatch() *cobra.Command {
	var f batchFlags
	cmd := &cobra.Command{
		Use:   "batch DIR... -o OUT",
		Short: "Convert every CUDA program in a tree, and report what blocks the rest",
		Long: `Find the CUDA programs in folders or in a compile_commands.json, convert each in a process of its own,
and write OUT/report.html, report.json and report.xml. A second run does only what has changed.

Exit status: 0 if every program reached the goal (with --baseline: if none got worse), else 1; 2 for wrong usage.`,
		Example: `  decuda batch samples -o out
  decuda batch src/*-cuda --from-make --build -o out
  decuda batch samples --diff --recordings recordings --shard 2/3 --baseline last/report.json -o out`,
		Args:    cobra.MinimumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE:    work(f.batch),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.addFlags(cmd)
	flags.BoolVar(&f.build, "build", false, "also build each program")
	flags.BoolVar(&f.run, "run", false, "also build and run each program")
	flags.BoolVar(&f.diff, "diff", false, "also compare each with its recording, and record it if there is none")
	flags.BoolVar(&f.record, "record", false, "only record each original, with nvcc and a GPU")
	flags.StringVar(&f.Recordings, "recordings", "", "keep recordings in `DIR` (default: OUT/recordings)")
	flags.StringVar(&f.Manifest, "manifest", "", "read each program's flags, arguments and input from `FILE`")
	flags.BoolVar(&f.FromMake, "from-make", false, "take sources, -I and -D from 'make -n', which can run the makefiles' commands")
	flags.StringVar(&f.only, "only", "", "take only the programs whose names match `REGEX`")
	flags.StringVar(&f.shard, "shard", "", "take only part `I/N` of the programs; 'decuda merge' joins the reports")
	flags.IntVarP(&f.Jobs, "jobs", "j", runtime.GOMAXPROCS(0), "work on `N` programs at once")
	flags.DurationVar(&f.Limits.Time, "timeout", time.Minute, "stop a conversion or a run after this time")
	flags.Int64Var(&f.memoryMiB, "memory", 4096, "stop a conversion or a run that holds more than `MIB` (on Linux)")
	flags.StringArrayVar(&f.NVCCFlags, "nvcc-flag", nil, "pass `FLAG` to nvcc when recording")
	addTranslationFlags(cmd, &f.Convert)
	cmd.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	for _, other := range []string{"build", "run", "diff"} {
		cmd.MarkFlagsMutuallyExclusive("record", other)
	}
	return cmd
}

func (f *batchFlags) check() (err error) {
	switch {
	case f.record:
		f.Goal = corpus.Recorded
	case f.diff:
		f.Goal = corpus.Matched
	case f.run:
		f.Goal = corpus.Ran
	case f.build:
		f.Goal = corpus.Built
	default:
		f.Goal = corpus.Converted
	}
	if f.shard != "" {
		if _, err := fmt.Sscanf(f.shard+"\n", "%d/%d\n", &f.Shard, &f.Shards); err != nil || f.Shard < 1 || f.Shard > f.Shards {
			return errors.New("--shard takes I/N, with I from 1 to N")
		}
	}
	if f.only != "" {
		f.Only, err = regexp.Compile(f.only)
	}
	f.Out, f.Limits.Memory = f.out, f.memoryMiB<<20
	return err
}

func (f *batchFlags) batch(cmd *cobra.Command, roots []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	f.Roots, f.Worker, f.Progress = roots, []string{self, workerCommand}, newProgress()
	ctx, stop := interruptible(cmd)
	defer stop()
	return f.present(func() (*corpus.Report, error) { return corpus.Batch(ctx, f.BatchOptions) })
}

// newProgress returns a progress bar on a terminal, and elsewhere a line for each program.
func newProgress() func(corpus.Outcome, int, int) {
	if !isTerminal(os.Stderr) {
		return func(outcome corpus.Outcome, done, total int) {
			fmt.Fprintf(os.Stderr, "[%d/%d] %s\n", done, total, outcome.Line())
		}
	}
	var bar *progressbar.ProgressBar
	return func(_ corpus.Outcome, _, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
		}
		_ = bar.Add(1) // a terminal that is gone is no reason to stop
	}
}

// reporting holds the flags that batch and merge share.
type reporting struct {
	out, baseline string
	blockers      int
}

func (r *reporting) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&r.out, "output", "o", "", "write to the folder `OUT`")
	cmd.Flags().StringVar(&r.baseline, "baseline", "", "fail only if a program that passed in `REPORT` no longer does")
	cmd.Flags().IntVar(&r.blockers, "blockers", 10, "print the top `N` blockers")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
}

// present prints the report that produce makes, and judges it.
func (r *reporting) present(produce func() (*corpus.Report, error)) (err error) {
	var baseline *corpus.Report
	if r.baseline != "" { // first, since the new report may replace it
		if baseline, err = corpus.ReadReport(r.baseline); err != nil {
			return err
		}
	}
	report, err := produce()
	if err != nil {
		return err
	}
	fmt.Printf("%s\nthe full report is %s\n", report.Summary(r.blockers), filepath.Join(r.out, "report.html"))
	switch failures := report.Failures(baseline); {
	case len(failures) == 0:
		return nil
	case baseline != nil:
		return fmt.Errorf("these passed in the baseline and no longer do: %s", strings.Join(failures, ", "))
	}
	return exitStatus(statusFailed)
}

func newMerge() *cobra.Command {
	var r reporting
	cmd := &cobra.Command{
		Use:     "merge REPORT... -o OUT",
		Short:   "Join the reports of the shards of a batch",
		Long:    "Join the reports of the shards of a batch. Each REPORT is a report.json, or the folder that holds one.\nThe exit status is that of an unsharded batch.",
		Example: "  decuda merge shard1 shard2 shard3 -o out",
		Args:    cobra.MinimumNArgs(1),
		RunE: work(func(_ *cobra.Command, names []string) error {
			return r.present(func() (*corpus.Report, error) { return merge(names, r.out) })
		}),
	}
	r.addFlags(cmd)
	return cmd
}

func merge(names []string, out string) (merged *corpus.Report, err error) {
	reports := make([]*corpus.Report, len(names))
	for i, name := range names {
		if reports[i], err = corpus.ReadReport(name); err != nil {
			return nil, err
		}
	}
	if merged, err = corpus.MergeReports(reports); err != nil {
		return nil, err
	}
	return merged, merged.Write(out)
}

func newWorker() *cobra.Command {
	return &cobra.Command{
		Use:    workerCommand,
		Hidden: true,
		RunE:   work(func(*cobra.Command, []string) error { return corpus.Serve(os.Stdin, os.Stdout) }),
	}
}
