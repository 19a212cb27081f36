// Package power keeps the GPU's rounding of pow where a cast to an integer makes it visible.
//
//	(int)(pow(a, b) + c)    =>    (int)(cmath.TruncatedPow(a, b) + c)
package power

import (
	"math"

	"decuda/internal/diag"
	"decuda/internal/ir"
)

var pow = ir.ParseBinding("cmath.Pow")

// Program rewrites the calls in device code, and warns of each.
func Program(p *ir.Program, diags *diag.List) {
	for _, f := range p.Funcs() {
		if f.Side != ir.Device {
			continue
		}
		ir.WalkExprs(f.Body, func(e ir.Expr) bool {
			if cast, ok := e.(*ir.Convert); ok && ir.KindOf(cast.Of).IsInteger() {
				rewriteTerms(&cast.X, diags)
			}
			return true
		})
	}
}

// rewriteTerms looks through arithmetic, but not into calls: round(pow(a, b)) hides the last bit, as does + 0.5.
func rewriteTerms(e *ir.Expr, diags *diag.List) {
	switch term := (*e).(type) {
	case *ir.Binary:
		if ir.KindOf(term.Type()).IsFloat() && !isFraction(term.Y) {
			rewriteTerms(&term.X, diags)
			rewriteTerms(&term.Y, diags)
		}
	case *ir.Call:
		if f := term.Func(); f != nil && f.Bound == pow {
			*e = ir.CallRuntime("cmath.TruncatedPow", ir.Pure, term.Type(), term.Args...)
			diags.Warnf(term.Pos, "a GPU's pow may lie just below an integer, so cutting off its fraction may give one less").
				Hintf("decuda errs as a GPU does for most values, but not for all; round the result instead")
		}
	}
}

func isFraction(e ir.Expr) bool {
	value := ir.Fold(e)
	return value != nil && value.Float != math.Trunc(value.Float)
}
