// Package syntax parses C++17, C and CUDA.
//
// C++ cannot be parsed without knowing what its names mean, so the parser is lazy. Every body comes back as a Range
// of tokens. The checker opens a range once it is in the right scope, and pulls one item at a time:
//
//	p := block.Body.Open(names)
//	for s := p.Stmt(); s != nil; s = p.Stmt() {
//		check(s) // may declare names that the next statement needs
//	}
//
// A range can be opened any number of times, which is how templates are instantiated. Only the head of a template is
// parsed with dependent names. An item with a syntax error is reported and left out.
package syntax

// Language selects the keywords and the grammar.
type Language uint8

// The languages.
const (
	CXX Language = iota
	C
)

// NameKind is what a name means, as far as the grammar cares.
type NameKind uint8

// The kinds of name.
const (
	UnknownName   NameKind = iota // not declared, or a member of something that cannot be looked into
	ValueName                     // a variable, function or enumerator
	TypeName                      // a class, enum, typedef or bound type parameter
	TypeTemplate                  // a class or alias template
	ValueTemplate                 // a variable template, or functions of which one is a template
	NamespaceName
)

// Names answers the parser's questions.
type Names interface {
	// Classify looks up the identifier name.Last.Text, reporting nothing. It is never asked about a Dependent name.
	// After the qualified name of a declarator, as in "void A::f(Inner x)", within is that name, and the
	// scope of its qualifier is searched first. Otherwise within is nil.
	Classify(name, within *Name) NameKind
}

// Decl returns the next declaration of a file or namespace, or nil at the end.
func (p *Parser) Decl() Decl {
	d, _ := p.nextItem(func() Stmt { return p.declaration(inFile) }).(Decl)
	return d
}

// Member returns the next member of the class with the given plain name, or nil at the end.
func (p *Parser) Member(class string) Decl {
	p.class = class
	d, _ := p.nextItem(func() Stmt { return p.declaration(inClass) }).(Decl)
	return d
}

// Stmt returns the next statement, or nil at the end.
func (p *Parser) Stmt() Stmt { return p.nextItem(p.statement) }

// Enumerator returns the next enumerator, or nil at the end.
func (p *Parser) Enumerator() *Enumerator { return nextInList(p, p.enumerator) }

// CtorInit returns the next item of a constructor's initialiser list, or nil at the end.
func (p *Parser) CtorInit() *CtorInit { return nextInList(p, p.ctorInit) }

// Expr parses the whole range as an expression or an InitList.
func (p *Parser) Expr() Expr {
	var x Expr
	if !p.guard(func() { x = p.initClause(); p.expectEnd() }) {
		return &BadExpr{At{p.input.Pos()}}
	}
	return x
}

// Init parses the whole range as a member's initialiser.
func (p *Parser) Init() *Init {
	var init *Init
	if !p.guard(func() { init = p.initializer(); p.expectEnd() }) {
		return &Init{Pos: p.input.Pos(), Args: []Expr{&BadExpr{At{p.input.Pos()}}}}
	}
	return init
}
