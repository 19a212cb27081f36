package preprocess

import (
	"slices"
	"strconv"
	"strings"

	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// maxNesting bounds the nesting of parentheses in an #if or a macro call, and maxConditionTokens the length of an #if.
const (
	maxNesting         = 256
	maxConditionTokens = 100_000
)

// A condition is an open #if.
type condition struct {
	pos            source.Pos
	taken, sawElse bool
}

// branch obeys a directive of the innermost conditional, and skips the group below it unless that is chosen.
func (p *preprocessor) branch(f *frame, verb lex.Token, operand []lex.Token) {
	if len(f.conditions) == 0 {
		p.diags.Errorf(f.pos(verb), "#%s without #if", verb.Text)
		return
	}
	c := &f.conditions[len(f.conditions)-1]
	if verb.Text == "endif" {
		f.conditions = f.conditions[:len(f.conditions)-1]
		return
	}
	if c.sawElse {
		p.diags.Errorf(f.pos(verb), "#%s after #else", verb.Text)
	}
	c.sawElse = verb.Text == "else"
	if !c.taken && p.holds(f, verb, operand) {
		c.taken = true
		return
	}
	f.skipGroup()
}

// skipGroup moves to the next #elif, #else or #endif of the innermost conditional.
func (f *frame) skipGroup() {
	for depth := 0; f.tokens[f.next].Kind != token.EOF; f.next++ {
		verb := f.tokens[f.next+1]
		if !startsDirective(f.tokens[f.next]) || verb.StartsLine {
			continue
		}
		switch verb.Text {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "elifdef", "elifndef", "else", "endif":
			if depth == 0 {
				f.skippedTo = f.next
				return
			}
			if verb.Text == "endif" {
				depth--
			}
		}
	}
}

func (p *preprocessor) holds(f *frame, verb lex.Token, operand []lex.Token) bool {
	switch verb.Text {
	case "else":
		return true
	case "if", "elif":
		return p.evaluate(f, verb, operand)
	}
	name, ok := p.macroName(f, verb, operand)
	return ok && p.isDefined(name) != strings.HasSuffix(verb.Text, "ndef")
}

// cudaKeywords are macros in NVIDIA's headers, and programs test for them.
var cudaKeywords = []string{"__host__", "__device__", "__global__", "__shared__", "__constant__", "__managed__",
	"__forceinline__", "__launch_bounds__", "__align__"}

func (p *preprocessor) isDefined(name string) bool {
	return p.lookup(name) != nil || slices.Contains(queries, name) || p.options.Language == CUDA && slices.Contains(cudaKeywords, name)
}

func (p *preprocessor) evaluate(f *frame, verb lex.Token, operand []lex.Token) bool {
	errorsBefore := p.diags.Errors()
	tokens := p.answerQueries(f, p.expandLine(f, p.answerQueries(f, operand, true), true), false)
	if p.diags.Errors() > errorsBefore {
		return false
	}
	if nesting(tokens) > maxNesting || len(tokens) > maxConditionTokens {
		p.diags.Errorf(f.pos(verb), "the condition is nested more than %d deep, or is longer than %d tokens", maxNesting, maxConditionTokens)
		return false
	}
	words := make([]string, len(tokens))
	for i, t := range tokens {
		var ok bool
		if words[i], ok = p.conditionWord(t); !ok {
			p.diags.Errorf(f.pos(verb), "%s is not valid in a condition of the preprocessor", t.Text)
			return false
		}
	}
	value, err := ccEvaluate(words)
	if err != nil {
		p.diags.Errorf(f.pos(verb), "invalid condition in #%s: %v", verb.Text, err)
	}
	return value
}

// conditionWord spells a token of an expanded condition in plain C.
func (p *preprocessor) conditionWord(t lex.Token) (word string, valid bool) {
	switch t.Kind {
	case token.Ident:
		if p.options.Language == C {
			return "0", true
		}
		if operator := wordOperator(t.Text); operator != "" {
			return operator, true
		}
		return truth(t.Text == "true").Text, true
	case token.Number:
		digits := strings.TrimRight(t.Text, "uUlL")
		value, err := strconv.ParseUint(digits, 0, 64)
		word = strconv.FormatUint(value, 10)
		if strings.ContainsAny(t.Text[len(digits):], "uU") {
			word += "u"
		}
		return word, err == nil
	}
	return t.Text, t.Kind == token.Punct || t.Kind == token.Char
}

// queries are the operators of a condition that look like function calls.
var queries = []string{"__has_include", "__has_include_next", "__has_builtin", "__has_attribute", "__has_cpp_attribute"}

// answerQueries replaces "defined" and the queries by 0 or 1. Unless strict, a query that is not complete stays.
func (p *preprocessor) answerQueries(f *frame, tokens []lex.Token, strict bool) []lex.Token {
	var answered []lex.Token
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.Text != "defined" && !slices.Contains(queries, t.Text) {
			answered = append(answered, t)
			continue
		}
		operand, size := queryOperand(tokens[i+1:])
		if len(operand) == 0 {
			if strict {
				p.diags.Errorf(f.pos(t), "%s lacks its operand", t.Text)
			}
			answered = append(answered, t)
			continue
		}
		answer := truth(p.answer(f, t.Text, operand))
		answer.Offset = t.Offset
		answered = append(answered, answer)
		i += size
	}
	return answered
}

// queryOperand returns the name or the text in parentheses that tokens start with, and the number of tokens read.
func queryOperand(tokens []lex.Token) (operand []lex.Token, size int) {
	if len(tokens) > 0 && tokens[0].Kind == token.Ident {
		return tokens[:1], 1
	}
	end := slices.IndexFunc(tokens, func(t lex.Token) bool { return t.Text == ")" })
	if end < 0 || tokens[0].Text != "(" {
		return nil, 0
	}
	return tokens[1:end], end + 1
}

func (p *preprocessor) answer(f *frame, query string, operand []lex.Token) bool {
	switch query {
	case "defined":
		return p.isDefined(operand[0].Text)
	case "__has_include", "__has_include_next":
		name, ok := p.headerName(f, operand)
		if ok {
			name.next = query == "__has_include_next"
			_, ok = p.find(f, name)
		}
		return ok
	case "__has_builtin":
		return false // so that programs take their portable path
	}
	return slices.Contains(knownAttributes, strings.Trim(strings.TrimPrefix(spell(operand), "gnu::"), "_"))
}

var knownAttributes = []string{"aligned", "packed", "unused", "maybe_unused", "noreturn", "nodiscard", "fallthrough",
	"deprecated", "always_inline", "noinline"}

func truth(value bool) lex.Token {
	if value {
		return lex.Token{Kind: token.Number, Text: "1", SpaceBefore: true}
	}
	return lex.Token{Kind: token.Number, Text: "0", SpaceBefore: true}
}

// nesting returns the greatest depth of parentheses in tokens.
func nesting(tokens []lex.Token) int {
	depth, deepest := 0, 0
	for _, t := range tokens {
		switch t.Text {
		case "(":
			depth++
			deepest = max(deepest, depth)
		case ")":
			depth--
		}
	}
	return deepest
}
