package syntax

// A Constraint is the definition of a concept, or a requires-clause. It is false where X would be an error.
type Constraint struct {
	At
	X Expr
}

// A Requires is "requires (Func.Params) { Body }"; see Parser.Requirement.
type Requires struct {
	At
	Func *FuncOp
	Body Range
}

// A Requirement is one item of a Requires. One of Type, X and Nested is set.
type Requirement struct {
	Info
	Type     *TypeID
	X        Expr
	Noexcept bool  // X must not throw
	Concept  *Name // that the type of X must satisfy, or nil
	Nested   *Constraint
}

// Requirement returns the next item of a requires-expression, or nil at the end.
func (p *Parser) Requirement() *Requirement {
	if p.cur == endOfRange {
		return nil
	}
	r := &Requirement{Info: p.info()}
	if !p.guard(func() { p.requirement(r) }) {
		return nil
	}
	return r
}

func (p *Parser) requirement(r *Requirement) {
	switch {
	case p.cur == "typename":
		r.Type = p.typeID()
	case p.atWord("requires"):
		p.next()
		r.Nested = &Constraint{p.at(), p.expr()}
	case p.cur == "{":
		outer := p.open("{")
		r.X = p.expr()
		p.close("}", outer)
		if r.Noexcept = p.accept("noexcept"); p.accept("->") {
			r.Concept = p.name(exprContext)
		}
	default:
		r.X = p.expr()
	}
	p.expect(";")
}

// conceptDecl reads a concept as the variable "constexpr bool Name = Constraint".
func (p *Parser) conceptDecl() *SimpleDecl {
	decl := &SimpleDecl{Info: p.info(), Specs: Specs{Pos: p.pos(), Flags: Constexpr, Type: Bool}}
	p.next()
	d := &Declarator{Pos: p.pos(), Name: p.name(typeContext)}
	p.expect("=")
	d.Init = &Init{Pos: p.pos(), Kind: EqualInit, Args: []Expr{&Constraint{p.at(), p.expr()}}}
	decl.Declarators = []*Declarator{d}
	p.semicolon()
	return decl
}

// requiresClause parses one, if there is one.
func (p *Parser) requiresClause() *Constraint {
	if p.lang != CXX || !p.atWord("requires") {
		return nil
	}
	p.next()
	return &Constraint{p.at(), p.joined("||", func() Expr { return p.joined("&&", p.constraintOperand) })}
}

func (p *Parser) joined(word string, operand func() Expr) Expr {
	x := operand()
	for p.cur == word {
		at, op := p.operator()
		x = &Binary{at, op, x, operand()}
	}
	return x
}

// constraintOperand takes no brace after a name, since that begins the body of a function.
func (p *Parser) constraintOperand() Expr {
	if p.atName() && !p.atRequires() {
		return &NameExpr{p.at(), p.name(exprContext)}
	}
	return p.primary()
}

// atRequires reports whether a requires-expression begins here. In C++17 the word is an ordinary name.
func (p *Parser) atRequires() bool {
	return p.lang == CXX && p.atWord("requires") && (p.peek(1) == "{" || p.peek(1) == "(" && p.word(p.after(p.index+1)) == "{")
}

func (p *Parser) requires() *Requires {
	r := &Requires{At: p.at(), Func: &FuncOp{Pos: p.pos()}}
	locals := len(p.localNames)
	if p.next(); p.cur == "(" {
		p.params(r.Func)
	}
	r.Body = p.body()
	p.forgetLocals(locals)
	return r
}

// atConcept reports whether a concept stands here in place of "typename".
func (p *Parser) atConcept() bool {
	if !p.atName() {
		return false
	}
	kind, _, end := p.peekName()
	return kind == ValueTemplate && p.word(end) != "auto"
}
