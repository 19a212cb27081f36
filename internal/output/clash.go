package output

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkClashes refuses to join hand-written Go files with which the package would not compile.
func (u *update) checkClashes() error {
	entries, _ := os.ReadDir(u.dir) // a folder that is not there holds no such file
	var converted *declarations
	for _, entry := range entries {
		name := entry.Name()
		_, replaced := u.wanted[name]
		if builds, _ := build.Default.MatchFile(u.dir, name); !builds || replaced || filepath.Ext(name) != ".go" || slices.Contains(u.stale, name) {
			continue
		}
		path := filepath.Join(u.dir, name)
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if converted == nil {
			converted = declaredIn(u.wanted)
		}
		if cause := declaredIn(map[string][]byte{name: data}).clashWith(converted, strings.HasSuffix(name, "_test.go")); cause != "" {
			return &Refusal{fmt.Sprintf("%s %s", path, cause), "change or move that file, or choose another folder with -o"}
		}
	}
	return nil
}

// declarations are the package clause and the top-level names of some Go files.
type declarations struct {
	pkg   string
	names []string
}

// declaredIn skips what does not parse, which is the compiler's to report.
func declaredIn(files map[string][]byte) *declarations {
	d := &declarations{}
	for name, data := range files {
		if filepath.Ext(name) != ".go" {
			continue
		}
		if file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.SkipObjectResolution); err == nil {
			d.pkg = file.Name.Name
			for _, decl := range file.Decls {
				d.add(decl)
			}
		}
	}
	slices.Sort(d.names)
	return d
}

func (d *declarations) add(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil && decl.Name.Name != "init" {
			d.names = append(d.names, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				d.names = append(d.names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					d.names = append(d.names, name.Name)
				}
			}
		}
	}
}

func (d *declarations) clashWith(converted *declarations, isTest bool) string {
	switch {
	case d.pkg == "" || isTest && d.pkg == converted.pkg+"_test":
		return ""
	case d.pkg != converted.pkg:
		return fmt.Sprintf("is in package %s, and the converted code is package %s", d.pkg, converted.pkg)
	}
	for _, name := range d.names {
		if _, found := slices.BinarySearch(converted.names, name); found && name != "_" {
			return fmt.Sprintf("declares %s, and so does the converted code", name)
		}
	}
	return ""
}
