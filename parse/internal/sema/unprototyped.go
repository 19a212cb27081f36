package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// callUndeclared calls a C function that is declared later or in another unit, as gcc before version 14 does.
func (c *Checker) callUndeclared(n *syntax.Name, args []ast.Expr) ast.Expr {
	if later, ok := c.lookupIn(c.global, n.Last.Text, n.Pos, anyName).(overloads); ok {
		return c.call(c.newOverloadSet(later, n), args, n.Pos)
	}
	entity := types.Entity{Name: n.Last.Text, Key: n.Last.Text, Pos: n.Pos}
	return c.callWithoutPrototype(entity, types.Int, args, n.Pos)
}

// callWithoutPrototype takes the types of the parameters from the promoted arguments.
func (c *Checker) callWithoutPrototype(entity types.Entity, result types.Type, args []ast.Expr, pos source.Pos) ast.Expr {
	setIn(&c.lacking, entity.Name, true)
	f := &ast.Func{Entity: entity, Type: &types.Function{Result: result}, Side: ast.Host}
	call := &ast.Call{ExprInfo: c.callInfo(result, pos), Func: f, Args: c.convertArguments(&types.Function{}, args)}
	for _, x := range call.Args {
		f.Type.Params = append(f.Type.Params, typeOf(x))
		f.Params = append(f.Params, &ast.Var{Entity: types.Entity{Pos: pos}, Type: typeOf(x)})
	}
	c.wanted, c.guessed = append(c.wanted, f.Key), append(c.guessed, call)
	return call
}

// fitGuessedCalls converts the arguments of calls without a prototype for the definitions that other units have.
func (c *Checker) fitGuessedCalls(all []*Checker) {
	for _, call := range c.guessed {
		c.guard(func() {
			i := slices.IndexFunc(all, func(other *Checker) bool { return other.external[call.Func.Key] != nil })
			if i < 0 {
				panic(c.undeclared(nil, call.Func.Name, call.Pos))
			}
			f, ok := all[i].external[call.Func.Key].(*function)
			if !ok || !types.Similar(f.Type.Result, call.Type) && !types.IsVoid(f.Type.Result) || len(f.Type.Params) != len(call.Args) ||
				slices.ContainsFunc(f.Type.Params, types.IsClass) {
				panic(c.errorf(call.Pos, "this call of %s needs a declaration with the types of its parameters and result", call.Func.Name))
			}
			call.Func.Type, call.Func.Params, call.Type = f.Type, f.Params, f.Type.Result
			for i, t := range f.Type.Params {
				if types.IsPointer(t) != types.IsPointer(typeOf(call.Args[i])) && !c.isNullConstant(call.Args[i]) {
					panic(c.noConversion(call.Args[i], t))
				}
				call.Args[i] = c.convertScalar(call.Args[i], t)
			}
		})
	}
}
