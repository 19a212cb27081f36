// Package parse reads CUDA C++, C++ and C, and returns the checked program.
package parse

import (
	"cmp"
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
	s := &strategy{Options: options, files: &preprocess.FileSet{}, implied: map[string][]string{}}
	r := s.read()
	if launch := r.strayLaunch; launch.IsValid() {
		s.allCUDA = true
		diags.Warnf(launch, "this file launches a kernel, so all files are read as CUDA, as with nvcc -x cu")
		r = s.read()
	}
	if lack := r.onlyLack(); lack != nil && r.lacksLibrary {
		r = s.readWithoutLibraries(r, diags)
	} else if lack != nil && r.definesMain() {
		r = s.readFromMain(lack, diags)
	}
	copyDistinct(diags, &r.diags)
	objects := slices.DeleteFunc(slices.Clone(options.Files), func(name string) bool { return !object.IsObject(name) })
	return &ast.Program{Units: r.units, Files: r.files, Paths: append(s.files.Paths(), objects...)}
}

// readFromMain reads only what main reaches, in the hope that this does not need lack.
func (s *strategy) readFromMain(lack *diag.Diagnostic, diags *diag.List) *reader {
	s.reachedOnly = true
	r := s.read()
	if r.diags.Errors() == 0 {
		diags.Warnf(lack.Pos, "%s, so the functions that main does not reach are left out", lack.Message)
	}
	return r
}

// readWithoutLibraries returns failed unless the program can do without the headers that it lacked.
func (s *strategy) readWithoutLibraries(failed *reader, diags *diag.List) *reader {
	s.omitLibraries = true
	r := s.read()
	if r.diags.Errors() > 0 && r.definesMain() {
		r = s.readFromMain(failed.onlyLack(), diags)
	}
	if r.diags.Errors() > 0 {
		return failed
	}
	return r
}

// A strategy is one way to read the files.
type strategy struct {
	Options
	files         *preprocess.FileSet
	allCUDA       bool // whatever their names say
	reachedOnly   bool // see sema.Input
	omitLibraries bool // see preprocess.Options
	// implied are the headers that the last reading found each file to need. What only other files reach is checked too late to tell.
	implied map[string][]string
}

// A reader gathers the translation units of one program.
type reader struct {
	reachedOnly bool
	diags       diag.List
	checkers    []*sema.Checker
	units       []*ast.Unit
	files       []*source.File
	// strayLaunch is the place of a launch in a file on the command line whose name says that it is no CUDA.
	strayLaunch  source.Pos
	lacksLibrary bool // see preprocess.Result
}

func (r *reader) definesMain() bool {
	return slices.ContainsFunc(r.checkers, (*sema.Checker).DefinesMain)
}

func (s *strategy) read() *reader {
	r := &reader{reachedOnly: s.reachedOnly}
	for _, name := range s.Files {
		if object.IsObject(name) {
			launch := r.strayLaunch
			r.checkObject(name)
			r.strayLaunch = launch // the languages of its units were stated
			continue
		}
		options := preprocess.Options{
			IncludeDirs: s.IncludeDirs, Defines: s.Defines, Undefines: s.Undefines, ForceIncludes: s.ForceIncludes,
			Charset: s.Charset, Arch: s.Arch, Language: preprocess.LanguageOf(name), Files: s.files, OmitLibraries: s.omitLibraries,
		}
		if s.allCUDA {
			options.Language = preprocess.CUDA
		}
		if s.reachedOnly {
			options.BuiltinIncludes = s.implied[name]
		}
		s.implied[name] = r.checkUnit(name, options)
	}
	for _, name := range s.Instantiate {
		r.instantiate(name)
	}
	r.units = sema.Link(r.checkers)
	return r
}

// onlyLack returns the first error if all are for features that decuda lacks, and else nil.
func (r *reader) onlyLack() (first *diag.Diagnostic) {
	for _, d := range slices.Backward(r.diags.All) {
		switch {
		case d.Severity != diag.Error:
		case d.Feature == "":
			return nil
		default:
			first = d
		}
	}
	return first
}

// noteStrayLaunch looks for "<<<" in a unit that is no CUDA.
func (r *reader) noteStrayLaunch(unit *preprocess.Result) {
	for i := 2; i < len(unit.Tokens) && !r.strayLaunch.IsValid(); i++ {
		if t := unit.Tokens[i-2:]; t[0].Text != "operator" && t[1].Text == "<<" && t[2].Text == "<" && t[1].Pos.File == unit.Main {
			r.strayLaunch = t[1].Pos
		}
	}
}

// checkSides checks one file: once, or for each side if its tokens depend on __CUDA_ARCH__.
func (r *reader) checkSides(name string, options preprocess.Options) {
	host := preprocess.Run(name, options, &r.diags)
	if namesConcept(host.Tokens) {
		options.BuiltinIncludes = append(slices.Clip(options.BuiltinIncludes), "concepts")
		host = preprocess.Run(name, options, &r.diags)
	}
	if options.Language != preprocess.CUDA {
		r.noteStrayLaunch(host)
	}
	device := host
	if host.UsesArch && options.Language == preprocess.CUDA && !host.Incomplete {
		options.Device = true
		device = preprocess.Run(name, options, &r.diags)
	}
	r.lacksLibrary = r.lacksLibrary || host.LacksLibrary || device.LacksLibrary
	for _, file := range slices.Concat(host.Files, device.Files) {
		if !slices.Contains(r.files, file) {
			r.files = append(r.files, file)
		}
	}
	switch isC := options.Language == preprocess.C; {
	case host.Main == nil || host.Incomplete || device.Incomplete:
	case slices.EqualFunc(host.Tokens, device.Tokens, func(a, b token.Token) bool { return a.Text == b.Text }):
		r.check(host, ast.Both, isC)
		// Thrust's launches lie in its headers.
		if last := r.checkers[len(r.checkers)-1]; options.Language == preprocess.CXX && slices.Contains(last.Undeclared(), "blockIdx") {
			r.strayLaunch = cmp.Or(r.strayLaunch, source.Pos{File: host.Main})
		}
	default:
		r.check(host, ast.Host, isC)
		r.check(device, ast.Device, isC)
	}
}

func (r *reader) check(unit *preprocess.Result, side ast.Side, isC bool) {
	r.checkers = append(r.checkers, sema.Check(sema.Input{
		File: unit.Main, Tokens: unit.Tokens, Macros: unit.Macros, Side: side, C: isC, ReachedOnly: r.reachedOnly,
		EndComments: unit.EndComments[unit.Main],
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
