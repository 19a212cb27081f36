package emit

import (
	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

func (p *printer) loop(s *ir.Loop, comment string) *jen.Statement {
	code := p.lines.mark(s.Pos).Id("for")
	body := s.Body
	p.scoped(func() {
		if ir.IsRange(s) {
			code.Add(p.iteratorClause(s))
		} else if item, items := p.itemOf(s); item != nil {
			code.Add(p.itemClause(item, p.expr(items)))
			body = ir.NewBlock(body.Stmts[1:]...)
		} else if counter, limit := p.counted(s); counter != nil {
			code.Add(p.rangeClause(counter, limit))
		} else {
			code.Add(p.forClause(s))
		}
		code.Add(braces(comment, p.block(body)))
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
	fromOne := isOne(start.Init) && test.Op == ir.Le && p.facts.uses[start.Var] == usesInClause && ir.KindOf(start.Var.Type).IsSigned()
	if fromOne {
		limit = test.Y
	} else if ir.IsZero(start.Init) {
		limit = endOf(test)
	}
	if limit != nil && isCounter(test.X) && step.Op == ir.Add && isCounter(step.Dst) && isOne(step.Src) &&
		p.facts.keptBy(s, start.Var) && (isRangeFor(start.Var, limit) || p.isInvariant(limit, s, start.Var)) {
		return start.Var, limit
	}
	return nil, nil
}

// isRangeFor reports whether counter and limit come from C++'s loop over a container, which finds its end only once.
func isRangeFor(counter *ir.Var, limit ir.Expr) bool {
	return counter.Temporary && measured(limit) != nil
}

// measured returns the container of the runtime whose size e is, or nil.
func measured(e ir.Expr) ir.Expr {
	if call, ok := e.(*ir.Call); ok && isSizeMethod(call.Func()) {
		return ir.DerefOf(call.Args[0])
	}
	return nil
}

// endOf returns n if test is "i < n" or, with a sign, "i <= n-1", and else nil.
func endOf(test *ir.Binary) ir.Expr {
	if last, ok := test.Y.(*ir.Binary); ok && test.Op == ir.Le && last.Op == ir.Sub && isOne(last.Y) && ir.KindOf(last.Type()).IsSigned() {
		return last.X
	}
	if test.Op == ir.Lt {
		return test.Y
	}
	return nil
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

// itemOf returns x and the slice of all of a if s is "for i := range len(a) { x := a[i]; ... }" over an array or
// a vector, with no other use of i.
func (p *printer) itemOf(s *ir.Loop) (item *ir.Var, items ir.Expr) {
	counter, limit := p.counted(s)
	if counter == nil || p.facts.uses[counter] != usesInClause+1 || len(s.Body.Stmts) == 0 {
		return nil, nil
	}
	declare, ok := s.Body.Stmts[0].(*ir.Declare)
	if !ok || len(declare.Comments.Leading)+len(declare.Comments.Trailing) > 0 {
		return nil, nil
	}
	switch e := declare.Init.(type) {
	case *ir.Element:
		length, constant := ir.IntValue(limit)
		if ir.VarOf(e.X) != nil && ir.VarOf(unwidened(e.Index)) == counter && constant && length == e.X.Type().(*ir.Array).Len {
			return declare.Var, &ir.Decay{X: e.X, Of: &ir.Pointer{Elem: e.Type(), Rep: ir.Slice}}
		}
	case *ir.Index:
		data, ok := e.X.(*ir.Select)
		if ok && ir.VarOf(unwidened(e.Index)) == counter && measured(limit) != nil && isVector(data.X) && ir.Equal(data.X, measured(limit)) {
			return declare.Var, data
		}
	}
	return nil, nil
}

func isVector(e ir.Expr) bool { return e.Type().(*ir.Struct).Bound == ir.ParseBinding("std.Vector") }

func (p *printer) itemClause(item *ir.Var, items operand) *jen.Statement {
	return jen.List(jen.Id("_"), p.declare(item)).Op(":=").Range().Add(items.code)
}

// rangeOverLiteral prints "items := [...]T{...}" and the loop over its items that follows as one, and reports whether
// stmts begin so.
func (p *printer) rangeOverLiteral(lines *lineList, stmts []ir.Stmt) bool {
	declare, declares := stmts[0].(*ir.Declare)
	if !declares || len(stmts) < 2 || p.facts.uses[declare.Var] != 1 || !follows(declare, stmts[1]) {
		return false
	}
	literal, isLiteral := declare.Init.(*ir.Composite)
	loop, loops := stmts[1].(*ir.Loop)
	if !isLiteral || !loops || ir.Nodes(literal) > longestRow {
		return false
	}
	item, all := p.itemOf(loop)
	if array, ok := all.(*ir.Decay); !ok || ir.VarOf(array.X) != declare.Var {
		return false
	}
	comments := declare.Comments
	comments.Trailing = loop.Comments.Trailing
	trailing := lines.above(comments)
	p.breakable(lines, loop, func() *jen.Statement {
		code, items := p.lines.mark(loop.Pos).Id("for"), p.expr(literal)
		p.scoped(func() {
			code.Add(p.itemClause(item, items), braces(trailing, p.block(ir.NewBlock(loop.Body.Stmts[1:]...))))
		})
		return code
	})
	return true
}
