// Package parse reads CUDA C++, C++ and C, and returns the checked program.
package parse

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/object"
	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/preprocess"
	"decuda/parse/internal/sema"
	"decuda/parse/internal/syntax"
	"decuda/parse/internal/token"
)

// Options name the translation units and the compiler flags that bear on them.
type Options struct {
	Files         []string
	IncludeDirs   []string
	Defines       []string // NAME or NAME=VALUE
	Undefines     []string
	ForceIncludes []string
	Charset       string
	Arch          int      // 90 for sm_90, which is also the default
	Instantiate   []string // function templates to convert though nothing uses them, such as "reduce<float, 256>"
}

// Program checks the files of options. The result is fit for translation only if diags gained no error.
func Program(options Options, diags *diag.List) *ast.Program {
	r := &reader{}
	files := &preprocess.FileSet{}
	var objects []string
	for _, name := range options.Files {
		if object.IsObject(name) {
			r.checkObject(name)
			objects = append(objects, name)
			continue
		}
		r.checkUnit(name, preprocess.Options{
			IncludeDirs: options.IncludeDirs, Defines: options.Defines, Undefines: options.Undefines,
			ForceIncludes: options.ForceIncludes, Charset: options.Charset, Arch: options.Arch,
			Language: preprocess.LanguageOf(name), Files: files,
		})
	}
	for _, name := range options.Instantiate {
		r.instantiate(name)
	}
	program := &ast.Program{Units: sema.Link(r.checkers), Files: r.files, Paths: append(files.Paths(), objects...)}
	copyDistinct(diags, &r.diags)
	return program
}

// A reader gathers the translation units of one program.
type reader struct {
	diags    diag.List
	checkers []*sema.Checker
	files    []*source.File
}

// checkSides checks one file: once, or for each side if its tokens depend on __CUDA_ARCH__.
func (r *reader) checkSides(name string, options preprocess.Options) {
	host := preprocess.Run(name, options, &r.diags)
	device := host
	if host.UsesArch && options.Language == preprocess.CUDA && !host.Incomplete {
		options.Device = true
		device = preprocess.Run(name, options, &r.diags)
	}
	for _, file := range slices.Concat(host.Files, device.Files) {
		if !slices.Contains(r.files, file) {
			r.files = append(r.files, file)
		}
	}
	switch isC := options.Language == preprocess.C; {
	case host.Main == nil || host.Incomplete || device.Incomplete:
	case slices.EqualFunc(host.Tokens, device.Tokens, func(a, b token.Token) bool { return a.Text == b.Text }):
		r.check(host, ast.Both, isC)
	default:
		r.check(host, ast.Host, isC)
		r.check(device, ast.Device, isC)
	}
}

func (r *reader) check(unit *preprocess.Result, side ast.Side, isC bool) {
	r.checkers = append(r.checkers, sema.Check(sema.Input{
		File: unit.Main, Tokens: unit.Tokens, Macros: unit.Macros, Side: side, C: isC, EndComments: unit.EndComments[unit.Main],
	}, &r.diags))
}

// instantiate makes a root of the named instance in each unit that declares its template.
func (r *reader) instantiate(name string) {
	file := &source.File{Name: "--instantiate", Text: name}
	var tokens []token.Token
	for _, t := range lex.File(file, &r.diags) {
		tokens = append(tokens, token.Token{Kind: t.Kind, Text: t.Text, Pos: source.Pos{File: file, Offset: t.Offset}})
	}
	found := false
	for _, c := range r.checkers {
		found = c.Instantiate(syntax.File(tokens, syntax.CXX, &r.diags)) || found
	}
	if !found && r.diags.Errors() == 0 {
		r.diags.Errorf(source.Pos{File: file}, "%s names no function template of these files", name)
	}
}

// copyDistinct leaves out what a second unit, or the second side of one, repeats.
func copyDistinct(to, from *diag.List) {
	seen := map[string]bool{}
	for _, d := range from.All {
		if key := d.Pos.String() + d.Message; !seen[key] {
			seen[key] = true
			to.Add(d)
		}
	}
}
