// Package headers holds the built-in C, C++ and CUDA headers.
package headers

import (
	"embed"
	"path"
	"strings"
)

//go:embed all:include
var files embed.FS

// umbrellas gives, for the folders of a library, the one header that stands for all that have no file here.
var umbrellas = []struct{ folder, header string }{
	{"thrust/random/", "thrust/random.h"},
	{"thrust/", "decuda/thrust/all.h"},
	{"cub/", "cub/cub.cuh"},
}

// Read returns the text of the header that a program includes as <name>.
func Read(name string) (text string, found bool) {
	if data, err := files.ReadFile(path.Join("include", name)); err == nil {
		return expand(string(data)), true
	}
	if standard, ok := strings.CutPrefix(name, "cuda/std/"); ok {
		_, found = Read(standard)
		return "#include <" + standard + ">\n#include <decuda/cuda/std.h>\n", found
	}
	for _, umbrella := range umbrellas {
		if strings.HasPrefix(name, umbrella.folder) {
			return "#include <" + umbrella.header + ">\n", true
		}
	}
	return "", false
}
