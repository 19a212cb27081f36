package sema

import (
	"slices"
	"strconv"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

type switchState struct {
	tag   types.Type
	cases map[int64]source.Pos
	// fallback is the place of "default".
	fallback source.Pos
}

func (c *Checker) emit(s ast.Stmt) { c.body.stmts = append(c.body.stmts, s) }

// collect returns the statements that f emits.
func (c *Checker) collect(f func()) []ast.Stmt {
	b := c.body
	defer func(outer []ast.Stmt) { b.stmts = outer }(b.stmts)
	b.stmts = nil
	f()
	return b.stmts
}

func (c *Checker) block(r syntax.Range) *ast.Block { return c.blockAfter(r, func() {}) }

// blockAfter checks the statements of r in a new scope, which prologue may declare things in first.
func (c *Checker) blockAfter(r syntax.Range, prologue func()) *ast.Block {
	defer c.restore(c.env)
	c.pushBlock()
	return &ast.Block{StmtInfo: ast.StmtInfo{Pos: r.Pos()}, Stmts: c.collect(func() {
		prologue()
		c.statements(c.open(r))
		if closing := r.Closing(); len(closing) > 0 {
			c.emit(&ast.Empty{StmtInfo: ast.StmtInfo{Pos: r.End(), Comments: source.Comments{Leading: closing}}})
		}
	})}
}

func (c *Checker) statements(p *syntax.Parser) {
	b := c.body
	defer func(outer *landing) { b.landing = outer }(b.landing)
	var landings []*landing
	for s := c.nextStmt(p); s != nil; s = c.nextStmt(p) {
		first := len(b.stmts)
		b.landing = nil
		if c.statement(s); b.landing != nil {
			b.landing.first, landings = first, append(landings, b.landing)
		}
	}
	for _, l := range slices.Backward(landings) {
		c.catchJumps(l)
	}
}

func (c *Checker) nextStmt(p *syntax.Parser) syntax.Stmt {
	before := c.diags.Errors()
	s := p.Stmt()
	c.body.damaged = c.body.damaged || c.diags.Errors() > before
	return s
}

// statement emits what s becomes, with its comments. It reports a failure.
func (c *Checker) statement(s syntax.Stmt) {
	info := s.Common()
	first := len(c.body.stmts)
	failed := c.guard(func() {
		c.pos = info.Pos
		c.stmt(s, ast.StmtInfo{Pos: info.Pos})
	})
	if d, ok := s.(syntax.Decl); ok && failed != nil {
		c.failDeclaration(d, failed)
	}
	switch _, declares := s.(*syntax.SimpleDecl); {
	case info.Comments.IsZero():
	case len(c.body.stmts) > first:
		c.body.stmts[first].Info().Comments = info.Comments
	case !declares:
		c.emit(&ast.Empty{StmtInfo: ast.StmtInfo{Pos: info.Pos, Comments: info.Comments}})
	}
}

func (c *Checker) stmt(s syntax.Stmt, info ast.StmtInfo) {
	switch s := s.(type) {
	case *syntax.ExprStmt:
		c.emit(&ast.ExprStmt{StmtInfo: info, X: c.operand(s.X)})
	case *syntax.Block:
		c.emit(c.block(s.Body))
	case *syntax.If:
		if checked := c.ifStmt(s); checked != nil {
			c.emit(checked)
		}
	case *syntax.Switch:
		c.emit(c.switchStmt(s, info))
	case *syntax.While:
		c.emit(c.forStmt(&syntax.For{Cond: s.Cond, Body: s.Body}, info))
	case *syntax.For:
		c.emit(c.forStmt(s, info))
	case *syntax.RangeFor:
		c.emit(c.rangeFor(s, info))
	case *syntax.Do:
		c.emit(&ast.DoWhile{StmtInfo: info, Body: c.loopBody(s.Body, func() {}), Cond: c.condition(c.expr(s.Cond))})
	case *syntax.Return:
		c.returnStmt(s, info)
	case *syntax.Try:
		c.emit(c.tryStmt(s, info))
	case *syntax.Asm:
		c.emit(c.asmStmt(s, info))
	case syntax.Decl:
		c.declaration(s)
	default:
		c.jump(s, info)
	}
}

func (c *Checker) jump(s syntax.Stmt, info ast.StmtInfo) {
	b := c.body
	switch s := s.(type) {
	case *syntax.Case:
		c.caseLabel(s, info)
	case *syntax.Label:
		if b.labels[s.Name] {
			panic(c.errorf(s.Pos, "the label %s is defined twice", s.Name))
		}
		setIn(&b.labels, s.Name, true)
		c.emit(&ast.Label{StmtInfo: info, Name: s.Name})
	case *syntax.Goto:
		b.gotos = append(b.gotos, &ast.Goto{StmtInfo: info, Name: s.Label})
		c.emit(b.gotos[len(b.gotos)-1])
	case *syntax.Break:
		if b.loops == 0 && len(b.switches) == 0 {
			panic(c.errorf(s.Pos, "break is not within a loop or switch"))
		}
		c.emit(&ast.Break{StmtInfo: info})
	case *syntax.Continue:
		if b.loops == 0 {
			panic(c.errorf(s.Pos, "continue is not within a loop"))
		}
		c.emit(&ast.Continue{StmtInfo: info})
	}
}

// conditionValue returns the expression of a condition, after emitting the declaration that it may hold.
func (c *Checker) conditionValue(cond syntax.Condition) ast.Expr {
	if cond.Decl == nil {
		return c.operand(cond.Expr)
	}
	v := c.localVariable(c.declaredIn(&form{decl: cond.Decl}), nil)
	return varRef(v.Var, v.Pos)
}

// header checks what precedes the body of an if, switch or for, and returns the statements among it.
func (c *Checker) header(init syntax.Stmt, rest func()) []ast.Stmt {
	return c.collect(func() {
		if init != nil {
			c.statement(init)
		}
		rest()
	})
}

// ifStmt returns nil for an "if constexpr" of which nothing is left.
func (c *Checker) ifStmt(s *syntax.If) ast.Stmt {
	defer c.restore(c.env)
	c.pushBlock()
	result := &ast.If{StmtInfo: ast.StmtInfo{Pos: s.Pos}}
	result.Init = c.header(s.Init, func() {
		if s.Constexpr || s.Cond.Decl != nil {
			result.Cond = c.condition(c.conditionValue(s.Cond))
		} else {
			c.guard(func() { result.Cond = c.condition(c.conditionValue(s.Cond)) })
		}
	})
	taken := s.Constexpr && c.constantInt(result.Cond, "the condition of if constexpr") != 0
	if !s.Constexpr || taken {
		result.Then = c.block(s.Then)
	}
	if s.ElseIf != nil && !taken {
		if result.Else = c.ifStmt(s.ElseIf); result.Else != nil {
			result.Else.Info().Comments = s.ElseIf.Comments
		}
	} else if s.Else.IsValid() && !taken {
		result.Else = c.block(s.Else)
	}
	if !s.Constexpr {
		return result
	}
	kept := result.Else
	if taken {
		kept = result.Then
	}
	if len(result.Init) == 0 {
		return kept
	} else if kept != nil {
		result.Init = append(result.Init, kept)
	}
	return &ast.Block{StmtInfo: result.StmtInfo, Stmts: result.Init}
}

func (c *Checker) switchStmt(s *syntax.Switch, info ast.StmtInfo) ast.Stmt {
	defer c.restore(c.env)
	c.pushBlock()
	result := &ast.Switch{StmtInfo: info}
	result.Init = c.header(s.Init, func() { result.Tag = c.promote(c.integer(c.conditionValue(s.Cond))) })
	c.refuseInt128(typeOf(result.Tag), info.Pos, "a switch on a number")
	b := c.body
	b.switches = append(b.switches, &switchState{tag: typeOf(result.Tag), cases: map[int64]source.Pos{}})
	result.Body = c.block(s.Body)
	b.switches = b.switches[:len(b.switches)-1]
	return result
}

func (c *Checker) caseLabel(s *syntax.Case, info ast.StmtInfo) {
	const widestRange = 1024
	if len(c.body.switches) == 0 {
		panic(c.errorf(s.Pos, "the label is not within a switch"))
	}
	state := c.body.switches[len(c.body.switches)-1]
	if s.Value == nil {
		if state.fallback.IsValid() {
			panic(c.errorf(s.Pos, "the switch has two defaults").note(state.fallback, "the first"))
		}
		state.fallback = s.Pos
		c.emit(&ast.Case{StmtInfo: info})
		return
	}
	x := c.copyInit(state.tag, c.integer(c.operand(s.Value)))
	first := c.constantInt(x, "the value of a case")
	last := first
	if s.Last != nil {
		if last = c.constantInt(c.copyInit(state.tag, c.operand(s.Last)), "the value of a case"); uint64(last-first) > widestRange {
			panic(c.unsupported(s.Pos, "so wide a range of cases"))
		}
	}
	for i := range last - first + 1 {
		value := first + i
		if earlier, ok := state.cases[value]; ok {
			panic(c.errorf(s.Pos, "the switch has two cases for %d", value).note(earlier, "the first"))
		}
		if state.cases[value] = s.Pos; i > 0 || !isSpellable(x) {
			x = intLit(value, state.tag, s.Pos)
		}
		c.emit(&ast.Case{StmtInfo: info, X: x, Value: value})
	}
}

func (c *Checker) loopBody(r syntax.Range, prologue func()) *ast.Block {
	b := c.body
	b.loops++
	defer func() { b.loops-- }()
	return c.blockAfter(r, prologue)
}

func (c *Checker) forStmt(s *syntax.For, info ast.StmtInfo) ast.Stmt {
	defer c.restore(c.env)
	c.pushBlock()
	loop := &ast.For{StmtInfo: info, Init: c.header(s.Init, func() {})}
	if s.Cond.Decl != nil && s.Post != nil {
		declared := s.Cond.Decl.Declarators[0].Name.Last.Text
		(&walker{name: func(name string) {
			if name == declared {
				panic(c.unsupported(info.Pos, "an increment that uses the variable declared in the loop's condition"))
			}
		}}).expr(s.Post)
	}
	c.guard(func() {
		if s.Cond.Expr != nil {
			loop.Cond = c.condition(c.expr(s.Cond.Expr))
		}
		if s.Post != nil {
			loop.Post = c.operand(s.Post)
		}
	})
	loop.Body = c.loopBody(s.Body, func() {
		if s.Cond.Decl != nil {
			done := &ast.Unary{ExprInfo: prvalue(types.Bool, info.Pos), Op: ast.Not, X: c.condition(c.conditionValue(s.Cond))}
			c.emit(&ast.If{StmtInfo: info, Cond: done, Then: &ast.Block{StmtInfo: info, Stmts: []ast.Stmt{&ast.Break{StmtInfo: info}}}})
		}
	})
	return loop
}

func (c *Checker) rangeFor(s *syntax.RangeFor, info ast.StmtInfo) ast.Stmt {
	defer c.restore(c.env)
	c.pushBlock()
	var loop *ast.For
	var element ast.Expr
	before := c.header(s.Init, func() {
		whole := c.rangeOf(c.expr(s.X))
		if loop, element = c.indexLoop(whole); loop == nil {
			loop, element = c.iteratorLoop(whole)
		}
	})
	loop.StmtInfo, loop.Init = info, append(before, loop.Init...)
	loop.Body = c.loopBody(s.Body, func() {
		if d := c.declaredIn(&form{decl: s.Decl}); d.Bindings != nil {
			c.structuredBinding(d, equal(element))
		} else {
			c.localVariable(d, equal(element))
		}
	})
	return loop
}

// rangeOf returns a function that makes uses of the range x, which is evaluated once.
func (c *Checker) rangeOf(x ast.Expr) func() ast.Expr {
	pos := x.Position()
	if list, ok := x.(*braced); ok && len(list.elems) > 0 {
		x = c.aggregate(&types.Array{Elem: types.Qualify(decayed(typeOf(c.value(list.elems[0]))), types.Const), Len: types.UnknownLen}, list)
	}
	ref, named := c.value(x).(*ast.VarRef)
	if named {
		return func() ast.Expr { return varRef(ref.Var, pos) }
	}
	t := typeOf(x)
	if !isPRValue(x) {
		t = referenceTo(t, !isLValue(x))
	}
	v := c.hiddenVariable("items", t, equal(x))
	return func() ast.Expr { return varRef(v, pos) }
}

// indexedContainers are those of the library for which a loop over indices means the same as one over iterators.
var indexedContainers = []string{"std::vector", "std::array", "std::basic_string", "std::string"}

func (c *Checker) indexLoop(whole func() ast.Expr) (*ast.For, ast.Expr) {
	pos := whole().Position()
	var length ast.Expr
	if array, ok := types.Plain(typeOf(whole())).(*types.Array); ok && array.Len != types.UnknownLen {
		length = intLit(array.Len, types.Long, pos)
	} else if cls := c.classOf(typeOf(whole())); cls != nil && cls.Pos.IsBuiltin() && slices.Contains(indexedContainers, cls.templateKey()) {
		length = c.callMember(whole(), "size", pos)
	} else {
		return nil, nil
	}
	loop, index := c.countingLoop("index", typeOf(length), length)
	return loop, c.index(whole(), varRef(index, pos), pos)
}

func (cls *class) templateKey() string {
	if cls.template != nil {
		return cls.template.Key
	}
	return cls.Key
}

// callMember returns object.name(), or nil if there is no such function.
func (c *Checker) callMember(object ast.Expr, name string, pos source.Pos) ast.Expr {
	functions, ok := c.member(c.classOf(typeOf(object)), name, pos).(overloads)
	if !ok {
		return nil
	}
	return c.call(&overloadSet{name: name, functions: functions, object: object}, nil, pos)
}

func (c *Checker) iteratorLoop(whole func() ast.Expr) (*ast.For, ast.Expr) {
	pos := whole().Position()
	if !types.IsClass(typeOf(whole())) {
		panic(c.errorf(pos, "a for loop cannot range over %s", typeOf(whole())))
	}
	bound := func(name, variable string) *ast.Var {
		x := c.callMember(whole(), name, pos)
		if x == nil {
			x = c.call(&overloadSet{name: name, associated: true}, []ast.Expr{whole()}, pos)
		}
		return c.hiddenVariable(variable, decayed(typeOf(x)), equal(x))
	}
	at, end := bound("begin", "it"), bound("end", "end")
	loop := &ast.For{Cond: c.condition(c.binary("!=", varRef(at, pos), varRef(end, pos), pos)), Post: c.unary("++", false, varRef(at, pos), pos)}
	return loop, c.unary("*", false, varRef(at, pos), pos)
}

func (c *Checker) returnStmt(s *syntax.Return, info ast.StmtInfo) {
	f := c.body.function
	result := &ast.Return{StmtInfo: info}
	var x ast.Expr
	if s.X != nil {
		x = c.expr(s.X)
	}
	if placeholderIn(f.declaredResult) != nil {
		c.deduceResult(f, x, s)
	}
	switch t := f.Type.Result; {
	case x == nil && !types.IsVoid(t) && !c.unit.C:
		panic(c.errorf(s.Pos, "%s must return a value", f.Name))
	case x == nil && !types.IsVoid(t):
		result.X = c.valueInit(t, s.Pos)
	case x == nil:
	case types.IsVoid(t):
		if x = c.value(x); !types.IsVoid(typeOf(x)) && !c.unit.C {
			panic(c.errorf(s.Pos, "%s returns void, so it cannot return a value", f.Name))
		}
		c.emit(&ast.ExprStmt{StmtInfo: info, X: x})
	default:
		result.X, result.Local = c.returnValue(t, x)
	}
	c.emit(result)
}

func (c *Checker) deduceResult(f *function, x ast.Expr, s *syntax.Return) {
	var t types.Type = types.Void
	if x != nil && !types.IsVoid(typeOf(c.value(x))) {
		t = c.deducePlaceholder(f.declaredResult, c.value(x), s.X)
	}
	if placeholderIn(f.Type.Result) != nil {
		c.setResult(f, t)
	} else if !types.Identical(t, f.Type.Result) {
		panic(c.errorf(s.Pos, "this returns %s, but an earlier statement returns %s", t, f.Type.Result))
	}
}

// returnValue converts x to the result type t. It moves from a local variable if it can.
func (c *Checker) returnValue(t types.Type, x ast.Expr) (converted ast.Expr, local *ast.Var) {
	ref, ok := x.(*ast.VarRef)
	if !ok || !types.IsClass(t) || !types.IsClass(ref.Var.Type) || ref.Var.Storage != ast.Automatic {
		return c.copyInit(t, x), nil
	}
	if types.Similar(t, ref.Type) && !slices.Contains(c.body.function.Params, ref.Var) {
		local = ref.Var
	}
	if c.attempt(func() { converted = c.copyInit(t, moved(x)) }) != nil {
		converted = c.copyInit(t, x)
	}
	return converted, local
}

func (c *Checker) tryStmt(s *syntax.Try, info ast.StmtInfo) ast.Stmt {
	result := &ast.Try{StmtInfo: info, Body: c.block(s.Body)}
	for _, h := range s.Handlers {
		handler := &ast.Handler{}
		handler.Body = c.blockAfter(h.Body, func() {
			if h.Param != nil {
				c.catchParameter(handler, h.Param)
			}
		})
		result.Handlers = append(result.Handlers, handler)
	}
	return result
}

func (c *Checker) catchParameter(handler *ast.Handler, p *syntax.Param) {
	d := &declared{Declarator: p.Declarator, specs: &p.Specs, base: c.specType(&p.Specs)}
	t, pos := c.applyOps(d.base, d.Ops), d.position()
	handler.Type = decayed(types.NonReference(t))
	c.requireComplete(handler.Type, pos)
	if types.IsReference(t) {
		v := c.newVariable(d, c.scope, t)
		v.body, v.Defined, handler.Var = c.body, true, v.Var
		c.declare(v.Name, pos, v)
	} else if d.Name != nil {
		handler.Var = &ast.Var{Entity: types.Entity{Name: "caught", Pos: pos}, Type: referenceTo(handler.Type, false), Defined: true}
		c.localVariable(d, equal(varRef(handler.Var, pos)))
	}
}

func (c *Checker) asmStmt(s *syntax.Asm, info ast.StmtInfo) ast.Stmt {
	result := &ast.Asm{StmtInfo: info, Template: s.Template}
	for i, o := range slices.Concat(s.Outputs, s.Inputs) {
		result.Template = strings.ReplaceAll(result.Template, "%["+o.Name+"]", "%"+strconv.Itoa(i))
	}
	for _, o := range s.Outputs {
		x := c.operand(o.X)
		c.requireModifiable(x, x.Position())
		result.Outputs = append(result.Outputs, ast.AsmOperand{Constraint: o.Constraint, X: x})
	}
	for _, o := range s.Inputs {
		result.Inputs = append(result.Inputs, ast.AsmOperand{Constraint: o.Constraint, X: c.rvalue(c.operand(o.X))})
	}
	return result
}

func (c *Checker) stmtExpr(e *syntax.StmtExpr) ast.Expr {
	if c.body == nil {
		panic(c.errorf(e.Pos, "a statement expression must be within a function"))
	}
	x := &ast.StmtExpr{ExprInfo: prvalue(types.Void, e.Pos), Body: c.block(e.Body).Stmts}
	if n := len(x.Body); n > 0 {
		if last, ok := x.Body[n-1].(*ast.ExprStmt); ok && !types.IsVoid(typeOf(last.X)) {
			x.Type = decayed(typeOf(last.X))
			x.Body, x.Result = x.Body[:n-1], c.copyInit(x.Type, last.X)
		}
	}
	return x
}
