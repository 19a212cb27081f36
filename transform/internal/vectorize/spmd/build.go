package spmd

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
)

func literal(l *ir.Literal) *Expr { return &Expr{Op: Const, Kind: kindOf(l.Of), Literal: l} }

func integer(k ir.Kind, n int64) *Expr { return literal(ir.IntLiteral(k, n)) }

func word(n int64) *Expr { return integer(ir.Int64, n) }

func zero(k ir.Kind) *Expr { return literal(&ir.Literal{Of: k}) }

func read(v *Var) *Expr { return &Expr{Op: Read, Kind: v.Kind, Var: v} }

func input(k ir.Kind, offset, least, most int64) *Expr {
	return &Expr{Op: Input, Kind: k, Offset: offset, Min: least, Max: most}
}

// constant returns the value of a constant integer or truth value.
func (e *Expr) constant() (int64, bool) {
	if e.Op != Const || e.Kind.IsFloat() {
		return 0, false
	}
	return e.Literal.Int, true
}

func (e *Expr) is(n int64) bool {
	c, ok := e.constant()
	return ok && c == n
}

func (e *Expr) asIR() ir.Expr {
	return &ir.Literal{Of: e.Kind, Int: e.Literal.Int, Float: e.Literal.Float}
}

func unary(op ir.Op, x *Expr) *Expr {
	if x.Op == Const {
		if l := ir.Fold(&ir.Unary{Op: op, X: x.asIR()}); l != nil {
			return literal(l)
		}
	}
	return &Expr{Op: Unary, Kind: x.Kind, Operator: op, Args: []*Expr{x}}
}

func binary(op ir.Op, x, y *Expr) *Expr {
	if x.Op == Const && y.Op == Const && (!op.IsShift() || uint64(y.Literal.Int) < 32) {
		if l := ir.Fold(&ir.Binary{Op: op, X: x.asIR(), Y: y.asIR()}); l != nil {
			return literal(l)
		}
	}
	switch {
	case op == ir.Add && x.is(0):
		return y
	case op == ir.Add && y.is(0), op == ir.Mul && y.is(1):
		return x
	}
	e := &Expr{Op: Binary, Kind: x.Kind, Operator: op, Args: []*Expr{x, y}}
	if op.IsComparison() {
		e.Kind = ir.Bool
	}
	return e
}

func plus(x *Expr, n int64) *Expr { return binary(ir.Add, x, word(n)) }

func convert(k ir.Kind, x *Expr) *Expr {
	if x.Kind == k {
		return x
	}
	if x.Op == Const && (k.IsFloat() || !x.Kind.IsFloat()) {
		if l := ir.Fold(&ir.Convert{Of: k, X: x.asIR()}); l != nil {
			return literal(l)
		}
	}
	return &Expr{Op: Convert, Kind: k, Args: []*Expr{x}}
}

// bitcast reads x as a kind of the same size.
func bitcast(k ir.Kind, x *Expr) *Expr {
	if !k.IsFloat() && !x.Kind.IsFloat() || k == x.Kind {
		return convert(k, x)
	}
	return &Expr{Op: Bitcast, Kind: k, Args: []*Expr{x}}
}

func choose(cond, x, y *Expr) *Expr {
	switch {
	case cond.is(1) || x == y:
		return x
	case cond.is(0):
		return y
	}
	return &Expr{Op: Select, Kind: x.Kind, Args: []*Expr{cond, x, y}}
}

// arithmetic is binary, but fuses a product with a sum as nvcc does, unless the user forbade it.
func (f *flattener) arithmetic(op ir.Op, x, y *Expr) *Expr {
	if f.options.StrictFP || !x.Kind.IsFloat() || op != ir.Add && op != ir.Sub {
		return binary(op, x, y)
	}
	product, addend, negate := x, y, int64(vir.NegateAddend)
	if x.Op != Binary || x.Operator != ir.Mul {
		product, addend, negate = y, x, vir.NegateProduct
	}
	if product.Op != Binary || product.Operator != ir.Mul {
		return binary(op, x, y)
	}
	if op == ir.Add {
		negate = 0
	}
	return &Expr{Op: Fused, Kind: x.Kind, Offset: negate, Args: []*Expr{product.Args[0], product.Args[1], addend}}
}

func (f *flattener) emit(s Stmt) {
	f.kernel.Size++
	f.out = append(f.out, s)
}

// capture returns the statements that write emits.
func (f *flattener) capture(write func()) []Stmt {
	outer := f.out
	f.out = nil
	write()
	inner := f.out
	f.out = outer
	return inner
}

func (f *flattener) newVar(k ir.Kind) *Var {
	f.kernel.Vars++
	return &Var{ID: f.kernel.Vars - 1, Kind: k}
}

func (f *flattener) newTemp(k ir.Kind) *Var {
	f.kernel.Temps++
	return &Var{ID: f.kernel.Temps - 1, Kind: k, Temp: true}
}

// keep computes e now, and returns an expression that later assignments do not change.
func (f *flattener) keep(e *Expr) *Expr {
	if e == nil || len(e.Args) == 0 && (e.Op != Read || e.Var.Temp) {
		return e
	}
	v := f.newTemp(e.Kind)
	f.emit(&Assign{v, e})
	return read(v)
}

func (f *flattener) keepAll(items []item) []item {
	kept := make([]item, len(items))
	for i, it := range items {
		kept[i] = item{f.keep(it.number), it.root, f.keep(it.base), f.keep(it.size), it.sure}
	}
	return kept
}
