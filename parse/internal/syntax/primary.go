package syntax

import "strings"

var castKinds = map[string]CastKind{
	"static_cast": StaticCast, "dynamic_cast": DynamicCast, "const_cast": ConstCast, "reinterpret_cast": ReinterpretCast,
}

func (p *Parser) primary() Expr {
	at := p.at()
	switch word := p.cur; word {
	case literal:
		return p.literal()
	case identifier, "::", "operator", "decltype":
		if p.atRequires() {
			return p.requires()
		}
		return p.nameOrConstruct()
	case "(":
		return p.parenthesised()
	case "[":
		if p.lang == CXX {
			return p.lambda()
		}
	case "true", "false":
		p.next()
		return &BoolLit{at, word == "true"}
	case "nullptr":
		p.next()
		return &Nullptr{at}
	case "__null":
		p.next()
		return &IntLit{at, "0", 0, Long}
	case "this":
		p.next()
		return &This{at}
	case "typeid":
		p.next()
		return &Query{at, Typeid, p.parenOperand()}
	case "static_cast", "dynamic_cast", "const_cast", "reinterpret_cast":
		p.next()
		p.expect("<")
		t := p.typeID()
		if !p.acceptGreater() {
			p.expected("'>'")
		}
		return &Cast{at, castKinds[word], t, p.parenExpr()}
	case "typename", "typeof", "__underlying_type":
		return p.construct(at, p.typeSpec(inTypeID))
	case "_Generic":
		p.unsupported(word)
	}
	if !isBasicWord(p.cur) || p.lang == C {
		p.expected("an expression")
	}
	return p.construct(at, p.specs(inTypeID).Type) // nvcc takes "unsigned int(x)" too
}

func (p *Parser) construct(at At, t TypeSpec) *Construct {
	if p.cur != "(" && p.cur != "{" {
		p.failf(at.Pos, "expected an expression, not a type")
	}
	return &Construct{at, &TypeID{Specs: Specs{Pos: at.Pos, Type: t}}, p.initializer()}
}

func (p *Parser) nameOrConstruct() Expr {
	at := p.at()
	n := p.name(exprContext)
	if n.Last.Kind == DecltypeSegment {
		return p.construct(at, specOf(n))
	}
	if p.cur != "(" && p.cur != "{" {
		return &NameExpr{at, n}
	}
	switch kind := p.classify(n); {
	case p.lang == CXX && (kind.isType() || kind == UnknownName && p.cur == "{"):
		return p.construct(at, specOf(n))
	case kind == UnknownName && !n.IsQualified() && takesTypes(n.Last.Text):
		return p.builtin(at, n.Last.Text)
	}
	return &NameExpr{at, n}
}

func takesTypes(name string) bool {
	switch name {
	case "__builtin_va_arg", "__builtin_bit_cast", "__builtin_types_compatible_p", "__builtin_offsetof":
		return true
	}
	return strings.HasPrefix(name, "__is_") || strings.HasPrefix(name, "__has_")
}

func (p *Parser) builtin(at At, name string) *Builtin {
	if name != "__builtin_offsetof" {
		return &Builtin{at, name, p.parenArgs()}
	}
	outer := p.open("(")
	t := p.typeID()
	p.expect(",")
	member := p.postfix(&NameExpr{p.at(), p.name(memberContext)})
	p.close(")", outer)
	return &Builtin{at, name, []Arg{{Type: t}, {Expr: member}}}
}

func (p *Parser) parenthesised() Expr {
	at, outer := p.at(), p.open("(")
	var x Expr
	switch {
	case p.cur == "{":
		x = &StmtExpr{at, p.body()}
	case p.accept("..."):
		x = &Fold{at, p.foldOperator(), nil, p.cast()}
	default:
		if x = p.expr(); p.cur != ")" && p.peek(1) == "..." {
			x = p.fold(at, x)
		} else {
			x = &Paren{at, x}
		}
	}
	p.close(")", outer)
	return x
}

func (p *Parser) fold(at At, left Expr) *Fold {
	f := &Fold{At: at, Op: p.foldOperator(), Left: left}
	p.next()
	if p.accept(string(f.Op)) {
		f.Right = p.cast()
	}
	return f
}

func (p *Parser) foldOperator() Op {
	if precedence[p.cur] == 0 && !isAssignment(p.cur) && p.cur != "," {
		p.expected("an operator")
	}
	_, op := p.operator()
	return op
}

func (p *Parser) lambda() *Lambda {
	l := &Lambda{At: p.at(), Func: &FuncOp{Pos: p.pos()}}
	locals := len(p.localNames)
	p.captures(l)
	if p.cur == "<" {
		l.TemplateParams = p.templateParams()
	}
	var attrs []Attr
	p.funcQualifiers(l.Func, &attrs, &l.Flags) // nvcc has __device__ before the parameters
	if p.cur == "(" {
		p.params(l.Func)
		p.funcQualifiers(l.Func, &attrs, &l.Flags)
	}
	l.Body = p.body()
	p.forgetLocals(locals)
	return l
}

func (p *Parser) captures(l *Lambda) {
	outer := p.open("[")
	for more := p.cur != "]"; more; more = p.accept(",") {
		switch {
		case p.accept("="):
			l.Default = ByCopy
		case p.cur == "&" && (p.peek(1) == "," || p.peek(1) == "]"):
			p.next()
			l.Default = ByReference
		default:
			l.Captures = append(l.Captures, p.capture())
		}
	}
	p.close("]", outer)
}

func (p *Parser) capture() Capture {
	c := Capture{Pos: p.pos(), Kind: ByCopy, Name: "this"}
	if p.accept("*") {
		p.expect("this")
		return c
	}
	if p.cur == "this" || p.accept("&") {
		c.Kind = ByReference
	}
	if p.accept("this") {
		return c
	}
	c.Name = p.identifier()
	c.Pack = p.accept("...")
	if p.cur == "=" || p.cur == "(" || p.cur == "{" {
		c.Init = p.initializer()
	}
	return c
}
