// Package emit prints a program's IR as a Go package.
package emit

import (
	"errors"
	"io/fs"

	"decuda/internal/ir"
)

// Options say where the package will live.
type Options struct {
	Package     string // its name; a program is always package main
	RuntimePath string // the import path of the folder that holds the runtime's packages
	Runtime     fs.FS  // the source of that folder
	Generated   bool   // mark the files as generated
}

// A File is one file of the package.
type File struct {
	Name    string
	Data    []byte
	Imports []string // the runtime's packages that it imports, as folders of Options.Runtime
}

// Package returns the files of p, which has been through every pass.
func Package(p *ir.Program, opts Options) ([]File, error) {
	return nil, errors.ErrUnsupported
}
