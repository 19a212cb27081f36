package corpus

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"decuda"
	"decuda/corpus/internal/process"
	"decuda/corpus/internal/recording"
	"decuda/corpus/internal/sandbox"
	"decuda/internal/gotool"
)

// A Subject is a program, and how to run it.
type Subject struct {
	decuda.Options
	// Launches, for kernels with no main function, names a file of launches from package capture.
	Launches  string
	Args      []string
	Stdin     []byte
	NVCCFlags []string
	Limits    Limits // of one run

	dir string // where it runs, and where relative paths start; empty for the current folder
}

// RecordingExtension ends the name of a recording.
const RecordingExtension = ".recording"

// DefaultRecording returns the usual place of the subject's recording: beside its launches or its first file.
func (s Subject) DefaultRecording() string {
	name := cmp.Or(s.Launches, s.Files[0])
	return strings.TrimSuffix(name, filepath.Ext(name)) + RecordingExtension
}

// sourceDir is the folder to which the paths in a recording are relative.
func (s Subject) sourceDir() string { return filepath.Dir(resolve(s.dir, s.Files[0])) }

func resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// A MachineError says that this machine lacks a tool or a device.
type MachineError struct{ Cause string }

func (e *MachineError) Error() string { return e.Cause }

// buildLimits bound a compiler, whatever the limits on the program.
var buildLimits = Limits{Time: 15 * time.Minute}

// build builds the Go in dir.
func build(ctx context.Context, dir, executable string) error {
	messages := &process.Head{Limit: maxDetail}
	cmd := gotool.Command(ctx, dir, gotool.BuildArgs(executable, ".")...)
	cmd.Stdout, cmd.Stderr = messages, messages
	status, err := process.Run(ctx, cmd, buildLimits)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return &MachineError{gotool.ErrNoGo.Error()}
	case err == nil && status != 0:
		return errors.New(messages.String())
	}
	return err
}

// maxOutput bounds what is kept of a program's standard output, and of each file that it writes.
const maxOutput = 256 << 20

// A trial is one observed run of an executable.
type trial struct {
	Subject
	executable string
	env        []string
	collector  *recording.Collector
}

// run runs the executable in a copy of the subject's folder. It also returns the start of the standard error.
func (t trial) run(ctx context.Context) (run recording.Run, complaint string, err error) {
	scratch, err := os.MkdirTemp("", "decuda-trial-")
	if err != nil {
		return run, "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	box, err := sandbox.New(t.dir, scratch)
	if err != nil {
		return run, "", err
	}
	downloads, sink, err := os.Pipe()
	if err != nil {
		return run, "", err
	}
	stdout, stderr := &process.Head{Limit: maxOutput}, &process.Head{Limit: maxDetail / 2}
	// Both sides get one name, since programs print it.
	cmd := &exec.Cmd{Path: t.executable, Args: append([]string{"./program"}, t.Args...), Dir: box.Dir,
		Stdin: bytes.NewReader(t.Stdin), Stdout: stdout, Stderr: stderr}
	cmd.Env = append(append(cmd.Environ(), t.env...), fmt.Sprint("DECUDA_OBSERVE=", process.Inherit(cmd, sink)))
	collected := make(chan error)
	go func() { collected <- errors.Join(t.collector.Read(downloads), downloads.Close()) }()
	status, err := process.Run(ctx, cmd, t.Limits)
	if err := cmp.Or(err, sink.Close(), <-collected); err != nil {
		return run, stderr.String(), err
	}
	written, err := box.Written(maxOutput)
	return t.collector.Finish(status, stdout.Data, written), stderr.String(), err
}
