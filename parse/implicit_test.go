package parse_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"decuda/internal/diag"
	"decuda/parse"
)

func TestFilesAreReadAgainWhereThatHelps(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"found.cpp", "int main() { std::stringstream s; s << INT_MAX; assert(std::max(1, 2)); return drand48(); }", ""},
		{"typo.cpp", "int main() { return size; }", "size is not declared"},
		{"both.cpp", "int main() { std::vector<int> v; return v.size() + typo; }", "typo is not declared"},
		{"concept.cu", "#include <random>\ntemplate <std::integral T> T f(T x) { return x; }\nint main() { return f(0); }", ""},
		{"declared.cpp", "#include <utility>\nint main() { std::tuple<int, int> t{}; }", ""},
		{"old.c", "extern char *getenv();\nint main() { return !getenv(\"HOME\"); }", ""},
		{"launch.c", "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }", "warning: this file launches a kernel"},
		{"thrust.cpp", "#include <thrust/fill.h>\nint main() { thrust::fill(thrust::device, (int *)0, (int *)0, 1); }", "warning: this file launches a kernel"},
		{"unreached.cu", "void f() { std::no_such(); }\nint main() {}", "warning: std::no_such is not supported by decuda, so"},
		{"reached.cu", "void f() { std::no_such(); }\nvoid g() { std::nor_this(); }\nint main() { g(); }", "error: std::nor_this"},
		{"half.cu", "#include <cub/cub.cuh>\nint main() { return sizeof(nv_bfloat16) - sizeof(half); }", ""},
		{"unused.cu", "#include <cudnn.h>\nint main() {}", "warning: the header cudnn.h is taken as empty"},
		{"system.cu", "#include <sys/ioctl.h>\nvoid f() {}", "warning: the header sys/ioctl.h is taken as empty"},
		{"used.cu", "#include <mpi.h>\nint main() { MPI_Finalize(); }", "error: mpi.h is part of MPI"},
		{"own.cu", "#include <config.h>\nint main() {}", "error: the header config.h is not built in"},
		{"borrowed.cu", "#include <helper_cuda.h>\nint main() {}", "cuda-samples"},
		{"library.cu", "void f() { std::no_such(); }", "error: std::no_such"},
	} {
		path := filepath.Join(t.TempDir(), test.name)
		if err := os.WriteFile(path, []byte(test.text), 0o644); err != nil {
			t.Fatal(err)
		}
		diags := &diag.List{}
		parse.Program(parse.Options{Files: []string{path}}, diags)
		if len(diags.All) != min(len(test.want), 1) || !strings.Contains(diags.String(), test.want) {
			t.Errorf("%s: want %q, got:\n%v", test.name, test.want, diags)
		}
	}
}
