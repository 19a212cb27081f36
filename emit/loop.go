package emit

import (
	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

func (p *printer) loop(s *ir.Loop, comment string) *jen.Statement {
	code := p.lines.mark(s.Pos).Id("for")
	p.scoped(func() {
		if ir.IsRange(s) {
			code.Add(p.iteratorClause(s))
		} else if counter, limit := p.counted(s); counter != nil {
			code.Add(p.rangeClause(counter, limit))
		} else {
			code.Add(p.forClause(s))
		}
		code.Add(braces(comment, p.block(s.Body)))
	})
	return code
}

func (p *printer) forClause(s *ir.Loop) *jen.Statement {
	init, cond := p.clause(s.Init), jen.Null()
	if s.Cond != nil {
		cond = p.value(s.Cond)
	}
	if len(s.Init.Stmts) == 0 && len(s.Post.Stmts) == 0 {
		return cond
	}
	return init.Op(";").Add(cond).Op(";").Add(p.clause(s.Post))
}

// clause prints the start or the step of a loop: one statement, or several that do not depend on each other.
func (p *printer) clause(b *ir.Block) *jen.Statement {
	if len(b.Stmts) == 0 {
		return jen.Empty()
	}
	if _, declares := b.Stmts[0].(*ir.Declare); !declares && len(b.Stmts) == 1 {
		return p.simple(b.Stmts[0])
	}
	places, values := make([]jen.Code, len(b.Stmts)), make([]jen.Code, len(b.Stmts))
	for i, s := range b.Stmts {
		switch s := s.(type) {
		case *ir.Declare:
			if s.Init == nil {
				values[i] = p.typedValue(ir.ZeroOf(s.Var.Type))
			} else {
				values[i] = p.typedValue(s.Init)
			}
		case *ir.Assign:
			places[i], values[i] = p.value(s.Dst), p.value(s.Src)
			if s.Op != ir.NoOp {
				values[i] = p.value(&ir.Binary{Op: s.Op, X: s.Dst, Y: s.Src})
			}
		}
	}
	op := "="
	for i, s := range b.Stmts {
		if declare, ok := s.(*ir.Declare); ok {
			places[i], op = p.declare(declare.Var), ":="
		}
	}
	return jen.List(places...).Op(op).List(values...)
}

// counted returns i and n if s is "for i := 0; i < n; i++" and its body changes neither.
// If the body does not use i, the loop may also run from 1 to n.
func (p *printer) counted(s *ir.Loop) (counter *ir.Var, limit ir.Expr) {
	if len(s.Init.Stmts) != 1 || len(s.Post.Stmts) != 1 {
		return nil, nil
	}
	start, declares := s.Init.Stmts[0].(*ir.Declare)
	test, compares := s.Cond.(*ir.Binary)
	step, assigns := s.Post.Stmts[0].(*ir.Assign)
	if !declares || !compares || !assigns || !ir.KindOf(start.Var.Type).IsInteger() {
		return nil, nil
	}
	isCounter := func(e ir.Expr) bool {
		ref, ok := e.(*ir.VarRef)
		return ok && ref.Var == start.Var
	}
	varies := func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			return isCounter(e) || !p.facts.keptBy(s, e.Var)
		case *ir.Call:
			return e.Func() == nil || !e.Func().IsBound() || e.Func().Effect != ir.Pure
		case *ir.Deref, *ir.Index:
			return true
		}
		return false
	}
	fromOne := isOne(start.Init) && test.Op == ir.Le && p.facts.uses[start.Var] == usesInClause && ir.KindOf(start.Var.Type).IsSigned()
	if (isZero(start.Init) && test.Op == ir.Lt || fromOne) && isCounter(test.X) && step.Op == ir.Add && isCounter(step.Dst) && isOne(step.Src) &&
		p.facts.keptBy(s, start.Var) && !ir.Contains(test.Y, varies) {
		return start.Var, test.Y
	}
	return nil, nil
}

// usesInClause is how often the test and the step of a counted loop name its counter.
const usesInClause = 2

func (p *printer) rangeClause(counter *ir.Var, limit ir.Expr) *jen.Statement {
	x := p.expr(limit)
	fitsInt := x.exact == nil || x.value.Int >= 0 && x.value.Int <= anyLength
	if p.facts.uses[counter] == usesInClause && fitsInt {
		return jen.Range().Add(x.code)
	}
	if ir.KindOf(counter.Type) != ir.Int {
		x = p.withType(counter.Type, x)
	}
	return p.declare(counter).Op(":=").Range().Add(x.code)
}
