package lower

import (
	"cmp"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// A globalTable holds the variables with static storage, and the named constants.
type globalTable struct {
	globals      map[globalKey]*ir.Var
	values       map[globalKey]ir.Expr // of a const variable: a literal or a constant, or nil if it is neither
	constants    map[string][]*ir.Constant
	macros       map[*ast.Constant]ir.Expr
	origins      map[integerKey]*ir.Var // for an integer that holds an address, the pointer that it came from
	initializers []initializer
}

// A globalKey names a variable. Each side has its own copy of a function's static variables.
type globalKey struct {
	def  *ast.Var
	side ast.Side
}

// An initializer gives a global its value when the program starts.
type initializer struct {
	rank  int // 0 for one that C++ evaluates at compile time, and so before all others
	stmts []ir.Stmt
}

func newGlobalTable() globalTable {
	return globalTable{
		globals:   map[globalKey]*ir.Var{},
		values:    map[globalKey]ir.Expr{},
		constants: map[string][]*ir.Constant{},
		origins:   map[integerKey]*ir.Var{},
		macros:    map[*ast.Constant]ir.Expr{},
	}
}

// scratch returns a builder for code that belongs to no function.
func (l *lowerer) scratch(side ast.Side, pos source.Pos, rank int) *builder {
	return l.newBuilder(&function{ir: &ir.Func{Symbol: ir.Symbol{Pos: pos}, Result: ir.Void}, side: side, rank: rank, caller: l.current, at: pos})
}

func (l *lowerer) rootVariable(v *ast.Var, unit *ast.Unit) {
	side := ast.Host
	if v.Space != ast.NoSpace {
		side = ast.Device
	}
	// A header's variable is kept for the effects of its constructor.
	wanted := v.Root || !v.Pos.IsBuiltin() && (!isStatic(v.Init) || needsDestruction(v.Type))
	if wanted && v.Defined && unit.Side&side != 0 && v.Space != ast.DynamicSharedSpace {
		if def := l.varDefinition(v, side); l.constantValue(def, side) == nil {
			l.global(def, side)
		}
	}
}

// globalPlace lowers a use of a variable with static storage.
func (b *builder) globalPlace(v *ast.Var, at source.Pos) ir.Expr {
	if v.Attrs.Intrinsic != "" {
		return b.intrinsicVariable(v, at)
	}
	def := v
	if v.Attrs.Go == "" && v.Space != ast.DynamicSharedSpace {
		if def = b.varDefinition(v, b.side); def == nil {
			b.reportUndefined(&v.Entity, at)
			def = v
		} else if value := b.constantValue(def, b.side); value != nil {
			return value
		}
	}
	b.checkSide(def, at)
	place := ir.Expr(ir.Use(b.global(def, b.side)))
	switch t := b.typ(v.Type); {
	case types.IsReference(v.Type) && !types.IsFunction(pointee(v.Type)):
		return deref(place)
	case arrayOf(v.Type) == nil && v.Attrs.Go == "" && !ir.Identical(t, place.Type()):
		b.errorf(at, "'%s' is declared as %s, but defined as %s", v.Name, t, place.Type()).Notef(def.Pos, "defined here")
		return ir.ZeroOf(t)
	}
	return place
}

func (b *builder) checkSide(v *ast.Var, at source.Pos) {
	switch {
	case b.side == ast.Device && v.Storage == ast.Global && v.Space == ast.NoSpace && !isConst(v.Type) && !v.Pos.IsBuiltin() && !isTextureReference(v.Type):
		b.noteCallers(b.errorf(at, "device code uses the host variable '%s'", displayName(&v.Entity)).
			Hintf("declare it __device__, __constant__ or __managed__, or pass it as an argument"))
	case b.side == ast.Host && (v.Space == ast.SharedSpace || v.Space == ast.DynamicSharedSpace):
		b.noteCallers(b.errorf(at, "host code uses the __shared__ variable '%s'", v.Name))
	}
}

// isTextureReference reports whether t is an old texture<T, ...>, whose variables both sides share.
func isTextureReference(t types.Type) bool {
	class, _ := types.Plain(t).(*types.Class)
	return class != nil && len(class.Bases) == 1 && class.Bases[0].Class.Attrs.Go == "cuda.Texture"
}

// intrinsicVariable lowers threadIdx and its like to calls.
func (b *builder) intrinsicVariable(v *ast.Var, at source.Pos) ir.Expr {
	if b.side == ast.Host {
		b.noteCallers(b.errorf(at, "host code uses '%s', which exists only on the device", v.Name))
	}
	key := sidedKey{v.Key, ast.Device}
	if b.bound[key] == nil {
		f := &ir.Func{Symbol: b.symbol(&v.Entity), Result: b.typ(v.Type), Side: ir.Device, Intrinsic: ir.Intrinsic(v.Attrs.Intrinsic), Effect: ir.Pure}
		f.Bound.Name = cmp.Or(f.Bound.Name, f.Name)
		b.bound[key] = f
	}
	return ir.CallOf(b.bound[key], at)
}

var spaces = [...]ir.Space{
	ast.NoSpace: ir.NoSpace, ast.DeviceSpace: ir.DeviceSpace, ast.ConstantSpace: ir.ConstantSpace,
	ast.ManagedSpace: ir.ManagedSpace, ast.SharedSpace: ir.SharedSpace, ast.DynamicSharedSpace: ir.DynamicSharedSpace,
}

func keyOfGlobal(def *ast.Var, side ast.Side) globalKey {
	if def.Storage == ast.Global || def.Space != ast.NoSpace || isConst(def.Type) && !hasGuard(def, ast.Host) {
		side = ast.Both
	}
	return globalKey{def, side}
}

// global returns the variable for a definition, and arranges for its initialisation.
func (l *lowerer) global(def *ast.Var, side ast.Side) *ir.Var {
	key := keyOfGlobal(def, side)
	if def.Attrs.Go != "" {
		key.def = l.boundVariable(def)
	}
	if v := l.globals[key]; v != nil {
		return v
	}
	v := &ir.Var{Symbol: l.symbol(&def.Entity), Type: l.boundType(def.Type, def.Attrs.Pass), Global: true, Space: spaces[def.Space]}
	l.globals[key] = v
	if v.IsBound() {
		return v
	}
	v.Type, v.Reference = l.typ(def.Type), types.IsReference(def.Type)
	v.Public = def.Storage == ast.Global && !def.Internal && !def.Pos.IsBuiltin()
	switch {
	case def.Space == ast.DynamicSharedSpace:
		v.Type = &ir.Array{Elem: cmp.Or(ir.ElemOf(v.Type), v.Type)}
	case def.Space != ast.NoSpace:
		side = ast.Device
	case def.Storage == ast.StaticLocal && side == ast.Device && key.side == side:
		v.Space = ir.DeviceSpace
	}
	l.declare(v, def.Key)
	if !hasGuard(def, side) && def.Space != ast.SharedSpace && def.Space != ast.DynamicSharedSpace {
		l.initializeGlobal(v, def, side)
	}
	return v
}

// boundVariable returns one declaration for all units that declare a variable of the runtime.
func (l *lowerer) boundVariable(v *ast.Var) *ast.Var {
	key := sidedKey{v.Attrs.Go, ast.Both}
	if l.vars[key] == nil {
		l.vars[key] = v
	}
	return l.vars[key]
}

// hasGuard reports whether v is initialised when control first passes its declaration. On the device none is.
func hasGuard(v *ast.Var, side ast.Side) bool {
	return v.Storage == ast.StaticLocal && v.Space == ast.NoSpace && side == ast.Host &&
		(!v.Constexpr && !isStatic(v.Init) || needsDestruction(v.Type))
}

func (l *lowerer) initializeGlobal(v *ir.Var, def *ast.Var, side ast.Side) {
	rank := l.rankOf(def.Key)
	b := l.scratch(side, def.Pos, rank)
	outer := l.current
	l.current = b.fn
	defer func() { l.current = outer }()
	stmts := b.inScope(&ast.Empty{}, func() { b.initializeStatic(v, def) })
	if len(stmts) == 1 && isAssignmentTo(stmts[0], v) && isConstantData(stmts[0].(*ir.Assign).Src) {
		v.Init, stmts = stmts[0].(*ir.Assign).Src, nil
	}
	v.ReadOnly = len(stmts) == 0 && isConst(def.Type) && def.Space == ast.NoSpace && types.ClassOf(types.Innermost(def.Type)) == nil
	if def.Constexpr || isStatic(def.Init) || side == ast.Device || b.isSelfContained(stmts, v) {
		l.initializers = append(l.initializers, initializer{0, stmts})
	} else {
		l.initializers = append(l.initializers, initializer{rank, stmts})
	}
	if side == ast.Host && needsDestruction(def.Type) {
		l.initializers = append(l.initializers, initializer{rank, b.capture(func() { b.destroyAtExit(v, def.Type) })})
	}
}

// isSelfContained reports whether stmts give v a value that depends on nothing, and do no more.
func (b *builder) isSelfContained(stmts []ir.Stmt, v *ir.Var) bool {
	return len(stmts) == 1 && isAssignmentTo(stmts[0], v) && b.footprintOf(stmts[0].(*ir.Assign).Src).all == 0
}

func (b *builder) initializeStatic(v *ir.Var, def *ast.Var) {
	if def.Init == nil {
		return
	}
	b.initialized = def
	b.fullStatement(func() {
		if types.IsReference(def.Type) {
			b.assign(ir.Use(v), b.address(def.Init))
		} else {
			b.initialize(ir.Use(v), def.Init, true)
		}
	})
	b.initialized = nil
}

// isConstantData reports whether x has no effect and reads no variable.
func isConstantData(x ir.Expr) bool {
	constant := true
	ir.Inspect(x, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Addr:
			constant = constant && isFixedPlace(x.X)
			return false
		case *ir.Decay:
			constant = constant && isFixedPlace(x.X)
			return false
		case *ir.VarRef, *ir.Deref, *ir.Index, *ir.Call, *ir.Make, *ir.Choice:
			constant = false
		}
		return constant
	})
	return constant
}

func isFixedPlace(place ir.Expr) bool {
	switch p := place.(type) {
	case *ir.Select:
		return isFixedPlace(p.X)
	case *ir.Element:
		return isFixedPlace(p.X) && ir.Fold(p.Index) != nil
	case *ir.VarRef:
		return p.Var.Global
	}
	return false
}

// destroyAtExit registers the destructor of a global that is now complete.
func (b *builder) destroyAtExit(v *ir.Var, t types.Type) {
	destroy := func(b *builder) { b.destroy(ir.Use(v), t) }
	if len(b.capture(func() { destroy(b) })) == 0 {
		return
	}
	f := &ir.Func{Symbol: ir.Symbol{Name: joinWords("destroy", v.Name), Pos: b.pos}}
	b.build(b.addFunction(b.freshKey(), f), destroy)
	b.emit(&ir.Eval{Call: ir.CallRuntime("program.AtExit", ir.Writes, ir.Void, &ir.FuncRef{Func: f})})
}

// freshKey returns a key for a host function that needs no name.
func (l *lowerer) freshKey() sidedKey { return sidedKey{hexadecimal(uint64(len(l.ordered))), ast.Host} }

// staticDeclaration lowers the declaration, within a function, of a variable that outlives the call.
func (b *builder) staticDeclaration(def *ast.Var) {
	if def.Storage == ast.Global || !hasGuard(def, b.side) {
		return
	}
	v := b.global(def, b.side)
	ready := &ir.Var{Symbol: ir.Symbol{Name: joinWords(v.Name, "ready"), Qualifiers: v.Qualifiers, Pos: def.Pos}, Type: ir.Bool, Global: true}
	b.declare(ready, def.Key)
	b.emitIf(ir.Use(ready), nil, b.capture(func() {
		b.initializeStatic(v, def)
		b.assign(ir.Use(ready), ir.BoolLiteral(true))
		b.destroyAtExit(v, def.Type)
	}))
}

// moveComments gives the comments of a static variable's declaration to the global that it becomes.
func (b *builder) moveComments(s *ast.VarDecl) bool {
	def := s.Var
	if def.Storage == ast.Global || def.Pos.IsBuiltin() || len(s.Comments.Leading)+len(s.Comments.Trailing) == 0 {
		return false
	}
	if ref, ok := b.constantValue(def, b.side).(*ir.ConstantRef); ok {
		ref.Constant.Comments = s.Comments
		return true
	}
	if def.Space == ast.NoSpace && b.constantValue(def, b.side) == nil {
		b.global(def, b.side).Comments = s.Comments
		return true
	}
	return false
}

// finishInits gathers the initialisers of all globals in one function.
func (l *lowerer) finishInits() {
	slices.SortStableFunc(l.initializers, func(a, b initializer) int { return cmp.Compare(a.rank, b.rank) })
	var stmts []ir.Stmt
	for _, init := range l.initializers {
		stmts = append(stmts, init.stmts...)
	}
	if len(stmts) == 0 {
		return
	}
	f := &ir.Func{Symbol: ir.Symbol{Name: "initializeGlobals", Pos: source.Pos{File: l.out.Inputs[0]}}}
	l.addFunction(l.freshKey(), f).root = true
	f.Body.Stmts = stmts
	l.out.Inits = append(l.out.Inits, f)
}
