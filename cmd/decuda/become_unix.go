//go:build unix

package main

import (
	"os"
	"syscall"
)

// become replaces this process by the program.
func become(executable string, argv []string) error {
	return syscall.Exec(executable, argv, os.Environ())
}
