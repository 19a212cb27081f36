package emit

import (
	"go/constant"
	"go/token"
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// block prints the statements of b in a scope of their own.
func (p *printer) block(b *ir.Block) (lines lineList) {
	p.scoped(func() { lines = p.stmts(b.Stmts) })
	return lines
}

func (p *printer) stmts(stmts []ir.Stmt) lineList {
	var lines lineList
	for len(stmts) > 0 {
		code, count := p.inOneLine(stmts)
		if declare, test := p.testedAtOnce(stmts); test != nil && code == nil {
			p.ifWithDeclaration(&lines, declare, test)
			count = 2
		} else if code != nil {
			comments := stmts[0].Info().Comments
			comments.Trailing = slices.Concat(comments.Trailing, stmts[count-1].Info().Comments.Trailing)
			lines.commented(comments, p.lines.mark(stmts[0].Info().Pos).Add(code))
		} else if p.rangeOverLiteral(&lines, stmts) {
			count = 2
		} else {
			p.stmt(&lines, stmts[0])
			count = 1
		}
		stmts = stmts[count:]
	}
	return lines
}

func (p *printer) stmt(lines *lineList, s ir.Stmt) {
	info := s.Info()
	switch s := s.(type) {
	case *ir.Empty:
		lines.comments(slices.Concat(info.Comments.Leading, info.Comments.Trailing))
		if info.Comments.BlankBefore {
			lines.blank()
		}
	case *ir.Mark:
		lines.add(jen.Id(p.markName(s.Label)).Op(":"))
	case *ir.Block:
		if declare, test := p.testedAtOnce(s.Stmts); test != nil && len(s.Stmts) == 2 && len(info.Comments.Trailing) == 0 {
			lines.above(info.Comments)
			p.ifWithDeclaration(lines, declare, test)
			return
		}
		if p.isRotation(s.Stmts) {
			code, _ := p.inOneLine(s.Stmts)
			lines.commented(info.Comments, p.lines.mark(s.Stmts[0].Info().Pos).Add(code))
			return
		}
		trailing := lines.above(info.Comments)
		lines.add(braces(trailing, p.block(s)))
	case *ir.If:
		trailing := lines.above(info.Comments)
		lines.add(p.ifChain(s, nil, trailing))
	case *ir.Loop:
		trailing := lines.above(info.Comments)
		p.breakable(lines, s, func() *jen.Statement { return p.loop(s, trailing) })
	case *ir.Switch:
		trailing := lines.above(info.Comments)
		p.breakable(lines, s, func() *jen.Statement { return p.switchStmt(s, trailing) })
	default:
		lines.commented(info.Comments, p.lines.mark(info.Pos).Add(p.simple(s)))
	}
}

func (p *printer) simple(s ir.Stmt) *jen.Statement {
	switch s := s.(type) {
	case *ir.Declare:
		return p.declaration(s)
	case *ir.Assign:
		return p.assignment(s)
	case *ir.Eval:
		if s.Call.Intrinsic() == ir.Deferred {
			return jen.Defer().Add(p.value(s.Call))
		}
		return p.value(s.Call)
	case *ir.Return:
		if s.Value == nil {
			return jen.Return()
		}
		return jen.Return(p.enclosed(s.Value).code)
	case *ir.Break:
		return jen.Break().Add(p.jumpLabel(s.Target, false))
	case *ir.Continue:
		return jen.Continue().Add(p.jumpLabel(s.Target, true))
	case *ir.Goto:
		return jen.Goto().Id(p.markName(s.Target))
	}
	panic(invalidf("%s: statement %T", s.Info().Pos, s))
}

func (p *printer) declaration(s *ir.Declare) *jen.Statement {
	v := s.Var
	if p.needsNoValue(s) {
		t := p.typ(v.Type)
		return jen.Var().Add(p.declare(v), t)
	}
	x := p.enclosed(s.Init)
	if p.mayBeConstant(s) && x.exact != nil {
		code := jen.Const().Add(p.declare(v)).Op("=").Add(x.code)
		p.locals[v].constant = &x
		return code
	}
	if !x.hasType(s.Init) {
		x = p.withType(v.Type, x)
	}
	return p.declare(v).Op(":=").Add(x.code)
}

func (p *printer) mayBeConstant(s *ir.Declare) bool {
	return s.Var.ReadOnly && s.Init != nil && ir.KindOf(s.Var.Type) != ir.NoKind && p.facts.neverChanges(s.Var)
}

// needsNoValue reports whether s reads best as "var x T".
func (p *printer) needsNoValue(s *ir.Declare) bool {
	kind := ir.KindOf(s.Var.Type)
	return s.Init == nil || ir.IsZero(s.Init) && !p.mayBeConstant(s) && kind != ir.Bool && kind != ir.Int
}

func (p *printer) assignment(s *ir.Assign) *jen.Statement {
	place := p.value(s.Dst)
	if s.Op == ir.NoOp {
		if v := rootVar(s.Dst); v != nil && v.Bound.Name == "_" {
			return place.Op("=").Add(p.typedValue(s.Src))
		}
		return place.Op("=").Add(p.value(s.Src))
	}
	if _, named := s.Src.(*ir.ConstantRef); !named && (s.Op == ir.Add || s.Op == ir.Sub) && isOne(s.Src) {
		return place.Op(s.Op.String() + s.Op.String())
	}
	return place.Op(s.Op.String() + "=").Add(p.rightOperand(s.Op, s.Dst, s.Src, p.expr(s.Src)).code)
}

func isOne(e ir.Expr) bool {
	if convert, ok := e.(*ir.Convert); ok {
		return isOne(convert.X)
	}
	literal, ok := e.(*ir.Literal)
	return ok && ir.KindOf(literal.Of) != ir.Bool && exactOf(literal) != nil &&
		constant.Compare(exactOf(literal), token.EQL, constant.MakeInt64(1))
}

// ifChain prints s and the ifs that are all of an else. The statement start, if not nil, goes before the first condition.
func (p *printer) ifChain(s *ir.If, start *jen.Statement, comment string) *jen.Statement {
	code := &jen.Statement{}
	for {
		code.Add(p.lines.mark(s.Pos)).If(start, p.value(s.Cond)).Add(braces(comment, p.block(s.Then)))
		start = nil
		if s.Else == nil || len(s.Else.Stmts) == 0 {
			return code
		}
		if declare, test := p.testedAtOnce(s.Else.Stmts); test != nil && len(s.Else.Stmts) == 2 && declare.Comments.IsZero() && test.Comments.IsZero() {
			p.scoped(func() { code.Else().Add(p.lines.mark(declare.Pos), p.ifChain(test, p.declaration(declare), "")) })
			return code
		}
		next, ok := s.Else.Stmts[0].(*ir.If)
		if !ok || len(s.Else.Stmts) > 1 || len(next.Comments.Leading) > 0 || len(next.Comments.Trailing) > 1 {
			return code.Else().Add(braces("", p.block(s.Else)))
		}
		var spilled lineList
		if comment = spilled.above(next.Comments); len(spilled) > 0 {
			return code.Else().Add(braces("", p.block(s.Else)))
		}
		code.Else()
		s = next
	}
}

func (p *printer) switchStmt(s *ir.Switch, comment string) *jen.Statement {
	code := p.lines.mark(s.Pos).Id("switch").Add(p.typedValue(s.Tag))
	var lines lineList
	for i, c := range s.Cases {
		if c.Default {
			lines.add(jen.Default())
		} else {
			values := make([]jen.Code, len(c.Values))
			for i, value := range c.Values {
				values[i] = p.value(value)
			}
			lines.add(jen.Case(values...))
		}
		lines = append(lines, p.block(c.Body)...)
		if c.Fallthrough && i+1 < len(s.Cases) {
			lines.add(jen.Fallthrough())
		} else if endsInMark(c.Body) {
			lines.add(jen.Break())
		}
	}
	return code.Add(braces(comment, lines))
}

func endsInMark(b *ir.Block) bool {
	for _, s := range slices.Backward(b.Stmts) {
		if _, isEmpty := s.(*ir.Empty); !isEmpty {
			_, isMark := s.(*ir.Mark)
			return isMark
		}
	}
	return false
}

// A jumpTarget is a loop or a switch. It has a name once a jump needs one.
type jumpTarget struct {
	label  *ir.Label
	isLoop bool
	name   string
}

func (p *printer) breakable(lines *lineList, s ir.Stmt, print func() *jen.Statement) {
	_, isLoop := s.(*ir.Loop)
	target := &jumpTarget{label: ir.LabelOf(s), isLoop: isLoop}
	p.jumps = append(p.jumps, target)
	code := print()
	p.jumps = p.jumps[:len(p.jumps)-1]
	if target.name != "" {
		lines.add(jen.Id(target.name).Op(":"))
	}
	lines.add(code)
}

// jumpLabel returns the label of a break or a continue, or nothing if Go finds the target by itself.
func (p *printer) jumpLabel(label *ir.Label, continues bool) *jen.Statement {
	innermost := true
	for _, target := range slices.Backward(p.jumps) {
		if target.label != label {
			innermost = innermost && continues && !target.isLoop
			continue
		}
		if innermost {
			return jen.Null()
		}
		if target.name == "" {
			target.name = p.labelName(label, "outer")
		}
		return jen.Id(target.name)
	}
	panic(invalidf("a jump to %q has no enclosing target", label.Name))
}

func (p *printer) markName(label *ir.Label) string {
	if p.marks[label] == "" {
		p.marks[label] = p.labelName(label, "done")
	}
	return p.marks[label]
}

func (p *printer) labelName(label *ir.Label, otherwise string) string {
	if label.Name == "" || token.IsKeyword(label.Name) {
		return p.labels.fresh(otherwise)
	}
	return p.labels.fresh(avoidKeyword(mixedCaps(label.Name)))
}
