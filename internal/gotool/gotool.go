// Package gotool builds converted programs with the go command.
package gotool

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// ErrNoGo says that the go command is not on the path.
var ErrNoGo = errors.New("the go command is not on the PATH; install Go from https://go.dev/dl")

// Command returns a go command that works in dir, for this machine and without the network.
func Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=mod", "GO111MODULE=on",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	return cmd
}

// BuildArgs returns the arguments that build the packages as executable, which may be a folder.
// Under -trimpath all programs share one compiled runtime; without debug data the link takes half the time.
func BuildArgs(executable string, packages ...string) []string {
	return append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", executable}, packages...)
}

// Build builds the program in dir as executable, a path that is absolute or relative to dir.
func Build(ctx context.Context, dir, executable string) error {
	out, err := Command(ctx, dir, BuildArgs(executable, ".")...).CombinedOutput()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return ErrNoGo
	case err != nil:
		return fmt.Errorf("go build failed (%w):\n%s", err, bytes.TrimSpace(out))
	}
	return nil
}

// Executable returns the file name of a program on this system.
func Executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// Identity returns a text that changes whenever the running decuda is replaced.
func Identity() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	info, err := os.Stat(self)
	if err != nil {
		return "", err
	}
	return fmt.Sprint(self, info.Size(), info.ModTime().UnixNano()), nil
}
