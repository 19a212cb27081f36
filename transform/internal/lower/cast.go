package lower

import (
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// coerce converts x to t where C++ sees one type: at a bound signature, or between two declarations of a function.
func (b *builder) coerce(t ir.Type, x ir.Expr) ir.Expr {
	from := x.Type()
	if ir.Identical(t, from) {
		return x
	}
	signature, _ := t.(*ir.Signature)
	switch to := ir.KindOf(t); {
	case signature != nil && !isZero(x):
		return b.adapter(x, signature, b.pos)
	case to == ir.Bool:
		return truth(x)
	case isAddress(t) && isAddress(from), isZero(x), isArithmetic(t) && isArithmetic(from):
		return convert(t, x)
	}
	b.errorf(b.pos, "a value of type %s is used as %s", from, t).
		Hintf("check that all files declare the function or variable alike")
	return ir.ZeroOf(t)
}

func isAddress(t ir.Type) bool {
	_, ok := t.(*ir.Pointer)
	return ok || t == ir.String
}

func isArithmetic(t ir.Type) bool {
	kind := ir.KindOf(t)
	return kind == ir.Bool || kind.IsInteger() || kind.IsFloat() || isWide(t)
}

// cast lowers a cast that gives a prvalue of type t.
func (b *builder) cast(e *ast.Cast, t ir.Type) ir.Expr {
	switch e.Kind {
	case ast.Load:
		return b.coerce(t, b.load(e.X))
	case ast.ArrayDecay:
		return b.decay(e.X, t)
	case ast.FuncDecay:
		return b.address(e.X)
	case ast.ToBool:
		return truth(b.value(e.X))
	case ast.Reinterpret:
		return b.reinterpret(e, t)
	case ast.ToBase, ast.ToDerived:
		return b.castAlongPath(e, t)
	case ast.Dynamic:
		return b.dynamicCast(b.value(e.X), types.ClassOf(pointee(e.X.Info().Type)), pointee(e.Type))
	case ast.PointerToInt:
		return b.coerce(t, b.addressNumber(b.value(e.X)))
	case ast.IntToPointer:
		return b.pointerFromInt(e, t)
	case ast.ToVoid:
		b.discard(e.X)
		return ir.ZeroOf(t)
	}
	if types.Plain(e.Type) == types.LongDouble {
		b.warnOfLongDouble(e.Pos)
	}
	return b.coerce(t, b.value(e.X))
}

// castPlace lowers a cast that gives a glvalue.
func (b *builder) castPlace(e *ast.Cast) ir.Expr {
	t := b.typ(e.Type)
	switch e.Kind {
	case ast.ToBase:
		return b.baseOf(b.place(e.X), e.Path)
	case ast.ToDerived:
		return deref(movedBytes(b.address(e.X), -pathOffset(e.Path), t))
	case ast.Dynamic:
		p := b.save(b.dynamicCast(b.address(e.X), types.ClassOf(e.X.Info().Type), e.Type))
		b.emitIf(ir.Negate(truth(p)), b.capture(b.throwBadCast), nil)
		return deref(ir.Clone(p))
	case ast.Reinterpret:
		if !ir.Identical(t, b.typ(e.X.Info().Type)) {
			return deref(convert(ir.PointerTo(t), b.address(e.X)))
		}
	}
	return b.place(e.X)
}

// baseOf returns the base at the end of a path within the object x.
func (b *builder) baseOf(x ir.Expr, path []*types.Base) ir.Expr {
	if len(path) == 0 {
		return x
	}
	if s := x.Type().(*ir.Struct); s.IsBound() {
		for _, f := range s.Fields {
			if f.Embedded && f.Type == b.class(path[0].Class) {
				return b.baseOf(&ir.Select{X: x, Field: f}, path[1:])
			}
		}
		if s == b.class(path[0].Class) {
			return b.baseOf(x, path[1:])
		}
	} else if path[0].Class.Attrs.Go != "" || b.holdsPointers(path[0].Class) {
		return b.baseOf(b.subobject(x, path[0].Offset, b.class(path[0].Class)), path[1:])
	}
	return b.subobject(x, pathOffset(path), b.class(path[len(path)-1].Class))
}

// castAlongPath casts a pointer up or down. A null pointer stays null.
func (b *builder) castAlongPath(e *ast.Cast, t ir.Type) ir.Expr {
	x := b.value(e.X)
	if !isGLValue(e.X) && types.ClassOf(e.X.Info().Type) != nil {
		return b.baseOf(x, e.Path)
	}
	if !isPointer(x) {
		return b.castMemberPointer(e, x, t)
	}
	if isZero(x) || e.Kind == ast.ToDerived && pathOffset(e.Path) == 0 {
		return convert(t, x)
	}
	move := func(p ir.Expr) ir.Expr {
		if e.Kind == ast.ToDerived {
			return movedBytes(p, -pathOffset(e.Path), ir.ElemOf(t))
		}
		return convert(t, b.addr(b.baseOf(deref(p), e.Path)))
	}
	if b.neverNull(x) {
		return move(x)
	}
	x = b.once(x)
	return &ir.Choice{Cond: truth(ir.Clone(x)), Then: move(x), Else: ir.ZeroOf(t)}
}

func (b *builder) castMemberPointer(e *ast.Cast, x ir.Expr, t ir.Type) ir.Expr {
	if t == ir.Int64 && pathOffset(e.Path) == 0 {
		return x
	}
	b.unsupportedf(e.Pos, "member pointer conversion", "this conversion between pointers to members is not supported").
		Hintf("declare the pointer with the class that declares the member")
	return ir.ZeroOf(t)
}

func (b *builder) neverNull(p ir.Expr) bool {
	switch p := p.(type) {
	case *ir.Addr, *ir.Decay, *ir.Make:
		return true
	case *ir.VarRef:
		return p.Var.Reference
	}
	return false
}

func (b *builder) reinterpret(e *ast.Cast, t ir.Type) ir.Expr {
	x := b.value(e.X)
	from, fromFunc := x.Type().(*ir.Signature)
	to, toFunc := t.(*ir.Signature)
	switch {
	case isZero(x) || ir.Identical(t, x.Type()):
		return convert(t, x)
	case fromFunc && toFunc:
		return b.adapter(x, to, e.Pos)
	case fromFunc && b.side == ast.Host && !namesHostFunction(x):
		return convert(t, &ir.Convert{Of: voidPointer, X: x}) // a kernel, for the launch API
	case fromFunc:
		return convert(t, b.addr(ir.Use(b.temporary("function", b.coerce(from, x)))))
	case toFunc:
		return deref(convert(ir.PointerTo(t), x))
	}
	if addr, ok := x.(*ir.Addr); ok && ir.Identical(t, ir.PointerTo(voidPointer)) {
		if first := leadingPointer(addr.X); first != nil {
			x = b.addr(first) // as in cudaMalloc((void **)&owner, n)
		}
	}
	return b.coerce(t, x)
}

// leadingPointer returns the pointer with which a struct begins, or nil.
func leadingPointer(x ir.Expr) ir.Expr {
	s, ok := x.Type().(*ir.Struct)
	if !ok || s.IsBound() || s.Overlaid || len(s.Fields) == 0 || s.Fields[0].Offset != 0 {
		return nil
	}
	first := &ir.Select{X: x, Field: s.Fields[0]}
	if isPointer(first) {
		return first
	}
	return leadingPointer(first)
}

func namesHostFunction(x ir.Expr) bool {
	ref, ok := x.(*ir.FuncRef)
	return ok && !ref.Func.Kernel
}

// adapter casts a function to another type, as C programs do for qsort, by converting its arguments.
func (b *builder) adapter(x ir.Expr, to *ir.Signature, pos source.Pos) ir.Expr {
	ref, ok := x.(*ir.FuncRef)
	if ok && b.forwardsTo[ref.Func] != nil && ir.Identical(b.forwardsTo[ref.Func].Signature(), to) {
		return &ir.FuncRef{Func: b.forwardsTo[ref.Func]}
	}
	if ok && ref.Func.Kernel {
		b.unsupportedf(pos, "kernel pointer", "a pointer to the kernel '%s' is cast, or has a parameter with a destructor", ref.Func.Name).
			Hintf("launch the kernel by its name")
		return ir.ZeroOf(to)
	}
	if ok && len(to.Params) == 0 && len(ref.Func.Params) > 0 {
		return b.uncallable(ref.Func, to)
	}
	fits := ok && len(ref.Func.Params) == len(to.Params)
	alike := func(a, b ir.Type) bool { return ir.Identical(a, b) || isAddress(a) && isAddress(b) }
	for i := 0; fits && i < len(to.Params); i++ {
		fits = alike(to.Params[i], ref.Func.Params[i].Type)
	}
	if !fits || to.Result != ir.Void && ref.Func.Result != ir.Void && !alike(to.Result, ref.Func.Result) {
		b.unsupportedf(pos, "function pointer cast", "a pointer to a function is cast to another function type").
			Hintf("give the function the type through which it is called")
		return ir.ZeroOf(to)
	}
	return &ir.FuncRef{Func: b.forwarder(b.freshKey().key, ref.Func.Name, to, func(b *builder, args []ir.Expr) ir.Expr {
		result := b.callFunc(ref.Func, args, pos)
		if ref.Func.Result == ir.Void && to.Result != ir.Void {
			b.drop(result)
			return ir.ZeroOf(to.Result)
		}
		return result
	})}
}

// uncallable stands for f where C keeps it in a pointer without a prototype. Passing arguments to that is refused.
func (b *builder) uncallable(f *ir.Func, to *ir.Signature) ir.Expr {
	return &ir.FuncRef{Func: b.forwarder(b.freshKey().key, f.Name, to, func(b *builder, _ []ir.Expr) ir.Expr {
		fault := ir.CallRuntime("cxx.ArgumentsMissing", ir.Writes, ir.Void, &ir.Text{Of: ir.String, Value: f.Name})
		if to.Result == ir.Void {
			return fault
		}
		b.drop(fault)
		return ir.ZeroOf(to.Result)
	})}
}

func hexadecimal(v uint64) string { return "0x" + strconv.FormatUint(v, 16) }
