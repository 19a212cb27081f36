package syntax

import "decuda/parse/internal/token"

var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, ">": 7, "<=": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10, ".*": 11, "->*": 11,
}

func isAssignment(op string) bool {
	switch op {
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=":
		return true
	}
	return false
}

// operator consumes the current token as an operator.
func (p *Parser) operator() (At, Op) {
	at, op := p.at(), Op(p.cur)
	p.next()
	return at, op
}

func (p *Parser) expr() Expr {
	x := p.assignment()
	for p.cur == "," && p.peek(1) != "..." {
		at, op := p.operator()
		x = &Binary{at, op, x, p.assignment()}
	}
	return x
}

func (p *Parser) exprOrList() Expr {
	if p.cur == "{" {
		return p.initList()
	}
	return p.expr()
}

// initClause parses an argument or an initialiser: an assignment expression or a list in braces.
func (p *Parser) initClause() Expr {
	if p.cur == "{" {
		return p.initList()
	}
	return p.assignment()
}

func (p *Parser) parenExpr() Expr {
	outer := p.open("(")
	x := p.expr()
	p.close(")", outer)
	return x
}

func (p *Parser) assignment() Expr {
	p.deeper()
	var x Expr
	if p.cur == "throw" {
		x = p.throw()
	} else if x = p.conditional(); isAssignment(p.cur) && p.peek(1) != "..." {
		at, op := p.operator()
		x = &Binary{at, op, x, p.initClause()}
	}
	p.shallower()
	return x
}

func (p *Parser) throw() *Throw {
	t := &Throw{At: p.at()}
	p.next()
	if p.cur != ";" && p.cur != ")" && p.cur != ":" && p.cur != "," {
		t.X = p.assignment()
	}
	return t
}

func (p *Parser) conditional() Expr {
	x := p.binary(1)
	if p.cur != "?" {
		return x
	}
	c := &Conditional{At: p.at(), Cond: x}
	if p.next(); p.cur != ":" {
		c.Then = p.expr()
	}
	p.expect(":")
	c.Else = p.assignment()
	return c
}

// binary parses operators of at least the given precedence.
func (p *Parser) binary(lowest int) Expr {
	x := p.cast()
	for precedence[p.cur] >= lowest && !p.atCloser() && p.peek(1) != "..." {
		if p.cur == "<=" && p.peek(1) == ">" {
			p.unsupported("C++20's operator <=>")
		}
		level := precedence[p.cur]
		at, op := p.operator()
		x = &Binary{at, op, x, p.binary(level + 1)}
	}
	return x
}

// atCloser reports whether the ">" here ends template arguments or a launch's.
func (p *Parser) atCloser() bool {
	if p.cur != ">" && p.cur != ">>" {
		return false
	}
	return p.closing == templateCloser || p.closing == launchCloser && p.peek(1)[0] == '>'
}

func (p *Parser) atLaunch() bool {
	return p.cur == "<<" && p.peek(1) == "<" || p.cur == "<" && (p.peek(1) == "<<" || p.peek(1) == "<" && p.peek(2) == "<")
}

// cast parses a cast expression: anything that binds tighter than a binary operator.
func (p *Parser) cast() Expr {
	p.deeper()
	start := p.index
	x := p.castOrUnary()
	p.shallower()
	return p.markMacros(x, start)
}

// markMacros wraps x for each object-like macro whose expansion is exactly the tokens from start on.
func (p *Parser) markMacros(x Expr, start int) Expr {
	for e := p.tokens[start].Macro; e != nil; e = e.Parent {
		if start > 0 && p.comesFrom(start-1, e) || p.comesFrom(p.index, e) {
			break
		}
		if !e.Macro.FunctionLike && p.comesFrom(p.index-1, e) {
			x = &MacroUse{At{p.tokens[start].Pos}, e.Macro, x}
		}
	}
	return x
}

func (p *Parser) comesFrom(index int, expansion *token.Expansion) bool {
	for e := p.tokens[index].Macro; e != nil; e = e.Parent {
		if e == expansion {
			return true
		}
	}
	return false
}

func (p *Parser) castOrUnary() Expr {
	if p.cur != "(" {
		return p.unary()
	}
	saved, at := p.state, p.at()
	t := p.parenType()
	switch {
	case t == nil:
	case p.cur == "{":
		return p.postfix(&CompoundLit{at, t, p.initList()})
	case !isEmptyCall(t):
		return &Cast{at, CStyleCast, t, p.cast()}
	}
	p.state = saved
	return p.unary()
}

// isEmptyCall reports whether t has the form "T()" or "T(U())", which in "(T())" is a value: nothing casts to a function.
func isEmptyCall(t *TypeID) bool {
	return (&Declarator{Ops: t.Ops}).Func() != nil
}

// parenType parses "(type)" if that is what stands here.
func (p *Parser) parenType() *TypeID {
	saved := p.state
	afterGroup := p.word(p.after(p.index))
	p.next()
	isType := p.atType() || (afterGroup == identifier || afterGroup == literal) && p.atUnknownName()
	p.state = saved
	var t *TypeID
	if !isType || !p.try(asType, func() {
		outer := p.open("(")
		t = p.typeID()
		p.close(")", outer)
	}) {
		return nil
	}
	return t
}

// parenOperand parses "(type)" or "(expression)".
func (p *Parser) parenOperand() Arg {
	if p.cur == "(" {
		if t := p.parenType(); t != nil {
			return Arg{Type: t}
		}
	}
	return Arg{Expr: p.parenExpr()}
}

func (p *Parser) unary() Expr {
	switch p.cur {
	case "+", "-", "!", "~", "*", "&", "++", "--":
		at, op := p.operator()
		return &Unary{At: at, Op: op, X: p.cast()}
	case "&&":
		if p.peek(1) == identifier {
			p.unsupported("the address of a label")
		}
	case "__extension__":
		p.next()
		return p.cast()
	case "sizeof", "alignof":
		return p.sizeof()
	case "noexcept":
		at, _ := p.operator()
		return &Query{at, Noexcept, Arg{Expr: p.parenExpr()}}
	case "new", "delete", "::":
		if !p.atName() {
			return p.newOrDelete()
		}
	}
	return p.postfix(p.primary())
}

func (p *Parser) sizeof() Expr {
	at, word := p.operator()
	if p.accept("...") {
		p.expect("(")
		x := &SizeofPack{at, p.identifier()}
		if len(p.locals[x.Name]) > 0 {
			p.localUses++
		}
		p.expect(")")
		return x
	}
	q := &Query{At: at}
	if word == "alignof" {
		q.Kind = Alignof
	}
	if saved := p.state; p.cur == "(" {
		if q.Operand.Type = p.parenType(); q.Operand.Type != nil && p.cur != "{" {
			return q
		}
		p.state = saved
	}
	q.Operand = Arg{Expr: p.cast()}
	return q
}

func (p *Parser) newOrDelete() Expr {
	at := p.at()
	global := p.accept("::")
	if p.accept("delete") {
		d := &Delete{At: at, Global: global, Array: p.cur == "[" && p.peek(1) == "]"}
		if d.Array {
			p.skipGroup()
		}
		d.X = p.cast()
		return d
	}
	p.next()
	n := &New{At: at, Global: global}
	if p.cur == "(" {
		if n.Type = p.parenType(); n.Type == nil {
			n.Placement = p.callArgs()
		}
	}
	if n.Type == nil {
		n.Type = p.newType()
	}
	if p.cur == "(" || p.cur == "{" {
		n.Init = p.initializer()
	}
	return n
}

// newType parses the type of a new expression, which has no parentheses unless they enclose it.
func (p *Parser) newType() *TypeID {
	if p.cur == "(" {
		outer := p.open("(")
		t := p.typeID()
		p.close(")", outer)
		return t
	}
	t := &TypeID{Specs: p.specs(inTypeID), Ops: p.pointerOps(&Declarator{})}
	var arrays []TypeOp
	for p.cur == "[" {
		arrays = append(arrays, p.arrayOp())
	}
	for i := len(arrays) - 1; i >= 0; i-- {
		t.Ops = append(t.Ops, arrays[i])
	}
	return t
}

func (p *Parser) postfix(x Expr) Expr {
	for {
		switch {
		case p.cur == "(":
			x = &Call{At: At{x.Position()}, Func: x, Args: p.callArgs()}
		case p.cur == "[":
			at, outer := p.at(), p.open("[")
			x = &Index{at, x, p.exprOrList()}
			p.close("]", outer)
		case p.cur == "." || p.cur == "->":
			_, op := p.operator()
			x = &Member{p.at(), x, op == "->", p.name(memberContext)}
		case p.cur == "++" || p.cur == "--":
			at, op := p.operator()
			x = &Unary{at, op, true, x}
		case p.atLaunch():
			x = &Call{At{x.Position()}, x, p.launchArgs(), p.callArgs()}
		default:
			return x
		}
	}
}

func (p *Parser) launchArgs() []Expr {
	pos, outer := p.pos(), p.closing
	for chevrons := 0; chevrons < len("<<<"); p.next() {
		chevrons += len(p.cur)
	}
	p.closing = launchCloser
	var args []Expr
	for more := true; more; more = p.accept(",") {
		args = append(args, p.initClause())
	}
	for range len(">>>") {
		if !p.acceptGreater() {
			p.expected("'>>>'")
		}
	}
	if len(args) < 2 || len(args) > 4 {
		p.failf(pos, "a launch takes 2 to 4 values between '<<<' and '>>>', not %d", len(args))
	}
	p.closing = outer
	return args
}

func (p *Parser) callArgs() []Expr {
	outer := p.open("(")
	var args []Expr
	for more := p.cur != ")"; more; more = p.accept(",") {
		args = append(args, p.expansion(p.initClause()))
	}
	if p.cur != ")" {
		p.expected("',' or ')'")
	}
	p.close(")", outer)
	return args
}

func (p *Parser) expansion(x Expr) Expr {
	if at := p.at(); p.accept("...") {
		return &Expansion{at, x}
	}
	return x
}

func (p *Parser) initList() *InitList {
	list := &InitList{At: p.at()}
	outer := p.open("{")
	for p.cur != "}" {
		list.Elems = append(list.Elems, p.listElement())
		if !p.accept(",") && p.cur != "}" {
			p.expected("',' or '}'")
		}
	}
	p.close("}", outer)
	return list
}

func (p *Parser) listElement() Expr {
	at := p.at()
	if p.cur == identifier && p.peek(1) == ":" { // GNU's "field: value"
		path := []Designator{{Pos: at.Pos, Field: p.identifier()}}
		p.next()
		return &Designated{at, path, p.initClause()}
	}
	if p.cur != "." && !p.atIndexDesignator() {
		return p.expansion(p.initClause())
	}
	var path []Designator
	for p.cur == "." || p.cur == "[" {
		path = append(path, p.designator())
	}
	if p.cur != "{" {
		p.expect("=")
	}
	return &Designated{at, path, p.initClause()}
}

// atIndexDesignator tells "[1] = x" from a lambda.
func (p *Parser) atIndexDesignator() bool {
	if p.cur != "[" {
		return false
	}
	after := p.word(p.after(p.index))
	return after == "=" || after == "[" || after == "."
}

func (p *Parser) designator() Designator {
	d := Designator{Pos: p.pos()}
	if p.accept(".") {
		d.Field = p.identifier()
		return d
	}
	p.next()
	d.Index = p.conditional()
	if p.accept("...") {
		d.Last = p.conditional()
	}
	p.expect("]")
	return d
}
