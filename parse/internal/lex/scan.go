package lex

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"decuda/parse/internal/token"
)

// maxSplicedToken bounds the text that is searched for the rest of a name, number or operator that a line splice cuts.
const maxSplicedToken = 256

// scanSpliced is scan for a token that may go on after a line splice.
func scanSpliced(text string) (kind token.Kind, spelling string, size int) {
	kind, spelling, size = scan(text)
	if size >= maxSplicedToken || spliceLength(text[size:]) == 0 || kind == token.String || kind == token.Char {
		return kind, spelling, size
	}
	var joined []byte
	var ends []int // for each byte of joined, its end in text
	for i := 0; i < len(text) && len(joined) < maxSplicedToken && text[i] != ' ' && text[i] != '"'; {
		if splice := spliceLength(text[i:]); splice > 0 {
			i += splice
			continue
		}
		i++
		joined, ends = append(joined, text[i-1]), append(ends, i)
	}
	if len(joined) == 0 {
		return kind, spelling, size
	}
	kind, spelling, size = scan(string(joined))
	return kind, spelling, ends[size-1]
}

// scan reads the token at the start of text.
func scan(text string) (kind token.Kind, spelling string, size int) {
	c := text[0]
	switch {
	case isDigit(c) || c == '.' && len(text) > 1 && isDigit(text[1]):
		size = numberLength(text)
		return token.Number, strings.ReplaceAll(text[:size], "'", ""), size
	case c == '"' || c == '\'':
		return scanQuoted(text, 0)
	}
	if size = wordLength(text); size > 0 {
		return scanWord(text, size)
	}
	if spelling, size = scanPunct(text); size > 0 {
		return token.Punct, spelling, size
	}
	_, size = utf8.DecodeRuneInString(text)
	return Invalid, text[:size], size
}

// scanWord reads an identifier of the given size, or the literal that it prefixes.
func scanWord(text string, size int) (token.Kind, string, int) {
	if size <= len("u8R") && size < len(text) && (text[size] == '"' || text[size] == '\'') {
		switch text[:size] {
		case "L", "u", "U", "u8":
			return scanQuoted(text, size)
		case "R", "LR", "uR", "UR", "u8R":
			if text[size] == '"' {
				return scanRaw(text, size)
			}
		}
	}
	return token.Ident, text[:size], size
}

// scanQuoted reads a string or character literal whose quote is at text[open].
func scanQuoted(text string, open int) (token.Kind, string, int) {
	quote, kind := text[open], token.String
	if quote == '\'' {
		kind = token.Char
	}
	var beforeSplice []byte
	start, escaped := 0, false
	for i := open + 1; i < len(text) && text[i] != '\n'; i++ {
		switch splice := spliceLength(text[i:]); {
		case splice > 0:
			beforeSplice = append(beforeSplice, text[start:i]...)
			start, i = i+splice, i+splice-1
		case escaped:
			escaped = false
		case text[i] == '\\':
			escaped = true
		case text[i] == quote:
			return kind, string(beforeSplice) + text[start:i+1], i + 1
		}
	}
	// As in gcc, the rest of the line belongs to the unclosed literal.
	return Invalid, string(quote), max(start+lineLength(text[start:]), open+1)
}

// scanRaw reads a raw string whose quote is at text[open], and spells it as an ordinary one.
func scanRaw(text string, open int) (token.Kind, string, int) {
	const maxDelimiter = 16
	rest := text[open+1:]
	paren := strings.IndexByte(rest[:min(len(rest), maxDelimiter+1)], '(')
	if paren < 0 {
		return Invalid, `"`, open + 1
	}
	body, after, closed := strings.Cut(rest[paren+1:], ")"+rest[:paren]+`"`)
	if !closed {
		return Invalid, `"`, len(text)
	}
	return token.String, text[:open-1] + Quote(body), len(text) - len(after)
}

// Quote returns the C string literal that holds the bytes of text.
func Quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\' || c == '\n' || c == '\t':
			b.WriteString(strconv.Quote(string(rune(c)))[1:3])
		case c < ' ':
			fmt.Fprintf(&b, `\%03o`, c)
		default:
			b.WriteByte(c)
		}
	}
	b.WriteByte('"')
	return b.String()
}

func numberLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case isWordByte[c] || c == '.':
		case c == '\'' && i+1 < len(text) && isWordByte[text[i+1]]:
		case (c == '+' || c == '-') && strings.IndexByte("eEpP", text[i-1]) >= 0:
		default:
			return i
		}
	}
	return len(text)
}

func wordLength(text string) int {
	i := 0
	for i < len(text) {
		if isWordByte[text[i]] {
			i++
			continue
		}
		if text[i] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !unicode.In(r, unicode.Letter, unicode.Nd, unicode.Mark) {
			break
		}
		i += size
	}
	return i
}

// unicodeBlankLength returns the length of the no-break or zero-width space at the start of text, or 0.
// Code copied from a web page is full of them.
func unicodeBlankLength(text string) int {
	if r, size := utf8.DecodeRuneInString(text); unicode.IsSpace(r) || r == '\u200B' || r == '\uFEFF' {
		return size
	}
	return 0
}

func scanPunct(text string) (spelling string, size int) {
	switch text[0] {
	case '(', ')', ',', ';', '{', '}', '[', ']', '~', '?':
		return text[:1], 1
	}
	switch three := text[:min(3, len(text))]; three {
	case "<<=", ">>=", "...", "->*":
		return three, 3
	case "<::": // vector<::T> holds no digraph
		return "<", 1
	}
	switch two := text[:min(2, len(text))]; two {
	case "::", "->", ".*", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
		"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##":
		return two, 2
	case "<%", "%>", "<:", ":>", "%:":
		return digraphs[two], 2
	}
	if strings.IndexByte("+-*/%&|^!=<>.:#", text[0]) >= 0 {
		return text[:1], 1
	}
	return "", 0
}

var digraphs = map[string]string{"<%": "{", "%>": "}", "<:": "[", ":>": "]", "%:": "#"}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

var isWordByte = func() (table [256]bool) {
	for c := range byte(utf8.RuneSelf) {
		table[c] = c == '_' || c == '$' || isDigit(c) || unicode.IsLetter(rune(c))
	}
	return table
}()
