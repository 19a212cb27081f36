package libc

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A conversion is one %... of a printf format.
type conversion struct {
	left, zero, alternate bool
	sign                  string // what stands before a number that is not negative
	width, precision      int    // precision is negative when absent
	size                  int    // of an integer argument, in bytes
	verb                  byte
}

// AppendFormat appends what printf would print.
func AppendFormat(out []byte, format string, args ...any) []byte {
	start, list := len(out), VaList{args}
	for {
		literal, rest, found := strings.Cut(format, "%")
		out = append(out, literal...)
		if !found {
			return out
		}
		var c conversion
		format = c.parse(rest, &list)
		switch c.verb {
		case 'd', 'i', 'u', 'o', 'x', 'X', 'b':
			out = c.appendInteger(out, addressArg(list.next()))
		case 'f', 'F', 'e', 'E', 'g', 'G', 'a', 'A':
			out = c.appendFloat(out, floatArg(list.next()))
		case 'c':
			out = c.appendCharacter(out, addressArg(list.next()))
		case 's':
			out = c.pad(out, "", 0, c.stringArg(list.next()))
		case 'm':
			out = c.pad(out, "", 0, c.stringArg(Strerror(Errno)))
		case 'p':
			out = c.appendPointer(out, addressArg(list.next()))
		case 'n':
			storeInteger(list.next(), c.size, uint64(len(out)-start))
		case '%':
			out = append(out, '%')
		case 0:
			return out
		case '$':
			panic(fmt.Errorf("printf: numbered arguments, as in %%%d$, are not supported", c.width))
		default:
			out = append(append(out, '%'), rest[:len(rest)-len(format)]...)
		}
	}
}

// parse reads a conversion from just after its %, and returns the rest of the format.
func (c *conversion) parse(s string, list *VaList) string {
	for ; s != "" && strings.IndexByte("-0#+ '", s[0]) >= 0; s = s[1:] {
		c.left = c.left || s[0] == '-'
		c.zero = c.zero || s[0] == '0'
		c.alternate = c.alternate || s[0] == '#'
		if s[0] == '+' || s[0] == ' ' && c.sign == "" {
			c.sign = s[:1]
		}
	}
	if c.width, s = countOrStar(s, list); c.width < 0 {
		c.left, c.width = true, -c.width
	}
	c.precision = -1
	if rest, found := strings.CutPrefix(s, "."); found {
		c.precision, s = countOrStar(rest, list)
	}
	if c.size, s = cutSize(s); s == "" {
		return s
	}
	c.verb = s[0]
	return s[1:]
}

func countOrStar(s string, list *VaList) (int, string) {
	if rest, found := strings.CutPrefix(s, "*"); found {
		return int(int32(addressArg(list.next()))), rest
	}
	return cutCount(s)
}

func cutCount(s string) (n int, rest string) {
	for ; s != "" && isDigit(s[0]); s = s[1:] {
		n = int(min(int64(n)*10+int64(s[0]-'0'), math.MaxInt32))
	}
	return n, s
}

// cutSize reads length modifiers, and returns the bytes of the integer that they describe.
func cutSize(s string) (size int, rest string) {
	for size = 4; s != "" && strings.IndexByte("hlLqjzZt", s[0]) >= 0; s = s[1:] {
		if s[0] == 'h' {
			size = max(size/2, 1)
		} else {
			size = 8
		}
	}
	return size, s
}

// pad appends a prefix, some zeros and a body, and spaces up to the width.
func (c *conversion) pad(out []byte, prefix string, zeros int, body []byte) []byte {
	spaces := c.width - len(prefix) - zeros - len(body)
	if !c.left {
		out = repeat(out, ' ', spaces)
	}
	out = append(repeat(append(out, prefix...), '0', zeros), body...)
	if c.left {
		out = repeat(out, ' ', spaces)
	}
	return out
}

func repeat(out []byte, b byte, n int) []byte {
	for range n {
		out = append(out, b)
	}
	return out
}

// fill returns how many zeros the 0 flag puts before a number of some length.
func (c *conversion) fill(length int) int {
	if c.zero && !c.left {
		return max(c.width-length, 0)
	}
	return 0
}

func (c *conversion) upper(b []byte) {
	if isUpper(c.verb) {
		for i := range b {
			b[i] = toUpper(b[i])
		}
	}
}

func (c *conversion) appendInteger(out []byte, bits uint64) []byte {
	unused := 64 - 8*c.size
	value, prefix, base := bits<<unused>>unused, "", 10
	switch c.verb {
	case 'd', 'i':
		prefix = c.sign
		if signed := int64(bits<<unused) >> unused; signed < 0 {
			value, prefix = -uint64(signed), "-"
		}
	case 'o':
		base = 8
	case 'b':
		base = 2
	case 'x', 'X':
		base = 16
	}
	if c.alternate && value != 0 && (base == 2 || base == 16) {
		prefix = "0" + string(rune(c.verb))
	}
	digits := make([]byte, 0, 64)
	if value != 0 || c.precision != 0 {
		digits = strconv.AppendUint(digits, value, base)
	}
	c.upper(digits)
	zeros := max(c.precision-len(digits), 0)
	if c.precision < 0 {
		zeros = c.fill(len(prefix) + len(digits))
	}
	if c.alternate && base == 8 && (value != 0 || len(digits) == 0) {
		zeros = max(zeros, 1)
	}
	return c.pad(out, prefix, zeros, digits)
}

func (c *conversion) appendPointer(out []byte, address uint64) []byte {
	if address == 0 {
		return c.pad(out, "", 0, []byte("(nil)"))
	}
	c.verb, c.size, c.alternate = 'x', 8, true
	return c.appendInteger(out, address)
}

func (c *conversion) appendCharacter(out []byte, code uint64) []byte {
	if c.size == 8 {
		return c.pad(out, "", 0, utf8.AppendRune(nil, rune(code)))
	}
	return c.pad(out, "", 0, []byte{byte(code)})
}

// stringArg returns the characters that %s prints. With a precision, they need no terminator.
func (c *conversion) stringArg(arg any) []byte {
	var s []byte
	if literal, ok := arg.(string); ok {
		s = append([]byte(literal), 0)
	} else if s = plainBytes(arg); s == nil {
		if c.precision >= 0 && c.precision < len("(null)") {
			return nil
		}
		return []byte("(null)")
	}
	if c.precision < 0 {
		return terminated(s)
	}
	return limited(s, uint64(c.precision))
}

func floatArg(arg any) float64 {
	if x, ok := arg.(float32); ok {
		return float64(x)
	}
	x, _ := arg.(float64)
	return x
}

func (c *conversion) appendFloat(out []byte, x float64) []byte {
	prefix := c.sign
	if math.Signbit(x) {
		prefix, x = "-", -x
	}
	body := make([]byte, 0, 64)
	switch {
	case x != x:
		body, c.zero = append(body, "nan"...), false
	case math.IsInf(x, 0):
		body, c.zero = append(body, "inf"...), false
	case toLower(c.verb) == 'a':
		prefix += "0" + string(rune(c.verb+'x'-'a'))
		body = c.appendHexadecimal(body, x)
	default:
		body = c.appendDecimal(body, x)
	}
	c.upper(body)
	return c.pad(out, prefix, c.fill(len(prefix)+len(body)), body)
}

func (c *conversion) appendDecimal(out []byte, x float64) []byte {
	verb, precision := toLower(c.verb), c.precision
	if precision < 0 {
		precision = 6
	}
	general := verb == 'g'
	if general {
		verb, precision = generalForm(x, max(precision, 1))
	}
	out = strconv.AppendFloat(out, x, verb, precision, 64)
	end := len(out)
	if verb == 'e' {
		end = bytes.LastIndexByte(out, 'e')
	}
	digits, exponent := out[:end], string(out[end:])
	switch {
	case c.alternate && precision == 0:
		digits = append(digits, '.')
	case general && !c.alternate && precision > 0:
		digits = bytes.TrimSuffix(bytes.TrimRight(digits, "0"), []byte("."))
	}
	return append(digits, exponent...)
}

// generalForm returns the verb and the precision that %g stands for.
func generalForm(x float64, significant int) (verb byte, precision int) {
	text := strconv.AppendFloat(make([]byte, 0, 32), x, 'e', significant-1, 64)
	exponent, _ := strconv.Atoi(string(text[bytes.LastIndexByte(text, 'e')+1:]))
	if exponent < -4 || exponent >= significant {
		return 'e', significant - 1
	}
	return 'f', significant - 1 - exponent
}

// appendHexadecimal differs from Go's %x in subnormals, in a carry out of the first digit, and in the exponent.
func (c *conversion) appendHexadecimal(out []byte, x float64) []byte {
	const digits = 13
	bits := math.Float64bits(x)
	mantissa, exponent := bits&(1<<52-1)|1<<52, int(bits>>52)-1023
	switch {
	case x == 0:
		mantissa, exponent = 0, 0
	case exponent == -1023:
		mantissa, exponent = bits, -1022
	}
	if c.precision >= 0 && c.precision < digits {
		dropped := 4 * (digits - c.precision)
		mantissa += 1<<(dropped-1) - 1 + mantissa>>dropped&1
	}
	text := strconv.AppendUint(nil, mantissa|1<<56, 16)[1:]
	fraction := bytes.TrimRight(text[1:], "0")
	if c.precision >= 0 {
		fraction = repeat(text[1:], '0', c.precision-digits)[:c.precision]
	}
	out = append(out, text[0])
	if len(fraction) > 0 || c.alternate {
		out = append(append(out, '.'), fraction...)
	}
	return fmt.Appendf(out, "p%+d", exponent)
}
