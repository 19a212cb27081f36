package narrow

import (
	"slices"

	"decuda/internal/ir"
)

// A family is all functions of one type that are used as values, and all calls through pointers of that type. They
// share their parameters and their result.
type family struct {
	signature *ir.Signature
	params    []*node
	result    *node
}

// familyOf returns the family of s.
func (b *builder) familyOf(s *ir.Signature) *family {
	if known := b.familyByType[s]; known != nil {
		return known
	}
	i := slices.IndexFunc(b.families, func(f *family) bool { return ir.Identical(f.signature, s) })
	if i < 0 {
		f := &family{signature: s, result: b.fresh(s.Result)}
		for _, param := range s.Params {
			f.params = append(f.params, b.fresh(param))
		}
		i, b.families = len(b.families), append(b.families, f)
	}
	b.familyByType[s] = b.families[i]
	return b.families[i]
}

// join adds f to the family of its type.
func (b *builder) join(f *ir.Func) {
	family := b.familyOf(f.Signature())
	for i, param := range f.Params {
		unify(b.variable(param), family.params[i])
	}
	unify(b.result(f), family.result)
}

// noteSignatures finds the function types in t. They cannot change if t is given, by the runtime or to a Go caller.
func (b *builder) noteSignatures(t ir.Type, given bool) {
	switch t := t.(type) {
	case *ir.Pointer, *ir.Array:
		b.noteSignatures(ir.ElemOf(t), given)
	case *ir.Struct:
		for _, arg := range t.TypeArgs {
			b.noteSignatures(arg, true)
		}
	case *ir.Signature:
		family := b.familyOf(t)
		given = given || b.prog.Main == nil
		for i, part := range append(slices.Clip(t.Params), t.Result) {
			b.noteSignatures(part, given)
			if given {
				freeze(append(slices.Clip(family.params), family.result)[i], part, unknown)
			}
		}
	}
}

// noteSignaturesOf does that for the type of e, and for what e shows to the runtime.
func (b *builder) noteSignaturesOf(e ir.Expr) {
	switch e := e.(type) {
	case *ir.FuncRef:
		if b.calls.IsValue(e.Func) {
			b.noteSignatures(e.Type(), e.Func.Body == nil)
		}
	case *ir.Binary: // a number, whose type takes long to find in a chain of shifts
	case *ir.Convert:
		isCast := !ir.Identical(ir.ElemOf(e.Of), ir.ElemOf(e.X.Type())) || !ir.IsPointer(e.Of)
		b.noteSignatures(e.Of, isCast)
		b.noteSignatures(e.X.Type(), isCast)
	default:
		b.noteSignatures(e.Type(), false)
	}
}

// retypeSignatures changes each function type in place, wherever it stands.
func (b *builder) retypeSignatures() {
	for s, family := range b.familyByType {
		params := make([]ir.Type, len(s.Params))
		for i, param := range s.Params {
			params[i] = typeOf(param, family.params[i])
		}
		s.Params, s.Result = params, typeOf(s.Result, family.result)
	}
}
