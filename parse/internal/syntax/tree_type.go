package syntax

import (
	"strings"

	"decuda/internal/source"
)

// A Name is a name with its qualifier: "x", "::a::b<int>::~b".
type Name struct {
	Pos       source.Pos
	Global    bool // it starts with "::"
	Qualifier []Segment
	Last      Segment
	// Dependent says that the qualifier mentions a parameter or variable of the construct being parsed.
	Dependent bool
}

// IsQualified reports whether n holds a "::".
func (n *Name) IsQualified() bool { return n.Global || len(n.Qualifier) > 0 }

// String spells n for a message, with "<...>" for template arguments.
func (n *Name) String() string {
	var b strings.Builder
	if n.Global {
		b.WriteString("::")
	}
	for _, s := range n.Qualifier {
		b.WriteString(s.String() + "::")
	}
	return b.String() + n.Last.String()
}

// SegmentKind says what a Segment is.
type SegmentKind uint8

// The kinds of segment, with examples of their Text.
const (
	Identifier      SegmentKind = iota // "x"; a constructor has the name of its class
	OperatorName                       // "operator+", "operator()", "operator new[]", `operator""_km`
	ConversionName                     // "operator"; see Segment.Type
	DestructorName                     // "~T"
	DecltypeSegment                    // "decltype"; see Segment.Type. Only first in a qualifier.
)

// A Segment is the part of a name between two "::".
type Segment struct {
	Pos     source.Pos
	Kind    SegmentKind
	Text    string
	HasArgs bool // true for "f<>" too
	Args    []Arg
	Type    *TypeID
}

// String spells s for a message.
func (s Segment) String() string {
	if s.HasArgs {
		return s.Text + "<...>"
	}
	return s.Text
}

// An Arg is a type or an expression. A template passed to a template is a Type that is a NamedType without arguments.
type Arg struct {
	Type *TypeID
	Expr Expr
	Pack bool // "..." follows
}

// An Attr is an attribute in any spelling. Name has no "gnu::" and no surrounding underscores: "decuda::go", "packed",
// "launch_bounds". alignas and __align__ are "aligned", and a declarator's asm("name") is "asm".
type Attr struct {
	Pos  source.Pos
	Name string
	Args []Arg
}

// Flags is a set of specifiers and qualifiers.
type Flags uint32

// The flags.
const (
	Const Flags = 1 << iota
	Volatile
	Restrict
	Typedef
	Static
	Extern
	ThreadLocal
	Mutable
	Inline // __forceinline__ too
	Virtual
	Explicit
	Friend
	Constexpr
	Host
	Device
	Global
	Shared
	Constant
	Managed
)

// Has reports whether f holds any of the flags in some.
func (f Flags) Has(some Flags) bool { return f&some != 0 }

// Specs is what precedes the declarators of a declaration.
type Specs struct {
	Pos   source.Pos
	Flags Flags
	Type  TypeSpec // nil for a constructor, destructor or conversion function
	Attrs []Attr
}

// A TypeID is a type without a declared name.
type TypeID struct {
	Specs Specs
	Ops   []TypeOp
}

// A TypeSpec is a Basic, *NamedType, *ClassType, *EnumType, *Decltype, *UnderlyingType or Auto.
type TypeSpec interface{ isTypeSpec() }

// Basic is a fundamental type.
type Basic uint8

// The fundamental types.
const (
	Void Basic = iota
	Bool
	Char
	SignedChar
	UnsignedChar
	WChar
	Char16
	Char32
	Short
	UnsignedShort
	Int
	UnsignedInt
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
	Int128
	UnsignedInt128
	Float
	Double
	LongDouble
)

// ClassKey is the keyword of a class.
type ClassKey uint8

// The class keys.
const (
	Struct ClassKey = iota
	Class
	Union
)

// Access is an access specifier.
type Access uint8

// The access specifiers.
const (
	DefaultAccess Access = iota
	Public
	Protected
	Private
)

type (
	// Auto is auto or decltype(auto).
	Auto struct {
		Decltype bool
		Concept  *Name // that stands before it, or nil
	}

	// NamedType is a name in a place where only a type makes sense. It may be undeclared, or no type.
	NamedType struct{ Name *Name }

	// Decltype is decltype(Operand), or GNU's typeof, which drops references and also takes a type.
	Decltype struct {
		Typeof  bool
		Operand Arg
	}

	// UnderlyingType is __underlying_type(Enum).
	UnderlyingType struct{ Enum *TypeID }

	// ClassType is a class definition, or "struct Name" when Body is not valid.
	ClassType struct {
		Pos   source.Pos
		Key   ClassKey
		Name  *Name // nil when anonymous
		Attrs []Attr
		Final bool
		Bases []Base
		Body  Range // of members
	}

	// EnumType is an enum definition, or a mention of one when Body is not valid.
	EnumType struct {
		Pos        source.Pos
		Scoped     bool
		Name       *Name // nil when anonymous
		Attrs      []Attr
		Underlying *TypeID
		Body       Range // of enumerators
	}
)

// A Base is one base of a class.
type Base struct {
	Access  Access
	Virtual bool
	Type    *TypeID
	Pack    bool
}

func (Basic) isTypeSpec()           {}
func (Auto) isTypeSpec()            {}
func (*NamedType) isTypeSpec()      {}
func (*Decltype) isTypeSpec()       {}
func (*UnderlyingType) isTypeSpec() {}
func (*ClassType) isTypeSpec()      {}
func (*EnumType) isTypeSpec()       {}

// A TypeOp is a *PointerOp, *ReferenceOp, *ArrayOp or *FuncOp. A list of them applies to the specifiers' type
// from first to last: "int *a[3]" has pointer, array.
type TypeOp interface{ isTypeOp() }

// RefKind tells references apart.
type RefKind uint8

// The kinds of reference.
const (
	NoRef RefKind = iota
	LValueRef
	RValueRef
)

type (
	// PointerOp is "*", or "Class::*".
	PointerOp struct {
		Pos   source.Pos
		Flags Flags // Const, Volatile, Restrict
		Class *Name
	}

	// ReferenceOp is "&" or "&&".
	ReferenceOp struct {
		Pos  source.Pos
		Kind RefKind
	}

	// ArrayOp is "[Len]". Len may be nil, or not constant.
	ArrayOp struct {
		Pos source.Pos
		Len Expr
	}

	// FuncOp is a parameter list with what follows it. "(void)" has no Params.
	FuncOp struct {
		Pos         source.Pos
		Params      []*Param
		Variadic    bool
		NoPrototype bool  // "()" in C
		Flags       Flags // Const, Volatile, Restrict
		Ref         RefKind
		Noexcept    bool    // noexcept or throw()
		NoexceptIf  Range   // an expression
		Result      *TypeID // after "->"
	}
)

// A Param is a parameter of a function or a handler.
type Param struct {
	Specs      Specs
	Declarator *Declarator // never nil; its Name may be
	Default    Range       // an expression
}

func (*PointerOp) isTypeOp()   {}
func (*ReferenceOp) isTypeOp() {}
func (*ArrayOp) isTypeOp()     {}
func (*FuncOp) isTypeOp()      {}
