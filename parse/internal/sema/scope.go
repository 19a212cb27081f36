package sema

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"decuda/internal/source"
	"decuda/internal/types"
)

// A symbol is what a name means.
type symbol interface{ isSymbol() }

type (
	// A typeName is a class, an enumeration, a typedef or a bound type parameter.
	typeName struct {
		typ      types.Type
		injected bool // the name of a class template within one of its instances
	}

	// overloads are the functions of one name. A table holds each *function apart; lookup gathers them.
	overloads []*function

	// An enumerator has the type of its value until its enumeration is complete.
	enumerator struct {
		*types.Enumerator
		open types.Type
	}

	// A field is a non-static data member, with the anonymous members that lead to it.
	field struct {
		owner     *class
		path      []*types.Field
		mutable   bool
		fixedType bool // as of a variable
	}

	// A unionMember is a member of an anonymous union that is a variable.
	unionMember struct {
		of    *variable
		field *field
	}

	// A pack is a bound pack of template or function parameters.
	pack struct {
		elems   []symbol
		ofTypes bool
	}

	// A packElement hides a pack within one round of an expansion.
	packElement struct {
		of    *pack
		index int
	}
)

func (typeName) isSymbol()     {}
func (overloads) isSymbol()    {}
func (arg) isSymbol()          {}
func (*enumerator) isSymbol()  {}
func (*field) isSymbol()       {}
func (*unionMember) isSymbol() {}
func (*pack) isSymbol()        {}
func (packElement) isSymbol()  {}
func (*function) isSymbol()    {}
func (*variable) isSymbol()    {}
func (*template) isSymbol()    {}
func (*namespace) isSymbol()   {}
func (*failure) isSymbol()     {}

// A binding is one declaration of a name.
type binding struct {
	symbol    symbol
	rank      int  // among all declarations of the unit
	builtin   bool // made by a built-in header
	tag       bool // a class or enumeration, which other declarations of the name hide
	dependent bool // a template parameter, or a typedef of one
	fixed     bool // a typedef in the user's template that is plainly the same in every instance
	// restriction is that of a member other than a function, which has its own.
	restriction restriction
}

// A table holds the names that are declared in one place. Most are small.
type table struct {
	few        []tableRow
	many       map[string][]binding
	directives []directive
}

type tableRow struct {
	name     string
	bindings []binding
}

// A directive is a "using namespace".
type directive struct {
	target *namespace
	rank   int
}

func (t *table) get(name string) []binding {
	if t.many != nil {
		return t.many[name]
	}
	for i := range t.few {
		if t.few[i].name == name {
			return t.few[i].bindings
		}
	}
	return nil
}

func (t *table) add(name string, b binding) {
	const fewRows = 12
	if t.many == nil && len(t.few) == fewRows {
		t.many = map[string][]binding{}
		for _, row := range t.few {
			t.many[row.name] = row.bindings
		}
		t.few = nil
	}
	if t.many != nil {
		t.many[name] = append(t.many[name], b)
	} else if i := slices.IndexFunc(t.few, func(row tableRow) bool { return row.name == name }); i >= 0 {
		t.few[i].bindings = append(t.few[i].bindings, b)
	} else {
		t.few = append(t.few, tableRow{name, []binding{b}})
	}
}

// An owner is a namespace, class or function, as it appears in the names and keys of what it holds.
type owner struct {
	path     []string
	key      string // ends in "::" unless it is empty
	internal bool
}

// A namespace is one namespace with all its parts.
type namespace struct {
	table
	owner
	parent  *namespace
	inlines []*namespace // its inline and unnamed namespaces
	unnamed *namespace
	builtin bool // first opened by a built-in header
}

func (n *namespace) encloses(inner *namespace) bool {
	for inner != nil && inner != n {
		inner = inner.parent
	}
	return inner != nil
}

// A scope is one link of the chain that unqualified lookup follows. It is a view of a namespace or a class, or else has names of its own.
type scope struct {
	parent    *scope
	namespace *namespace
	class     *class
	own       table
	function  *owner // of the outermost block of a function
	// transparent scopes hold template parameters or only a horizon; declarations go past them.
	transparent bool
	binds       bool // it holds the arguments of a template
	prototype   bool // it holds the parameters of a function
	// horizon, unless zero, freezes the enclosing scopes: their later declarations are hidden, but for members of classes.
	horizon int
}

func (s *scope) table() *table {
	switch {
	case s.namespace != nil:
		return &s.namespace.table
	case s.class != nil:
		return &s.class.members
	}
	return &s.own
}

// home returns the scope that receives declarations made in s.
func (s *scope) home() *scope {
	for s.transparent {
		s = s.parent
	}
	return s
}

func (s *scope) isBlock() bool { return s.namespace == nil && s.class == nil }

// enclosingNamespace returns the innermost scope around s that is a namespace.
func (s *scope) enclosingNamespace() *scope {
	for s.namespace == nil {
		s = s.parent
	}
	return s
}

func (s *scope) owner() *owner {
	for ; ; s = s.parent {
		switch {
		case s.namespace != nil:
			return &s.namespace.owner
		case s.class != nil:
			return &s.class.owner
		case s.function != nil:
			return s.function
		}
	}
}

// inTemplate reports whether s lies within an instantiation.
func (s *scope) inTemplate() bool {
	for ; s != nil; s = s.parent {
		if s.class != nil && s.class.instantiated || s.binds {
			return true
		}
	}
	return false
}

// pushBlock opens a block scope. It ends when the environment is restored.
func (c *Checker) pushBlock() { c.scope = &scope{parent: c.scope} }

// frozen returns a scope that sees what the current one sees now.
func (c *Checker) frozen() *scope {
	c.declared++
	return &scope{parent: c.scope, transparent: true, horizon: c.declared}
}

// freezeLater is frozen for a declaration that must see itself: its horizon is set by a call of freeze.
func (c *Checker) freezeLater() *scope {
	return &scope{parent: c.scope, transparent: true, horizon: math.MaxInt}
}

func (c *Checker) freeze(s *scope) { s.horizon = c.declared }

// bind declares name in t.
func (c *Checker) bind(t *table, name string, pos source.Pos, b binding) {
	if name == "" {
		return
	}
	c.declared++
	b.rank, b.builtin = c.declared, pos.IsBuiltin()
	t.add(name, b)
}

// declare declares name in the current scope.
func (c *Checker) declare(name string, pos source.Pos, s symbol) {
	home := c.scope.home()
	c.bind(home.table(), name, pos, binding{symbol: s, restriction: currentRestriction(home)})
}

// entity returns the name, scope and key of a declaration in the scope s.
func (c *Checker) entity(s *scope, name string, pos source.Pos) types.Entity {
	o := s.owner()
	e := types.Entity{Name: name, Scope: o.path, Key: o.key + name, Pos: pos}
	if name == "" || s.home().isBlock() {
		e.Key = c.keyByPlace(e.Key, pos)
	}
	return e
}

// keyByPlace tells apart entities that have no name, or a local one. The result is the same in each unit.
func (c *Checker) keyByPlace(prefix string, pos source.Pos) string {
	key := fmt.Sprintf("%s@%d", prefix, pos.Offset)
	if pos.File != nil {
		key += fmt.Sprintf("/%d", len(pos.File.Text))
	}
	c.localKeys[key]++
	if n := c.localKeys[key]; n > 1 {
		key += fmt.Sprintf("#%d", n)
	}
	return key
}

// internalKey is the prefix of the keys of entities with internal linkage.
func (c *Checker) internalKey() string { return c.unit.File.Name + ":" }

// inside returns the owner of the members of e.
func (o *owner) inside(e *types.Entity) owner {
	return owner{path: append(slices.Clip(e.Scope), e.Name), key: e.Key + "::", internal: o.internal}
}

// viewOfNamespace returns a scope that searches n and its parents, and then the current scope.
func (c *Checker) viewOfNamespace(n *namespace) *scope {
	parent := c.scope
	if current := c.scope.enclosingNamespace().namespace; n.parent != nil && !n.parent.encloses(current) {
		parent = c.viewOfNamespace(n.parent)
	}
	return &scope{parent: parent, namespace: n}
}

// viewOfClass returns a scope that searches cls and what encloses it, and then the current scope.
func (c *Checker) viewOfClass(cls *class) *scope {
	parent := c.scope
	if cls.outer != nil {
		parent = c.viewOfClass(cls.outer)
	} else if cls.namespace != c.scope.enclosingNamespace().namespace {
		parent = c.viewOfNamespace(cls.namespace)
	}
	return &scope{parent: parent, class: cls}
}

// names returns the names of t, sorted.
func (t *table) names() []string {
	names := slices.Collect(maps.Keys(t.many))
	for _, row := range t.few {
		names = append(names, row.name)
	}
	slices.Sort(names)
	return names
}

// each visits the bindings of t.
func (t *table) each(visit func(binding)) {
	for _, name := range t.names() {
		for _, b := range t.get(name) {
			visit(b)
		}
	}
}
