package sema

import (
	"slices"

	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// Access changes the meaning of a valid program in two places alone: a substitution fails on a member that is out of
// reach, and an implicit member is deleted if it needs one. So it is checked there, and nowhere else.

// A restriction keeps a member or a base to its class. The zero value is that of a public one.
type restriction struct {
	class     *class
	protected bool
}

// restrictedTo returns the restriction for an access in cls. Built-in classes have none.
func restrictedTo(cls *class, access syntax.Access) restriction {
	if access != syntax.Protected && access != syntax.Private || cls.Pos.IsBuiltin() {
		return restriction{}
	}
	return restriction{cls, access == syntax.Protected}
}

// currentRestriction returns that of a declaration in s.
func currentRestriction(s *scope) restriction {
	if s.class == nil || s.class.state != beingDefined {
		return restriction{}
	}
	return restrictedTo(s.class, s.class.access)
}

// befriend notes what the friend declaration d names. Friends are told by their names alone.
func (c *Checker) befriend(d syntax.Decl) {
	if template, ok := d.(*syntax.TemplateDecl); ok {
		c.befriend(template.Decl)
	}
	simple, ok := d.(*syntax.SimpleDecl)
	if !ok || !simple.Specs.Flags.Has(syntax.Friend) {
		return
	}
	cls, name := c.scope.home().class, declaredName(d)
	if named, ok := simple.Specs.Type.(*syntax.NamedType); ok && name == nil {
		name = named.Name
	}
	if name == nil {
		return
	}
	cls.friendNames = append(cls.friendNames, name.Last.Text)
	if meant, ok := c.find(name.Last.Text, name.Pos, scopeNames).best.symbol.(typeName); ok && types.IsClass(meant.typ) {
		cls.friendNames = append(cls.friendNames, types.ClassOf(meant.typ).Name)
	}
}

// reaches reports whether the code that is being checked is exempt from r.
func (c *Checker) reaches(r restriction) bool {
	switch {
	case r.class == nil,
		c.body != nil && slices.Contains(r.class.friendNames, c.body.function.Name),
		c.chain != nil && slices.Contains(r.class.friendNames, c.chain.of.Name):
		return true
	}
	for s := c.scope; s != nil; s = s.parent {
		if s.class != nil && c.classReaches(s.class, r) {
			return true
		}
	}
	return false
}

func (c *Checker) classReaches(cls *class, r restriction) bool {
	for ; cls != nil; cls = cls.outer {
		if cls == r.class || slices.Contains(r.class.friendNames, cls.Name) || r.protected && c.derivation(cls.Class, r.class.Class) > 0 {
			return true
		}
	}
	return false
}

// checkAccess fails a substitution that uses what r keeps from it.
func (c *Checker) checkAccess(r restriction, pos source.Pos) {
	if c.substituting && !c.reaches(r) {
		panic(c.errorf(pos, "this is not a public part of %s", r.class.Class))
	}
}

// checkBaseAccess is checkAccess for the conversion of derived to its base.
func (c *Checker) checkBaseAccess(derived, base types.Type, pos source.Pos) {
	if !c.substituting {
		return
	}
	cls := c.classOf(derived)
	for _, step := range c.uniqueBasePath(derived, base, pos) {
		c.checkAccess(cls.baseRestrictions[slices.Index(cls.Bases, step)], pos)
		cls = c.classes[step.Class]
	}
}
