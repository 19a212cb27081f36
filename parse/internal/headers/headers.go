// Package headers holds the built-in C, C++ and CUDA headers.
package headers

import (
	"embed"
	"path"
)

//go:embed all:include
var files embed.FS

// Read returns the text of the header that a program includes as <name>.
func Read(name string) (text string, found bool) {
	data, err := files.ReadFile(path.Join("include", name))
	return expand(string(data)), err == nil
}
