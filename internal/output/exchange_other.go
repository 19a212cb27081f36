//go:build !linux

package output

import (
	"errors"
	"os"
)

func exchange(_, _ string) error { return errors.ErrUnsupported }

func lockFolder(string) (*os.File, error) { return nil, errors.ErrUnsupported }
