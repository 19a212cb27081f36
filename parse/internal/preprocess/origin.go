package preprocess

// cc returns spellings alone. To learn where they come from, a call is expanded a second time with marks:
// around the body of each macro, and before the tokens of the arguments.
//
//	#define N 512              #define N <enter 1> 512 <leave>
//	#define SQ(x) x*x          #define SQ(x) <enter 0> x*x <leave>
//	SQ(N)                      SQ(<at 2> N)
//
// Marks can upset ## and the search for a macro's "(". So spellings always come from the plain expansion,
// and where the two disagree every token is placed at the call.

import (
	"strconv"
	"strings"

	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

const (
	markEnter = "__decuda_enter" // and an index in the request's macros
	markLeave = "__decuda_leave"
	markAt    = "__decuda_at" // and an index in the call
)

// trace places the tokens that r, a call of m, expands to.
func (p *preprocessor) trace(r request, m *macro, plain []lex.Token) []token.Token {
	if len(r.call) > 1 || len(r.macros) > 1 {
		if marked, _, err := p.expand(r, true); err == nil {
			if tokens, ok := r.followMarks(marked, plain); ok {
				return tokens
			}
		}
	}
	use := &token.Expansion{Macro: m.Macro, Pos: r.call[0].pos()}
	tokens := make([]token.Token, len(plain))
	for i, t := range plain {
		tokens[i] = token.Token{Kind: t.Kind, Text: t.Text, Pos: use.Pos, Macro: use}
	}
	return tokens
}

func (r request) followMarks(marked, plain []lex.Token) ([]token.Token, bool) {
	tokens := make([]token.Token, 0, len(plain))
	commented := make([]bool, len(r.call)) // an argument may be used twice; its comments are kept once
	commented[len(r.call)-1] = true
	var open *token.Expansion
	expected := len(r.call) // the token of the call that would come next
	for _, t := range marked {
		pos := r.call[0].pos()
		if open != nil {
			pos = open.Pos
		}
		if i, ok := markIndex(t.Text, markAt, len(r.call)); ok {
			expected = i
		} else if i, ok := markIndex(t.Text, markEnter, len(r.macros)); ok {
			if expected < len(r.call) && r.call[expected].Text == r.macros[i].Name {
				pos = r.call[expected].pos()
			}
			open, expected = &token.Expansion{Macro: r.macros[i].Macro, Pos: pos, Parent: open}, len(r.call)
		} else if t.Text == markLeave && open != nil {
			open = open.Parent
		} else {
			if len(tokens) == len(plain) || !sameSpelling(t, plain[len(tokens)]) {
				return nil, false
			}
			placed := token.Token{Kind: t.Kind, Text: plain[len(tokens)].Text, Pos: pos, Macro: open}
			if expected < len(r.call) && r.call[expected].Text == t.Text {
				if placed.Pos = r.call[expected].pos(); !commented[expected] {
					placed.Comments, commented[expected] = r.call[expected].Comments, true
				}
				expected++
			} else {
				expected = len(r.call)
			}
			tokens = append(tokens, placed)
		}
	}
	return tokens, len(tokens) == len(plain) && open == nil
}

// sameSpelling allows for the marks that # copies into a string.
func sameSpelling(marked, plain lex.Token) bool {
	return marked.Text == plain.Text || marked.Kind == token.String && plain.Kind == token.String
}

func markIndex(text, mark string, limit int) (int, bool) {
	digits, isMark := strings.CutPrefix(text, mark)
	if !isMark {
		return 0, false
	}
	i, err := strconv.Atoi(digits)
	return i, err == nil && i < limit
}
