package emit

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// iteratorClause prints the header of a loop whose condition is an ir.Iterator.
func (p *printer) iteratorClause(s *ir.Loop) *jen.Statement {
	next, v := s.Cond.(*ir.Call), s.Init.Stmts[0].(*ir.Declare).Var
	args := slices.Delete(slices.Clone(next.Args), 1, 2)
	values := jen.Range().Add(p.value(ir.CallRuntime(next.Func().Bound.Name, ir.Writes, next.Type(), args...)))
	if p.facts.uses[v] == usesInClause {
		return values
	}
	return p.declare(v).Op(":=").Add(values)
}
