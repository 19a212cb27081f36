package syntax

import (
	"fmt"
	"strings"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/token"
)

// What Parser.word gives for tokens that are neither keywords nor punctuation.
const (
	identifier = "<identifier>"
	literal    = "<literal>"
	endOfRange = "<end>"
)

// A Parser delivers the items of one Range.
type Parser struct {
	*unit
	input Range
	names Names
	class string // whose members are being parsed
	state

	locals      map[string][]NameKind // the names that the current item has declared so far
	localNames  []string
	localUses   int // how often one of them has been mentioned
	tentative   int
	failures    map[attempt]bool
	argLists    map[int]argList // by the index of their "<"
	bodies      []Range         // skipped in the current item; their comments and pragmas are not the item's
	queue       []Stmt
	pragmasFrom int // pragmas before this token have been queued
}

// state is what backtracking restores.
type state struct {
	index   int
	cur     string // word(index), less any ">" that has closed a template argument list
	closing closer
	depth   int
	within  *Name // the qualified name of the declarator being parsed
}

// A closer says what a ">" means in an expression.
type closer uint8

const (
	noCloser closer = iota
	templateCloser
	launchCloser
)

// word returns the keyword or punctuation at index i, or the class of any other token.
func (p *Parser) word(i int) string {
	if i >= p.input.end {
		return endOfRange
	}
	switch t := &p.tokens[i]; t.Kind {
	case token.Punct:
		return t.Text
	case token.Ident:
		if keyword, ok := p.keywords[t.Text]; ok {
			return keyword
		}
		return identifier
	}
	return literal
}

func (p *Parser) seek(i int) {
	p.index = min(i, p.input.end)
	p.cur = p.word(i)
}

func (p *Parser) next()               { p.seek(p.index + 1) }
func (p *Parser) peek(n int) string   { return p.word(p.index + n) }
func (p *Parser) token() *token.Token { return &p.tokens[p.index] }
func (p *Parser) pos() source.Pos     { return p.token().Pos }
func (p *Parser) at() At              { return At{p.pos()} }
func (p *Parser) info() Info          { return Info{Pos: p.pos()} }
func (p *Parser) atString() bool      { return p.cur == literal && p.token().Kind == token.String }
func (p *Parser) atWord(s string) bool {
	return p.cur == identifier && p.token().Text == s
}

func (p *Parser) accept(word string) bool {
	if p.cur != word {
		return false
	}
	p.next()
	return true
}

func (p *Parser) expect(word string) {
	if !p.accept(word) {
		p.expected("'" + word + "'")
	}
}

func (p *Parser) expectEnd() {
	if p.cur != endOfRange {
		p.failf(p.pos(), "unexpected %s", p.found())
	}
}

func (p *Parser) identifier() string {
	if p.cur != identifier {
		p.expected("a name")
	}
	text := p.token().Text
	p.next()
	return text
}

// semicolon ends a declaration or statement. One that is missing at the end of a line does not cost the next line.
func (p *Parser) semicolon() {
	if p.accept(";") {
		return
	}
	if p.tentative > 0 {
		panic(&failure{})
	}
	last := &p.tokens[p.index-1]
	if p.cur != endOfRange && last.Pos.File == p.pos().File && last.Pos.Line() == p.pos().Line() {
		p.failf(endOf(last), "expected ';' before %s", p.found())
	}
	p.report(&diag.Diagnostic{Pos: endOf(last), Message: "expected ';' after '" + last.Text + "'"})
}

// endOf returns the place just after t, if t is spelled where it stands.
func endOf(t *token.Token) source.Pos {
	pos := t.Pos
	if pos.IsValid() && strings.HasPrefix(pos.File.Text[pos.Offset:], t.Text) {
		pos.Offset += int32(len(t.Text))
	}
	return pos
}

// open consumes a bracket, inside which ">" is an operator again.
func (p *Parser) open(bracket string) (outer closer) {
	p.expect(bracket)
	outer, p.closing = p.closing, noCloser
	return outer
}

func (p *Parser) close(bracket string, outer closer) {
	p.expect(bracket)
	p.closing = outer
}

// acceptGreater consumes one ">", which may be the start of a longer token.
func (p *Parser) acceptGreater() bool {
	switch {
	case p.cur == ">":
		p.next()
	case p.cur[0] == '>':
		p.cur = p.cur[1:]
	default:
		return false
	}
	return true
}

// body skips "{ ... }".
func (p *Parser) body() Range {
	if p.cur != "{" {
		p.expected("'{'")
	}
	r := Range{unit: p.unit, start: p.index + 1, end: int(p.partner[p.index]), braced: true}
	p.noteBody(r)
	p.seek(r.end + 1)
	return r
}

func (p *Parser) noteBody(r Range) {
	if n := len(p.bodies); n == 0 || p.bodies[n-1].start < r.start { // else it was seen before backtracking
		p.bodies = append(p.bodies, r)
	}
}

// since returns the tokens consumed from start on.
func (p *Parser) since(start int) Range { return Range{unit: p.unit, start: start, end: p.index} }

func (p *Parser) deeper() {
	if p.depth++; p.depth > 2*MaxNesting {
		message := fmt.Sprintf("the code is nested more than %d deep", MaxNesting)
		panic(&failure{&diag.Diagnostic{Pos: p.pos(), Message: message}})
	}
}

func (p *Parser) shallower() { p.depth-- }

func (p *Parser) declareLocal(name string, kind NameKind) {
	if p.locals == nil {
		p.locals = map[string][]NameKind{}
	}
	p.locals[name] = append(p.locals[name], kind)
	p.localNames = append(p.localNames, name)
}

// forgetLocals keeps the first n local names.
func (p *Parser) forgetLocals(n int) {
	for _, name := range p.localNames[n:] {
		p.locals[name] = p.locals[name][:len(p.locals[name])-1]
	}
	p.localNames = p.localNames[:n]
}

// A failure unwinds the parser. Without a diagnostic it only ends the innermost attempt.
type failure struct{ *diag.Diagnostic }

func (p *Parser) failf(pos source.Pos, format string, args ...any) {
	if p.tentative > 0 {
		panic(&failure{})
	}
	panic(&failure{&diag.Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)}})
}

func (p *Parser) unsupported(feature string) {
	panic(&failure{&diag.Diagnostic{Pos: p.pos(), Feature: feature, Message: feature + " is not supported by decuda"}})
}

func (p *Parser) expected(what string) { p.failf(p.pos(), "expected %s before %s", what, p.found()) }

func (p *Parser) found() string {
	if p.token().Kind == token.EOF {
		return "the end of the file"
	}
	return fmt.Sprintf("'%.40s'", p.token().Text)
}

func (p *Parser) report(d *diag.Diagnostic) {
	if p.reported[d.Pos] {
		return
	}
	p.reported[d.Pos] = true
	p.diags.Add(d)
	p.token().Macro.AddNotes(d)
}

// catch runs parse and returns the failure that ended it, if one did.
func catch(parse func()) (f *failure) {
	defer func() {
		if r := recover(); r != nil {
			var ours bool
			if f, ours = r.(*failure); !ours {
				panic(r)
			}
		}
	}()
	parse()
	return nil
}

// guard runs parse, and reports its error if it has one.
func (p *Parser) guard(parse func()) bool {
	f := catch(parse)
	if f != nil {
		p.report(f.Diagnostic)
	}
	return f == nil
}

// A reading is one way to understand ambiguous tokens.
type reading uint8

const (
	asDeclaration reading = iota
	asType
	asParams
	asTemplateArgs
	asExpression
	asName
)

type attempt struct {
	index   int
	reading reading
}

// try runs parse and, if it fails, goes back to where it began. Failures and template
// argument lists are remembered, so that nested ambiguities do not multiply.
func (p *Parser) try(r reading, parse func()) bool {
	key := attempt{p.index, r}
	if p.failures[key] {
		return false
	}
	saved, locals, tentative := p.state, len(p.localNames), p.tentative
	p.tentative++
	f := catch(parse)
	p.tentative = tentative
	if f == nil {
		return true
	}
	if f.Diagnostic != nil {
		panic(f)
	}
	p.state = saved
	p.forgetLocals(locals)
	if p.failures == nil {
		p.failures = map[attempt]bool{}
	}
	p.failures[key] = true
	return false
}
