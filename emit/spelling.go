package emit

import (
	"cmp"
	"go/token"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// identifier keeps name as it is, but for the characters that Go does not allow in one.
func identifier(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, name)
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case strings.Trim(name, "_") == "":
		return "v" + name
	case unicode.IsDigit(first):
		return "n" + name
	}
	return name
}

// mixedCaps turns block_size into blockSize. A name with no lower-case letter, such as BLOCK_SIZE, stays.
func mixedCaps(name string) string {
	name = identifier(name)
	if !strings.Contains(name, "_") || !strings.ContainsFunc(name, unicode.IsLower) {
		return name
	}
	return identifier(joinWords(strings.FieldsFunc(name, func(r rune) bool { return r == '_' })...))
}

// joinWords joins words in mixed caps. An underscore keeps two numbers apart.
func joinWords(words ...string) string {
	var joined strings.Builder
	for _, word := range words {
		switch {
		case word == "":
		case joined.Len() == 0:
			joined.WriteString(word)
		case endsInDigit(joined.String()) && unicode.IsDigit(rune(word[0])):
			joined.WriteString("_" + word)
		default:
			joined.WriteString(mapFirst(unicode.ToUpper, word))
		}
	}
	return joined.String()
}

var signWords = strings.NewReplacer("*", " ptr ", "&", " ref ", "-", " neg ")

// wordsOf splits qualifiers or suffixes, such as "unsigned int *", into words.
func wordsOf(parts []string) []string {
	return strings.FieldsFunc(signWords.Replace(strings.Join(parts, " ")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

func endsInDigit(name string) bool { return name != "" && unicode.IsDigit(rune(name[len(name)-1])) }

// numbered returns the nth thing of a name: sum2, or x1_2.
func numbered(name string, n int) string { return joinWords(name, strconv.Itoa(n)) }

func mapFirst(change func(rune) rune, name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(change(first)) + name[size:]
}

// exported returns name with a capital first, which is X if it starts with a letter that has none.
func exported(name string) string {
	if trimmed := strings.TrimLeft(name, "_"); trimmed != "" {
		name = mapFirst(unicode.ToUpper, trimmed)
	}
	if !token.IsExported(name) {
		return "X" + name
	}
	return name
}

// unexported returns name without a capital first.
func unexported(name string) string {
	if !token.IsExported(name) {
		return name
	}
	if !strings.ContainsFunc(name, unicode.IsLower) {
		return mixedCaps(strings.ToLower(name))
	}
	return mapFirst(unicode.ToLower, name)
}

var keywordStandIns = map[string]string{"type": "typ", "func": "fn", "range": "rng", "var": "variable", "chan": "ch",
	"package": "pkg", "interface": "iface", "select": "sel"}

// builtinStandIns are for locals. Go lets those hide its own names, but a reader would stumble.
var builtinStandIns = map[string]string{"len": "length", "cap": "capacity", "error": "err", "string": "str", "copy": "duplicate"}

func localName(name string) string {
	name = avoidKeyword(mixedCaps(name))
	return cmp.Or(builtinStandIns[name], name)
}

// avoidKeyword returns name, or a stand-in if it is a keyword of Go.
func avoidKeyword(name string) string {
	if !token.IsKeyword(name) {
		return name
	}
	if standIn, ok := keywordStandIns[name]; ok {
		return standIn
	}
	return name + "_"
}
