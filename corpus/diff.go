package corpus

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"decuda"
	"decuda/corpus/internal/compare"
	"decuda/corpus/internal/recording"
	"decuda/internal/fingerprint"
	"decuda/internal/gotool"
	"decuda/internal/knobs"
)

type (
	// A Verdict is the outcome of a comparison with a recording.
	Verdict = compare.Verdict
	// A Tolerance says how far floating-point values may differ.
	Tolerance = compare.Tolerance
)

// DiffOptions say how strictly to compare.
type DiffOptions struct {
	Tolerance Tolerance
	Ignore    Ignore // beyond what the recording lists
}

// Diff converts, builds and runs the subject, and compares it with the named recording.
// The recording supplies the flags, arguments and input that the subject lacks.
func Diff(ctx context.Context, s Subject, recordingName string, options DiffOptions) (*Verdict, error) {
	return diff(ctx, s, recordingName, options, convertHere)
}

func diff(ctx context.Context, s Subject, recordingName string, options DiffOptions, convert converter) (v *Verdict, err error) {
	r, err := recording.Read(recordingName)
	if err != nil {
		return nil, err
	}
	if err := s.adopt(r); err != nil {
		return nil, fmt.Errorf("the recording %s does not fit: %w", recordingName, err)
	}
	scratch, err := os.MkdirTemp("", "decuda-diff-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	d := differ{Subject: s, recording: r, convert: convert, scratch: scratch}
	converted, complaint, err := d.runs(ctx)
	if err != nil {
		return nil, err
	}
	ignore := Ignore{Sites: slices.Concat(r.Ignore.Sites, options.Ignore.Sites), Output: slices.Concat(r.Ignore.Output, options.Ignore.Output)}
	if v, err = compare.Sides(compare.Side{Run: r.Run, Reruns: r.Reruns}, converted, options.Tolerance, ignore); err == nil && converted.Run.Status != r.Run.Status {
		v.Stderr = complaint
	}
	return v, err
}

// adopt checks that r is of this program, and takes what the user left out from it.
func (s *Subject) adopt(r *Recording) error {
	if err := s.checkSources(r.Sources); err != nil {
		return err
	}
	here := func(path string) string { return filepath.Join(s.sourceDir(), path) }
	if s.Launches == "" && r.Launches.Path != "" {
		s.Launches = here(r.Launches.Path)
	}
	if s.IncludeDirs == nil {
		s.IncludeDirs = mapped(r.Flags.IncludeDirs, here)
	}
	if s.ForceIncludes == nil {
		s.ForceIncludes = mapped(r.Flags.ForceIncludes, here)
	}
	if err := s.checkLaunches(r.Launches); err != nil {
		return err
	}
	if s.Stdin != nil && !bytes.Equal(s.Stdin, r.Stdin) {
		return errors.New("it was made with another standard input")
	}
	if s.Arch != 0 && s.Arch != decuda.DefaultArch && s.Arch != r.Flags.Arch {
		return fmt.Errorf("it was made for sm_%d", r.Flags.Arch)
	}
	s.Stdin, s.Arch, s.StrictFP = r.Stdin, r.Flags.Arch, s.StrictFP || r.Flags.StrictFP
	return errors.Join(adoptList(&s.Defines, r.Flags.Defines, "the macros"), adoptList(&s.Undefines, r.Flags.Undefines, "the undefined macros"),
		adoptList(&s.Args, r.Args, "the arguments"))
}

func adoptList(given *[]string, recorded []string, what string) error {
	if len(*given) > 0 && !slices.Equal(*given, recorded) {
		return fmt.Errorf("it was made with %s %q, not %q", what, recorded, *given)
	}
	*given = recorded
	return nil
}

func (s Subject) checkSources(sources []recording.Source) error {
	var compiled []string
	for _, source := range sources {
		if source.Compiled {
			compiled = append(compiled, source.Path)
		}
	}
	// The order in which a shell lists *.cu depends on the locale.
	slices.Sort(compiled)
	if given := slices.Sorted(slices.Values(mapped(s.Files, s.portable))); !slices.Equal(given, compiled) {
		return fmt.Errorf("it is of other sources: %s, not %s", strings.Join(compiled, " "), strings.Join(given, " "))
	}
	for _, source := range sources {
		data, err := os.ReadFile(filepath.Join(s.sourceDir(), source.Path))
		if err != nil {
			return err
		}
		if recording.SourceDigest(data) != source.Digest {
			return fmt.Errorf("it is of other sources: %s has changed; record again", source.Path)
		}
	}
	return nil
}

type differ struct {
	Subject
	recording *Recording
	convert   converter
	scratch   string
	built     map[string]string // executables, by the fingerprint of their Go
}

// runs runs the converted program as it is, and then with another clock, device and order of threads.
func (d *differ) runs(ctx context.Context) (side compare.Side, complaint string, err error) {
	d.built = map[string]string{}
	if side.Run, complaint, err = d.run(observing(ctx, false), "pinned"); err != nil {
		return side, "", err
	}
	if side.Run.Status != d.recording.Run.Status && complaint != "" {
		return side, complaint, nil // a fault, which no second run may explain away
	}
	again, _, err := d.run(observing(ctx, true), "perturbed")
	if err != nil {
		return side, "", fmt.Errorf("with another clock, device and order of threads: %w", err)
	}
	side.Reruns = []recording.Run{again.Without(&side.Run)}
	return side, complaint, nil
}

// observing returns a context in which converted programs report their downloads.
func observing(ctx context.Context, reverseThreads bool) context.Context {
	k := knobs.Of(ctx)
	k.Observe, k.ReverseThreads = true, reverseThreads
	return knobs.With(ctx, k)
}

func (d *differ) run(ctx context.Context, mode string) (recording.Run, string, error) {
	executable, err := d.executable(ctx, filepath.Join(d.scratch, mode))
	if err != nil {
		return recording.Run{}, "", err
	}
	t := trial{d.Subject, executable, []string{"DECUDA_TRIAL=" + mode}, &recording.Collector{Like: &d.recording.Run}}
	start := t.run
	if d.Launches != "" {
		start = t.replay
	}
	run, complaint, err := start(ctx)
	if err != nil {
		err = withComplaint(fmt.Errorf("the converted program did not finish: %w", err), complaint)
	}
	return run, complaint, err
}

func (d *differ) executable(ctx context.Context, dir string) (string, error) {
	options := d.Options
	options.Dir, options.Standalone, options.Package = dir, true, "kernels"
	result, err := d.convert(ctx, d.dir, options)
	if err == nil {
		err = refusalOf(result)
	}
	if err != nil {
		return "", err
	}
	if !result.IsProgram && d.Launches == "" {
		return "", errors.New("there is no main function; for kernels alone, capture launches and pass --launches")
	}
	key := fingerprint.Files(mapped(result.Files, func(name string) string { return filepath.Join(dir, name) }))
	if d.built[key] != "" {
		return d.built[key], nil
	}
	d.built[key] = filepath.Join(dir, gotool.Executable("program"))
	if d.Launches != "" {
		if dir, err = addReplayMain(dir); err != nil {
			return "", err
		}
	}
	return d.built[key], build(ctx, dir, d.built[key])
}
