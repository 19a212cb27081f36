package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"decuda"
	"decuda/corpus/internal/nvcc"
	"decuda/corpus/internal/recording"
)

type (
	// A Recording is what a program did on a GPU.
	Recording = recording.Recording
	// Ignore lists what is to be left out of comparisons.
	Ignore = recording.Ignore
)

// DefaultRuns is how often an original is run, to learn what varies.
const DefaultRuns = 3

// RecordOptions say what a recording keeps.
type RecordOptions struct {
	Runs   int  // 0 means DefaultRuns
	Full   bool // keep all data, whatever the size
	Ignore Ignore
}

// Record builds the subject with nvcc and runs it on the GPU.
func Record(ctx context.Context, s Subject, options RecordOptions) (*Recording, error) {
	return record(ctx, s, options, &sync.Mutex{})
}

func record(ctx context.Context, s Subject, options RecordOptions, gpu sync.Locker) (r *Recording, err error) {
	scratch, err := os.MkdirTemp("", "decuda-record-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	launches, err := s.launches()
	if err != nil {
		return nil, err
	}
	flags := s.flags(func(path string) string { return path })
	program, err := nvcc.Build{Dir: s.dir, Files: s.Files, Flags: flags, Extra: s.NVCCFlags, Scratch: scratch, Limits: buildLimits, Replay: launches}.Run(ctx)
	if errors.Is(err, nvcc.ErrNotFound) {
		return nil, &MachineError{err.Error()}
	}
	if err != nil {
		return nil, err
	}
	r = &Recording{Version: recording.Version, NVCCFlags: program.Flags, Flags: s.flags(s.portable), Args: s.Args, Stdin: s.Stdin, Ignore: options.Ignore}
	if r.Sources, err = s.sources(program.Headers); err != nil {
		return nil, err
	}
	if err := describeDevice(ctx, r, program); err != nil {
		return nil, err
	}
	if launches != nil {
		s.Stdin = nvcc.ReplayInput(launches)
		r.Launches = recording.Source{Path: s.portable(s.Launches), Digest: recording.SourceDigest(s.Stdin)}
	}
	gpu.Lock()
	err = runOriginal(ctx, r, trial{Subject: s, executable: program.Executable}, options)
	gpu.Unlock()
	if err == nil && !options.Full {
		err = r.Fit()
	}
	return r, err
}

func describeDevice(ctx context.Context, r *Recording, program *nvcc.Program) error {
	device, err := program.Device(ctx, buildLimits)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return &MachineError{fmt.Sprintf("there is no usable GPU: %v", err)}
	case device.Arch < r.Flags.Arch:
		return &MachineError{fmt.Sprintf("the %s cannot run code for sm_%d; pass --arch sm_%d", device.Name, r.Flags.Arch, device.Arch)}
	}
	r.GPU, r.CUDA = device.Name, device.CUDA
	return nil
}

func runOriginal(ctx context.Context, r *Recording, t trial, options RecordOptions) error {
	for i := range cmp.Or(options.Runs, DefaultRuns) {
		if t.collector = (&recording.Collector{Full: options.Full}); i > 0 {
			t.collector.Like = &r.Run
		}
		run, complaint, err := t.run(ctx)
		if err != nil {
			return withComplaint(fmt.Errorf("the original did not finish: %w", err), complaint)
		}
		if t.Launches != "" && run.Status != 0 {
			return fmt.Errorf("the GPU fails on %s", complaint)
		}
		if i == 0 {
			r.Run = run
		} else {
			r.Reruns = append(r.Reruns, run.Without(&r.Run))
		}
	}
	return nil
}

// withComplaint adds what a program wrote to its standard error.
func withComplaint(err error, complaint string) error {
	if complaint == "" {
		return err
	}
	return fmt.Errorf("%w\n%s", err, complaint)
}

// flags returns the subject's flags, with each path respelled.
func (s Subject) flags(spell func(string) string) recording.Flags {
	return recording.Flags{IncludeDirs: mapped(s.IncludeDirs, spell), Defines: s.Defines, Undefines: s.Undefines,
		ForceIncludes: mapped(s.ForceIncludes, spell), Arch: cmp.Or(s.Arch, decuda.DefaultArch), StrictFP: s.StrictFP}
}

func mapped(paths []string, spell func(string) string) (spelled []string) {
	for _, path := range paths {
		spelled = append(spelled, spell(path))
	}
	return spelled
}

// portable returns a path as a recording holds it.
func (s Subject) portable(path string) string {
	base, baseErr := filepath.Abs(s.sourceDir())
	target, targetErr := filepath.Abs(resolve(s.dir, path))
	if relative, err := filepath.Rel(base, target); cmp.Or(baseErr, targetErr, err) == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// sources returns the subject's files, and those of the headers that are the user's own.
func (s Subject) sources(headers []string) (sources []recording.Source, err error) {
	for i, path := range slices.Concat(s.Files, slices.DeleteFunc(slices.Clone(headers), func(path string) bool { return !s.owns(path) })) {
		source, err := s.source(path)
		if err != nil {
			return nil, err
		}
		source.Compiled = i < len(s.Files)
		if source.Compiled || !slices.ContainsFunc(sources, func(known recording.Source) bool { return known.Path == source.Path }) {
			sources = append(sources, source)
		}
	}
	return sources, nil
}

func (s Subject) source(path string) (recording.Source, error) {
	data, err := os.ReadFile(resolve(s.dir, path))
	return recording.Source{Path: s.portable(path), Digest: recording.SourceDigest(data)}, err
}

// owns reports whether a header was reached through one of the user's paths. Those of the toolkit are absolute.
func (s Subject) owns(header string) bool {
	return !filepath.IsAbs(header) || slices.ContainsFunc(slices.Concat(mapped(s.Files, filepath.Dir), s.IncludeDirs), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "cuda_runtime_api.h"))
		return err != nil && strings.HasPrefix(header, dir+string(filepath.Separator)) && !strings.Contains(header, "decuda-record-")
	})
}
