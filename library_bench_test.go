package decuda_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"decuda"
)

const libraryStage = `
__global__ void scale%[1]d(float *x, int n, float by) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] = x[i] * by + %[1]d;
}

static float stage%[1]d(std::mt19937 &engine, int n) {
    std::uniform_real_distribution<float> draw(0, %[1]d + 1);
    std::vector<float> x(n);
    std::generate(x.begin(), x.end(), [&] { return draw(engine); });
    float *device;
    cudaMalloc(&device, n * sizeof(float));
    cudaMemcpy(device, x.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    scale%[1]d<<<(n + 255) / 256, 256>>>(device, n, 2);
    cudaMemcpy(x.data(), device, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(device);
    std::sort(x.begin(), x.end(), std::greater<float>());
    std::cout << "stage %[1]d: " << x.front() << ' ' << *std::min_element(x.begin(), x.end()) << std::endl;
    return x[n / 2];
}
`

// BenchmarkLibraryProgram converts 500 lines, with 24 kernels, that use four large headers of the C++ library.
func BenchmarkLibraryProgram(b *testing.B) {
	var stages, calls strings.Builder
	for i := range 24 {
		fmt.Fprintf(&stages, libraryStage, i)
		fmt.Fprintf(&calls, "    stage%d(engine, 1000);\n", i)
	}
	text := "#include <algorithm>\n#include <iostream>\n#include <random>\n#include <vector>\n" +
		stages.String() + "int main() {\n    std::mt19937 engine(1);\n" + calls.String() + "}\n"
	dir := b.TempDir()
	path := filepath.Join(dir, "main.cu")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := decuda.Convert(decuda.Options{Files: []string{path}, Dir: filepath.Join(dir, "out"), Force: true}); err != nil {
			b.Fatal(err)
		}
	}
}
