package syntax

import "slices"

func (p *Parser) typeID() *TypeID {
	return &TypeID{Specs: p.specs(inTypeID), Ops: p.declarator(inTypeID).Ops}
}

// declarator parses a declarator, without an initialiser. After a qualified name it leaves p.within set.
func (p *Parser) declarator(where place) *Declarator {
	d := &Declarator{Pos: p.pos()}
	d.Ops = p.declaratorOps(d, where)
	return d
}

func (p *Parser) declaratorOps(d *Declarator, where place) []TypeOp {
	p.deeper()
	ops := p.pointerOps(d)
	var inner []TypeOp
	if p.cur == "(" && p.atGroupedDeclarator(where) {
		outer := p.open("(")
		p.attributes(&d.Attrs, nil)
		inner = p.declaratorOps(d, where)
		p.close(")", outer)
	} else if where != inTypeID {
		p.declaratorName(d, where)
	}
	suffixes := p.suffixOps(d, where)
	slices.Reverse(suffixes)
	p.shallower()
	return append(append(ops, suffixes...), inner...)
}

func (p *Parser) pointerOps(d *Declarator) []TypeOp {
	var ops []TypeOp
	for {
		pos := p.pos()
		var flags Flags
		switch {
		case p.accept("*"):
			p.qualifiers(&flags, d)
			ops = append(ops, &PointerOp{Pos: pos, Flags: flags})
		case p.lang == CXX && (p.cur == "&" || p.cur == "&&"):
			ops = append(ops, &ReferenceOp{Pos: pos, Kind: p.refKind()})
			p.qualifiers(&flags, d)
		case p.atMemberPointer():
			class := p.name(typeContext)
			p.seek(p.index + 2)
			p.qualifiers(&flags, d)
			ops = append(ops, &PointerOp{Pos: pos, Flags: flags, Class: class})
		default:
			return ops
		}
	}
}

func (p *Parser) refKind() RefKind {
	switch {
	case p.accept("&"):
		return LValueRef
	case p.accept("&&"):
		return RValueRef
	}
	return NoRef
}

// qualifiers parses the qualifiers and attributes after "*". nvcc also takes its own keywords there,
// as in "float * __device__ f()", and they apply to the declaration.
func (p *Parser) qualifiers(flags *Flags, d *Declarator) {
	for {
		p.attributes(&d.Attrs, &d.strayFlags)
		flag, ok := flagOf[p.cur]
		if !ok {
			return
		}
		*flags |= flag & qualifiers
		d.strayFlags |= flag &^ qualifiers
		p.next()
	}
}

func (p *Parser) atMemberPointer() bool {
	if next := p.peek(1); !p.atName() || p.cur == identifier && next != "::" && next != "<" {
		return false
	}
	saved := p.state
	found := p.try(asName, func() { p.name(typeContext) }) && p.cur == "::"
	p.state = saved
	return found
}

// atGroupedDeclarator tells the "(" of "int (*f)" from that of the parameters in "int (int)".
func (p *Parser) atGroupedDeclarator(where place) bool {
	if where != inParam && where != inTypeID {
		return true
	}
	saved := p.state
	p.next()
	grouped := p.cur == "*" || p.cur == "&" || p.cur == "&&" || p.cur == "(" || p.atMemberPointer() ||
		where == inParam && p.cur == identifier && !p.atType()
	p.state = saved
	return grouped
}

func (p *Parser) declaratorName(d *Declarator, where place) {
	if where == inParam {
		d.Pack = p.accept("...")
	}
	switch {
	case p.cur == "[" && where != inParam && p.lang == CXX:
		d.Bindings = p.bindings()
	case p.atName() || p.cur == "operator" || p.cur == "~":
		d.Pos, d.Name = p.pos(), p.name(typeContext)
		if d.Name.IsQualified() && where != inParam {
			p.within = d.Name
		}
	case where != inParam && (where != inClass || p.cur != ":"):
		p.expected("a name")
	}
}

func (p *Parser) bindings() []*Name {
	var names []*Name
	p.next()
	for more := true; more; more = p.accept(",") {
		pos := p.pos()
		names = append(names, &Name{Pos: pos, Last: Segment{Pos: pos, Text: p.identifier()}})
	}
	p.expect("]")
	return names
}

func (p *Parser) suffixOps(d *Declarator, where place) []TypeOp {
	var ops []TypeOp
	for {
		if where != inTypeID {
			p.attributes(&d.Attrs, &d.strayFlags)
		}
		switch p.cur {
		case "[":
			ops = append(ops, p.arrayOp())
		case "(":
			f := p.funcOpUnlessInitializer(d, where)
			if f == nil {
				return ops
			}
			ops = append(ops, f)
		default:
			return ops
		}
	}
}

func (p *Parser) arrayOp() *ArrayOp {
	op := &ArrayOp{Pos: p.pos()}
	outer := p.open("[")
	for flagOf[p.cur].Has(qualifiers | Static) {
		p.next()
	}
	if p.cur == "*" && p.peek(1) == "]" {
		p.next()
	}
	if p.cur != "]" {
		op.Len = p.expr()
	}
	p.close("]", outer)
	return op
}

// funcOpUnlessInitializer tells "T f(U)" from "T x(u)".
func (p *Parser) funcOpUnlessInitializer(d *Declarator, where place) *FuncOp {
	after := p.word(p.after(p.index))
	mayInitialize := p.lang == CXX && (where == inFile || where == inBlock) && (after == ";" || after == ",")
	if !mayInitialize {
		return p.funcOp(d)
	}
	saved := p.state
	p.next()
	_, isFlag := flagOf[p.cur]
	mayBeParams := p.cur == ")" || p.cur == "..." || isFlag || p.atAttribute() || p.atType() ||
		where == inFile && p.atUnknownName()
	p.state = saved
	var f *FuncOp
	if mayBeParams {
		p.try(asParams, func() { f = p.funcOp(d) })
	}
	return f
}

func (p *Parser) atUnknownName() bool {
	if !p.atName() {
		return false
	}
	kind, n, _ := p.peekName()
	return kind == UnknownName && !n.Dependent
}

func (p *Parser) funcOp(d *Declarator) *FuncOp {
	f := &FuncOp{Pos: p.pos()}
	locals := len(p.localNames)
	p.params(f)
	p.funcQualifiers(f, &d.Attrs, &d.strayFlags)
	p.forgetLocals(locals)
	return f
}

func (p *Parser) params(f *FuncOp) {
	outer := p.open("(")
	f.NoPrototype = p.lang == C && p.cur == ")"
	if p.cur == "void" && p.peek(1) == ")" {
		p.next()
	}
	for more := p.cur != ")"; more; more = p.accept(",") {
		if p.accept("...") {
			f.Variadic = true
			break
		}
		param := p.param()
		f.Params = append(f.Params, param)
		if _, basic := param.Specs.Type.(Basic); basic && param.Declarator.Pack && param.Declarator.Name == nil {
			param.Declarator.Pack, f.Variadic = false, true // "int..." is "int, ..."
		}
		if p.accept("=") {
			param.Default = p.skipInitializer()
		}
	}
	f.Variadic = p.accept("...") || f.Variadic
	if p.cur != ")" {
		p.expected("',' or ')'")
	}
	p.close(")", outer)
}

func (p *Parser) param() *Param {
	param := &Param{}
	if p.tentative > 0 && p.atName() {
		// "int(n)" is a conversion, and no function type.
		if kind, n, _ := p.peekName(); kind == ValueName || kind == ValueTemplate || n.Dependent {
			p.expected("a type")
		}
	}
	if p.lang == C && p.cur == identifier && (p.peek(1) == "," || p.peek(1) == ")") && !p.atType() {
		param.Specs = Specs{Pos: p.pos(), Type: Int} // an old-style list of names
	} else {
		param.Specs = p.specs(inParam)
	}
	param.Declarator = p.declarator(inParam)
	if n := param.Declarator.Name; n != nil {
		p.declareLocal(n.Last.Text, ValueName)
	}
	return param
}

// funcQualifiers parses what follows a parameter list. Specifiers other than qualifiers go to flags.
func (p *Parser) funcQualifiers(f *FuncOp, attrs *[]Attr, flags *Flags) {
	for p.lang == CXX {
		p.attributes(attrs, flags)
		switch flag := flagOf[p.cur]; {
		case flag.Has(qualifiers):
			f.Flags |= flag
			p.next()
		case flag.Has(Mutable | Constexpr | Host | Device):
			*flags |= flag
			p.next()
		case p.cur == "&" || p.cur == "&&":
			f.Ref = p.refKind()
		case p.accept("noexcept"):
			f.Noexcept = true
			if p.cur == "(" {
				f.NoexceptIf = Range{unit: p.unit, start: p.index + 1, end: int(p.partner[p.index])}
				p.seek(p.after(p.index))
			}
		case p.cur == "throw" && p.peek(1) == "(":
			f.Noexcept = p.peek(2) == ")"
			p.seek(p.after(p.index + 1))
		case p.accept("->"):
			f.Result = p.typeID()
			return
		default:
			return
		}
	}
}

// skipInitializer skips a default argument or a member's initialiser. It may use names that are declared later
// in the class, so it is parsed now only if a comma may belong to template arguments.
func (p *Parser) skipInitializer() Range {
	start, sawLess := p.index, false
	for p.cur != "," && p.cur != ";" && p.cur != ")" && p.cur != endOfRange {
		sawLess = sawLess || p.cur == "<"
		p.seek(p.after(p.index))
	}
	if end := p.index; sawLess && p.cur == "," {
		p.seek(start)
		if !p.try(asExpression, func() { p.accept("="); p.initClause() }) || p.index < end {
			p.seek(end)
		}
	}
	if p.index == start {
		p.expected("an expression")
	}
	return p.since(start)
}

func (p *Parser) initializer() *Init {
	init := &Init{Pos: p.pos()}
	switch p.cur {
	case "(":
		init.Kind, init.Args = ParenInit, p.callArgs()
	case "{":
		init.Kind, init.Args = BraceInit, []Expr{p.initList()}
	default:
		p.expect("=")
		init.Args = []Expr{p.initClause()}
	}
	return init
}
