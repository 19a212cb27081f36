package legalize

// On some CPUs Go fuses a product with a later addition, also across statements and inlined calls, unless the product
// is converted. Host code and --fp=strict never fuse:
//
//	y = a * x + y;        y = float32(a*x) + y

import (
	"math"

	"decuda/internal/ir"
)

type rounder struct {
	side  ir.Side
	loops map[*ir.Loop]bool // those whose results cannot reach an addition
}

func roundProducts(body *ir.Block, side ir.Side) {
	r := rounder{side: side, loops: map[*ir.Loop]bool{}}
	r.mayAdd(body)
	r.block(body, true)
}

// mayAdd reports whether b may add floating-point numbers, or jump to code that does. It notes the loops that do
// neither: what they compute leaves them through the loop's head, where Go does not look for a product.
func (r rounder) mayAdd(b *ir.Block) bool {
	adds := false
	for _, s := range b.Stmts {
		own := false
		ir.Exprs(s, func(e *ir.Expr) { own = own || ir.Contains(*e, r.isAddition) })
		ir.Blocks(s, func(inner *ir.Block) { own = r.mayAdd(inner) || own })
		switch s := s.(type) {
		case *ir.Assign:
			own = own || r.isAddition(&ir.Binary{Op: s.Op, X: s.Dst, Y: s.Src})
		case *ir.Break, *ir.Continue, *ir.Return:
			own = true
		case *ir.Loop:
			r.loops[s] = !own
		}
		adds = adds || own
	}
	return adds
}

func (r rounder) isAddition(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Binary:
		return (e.Op == ir.Add || e.Op == ir.Sub) && ir.KindOf(e.Type()).IsFloat()
	case *ir.Call:
		// Of the runtime's functions, only those for kernels add their arguments as they are.
		return e.Func() == nil || e.Func().Body != nil || r.side != ir.Host
	}
	return false
}

func (r rounder) block(b *ir.Block, exposed bool) {
	stmts := make([]ir.Stmt, 0, len(b.Stmts))
	for _, s := range b.Stmts {
		if assign, ok := s.(*ir.Assign); ok && exposed && mayRound(assign.Op, assign.Dst, assign.Src) {
			stmts = append(stmts, expand(assign)...)
		} else {
			stmts = append(stmts, s)
		}
	}
	b.Stmts = stmts
	for _, s := range stmts {
		assign, isAssign := s.(*ir.Assign)
		scales := isAssign && (assign.Op == ir.Mul || assign.Op == ir.Div)
		ir.Exprs(s, func(e *ir.Expr) { r.expr(e, exposed && !scales) })
		loop, _ := s.(*ir.Loop)
		ir.Blocks(s, func(inner *ir.Block) { r.block(inner, exposed && !r.loops[loop]) })
	}
}

// expr rounds the products in e. It is exposed if its value may go on to an addition.
func (r rounder) expr(e *ir.Expr, exposed bool) {
	inherits := false
	switch x := (*e).(type) {
	case *ir.Binary:
		if exposed && mayRound(x.Op, x.X, x.Y) {
			*e = &ir.Convert{Of: x.Type(), X: x}
		}
		ir.Operands(x, func(operand *ir.Expr) { r.expr(operand, r.isAddition(x)) })
		return
	case *ir.Unary, *ir.Choice, *ir.Composite:
		inherits = exposed
	case *ir.Convert:
		inherits = exposed && ir.Identical(x.Of, x.X.Type()) && !isProduct(x.X)
	}
	ir.Operands(*e, func(operand *ir.Expr) { r.expr(operand, inherits || r.isAddition(*e)) })
}

func isProduct(e ir.Expr) bool {
	product, ok := e.(*ir.Binary)
	return ok && product.Op == ir.Mul
}

// mayRound reports whether "x op y" is a floating-point product that fusing could change.
func mayRound(op ir.Op, x, y ir.Expr) bool {
	if op != ir.Mul || !ir.KindOf(y.Type()).IsFloat() {
		return false
	}
	right := ir.Fold(y)
	if isPowerOfTwo(right) {
		return false
	}
	left := ir.Fold(x)
	return !isPowerOfTwo(left) && (left == nil || right == nil)
}

// isPowerOfTwo reports whether multiplying by l is exact, short of overflow.
func isPowerOfTwo(l *ir.Literal) bool {
	if l == nil {
		return false
	}
	fraction, exponent := math.Frexp(math.Abs(l.Float))
	return fraction == 0.5 && exponent > 0
}
