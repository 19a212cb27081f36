package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// maxDesignatedIndex bounds the elements that one designator can make the checker fill in.
const maxDesignatedIndex = 1 << 24

// maxRangeElements bounds those that ranges such as [0 ... 9] spell out in one list.
const maxRangeElements = 1 << 16

// A designator is ".field" or "[index]".
type designator struct {
	pos   source.Pos
	field string
	index int64
}

func (c *Checker) bracedList(e *syntax.InitList) *braced {
	list := &braced{ExprInfo: prvalue(types.Void, e.Pos), elems: make([]ast.Expr, 0, len(e.Elems))}
	for i, elem := range e.Elems {
		d, ok := elem.(*syntax.Designated)
		if !ok {
			list.elems = append(list.elems, c.exprs(e.Elems[i:i+1])...)
			continue
		}
		c.addDesignated(list, d, nil)
	}
	return list
}

// addDesignated adds the element d once for each index of its ranges. path holds its first steps.
func (c *Checker) addDesignated(list *braced, d *syntax.Designated, path []designator) {
	if len(path) == len(d.Path) {
		setIn(&list.designators, len(list.elems), path)
		list.elems = append(list.elems, c.expr(d.X))
		return
	}
	step := d.Path[len(path)]
	var first int64
	if step.Index != nil {
		first = c.constantInt(c.operand(step.Index), "the index")
	}
	last := first
	if step.Last != nil {
		last = c.constantInt(c.operand(step.Last), "the index")
		if !isRepeatable(c.expr(d.X)) || last < first || last-first+int64(len(list.elems)) > maxRangeElements {
			panic(c.unsupported(step.Pos, "a range of indices that is empty or huge, or whose value is no constant,"))
		}
	}
	for i := first; i <= last; i++ {
		c.addDesignated(list, d, append(slices.Clip(path), designator{step.Pos, step.Field, i}))
	}
}

// isRepeatable reports whether x plainly has no effect.
func isRepeatable(x ast.Expr) bool {
	if list, ok := x.(*braced); ok {
		return !slices.ContainsFunc(list.elems, func(elem ast.Expr) bool { return !isRepeatable(elem) })
	}
	return isSpellable(x) || isPlainObject(x)
}

// A filling is an array or an aggregate class whose elements are being initialised.
type filling struct {
	typ   types.Type
	class *class // nil for an array
	slots []slot
	next  int // the element that an initialiser without a designator goes to
}

// A slot is one element: initialised as a whole, in parts, or not yet.
type slot struct {
	whole ast.Expr
	parts *filling
}

func (c *Checker) newFilling(t types.Type, pos source.Pos) *filling {
	c.requireComplete(types.Innermost(t), pos)
	f := &filling{typ: t, class: c.classOf(t)}
	if f.class != nil && f.class.broken {
		panic(consequence())
	}
	return f
}

// field returns the field that is element i of a class, or nil for a base.
func (f *filling) field(i int) *types.Field {
	if f.class == nil || i < len(f.class.Bases) {
		return nil
	}
	return f.class.Fields[i-len(f.class.Bases)]
}

func (f *filling) elemType(i int) types.Type {
	switch {
	case f.class == nil:
		return types.Elem(f.typ)
	case i < len(f.class.Bases):
		return f.class.Bases[i].Class
	}
	return f.field(i).Type
}

func isPadding(f *types.Field) bool { return f != nil && f.BitField && f.Name == "" }

// isFull reports whether no element follows those that have been initialised.
func (f *filling) isFull() bool {
	if f.class == nil {
		n := types.Plain(f.typ).(*types.Array).Len
		return n != types.UnknownLen && int64(f.next) >= n
	}
	count := len(f.class.Bases) + len(f.class.Fields)
	for f.next < count && isPadding(f.field(f.next)) {
		f.next++
	}
	return f.next >= count || f.class.Union && len(f.slots) > 0
}

// take returns the slot of the next element, and moves on.
func (f *filling) take() *slot {
	if f.class != nil && f.class.Union && f.next != len(f.slots)-1 {
		f.slots = nil
	}
	for len(f.slots) <= f.next {
		f.slots = append(f.slots, slot{})
	}
	f.next++
	return &f.slots[f.next-1]
}

// aggregate initialises an array or an aggregate class. The stack holds the fillings whose braces are left out.
func (c *Checker) aggregate(t types.Type, list *braced) ast.Expr {
	stack := []*filling{c.newFilling(t, list.Pos)}
	for i, x := range list.elems {
		if path := list.designators[i]; path != nil {
			stack = c.designate(stack[:1], path)
		} else {
			for len(stack) > 0 && stack[len(stack)-1].isFull() {
				stack = stack[:len(stack)-1]
			}
			if len(stack) == 0 {
				panic(c.errorf(x.Position(), "there are too many initialisers for %s", t))
			}
		}
		top := stack[len(stack)-1]
		for !c.initializesWhole(top.elemType(top.next), x) {
			stack = c.descend(stack, x.Position())
			if top = stack[len(stack)-1]; top.isFull() {
				panic(c.errorf(x.Position(), "%s has no element for this initialiser", top.typ))
			}
		}
		elem := top.elemType(top.next)
		*top.take() = slot{whole: c.copyInit(elem, x)}
	}
	return c.finishFilling(stack[0], list.Pos)
}

func (c *Checker) initializesWhole(t types.Type, x ast.Expr) bool {
	if array, ok := types.Plain(t).(*types.Array); ok {
		return isBraced(x) || c.initializesChars(array, x)
	}
	cls := c.classOf(t)
	return cls == nil || isBraced(x) || !c.isAggregate(cls) || c.conversionTo(x, t, true).rank != noConversion
}

// descend starts on the parts of the next element.
func (c *Checker) descend(stack []*filling, pos source.Pos) []*filling {
	top := stack[len(stack)-1]
	t := top.elemType(top.next)
	if !types.IsArray(t) && !types.IsClass(t) {
		panic(c.errorf(pos, "%s has no parts to designate", t))
	}
	s := top.take()
	if s.whole != nil {
		panic(c.unsupported(pos, "a designator into an element that has been initialised"))
	}
	if s.parts == nil {
		s.parts = c.newFilling(t, pos)
	}
	return append(stack, s.parts)
}

func (c *Checker) designate(stack []*filling, path []designator) []*filling {
	for i, d := range path {
		if i > 0 {
			stack = c.descend(stack, d.pos)
		}
		top := stack[len(stack)-1]
		if d.field == "" {
			if top.next = int(d.index); top.class != nil || d.index < 0 || d.index > maxDesignatedIndex || top.isFull() {
				panic(c.errorf(d.pos, "%s has no element %d", top.typ, d.index))
			}
			continue
		}
		member, _ := c.lookupIn(typeName{typ: top.typ}, d.field, d.pos, anyName).(*field)
		if member == nil || member.owner != top.class {
			panic(c.errorf(d.pos, "%s has no member named %s", top.typ, d.field))
		}
		for j, step := range member.path {
			if j > 0 {
				stack = c.descend(stack, d.pos)
			}
			top = stack[len(stack)-1]
			top.next = len(top.class.Bases) + slices.Index(top.class.Fields, step)
		}
	}
	return stack
}

func (c *Checker) finishFilling(f *filling, pos source.Pos) ast.Expr {
	x := &ast.Aggregate{ExprInfo: prvalue(types.Unqualified(f.typ), pos)}
	c.useDestructor(f.typ, pos)
	switch {
	case f.class == nil:
		return c.finishArray(f, x)
	case !f.class.Union:
		for i := range len(f.class.Bases) + len(f.class.Fields) {
			x.Elems = append(x.Elems, c.finishSlot(f, i, pos))
		}
	default:
		i := len(f.slots) - 1
		if i < 0 {
			i = slices.IndexFunc(f.class.Fields, func(member *types.Field) bool { return f.class.memberInits[member].tokens.IsValid() })
		}
		if i < 0 {
			return &ast.Zero{ExprInfo: x.ExprInfo}
		}
		x.Field, x.Elems = f.field(i), []ast.Expr{c.finishSlot(f, i, pos)}
	}
	return x
}

func (c *Checker) finishArray(f *filling, x *ast.Aggregate) ast.Expr {
	x.Elems = make([]ast.Expr, len(f.slots))
	for i := range f.slots {
		x.Elems[i] = c.finishSlot(f, i, x.Pos)
	}
	array := types.Plain(f.typ).(*types.Array)
	if array.Len == types.UnknownLen {
		x.Type = &types.Array{Elem: array.Elem, Len: int64(len(x.Elems))}
	}
	if array.Len > int64(len(x.Elems)) {
		if rest := c.emptyInit(array.Elem, x.Pos); !isZero(rest) {
			x.Rest = rest
		}
	}
	return x
}

func (c *Checker) finishSlot(f *filling, i int, pos source.Pos) ast.Expr {
	switch member := f.field(i); {
	case i < len(f.slots) && f.slots[i].whole != nil:
		return f.slots[i].whole
	case i < len(f.slots) && f.slots[i].parts != nil:
		return c.finishFilling(f.slots[i].parts, pos)
	case isPadding(member):
		return nil
	case member != nil && f.class.memberInits[member].tokens.IsValid():
		return c.defaultMemberInit(f.class, member)
	}
	return c.emptyInit(f.elemType(i), pos)
}

// emptyInit initialises a t from "{}".
func (c *Checker) emptyInit(t types.Type, pos source.Pos) ast.Expr {
	if types.IsReference(t) {
		return c.defaultInit(t, pos)
	}
	x := c.listInit(t, &braced{ExprInfo: prvalue(types.Void, pos)}, false)
	if !types.IsScalar(t) && isZero(x) {
		return &ast.Zero{ExprInfo: *x.Info()}
	}
	return x
}

func isZero(x ast.Expr) bool {
	switch x := x.(type) {
	case nil, *ast.Zero:
		return true
	case *ast.IntLit:
		return x.Value == 0
	case *ast.Aggregate:
		return x.Rest == nil && !slices.ContainsFunc(x.Elems, func(elem ast.Expr) bool { return !isZero(elem) })
	}
	return false
}

func (c *Checker) compoundLiteral(e *syntax.CompoundLit) ast.Expr {
	x := c.listInit(c.typeID(e.Type), c.bracedList(e.List), true)
	if c.unit.C {
		x = c.glvalue(x)
		x.Info().Category = ast.LValue
	}
	return x
}
