package types

import (
	"strconv"
	"strings"
)

var basicNames = [...]string{
	Void: "void", Bool: "bool", Char: "char", SChar: "signed char", UChar: "unsigned char",
	Short: "short", UShort: "unsigned short", Int: "int", UInt: "unsigned int", Long: "long", ULong: "unsigned long",
	LongLong: "long long", ULongLong: "unsigned long long", WChar: "wchar_t", Char16: "char16_t", Char32: "char32_t",
	Int128: "__int128", UInt128: "unsigned __int128",
	Float: "float", Double: "double", LongDouble: "long double", NullPtr: "std::nullptr_t",
}

// String spells t as C++ does, for a message.
func String(t Type) string { return spell(t, "", (*Entity).QualifiedName, true) }

// Key returns a string that is equal for two types just when they are Identical.
func Key(t Type) string { return spell(t, "", func(e *Entity) string { return e.Key }, false) }

// QualifiedName spells e with its scope and template arguments, for a message.
func (e *Entity) QualifiedName() string {
	name := e.Name
	if name == "" {
		name = "(unnamed)"
	}
	if len(e.Scope) > 0 {
		name = strings.Join(e.Scope, "::") + "::" + name
	}
	args := e.TemplateArgs
	for len(args) > 0 && args[len(args)-1].Defaults {
		args = args[:len(args)-1]
	}
	if len(args) == 0 {
		return name
	}
	words := make([]string, len(args))
	for i, a := range args {
		words[i] = a.String()
	}
	return name + "<" + strings.Join(words, ", ") + ">"
}

// String spells a for a message.
func (a TemplateArg) String() string {
	switch {
	case a.Name != "":
		return a.Name
	case !a.IsValue:
		return String(a.Type)
	case IsBool(a.Type):
		return strconv.FormatBool(a.Value != 0)
	case IsUnsigned(a.Type):
		return strconv.FormatUint(uint64(a.Value), 10)
	}
	return strconv.FormatInt(a.Value, 10)
}

// String spells q, without a space at either end.
func (q Qualifiers) String() string {
	return [...]string{"", "const", "volatile", "const volatile"}[q]
}

// spell writes t around the declarator inner.
func spell(t Type, inner string, name func(*Entity) string, typedefs bool) string {
	var quals Qualifiers
	if !typedefs {
		t, quals = Split(t)
	} else if q, ok := t.(*Qualified); ok {
		t, quals = q.Type, q.Qualifiers
	}
	indirect := func(mark string, elem Type) string {
		inner = mark + joinWords(quals.String(), inner)
		if _, named := elem.(*Typedef); (!named || !typedefs) && (IsArray(elem) || IsFunction(elem)) {
			inner = "(" + inner + ")"
		}
		return spell(elem, inner, name, typedefs)
	}
	var word string
	switch t := t.(type) {
	case *Pointer:
		return indirect("*", t.Elem)
	case *MemberPointer:
		return indirect(name(&t.Class.Entity)+"::*", t.Elem)
	case *Reference:
		if t.RValue {
			return indirect("&&", t.Elem)
		}
		return indirect("&", t.Elem)
	case *Array:
		if t.Len == UnknownLen {
			return spell(t.Elem, inner+"[]", name, typedefs)
		}
		return spell(t.Elem, inner+"["+strconv.FormatInt(t.Len, 10)+"]", name, typedefs)
	case *Function:
		var params []string
		for _, p := range t.Params {
			params = append(params, spell(p, "", name, typedefs))
		}
		if t.Variadic {
			params = append(params, "...")
		}
		return spell(t.Result, joinWords(inner+"("+strings.Join(params, ", ")+")", t.This.String()), name, typedefs)
	case Basic:
		word = basicNames[t]
	case *Typedef:
		word = name(&t.Entity)
	case *Enum:
		word = name(&t.Entity)
	case *Class:
		if word = name(&t.Entity); t.Lambda && typedefs {
			word = "(lambda at line " + strconv.Itoa(t.Pos.Line()) + ")"
		}
	default:
		word = "auto"
	}
	return joinWords(joinWords(quals.String(), word), inner)
}

func joinWords(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

func (t Basic) String() string          { return String(t) }
func (t *Pointer) String() string       { return String(t) }
func (t *Reference) String() string     { return String(t) }
func (t *Array) String() string         { return String(t) }
func (t *Function) String() string      { return String(t) }
func (t *MemberPointer) String() string { return String(t) }
func (t *Qualified) String() string     { return String(t) }
func (t *Typedef) String() string       { return String(t) }
func (t *Enum) String() string          { return String(t) }
func (t *Class) String() string         { return String(t) }
