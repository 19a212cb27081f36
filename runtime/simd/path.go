// Package simd runs kernels that were converted to assembly, with a thread in each vector lane.
//
// It picks the best code that the processor can run. The environment variable DECUDA_SIMD, set to go, avx2 or avx512,
// names the best that it may pick.
package simd

import (
	"fmt"
	"os"
	"slices"
)

// A Path is a way to run kernels. Later ones are faster.
type Path uint8

// The paths.
const (
	Go Path = iota
	AVX2
	AVX512
)

var pathNames = []string{"go", "avx2", "avx512"}

func (p Path) String() string { return pathNames[p] }

// Best returns the best path that the processor has and that DECUDA_SIMD allows.
func Best() Path { return best }

var best = min(supported(), allowed(os.Getenv("DECUDA_SIMD")))

func allowed(name string) Path {
	if i := slices.Index(pathNames, name); i >= 0 {
		return Path(i)
	}
	if name != "" {
		fmt.Fprintf(os.Stderr, "warning: DECUDA_SIMD=%q is ignored; it can be go, avx2 or avx512\n", name)
	}
	return AVX512
}
