package preprocess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// A request is a call and the macros that it may use: all that cc needs to expand it.
type request struct {
	reach
	call        call
	inCondition bool
	tooDeep     bool // cc's work grows with the square of the depth
}

func (p *preprocessor) newRequest(c call, inCondition bool) request {
	tokens := make([]lex.Token, len(c))
	for i, t := range c {
		tokens[i] = t.Token
	}
	return request{p.reachOf(tokens), c, inCondition, nesting(tokens) > maxNesting}
}

// expand returns the expansion of r, with the marks of origin.go or without, and how often it used __COUNTER__.
func (p *preprocessor) expand(r request, marked bool) (tokens []lex.Token, counted int, err error) {
	if r.tooDeep {
		return nil, 0, fmt.Errorf("its parentheses are nested more than %d deep", maxNesting)
	}
	if r.counts() {
		p.spend(r.call[0].pos(), p.counter)
	}
	text := p.requestText(r, marked)
	tokens, known := p.expansion[text]
	if !known {
		if tokens, err = ccExpand(text); err != nil {
			return nil, 0, err
		}
		p.expansion[text] = tokens
	}
	if last := len(tokens) - 1; r.counts() && last >= p.counter {
		next, err := strconv.Atoi(tokens[last].Text)
		return tokens[p.counter:last], next - p.counter, err
	}
	return tokens, 0, nil
}

func (r request) counts() bool {
	return slices.ContainsFunc(r.macros, func(m *macro) bool { return m.dynamic && m.Name == "__COUNTER__" })
}

// requestText writes r as a C file.
func (p *preprocessor) requestText(r request, marked bool) string {
	var b strings.Builder
	if r.words["__VA_OPT__"] {
		b.WriteString(vaOptMacros)
	}
	for i, m := range r.macros {
		if m.dynamic {
			continue
		}
		body := m.body
		if r.inCondition && !m.FunctionLike {
			body = p.answerQueries(r.call[0].frame, body, false)
		}
		writeHead(&b, m)
		if marked && !p.endsInMacroName(body) {
			fmt.Fprintf(&b, "%s%d ", markEnter, i)
			writeBody(&b, body)
			b.WriteString(" " + markLeave)
		} else {
			writeBody(&b, body)
		}
		b.WriteByte('\n')
	}
	if !r.counts() {
		r.writeCall(&b, marked)
		return b.String()
	}
	// cc counts from 0 each time: wind it forward, and read it off at the end.
	b.WriteString(strings.Repeat("__COUNTER__ ", p.counter) + "\n")
	r.writeCall(&b, marked)
	b.WriteString("__COUNTER__\n")
	return b.String()
}

func writeHead(b *strings.Builder, m *macro) {
	b.WriteString("#define " + m.Name)
	if m.FunctionLike {
		params := m.params
		if m.variadic {
			params = append(slices.Clip(params), "...")
		}
		b.WriteString("(" + strings.Join(params, ",") + ")")
	}
	b.WriteByte(' ')
}

// vaOptMacros stand in for __VA_OPT__, which cc lacks. ", ##" drops its comma when there are no arguments;
// only then is the probe called, and pushes "drop" into the place of "keep".
const vaOptMacros = `#define __decuda_opt(...) __decuda_pick(__decuda_first(__decuda_probe , ## __VA_ARGS__ ()), __decuda_keep, ~)
#define __decuda_first(a, ...) a
#define __decuda_probe() ~, __decuda_drop
#define __decuda_pick(...) __decuda_second(__VA_ARGS__)
#define __decuda_second(a, b, ...) b
#define __decuda_keep(...) __VA_ARGS__
#define __decuda_drop(...)
#define __decuda_apply(...) __decuda_opt(__VA_ARGS__)
`

func writeBody(b *strings.Builder, body []lex.Token) {
	for i, t := range body {
		// cc knows ", ## __VA_ARGS__" only with the space.
		if i > 0 && (t.SpaceBefore || t.Text == "##") {
			b.WriteByte(' ')
		}
		if t.Text == "__VA_OPT__" {
			b.WriteString("__decuda_apply(__VA_ARGS__)")
		} else {
			writeToken(b, t)
		}
	}
}

func (r request) writeCall(b *strings.Builder, marked bool) {
	needsPlace := r.words["__LINE__"] || r.words["__FILE__"]
	line := 0
	for i, t := range r.call {
		if needsPlace && (i == 0 || t.StartsLine) {
			previous := line
			line = t.pos().Line() + t.frame.lineShift
			if i == 0 {
				fmt.Fprintf(b, "#line %d \"%s\"\n", line, fileNameForCC.Replace(t.frame.lineName))
			} else {
				b.WriteString(strings.Repeat("\n", max(line-previous, 0)))
			}
		}
		if t.SpaceBefore {
			b.WriteByte(' ')
		}
		if marked && i > 0 && t.Text != "(" && t.Text != ")" && t.Text != "," {
			fmt.Fprintf(b, " %s%d ", markAt, i)
		}
		writeToken(b, t.Token)
	}
	b.WriteByte('\n')
}

var fileNameForCC = strings.NewReplacer(`"`, "'", `\`, "/", "\n", " ")

// writeToken spells t so that cc's scanner, which knows C in UTF-8, takes it.
func writeToken(b *strings.Builder, t lex.Token) {
	switch {
	case t.Text == "_Pragma" || t.Text == "__STDC_MB_MIGHT_NEQ_WC__":
		b.WriteString(hidden + t.Text)
	case t.Kind == lex.Invalid && t.Text != "@" && t.Text != `\`:
		fmt.Fprintf(b, "%s%x", hiddenBytes, t.Text)
	case (t.Kind == token.String || t.Kind == token.Char) && !utf8.ValidString(t.Text):
		for _, c := range []byte(t.Text) {
			if c < utf8.RuneSelf {
				b.WriteByte(c)
			} else {
				fmt.Fprintf(b, `\%03o`, c)
			}
		}
	default:
		b.WriteString(t.Text)
	}
}
