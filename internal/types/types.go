// Package types represents the types of C and C++ as they are on x86-64 Linux.
package types

import "decuda/internal/source"

// A Type is a C or C++ type. Compare types with Identical, and look at them through Plain.
type Type interface{ isType() }

// Basic is a fundamental type.
type Basic uint8

// The fundamental types.
const (
	Void Basic = iota
	Bool
	Char
	SChar
	UChar
	Short
	UShort
	Int
	UInt
	Long
	ULong
	LongLong
	ULongLong
	Int128
	UInt128
	WChar
	Char16
	Char32
	Float
	Double
	LongDouble
	NullPtr
)

// A Pointer is "Elem *".
type Pointer struct{ Elem Type }

// A Reference is "Elem &" or "Elem &&".
type Reference struct {
	Elem   Type
	RValue bool
}

// UnknownLen is the length of "T[]" and of a variable-length array.
const UnknownLen = -1

// An Array is "Elem[Len]".
type Array struct {
	Elem     Type
	Len      int64
	Spelling *Spelling // how the length was written, or nil
}

// A Spelling is a constant expression kept for the reader's sake. Expr is an ast.Expr, which this package cannot name.
type Spelling struct {
	Expr interface{ Position() source.Pos }
}

// A Function is the type of a function. Parameters are adjusted: no arrays, functions or top-level qualifiers.
type Function struct {
	Result   Type
	Params   []Type
	Variadic bool
	This     Qualifiers // of a member function
}

// A MemberPointer is "Elem Class::*".
type MemberPointer struct {
	Class *Class
	Elem  Type
}

// Qualifiers is a set of const and volatile.
type Qualifiers uint8

// The qualifiers.
const (
	Const Qualifiers = 1 << iota
	Volatile
)

// A Qualified is a type with qualifiers. Those of an array lie on its elements.
type Qualified struct {
	Type       Type
	Qualifiers Qualifiers
}

// A Typedef is another name for Type. It is kept so that the Go can use the name.
type Typedef struct {
	Entity
	Type  Type
	Align int64 // if an attribute raises that of Type, and else 0
}

// An Enum is an enumeration.
type Enum struct {
	Entity
	Underlying  Basic
	Scoped      bool
	Enumerators []*Enumerator
}

// An Enumerator is one constant of an Enum.
type Enumerator struct {
	Entity
	Enum  *Enum
	Value int64
}

func (Basic) isType()          {}
func (*Pointer) isType()       {}
func (*Reference) isType()     {}
func (*Array) isType()         {}
func (*Function) isType()      {}
func (*MemberPointer) isType() {}
func (*Qualified) isType()     {}
func (*Typedef) isType()       {}
func (*Enum) isType()          {}
func (*Class) isType()         {}

// Plain returns t without typedefs and top-level qualifiers.
func Plain(t Type) Type {
	plain, _ := Split(t)
	return plain
}

// Split returns Plain(t) and the qualifiers that it removed.
func Split(t Type) (Type, Qualifiers) {
	var all Qualifiers
	for {
		switch u := t.(type) {
		case *Qualified:
			t, all = u.Type, all|u.Qualifiers
		case *Typedef:
			t = u.Type
		default:
			return t, all
		}
	}
}
