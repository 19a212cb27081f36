package preprocess

import (
	"slices"
	"strings"

	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// A macro is a #define.
type macro struct {
	*token.Macro
	params   []string // without the variadic one
	variadic bool
	body     []lex.Token // a variadic parameter is called __VA_ARGS__ here, whatever its name
	dynamic  bool        // cc knows the value itself
}

func dynamicMacros() map[string]*macro {
	macros := map[string]*macro{}
	pos := source.Pos{File: &source.File{Name: "<built-in>", Builtin: true}}
	for _, name := range []string{"__LINE__", "__FILE__", "__COUNTER__"} {
		macros[name] = &macro{Macro: &token.Macro{Name: name, Pos: pos}, dynamic: true}
	}
	return macros
}

// lookup returns the macro of that name, or nil.
func (p *preprocessor) lookup(name string) *macro {
	if name == "__CUDA_ARCH__" && p.options.Language == CUDA {
		p.result.UsesArch = true
	}
	return p.macros[name]
}

func (p *preprocessor) macroName(f *frame, verb lex.Token, operand []lex.Token) (string, bool) {
	if len(operand) == 0 || operand[0].Kind != token.Ident || operand[0].Text == "defined" {
		p.diags.Errorf(f.pos(verb), "#%s expects the name of a macro", verb.Text)
		return "", false
	}
	return operand[0].Text, true
}

func (p *preprocessor) define(f *frame, line []lex.Token) {
	name, ok := p.macroName(f, line[1], line[2:])
	if !ok {
		return
	}
	m := &macro{Macro: &token.Macro{Name: name, Pos: f.pos(line[2]), Comments: f.commentsOfDefine(line)}, body: line[3:]}
	if len(m.body) > 0 && m.body[0].Text == "(" && !m.body[0].SpaceBefore && !m.readParams() {
		p.diags.Errorf(m.Pos, "the parameter list of macro %s is malformed", name)
		return
	}
	if n := len(m.body); n > 0 && (m.body[0].Text == "##" || m.body[n-1].Text == "##") {
		p.diags.Errorf(m.Pos, "## cannot stand at either end of macro %s", name)
		return
	}
	p.macros[name], p.newNames = m, append(p.newNames, name)
	if !m.FunctionLike && !f.source.Builtin {
		p.result.Macros = append(p.result.Macros, m.Macro)
	}
}

// commentsOfDefine returns the comments of a #define. Those that an empty line parts from it go to the next token.
func (f *frame) commentsOfDefine(line []lex.Token) source.Comments {
	var comments source.Comments
	if above := line[0].Comments; above != nil {
		own := len(above.Leading)
		for blank := above.BlankBefore; own > 0 && !blank; blank = above.Leading[own].BlankBefore {
			own--
		}
		f.pending = append(f.pending, above.Leading[:own]...)
		comments.Leading, comments.BlankBefore = above.Leading[own:], above.BlankBefore
	}
	for _, t := range line {
		if t.Comments != nil {
			comments.Trailing = append(comments.Trailing, t.Comments.Trailing...)
		}
	}
	return comments
}

// readParams moves the parameter list out of m.body, and reports whether it is well formed.
func (m *macro) readParams() bool {
	end := slices.IndexFunc(m.body, func(t lex.Token) bool { return t.Text == ")" })
	if end < 0 {
		return false
	}
	list := m.body[1:end]
	m.FunctionLike, m.body = true, m.body[end+1:]
	if n := len(list); n > 0 && list[n-1].Text == "..." {
		m.variadic, list = true, list[:n-1]
		if n > 1 && list[n-2].Kind == token.Ident {
			m.rename(list[n-2].Text, "__VA_ARGS__")
			list = list[:n-2]
		}
	}
	for i, t := range list {
		switch {
		case i%2 == 1 && t.Text == ",":
		case i%2 == 0 && t.Kind == token.Ident && !slices.Contains(m.params, t.Text):
			m.params = append(m.params, t.Text)
		default:
			return false
		}
	}
	endsInComma := len(list)%2 == 0
	return len(list) == 0 || endsInComma == m.variadic
}

func (m *macro) rename(old, name string) {
	m.body = slices.Clone(m.body)
	for i := range m.body {
		if m.body[i].Text == old {
			m.body[i].Text = name
		}
	}
}

// A reach is the set of macros that the expansion of some tokens can use.
type reach struct {
	macros []*macro
	words  map[string]bool // every token met
}

func (p *preprocessor) reachOf(tokens []lex.Token) reach {
	r := reach{words: map[string]bool{}}
	meet := func(word string) {
		if !r.words[word] {
			r.words[word] = true
			if m := p.lookup(word); m != nil {
				r.macros = append(r.macros, m)
			}
		}
	}
	for _, t := range tokens {
		meet(t.Text)
	}
	for read := 0; read < len(r.macros); {
		for ; read < len(r.macros); read++ {
			for _, t := range r.macros[read].body {
				meet(t.Text)
			}
		}
		if r.words["##"] {
			for _, name := range p.pastable(r.words) {
				meet(name)
			}
		}
	}
	return r
}

// pastable returns, in order, the macros whose names ## might form from words.
func (p *preprocessor) pastable(words map[string]bool) (names []string) {
	anyNumber := words["__LINE__"] || words["__COUNTER__"]
	for word := range words {
		// Only the names that start with a word need a closer look.
		first, _ := slices.BinarySearch(p.macroNames(), word)
		for _, name := range p.names[first:] {
			if !strings.HasPrefix(name, word) {
				break
			}
			if !words[name] && isJoinOf(name[len(word):], words, anyNumber) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}

// macroNames returns, in order, every name that has been a macro's.
func (p *preprocessor) macroNames() []string {
	for _, name := range p.newNames {
		if i, known := slices.BinarySearch(p.names, name); !known {
			p.names = slices.Insert(p.names, i, name)
		}
	}
	p.newNames = p.newNames[:0]
	return p.names
}

// isJoinOf reports whether text is a sequence of words and, if anyNumber, of digits.
func isJoinOf(text string, words map[string]bool, anyNumber bool) bool {
	reached := make([]bool, len(text)+1)
	reached[0] = true
	for start := range len(text) {
		for end := start + 1; reached[start] && end <= len(text); end++ {
			isDigit := end == start+1 && '0' <= text[start] && text[start] <= '9'
			reached[end] = reached[end] || words[text[start:end]] || anyNumber && isDigit
		}
	}
	return reached[len(text)]
}
