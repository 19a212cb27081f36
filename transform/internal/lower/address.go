package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// addressNumber returns the integer that stands for a pointer.
func (b *builder) addressNumber(p ir.Expr) ir.Expr {
	if isZero(p) {
		return ir.IntLiteral(ir.Uint64, 0)
	}
	if !isPointer(p) {
		b.unsupportedf(b.pos, "function address as integer", "a pointer to a function is converted to an integer")
		return ir.IntLiteral(ir.Uint64, 0)
	}
	return &ir.Convert{Of: ir.Uint64, X: convert(&ir.Pointer{Elem: ir.ElemOf(p.Type())}, p)}
}

// pointerFromInt makes a pointer of an integer that was computed from one, as in rounding an address up:
//
//	(T *)(((size_t)p + 15) & ~15)      (T *)((char *)p + ((((size_t)p + 15) & ~15) - (size_t)p))
//
// The result stays in p's allocation, so an access faults if the integer came from elsewhere after all.
func (b *builder) pointerFromInt(e *ast.Cast, t ir.Type) ir.Expr {
	if back := asCast(withoutWideCasts(e.X), ast.PointerToInt); back != nil && numberKind(back.Type).Size() == 8 && isAddress(t) {
		return b.coerce(t, b.value(back.X))
	}
	origin := b.origin(e.X)
	number := b.value(e.X)
	if value, ok := ir.IntValue(number); ok && value == 0 {
		return ir.ZeroOf(t)
	}
	if origin == nil && isAddress(t) && b.isNoAddress(e, number) {
		return convert(t, &ir.Offset{X: ir.ZeroOf(bytePointer), Count: convert(ir.Int64, number)})
	}
	if origin == nil || !isAddress(t) {
		b.unsupportedf(e.Pos, "integer to pointer", "an integer is cast to a pointer, and it is not evident which pointer it came from").
			Hintf("keep the address in a pointer, and move that by a count of bytes")
		return ir.ZeroOf(t)
	}
	distance := &ir.Binary{Op: ir.Sub, X: convert(ir.Uint64, number), Y: b.addressNumber(ir.Clone(origin))}
	return convert(t, &ir.Offset{X: convert(bytePointer, origin), Count: convert(ir.Int64, distance)})
}

// isNoAddress reports whether a cast only packs a number into a pointer, as for the argument of a thread.
func (b *builder) isNoAddress(e *ast.Cast, number ir.Expr) bool {
	kind := numberKind(withoutWideCasts(e.X).Info().Type)
	return isOneOfConstants(number) || kind.Size() < 8 || kind == ir.Int64 && b.isLoopCounter(withoutWideCasts(e.X))
}

func isOneOfConstants(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.Convert:
		return isOneOfConstants(x.X)
	case *ir.Choice:
		return isOneOfConstants(x.Then) && isOneOfConstants(x.Else)
	}
	return ir.Fold(x) != nil
}

// isLoopCounter reports whether e reads a local that starts as a literal or as nothing, and is then only stepped.
func (b *builder) isLoopCounter(e ast.Expr) bool {
	load := asCast(e, ast.Load)
	if load == nil || b.fn.def == nil {
		return false
	}
	ref, ok := load.X.(*ast.VarRef)
	if !ok || ref.Var.Storage != ast.Automatic || b.exposedAST[ref.Var] || slices.Contains(b.fn.def.Params, ref.Var) {
		return false
	}
	counts := isStatic(ref.Var.Init)
	walkFunc(b.fn.def, nil, func(e ast.Expr) {
		if assign, ok := e.(*ast.Assign); ok && rootVariable(assign.X) != nil && rootVariable(assign.X).Var == ref.Var {
			counts = counts && isStatic(assign.Y)
		}
	})
	return counts
}

func withoutWideCasts(e ast.Expr) ast.Expr {
	for {
		cast := asCast(e, ast.Arithmetic)
		if cast == nil || !numberKind(cast.Type).IsInteger() || numberKind(cast.Type).Size() != 8 {
			return e
		}
		e = cast.X
	}
}

// origin evaluates the pointer from which the integer e is computed, or returns nil.
func (b *builder) origin(e ast.Expr) ir.Expr {
	switch e := withoutWideCasts(e).(type) {
	case *ast.VarRef:
		if v := b.originOf(e.Var); v != nil {
			return ir.Use(v)
		}
	case *ast.Cast:
		if e.Kind != ast.PointerToInt {
			return b.origin(e.X)
		}
		if isPlainRead(e.X) && !types.IsFunction(pointee(e.X.Info().Type)) {
			return b.once(b.value(e.X))
		}
	case *ast.Binary:
		if p := b.origin(e.X); p != nil || e.Op == ast.Sub {
			return p
		}
		return b.origin(e.Y)
	case *ast.Call:
		if len(e.Args) > 0 {
			return b.origin(e.Args[0]) // alignUp(address, n)
		}
	}
	return nil
}

// isPlainRead reports whether e can be evaluated twice.
func isPlainRead(e ast.Expr) bool {
	plain := true
	walkExpr(e, nil, func(e ast.Expr) {
		switch e.(type) {
		case *ast.Call, *ast.Assign, *ast.IncDec, *ast.New, *ast.Construct, *ast.StmtExpr, *ast.Throw, *ast.VaArg:
			plain = false
		}
	})
	return plain
}

// An integerKey names a variable in all units.
type integerKey struct {
	local  *ast.Var
	global string
}

func keyOfInteger(v *ast.Var) integerKey {
	if v.Storage == ast.Global {
		return integerKey{global: v.Key}
	}
	return integerKey{local: v}
}

// An addressFlow is the set of integer variables that may get an address.
type addressFlow map[integerKey]bool

func (f addressFlow) noteStore(v *ast.Var, value ast.Expr) {
	if !isNumber(v.Type) || numberKind(v.Type).Size() != 8 {
		return
	}
	walkExpr(value, nil, func(e ast.Expr) {
		ref, named := e.(*ast.VarRef)
		if asCast(e, ast.PointerToInt) != nil || named && f[keyOfInteger(ref.Var)] {
			f[keyOfInteger(v)] = true
		}
	})
}

func (f addressFlow) note(e ast.Expr) {
	if assign, ok := e.(*ast.Assign); ok {
		if ref, ok := assign.X.(*ast.VarRef); ok {
			f.noteStore(ref.Var, assign.Y)
		}
	}
}

// originOf returns the variable that keeps the pointer from which the integer v was last computed, or nil.
func (b *builder) originOf(v *ast.Var) *ir.Var {
	key := keyOfInteger(v)
	if b.origins[key] == nil && b.makesPointers && b.addresses[key] && v.Storage != ast.Automatic {
		b.origins[key] = &ir.Var{Symbol: ir.Symbol{Name: joinWords(v.Name, "origin"), Pos: v.Pos}, Type: bytePointer, Global: true}
		b.declare(b.origins[key], v.Key)
	}
	return b.origins[key]
}

// declareOrigin makes the variable for originOf a new local.
func (b *builder) declareOrigin(v *ast.Var) {
	if key := keyOfInteger(v); b.makesPointers && b.addresses[key] {
		b.origins[key] = b.blank(joinWords(v.Name, "origin"), bytePointer)
		b.noteOrigin(v, v.Init)
	}
}

// noteOrigin precedes the store of a value to v.
func (b *builder) noteOrigin(v *ast.Var, value ast.Expr) {
	if kept := b.originOf(v); kept != nil {
		if p := b.origin(value); p != nil && !isUseOf(p, kept) {
			b.assign(ir.Use(kept), p)
		}
	}
}
