package preprocess

import (
	"errors"
	"slices"

	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// A call is the name of a macro in the text, and all that its expansion consumes.
type call []placed

// expandUse emits the expansion of m, whose name was just read. It reports false if the name is no call.
func (p *preprocessor) expandUse(name placed, m *macro) bool {
	c := call{name}
	if m.FunctionLike {
		if !p.readOpening(&c) {
			return false
		}
		if !p.readClosing(&c) || !p.checkArguments(c, m) {
			return true
		}
	}
	for {
		r := p.newRequest(c, false)
		tokens, counted, err := p.expand(r, false)
		switch {
		case errors.Is(err, errOpenCall): // the body opens a call that the text closes
			if !p.readClosing(&c) {
				return true
			}
		case err != nil:
			p.reportExpansion(name.pos(), name.Text, err)
			return true
		case p.endsInMacroName(tokens) && p.readOpening(&c):
			if !p.readClosing(&c) {
				return true
			}
		default:
			p.emitExpansion(c, p.trace(r, m, tokens))
			p.counter += counted
			return true
		}
	}
}

// expandLine expands the operand of a directive.
func (p *preprocessor) expandLine(f *frame, line []lex.Token, inCondition bool) []lex.Token {
	first := slices.IndexFunc(line, func(t lex.Token) bool { return p.lookup(t.Text) != nil })
	if first < 0 {
		return line
	}
	c := make(call, len(line))
	for i, t := range line {
		c[i] = placed{t, f}
	}
	tokens, counted, err := p.expand(p.newRequest(c, inCondition), false)
	if err != nil {
		p.reportExpansion(c[first].pos(), c[first].Text, err)
	}
	p.counter += counted
	return tokens
}

func (p *preprocessor) reportExpansion(pos source.Pos, name string, err error) {
	p.result.Incomplete = true
	if errors.Is(err, errTooMuchWork) {
		p.diags.Errorf(pos, "the expansion of macro %s passes the limit of %d steps", name, maxExpansionWork)
		p.spend(pos, maxExpansionWork)
		return
	}
	p.diags.Errorf(pos, "cannot expand macro %s: %v", name, err)
}

func (p *preprocessor) endsInMacroName(tokens []lex.Token) bool {
	if len(tokens) == 0 {
		return false
	}
	m := p.macros[tokens[len(tokens)-1].Text]
	return m != nil && m.FunctionLike
}

// readOpening adds a "(" to c, if that is the next token. As in gcc, a directive or a file's end ends the search.
func (p *preprocessor) readOpening(c *call) bool {
	f := (*c)[len(*c)-1].frame
	if f.tokens[f.next].Text != "(" {
		return false
	}
	t, ok := p.next()
	if ok {
		*c = append(*c, t)
	}
	return ok
}

// readClosing adds tokens to c up to the first unmatched ")".
func (p *preprocessor) readClosing(c *call) bool {
	for depth := 1; depth > 0; {
		t, ok := p.next()
		if !ok {
			if name := (*c)[0]; !p.stopped {
				p.stop(name.pos(), "the arguments of macro %s have no closing parenthesis", name.Text)
			}
			return false
		}
		switch t.Text {
		case "(":
			depth++
		case ")":
			depth--
		}
		*c = append(*c, t)
	}
	return true
}

func (p *preprocessor) checkArguments(c call, m *macro) bool {
	arguments, depth := 1, 0
	for _, t := range c[1:] {
		switch {
		case t.Text == "(":
			depth++
		case t.Text == ")":
			depth--
		case t.Text == "," && depth == 1:
			arguments++
		case t.Kind == lex.Invalid && (t.Text == `"` || t.Text == "'"):
			p.reportInvalid(token.Token{Text: t.Text, Pos: t.pos()})
			return false
		}
	}
	empty := len(c) == len("f()")
	if arguments == len(m.params) || m.variadic && arguments > len(m.params) || empty && len(m.params) == 0 {
		return true
	}
	p.result.Incomplete = true
	p.diags.Errorf(c[0].pos(), "macro %s takes %d arguments, but is given %d", m.Name, len(m.params), arguments).
		Notef(m.Pos, "%s is defined here", m.Name)
	return false
}

// emitExpansion emits tokens with the comments that surround the call.
func (p *preprocessor) emitExpansion(c call, tokens []token.Token) {
	before, after := c[0].Comments, c[len(c)-1].Comments
	p.spend(c[0].pos(), len(tokens))
	if len(tokens) == 0 {
		c[0].frame.keep(before)
		return
	}
	if before != nil {
		comments := ownComments(&tokens[0])
		comments.Leading, comments.BlankBefore = slices.Concat(before.Leading, comments.Leading), before.BlankBefore
	}
	if after != nil && len(after.Trailing) > 0 {
		comments := ownComments(&tokens[len(tokens)-1])
		comments.Trailing = slices.Concat(comments.Trailing, after.Trailing)
	}
	for _, t := range tokens {
		p.emit(t)
	}
}

// ownComments gives t comments that no other token shares.
func ownComments(t *token.Token) *source.Comments {
	own := &source.Comments{}
	if t.Comments != nil {
		*own = *t.Comments
	}
	t.Comments = own
	return own
}
