// Package power keeps the GPU's rounding of pow and log2 where a cast to an integer makes it visible.
//
//	(int)(pow(a, b) + c)    =>    (int)(cmath.TruncatedPow(a, b) + c)
package power

import (
	"math"

	"decuda/internal/diag"
	"decuda/internal/ir"
)

var (
	pow  = ir.ParseBinding("cmath.Pow")
	log2 = ir.ParseBinding("cmath.Log2")
)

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
		switch f := term.Func(); {
		case f == nil:
		case f.Bound == pow:
			*e = truncated(term, "pow", "cmath.TruncatedPow", diags)
		case f.Bound == log2 && ir.Fold(term.Args[0]) == nil:
			*e = truncated(term, "log2", "cmath.TruncatedLog2", diags)
		}
	}
}

func truncated(call *ir.Call, name, replacement string, diags *diag.List) ir.Expr {
	diags.Warnf(call.Pos, "a GPU's %s may lie just below an integer, so cutting off its fraction may give one less", name).
		Hintf("decuda errs as a GPU does for most values, but not for all; round the result instead")
	return ir.CallRuntime(replacement, ir.Pure, call.Type(), call.Args...)
}

func isFraction(e ir.Expr) bool {
	value := ir.Fold(e)
	return value != nil && value.Float != math.Trunc(value.Float)
}
