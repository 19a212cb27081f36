package ast

import (
	"decuda/internal/source"
	"decuda/internal/types"
)

// An Expr is a typed expression. A prvalue of class or array type initialises its result object in place, as in C++17.
type Expr interface {
	Info() *ExprInfo
	Position() source.Pos
}

// Category is the value category of an expression.
type Category uint8

// The value categories.
const (
	PRValue Category = iota
	LValue
	XValue
)

// ExprInfo is what every expression has.
type ExprInfo struct {
	Pos      source.Pos
	Type     types.Type // never a reference
	Category Category
}

// Info returns e.
func (e *ExprInfo) Info() *ExprInfo { return e }

// Position returns e.Pos.
func (e *ExprInfo) Position() source.Pos { return e.Pos }

type (
	// An IntLit is a constant of an integer, bool, character or enumeration type. Signed values are sign-extended,
	// and so is Value to a type of 128 bits.
	IntLit struct {
		ExprInfo
		Value    int64
		Spelling string // as written, or empty
	}

	// A FloatLit is a floating-point constant, already rounded to its type.
	FloatLit struct {
		ExprInfo
		Value    float64
		Spelling string
	}

	// A StringLit is an lvalue of array type or, where it initialises an array, a prvalue of that array's type.
	StringLit struct {
		ExprInfo
		Value string // without the final NUL
	}

	// A Zero is the zero value of any type: a null pointer, or a value-initialised object with a trivial constructor.
	Zero struct{ ExprInfo }

	// An Uninitialized is a default-initialised object with a trivial constructor.
	Uninitialized struct{ ExprInfo }

	// A Sizeof is sizeof or alignof.
	Sizeof struct {
		ExprInfo
		Of    types.Type
		Align bool
		Value int64
	}

	// A ConstantRef is a use of a macro that stands for a constant.
	ConstantRef struct {
		ExprInfo
		Constant *Constant
	}

	// An EnumeratorRef is a use of an enumerator.
	EnumeratorRef struct {
		ExprInfo
		Enumerator *types.Enumerator
	}

	// A VarRef is the variable or, if that is a reference, what it refers to.
	VarRef struct {
		ExprInfo
		Var *Var
	}

	// A FuncRef is a function as an lvalue or, with a member pointer type, "&C::f".
	FuncRef struct {
		ExprInfo
		Func *Func
	}

	// A FieldRef is "&C::m".
	FieldRef struct {
		ExprInfo
		Field *types.Field
	}

	// This is the pointer "this". In a lambda it points to the closure, whose fields are the captures.
	This struct {
		ExprInfo
		// InMemberInit says that it stands in a default member initialiser. Within an Aggregate of its class, it then points to that.
		InMemberInit bool
	}

	// OnDevice is __decuda_on_device(): true in device code, false in host code.
	OnDevice struct{ ExprInfo }

	// A Member is a direct field of the glvalue X or, if that field is a reference, what it refers to.
	Member struct {
		ExprInfo
		X     Expr
		Field *types.Field
	}

	// A MemberAt is "X.*Pointer".
	MemberAt struct {
		ExprInfo
		X, Pointer Expr
	}

	// A Deref is "*X".
	Deref struct {
		ExprInfo
		X Expr
	}

	// An Index is "X[Index]". X is a pointer, often an ArrayDecay.
	Index struct {
		ExprInfo
		X, Index Expr
	}

	// An AddrOf is "&X".
	AddrOf struct {
		ExprInfo
		X Expr
	}

	// A Unary is Neg, Complement or Not of a promoted prvalue. The operand of Not is a bool.
	Unary struct {
		ExprInfo
		Op Op
		X  Expr
	}

	// A Binary has prvalue operands of one type, but for shifts, pointer ± integer (the pointer is X) and Comma.
	// Comparisons and logical operators give bool, and the latter take bool; in C, a Cast makes that an int.
	Binary struct {
		ExprInfo
		Op   Op
		X, Y Expr
	}

	// An Assign is "X = Y" on a scalar or a trivially copied class, or "X op= Y".
	Assign struct {
		ExprInfo
		Op      Op // NoOp for "="
		X, Y    Expr
		Compute types.Type // for "op=": X is converted to this type, and the result back
	}

	// An IncDec is "++" (Op is Add) or "--" (Sub).
	IncDec struct {
		ExprInfo
		Op      Op
		Postfix bool
		X       Expr
	}

	// A Conditional is "Cond ? Then : Else". Cond is a bool; both branches have the type and category of the whole, or throw.
	Conditional struct {
		ExprInfo
		Cond, Then, Else Expr
	}

	// A Cast is one step of a conversion.
	Cast struct {
		ExprInfo
		Kind     CastKind
		X        Expr
		Path     []*types.Base // for ToBase and ToDerived: from the derived class to the base
		Explicit bool
	}

	// A Call has one argument for each parameter, defaults included: a glvalue for a reference, else a prvalue.
	// Promoted variadic arguments follow.
	Call struct {
		ExprInfo
		Func    *Func // or nil, and then
		Pointer Expr  // a pointer to a function or to a member function
		Object  Expr  // the glvalue that a member function is called on
		Args    []Expr
		Virtual bool
		Order   Order
	}

	// A Construct runs a non-trivial constructor on its result object or, if its type is an array, on each element.
	Construct struct {
		ExprInfo
		Constructor *Func
		Args        []Expr
		ZeroFirst   bool
		Order       Order
	}

	// An Aggregate initialises an array, a class (its bases, then all its fields), or one field of a union.
	Aggregate struct {
		ExprInfo
		Elems []Expr       // a glvalue for a field that is a reference; nil for an unnamed bit-field
		Rest  Expr         // initialises each remaining element of an array; nil means zero
		Field *types.Field // of a union
	}

	// A Temporary makes an object of the prvalue X. It dies with the full expression, or with the variable Extender.
	Temporary struct {
		ExprInfo
		X        Expr
		Extender *Var
	}

	// A New is a new-expression. Init is a prvalue of the allocated type; for an array, an Aggregate of unknown length.
	New struct {
		ExprInfo
		Count     Expr // of an array
		Placement Expr // the address in "new (p) T"
		Init      Expr
	}

	// A Delete is a delete-expression.
	Delete struct {
		ExprInfo
		X     Expr
		Array bool
	}

	// A Throw is "throw X" with a prvalue or, with none, a rethrow.
	Throw struct {
		ExprInfo
		X Expr
	}

	// A Launch is "Kernel<<<Grid, Block, Shared, Stream>>>(Args)". Shared and Stream may be nil.
	Launch struct {
		ExprInfo
		Kernel                      Expr // a FuncRef or a pointer
		Grid, Block, Shared, Stream Expr
		Args                        []Expr
	}

	// A VaStart is va_start on the glvalue List, in a variadic function.
	VaStart struct {
		ExprInfo
		List Expr
	}

	// A VaArg is va_arg on the glvalue List.
	VaArg struct {
		ExprInfo
		List Expr
	}

	// A StmtExpr is GNU's "({ Body; Result; })". Result may be nil.
	StmtExpr struct {
		ExprInfo
		Body   []Stmt
		Result Expr
	}
)

// Order is the order in which C++ requires arguments to be evaluated.
type Order uint8

// The orders.
const (
	Unspecified Order = iota
	LeftToRight       // braces, and the overloaded <<, >> and []
	RightToLeft       // overloaded assignment
)

// CastKind says what a Cast does.
type CastKind uint8

// The kinds of cast.
const (
	Load         CastKind = iota // glvalue to prvalue, of a scalar or a trivially copied class or array
	ArrayDecay                   // array glvalue to pointer
	FuncDecay                    // function to pointer
	Arithmetic                   // among integers, enumerations and floating point, and from bool
	ToBool                       // from any scalar
	Requalify                    // changes only qualifiers or the value category
	Reinterpret                  // pointer to pointer, or glvalue to glvalue of another type
	ToBase                       // pointer or glvalue
	ToDerived                    // pointer or glvalue
	Dynamic                      // dynamic_cast of a pointer or glvalue
	PointerToInt                 // the address as a number
	IntToPointer                 // other than a null pointer constant, which is a Zero
	ToVoid                       // discards X
)

// Op is a built-in operator.
type Op uint8

// The operators.
const (
	NoOp Op = iota
	Neg
	Complement
	Not
	Add
	Sub
	Mul
	Div
	Rem
	Shl
	Shr
	And
	Or
	Xor
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	LogicalAnd
	LogicalOr
	Comma
)
