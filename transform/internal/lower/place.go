package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// place lowers a glvalue. Where the object has no identity that matters, the result may be a plain value.
func (b *builder) place(e ast.Expr) ir.Expr {
	if !isGLValue(e) {
		return b.value(e)
	}
	if types.IsFunction(e.Info().Type) {
		return b.address(e)
	}
	switch e := e.(type) {
	case *ast.VarRef:
		return b.variable(e)
	case *ast.Member:
		return b.member(e)
	case *ast.MemberAt:
		return b.memberAt(e)
	case *ast.Deref:
		if isVariableSized(e.Type) {
			return b.value(e.X)
		}
		return deref(b.value(e.X))
	case *ast.Index:
		return b.element(e)
	case *ast.StringLit, *ast.ConstantRef:
		return b.literalPlace(e)
	case *ast.Assign:
		return b.assignment(e, true)
	case *ast.IncDec:
		return b.incDec(e, true)
	case *ast.Binary:
		b.discardBefore(e.X)
		return b.place(e.Y)
	case *ast.Conditional:
		return deref(b.choose(e, b.pointerTo(e.Type), b.address))
	case *ast.Cast:
		return b.castPlace(e)
	case *ast.Call:
		return deref(b.coerce(b.pointerTo(e.Type), b.call(e, nil)))
	case *ast.Temporary:
		return b.temporaryPlace(e)
	}
	b.unsupportedf(e.Position(), "expression", "this expression cannot be used as an object")
	return ir.ZeroOf(b.typ(e.Info().Type))
}

func (b *builder) literalPlace(e ast.Expr) ir.Expr {
	if ref, ok := e.(*ast.ConstantRef); ok {
		return b.place(ref.Constant.Value)
	}
	return textLiteral(e.(*ast.StringLit), b.typ(e.Info().Type))
}

func (b *builder) temporaryPlace(e *ast.Temporary) ir.Expr {
	if needsDestruction(e.Type) || b.needsPlace(e.X) {
		return b.materialize(e.X, e.Extender != nil)
	}
	x := b.value(e.X)
	if ir.IsPlace(x) {
		return b.located(ir.Use(b.temporary("temp", x)))
	}
	return x
}

// located returns x as a place, storing it in a variable if it is a plain value.
func (b *builder) located(x ir.Expr) ir.Expr {
	if base, ok := x.(*ir.Select); ok && base.Field.Embedded && !ir.IsPlace(x) {
		return &ir.Select{X: b.located(base.X), Field: base.Field} // The rest of the object is within reach of a cast.
	}
	if !ir.IsPlace(x) {
		x = ir.Use(b.temporary("temp", x))
	}
	if ref, ok := ir.Outermost(x).(*ir.VarRef); ok && ref.Var.Temporary {
		b.exposed[ref.Var] = true
	}
	return x
}

// expose notes that the variable which holds a place, if any, may change through a pointer.
func (b *builder) expose(place ir.Expr) ir.Expr {
	if ref, ok := ir.Outermost(place).(*ir.VarRef); ok {
		b.exposed[ref.Var] = true
	}
	return place
}

func (b *builder) addr(x ir.Expr) ir.Expr { return addressOf(b.located(x)) }

// address returns a pointer to a glvalue or to a function.
func (b *builder) address(e ast.Expr) ir.Expr {
	if !types.IsFunction(e.Info().Type) {
		place := b.place(e)
		if types.IsArray(e.Info().Type) && isPointer(place) {
			return convert(b.pointerTo(e.Info().Type), place) // a variable-length array
		}
		b.touchUnions(place, accessTo(e))
		return b.addr(place)
	}
	switch e := e.(type) {
	case *ast.FuncRef:
		return b.functionValue(e)
	case *ast.Deref:
		return b.value(e.X)
	case *ast.VarRef:
		return b.variable(e)
	case *ast.Member:
		return b.member(e)
	case *ast.Cast:
		return b.address(e.X)
	case *ast.Call:
		return b.call(e, nil)
	case *ast.Conditional:
		return b.choose(e, b.typ(e.Type), b.address)
	case *ast.Binary:
		b.discardBefore(e.X)
		return b.address(e.Y)
	}
	b.unsupportedf(e.Position(), "expression", "this expression cannot be used as a function")
	return ir.ZeroOf(b.typ(e.Info().Type))
}

func (b *builder) addressOperand(e ast.Expr) operand { return func() ir.Expr { return b.address(e) } }

// placeOperand stands for a place among other operands; deref gives the place back.
func (b *builder) placeOperand(e ast.Expr) operand {
	return func() ir.Expr {
		place := b.place(e)
		if !ir.IsPlace(place) {
			place = b.located(place)
		}
		return &ir.Addr{X: place, Of: ir.PointerTo(place.Type())}
	}
}

func (b *builder) variable(e *ast.VarRef) ir.Expr {
	v := e.Var
	if local, ok := b.locals[v]; ok && local.indirect {
		return deref(ir.Use(local.v))
	} else if ok {
		return ir.Use(local.v)
	}
	if v.Storage != ast.Automatic || v.Space != ast.NoSpace {
		return b.globalPlace(v, e.Pos)
	}
	// A lambda, a local class or a static variable may use a constant of the function around it.
	if v.Init == nil {
		b.errorf(e.Pos, "'%s' belongs to another function", v.Name)
		return ir.ZeroOf(b.typ(e.Type))
	}
	return b.place(v.Init)
}

func (b *builder) member(e *ast.Member) ir.Expr {
	f := e.Field
	if f.BitField {
		return b.bitField(e).read()
	}
	whole, offset := e.X, f.Offset
	if base := asCast(unqualified(whole), ast.ToBase); base != nil && !b.holdsPointers(base.X.Info().Type) && types.ClassOf(base.Type).Attrs.Go == "" {
		whole, offset = base.X, offset+pathOffset(base.Path)
	}
	field := b.fieldOf(b.place(whole), f, offset)
	if types.IsReference(f.Type) && !types.IsFunction(pointee(f.Type)) {
		return deref(field)
	}
	return field
}

// fieldOf returns a member of the struct x. That of a reference is the pointer.
func (b *builder) fieldOf(x ir.Expr, f *types.Field, offset int64) ir.Expr {
	if s := x.Type().(*ir.Struct); s.IsBound() || s.Overlaid {
		if field := fieldNamed(s, fieldName(f)); field != nil {
			return &ir.Select{X: x, Field: field}
		}
	}
	return b.subobject(x, offset, b.typ(f.Type))
}

func (b *builder) memberAt(e *ast.MemberAt) ir.Expr {
	operands := b.leftToRight(b.addressOperand(e.X), b.valueOf(e.Pointer))
	bytes := &ir.Binary{Op: ir.Sub, X: operands[1], Y: ir.IntLiteral(ir.Int64, memberPointerBias)}
	return deref(convert(b.pointerTo(e.Type), &ir.Offset{X: convert(bytePointer, operands[0]), Count: bytes}))
}

func (b *builder) element(e *ast.Index) ir.Expr {
	if decay := asCast(unqualified(e.X), ast.ArrayDecay); decay != nil && hasOwnBounds(decay.X) {
		operands := b.leftToRight(b.placeOperand(decay.X), b.valueOf(e.Index))
		return &ir.Element{X: deref(operands[0]), Index: asIndex(operands[1])}
	}
	operands := b.leftToRight(b.valueOf(e.X), b.valueOf(e.Index))
	if isVariableSized(e.Type) {
		return offset(operands[0], ir.Add, b.scaled(operands[1], e.Type))
	}
	return index(operands[0], asIndex(operands[1]))
}

// hasOwnBounds reports whether an array's type tells its length. A member of length 1 may stand for a longer one.
func hasOwnBounds(array ast.Expr) bool {
	if isVariableSized(array.Info().Type) {
		return false
	}
	length := arrayOf(array.Info().Type).Len
	switch array := unqualified(array).(type) {
	case *ast.Member:
		return length > 1
	case *ast.StringLit, *ast.ConstantRef:
		return false
	case *ast.VarRef:
		return length > 0 && array.Var.Space != ast.DynamicSharedSpace
	}
	return length > 0
}

// decay returns a pointer to the first element of an array.
func (b *builder) decay(array ast.Expr, t ir.Type) ir.Expr {
	switch array := unqualified(array).(type) {
	case *ast.StringLit:
		return textLiteral(array, t)
	case *ast.ConstantRef:
		return b.coerce(t, b.macro(array.Constant))
	case *ast.Conditional:
		return b.choose(array, t, func(e ast.Expr) ir.Expr { return b.decay(e, t) })
	}
	place := b.place(array)
	switch view := place.(type) {
	case *ir.Text:
		return convert(t, &ir.Text{Of: ir.PointerTo(ir.Int8), Value: view.Value})
	case *ir.Deref:
		if cast, ok := view.X.(*ir.Convert); ok && view.Type().Size() == 0 {
			return convert(t, cast.X)
		}
	}
	if isPointer(place) {
		return convert(t, place) // a variable-length array
	}
	b.touchUnions(place, accessTo(array))
	return convert(t, &ir.Decay{X: b.expose(b.located(place)), Of: &ir.Pointer{Elem: ir.ElemOf(place.Type())}})
}

// load returns the value of a glvalue.
func (b *builder) load(e ast.Expr) ir.Expr {
	t := e.Info().Type
	if types.IsFunction(t) {
		return b.address(e)
	}
	if isEmptyClass(t) {
		b.discard(e)
		return ir.ZeroOf(b.typ(t))
	}
	switch e := unqualified(e).(type) {
	case *ast.Conditional:
		return b.choose(e, b.typ(t), b.load)
	case *ast.Temporary:
		if !needsDestruction(t) {
			return b.value(e.X)
		}
	}
	return b.coerce(b.typ(t), b.read(b.place(e), t))
}

// read returns the value in a place whose C++ type is t.
func (b *builder) read(place ir.Expr, t types.Type) ir.Expr {
	if d, ok := place.(*ir.Deref); ok && !isVolatile(t) {
		// As std::min gives: a choice between two objects.
		if choice, ok := d.X.(*ir.Choice); ok {
			return &ir.Choice{Cond: choice.Cond, Then: b.read(deref(choice.Then), t), Else: b.read(deref(choice.Else), t)}
		}
	}
	b.touchUnions(place, reading)
	return accessed(place, t)
}

// accessed marks a place that is read or written through a volatile type, unless no other thread can see it.
func accessed(place ir.Expr, t types.Type) ir.Expr {
	if !isVolatile(t) || !ir.IsPlace(place) {
		return place
	}
	if ref, ok := ir.Outermost(place).(*ir.VarRef); ok && !ref.Var.Global {
		return place
	}
	switch p := place.(type) {
	case *ir.Index:
		return &ir.Index{X: p.X, Index: p.Index, Volatile: true}
	case *ir.Element:
		return &ir.Index{X: &ir.Decay{X: p.X, Of: &ir.Pointer{Elem: p.Type()}}, Index: p.Index, Volatile: true}
	}
	return &ir.Deref{X: addressOf(place), Volatile: true}
}
