package emit

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

const (
	longestRow   = 16 // the most elements of a literal in one line
	numbersInRow = 8  // of a longer literal
)

func (p *printer) composite(e *ir.Composite) *jen.Statement {
	isOneAt := func(i int) bool { return i < len(e.Elems) && e.Elems[i] != nil && isOne(e.Elems[i]) }
	if e.Of != ir.Type(ir.Dim3) || !isOneAt(2) || e.Elems[0] == nil || e.Elems[1] == nil {
		return p.typ(e.Of).Add(p.elements(e))
	}
	if isOneAt(1) {
		return p.qualified("cuda.Dim1").Call(p.value(e.Elems[0]))
	}
	return p.qualified("cuda.Dim2").Call(p.value(e.Elems[0]), p.value(e.Elems[1]))
}

// elements prints the braces of a composite literal.
func (p *printer) elements(e *ir.Composite) *jen.Statement {
	if s, ok := e.Of.(*ir.Struct); ok {
		return p.fieldValues(s, e.Elems)
	}
	elems, nested := e.Elems, 0
	if ir.IsZero(e) {
		elems = nil
	}
	codes := make([]jen.Code, len(elems))
	for i, element := range elems {
		if element == nil {
			element = ir.ZeroOf(ir.ElemOf(e.Of))
		}
		if inner, ok := element.(*ir.Composite); ok {
			codes[i] = p.elements(inner)
			nested += len(inner.Elems)
		} else {
			codes[i] = p.value(element)
		}
	}
	switch {
	case nested > longestRow:
		return inRows(codes, 1)
	case len(codes) > longestRow:
		return inRows(codes, numbersInRow)
	}
	return jen.Values(codes...)
}

func inRows(codes []jen.Code, width int) *jen.Statement {
	var rows []jen.Code
	for row := range slices.Chunk(codes, width) {
		rows = append(rows, jen.List(row...))
	}
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, rows...)
}

func (p *printer) fieldValues(s *ir.Struct, elems []ir.Expr) *jen.Statement {
	var codes []jen.Code
	for i, element := range elems {
		if !ir.IsZero(element) {
			codes = append(codes, jen.Id(p.names.field(s.Fields[i])).Op(":").Add(p.value(element)))
		}
	}
	if len(codes) > numbersInRow {
		return inRows(codes, 1)
	}
	return jen.Values(codes...)
}
