package syntax

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// splitQuoted takes a string or character token apart.
func splitQuoted(text string) (elem Basic, content string) {
	open := strings.IndexAny(text, `"'`)
	end := max(strings.LastIndexByte(text, text[open]), open+1)
	switch text[:open] {
	case "L":
		elem = WChar
	case "u":
		elem = Char16
	case "U":
		elem = Char32
	default:
		elem = Char
	}
	return elem, text[open+1 : end]
}

func (p *Parser) stringLit() Expr {
	s := &StringLit{At: p.at(), Elem: Char}
	start := p.index
	for ; p.atString(); p.next() {
		elem, _ := splitQuoted(p.token().Text)
		s.Elem = max(s.Elem, elem)
	}
	var units []uint32
	end := p.index
	for p.seek(start); p.index < end; p.next() {
		_, content := splitQuoted(p.token().Text)
		units = p.appendUnits(units, content, s.Elem)
	}
	var value []byte
	for _, u := range units {
		if s.Elem == Char {
			value = append(value, byte(u))
		} else {
			value = utf8.AppendRune(value, rune(u))
		}
	}
	s.Value = string(value)
	if s.Elem != Char {
		s.Units = units
	}
	return p.withSuffix(s)
}

// withSuffix takes the user-defined suffix that may follow the string or character x as a token of its own.
func (p *Parser) withSuffix(x Expr) Expr {
	suffix := p.token().Text
	if p.cur != identifier || p.lang == C || suffix[0] != '_' && suffix != "s" && suffix != "sv" {
		return x
	}
	p.next()
	return &UserLit{At{x.Position()}, x, suffix}
}

// plainString parses a string that is part of the syntax, not a value.
func (p *Parser) plainString() string {
	if p.atString() {
		if s, ok := p.stringLit().(*StringLit); ok {
			return s.Value
		}
	}
	p.expected("a string")
	return ""
}

func (p *Parser) charLit() Expr {
	elem, content := splitQuoted(p.token().Text)
	c := &CharLit{At: p.at(), Text: p.token().Text, Type: elem}
	switch units := p.appendUnits(nil, content, elem); {
	case len(units) == 0:
		p.failf(c.Pos, "a character literal cannot be empty")
	case elem == WChar:
		c.Value = int64(int32(units[len(units)-1]))
	case elem != Char:
		c.Value = int64(units[len(units)-1])
	case len(units) == 1:
		c.Value = int64(int8(units[0]))
	default:
		c.Type = Int
		for _, u := range units {
			c.Value = int64(int32(c.Value<<8) | int32(byte(u)))
		}
	}
	if p.lang == C && elem == Char {
		c.Type = Int
	}
	p.next()
	return p.withSuffix(c)
}

// appendUnits decodes the content of the current token into elements of the given type.
func (p *Parser) appendUnits(units []uint32, content string, elem Basic) []uint32 {
	for content != "" {
		value, size, isUnit := rune(content[0]), 1, true // bytes that are not UTF-8 stay as they are
		if content[0] == '\\' && len(content) > 1 {
			value, size, isUnit = p.escape(content)
		} else if elem != Char {
			value, size = utf8.DecodeRuneInString(content)
			isUnit = false
		}
		content = content[size:]
		switch {
		case !isUnit && elem == Char:
			for _, b := range utf8.AppendRune(nil, value) {
				units = append(units, uint32(b))
			}
		case !isUnit && elem == Char16:
			for _, half := range utf16.AppendRune(nil, value) {
				units = append(units, uint32(half))
			}
		default:
			units = append(units, uint32(value))
		}
	}
	return units
}

var simpleEscapes = map[byte]rune{
	'a': '\a', 'b': '\b', 'e': 0x1b, 'E': 0x1b, 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v',
}

// escape decodes the escape sequence that s begins with. Its value is one element if isUnit, else a code point.
func (p *Parser) escape(s string) (value rune, size int, isUnit bool) {
	const hexDigits = "0123456789abcdefABCDEF"
	start, most, base, digitSet := 2, len(s), 16, hexDigits
	switch c := s[1]; {
	case c >= '0' && c <= '7':
		start, most, base, digitSet = 1, 3, 8, "01234567"
	case c == 'u':
		most = 4
	case c == 'U':
		most = 8
	case simpleEscapes[c] != 0:
		return simpleEscapes[c], 2, true
	case c != 'x':
		return rune(c), 2, true
	}
	digits := s[start:min(start+most, len(s))]
	digits = digits[:len(digits)-len(strings.TrimLeft(digits, digitSet))]
	isUnit = s[1] != 'u' && s[1] != 'U'
	n, err := strconv.ParseUint(digits, base, 32)
	if err != nil || !isUnit && (len(digits) < most || !utf8.ValidRune(rune(n))) {
		p.failf(p.pos(), "invalid escape sequence '%.12s'", s[:start+len(digits)])
	}
	return rune(n), start + len(digits), isUnit
}
