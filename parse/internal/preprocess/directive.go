package preprocess

import (
	"strconv"
	"strings"

	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// directive obeys a line that starts with "#".
func (p *preprocessor) directive(f *frame, line []lex.Token) {
	if len(line) == 1 {
		return
	}
	verb, operand := line[1], line[2:]
	// The comments above the end of a skipped group lie in that group.
	if endsSkip := f.skippedTo > 0 && f.skippedTo == f.next-len(line); verb.Text != "define" && !endsSkip {
		f.keep(line[0].Comments)
	}
	switch pos := f.pos(line[0]); verb.Text {
	case "define":
		p.define(f, line)
	case "undef":
		if name, ok := p.macroName(f, verb, operand); ok {
			delete(p.macros, name)
		}
	case "include", "include_next":
		p.include(f, verb, operand)
	case "if", "ifdef", "ifndef":
		f.conditions = append(f.conditions, condition{pos: pos})
		p.branch(f, verb, operand)
	case "elif", "elifdef", "elifndef", "else", "endif":
		p.branch(f, verb, operand)
	case "pragma":
		p.pragma(pos, spell(operand))
	case "error":
		p.diags.Errorf(pos, "#error %s", messageOf(f, operand))
	case "warning":
		p.diags.Warnf(pos, "#warning %s", messageOf(f, operand))
	case "line":
		p.renumber(f, verb, p.expandLine(f, operand, false))
	case "ident", "sccs":
	default:
		if verb.Kind == token.Number { // a line marker, as a preprocessor writes them
			p.renumber(f, verb, line[1:])
			return
		}
		p.diags.Errorf(f.pos(verb), "unknown preprocessing directive #%s", verb.Text)
	}
}

// messageOf returns the text of an #error or a #warning, which need not be made of tokens.
func messageOf(f *frame, operand []lex.Token) string {
	if n := len(operand); n > 0 && operand[n-1].Kind == lex.Invalid {
		text, _, _ := strings.Cut(f.source.Text[operand[0].Offset:], "\n")
		return text
	}
	return spell(operand)
}

// renumber obeys #line. It bears on __LINE__ and __FILE__; diagnostics keep naming the real place.
func (p *preprocessor) renumber(f *frame, verb lex.Token, operand []lex.Token) {
	line, err := strconv.ParseInt(spell(operand[:min(1, len(operand))]), 10, 32)
	if err != nil {
		p.diags.Errorf(f.pos(verb), "#line expects a line number")
		return
	}
	f.lineShift = int(line) - f.pos(verb).Line() - 1
	if len(operand) > 1 && operand[1].Kind == token.String {
		f.lineName = unescapePragma.Replace(strings.Trim(operand[1].Text, `"`))
	}
}

// pragma obeys the pragmas that concern preprocessing, and passes on the others.
func (p *preprocessor) pragma(pos source.Pos, text string) {
	verb, operand, _ := strings.Cut(text, "(")
	name := strings.Trim(operand, `") `)
	switch strings.TrimSpace(verb) {
	case "once":
		if len(p.stack) > 0 {
			p.once[p.stack[len(p.stack)-1].file] = true
		}
	case "push_macro":
		p.pushed[name] = append(p.pushed[name], p.macros[name])
	case "pop_macro":
		if saved := p.pushed[name]; len(saved) > 0 {
			p.macros[name], p.pushed[name] = saved[len(saved)-1], saved[:len(saved)-1]
		}
	default:
		p.result.Tokens = append(p.result.Tokens, token.Token{Kind: token.Pragma, Text: text, Pos: pos})
	}
}

// spell joins tokens, with a space where the source has any.
func spell(tokens []lex.Token) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && t.SpaceBefore {
			b.WriteByte(' ')
		}
		b.WriteString(t.Text)
	}
	return b.String()
}
