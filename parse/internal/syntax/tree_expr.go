package syntax

import (
	"decuda/internal/source"
	"decuda/parse/internal/token"
)

// An Expr is an expression.
type Expr interface {
	// Position is the place for a message: the operator if there is one, else the first token.
	Position() source.Pos
	isExpr()
}

// At holds the place of an expression.
type At struct{ Pos source.Pos }

// Position returns the place.
func (a At) Position() source.Pos { return a.Pos }
func (At) isExpr()                {}

// An Op is an operator as it is spelled: "+", "<<=", ",", "->*".
type Op string

type (
	// BadExpr stands for an expression whose syntax error has been reported.
	BadExpr struct{ At }

	// IntLit is an integer literal. Type follows from its value, base and suffix.
	IntLit struct {
		At
		Text  string
		Value uint64
		Type  Basic
	}

	// FloatLit is a floating literal. Value is already rounded to Type.
	FloatLit struct {
		At
		Text  string
		Value float64
		Type  Basic
	}

	// CharLit is a character literal. Type is Int in C, and for several characters.
	CharLit struct {
		At
		Text  string
		Value int64
		Type  Basic
	}

	// StringLit is a run of adjacent string literals, without the final zero.
	StringLit struct {
		At
		Value string   // the bytes; UTF-8 for a wide string
		Elem  Basic    // Char, WChar, Char16 or Char32
		Units []uint32 // the elements of a wide string
	}

	// UserLit is a literal with a user-defined suffix. A number in X is an unsigned long long or a long double.
	UserLit struct {
		At
		X      Expr
		Suffix string
	}

	// BoolLit is true or false.
	BoolLit struct {
		At
		Value bool
	}

	// Nullptr is nullptr.
	Nullptr struct{ At }

	// This is this.
	This struct{ At }

	// NameExpr is a name that is not known to be a type. It may be undeclared.
	NameExpr struct {
		At
		Name *Name
	}

	// Paren is (X).
	Paren struct {
		At
		X Expr
	}

	// MacroUse marks X as the whole expansion of an object-like macro. It means what X means.
	MacroUse struct {
		At
		Macro *token.Macro
		X     Expr
	}

	// Unary is one of + - ! ~ * & ++ -- before X, or ++ -- after it.
	Unary struct {
		At
		Op      Op
		Postfix bool
		X       Expr
	}

	// Binary is X Op Y, with assignments, the comma, ".*" and "->*". Y of an assignment may be an InitList.
	Binary struct {
		At
		Op   Op
		X, Y Expr
	}

	// Conditional is Cond ? Then : Else. Then is nil in GNU's "a ?: b".
	Conditional struct {
		At
		Cond, Then, Else Expr
	}

	// Call is Func(Args), or Func<<<Launch>>>(Args) with two to four launch arguments. Its place is that of Func.
	Call struct {
		At
		Func   Expr
		Launch []Expr
		Args   []Expr
	}

	// Index is X[Index].
	Index struct {
		At
		X, Index Expr
	}

	// Member is X.Name or X->Name. Its place is that of the name.
	Member struct {
		At
		X     Expr
		Arrow bool
		Name  *Name
	}

	// Cast is (Type)X or a named cast.
	Cast struct {
		At
		Kind CastKind
		Type *TypeID
		X    Expr
	}

	// Construct is Type(args) or Type{args}.
	Construct struct {
		At
		Type *TypeID
		Init *Init // ParenInit or BraceInit
	}

	// CompoundLit is (Type){...}.
	CompoundLit struct {
		At
		Type *TypeID
		List *InitList
	}

	// InitList is {Elems}.
	InitList struct {
		At
		Elems []Expr
	}

	// Designated is an element of an InitList such as ".a[2] = X".
	Designated struct {
		At
		Path []Designator
		X    Expr
	}

	// Query is sizeof, alignof, typeid or noexcept, of a type or an expression.
	Query struct {
		At
		Kind    QueryKind
		Operand Arg
	}

	// SizeofPack is sizeof...(Name).
	SizeofPack struct {
		At
		Name string
	}

	// Builtin is a call of a compiler built-in that takes types: an undeclared __is_* or __has_*,
	// __builtin_va_arg, __builtin_bit_cast, __builtin_types_compatible_p or __builtin_offsetof,
	// whose second argument is made of NameExpr, Member and Index.
	Builtin struct {
		At
		Name string
		Args []Arg
	}

	// New is new (Placement) Type Init. In "new T[n]", n is the Len of the last of Type.Ops.
	New struct {
		At
		Global    bool
		Placement []Expr
		Type      *TypeID
		Init      *Init // nil, ParenInit or BraceInit
	}

	// Delete is delete X or delete[] X.
	Delete struct {
		At
		Global, Array bool
		X             Expr
	}

	// Throw is throw X. X is nil in a rethrow.
	Throw struct {
		At
		X Expr
	}

	// Lambda is a lambda expression.
	Lambda struct {
		At
		Default        CaptureKind // NoCapture, ByCopy or ByReference
		Captures       []Capture
		TemplateParams []*TemplateParam
		Flags          Flags // Mutable, Constexpr, Host, Device
		Func           *FuncOp
		Body           Range // of statements
	}

	// StmtExpr is GNU's ({ ... }).
	StmtExpr struct {
		At
		Body Range // of statements
	}

	// Expansion is "X..." in a list of arguments or initialisers.
	Expansion struct {
		At
		X Expr
	}

	// Fold is (Left Op ... Op Right). One side may be nil.
	Fold struct {
		At
		Op          Op
		Left, Right Expr
	}
)

// CastKind tells the spellings of a cast apart.
type CastKind uint8

// The casts.
const (
	CStyleCast CastKind = iota
	StaticCast
	DynamicCast
	ConstCast
	ReinterpretCast
)

// QueryKind says what a Query asks.
type QueryKind uint8

// The queries.
const (
	Sizeof QueryKind = iota
	Alignof
	Typeid
	Noexcept
)

// A Designator is ".Field", "[Index]" or GNU's "[Index ... Last]".
type Designator struct {
	Pos         source.Pos
	Field       string
	Index, Last Expr
}

// CaptureKind says how a lambda captures.
type CaptureKind uint8

// The ways to capture.
const (
	NoCapture CaptureKind = iota
	ByCopy
	ByReference
)

// A Capture is one item of a lambda's capture list. Name is "this" for this (ByReference) and *this (ByCopy).
type Capture struct {
	Pos  source.Pos
	Kind CaptureKind
	Name string
	Pack bool
	Init *Init
}

// InitKind tells the spellings of an initialiser apart.
type InitKind uint8

// The initialisers.
const (
	EqualInit InitKind = iota // = Args[0], which may be an InitList
	ParenInit                 // (Args)
	BraceInit                 // Args[0] is an InitList
)

// An Init is an initialiser.
type Init struct {
	Pos  source.Pos
	Kind InitKind
	Args []Expr
}
