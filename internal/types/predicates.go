package types

import "slices"

// Identical reports whether a and b are the same type, qualifiers included. Classes and enumerations
// of different units are the same if their keys are.
func Identical(a, b Type) bool {
	if a == b {
		return true
	}
	a, aQuals := Split(a)
	b, bQuals := Split(b)
	return aQuals == bQuals && identicalPlain(a, b)
}

// Similar reports whether a and b are the same type but for their top-level qualifiers.
func Similar(a, b Type) bool { return identicalPlain(Plain(a), Plain(b)) }

func identicalPlain(a, b Type) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *Pointer:
		b, ok := b.(*Pointer)
		return ok && Identical(a.Elem, b.Elem)
	case *Reference:
		b, ok := b.(*Reference)
		return ok && a.RValue == b.RValue && Identical(a.Elem, b.Elem)
	case *Array:
		b, ok := b.(*Array)
		return ok && a.Len == b.Len && Identical(a.Elem, b.Elem)
	case *Function:
		b, ok := b.(*Function)
		return ok && a.Variadic == b.Variadic && a.This == b.This && Identical(a.Result, b.Result) &&
			slices.EqualFunc(a.Params, b.Params, Identical)
	case *MemberPointer:
		b, ok := b.(*MemberPointer)
		return ok && a.Class.Key == b.Class.Key && Identical(a.Elem, b.Elem)
	case *Class:
		b, ok := b.(*Class)
		return ok && a.Key == b.Key
	case *Enum:
		b, ok := b.(*Enum)
		return ok && a.Key == b.Key
	}
	return false
}

// QualifiersOf returns the top-level qualifiers of t or, for an array, those of its elements.
func QualifiersOf(t Type) Qualifiers {
	plain, quals := Split(t)
	if a, ok := plain.(*Array); ok {
		return quals | QualifiersOf(a.Elem)
	}
	return quals
}

// Qualify returns t with quals added. References and functions take none.
func Qualify(t Type, quals Qualifiers) Type {
	if quals&^QualifiersOf(t) == 0 {
		return t
	}
	switch plain := Plain(t).(type) {
	case *Reference, *Function:
		return t
	case *Array:
		return &Array{Elem: Qualify(plain.Elem, quals), Len: plain.Len, Spelling: plain.Spelling}
	}
	if q, ok := t.(*Qualified); ok {
		return &Qualified{q.Type, q.Qualifiers | quals}
	}
	return &Qualified{t, quals}
}

// Unqualified returns t without what QualifiersOf reports. It keeps a typedef where it can.
func Unqualified(t Type) Type {
	for QualifiersOf(t) != 0 {
		switch u := t.(type) {
		case *Qualified:
			t = u.Type
		case *Typedef:
			t = u.Type
		case *Array:
			return &Array{Elem: Unqualified(u.Elem), Len: u.Len, Spelling: u.Spelling}
		}
	}
	return t
}

// NonReference returns what t refers to, or t if it is no reference.
func NonReference(t Type) Type {
	if r, ok := Plain(t).(*Reference); ok {
		return r.Elem
	}
	return t
}

// Elem returns what a pointer, reference or array is made of, or nil for any other type.
func Elem(t Type) Type {
	switch t := Plain(t).(type) {
	case *Pointer:
		return t.Elem
	case *Reference:
		return t.Elem
	case *Array:
		return t.Elem
	}
	return nil
}

// Innermost returns t without all its array dimensions.
func Innermost(t Type) Type {
	for IsArray(t) {
		t = Elem(t)
	}
	return t
}

// BasicOf returns the fundamental type that t is or, for an enumeration, is stored as.
func BasicOf(t Type) (Basic, bool) {
	switch t := Plain(t).(type) {
	case Basic:
		return t, true
	case *Enum:
		return t.Underlying, true
	}
	return Void, false
}

// ClassOf returns the class that t is, or nil.
func ClassOf(t Type) *Class {
	class, _ := Plain(t).(*Class)
	return class
}

func is[T Type](t Type) bool {
	_, ok := Plain(t).(T)
	return ok
}

// IsVoid reports whether t is void.
func IsVoid(t Type) bool { return Plain(t) == Void }

// IsBool reports whether t is bool.
func IsBool(t Type) bool { return Plain(t) == Bool }

// IsInteger reports whether t is an integer, a character or bool. Enumerations are not.
func IsInteger(t Type) bool {
	b, ok := Plain(t).(Basic)
	return ok && Bool <= b && b <= Char32
}

// IsInt128 reports whether t is __int128, signed or not.
func IsInt128(t Type) bool { return Plain(t) == Int128 || Plain(t) == UInt128 }

// IsFloat reports whether t is float, double or long double.
func IsFloat(t Type) bool {
	b, ok := Plain(t).(Basic)
	return ok && Float <= b && b <= LongDouble
}

// IsArithmetic reports whether t is an integer or a floating-point type.
func IsArithmetic(t Type) bool { return IsInteger(t) || IsFloat(t) }

// IsUnsigned reports whether t is an integer or an enumeration without negative values.
func IsUnsigned(t Type) bool {
	switch b, _ := BasicOf(t); b {
	case Bool, UChar, UShort, UInt, ULong, ULongLong, UInt128, Char16, Char32:
		return true
	}
	return false
}

// IsEnum reports whether t is an enumeration.
func IsEnum(t Type) bool { return is[*Enum](t) }

// IsPointer reports whether t is a pointer to an object, to void or to a function.
func IsPointer(t Type) bool { return is[*Pointer](t) }

// IsMemberPointer reports whether t is a pointer to a member.
func IsMemberPointer(t Type) bool { return is[*MemberPointer](t) }

// IsReference reports whether t is a reference.
func IsReference(t Type) bool { return is[*Reference](t) }

// IsArray reports whether t is an array.
func IsArray(t Type) bool { return is[*Array](t) }

// IsFunction reports whether t is a function.
func IsFunction(t Type) bool { return is[*Function](t) }

// IsClass reports whether t is a struct, class or union.
func IsClass(t Type) bool { return is[*Class](t) }

// IsScalar reports whether t is arithmetic, an enumeration, any pointer or nullptr_t.
func IsScalar(t Type) bool {
	switch t := Plain(t).(type) {
	case Basic:
		return t != Void
	case *Enum, *Pointer, *MemberPointer:
		return true
	}
	return false
}
