package generic

import (
	"fmt"
	"slices"
	"strings"

	"decuda/internal/ir"
)

// A typeUnifier finds the types that stand for one type of each instance.
type typeUnifier struct {
	*merger
	origins []ir.Origin // of the instances
	params  []*typeParam
	known   map[string]ir.Type // type parameters and structs, by the key of what they stand for
}

// A typeParam is a type parameter with its argument in each instance.
type typeParam struct {
	*ir.TypeParam
	args []ir.Type
}

func newTypeUnifier[D ir.Decl](m *merger, instances []D) *typeUnifier {
	origins := each(instances, func(d D) ir.Origin { return d.Info().Origin })
	return &typeUnifier{merger: m, origins: origins, known: map[string]ir.Type{}}
}

func (m *merger) id(thing any) int {
	if _, ok := m.ids[thing]; !ok {
		m.ids[thing] = len(m.ids)
	}
	return m.ids[thing]
}

// typeKey is equal for types that Go takes for one.
func (m *merger) typeKey(t ir.Type) string {
	switch t := t.(type) {
	case *ir.Pointer:
		return fmt.Sprintf("*%d %s", t.Rep, m.typeKey(t.Elem))
	case *ir.Array:
		return fmt.Sprintf("[%d]%s", t.Len, m.typeKey(t.Elem))
	case *ir.Signature:
		return fmt.Sprintf("func %t %s %s", t.Variadic, m.typesKey(t.Params), m.typeKey(t.Result))
	case *ir.Struct:
		return fmt.Sprint("#", m.id(nameOf(t)), m.typesKey(t.TypeArgs))
	case ir.Kind, *ir.Alias:
		return ir.KindOf(t).String()
	}
	return fmt.Sprint("#", m.id(t))
}

func (m *merger) typesKey(ts []ir.Type) string {
	return "(" + strings.Join(each(ts, m.typeKey), ",") + ")"
}

// A goName identifies a function or a struct in Go, but for its type arguments.
type goName struct {
	decl  ir.Decl
	bound ir.Binding
}

func nameOf[D ir.Decl](d D) goName {
	switch s := d.Info(); {
	case s.IsBound():
		return goName{bound: s.Bound}
	case s.Generic != nil:
		return goName{decl: s.Generic}
	}
	return goName{decl: d}
}

func typesOf(es []ir.Expr) []ir.Type { return each(es, ir.Expr.Type) }

func identical(ts []ir.Type) bool {
	return all(ts[1:], func(t ir.Type) bool { return ir.Identical(t, ts[0]) })
}

// byType returns the mismatch of instances that can be merged only if they have the same type here.
func (m *merger) byType(ts []ir.Type) mismatch { return sortedBy(ts, m.typeKey) }

// isKnown reports whether ts need no new type parameter, if they are numbers.
func (u *typeUnifier) isKnown(ts []ir.Type) bool {
	return identical(ts) || u.known[u.typesKey(ts)] != nil
}

func (u *typeUnifier) typ(ts []ir.Type) ir.Type {
	switch {
	case identical(ts) && alike(ts, ir.Type.String):
		return ts[0]
	case identical(ts) && ir.KindOf(ts[0]) != ir.NoKind:
		return ir.KindOf(ts[0])
	case all(ts, is[*ir.Pointer]):
		rep := agree(as[*ir.Pointer](ts), func(t *ir.Pointer) ir.Rep { return t.Rep })
		return &ir.Pointer{Elem: u.typ(each(ts, ir.ElemOf)), Rep: rep}
	case all(ts, is[*ir.Array]):
		array := &ir.Array{Len: agree(ts, lengthOf), Elem: u.typ(each(ts, ir.ElemOf))}
		if spellings := each(as[*ir.Array](ts), func(t *ir.Array) ir.Expr { return t.Spelling }); equal(spellings) {
			array.Spelling = spellings[0]
		}
		return array
	case all(ts, is[*ir.Signature]):
		signatures := as[*ir.Signature](ts)
		return &ir.Signature{
			Variadic: agree(signatures, func(t *ir.Signature) bool { return t.Variadic }),
			Params:   each(columns(signatures, func(t *ir.Signature) []ir.Type { return t.Params }), u.typ),
			Result:   u.typ(each(signatures, func(t *ir.Signature) ir.Type { return t.Result })),
		}
	case alike(ts, u.typeKey):
		return ts[0]
	}
	if known := u.known[u.typesKey(ts)]; known != nil {
		return known
	}
	if all(ts, is[*ir.Struct]) && alike(as[*ir.Struct](ts), nameOf) {
		return u.instantiation(as[*ir.Struct](ts))
	}
	return u.newParam(ts)
}

func lengthOf(t ir.Type) int64 { return t.(*ir.Array).Len }

func (u *typeUnifier) newParam(ts []ir.Type) ir.Type {
	// Go has no void, and pointers and arrays have operations that depend on their form.
	isValue := func(t ir.Type) bool {
		s, isStruct := t.(*ir.Struct)
		return ir.IsNumber(t) || ir.KindOf(t) == ir.Bool || isStruct && u.isSettled(s)
	}
	if !all(ts, isValue) {
		agree(ts, isValue)
		panic(u.byType(ts))
	}
	param := &typeParam{TypeParam: new(ir.TypeParam), args: ts}
	for i, number := range u.byType(ts) {
		if number == len(param.Types) {
			param.Types = append(param.Types, ts[i])
		}
	}
	if ir.IsNumber(param.TypeParam) {
		kinds := each(param.Types, ir.KindOf)
		slices.Sort(kinds)
		param.Types = as[ir.Type](kinds)
	}
	u.params, u.known[u.typesKey(ts)] = append(u.params, param), param.TypeParam
	return param.TypeParam
}

// instantiation returns the generic struct of which ss are instances, with the type arguments that give each.
func (u *typeUnifier) instantiation(ss []*ir.Struct) *ir.Struct {
	s := *ss[0]
	u.known[u.typesKey(as[ir.Type](ss))] = &s
	s.TypeArgs = each(columns(ss, func(s *ir.Struct) []ir.Type { return s.TypeArgs }), u.typ)
	u.checkConstraints(s.Bound, s.TypeArgs)
	s.Fields = each(columns(ss, fieldsOf), u.field)
	return &s
}

func fieldsOf(s *ir.Struct) []*ir.Field { return s.Fields }

func (u *typeUnifier) field(fs []*ir.Field) *ir.Field {
	agree(fs, func(f *ir.Field) string { return f.Name })
	f := *fs[0]
	f.Type = u.typ(each(fs, func(f *ir.Field) ir.Type { return f.Type }))
	return &f
}

// checkConstraints gives up if ts, for a function or a type of the runtime, name a type parameter that is not of numbers.
// Its constraint is any, which only Go's builtins and package mem are known to accept.
func (u *typeUnifier) checkConstraints(b ir.Binding, ts []ir.Type) {
	if b == (ir.Binding{}) || b.Package == "mem" || isBuiltin(b) {
		return
	}
	for _, param := range u.params {
		if slices.ContainsFunc(ts, func(t ir.Type) bool { return ir.Mentions(t, param.TypeParam) }) {
			u.requireNumbers(param.args)
		}
	}
}

func isBuiltin(b ir.Binding) bool { return b.Package == "" && b.Name == strings.ToLower(b.Name) }

// requireNumbers gives up unless ts are numbers or are identical.
func (m *merger) requireNumbers(ts []ir.Type) {
	if !identical(ts) && !agree(ts, ir.IsNumber) {
		panic(m.byType(ts))
	}
}

func (u *typeUnifier) typeParams() []*ir.TypeParam {
	return each(u.params, func(p *typeParam) *ir.TypeParam { return p.TypeParam })
}

func (u *typeUnifier) typeArgs(instance int) []ir.Type {
	return each(u.params, func(p *typeParam) ir.Type { return p.args[instance] })
}
