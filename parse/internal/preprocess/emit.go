package preprocess

import (
	"strings"
	"unicode/utf8"

	"decuda/internal/diag"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// emit appends a fully expanded token to the result.
func (p *preprocessor) emit(t token.Token) {
	switch {
	case t.Kind == lex.Invalid:
		p.reportInvalid(t)
		return
	case p.isUnrollHint(t):
		return
	case t.Kind == token.Ident && p.options.Language != C:
		if operator := wordOperator(t.Text); operator != "" {
			t.Kind, t.Text = token.Punct, operator
		}
	}
	p.result.Tokens = append(p.result.Tokens, t)
	if t.Text == ")" {
		p.foldPragmaOperator()
	}
}

// isUnrollHint reports whether t belongs to a macro's "#pragma unroll", which nvcc obeys. It takes back the first two tokens.
func (p *preprocessor) isUnrollHint(t token.Token) bool {
	n := len(p.result.Tokens)
	if t.Macro != nil && t.Text == "unroll" && n >= 2 && p.result.Tokens[n-2].Text == "#" && p.result.Tokens[n-1].Text == "pragma" {
		p.result.Tokens, p.unrollHint = p.result.Tokens[:n-2], t.Macro
	}
	return t.Macro != nil && t.Macro == p.unrollHint
}

// wordOperator returns the operator that a C++ word such as "and" stands for, or "".
func wordOperator(word string) string {
	switch word {
	case "and":
		return "&&"
	case "or":
		return "||"
	case "not":
		return "!"
	case "xor":
		return "^"
	case "compl":
		return "~"
	case "bitand":
		return "&"
	case "bitor":
		return "|"
	case "and_eq":
		return "&="
	case "or_eq":
		return "|="
	case "xor_eq":
		return "^="
	case "not_eq":
		return "!="
	}
	return ""
}

var unescapePragma = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// foldPragmaOperator turns a _Pragma("text") at the end of the result into a pragma.
func (p *preprocessor) foldPragmaOperator() {
	start := len(p.result.Tokens) - 4
	if start < 0 {
		return
	}
	call := p.result.Tokens[start:]
	if call[0].Text != "_Pragma" || call[1].Text != "(" || call[2].Kind != token.String {
		return
	}
	_, text, _ := strings.Cut(strings.TrimSuffix(call[2].Text, `"`), `"`)
	p.result.Tokens = p.result.Tokens[:start]
	p.pragma(call[0].Pos, strings.TrimSpace(unescapePragma.Replace(text)))
}

func (p *preprocessor) reportInvalid(t token.Token) {
	p.result.Incomplete = true
	var d *diag.Diagnostic
	switch r, size := utf8.DecodeRuneInString(t.Text); {
	case r == '"':
		d = p.diags.Errorf(t.Pos, `unterminated string: the closing " is missing`)
	case r == '\'':
		d = p.diags.Errorf(t.Pos, "unterminated character constant: the closing ' is missing")
	case strings.ContainsRune("“”„‘’", r):
		d = p.diags.Errorf(t.Pos, "typographic quote %c (%U) in the program", r, r).
			Hintf(`a word processor or web page put it there; write " or '`)
	case r == utf8.RuneError && size == 1:
		d = p.diags.Errorf(t.Pos, "stray byte 0x%02X in the program, which is not UTF-8", t.Text[0]).
			Hintf("name the file's encoding with --input-charset")
	default:
		d = p.diags.Errorf(t.Pos, "stray %q (%U) in the program", r, r)
	}
	t.Macro.AddNotes(d)
}
