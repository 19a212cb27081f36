package syntax

import (
	"slices"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/token"
)

// MaxNesting limits how deep brackets, statements, operators and template arguments may nest.
const MaxNesting = 1000

// A unit is the tokens of one translation unit, with what is worked out about them once.
type unit struct {
	tokens   []token.Token // without pragmas; the last is EOF
	partner  []int32       // for a bracket, the index of the other one
	pragmas  map[int][]token.Token
	lang     Language
	keywords map[string]string
	diags    *diag.List
	reported map[source.Pos]bool // a template's range is parsed many times, but each error counts once

	memberTemplates map[string]bool // nil until it is needed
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
	u := &unit{
		tokens:   make([]token.Token, 0, len(tokens)+1),
		pragmas:  map[int][]token.Token{},
		lang:     lang,
		keywords: keywordsOf[lang],
		diags:    diags,
		reported: map[source.Pos]bool{},
	}
	var eof token.Token
	for _, t := range tokens {
		switch t.Kind {
		case token.Pragma:
			u.pragmas[len(u.tokens)] = append(u.pragmas[len(u.tokens)], t)
		case token.EOF:
			eof = t
		default:
			u.tokens = append(u.tokens, t)
			eof.Pos = t.Pos
		}
	}
	end := len(u.tokens)
	u.tokens = append(u.tokens, eof)
	if !u.matchBrackets() {
		end, u.pragmas = 0, nil
	}
	return Range{unit: u, end: end}
}

var closerOf = map[string]string{"(": ")", "[": "]", "{": "}"}

func (u *unit) matchBrackets() bool {
	u.partner = make([]int32, len(u.tokens))
	var open []int
	tooDeep := -1 // the last outermost bracket that was reported
	for i := range u.tokens {
		t := &u.tokens[i]
		if t.Kind != token.Punct {
			continue
		}
		switch t.Text {
		case "(", "[", "{":
			if len(open) == MaxNesting && open[0] != tooDeep {
				u.diags.Errorf(t.Pos, "brackets are nested more than %d deep", MaxNesting)
				tooDeep = open[0]
			}
			open = append(open, i)
		case ")", "]", "}":
			if len(open) == 0 {
				u.diags.Errorf(t.Pos, "'%s' closes nothing", t.Text)
				return false
			}
			last := open[len(open)-1]
			if closerOf[u.tokens[last].Text] != t.Text {
				u.reportUnclosed(last, i)
				return false
			}
			open = open[:len(open)-1]
			u.partner[last], u.partner[i] = int32(i), int32(last)
		}
	}
	if len(open) > 0 {
		u.reportUnclosed(open[len(open)-1], len(u.tokens)-1)
	}
	return len(open) == 0 && tooDeep < 0
}

// reportUnclosed reports a bracket that is still open at the token found.
func (u *unit) reportUnclosed(open, found int) {
	opener, t := &u.tokens[open], &u.tokens[found]
	switch {
	case t.Kind == token.EOF:
		u.diags.Errorf(opener.Pos, "'%s' is not closed before the end of the file", opener.Text)
	case opener.Text == "{":
		u.diags.Errorf(t.Pos, "'%s' closes nothing", t.Text).Notef(opener.Pos, "the innermost open bracket is this '{'")
	default:
		u.diags.Errorf(opener.Pos, "'%s' is not closed", opener.Text).
			Notef(t.Pos, "expected '%s' before this '%s'", closerOf[opener.Text], t.Text)
	}
}

// after returns the index after token i, or after its group if it opens one.
func (u *unit) after(i int) int { return max(i, int(u.partner[i])) + 1 }

// isMemberTemplate reports whether any class may have a member template of that name. The class of
// x in "x.f<int>()" is not known while the expression is being parsed.
func (u *unit) isMemberTemplate(name string) bool {
	if u.memberTemplates == nil {
		u.memberTemplates = map[string]bool{}
		for i := 0; i < len(u.tokens); i++ {
			if u.tokens[i].Text == "{" && !u.opensNamespace(i) {
				u.findTemplates(i, u.after(i))
				i = u.after(i) - 1
			}
		}
	}
	return u.memberTemplates[name]
}

func (u *unit) opensNamespace(brace int) bool {
	i := brace - 1
	for i > 0 && u.tokens[i].Text != "namespace" && (u.tokens[i].Kind == token.Ident || u.tokens[i].Text == "::") {
		i--
	}
	return i >= 0 && (u.tokens[i].Text == "namespace" || u.tokens[i].Kind == token.String)
}

// findTemplates notes each name that precedes "(" in the head of a template.
func (u *unit) findTemplates(start, end int) {
	inHead := false
	for i := start; i < end-1; i++ {
		switch t := &u.tokens[i]; {
		case t.Text == "template" && u.tokens[i+1].Text == "<":
			inHead = true
		case t.Text == ";" || t.Text == "{" && u.tokens[i+1].Text != "}":
			inHead = false
		case inHead && t.Kind == token.Ident && u.tokens[i+1].Text == "(":
			u.memberTemplates[t.Text] = true
		}
	}
}

// IsValid reports whether r is present. It may still be empty.
func (r Range) IsValid() bool { return r.unit != nil }

// Pos returns the place of the opening brace, or else of the first token.
func (r Range) Pos() source.Pos {
	if r.braced {
		return r.unit.tokens[r.start-1].Pos
	}
	return r.unit.tokens[r.start].Pos
}

// End returns the place of the closing brace, or else of the last token.
func (r Range) End() source.Pos {
	if r.braced || r.end == r.start {
		return r.unit.tokens[r.end].Pos
	}
	return r.unit.tokens[r.end-1].Pos
}

// Closing returns the comments between the last item and the closing brace or the end of the file.
func (r Range) Closing() []source.Comment {
	if !r.ownsEnd() {
		return nil
	}
	var comments []source.Comment
	if r.start == r.end {
		comments = r.opening()
	}
	if c := r.unit.tokens[r.end].Comments; c != nil {
		comments = slices.Concat(comments, c.Leading)
	}
	return comments
}

// opening returns the comments on the line of the opening brace.
func (r Range) opening() []source.Comment {
	if r.braced && r.unit.tokens[r.start-1].Comments != nil {
		return r.unit.tokens[r.start-1].Comments.Trailing
	}
	return nil
}

// ownsEnd reports whether comments and pragmas after the last token of r belong to it.
func (r Range) ownsEnd() bool {
	return r.braced || r.IsValid() && r.start == 0 && r.end == len(r.unit.tokens)-1
}

// Tokens returns the tokens of r, without its braces.
func (r Range) Tokens() []token.Token { return r.unit.tokens[r.start:r.end] }

// Open returns a parser at the start of r, which must be valid.
func (r Range) Open(names Names) *Parser {
	p := &Parser{unit: r.unit, input: r, names: names, pragmasFrom: r.start}
	p.seek(r.start)
	return p
}
