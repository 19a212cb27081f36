package corpus

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"decuda/corpus/internal/nvcc"
	"decuda/corpus/internal/process"
	"decuda/corpus/internal/recording"
	"decuda/internal/output"
	"decuda/runtime/capture"
)

// launches reads the subject's capture, if it has one.
func (s Subject) launches() (*capture.File, error) {
	if s.Launches == "" {
		return nil, nil
	}
	file, err := capture.Read(resolve(s.dir, s.Launches))
	if err != nil {
		return nil, err
	}
	if len(file.Calls) == 0 {
		return nil, fmt.Errorf("%s holds no launch", s.Launches)
	}
	for _, call := range file.Calls {
		if !slices.Contains(mapped(s.Files, filepath.Base), call.File) {
			return nil, fmt.Errorf("%s launches %s of %s, which is not among the sources", s.Launches, call.Kernel, call.File)
		}
	}
	return file, nil
}

// checkLaunches compares only what goes into the launches: their results may change with every conversion.
func (s Subject) checkLaunches(recorded recording.Source) error {
	launches, err := s.launches()
	if launches != nil && recording.SourceDigest(nvcc.ReplayInput(launches)) != recorded.Digest {
		return fmt.Errorf("it is of other launches than those in %s; record again", s.Launches)
	}
	return err
}

// replayMain is a program that repeats launches on the converted package around it.
var replayMain = fmt.Sprintf(`package main

import (
	"fmt"
	"os"

	kernels %q
	%q
)

func main() {
	if err := capture.Replay(kernels.Kernels, os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
`, output.StandaloneModule, output.StandaloneRuntime+"/capture")

// addReplayMain adds replayMain to the module in dir, and returns its folder.
func addReplayMain(dir string) (string, error) {
	dir = filepath.Join(dir, "replay")
	if err := os.Mkdir(dir, 0o777); err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, "main.go"), []byte(replayMain), 0o666)
}

// replay repeats the subject's launches on the converted kernels. Each buffer after each launch counts as a download.
func (t trial) replay(ctx context.Context) (run recording.Run, complaint string, err error) {
	results, messages := t.executable+".launches", &process.Head{Limit: maxDetail / 2}
	cmd := exec.Command(t.executable, resolve(t.dir, t.Launches), results)
	stdout := &process.Head{Limit: maxOutput}
	cmd.Stdout, cmd.Stderr, cmd.Env = stdout, messages, append(cmd.Environ(), t.env...)
	status, err := process.Run(ctx, cmd, t.Limits)
	if err != nil {
		return run, messages.String(), err
	}
	file, err := capture.Read(results)
	if err != nil {
		return run, messages.String(), err
	}
	var stream bytes.Buffer
	for i, call := range file.Calls {
		for j, buffer := range call.Buffers {
			if buffer.After == nil {
				buffer.After = buffer.Before
			}
			fmt.Fprintf(&stream, "data\x00%s\x00%d\x00\x000\x00%d\x00%s\x00%s, in %s\x00%s",
				call.Kernel, i+1, len(buffer.After), buffer.Layout, call.Kernel, nameOfBuffer(call, j), buffer.After)
		}
	}
	err = errors.Join(t.collector.Read(&stream), os.Remove(results))
	return t.collector.Finish(status, stdout.Data, nil), messages.String(), err
}

func nameOfBuffer(call capture.Call, buffer int) string {
	if name := call.Buffers[buffer].Variable; name != "" {
		return name
	}
	return fmt.Sprint("argument ", 1+slices.IndexFunc(call.Args, func(a capture.Arg) bool { return a.Value == nil && a.Buffer == buffer }))
}
