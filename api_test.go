package decuda_test

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda"
)

// promisedNames gives, for each package that users import, the declarations that every release keeps.
// The rest of the runtime is for converted code alone, which is written with the copy that it needs.
var promisedNames = map[string]*regexp.Regexp{
	".":               regexp.MustCompile(``),
	"corpus":          regexp.MustCompile(``),
	"runtime/capture": regexp.MustCompile(`^Start `),
	"runtime/cuda":    regexp.MustCompile(`^(Config1D |(Config|ConfigError|Dim3|Fault)\.)`),
	"runtime/mem":     regexp.MustCompile(`^(Addr|CString|Of) |^\(Ptr\[T\]\)\.(Slice|Void) `),
}

// TestAPIIsPinned holds the exported API to testdata/api.txt. Add to that file what you add; what is there is promised.
func TestAPIIsPinned(t *testing.T) {
	var api []string
	for dir, promised := range promisedNames {
		for _, line := range exportsOf(t, dir) {
			if promised.MatchString(line) {
				api = append(api, path.Join("decuda", dir)+": "+line)
			}
		}
	}
	slices.Sort(api)
	promised, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(promised)), "\n"), api); diff != "" {
		t.Errorf("-promised +exported:\n%s\nin full:\n%s", diff, strings.Join(api, "\n"))
	}
}

func exportsOf(t *testing.T, dir string) (lines []string) {
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		for node := range ast.Preorder(file) {
			lines = append(lines, describeExport(node)...)
		}
	}
	return lines
}

func describeExport(node ast.Node) (lines []string) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		name := node.Name.Name
		node.Body = nil // its variables are no part of the API
		if node.Recv != nil {
			receiver := types.ExprString(node.Recv.List[0].Type)
			if !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
				return nil
			}
			name = fmt.Sprintf("(%s).%s", receiver, name)
		}
		return []string{name + " " + types.ExprString(node.Type)}
	case *ast.ValueSpec:
		return []string{node.Names[0].Name}
	case *ast.TypeSpec:
		fields, ok := node.Type.(*ast.StructType)
		if !ok {
			return []string{node.Name.Name + " " + types.ExprString(node.Type)}
		}
		for _, field := range fields.Fields.List {
			lines = append(lines, fmt.Sprintf("%s.%s %s", node.Name, field.Names, types.ExprString(field.Type)))
		}
	}
	return lines
}

func TestTheErrorIsADiagnostic(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.cu", []byte("int main() {\n    return missing;\n}"), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := decuda.Convert(decuda.Options{Files: []string{"a.cu"}})
	if d, ok := errors.AsType[*decuda.Diagnostic](err); !ok || d.Place != (decuda.Place{File: "a.cu", Line: 2, Column: 12}) || d.Feature != "" {
		t.Errorf("got %#v", err)
	}
}

func TestAnEndedContextWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := filepath.Join(t.TempDir(), "out")
	_, err := decuda.ConvertContext(ctx, decuda.Options{Files: []string{"testdata/recorded/kernels.cu"}, Dir: dir})
	if _, statErr := os.Stat(dir); err == nil || statErr == nil {
		t.Errorf("got %v, and %v for the output", err, statErr)
	}
}
