package emit

import (
	"bytes"
	"fmt"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/dave/jennifer/jen"

	"decuda/emit/internal/amd64"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
)

// The build constraints of the assembly and of its stand-in. The tag purego is Go's custom for leaving assembly out.
const (
	withAssembly    = "//go:build amd64 && !purego"
	withoutAssembly = "//go:build !amd64 || purego"
)

// vectorFiles returns the assembly of the vectorised kernels, and the Go that declares it.
func (w *packageWriter) vectorFiles() ([]File, error) {
	tables, standIns := w.gluePrinter(withAssembly), w.gluePrinter(withoutAssembly)
	var assembly amd64.File
	for _, f := range slices.Concat(w.program.Funcs(), w.program.Merged) {
		if f.Vector == nil {
			continue
		}
		first, size := utf8.DecodeRuneInString(w.names.of(&f.Symbol))
		name := w.names.fresh("vector" + string(unicode.ToUpper(first)) + w.names.of(&f.Symbol)[size:])
		f.Vector.Table.Bound.Name = name
		tables.vectorTable(name, f, &assembly)
		standIns.out.Var().Id(name).Op("=").New(standIns.qualified("simd.Kernel"))
	}
	if len(tables.imports) == 0 {
		return nil, nil
	}
	files := []File{{Name: "vector_amd64.s", Data: fmt.Appendf(nil, "// %s\n\n%s\n\n%s", w.header(), withAssembly, assembly.String())}}
	for i, p := range []*printer{tables, standIns} {
		var text bytes.Buffer
		if err := p.out.Render(&text); err != nil {
			return nil, fmt.Errorf("printing the tables of the vector path: %w", err)
		}
		files = append(files, File{Name: []string{"vector_amd64.go", "vector_other.go"}[i], Data: text.Bytes(), Imports: slices.Sorted(maps.Keys(p.imports))})
	}
	return files, nil
}

func (w *packageWriter) gluePrinter(constraint string) *printer {
	p := &printer{packageWriter: w, out: jen.NewFile(w.name), imports: map[string]bool{}}
	p.out.HeaderComment("// " + w.header() + "\n\n" + constraint)
	return p
}

// rows prints a composite literal with an element on each line.
func rows(t jen.Code, elems ...jen.Code) *jen.Statement {
	return jen.Add(t).Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, elems...)
}

func keyed(key string, value jen.Code) jen.Code { return jen.Id(key).Op(":").Add(value) }

func pathName(target vir.Target) string {
	if target.Predicated {
		return "AVX512"
	}
	return "AVX2"
}

// vectorTable prints the simd.Kernel of f, and adds its variants to the assembly.
func (p *printer) vectorTable(name string, f *ir.Func, assembly *amd64.File) {
	v := f.Vector
	var variants, sites, bins, places []jen.Code
	for _, variant := range v.Code.Variants {
		path := pathName(variant.Target)
		entry := p.names.fresh(name + path)
		p.out.Func().Id(entry).Params(jen.Id("frame").Op("*").Add(p.qualified("simd.Frame"))).Line()
		block := p.qualified("cuda.Dim3").Values(keyed("X", jen.Lit(variant.Block[0])), keyed("Y", jen.Lit(variant.Block[1])), keyed("Z", jen.Lit(variant.Block[2])))
		variants = append(variants, jen.Values(keyed("Path", p.qualified("simd."+path)), keyed("Block", block),
			keyed("FrameBytes", jen.Lit(int(assembly.Add(entry, variant)))), keyed("Run", jen.Id(entry))))
	}
	for _, s := range v.Code.Sites {
		sites = append(sites, jen.Values(keyed("Place", p.placeLiteral(s.Pos)), keyed("Store", jen.Lit(s.Store)), keyed("Size", jen.Lit(int(s.Size))),
			keyed("Scale", jen.Lit(int(s.Scale))), keyed("Lanes", jen.Lit(s.Lanes)), keyed("Row", jen.Lit(s.Row))))
	}
	for _, bin := range v.Code.Bins {
		bins = append(bins, jen.Values(keyed("Arg", jen.Lit(bin.Arg)), keyed("Size", jen.Lit(bin.Size))))
	}
	for _, c := range v.Callouts {
		places = append(places, p.placeLiteral(c.Pos))
	}
	fields := []jen.Code{keyed("Name", jen.Lit(f.Name)), keyed("MaxBlocks", jen.Lit(int(v.MaxBlocks)))}
	list := func(key, elem string, elems []jen.Code) {
		if len(elems) > 0 {
			fields = append(fields, keyed(key, rows(jen.Index().Add(p.qualified(elem)), elems...)))
		}
	}
	list("Variants", "simd.Variant", variants)
	list("Sites", "simd.Site", sites)
	list("Bins", "simd.Bin", bins)
	list("CalloutPlaces", "program.Place", places)
	if len(v.Callouts) > 0 {
		fields = append(fields, keyed("Callout", p.callouts(v.Callouts)))
	}
	p.out.Var().Id(name).Op("=").Op("&").Add(rows(p.qualified("simd.Kernel"), fields...)).Line()
}

func (p *printer) placeLiteral(pos source.Pos) jen.Code {
	name := ""
	if pos.IsValid() {
		name = filepath.Base(pos.File.Name)
	}
	return p.qualified("program.Place").Values(keyed("File", jen.Lit(name)), keyed("Line", jen.Lit(pos.Line())))
}

// callouts prints the function through which assembly has Go make a call for one thread.
func (p *printer) callouts(callouts []ir.Callout) jen.Code {
	var cases []jen.Code
	for i, c := range callouts {
		cases = append(cases, jen.Case(jen.Lit(i)).Block(p.callout(c)...))
	}
	return jen.Func().Params(jen.Id("c").Op("*").Add(p.qualified("simd.Call"))).Block(jen.Switch(jen.Id("c").Dot("Number")).Block(cases...))
}

func (p *printer) callout(c ir.Callout) []jen.Code {
	var args, before, after []jen.Code
	for i, arg := range c.Args {
		switch name := fmt.Sprint("arg", i); arg.Form {
		case ir.PassValue:
			args = append(args, p.fromSlots(arg))
		case ir.PassRef:
			before, after = append(before, jen.Id(name).Op(":=").Add(p.fromSlots(arg))), append(after, p.toSlots(arg, jen.Id(name)))
			args = append(args, jen.Parens(jen.Op("&").Id(name)))
		case ir.PassAddress:
			args = append(args, p.qualified("simd.Object").Types(p.typ(arg.Type)).Call(jen.Id("c"), jen.Lit(arg.Slot)))
		case ir.PassTexture:
			args = append(args, p.qualified("cuda.TextureOf").Call(p.fromSlots(arg)))
		case ir.PassText:
			args = append(args, jen.Lit(arg.Text))
		case ir.PassPlace:
			args = append(args, p.placeLiteral(c.Pos))
		case ir.PassBlock:
			args = append(args, jen.Id("c").Dot("Block"))
		}
	}
	var call jen.Code = p.bound(c.Func).Types(p.types(c.TypeArgs)...).Call(args...)
	if c.Func.Package == "" && token.IsExported(c.Func.Name) {
		call = jen.Add(args[0]).Dot(c.Func.Name).Call(args[1:]...)
	}
	if c.Result.Type != nil {
		call = p.toSlots(c.Result, call)
	}
	return slices.Concat(before, []jen.Code{call}, after)
}

func (p *printer) fromSlots(arg ir.CalloutArg) jen.Code {
	if k := ir.KindOf(arg.Type); k != ir.NoKind {
		return jen.Op("*").Add(p.qualified("simd.At")).Types(jen.Id(k.String())).Call(jen.Id("c"), jen.Lit(arg.Slot))
	}
	return p.qualified("simd.Load").Types(p.typ(arg.Type)).Call(jen.Id("c"), jen.Lit(arg.Slot), jen.Lit(arg.Layout))
}

func (p *printer) toSlots(arg ir.CalloutArg, value jen.Code) jen.Code {
	if ir.KindOf(arg.Type) != ir.NoKind {
		return jen.Add(p.fromSlots(arg)).Op("=").Add(value)
	}
	return p.qualified("simd.Store").Call(jen.Id("c"), jen.Lit(arg.Slot), jen.Lit(arg.Layout), value)
}
