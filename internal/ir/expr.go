package ir

import "decuda/internal/source"

// An Expr is an expression. VarRef, Deref and Index, and a Select or Element of one of those, are also places:
// they can be assigned and have an address. Where a place stands as an operand, it is read.
type Expr interface{ Type() Type }

type (
	// A Literal is a constant of a Kind.
	Literal struct {
		Of       Type
		Int      int64   // of an integer, as Kind.Wrap leaves it; 0 or 1 of a Bool
		Float    float64 // already rounded to its kind
		Spelling string  // the source's, without suffix, if it still denotes this value: "0xFF", "'a'", "1e-3"
		SizeOf   Type    // set if the source said sizeof
	}

	// A Text is a string literal. Its type is String, a pointer to its NUL-terminated bytes, or an array that holds them.
	Text struct {
		Of    Type
		Value string
	}

	// A Zero is the zero value of a type that is not a number: a null pointer, an empty struct.
	Zero struct{ Of Type }

	// A ConstantRef is a use of a named constant.
	ConstantRef struct{ Constant *Constant }

	// A VarRef is a variable.
	VarRef struct{ Var *Var }

	// A FuncRef is a function as a value.
	FuncRef struct{ Func *Func }

	// A Closure is a Go function literal, which may use the variables around it. Only late passes make one.
	Closure struct{ Func *Func }

	// A Select is a field of the struct X.
	Select struct {
		X     Expr
		Field *Field
	}

	// An Element is an element of the array X. Index is any integer.
	Element struct{ X, Index Expr }

	// An Index is X[Index] through a pointer. Index is any integer.
	Index struct {
		X, Index Expr
		Volatile bool
	}

	// A Deref is *X.
	Deref struct {
		X        Expr
		Volatile bool
	}

	// An Addr is the address of the place X. A General one is bounded by the outermost object, and never faults.
	Addr struct {
		X  Expr
		Of *Pointer
	}

	// A Decay is a pointer to the first element of the array X, a place.
	Decay struct {
		X  Expr
		Of *Pointer
	}

	// An Offset is the pointer X moved by Count elements, of any integer type.
	Offset struct{ X, Count Expr }

	// A Span is the first Count elements of the Slice X, as an argument of Go's copy or clear. It faults if X has fewer.
	Span struct{ X, Count Expr }

	// A Distance is X - Y in elements, an Int64. Both are General pointers.
	Distance struct{ X, Y Expr }

	// A Unary is Neg, Complement or Not.
	Unary struct {
		Op Op
		X  Expr
	}

	// A Binary has operands of identical types, but for the count of a shift. Integers wrap. Pointers compare only
	// if General, or for equality with a Zero. LogicalAnd and LogicalOr evaluate Y only if they must.
	Binary struct {
		Op   Op
		X, Y Expr
	}

	// A Choice is "Cond ? Then : Else", and evaluates one branch only.
	Choice struct{ Cond, Then, Else Expr }

	// A Convert converts among numbers; from Bool to a number; between General pointers to different types (checked at
	// run time); between the representations of one pointer; from a General pointer to Uint64; and from a pointer
	// to Int8 to String. Conversion to Bool is a comparison instead.
	Convert struct {
		Of Type
		X  Expr
	}

	// A Composite is a struct with one element for each field, or an array with its first elements. Nil and missing ones are zero.
	Composite struct {
		Of    Type
		Elems []Expr
	}

	// A Make allocates Count zeroed elements, of any integer type.
	Make struct {
		Of    *Pointer
		Count Expr
	}

	// A Call calls a FuncRef or any other value of a Signature.
	Call struct {
		Callee Expr
		Args   []Expr
		Pos    source.Pos
	}
)

// Func returns the function that c calls, or nil if the call is indirect.
func (c *Call) Func() *Func {
	if ref, ok := c.Callee.(*FuncRef); ok {
		return ref.Func
	}
	return nil
}

// Intrinsic returns the intrinsic that c calls, if any.
func (c *Call) Intrinsic() Intrinsic {
	if f := c.Func(); f != nil {
		return f.Intrinsic
	}
	return NotIntrinsic
}

// Op is an operator.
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
)

var opNames = [...]string{"", "-", "^", "!", "+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "==", "!=", "<", "<=", ">", ">=", "&&", "||"}

// String returns Go's spelling.
func (op Op) String() string { return opNames[op] }

// IsComparison reports whether op is one of Eq to Ge.
func (op Op) IsComparison() bool { return op >= Eq && op <= Ge }

// IsShift reports whether op is Shl or Shr.
func (op Op) IsShift() bool { return op == Shl || op == Shr }

// IsLogical reports whether op is LogicalAnd or LogicalOr.
func (op Op) IsLogical() bool { return op == LogicalAnd || op == LogicalOr }

func (e *Literal) Type() Type     { return e.Of }
func (e *Text) Type() Type        { return e.Of }
func (e *Zero) Type() Type        { return e.Of }
func (e *ConstantRef) Type() Type { return e.Constant.Value.Type() }
func (e *VarRef) Type() Type      { return e.Var.Type }
func (e *FuncRef) Type() Type     { return e.Func.Signature() }
func (e *Closure) Type() Type     { return e.Func.Signature() }
func (e *Select) Type() Type      { return e.Field.Type }
func (e *Element) Type() Type     { return ElemOf(e.X.Type()) }
func (e *Index) Type() Type       { return ElemOf(e.X.Type()) }
func (e *Deref) Type() Type       { return ElemOf(e.X.Type()) }
func (e *Addr) Type() Type        { return e.Of }
func (e *Decay) Type() Type       { return e.Of }
func (e *Offset) Type() Type      { return e.X.Type() }
func (e *Span) Type() Type        { return e.X.Type() }
func (e *Distance) Type() Type    { return Int64 }
func (e *Unary) Type() Type       { return e.X.Type() }
func (e *Choice) Type() Type      { return e.Then.Type() }
func (e *Convert) Type() Type     { return e.Of }
func (e *Composite) Type() Type   { return e.Of }
func (e *Make) Type() Type        { return e.Of }

func (e *Binary) Type() Type {
	switch {
	case e.Op.IsComparison() || e.Op.IsLogical():
		return Bool
	case e.Op.IsShift():
		return e.X.Type()
	}
	// Long chains lean left, so the right operand answers sooner.
	return e.Y.Type()
}

func (e *Call) Type() Type {
	if f := e.Func(); f != nil {
		return f.Result
	}
	return e.Callee.Type().(*Signature).Result
}
