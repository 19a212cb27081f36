package sema

import (
	"math"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// associated finds the functions of a name by argument-dependent lookup.
type associated struct {
	search
	namespaces []*namespace
	classes    []*class
}

func (a *associated) addType(t types.Type) {
	switch t := types.Plain(t).(type) {
	case *types.Pointer, *types.Reference, *types.Array:
		a.addType(types.Elem(t))
	case *types.Enum:
		a.addNamespace(a.c.enumHomes[t])
	case *types.Class:
		a.addClass(a.c.classes[t])
	}
}

func (a *associated) addClass(cls *class) {
	if slices.Contains(a.classes, cls) {
		return
	}
	a.classes = append(a.classes, cls)
	a.c.completeClass(cls, a.pos)
	a.addNamespace(cls.namespace)
	for _, b := range cls.friends.get(a.name) {
		a.add(b)
	}
	if cls.outer != nil {
		a.addClass(cls.outer)
	}
	for _, base := range cls.bases {
		a.addClass(base)
	}
	a.addArgumentNamespaces(cls)
}

// addArgumentNamespaces adds the namespaces of template arguments, without instantiating those.
func (a *associated) addArgumentNamespaces(cls *class) {
	for _, arg := range cls.args {
		if arg.kind != typeArg {
			continue
		}
		if inner := types.ClassOf(arg.typ); inner != nil && a.c.classes[inner].state != defined {
			a.addNamespace(a.c.classes[inner].namespace)
		} else {
			a.addType(arg.typ)
		}
	}
}

func (a *associated) addNamespace(n *namespace) {
	for n.parent != nil && slices.Contains(n.parent.inlines, n) {
		n = n.parent
	}
	if !slices.Contains(a.namespaces, n) {
		a.namespaces = append(a.namespaces, n)
		a.inNamespace(n)
	}
}

// findAssociated searches the namespaces and classes of args, up to a horizon.
func (c *Checker) findAssociated(name string, args []ast.Expr, pos source.Pos, horizon int) associated {
	a := associated{search: c.newSearch(name, source.Pos{}, anyName)}
	a.pos, a.allBuiltins, a.horizon = pos, true, horizon
	for _, x := range args {
		a.addType(typeOf(x))
	}
	return a
}

// visibleAssociated leaves out the functions that are declared after a call, unless it depends on a template's parameters.
func (c *Checker) visibleAssociated(name string, args []ast.Expr, pos source.Pos) associated {
	if pos.IsBuiltin() {
		return c.findAssociated(name, args, pos, math.MaxInt)
	}
	written := c.operation
	earlier := c.findAssociated(name, args, pos, c.order(c.scope))
	if !c.scope.inTemplate() {
		return earlier
	}
	all := c.findAssociated(name, args, pos, math.MaxInt)
	if len(all.functions) > len(earlier.functions) && written != nil && written.Position() == pos && c.hasFixedOperands(written) {
		return earlier
	}
	return all
}

// withAssociated adds to functions those that argument-dependent lookup finds.
func (c *Checker) withAssociated(functions overloads, name string, args []ast.Expr, pos source.Pos) overloads {
	a := c.visibleAssociated(name, args, pos)
	// The iterators of vector, string and array are pointers here, where libstdc++'s lead to namespace std.
	if len(functions) == 0 && len(a.functions) == 0 && slices.ContainsFunc(args, func(x ast.Expr) bool { return types.IsPointer(typeOf(x)) }) {
		if std, ok := c.lookupIn(c.global, "std", source.Pos{}, scopeNames).(*namespace); ok {
			a.addNamespace(std)
		}
	}
	if pos.IsBuiltin() { // where the library has its own function, the user's replacement does not compete with it
		for _, f := range functions {
			if f.replacement != nil {
				a.functions = slices.DeleteFunc(a.functions, func(g *function) bool { return g == f.replacement })
			}
		}
	}
	return c.distinct(slices.Concat(functions, a.functions))
}
