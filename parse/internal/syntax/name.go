package syntax

import "decuda/parse/internal/token"

// A nameContext decides whether a "<" after a name opens template arguments.
type nameContext uint8

const (
	typeContext   nameContext = iota // always
	exprContext                      // if the name is a template
	memberContext                    // after "." or "->": if it may be a member template, and a call follows
)

func (p *Parser) atName() bool {
	return p.cur == identifier || p.cur == "decltype" || p.cur == "::" && p.peek(1) != "new" && p.peek(1) != "delete"
}

// name parses a qualified name. It stops before the "::*" of a pointer to member.
func (p *Parser) name(context nameContext) *Name {
	n := &Name{Pos: p.pos()}
	n.Global = p.cur == "::" && p.lang == CXX
	if n.Global {
		p.next()
	}
	usesBefore := p.localUses
	for {
		p.segment(n, context)
		if p.cur != "::" || p.peek(1) == "*" || p.lang == C || n.Last.Kind != Identifier && n.Last.Kind != DecltypeSegment {
			return n
		}
		p.next()
		n.Qualifier = append(n.Qualifier, n.Last)
		n.Dependent = p.localUses != usesBefore
	}
}

// segment parses n.Last.
func (p *Parser) segment(n *Name, context nameContext) {
	if (n.IsQualified() || context == memberContext) && p.accept("template") {
		context = typeContext
	}
	s := &n.Last
	*s = Segment{Pos: p.pos()}
	switch p.cur {
	case "operator":
		p.operatorName(s)
	case "~":
		p.next()
		s.Kind, s.Text = DestructorName, "~"+p.identifier()
		context = typeContext
	case "decltype":
		s.Kind, s.Text = DecltypeSegment, "decltype"
		s.Type = &TypeID{Specs: Specs{Pos: s.Pos, Type: p.decltype()}}
		return
	default:
		s.Text = p.identifier()
		if !n.IsQualified() && context != memberContext && len(p.locals[s.Text]) > 0 {
			p.localUses++
		}
	}
	if p.cur == "<" && p.lang == CXX && s.Kind != ConversionName && !p.atLaunch() {
		p.segmentArgs(n, context)
	}
}

func (p *Parser) segmentArgs(n *Name, context nameContext) {
	s := &n.Last
	if context == typeContext || s.Kind == OperatorName {
		s.Args, s.HasArgs = p.templateArgs(), true
		return
	}
	kind := UnknownName
	if context == exprContext {
		kind = p.classify(n)
	}
	switch {
	case kind == TypeName || kind == TypeTemplate || kind == ValueTemplate:
		s.Args, s.HasArgs = p.templateArgs(), true
	case context == memberContext && p.isMemberTemplate(s.Text):
		p.tryArgs(s, "(")
	case context == memberContext && p.mayBeBase(n):
		p.tryArgs(s, "::")
	case context == exprContext && kind == UnknownName && !n.Dependent:
		// Reading an undeclared template as one lets the checker name the real fault.
		p.tryArgs(s, "(", "::", "{", identifier, "<<", ">", ">>", ",", "*", "&")
	}
}

// mayBeBase reports whether the name after "." could begin "Base<T>::member".
func (p *Parser) mayBeBase(n *Name) bool { return p.classify(n) == TypeTemplate }

// tryArgs takes template arguments for s if they parse and one of the given words follows.
func (p *Parser) tryArgs(s *Segment, followers ...string) {
	p.try(asTemplateArgs, func() {
		args := p.templateArgs()
		for _, word := range followers {
			if p.cur == word {
				s.Args, s.HasArgs = args, true
				return
			}
		}
		p.expected("'('")
	})
}

func (p *Parser) classify(n *Name) NameKind {
	switch kinds := p.locals[n.Last.Text]; {
	case n.Last.Kind == DecltypeSegment:
		return TypeName
	case n.Dependent || n.Last.Kind != Identifier:
		return UnknownName
	case !n.IsQualified() && len(kinds) > 0:
		return kinds[len(kinds)-1]
	case p.within != nil && !p.within.Dependent:
		return p.names.Classify(n, p.within)
	}
	return p.names.Classify(n, nil)
}

func (k NameKind) isType() bool { return k == TypeName || k == TypeTemplate }

func (p *Parser) operatorName(s *Segment) {
	p.next()
	s.Kind = OperatorName
	switch op := p.cur; {
	case op == "new" || op == "delete":
		p.next()
		s.Text = "operator " + op
		if p.cur == "[" && p.peek(1) == "]" {
			p.seek(p.index + 2)
			s.Text += "[]"
		}
	case op == "(" || op == "[":
		p.next()
		p.expect(closerOf[op])
		s.Text = "operator" + op + closerOf[op]
	case p.atString():
		p.next()
		s.Text = `operator""` + p.token().Text // it may be a keyword, as in operator""if
		p.next()
	case op == "<=>" || op == "<=" && p.peek(1) == ">":
		p.unsupported("C++20's operator <=>")
	case precedence[op] > 0 || isAssignment(op) || op == "!" || op == "~" || op == "++" || op == "--" || op == "->" || op == ",":
		p.next()
		s.Text = "operator" + op
	default:
		s.Kind, s.Text = ConversionName, "operator"
		s.Type = &TypeID{Specs: p.specs(inTypeID)}
		s.Type.Ops = p.pointerOps(&Declarator{})
	}
}

// An argList is a template argument list that has been parsed before.
type argList struct {
	args      []Arg
	end       int
	cur       string
	localUses int
}

func (p *Parser) templateArgs() []Arg {
	start, usesBefore := p.index, p.localUses
	if known, ok := p.argLists[start]; ok {
		p.index, p.cur = known.end, known.cur
		p.localUses += known.localUses
		return known.args
	}
	p.deeper()
	p.next()
	outer := p.closing
	p.closing = templateCloser
	var args []Arg
	for !p.acceptGreater() {
		if len(args) > 0 && !p.accept(",") {
			p.expected("',' or '>'")
		}
		args = append(args, p.arg())
	}
	p.closing = outer
	p.shallower()
	if p.argLists == nil {
		p.argLists = map[int]argList{}
	}
	p.argLists[start] = argList{args, p.index, p.cur, p.localUses - usesBefore}
	return args
}

// arg parses an item of a list: a type if it can be one, else an expression.
func (p *Parser) arg() Arg {
	var a Arg
	isType := p.atType() && p.try(asType, func() {
		a.Type = p.typeID()
		if p.cur != "," && p.cur != ")" && p.cur != "..." && p.cur[0] != '>' {
			p.expected("','")
		}
	})
	if !isType {
		a = Arg{Expr: p.initClause()}
	}
	a.Pack = p.accept("...")
	return a
}

// peekName classifies the name that begins here, and returns the index after it.
func (p *Parser) peekName() (kind NameKind, n *Name, end int) {
	saved := p.state
	if next := p.peek(1); p.cur == identifier && next != "::" && next != "<" {
		n = p.name(exprContext)
	} else if !p.try(asName, func() { n = p.name(exprContext) }) {
		n = p.name(exprContext) // fails again, now with a message
	}
	end, p.state = p.index, saved
	return p.classify(n), n, end
}

// atType reports whether a type can begin here.
func (p *Parser) atType() bool {
	if !p.atName() {
		return isTypeWord(p.cur) || p.cur == "__attribute__"
	}
	kind, n, end := p.peekName()
	return kind.isType() || kind == UnknownName && p.usedAsType(n, end) || kind == ValueTemplate && p.word(end) == "auto"
}

// usedAsType guesses whether an undeclared name was meant as a type, from what follows it at index i.
func (p *Parser) usedAsType(n *Name, i int) bool {
	if n.Dependent || n.Last.Kind != Identifier {
		return false
	}
	stars := 0
	for p.word(i) == "*" || p.word(i) == "&" {
		stars++
		i++
	}
	switch word := p.word(i); {
	case word == identifier && stars > 0:
		return stars > 1 || p.word(i+1) == "=" || p.word(i+1) == ":" || p.word(i+1) == ";" && p.startsStatement()
	case word == identifier || flagOf[word].Has(qualifiers):
		return true
	case stars > 0:
		return word == ")" || word == "," || word[0] == '>'
	}
	return false
}

func (p *Parser) startsStatement() bool {
	if p.index == p.input.start {
		return true
	}
	before := &p.tokens[p.index-1]
	return before.Kind == token.Punct && (before.Text == ";" || before.Text == "}")
}
