package sema

import (
	"cmp"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/sema/layout"
	"decuda/parse/internal/syntax"
)

type classState uint8

const (
	declaredOnly classState = iota
	beingDefined
	defined
)

// A class is what the checker knows of a class beyond its type.
type class struct {
	*types.Class
	owner     owner
	namespace *namespace
	outer     *class
	state     classState
	broken    bool // an error cost it a base or a field
	invented  bool // only to compare templates

	template     *template // of which it is a specialisation
	args         []arg
	partial      *partial // from which it was instantiated, if any
	instantiated bool     // from a template, itself or as a member
	specialized  bool     // explicitly

	// definition is read in scope when the class is first needed.
	definition *syntax.ClassType
	scope      *scope
	tagAttrs   []syntax.Attr
	packing    int64

	members, friends table
	bases            []*class
	virtualBases     []*class // direct or not
	dependentBase    []bool
	baseRestrictions []restriction
	friendNames      []string
	inheritsFrom     []*class // the bases whose constructors it inherits
	memberInits      map[*types.Field]lazy
	layout           layout.Options
	access           syntax.Access
	hasPrivateData   bool

	constructors       overloads
	destructor         *function
	conversions        overloads
	virtuals           []*function // those it declares
	overrides          []override  // for its own virtual functions and those of all bases
	implicit           bool        // its implicit members have been declared
	declaresDestructor bool
	inherited          map[*function]*function
	applied            map[*outOfLine]bool
	lambda             *lambda
	constructed        bool
}

type override struct{ virtual, final *function }

// A lazy is an initialiser or a default argument, which is checked anew at each use.
type lazy struct {
	tokens syntax.Range
	scope  *scope
}

// tagEntity is entity for a class or an enumeration, whose key must differ from that of a built-in one which it hides.
func (c *Checker) tagEntity(home *scope, name string, pos source.Pos) types.Entity {
	e := c.entity(home, name, pos)
	if slices.ContainsFunc(home.table().get(name), func(b binding) bool { return b.builtin != pos.IsBuiltin() }) {
		e.Key += "'"
	}
	return e
}

func (c *Checker) newClass(home *scope, e types.Entity, union bool) *class {
	cls := &class{Class: &types.Class{Entity: e, Union: union}, namespace: home.enclosingNamespace().namespace, outer: home.class}
	cls.owner = home.owner().inside(&e)
	cls.instantiated = home.inTemplate()
	c.classes[cls.Class] = cls
	return cls
}

func (c *Checker) classSpecifier(spec *syntax.ClassType, context tagContext) types.Type {
	declares := spec.Body.IsValid() || context.alone
	cls := c.earlierClass(spec, declares)
	if cls == nil {
		cls = c.declareClass(spec, context, declares)
	}
	if !spec.Body.IsValid() {
		if len(spec.Attrs) > 0 && declares {
			c.applyClassAttributes(cls, c.attributes(spec.Attrs))
		}
		c.useType(cls.Class, spec.Pos)
		return cls.Class
	}
	if cls.definition != nil {
		panic(c.errorf(spec.Pos, "%s is defined twice", cls.Class).note(cls.Pos, "the first definition"))
	}
	defer c.restore(c.env)
	if spec.Name != nil {
		cls.Pos = spec.Name.Last.Pos
		c.enterQualifier(spec.Name)
	}
	cls.Comments, cls.tagAttrs = context.comments, context.attrs
	c.setDefinition(cls, spec)
	return cls.Class
}

// setDefinition records the definition of cls, and reads it now unless that can wait for a use.
func (c *Checker) setDefinition(cls *class, spec *syntax.ClassType) {
	cls.definition, cls.scope, cls.packing = spec, c.frozen(), c.currentPacking()
	c.applyClassAttributes(cls, c.attributes(bindingAttrs(spec.Attrs)))
	waits := spec.Name != nil && (cls.instantiated || !c.isRoot(spec.Pos)) && !c.scope.home().isBlock()
	if !waits || c.unit.C {
		cls.scope = c.scope
		c.defineClass(cls)
	}
}

// bindingAttrs returns the attributes that a class has even while it is incomplete.
func bindingAttrs(attrs []syntax.Attr) []syntax.Attr {
	return slices.DeleteFunc(slices.Clone(attrs), func(a syntax.Attr) bool { return a.Name == "aligned" || a.Name == "decuda::opaque" })
}

func (c *Checker) applyClassAttributes(cls *class, attrs attributes) {
	if attrs.Attrs != (types.Attrs{}) {
		cls.Attrs = attrs.Attrs
	}
	if attrs.refusal != nil {
		c.refusedTypes[cls.Class] = attrs.refusal
	}
}

func (c *Checker) earlierClass(spec *syntax.ClassType, declares bool) *class {
	if spec.Name == nil {
		return nil
	}
	found := c.earlierTag(spec.Name, declares && !spec.Name.Last.HasArgs)
	if found == nil && !spec.Body.IsValid() {
		found = c.builtinTag(spec.Name)
	}
	switch found := found.(type) {
	case nil:
		return nil
	case *failure:
		panic(c.revive(found, spec.Pos))
	}
	cls := c.classOf(c.typeFromSymbol(found, &spec.Name.Last, false))
	if cls == nil {
		panic(c.errorf(spec.Name.Pos, "%s is not a class", spec.Name))
	}
	return cls
}

// builtinTag returns the built-in class that a forward declaration in the current scope repeats, or nil.
func (c *Checker) builtinTag(n *syntax.Name) symbol {
	for _, b := range c.tagHome().table().get(n.Last.Text) {
		if b.tag && b.builtin {
			return b.symbol
		}
	}
	return nil
}

func (c *Checker) declareClass(spec *syntax.ClassType, context tagContext, declares bool) *class {
	home := c.tagHome()
	for !declares && (home.class != nil || home.prototype) {
		home = home.parent.home()
	}
	name, pos := context.name, spec.Pos
	if spec.Name != nil {
		name, pos = spec.Name.Last.Text, spec.Name.Pos
	}
	cls := c.newClass(home, c.tagEntity(home, name, pos), spec.Key == syntax.Union)
	if spec.Name != nil {
		c.bind(home.table(), name, pos, binding{symbol: typeName{typ: cls.Class}, tag: true, restriction: currentRestriction(home)})
	}
	return cls
}

// completeClass reads the definition of cls, if it has one that has not been read.
func (c *Checker) completeClass(cls *class, pos source.Pos) {
	if cls.state != declaredOnly || cls.broken {
		return
	}
	failed := c.guard(func() {
		c.begin(c.scope, &cls.Entity, pos)
		if cls.definition == nil && cls.template != nil && !cls.specialized {
			c.chooseDefinition(cls, pos)
		}
		if cls.definition == nil && cls.outer != nil {
			c.loadOutOfLine(cls.outer, cls.Name)
		}
		if cls.definition != nil && cls.state == declaredOnly {
			c.defineClass(cls)
		}
	})
	if failed != nil {
		cls.broken = true
	}
}

func (c *Checker) defineClass(cls *class) {
	defer c.restore(c.env)
	spec := cls.definition
	if cls.state, cls.access = beingDefined, syntax.Public; spec.Key == syntax.Class {
		cls.access = syntax.Private
	}
	c.scope, c.body, c.this, c.unevaluated, c.linkC = cls.scope, nil, nil, false, c.unit.C
	if !cls.Pos.IsBuiltin() || cls.Attrs.Go == "" {
		c.list(&ast.TypeDecl{Type: cls.Class})
	}
	cls.broken = c.guard(func() {
		attrs := c.attributes(spec.Attrs, cls.tagAttrs)
		c.applyClassAttributes(cls, attrs)
		cls.layout = layout.Options{Align: attrs.align, Packed: attrs.packed, Packing: cls.packing, C: c.unit.C}
		for _, b := range spec.Bases {
			c.expandIf(b.Pack, typePiece(b.Type), spec.Pos, func() { c.addBase(cls, b) })
		}
	}) != nil
	c.scope = &scope{parent: c.scope, class: cls}
	name := ""
	if spec.Name != nil && !c.unit.C {
		name = spec.Name.Last.Text
		c.bind(&cls.members, name, spec.Pos, binding{symbol: typeName{typ: cls.Class, injected: cls.template != nil}, tag: true})
	}
	c.members(cls, name)
	c.finishClass(cls)
}

func (c *Checker) addBase(cls *class, b syntax.Base) {
	pos := b.Type.Specs.Pos
	t := c.typeID(b.Type)
	base := c.requireClass(t, pos)
	c.requireComplete(t, pos)
	if base.broken {
		panic(consequence())
	}
	c.addVirtualBases(cls, base, b.Virtual, pos)
	cls.bases = append(cls.bases, base)
	cls.dependentBase = append(cls.dependentBase, cls.instantiated && c.isDependent(typePiece(b.Type)))
	cls.baseRestrictions = append(cls.baseRestrictions, restrictedTo(cls, cmp.Or(b.Access, cls.access)))
	cls.Bases = append(cls.Bases, &types.Base{Class: base.Class})
}

func (c *Checker) members(cls *class, name string) {
	p := c.open(cls.definition.Body)
	for {
		before := c.diags.Errors()
		d := p.Member(name)
		cls.broken = cls.broken || c.diags.Errors() > before
		if d == nil {
			return
		}
		if label, ok := d.(*syntax.AccessLabel); ok {
			cls.access = label.Access
		} else if f := c.catch(func() { c.befriend(d); c.declaration(d) }); f != nil {
			if declaresData(d) {
				c.report(f)
			}
			c.failDeclaration(d, f)
			cls.broken = cls.broken || f.reported
		}
	}
}

// declaresData reports whether the member d bears on the layout or the life of objects.
func declaresData(d syntax.Decl) bool {
	simple, ok := d.(*syntax.SimpleDecl)
	if !ok || simple.Specs.Flags.Has(syntax.Typedef|syntax.Static|syntax.Friend) {
		return false
	}
	return simple.Specs.Flags.Has(syntax.Virtual) || simple.Specs.Type == nil ||
		slices.ContainsFunc(simple.Declarators, func(d *syntax.Declarator) bool { return d.Func() == nil || d.Override })
}

func (c *Checker) fieldDecl(cls *class, d *declared) {
	t, pos := c.applyOps(d.base, d.Ops), d.position()
	if array, ok := types.Plain(t).(*types.Array); ok && array.Len == types.UnknownLen {
		t = &types.Array{Elem: array.Elem} // a flexible array takes no room
	}
	c.requireComplete(t, pos)
	attrs := c.attributes(d.specs.Attrs, d.Attrs)
	f := &types.Field{Entity: c.entity(c.scope, d.name(), pos), Type: t}
	f.Comments, f.Attrs = d.comments, attrs.Attrs
	if d.Bits != nil {
		c.refuseInt128(t, pos, "a bit-field")
		f.BitField, f.BitWidth = true, c.constantInt(c.operand(d.Bits), "the width of a bit-field")
		if !types.IsInteger(t) && !types.IsEnum(t) || f.BitWidth < 0 || f.BitWidth > 8*types.SizeOf(t) {
			panic(c.errorf(pos, "a bit-field of type %s cannot have %d bits", t, f.BitWidth))
		}
	}
	for _, b := range cls.members.get(f.Name) {
		if _, ok := b.symbol.(*field); ok {
			panic(c.errorf(pos, "the member %s is declared twice", f.Name))
		}
	}
	if attrs.align != 0 || attrs.packed {
		setIn(&cls.layout.Fields, f, layout.FieldOptions{Align: attrs.align, Packed: attrs.packed})
	}
	if d.MemberInit.IsValid() {
		setIn(&cls.memberInits, f, lazy{d.MemberInit, c.frozen()})
	}
	cls.hasPrivateData = cls.hasPrivateData || cls.access != syntax.Public
	cls.Fields = append(cls.Fields, f)
	c.declare(f.Name, pos, &field{owner: cls, path: []*types.Field{f}, mutable: d.has(syntax.Mutable), fixedType: c.declaresFixedType(t, d.specs, d.Declarator)})
}

// setIn sets an element of a map that may be nil.
func setIn[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// anonymousMember declares an anonymous struct or union, whose members belong to the enclosing scope.
func (c *Checker) anonymousMember(t types.Type, d *syntax.SimpleDecl) {
	inner := c.classOf(t)
	outer := c.scope.home().class
	if outer == nil {
		c.anonymousVariable(inner, d)
		return
	}
	f := &types.Field{Entity: c.entity(c.scope, "", d.Pos), Type: t}
	outer.Fields = append(outer.Fields, f)
	for _, path := range c.namedFields(inner) {
		c.declare(path[len(path)-1].Name, d.Pos, &field{owner: outer, path: append([]*types.Field{f}, path...)})
	}
}

func (c *Checker) anonymousVariable(union *class, d *syntax.SimpleDecl) {
	if !union.Union {
		return
	}
	name := &syntax.Name{Pos: d.Pos, Last: syntax.Segment{Pos: d.Pos, Text: "union"}}
	whole := &declared{Declarator: &syntax.Declarator{Pos: d.Pos, Name: name}, specs: &d.Specs, base: union.Class}
	var v *variable
	if home := c.scope.home(); home.isBlock() {
		v = within(c, &scope{parent: c.scope}, func() *variable { return c.localVariable(whole, nil) })
	} else {
		v = c.newGlobal(whole, home)
		v.Key = c.keyByPlace(v.Key, d.Pos)
		c.defineGlobal(v, whole)
	}
	for _, path := range c.namedFields(union) {
		c.declare(path[len(path)-1].Name, d.Pos, &unionMember{v, &field{owner: union, path: path}})
	}
}

func isAnonymous(f *types.Field) bool { return f.Name == "" && !f.BitField }

// namedFields returns the path to each named field of cls, through its anonymous members.
func (c *Checker) namedFields(cls *class) (paths [][]*types.Field) {
	for _, f := range cls.Fields {
		if isAnonymous(f) {
			for _, path := range c.namedFields(c.classOf(f.Type)) {
				paths = append(paths, append([]*types.Field{f}, path...))
			}
		} else if f.Name != "" {
			paths = append(paths, []*types.Field{f})
		}
	}
	return paths
}

// subobjectClasses returns the classes of the bases and fields of cls.
func (c *Checker) subobjectClasses(cls *class) []*class {
	all := slices.Clone(cls.bases)
	for _, f := range cls.Fields {
		if inner := c.classOf(types.Innermost(f.Type)); inner != nil {
			all = append(all, inner)
		}
	}
	return all
}

// finishClass derives what follows from all members of cls.
func (c *Checker) finishClass(cls *class) {
	c.checkClassLimits(cls)
	cls.Polymorphic = len(cls.virtuals) > 0 || slices.ContainsFunc(cls.bases, func(b *class) bool { return b.Polymorphic })
	c.declareDestructor(cls)
	c.findOverrides(cls)
	cls.TrivialDestructor = cls.destructor.defaulted && !cls.destructor.Virtual
	cls.TrivialCopy = !cls.Polymorphic && !slices.ContainsFunc(c.copyMembers(cls), (*function).userProvided)
	pod := len(cls.bases) == 0 && c.isAggregate(cls) && len(cls.memberInits) == 0
	for _, inner := range c.subobjectClasses(cls) {
		cls.TrivialDestructor = cls.TrivialDestructor && (inner.TrivialDestructor || cls.Union)
		cls.TrivialCopy = cls.TrivialCopy && inner.TrivialCopy
		cls.broken = cls.broken || inner.broken
		pod = pod && inner.layout.POD
	}
	cls.layout.POD = pod && cls.TrivialCopy && cls.TrivialDestructor
	layout.Class(cls.Class, cls.layout)
	if size := cls.Attrs.OpaqueSize; size != 0 {
		cls.Size, cls.DataSize, cls.Empty = size, size, false
		cls.Align = max(cls.Align, min(size&-size, types.PointerSize))
	}
	cls.state, cls.Complete = defined, true
	if cls.Polymorphic || !cls.TrivialDestructor {
		info := &ast.Class{}
		if !cls.TrivialDestructor {
			info.Destructor = cls.destructor.Func
		}
		for _, o := range cls.overrides {
			info.Overrides = append(info.Overrides, ast.Override{Virtual: o.virtual.Func, Final: o.final.Func})
		}
		c.unit.Classes[cls.Class] = info
	}
}

func overridesFunction(f, virtual *function) bool {
	if f.Kind == ast.Destructor || virtual.Kind == ast.Destructor {
		return f.Kind == virtual.Kind
	}
	return f.Name == virtual.Name && f.template == nil && f.Class != nil && sameParameters(f, virtual)
}

// findOverrides finds the final overrider in cls of each virtual function.
func (c *Checker) findOverrides(cls *class) {
	for _, base := range cls.bases {
		for _, o := range base.overrides {
			candidates := append(c.ownFunctions(cls, o.virtual.Name), cls.destructor)
			if i := slices.IndexFunc(candidates, func(f *function) bool { return overridesFunction(f, o.virtual) }); i >= 0 {
				o.final = candidates[i]
				if !o.final.Virtual {
					o.final.Virtual = true
					cls.virtuals = append(cls.virtuals, o.final)
				}
			}
			cls.overrides = append(cls.overrides, o)
		}
	}
	for _, f := range cls.virtuals {
		cls.overrides = append(cls.overrides, override{f, f})
	}
}

// ownFunctions returns the functions of a name that cls itself declares.
func (c *Checker) ownFunctions(cls *class, name string) (own overloads) {
	for _, b := range cls.members.get(name) {
		if f, ok := b.symbol.(*function); ok && f.owner == cls {
			own = append(own, f)
		}
	}
	return own
}

func (c *Checker) isAggregate(cls *class) bool {
	return !cls.Polymorphic && !cls.hasPrivateData && !cls.Lambda && len(cls.inheritsFrom) == 0 && cls.Attrs.OpaqueSize == 0 &&
		!slices.ContainsFunc(cls.constructors, func(f *function) bool { return f.userProvided() || f.explicit })
}

// pureVirtual returns a function that makes cls abstract, or nil.
func (cls *class) pureVirtual() *function {
	for _, o := range cls.overrides {
		if o.final.Abstract {
			return o.final
		}
	}
	return nil
}

// basePath returns the bases that lead from derived to base, and in how many ways base can be reached.
func (c *Checker) basePath(derived, base *class) (path []*types.Base, ways int) {
	if derived == base {
		return nil, 1
	}
	c.completeClass(derived, c.pos)
	for i, direct := range derived.bases {
		if rest, n := c.basePath(direct, base); n > 0 {
			path, ways = append([]*types.Base{derived.Bases[i]}, rest...), ways+n
		}
	}
	return path, ways
}

// derivation returns how many steps lie between two classes, or -1 if derived is not base or derived from it.
func (c *Checker) derivation(derived, base types.Type) int {
	d, b := c.classOf(derived), c.classOf(base)
	if d == nil || b == nil {
		return -1
	}
	if path, ways := c.basePath(d, b); ways > 0 {
		return len(path)
	}
	return -1
}

// uniqueBasePath is basePath for a conversion.
func (c *Checker) uniqueBasePath(derived, base types.Type, pos source.Pos) []*types.Base {
	path, ways := c.basePath(c.classOf(derived), c.classOf(base))
	switch {
	case ways == 0:
		panic(c.errorf(pos, "%s is not a base of %s", types.Plain(base), types.Plain(derived)))
	case ways > 1:
		panic(c.errorf(pos, "%s is an ambiguous base of %s", types.Plain(base), types.Plain(derived)))
	}
	return path
}
