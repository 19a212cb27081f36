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

// elements prints the braces of a composite literal.
func (p *printer) elements(e *ir.Composite) *jen.Statement {
	if s, ok := e.Of.(*ir.Struct); ok {
		return p.fieldValues(s, e.Elems)
	}
	elems, nested := e.Elems, 0
	if isZero(e) {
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
		if !isZero(element) {
			codes = append(codes, jen.Id(p.names.field(s.Fields[i])).Op(":").Add(p.value(element)))
		}
	}
	if len(codes) > numbersInRow {
		return inRows(codes, 1)
	}
	return jen.Values(codes...)
}
