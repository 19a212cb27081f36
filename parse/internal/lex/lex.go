// Package lex decodes source files and splits them into C++ preprocessing tokens.
package lex

import (
	"strings"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/token"
)

// Invalid is the kind of a character that starts no token. It is an error only if it survives preprocessing.
const Invalid = token.Pragma + 1

// A Token is one preprocessing token.
type Token struct {
	Text        string
	Comments    *source.Comments
	Offset      int32
	Kind        token.Kind
	SpaceBefore bool
	StartsLine  bool
}

// File returns the tokens of file. The last is an EOF, which starts a line and carries the closing comments.
func File(file *source.File, diags *diag.List) []Token {
	l := lexer{file: file, text: file.Text, diags: diags, startsLine: true, tokens: make([]Token, 0, len(file.Text)/4+1)}
	for l.skipBlanks(); l.offset < len(l.text); l.skipBlanks() {
		kind, text, size := scanSpliced(l.text[l.offset:])
		l.add(kind, text)
		l.offset += size
	}
	l.startsLine = true
	l.add(token.EOF, "")
	return l.tokens
}

// First returns the token at the start of text, which is not empty, and its length there.
func First(text string) (Token, int) {
	kind, spelling, size := scan(text)
	return Token{Kind: kind, Text: spelling}, size
}

type lexer struct {
	file   *source.File
	text   string
	offset int
	diags  *diag.List
	tokens []Token

	// What lies between the last token and the next.
	spaceBefore, startsLine bool
	lineEnds                int // since the last token or comment
	leading                 []source.Comment

	warnedOfEncoding bool
}

func (l *lexer) add(kind token.Kind, text string) {
	t := Token{Kind: kind, Text: text, Offset: int32(l.offset), SpaceBefore: l.spaceBefore, StartsLine: l.startsLine}
	if blank := l.lineEnds > 1; !l.file.Builtin && (blank || l.leading != nil) {
		t.Comments = &source.Comments{Leading: l.leading, BlankBefore: blank}
	}
	l.tokens = append(l.tokens, t)
	l.spaceBefore, l.startsLine, l.lineEnds, l.leading = false, false, 0, nil
}

// skipBlanks moves past white space, line splices and comments.
func (l *lexer) skipBlanks() {
	for l.offset < len(l.text) {
		rest := l.text[l.offset:]
		size := 1
		switch c := rest[0]; {
		case c == ' ' || c == '\t' || c == '\f' || c == '\v':
		case c == '\n':
			l.startsLine = true
			l.lineEnds++
		case c == '\\' && spliceLength(rest) > 0:
			l.offset += spliceLength(rest)
			continue
		case c == '/' && strings.HasPrefix(rest, "//"):
			size = l.lineComment(rest)
		case c == '/' && strings.HasPrefix(rest, "/*"):
			size = l.blockComment(rest)
		case c == '%' && len(l.tokens) == 0 && strings.HasPrefix(rest, "%%"):
			size = lineLength(rest) // a notebook's cell magic, such as %%cuda
		case c >= 0x80 && unicodeBlankLength(rest) > 0:
			size = unicodeBlankLength(rest)
		default:
			return
		}
		l.offset += size
		l.spaceBefore = true
	}
}

func (l *lexer) lineComment(rest string) int {
	size := lineLength(rest)
	for size < len(rest) && strings.HasSuffix(strings.TrimRight(rest[:size], " \t"), `\`) {
		size += 1 + lineLength(rest[size+1:])
	}
	l.addComment(rest[2:size])
	return size
}

func (l *lexer) blockComment(rest string) int {
	body, _, closed := strings.Cut(rest[2:], "*/")
	if !closed {
		l.diags.Errorf(l.pos(), "unterminated comment").Hintf("close it with */")
		return len(rest)
	}
	l.addComment(body)
	return len(body) + len("/**/")
}

func (l *lexer) addComment(text string) {
	if l.file.Builtin {
		return
	}
	comment := source.Comment{Pos: l.pos(), Text: strings.ToValidUTF8(text, "\uFFFD"), BlankBefore: l.lineEnds > 1}
	if comment.Text != text && !l.warnedOfEncoding {
		l.warnedOfEncoding = true
		l.diags.Warnf(l.pos(), "comment is not UTF-8; name the file's encoding with --input-charset to keep its text")
	}
	l.lineEnds = 0
	if l.startsLine {
		l.leading = append(l.leading, comment)
		return
	}
	last := &l.tokens[len(l.tokens)-1]
	if last.Comments == nil {
		last.Comments = &source.Comments{}
	}
	last.Comments.Trailing = append(last.Comments.Trailing, comment)
}

func (l *lexer) pos() source.Pos { return source.Pos{File: l.file, Offset: int32(l.offset)} }

func lineLength(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

// spliceLength returns the length of the backslash and line end at the start of text, or 0. As in gcc, blanks may lie between.
func spliceLength(text string) int {
	if text == "" || text[0] != '\\' {
		return 0
	}
	if rest := strings.TrimLeft(text[1:], " \t"); strings.HasPrefix(rest, "\n") {
		return len(text) - len(rest) + 1
	}
	return 0
}
