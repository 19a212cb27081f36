// Package corpus proves conversions against nvcc, and converts whole trees of programs.
package corpus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"decuda"
	"decuda/corpus/internal/discover"
	"decuda/corpus/internal/process"
	"decuda/corpus/internal/report"
	"decuda/corpus/internal/store"
	"decuda/internal/fingerprint"
	"decuda/internal/gotool"
	"decuda/internal/knobs"
)

type (
	// A Report is the outcome of a batch.
	Report = report.Report
	// An Outcome is how far one program got, and why no further.
	Outcome = report.Program
	// A Stage is a step on the way from source to a match with the GPU.
	Stage = report.Stage
	// Limits bound each process that is started.
	Limits = process.Limits
)

// The stages at which a batch can aim.
const (
	Converted = report.Converted
	Built     = report.Built
	Ran       = report.Ran
	Recorded  = report.Recorded
	Matched   = report.Matched
)

// BatchOptions say which programs to take how far.
type BatchOptions struct {
	Roots    []string // folders, or compile_commands.json files
	Manifest string
	FromMake bool           // ask make for each folder's sources and flags, which can run commands
	Only     *regexp.Regexp // if not nil, the names to keep
	// Shard, from 1, is the part of Shards to do. No Shards means all.
	Shard, Shards int

	Out        string
	Recordings string // empty means the folder "recordings" in Out
	Goal       Stage
	// Convert holds the flags for every program. Its Files and Dir are not used.
	Convert   decuda.Options
	NVCCFlags []string
	Jobs      int
	Limits    Limits
	// Worker is a command that calls [Serve], so that each conversion has a process of its own.
	Worker []string
	// Progress, if not nil, is called after each program, one call at a time.
	Progress func(outcome Outcome, done, total int)
}

// Batch takes every program as far as it can towards the goal, and writes the reports.
// Programs whose inputs are unchanged since an earlier batch into the same folder are not done again.
func Batch(ctx context.Context, options BatchOptions) (*Report, error) {
	b, err := newBatch(options)
	if err != nil {
		return nil, err
	}
	programs, err := b.programs(ctx)
	if err != nil {
		return nil, err
	}
	var mutex sync.Mutex
	outcomes := []Outcome{}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(options.Jobs, 1))
	for _, p := range programs {
		group.Go(func() error {
			outcome, err := b.outcome(ctx, p)
			if err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			if outcomes = append(outcomes, outcome); options.Progress != nil {
				options.Progress(outcome, len(outcomes), len(programs))
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r := report.New(options.Goal, outcomes)
	return r, r.Write(options.Out)
}

// ReadReport reads a report.json, or the one in a folder.
func ReadReport(name string) (*Report, error) { return report.Read(name) }

// MergeReports joins the reports of the shards of a batch. There must be at least one.
func MergeReports(reports []*Report) (*Report, error) { return report.Merge(reports) }

type batch struct {
	BatchOptions
	identity string
	tree     func() discover.Tree
	gpu      sync.Mutex // originals run one at a time
}

// newBatch makes the paths in options absolute, since each program is converted in its own folder.
func newBatch(options BatchOptions) (*batch, error) {
	b := &batch{BatchOptions: options}
	if b.Recordings == "" {
		b.Recordings = filepath.Join(b.Out, "recordings")
	}
	b.Convert.IncludeDirs, b.Convert.ForceIncludes = slices.Clone(b.Convert.IncludeDirs), slices.Clone(b.Convert.ForceIncludes)
	paths := []*string{&b.Out, &b.Recordings}
	for _, list := range [][]string{b.Convert.IncludeDirs, b.Convert.ForceIncludes} {
		for i := range list {
			paths = append(paths, &list[i])
		}
	}
	var err error
	for _, path := range paths {
		if *path, err = filepath.Abs(*path); err != nil {
			return nil, err
		}
	}
	top, err := discover.Top(b.Roots)
	if err != nil {
		return nil, err
	}
	b.tree = sync.OnceValue(func() discover.Tree { return discover.ReadTree(top, b.Out) })
	b.identity, err = gotool.Identity()
	return b, err
}

func (b *batch) programs(ctx context.Context) ([]discover.Program, error) {
	all, err := discover.Programs(ctx, discover.Options{Roots: b.Roots, Exclude: b.Out, Manifest: b.Manifest, FromMake: b.FromMake})
	if err != nil {
		return nil, err
	}
	if b.Only != nil {
		all = slices.DeleteFunc(all, func(p discover.Program) bool { return !b.Only.MatchString(p.Name) })
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("found no CUDA program in %s", strings.Join(b.Roots, ", "))
	}
	var shard []discover.Program
	for i, p := range all {
		if b.Shards == 0 || i%b.Shards == b.Shard-1 {
			shard = append(shard, p)
		}
	}
	return shard, nil
}

const stateVersion = 1

// A state is the saved outcome of one program.
type state struct {
	Version int `json:"version"`
	// Key stands for decuda, its flags and the program's entry, and Contents for the files in Consulted.
	Key       string   `json:"key"`
	Consulted []string `json:"consulted"`
	Contents  string   `json:"contents"`
	Outcome   Outcome  `json:"outcome"`
}

// outcome returns the saved outcome of p if it still holds, and otherwise finds and saves a new one.
func (b *batch) outcome(ctx context.Context, p discover.Program) (Outcome, error) {
	if p.Skip != "" {
		return Outcome{Name: p.Name, Files: p.Files, Stage: report.Found, Skipped: p.Skip}, nil
	}
	settings, err := json.Marshal(struct {
		Program discover.Program
		Convert job
		NVCC    []string
		Limits  Limits
	}{p, job{b.Convert, knobs.Of(ctx)}, b.NVCCFlags, b.Limits})
	if err = errors.Join(err, ctx.Err()); err != nil {
		return Outcome{}, err
	}
	key := fingerprint.Strings(b.identity, string(b.Goal), b.Recordings, string(settings))
	name := filepath.Join(b.Out, "state", p.Name+".json")
	if saved, err := store.ReadJSON[state](name, stateVersion); err == nil && saved.Key == key && saved.Contents == fingerprint.Files(saved.Consulted) {
		return saved.Outcome, nil
	}
	a, start := attempt{batch: b, program: p}, time.Now()
	if err := errors.Join(a.run(ctx), ctx.Err()); err != nil {
		return Outcome{}, err
	}
	a.outcome.Seconds = time.Since(start).Round(time.Millisecond).Seconds()
	return a.outcome, store.WriteJSON(name, state{stateVersion, key, a.consulted, fingerprint.Files(a.consulted), a.outcome})
}
