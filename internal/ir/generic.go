package ir

import (
	"cmp"
	"slices"
)

// An Origin is what a function or a struct shares with the other instances of its template, and what sets it apart.
type Origin struct {
	Stem   string        // its name with no template arguments and no side
	Class  string        // likewise, of the class whose member it is
	Args   []TemplateArg // its class's, then its own
	Lambda bool          // it is a lambda, or the call operator of one
}

// A TemplateArg is an argument of a template, as one word of a name: "float32", "256", "Sum".
type TemplateArg struct{ Param, Word string }

// A TypeParam is a type parameter of a Go function or struct. Only the last pass makes one.
//
// KindOf gives NoKind for it. No Literal has this type: a constant is a Convert from a type that holds its value.
type TypeParam struct {
	Name  string
	Types []Type // all that it stands for, each once
}

// Size implements Type. It is the smallest, so that a shift that suits it suits all.
func (t *TypeParam) Size() int64 { return t.smallest().Size() }

// Align implements Type.
func (t *TypeParam) Align() int64 { return t.smallest().Align() }

func (t *TypeParam) smallest() Type {
	return slices.MinFunc(t.Types, func(a, b Type) int { return cmp.Compare(a.Size(), b.Size()) })
}

func (t *TypeParam) String() string { return t.Name }

// IsNumber reports whether t is an integer or a floating-point type, or stands for those alone.
func IsNumber(t Type) bool {
	if param, ok := t.(*TypeParam); ok {
		return !slices.ContainsFunc(param.Types, func(t Type) bool { return !IsNumber(t) })
	}
	return KindOf(t).IsInteger() || KindOf(t).IsFloat()
}

// Mentions reports whether param is t or a part of its spelling.
func Mentions(t Type, param *TypeParam) bool {
	mentions := func(t Type) bool { return Mentions(t, param) }
	switch t := t.(type) {
	case *Pointer, *Array:
		return mentions(ElemOf(t))
	case *Struct:
		return slices.ContainsFunc(t.TypeArgs, mentions)
	case *Signature:
		return mentions(t.Result) || slices.ContainsFunc(t.Params, mentions)
	}
	return t == Type(param)
}
