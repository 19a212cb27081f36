// Command decuda translates CUDA programs into Go.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"decuda"
)

// Exit statuses.
const (
	statusFailed = 1
	statusUsage  = 2
)

func main() {
	// A conversion is short and keeps most of what it allocates, so collecting early only costs time: a fifth of it.
	// The ballast is never touched, and so takes no memory.
	ballast := make([]byte, 32<<20)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
	root := newRoot()
	root.SetArgs(asCompiler(os.Args))
	status := execute(root)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "decuda",
		Short: "Translate CUDA programs into Go",
		Long:  "decuda translates CUDA programs into Go that runs on every core and builds with Go alone.",
		Example: `  decuda run saxpy.cu
  decuda convert main.cu kernels.cu -I include -o solver`,
		Version:       decuda.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addKnobFlags(root)
	root.AddCommand(
		newConvert(),
		newRun(),
		newRecord(),
		newDiff(),
		newBatch(),
		newMerge(),
		newNvcc(),
		newWorker(),
		newCache(),
		newDoctor(),
	)
	return root
}

// A failure is an error of the work. Every other error that a command returns is one of usage.
type failure struct{ error }

// An exitStatus ends the command with nothing more to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A usageError is wrong usage that shows only once the work has begun.
type usageError struct{ error }

// work adapts the body of a command.
func work(body func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := body(cmd, args)
		if _, ok := errors.AsType[usageError](err); ok || err == nil {
			return err
		}
		return failure{err}
	}
}

func execute(root *cobra.Command) int {
	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	failed, ok := errors.AsType[failure](err)
	if !ok {
		fmt.Fprintf(os.Stderr, "decuda: error: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return statusUsage
	}
	if status, ok := errors.AsType[exitStatus](failed.error); ok {
		return int(status)
	}
	if errors.Is(failed.error, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintf(os.Stderr, "decuda: error: %v\n", err)
	return statusFailed
}

// interruptible returns a context that the first interrupt ends, so that the command can tidy up. A second one kills it.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
