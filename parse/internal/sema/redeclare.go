package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// peers returns the functions in target that f could be another declaration of.
func (c *Checker) peers(f *function, target *scope) (peers overloads) {
	switch {
	case f.Kind == ast.Constructor:
		return f.owner.constructors
	case f.Kind == ast.Destructor && f.owner != nil && f.owner.destructor != nil:
		return overloads{f.owner.destructor}
	case f.conversion && f.owner != nil:
		return slices.DeleteFunc(slices.Clone(f.owner.conversions), func(p *function) bool { return p.Name != f.Name && p.template == nil })
	}
	for _, b := range target.table().get(f.Name) {
		if peer, ok := b.symbol.(*function); ok && peer.owner == f.owner {
			peers = append(peers, peer)
		}
	}
	return peers
}

func sameParameters(a, b *function) bool {
	return a.Type.Variadic == b.Type.Variadic && a.Type.This == b.Type.This && a.ref == b.ref &&
		slices.EqualFunc(a.Type.Params, b.Type.Params, types.Identical)
}

// redeclared returns the function that f is another declaration of, or nil.
func (c *Checker) redeclared(f *function, d *declared, target *scope) *function {
	var builtin *function
	for _, old := range c.peers(f, target) {
		switch {
		case old.template != nil || d.Name.Last.HasArgs:
		case !sameParameters(old, f) && (!c.unit.C || old.Pos.IsBuiltin() && (d.Body.IsValid() || !d.Func().NoPrototype)):
		case old.Pos.IsBuiltin() == f.Pos.IsBuiltin() || f.owner != nil:
			if f.Pos.IsBuiltin() && f.Side&old.Side == 0 {
				f.OtherSide, old.OtherSide, old.replacement = old.Func, f.Func, nil
				return old
			}
			return old
		case old.Pos.IsBuiltin():
			builtin = old
		default:
			f.replacement = old
		}
	}
	switch {
	case d.specializes:
		return c.namedInstance(f, d, c.peers(f, target))
	case builtin != nil && !d.Body.IsValid() && !f.Internal && types.Similar(builtin.Type.Result, f.Type.Result):
		c.prototyped = append(c.prototyped, prototype{builtin, f.Key})
		return builtin
	case builtin != nil:
		builtin.replacement = f
		if f.OtherSide = builtin.Func; builtin.Side&^f.Side == 0 {
			f.OtherSide = builtin.OtherSide
		}
	case d.Name.IsQualified():
		panic(c.errorf(f.Pos, "%s matches no earlier declaration", d.Name))
	}
	return nil
}

// A prototype is a built-in function that the user declares too, or calls from C, with the key that a definition would have.
type prototype struct {
	builtin *function
	key     string
}

// unbindRedefined makes the built-in functions that this unit declares, and another defines, mean that definition.
func (c *Checker) unbindRedefined(all []*Checker) {
	for _, p := range c.prototyped {
		for _, other := range all {
			if def, ok := other.external[p.key].(*function); ok && other != c && types.Identical(def.Type, p.builtin.Type) {
				f := p.builtin.Func
				*f = ast.Func{Entity: def.Entity, Type: f.Type, Params: f.Params, Side: def.Side}
				c.wanted = append(c.wanted, p.key)
			}
		}
	}
}

func (c *Checker) mergeFunction(old, f *function, d *declared) {
	if old.OtherSide == f.Func {
		if d.Body.IsValid() {
			panic(c.errorf(f.Pos, "of two built-in functions that differ by side, only the first may have a body"))
		}
		return
	}
	if !types.Similar(old.declaredResult, f.declaredResult) && placeholderIn(f.declaredResult) == nil {
		panic(c.errorf(f.Pos, "%s was declared with the result type %s", f.Name, old.declaredResult).note(old.Pos, "the earlier declaration"))
	}
	if old.Pos.IsBuiltin() && !f.Pos.IsBuiltin() && !d.specializes {
		return
	}
	if c.unit.C && d.Func() != nil && !d.Func().NoPrototype {
		old.Type, old.Params, old.defaults, old.noPrototype = f.Type, f.Params, f.defaults, false
	}
	for i, def := range f.defaults {
		if def.tokens.IsValid() {
			old.defaults[i] = def
		}
	}
	if side := sideIn(d.specs.Flags); d.specializes && side != 0 {
		old.Side = f.Side
	} else if side != 0 {
		old.Side |= side
	}
	if f.Kind == ast.Kernel {
		old.Kind, old.Side = ast.Kernel, ast.Device
	}
	old.deleted = old.deleted || f.deleted
	old.Constexpr, old.NoReturn = old.Constexpr || f.Constexpr, old.NoReturn || f.NoReturn
	old.Inline = old.Inline || f.Inline || d.specializes
	if !f.Comments.IsZero() && (d.Body.IsValid() && len(f.Comments.Leading) > 0 || old.Comments.IsZero()) {
		old.Comments = f.Comments
	}
}
