package sema

import (
	"slices"

	"decuda/parse/internal/syntax"
)

// oracle answers the parser's questions from the checker's current scope.
type oracle struct{ c *Checker }

func (c *Checker) open(r syntax.Range) *syntax.Parser { return r.Open(oracle{c}) }

// Classify implements syntax.Names.
func (o oracle) Classify(name, within *syntax.Name) (kind syntax.NameKind) {
	c := o.c
	_ = c.catch(func() { // whatever is wrong with the name is reported when the tree is checked
		if within != nil {
			_ = c.catch(func() {
				c.enterQualifier(within)
				kind = classify(c.lookupSegment(c.qualifier(name), &name.Last, anyName))
			})
		}
		if kind == syntax.UnknownName {
			kind = classify(c.lookupSegment(c.qualifier(name), &name.Last, anyName))
		}
	})
	return kind
}

func classify(s symbol) syntax.NameKind {
	switch s := s.(type) {
	case nil, *failure:
		return syntax.UnknownName
	case typeName:
		if s.injected {
			return syntax.TypeTemplate
		}
		return syntax.TypeName
	case *namespace:
		return syntax.NamespaceName
	case *template:
		if s.kind == variableTemplate {
			return syntax.ValueTemplate
		}
		return syntax.TypeTemplate
	case overloads:
		if slices.ContainsFunc(s, func(f *function) bool { return f.template != nil }) {
			return syntax.ValueTemplate
		}
	case *pack:
		if s.ofTypes {
			return syntax.TypeName
		}
	}
	return syntax.ValueName
}
