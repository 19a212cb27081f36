package syntax

// declaration parses a declaration. It returns nil for a lone ";".
func (p *Parser) declaration(where place) Decl {
	for p.accept("__extension__") {
	}
	switch next := p.peek(1); {
	case p.accept(";"):
		return nil
	case p.cur == "template" && next == "<":
		return p.templateDecl(where)
	case p.cur == "template" || p.cur == "extern" && next == "template":
		return p.instantiation()
	case p.cur == "extern" && next == literal:
		return p.linkage(where)
	case p.cur == "namespace" || p.cur == "inline" && next == "namespace":
		return p.namespace()
	case p.cur == "using":
		return p.using()
	case p.cur == "static_assert":
		return p.staticAssert()
	case p.cur == "asm":
		return p.asm()
	case where == inClass && accessOf[p.cur] != DefaultAccess:
		label := &AccessLabel{p.info(), accessOf[p.cur]}
		p.next()
		p.expect(":")
		return label
	case where == inFile && p.lang == CXX && p.atWord("concept") && p.peek(2) == "=":
		return p.conceptDecl()
	case p.atDeductionGuide():
		return p.deductionGuide()
	}
	return p.simpleDecl(where)
}

func (p *Parser) simpleDecl(where place) *SimpleDecl {
	decl := &SimpleDecl{Info: p.info()}
	decl.Specs = p.specs(where)
	if decl.Specs.Type == nil && !p.atName() && p.cur != "operator" && p.cur != "~" {
		p.expected("a declaration")
	}
	if p.cur == ";" || p.cur == endOfRange || isTypeWord(p.cur) || p.cur == "template" || p.cur == "namespace" {
		p.semicolon()
		return decl
	}
	within := p.within
	for more := true; more; more = p.accept(",") {
		d := p.addDeclarator(decl, where)
		isDefinition := p.declaratorTail(d, where, len(decl.Declarators) == 1)
		p.within = within
		if isDefinition {
			return decl
		}
	}
	p.semicolon()
	return decl
}

func (p *Parser) addDeclarator(decl *SimpleDecl, where place) *Declarator {
	d := p.declarator(where)
	decl.Specs.Flags |= d.strayFlags
	decl.Declarators = append(decl.Declarators, d)
	kind := ValueName
	if decl.Specs.Flags.Has(Typedef) {
		kind = TypeName
	}
	if d.Name != nil && !d.Name.IsQualified() && d.Func() == nil {
		p.declareLocal(d.Name.Last.Text, kind)
	}
	return d
}

// declaratorTail parses what follows a declarator, and reports whether that was a function's body.
func (p *Parser) declaratorTail(d *Declarator, where place, first bool) bool {
	if p.cur == "asm" {
		d.Attrs = append(d.Attrs, p.asmLabel())
	}
	p.attributes(&d.Attrs, nil)
	if d.Func() != nil {
		return p.functionTail(d, where, first)
	}
	if where == inClass && p.accept(":") {
		d.Bits = p.conditional()
		p.attributes(&d.Attrs, nil)
	}
	switch {
	case where == inClass && (p.cur == "=" || p.cur == "{"):
		d.MemberInit = p.skipInitializer()
	case p.cur == "=" || p.cur == "{" || p.cur == "(":
		d.Init = p.initializer()
	}
	return false
}

func (p *Parser) asmLabel() Attr {
	pos := p.pos()
	p.next()
	return Attr{Pos: pos, Name: "asm", Args: p.parenArgs()}
}

func (p *Parser) functionTail(d *Declarator, where place, first bool) bool {
	for ; p.atWord("override") || p.atWord("final"); p.next() {
		d.Override = d.Override || p.atWord("override")
		d.Final = d.Final || p.atWord("final")
	}
	p.attributes(&d.Attrs, nil)
	d.Requires = p.requiresClause()
	if p.lang == C && where == inFile && first {
		p.oldStyleParams(d.Func())
	}
	switch {
	case p.accept("="):
		d.Defaulted, d.Deleted, d.Pure = p.cur == "default", p.cur == "delete", p.cur == literal && p.token().Text == "0"
		if !d.Defaulted && !d.Deleted && !d.Pure {
			p.expected("'0', 'default' or 'delete'")
		}
		p.next()
		return false
	case !first || p.cur != "{" && p.cur != ":" && p.cur != "try":
		return false
	case where == inBlock:
		p.failf(d.Pos, "a function cannot be defined inside another; is a '}' missing above?")
	case p.cur == "try":
		d.Body = p.functionTryBlock()
		return true
	}
	if p.accept(":") {
		d.CtorInits = p.skipCtorInits()
	}
	d.Body = p.body()
	return true
}

func (p *Parser) functionTryBlock() Range {
	if p.peek(1) == ":" {
		p.unsupported("a constructor's function-try-block")
	}
	return p.substatement()
}

// oldStyleParams merges the declarations in "int f(a, b) char *a; { ... }" into the parameters.
func (p *Parser) oldStyleParams(f *FuncOp) {
	if len(f.Params) == 0 || f.Params[0].Declarator.Pos != f.Params[0].Specs.Pos {
		return
	}
	for p.atType() || p.cur == "register" {
		decl := p.simpleDecl(inBlock)
		for _, d := range decl.Declarators {
			param := paramNamed(f, d.Name)
			if param == nil {
				p.failf(d.Pos, "'%s' is not a parameter", d.Name)
			}
			*param = Param{Specs: decl.Specs, Declarator: d}
		}
	}
}

func paramNamed(f *FuncOp, name *Name) *Param {
	for _, param := range f.Params {
		if n := param.Declarator.Name; n != nil && n.Last.Text == name.Last.Text {
			return param
		}
	}
	return nil
}

// skipCtorInits stops at the "{" of the body, which unlike that of "m{1}" follows a closing bracket or "...".
func (p *Parser) skipCtorInits() Range {
	start := p.index
	for last := ""; p.cur != ";" && p.cur != endOfRange; p.seek(p.after(p.index)) {
		if p.cur == "{" && (last == "(" || last == "{" || last == "...") {
			break
		}
		last = p.cur
	}
	r := p.since(start)
	p.noteBody(r)
	return r
}

func (p *Parser) ctorInit() *CtorInit {
	c := &CtorInit{Info: p.info(), Name: p.name(typeContext)}
	if p.cur != "(" && p.cur != "{" {
		p.expected("'(' or '{'")
	}
	c.Init = p.initializer()
	c.Pack = p.accept("...")
	return c
}

func (p *Parser) templateDecl(where place) *TemplateDecl {
	p.deeper()
	t := &TemplateDecl{Info: p.info()}
	p.next()
	t.Params = p.templateParams()
	if len(t.Params) > 0 {
		t.Params[len(t.Params)-1].Requires = p.requiresClause()
	}
	start := p.index
	if p.cur == ";" {
		p.expected("a declaration")
	}
	t.Decl = p.declaration(where)
	t.Tokens = p.since(start)
	p.shallower()
	return t
}

// templateParams parses "<...>" and leaves the parameters declared.
func (p *Parser) templateParams() []*TemplateParam {
	p.deeper()
	p.expect("<")
	outer := p.closing
	p.closing = templateCloser
	var params []*TemplateParam
	for !p.acceptGreater() {
		if len(params) > 0 && !p.accept(",") {
			p.expected("',' or '>'")
		}
		params = append(params, p.templateParam())
	}
	p.closing = outer
	p.shallower()
	return params
}

func (p *Parser) templateParam() *TemplateParam {
	t := &TemplateParam{Pos: p.pos()}
	kind := TypeName
	if p.accept("template") {
		locals := len(p.localNames)
		t.Kind, t.Params, kind = TemplateTemplateParam, p.templateParams(), TypeTemplate
		p.forgetLocals(locals)
	}
	if constrained := p.atConcept(); constrained || p.atTypeParam() {
		if constrained {
			t.Concept = p.name(exprContext)
		} else {
			p.next()
		}
		t.Pack = p.accept("...")
		if p.cur == identifier {
			t.Name = p.identifier()
		}
	} else {
		specs, d := p.specs(inParam), p.declarator(inParam)
		t.Kind, t.Type, t.Pack, kind = ValueParam, &TypeID{specs, d.Ops}, d.Pack, ValueName
		if d.Name != nil {
			t.Name = d.Name.Last.Text
		}
	}
	if p.accept("=") {
		if t.Kind == ValueParam {
			t.Default = &Arg{Expr: p.initClause()}
		} else {
			t.Default = &Arg{Type: p.typeID()}
		}
	}
	p.declareLocal(t.Name, kind)
	return t
}

// atTypeParam tells "typename T" from "typename T::type N".
func (p *Parser) atTypeParam() bool {
	if p.cur != "class" && p.cur != "typename" {
		return false
	}
	after := p.peek(1)
	if after == identifier {
		after = p.peek(2)
	}
	return after == "," || after == "=" || after == "..." || after[0] == '>'
}

func (p *Parser) instantiation() *Instantiation {
	inst := &Instantiation{Info: p.info()}
	inst.Extern = p.accept("extern")
	p.next()
	inst.Decl = p.simpleDecl(inFile)
	return inst
}

func (p *Parser) atDeductionGuide() bool {
	i := p.index
	for flagOf[p.word(i)].Has(Explicit | Host | Device) {
		i++
	}
	return p.lang == CXX && p.word(i) == identifier && p.word(i+1) == "(" && p.word(p.after(i+1)) == "->" &&
		p.word(p.after(i+1)+2) == "<"
}

func (p *Parser) deductionGuide() *DeductionGuide {
	for p.cur != identifier {
		p.next()
	}
	g := &DeductionGuide{Info: p.info(), Name: p.identifier()}
	g.Func = p.funcOp(&Declarator{})
	p.semicolon()
	return g
}

func (p *Parser) linkage(where place) *Linkage {
	p.deeper()
	l := &Linkage{Info: p.info()}
	p.next()
	pos := p.pos()
	language := p.plainString()
	if l.C = language == "C"; !l.C && language != "C++" {
		p.failf(pos, "unknown linkage %q", language)
	}
	if p.cur == "{" {
		l.Body = p.body()
	} else if l.Decl = p.declaration(where); l.Decl == nil {
		p.failf(pos, "expected a declaration after the linkage")
	}
	if decl, ok := l.Decl.(*SimpleDecl); ok && !decl.Specs.Flags.Has(Typedef|Static) {
		decl.Specs.Flags |= Extern
	}
	p.shallower()
	return l
}

func (p *Parser) namespace() Decl {
	n := &Namespace{Info: p.info()}
	n.Inline = p.accept("inline")
	p.next()
	p.attributes(&n.Attrs, nil)
	for more := p.cur == identifier; more; more = p.accept("::") {
		n.Path = append(n.Path, p.identifier())
	}
	if len(n.Path) == 1 && p.accept("=") {
		alias := &NamespaceAlias{n.Info, n.Path[0], p.name(typeContext)}
		p.semicolon()
		return alias
	}
	p.attributes(&n.Attrs, nil)
	n.Body = p.body()
	return n
}

func (p *Parser) using() Decl {
	info := p.info()
	p.next()
	var decl Decl
	switch next := p.peek(1); {
	case p.accept("namespace"):
		decl = &UsingNamespace{info, p.name(typeContext)}
	case p.cur == identifier && (next == "=" || next == "[" || next == "__attribute__"):
		alias := &Alias{Info: info, Name: p.identifier()}
		p.attributes(&alias.Attrs, nil)
		p.expect("=")
		alias.Type = p.typeID()
		decl = alias
	default:
		using := &Using{Info: info}
		for more := true; more; more = p.accept(",") {
			p.accept("typename")
			using.Names = append(using.Names, p.name(typeContext))
			using.Pack = p.accept("...")
		}
		decl = using
	}
	p.semicolon()
	return decl
}

func (p *Parser) staticAssert() *StaticAssert {
	s := &StaticAssert{Info: p.info()}
	p.next()
	p.expect("(")
	s.Cond = p.assignment()
	if p.accept(",") {
		s.Message = p.plainString()
	}
	p.expect(")")
	p.semicolon()
	return s
}

func (p *Parser) asm() *Asm {
	a := &Asm{Info: p.info()}
	for p.next(); p.cur == "volatile" || p.cur == "inline"; p.next() {
		a.Volatile = a.Volatile || p.cur == "volatile"
	}
	p.expect("(")
	a.Template = p.plainString()
	for section := 0; !p.accept(")"); {
		switch {
		case p.cur == ":" || p.cur == "::":
			section += len(p.cur)
			p.next()
		case section == 0:
			p.expected("':' or ')'")
		case p.accept(","):
		case section == 1:
			a.Outputs = append(a.Outputs, p.asmOperand())
		case section == 2:
			a.Inputs = append(a.Inputs, p.asmOperand())
		default:
			a.Clobbers = append(a.Clobbers, p.plainString())
		}
	}
	p.semicolon()
	return a
}

func (p *Parser) asmOperand() AsmOperand {
	var o AsmOperand
	if p.accept("[") {
		o.Name = p.identifier()
		p.expect("]")
	}
	o.Constraint = p.plainString()
	o.X = p.parenExpr()
	return o
}
