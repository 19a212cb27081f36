package emit

import (
	"bytes"
	"fmt"
	"go/format"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// A printer prints one Go file.
type printer struct {
	*packageWriter
	out        *jen.File
	imports    map[string]bool // folders of the runtime
	constants  map[*ir.Constant]operand
	lines      lineMap
	typeParams map[*ir.TypeParam]string // of the declaration that is being printed
	*function                           // nil between functions
}

// An invalidIR is the panic with which the printer gives up on a tree that the passes must not leave.
type invalidIR struct{ error }

func invalidf(format string, args ...any) invalidIR { return invalidIR{fmt.Errorf(format, args...)} }

func (w *packageWriter) file(u *unit) (file File, err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case invalidIR:
			err = fmt.Errorf("%s: %w", u.name, recovered.error)
		default:
			panic(recovered)
		}
	}()
	p := &printer{packageWriter: w, out: jen.NewFile(w.name), imports: map[string]bool{}, constants: map[*ir.Constant]operand{}}
	p.out.NoFormat = true
	if w.opts.Generated {
		p.out.HeaderComment("// " + w.header() + "\n")
	}
	for _, line := range takeOpeningComments(u.decls) {
		p.out.HeaderComment(line)
	}
	if u.entry && w.program.Main == nil {
		p.out.PackageComment(w.packageComment())
	}
	p.decls(u.decls)
	if u.entry && !isGoMain(w.program.Main) {
		p.entryPoint()
	}
	if len(p.lines.places) > 0 {
		p.out.Line().Comment("For fault messages: the CUDA line of each line above.")
		p.out.Var().Id("_").Op("=").Add(p.qualified("program.MapLines")).Call(p.qualified("program.Version1"), jen.Id(tableHole))
	}
	var raw bytes.Buffer
	if err := p.out.Render(&raw); err != nil {
		return File{}, err
	}
	formatted, err := format.Source(groupImports(p.lines.takeMarks(raw.Bytes()), w.opts.RuntimePath))
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", u.name, err)
	}
	return File{Name: u.name, Data: p.lines.fillTable(formatted), Imports: slices.Sorted(maps.Keys(p.imports))}, nil
}

// groupImports puts the runtime's packages below those of the standard library, which jennifer cannot.
func groupImports(text []byte, runtimePath string) []byte {
	before, rest, found := bytes.Cut(text, []byte("\nimport (\n"))
	if !found {
		return text
	}
	imports, after, _ := bytes.Cut(rest, []byte(")\n\n"))
	var standard, others []byte
	for line := range bytes.Lines(imports) {
		if bytes.Contains(line, []byte(`"`+runtimePath+"/")) {
			others = append(others, line...)
		} else {
			standard = append(standard, line...)
		}
	}
	groups := bytes.TrimSpace(slices.Concat(standard, []byte("\n"), others))
	return slices.Concat(before, []byte("\nimport (\n"), groups, []byte("\n)\n\n"), after)
}

func (w *packageWriter) packageComment() string {
	origin := "CUDA"
	if len(w.program.Inputs) == 1 {
		origin = plainText(filepath.Base(w.program.Inputs[0].Name))
	}
	return fmt.Sprintf("// Package %s is converted from %s.", w.name, origin)
}

// qualified returns a name such as "mem.Ptr" or "math.Inf".
func (p *printer) qualified(name string) *jen.Statement { return p.bound(ir.ParseBinding(name)) }

// bound returns the Go name of a binding, and imports its package.
func (p *printer) bound(b ir.Binding) *jen.Statement {
	if b.Package == "" {
		return p.global(b.Name)
	}
	importPath, name := b.Package, path.Base(b.Package)
	if p.library.folder(b.Package).inRuntime {
		p.imports[b.Package] = true
		importPath = p.opts.RuntimePath + "/" + b.Package
	}
	if p.names.taken[name] {
		for name += "pkg"; p.names.taken[name]; {
			name += "_"
		}
		p.out.ImportAlias(importPath, name)
	} else {
		p.out.ImportName(importPath, name)
	}
	p.reach(name, nil)
	return jen.Qual(importPath, b.Name)
}

// symbol returns the Go name of something at package level.
func (p *printer) symbol(s *ir.Symbol) *jen.Statement {
	if s.IsBound() {
		return p.bound(s.Bound)
	}
	name := p.names.of(s)
	if name == "" {
		panic(invalidf("%s (%s) is used, but the program does not list it", s.Name, s.Pos))
	}
	return p.global(name)
}

// global returns a name of the package or one that Go predeclares.
func (p *printer) global(name string) *jen.Statement {
	p.reach(name, nil)
	return jen.Id(name)
}

// isGoMain reports whether the program's main, which may be nil, starts and ends the process by itself.
func isGoMain(main *ir.Func) bool { return main != nil && main.Result == ir.Void }

// entryPoint prints the Go function that calls the program's initialisers and its main.
func (p *printer) entryPoint() {
	var initialisers []jen.Code
	for _, f := range p.program.Inits {
		initialisers = append(initialisers, p.symbol(&f.Symbol))
	}
	if main := p.program.Main; main != nil {
		run := p.qualified("program.Run").Call(append([]jen.Code{p.symbol(&main.Symbol)}, initialisers...)...)
		p.out.Line().Func().Id("main").Params().Block(run)
	} else if len(initialisers) > 0 {
		for i, name := range initialisers {
			initialisers[i] = jen.Add(name).Call()
		}
		p.out.Line().Func().Id("init").Params().Block(initialisers...)
	}
}
