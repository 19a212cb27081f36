package consteval

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// A scalar is a number or a pointer. A pointer to an object is element n of base if inArray, else base + n.
type scalar struct {
	kind     Kind
	inArray  bool
	n        int64
	excess   uint64 // see wide
	f        float64
	base     *object
	function *ast.Func
	field    *types.Field
}

// A storage is what all parts of a complete object share.
type storage struct {
	variable  *ast.Var
	permanent bool // it has static storage
	unknown   bool // its value is not constant
	frozen    bool // it is a constant, and has been initialised
	dead      bool
}

// An object is a variable, a temporary or a part of one. A reference is held as a pointer.
type object struct {
	typ     types.Type // plain
	storage *storage
	parent  *object
	index   int64 // in parent; the bases of a class precede its fields
	bits    int64 // of a bit-field

	value   scalar
	defined bool // a scalar has a value; parts that have not been touched are zero
	parts   map[int64]*object
}

func newObject(t types.Type) *object { return &object{typ: types.Plain(t), storage: &storage{}} }

func isComposite(t types.Type) bool {
	switch types.Plain(t).(type) {
	case *types.Class, *types.Array:
		return true
	}
	return false
}

func isReference(t types.Type) bool {
	_, ok := types.Plain(t).(*types.Reference)
	return ok
}

func zeroOf(t types.Type) scalar {
	switch basic, ok := arithmeticType(t); {
	case !ok:
		return scalar{kind: Null}
	case isFloat(basic):
		return scalar{kind: Float}
	}
	return scalar{}
}

func (o *object) reset(zero bool) { o.value, o.defined, o.parts = zeroOf(o.typ), zero, nil }

// part returns an element, a base or a field. Parts are made when first touched, so large arrays cost nothing.
func (o *object) part(index int64) *object {
	if p, ok := o.parts[index]; ok {
		return p
	}
	p := &object{storage: o.storage, parent: o, index: index}
	zero := o.defined
	switch t := o.typ.(type) {
	case *types.Array:
		p.typ = types.Plain(t.Elem)
	case *types.Class:
		if i := int(index) - len(t.Bases); i < 0 {
			p.typ = t.Bases[index].Class
		} else {
			p.typ, p.bits = types.Plain(t.Fields[i].Type), t.Fields[i].BitWidth
		}
		zero = zero && (!t.Union || len(o.parts) == 0)
	}
	p.reset(zero)
	if o.parts == nil {
		o.parts = map[int64]*object{}
	}
	o.parts[index] = p
	return p
}

func (o *object) field(at node, f *types.Field) *object {
	class, ok := o.typ.(*types.Class)
	if !ok || !slices.Contains(class.Fields, f) {
		fail(at, "the object has no member '"+f.Name+"'")
	}
	return o.part(int64(len(class.Bases) + slices.Index(class.Fields, f)))
}

func (o *object) base(at node, b *types.Base) *object {
	class, ok := o.typ.(*types.Class)
	if !ok || !slices.Contains(class.Bases, b) {
		fail(at, "the conversion to a base is not constant")
	}
	return o.part(int64(slices.Index(class.Bases, b)))
}

func (o *object) pointer() scalar {
	if o.parent != nil {
		if _, ok := o.parent.typ.(*types.Array); ok {
			return scalar{kind: Address, base: o.parent, n: o.index, inArray: true}
		}
	}
	return scalar{kind: Address, base: o}
}

// length returns how many objects the pointer s may range over.
func (s scalar) length() int64 {
	if s.inArray {
		return s.base.typ.(*types.Array).Len
	}
	return 1
}

func (s scalar) target(at node) *object {
	switch {
	case s.base == nil:
		fail(at, "the pointer points to no object")
	case s.n >= s.length():
		fail(at, "the access is past the end of the object")
	case s.inArray:
		return s.base.part(s.n)
	}
	return s.base
}

func (s scalar) advance(at node, by int64) scalar {
	if by != 0 && (s.base == nil || by < -s.n || by > s.length()-s.n) {
		fail(at, "the pointer leaves its object")
	}
	s.n += by
	return s
}

func (o *object) checkReadable(at node) {
	switch s := o.storage; {
	case s.unknown:
		fail(at, "the value of '"+s.variable.Name+"' is not constant")
	case s.dead:
		fail(at, "the object's lifetime has ended")
	}
}

func (o *object) load(at node) scalar {
	if o.checkReadable(at); !o.defined {
		fail(at, "the value has not been initialised")
	}
	return o.value
}

func (o *object) checkWritable(at node) {
	if o.checkReadable(at); o.storage.frozen {
		fail(at, "it changes a constant")
	}
	o.activate()
}

// activate ends the lifetime of the other members of each union around o.
func (o *object) activate() {
	for ; o.parent != nil; o = o.parent {
		if class, ok := o.parent.typ.(*types.Class); ok && class.Union {
			o.parent.parts = map[int64]*object{o.index: o}
		}
	}
}

func (o *object) set(s scalar) {
	if basic, _ := arithmeticType(o.typ); o.bits > 0 {
		s.n = truncate(s.n, o.bits, isSigned(basic))
	}
	o.value, o.defined = s, true
}

// copyObject assigns part by part, so that pointers to the parts of to stay valid.
func (m *machine) copyObject(at node, to, from *object) {
	m.step(at.Position())
	if class, ok := from.typ.(*types.Class); ok && class.Empty {
		return
	}
	from.checkReadable(at)
	for index := range to.parts {
		from.part(index)
	}
	to.value, to.defined = from.value, from.defined
	for index, p := range from.parts {
		m.copyObject(at, to.part(index), p)
	}
}

// checkPermanent refuses a pointer to a local variable or a temporary, other than self.
func (s scalar) checkPermanent(at node, self *storage) {
	if s.base != nil && !s.base.storage.permanent && s.base.storage != self {
		fail(at, "the address of a local object is not constant")
	}
}

func (o *object) checkPermanent(at node, self *storage) {
	o.value.checkPermanent(at, self)
	for _, p := range o.parts {
		p.checkPermanent(at, self)
	}
}
