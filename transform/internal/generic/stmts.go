package generic

import (
	"fmt"
	"reflect"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A head is the type of a node, with its operators and flags.
type head struct {
	node  reflect.Type
	flags string
}

func headOf[Node any](node Node) head {
	value := reflect.ValueOf(node)
	if !value.IsValid() || value.IsNil() {
		return head{}
	}
	h := head{node: value.Type()}
	for _, field := range value.Elem().Fields() {
		if field.Kind() == reflect.Bool || field.CanUint() {
			h.flags += fmt.Sprint(field, " ")
		}
	}
	return h
}

func (u *unifier) block(bs []*ir.Block) *ir.Block {
	if agree(bs, func(b *ir.Block) bool { return b == nil }) {
		return nil
	}
	b := *bs[0]
	b.Label = u.label(each(bs, func(b *ir.Block) *ir.Label { return b.Label }))
	b.Stmts = each(columns(bs, func(b *ir.Block) []ir.Stmt { return b.Stmts }), u.stmt)
	return &b
}

func (u *unifier) stmt(ss []ir.Stmt) ir.Stmt {
	agree(ss, headOf)
	agree(ss, func(s ir.Stmt) source.Pos { return s.Info().Pos }) // A fault names the line.
	switch s := ss[0].(type) {
	case *ir.Empty:
		return s
	case *ir.Block:
		return u.block(as[*ir.Block](ss))
	case *ir.Declare:
		return u.declaration(as[*ir.Declare](ss))
	case *ir.Assign:
		return u.assignment(as[*ir.Assign](ss))
	case *ir.Eval:
		return &ir.Eval{StmtInfo: s.StmtInfo, Call: u.call(parts(ss, func(s *ir.Eval) *ir.Call { return s.Call }))}
	case *ir.Return:
		return &ir.Return{StmtInfo: s.StmtInfo, Value: u.expr(parts(ss, func(s *ir.Return) ir.Expr { return s.Value }))}
	case *ir.If:
		branch := *s
		branch.Cond = u.expr(parts(ss, func(s *ir.If) ir.Expr { return s.Cond }))
		branch.Then = u.block(parts(ss, func(s *ir.If) *ir.Block { return s.Then }))
		branch.Else = u.block(parts(ss, func(s *ir.If) *ir.Block { return s.Else }))
		return &branch
	case *ir.Loop:
		loop := *s
		loop.Label = u.label(each(ss, ir.LabelOf))
		loop.Init = u.block(parts(ss, func(s *ir.Loop) *ir.Block { return s.Init }))
		loop.Cond = u.expr(parts(ss, func(s *ir.Loop) ir.Expr { return s.Cond }))
		loop.Body = u.block(parts(ss, func(s *ir.Loop) *ir.Block { return s.Body }))
		loop.Post = u.block(parts(ss, func(s *ir.Loop) *ir.Block { return s.Post }))
		return &loop
	case *ir.Switch:
		choice := *s
		choice.Label = u.label(each(ss, ir.LabelOf))
		choice.Tag = u.expr(parts(ss, func(s *ir.Switch) ir.Expr { return s.Tag }))
		choice.Cases = each(columns(as[*ir.Switch](ss), func(s *ir.Switch) []*ir.Case { return s.Cases }), u.arm)
		return &choice
	case *ir.Break:
		return &ir.Break{StmtInfo: s.StmtInfo, Target: u.label(parts(ss, func(s *ir.Break) *ir.Label { return s.Target }))}
	case *ir.Continue:
		return &ir.Continue{StmtInfo: s.StmtInfo, Target: u.label(parts(ss, func(s *ir.Continue) *ir.Label { return s.Target }))}
	case *ir.Goto:
		return &ir.Goto{StmtInfo: s.StmtInfo, Target: u.label(parts(ss, func(s *ir.Goto) *ir.Label { return s.Target }))}
	case *ir.Mark:
		return &ir.Mark{StmtInfo: s.StmtInfo, Label: u.label(parts(ss, func(s *ir.Mark) *ir.Label { return s.Label }))}
	}
	panic(apart)
}

// parts returns one part of every node, each of which is a T.
func parts[T, Node, P any](nodes []Node, part func(T) P) []P { return each(as[T](nodes), part) }

func (u *unifier) arm(cases []*ir.Case) *ir.Case {
	agree(cases, headOf)
	arm := *cases[0]
	arm.Values = each(columns(cases, func(c *ir.Case) []ir.Expr { return c.Values }), u.expr)
	arm.Body = u.block(each(cases, func(c *ir.Case) *ir.Block { return c.Body }))
	return &arm
}

// label pairs labels at their first meeting, since a Goto may precede its Mark.
func (u *unifier) label(ls []*ir.Label) *ir.Label {
	if agree(ls, func(l *ir.Label) bool { return l == nil }) {
		return nil
	}
	if agree(ls, func(l *ir.Label) *ir.Label { return u.labels[l] }) == nil {
		label := *ls[0]
		for _, l := range ls {
			u.labels[l] = &label
		}
	}
	return u.labels[ls[0]]
}

func typesOfVars(vs []*ir.Var) []ir.Type { return each(vs, func(v *ir.Var) ir.Type { return v.Type }) }

func (u *unifier) declare(vs []*ir.Var) *ir.Var { return u.declareAs(vs, u.typ(typesOfVars(vs))) }

func (u *unifier) declareAs(vs []*ir.Var, t ir.Type) *ir.Var {
	merged := *vs[0]
	merged.Type = t
	for _, v := range vs {
		u.vars[v] = &merged
	}
	return &merged
}

func (u *unifier) declaration(ds []*ir.Declare) ir.Stmt {
	d := *ds[0]
	vars, inits := each(ds, func(d *ir.Declare) *ir.Var { return d.Var }), each(ds, func(d *ir.Declare) ir.Expr { return d.Init })
	if ts := typesOfVars(vars); all(ts, is[*ir.Array]) && !alike(ts, lengthOf) && all(inits, isEmpty) {
		d.Var, d.Init = u.slice(vars)
	} else {
		d.Var, d.Init = u.declare(vars), u.named(d.Var.Name, inits)
	}
	return &d
}

func (u *unifier) assignment(ss []*ir.Assign) ir.Stmt {
	s := *ss[0]
	places, values := each(ss, func(s *ir.Assign) ir.Expr { return s.Dst }), each(ss, func(s *ir.Assign) ir.Expr { return s.Src })
	if slice := u.sliceFor(places); slice != nil && all(values, isEmpty) {
		return &ir.Eval{StmtInfo: s.StmtInfo, Call: ir.CallRuntime("clear", ir.Writes, ir.Void, slice)}
	}
	s.Dst, s.Src = u.expr(places), u.rightOperand(s.Op, values)
	return &s
}
