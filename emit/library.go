package emit

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"decuda/internal/ir"
)

// A library answers questions about the runtime from its source. An untyped constant takes its type from the
// parameter, unless that is a type parameter or an interface, which no header tells.
type library struct {
	source  fs.FS
	mu      sync.Mutex
	folders map[string]*folder
}

type folder struct {
	inRuntime bool
	// loose has an entry for each function with a parameter that gives no type to a constant.
	loose map[string][]looseParam
	// untyped holds the constants that are declared as a bare number.
	untyped map[string]bool
}

// A looseParam describes one parameter. Both fields are zero for one of a fixed type.
type looseParam struct {
	variable string   // its type, if that is a type parameter or "any"
	mentions []string // the type parameters that Go can infer from it
}

func newLibrary(source fs.FS) *library {
	return &library{source: source, folders: map[string]*folder{}}
}

func (l *library) folder(name string) *folder {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.folders[name] == nil {
		l.folders[name] = l.read(name)
	}
	return l.folders[name]
}

func (l *library) params(b ir.Binding) []looseParam {
	if b.Package == "" {
		return nil
	}
	return l.folder(b.Package).loose[b.Name]
}

// isUntyped reports whether the constant b is known to have no type.
func (l *library) isUntyped(b ir.Binding) bool {
	return b.Package == "math" || l.folder(b.Package).untyped[b.Name]
}

var (
	constantGroup = regexp.MustCompile(`\nconst \((?:\n\t.*|\n)*`)
	bareNumber    = regexp.MustCompile(`(?m)^\t(\w+) += [-0-9<_ ]+$`)
)

func (l *library) read(name string) *folder {
	entries, err := fs.ReadDir(l.source, name)
	f := &folder{inRuntime: err == nil, loose: map[string][]looseParam{}, untyped: map[string]bool{}}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".go") || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		text, _ := fs.ReadFile(l.source, path.Join(name, entry.Name()))
		for _, group := range constantGroup.FindAll(text, -1) {
			for _, match := range bareNumber.FindAllSubmatch(group, -1) {
				f.untyped[string(match[1])] = true
			}
		}
		for _, rest := range bytes.Split(text, []byte("\nfunc "))[1:] {
			header, _, _ := bytes.Cut(rest, []byte(" {"))
			generic := header[max(bytes.IndexAny(header, "[("), 0)] == '['
			if generic || header[0] != '(' && bytes.Contains(header, []byte(" any")) {
				f.add("package p; func " + string(header))
			}
		}
	}
	return f
}

func (f *folder) add(declaration string) {
	file, err := parser.ParseFile(token.NewFileSet(), "", declaration, parser.SkipObjectResolution)
	if err != nil {
		panic(invalidf("the runtime declares %q: %w", declaration, err))
	}
	decl := file.Decls[0].(*ast.FuncDecl)
	isVariable := map[string]bool{}
	if decl.Type.TypeParams != nil {
		for _, field := range decl.Type.TypeParams.List {
			for _, name := range field.Names {
				isVariable[name.Name] = true
			}
		}
	}
	for _, field := range decl.Type.Params.List {
		var param looseParam
		if name, ok := field.Type.(*ast.Ident); ok && (isVariable[name.Name] || name.Name == "any") {
			param.variable = name.Name
		}
		for node := range ast.Preorder(field.Type) {
			if name, ok := node.(*ast.Ident); ok && isVariable[name.Name] {
				param.mentions = append(param.mentions, name.Name)
			}
		}
		for range max(len(field.Names), 1) {
			f.loose[decl.Name.Name] = append(f.loose[decl.Name.Name], param)
		}
	}
}
