package lower

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/parse"
)

// lowerFiles checks and lowers the files of one program, which must be valid C++.
func lowerFiles(t *testing.T, sources ...string) (*ir.Program, *diag.List) {
	t.Helper()
	options, dir := parse.Options{Arch: 90}, t.TempDir()
	for i, text := range sources {
		options.Files = append(options.Files, filepath.Join(dir, fmt.Sprintf("file%d.cu", i)))
		if err := os.WriteFile(options.Files[i], []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	diags := &diag.List{}
	checked := parse.Program(options, diags)
	if diags.Errors() > 0 {
		return nil, diags
	}
	p := Program(checked, ir.Options{}, diags)
	if diags.Errors() == 0 {
		if err := ir.Check(p); err != nil {
			t.Fatal(err)
		}
	}
	return p, diags
}

func messages(diags *diag.List) string {
	var text strings.Builder
	for _, d := range diags.All {
		fmt.Fprintf(&text, "%d: %s\n", d.Pos.Line(), d.Message)
		for _, note := range d.Notes {
			fmt.Fprintf(&text, "%d: %s\n", note.Pos.Line(), note.Message)
		}
	}
	return text.String()
}

func TestFaultsAreNamedWhereTheyLie(t *testing.T) {
	const main = "\nint main() {}"
	tests := []struct {
		name, want string
		sources    []string
	}{
		{"undefined function", "2: undefined reference to 'f'", []string{"int f();\nint main() { return f(); }"}},
		{"undefined variable", "2: undefined reference to 'n'", []string{"extern int n;\nint main() { return n; }"}},
		{"static is private", "undefined reference to 'f'", []string{"int f(); int main() { return f(); }", "static int f() { return 1; }"}},
		{"two functions", "multiple definition of 'f'", []string{"void f() {}" + main, "void f() {}"}},
		{"two variables", "multiple definition of 'n'", []string{"int n;" + main, "int n;"}},
		{"two mains", "multiple definition of 'main'", []string{main, main}},
		{"other type", "declared as float32, but defined as int32", []string{"extern float n; int main() { return n; }", "int n = 1;"}},
		{"other arity", "called with 0 arguments", []string{`extern "C" int f(); int main() { return f(); }`, `extern "C" int f(int n) { return n; }`}},
		{"layout by side", "1: 'S' has different layouts", []string{"struct S {\n#ifdef __CUDA_ARCH__\nint pad;\n#endif\nint n; };\n" +
			"__global__ void k(S s) {}\nint main() { k<<<1, 1>>>(S()); }"}},
		{"host call on the device", "3: in 'call', which device code calls here", []string{"struct H { void f() {} };\n" +
			"template <class T> __host__ __device__ void call(T t) { t.f(); }\n__global__ void k() { call(H()); }"}},
		{"device call on the host", "2: host code calls the __device__ function 'D::f'", []string{"struct D { __device__ void f() {} };\n" +
			"template <class T> __host__ __device__ void call(T t) { t.f(); }\nint main() { call(D()); }"}},
		{"host variable", "2: device code uses the host variable 'n'", []string{"int n;\n__global__ void k(int *p) { *p = n; }"}},
		{"index on the host", "host code uses 'threadIdx'", []string{"int main() { return threadIdx.x; }"}},
		{"throw on the device", "does not support exceptions", []string{"__global__ void k() { throw 1; }"}},
		{"forged pointer", "2: an integer is cast to a pointer", []string{"int f(long n) {\nreturn *(int *)n; }"}},
		{"function cast", "cast to another function type", []string{"void f(int) {}\nvoid g() { ((void (*)(float))f)(1); }"}},
		{"unknown PTX", "2: the PTX instruction 'wgmma.fence.sync' is not supported", []string{"__global__ void k() {\nasm(\"wgmma.fence.sync;\"); }"}},
		{"unknown modifier", "'add.sat.s32' is not supported", []string{`__global__ void k(int *p) { asm("add.sat.s32 %0, %0, 1;" : "+r"(*p)); }`}},
		{"carry from elsewhere", "reads a carry", []string{`__global__ void k(int *p) { asm("addc.u32 %0, 0, 0;" : "=r"(*p)); }`}},
		{"host assembly", "inline assembly in host code", []string{`int main() { asm("cpuid"); }`}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if _, diags := lowerFiles(t, test.sources...); diags.Errors() == 0 || !strings.Contains(messages(diags), test.want) {
				t.Errorf("got:\n%swant %q", messages(diags), test.want)
			}
		})
	}
}

func functionsNamed(p *ir.Program, prefix string) []*ir.Func {
	var found []*ir.Func
	for _, f := range p.Funcs() {
		if strings.HasPrefix(f.Name, prefix) {
			found = append(found, f)
		}
	}
	return found
}

func TestStatementsAreSplitOnlyWhereOrderMatters(t *testing.T) {
	const declarations = `#include <stdio.h>
		int total; int pure(int n) { return n * 2; } int bump() { return ++total; }
		struct Log { Log &operator<<(int) { return *this; } };`
	tests := []struct {
		statement string
		want      int
	}{
		{"y[i] = bump() + bump();", 1},
		{"y[i] += pure(y[0]);", 1},
		{"i += bump();", 1},
		{`printf("%d %d", pure(i), y[i]);`, 1},
		{`printf("%d %d", i, bump());`, 1},
		{"log << i << y[i] << pure(i);", 1},
		{"do { y[0] = 1; } while (0);", 1},
		{"y[i++] = 1;", 2},
		{`printf("%d %d", bump(), bump());`, 2},
		{"y[total] = bump();", 2},
	}
	for _, test := range tests {
		p, diags := lowerFiles(t, declarations+"void subject(int *y, int i, Log &log) {"+test.statement+"}")
		if diags.Errors() > 0 {
			t.Fatal(messages(diags))
		}
		if f := functionsNamed(p, "subject")[0]; len(f.Body.Stmts) != test.want {
			t.Errorf("%s became other than %d statements:\n%s", test.statement, test.want, ir.FuncString(f))
		}
	}
}

func TestSidesShareAFunctionOnlyIfTheyAgree(t *testing.T) {
	tests := []struct {
		body string
		want int
	}{
		{"return n * x + helper(n);", 1},
		{"return n / 2;", 1},
		{"return 100 / n;", 2},
		{"return (int)x;", 2},
		{"static int calls; return ++calls;", 2},
		{"\n#ifdef __CUDA_ARCH__\nreturn 1;\n#else\nreturn 2;\n#endif\n", 2},
		{"return n > 0 ? subject(n - 1, x) : x;", 1},
	}
	for _, test := range tests {
		p, diags := lowerFiles(t, "__host__ __device__ int helper(int n) { return n + 1; }\n"+
			"__host__ __device__ float subject(int n, float x) {"+test.body+"}\n"+
			"__global__ void k(float *p) { *p = subject(1, 2); }\nint main() { return subject(3, 4); }")
		if diags.Errors() > 0 {
			t.Fatal(messages(diags))
		}
		if got := len(functionsNamed(p, "subject")); got != test.want {
			t.Errorf("%q became %d functions, want %d", test.body, got, test.want)
		}
	}
}

func TestSmallObjectsThatAreOnlyReadBecomeValues(t *testing.T) {
	tests := []struct {
		body   string
		copied bool
	}{
		{"return v.x + v.length();", true},
		{"V w = {1, 2}; w.grow(v); return w.x;", true},
		{"*out = 1; return v.x;", false},
		{"return (&v.x)[1];", false},
		{"return &v == nullptr;", false},
	}
	for _, test := range tests {
		p, diags := lowerFiles(t, "struct V { int x, y; int length() const { return x + y; } void grow(const V &o) { x += o.x; } };\n"+
			"int subject(const V &v, int *out) {"+test.body+"}\nint main() { int n; return subject({1, 2}, &n); }")
		if diags.Errors() > 0 {
			t.Fatal(messages(diags))
		}
		if v := functionsNamed(p, "subject")[0].Params[0]; v.Reference == test.copied {
			t.Errorf("with %q the parameter is a %s", test.body, v.Type)
		}
	}
}

func TestUnitsShareInlineDefinitionsAndKeepPrivateOnes(t *testing.T) {
	const header = "struct S { int n; };\ninline int shared(S s) { static int calls; return s.n + ++calls; }\n"
	p, diags := lowerFiles(t,
		header+"static int own() { return 1; } int other(S); int main() { return shared({own()}) + other({2}); }",
		header+"static int own() { return 2; } int other(S s) { return shared(s) + own(); }")
	if diags.Errors() > 0 {
		t.Fatal(messages(diags))
	}
	if shared, own := len(functionsNamed(p, "shared")), len(functionsNamed(p, "own")); shared != 1 || own != 2 {
		t.Errorf("%d copies of the inline function and %d of the static one, want 1 and 2", shared, own)
	}
}
