package lower

import (
	"strconv"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

var operators = [...]ir.Op{
	ast.Neg: ir.Neg, ast.Complement: ir.Complement, ast.Not: ir.Not, ast.Add: ir.Add, ast.Sub: ir.Sub, ast.Mul: ir.Mul,
	ast.Div: ir.Div, ast.Rem: ir.Rem, ast.Shl: ir.Shl, ast.Shr: ir.Shr, ast.And: ir.And, ast.Or: ir.Or, ast.Xor: ir.Xor,
	ast.Eq: ir.Eq, ast.Ne: ir.Ne, ast.Lt: ir.Lt, ast.Le: ir.Le, ast.Gt: ir.Gt, ast.Ge: ir.Ge,
	ast.LogicalAnd: ir.LogicalAnd, ast.LogicalOr: ir.LogicalOr,
}

// value lowers an expression that is not void. It emits what must run first, and returns the rest.
func (b *builder) value(e ast.Expr) ir.Expr {
	if isGLValue(e) {
		return b.load(e)
	}
	t := b.typ(e.Info().Type)
	if b.needsPlace(e) {
		v := ir.NewTemp("value", t)
		b.define(v, e)
		return ir.Use(v)
	}
	if x := b.leaf(e, t); x != nil {
		return x
	}
	switch e := e.(type) {
	case *ast.AddrOf:
		return b.coerce(t, b.address(e.X))
	case *ast.Unary:
		if e.Op == ast.Not {
			return ir.Negate(truth(b.value(e.X)))
		}
		if isWide(t) {
			return ir.CallRuntime(wideMethods[operators[e.Op]], ir.Pure, t, b.value(e.X))
		}
		return &ir.Unary{Op: operators[e.Op], X: b.value(e.X)}
	case *ast.Binary:
		return b.binary(e)
	case *ast.Assign:
		return b.coerce(t, b.assignment(e, true))
	case *ast.IncDec:
		return b.coerce(t, b.incDec(e, true))
	case *ast.Conditional:
		return b.choose(e, t, b.value)
	case *ast.Cast:
		return b.cast(e, t)
	case *ast.Call:
		return b.coerce(t, b.call(e, nil))
	case *ast.Construct:
		return b.constructValue(e)
	case *ast.Aggregate:
		return b.composite(e, t)
	case *ast.New:
		return b.coerce(t, b.newExpr(e))
	case *ast.VaArg:
		return b.vaArg(e, t)
	case *ast.StmtExpr:
		return b.statementExpr(e, t)
	}
	b.discard(e)
	return ir.ZeroOf(t)
}

func (b *builder) valueOf(e ast.Expr) operand { return func() ir.Expr { return b.value(e) } }

// leaf lowers a prvalue that has no operands, and returns nil for any other.
func (b *builder) leaf(e ast.Expr, t ir.Type) ir.Expr {
	switch e := e.(type) {
	case *ast.IntLit:
		return intLiteral(t, e)
	case *ast.FloatLit:
		return floatLiteral(t, e)
	case *ast.StringLit:
		return textLiteral(e, t)
	case *ast.Zero, *ast.Uninitialized:
		return ir.ZeroOf(t)
	case *ast.Sizeof:
		size := ir.IntLiteral(t, e.Value)
		if !e.Align && isNumber(e.Of) && b.typ(e.Of).Size() == e.Value {
			size.SizeOf = b.typ(e.Of)
		}
		return size
	case *ast.ConstantRef:
		return b.coerce(t, b.macro(e.Constant))
	case *ast.EnumeratorRef:
		return b.enumeratorValue(e.Enumerator, t)
	case *ast.FuncRef:
		return b.functionValue(e)
	case *ast.FieldRef:
		return ir.IntLiteral(t, e.Field.Offset+memberPointerBias)
	case *ast.This:
		if b.this == nil {
			b.unsupportedf(e.Pos, "this in an aggregate", "a default member initialiser of an aggregate uses another member")
			return ir.ZeroOf(t)
		}
		return ir.Clone(b.this)
	case *ast.OnDevice:
		return ir.BoolLiteral(b.side == ast.Device)
	}
	return nil
}

// memberPointerBias is added to the offset in a pointer to a data member, so that the null one is zero.
const memberPointerBias = 1

func intLiteral(t ir.Type, e *ast.IntLit) ir.Expr {
	switch kind := ir.KindOf(t); {
	case kind == ir.Bool:
		return ir.BoolLiteral(e.Value != 0)
	case isWide(t) && e.Value != 0:
		return convert(t, ir.IntLiteral(ir.Int64, e.Value))
	case !kind.IsInteger():
		return ir.ZeroOf(t)
	}
	literal := ir.IntLiteral(t, e.Value)
	if text := e.Spelling; strings.HasPrefix(text, "'") {
		if r, _, rest, err := strconv.UnquoteChar(text[1:], '\''); err == nil && rest == "'" && int64(r) == literal.Int {
			literal.Spelling = text
		}
		return literal
	}
	text := strings.ReplaceAll(strings.TrimRight(e.Spelling, "uUlLzZ"), "'", "_")
	if v, err := strconv.ParseUint(text, 0, 64); err == nil && int64(v) == literal.Int && (literal.Int >= 0 || ir.KindOf(t) == ir.Uint64) {
		literal.Spelling = text
	}
	return literal
}

func floatLiteral(t ir.Type, e *ast.FloatLit) ir.Expr {
	literal := ir.FloatLiteral(t, e.Value)
	text := strings.TrimRight(e.Spelling, "fFlL")
	if v, err := strconv.ParseFloat(text, int(8*t.Size())); err == nil && v == literal.Float {
		literal.Spelling = text
	}
	return literal
}

// text lowers a string literal to an array or to a pointer.
func textLiteral(e *ast.StringLit, t ir.Type) ir.Expr {
	if _, isArray := t.(*ir.Array); isArray {
		return &ir.Text{Of: t, Value: e.Value}
	}
	return convert(t, &ir.Text{Of: ir.PointerTo(ir.Int8), Value: e.Value})
}

func (b *builder) binary(e *ast.Binary) ir.Expr {
	switch e.Op {
	case ast.Comma:
		b.discardBefore(e.X)
		return b.value(e.Y)
	case ast.LogicalAnd, ast.LogicalOr:
		return b.logical(e)
	}
	op := operators[e.Op]
	first := 2
	if load := asCast(e.X, ast.Load); load != nil && b.side == ast.Host && isCommutative(op) {
		if _, plain := load.X.(*ast.VarRef); plain {
			first = 0 // g++ reads a variable after the other operand
		}
	}
	operands := b.inOrder(first, b.valueOf(e.X), b.valueOf(e.Y))
	if row := pointee(e.X.Info().Type); isVariableSized(row) && !op.IsComparison() {
		return b.rowArithmetic(op, operands[0], operands[1], row)
	}
	return b.operate(op, operands[0], operands[1])
}

func isCommutative(op ir.Op) bool {
	return op == ir.Add || op == ir.Mul || op == ir.And || op == ir.Or || op == ir.Xor || op == ir.Eq || op == ir.Ne
}

// operate applies an operator to numbers or pointers.
func (b *builder) operate(op ir.Op, x, y ir.Expr) ir.Expr {
	_, isFunc := x.Type().(*ir.Signature)
	switch {
	case isFunc && op != ir.Eq && op != ir.Ne:
		return b.orderFunctions(op, x, y)
	case isFunc && !isZero(x) && !isZero(y):
		same := ir.Expr(ir.CallRuntime("cxx.SameFunction", ir.Pure, ir.Bool, x, y))
		if op == ir.Ne {
			same = ir.Negate(same)
		}
		return same
	case isPointer(x) && isPointer(y) && op == ir.Sub:
		return &ir.Distance{X: x, Y: convert(x.Type(), y)}
	case isPointer(x) && !op.IsComparison():
		return offset(x, op, y)
	case isFunc || isPointer(x):
		return comparePointers(op, x, y)
	case isWide(x.Type()):
		return operateWide(op, x, y)
	case op.IsComparison():
		return compare(op, x, b.coerce(x.Type(), y))
	case op.IsShift():
		return &ir.Binary{Op: op, X: x, Y: y}
	}
	return &ir.Binary{Op: op, X: x, Y: b.coerce(x.Type(), y)}
}

// orderFunctions compares a pointer to a function with null, which lies below it.
func (b *builder) orderFunctions(op ir.Op, x, y ir.Expr) ir.Expr {
	if !isZero(x) && !isZero(y) {
		b.unsupportedf(b.pos, "order of functions", "pointers to functions have no order in Go")
	}
	return compare(op, truth(x), truth(y))
}

func comparePointers(op ir.Op, x, y ir.Expr) ir.Expr {
	equality := op == ir.Eq || op == ir.Ne
	if isZero(x) && equality {
		x, y = y, x
	}
	if isZero(y) && equality {
		if op == ir.Ne {
			return truth(x)
		}
		return ir.Negate(truth(x))
	}
	general := &ir.Pointer{Elem: ir.ElemOf(x.Type())}
	return &ir.Binary{Op: op, X: convert(general, x), Y: convert(general, y)}
}

// offset adds a count to a pointer, or subtracts it.
func offset(p ir.Expr, op ir.Op, count ir.Expr) ir.Expr {
	count = asIndex(count)
	if op == ir.Sub {
		if !ir.KindOf(count.Type()).IsSigned() || count.Type().Size() < 4 {
			count = convert(ir.Int64, count)
		}
		count = &ir.Unary{Op: ir.Neg, X: count}
	}
	return &ir.Offset{X: p, Count: count}
}

// asIndex returns an integer without the widening that an index does not need.
func asIndex(x ir.Expr) ir.Expr {
	if ir.KindOf(x.Type()) == ir.Bool {
		return convert(ir.Int32, x)
	}
	if c, ok := x.(*ir.Convert); ok {
		if from := ir.KindOf(c.X.Type()); from.IsInteger() && (isWidening(from, ir.KindOf(c.Of)) || ir.KindOf(c.Of).IsInteger() && c.Of.Size() == 8) {
			return c.X
		}
	}
	return x
}

func (b *builder) logical(e *ast.Binary) ir.Expr {
	x := truth(b.value(e.X))
	if value, known := knownTruth(x); known {
		if value == (e.Op == ast.LogicalOr) {
			return ir.BoolLiteral(value)
		}
		return truth(b.value(e.Y))
	}
	var y ir.Expr
	stmts := b.branch(func() { y = truth(b.value(e.Y)) })
	if len(stmts) == 0 {
		return &ir.Binary{Op: operators[e.Op], X: x, Y: y}
	}
	holds := b.temporary("ok", x)
	stmts = append(stmts, b.capture(func() { b.assign(ir.Use(holds), y) })...)
	b.emitUnlessDecided(e.Op, ir.Use(holds), stmts)
	return ir.Use(holds)
}

// emitUnlessDecided emits the statements of the right operand of && or ||.
func (b *builder) emitUnlessDecided(op ast.Op, left ir.Expr, right []ir.Stmt) {
	if op == ast.LogicalAnd {
		b.emitIf(left, right, nil)
	} else {
		b.emitIf(left, nil, right)
	}
}

// choose lowers "?:" to a t, with each branch lowered by arm.
func (b *builder) choose(e *ast.Conditional, t ir.Type, arm func(ast.Expr) ir.Expr) ir.Expr {
	lower := func(e ast.Expr) ir.Expr {
		if types.IsVoid(e.Info().Type) || isThrow(e) {
			b.discard(e)
			return ir.ZeroOf(t)
		}
		return b.coerce(t, arm(e))
	}
	cond := truth(b.value(e.Cond))
	if value, known := knownTruth(cond); known && value {
		return lower(e.Then)
	} else if known {
		return lower(e.Else)
	}
	var x, y ir.Expr
	then := b.branch(func() { x = lower(e.Then) })
	otherwise := b.branch(func() { y = lower(e.Else) })
	if len(then) == 0 && len(otherwise) == 0 {
		return &ir.Choice{Cond: cond, Then: x, Else: y}
	}
	chosen := b.blank("chosen", t)
	finish := func(stmts []ir.Stmt, result ir.Expr) []ir.Stmt {
		if terminates(stmts) {
			return stmts
		}
		return append(stmts, b.capture(func() { b.assign(ir.Use(chosen), result) })...)
	}
	b.emitIf(cond, finish(then, x), finish(otherwise, y))
	return ir.Use(chosen)
}

func isThrow(e ast.Expr) bool {
	_, ok := e.(*ast.Throw)
	return ok
}

// eitherBranch lowers "?:" to an if statement.
func (b *builder) eitherBranch(e *ast.Conditional, arm func(ast.Expr)) {
	cond := truth(b.value(e.Cond))
	if value, known := knownTruth(cond); known && value {
		arm(e.Then)
	} else if known {
		arm(e.Else)
	} else {
		b.emitIf(cond, b.branch(func() { arm(e.Then) }), b.branch(func() { arm(e.Else) }))
	}
}

func (b *builder) statementExpr(e *ast.StmtExpr, t ir.Type) ir.Expr {
	var result *ir.Var
	if e.Result != nil && t != ir.Void {
		result = b.blank("result", t)
	}
	b.emit(ir.NewBlock(b.inScope(&ast.Block{Stmts: e.Body}, func() {
		b.statements(e.Body)
		b.fullStatement(func() {
			if result != nil {
				b.initialize(ir.Use(result), e.Result, true)
			} else if e.Result != nil {
				b.discard(e.Result)
			}
		})
	})...))
	if result == nil {
		return nil
	}
	return ir.Use(result)
}

// discardBefore evaluates the left operand of a comma, whose effects must be complete when the right one starts.
func (b *builder) discardBefore(e ast.Expr) {
	postponing := b.postponing
	b.postponing = nil
	b.discard(e)
	b.postponing = postponing
}

// discard evaluates e for its effects.
func (b *builder) discard(e ast.Expr) {
	if t := e.Info().Type; !isGLValue(e) && (needsDestruction(t) || b.escapes.pinned(t)) && !isThrow(e) {
		b.materialize(e, false)
		return
	}
	switch e := e.(type) {
	case *ast.Assign:
		b.assignment(e, false)
	case *ast.IncDec:
		b.incDec(e, false)
	case *ast.Call:
		b.drop(b.call(e, nil))
	case *ast.Conditional:
		b.eitherBranch(e, b.discard)
	case *ast.Binary:
		b.discardBinary(e)
	case *ast.Cast:
		b.discardCast(e)
	case *ast.Temporary:
		b.discard(e.X)
	case *ast.Delete:
		b.deleteExpr(e)
	case *ast.Throw:
		b.throw(e)
	case *ast.Launch:
		b.launch(e)
	case *ast.StmtExpr:
		b.statementExpr(e, ir.Void)
	case *ast.VaStart:
		b.vaStart(e)
	case *ast.Construct, *ast.New, *ast.VaArg:
		b.drop(b.value(e))
	default:
		for _, operand := range operandsOf(e) {
			if operand != nil {
				b.discard(operand)
			}
		}
	}
}

func (b *builder) discardCast(e *ast.Cast) {
	if e.Kind == ast.Dynamic && isGLValue(e) {
		b.drop(b.address(e))
	} else {
		b.discard(e.X)
	}
}

func (b *builder) discardBinary(e *ast.Binary) {
	if e.Op != ast.LogicalAnd && e.Op != ast.LogicalOr {
		b.discardBefore(e.X)
		b.discard(e.Y)
		return
	}
	x := truth(b.value(e.X))
	if value, known := knownTruth(x); !known {
		b.emitUnlessDecided(e.Op, x, b.branch(func() { b.discard(e.Y) }))
	} else if value == (e.Op == ast.LogicalAnd) {
		b.discard(e.Y)
	}
}

// isEmptyClass reports whether an object of type t has no bytes of its own. As a base it overlaps other objects.
func isEmptyClass(t types.Type) bool {
	c := types.ClassOf(t)
	return c != nil && c.Empty && c.Attrs.OpaqueSize == 0
}
