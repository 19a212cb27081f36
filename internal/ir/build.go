package ir

import "decuda/internal/source"

// Use returns a reference to v.
func Use(v *Var) *VarRef { return &VarRef{v} }

// NewTemp returns a local variable that a pass made.
func NewTemp(name string, t Type) *Var {
	return &Var{Symbol: Symbol{Name: name}, Type: t, Temporary: true}
}

// NewBlock returns a block of the statements.
func NewBlock(stmts ...Stmt) *Block { return &Block{Stmts: stmts} }

// OnlyComments returns what is left of s when it is removed.
func OnlyComments(s Stmt) []Stmt {
	if s.Info().Comments.IsZero() {
		return nil
	}
	return []Stmt{&Empty{StmtInfo: *s.Info()}}
}

// IntLiteral returns v as a literal of the integer type t.
func IntLiteral(t Type, v int64) *Literal { return &Literal{Of: t, Int: KindOf(t).Wrap(v)} }

// BoolLiteral returns true or false.
func BoolLiteral(v bool) *Literal {
	if v {
		return &Literal{Of: Bool, Int: 1}
	}
	return &Literal{Of: Bool}
}

// ZeroOf returns the zero value of any type.
func ZeroOf(t Type) Expr {
	switch k := KindOf(t); {
	case k == Bool || k.IsInteger() || k.IsFloat():
		return &Literal{Of: t}
	case k == String:
		return &Text{Of: t}
	}
	return &Zero{t}
}

// ConvertTo returns x as a t, with no node if it is one already.
func ConvertTo(t Type, x Expr) Expr {
	if Identical(t, x.Type()) {
		return x
	}
	switch x := x.(type) {
	case *Zero:
		if _, ok := t.(*Pointer); ok {
			return &Zero{t}
		}
	case *Literal:
		if to := KindOf(t); to.IsInteger() && KindOf(x.Of).IsInteger() && to.Wrap(x.Int) == x.Int && x.Int >= 0 {
			return &Literal{Of: t, Int: x.Int, Spelling: x.Spelling, SizeOf: x.SizeOf}
		}
	}
	return &Convert{t, x}
}

// Negate returns the opposite of the condition x.
func Negate(x Expr) Expr {
	switch x := x.(type) {
	case *Literal:
		return BoolLiteral(x.Int == 0)
	case *Unary:
		return x.X
	case *Binary:
		// With a NaN, "a < b" and "a >= b" are both false.
		if x.Op == Eq || x.Op == Ne || x.Op.IsComparison() && !KindOf(x.Y.Type()).IsFloat() {
			return &Binary{opposites[x.Op], x.X, x.Y}
		}
	}
	return &Unary{Not, x}
}

var opposites = map[Op]Op{Eq: Ne, Ne: Eq, Lt: Ge, Ge: Lt, Gt: Le, Le: Gt}

// AddrOf returns a General pointer to the place x.
func AddrOf(x Expr) Expr {
	t := PointerTo(x.Type())
	if deref, ok := x.(*Deref); ok {
		return ConvertTo(t, deref.X)
	}
	return &Addr{x, t}
}

// DerefOf returns the place to which p points.
func DerefOf(p Expr) Expr {
	if addr, ok := p.(*Addr); ok {
		return addr.X
	}
	return &Deref{X: p}
}

// IsPlace reports whether x can be assigned and has an address.
func IsPlace(x Expr) bool {
	switch Outermost(x).(type) {
	case *VarRef, *Deref, *Index:
		return true
	}
	return false
}

// Outermost returns the object of which x selects a field or an element, or else x.
func Outermost(x Expr) Expr {
	for {
		switch part := x.(type) {
		case *Select:
			x = part.X
		case *Element:
			x = part.X
		default:
			return x
		}
	}
}

// IsVolatile reports whether the place x is reached through a volatile access.
// Lowering reaches a volatile variable that threads can share through its address.
func IsVolatile(x Expr) bool {
	switch x := Outermost(x).(type) {
	case *Deref:
		return x.Volatile
	case *Index:
		return x.Volatile
	}
	return false
}

// CallOf returns a direct call of f.
func CallOf(f *Func, pos source.Pos, args ...Expr) *Call {
	return &Call{Callee: &FuncRef{f}, Args: args, Pos: pos}
}

// CallRuntime returns a call of a Go function such as "cuda.Sync", whose parameters have the types of args.
// A name with no package is a method of args[0] if it starts with a capital, and else a Go builtin.
func CallRuntime(name string, effect Effect, result Type, args ...Expr) *Call {
	bound := ParseBinding(name)
	f := &Func{Symbol: Symbol{Name: bound.Name, Bound: bound}, Result: result, Side: Both, Effect: effect}
	for _, arg := range args {
		f.Params = append(f.Params, &Var{Type: arg.Type()})
	}
	return CallOf(f, source.Pos{}, args...)
}
