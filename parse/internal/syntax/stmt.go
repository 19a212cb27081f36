package syntax

// statement parses a statement. It returns nil for an empty one.
func (p *Parser) statement() Stmt {
	p.skipStatementAttributes()
	info := p.info()
	switch p.cur {
	case "{":
		return &Block{info, p.body()}
	case "if":
		return p.ifChain()
	case "switch":
		s := &Switch{Info: info}
		p.next()
		s.Init, s.Cond = p.initAndCondition()
		s.Body = p.substatement()
		return s
	case "while":
		p.next()
		p.expect("(")
		cond := p.condition()
		p.expect(")")
		return &While{info, cond, p.substatement()}
	case "do":
		p.next()
		s := &Do{Info: info, Body: p.substatement()}
		p.expect("while")
		s.Cond = p.parenExpr()
		p.semicolon()
		return s
	case "for":
		return p.forStatement()
	case "case", "default":
		return p.caseLabel()
	case "break", "continue", "goto", "return":
		s := p.jump()
		p.semicolon()
		return s
	case "try":
		return p.tryStatement()
	case "else":
		p.failf(info.Pos, "'else' without an 'if'")
	case "using", "namespace", "static_assert", "asm":
		return p.declaration(inBlock)
	case identifier:
		if p.peek(1) == ":" {
			label := &Label{info, p.identifier()}
			p.next()
			return label
		}
	}
	return p.simpleStatement()
}

// skipStatementAttributes drops hints such as [[fallthrough]]. A declaration keeps its attributes.
func (p *Parser) skipStatementAttributes() {
	for p.accept("__extension__") {
	}
	if !p.atAttribute() {
		return
	}
	saved := p.state
	var attrs []Attr
	p.attributes(&attrs, nil)
	if _, isFlag := flagOf[p.cur]; isFlag || p.atType() {
		p.state = saved
	}
}

// simpleStatement parses a declaration or an expression with its ";".
func (p *Parser) simpleStatement() Stmt {
	if p.accept(";") {
		return nil
	}
	var decl *SimpleDecl
	if p.ifDeclaration(func() { decl = p.simpleDecl(inBlock) }) {
		return decl
	}
	s := &ExprStmt{p.info(), p.expr()}
	p.semicolon()
	return s
}

// ifDeclaration runs parse if a declaration begins here. "T(x)" is one if it can be.
func (p *Parser) ifDeclaration(parse func()) bool {
	if _, isFlag := flagOf[p.cur]; !isFlag && !p.atAttribute() {
		if !p.atType() {
			return false
		}
		switch p.wordAfterSimpleType() {
		case "{":
			return false
		case "(":
			return p.try(asDeclaration, parse)
		}
	}
	parse()
	return true
}

// wordAfterSimpleType returns what follows a type that could begin an expression, or "".
func (p *Parser) wordAfterSimpleType() string {
	if isBasicWord(p.cur) {
		return p.peek(1)
	}
	saved, word := p.state, ""
	if p.accept("typename"); p.atName() {
		p.name(typeContext)
		word = p.cur
	}
	p.state = saved
	return word
}

func (p *Parser) condition() Condition {
	decl := &SimpleDecl{Info: p.info()}
	if p.ifDeclaration(func() {
		decl.Specs = p.specs(inBlock)
		d := p.addDeclarator(decl, inBlock)
		if p.cur != "=" && p.cur != "{" {
			p.expected("'='")
		}
		d.Init = p.initializer()
	}) {
		return Condition{Decl: decl}
	}
	return Condition{Expr: p.expr()}
}

// holdsSemicolons counts the ";" directly inside the parentheses that open here.
func (p *Parser) holdsSemicolons() int {
	count := 0
	for i := p.index + 1; i < int(p.partner[p.index]); i = p.after(i) {
		if p.tokens[i].Text == ";" {
			count++
		}
	}
	return count
}

func (p *Parser) initAndCondition() (init Stmt, cond Condition) {
	hasInit := p.holdsSemicolons() > 0
	p.expect("(")
	if hasInit {
		init = p.simpleStatement()
	}
	cond = p.condition()
	p.expect(")")
	return init, cond
}

// ifChain parses "else if" in a loop, so that a chain may have any length. Where the checker must first
// see a declaration or choose a branch, the rest stays a range.
func (p *Parser) ifChain() *If {
	first := &If{}
	for s, start := first, p.index; ; s = s.ElseIf {
		s.Pos = p.pos()
		p.next()
		s.Constexpr = p.accept("constexpr")
		s.Init, s.Cond = p.initAndCondition()
		s.Then = p.substatement()
		continues := p.cur == "else" && p.peek(1) == "if" && !s.Constexpr && s.Init == nil && s.Cond.Decl == nil
		if !continues && p.accept("else") {
			s.Else = p.substatement()
		}
		p.annotate(&s.Info, start)
		if !continues {
			return first
		}
		start = p.index
		p.next()
		s.ElseIf = &If{}
	}
}

func (p *Parser) forStatement() Stmt {
	info := p.info()
	p.next()
	semicolons := p.holdsSemicolons()
	p.expect("(")
	if semicolons < 2 && p.lang == CXX && (semicolons == 0 || p.holdsRange()) {
		s := &RangeFor{Info: info}
		if semicolons == 1 {
			s.Init = p.simpleStatement()
		}
		s.Decl = &SimpleDecl{Info: p.info()}
		s.Decl.Specs = p.specs(inParam)
		s.Decl.Declarators = []*Declarator{p.declarator(inBlock)}
		p.expect(":")
		s.X = p.exprOrList()
		p.expect(")")
		s.Body = p.substatement()
		return s
	}
	s := &For{Info: info, Init: p.simpleStatement()}
	if p.cur != ";" {
		s.Cond = p.condition()
	}
	p.expect(";")
	if p.cur != ")" {
		s.Post = p.expr()
	}
	p.expect(")")
	s.Body = p.substatement()
	return s
}

// holdsRange tells "init; T x : range)" from a loop's head that lacks a semicolon.
func (p *Parser) holdsRange() bool {
	i := p.index
	for p.word(i) != ":" && p.word(i) != ")" && p.word(i) != endOfRange {
		i = p.after(i)
	}
	return p.word(i) == ":"
}

func (p *Parser) caseLabel() *Case {
	c := &Case{Info: p.info()}
	if !p.accept("default") {
		p.next()
		c.Value = p.conditional()
		if p.accept("...") {
			c.Last = p.conditional()
		}
	}
	p.expect(":")
	return c
}

func (p *Parser) jump() Stmt {
	info, word := p.info(), p.cur
	p.next()
	switch {
	case word == "break":
		return &Break{info}
	case word == "continue":
		return &Continue{info}
	case word == "goto" && p.cur == "*":
		p.unsupported("a computed goto")
	case word == "goto":
		return &Goto{info, p.identifier()}
	case p.cur != ";" && p.cur != endOfRange:
		return &Return{info, p.exprOrList()}
	}
	return &Return{Info: info}
}

func (p *Parser) tryStatement() *Try {
	t := &Try{Info: p.info()}
	p.next()
	t.Body = p.body()
	for more := true; more; more = p.cur == "catch" {
		var h Handler
		p.expect("catch")
		p.expect("(")
		if !p.accept("...") {
			h.Param = p.param()
			p.forgetLocals(0)
		}
		p.expect(")")
		h.Body = p.body()
		t.Handlers = append(t.Handlers, h)
	}
	return t
}

// substatement skips the body of an if, a loop or a switch.
func (p *Parser) substatement() Range {
	if p.cur == "{" {
		return p.body()
	}
	start := p.index
	if p.skipStatement(); p.index == start {
		p.expected("a statement")
	}
	r := p.since(start)
	p.noteBody(r)
	return r
}

func (p *Parser) skipGroup() { p.seek(p.after(p.index)) }

// skipStatement finds the end of a statement from its keywords and brackets alone.
func (p *Parser) skipStatement() {
	for pendingIfs := 0; ; {
		pendingIfs += p.skipHeaders()
		p.skipInnermost()
		if pendingIfs == 0 || !p.accept("else") {
			return
		}
		pendingIfs--
	}
}

// skipHeaders skips labels and the heads of statements that end with a substatement. It returns how many were ifs.
func (p *Parser) skipHeaders() (ifs int) {
	depth := p.depth
	for {
		switch {
		case p.cur == "if" || p.cur == "for" || p.cur == "while" || p.cur == "switch":
			if p.cur == "if" {
				ifs++
			}
			p.depth++ // a statement counts like a bracket, which is two levels
			p.deeper()
			p.next()
			p.accept("constexpr")
			p.skipGroup()
		case p.cur == "case" || p.cur == "default" || p.cur == identifier && p.peek(1) == ":":
			for p.cur != endOfRange && !p.accept(":") {
				p.skipGroup()
			}
		case p.cur == "[" && p.atAttribute():
			p.skipGroup()
		default:
			p.depth = depth
			return ifs
		}
	}
}

func (p *Parser) skipInnermost() {
	switch {
	case p.cur == "{":
		p.skipGroup()
		return
	case p.accept("try"):
		for p.skipGroup(); p.accept("catch"); p.skipGroup() {
			p.skipGroup()
		}
		return
	case p.accept("do"):
		p.deeper()
		p.skipStatement()
		p.shallower()
	}
	for p.cur != endOfRange && p.cur != "else" && !p.accept(";") {
		p.skipGroup()
	}
}
