package lower

import (
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// needsPlace reports whether the prvalue e must be built in its object, and cannot be computed and then stored.
func (b *builder) needsPlace(e ast.Expr) bool {
	if e == nil || isGLValue(e) || types.ClassOf(types.Innermost(e.Info().Type)) == nil && arrayOf(e.Info().Type) == nil {
		return false
	}
	switch e := e.(type) {
	case *ast.Construct:
		return arrayOf(e.Type) != nil || b.escapes.constructsInPlace(e.Constructor)
	case *ast.Call:
		return b.escapes.pinned(e.Type) && (e.Func == nil || !isBound(e.Func))
	case *ast.Aggregate:
		return !b.fitsComposite(e) || b.unwindsParts(e) || slices.ContainsFunc(e.Elems, b.needsPlace)
	case *ast.Conditional:
		return b.needsPlace(e.Then) || b.needsPlace(e.Else)
	case *ast.Binary:
		return b.needsPlace(e.Y)
	case *ast.Cast:
		return e.Kind == ast.Requalify && b.needsPlace(e.X)
	}
	return false
}

// unwindsParts reports whether an exception could leave some elements of e built, and in need of destruction.
func (b *builder) unwindsParts(e *ast.Aggregate) bool {
	return b.unwinds() && len(e.Elems) > 1 && needsDestruction(e.Type)
}

// guardPart destroys an element of an aggregate if a later one throws.
func (b *builder) guardPart(place func() ir.Expr, t types.Type, complete *ir.Var) {
	if complete != nil && b.branchDepth == b.expression.branchDepth {
		b.onUnwind(func() { b.emitIf(ir.Use(complete), nil, b.capture(func() { b.destroy(place(), t) })) })
	}
}

// define declares v, and initialises it with the prvalue e.
func (b *builder) define(v *ir.Var, e ast.Expr) {
	if e == nil || b.needsPlace(e) {
		v.ReadOnly = false
		b.emit(&ir.Declare{Var: v})
		if e != nil {
			b.initialize(ir.Use(v), e, true)
		}
		return
	}
	b.declareAs(v, b.valueOf(e))
}

// declareAs declares v with a value, which may name v itself.
func (b *builder) declareAs(v *ir.Var, value operand) {
	var x ir.Expr
	stmts := b.capture(func() { x = b.coerce(v.Type, value()) })
	selfish := mentions(x, v)
	ir.WalkExprs(ir.NewBlock(stmts...), func(x ir.Expr) bool {
		selfish = selfish || isUseOf(x, v)
		return !selfish
	})
	if selfish {
		v.ReadOnly = false
		b.emit(&ir.Declare{Var: v})
	}
	b.stmts = append(b.stmts, stmts...)
	switch {
	case selfish:
		b.assign(ir.Use(v), x)
	case isZero(x):
		b.emit(&ir.Declare{Var: v})
	default:
		b.emit(&ir.Declare{Var: v, Init: x})
	}
}

// initialize builds the prvalue e in a repeatable place, which is known to be zero if fresh.
func (b *builder) initialize(place ir.Expr, e ast.Expr, fresh bool) {
	if b.leavesAsIs(e, fresh) {
		return
	}
	if isThrow(e) {
		b.discard(e)
		return
	}
	if !b.needsPlace(e) {
		switch x := b.value(e); {
		case isEmptyClass(e.Info().Type), fresh && isZero(x):
			b.drop(x)
		default:
			b.assign(place, x)
		}
		return
	}
	switch e := e.(type) {
	case *ast.Construct:
		b.constructAt(place, e, fresh)
	case *ast.Call:
		b.drop(b.call(e, place))
	case *ast.Aggregate:
		if !fresh && !isEmptyClass(e.Type) {
			b.assign(ir.Clone(place), ir.ZeroOf(place.Type()))
		}
		if c := types.ClassOf(e.Type); c != nil {
			b.fillFields(place, c, e)
		} else {
			b.fillArray(place, e, true)
		}
	case *ast.Conditional:
		b.eitherBranch(e, func(arm ast.Expr) { b.initialize(ir.Clone(place), arm, fresh) })
	case *ast.Binary:
		b.discardBefore(e.X)
		b.initialize(place, e.Y, fresh)
	case *ast.Cast:
		b.initialize(place, e.X, fresh)
	}
}

// leavesAsIs reports whether e initialises nothing. An object of the runtime must start as Go's zero value.
func (b *builder) leavesAsIs(e ast.Expr, fresh bool) bool {
	_, uninitialized := e.(*ast.Uninitialized)
	return e == nil || uninitialized && (fresh || types.ClassOf(types.Innermost(e.Info().Type)) == nil || !b.holdsPointers(e.Info().Type))
}

// isZeroInit reports whether the initialiser e, which may be nil, leaves fresh memory as it is.
func isZeroInit(e ast.Expr) bool {
	switch e := e.(type) {
	case nil, *ast.Zero, *ast.Uninitialized:
		return true
	case *ast.Aggregate:
		return e.Field == nil && !slices.ContainsFunc(operandsOf(e), func(e ast.Expr) bool { return !isZeroInit(e) })
	}
	return false
}

// fitsComposite reports whether each element of e that is not zero has a Go field or element of its own.
func (b *builder) fitsComposite(e *ast.Aggregate) bool {
	c := types.ClassOf(e.Type)
	if c == nil {
		return isZeroInit(e.Rest)
	}
	for i, elem := range e.Elems {
		if !isZeroInit(elem) && (b.slotOf(c, e, i) < 0 || usesThisOf(elem, c)) {
			return false
		}
	}
	return !b.class(c).Overlaid
}

// slotOf returns the index of the Go field for an element of an aggregate, or -1.
func (b *builder) slotOf(c *types.Class, e *ast.Aggregate, i int) int {
	s := b.class(c)
	base, field := partOf(c, e, i)
	return slices.IndexFunc(s.Fields, func(f *ir.Field) bool {
		switch {
		case base != nil:
			return f.Embedded && f.Offset == base.Offset && f.Type == b.class(base.Class)
		case s.IsBound():
			return f.Name == fieldName(field)
		}
		return !field.BitField && f.Offset == field.Offset && ir.Identical(f.Type, b.typ(field.Type))
	})
}

// partOf returns the base or the field that an element of an aggregate initialises.
func partOf(c *types.Class, e *ast.Aggregate, i int) (*types.Base, *types.Field) {
	switch {
	case e.Field != nil:
		return nil, e.Field
	case i < len(c.Bases):
		return c.Bases[i], nil
	}
	return nil, c.Fields[i-len(c.Bases)]
}

func (b *builder) composite(e *ast.Aggregate, t ir.Type) ir.Expr {
	c := types.ClassOf(e.Type)
	var operands []operand
	var slots []int
	for i, elem := range e.Elems {
		if isZeroInit(elem) {
			continue
		}
		slot, lower := i, b.valueOf(elem)
		if c != nil {
			slot = b.slotOf(c, e, i)
			if _, field := partOf(c, e, i); field != nil && types.IsReference(field.Type) {
				lower = b.addressOperand(elem)
			}
		}
		operands, slots = append(operands, lower), append(slots, slot)
	}
	if len(operands) == 0 {
		return ir.ZeroOf(t)
	}
	whole := &ir.Composite{Of: t, Elems: make([]ir.Expr, slots[len(slots)-1]+1)}
	s, isStruct := t.(*ir.Struct)
	if isStruct {
		whole.Elems = make([]ir.Expr, len(s.Fields))
	}
	for i, x := range b.leftToRight(operands...) {
		if isStruct {
			whole.Elems[slots[i]] = b.coerce(s.Fields[slots[i]].Type, x)
		} else {
			whole.Elems[slots[i]] = b.coerce(ir.ElemOf(t), x)
		}
	}
	return whole
}

// fillFields stores the elements of e one by one, in an object that is zero.
func (b *builder) fillFields(place ir.Expr, c *types.Class, e *ast.Aggregate) {
	var complete *ir.Var
	if b.unwindsParts(e) {
		complete = b.blank("complete", ir.Bool)
		defer b.assign(ir.Use(complete), ir.BoolLiteral(true))
	}
	outer := b.this
	for i, elem := range e.Elems {
		if b.this = outer; usesThisOf(elem, c) {
			b.this = b.addr(ir.Clone(place))
		}
		switch base, field := partOf(c, e, i); {
		case isZeroInit(elem):
		case base != nil:
			part := func() ir.Expr { return b.baseOf(ir.Clone(place), []*types.Base{base}) }
			b.initialize(part(), elem, true)
			b.guardPart(part, base.Class, complete)
		default:
			b.initializeField(ir.Clone(place), field, elem, true)
			if needsDestruction(field.Type) {
				b.guardPart(func() ir.Expr { return b.fieldOf(ir.Clone(place), field, field.Offset) }, field.Type, complete)
			}
		}
	}
	b.this = outer
}

// usesThisOf reports whether e is a default member initialiser of the aggregate c that names another member.
func usesThisOf(e ast.Expr, c *types.Class) bool {
	uses := false
	walkExpr(e, nil, func(e ast.Expr) {
		if this, ok := e.(*ast.This); ok && types.ClassOf(pointee(this.Type)) == c {
			uses = uses || slices.ContainsFunc(c.Fields, func(f *types.Field) bool { return inDeclarationOf(f, this.Pos) })
		}
	})
	return uses
}

// inDeclarationOf reports whether pos lies between the name of a field and the semicolon that follows it.
func inDeclarationOf(f *types.Field, pos source.Pos) bool {
	return pos.IsValid() && pos.File == f.Pos.File && pos.Offset > f.Pos.Offset &&
		!strings.Contains(pos.File.Text[f.Pos.Offset:pos.Offset], ";")
}

func (b *builder) initializeField(object ir.Expr, f *types.Field, e ast.Expr, fresh bool) {
	if b.leavesAsIs(e, fresh) {
		return
	}
	if f.BitField {
		b.bitFieldOf(object, f).write(b.value(e))
		return
	}
	place := b.fieldOf(object, f, f.Offset)
	if b.touchUnions(place, writing); types.IsReference(f.Type) {
		b.assign(place, b.address(e))
	} else {
		b.initialize(place, e, fresh)
	}
}
