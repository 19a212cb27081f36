package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
)

// Destructors become calls on every way out of a scope. In a program that catches, one more way is an exception:
//
//	Lock lock(m);          lock := newLock(m)
//	mayThrow();            try { mayThrow() } catch e { destroy(&lock); cxx.Resume(e) }
//	                       destroy(&lock)

// A scope is a block or a full expression that is being lowered.
type scope struct {
	node     ast.Stmt // nil for a full expression
	cleanups []cleanup
	// Of a full expression:
	prologue    []ir.Stmt // declares the objects that one of its branches may construct
	branchDepth int
	extended    []func() // destroy the temporaries that live on with a reference
}

// A cleanup ends the life of one object.
type cleanup struct {
	run func()
	// start stands among the statements where the life begins. If it is nil, run tests a flag.
	start         ir.Stmt
	onlyUnwinding bool
}

// onExit arranges for run to emit its statements on every way out of the innermost scope.
func (b *builder) onExit(run func()) { b.addCleanup(cleanup{run: run}) }

// onUnwind is onExit for exceptions alone.
func (b *builder) onUnwind(run func()) {
	if b.unwinds() {
		b.addCleanup(cleanup{run: run, onlyUnwinding: true})
	}
}

func (b *builder) addCleanup(c cleanup) {
	if len(b.capture(c.run)) == 0 {
		return
	}
	if b.unwinds() {
		c.start = &ir.Empty{}
		b.stmts = append(b.stmts, c.start)
	}
	s := b.scopes[len(b.scopes)-1]
	s.cleanups = append(s.cleanups, c)
}

func (b *builder) unwinds() bool { return b.catches && b.side == ast.Host }

// inScope runs body, and returns its statements with those that end the scope.
func (b *builder) inScope(node ast.Stmt, body func()) []ir.Stmt {
	s := &scope{node: node}
	b.scopes = append(b.scopes, s)
	stmts := b.capture(body)
	b.scopes = b.scopes[:len(b.scopes)-1]
	return b.closeScope(s, stmts)
}

// fullExpression runs body and then destroys its temporaries. The result may be nil.
func (b *builder) fullExpression(body operand) ir.Expr {
	s := &scope{branchDepth: b.branchDepth}
	outer, postponing := b.expression, b.postponing
	b.scopes, b.expression, b.postponing = append(b.scopes, s), s, nil
	var x ir.Expr
	stmts := b.capture(func() {
		if x = body(); x != nil && len(s.cleanups) > 0 && b.footprintOf(x).all != 0 {
			x = b.save(x)
		}
	})
	b.scopes, b.expression, b.postponing = b.scopes[:len(b.scopes)-1], outer, postponing
	b.stmts = append(append(b.stmts, s.prologue...), b.closeScope(s, stmts)...)
	for _, run := range s.extended {
		b.onExit(run)
	}
	return x
}

// fullStatement is fullExpression with no result.
func (b *builder) fullStatement(body func()) {
	b.fullExpression(func() ir.Expr { body(); return nil })
}

func (b *builder) closeScope(s *scope, stmts []ir.Stmt) []ir.Stmt {
	reachesEnd := !terminates(stmts)
	for i, c := range slices.Backward(s.cleanups) {
		if b.unwinds() {
			stmts = b.guard(stmts, s, i)
		}
		if reachesEnd && !c.onlyUnwinding {
			stmts = append(stmts, b.capture(c.run)...)
		}
	}
	return stmts
}

// guard makes the statements in the life of one object of s destroy it when they throw.
func (b *builder) guard(stmts []ir.Stmt, s *scope, index int) []ir.Stmt {
	start := 0
	for _, c := range slices.Backward(s.cleanups[:index+1]) {
		if c.start != nil {
			start = slices.Index(stmts, c.start) + 1
			break
		}
	}
	life := slices.Clone(stmts[start:])
	if stmts = stmts[:start]; s.cleanups[index].start != nil {
		stmts = stmts[:start-1]
	}
	if b.footprintOfStmts(life).all&throws == 0 {
		return append(stmts, life...)
	}
	if s.node == nil {
		var declarations []ir.Stmt
		declarations, life = splitDeclarations(life, func(*ir.Var) bool { return true })
		stmts = append(stmts, declarations...)
	}
	caught := b.exceptionVariable()
	handler := b.capture(func() {
		s.cleanups[index].run()
		b.resume(caught)
	})
	return append(stmts, &ir.Try{StmtInfo: ir.At(b.pos), Body: ir.NewBlock(life...), Caught: caught, Handler: ir.NewBlock(handler...)})
}

// splitDeclarations takes out the declarations of some variables, and leaves assignments in their place.
func splitDeclarations(stmts []ir.Stmt, wanted func(*ir.Var) bool) (declarations, rest []ir.Stmt) {
	for _, s := range stmts {
		d, ok := s.(*ir.Declare)
		if !ok || !wanted(d.Var) {
			rest = append(rest, s)
			continue
		}
		d.Var.ReadOnly = false
		if d.Init == nil {
			declarations = append(declarations, d)
			continue
		}
		declarations = append(declarations, &ir.Declare{StmtInfo: ir.At(d.Pos), Var: d.Var})
		rest = append(rest, &ir.Assign{StmtInfo: d.StmtInfo, Dst: ir.Use(d.Var), Src: d.Init})
	}
	return declarations, rest
}

// leave destroys the objects of all scopes but the outermost ones, before a jump.
func (b *builder) leave(kept int) {
	for _, s := range slices.Backward(b.scopes[kept:]) {
		b.runCleanups(s.cleanups)
	}
}

func (b *builder) runCleanups(cleanups []cleanup) {
	for _, c := range slices.Backward(cleanups) {
		if !c.onlyUnwinding {
			c.run()
		}
	}
}

// branch returns the statements of a part of an expression that may not be evaluated.
func (b *builder) branch(body func()) []ir.Stmt {
	postponing := b.postponing
	b.branchDepth, b.postponing = b.branchDepth+1, nil
	stmts := b.capture(body)
	b.branchDepth, b.postponing = b.branchDepth-1, postponing
	return stmts
}

// materialize makes an object of the prvalue e. It lives until the end of the full expression or, if extended, of the block.
func (b *builder) materialize(e ast.Expr, extended bool) ir.Expr {
	t, s := e.Info().Type, b.expression
	v := ir.NewTemp("temp", b.typ(t))
	b.exposed[v] = true
	destroy := func() { b.destroy(ir.Use(v), t) }
	switch {
	case len(b.capture(destroy)) == 0:
		b.define(v, e)
	case extended && b.initialized != nil:
		v.Global = true
		b.declare(v, b.initialized.Key)
		b.initialize(ir.Use(v), e, true)
		b.destroyAtExit(v, t)
	case b.branchDepth > s.branchDepth:
		alive := ir.NewTemp("tempAlive", ir.Bool)
		s.prologue = append(s.prologue, &ir.Declare{StmtInfo: ir.At(b.pos), Var: v}, &ir.Declare{StmtInfo: ir.At(b.pos), Var: alive})
		b.initialize(ir.Use(v), e, true)
		b.assign(ir.Use(alive), ir.BoolLiteral(true))
		if run := func() { b.emitIf(ir.Use(alive), b.capture(destroy), nil) }; extended {
			s.extended = append(s.extended, run)
		} else {
			s.cleanups = append(s.cleanups, cleanup{run: run})
		}
	case extended:
		b.define(v, e)
		s.extended = append(s.extended, destroy)
	default:
		b.define(v, e)
		b.onExit(destroy)
	}
	return ir.Use(v)
}

// terminates reports whether it is evident that control never reaches the end of stmts.
func terminates(stmts []ir.Stmt) bool {
	for _, s := range slices.Backward(stmts) {
		switch s := s.(type) {
		case *ir.Empty:
			continue
		case *ir.Return, *ir.Break, *ir.Continue, *ir.Goto:
			return true
		case *ir.Eval:
			return s.Call.Func() != nil && s.Call.Func().NoReturn
		case *ir.Block:
			return s.Label == nil && terminates(s.Stmts)
		case *ir.If:
			return s.Else != nil && terminates(s.Then.Stmts) && terminates(s.Else.Stmts)
		case *ir.Try:
			return terminates(s.Body.Stmts) && terminates(s.Handler.Stmts)
		}
		break
	}
	return false
}
