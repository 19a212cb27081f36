package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
	"decuda/transform/internal/library"
)

// A built-in header hands the runtime a Go func by naming a function of its own, and values for its first parameters:
//
//	bool compare(F &f, T &a, T &b) { return f(a, b); }      func compare(f *F, a, b T) bool { return f.call(a, b) }
//	callback<bool(T, T)>(compare, less)                     callback(compare, &less)
//
// The signature says which parameters Go passes by value. Package library later writes a function literal.

// goFunc is the binding of the class template that stands for a Go func of the signature that is its argument.
const goFunc = "func"

// callback lowers a call of the intrinsic. A function that does nothing becomes nil.
func (b *builder) callback(e *ast.Call) ir.Expr {
	signature := b.typ(e.Type).(*ir.Signature)
	var def *ast.Func
	walkExpr(e.Args[0], nil, func(e ast.Expr) {
		if ref, ok := e.(*ast.FuncRef); ok {
			def = b.definition(ref.Func, b.side)
		}
	})
	f := b.callbackFunction(def, signature)
	if b.doesNothing(f) {
		return ir.ZeroOf(signature)
	}
	args := []ir.Expr{&ir.FuncRef{Func: f}}
	for _, arg := range e.Args[1:] {
		var x ir.Expr
		switch t := arg.Info().Type; {
		case isEmptyClass(t):
			b.discard(arg)
			continue
		case types.IsScalar(t):
			x = b.value(arg)
		default:
			x = b.address(arg)
		}
		if _, temporary := unqualified(arg).(*ast.Temporary); temporary || !isCheap(x) {
			x = b.save(x)
		}
		args = append(args, convert(f.Params[len(args)-1].Type, x))
	}
	call := ir.CallRuntime(string(library.Callback), ir.Reads, signature, args...)
	call.Func().Intrinsic = library.Callback
	b.summaries[call.Func()] = 0 // so that it stays among the arguments of the call that takes it
	return call
}

// callbackFunction lowers def, whose parameters are all references, to take what it captures and then those of signature.
func (b *builder) callbackFunction(def *ast.Func, signature *ir.Signature) *ir.Func {
	f := &ir.Func{Symbol: b.funcSymbol(def), Result: signature.Result, ResultIsReference: types.IsReference(def.Type.Result)}
	f = b.helper(sidedKey{"callback " + def.Key + signature.String(), b.side}, f, func(b *builder) {
		b.exposedAST = exposedVariables(def)
		captured := len(def.Params) - len(signature.Params)
		for i, p := range def.Params {
			t := pointee(p.Type)
			v := &ir.Var{Symbol: ir.Symbol{Name: plainName(p.Name), Pos: p.Pos}, Type: b.typ(t)}
			switch {
			case i >= captured:
				v.Reference = !ir.Identical(v.Type, signature.Params[i-captured])
				v.Type = signature.Params[i-captured]
			case isEmptyClass(t):
				b.locals[p] = local{v, false}
				b.emit(&ir.Declare{Var: v})
				continue
			case !types.IsScalar(t):
				v.Type, v.Reference = &ir.Pointer{Elem: v.Type, Rep: ir.Ref}, true
			}
			b.locals[p], b.exposed[v] = local{v, v.Reference}, !v.Reference && b.exposedAST[p]
			f.Params = append(f.Params, v)
		}
		b.body(def)
		b.stmts = withoutIdleDeclarations(b.stmts)
	})
	f.Throws = b.catches && b.summaries[f]&throws != 0
	return f
}

func usedIn(stmts []ir.Stmt) map[*ir.Var]bool {
	used := map[*ir.Var]bool{}
	ir.WalkExprs(ir.NewBlock(stmts...), func(x ir.Expr) bool {
		if ref, ok := x.(*ir.VarRef); ok {
			used[ref.Var] = true
		}
		return true
	})
	return used
}

// withoutIdleDeclarations drops the variables that have no value and no use.
func withoutIdleDeclarations(stmts []ir.Stmt) []ir.Stmt {
	used := usedIn(stmts)
	return slices.DeleteFunc(stmts, func(s ir.Stmt) bool {
		d, ok := s.(*ir.Declare)
		return ok && d.Init == nil && !used[d.Var]
	})
}

func isCallback(x ir.Expr) bool {
	call, ok := x.(*ir.Call)
	return ok && call.Intrinsic() == library.Callback
}

// withCallbacks returns the bound function f, with the effects of the callbacks among its arguments added to its own.
func (l *lowerer) withCallbacks(f *ir.Func, args []ir.Expr) *ir.Func {
	var added effects
	for _, arg := range args {
		if isCallback(arg) {
			added |= l.callEffects(&ir.Call{Callee: arg.(*ir.Call).Args[0]})
		}
	}
	if added&^l.summaries[f] == 0 {
		return f
	}
	g := *f
	l.summaries[&g] = l.summaries[f] | added
	if g.Throws, g.Effect = f.Throws || added&throws != 0, min(f.Effect, ir.Reads); added&writes != 0 {
		g.Effect = ir.Writes
	}
	return &g
}
