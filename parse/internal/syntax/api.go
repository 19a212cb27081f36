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

import (
	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/token"
)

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

// A Range is a run of tokens that has not been parsed. The zero Range is not valid and stands for "absent".
type Range struct {
	unit       *unit
	start, end int
	braced     bool
}

// File returns the range of all declarations of a translation unit. If its brackets do not
// match, that is reported and the range is empty.
func File(tokens []token.Token, lang Language, diags *diag.List) Range {
	return Range{}
}

// IsValid reports whether r is present. It may still be empty.
func (r Range) IsValid() bool { return r.unit != nil }

// Pos returns the place of the opening brace, or else of the first token.
func (r Range) Pos() source.Pos { return source.Pos{} }

// End returns the place of the closing brace, or else of the last token.
func (r Range) End() source.Pos { return source.Pos{} }

// Closing returns the comments between the last item and the closing brace.
func (r Range) Closing() []source.Comment { return nil }

// Tokens returns the tokens of r, without its braces.
func (r Range) Tokens() []token.Token { return nil }

// Open returns a parser at the start of r.
func (r Range) Open(names Names) *Parser { return nil }

type unit struct{}

// A Parser delivers the items of one Range.
type Parser struct{}

// Decl returns the next declaration of a file or namespace, or nil at the end.
func (p *Parser) Decl() Decl { return nil }

// Member returns the next member of the class with the given plain name, or nil at the end.
func (p *Parser) Member(class string) Decl { return nil }

// Stmt returns the next statement, or nil at the end.
func (p *Parser) Stmt() Stmt { return nil }

// Enumerator returns the next enumerator, or nil at the end.
func (p *Parser) Enumerator() *Enumerator { return nil }

// CtorInit returns the next item of a constructor's initialiser list, or nil at the end.
func (p *Parser) CtorInit() *CtorInit { return nil }

// Expr parses the whole range as an expression or an InitList.
func (p *Parser) Expr() Expr { return nil }

// Init parses the whole range as a member's initialiser.
func (p *Parser) Init() *Init { return nil }
