package ir

import (
	"math"
	"slices"
)

// Deferred marks a call that waits until its function ends. Only the last pass makes one.
const Deferred Intrinsic = "deferred"

// IsZero reports whether e is missing or is written as a zero value.
func IsZero(e Expr) bool {
	switch e := e.(type) {
	case nil, *Zero:
		return true
	case *Literal:
		return e.Int == 0 && math.Float64bits(e.Float) == 0
	case *Convert:
		return KindOf(e.Of) != String && IsZero(e.X)
	case *Composite:
		return !slices.ContainsFunc(e.Elems, func(e Expr) bool { return !IsZero(e) })
	}
	return false
}

// ListsAll reports whether e is an array that is written with all its elements, not all of them zero.
func ListsAll(e Expr) bool {
	literal, ok := e.(*Composite)
	if !ok {
		return false
	}
	array, ok := literal.Of.(*Array)
	return ok && int64(len(literal.Elems)) == array.Len && !IsZero(literal)
}

// Uncast returns the pointer p without the conversions around it. If drops is not nil, it stops at the first
// conversion to a type for which that is false.
func Uncast(p Expr, drops func(to Type) bool) Expr {
	for {
		cast, ok := p.(*Convert)
		if !ok || !IsPointer(cast.X.Type()) || drops != nil && !drops(cast.Of) {
			return p
		}
		p = cast.X
	}
}

// VarOf returns the variable that e is, or nil.
func VarOf(e Expr) *Var {
	if ref, ok := e.(*VarRef); ok {
		return ref.Var
	}
	return nil
}

// PassesOn reports whether call gives the parameters of f, as they are, to a function of the same type.
func PassesOn(f *Func, call *Call) bool {
	return Identical(call.Callee.Type(), f.Signature()) && slices.EqualFunc(call.Args, f.Params, func(arg Expr, p *Var) bool { return VarOf(arg) == p })
}

// DeclaredEffect returns the effect of a call of a function with no body, and Writes for any other.
func DeclaredEffect(call *Call) Effect {
	if f := call.Func(); f != nil && f.Body == nil {
		return f.Effect
	}
	return Writes
}

// Nodes returns the number of nodes in e, as a measure of its length.
func Nodes(e Expr) int {
	nodes := 0
	Inspect(e, func(Expr) bool {
		nodes++
		return true
	})
	return nodes
}
