package sema

import (
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

var binaryOps = map[syntax.Op]ast.Op{
	"+": ast.Add, "-": ast.Sub, "*": ast.Mul, "/": ast.Div, "%": ast.Rem, "<<": ast.Shl, ">>": ast.Shr,
	"&": ast.And, "|": ast.Or, "^": ast.Xor, "==": ast.Eq, "!=": ast.Ne, "<": ast.Lt, "<=": ast.Le, ">": ast.Gt, ">=": ast.Ge,
	"&&": ast.LogicalAnd, "||": ast.LogicalOr, ",": ast.Comma,
}

func isUnscopedEnum(t types.Type) bool {
	enum, ok := types.Plain(t).(*types.Enum)
	return ok && !enum.Scoped
}

func isIntegral(t types.Type) bool { return types.IsInteger(t) || isUnscopedEnum(t) }

func isNumber(t types.Type) bool { return types.IsArithmetic(t) || isUnscopedEnum(t) }

// promoted returns t after the integral promotions.
func (c *Checker) promoted(t types.Type) types.Type {
	switch plain := types.Plain(t); {
	case isUnscopedEnum(t):
		enum := plain.(*types.Enum)
		if c.promotedEnums[enum] == nil {
			setIn(&c.promotedEnums, enum, c.promotedEnum(enum))
		}
		return c.promotedEnums[enum]
	case plain == types.Char32:
		return types.UInt
	case types.IsInteger(t) && types.SizeOf(t) < types.SizeOf(types.Int), plain == types.WChar:
		return types.Int
	}
	return types.Unqualified(t)
}

// promotedOf is promoted for the type of x, which may be the value of a narrow bit-field.
func (c *Checker) promotedOf(x ast.Expr) types.Type {
	if f := bitFieldBehind(x); f != nil && isIntegral(typeOf(x)) && f.BitWidth < 32 {
		return types.Int
	}
	return c.promoted(typeOf(x))
}

// bitFieldBehind returns the bit-field whose value x is, or nil.
func bitFieldBehind(x ast.Expr) *types.Field {
	switch x := x.(type) {
	case *ast.Member:
		if x.Field.BitField {
			return x.Field
		}
	case *ast.Cast:
		if x.Kind == ast.Load && !x.Explicit {
			return bitFieldBehind(x.X)
		}
	case *ast.Assign:
		return bitFieldBehind(x.X)
	case *ast.IncDec:
		return bitFieldBehind(x.X)
	case *ast.Binary:
		if x.Op == ast.Comma {
			return bitFieldBehind(x.Y)
		}
	}
	return nil
}

func (c *Checker) promote(x ast.Expr) ast.Expr { return c.convertScalar(x, c.promotedOf(x)) }

// countType returns the type for a shift count or an offset of the promoted type t, which needs no more than 64 bits.
func countType(t types.Type) types.Type {
	if types.IsInt128(t) {
		return types.Long
	}
	return t
}

func (c *Checker) count(x ast.Expr) ast.Expr { return c.convertScalar(x, countType(c.promotedOf(x))) }

// commonType applies the usual arithmetic conversions to two promoted types.
func commonType(a, b types.Type) types.Type {
	x, y := types.Plain(a).(types.Basic), types.Plain(b).(types.Basic)
	if x < y {
		a, x, y = b, y, x
	}
	// Among promoted types, the order of types.Basic is that of rank, each signed type before its unsigned one.
	if types.IsInteger(x) && !types.IsUnsigned(x) && types.IsUnsigned(y) && types.SizeOf(x) == types.SizeOf(y) {
		return x + 1
	}
	return a
}

func (c *Checker) badOperands(op syntax.Op, pos source.Pos, operands ...ast.Expr) *failure {
	return c.errorf(pos, "no operator%s takes the arguments (%s)", op, describeAll(operands))
}

// truthValue gives a comparison the type that it has in the language of the unit.
func (c *Checker) truthValue(x ast.Expr) ast.Expr {
	if c.unit.C {
		return cast(ast.Arithmetic, x, types.Int)
	}
	return x
}

func (c *Checker) builtinUnary(op syntax.Op, postfix bool, x ast.Expr, pos source.Pos) ast.Expr {
	switch op {
	case "&":
		if !isLValue(x) || isBitField(x) {
			panic(c.errorf(pos, "the operand of & has no address"))
		}
		if types.IsFunction(typeOf(x)) {
			return c.rvalue(x)
		}
		return addressOf(x)
	case "!":
		return c.truthValue(&ast.Unary{ExprInfo: prvalue(types.Bool, pos), Op: ast.Not, X: c.condition(x)})
	case "++", "--":
		return c.increment(op, postfix, x, pos)
	}
	switch t := decayed(typeOf(x)); {
	case op == "*" && types.IsPointer(t) && !types.IsVoid(types.Elem(t)):
		return &ast.Deref{ExprInfo: lvalue(types.Elem(t), pos), X: c.rvalue(x)}
	case op == "+" && (isNumber(t) || types.IsPointer(t)):
		return c.promote(c.rvalue(x))
	case op == "-" && isNumber(t):
		x = c.promote(x)
		return &ast.Unary{ExprInfo: prvalue(typeOf(x), pos), Op: ast.Neg, X: x}
	case op == "~" && isIntegral(t):
		x = c.promote(x)
		return &ast.Unary{ExprInfo: prvalue(typeOf(x), pos), Op: ast.Complement, X: x}
	}
	panic(c.badOperands(op, pos, x))
}

func (c *Checker) increment(op syntax.Op, postfix bool, x ast.Expr, pos source.Pos) ast.Expr {
	t := typeOf(x)
	if types.IsPointer(t) && isPRValue(x) && !postfix { // the iterator of a vector is a pointer here
		return c.builtinBinary(op[:1], x, intLit(1, types.Int, pos), pos)
	}
	if !types.IsPointer(t) && !types.IsArithmetic(t) && (!c.unit.C || !types.IsEnum(t)) {
		panic(c.badOperands(op, pos, x))
	}
	c.requireModifiable(x, pos)
	c.requireStride(t, pos)
	info := lvalue(t, pos)
	if postfix {
		info = prvalue(types.Unqualified(t), pos)
	}
	return &ast.IncDec{ExprInfo: info, Op: binaryOps[op[:1]], Postfix: postfix, X: x}
}

func (c *Checker) requireModifiable(x ast.Expr, pos source.Pos) {
	switch t := typeOf(x); {
	case !isLValue(x) || types.IsArray(t) || types.IsFunction(t):
		panic(c.errorf(pos, "this %s cannot be assigned to", describe(x)))
	case types.QualifiersOf(t)&types.Const != 0:
		panic(c.errorf(pos, "%s is read-only: its type is %s", nameOf(x), t))
	}
}

// requireStride checks that t, if it is a pointer, can be moved.
func (c *Checker) requireStride(t types.Type, pos source.Pos) {
	if types.IsPointer(t) && !types.IsVoid(types.Elem(t)) {
		c.requireComplete(types.Elem(t), pos)
	}
}

func (c *Checker) builtinIndex(x, i ast.Expr, pos source.Pos) ast.Expr {
	if isIntegral(typeOf(x)) && !isIntegral(typeOf(i)) {
		x, i = i, x
	}
	t := decayed(typeOf(x))
	if !types.IsPointer(t) || !isIntegral(typeOf(i)) || types.IsVoid(types.Elem(t)) {
		panic(c.errorf(pos, "%s cannot be indexed by %s", typeOf(x), typeOf(i)))
	}
	c.requireStride(t, pos)
	element := &ast.Index{ExprInfo: lvalue(types.Elem(t), pos), X: c.rvalue(x), Index: c.count(i)}
	if types.IsArray(typeOf(x)) && !isLValue(x) {
		return moved(element)
	}
	return element
}

func (c *Checker) builtinBinary(op syntax.Op, x, y ast.Expr, pos source.Pos) ast.Expr {
	switch {
	case op == "=":
		x = c.value(x)
		c.requireModifiable(x, pos)
		return &ast.Assign{ExprInfo: lvalue(typeOf(x), pos), X: x, Y: c.copyInit(types.Unqualified(typeOf(x)), y)}
	case isAssignment(op):
		return c.compoundAssignment(op, c.value(x), c.value(y), pos)
	}
	x, y = c.value(x), c.value(y)
	kind := binaryOps[op]
	switch {
	case op == ".*" || op == "->*":
		return c.memberAt(op, x, c.rvalue(y), pos)
	case kind == ast.Comma:
		info := *y.Info()
		info.Pos = pos
		return &ast.Binary{ExprInfo: info, Op: kind, X: x, Y: y}
	case kind == ast.LogicalAnd || kind == ast.LogicalOr:
		return c.truthValue(&ast.Binary{ExprInfo: prvalue(types.Bool, pos), Op: kind, X: c.condition(x), Y: c.condition(y)})
	case kind >= ast.Eq && kind <= ast.Ge:
		return c.truthValue(c.comparison(op, x, y, pos))
	}
	if result := c.pointerArithmetic(kind, x, y, pos); result != nil {
		return result
	}
	xt, yt := c.operandTypesFor(op, x, y, pos)
	return &ast.Binary{ExprInfo: prvalue(xt, pos), Op: kind, X: c.convertScalar(x, xt), Y: c.convertScalar(y, yt)}
}

func (c *Checker) comparison(op syntax.Op, x, y ast.Expr, pos source.Pos) ast.Expr {
	t := c.compositeType(x, y)
	switch {
	case t == nil && c.unit.C && types.IsPointer(decayed(typeOf(x))) && isIntegral(typeOf(y)): // gcc only warns
		return c.comparison(op, c.reinterpretCast(types.ULong, x), y, pos)
	case t == nil && c.unit.C && types.IsPointer(decayed(typeOf(y))) && isIntegral(typeOf(x)):
		return c.comparison(op, x, c.reinterpretCast(types.ULong, y), pos)
	case t == nil:
		panic(c.badOperands(op, pos, x, y))
	case isNumber(t):
		t = commonType(c.promotedOf(x), c.promotedOf(y))
	}
	return &ast.Binary{ExprInfo: prvalue(types.Bool, pos), Op: binaryOps[op], X: c.convertScalar(x, t), Y: c.convertScalar(y, t)}
}

// operandTypesFor returns the types in which an arithmetic operator takes its operands. The first is that of the result.
func (c *Checker) operandTypesFor(op syntax.Op, x, y ast.Expr, pos source.Pos) (xt, yt types.Type) {
	kind := binaryOps[syntax.Op(strings.TrimSuffix(string(op), "="))]
	fits := isIntegral
	if kind >= ast.Add && kind <= ast.Div {
		fits = isNumber
	}
	if !fits(typeOf(x)) || !fits(typeOf(y)) {
		panic(c.badOperands(op, pos, x, y))
	}
	if xt, yt = c.promotedOf(x), c.promotedOf(y); kind == ast.Shl || kind == ast.Shr {
		return xt, countType(yt)
	}
	t := commonType(xt, yt)
	return t, t
}

func (c *Checker) pointerArithmetic(op ast.Op, x, y ast.Expr, pos source.Pos) ast.Expr {
	xt, yt := decayed(typeOf(x)), decayed(typeOf(y))
	if op == ast.Add && types.IsPointer(yt) {
		x, y, xt, yt = y, x, yt, xt
	}
	if op != ast.Add && op != ast.Sub || !types.IsPointer(xt) {
		return nil
	}
	c.requireStride(xt, pos)
	switch {
	case isIntegral(yt):
		return &ast.Binary{ExprInfo: prvalue(xt, pos), Op: op, X: c.rvalue(x), Y: c.count(y)}
	case op == ast.Sub && differInQualifiers(xt, yt):
		return &ast.Binary{ExprInfo: prvalue(types.Long, pos), Op: op, X: c.rvalue(x), Y: c.convertScalar(y, xt)}
	}
	return nil
}

func (c *Checker) compoundAssignment(op syntax.Op, x, y ast.Expr, pos source.Pos) ast.Expr {
	t := typeOf(x)
	assign := &ast.Assign{ExprInfo: lvalue(t, pos), Op: binaryOps[op[:len(op)-1]], X: x}
	switch {
	case types.IsPointer(t) && (op == "+=" || op == "-=") && isIntegral(typeOf(y)):
		c.requireStride(t, pos)
		assign.Compute, assign.Y = types.Unqualified(t), c.count(y)
	case types.IsEnum(t) && !c.unit.C:
		panic(c.badOperands(op, pos, x, y))
	default:
		xt, yt := c.operandTypesFor(op, x, y, pos)
		assign.Compute, assign.Y = xt, c.convertScalar(y, yt)
	}
	c.requireModifiable(x, pos)
	return assign
}

// compositeType returns the type in which two scalars are compared or joined by ?:, or nil.
func (c *Checker) compositeType(x, y ast.Expr) types.Type {
	xt, yt := decayed(typeOf(x)), decayed(typeOf(y))
	isAddress := func(t types.Type) bool {
		return types.IsPointer(t) || types.IsMemberPointer(t) || types.Plain(t) == types.NullPtr
	}
	switch {
	case !types.IsScalar(xt) || !types.IsScalar(yt):
		return nil
	case types.Similar(xt, yt):
		return xt
	case isNumber(xt) && isNumber(yt):
		return commonType(c.promotedOf(x), c.promotedOf(y))
	case isAddress(xt) && c.isNullConstant(y) && types.Plain(xt) != types.NullPtr || types.Plain(xt) == types.NullPtr && isIntegral(yt) && c.isNullConstant(y):
		return xt
	case isAddress(yt) && c.isNullConstant(x):
		return yt
	case !types.IsPointer(xt) || !types.IsPointer(yt):
		return nil
	}
	a, b := types.Elem(xt), types.Elem(yt)
	quals := types.QualifiersOf(a) | types.QualifiersOf(b)
	switch {
	case types.IsVoid(b) || c.derivation(a, b) > 0:
		return pointerTo(types.Qualify(b, quals))
	case types.IsVoid(a) || c.derivation(b, a) > 0 || differInQualifiers(a, b) || c.unit.C:
		return pointerTo(types.Qualify(a, quals))
	}
	return nil
}

func (c *Checker) memberAt(op syntax.Op, object, pointer ast.Expr, pos source.Pos) ast.Expr {
	member, ok := types.Plain(typeOf(pointer)).(*types.MemberPointer)
	if op == "->*" && types.IsPointer(decayed(typeOf(object))) {
		object = deref(c.rvalue(object))
	}
	if !ok || c.derivation(typeOf(object), member.Class) < 0 {
		panic(c.badOperands(op, pos, object, pointer))
	}
	object = c.toBase(c.glvalue(object), member.Class)
	if types.IsFunction(member.Elem) {
		return &overloadSet{ExprInfo: prvalue(types.Void, pos), name: "the member function", object: object, pointer: pointer}
	}
	info := ast.ExprInfo{Pos: pos, Type: types.Qualify(member.Elem, types.QualifiersOf(typeOf(object))), Category: object.Info().Category}
	return &ast.MemberAt{ExprInfo: info, X: object, Pointer: pointer}
}
