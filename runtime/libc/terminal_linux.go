//go:build linux && (amd64 || arm64)

package libc

import (
	"os"
	"syscall"
	"unsafe"
)

func ioctl(f *os.File, request uintptr, settings *Termios) error {
	if _, _, err := syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), request, uintptr(unsafe.Pointer(settings))); err != 0 {
		return err
	}
	return nil
}

func getTerminal(f *os.File, settings *Termios) error { return ioctl(f, syscall.TCGETS, settings) }

func setTerminal(f *os.File, when int32, settings *Termios) error {
	if when < 0 || when > 2 {
		return syscall.EINVAL
	}
	return ioctl(f, syscall.TCSETS+uintptr(when), settings)
}

func control(f *os.File, command int32, arg uintptr) (int32, error) {
	result, _, err := syscall.Syscall(syscall.SYS_FCNTL, f.Fd(), uintptr(command), arg)
	if err != 0 {
		return 0, err
	}
	return int32(result), nil
}
