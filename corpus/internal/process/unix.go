//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the process a group of its own, so that kill reaches its children.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // fails if the group is gone already
}

// Inherit passes f to the process, and returns the number by which that knows it.
func Inherit(cmd *exec.Cmd, f *os.File) uintptr {
	cmd.ExtraFiles = append(cmd.ExtraFiles, f)
	return uintptr(2 + len(cmd.ExtraFiles))
}
