package sema

import (
	"slices"
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A lambda is a closure class, whose fields are its captures.
type lambda struct {
	class     *class
	implicit  syntax.CaptureKind
	outer     env        // where the lambda expression stands
	outerThis types.Type // what "this" points to in the body
	fields    map[*variable]*types.Field
	this      *types.Field
	inits     []ast.Expr // one for each field
	call      *function
	invokers  map[*function]*function // by the conversion function that returns each
}

func (c *Checker) lambdaExpr(e *syntax.Lambda) ast.Expr {
	defer c.restore(c.env)
	cls := c.newClass(c.scope.home(), c.entity(c.scope, "", e.Pos), false)
	l := &lambda{class: cls, implicit: e.Default, outer: c.env, outerThis: c.this, fields: map[*variable]*types.Field{}, invokers: map[*function]*function{}}
	cls.Lambda, cls.lambda, cls.state, cls.outer = true, l, beingDefined, nil
	c.list(&ast.TypeDecl{Type: cls.Class})
	captures := &scope{parent: c.frozen()}
	for _, capture := range e.Captures {
		c.expandIf(capture.Pack, func(w *walker) { w.name(capture.Name) }, capture.Pos, func() { c.explicitCapture(l, capture, captures) })
	}
	cls.scope, c.scope = captures, captures
	c.callOperatorOf(l, e)
	if l.call.template != nil {
		c.captureMentioned(l, e)
	} else {
		l.call.needed, l.call.chain, l.call.neededAt = true, c.chain, e.Pos
		if c.checkBody(l.call); l.call.failed {
			panic(consequence())
		}
		if l.capturesNothing() {
			c.declareClosureConversion(l, l.call)
		}
	}
	c.finishClass(cls)
	c.useDestructor(cls.Class, e.Pos)
	return &ast.Aggregate{ExprInfo: prvalue(cls.Class, e.Pos), Elems: l.inits}
}

// callOperatorOf declares the operator() of a lambda, as a template if a parameter has the type auto.
func (c *Checker) callOperatorOf(l *lambda, e *syntax.Lambda) {
	op := syntax.FuncOp{Pos: e.Pos}
	if e.Func != nil {
		op = *e.Func
	}
	if !e.Flags.Has(syntax.Mutable) {
		op.Flags |= syntax.Const
	}
	params := slices.Concat(e.TemplateParams, inventParams(&op))
	name := plainName("operator()", e.Pos)
	name.Last.Kind = syntax.OperatorName
	decl := &syntax.SimpleDecl{
		Specs:       syntax.Specs{Pos: e.Pos, Flags: e.Flags &^ syntax.Mutable, Type: syntax.Auto{}},
		Declarators: []*syntax.Declarator{{Pos: e.Pos, Name: name, Ops: []syntax.TypeOp{&op}, Body: e.Body}},
	}
	target := &scope{parent: c.scope, class: l.class}
	d := c.declaredIn(&form{decl: decl})
	f := c.functionShell(d, target)
	if sideIn(e.Flags) == 0 {
		if f.Side, f.anySide = ast.Both, true; c.body != nil && !e.Flags.Has(syntax.Constexpr) {
			f.Side = c.body.function.Side
		}
	}
	if len(params) > 0 {
		only := &form{params: params, decl: decl, scope: c.scope}
		f.template = &template{Entity: f.Entity, kind: functionTemplate, target: target, shell: f, forms: []*form{only}, def: only, instances: map[string]symbol{}}
	} else {
		s := c.functionSignature(d, l.class)
		c.setSignature(f, d, s)
		f.Key, f.def = c.functionKey(f, target, ""), &definition{d.Declarator, s}
	}
	l.call = f
	c.bind(&l.class.members, f.Name, e.Pos, binding{symbol: f})
}

// inventParams returns a template parameter for each parameter of type auto, and makes that its type in op.
func inventParams(op *syntax.FuncOp) (params []*syntax.TemplateParam) {
	op.Params = slices.Clone(op.Params)
	for i, p := range op.Params {
		if auto, generic := p.Specs.Type.(syntax.Auto); generic {
			invented := &syntax.TemplateParam{Pos: p.Specs.Pos, Name: "auto:" + strconv.Itoa(i+1), Pack: p.Declarator.Pack, Concept: auto.Concept}
			named := *p
			named.Specs.Type = &syntax.NamedType{Name: plainName(invented.Name, invented.Pos)}
			op.Params[i], params = &named, append(params, invented)
		}
	}
	return params
}

// abbreviatedParams is inventParams for the function that d declares, if it does.
func abbreviatedParams(d *syntax.SimpleDecl) []*syntax.TemplateParam {
	if len(d.Declarators) != 1 || d.Declarators[0].Func() == nil || d.Specs.Flags.Has(syntax.Typedef) {
		return nil
	}
	return inventParams(d.Declarators[0].Func())
}

func plainName(text string, pos source.Pos) *syntax.Name {
	return &syntax.Name{Pos: pos, Last: syntax.Segment{Pos: pos, Text: text}}
}

func (c *Checker) explicitCapture(l *lambda, capture syntax.Capture, captures *scope) {
	pos := capture.Pos
	if capture.Name == "this" {
		c.captureThis(l, capture.Kind, pos)
		return
	}
	if capture.Init != nil {
		var t types.Type = &placeholder{}
		if capture.Kind == syntax.ByReference {
			t = referenceTo(t, false)
		}
		init := c.initializer(capture.Init)
		t = c.deduceVariable(t, init, pos)
		v := &variable{Var: &ast.Var{Entity: types.Entity{Name: capture.Name, Pos: pos}, Type: t}, body: &body{}}
		l.fields[v] = c.addCapture(l, v.Name, t, c.initialize(t, init, pos))
		c.bind(&captures.own, v.Name, pos, binding{symbol: v})
		return
	}
	v, ok := c.resolve(plainName(capture.Name, pos), anyName).(*variable)
	if !ok {
		panic(c.errorf(pos, "%s is not a variable, so it cannot be captured", capture.Name))
	}
	if v.Storage == ast.Automatic && !v.isKnownNumber() {
		c.captureVariable(l, v, capture.Kind, pos)
	}
}

// isKnownNumber reports whether v is a constant that other functions can use without capturing it.
func (v *variable) isKnownNumber() bool {
	return v.Constexpr && (types.IsArithmetic(v.Type) && !types.IsInt128(v.Type) || types.IsEnum(v.Type))
}

func (c *Checker) addCapture(l *lambda, name string, t types.Type, init ast.Expr) *types.Field {
	f := &types.Field{Entity: types.Entity{Name: name, Key: l.class.owner.key + name, Pos: init.Position()}, Type: t}
	l.class.Fields, l.inits = append(l.class.Fields, f), append(l.inits, init)
	return f
}

func (c *Checker) captureVariable(l *lambda, v *variable, kind syntax.CaptureKind, pos source.Pos) {
	defer c.restore(c.env)
	c.env = l.outer
	x := c.variableExpr(v, pos)
	t := referenceTo(typeOf(x), false)
	if kind == syntax.ByCopy && !types.IsFunction(typeOf(x)) {
		t = types.Unqualified(typeOf(x))
		c.requireComplete(t, pos)
		x = c.copyOf(t, x)
	}
	l.fields[v] = c.addCapture(l, v.Name, t, x)
	c.captured[l.fields[v]] = v
}

func (c *Checker) captureThis(l *lambda, kind syntax.CaptureKind, pos source.Pos) {
	defer c.restore(c.env)
	c.env = l.outer
	x := c.thisPointer(pos)
	if kind == syntax.ByCopy {
		x = c.copyOf(types.Unqualified(c.this), deref(x))
	}
	l.this = c.addCapture(l, "self", typeOf(x), x)
}

// captureMentioned captures all that the body of a generic lambda may use, since that is checked only when it is called.
func (c *Checker) captureMentioned(l *lambda, e *syntax.Lambda) {
	if l.implicit == syntax.NoCapture {
		return
	}
	var visit func(s symbol)
	visit = func(s symbol) {
		switch s := s.(type) {
		case *variable:
			if s.body != nil && l.fields[s] == nil && !s.isKnownNumber() {
				_ = c.catch(func() { c.captureVariable(l, s, l.implicit, e.Pos) }) // the name may mean something else in the body
			}
		case *pack:
			for _, elem := range s.elems {
				visit(elem)
			}
		case *field:
			if l.this == nil && c.this != nil {
				c.captureThis(l, syntax.ByReference, e.Pos)
			}
		case overloads:
			if s[0].Class != nil {
				visit(&field{})
			}
		}
	}
	(&walker{name: func(name string) {
		isParam := func(p *syntax.Param) bool { return p.Declarator.Name != nil && p.Declarator.Name.Last.Text == name }
		if name == "this" {
			visit(&field{})
		} else if e.Func == nil || !slices.ContainsFunc(e.Func.Params, isParam) {
			_ = c.catch(func() { visit(c.lookup(name, e.Pos, anyName)) })
		}
	}}).tokens(e.Body)
}

// outerVariable returns a use of an automatic variable of an enclosing function.
func (c *Checker) outerVariable(v *variable, pos source.Pos) ast.Expr {
	if v.isKnownNumber() {
		copied := c.glvalue(literalOf(c.constant(v.Init, v.Name), types.Unqualified(v.Type), pos))
		return view(ast.Requalify, copied, v.Type, ast.LValue)
	}
	if c.body == nil || c.body.lambda == nil {
		panic(c.errorf(pos, "%s belongs to an enclosing function, so it cannot be used here", v.Name))
	}
	l := c.body.lambda
	if l.fields[v] == nil {
		if l.implicit == syntax.NoCapture || l.class.state == defined {
			panic(c.errorf(pos, "%s is not captured by the lambda", v.Name))
		}
		c.captureVariable(l, v, l.implicit, pos)
	}
	return c.capture(l.fields[v], pos)
}

func (c *Checker) capture(f *types.Field, pos source.Pos) ast.Expr {
	return c.fieldOf(deref(&ast.This{ExprInfo: prvalue(pointerTo(c.body.function.thisType()), pos)}), f, false)
}

func (c *Checker) capturedThis(pos source.Pos) ast.Expr {
	l := c.body.lambda
	if l.this == nil {
		if l.implicit == syntax.NoCapture || l.class.state == defined {
			panic(c.errorf(pos, "this is not captured by the lambda"))
		}
		c.captureThis(l, syntax.ByReference, pos)
	}
	x := c.capture(l.this, pos)
	if types.IsClass(typeOf(x)) {
		return addressOf(x)
	}
	return c.rvalue(x)
}

func (l *lambda) capturesNothing() bool {
	return len(l.class.Fields) == 0 && l.implicit == syntax.NoCapture
}

// declareClosureConversion lets a lambda without captures become a pointer to a function that calls its operator call.
func (c *Checker) declareClosureConversion(l *lambda, call *function) {
	t := *call.Type
	t.This = 0
	name := conversionName(pointerTo(&t))
	if slices.ContainsFunc(l.class.conversions, func(f *function) bool { return f.Name == name }) {
		return
	}
	invoker := c.generatedMember(l.class, "invoke", ast.Ordinary, &t)
	invoker.Class, invoker.invokes, invoker.Side = nil, call, call.Side
	for i, p := range call.Params {
		invoker.Params[i].Name = p.Name
	}
	f := c.generatedMember(l.class, name, ast.Ordinary, &types.Function{Result: pointerTo(&t), This: types.Const})
	f.conversion, l.invokers[f] = true, invoker
	l.class.conversions = append(l.class.conversions, f)
}

// declareGenericConversion declares the conversion of a generic lambda for the parameters of to, if that points to a function.
func (c *Checker) declareGenericConversion(l *lambda, to types.Type, pos source.Pos) {
	if l.call.template == nil || !l.capturesNothing() || !types.IsPointer(to) {
		return
	}
	t, ok := types.Plain(types.Elem(to)).(*types.Function)
	if !ok {
		return
	}
	call, _ := c.deduceFunction(l.call.template, nil, pos, func(d *deduction, s *shape) bool {
		return d.list(s.params, typeArgs(t.Params), false)
	})
	if call == nil {
		return
	}
	if placeholderIn(call.Type.Result) != nil {
		c.use(call, pos)
	}
	c.declareClosureConversion(l, call)
}

func (c *Checker) invokerBody(f *function) ast.Stmt {
	x := c.callFunction(f.invokes, &ast.Zero{ExprInfo: prvalue(f.owner.Class, f.Pos)}, forwarded(f), f.Pos)
	if types.IsVoid(typeOf(x)) {
		return &ast.ExprStmt{StmtInfo: ast.StmtInfo{Pos: f.Pos}, X: x}
	}
	return &ast.Return{StmtInfo: ast.StmtInfo{Pos: f.Pos}, X: x}
}

func (c *Checker) closureConversionBody(f *function) ast.Stmt {
	return &ast.Return{StmtInfo: ast.StmtInfo{Pos: f.Pos}, X: c.rvalue(c.funcRef(f.owner.lambda.invokers[f], f.Pos))}
}
