package emit

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// iteratorClause prints the header of a loop whose condition is an ir.Iterator.
func (p *printer) iteratorClause(s *ir.Loop) *jen.Statement {
	next := s.Cond.(*ir.Call)
	args := slices.Delete(slices.Clone(next.Args), 1, 1+len(s.Init.Stmts))
	values := jen.Range().Add(p.value(ir.CallRuntime(next.Func().Bound.Name, ir.Writes, next.Type(), args...)))
	var names []jen.Code
	used := 0
	for i, start := range s.Init.Stmts {
		if v := start.(*ir.Declare).Var; p.facts.uses[v] == usesInClause {
			names = append(names, jen.Id("_"))
		} else {
			names, used = append(names, p.declare(v)), i+1
		}
	}
	if used == 0 {
		return values
	}
	return jen.List(names[:used]...).Op(":=").Add(values)
}
