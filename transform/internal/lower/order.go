package lower

import (
	"slices"

	"decuda/internal/ir"
)

// An operand lowers one part of an expression, and emits the statements that the part needs.
type operand func() ir.Expr

// A lowered operand is statements and then an expression.
type lowered struct {
	index int
	stmts []ir.Stmt
	x     ir.Expr
}

// leftToRight lowers operands that C++ evaluates in Go's order.
func (b *builder) leftToRight(operands ...operand) []ir.Expr {
	return b.inOrder(len(operands), operands...)
}

// inOrder lowers the first operands from left to right, and then the rest from right to left. It returns expressions
// that Go may evaluate as they stand, having saved in variables those whose turn would otherwise come too late.
func (b *builder) inOrder(first int, operands ...operand) []ir.Expr {
	parts := make([]lowered, len(operands))
	for i := range parts {
		parts[i].index = i
	}
	slices.Reverse(parts[first:])
	before, quiet := b.impureCalls, true
	for i := range parts {
		p := &parts[i]
		p.stmts = b.capture(func() { p.x = operands[p.index]() })
		quiet = quiet && (i == 0 || len(p.stmts) == 0)
	}
	var early []bool
	if len(parts) > 1 && (!quiet || b.impureCalls != before) {
		early = b.mustRunEarly(parts, first)
	}
	results := make([]ir.Expr, len(parts))
	for i, p := range parts {
		b.stmts = append(b.stmts, p.stmts...)
		if results[p.index] = p.x; early != nil && early[i] {
			results[p.index] = b.save(p.x)
		}
	}
	return results
}

// mustRunEarly tells for each part, in the order of evaluation, whether it conflicts with one that follows.
func (b *builder) mustRunEarly(parts []lowered, first int) []bool {
	early := make([]bool, len(parts))
	var lifted, inPlace footprint
	for i, p := range slices.Backward(parts) {
		own := b.footprintOf(p.x)
		if i < first {
			early[i] = own.all.disturbs(inPlace.loose) || inPlace.all.disturbs(own.loose)
		} else {
			early[i] = own.all.conflicts(inPlace.all)
		}
		if early[i] = early[i] || own.conflicts(lifted); early[i] {
			lifted.add(own)
		} else {
			inPlace.add(own)
		}
		lifted.add(b.footprintOfStmts(p.stmts))
	}
	return early
}

// before returns x, saved in a variable if the statements, which it emits, could change or overtake it.
func (b *builder) before(x ir.Expr, stmts []ir.Stmt) ir.Expr {
	if x != nil && len(stmts) > 0 && (b.hasEffect(x) || b.footprintOf(x).conflicts(b.footprintOfStmts(stmts))) {
		x = b.save(x)
	}
	b.stmts = append(b.stmts, stmts...)
	return x
}

// save evaluates x now, and returns the variable that holds it.
func (b *builder) save(x ir.Expr) ir.Expr {
	if pointer, ok := x.Type().(*ir.Pointer); ok && pointer.Rep != ir.General {
		return convert(pointer, ir.Use(b.temporary(nameFor(x), convert(ir.PointerTo(pointer.Elem), x))))
	}
	return ir.Use(b.temporary(nameFor(x), x))
}

// temporary declares a variable that starts as x.
func (b *builder) temporary(name string, x ir.Expr) *ir.Var {
	v := ir.NewTemp(name, x.Type())
	b.emit(&ir.Declare{Var: v, Init: x})
	return v
}

// blank declares a variable that starts as zero.
func (b *builder) blank(name string, t ir.Type) *ir.Var {
	v := ir.NewTemp(name, t)
	b.emit(&ir.Declare{Var: v})
	return v
}

// nameFor suggests a name for a variable that holds x.
func nameFor(x ir.Expr) string {
	switch x := x.(type) {
	case *ir.VarRef:
		return joinWords("old", x.Var.Name)
	case *ir.Select:
		return x.Field.Name
	case *ir.Convert:
		return nameFor(x.X)
	case *ir.Call:
		return "result"
	}
	if isPointer(x) {
		return "ptr"
	}
	return "value"
}

// once returns an expression for x that is cheap to evaluate many times, until the next store.
func (b *builder) once(x ir.Expr) ir.Expr {
	if isCheap(x) {
		return x
	}
	return b.save(x)
}

func isCheap(x ir.Expr) bool {
	return !ir.Contains(x, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Call:
			return len(x.Args) > 0 || x.Func() == nil || !x.Func().IsBound() || x.Func().Effect != ir.Pure
		case *ir.Make, *ir.Choice, *ir.Composite:
			return true
		}
		return ir.IsVolatile(x)
	})
}

// repeatable returns a place that can be named several times before anything is stored.
func (b *builder) repeatable(place ir.Expr) ir.Expr {
	return b.fixOperands(place, func(x ir.Expr) bool { return !isCheap(x) })
}

// stable returns a place that stays the same whatever is stored to it or to memory.
func (b *builder) stable(place ir.Expr) ir.Expr {
	root, named := ir.Outermost(place).(*ir.VarRef)
	return b.fixOperands(place, func(x ir.Expr) bool {
		return !isCheap(x) || b.footprintOf(x).all != 0 || named && mentions(x, root.Var)
	})
}

// fixOperands saves the pointers and indices that lead to a place, where they are unfit.
func (b *builder) fixOperands(place ir.Expr, unfit func(ir.Expr) bool) ir.Expr {
	fix := func(x *ir.Expr) {
		if !unfit(*x) {
			return
		}
		if pointer, ok := (*x).Type().(*ir.Pointer); ok {
			*x = convert(ir.PointerTo(pointer.Elem), *x)
		}
		*x = b.save(*x)
	}
	switch p := place.(type) {
	case *ir.VarRef:
	case *ir.Select:
		p.X = b.fixOperands(p.X, unfit)
	case *ir.Element:
		p.X = b.fixOperands(p.X, unfit)
		fix(&p.Index)
	case *ir.Deref, *ir.Index:
		ir.Operands(p, fix)
	default:
		return b.once(place)
	}
	return place
}

// drop evaluates x for its effects alone.
func (b *builder) drop(x ir.Expr) {
	if x == nil {
		return
	}
	if call, ok := x.(*ir.Call); ok && (call.Func() == nil || !call.Func().IsBound() || b.callEffects(call)&writes != 0) {
		b.emit(&ir.Eval{Call: call})
		return
	}
	if !b.hasEffect(x) {
		return
	}
	binary, _ := x.(*ir.Binary)
	if _, choice := x.(*ir.Choice); choice || binary != nil && binary.Op.IsLogical() {
		b.save(x)
		return
	}
	ir.Operands(x, func(operand *ir.Expr) { b.drop(*operand) })
}
