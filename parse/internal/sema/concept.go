package sema

import (
	"slices"

	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// holds evaluates a constraint, from left to right and no further than it must.
func (c *Checker) holds(e syntax.Expr) (holds bool) {
	switch e := e.(type) {
	case *syntax.Paren:
		return c.holds(e.X)
	case *syntax.Binary:
		switch e.Op {
		case "&&":
			return c.holds(e.X) && c.holds(e.Y)
		case "||":
			return c.holds(e.X) || c.holds(e.Y)
		}
	}
	return c.attempt(func() { holds = c.constantInt(c.condition(c.operand(e)), "the constraint") != 0 }) == nil && holds
}

// meets evaluates a requires-expression.
func (c *Checker) meets(e *syntax.Requires) bool {
	met := true
	return c.attempt(func() {
		c.scope, c.unevaluated = c.signature(types.Void, e.Func).scope, true
		p := c.open(e.Body)
		for r := p.Requirement(); r != nil && met; r = p.Requirement() {
			met = c.meetsOne(r)
		}
	}) == nil && met
}

func (c *Checker) meetsOne(r *syntax.Requirement) bool {
	switch {
	case r.Type != nil:
		c.typeID(r.Type)
		return true
	case r.Nested != nil:
		return c.holds(r.Nested.X)
	}
	x := c.operand(r.X)
	return (!r.Noexcept || !c.mayThrow(x)) && (r.Concept == nil || c.satisfies(typeArgOf(c.decltype(nil, x)), r.Concept))
}

// satisfies reports whether the named concept holds with a in front of its other arguments.
func (c *Checker) satisfies(a arg, concept *syntax.Name) bool {
	t := c.conceptNamed(concept)
	if t == nil {
		panic(c.errorf(concept.Pos, "%s is not a concept", concept))
	}
	v := c.applyVariableTemplate(t, append([]arg{a}, c.templateArgs(concept.Last.Args)...), concept.Pos)
	return c.constantInt(c.rvalue(c.variableExpr(v, concept.Pos)), "the constraint") != 0
}

// conceptNamed returns the concept that n names, or nil.
func (c *Checker) conceptNamed(n *syntax.Name) (concept *template) {
	_ = c.attempt(func() { // a name that depends on a parameter is no concept
		if t, ok := c.lookupSegment(c.qualifier(n), &n.Last, anyName).(*template); ok && t.constraint() != nil {
			concept = t
		}
	})
	return concept
}

// constraint returns the definition of a concept, and nil for any other template.
func (t *template) constraint() *syntax.Constraint {
	if t.kind != variableTemplate || t.def == nil {
		return nil
	}
	if init := t.def.decl.Declarators[0].Init; init != nil && len(init.Args) == 1 {
		definition, _ := init.Args[0].(*syntax.Constraint)
		return definition
	}
	return nil
}

// checkConstraints fails unless a, which has just been bound to p, satisfies what p asks.
func (c *Checker) checkConstraints(p *syntax.TemplateParam, a arg, pos source.Pos) {
	if p.Concept != nil && slices.ContainsFunc(flatten([]arg{a}), func(a arg) bool { return !c.satisfies(a, p.Concept) }) {
		panic(c.errorf(pos, "a template argument does not satisfy %s", p.Concept))
	}
	if p.Requires != nil && !c.holds(p.Requires.X) {
		panic(c.errorf(pos, "the template's requires-clause is not satisfied"))
	}
}

// constraints returns those of f as expressions. A type's concept lacks its first argument.
func (f *form) constraints() (all []syntax.Expr) {
	for _, p := range f.params {
		if p.Concept != nil {
			all = append(all, &syntax.NameExpr{Name: p.Concept})
		}
		if p.Requires != nil {
			all = append(all, p.Requires.X)
		}
	}
	if f.decl != nil && len(f.decl.Declarators) > 0 && f.decl.Declarators[0].Requires != nil {
		all = append(all, f.decl.Declarators[0].Requires.X)
	}
	return all
}

// moreConstrained reports whether a asks all that b does, and more. It ignores the arguments of concepts, and takes
// a disjunction as a whole.
func (c *Checker) moreConstrained(a, b *form) bool {
	mine, theirs := c.conjuncts(a.scope, a.constraints()...), c.conjuncts(b.scope, b.constraints()...)
	includes := func(all, some []syntax.Expr) bool {
		return !slices.ContainsFunc(some, func(e syntax.Expr) bool { return !slices.Contains(all, e) })
	}
	return includes(mine, theirs) && (len(mine) > len(theirs) || !includes(theirs, mine))
}

// conjuncts returns the operands of && in constraints, and in the concepts that they name.
func (c *Checker) conjuncts(in *scope, constraints ...syntax.Expr) (parts []syntax.Expr) {
	for _, e := range constraints {
		own := []syntax.Expr{e}
		switch e := e.(type) {
		case *syntax.Paren:
			own = c.conjuncts(in, e.X)
		case *syntax.Binary:
			if e.Op == "&&" {
				own = c.conjuncts(in, e.X, e.Y)
			}
		case *syntax.NameExpr:
			if t := within(c, in, func() *template { return c.conceptNamed(e.Name) }); t != nil {
				own = c.conjuncts(t.def.scope, t.constraint().X)
			}
		}
		parts = append(parts, own...)
	}
	return parts
}
