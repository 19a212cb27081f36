package generic

import (
	"slices"

	"decuda/internal/ir"
)

func equal(es []ir.Expr) bool {
	return all(es[1:], func(e ir.Expr) bool { return ir.Equal(e, es[0]) })
}

func operandsOf(e ir.Expr) (operands []ir.Expr) {
	ir.Operands(e, func(operand *ir.Expr) { operands = append(operands, *operand) })
	return operands
}

func firstOperands(es []ir.Expr) []ir.Expr {
	return each(es, func(e ir.Expr) ir.Expr { return operandsOf(e)[0] })
}

func (u *unifier) expr(es []ir.Expr) ir.Expr {
	switch {
	case agree(es, func(e ir.Expr) bool { return e == nil }):
		return nil
	case all(es, isConstant):
		return u.constant(es)
	case conversionsDiffer(es):
		return u.conversion(es)
	}
	return u.node(es)
}

// node unifies expressions that must have the same form.
func (u *unifier) node(es []ir.Expr) ir.Expr {
	agree(es, headOf)
	switch e := es[0].(type) {
	case *ir.Text:
		return u.text(es)
	case *ir.Zero:
		return &ir.Zero{Of: u.typ(typesOf(es))}
	case *ir.VarRef:
		return u.variable(as[*ir.VarRef](es))
	case *ir.FuncRef:
		return u.funcValue(parts(es, func(e *ir.FuncRef) *ir.Func { return e.Func }))
	case *ir.Closure:
		return &ir.Closure{Func: u.function(parts(es, func(e *ir.Closure) *ir.Func { return e.Func }))}
	case *ir.Call:
		return u.call(as[*ir.Call](es))
	case *ir.Select:
		return u.selection(es)
	case *ir.Composite:
		return u.composite(es)
	case *ir.Element:
		if slice := u.sliceFor(firstOperands(es)); slice != nil {
			return &ir.Index{X: slice, Index: u.count(parts(es, func(e *ir.Element) ir.Expr { return e.Index }))}
		}
		return u.counted(es)
	case *ir.Index, *ir.Offset, *ir.Span:
		return u.counted(es)
	case *ir.Make:
		return &ir.Make{Of: u.pointer(es), Count: u.count(firstOperands(es))}
	case *ir.Addr:
		return &ir.Addr{X: u.addressed(es), Of: u.pointer(es)}
	case *ir.Decay:
		if slice := u.sliceFor(firstOperands(es)); slice != nil {
			return ir.ConvertTo(u.pointer(es), slice)
		}
		return &ir.Decay{X: u.addressed(es), Of: u.pointer(es)}
	case *ir.Convert:
		if !all(typesOf(es), ir.IsPointer) && !all(typesOf(firstOperands(es)), ir.IsPointer) {
			u.requireNumbers(typesOf(es))
			u.requireNumbers(typesOf(firstOperands(es)))
		}
		return &ir.Convert{Of: u.typ(typesOf(es)), X: u.expr(firstOperands(es))}
	case *ir.Binary:
		if ts := typesOf(firstOperands(es)); is[*ir.TypeParam](u.typ(ts)) {
			u.requireNumbers(ts)
		}
		return &ir.Binary{Op: e.Op, X: u.expr(firstOperands(es)), Y: u.rightOperand(e.Op, parts(es, func(e *ir.Binary) ir.Expr { return e.Y }))}
	case *ir.Unary, *ir.Deref, *ir.Distance:
		return ir.WithOperands(e, each(columns(es, operandsOf), u.expr)...)
	}
	panic(sortedBy(es, ir.ExprString))
}

func (u *unifier) pointer(es []ir.Expr) *ir.Pointer { return u.typ(typesOf(es)).(*ir.Pointer) }

// counted unifies expressions that have a pointer or an array, and a number of its elements.
func (u *unifier) counted(es []ir.Expr) ir.Expr {
	operands := columns(es, operandsOf)
	return ir.WithOperands(es[0], u.expr(operands[0]), u.count(operands[1]))
}

// count unifies integers whose type does not matter.
func (u *unifier) count(es []ir.Expr) ir.Expr {
	if all(es, isConstant) && alike(es, exactValue) {
		return ir.Clone(es[0])
	}
	return u.expr(es)
}

func (u *unifier) rightOperand(op ir.Op, es []ir.Expr) ir.Expr {
	if op.IsShift() {
		return u.count(es)
	}
	if op == ir.Div || op == ir.Rem {
		if slices.ContainsFunc(es, isZero) && !equal(es) {
			panic(sortedBy(es, u.exprKey)) // Go rejects the constant.
		}
		if all(es, isConstant) && !alike(es, exactValue) && ir.KindOf(es[0].Type()).IsInteger() {
			u.noteSlowdown(es)
		}
	}
	return u.expr(es)
}

// addressed unifies the places of which es take the address. A mem.Ptr is made with the offsets of fields.
func (u *unifier) addressed(es []ir.Expr) ir.Expr {
	places := firstOperands(es)
	merged := u.expr(places)
	for u.pointer(es).Rep != ir.Ref && (all(places, is[*ir.Select]) || all(places, is[*ir.Element])) {
		if is[*ir.Select](places[0]) && (u.pointer(es).Rep == ir.General || is[*ir.Addr](es[0])) {
			agree(as[*ir.Select](places), func(e *ir.Select) int64 { return e.Field.Offset })
		}
		places = firstOperands(places)
	}
	return merged
}

func (u *unifier) selection(es []ir.Expr) ir.Expr {
	objects, selects := firstOperands(es), as[*ir.Select](es)
	s, ok := u.typ(typesOf(objects)).(*ir.Struct)
	if !ok {
		panic(u.byType(typesOf(objects)))
	}
	index := agree(selects, func(e *ir.Select) int { return slices.Index(e.X.Type().(*ir.Struct).Fields, e.Field) })
	if index < 0 || index >= len(s.Fields) {
		return &ir.Select{X: u.expr(objects), Field: u.field(each(selects, func(e *ir.Select) *ir.Field { return e.Field }))}
	}
	return &ir.Select{X: u.expr(objects), Field: s.Fields[index]}
}

func (u *unifier) composite(es []ir.Expr) ir.Expr {
	t := u.typ(typesOf(es))
	if is[*ir.TypeParam](t) {
		panic(u.byType(typesOf(es)))
	}
	return &ir.Composite{Of: t, Elems: each(columns(as[*ir.Composite](es), func(e *ir.Composite) []ir.Expr { return e.Elems }), u.expr)}
}

func (u *unifier) text(es []ir.Expr) ir.Expr {
	switch {
	case equal(es):
		return ir.Clone(es[0])
	case all(typesOf(es), func(t ir.Type) bool { return t == ir.String }):
		return u.parameter("", es)
	}
	panic(sortedBy(es, u.exprKey))
}

// local returns the variable that stands for those of refs, or nil if they are not local.
func (u *unifier) local(refs []*ir.VarRef) *ir.Var {
	return agree(refs, func(ref *ir.VarRef) *ir.Var { return u.vars[ref.Var] })
}

func (u *unifier) variable(refs []*ir.VarRef) ir.Expr {
	vars := each(refs, func(ref *ir.VarRef) *ir.Var { return ref.Var })
	switch v := u.local(refs); {
	case u.lengths[v] != nil:
		panic(u.lengths[v])
	case v != nil:
		return ir.Use(v)
	case alike(vars, func(v *ir.Var) *ir.Var { return v }):
		return ir.Use(vars[0])
	case agree(vars, func(v *ir.Var) bool { return u.isTable[v] }):
		return u.parameter(vars[0].Name, as[ir.Expr](refs))
	case agree(vars, func(v *ir.Var) ir.Binding { return v.Bound }) != ir.Binding{}:
		bound := *vars[0]
		bound.Type = u.typ(typesOfVars(vars))
		return ir.Use(&bound)
	}
	// Each instance has its own static variable.
	addresses := each(vars, func(v *ir.Var) ir.Expr { return &ir.Addr{X: ir.Use(v), Of: &ir.Pointer{Elem: v.Type, Rep: ir.Ref}} })
	return &ir.Deref{X: u.parameter(vars[0].Name, addresses)}
}
