package syntax

import (
	"fmt"
	"reflect"
	"strings"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/preprocess"
	"decuda/parse/internal/token"
)

// fixedNames classifies a few names; others that begin in lower case are values.
type fixedNames struct{}

func (fixedNames) Classify(name, within *Name) NameKind {
	switch text := name.Last.Text; {
	case text == "T" || text == "U" || text == "Inner" && within != nil:
		return TypeName
	case text == "V":
		return TypeTemplate
	case text == "g":
		return ValueTemplate
	case text[0] >= 'a' && text[0] <= 'z':
		return ValueName
	}
	return UnknownName
}

func tokensOf(path string, lang Language, diags *diag.List) []token.Token {
	return preprocess.Run(path, preprocess.Options{Language: [...]preprocess.Language{preprocess.CXX, preprocess.C}[lang]}, diags).Tokens
}

// dumpItems spells the items of r, opening every range in them.
func dumpItems(r Range, next func(*Parser) Stmt) string {
	var items []string
	for p := r.Open(fixedNames{}); ; {
		item := next(p)
		if item == nil || reflect.ValueOf(item).IsNil() {
			return strings.Join(items, "; ")
		}
		items = append(items, dump(item))
	}
}

func nextDecl(p *Parser) Stmt { return p.Decl() }

func dumpRange(r Range, owner any, field string) string {
	next := (*Parser).Stmt
	switch owner := owner.(type) {
	case Namespace, Linkage:
		next = nextDecl
	case EnumType:
		next = func(p *Parser) Stmt { return p.Enumerator() }
	case ClassType:
		next = func(p *Parser) Stmt { return p.Member(fmt.Sprint(owner.Name)) }
	}
	switch field {
	case "Tokens":
		return ""
	case "Default", "NoexceptIf":
		return dump(r.Open(fixedNames{}).Expr())
	case "MemberInit":
		return dump(r.Open(fixedNames{}).Init())
	case "CtorInits":
		next = func(p *Parser) Stmt { return p.CtorInit() }
	}
	return "{" + dumpItems(r, next) + dumpComments(" //", r.Closing()) + "}"
}

func dumpComments(mark string, comments []source.Comment) string {
	text := ""
	for _, c := range comments {
		text += mark + strings.TrimSpace(c.Text)
	}
	return text
}

var (
	basicNames = strings.Fields("void bool char schar uchar wchar char16 char32 short ushort int uint long ulong llong ullong i128 u128 float double ldouble")
	flagNames  = strings.Fields("const volatile restrict typedef static extern thread mutable inline virtual explicit friend constexpr host device global shared constant managed")
)

func dumpSegment(s Segment) string {
	text := s.Text
	if s.Type != nil {
		text += "(" + dump(s.Type) + ")"
	}
	if s.HasArgs {
		text += "<" + dumpList(reflect.ValueOf(s.Args)) + ">"
	}
	return text
}

func dumpList(list reflect.Value) string {
	var items []string
	for i := range list.Len() {
		items = append(items, dump(list.Index(i).Interface()))
	}
	return strings.Join(items, ", ")
}

// dump spells a node as its type and the fields that are set.
func dump(node any) string {
	switch n := node.(type) {
	case source.Pos, At:
		return ""
	case Info:
		return dumpComments("^", n.Comments.Leading) + dumpComments("//", n.Comments.Trailing)
	case Basic:
		return basicNames[n]
	case Flags:
		var names []string
		for i, name := range flagNames {
			if n.Has(1 << i) {
				names = append(names, name)
			}
		}
		return strings.Join(names, " ")
	case *Name:
		text := ""
		for _, s := range n.Qualifier {
			text += dumpSegment(s) + "::"
		}
		return text + dumpSegment(n.Last)
	case *IntLit:
		return fmt.Sprint(n.Value) + strings.TrimSuffix(":"+dump(n.Type), ":int")
	case *Binary:
		return "(" + dump(n.X) + " " + string(n.Op) + " " + dump(n.Y) + ")"
	case *token.Macro:
		return n.Name
	}
	switch v := reflect.Indirect(reflect.ValueOf(node)); v.Kind() {
	case reflect.Slice:
		return "[" + dumpList(v) + "]"
	case reflect.Struct:
		return dumpStruct(v)
	}
	return fmt.Sprint(node)
}

func dumpStruct(v reflect.Value) string {
	var parts []string
	for i := range v.NumField() {
		field, value := v.Type().Field(i), v.Field(i)
		if !field.IsExported() || value.IsZero() {
			continue
		}
		text := field.Name
		if r, ok := value.Interface().(Range); ok {
			text = dumpRange(r, v.Interface(), field.Name)
		} else if value.Kind() != reflect.Bool {
			text = dump(value.Interface())
		}
		if text != "" {
			parts = append(parts, text)
		}
	}
	switch name := v.Type().Name(); name {
	case "NameExpr", "NamedType", "Specs", "TypeID", "Arg", "ExprStmt", "Condition", "Declarator", "Param":
		return strings.Join(parts, " ")
	default:
		return strings.TrimSuffix(name+"("+strings.Join(parts, " ")+")", "()")
	}
}
