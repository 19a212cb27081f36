package memory

import (
	"maps"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// sizes reasons about byte counts, which are nearly always products.
type sizes struct {
	usages analysis.Usages
	// values lists all that a variable can be given, where that is known.
	values map[*ir.Var][]ir.Expr
}

// maxSizeDepth bounds the chain of variables through which a size is followed.
const maxSizeDepth = 6

func newSizes(p *ir.Program, calls *analysis.CallGraph, usages analysis.Usages) *sizes {
	z := &sizes{usages: usages, values: map[*ir.Var][]ir.Expr{}}
	for _, f := range p.Funcs() {
		ir.WalkExprs(f.Body, func(e ir.Expr) bool {
			call, ok := e.(*ir.Call)
			if !ok {
				return true
			}
			if callee := call.Func(); callee != nil && callee.Body != nil && !calls.IsValue(callee) && p.Main != nil {
				for i, param := range callee.Params {
					z.values[param] = append(z.values[param], call.Args[i])
				}
			}
			return true
		})
	}
	return z
}

// definition returns the one expression that a variable ever stands for, or nil.
func (z *sizes) definition(v *ir.Var) ir.Expr {
	usage := z.usages.Of(v)
	switch {
	case !z.usages.IsFixed(v) || v.Space != ir.NoSpace:
		return nil
	case usage.Declare != nil:
		return usage.Declare.Init
	case v.ReadOnly:
		return v.Init
	}
	return nil
}

// isMultiple reports whether bytes is always a multiple of size.
func (z *sizes) isMultiple(bytes ir.Expr, size int64, depth int) bool {
	if n, known := ir.IntValue(bytes); known || size == 1 {
		return n%size == 0
	}
	switch e := bytes.(type) {
	case *ir.Convert:
		return isWideInteger(e.X.Type()) && isWideInteger(e.Of) && z.isMultiple(e.X, size, depth)
	case *ir.Binary:
		x, y := z.isMultiple(e.X, size, depth), z.isMultiple(e.Y, size, depth)
		return e.Op == ir.Mul && (x || y) || (e.Op == ir.Add || e.Op == ir.Sub) && x && y
	case *ir.VarRef:
		return depth < maxSizeDepth && z.holdsMultiples(e.Var, size, depth+1)
	}
	return false
}

func (z *sizes) holdsMultiples(v *ir.Var, size int64, depth int) bool {
	const maxValues = 16
	usage := z.usages.Of(v)
	values := z.values[v]
	if usage.AddressTaken || len(values)+len(usage.Assigns) > maxValues || usage.Declare == nil && len(values) == 0 {
		return false
	}
	if usage.Declare != nil && usage.Declare.Init != nil {
		values = []ir.Expr{usage.Declare.Init}
	}
	if len(values)+len(usage.Assigns) > 1 {
		depth += 2
	}
	return !slices.ContainsFunc(values, func(e ir.Expr) bool { return !z.isMultiple(e, size, depth) }) &&
		!slices.ContainsFunc(usage.Assigns, func(a *ir.Assign) bool { return a.Op != ir.NoOp || !z.isMultiple(a.Src, size, depth) })
}

func isWideInteger(t ir.Type) bool { return ir.KindOf(t).IsInteger() && t.Size() >= 4 }

// exactCount returns the number of elements in bytes, or nil if that may not be whole. It reuses the nodes of bytes.
func (z *sizes) exactCount(bytes ir.Expr, elem ir.Type) ir.Expr {
	size := elem.Size()
	if count := withoutFactor(bytes, size); count != nil {
		return unwidened(count)
	}
	if count := z.countBehind(bytes, size); count != nil {
		return count
	}
	if !z.isMultiple(bytes, size, 0) {
		return nil
	}
	if bytes = unwidened(bytes); size == 1 {
		return bytes
	}
	return &ir.Binary{Op: ir.Div, X: bytes, Y: ir.IntLiteral(bytes.Type(), size)}
}

// longestCount bounds the nodes of a count that is repeated in place of a variable.
const longestCount = 8

// countBehind returns n if bytes is a name that stands for "n * size" and n has not changed since, and else nil.
func (z *sizes) countBehind(bytes ir.Expr, size int64) ir.Expr {
	var value ir.Expr
	switch e := unconverted(bytes).(type) {
	case *ir.VarRef:
		value = z.definition(e.Var)
	case *ir.ConstantRef:
		value = e.Constant.Value
	}
	if _, isProduct := unconverted(value).(*ir.Binary); !isProduct || size == 1 || ir.Contains(value, z.mayChange) {
		return nil
	}
	if count := withoutFactor(ir.Clone(value), size); count != nil && ir.Nodes(count) <= longestCount {
		return unwidened(count)
	}
	return nil
}

func (z *sizes) mayChange(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal, *ir.ConstantRef, *ir.Binary, *ir.Convert:
		return false
	case *ir.VarRef:
		return !z.usages.IsFixed(e.Var) || (e.Var.Global || e.Var.IsBound()) && (!e.Var.ReadOnly || e.Var.Init == nil)
	}
	return true
}

// roundedCount returns the number of elements that cover bytes.
func (z *sizes) roundedCount(bytes ir.Expr, elem ir.Type) ir.Expr {
	if count := z.exactCount(bytes, elem); count != nil {
		return count
	}
	t := bytes.Type()
	padded := &ir.Binary{Op: ir.Add, X: bytes, Y: ir.IntLiteral(t, elem.Size()-1)}
	return &ir.Binary{Op: ir.Div, X: padded, Y: ir.IntLiteral(t, elem.Size())}
}

// withoutFactor returns the product bytes with one literal factor divided by size, or nil if it has none.
func withoutFactor(bytes ir.Expr, size int64) ir.Expr {
	switch e := unconverted(bytes).(type) {
	case *ir.Literal:
		if array, ok := e.SizeOf.(*ir.Array); ok && array.Spelling != nil && array.Elem.Size() == size {
			return ir.Clone(array.Spelling)
		}
		if e.Int%size == 0 {
			return ir.IntLiteral(e.Of, e.Int/size)
		}
	case *ir.Binary:
		if e.Op != ir.Mul {
			return nil
		}
		for _, sides := range [][2]ir.Expr{{e.X, e.Y}, {e.Y, e.X}} {
			if factor, ok := sides[0].(*ir.Literal); ok && factor.Int == size {
				return sides[1]
			}
		}
		if y := withoutFactor(e.Y, size); y != nil {
			return &ir.Binary{Op: ir.Mul, X: e.X, Y: ir.ConvertTo(e.Type(), y)}
		}
		if x := withoutFactor(e.X, size); x != nil {
			return &ir.Binary{Op: ir.Mul, X: ir.ConvertTo(e.Type(), x), Y: e.Y}
		}
	}
	return nil
}

// unconverted returns a size without its conversions among int, unsigned and size_t, which a size survives.
func unconverted(bytes ir.Expr) ir.Expr {
	for c, ok := bytes.(*ir.Convert); ok && isWideInteger(c.Of) && isWideInteger(c.X.Type()); c, ok = bytes.(*ir.Convert) {
		bytes = c.X
	}
	return bytes
}

// unwidened returns a count without its conversion to size_t. A negative one fails either way.
func unwidened(count ir.Expr) ir.Expr {
	if c, ok := count.(*ir.Convert); ok && ir.KindOf(c.X.Type()).IsInteger() && c.X.Type().Size() <= c.Of.Size() && c.Of.Size() == 8 {
		return c.X
	}
	return count
}

// A product is a constant times variables that keep their value once they have one.
type product struct {
	constant int64
	powers   map[*ir.Var]int
}

func (p *product) equals(q *product) bool {
	return p != nil && q != nil && p.constant == q.constant && maps.Equal(p.powers, q.powers)
}

// product returns the value of e times scale, or nil if that is no product.
func (z *sizes) product(e ir.Expr, scale int64) *product {
	p := &product{constant: scale, powers: map[*ir.Var]int{}}
	if !z.multiply(p, e, 0) {
		return nil
	}
	return p
}

func (z *sizes) multiply(p *product, e ir.Expr, depth int) bool {
	if n, known := ir.IntValue(e); known {
		p.constant *= n
		return true
	}
	switch e := e.(type) {
	case *ir.Convert:
		return isWideInteger(e.X.Type()) && isWideInteger(e.Of) && z.multiply(p, e.X, depth)
	case *ir.Binary:
		if e.Op == ir.Mul {
			return z.multiply(p, e.X, depth) && z.multiply(p, e.Y, depth)
		}
		if divisor, known := ir.IntValue(e.Y); e.Op == ir.Div && known && divisor > 0 {
			if q := z.product(e.X, 1); q != nil && q.constant%divisor == 0 {
				p.times(q.constant/divisor, q.powers)
				return true
			}
		}
	case *ir.VarRef:
		if value := z.definition(e.Var); value != nil && depth < maxSizeDepth {
			if q := (&product{1, map[*ir.Var]int{}}); z.multiply(q, value, depth+1) {
				p.times(q.constant, q.powers)
				return true
			}
		}
		p.powers[e.Var]++
		return z.usages.IsFixed(e.Var) && e.Var.Space == ir.NoSpace
	}
	return false
}

func (p *product) times(constant int64, powers map[*ir.Var]int) {
	p.constant *= constant
	for v, n := range powers {
		p.powers[v] += n
	}
}
