package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// jumps are the targets that a statement can jump to.
type jumps struct {
	breaks, continues []*target
	labels            map[string]*gotoLabel
	cases             map[*ir.Label]*ast.Case // of the innermost switch
}

// A target is where break or continue goes.
type target struct {
	label   *ir.Label
	depth   int  // the number of scopes that stay open
	isBlock bool // continue leaves a block
	used    bool
}

// A gotoLabel is a label of the source.
type gotoLabel struct {
	label *ir.Label
	// Once the label is passed: its scope, and how many objects lived there.
	scope    *scope
	cleanups int
}

func (b *builder) statements(stmts []ast.Stmt) {
	for _, s := range stmts {
		b.statement(s)
	}
}

// statement lowers s, and hands its comments to the statements that it becomes.
func (b *builder) statement(s ast.Stmt) {
	info, outer := s.Info(), b.pos
	if info.Pos.IsValid() {
		b.pos, b.fn.at = info.Pos, info.Pos
	}
	start, comments := len(b.stmts), info.Comments
	b.bareStatement(s)
	if decl, ok := s.(*ast.VarDecl); ok && decl.Var.Storage != ast.Automatic && len(b.stmts) == start && b.moveComments(decl) {
		comments = source.Comments{}
	}
	if !comments.IsZero() && !b.pos.IsBuiltin() {
		b.attach(comments, start)
	}
	b.pos = outer
}

func (b *builder) attach(comments source.Comments, start int) {
	if _, marker := b.last().(*ir.Empty); len(b.stmts) == start || marker && len(b.stmts) == start+1 {
		if len(comments.Leading)+len(comments.Trailing) == 0 {
			return
		}
		b.stmts = slices.Insert(b.stmts, start, ir.Stmt(&ir.Empty{StmtInfo: ir.At(b.pos)}))
	}
	first := &b.stmts[start].Info().Comments
	first.Leading = append(slices.Clone(comments.Leading), first.Leading...)
	first.Trailing = append(first.Trailing, comments.Trailing...)
	first.BlankBefore = first.BlankBefore || comments.BlankBefore
}

func (b *builder) last() ir.Stmt {
	if len(b.stmts) == 0 {
		return nil
	}
	return b.stmts[len(b.stmts)-1]
}

func (b *builder) bareStatement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.Block:
		b.emitScope(b.block(s))
	case *ast.VarDecl:
		b.declaration(s.Var)
	case *ast.ExprStmt:
		b.expressionStatement(s.X)
	case *ast.If:
		b.withInit(s, s.Init, func() { b.ifStatement(s) })
	case *ast.For:
		b.forStatement(s)
	case *ast.DoWhile:
		b.doStatement(s)
	case *ast.Switch:
		b.withInit(s, s.Init, func() { b.switchStatement(s) })
	case *ast.Case:
		label := &ir.Label{Name: "case"}
		b.cases[label] = s
		b.emit(&ir.Mark{Label: label})
	case *ast.Label:
		label := b.gotoLabel(s.Name)
		label.scope = b.scopes[len(b.scopes)-1]
		label.cleanups = len(label.scope.cleanups)
		b.emit(&ir.Mark{Label: label.label})
	case *ast.Goto:
		b.gotoStatement(s.Name)
	case *ast.Break:
		b.jump(b.breaks[len(b.breaks)-1], true)
	case *ast.Continue:
		b.jump(b.continues[len(b.continues)-1], false)
	case *ast.Return:
		b.returnStatement(s)
	case *ast.Try:
		b.tryStatement(s)
	case *ast.Asm:
		b.fullStatement(func() { b.asm(s) })
	}
}

func (b *builder) expressionStatement(e ast.Expr) {
	b.fullStatement(func() { b.postponingSteps(e, func() { b.discard(e) }) })
}

// block lowers a statement in a scope of its own.
func (b *builder) block(s ast.Stmt) []ir.Stmt {
	if s == nil {
		return nil
	}
	return b.inScope(s, func() {
		block, ok := s.(*ast.Block)
		if !ok {
			b.statement(s)
			return
		}
		b.statements(block.Stmts)
	})
}

// substatement lowers the body of an if or a loop. Comments at its opening brace come first in it.
func (b *builder) substatement(s ast.Stmt) []ir.Stmt {
	stmts := b.block(s)
	if block, ok := s.(*ast.Block); ok && !block.Pos.IsBuiltin() {
		if lines := slices.Concat(block.Comments.Leading, block.Comments.Trailing); len(lines) > 0 {
			note := &ir.Empty{StmtInfo: ir.StmtInfo{Pos: block.Pos, Comments: source.Comments{Leading: lines}}}
			stmts = slices.Insert(stmts, 0, ir.Stmt(note))
		}
	}
	return stmts
}

// emitScope emits statements, in a block if they declare something of the user's.
func (b *builder) emitScope(stmts []ir.Stmt) {
	declares := slices.ContainsFunc(stmts, func(s ir.Stmt) bool {
		d, ok := s.(*ir.Declare)
		return ok && !d.Var.Temporary
	})
	if declares {
		b.emit(ir.NewBlock(stmts...))
	} else {
		b.stmts = append(b.stmts, stmts...)
	}
}

func (b *builder) withInit(s ast.Stmt, init []ast.Stmt, body func()) {
	if len(init) == 0 {
		body()
		return
	}
	b.emitScope(b.inScope(s, func() {
		b.statements(init)
		body()
	}))
}

func (b *builder) declaration(v *ast.Var) {
	switch {
	case v.Storage != ast.Automatic || v.Space != ast.NoSpace:
		b.staticDeclaration(v)
		return
	case v.Count != nil || isVariableSized(v.Type):
		b.variableLengthArray(v)
		return
	case v == b.namedResult && b.resultPointer != nil:
		b.locals[v] = local{b.resultPointer, true}
		b.fullStatement(func() { b.initialize(deref(ir.Use(b.resultPointer)), v.Init, false) })
	default:
		lowered := b.bindLocal(v, false)
		b.fullStatement(func() {
			b.declareOrigin(v)
			b.postponingSteps(v.Init, func() {
				if types.IsReference(v.Type) {
					b.declareAs(lowered, b.addressOperand(v.Init))
				} else {
					b.define(lowered, v.Init)
				}
			})
		})
	}
	if !needsDestruction(v.Type) {
		return
	}
	destroy := func() { b.destroy(b.variable(&ast.VarRef{Var: v}), v.Type) }
	if v == b.namedResult {
		b.onUnwind(destroy)
	} else {
		b.onExit(destroy)
	}
}

func (b *builder) condition(e ast.Expr) ir.Expr {
	return b.fullExpression(func() ir.Expr { return truth(b.value(e)) })
}

func (b *builder) ifStatement(s *ast.If) {
	cond := b.condition(s.Cond)
	if value, known := knownTruth(cond); known {
		live, dead := s.Then, s.Else
		if !value {
			live, dead = dead, live
		}
		if !containsStmt(dead, isJumpTarget) {
			b.emitScope(b.substatement(live))
			return
		}
	}
	then, otherwise := b.substatement(s.Then), b.substatement(s.Else)
	b.emitIf(cond, then, otherwise)
}

func isJumpTarget(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.Label, *ast.Case:
		return true
	}
	return false
}

// loopBody lowers the body of a loop with its targets.
func (b *builder) loopBody(body ast.Stmt, exit, next *target) []ir.Stmt {
	exit.depth, next.depth = len(b.scopes), len(b.scopes)
	b.breaks, b.continues = append(b.breaks, exit), append(b.continues, next)
	stmts := b.substatement(body)
	b.breaks, b.continues = b.breaks[:len(b.breaks)-1], b.continues[:len(b.continues)-1]
	return stmts
}

func (b *builder) forStatement(s *ast.For) {
	loop := &ir.Loop{Label: &ir.Label{Name: "loop"}, Init: ir.NewBlock(), Post: ir.NewBlock()}
	stmts := b.inScope(s, func() {
		b.statements(s.Init)
		b.doBytewiseLoop(s)
		var test []ir.Stmt
		if s.Cond != nil {
			test = b.capture(func() { loop.Cond = b.condition(s.Cond) })
			if value, known := knownTruth(loop.Cond); known && value {
				loop.Cond = nil
			} else if len(test) > 0 {
				test = append(test, b.capture(func() { b.breakUnless(loop.Cond, loop.Label) })...)
				loop.Cond = nil
			}
		}
		loop.Body = ir.NewBlock(append(test, b.loopBody(s.Body, &target{label: loop.Label}, &target{label: loop.Label})...)...)
		if s.Post != nil {
			loop.Post.Stmts = b.capture(func() { b.expressionStatement(s.Post) })
		}
		b.emit(loop)
	})
	if init := stmts[:len(stmts)-1]; stmts[len(init)] == loop && !slices.ContainsFunc(init, isCompound) {
		loop.Init.Stmts, stmts = slices.Clone(init), stmts[len(init):]
	}
	b.emitScope(stmts)
}

func isCompound(s ir.Stmt) bool {
	compound := false
	ir.Blocks(s, func(*ir.Block) { compound = true })
	return compound
}

func (b *builder) breakUnless(cond ir.Expr, label *ir.Label) {
	b.emitIf(cond, nil, []ir.Stmt{&ir.Break{StmtInfo: ir.At(b.pos), Target: label}})
}

func (b *builder) doStatement(s *ast.DoWhile) {
	exit, next := &target{label: &ir.Label{Name: "loop"}}, &target{label: &ir.Label{Name: "body"}, isBlock: true}
	body := b.loopBody(s.Body, exit, next)
	if next.used {
		body = []ir.Stmt{&ir.Block{StmtInfo: ir.At(b.pos), Label: next.label, Stmts: body}}
	}
	var cond ir.Expr
	body = append(body, b.capture(func() { cond = b.condition(s.Cond) })...)
	value, known := knownTruth(cond)
	switch {
	case known && !value && exit.used:
		b.emit(&ir.Block{Label: exit.label, Stmts: body})
		return
	case known && !value:
		b.emitScope(body)
		return
	case !known:
		body = append(body, b.capture(func() { b.breakUnless(cond, exit.label) })...)
	}
	b.emit(&ir.Loop{Label: exit.label, Init: ir.NewBlock(), Post: ir.NewBlock(), Body: ir.NewBlock(body...)})
}

func (b *builder) jump(to *target, isBreak bool) {
	to.used = true
	b.leave(to.depth)
	if isBreak || to.isBlock {
		b.emit(&ir.Break{Target: to.label})
	} else {
		b.emit(&ir.Continue{Target: to.label})
	}
}

func (b *builder) gotoLabel(name string) *gotoLabel {
	if b.labels[name] == nil {
		b.labels[name] = &gotoLabel{label: &ir.Label{Name: name}}
	}
	return b.labels[name]
}

// gotoStatement leaves the scopes that do not hold the label and, going back, the objects declared after it.
func (b *builder) gotoStatement(name string) {
	to := b.gotoLabel(name)
	isLabel := func(s ast.Stmt) bool {
		label, ok := s.(*ast.Label)
		return ok && label.Name == name
	}
	for _, s := range slices.Backward(b.scopes) {
		if s == to.scope {
			b.runCleanups(s.cleanups[to.cleanups:])
			break
		}
		if len(s.cleanups) > 0 && containsStmt(s.node, isLabel) {
			break
		}
		b.runCleanups(s.cleanups)
	}
	b.emit(&ir.Goto{Target: to.label})
}

func (b *builder) returnStatement(s *ast.Return) {
	var value ir.Expr
	result := b.fn.ir.Result
	switch {
	case b.builtObject != nil:
		value = ir.Use(b.builtObject)
	case s.X == nil && result != ir.Void:
		value = ir.ZeroOf(result)
	case s.X == nil, s.Local != nil && s.Local == b.namedResult && b.resultPointer != nil:
	case s.Local != nil && s.Local == b.namedResult:
		value = ir.Use(b.locals[s.Local].v)
	case b.resultPointer != nil:
		b.fullStatement(func() { b.initialize(deref(ir.Use(b.resultPointer)), s.X, false) })
	case result == ir.Void:
		b.expressionStatement(s.X)
	case b.fn.ir.ResultIsReference:
		value = b.fullExpression(b.addressOperand(s.X))
	default:
		value = b.fullExpression(b.valueOf(s.X))
	}
	if value = b.before(value, b.capture(func() { b.leave(0) })); value != nil {
		value = b.coerce(result, value)
	}
	b.emit(&ir.Return{Value: value})
}
