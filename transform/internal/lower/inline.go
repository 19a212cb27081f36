package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// A library function marked [[decuda::inline]] is replaced by its one expression, or by the one that it returns first:
//
//	v[i] = make_float2(x, f());      v.Data[i] = cuda.Float2{x, f()}
//
// The body is lowered with a placeholder for each argument. An argument then takes the place of its placeholder,
// unless that would repeat it, skip it or change its turn; then the placeholder becomes a variable.

// An argument is the value for a placeholder.
type argument struct {
	placeholder *ir.Var
	x           ir.Expr
}

func (b *builder) canSubstitute(f *ast.Func) bool {
	def := b.definition(f, b.side)
	if def == nil || f.Type.Variadic || slices.Contains(b.substituting, def) {
		return false
	}
	stmts := b.liveStatements(def.Body)
	if def.Kind == ast.Constructor || len(stmts) == 0 {
		return len(stmts) == 0 && types.IsVoid(def.Type.Result)
	}
	if _, computes := stmts[0].(*ast.ExprStmt); computes {
		if stmts = stmts[1:]; len(stmts) == 0 {
			return true
		}
		exit, returns := stmts[0].(*ast.Return)
		return returns && exit.X == nil
	}
	_, returns := stmts[0].(*ast.Return)
	return returns
}

// onHostIntrinsic is a constant of each side. With it a header uses the runtime on the host, and C++ on the device.
const onHostIntrinsic = "onHost"

// liveStatements lists what s does on this side, without the blocks that "if constexpr" leaves.
func (b *builder) liveStatements(s ast.Stmt) []ast.Stmt {
	switch s := s.(type) {
	case nil, *ast.Empty:
		return nil
	case *ast.Block:
		var live []ast.Stmt
		for _, inner := range s.Stmts {
			live = append(live, b.liveStatements(inner)...)
		}
		return live
	case *ast.If:
		if call, ok := s.Cond.(*ast.Call); ok && call.Func != nil && call.Func.Attrs.Intrinsic == onHostIntrinsic {
			if b.side == ast.Host {
				return b.liveStatements(s.Then)
			}
			return b.liveStatements(s.Else)
		}
	}
	return []ast.Stmt{s}
}

func (b *builder) substitute(f *ast.Func, object ast.Expr, args []ast.Expr, order ast.Order) ir.Expr {
	def := b.definition(f, b.side)
	inner := frame{locals: map[*ast.Var]local{}}
	var operands []operand
	if object != nil {
		operands = append(operands, b.inlineOperand(object, true))
	}
	for i, arg := range args {
		if b.passedByAddress(def.Type.Params[i]) {
			operands = append(operands, func() ir.Expr { return b.addr(b.materialize(arg, false)) })
		} else {
			operands = append(operands, b.inlineOperand(arg, types.IsReference(def.Type.Params[i])))
		}
	}
	var bound []argument
	for i, x := range b.inOrder(b.orderedFirst(order, len(operands), len(args)), operands...) {
		v := ir.NewTemp("this", x.Type())
		bound = append(bound, argument{v, x})
		if i -= len(operands) - len(args); i >= 0 {
			p := def.Params[i]
			v.Name, v.Reference = plainName("_" + p.Name)[1:], types.IsReference(p.Type) && !isPlainTemporary(b, args[i]) && !types.IsFunction(pointee(p.Type))
			v.Reference = v.Reference || b.passedByAddress(p.Type)
			inner.locals[p] = local{v, v.Reference}
			if v.Name == "" {
				v.Name = "unused"
			}
		} else if isPlainTemporary(b, object) {
			inner.this = addressOf(ir.Use(v))
		} else {
			inner.this, v.Reference = ir.Use(v), true
		}
	}
	var result ir.Expr
	outer, postponing := b.frame, b.postponing
	b.frame, b.postponing, b.substituting = inner, nil, append(b.substituting, def)
	stmts := b.capture(func() { result = b.inlineBody(def) })
	b.frame, b.postponing, b.substituting = outer, postponing, b.substituting[:len(b.substituting)-1]
	return b.placeArguments(bound, stmts, result)
}

// isPlainTemporary reports whether the glvalue e is a temporary that a placeholder can hold by value.
func isPlainTemporary(b *builder, e ast.Expr) bool {
	temporary, ok := unqualified(e).(*ast.Temporary)
	return ok && !needsDestruction(temporary.Type) && !b.needsPlace(temporary.X)
}

func (b *builder) inlineOperand(e ast.Expr, byReference bool) operand {
	switch {
	case !byReference:
		return b.valueOf(e)
	case isPlainTemporary(b, e):
		return b.valueOf(unqualified(e).(*ast.Temporary).X)
	case types.IsFunction(e.Info().Type):
		return b.addressOperand(e)
	}
	return func() ir.Expr {
		// A constant or a built-in variable needs no home unless the body keeps its address.
		place := b.place(e)
		if b.touchUnions(place, accessTo(e)); !ir.IsPlace(place) && isCheap(place) {
			return &ir.Addr{X: place, Of: ir.PointerTo(place.Type())}
		}
		return b.addr(place)
	}
}

func (b *builder) inlineBody(def *ast.Func) ir.Expr {
	if def.Kind == ast.Constructor {
		return b.builtValue(def)
	}
	if stmts := b.liveStatements(def.Body); len(stmts) > 0 {
		var x ast.Expr
		switch s := stmts[0].(type) {
		case *ast.Return:
			x = s.X
		case *ast.ExprStmt:
			x = s.X
		}
		switch {
		case x == nil:
		case types.Plain(def.Type.Result) == types.Void:
			if call, ok := x.(*ast.Call); ok && types.IsVoid(call.Type) {
				return b.call(call, nil)
			}
			b.discard(x)
		case types.IsReference(def.Type.Result):
			return b.address(x)
		default:
			return b.value(x)
		}
	}
	return nil
}

// placeArguments emits the statements of a substituted body, and returns its result.
func (b *builder) placeArguments(args []argument, stmts []ir.Stmt, result ir.Expr) ir.Expr {
	body := ir.NewBlock(slices.Clone(stmts)...)
	if result != nil {
		body.Stmts = append(body.Stmts, &ir.Return{Value: result})
	}
	inTurn := len(stmts) == 0 && b.usedInTurn(args, result)
	changes := b.footprintOfStmts(body.Stmts)
	for _, arg := range args {
		changes.add(b.footprintOf(arg.x))
	}
	replaced := map[*ir.Var]ir.Expr{}
	for _, arg := range args {
		fits := inTurn && !b.isSteady(arg.x) || isCheap(arg.x) && !b.footprintOf(arg.x).conflicts(changes)
		if (fits || b.isSteady(arg.x)) && !needsHome(arg.placeholder, body) {
			replaced[arg.placeholder] = arg.x
		} else {
			b.emit(&ir.Declare{Var: arg.placeholder, Init: b.housed(arg.x)})
		}
	}
	replace := func(x ir.Expr) ir.Expr {
		if ref, ok := x.(*ir.VarRef); ok && replaced[ref.Var] != nil {
			return ir.Clone(replaced[ref.Var])
		}
		return simplified(x)
	}
	for _, s := range stmts {
		ir.RewriteExprs(s, replace)
		ir.RewriteExprs(s, b.housedAddress)
	}
	if result != nil {
		result = ir.Rewrite(result, replace)
	}
	b.stmts = append(b.stmts, stmts...)
	if result == nil {
		return nil
	}
	return b.housed(result)
}

// housed gives a variable to each plain value whose address x still takes.
func (b *builder) housed(x ir.Expr) ir.Expr { return ir.Rewrite(x, b.housedAddress) }

func (b *builder) housedAddress(x ir.Expr) ir.Expr {
	switch x := x.(type) {
	case *ir.Addr:
		x.X = b.located(x.X)
	case *ir.Decay:
		x.X = b.located(x.X)
	}
	return x
}

// isSteady reports whether x is cheap and has the same value wherever it stands in a substituted body.
func (b *builder) isSteady(x ir.Expr) bool { return isCheap(x) && b.footprintOf(x).all == 0 }

// usedInTurn reports whether the body uses each argument that is not steady exactly once, in order, on every path,
// and before it does anything itself.
func (b *builder) usedInTurn(args []argument, body ir.Expr) bool {
	waiting := slices.DeleteFunc(slices.Clone(args), func(a argument) bool { return b.isSteady(a.x) })
	if body == nil {
		return len(waiting) == 0
	}
	effectful := slices.ContainsFunc(waiting, func(a argument) bool { return b.hasEffect(a.x) })
	next, ok := 0, true
	var visit func(x ir.Expr, certain bool)
	visit = func(x ir.Expr, certain bool) {
		if i := slices.IndexFunc(waiting, func(a argument) bool { return isUseOf(x, a.placeholder) }); i >= 0 {
			ok = ok && certain && i == next
			next++
		}
		binary, _ := x.(*ir.Binary)
		_, lazy := x.(*ir.Choice)
		certain = certain && !isCallback(x)
		ir.Operands(x, func(operand *ir.Expr) {
			visit(*operand, certain)
			certain = certain && !lazy && (binary == nil || !binary.Op.IsLogical())
		})
		if call, isCall := x.(*ir.Call); isCall && next < len(waiting) {
			ok = ok && b.callEffects(call)&writes == 0 && (!effectful || b.callEffects(call) == 0)
		}
	}
	visit(body, true)
	// The body's own reads must not overtake an argument that writes.
	own := b.footprintOf(body).loose
	return ok && next == len(waiting) &&
		!slices.ContainsFunc(waiting, func(a argument) bool { return b.footprintOf(a.x).all.disturbs(own) })
}

// needsHome reports whether the body assigns v or takes its address.
func needsHome(v *ir.Var, body *ir.Block) bool {
	needed := false
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok && isUseOf(ir.Outermost(assign.Dst), v) {
			needed = true
		}
		return true
	})
	ir.WalkExprs(body, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Addr:
			needed = needed || isUseOf(ir.Outermost(x.X), v)
		case *ir.Decay:
			needed = needed || isUseOf(ir.Outermost(x.X), v)
		}
		return true
	})
	return needed
}
