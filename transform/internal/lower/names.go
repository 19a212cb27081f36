package lower

import (
	"strconv"
	"strings"
	"unicode"

	"decuda/internal/ast"
	"decuda/internal/types"
)

var operatorWords = map[string]string{
	"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem", "^": "xor", "&": "and", "|": "or", "~": "complement",
	"!": "not", "=": "assign", "<": "less", ">": "greater", "+=": "addAssign", "-=": "subAssign", "*=": "mulAssign",
	"/=": "divAssign", "%=": "remAssign", "^=": "xorAssign", "&=": "andAssign", "|=": "orAssign", "<<": "shiftLeft",
	">>": "shiftRight", "<<=": "shiftLeftAssign", ">>=": "shiftRightAssign", "==": "equal", "!=": "notEqual",
	"<=": "lessEqual", ">=": "greaterEqual", "&&": "logicalAnd", "||": "logicalOr", "++": "increment", "--": "decrement",
	",": "comma", "->*": "arrowStar", "->": "arrow", "()": "call", "[]": "index",
}

var unaryOperatorWords = map[string]string{"+": "plus", "-": "neg", "*": "deref", "&": "address"}

// operatorOf returns what follows "operator" in the name of an operator or conversion function.
func operatorOf(name string) (string, bool) {
	rest, ok := strings.CutPrefix(name, "operator")
	if !ok || rest == "" || isWordRune([]rune(rest)[0]) {
		return "", false
	}
	return strings.TrimSpace(rest), true
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// plainName makes an identifier of any name: "operator+" is "add", and "Buffer<int>" is "BufferInt".
func plainName(name string) string {
	if operator, ok := operatorOf(name); ok {
		if word := operatorWords[operator]; word != "" {
			return word
		}
		name = "to " + operator
	}
	return joinWords(strings.FieldsFunc(name, func(r rune) bool { return !isWordRune(r) })...)
}

// joinWords joins words in camel case.
func joinWords(words ...string) string {
	var joined strings.Builder
	for _, word := range words {
		if runes := []rune(word); joined.Len() > 0 && len(runes) > 0 {
			runes[0] = unicode.ToUpper(runes[0])
			word = string(runes)
		}
		joined.WriteString(word)
	}
	return joined.String()
}

// funcName names a function that is neither a constructor nor a destructor.
func funcName(f *ast.Func) string {
	operator, _ := operatorOf(f.Name)
	operands := len(f.Type.Params)
	if f.Class != nil {
		operands++
	}
	switch {
	case operands == 1 && unaryOperatorWords[operator] != "":
		return unaryOperatorWords[operator]
	case operands == 2 && (operator == "++" || operator == "--"):
		return joinWords("post", operatorWords[operator])
	}
	return plainName(f.Name)
}

// displayName returns the qualified name for a message.
func displayName(e *types.Entity) string {
	name := e.Name
	if name == "" {
		name = "(unnamed)"
	}
	return strings.Join(append(e.Scope[:len(e.Scope):len(e.Scope)], name), "::")
}

// maxWordLength keeps the names of deeply nested instantiations short. Names that then clash get numbers.
const maxWordLength = 40

func argumentWords(args []types.TemplateArg) []string {
	var words []string
	length := 0
	for _, arg := range args {
		if !arg.Defaults && length < maxWordLength {
			words = append(words, argumentWord(arg))
			length += len(words[len(words)-1])
		}
	}
	return words
}

func argumentWord(arg types.TemplateArg) string {
	if arg.Name != "" || arg.Type == nil {
		return plainName(arg.Name)
	}
	if !arg.IsValue {
		return typeWord(arg.Type)
	}
	if enum, ok := types.Plain(arg.Type).(*types.Enum); ok {
		for _, e := range enum.Enumerators {
			if e.Value == arg.Value {
				return e.Name
			}
		}
	}
	if types.Plain(arg.Type) == types.Bool {
		return strconv.FormatBool(arg.Value != 0)
	}
	return strings.Replace(strconv.FormatInt(arg.Value, 10), "-", "minus", 1)
}

// typeWord describes a type in one identifier.
func typeWord(t types.Type) string {
	switch t := types.Plain(t).(type) {
	case types.Basic:
		switch t {
		case types.NullPtr:
			return "null"
		case types.Char:
			return "char"
		}
		if types.IsInt128(t) {
			return map[types.Basic]string{types.Int128: "int128", types.UInt128: "uint128"}[t]
		}
		return basicKinds[t].String()
	case *types.Pointer:
		return joinWords(typeWord(t.Elem), "ptr")
	case *types.Reference:
		return typeWord(t.Elem)
	case *types.Array:
		return joinWords(typeWord(t.Elem), "array")
	case *types.MemberPointer:
		return joinWords(typeWord(t.Class), "member")
	case *types.Enum:
		return plainName(t.Name)
	case *types.Class:
		return joinWords(append([]string{className(t)}, argumentWords(t.TemplateArgs)...)...)
	}
	return "func"
}

// className names a class, without its template arguments. One with no name is named after what holds it.
func className(c *types.Class) string {
	if c.Name != "" {
		return plainName(c.Name)
	}
	outer, kind := "", "struct"
	for _, scope := range c.Scope {
		if name := plainName(scope); name != "" {
			outer = name
		}
	}
	switch {
	case c.Lambda:
		kind = "lambda"
	case c.Union:
		kind = "union"
	case outer == "":
		outer = "unnamed"
	}
	return joinWords(outer, kind)
}

// nameClosure names the class of a lambda after the variable that it initialises.
func nameClosure(v *ast.Var) {
	if _, written := v.Init.(*ast.Aggregate); written {
		if c := types.ClassOf(v.Type); c != nil && c.Lambda && c.Name == "" {
			c.Name = joinWords(v.Name, "lambda")
		}
	}
}

// parameterWords tell overloads apart.
func parameterWords(f *ast.Func) []string {
	var words []string
	for _, t := range f.Type.Params {
		if ref, ok := types.Plain(t).(*types.Reference); ok && ref.RValue {
			words = append(words, joinWords("moved", typeWord(t)))
		} else {
			words = append(words, typeWord(t))
		}
	}
	if f.Type.This&types.Const != 0 {
		words = append(words, "const")
	}
	return words
}
