package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// A reference to a small object becomes a value, if the function only reads it and changes no memory meanwhile:
//
//	float dot(const vec3 &a, const vec3 &b)       func dot(a, b vec3) float32
//	dot(p - q, n)                                 dot(sub(p, q), n)

// maxCopiedSize is the size in bytes beyond which a copy costs more than a pointer.
const maxCopiedSize = 64

// A usage tells what a complete function does through its pointer parameters.
type usage struct {
	written         map[*ir.Var]bool // it stores to the object
	loose           map[*ir.Var]bool // it does more with the pointer than reach the object, such as keep or move it
	writesElsewhere bool             // memory that is neither such an object nor a local
}

type usageFinder struct {
	*lowerer
	params []*ir.Var
	usage
}

func (l *lowerer) findUsage(f *ir.Func) *usage {
	u := &usageFinder{l, f.Params, usage{written: map[*ir.Var]bool{}, loose: map[*ir.Var]bool{}}}
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		switch s := s.(type) {
		case *ir.Assign:
			u.store(s.Dst)
		case *ir.Launch:
			u.writesElsewhere = true
		}
		ir.Exprs(s, func(x *ir.Expr) { u.value(*x) })
		return true
	})
	return &u.usage
}

// referenceTo returns the reference parameter within whose object a place lies, or nil.
func (u *usageFinder) referenceTo(place ir.Expr) *ir.Var {
	if d, ok := ir.Outermost(place).(*ir.Deref); ok && !d.Volatile {
		if ref, ok := d.X.(*ir.VarRef); ok && ref.Var.Reference && slices.Contains(u.params, ref.Var) {
			return ref.Var
		}
	}
	return nil
}

func (u *usageFinder) store(place ir.Expr) {
	if p := u.referenceTo(place); p != nil {
		u.written[p] = true
	} else if ref, ok := ir.Outermost(place).(*ir.VarRef); !ok || ref.Var.Global {
		u.writesElsewhere = true
	}
}

func (u *usageFinder) value(x ir.Expr) {
	switch x := x.(type) {
	case *ir.VarRef:
		u.loose[x.Var] = true
	case *ir.Deref:
		if u.referenceTo(x) != nil {
			return
		}
	case *ir.Addr:
		u.loose[u.referenceTo(x.X)] = true
	case *ir.Decay:
		u.loose[u.referenceTo(x.X)] = true
	case *ir.Call:
		if callee := u.usages[x.Func()]; callee != nil {
			u.call(x, callee)
			return
		}
		u.writesElsewhere = u.writesElsewhere || u.callEffects(x)&writesMemory != 0
	}
	ir.Operands(x, func(operand *ir.Expr) { u.value(*operand) })
}

func (u *usageFinder) call(c *ir.Call, callee *usage) {
	u.writesElsewhere = u.writesElsewhere || callee.writesElsewhere
	for i, p := range c.Func().Params {
		if !p.Reference || !isPointer(c.Args[i]) {
			u.value(c.Args[i])
			continue
		}
		object := deref(c.Args[i])
		if callee.written[p] {
			u.store(object)
		}
		if u.value(object); callee.loose[p] {
			u.loose[u.referenceTo(object)] = true
		}
	}
}

// settle records the usage of a function that is now complete, and turns its references into values where it can.
func (l *lowerer) settle(fn *function) {
	f := fn.ir
	u := l.findUsage(f)
	if l.usages[f] = u; u.writesElsewhere || len(u.written) > 0 {
		return
	}
	if !fn.recursive && !f.Kernel && !l.out.Options.Sanitize && (l.main != nil || !f.Public) {
		for i, t := range fn.def.Type.Params {
			if p := declaredParameter(f, fn.def.Type, i); isCopyable(t, fn.def) && !u.loose[p] {
				l.passByValue(f, p)
			}
		}
	}
	l.summaries[f] = l.summarize(f.Body) &^ writesMemory
}

// declaredParameter returns the parameter of f that stands for one of its C++ type.
func declaredParameter(f *ir.Func, t *types.Function, i int) *ir.Var {
	if t.Variadic {
		i--
	}
	return f.Params[len(f.Params)-len(t.Params)+i]
}

// isCopyable reports whether a parameter of type t refers to a small plain object, and is not meant for a result.
func isCopyable(t types.Type, f *ast.Func) bool {
	ref, ok := types.Plain(t).(*types.Reference)
	if !ok || isVolatile(ref.Elem) || !isConst(ref.Elem) && !ref.RValue && len(f.TemplateArgs) == 0 {
		return false
	}
	if c := types.ClassOf(ref.Elem); c != nil {
		return c.Complete && c.TrivialCopy && c.TrivialDestructor && c.Attrs.OpaqueSize == 0 && !c.Attrs.Handle && c.Size <= maxCopiedSize
	}
	return types.IsScalar(ref.Elem)
}

func (l *lowerer) passByValue(f *ir.Func, p *ir.Var) {
	p.Type, p.Reference, l.copied[p] = ir.ElemOf(p.Type), false, true
	ir.RewriteExprs(f.Body, func(x ir.Expr) ir.Expr {
		if isUseOf(x, p) {
			return addressOf(x)
		}
		if d, ok := x.(*ir.Deref); ok && !d.Volatile {
			return deref(d.X)
		}
		return x
	})
}

// copiesArgument reports whether target takes by value what its C++ type takes by reference. It may be nil.
func (l *lowerer) copiesArgument(target *ir.Func, t *types.Function, i int) bool {
	return target != nil && len(target.Params) >= len(t.Params) && !t.Variadic && l.copied[declaredParameter(target, t, i)]
}

// copiedOperand stands for the address of an argument that will be copied, which needs no place if it is a value.
func (b *builder) copiedOperand(e ast.Expr) operand {
	return func() ir.Expr {
		if isEmptyClass(e.Info().Type) || isPlainTemporary(b, e) {
			return b.load(e)
		}
		place := b.place(e)
		if !ir.IsPlace(place) {
			return b.coerce(b.typ(e.Info().Type), place)
		}
		b.touchUnions(place, reading)
		return addressOf(place)
	}
}

// valueAt reads an object. A choice between two addresses becomes one between two values, which can stay in registers.
func valueAt(pointer ir.Expr) ir.Expr {
	if choice, ok := pointer.(*ir.Choice); ok {
		return &ir.Choice{Cond: choice.Cond, Then: valueAt(choice.Then), Else: valueAt(choice.Else)}
	}
	return deref(pointer)
}

// copyArguments reads the objects for the parameters that take copies, once all other arguments have had their effects.
func (b *builder) copyArguments(f *ir.Func, args []ir.Expr) {
	pending := func(i int) bool { return b.copied[f.Params[i]] && isPointerTo(args[i], f.Params[i].Type) }
	var read, all footprint
	for i := range f.Params {
		if all.add(b.footprintOf(args[i])); pending(i) {
			read.add(b.footprintOf(deref(args[i])))
		}
	}
	for i := range f.Params {
		if all.all.disturbs(read.all) && b.footprintOf(args[i]).all != 0 {
			args[i] = b.save(args[i])
		}
	}
	for i := range f.Params {
		if pending(i) {
			args[i] = valueAt(args[i])
		}
	}
}

func isPointerTo(x ir.Expr, t ir.Type) bool {
	return isPointer(x) && ir.Identical(ir.ElemOf(x.Type()), t)
}

func (l *lowerer) takesCopies(f *ir.Func) bool {
	return slices.ContainsFunc(f.Params, func(p *ir.Var) bool { return l.copied[p] })
}
