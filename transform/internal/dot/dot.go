// Package dot replaces the loops in device code that sum products by a call. Go's compiler neither unrolls such a loop
// nor takes anything out of it, so the runtime's is two or three times as fast.
//
//	for k := 0; k < n; k++ {
//		sum += a[row*n+k] * b[k*n+col]
//	}
//
// becomes
//
//	sum = cuda.Dot(sum, n, cuda.Strided(a, row*n, 1), cuda.Strided(b, col, n))
package dot

import (
	"cmp"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// minCount is the fewest products for which a call pays.
const minCount = 8

const dotFunction = "cuda.Dot"

var stridesType = &ir.Struct{Symbol: ir.Symbol{Name: "Strides", Bound: ir.ParseBinding("cuda.Strides")}, Bytes: 32, AlignC: 8, Opaque: true}

// Products rewrites the kernels and the device functions of p.
func Products(p *ir.Program) {
	if p.Options.LenientReads {
		return
	}
	for _, f := range p.Funcs() {
		if !f.Kernel && f.Side != ir.Device {
			continue
		}
		usages := analysis.UsagesIn(f.Body)
		ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
			if loop, ok := s.(*ir.Loop); ok {
				if call := replacement(loop, usages); call != nil {
					s = call
				}
			}
			if loop, ok := s.(*ir.Loop); ok && ir.IsRange(loop) {
				return lookAhead(loop)
			}
			return []ir.Stmt{s}
		})
	}
}

// A summation is a loop "for counter := 0; counter < count; counter++ { sum += ... }".
type summation struct {
	counter, sum *ir.Var
	count        ir.Expr
}

func replacement(loop *ir.Loop, usages analysis.Usages) ir.Stmt {
	s, product := summationOf(loop)
	if s == nil || s.sum.Global || usages.Of(s.sum).AddressTaken || !s.isSteady(s.count) {
		return nil
	}
	if n, constant := ir.IntValue(s.count); constant && n < minCount {
		return nil
	}
	call := cmp.Or(s.byColumn(product.X, product.Y), s.byColumn(product.Y, product.X), s.byStrides(product.X, product.Y))
	if call == nil {
		return nil
	}
	info := *loop.Body.Stmts[0].Info()
	if !loop.Comments.IsZero() {
		if !info.Comments.IsZero() {
			return nil
		}
		info.Comments = loop.Comments
	}
	return &ir.Assign{StmtInfo: info, Dst: ir.Use(s.sum), Src: call}
}

// summationOf returns the parts of loop and the product that it adds, or nil.
func summationOf(loop *ir.Loop) (*summation, *ir.Binary) {
	if len(loop.Init.Stmts) != 1 || len(loop.Post.Stmts) != 1 || len(loop.Body.Stmts) != 1 {
		return nil, nil
	}
	start, _ := loop.Init.Stmts[0].(*ir.Declare)
	test, _ := loop.Cond.(*ir.Binary)
	counter, step := increment(loop.Post.Stmts[0])
	sum, term := increment(loop.Body.Stmts[0])
	product, _ := term.(*ir.Binary)
	if start == nil || start.Var != counter || !ir.Identical(counter.Type, ir.Int32) || !isConstant(start.Init, 0) || !isConstant(step, 1) ||
		test == nil || test.Op != ir.Lt || ir.VarOf(test.X) != counter ||
		product == nil || product.Op != ir.Mul || sum.Type.Size() < 4 {
		return nil, nil
	}
	return &summation{counter, sum, test.Y}, product
}

// increment returns the variable to which s adds, and what it adds. Both are nil if s does something else.
func increment(s ir.Stmt) (*ir.Var, ir.Expr) {
	assign, ok := s.(*ir.Assign)
	if !ok || ir.VarOf(assign.Dst) == nil {
		return nil, nil
	}
	v := ir.VarOf(assign.Dst)
	if assign.Op == ir.Add {
		return v, assign.Src
	}
	if sum, ok := assign.Src.(*ir.Binary); ok && assign.Op == ir.NoOp && sum.Op == ir.Add && ir.VarOf(sum.X) == v {
		return v, sum.Y
	}
	return nil, nil
}

func isConstant(e ir.Expr, want int64) bool {
	if e == nil {
		return false
	}
	n, constant := ir.IntValue(e)
	return constant && n == want
}

// isSteady reports whether e has one value throughout the loop, and cannot fault.
func (s *summation) isSteady(e ir.Expr) bool {
	return !ir.Contains(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			return e.Var == s.counter || e.Var == s.sum
		case *ir.Deref:
			return e.Type() != ir.Type(ir.BlockState)
		case *ir.Convert:
			return ir.KindOf(e.Of) == ir.NoKind
		case *ir.Literal, *ir.ConstantRef, *ir.Select, *ir.Unary, *ir.Binary:
			return false
		}
		return true
	})
}

// byColumn returns the call for x[counter] * y[counter][column], where x and y are arrays, or nil.
func (s *summation) byColumn(x, y ir.Expr) *ir.Call {
	item, _ := x.(*ir.Element)
	cell, _ := y.(*ir.Element)
	if item == nil || cell == nil {
		return nil
	}
	row, _ := cell.X.(*ir.Element)
	isWalked := func(e *ir.Element) bool { return ir.VarOf(e.Index) == s.counter && s.isSteadyArray(e.X) }
	n, constant := ir.IntValue(s.count)
	length := item.X.Type().(*ir.Array).Len
	if row == nil || !isWalked(item) || !isWalked(row) || !s.isSteady(cell.Index) || cell.Index.Type().Size() > 4 || !constant || n != length {
		return nil
	}
	items := &ir.Addr{X: item.X, Of: &ir.Pointer{Elem: item.X.Type(), Rep: ir.Ref}}
	return ir.CallRuntime("cuda.DotColumn", ir.Reads, s.sum.Type, ir.Use(s.sum), items, sliceOf(row.X), ir.ConvertTo(ir.Int32, cell.Index))
}

func (s *summation) byStrides(x, y ir.Expr) *ir.Call {
	if x, y = s.operand(x), s.operand(y); x == nil || y == nil {
		return nil
	}
	return ir.CallRuntime(dotFunction, ir.Reads, s.sum.Type, ir.Use(s.sum), s.count, x, y)
}

// operand returns the elements that e names in the course of the loop, or nil.
func (s *summation) operand(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Index:
		if !e.Volatile && e.X.Type().(*ir.Pointer).Rep == ir.Slice && s.isSteady(e.X) {
			return s.strided(e.X, e.Index)
		}
	case *ir.Element:
		if s.isSteadyArray(e.X) {
			return s.strided(sliceOf(e.X), e.Index)
		}
	}
	return nil
}

// isSteadyArray reports whether array is one place throughout the loop. Finding a row may fault, so the loop must surely run.
func (s *summation) isSteadyArray(array ir.Expr) bool {
	if row, ok := array.(*ir.Element); ok {
		return ir.Fold(s.count) != nil && s.isSteady(row.Index) && s.isSteadyArray(row.X)
	}
	return ir.IsPlace(array) && s.isSteady(array)
}

func sliceOf(array ir.Expr) ir.Expr {
	return &ir.Decay{X: array, Of: &ir.Pointer{Elem: ir.ElemOf(array.Type()), Rep: ir.Slice}}
}

func (s *summation) strided(slice, index ir.Expr) ir.Expr {
	first, step := s.line(index)
	if step == nil || !ir.Identical(index.Type(), ir.Int32) {
		return nil
	}
	if first == nil {
		first = ir.ZeroOf(ir.Int32)
	}
	return ir.CallRuntime("cuda.Strided", ir.Reads, stridesType, slice, first, step)
}

// line writes e as first + counter*step, where first is nil for 0. The step is nil if it cannot.
func (s *summation) line(e ir.Expr) (first, step ir.Expr) {
	if ir.VarOf(e) == s.counter {
		return nil, ir.IntLiteral(ir.Int32, 1)
	}
	operation, ok := e.(*ir.Binary)
	if !ok {
		return nil, nil
	}
	moving, steady := operation.X, operation.Y
	swapped := !s.isSteady(steady)
	if swapped {
		moving, steady = steady, moving
	}
	combine := func(part ir.Expr) ir.Expr {
		if swapped {
			return &ir.Binary{Op: operation.Op, X: ir.Clone(steady), Y: part}
		}
		return &ir.Binary{Op: operation.Op, X: part, Y: ir.Clone(steady)}
	}
	if first, step = s.line(moving); step == nil || !s.isSteady(steady) {
		return nil, nil
	}
	switch {
	case operation.Op == ir.Add && first == nil:
		return steady, step
	case operation.Op == ir.Add, operation.Op == ir.Sub && !swapped && first != nil:
		return combine(first), step
	case operation.Op != ir.Mul:
		return nil, nil
	case first != nil:
		first = combine(first)
	}
	if isConstant(step, 1) {
		return first, steady
	}
	return first, combine(step)
}
