package lower

import (
	gotypes "go/types"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/transform/internal/ptx"
)

// A function is one that has a body, as lowered for one side.
type function struct {
	ir   *ir.Func
	def  *ast.Func // nil for one that lowering makes up
	key  string
	side ast.Side
	rank int
	root bool
	// recursive says that a call was lowered before the function was complete, which fixes its signature.
	recursive bool

	caller   *function // the first to need it
	neededAt source.Pos
	at       source.Pos // the statement that is being lowered
}

// A builder emits the statements of one function.
type builder struct {
	*lowerer
	fn    *function
	side  ast.Side
	stmts []ir.Stmt
	pos   source.Pos // of the statement that is being lowered

	frame
	exposed     map[*ir.Var]bool // locals that may change through a pointer
	impureCalls int

	scopes       []*scope
	expression   *scope // the innermost full expression
	branchDepth  int
	postponing   *postponement
	tryDepth     int
	substituting []*ast.Func
	jumps
	initialized *ast.Var // the global whose initialiser this is

	resultPointer *ir.Var  // where a pinned result goes
	namedResult   *ast.Var // the local that is the result itself
	varArgs       *ir.Var
	builtObject   *ir.Var // what a constructor returns
	assembly      ptx.Translator
}

// A frame gives the meaning of the names in a function's body.
type frame struct {
	locals     map[*ast.Var]local
	this       ir.Expr
	exposedAST map[*ast.Var]bool
}

// A local is a variable, or a pointer to it.
type local struct {
	v        *ir.Var
	indirect bool
}

func (l *lowerer) newBuilder(fn *function) *builder {
	return &builder{
		lowerer: l, fn: fn, side: fn.side, pos: fn.ir.Pos,
		frame:   frame{locals: map[*ast.Var]local{}},
		exposed: map[*ir.Var]bool{},
		jumps:   jumps{labels: map[string]*gotoLabel{}},
	}
}

// function returns f as lowered for a side. Its body is complete unless the call is recursive.
func (l *lowerer) function(f *ast.Func, side ast.Side, at source.Pos) *function {
	key, def := sidedKey{f.Key, side}, l.definition(f, side)
	if l.isNamesake(f, def, side) {
		key.key, def = f.Key+" in "+l.unitOf[f].File.Name, f
	}
	if fn := l.functions[key]; fn != nil {
		fn.recursive = fn.recursive || l.usages[fn.ir] == nil
		return fn
	}
	if def == nil {
		l.reportUndefined(&f.Entity, at)
		def = f
	}
	if _, listed := l.ranks[f.Key]; !listed && f.Class != nil && !f.Class.Lambda {
		l.ranks[f.Key] = l.rankOf(f.Class.Key)
	}
	fn := l.addFunction(key, &ir.Func{Symbol: l.funcSymbol(def), Kernel: def.Kind == ast.Kernel, NoReturn: def.NoReturn})
	fn.def, fn.neededAt, fn.ir.Origin = def, at, funcOrigin(def, fn.ir.Name)
	l.build(fn, func(b *builder) {
		b.declareParameters(def)
		if def.Body != nil {
			b.body(def)
		}
	})
	if l.settle(fn); def.NoThrow || def.Kind == ast.Destructor {
		l.summaries[fn.ir] &^= throws
	}
	fn.ir.Throws = l.catches && l.summaries[fn.ir]&throws != 0
	return fn
}

// isNamesake reports whether f is defined for other classes than def, though they have the same names.
func (l *lowerer) isNamesake(f, def *ast.Func, side ast.Side) bool {
	unit := l.unitOf[f]
	return unit != nil && f != def && unit.Side&side != 0 && !ir.Identical(l.signature(f.Type, f.Class), l.signature(def.Type, def.Class))
}

func (l *lowerer) addFunction(key sidedKey, f *ir.Func) *function {
	f.Side, f.Body = ir.Side(key.side), ir.NewBlock()
	if f.Result == nil {
		f.Result = ir.Void
	}
	fn := &function{ir: f, key: key.key, side: key.side, rank: l.rankOf(key.key), caller: l.current}
	l.functions[key] = fn
	l.ordered = append(l.ordered, fn)
	l.decls = append(l.decls, rankedDecl{f, fn.rank})
	return fn
}

// build gives fn the statements that body emits.
func (l *lowerer) build(fn *function, body func(*builder)) {
	outer := l.current
	l.current = fn
	b := l.newBuilder(fn)
	fn.ir.Body.Stmts = b.inScope(&ast.Empty{}, func() { body(b) })
	l.summaries[fn.ir] = l.summarize(fn.ir.Body)
	l.current = outer
}

// helper returns a function that lowering makes up, building it at the first use of its key.
func (l *lowerer) helper(key sidedKey, f *ir.Func, body func(*builder)) *ir.Func {
	if fn := l.functions[key]; fn != nil {
		return fn.ir
	}
	l.build(l.addFunction(key, f), body)
	return f
}

func (l *lowerer) reportUndefined(e *types.Entity, at source.Pos) {
	if e.Pos.IsBuiltin() {
		l.unsupportedf(at, displayName(e), "decuda has no implementation of '%s'", displayName(e))
		return
	}
	l.errorf(at, "undefined reference to '%s'", displayName(e)).Notef(e.Pos, "declared here").
		Hintf("name the file that defines it on the command line")
}

func (l *lowerer) funcSymbol(f *ast.Func) ir.Symbol {
	s := l.symbol(&f.Entity)
	s.Name, s.Public = funcName(f), !f.Internal && !f.Pos.IsBuiltin() && (f.Class == nil || !f.Class.Lambda)
	switch {
	case !s.Instance:
		s.Suffixes = parameterWords(f)
	case f.Pos.IsBuiltin():
		// The library's instances need no more of their arguments than tells them apart.
		s.Instance = false
		for i, word := range s.Suffixes {
			s.Suffixes[i] = strings.TrimSuffix(word, "Ptr")
		}
	}
	if f.Class == nil {
		if f.Pos.IsBuiltin() && gotypes.Universe.Lookup(s.Name) != nil {
			s.Name = joinWords("std", s.Name)
		}
		return s
	}
	s.Qualifiers = append(l.symbol(&f.Class.Entity).Qualifiers, typeWord(f.Class))
	switch {
	case f.Kind == ast.Destructor:
		s.Name = "destroy"
	case f.Kind == ast.Constructor && l.escapes.constructsInPlace(f):
		s.Name = "construct"
	case f.Kind == ast.Constructor:
		s.Name, s.Qualifiers = joinWords("new", typeWord(f.Class)), s.Qualifiers[:len(s.Qualifiers)-1]
		return s
	}
	if f.Class.Attrs.Go != "" {
		s.Name, s.Qualifiers = joinWords(className(f.Class), s.Name), nil
		s.Suffixes = append(argumentWords(f.Class.TemplateArgs), s.Suffixes...)
	}
	return s
}

// declareParameters follows the layout of lowerer.signature.
func (b *builder) declareParameters(def *ast.Func) {
	f := b.fn.ir
	add := func(name string, t ir.Type) *ir.Var {
		f.Params = append(f.Params, &ir.Var{Symbol: ir.Symbol{Name: name, Pos: def.Pos}, Type: t, Reference: true})
		return f.Params[len(f.Params)-1]
	}
	f.Result, f.ResultIsReference = b.typ(def.Type.Result), types.IsReference(def.Type.Result)
	switch {
	case def.Kind == ast.Constructor && !b.escapes.constructsInPlace(def):
		f.Result = b.class(def.Class)
	case def.Class != nil:
		b.this = ir.Use(add("this", b.pointerTo(def.Class)))
		if receiver := b.class(def.Class); !receiver.IsBound() {
			f.Receiver = receiver
		}
	}
	if b.escapes.pinned(def.Type.Result) {
		b.resultPointer, f.Result = add("result", ir.PointerTo(f.Result)), ir.Void
	}
	if def.Body != nil {
		b.exposedAST = exposedVariables(def)
	}
	for i, t := range def.Type.Params {
		p := &ast.Var{Type: t}
		if i < len(def.Params) {
			p = def.Params[i]
		}
		f.Params = append(f.Params, b.bindLocal(p, !f.Kernel && b.passedByAddress(t)))
	}
	if def.Type.Variadic {
		b.varArgs = add("args", b.vaList())
		b.varArgs.Reference = false
	}
}

// bindLocal makes the variable for v or, if byAddress, for a pointer to it.
func (b *builder) bindLocal(v *ast.Var, byAddress bool) *ir.Var {
	if types.Plain(types.Innermost(v.Type)) == types.LongDouble {
		b.warnOfLongDouble(v.Pos)
	}
	lowered := &ir.Var{Symbol: ir.Symbol{Name: plainName(v.Name), Pos: v.Pos}, Type: b.typ(v.Type), Temporary: v.Implicit}
	if lowered.Name == "" {
		lowered.Name, lowered.Temporary = "unnamed", true
	}
	if byAddress {
		lowered.Type = ir.PointerTo(lowered.Type)
	}
	indirect := byAddress || types.IsReference(v.Type) && !types.IsFunction(pointee(v.Type))
	lowered.Reference = indirect
	lowered.ReadOnly = !indirect && isConst(v.Type) && types.ClassOf(types.Innermost(v.Type)) == nil
	b.exposed[lowered] = !indirect && b.exposedAST[v]
	b.locals[v] = local{lowered, indirect}
	return lowered
}

func (b *builder) body(def *ast.Func) {
	b.namedResult = namedResult(def)
	stmts := b.inScope(def.Body, func() {
		switch def.Kind {
		case ast.Constructor:
			b.constructorBody(def)
		case ast.Destructor:
			b.destructorBody(def)
		default:
			b.statements(def.Body.Stmts)
		}
	})
	if def.NoThrow || def.Kind == ast.Destructor {
		stmts = b.terminateOnThrow(stmts)
	}
	if carry := b.assembly.Carry; carry != nil {
		b.emit(&ir.Declare{Var: carry})
	}
	b.stmts = append(b.stmts, stmts...)
	if result := b.fn.ir.Result; result != ir.Void && !terminates(b.stmts) {
		b.emit(&ir.Return{Value: ir.ZeroOf(result)})
	}
}

// namedResult returns the local that g++ builds in the place of the result: every return gives it, and it is
// declared in the outermost block.
func namedResult(def *ast.Func) *ast.Var {
	var named *ast.Var
	same := true
	walkStmt(def.Body, func(s ast.Stmt) {
		if r, ok := s.(*ast.Return); ok {
			same = same && r.Local != nil && (named == nil || named == r.Local)
			named = r.Local
		}
	}, nil)
	for _, s := range def.Body.Stmts {
		if d, ok := s.(*ast.VarDecl); ok && same && d.Var == named && named.Storage == ast.Automatic {
			return named
		}
	}
	return nil
}

// emit appends a statement, at the position of the current one unless it has its own.
func (b *builder) emit(s ir.Stmt) {
	if info := s.Info(); !info.Pos.IsValid() {
		info.Pos = b.pos
	}
	b.stmts = append(b.stmts, s)
}

// capture returns the statements that body emits.
func (b *builder) capture(body func()) []ir.Stmt {
	outer := b.stmts
	b.stmts = nil
	body()
	inner := b.stmts
	b.stmts = outer
	return inner
}

func (b *builder) assign(dst, src ir.Expr) {
	b.emit(&ir.Assign{Dst: dst, Src: b.coerce(dst.Type(), src)})
}

func (b *builder) emitIf(cond ir.Expr, then, otherwise []ir.Stmt) {
	switch {
	case len(then) == 0 && len(otherwise) == 0:
		b.drop(cond)
	case len(then) == 0:
		b.emit(&ir.If{Cond: ir.Negate(cond), Then: ir.NewBlock(otherwise...)})
	case len(otherwise) == 0:
		b.emit(&ir.If{Cond: cond, Then: ir.NewBlock(then...)})
	default:
		b.emit(&ir.If{Cond: cond, Then: ir.NewBlock(then...), Else: ir.NewBlock(otherwise...)})
	}
}
