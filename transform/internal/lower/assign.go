package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// assignment emits "X = Y" or "X op= Y", and returns X if it is wanted.
func (b *builder) assignment(e *ast.Assign, wanted bool) ir.Expr {
	t := e.X.Info().Type
	if member := asBitField(e.X); member != nil {
		return b.assignBits(e, member, wanted)
	}
	if ref, ok := e.X.(*ast.VarRef); ok && e.Op == ast.NoOp {
		b.noteOrigin(ref.Var, e.Y)
	}
	dst, src := b.sidesOf(e)
	if wanted {
		src = b.before(src, b.capture(func() { dst = b.stable(dst) }))
	}
	var result ir.Expr
	switch {
	case e.Op != ast.NoOp:
		dst = b.update(dst, t, operators[e.Op], src, e.Compute)
	case isEmptyClass(t):
		b.drop(src)
		b.drop(addressOf(ir.Clone(dst)))
	case b.mayShareTail(e.X):
		src = b.before(src, b.capture(func() { dst = b.repeatable(dst) }))
		b.copyData(dst, 0, src, types.ClassOf(t).DataSize)
	default:
		b.store(dst, t, src)
	}
	if wanted {
		result = ir.Clone(dst)
	}
	return result
}

// sidesOf lowers both sides of an assignment. C++17 evaluates the right one first, but where that is a bare call and
// the left one has no effect, g++ finds the target before it makes the call.
func (b *builder) sidesOf(e *ast.Assign) (dst, src ir.Expr) {
	if _, bare := e.Y.(*ast.Call); !bare || e.Op != ast.NoOp || b.side != ast.Host || !isPlainRead(e.X) {
		operands := b.inOrder(0, b.placeOperand(e.X), b.valueOf(e.Y))
		return deref(operands[0]), operands[1]
	}
	src = b.value(e.Y)
	target := b.placeOperand(e.X)()
	if b.footprintOf(src).all.disturbs(b.footprintOf(target).all) {
		return b.stable(deref(target)), src
	}
	return deref(target), src
}

func (b *builder) store(dst ir.Expr, t types.Type, src ir.Expr) {
	src = b.before(src, b.capture(func() { b.touchUnions(dst, writing) }))
	b.assign(accessed(dst, t), src)
}

// mayShareTail reports whether the glvalue e may be a base whose padding holds members of a derived class.
func (b *builder) mayShareTail(e ast.Expr) bool {
	c := types.ClassOf(e.Info().Type)
	if c == nil || c.Union || c.DataSize >= c.Size || c.Attrs.Go != "" || b.holdsPointers(c) {
		return false
	}
	switch e := unqualified(e).(type) {
	case *ast.Index:
		return false
	case *ast.Member:
		return types.IsReference(e.Field.Type)
	case *ast.VarRef:
		return types.IsReference(e.Var.Type)
	}
	return true
}

// copyData stores a struct at an offset in dst field by field, which leaves its tail padding alone.
func (b *builder) copyData(dst ir.Expr, offset int64, src ir.Expr, dataSize int64) {
	if !ir.IsPlace(src) || !isCheap(src) {
		src = ir.Use(b.temporary("base", src))
	}
	for _, f := range src.Type().(*ir.Struct).Fields {
		if from := (&ir.Select{X: ir.Clone(src), Field: f}); f.Embedded && f.Offset+f.Type.Size() > dataSize {
			b.copyData(dst, offset+f.Offset, from, dataSize-f.Offset)
		} else {
			b.assign(b.subobject(ir.Clone(dst), offset+f.Offset, f.Type), from)
		}
	}
}

// update emits "dst op= src", and returns the place. The operation is done in the type compute.
func (b *builder) update(dst ir.Expr, t types.Type, op ir.Op, src ir.Expr, compute types.Type) ir.Expr {
	if own, other := b.footprintOf(dst), b.footprintOf(src); other.all.disturbs(own.all) {
		src = b.save(src)
	}
	b.touchUnions(dst, reading)
	src = b.scaled(src, pointee(t))
	kind := ir.KindOf(dst.Type())
	if kind != ir.NoKind && kind != ir.Bool && !isVolatile(t) {
		wide := numberKind(compute)
		wraps := kind.IsInteger() && wide.IsInteger() && (op == ir.Sub || isCommutative(op))
		switch {
		case op.IsShift() && (kind == wide || op == ir.Shr):
			b.emit(&ir.Assign{Op: op, Dst: dst, Src: src})
			return dst
		case kind == wide || wraps:
			b.emit(&ir.Assign{Op: op, Dst: dst, Src: convert(dst.Type(), src)})
			return dst
		}
	}
	src = b.before(src, b.capture(func() { dst = b.repeatable(dst) }))
	b.assign(accessed(dst, t), b.computed(accessed(ir.Clone(dst), t), op, src, compute))
	return dst
}

// computed returns "old op src" as a value of old's type.
func (b *builder) computed(old ir.Expr, op ir.Op, src ir.Expr, compute types.Type) ir.Expr {
	t := old.Type()
	if pointer, ok := t.(*ir.Pointer); ok {
		return offset(convert(ir.PointerTo(pointer.Elem), old), op, src)
	}
	if ir.KindOf(t) != ir.Bool {
		return convert(t, b.operate(op, convert(b.typ(compute), old), src))
	}
	if right := asBool(src); right != nil && (op == ir.And || op == ir.Or) {
		// With the new operand first, short-circuiting skips only the reading of the variable.
		return &ir.Binary{Op: map[ir.Op]ir.Op{ir.And: ir.LogicalAnd, ir.Or: ir.LogicalOr}[op], X: right, Y: old}
	}
	return truth(b.operate(op, convert(b.typ(compute), old), src))
}

func (b *builder) assignBits(e *ast.Assign, member *ast.Member, wanted bool) ir.Expr {
	var bits bitField
	src := b.value(e.Y)
	if b.hasEffect(src) {
		src = b.save(src)
	}
	src = b.before(src, b.capture(func() { bits = b.bitField(member) }))
	if e.Op != ast.NoOp {
		src = b.computed(bits.read(), operators[e.Op], src, e.Compute)
	}
	if bits.write(src); wanted {
		return bits.read()
	}
	return nil
}

// incDec emits "++" or "--". If it is wanted, the result is the place, or the old value after a postfix operator.
func (b *builder) incDec(e *ast.IncDec, wanted bool) ir.Expr {
	t, op := e.X.Info().Type, operators[e.Op]
	compute, one := b.stepOf(t)
	if member := asBitField(e.X); member != nil {
		bits := b.bitField(member)
		var result ir.Expr
		if wanted && e.Postfix {
			result = b.save(bits.read())
		}
		if bits.write(b.computed(bits.read(), op, one, compute)); result == nil {
			result = bits.read()
		}
		return result
	}
	dst := b.place(e.X)
	if !ir.IsPlace(dst) {
		dst = b.located(dst)
	}
	if !wanted {
		b.update(dst, t, op, one, compute)
		return nil
	}
	dst = b.stable(dst)
	result := ir.Clone(dst)
	if e.Postfix && b.postponing.admits(b, e.X) {
		b.postponing.stmts = append(b.postponing.stmts, b.capture(func() { b.update(dst, t, op, one, compute) })...)
		return result
	}
	if e.Postfix {
		result = b.save(b.read(result, t))
	}
	b.update(dst, t, op, one, compute)
	return result
}

// stepOf returns the type in which an object of type t is incremented, and 1.
func (l *lowerer) stepOf(t types.Type) (types.Type, ir.Expr) {
	if !types.IsInt128(t) && (!isNumber(t) || numberKind(t).Size() < 4) {
		t = types.Int
	}
	return types.Plain(t), convert(l.typ(types.Plain(t)), ir.IntLiteral(ir.Int32, 1))
}

// A postponement moves postfix operators behind their statement, where nothing can tell:
//
//	a[n++] = x;      a[n] = x; n++
type postponement struct {
	statement ast.Expr
	uses      map[*ast.Var]int
	stmts     []ir.Stmt
}

// postponingSteps runs body, which emits the whole statement e, and then the steps that could wait.
func (b *builder) postponingSteps(e ast.Expr, body func()) {
	if b.tryDepth > 0 {
		body()
		return
	}
	p := &postponement{statement: e}
	b.postponing = p
	body()
	b.postponing = nil
	b.stmts = append(b.stmts, p.stmts...)
}

// admits reports whether target is a private variable that the statement names nowhere else.
func (p *postponement) admits(b *builder, target ast.Expr) bool {
	ref, ok := target.(*ast.VarRef)
	if p == nil || !ok {
		return false
	}
	if p.uses == nil {
		p.uses = map[*ast.Var]int{}
		walkExpr(p.statement, nil, func(e ast.Expr) {
			if ref, ok := e.(*ast.VarRef); ok {
				p.uses[ref.Var]++
			}
		})
	}
	local, ok := b.locals[ref.Var]
	return ok && !local.indirect && !b.exposed[local.v] && p.uses[ref.Var] == 1
}
