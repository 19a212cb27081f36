//go:build !unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
)

// become runs the program in the place of this process, which cannot be replaced here.
func become(executable string, argv []string) error {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the console tells the program too
	cmd := &exec.Cmd{Path: executable, Args: argv, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	err := cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exitStatus(exit.ExitCode())
	}
	return err
}
