package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// funcRef returns f as an lvalue or, if it is a non-static member, a pointer to it.
func (c *Checker) funcRef(f *function, pos source.Pos) ast.Expr {
	if c.use(f, pos); f.Class != nil {
		return &ast.FuncRef{ExprInfo: prvalue(&types.MemberPointer{Class: f.Class, Elem: f.Type}, pos), Func: f.Func}
	}
	return &ast.FuncRef{ExprInfo: lvalue(f.Type, pos), Func: f.Func}
}

// chosenFunction returns what set is once it is known to mean f.
func (c *Checker) chosenFunction(f *function, set *overloadSet) ast.Expr {
	if f.Class != nil && (!set.addressed || set.object != nil) {
		panic(c.errorf(set.Pos, "the member function %s must be called", f.Name))
	}
	x := c.funcRef(f, set.Pos)
	if set.addressed {
		return c.rvalue(x)
	}
	return x
}

// typeOfAddress returns the type of set if it means f.
func (c *Checker) typeOfAddress(f *function, set *overloadSet) types.Type {
	if placeholderIn(f.Type.Result) != nil {
		c.use(f, set.Pos)
	}
	switch {
	case f.Class != nil:
		return &types.MemberPointer{Class: f.Class, Elem: f.Type}
	case set.addressed:
		return pointerTo(f.Type)
	}
	return f.Type
}

// onlyFunction returns the function that set names without any context, or nil.
func (c *Checker) onlyFunction(set *overloadSet) *function {
	if !set.hasArgs {
		if len(set.functions) == 1 && set.functions[0].template == nil {
			return set.functions[0]
		}
		return nil
	}
	var found overloads
	for _, f := range set.functions {
		if f.template != nil {
			if instance, _ := c.deduceFunction(f.template, set.args, set.Pos, func(*deduction, *shape) bool { return true }); instance != nil {
				found = append(found, instance)
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// pickByType returns the function of set that has the type t, or nil.
func (c *Checker) pickByType(set *overloadSet, t *types.Function) *function {
	var instances overloads
	for _, f := range set.functions {
		if f.template != nil {
			f, _ = c.deduceFunction(f.template, set.args, set.Pos, func(d *deduction, s *shape) bool {
				return d.list(s.params, typeArgs(t.Params), false) && (placeholderIn(t.Result) != nil || d.match(s.result, typeArgOf(t.Result), false))
			})
		} else if set.hasArgs {
			continue
		}
		if f == nil || !slices.EqualFunc(f.Type.Params, t.Params, types.Identical) {
			continue
		}
		if placeholderIn(t.Result) == nil {
			if c.typeOfAddress(f, set); !types.Identical(f.Type, t) {
				continue
			}
		}
		if f.from == nil {
			return f
		}
		instances = append(instances, f)
	}
	if len(instances) == 0 {
		return nil
	}
	best, _ := bestOf(instances, func(a, b *function) bool { return c.moreSpecialized(a, b, len(t.Params)) })
	return best
}

// functionFor returns the function of set that a value of type t can be made from, or nil.
func (c *Checker) functionFor(set *overloadSet, t types.Type) *function {
	target := types.NonReference(t)
	if member, ok := types.Plain(target).(*types.MemberPointer); ok {
		target = member.Elem
	} else if types.IsPointer(target) {
		target = types.Elem(target)
	}
	if signature, ok := types.Plain(target).(*types.Function); ok && !c.unit.C {
		return c.pickByType(set, signature)
	}
	return c.onlyFunction(set)
}
