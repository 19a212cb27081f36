package types

// PointerSize is the size and alignment of a pointer.
const PointerSize = 8

var basicSizes = [...]int64{
	Void: 1, Bool: 1, Char: 1, SChar: 1, UChar: 1, Short: 2, UShort: 2, Int: 4, UInt: 4,
	Long: 8, ULong: 8, LongLong: 8, ULongLong: 8, Int128: 16, UInt128: 16, WChar: 4, Char16: 2, Char32: 4,
	Float: 4, Double: 8, LongDouble: 16, NullPtr: PointerSize,
}

// SizeOf returns the bytes that an object of the complete type t takes. A reference takes those of a pointer,
// an array of unknown length none, and void and functions one, as in GNU C.
func SizeOf(t Type) int64 {
	switch t := Plain(t).(type) {
	case Basic:
		return basicSizes[t]
	case *Enum:
		return basicSizes[t.Underlying]
	case *Array:
		return max(t.Len, 0) * SizeOf(t.Elem)
	case *Class:
		return t.Size
	case *Function:
		return 1
	case *MemberPointer:
		if IsFunction(t.Elem) {
			return 2 * PointerSize
		}
	}
	return PointerSize
}

// AlignOf returns the alignment of the complete type t.
func AlignOf(t Type) int64 {
	switch t := t.(type) {
	case *Qualified:
		return AlignOf(t.Type)
	case *Typedef:
		return max(t.Align, AlignOf(t.Type))
	case *Array:
		return AlignOf(t.Elem)
	case *Class:
		return t.Align
	case *MemberPointer:
		return PointerSize
	}
	return SizeOf(t)
}
