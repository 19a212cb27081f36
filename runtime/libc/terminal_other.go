//go:build !linux || !(amd64 || arm64)

package libc

import (
	"errors"
	"os"
)

func getTerminal(*os.File, *Termios) error { return errors.ErrUnsupported }

func setTerminal(*os.File, int32, *Termios) error { return errors.ErrUnsupported }

func control(*os.File, int32, uintptr) (int32, error) { return 0, errors.ErrUnsupported }
