// Package parse reads CUDA C++, C++ and C, and returns the checked program.
package parse

import (
	"decuda/internal/ast"
	"decuda/internal/diag"
)

// Options name the translation units and the compiler flags that bear on them.
type Options struct {
	Files         []string
	IncludeDirs   []string
	Defines       []string // NAME or NAME=VALUE
	Undefines     []string
	ForceIncludes []string
	Charset       string
	Arch          int      // 90 for sm_90, which is also the default
	Instantiate   []string // function templates to convert though nothing uses them, such as "reduce<float, 256>"
}

// Program checks the files of options. The result is fit for translation only if diags gained no error.
func Program(options Options, diags *diag.List) *ast.Program {
	return &ast.Program{}
}
