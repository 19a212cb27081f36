package generic

// One conversion in the source takes another form in each instance, or none:
//
//	x    float64(x)        T(x)
//	x    cmath.ToInt32(x)  cmath.To[T](x)

import (
	"slices"
	"strings"

	"decuda/internal/ir"
)

// A step is a conversion of a number.
type step struct {
	operand ir.Expr
	helper  string // the generic function that does it, if Go's conversion does not
}

var truncations = []string{"To", "Host"}

// stepOf returns e as a conversion. Its operand is nil if e is none.
func stepOf(e ir.Expr) step {
	switch e := e.(type) {
	case *ir.Convert:
		if !ir.IsNumber(e.Of) || !ir.IsNumber(e.X.Type()) {
			break
		}
		// The host reaches its small integers through an int32.
		if inner := stepOf(e.X); inner.helper == "Host" && ir.KindOf(e.X.Type()) == ir.Int32 && is[*ir.Call](e.X) && e.Of.Size() < 4 {
			return inner
		}
		return step{operand: e.X}
	case *ir.Call:
		for _, helper := range truncations {
			if f := e.Func(); f != nil && f.Bound.Package == "cmath" && strings.EqualFold(f.Bound.Name, helper+ir.KindOf(f.Result).String()) {
				return step{e.Args[0], helper}
			}
		}
	}
	return step{}
}

func helperOf(e ir.Expr) string { return stepOf(e).helper }

func depthOf(e ir.Expr) (depth int) {
	for e = stepOf(e).operand; e != nil; e = stepOf(e).operand {
		depth++
	}
	return depth
}

func conversionsDiffer(es []ir.Expr) bool {
	return !alike(es, depthOf) || !alike(es, helperOf) || helperOf(es[0]) != "" && !identical(typesOf(es))
}

// conversion takes one step off the expressions that have the most or, if that needs no new type parameter, off all.
func (u *unifier) conversion(es []ir.Expr) ir.Expr {
	u.requireNumbers(typesOf(es))
	stepsFrom := func(depth int) []step {
		return each(es, func(e ir.Expr) step {
			if depthOf(e) < depth {
				return step{operand: e}
			}
			return stepOf(e)
		})
	}
	operandsOf := func(steps []step) []ir.Expr { return each(steps, func(s step) ir.Expr { return s.operand }) }
	t, steps := u.typ(typesOf(es)), stepsFrom(slices.Max(each(es, depthOf)))
	if every := stepsFrom(1); !u.isKnown(typesOf(operandsOf(steps))) && u.isKnown(typesOf(operandsOf(every))) {
		steps = every
	}
	helper := ""
	for _, s := range steps {
		if helper != "" && s.helper != "" && s.helper != helper {
			panic(sortedBy(steps, func(s step) string { return s.helper }))
		}
		helper = max(helper, s.helper)
	}
	x := u.expr(operandsOf(steps))
	if helper == "" {
		return &ir.Convert{Of: t, X: x}
	}
	call := ir.CallRuntime("cmath."+helper, ir.Pure, t, x)
	if call.Func().TypeArgs = []ir.Type{t}; !ir.Contains(x, variesInGo) {
		call.Func().TypeArgs = []ir.Type{t, x.Type()}
	}
	return call
}

// variesInGo reports whether e keeps what holds it from being an untyped constant.
func variesInGo(e ir.Expr) bool {
	ref, isVar := e.(*ir.VarRef)
	return isVar && !ref.Var.ReadOnly || is[*ir.Index](e) || is[*ir.Element](e) || is[*ir.Select](e)
}
