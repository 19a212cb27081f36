// Package hoist lifts chosen subexpressions into statements of their own, keeping the order of evaluation.
//
// With a match for calls of f:
//
//	if a && g() + f(x) > 0 { ... }
//
// becomes
//
//	cond := a
//	if cond {
//		t := g()
//		u := f(x)
//		cond = t + u > 0
//	}
//	if cond { ... }
package hoist

import (
	"decuda/internal/ir"
	"decuda/internal/source"
)

// Block rewrites b so that each expression that matches is all of an Eval, of a Declare's Init, or of the source of a
// plain assignment to a variable. A Choice that matches, or has a match in a branch, becomes an If instead.
func Block(b *ir.Block, match func(ir.Expr) bool) {
	ir.RewriteStmts(b, func(s ir.Stmt) []ir.Stmt { return Stmt(s, match) })
}

// Stmt does for the expressions that s holds directly what Block does, and returns the statements that replace s.
func Stmt(s ir.Stmt, match func(ir.Expr) bool) []ir.Stmt {
	h := &hoister{match: match, at: ir.At(s.Info().Pos)}
	ir.Exprs(s, func(e *ir.Expr) { h.mark(*e) })
	if len(h.holds) == 0 {
		return []ir.Stmt{s}
	}
	comments := s.Info().Comments
	s.Info().Comments = source.Comments{}
	h.statement(s)
	h.out[0].Info().Comments = comments
	return h.out
}

type hoister struct {
	match func(ir.Expr) bool
	holds map[ir.Expr]bool // expressions that match or have an operand that does
	at    ir.StmtInfo
	out   []ir.Stmt
}

func (h *hoister) mark(e ir.Expr) bool {
	holds := h.match(e)
	ir.Operands(e, func(operand *ir.Expr) { holds = h.mark(*operand) || holds })
	if holds {
		if h.holds == nil {
			h.holds = map[ir.Expr]bool{}
		}
		h.holds[e] = true
	}
	return holds
}

func (h *hoister) emit(s ir.Stmt) { h.out = append(h.out, s) }

// nested returns the block of what build emits.
func (h *hoister) nested(build func()) *ir.Block {
	outer := h.out
	h.out = nil
	build()
	b := ir.NewBlock(h.out...)
	h.out = outer
	return b
}

func (h *hoister) statement(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Declare:
		if h.branches(s.Init) {
			init := s.Init
			s.Init = nil
			h.emit(s)
			h.assign(ir.Use(s.Var), init)
			return
		}
		h.operands(s.Init)
	case *ir.Assign:
		if h.assignsDirectly(s) {
			h.assign(s.Dst, s.Src)
			return
		}
		h.inOrder([]*ir.Expr{&s.Dst, &s.Src}, &s.Dst)
	case *ir.Eval:
		h.operands(s.Call)
	case *ir.Return:
		if choice, ok := s.Value.(*ir.Choice); ok && h.branches(choice) {
			cond := h.value(choice.Cond)
			then := h.nested(func() { h.statement(&ir.Return{StmtInfo: h.at, Value: choice.Then}) })
			h.emit(&ir.If{StmtInfo: h.at, Cond: cond, Then: then})
			h.statement(&ir.Return{StmtInfo: h.at, Value: choice.Else})
			return
		}
		s.Value = h.value(s.Value)
	case *ir.Loop:
		h.loop(s)
	default:
		var slots []*ir.Expr
		ir.Exprs(s, func(e *ir.Expr) { slots = append(slots, e) })
		h.inOrder(slots, nil)
	}
	h.emit(s)
}

// assignsDirectly reports whether the source of s can be stored with no temporary.
func (h *hoister) assignsDirectly(s *ir.Assign) bool {
	if s.Op != ir.NoOp || h.holds[s.Dst] {
		return false
	}
	_, variable := s.Dst.(*ir.VarRef)
	_, choice := s.Src.(*ir.Choice)
	return variable || choice && h.branches(s.Src) && !hasCall(s.Dst)
}

// loop moves the condition to the top of the body, where it can have statements before it.
func (h *hoister) loop(s *ir.Loop) {
	if s.Label == nil {
		s.Label = &ir.Label{Name: "loop"}
	}
	head := h.nested(func() {
		leave := ir.NewBlock(&ir.Break{StmtInfo: h.at, Target: s.Label})
		h.emit(&ir.If{StmtInfo: h.at, Cond: ir.Negate(h.value(s.Cond)), Then: leave})
	})
	s.Cond, s.Body.Stmts = nil, append(head.Stmts, s.Body.Stmts...)
}

// branches reports whether e must become control flow.
func (h *hoister) branches(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Choice:
		return h.holds[e] && (h.match(e) || h.holds[e.Then] || h.holds[e.Else])
	case *ir.Binary:
		return e.Op.IsLogical() && h.holds[e.Y]
	}
	return false
}

// assign emits "dst = e". The place dst has no effect, so it can be repeated.
func (h *hoister) assign(dst, e ir.Expr) {
	_, variable := dst.(*ir.VarRef)
	choice, isChoice := e.(*ir.Choice)
	switch {
	case isChoice && h.branches(e):
		cond := h.value(choice.Cond)
		then := h.nested(func() { h.assign(ir.Clone(dst), choice.Then) })
		h.emit(&ir.If{StmtInfo: h.at, Cond: cond, Then: then, Else: h.nested(func() { h.assign(dst, choice.Else) })})
		return
	case variable && !h.branches(e):
		h.operands(e)
	default:
		e = h.value(e)
	}
	h.emit(&ir.Assign{StmtInfo: h.at, Dst: dst, Src: e})
}

// value emits what e needs beforehand, and returns an expression for it that holds no match.
func (h *hoister) value(e ir.Expr) ir.Expr {
	if !h.holds[e] {
		return e
	}
	if !h.branches(e) {
		h.operands(e)
		if h.match(e) {
			return h.save(e)
		}
		return e
	}
	if logical, ok := e.(*ir.Binary); ok {
		result := ir.NewTemp("cond", ir.Bool)
		h.emit(&ir.Declare{StmtInfo: h.at, Var: result, Init: h.value(logical.X)})
		var undecided ir.Expr = ir.Use(result)
		if logical.Op == ir.LogicalOr {
			undecided = ir.Negate(undecided)
		}
		h.emit(&ir.If{StmtInfo: h.at, Cond: undecided, Then: h.nested(func() { h.assign(ir.Use(result), logical.Y) })})
		return ir.Use(result)
	}
	result := ir.NewTemp("tmp", e.Type())
	h.emit(&ir.Declare{StmtInfo: h.at, Var: result})
	h.assign(ir.Use(result), e)
	return ir.Use(result)
}

func (h *hoister) save(e ir.Expr) ir.Expr {
	v := ir.NewTemp("tmp", e.Type())
	h.emit(&ir.Declare{StmtInfo: h.at, Var: v, Init: e})
	return ir.Use(v)
}

// operands clears the operands of e of matches.
func (h *hoister) operands(e ir.Expr) {
	if !h.holds[e] {
		return
	}
	var slots []*ir.Expr
	var place *ir.Expr
	ir.Operands(e, func(operand *ir.Expr) { slots = append(slots, operand) })
	switch e := e.(type) {
	case *ir.Element:
		place = &e.X
	case *ir.Addr:
		place = &e.X
	case *ir.Decay:
		place = &e.X
	}
	h.inOrder(slots, place)
}

// inOrder clears slots of matches. Calls in a slot must still precede the calls that are lifted from later ones; plain
// reads need not, since the IR never lets their order against a call matter. The slot place must stay a place.
func (h *hoister) inOrder(slots []*ir.Expr, place *ir.Expr) {
	lastCall := -1
	for i, slot := range slots {
		if h.holds[*slot] && hasCall(*slot) {
			lastCall = i
		}
	}
	for i, slot := range slots {
		*slot = h.value(*slot)
		if i < lastCall {
			h.settle(slot, slot == place)
		}
	}
}

// settle makes the calls in a slot now.
func (h *hoister) settle(slot *ir.Expr, isPlace bool) {
	if !hasCall(*slot) {
		return
	}
	if !isPlace || !ir.IsPlace(*slot) {
		*slot = h.save(*slot)
		return
	}
	// The first operand of a Select or an Element is the place around it.
	enclosing := ir.Outermost(*slot) != *slot
	ir.Operands(*slot, func(operand *ir.Expr) {
		h.settle(operand, enclosing)
		enclosing = false
	})
}

// hasCall reports whether e holds a call that may do more than compute.
func hasCall(e ir.Expr) bool {
	return ir.Contains(e, func(e ir.Expr) bool {
		call, ok := e.(*ir.Call)
		return ok && ir.DeclaredEffect(call) != ir.Pure
	})
}
