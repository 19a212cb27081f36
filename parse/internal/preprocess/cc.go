package preprocess

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// maxExpansionWork bounds the steps of one macro call, as cc counts them.
const maxExpansionWork = 4_000_000

// Prefixes that hide a token from cc: a name that it would act on, and the hexadecimal bytes of one that it cannot scan.
const (
	hidden      = "__decuda_hidden"
	hiddenBytes = "__decuda_bytes"
)

var (
	errTooMuchWork = errors.New("expansion limit exceeded")
	errOpenCall    = errors.New("unterminated argument list")
)

// ccExpand preprocesses text, which includes no file.
func ccExpand(text string) (tokens []lex.Token, err error) {
	defer func() {
		if cause := recover(); cause != nil { // cc panics on some malformed input
			err = errors.New("the text is malformed")
		}
	}()
	abi, err := cc.NewABI("linux", "amd64")
	if err != nil {
		return nil, err
	}
	var out tokenWriter
	// Only a source of this name may define the likes of __DATE__.
	sources := []cc.Source{{Name: "<predefined>", Value: text}}
	if err := cc.Preprocess(&cc.Config{ABI: abi, ExpansionLimit: maxExpansionWork}, sources, &out); err != nil {
		return nil, ccError(err)
	}
	return out.tokens, nil
}

// ccError returns the first of cc's errors, without its place in the request.
func ccError(err error) error {
	for _, known := range []error{errTooMuchWork, errOpenCall} {
		if strings.Contains(err.Error(), known.Error()) {
			return known
		}
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	_, cause, _ := strings.Cut(first, ": ")
	if cause == "" || strings.Contains(first, "internal error") {
		cause = "an operand is missing"
	}
	return errors.New(cause)
}

// ccEvaluate returns the truth of a condition made of numbers and operators.
func ccEvaluate(words []string) (bool, error) {
	if len(words) == 0 {
		return false, errors.New("it is empty")
	}
	tokens, err := ccExpand(fmt.Sprintf("#if %s\n1\n#endif\n", strings.Join(normaliseAnd(words), " ")))
	return len(tokens) > 0, err
}

// normaliseAnd starts each chain of && with "1 &&": cc gives a true chain the value of its first operand.
func normaliseAnd(words []string) []string {
	words = slices.Clone(words)
	starts := []int{0} // of the current operand of ||, at each depth of parentheses
	for i, word := range words {
		switch top := len(starts) - 1; word {
		case "(":
			starts = append(starts, i+1)
		case ")":
			starts = starts[:max(top, 1)]
		case "||", "?", ":", ",":
			starts[top] = i + 1
		case "&&":
			if start := starts[top]; start >= 0 {
				words[start], starts[top] = "1 && "+words[start], -1
			}
		}
	}
	return words
}

// A tokenWriter gathers cc's output, which comes one C token or one blank to a Write.
type tokenWriter struct {
	tokens []lex.Token
	space  bool
}

func (w *tokenWriter) Write(data []byte) (int, error) {
	for text := string(data); text != ""; {
		if text[0] == ' ' || text[0] == '\n' {
			w.space, text = true, text[1:]
			continue
		}
		t, size := lex.First(text)
		w.add(unhide(t))
		text = text[size:]
	}
	return len(data), nil
}

func (w *tokenWriter) add(t lex.Token) {
	if n := len(w.tokens); n > 0 && !w.space && splitInC(w.tokens[n-1], t) {
		w.tokens[n-1].Kind, w.tokens[n-1].Text = t.Kind, w.tokens[n-1].Text+t.Text
		return
	}
	t.SpaceBefore, w.space = w.space, false
	w.tokens = append(w.tokens, t)
}

// splitInC reports whether two tokens of cc's are one token of C++.
func splitInC(a, b lex.Token) bool {
	switch a.Text {
	case ":":
		return b.Text == ":"
	case ".", "->":
		return b.Text == "*"
	case "u8", "u", "U":
		return b.Kind == token.String || b.Kind == token.Char
	}
	return false
}

func unhide(t lex.Token) lex.Token {
	if digits, ok := strings.CutPrefix(t.Text, hiddenBytes); ok {
		if text, err := hex.DecodeString(digits); err == nil && len(text) > 0 {
			return lex.Token{Kind: lex.Invalid, Text: string(text)}
		}
	}
	t.Text = strings.TrimPrefix(t.Text, hidden)
	return t
}
