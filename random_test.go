package decuda_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"decuda"
	"decuda/internal/cases"
	"decuda/internal/ir"
	"decuda/internal/randkernel"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random kernel")
	seedCount = flag.Uint64("kernels", 12, "how many random kernels to run")
)

// TestRandomKernels compares each lowering with a GPU or, for seeds that have no recording, with coroutines.
// It shrinks the first kernel on which two lowerings differ.
func TestRandomKernels(t *testing.T) {
	// The output, on an H100, of "randkernel -count 500" compiled with nvcc -fmad=false.
	recording, err := os.ReadFile("testdata/random/expected.txt")
	if err != nil {
		t.Fatal(err)
	}
	recorded := resultsByKernel(string(recording))
	const perProgram = 50
	for first, end := *firstSeed, *firstSeed+*seedCount; first < end; first += perProgram {
		var kernels []*randkernel.Kernel
		for seed := first; seed < min(first+perProgram, end); seed++ {
			kernels = append(kernels, randkernel.Generate(seed, randkernel.All))
		}
		reference := runKernels(t, ir.Coroutines, kernels...)
		for _, k := range kernels {
			if want, ok := recorded[k.Name()]; ok && reference[k.Name()] != want {
				t.Errorf("%s gives %s on coroutines, and %s on a GPU", k.Name(), reference[k.Name()], want)
			}
		}
		for _, lowering := range []ir.Lowering{ir.BestLowering, ir.Masks} {
			results := runKernels(t, lowering, kernels...)
			for _, k := range kernels {
				if results[k.Name()] != reference[k.Name()] {
					t.Logf("%s gives %s with the lowering %d, and %s on coroutines", k.Name(), results[k.Name()], lowering, reference[k.Name()])
					k.Shrink(func(k *randkernel.Kernel) bool {
						return runKernels(t, lowering, k)[k.Name()] != runKernels(t, ir.Coroutines, k)[k.Name()]
					})
					t.Fatalf("they also differ on:\n%s", randkernel.Program(k))
				}
			}
		}
	}
}

func runKernels(t *testing.T, lowering ir.Lowering, kernels ...*randkernel.Kernel) map[string]string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "main.cu")
	if err := os.WriteFile(file, []byte(randkernel.Program(kernels...)), 0o666); err != nil {
		t.Fatal(err)
	}
	random := cases.Case{Name: "random", Files: []string{file}, Flags: []string{"--fp=strict"}}
	m := convertAllLowered(t, []cases.Case{random}, decuda.Options{NoSIMD: true}, lowering)
	if m.build(t); len(m.programs) == 0 {
		t.FailNow()
	}
	output, err := exec.CommandContext(t.Context(), m.programs[0].executable(t)).CombinedOutput()
	if err != nil {
		t.Logf("with the lowering %d: %v\n%s", lowering, err, output)
	}
	return resultsByKernel(string(output))
}

func resultsByKernel(output string) map[string]string {
	results := map[string]string{}
	for line := range strings.Lines(output) {
		name, result, _ := strings.Cut(strings.TrimSpace(line), " ")
		results[name] = result
	}
	return results
}
