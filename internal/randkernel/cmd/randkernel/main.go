// Command randkernel prints a CUDA program of random kernels, for recording on a GPU or for comparing two conversions.
package main

import (
	"flag"
	"fmt"

	"decuda/internal/randkernel"
)

func main() {
	first := flag.Uint64("seed", 1, "seed of the first kernel")
	count := flag.Uint64("count", 20, "number of kernels")
	features := flag.Uint("features", uint(randkernel.All), "sum of 1 (all widths of integer), 2 (floating point), 4 (atomics), 8 (barriers), 16 (warp operations), 32 (structs and arrays), 64 (pointers)")
	flag.Parse()
	var kernels []*randkernel.Kernel
	for i := range *count {
		kernels = append(kernels, randkernel.Generate(*first+i, randkernel.Features(*features)))
	}
	fmt.Print(randkernel.Program(kernels...))
}
