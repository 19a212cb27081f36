//go:build windows

package process

import (
	"os"
	"os/exec"
	"syscall"
)

func isolate(*exec.Cmd) {}

func kill(p *os.Process) {
	_ = p.Kill() // fails if the process is gone already
}

// Inherit passes f, an end of a pipe, to the process, and returns the number by which that knows it.
func Inherit(cmd *exec.Cmd, f *os.File) uintptr {
	cmd.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: []syscall.Handle{syscall.Handle(f.Fd())}}
	return f.Fd()
}
