package syntax

import "strings"

// A place is where a declaration stands.
type place uint8

const (
	inFile place = iota
	inClass
	inBlock
	inParam
	inTypeID
)

// specs parses declaration specifiers.
func (p *Parser) specs(where place) Specs {
	s := Specs{Pos: p.pos()}
	var words basicWords
	for p.specifier(&s, &words, where) {
	}
	switch {
	case words != basicWords{}:
		basic, ok := words.resolve()
		if !ok {
			p.failf(s.Pos, "these type keywords do not go together")
		}
		s.Type = basic
	case s.Type != nil:
	case p.lang == C && (s.Flags != 0 || p.pos() != s.Pos || where == inFile):
		s.Type = Int
	case where == inParam || where == inTypeID:
		p.expected("a type")
	}
	return s
}

// specifier parses one specifier, if there is one.
func (p *Parser) specifier(s *Specs, words *basicWords, where place) bool {
	if flag, ok := flagOf[p.cur]; ok {
		if where == inTypeID && !flag.Has(qualifiers) {
			return false
		}
		s.Flags |= flag
		p.next()
		return true
	}
	hasType := s.Type != nil || *words != basicWords{}
	switch {
	case p.atAttribute():
		p.attributes(&s.Attrs, &s.Flags)
	case p.accept("__extension__"):
	case p.cur == "_Complex" || p.cur == "_Atomic":
		p.unsupported(p.cur)
	case isTypeWord(p.cur) && (s.Type != nil || hasType && !isBasicWord(p.cur)):
		p.secondType(s)
		return false
	case isBasicWord(p.cur):
		words.add(p.cur)
		p.next()
	case hasType, p.atName() && p.atDeclaratorWithoutType(where):
		return false
	default:
		s.Type = p.typeSpec(where)
		return s.Type != nil
	}
	return true
}

// secondType finds the cause of a type keyword after a whole type, unless it is a missing ";".
func (p *Parser) secondType(s *Specs) {
	if named, ok := s.Type.(*NamedType); ok && p.classify(named.Name) == UnknownName {
		p.failf(named.Name.Pos, "unknown type name '%s'", named.Name)
	}
}

// typeSpec parses a type other than a fundamental one, if there is one.
func (p *Parser) typeSpec(where place) TypeSpec {
	switch p.cur {
	case "struct", "class", "union":
		return p.classType(where)
	case "enum":
		return p.enumType(where)
	case "auto":
		p.next()
		return Auto{}
	case "typeof":
		p.next()
		return &Decltype{Typeof: true, Operand: p.parenOperand()}
	case "__underlying_type":
		p.next()
		outer := p.open("(")
		t := &UnderlyingType{p.typeID()}
		p.close(")", outer)
		return t
	case "typename":
		p.next()
	default:
		if !p.atName() {
			return nil
		}
	}
	n := p.name(typeContext)
	if p.cur == "auto" && p.classify(n) == ValueTemplate {
		p.next()
		return Auto{Concept: n}
	}
	return specOf(n)
}

func specOf(n *Name) TypeSpec {
	if n.Last.Kind == DecltypeSegment {
		return n.Last.Type.Specs.Type
	}
	return &NamedType{n}
}

func (p *Parser) decltype() TypeSpec {
	p.next()
	outer := p.open("(")
	var t TypeSpec = Auto{Decltype: true}
	if !p.accept("auto") {
		t = &Decltype{Operand: Arg{Expr: p.expr()}}
	}
	p.close(")", outer)
	return t
}

// atDeclaratorWithoutType reports whether the name here is that of a constructor or the like, or has C's implicit int.
func (p *Parser) atDeclaratorWithoutType(where place) bool {
	if p.lang == C {
		kind, n, end := p.peekName()
		return !kind.isType() && !p.usedAsType(n, end) && (where == inFile && p.word(end) != "*" || where == inBlock)
	}
	if where != inFile && where != inClass {
		return false
	}
	saved := p.state
	n := p.name(typeContext)
	isCall := p.cur == "(" && p.peek(1) != "*" && p.peek(1) != "&"
	p.state = saved
	switch {
	case n.Last.Kind != Identifier:
		return n.Last.Kind != DecltypeSegment
	case len(n.Qualifier) > 0:
		return isCall && n.Qualifier[len(n.Qualifier)-1].Text == n.Last.Text
	case isCall && where == inFile && n.Last.Text == "main", isCall && where == inClass && n.Last.Text == p.class:
		return true
	case isCall && p.classify(n) == UnknownName:
		p.failf(n.Pos, "'%s' is neither a type nor a macro, so it cannot begin a declaration", n)
	}
	return false
}

// basicWords counts the keywords of a fundamental type.
type basicWords struct {
	base                          string
	bases                         int
	short, long, signed, unsigned int
}

func (w *basicWords) add(word string) {
	switch word {
	case "short":
		w.short++
	case "long":
		w.long++
	case "signed":
		w.signed++
	case "unsigned":
		w.unsigned++
	default:
		w.base = word
		w.bases++
	}
}

var plainBasics = map[string]Basic{
	"void": Void, "bool": Bool, "char": Char, "wchar_t": WChar, "char16_t": Char16, "char32_t": Char32,
	"float": Float, "double": Double, "__uint128_t": UnsignedInt128,
}

func (w *basicWords) resolve() (Basic, bool) {
	signs, sizes := w.signed+w.unsigned, w.short+w.long
	if w.bases > 1 || signs > 1 || w.long > 2 || w.short > 0 && sizes > 1 {
		return 0, false
	}
	sign := Basic(w.unsigned) // each unsigned type follows its signed one
	switch {
	case w.base == "" || w.base == "int":
		if w.short > 0 {
			return Short + sign, true
		}
		return [...]Basic{Int, Long, LongLong}[w.long] + sign, true
	case w.base == "char" && signs > 0:
		return SignedChar + sign, sizes == 0
	case w.base == "__int128":
		return Int128 + sign, sizes == 0
	case w.base == "double" && w.long == 1:
		return LongDouble, signs == 0
	}
	return plainBasics[w.base], signs+sizes == 0
}

var classKeys = map[string]ClassKey{"struct": Struct, "class": Class, "union": Union}
var accessOf = map[string]Access{"public": Public, "protected": Protected, "private": Private}

func (p *Parser) classType(where place) *ClassType {
	c := &ClassType{Pos: p.pos(), Key: classKeys[p.cur]}
	p.next()
	p.attributes(&c.Attrs, nil)
	if p.atName() {
		c.Name = p.name(typeContext)
	}
	if p.atWord("final") && (p.peek(1) == "{" || p.peek(1) == ":") {
		c.Final = true
		p.next()
	}
	if p.lang == CXX && where != inTypeID && p.accept(":") {
		c.Bases = p.bases()
	} else if p.cur != "{" && c.Name != nil {
		return c
	}
	c.Body = p.body()
	p.attributes(&c.Attrs, nil)
	p.declareTag(c.Name)
	return c
}

// declareTag makes a class or enum that has just been defined known to the declarators that follow.
func (p *Parser) declareTag(n *Name) {
	if n != nil && p.lang == CXX && !n.IsQualified() {
		p.declareLocal(n.Last.Text, TypeName)
	}
}

func (p *Parser) bases() []Base {
	var bases []Base
	for more := true; more; more = p.accept(",") {
		var b Base
		for ; p.cur == "virtual" || accessOf[p.cur] != DefaultAccess; p.next() {
			b.Virtual = b.Virtual || p.cur == "virtual"
			b.Access = max(b.Access, accessOf[p.cur])
		}
		n := p.name(typeContext)
		b.Type = &TypeID{Specs: Specs{Pos: n.Pos, Type: specOf(n)}}
		b.Pack = p.accept("...")
		bases = append(bases, b)
	}
	return bases
}

func (p *Parser) enumType(where place) *EnumType {
	e := &EnumType{Pos: p.pos()}
	p.next()
	e.Scoped = p.accept("class") || p.accept("struct")
	p.attributes(&e.Attrs, nil)
	if p.atName() {
		e.Name = p.name(typeContext)
	}
	if p.cur == ":" && p.peek(1) != literal && where != inTypeID {
		p.next()
		e.Underlying = &TypeID{Specs: p.specs(inTypeID)}
	}
	if p.cur == "{" || e.Name == nil {
		e.Body = p.body()
		p.attributes(&e.Attrs, nil)
		p.declareTag(e.Name)
	}
	return e
}

func (p *Parser) enumerator() *Enumerator {
	e := &Enumerator{Info: p.info(), Name: p.identifier()}
	p.attributes(&e.Attrs, nil)
	if p.accept("=") {
		e.Value = p.assignment()
	}
	return e
}

func (p *Parser) atAttribute() bool {
	switch p.cur {
	case "__attribute__", "__declspec", "alignas", "__launch_bounds__", "__cluster_dims__", "__maxnreg__":
		return true
	}
	return p.cur == "[" && p.peek(1) == "[" && p.partner[p.index] == p.partner[p.index+1]+1
}

// attributes parses any attributes. Those that spell a CUDA keyword go to flags, if it is not nil.
func (p *Parser) attributes(attrs *[]Attr, flags *Flags) {
	for p.atAttribute() {
		first := len(*attrs)
		switch p.cur {
		case "__attribute__":
			p.next()
			p.attributeList(attrs, "(", "(")
		case "__declspec":
			p.next()
			p.attributeList(attrs, "(")
		case "[":
			p.attributeList(attrs, "[", "[")
		default:
			*attrs = append(*attrs, p.attribute())
		}
		for _, a := range (*attrs)[first:] {
			if flags != nil {
				*flags |= flagOf["__"+a.Name+"__"]
			}
		}
	}
}

func (p *Parser) attributeList(attrs *[]Attr, brackets ...string) {
	for _, b := range brackets {
		p.expect(b)
	}
	for end := closerOf[brackets[0]]; p.cur != end; {
		if !p.accept(",") {
			*attrs = append(*attrs, p.attribute())
		}
	}
	for _, b := range brackets {
		p.expect(closerOf[b])
	}
}

func (p *Parser) attribute() Attr {
	a := Attr{Pos: p.pos(), Name: p.attributeWord()}
	if p.accept("::") {
		a.Name = strings.TrimPrefix(a.Name+"::"+p.attributeWord(), "gnu::")
	}
	switch a.Name {
	case "align", "alignas", "Alignas":
		a.Name = "aligned"
	}
	if p.cur == "(" {
		a.Args = p.parenArgs()
	}
	return a
}

func (p *Parser) attributeWord() string {
	if _, isKeyword := p.keywords[p.token().Text]; p.cur != identifier && !isKeyword {
		p.expected("an attribute")
	}
	word := strings.Trim(p.token().Text, "_")
	p.next()
	return word
}

// parenArgs parses a list of types and expressions in parentheses.
func (p *Parser) parenArgs() []Arg {
	outer := p.open("(")
	var args []Arg
	for more := p.cur != ")"; more; more = p.accept(",") {
		args = append(args, p.arg())
	}
	p.close(")", outer)
	return args
}
