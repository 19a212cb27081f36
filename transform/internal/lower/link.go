package lower

import (
	"cmp"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/internal/types"
)

// A sidedKey names an entity as one side sees it.
type sidedKey struct {
	key  string
	side ast.Side
}

var sides = [...]ast.Side{ast.Host, ast.Device}

// A linker finds the definition of each entity among all units.
type linker struct {
	diags        *diag.List
	funcs        map[sidedKey]*ast.Func
	vars         map[sidedKey]*ast.Var
	classes      map[sidedKey]*ast.Class
	complete     map[string]*types.Class
	constructors map[string][]*ast.Func // by the key of their class
	hasGlobal    map[string]bool        // by the key of a class
	unitOf       map[*ast.Func]*ast.Unit
	fileOf       map[*types.Class]*source.File // the input whose unit defines it

	// Ranks give the source order. They are even, which leaves room for what has no place of its own.
	ranks        map[string]int
	commentRanks map[*ast.Comment]int
	lastRank     int

	main          *ast.Func
	addresses     addressFlow
	makesPointers bool // the program casts an integer variable to a pointer
	catches       bool // the program has a try block
}

func link(program *ast.Program, diags *diag.List) *linker {
	k := &linker{
		diags:        diags,
		funcs:        map[sidedKey]*ast.Func{},
		vars:         map[sidedKey]*ast.Var{},
		classes:      map[sidedKey]*ast.Class{},
		complete:     map[string]*types.Class{},
		constructors: map[string][]*ast.Func{},
		hasGlobal:    map[string]bool{},
		unitOf:       map[*ast.Func]*ast.Unit{},
		fileOf:       map[*types.Class]*source.File{},
		addresses:    addressFlow{},
		ranks:        map[string]int{},
		commentRanks: map[*ast.Comment]int{},
	}
	separateModules(program.Units)
	for _, unit := range program.Units {
		k.addUnit(unit)
	}
	return k
}

func (k *linker) addUnit(unit *ast.Unit) {
	previous := k.lastRank
	for _, decl := range unit.Decls {
		k.lastRank += 2
		switch d := decl.(type) {
		case *ast.Func:
			k.addFunc(d, unit)
		case *ast.Var:
			k.addVar(d, unit)
		case *ast.TypeDecl:
			if class, ok := d.Type.(*types.Class); ok && class.Complete {
				k.fileOf[class] = unit.File
				k.complete[class.Key] = cmp.Or(k.complete[class.Key], class)
			}
		case *ast.Comment:
			k.commentRanks[d] = k.lastRank
		}
		if entity := entityOf(decl); entity != nil {
			previous = k.rank(entity.Key, unit, previous)
		}
	}
	for class, members := range unit.Classes {
		for _, side := range sides {
			if key := (sidedKey{class.Key, side}); unit.Side&side != 0 && bodies(members) >= bodies(k.classes[key]) {
				k.classes[key] = members
			}
		}
	}
}

// bodies counts the members of a class that its unit has checked. The unit that constructs objects has the most.
func bodies(c *ast.Class) int {
	if c == nil {
		return 0
	}
	n := 0
	if c.Destructor != nil && c.Destructor.Body != nil {
		n++
	}
	for _, o := range c.Overrides {
		if o.Final.Body != nil {
			n++
		}
	}
	return n
}

// rank places an entity that is new. One that the device alone sees follows its neighbour in the host's unit.
func (k *linker) rank(key string, unit *ast.Unit, previous int) int {
	if rank, ok := k.ranks[key]; ok {
		return rank
	}
	if unit.Side != ast.Device {
		previous = k.lastRank
	}
	k.ranks[key] = previous
	return previous
}

func entityOf(decl ast.Decl) *types.Entity {
	switch d := decl.(type) {
	case *ast.Func:
		if d.Body != nil {
			return &d.Entity
		}
	case *ast.Var:
		if d.Defined {
			return &d.Entity
		}
	case *ast.Constant:
		return &d.Entity
	case *ast.TypeDecl:
		switch t := d.Type.(type) {
		case *types.Class:
			return &t.Entity
		case *types.Enum:
			return &t.Entity
		case *types.Typedef:
			return &t.Entity
		}
	}
	return nil
}

// addFunc records the definition f and those that it names: lambdas and local classes are in no list.
func (k *linker) addFunc(f *ast.Func, unit *ast.Unit) {
	if f == nil || f.Body == nil || k.unitOf[f] != nil {
		return
	}
	k.unitOf[f] = unit
	for _, side := range sides {
		key := sidedKey{f.Key, side}
		switch first := k.funcs[key]; {
		case unit.Side&side == 0:
		case first == nil:
			k.funcs[key] = f
		case side == ast.Host && isStrong(f) && isStrong(first):
			k.reportDuplicate(&f.Entity, first.Pos)
		case isStrong(f) && !isStrong(first), f.Side&side != 0 && first.Side&side == 0:
			k.funcs[key] = f
		}
	}
	global := len(f.Scope) == 0 && f.Class == nil && unit.Side&ast.Host != 0
	switch {
	case f.Kind == ast.Constructor:
		k.constructors[f.Class.Key] = append(k.constructors[f.Class.Key], f)
	case global && f.Name == "main":
		k.main = f
	}
	walkFunc(f, func(s ast.Stmt) {
		switch s := s.(type) {
		case *ast.Try:
			k.catches = true
		case *ast.VarDecl:
			k.addresses.noteStore(s.Var, s.Var.Init)
			nameClosure(s.Var)
		}
	}, func(e ast.Expr) {
		k.addresses.note(e)
		k.makesPointers = k.makesPointers || asCast(e, ast.IntToPointer) != nil && !isStatic(e)
		k.addFunc(namedFunc(e), unit)
	})
}

// isStrong reports whether a second definition of f is an error.
func isStrong(f *ast.Func) bool {
	return !f.Inline && !f.Internal && !f.Pos.IsBuiltin() && !f.InstantiatedAt.IsValid() &&
		(f.Root || len(f.TemplateArgs) == 0 && len(f.Scope) == 0)
}

func (k *linker) addVar(v *ast.Var, unit *ast.Unit) {
	if !v.Defined && v.Init == nil {
		return
	}
	for _, side := range sides {
		key := sidedKey{v.Key, side}
		switch first := k.vars[key]; {
		case unit.Side&side == 0 || first == v:
		case first == nil:
			k.vars[key] = v
		case side == ast.Host && !unit.C && isStrongVar(v) && isStrongVar(first),
			side == ast.Host && unit.C && v.Init != nil && first.Init != nil:
			k.reportDuplicate(&v.Entity, first.Pos)
		case first.Init == nil && v.Init != nil:
			k.vars[key] = v
		}
	}
	if c := types.ClassOf(types.Innermost(v.Type)); c != nil {
		k.hasGlobal[c.Key] = true
	}
	walkExpr(v.Init, nil, func(e ast.Expr) { k.addFunc(namedFunc(e), unit) })
}

func isStrongVar(v *ast.Var) bool {
	return v.Defined && !v.Inline && !v.Internal && !v.Constexpr && len(v.TemplateArgs) == 0 &&
		(v.Root || len(v.Scope) == 0) && !v.Pos.IsBuiltin() && v.Space != ast.DynamicSharedSpace
}

func (k *linker) reportDuplicate(e *types.Entity, first source.Pos) {
	d := k.diags.Errorf(e.Pos, "multiple definition of '%s'", displayName(e))
	if first == e.Pos {
		d.Hintf("several files include this definition: make it inline or static, or leave the included file off the command line")
		return
	}
	d.Notef(first, "first defined here").Hintf("the files on the command line must be those of one program")
}

// definition returns the function with a body that f names on one side, or nil.
func (k *linker) definition(f *ast.Func, side ast.Side) *ast.Func {
	if def := k.funcs[sidedKey{f.Key, side}]; def != nil {
		return def
	}
	if f.Body != nil {
		return f
	}
	return nil
}

// varDefinition returns the definition of the variable that v names on one side, or nil.
func (k *linker) varDefinition(v *ast.Var, side ast.Side) *ast.Var {
	if v.Storage != ast.Global {
		return v
	}
	switch {
	case v.Space != ast.NoSpace:
		side = ast.Device
	case !isConst(v.Type):
		side = ast.Host
	}
	for _, side := range [...]ast.Side{side, ast.Both &^ side} {
		if def := k.vars[sidedKey{v.Key, side}]; def != nil {
			return def
		}
	}
	if v.Defined || v.Init != nil {
		return v
	}
	return nil
}

// members returns the destructor and the overrides of a class.
func (k *linker) members(c *types.Class, side ast.Side) *ast.Class {
	for _, side := range [...]ast.Side{side, ast.Both &^ side} {
		if members := k.classes[sidedKey{c.Key, side}]; members != nil {
			return members
		}
	}
	return &ast.Class{}
}
