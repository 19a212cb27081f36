package emit

// Some runs of statements are one in Go:
//
//	int i, j;                            var i, j int32
//	int lo = a[0], hi = a[n];            lo, hi := a[0], a[n]
//	int t = a; a = b; b = t;             a, b = b, a
//	int err = f(); if (err) {            if err := f(); err != 0 {

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// inOneLine prints the first count statements as one, or returns nil.
func (p *printer) inOneLine(stmts []ir.Stmt) (code *jen.Statement, count int) {
	first, ok := stmts[0].(*ir.Declare)
	if !ok || len(stmts) == 1 {
		return nil, 0
	}
	if ring := p.rotated(first, stmts[1:]); ring != nil {
		places, values := make([]jen.Code, len(ring)), make([]jen.Code, len(ring))
		for i, place := range ring {
			places[i], values[i] = p.value(place), p.value(ring[(i+1)%len(ring)])
		}
		return jen.List(places...).Op("=").List(values...), len(ring) + 1
	}
	group := []*ir.Declare{first}
	for _, s := range stmts[1:] {
		next, ok := s.(*ir.Declare)
		if !ok || !p.joins(group, next) {
			break
		}
		group = append(group, next)
	}
	if len(group) == 1 {
		return nil, 0
	}
	return p.declareTogether(group), len(group)
}

// follows reports whether no comment lies between two statements.
func follows(first, second ir.Stmt) bool {
	after := second.Info().Comments
	return len(first.Info().Comments.Trailing) == 0 && len(after.Leading) == 0 && !after.BlankBefore
}

const (
	longestList  = 4 // of values in one declaration
	largestValue = 7 // in nodes
)

func (p *printer) joins(group []*ir.Declare, next *ir.Declare) bool {
	last := group[len(group)-1]
	if !follows(last, next) {
		return false
	}
	sameLine := next.Pos.IsValid() && next.Pos.File == last.Pos.File && next.Pos.Line() == last.Pos.Line()
	if p.needsNoValue(last) || p.needsNoValue(next) {
		return p.needsNoValue(last) && p.needsNoValue(next) && sameSpelling(last.Var.Type, next.Var.Type) &&
			(sameLine || len(group) < longestList && len(next.Comments.Trailing) == 0)
	}
	return sameLine && len(group) < longestList && p.isListable(last, nil) && p.isListable(next, group) &&
		p.inAnyOrder(append(slices.Clip(group), next))
}

// inAnyOrder reports whether Go may read the variables and the memory of the values before or after their calls.
func (p *printer) inAnyOrder(group []*ir.Declare) bool {
	has := func(match func(ir.Expr) bool) bool {
		return slices.ContainsFunc(group, func(s *ir.Declare) bool { return ir.Contains(s.Init, match) })
	}
	return !has(func(e ir.Expr) bool { _, calls := e.(*ir.Call); return calls }) || !has(func(e ir.Expr) bool {
		pointer, _ := access(e)
		v := ir.VarOf(e)
		return pointer != nil || v != nil && (p.facts.isShared(v) || !p.facts.neverChanges(v)) || e.Type() == ir.String && !isText(e)
	})
}

func isText(e ir.Expr) bool {
	_, ok := goString(e)
	return ok
}

// isListable reports whether the value of s is short, and the same before and after the others are declared.
func (p *printer) isListable(s *ir.Declare, others []*ir.Declare) bool {
	nodes := 0
	return !s.Var.Temporary && !p.mayBeConstant(s) && !ir.Contains(s.Init, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Closure, *ir.Composite:
			return true
		case *ir.VarRef:
			for _, other := range others {
				if other.Var == e.Var {
					return true
				}
			}
		}
		nodes++
		return nodes > largestValue
	})
}

func (p *printer) declareTogether(group []*ir.Declare) *jen.Statement {
	names, values := make([]jen.Code, len(group)), make([]jen.Code, len(group))
	var t *jen.Statement
	if p.needsNoValue(group[0]) {
		t = p.typ(group[0].Var.Type)
	} else {
		for i, s := range group {
			values[i] = p.typedValue(s.Init)
		}
	}
	for i, s := range group {
		names[i] = p.declare(s.Var)
	}
	if t != nil {
		return jen.Var().List(names...).Add(t)
	}
	return jen.List(names...).Op(":=").List(values...)
}

// rotated returns the places if saved and the next statements give each the value of the next, and the last that of
// the first. Only two may be other than variables, since more could be the same place.
func (p *printer) rotated(saved *ir.Declare, rest []ir.Stmt) (ring []ir.Expr) {
	if saved.Init == nil || p.facts.uses[saved.Var] != 1 {
		return nil
	}
	var previous ir.Stmt = saved
	for next := saved.Init; ir.VarOf(next) != saved.Var; {
		if len(ring) == min(len(rest), longestList) {
			return nil
		}
		step, ok := rest[len(ring)].(*ir.Assign)
		if !ok || step.Op != ir.NoOp || !follows(previous, step) || !ir.Equal(step.Dst, next) {
			return nil
		}
		ring, next, previous = append(ring, step.Dst), step.Src, step
	}
	for i, place := range ring {
		for j, other := range ring {
			if i != j && (ir.Equal(place, other) || !p.staysPut(place, rootVar(other)) || len(ring) > 2 && ir.VarOf(place) == nil) {
				return nil
			}
		}
	}
	if len(ring) < 2 {
		return nil
	}
	return ring
}

// isRotation reports whether stmts are just one swap or rotation with no comments, which needs no scope in Go.
func (p *printer) isRotation(stmts []ir.Stmt) bool {
	if len(stmts) < 2 || slices.ContainsFunc(stmts, func(s ir.Stmt) bool { return !s.Info().Comments.IsZero() }) {
		return false
	}
	saved, ok := stmts[0].(*ir.Declare)
	return ok && len(p.rotated(saved, stmts[1:])) == len(stmts)-1
}

// staysPut reports whether place is the same place after a store to memory or to the variable stored.
func (p *printer) staysPut(place ir.Expr, stored *ir.Var) bool {
	return !ir.IsLocatedBy(place, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			return e.Var == stored || e.Var.Global || p.facts.escaped[e.Var]
		case *ir.Call, *ir.Index, *ir.Deref:
			return true
		}
		return false
	})
}

// testedAtOnce returns the first two statements if they keep the result of a call, and test it with the only use.
func (p *printer) testedAtOnce(stmts []ir.Stmt) (*ir.Declare, *ir.If) {
	if len(stmts) < 2 {
		return nil, nil
	}
	declare, declares := stmts[0].(*ir.Declare)
	test, tests := stmts[1].(*ir.If)
	if !declares || !tests || !follows(declare, test) || p.facts.lastUse[declare.Var] > p.facts.ends[test] || p.mayBeConstant(declare) {
		return nil, nil
	}
	_, calls := declare.Init.(*ir.Call)
	if !calls || allocatedLiteral(declare.Init) != nil || !ir.Contains(test.Cond, func(e ir.Expr) bool { return rootVar(e) == declare.Var }) {
		return nil, nil
	}
	return declare, test
}

func (p *printer) ifWithDeclaration(lines *lineList, declare *ir.Declare, test *ir.If) {
	comments := declare.Comments
	comments.Trailing = test.Comments.Trailing
	trailing := lines.above(comments)
	p.scoped(func() { lines.add(p.lines.mark(declare.Pos).Add(p.ifChain(test, p.declaration(declare), trailing))) })
}
