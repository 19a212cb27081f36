package sema_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/parse"
)

// project saves files, given as names and texts in turn, in one folder, and returns their paths.
func project(t *testing.T, files ...string) (paths []string) {
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		paths = append(paths, filepath.Join(dir, pair[0]))
		if err := os.WriteFile(paths[len(paths)-1], []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func mustCheck(t *testing.T, options parse.Options) *ast.Program {
	diags := &diag.List{}
	program := parse.Program(options, diags)
	if len(diags.All) > 0 {
		t.Fatal(diags)
	}
	return program
}

func keysOf(unit *ast.Unit, name string) (keys []string) {
	for _, d := range unit.Decls {
		if f, ok := d.(*ast.Func); ok && f.Name == name && f.Body != nil {
			keys = append(keys, f.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestBothSidesInstantiateTheSameKernels(t *testing.T) {
	program := mustCheck(t, parse.Options{Files: project(t, "main.cu", `
		template <class F> __global__ void apply(F f) { f(); }
		__host__ __device__ int side() {
		#ifdef __CUDA_ARCH__
			return [] { return 1; }();
		#else
			return 0;
		#endif
		}
		int main() {
			apply<<<1, 1>>>([] __device__ { side(); });
			apply<<<1, 1>>>([] __device__ {});
		}`)})
	if len(program.Units) != 2 {
		t.Fatalf("got %d units, want one for each side", len(program.Units))
	}
	host, device := keysOf(program.Units[0], "apply"), keysOf(program.Units[1], "apply")
	if len(device) != 2 || device[0] == device[1] || !slices.Equal(host, device) {
		t.Errorf("the host has %q, and the device %q", host, device)
	}
}

func TestHeadersAreCheckedWhereReached(t *testing.T) {
	paths := project(t,
		"a.cpp", "#include \"lib.h\"\nint main() { return used() + -Late(); }",
		"b.cpp", "int elsewhere(); int other() { return elsewhere(); }",
		"lib.h", `#include <vector>
			inline int used() { return 0; }
			struct Late { friend int operator-(Late) { return 0; } };
			inline int unused() { return no_such_name; }
			struct Unused { std::no_such_class member; };
			void takes(std::no_such_class);
			int elsewhere() { return 1; }`)
	unit := mustCheck(t, parse.Options{Files: paths[:2]}).Units[0]
	for name, want := range map[string]int{"used": 1, "unused": 0, "elsewhere": 1} {
		if got := len(keysOf(unit, name)); got != want {
			t.Errorf("%s has %d definitions, want %d", name, got, want)
		}
	}
}

func TestKeysFollowLinkage(t *testing.T) {
	units := mustCheck(t, parse.Options{Files: project(t,
		"a.c", "static int own(void) { return 1; } int shared(void) { return own(); }",
		"b.cpp", `static int own() { return 2; } extern "C" int shared() { return own(); }`)}).Units
	if a, b := keysOf(units[0], "own"), keysOf(units[1], "own"); slices.Equal(a, b) {
		t.Errorf("two static functions share the key %q", a)
	}
	if a, b := keysOf(units[0], "shared"), keysOf(units[1], "shared"); len(a) != 1 || !slices.Equal(a, b) {
		t.Errorf("one C function has the keys %q and %q", a, b)
	}
}

func TestRequestedInstances(t *testing.T) {
	files := project(t, "main.cu", "template <class T, int N> __global__ void fill(T *p) { p[0] = N; }")
	unit := mustCheck(t, parse.Options{Files: files, Instantiate: []string{"fill<float, 2>", "fill<int, 1 + 2>"}}).Units[0]
	if keys := keysOf(unit, "fill"); len(keys) != 2 {
		t.Errorf("got the instances %q, want two", keys)
	}
	diags := &diag.List{}
	if parse.Program(parse.Options{Files: files, Instantiate: []string{"absent<int>"}}, diags); diags.Errors() != 1 {
		t.Errorf("an unknown template gave: %v", diags)
	}
}

func TestCallsWithoutPrototypes(t *testing.T) {
	files := project(t,
		"a.c", "double scale(); int main(void) { report(later(1)); return scale(2, 1.5f); } int later(int n) { return n; }",
		"b.c", "double scale(long n, double x) { return n * x; } void report(int n) {}")
	mustCheck(t, parse.Options{Files: files})
	if _, diags := check(files[0]); diags.Errors() != 2 {
		t.Errorf("want an error for each of the two missing functions, got: %v", diags)
	}
}

func TestCLibraryWithoutHeaders(t *testing.T) {
	mustCheck(t, parse.Options{Files: project(t, "main.c", `int main(int argc, char **argv) { return strcmp(argv[0], "x") + close(3); }`)})
}
