package headers_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"decuda/parse/internal/headers"
)

const (
	runtimeDir = "../../../runtime"
	notAFunc   = -1
	variadic   = -2
)

// arities returns the number of parameters of each name that a runtime package declares, on any system.
func arities(t *testing.T, pkg string) map[string]int {
	paths, err := filepath.Glob(filepath.Join(runtimeDir, pkg, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]int{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil {
					names[node.Name.Name] = goArity(node.Type.Params)
				}
				return false
			case *ast.TypeSpec:
				names[node.Name.Name] = notAFunc
			case *ast.ValueSpec:
				for _, name := range node.Names {
					names[name.Name] = notAFunc
				}
			}
			return true
		})
	}
	return names
}

func goArity(params *ast.FieldList) int {
	if n := len(params.List); n > 0 {
		if _, ok := params.List[n-1].Type.(*ast.Ellipsis); ok {
			return variadic
		}
	}
	return params.NumFields()
}

var (
	binding = regexp.MustCompile(`decuda::go\("(\w+)\.(\w+)"\)`)
	// A function at the start of a line is no member, so Go's has the same parameters.
	freeFunction = regexp.MustCompile(`^(?:template <.*?> )?\[\[.*?\]\] [^(]*\w\((.*)\);$`)
	nested       = regexp.MustCompile(`\([^()]*\)|<[^<>]*>`)
)

func cArity(params string) int {
	if params == "" || params == "void" {
		return 0
	}
	return strings.Count(nested.ReplaceAllString(params, ""), ",") + 1
}

// eachLine visits every line of every built-in header.
func eachLine(t *testing.T, visit func(header, line string)) {
	err := fs.WalkDir(os.DirFS("include"), ".", func(header string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(header) == ".inc" { // others paste these
			return err
		}
		text, _ := headers.Read(header)
		for line := range strings.Lines(text) {
			if strings.Contains(line, "${") {
				t.Errorf("%s: no #each gives a value in %s", header, line)
			}
			visit(header, strings.TrimRight(line, "\r\n"))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestBindingsExistInTheRuntime(t *testing.T) {
	packages := map[string]map[string]int{}
	eachLine(t, func(header, line string) {
		if strings.HasPrefix(header, "decuda/simt/") && strings.Contains(line, "decuda::intrinsic") {
			return // the passes replace these calls
		}
		for _, match := range binding.FindAllStringSubmatch(line, -1) {
			pkg, name := match[1], match[2]
			if pkg == "math" || pkg == "io" {
				continue
			}
			if packages[pkg] == nil {
				packages[pkg] = arities(t, pkg)
			}
			arity, exists := packages[pkg][name]
			switch function := freeFunction.FindStringSubmatch(line); {
			case !exists:
				t.Errorf("%s: %s.%s does not exist", header, pkg, name)
			case function != nil && arity >= 0 && arity != cArity(function[1]):
				t.Errorf("%s: %s.%s has %d parameters in Go, and %d here", header, pkg, name, arity, cArity(function[1]))
			}
		}
	})
}
