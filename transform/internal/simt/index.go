package simt

// A loop over the threads counts in the variable that the kernel keeps its index in:
//
//	threads x { tid := int32(x); s[tid] = sum[x] }      for tid := range block.IntThreads(n) { s[tid] = sum[tid] }

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// adoptIndex returns the variable of a loop over ranks. It is the kernel's own copy of the index, if the region declares
// one of the given kinds.
func adoptIndex(s *sweep, kinds ...ir.Kind) *ir.Var {
	usages := analysis.UsagesIn(s.Body)
	at := slices.IndexFunc(s.Body.Stmts, func(stmt ir.Stmt) bool {
		d, ok := stmt.(*ir.Declare)
		return ok && slices.Contains(kinds, ir.KindOf(d.Var.Type)) && !d.Var.Temporary && usages.IsFixed(d.Var) &&
			d.Init != nil && ir.Equal(d.Init, ir.ConvertTo(d.Var.Type, ir.Use(s.X)))
	})
	if at < 0 {
		s.X.Name = "thread"
		ir.RewriteExprs(s.Body, func(e ir.Expr) ir.Expr { return dropConversions(e, s.X) })
		return s.X
	}
	v := twinOf(writtenVar(s.Body.Stmts[at]))
	v.ReadOnly = false
	ir.Substitute(s.Body, map[*ir.Var]ir.Expr{writtenVar(s.Body.Stmts[at]): ir.Use(v)})
	s.Body.Stmts = slices.Replace(s.Body.Stmts, at, at+1, keepComments(s.Body.Stmts[at], nil)...)
	ir.Substitute(s.Body, map[*ir.Var]ir.Expr{s.X: ir.ConvertTo(ir.Uint32, ir.Use(v))})
	ir.RewriteExprs(s.Body, func(e ir.Expr) ir.Expr { return dropConversions(e, v) })
	return v
}

// dropConversions lets the operands of e that any type of integer serves use the index v as it is.
func dropConversions(e ir.Expr, v *ir.Var) ir.Expr {
	switch e := e.(type) {
	case *ir.Element:
		e.Index = inTypeOf(v, e.Index)
	case *ir.Index:
		e.Index = inTypeOf(v, e.Index)
	case *ir.Convert:
		return ir.ConvertTo(e.Of, inTypeOf(v, e.X))
	}
	return e
}

// loosenLanes drops the conversions of ranks and distances, for the functions of the runtime that take any integer.
func loosenLanes(body *ir.Block) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if !slices.Contains([]ir.Intrinsic{ir.LaneAt, ir.LaneUp, ir.LaneDown, ir.LaneXor, vote}, intrinsicOf(e)) {
			return e
		}
		call := e.(*ir.Call)
		return ir.CallRuntime("cuda."+call.Func().Name, call.Func().Effect, call.Type(),
			slices.Concat([]ir.Expr{loose(call.Args[0]), loose(call.Args[1])}, call.Args[2:])...)
	})
}

func loose(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Convert:
		if isWideInteger(e.Of) && isWideInteger(e.X.Type()) {
			return loose(e.X)
		}
	case *ir.Literal:
		if e.Int >= 0 && e.Int <= ir.MaxThreads {
			return ir.ConvertTo(ir.Int, e)
		}
	}
	return e
}

// inTypeOf returns e without the conversion of the index v in it, if that keeps its value.
func inTypeOf(v *ir.Var, e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Convert:
		if ir.VarOf(e.X) == v && isWideInteger(e.Of) {
			return e.X
		}
	case *ir.Binary:
		n, literal := e.Y.(*ir.Literal)
		if literal && n.Int > 0 && n.Int <= ir.MaxThreads && (e.Op == ir.Div || e.Op == ir.Rem || e.Op == ir.And) && ir.VarOf(inTypeOf(v, e.X)) == v {
			return binary(e.Op, ir.Use(v), ir.ConvertTo(v.Type, n))
		}
	}
	return e
}
