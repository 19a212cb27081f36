package tidy

// An object that is allocated and then given its value takes one step:
//
//	d := new(Totals)
//	*d = totals               d := new(totals)
//
//	object := newNode(key)
//	node := &object           node := new(newNode(key))
//
// and needs no name if it is only returned.

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func joinObjects(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	joinPairs(body, func(first, second ir.Stmt) bool {
		declare, ok := first.(*ir.Declare)
		if !ok || declare.Init == nil || !second.Info().Comments.IsZero() {
			return false
		}
		pointer, value := declare.Var, ir.Expr(nil)
		switch s := second.(type) {
		case *ir.Assign:
			made, allocates := declare.Init.(*ir.Make)
			object, stores := s.Dst.(*ir.Deref)
			if allocates && stores && made.Of.Rep == ir.Ref && ir.VarOf(object.X) == pointer && s.Op == ir.NoOp && !mentions(s.Src, pointer) {
				value = s.Src
			}
		case *ir.Declare:
			address, ok := s.Init.(*ir.Addr)
			if ok && address.Of.Rep == ir.Ref && ir.VarOf(address.X) == declare.Var && declare.Var.Temporary && usages.Of(declare.Var).Mentions == 1 {
				pointer, value = s.Var, declare.Init
			}
		}
		if value != nil {
			declare.Var, declare.Init, declare.Pos = pointer, newObject(pointer.Type, value), second.Info().Pos
		}
		return value != nil
	})
}

// newObject returns a Go pointer of type t to a new object with the value.
func newObject(t ir.Type, value ir.Expr) ir.Expr {
	if ir.IsZero(value) {
		return &ir.Make{Of: t.(*ir.Pointer), Count: ir.IntLiteral(ir.Int, 1)}
	}
	return ir.CallRuntime("new", ir.Reads, t, value)
}

func returnObjects(body *ir.Block) {
	eachBlock(body, func(b *ir.Block) {
		last := len(b.Stmts) - 1
		if last < 1 {
			return
		}
		declare, declares := b.Stmts[last-1].(*ir.Declare)
		leave, returns := b.Stmts[last].(*ir.Return)
		if declares && returns && ir.VarOf(leave.Value) == declare.Var && !hasComment(leave) && isNewObject(declare.Init) {
			b.Stmts = append(b.Stmts[:last-1], &ir.Return{StmtInfo: declare.StmtInfo, Value: declare.Init})
		}
	})
}

func isNewObject(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Composite, *ir.Make:
		return true
	}
	return boundCall(e, "mem.Clone") != nil || boundCall(e, "new") != nil
}
