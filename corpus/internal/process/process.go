// Package process runs other programs under limits of time and memory.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Limits bound one process. Zero means no limit.
type Limits struct {
	Time   time.Duration
	Memory int64 // resident bytes; enforced on Linux only
}

// A LimitError says that a process was stopped for passing a limit.
type LimitError struct {
	Resource string // "time" or "memory"
	Limit    string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("stopped at the %s limit of %s", e.Resource, e.Limit)
}

// Run runs cmd and returns its exit status. It is an error if the process cannot start, passes a limit or is
// killed. Nothing that the process started outlives it.
func Run(ctx context.Context, cmd *exec.Cmd, limits Limits) (status int, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if limits.Time > 0 {
		defer time.AfterFunc(limits.Time, func() { stop(&LimitError{"time", limits.Time.String()}) }).Stop()
	}
	isolate(cmd)
	cmd.WaitDelay = 5 * time.Second // for children that keep its output open
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	if limits.Memory > 0 {
		go watchMemory(ctx, cmd.Process.Pid, limits.Memory, stop)
	}
	defer context.AfterFunc(ctx, func() { kill(cmd.Process) })()
	err = cmd.Wait()
	kill(cmd.Process)
	switch _, exited := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return 0, context.Cause(ctx)
	case exited && !cmd.ProcessState.Exited():
		return 0, fmt.Errorf("killed (%w)", err)
	case exited || errors.Is(err, exec.ErrWaitDelay):
		return cmd.ProcessState.ExitCode(), nil
	}
	return 0, err
}

func watchMemory(ctx context.Context, pid int, limit int64, stop context.CancelCauseFunc) {
	ticker := time.NewTicker(50 * time.Millisecond)
	defer ticker.Stop()
	for residentBytes(pid) <= limit {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
	stop(&LimitError{"memory", fmt.Sprintf("%d MiB", limit>>20)})
}

// residentBytes returns the memory of a process, or 0 where there is no /proc to tell.
func residentBytes(pid int) int64 {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	var size, resident int64
	if _, scanErr := fmt.Sscan(string(data), &size, &resident); err != nil || scanErr != nil {
		return 0
	}
	return resident * int64(os.Getpagesize())
}

// A Head keeps the first Limit bytes written to it.
type Head struct {
	Limit int
	Data  []byte
}

func (h *Head) Write(data []byte) (int, error) {
	h.Data = append(h.Data, data[:min(len(data), h.Limit-len(h.Data))]...)
	return len(data), nil
}

// String returns what was kept, as valid UTF-8 without blanks at its ends.
func (h *Head) String() string {
	return strings.ToValidUTF8(strings.TrimSpace(string(h.Data)), "\uFFFD")
}
