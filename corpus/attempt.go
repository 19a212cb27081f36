package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"decuda"
	"decuda/corpus/internal/discover"
	"decuda/corpus/internal/process"
	"decuda/corpus/internal/report"
	"decuda/corpus/internal/sandbox"
	"decuda/corpus/internal/store"
	"decuda/internal/gotool"
)

// Bounds, in bytes, on the text that a report keeps of each program.
const (
	maxDetail  = 8 << 10
	maxExcerpt = 16 << 10
	maxCause   = 160
)

// An attempt takes one program of a batch towards the goal.
type attempt struct {
	*batch
	program   discover.Program
	outcome   Outcome
	consulted []string
	scratch   string
}

// run fills in the outcome. It returns an error only if no other program could do better, as when Go is missing.
func (a *attempt) run(ctx context.Context) (err error) {
	a.outcome = Outcome{Name: a.program.Name, Files: a.program.Files, Stage: report.Found}
	if a.scratch, err = os.MkdirTemp("", "decuda-batch-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(a.scratch)) }()
	a.consult(a.program.Files...)
	for _, step := range a.steps() {
		if !a.Goal.Reaches(step.stage) || a.outcome.Package && step.stage != report.Built {
			break
		}
		err := step.do(ctx)
		if _, isMachine := errors.AsType[*MachineError](err); isMachine {
			return err
		}
		if err != nil {
			a.fail(step.name, err)
			return nil
		}
		a.outcome.Stage = step.stage
	}
	a.outcome.Passed = true
	return nil
}

type step struct {
	name  string
	stage Stage
	do    func(context.Context) error
}

func (a *attempt) steps() []step {
	if a.Goal == Recorded {
		return []step{{"record", Recorded, a.recordCompleted}}
	}
	return []step{{"convert", Converted, a.convert}, {"go build", Built, a.build}, {"run", Ran, a.execute}, {"diff", Matched, a.diff}}
}

func (a *attempt) consult(paths ...string) {
	for _, path := range paths {
		a.consulted = append(a.consulted, resolve(a.program.Dir, path))
	}
}

func (a *attempt) fail(step string, err error) {
	a.outcome.Detail = excerpt(strings.ReplaceAll(err.Error(), a.scratch, "."), maxDetail)
	refusal, ok := errors.AsType[*RefusalError](err)
	if !ok {
		a.outcome.Blockers = []string{step + ": " + causeOf(a.outcome.Detail)}
		return
	}
	for _, d := range refusal.Diagnostics {
		cause := d.Feature
		if cause == "" || d.Stack != "" {
			cause = causeOf(d.Message)
		}
		a.outcome.Blockers = append(a.outcome.Blockers, cause)
	}
	slices.Sort(a.outcome.Blockers)
	a.outcome.Blockers = slices.Compact(a.outcome.Blockers)
}

var placeInMessage = regexp.MustCompile(`\S+:\d+(:\d+)?: ?`)

// causeOf shortens a message to what programs with the same trouble have in common.
func causeOf(message string) string {
	for line := range strings.Lines(message) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "# ") { // go build's heading
			return strings.TrimSpace(excerpt(placeInMessage.ReplaceAllString(line, ""), maxCause))
		}
	}
	return "no message"
}

func excerpt(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit] + " …"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

func (a *attempt) options() decuda.Options {
	options, p := a.Convert, a.program
	options.Files = p.Files
	options.IncludeDirs = slices.Concat(p.IncludeDirs, options.IncludeDirs)
	options.Defines = slices.Concat(p.Defines, options.Defines)
	options.Undefines = slices.Concat(p.Undefines, options.Undefines)
	options.ForceIncludes = slices.Concat(p.ForceIncludes, options.ForceIncludes)
	options.LenientReads = options.LenientReads || p.LenientReads
	options.PadAllocations = options.PadAllocations || p.PadAllocations
	// The suffix keeps a program's module apart from those of programs in its subfolders.
	options.Dir, options.Standalone, options.Force = filepath.Join(a.Out, "go", p.Name+"-go"), true, true
	return options
}

func (a *attempt) convert(ctx context.Context) error {
	result, err := a.convertCompleted(ctx)
	if err != nil {
		return err
	}
	a.consult(result.Consulted...)
	if result.Parsed {
		a.outcome.Stage = report.Parsed
	}
	if err := refusalOf(result); err != nil {
		return err
	}
	a.outcome.Package = !result.IsProgram
	for _, remark := range result.Remarks {
		switch remark.Topic {
		case decuda.Vectorized:
			a.outcome.Vectorized++
			a.outcome.Kernels++
		case decuda.NotVectorized:
			a.outcome.Kernels++
		}
	}
	goFiles := slices.DeleteFunc(result.Files, func(name string) bool { return filepath.Ext(name) != ".go" })
	a.outcome.CUDA, a.outcome.Go = listing(a.program.Dir, a.program.Files), listing(result.Dir, goFiles)
	return nil
}

// listing returns the beginning of the files' text.
func listing(dir string, names []string) string {
	var b strings.Builder
	for _, name := range names {
		if text, err := store.ReadText(resolve(dir, name)); err == nil && b.Len() < maxExcerpt {
			fmt.Fprintf(&b, "// ---- %s\n%s\n", name, text)
		}
	}
	return excerpt(b.String(), maxExcerpt)
}

func (a *attempt) executable() string { return filepath.Join(a.scratch, gotool.Executable("program")) }

func (a *attempt) build(ctx context.Context) error {
	return build(ctx, a.options().Dir, a.executable())
}

func (a *attempt) subject() (s Subject, err error) {
	s = Subject{Options: a.options(), Args: a.program.Args, NVCCFlags: slices.Concat(a.NVCCFlags, a.program.NVCCFlags), Limits: a.Limits, dir: a.program.Dir}
	if a.program.Stdin != "" {
		a.consult(a.program.Stdin)
		s.Stdin, err = os.ReadFile(resolve(s.dir, a.program.Stdin))
	}
	return s, err
}

func (a *attempt) execute(ctx context.Context) error {
	if a.Goal == Matched {
		return nil // the comparison runs it, and knows which exit status is right
	}
	s, err := a.subject()
	if err != nil {
		return err
	}
	box, err := sandbox.New(s.dir, filepath.Join(a.scratch, "run"))
	if err != nil {
		return err
	}
	stdout, stderr := &process.Head{Limit: maxDetail / 2}, &process.Head{Limit: maxDetail / 2}
	cmd := exec.Command(a.executable(), s.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = box.Dir, strings.NewReader(string(s.Stdin)), stdout, stderr
	status, err := process.Run(ctx, cmd, a.Limits)
	if err == nil && status != 0 {
		return fmt.Errorf("exit status %d: %s", status, cmp.Or(stderr.String(), stdout.String()))
	}
	return err
}

func (a *attempt) recordingPath() string {
	return filepath.Join(a.Recordings, a.program.Name+RecordingExtension)
}

// recordCompleted records the same files that a later conversion will take, whether or not they convert.
func (a *attempt) recordCompleted(ctx context.Context) error {
	if _, err := a.convertCompleted(ctx); err != nil {
		return err
	}
	return a.record(ctx)
}

func (a *attempt) record(ctx context.Context) error {
	s, err := a.subject()
	if err != nil {
		return err
	}
	r, err := record(ctx, s, RecordOptions{}, &a.gpu)
	if err != nil {
		return err
	}
	a.consult(a.recordingPath())
	for _, source := range r.Sources {
		a.consult(filepath.Join(s.sourceDir(), source.Path))
	}
	return r.Write(a.recordingPath())
}

func (a *attempt) diff(ctx context.Context) error {
	a.outcome.Stage = Built
	a.consult(a.recordingPath())
	if _, err := os.Stat(a.recordingPath()); err != nil {
		err := a.record(ctx)
		if machine, ok := errors.AsType[*MachineError](err); ok {
			return fmt.Errorf("there is no recording, and %s", machine.Cause)
		}
		if err != nil {
			return err
		}
	}
	s, err := a.subject()
	if err != nil {
		return err
	}
	verdict, err := diff(ctx, s, a.recordingPath(), a.diffOptions(), a.convertApart)
	if err != nil {
		return err
	}
	a.outcome.Stage, a.outcome.Detail = Ran, excerpt(verdict.String(), maxDetail)
	if !verdict.Match {
		return fmt.Errorf("%s\n%s", verdict.Headline(), verdict)
	}
	return nil
}

func (a *attempt) diffOptions() DiffOptions {
	p := a.program
	options := DiffOptions{Ignore: Ignore{Sites: p.Ignore, Output: p.IgnoreOutput}}
	if p.Rtol != nil {
		options.Tolerance.Custom, options.Tolerance.Relative = true, *p.Rtol
	}
	if p.Atol != nil {
		options.Tolerance.Custom, options.Tolerance.Absolute = true, *p.Atol
	}
	return options
}
