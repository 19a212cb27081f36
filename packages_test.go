package decuda_test

import (
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda"
	"decuda/internal/gotool"
	"decuda/internal/knobs"
	"decuda/internal/output"
)

const samplePackage = "testdata/packages/sample.cu"

// convertPackage converts into the folder "sample" of a new module, and returns that folder.
func convertPackage(t testing.TB, options decuda.Options) string {
	t.Helper()
	module := t.TempDir()
	if err := os.WriteFile(filepath.Join(module, "go.mod"), []byte("module example.com/user\n\ngo "+output.GoVersion+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	options.Dir = filepath.Join(module, "sample")
	if result, err := decuda.ConvertContext(knobs.Verifying(t.Context()), options); err != nil {
		t.Fatal(diagnosticsOf(result))
	}
	return options.Dir
}

func runGo(t testing.TB, dir string, env []string, args ...string) string {
	t.Helper()
	cmd := gotool.Command(t.Context(), dir, args...)
	cmd.Env = append(cmd.Env, env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s %s: %v\n%.6000s", args[0], env, err, out)
	}
	return string(out)
}

// exportedAPI returns the exported declarations of a package, without bodies and the values of variables.
func exportedAPI(t *testing.T, dir string) (api []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				decl.Body = nil
			case *ast.GenDecl:
				if spec, ok := decl.Specs[0].(*ast.ValueSpec); ok && decl.Tok == token.VAR {
					spec.Values = nil
				}
			}
			var text strings.Builder
			if err := printer.Fprint(&text, token.NewFileSet(), decl); err != nil {
				t.Fatal(err)
			}
			api = append(api, strings.Join(strings.Fields(text.String()), " "))
		}
	}
	slices.Sort(api)
	return api
}

func TestExportedAPIFollowsFromTheDeclarations(t *testing.T) {
	want := []string{
		"const ( CLAMP Mode = iota WRAP )",
		"const MAX_TAPS = 4",
		"func (s *Signal) First() (float32, error)",
		"func Amplify(samples []float32, n int32, calls *int32) (float32, error)",
		"func ApplyGain(cfg cuda.Config, sample []float32, gain float32, n int32) error",
		"func Madd(cfg cuda.Config, dst, a, b []float32, n int32) error",
		"func Reverse(cfg cuda.Config, dst, src []float32, n int32) error",
		"func Weigh(cfg cuda.Config, total []float32, signal Signal, rng Range) error",
		"type Mode = uint32",
		"type Range struct{ Low, High float32 }",
		"type Signal struct { Samples mem.Ptr[float32] Count int32 }// contains filtered or unexported fields",
		"var Kernels",
		"var Taps [MAX_TAPS]float32",
	}
	for name, options := range map[string]decuda.Options{
		"default":            {Files: []string{samplePackage}},
		"--no-simd":          {Files: []string{samplePackage}, NoSIMD: true},
		"--pointers=general": {Files: []string{samplePackage}, GeneralPointers: true},
		"one more kernel":    {Files: []string{"testdata/packages/unrelated.cu", samplePackage}},
	} {
		got := slices.DeleteFunc(exportedAPI(t, convertPackage(t, options)), func(decl string) bool { return strings.HasPrefix(decl, "func Unrelated(") })
		if difference := cmp.Diff(want, got); difference != "" {
			t.Errorf("%s (-want +got):\n%s", name, difference)
		}
	}
}

func TestPackageFromGo(t *testing.T) {
	dir := convertPackage(t, decuda.Options{Files: []string{samplePackage}})
	test, err := os.ReadFile("testdata/packages/sample_test.go")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "sample_test.go"), test, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	runGo(t, dir, nil, "test", "-trimpath", "-vet=all")
}

func TestBlurExample(t *testing.T) {
	tools, dir := t.TempDir(), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("examples/blur")); err != nil {
		t.Fatal(err)
	}
	runGo(t, ".", nil, "build", "-o", tools, "./cmd/decuda")
	runGo(t, dir, []string{"PATH=" + tools + string(os.PathListSeparator) + os.Getenv("PATH")}, "generate", "main.go")
	runGo(t, dir, nil, "test", "-trimpath")
	if copies, _ := filepath.Glob(filepath.Join(dir, "*", "decudart")); len(copies) > 0 {
		t.Errorf("the packages do not share the module's runtime: %s", copies)
	}
	t.Run("other systems", func(t *testing.T) {
		if !*everyWay {
			t.Skip("needs -every-way")
		}
		for _, system := range [][]string{{"GOOS=darwin", "GOARCH=arm64"}, {"GOOS=windows", "GOARCH=amd64"}, {"GOOS=js", "GOARCH=wasm"}} {
			runGo(t, dir, system, "build", "-trimpath", "-o", os.DevNull)
		}
	})
}
