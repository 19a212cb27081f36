package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// An escapeAnalysis finds the constructors that may keep the address of their object. The others can build a value
// and return it, and a class that has no such constructor can be moved by Go's assignment.
type escapeAnalysis struct {
	linker  *linker
	leaking map[parameter]bool
	pins    map[string]bool
	naming  map[string]bool
}

// A parameter is one of a function's, or its object.
type parameter struct {
	function string
	index    int
}

const objectIndex = -1

func newEscapeAnalysis(k *linker) *escapeAnalysis {
	return &escapeAnalysis{linker: k, leaking: map[parameter]bool{}, pins: map[string]bool{}, naming: map[string]bool{}}
}

// pinned reports whether an object of type t must stay where it was constructed, even when passed or returned.
func (a *escapeAnalysis) pinned(t types.Type) bool {
	c := types.ClassOf(types.Innermost(t))
	if c == nil || !c.Complete || c.Attrs.Go != "" || c.TrivialCopy && c.TrivialDestructor {
		return false
	}
	pinned, ok := a.pins[c.Key]
	if !ok {
		a.pins[c.Key] = false
		pinned = slices.ContainsFunc(a.linker.constructors[c.Key], func(f *ast.Func) bool { return a.leaks(f, objectIndex) }) ||
			slices.ContainsFunc(c.Bases, func(b *types.Base) bool { return a.pinned(b.Class) }) ||
			slices.ContainsFunc(c.Fields, func(f *types.Field) bool { return a.pinned(f.Type) })
		a.pins[c.Key] = pinned
	}
	return pinned
}

// constructsInPlace reports whether a constructor takes the address of its object, and does not return a value.
func (a *escapeAnalysis) constructsInPlace(f *ast.Func) bool {
	return f.Attrs.Go == "" && (a.pinned(f.Class) || a.leaks(f, objectIndex) || a.namesItsObject(f))
}

// namesItsObject reports whether a constructor may reach the object that it builds through the name of a global.
func (a *escapeAnalysis) namesItsObject(constructor *ast.Func) bool {
	names, known := a.naming[constructor.Key]
	if known || !a.linker.hasGlobal[constructor.Class.Key] || constructor.Pos.IsBuiltin() {
		return names
	}
	seen := map[string]bool{}
	var visit func(*ast.Func)
	visit = func(f *ast.Func) {
		if f == nil || seen[f.Key] || a.linker.definition(f, ast.Host) == nil {
			return
		}
		seen[f.Key] = true
		walkFunc(a.linker.definition(f, ast.Host), nil, func(e ast.Expr) {
			if ref, ok := e.(*ast.VarRef); ok && ref.Var.Storage == ast.Global && !isConst(ref.Type) {
				c := types.ClassOf(types.Innermost(ref.Type))
				names = names || c != nil && c.Key == constructor.Class.Key
			}
			visit(namedFunc(e))
		})
	}
	visit(constructor)
	a.naming[constructor.Key] = names
	return names
}

// leaks reports whether f may store, other than in its result, an address within what a parameter refers to.
func (a *escapeAnalysis) leaks(f *ast.Func, index int) bool {
	if f.Attrs.Go != "" || f.Attrs.Intrinsic != "" {
		return false
	}
	key := parameter{f.Key, index}
	if leaks, ok := a.leaking[key]; ok {
		return leaks
	}
	a.leaking[key] = true // for recursion
	leaks := false
	for _, side := range sides {
		if def := a.linker.definition(f, side); def != nil && index < len(def.Params) {
			leaks = leaks || newTracker(a, def, index).run()
		} else {
			leaks = true
		}
	}
	a.leaking[key] = leaks
	return leaks
}

// A tracker follows the address of one object through one function.
type tracker struct {
	*escapeAnalysis
	f       *ast.Func
	this    bool
	aliases map[*ast.Var]bool // pointers and references into the object
	leaked  bool
}

func newTracker(a *escapeAnalysis, f *ast.Func, index int) *tracker {
	t := &tracker{escapeAnalysis: a, f: f, this: index == objectIndex, aliases: map[*ast.Var]bool{}}
	if !t.this {
		t.aliases[f.Params[index]] = true
	}
	return t
}

func (t *tracker) run() bool {
	for _, init := range t.f.Inits {
		t.leaked = t.leaked || t.carries(init.Init) || t.this && t.buildsInPlace(init.Init)
	}
	walkFunc(t.f, func(s ast.Stmt) {
		if decl, ok := s.(*ast.VarDecl); ok && t.carries(decl.Var.Init) {
			t.aliases[decl.Var] = true
			t.leaked = t.leaked || decl.Var.Storage != ast.Automatic
		}
	}, func(e ast.Expr) { t.leaked = t.leaked || t.stores(e) })
	return t.leaked
}

// buildsInPlace reports whether the initialiser of a member keeps the address of that member.
func (t *tracker) buildsInPlace(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Construct:
		return t.leaks(e.Constructor, objectIndex)
	case *ast.Aggregate:
		return slices.ContainsFunc(operandsOf(e), t.buildsInPlace)
	}
	return false
}

// stores reports whether e itself may put the address where it is no longer followed.
func (t *tracker) stores(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Assign:
		return t.carries(e.Y)
	case *ast.Aggregate, *ast.Temporary, *ast.Throw, *ast.Launch:
		return slices.ContainsFunc(operandsOf(e), t.carries)
	case *ast.New:
		return t.carries(e.Init) || t.carries(e.Placement) && t.buildsInPlace(e.Init)
	case *ast.Cast:
		return (e.Kind == ast.PointerToInt || e.Kind == ast.Dynamic || e.Kind == ast.ToDerived) && t.carries(e.X)
	case *ast.Construct:
		return t.passes(e.Constructor, e.Args)
	case *ast.Call:
		if e.Func == nil || e.Virtual {
			return slices.ContainsFunc(operandsOf(e), t.carries)
		}
		return t.carries(e.Object) && t.leaks(e.Func, objectIndex) || t.passes(e.Func, e.Args)
	}
	return false
}

func (t *tracker) passes(f *ast.Func, args []ast.Expr) bool {
	for i, arg := range args {
		if t.carries(arg) && t.leaks(f, i) {
			return true
		}
	}
	return false
}

// carries reports whether e is a glvalue within the object, or a pointer into it.
func (t *tracker) carries(e ast.Expr) bool {
	if e == nil || !isGLValue(e) && pointee(e.Info().Type) == nil {
		return false
	}
	switch e := e.(type) {
	case *ast.This:
		return t.this
	case *ast.VarRef:
		return t.aliases[e.Var]
	case *ast.Member:
		return !types.IsReference(e.Field.Type) && t.carries(e.X)
	case *ast.Cast:
		if e.Kind == ast.Load {
			return t.loadsAlias(e.X)
		}
	case *ast.New:
		return t.carries(e.Placement)
	}
	return slices.ContainsFunc(operandsOf(e), t.carries)
}

// loadsAlias reports whether the pointer stored in the glvalue e may be one of the aliases.
func (t *tracker) loadsAlias(e ast.Expr) bool {
	switch e := unqualified(e).(type) {
	case *ast.VarRef:
		return t.aliases[e.Var] && !types.IsReference(e.Var.Type)
	case *ast.IncDec, *ast.Assign, *ast.Conditional, *ast.Binary:
		return slices.ContainsFunc(operandsOf(e), t.loadsAlias)
	}
	return false
}

// exposedVariables returns the variables that f may reach through a pointer or a reference.
func exposedVariables(f *ast.Func) map[*ast.Var]bool {
	exposed, direct := map[*ast.Var]bool{}, map[*ast.VarRef]bool{}
	walkFunc(f, nil, func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.Cast:
			if e.Kind == ast.Load || e.Kind == ast.ToVoid {
				direct[rootVariable(e.X)] = true
			}
		case *ast.Assign:
			direct[rootVariable(e.X)] = true
		case *ast.IncDec:
			direct[rootVariable(e.X)] = true
		case *ast.VarRef:
			if !direct[e] && (types.ClassOf(types.Innermost(e.Type)) != nil || !isConst(e.Type)) {
				exposed[e.Var] = true
			}
		}
	})
	return exposed
}

// rootVariable returns the variable of which the glvalue e is a member or an element, or nil.
func rootVariable(e ast.Expr) *ast.VarRef {
	switch e := unqualified(e).(type) {
	case *ast.VarRef:
		return e
	case *ast.Member:
		return rootVariable(e.X)
	case *ast.Index:
		if decay := asCast(e.X, ast.ArrayDecay); decay != nil {
			return rootVariable(decay.X)
		}
	}
	return nil
}
