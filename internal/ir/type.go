package ir

import (
	"fmt"
	"slices"
	"strings"

	"decuda/internal/source"
)

// A Type is a Go type with C's layout. Compare types with Identical.
type Type interface {
	// Size and Align are C's, in bytes: 8 for every pointer, whatever its representation.
	Size() int64
	Align() int64
	String() string
}

// Kind is a Go type that has no parts.
type Kind uint8

// The kinds. Int, String and Error never come from C; they serve calls of the runtime.
const (
	NoKind Kind = iota
	Void
	Bool
	Int8
	Int16
	Int32
	Int64
	Uint8
	Uint16
	Uint32
	Uint64
	Float32
	Float64
	Int
	String
	Error
)

var kindNames = [...]string{"", "void", "bool", "int8", "int16", "int32", "int64",
	"uint8", "uint16", "uint32", "uint64", "float32", "float64", "int", "string", "error"}

var kindSizes = [...]int64{0, 1, 1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 8, 8}

func (k Kind) String() string { return kindNames[k] }

// Size implements Type. That of Void is 1, as in GNU C's pointer arithmetic.
func (k Kind) Size() int64 { return kindSizes[k] }

// Align implements Type.
func (k Kind) Align() int64 { return kindSizes[k] }

// IsSigned reports whether k is a signed integer.
func (k Kind) IsSigned() bool { return k >= Int8 && k <= Int64 || k == Int }

// IsUnsigned reports whether k is an unsigned integer.
func (k Kind) IsUnsigned() bool { return k >= Uint8 && k <= Uint64 }

// IsInteger reports whether k is an integer. Bool is not.
func (k Kind) IsInteger() bool { return k.IsSigned() || k.IsUnsigned() }

// IsFloat reports whether k is Float32 or Float64.
func (k Kind) IsFloat() bool { return k == Float32 || k == Float64 }

// Wrap reduces v to the integer kind k, and extends it again by k's sign.
func (k Kind) Wrap(v int64) int64 {
	shift := 64 - 8*k.Size()
	if k.IsSigned() {
		return v << shift >> shift
	}
	return int64(uint64(v) << shift >> shift)
}

// An Alias is the user's name for a Kind: a typedef or an enumeration. It is a Go alias, identical to its Kind.
type Alias struct {
	Symbol
	Kind
	Enumerators []*Constant
}

func (a *Alias) String() string { return a.Name }

// KindOf returns the kind of a Kind or an Alias, and NoKind for other types.
func KindOf(t Type) Kind {
	switch t := t.(type) {
	case Kind:
		return t
	case *Alias:
		return t.Kind
	}
	return NoKind
}

// Rep is the Go type that stands for a C pointer.
type Rep uint8

// The representations, from the one that can do most to the one that can do least.
const (
	General Rep = iota // mem.Ptr[T], or mem.Void
	Slice              // []T, from the pointer to the end of its allocation
	Ref                // *T
)

// A Pointer is a pointer to data. Lowering makes every pointer, reference and "this" General, except in bound
// signatures and to handles; narrowing then picks the rest. Pointer types are never changed in place.
type Pointer struct {
	Elem Type
	Rep  Rep
}

// Size implements Type.
func (*Pointer) Size() int64 { return 8 }

// Align implements Type.
func (*Pointer) Align() int64 { return 8 }

// An Array is a Go array.
type Array struct {
	Elem     Type
	Len      int64
	Spelling Expr // a constant expression of package-level names equal to Len, or nil
}

// Size implements Type.
func (a *Array) Size() int64 { return a.Len * a.Elem.Size() }

// Align implements Type.
func (a *Array) Align() int64 { return a.Elem.Align() }

// A Signature is a Go func type, which stands for a pointer to a function.
type Signature struct {
	Params   []Type
	Result   Type // Void for none
	Variadic bool // "...any" follows Params
}

// Size implements Type.
func (*Signature) Size() int64 { return 8 }

// Align implements Type.
func (*Signature) Align() int64 { return 8 }

// A Struct is a Go struct, or a type of the runtime. Two are identical only if they are the same *Struct, or
// have the same Generic and TypeArgs.
//
// Its fields do not overlap and lie at offsets that Go can give them; the emitter pads the gaps. What C++ lays out
// otherwise (unions, bit-fields, packed fields, reused padding) lowering turns into plain storage and accessors.
type Struct struct {
	Symbol
	Fields        []*Field
	Bytes, AlignC int64
	TypeArgs      []Type // of Generic, or of a bound generic type
	TypeParams    []*TypeParam
	Opaque        bool // bound, with hidden fields that may hold Go pointers
	Handle        bool // bound, and a pointer to it is always a Ref
	// Overlaid marks a union that holds pointers: every field has offset 0 in C, and storage of its own in Go.
	Overlaid bool
}

// Size implements Type.
func (s *Struct) Size() int64 { return s.Bytes }

// Align implements Type.
func (s *Struct) Align() int64 { return s.AlignC }

func (s *Struct) String() string { return s.Name }

// A Field is a field of a Struct.
type Field struct {
	Name     string
	GoName   string // fixed, in a bound struct
	Type     Type
	Offset   int64      // C's
	Embedded bool       // a base class
	Pos      source.Pos // of a field that the user declared
	Comments source.Comments
	Generic  *Field // its twin in the Generic of its struct
}

// ElemOf returns the element type of a pointer or an array, and nil for other types.
func ElemOf(t Type) Type {
	switch t := t.(type) {
	case *Pointer:
		return t.Elem
	case *Array:
		return t.Elem
	}
	return nil
}

// Innermost returns the element type of an array at any depth, or else t.
func Innermost(t Type) Type {
	for {
		array, ok := t.(*Array)
		if !ok {
			return t
		}
		t = array.Elem
	}
}

// IsPointer reports whether t is a pointer to data.
func IsPointer(t Type) bool {
	_, ok := t.(*Pointer)
	return ok
}

// PointerTo returns the General pointer to t, or the Ref if t is a handle.
func PointerTo(t Type) *Pointer {
	if s, ok := t.(*Struct); ok && s.Handle {
		return &Pointer{Elem: t, Rep: Ref}
	}
	return &Pointer{Elem: t}
}

// Identical reports whether a and b are the same Go type.
func Identical(a, b Type) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case Kind, *Alias:
		return KindOf(a) == KindOf(b)
	case *Pointer:
		b, ok := b.(*Pointer)
		return ok && a.Rep == b.Rep && Identical(a.Elem, b.Elem)
	case *Array:
		b, ok := b.(*Array)
		return ok && a.Len == b.Len && Identical(a.Elem, b.Elem)
	case *Struct:
		b, ok := b.(*Struct)
		sameGeneric := ok && (a.Generic != nil && a.Generic == b.Generic || len(a.TypeArgs) > 0 && a.IsBound() && a.Bound == b.Bound)
		return sameGeneric && slices.EqualFunc(a.TypeArgs, b.TypeArgs, Identical)
	case *Signature:
		b, ok := b.(*Signature)
		return ok && a.Variadic == b.Variadic && Identical(a.Result, b.Result) && slices.EqualFunc(a.Params, b.Params, Identical)
	}
	return false
}

// HoldsPointers reports whether a value of type t holds a Go pointer, so that its Go layout differs from C's.
func HoldsPointers(t Type) bool {
	switch t := t.(type) {
	case *Pointer, *Signature:
		return true
	case *Array:
		return HoldsPointers(t.Elem)
	case *Struct:
		return t.Opaque || slices.ContainsFunc(t.Fields, func(f *Field) bool { return HoldsPointers(f.Type) })
	}
	return t == String || t == Error
}

func (p *Pointer) String() string {
	return [...]string{General: "Ptr ", Slice: "[]", Ref: "*"}[p.Rep] + p.Elem.String()
}

func (a *Array) String() string { return fmt.Sprintf("[%d]%s", a.Len, a.Elem) }

func (s *Signature) String() string {
	var params []string
	for _, p := range s.Params {
		params = append(params, p.String())
	}
	if s.Variadic {
		params = append(params, "...")
	}
	return fmt.Sprintf("func(%s) %s", strings.Join(params, ", "), s.Result)
}
