package emit

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// smallestGroup is the number of constants or variables in a row that share one keyword.
const smallestGroup = 3

func (p *printer) decls(decls []ir.Decl) {
	decls = slices.DeleteFunc(slices.Clone(decls), func(d ir.Decl) bool {
		c, ok := d.(*ir.Constant)
		return ok && p.enumerators[c] != nil
	})
	var lines lineList
	for len(decls) > 0 {
		lines.blank()
		keyword, run := p.keyword(decls[0]), 1
		for keyword != "" && run < len(decls) && p.keyword(decls[run]) == keyword {
			run++
		}
		if keyword != "" {
			p.specs(&lines, keyword, decls[:run])
		} else {
			p.decl(&lines, decls[0])
		}
		decls = decls[run:]
	}
	for _, line := range lines {
		p.out.Add(line)
	}
}

// keyword returns "const" or "var" for a declaration that can share its keyword with others.
func (p *printer) keyword(d ir.Decl) string {
	switch d := d.(type) {
	case *ir.Constant:
		if p.constantValue(d).exact != nil {
			return "const"
		}
		return "var"
	case *ir.Var:
		return "var"
	}
	return ""
}

func (p *printer) docComments(s *ir.Symbol) source.Comments {
	return withGoName(s.Comments, s.Name, p.names.of(s))
}

func (p *printer) specs(lines *lineList, keyword string, decls []ir.Decl) {
	if len(decls) < smallestGroup {
		for _, d := range decls {
			lines.commented(p.docComments(d.Info()), jen.Id(keyword).Add(p.spec(d)))
		}
		return
	}
	var group lineList
	for i, d := range decls {
		comments := p.docComments(d.Info())
		if i == 0 && comments.BlankBefore {
			lines.above(source.Comments{Leading: comments.Leading, BlankBefore: true})
			comments.Leading = nil
		}
		group.commented(comments, p.spec(d))
	}
	lines.add(jen.Id(keyword).Defs(group...))
}

func (p *printer) spec(d ir.Decl) *jen.Statement {
	name := p.symbol(d.Info())
	if c, ok := d.(*ir.Constant); ok {
		return name.Op("=").Add(p.value(c.Value))
	}
	return p.varSpec(name, d.(*ir.Var).Type, d.(*ir.Var).Init)
}

func (p *printer) varSpec(name *jen.Statement, t ir.Type, init ir.Expr) *jen.Statement {
	if ir.IsZero(init) {
		return name.Add(p.typ(t))
	}
	value := p.expr(init)
	if !value.hasType(init) {
		name.Add(p.typ(t))
	}
	return name.Op("=").Add(value.code)
}

func (p *printer) decl(lines *lineList, d ir.Decl) {
	switch d := d.(type) {
	case *ir.Note:
		lines.comments(slices.Concat(d.Comments.Leading, d.Comments.Trailing))
	case *ir.Alias:
		lines.commented(p.docComments(&d.Symbol), jen.Type().Add(p.symbol(&d.Symbol)).Op("=").Add(p.typ(d.Kind)))
		if len(d.Enumerators) > 0 {
			lines.blank()
			lines.add(p.enumeration(d))
		}
	case *ir.Struct:
		trailing := lines.above(p.docComments(&d.Symbol))
		typeParams := p.declareTypeParams(d.TypeParams)
		lines.add(jen.Type().Add(p.symbol(&d.Symbol)).Types(typeParams...).Id("struct").Add(braces(trailing, p.fields(d))))
	case *ir.Func:
		if d.Body != nil {
			comments := p.docComments(&d.Symbol)
			ofParams := takeParamComments(d, &comments)
			trailing := lines.above(comments)
			lines.add(p.funcDecl(d, ofParams, trailing))
		}
	}
}

func (p *printer) enumeration(enum *ir.Alias) *jen.Statement {
	counts := len(enum.Enumerators) > 1
	for i, c := range enum.Enumerators {
		literal, ok := c.Value.(*ir.Literal)
		counts = counts && ok && literal.Int == int64(i)
	}
	var lines lineList
	for i, c := range enum.Enumerators {
		spec := p.symbol(&c.Symbol)
		switch {
		case !counts:
			spec.Add(p.typ(p.enumeratorType(c))).Op("=").Add(p.value(c.Value))
		case i == 0:
			spec.Add(p.typ(p.enumeratorType(c))).Op("=").Iota()
		}
		lines.commented(p.docComments(&c.Symbol), spec)
	}
	return jen.Const().Defs(lines...)
}

func (p *printer) enumeratorType(c *ir.Constant) ir.Type {
	if enum := p.enumerators[c]; ir.Identical(enum, c.Value.Type()) {
		return enum
	}
	return c.Value.Type()
}

// fields pads every gap, so that the runtime can add up C's offsets from the fields alone.
func (p *printer) fields(s *ir.Struct) lineList {
	var lines lineList
	end := int64(0)
	padTo := func(offset int64) {
		if offset > end {
			lines.add(jen.Id("_").Index(jen.Lit(int(offset - end))).Byte())
		}
		end = max(end, offset)
	}
	fields := s.Fields
	// Go adds a byte after a last field of no size, so a flexible array goes first.
	if last := len(fields) - 1; last > 0 && fields[last].Type.Size() == 0 {
		lines.commented(fields[last].Comments, p.field(fields[last]))
		fields = fields[:last]
	}
	var sharing []jen.Code // the names before the next field's, in its line
	for i, f := range fields {
		padTo(f.Offset)
		if i+1 < len(fields) && f.Offset == end && sharesLine(f, fields[i+1]) {
			sharing, end = append(sharing, jen.Id(p.names.field(f)).Op(",")), fields[i+1].Offset
			continue
		}
		code := jen.Add(sharing...).Add(p.field(f))
		sharing = nil
		switch {
		case s.Overlaid:
			code.Tag(map[string]string{"c": "union"})
			end = max(end, f.Type.Size())
		case f.Offset < end: // in the padding of a base
			code.Tag(map[string]string{"c": "@" + strconv.FormatInt(f.Offset, 10)})
			fallthrough
		default:
			end = f.Offset + f.Type.Size()
		}
		lines.commented(f.Comments, code)
	}
	padTo(s.Bytes)
	return lines
}

// sharesLine reports whether two fields read best as one declaration, such as "x, y float32".
func sharesLine(f, next *ir.Field) bool {
	const shortName = 2
	together := f.Pos.IsValid() && f.Pos.File == next.Pos.File && f.Pos.Line() == next.Pos.Line() && !f.Embedded && !next.Embedded
	short := max(len(f.Name), len(next.Name)) <= shortName && ir.KindOf(f.Type) != ir.NoKind
	return (together || short) && sameSpelling(f.Type, next.Type) &&
		next.Offset == f.Offset+f.Type.Size() && f.Comments.IsZero() && next.Comments.IsZero()
}

func (p *printer) field(f *ir.Field) *jen.Statement {
	if name := p.names.field(f); name != p.names.embeddedName(f) {
		return jen.Id(name).Add(p.typ(f.Type))
	}
	return p.typ(f.Type)
}

func (p *printer) funcDecl(f *ir.Func, ofParams map[*ir.Var]string, comment string) *jen.Statement {
	p.function = newFunction(f)
	if isMethod(f) {
		p.receiver = p.names.receivers[declared(f.Receiver)]
	}
	code := p.lines.startOf(f).Func()
	p.scoped(func() {
		typeParams := p.declareTypeParams(f.TypeParams)
		result := p.result(f.Result)
		params := p.params(f, len(ofParams) == 0)
		if isMethod(f) {
			code.Params(params[0])
			typeParams, params = nil, params[1:]
		}
		list := paramList(f.Params[len(f.Params)-len(params):], params, ofParams)
		code.Id(p.names.of(&f.Symbol)).Types(typeParams...).Add(list, result, braces(comment, p.stmts(f.Body.Stmts)))
	})
	p.finish()
	p.function = nil
	return code
}

func (p *printer) closure(f *ir.Func) *jen.Statement {
	if p.function == nil {
		p.function = newFunction(f)
		defer func() {
			p.finish()
			p.function = nil
		}()
	}
	code, outer := jen.Func(), p.jumps
	p.jumps = nil
	p.scoped(func() {
		result := p.result(f.Result)
		code.Params(p.params(f, true)...).Add(result, braces("", p.stmts(f.Body.Stmts)))
	})
	p.jumps = outer
	return code
}
