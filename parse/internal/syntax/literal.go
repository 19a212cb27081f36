package syntax

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"decuda/parse/internal/token"
)

func (p *Parser) literal() Expr {
	switch p.token().Kind {
	case token.String:
		return p.stringLit()
	case token.Char:
		return p.charLit()
	}
	x := p.number()
	p.next()
	return x
}

// A numeral is a number token taken apart.
type numeral struct {
	base           int
	digits, suffix string // digits lack the prefix
	isFloat        bool
}

func splitNumeral(text string) numeral {
	n := numeral{base: 10}
	digitSet, exponent := "0123456789.", "eE"
	switch strings.ToLower(text[:min(2, len(text))]) {
	case "0x":
		n.base, text, digitSet, exponent = 16, text[2:], "0123456789abcdefABCDEF.", "pP"
	case "0b":
		n.base, text = 2, text[2:]
	}
	rest := strings.TrimLeft(text, digitSet)
	if len(rest) > 1 && strings.Contains(exponent, rest[:1]) && strings.Contains("+-0123456789", rest[1:2]) {
		rest, n.isFloat = strings.TrimLeft(rest[2:], "0123456789"), true
	}
	n.digits, n.suffix = text[:len(text)-len(rest)], rest
	n.isFloat = n.isFloat || strings.Contains(n.digits, ".")
	if n.base == 10 && !n.isFloat && strings.HasPrefix(n.digits, "0") {
		n.base = 8
	}
	return n
}

func (p *Parser) number() Expr {
	n := splitNumeral(p.token().Text)
	if n.isFloat {
		return p.floatLit(n)
	}
	x := &IntLit{At: p.at(), Text: p.token().Text}
	var err error
	if x.Value, err = strconv.ParseUint(n.digits, n.base, 64); errors.Is(err, strconv.ErrRange) {
		p.failf(x.Pos, "the integer %s does not fit in 64 bits", p.found())
	} else if err != nil {
		p.failf(x.Pos, "%s is not a valid number", p.found())
	}
	least, ok := integerSuffixes[strings.ToLower(n.suffix)]
	if !ok {
		x.Type = UnsignedLongLong
		return p.userNumber(x, n.suffix)
	}
	x.Type = integerType(x.Value, least, n.base == 10)
	return x
}

var integerSuffixes = map[string]Basic{
	"": Int, "u": UnsignedInt, "l": Long, "ul": UnsignedLong, "lu": UnsignedLong,
	"ll": LongLong, "ull": UnsignedLongLong, "llu": UnsignedLongLong,
}

// integerType returns the first type from least on that holds the value and that the spelling allows.
func integerType(value uint64, least Basic, decimal bool) Basic {
	isUnsigned := func(t Basic) bool { return t == UnsignedInt || t == UnsignedLong || t == UnsignedLongLong }
	limits := [...]uint64{math.MaxInt32, math.MaxUint32, math.MaxInt64, math.MaxUint64, math.MaxInt64, math.MaxUint64}
	for t := least; t <= UnsignedLongLong; t++ {
		allowed := isUnsigned(t) == isUnsigned(least) || isUnsigned(t) && !decimal
		if allowed && value <= limits[t-Int] {
			return t
		}
	}
	return UnsignedLongLong
}

var floatSuffixes = map[string]Basic{"": Double, "f": Float, "l": LongDouble, "d": Double, "f32": Float, "f64": Double}

func (p *Parser) floatLit(n numeral) Expr {
	x := &FloatLit{At: p.at(), Text: p.token().Text}
	t, known := floatSuffixes[strings.ToLower(n.suffix)]
	bits := 64
	if t == Float {
		bits = 32
	}
	var err error
	x.Value, err = strconv.ParseFloat(strings.TrimSuffix(x.Text, n.suffix), bits)
	if err != nil && !errors.Is(err, strconv.ErrRange) { // too large is infinity, as in gcc
		p.failf(x.Pos, "%s is not a valid number", p.found())
	}
	if !known {
		x.Type = LongDouble
		return p.userNumber(x, n.suffix)
	}
	x.Type = t
	return x
}

var standardSuffixes = map[string]bool{
	"h": true, "min": true, "s": true, "ms": true, "us": true, "ns": true, "i": true, "if": true, "il": true,
}

func (p *Parser) userNumber(x Expr, suffix string) *UserLit {
	if p.lang == C || !strings.HasPrefix(suffix, "_") && !standardSuffixes[suffix] {
		p.failf(p.pos(), "the number %s has an invalid suffix", p.found())
	}
	return &UserLit{p.at(), x, suffix}
}
