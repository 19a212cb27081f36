// Package inline replaces calls by the bodies of their functions.
//
// With "func clamp(p *int32, limit int32) bool { if *p <= limit { return false }; *p = limit; return true }":
//
//	changed := clamp(&v, n+1)
//
// becomes
//
//	limit := n + 1
//	var result bool
//	clamp: {
//		if v <= limit { result = false; break clamp }
//		v = limit
//		result = true
//	}
//	changed := result
package inline

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/hoist"
)

// Calls inlines, at any depth, the calls in b of the functions that match. These must not be recursive or variadic.
func Calls(b *ir.Block, match func(*ir.Func) bool) {
	in := &inliner{match: match, addressed: map[*ir.Var]bool{}}
	in.block(b)
}

type inliner struct {
	match     func(*ir.Func) bool
	addressed map[*ir.Var]bool // variables that a callee might change
}

func (in *inliner) matches(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	return ok && call.Func() != nil && call.Func().Body != nil && in.match(call.Func())
}

func (in *inliner) block(b *ir.Block) {
	for v, usage := range analysis.UsagesIn(b) {
		in.addressed[v] = in.addressed[v] || usage.AddressTaken
	}
	hoist.Block(b, in.matches)
	ir.RewriteStmts(b, in.statement)
}

func (in *inliner) statement(s ir.Stmt) []ir.Stmt {
	var slot *ir.Expr
	switch s := s.(type) {
	case *ir.Eval:
		if in.matches(s.Call) {
			return commented(s, in.expand(s.Call, s.Pos, nil))
		}
	case *ir.Declare:
		slot = &s.Init
	case *ir.Assign:
		slot = &s.Src
	}
	if slot == nil || !in.matches(*slot) {
		return []ir.Stmt{s}
	}
	return commented(s, append(in.expand((*slot).(*ir.Call), s.Info().Pos, slot), s))
}

// commented moves the comments of s above the statements that replace it.
func commented(s ir.Stmt, stmts []ir.Stmt) []ir.Stmt {
	info := *s.Info()
	if info.Comments.IsZero() {
		return stmts
	}
	s.Info().Comments = source.Comments{}
	return append([]ir.Stmt{&ir.Empty{StmtInfo: info}}, stmts...)
}

// expand returns the statements that do what call does, and stores its value in result unless that is nil.
func (in *inliner) expand(call *ir.Call, pos source.Pos, result *ir.Expr) []ir.Stmt {
	f := ir.NewCloner().Func(call.Func())
	stmts := in.bind(f, call.Args, pos)
	value := ir.NewTemp("result", f.Result)
	stmts = append(stmts, withoutReturns(f, value, pos)...)
	if result != nil {
		*result = ir.Use(value)
	}
	body := ir.NewBlock(stmts...)
	in.block(body)
	// Every local is fresh, so the body needs no scope of its own, and its last value can stand where the call stood.
	if n := len(body.Stmts); n > 0 && result != nil {
		if last, ok := body.Stmts[n-1].(*ir.Declare); ok && last.Var == value && last.Init != nil {
			*result = last.Init
			return body.Stmts[:n-1]
		}
	}
	return body.Stmts
}

// bind declares the parameters of f, or replaces them by their arguments where nothing can tell.
func (in *inliner) bind(f *ir.Func, args []ir.Expr, pos source.Pos) (declarations []ir.Stmt) {
	usages := analysis.UsagesIn(f.Body)
	replaced := map[*ir.Var]ir.Expr{}
	for i, param := range f.Params {
		if usages.IsFixed(param) && in.isStable(args[i]) {
			replaced[param] = args[i]
		} else {
			declarations = append(declarations, &ir.Declare{StmtInfo: ir.At(pos), Var: param, Init: args[i]})
		}
	}
	ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.VarRef); ok && replaced[ref.Var] != nil {
			return ir.Clone(replaced[ref.Var])
		}
		return Direct(e)
	})
	return declarations
}

// isStable reports whether e costs nothing, and has the same value throughout a call.
func (in *inliner) isStable(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal, *ir.ConstantRef:
		return true
	case *ir.VarRef:
		return !in.addressed[e.Var] && (!e.Var.Global || e.Var.ReadOnly)
	case *ir.Addr:
		return isVariableOrField(e.X)
	case *ir.Decay:
		return isVariable(e.X)
	}
	return false
}

func isVariable(e ir.Expr) bool {
	_, ok := e.(*ir.VarRef)
	return ok
}

func isVariableOrField(e ir.Expr) bool {
	if field, ok := e.(*ir.Select); ok {
		return isVariableOrField(field.X)
	}
	return isVariable(e)
}

// Direct returns x for "*&x" and x[i] for "(&x[0])[i]", unless they are volatile, and otherwise e.
func Direct(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Deref:
		if addr, ok := e.X.(*ir.Addr); ok && !e.Volatile && isVariableOrField(addr.X) {
			return addr.X
		}
	case *ir.Index:
		if decay, ok := e.X.(*ir.Decay); ok && !e.Volatile && isVariable(decay.X) && decay.X.Type().Size() > 0 {
			return &ir.Element{X: decay.X, Index: e.Index}
		}
	case *ir.Addr:
		if deref, ok := e.X.(*ir.Deref); ok && ir.Identical(deref.X.Type(), e.Of) {
			return deref.X
		}
	}
	return e
}

// withoutReturns returns the body of f as statements that declare value and leave the result in it.
func withoutReturns(f *ir.Func, value *ir.Var, pos source.Pos) []ir.Stmt {
	body := f.Body
	var last *ir.Return
	if n := len(body.Stmts); n > 0 {
		last, _ = body.Stmts[n-1].(*ir.Return)
	}
	label, early := body.Label, false
	if label == nil {
		label = &ir.Label{Name: f.Name}
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ret, ok := s.(*ir.Return)
		early = early || ok && ret != last
		return !early
	})
	if !early && body.Label == nil && last != nil && last.Value != nil {
		body.Stmts[len(body.Stmts)-1] = &ir.Declare{StmtInfo: last.StmtInfo, Var: value, Init: last.Value}
		return body.Stmts
	}
	ir.RewriteStmts(body, func(s ir.Stmt) (stmts []ir.Stmt) {
		ret, ok := s.(*ir.Return)
		if !ok {
			return []ir.Stmt{s}
		}
		if ret.Value != nil {
			stmts = append(stmts, &ir.Assign{StmtInfo: ret.StmtInfo, Dst: ir.Use(value), Src: ret.Value})
		}
		if ret != last {
			stmts = append(stmts, &ir.Break{StmtInfo: ir.At(ret.Pos), Target: label})
		}
		return stmts
	})
	stmts := body.Stmts
	if early || body.Label != nil {
		body.Label = label
		stmts = []ir.Stmt{body}
	}
	if f.Result != ir.Void {
		stmts = append([]ir.Stmt{&ir.Declare{StmtInfo: ir.At(pos), Var: value}}, stmts...)
	}
	return stmts
}
