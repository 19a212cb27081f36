package sema

import (
	"cmp"
	"math"
	"slices"

	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A filter says which declarations a lookup considers.
type filter uint8

const (
	anyName    filter = iota
	scopeNames        // types, namespaces and their templates
	tagNames          // after struct, union or enum
)

// A search gathers the declarations that one lookup finds.
type search struct {
	c           *Checker
	name        string
	pos         source.Pos
	filter      filter
	fromBuiltin bool // the user's declarations at namespace scope are hidden
	allBuiltins bool // the horizon does not hide built-in declarations
	skipClasses bool
	horizon     int

	best      binding
	functions overloads
	ambiguous bool
}

func (c *Checker) newSearch(name string, pos source.Pos, f filter) search {
	return search{c: c, name: name, pos: pos, filter: f, fromBuiltin: pos.IsBuiltin(), horizon: math.MaxInt}
}

func (s *search) found() bool { return s.best.symbol != nil }

func (s *search) accepts(b binding) bool {
	if s.c.unit.C {
		return b.tag == (s.filter == tagNames)
	}
	if s.filter == anyName {
		return true
	}
	switch sym := b.symbol.(type) {
	case typeName, *failure, *pack, packElement:
		return true
	case *namespace:
		return s.filter == scopeNames
	case *template:
		return sym.kind == classTemplate || sym.kind == aliasTemplate
	}
	return false
}

// precedence ranks declarations of one name in one place: the user's hide built-in ones, and all else hides a tag or a failure.
func (s *search) precedence(b binding) int {
	n := 0
	if !b.builtin {
		n += 4
	}
	if b.tag == (s.filter == tagNames) {
		n += 2
	}
	if _, failed := b.symbol.(*failure); !failed {
		n++
	}
	return n
}

func (s *search) add(b binding) {
	if !s.accepts(b) {
		return
	}
	if f, ok := b.symbol.(*function); ok {
		if f.replacement != nil && !s.fromBuiltin {
			f = f.replacement
		}
		s.functions = append(s.functions, f)
	}
	if _, failed := b.symbol.(*failure); failed && len(s.functions) > 0 {
		return
	}
	_, hadFailure := s.best.symbol.(*failure)
	switch mine, theirs := s.precedence(b), s.precedence(s.best); {
	case !s.found() || mine > theirs || hadFailure && len(s.functions) > 0:
		s.best, s.ambiguous = b, false
	case mine == theirs && !b.builtin && !sameMeaning(b.symbol, s.best.symbol):
		s.ambiguous = true
	}
}

func sameMeaning(a, b symbol) bool {
	switch a := a.(type) {
	case typeName:
		b, ok := b.(typeName)
		return ok && types.Identical(a.typ, b.typ)
	case *function:
		_, ok := b.(*function)
		return ok
	case *failure, arg:
		return true
	}
	return a == b
}

func (s *search) result() symbol {
	if s.ambiguous {
		panic(s.c.errorf(s.pos, "the name %s is ambiguous", s.name))
	}
	if _, ok := s.best.symbol.(*function); ok {
		return s.c.distinct(s.functions)
	}
	return s.best.symbol
}

// distinct removes from functions, in place, those that were found in several ways.
func (c *Checker) distinct(functions overloads) overloads {
	c.lookups++
	return slices.DeleteFunc(functions, func(f *function) bool {
		seen := f.lastLookup == c.lookups
		f.lastLookup = c.lookups
		return seen
	})
}

func (s *search) inBlock(t *table) {
	for _, b := range t.get(s.name) {
		if b.rank <= s.horizon {
			s.add(b)
		}
	}
}

// inNamespace searches n with its inline namespaces.
func (s *search) inNamespace(n *namespace) {
	for _, b := range n.get(s.name) {
		if b.builtin && (s.fromBuiltin || s.allBuiltins) || !s.fromBuiltin && b.rank <= s.horizon {
			s.add(b)
		}
	}
	for _, inner := range n.inlines {
		s.inNamespace(inner)
	}
}

// qualifiedBy searches n or else the namespaces that it uses.
func (s *search) qualifiedBy(n *namespace) {
	if s.inNamespace(n); !s.found() {
		for _, used := range s.nominated(&n.table, nil) {
			s.inNamespace(used)
		}
	}
}

// nominated adds to list the namespaces that the directives of t name, directly or not.
func (s *search) nominated(t *table, list []*namespace) []*namespace {
	for _, d := range t.directives {
		if d.rank <= s.horizon && !slices.Contains(list, d.target) {
			list = s.nominated(&d.target.table, append(list, d.target))
		}
	}
	return list
}

// inClass searches cls and then its bases.
func (s *search) inClass(cls *class, dependentBases bool) {
	if s.name == "operator=" {
		s.c.declareImplicit(cls)
	}
	for _, b := range cls.members.get(s.name) {
		s.add(b)
	}
	if s.found() {
		return
	}
	for i, base := range cls.bases {
		if !dependentBases && cls.dependentBase[i] {
			continue
		}
		inner := s.c.newSearch(s.name, s.pos, s.filter)
		inner.inClass(base, true)
		switch {
		case !inner.found():
		case !s.found():
			s.best, s.functions, s.ambiguous = inner.best, inner.functions, inner.ambiguous
			s.best.restriction = cmp.Or(s.best.restriction, cls.baseRestrictions[i])
		case !sameMeaning(inner.best.symbol, s.best.symbol) || !slices.Equal(inner.functions, s.functions):
			s.ambiguous = true
		}
	}
}

// outwards searches the chain of scopes from inner. A lenient search ignores the rules of two-phase lookup.
func (s *search) outwards(inner *scope, lenient bool) {
	var buffer [8]*namespace
	used := buffer[:0]
	for at := inner; at != nil && !s.found(); at = at.parent {
		switch {
		case at.class != nil:
			if !s.skipClasses {
				s.inClass(at.class, lenient)
			}
		case at.namespace != nil:
			if lenient {
				s.horizon = math.MaxInt
			}
			s.inNamespace(at.namespace)
			used = s.nominated(&at.namespace.table, used)
			for _, inner := range at.namespace.inlines {
				used = s.nominated(&inner.table, used)
			}
			for _, n := range used {
				if n != at.namespace && at.namespace.encloses(n) {
					s.inNamespace(n)
				}
			}
		default:
			s.inBlock(&at.own)
			used = s.nominated(&at.own, used)
		}
		if at.horizon != 0 {
			s.horizon = min(s.horizon, at.horizon)
		}
	}
}

// find looks up an unqualified name, and leaves the element of a pack as it is.
func (c *Checker) find(name string, pos source.Pos, f filter) search {
	s := c.newSearch(name, pos, f)
	s.outwards(c.scope, false)
	return s
}

// lookup returns what an unqualified name means, or nil.
func (c *Checker) lookup(name string, pos source.Pos, f filter) symbol {
	s := c.find(name, pos, f)
	if !s.found() && c.scope.inTemplate() {
		s = c.newSearch(name, pos, f)
		s.outwards(c.scope, true)
	}
	if element, ok := s.best.symbol.(packElement); ok {
		return element.of.elems[element.index]
	}
	return s.result()
}

// lookupIn returns what name means within a namespace, class or enumeration, or nil.
func (c *Checker) lookupIn(container symbol, name string, pos source.Pos, f filter) symbol {
	s := c.newSearch(name, pos, f)
	switch container := container.(type) {
	case *namespace:
		s.horizon, s.allBuiltins = c.order(c.scope), true
		if s.qualifiedBy(container); !s.found() {
			s.horizon = math.MaxInt
			s.qualifiedBy(container)
		}
	case typeName:
		switch t := types.Plain(container.typ).(type) {
		case *types.Class:
			cls := c.classes[t]
			if c.completeClass(cls, pos); cls.state == declaredOnly {
				panic(c.incomplete(t, pos))
			}
			s.inClass(cls, true)
			if !s.found() && cls.broken {
				panic(consequence())
			}
			c.checkAccess(s.best.restriction, pos)
		case *types.Enum:
			s.inBlock(c.enumerators[t])
		default:
			return c.iteratorMember(t, name, pos)
		}
	}
	return s.result()
}

// member returns the member of cls with the given name, or nil.
func (c *Checker) member(cls *class, name string, pos source.Pos) symbol {
	return c.lookupIn(typeName{typ: cls.Class}, name, pos, anyName)
}

// qualifier returns the namespace or type that the qualifier of n names, or nil if it has none.
func (c *Checker) qualifier(n *syntax.Name) symbol {
	var container symbol
	if n.Global {
		container = c.global
	}
	for i := range n.Qualifier {
		container = c.scopeSegment(container, &n.Qualifier[i])
	}
	return container
}

func (c *Checker) scopeSegment(container symbol, seg *syntax.Segment) symbol {
	if seg.Kind == syntax.DecltypeSegment {
		return typeName{typ: c.typeID(seg.Type)}
	}
	found := c.require(container, seg, scopeNames)
	if n, ok := found.(*namespace); ok {
		return n
	}
	return typeName{typ: c.typeFromSymbol(found, seg, false)}
}

// lookupSegment looks up the last part of a name in container or, if that is nil, in the current scope.
func (c *Checker) lookupSegment(container symbol, seg *syntax.Segment, f filter) symbol {
	if container == nil {
		return c.lookup(c.segmentName(seg), seg.Pos, f)
	}
	return c.lookupIn(container, c.segmentName(seg), seg.Pos, f)
}

// segmentName returns the name under which a declaration is filed.
func (c *Checker) segmentName(seg *syntax.Segment) string {
	if seg.Kind == syntax.ConversionName {
		return conversionName(c.typeID(seg.Type))
	}
	return seg.Text
}

func conversionName(t types.Type) string { return "operator " + types.Key(t) }

// require is lookupSegment for a name that must be declared.
func (c *Checker) require(container symbol, seg *syntax.Segment, f filter) symbol {
	switch found := c.lookupSegment(container, seg, f).(type) {
	case nil:
		panic(c.undeclared(container, seg.Text, seg.Pos))
	case *failure:
		panic(c.revive(found, seg.Pos))
	case *pack:
		panic(c.errorf(seg.Pos, "the pack %s is not expanded", seg.Text))
	default:
		return found
	}
}

// revive returns the failure of a declaration, for a use of it at pos.
func (c *Checker) revive(f *failure, pos source.Pos) *failure {
	f.hard = true
	if !f.reported && len(f.Notes) == 0 {
		f.note(pos, "the declaration is needed here")
	}
	return f
}

// resolve returns what the declared name n means.
func (c *Checker) resolve(n *syntax.Name, f filter) symbol {
	return c.require(c.qualifier(n), &n.Last, f)
}

// enterQualifier makes the class or namespace that qualifies the declarator n the current scope.
func (c *Checker) enterQualifier(n *syntax.Name) {
	switch container := c.qualifier(n).(type) {
	case *namespace:
		c.scope = c.viewOfNamespace(container)
	case typeName:
		c.scope = c.viewOfClass(c.requireClass(container.typ, n.Pos))
	}
}
