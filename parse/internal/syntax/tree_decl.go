package syntax

import "decuda/internal/source"

// Info is what every declaration and statement has.
type Info struct {
	Pos      source.Pos
	Comments source.Comments
}

// Common returns i, so that it can be reached through Decl and Stmt.
func (i *Info) Common() *Info { return i }

// A Stmt is a statement. Every Decl is one.
type Stmt interface{ Common() *Info }

// A Decl is a declaration.
type Decl interface {
	Stmt
	isDecl()
}

type (
	// SimpleDecl declares or defines variables, functions, members and typedefs, or with no Declarators only its type.
	SimpleDecl struct {
		Info
		Specs       Specs
		Declarators []*Declarator
	}

	// TemplateDecl is "template <Params> Decl". Without Params it is an explicit specialisation.
	TemplateDecl struct {
		Info
		Params []*TemplateParam
		Decl   Decl
		// Tokens are those of Decl. Parsing them again with the parameters bound gives a tree without dependent names,
		// which the definition of a member outside its class template needs.
		Tokens Range
	}

	// Instantiation is "template Decl" or "extern template Decl".
	Instantiation struct {
		Info
		Extern bool
		Decl   *SimpleDecl
	}

	// DeductionGuide is "Name(params) -> result;".
	DeductionGuide struct {
		Info
		Name string
		Func *FuncOp
	}

	// Namespace is "namespace a::b { Body }". Path is empty for an unnamed one.
	Namespace struct {
		Info
		Inline bool
		Path   []string
		Attrs  []Attr
		Body   Range // of declarations
	}

	// NamespaceAlias is "namespace Name = Target;".
	NamespaceAlias struct {
		Info
		Name   string
		Target *Name
	}

	// UsingNamespace is "using namespace Name;".
	UsingNamespace struct {
		Info
		Name *Name
	}

	// Using is "using a::b, c::d;".
	Using struct {
		Info
		Names []*Name
		Pack  bool // "using Bases::f...;"
	}

	// Alias is "using Name = Type;".
	Alias struct {
		Info
		Name  string
		Attrs []Attr
		Type  *TypeID
	}

	// Linkage is `extern "C" { Body }`, or `extern "C" Decl`, where a SimpleDecl has been given the Extern flag.
	Linkage struct {
		Info
		C    bool
		Body Range // of declarations
		Decl Decl
	}

	// StaticAssert is "static_assert(Cond, Message);".
	StaticAssert struct {
		Info
		Cond    Expr
		Message string
	}

	// AccessLabel is "public:" and the like.
	AccessLabel struct {
		Info
		Access Access
	}

	// Pragma is a pragma. One in the middle of a declaration or statement is delivered before it.
	Pragma struct {
		Info
		Text string
	}

	// Asm is an asm statement or declaration.
	Asm struct {
		Info
		Volatile        bool
		Template        string
		Outputs, Inputs []AsmOperand
		Clobbers        []string
	}
)

// An AsmOperand is `[Name] "Constraint"(X)`.
type AsmOperand struct {
	Name, Constraint string
	X                Expr
}

// A Declarator is one declared name with everything that belongs to it alone.
type Declarator struct {
	Pos      source.Pos
	Name     *Name // nil for an unnamed parameter or bit-field, and with Bindings
	Ops      []TypeOp
	Pack     bool
	Attrs    []Attr
	Bindings []*Name // "auto [a, b]"

	Init       *Init // outside a class
	MemberInit Range // in a class, static or not; see Parser.Init
	Bits       Expr

	Override, Final          bool
	Pure, Defaulted, Deleted bool
	Requires                 *Constraint
	CtorInits                Range // see Parser.CtorInit
	Body                     Range // of statements; a function-try-block holds one Try

	strayFlags Flags // specifiers found inside the declarator, on their way to Specs
}

// Func returns the parameter list if d's own syntax declares a function, else nil.
func (d *Declarator) Func() *FuncOp {
	if len(d.Ops) == 0 {
		return nil
	}
	f, _ := d.Ops[len(d.Ops)-1].(*FuncOp)
	return f
}

// TemplateParamKind says what a template parameter stands for.
type TemplateParamKind uint8

// The kinds of template parameter.
const (
	TypeParam TemplateParamKind = iota
	ValueParam
	TemplateTemplateParam
)

// A TemplateParam is one parameter of a template.
type TemplateParam struct {
	Pos      source.Pos
	Kind     TemplateParamKind
	Name     string // may be empty
	Pack     bool
	Type     *TypeID          // of a ValueParam
	Params   []*TemplateParam // of a TemplateTemplateParam
	Default  *Arg
	Concept  *Name       // that its type must satisfy, or nil
	Requires *Constraint // of the whole list, at its last parameter
}

// An Enumerator is "Name = Value".
type Enumerator struct {
	Info
	Name  string
	Attrs []Attr
	Value Expr // may be nil
}

// A CtorInit initialises one base or member.
type CtorInit struct {
	Info
	Name *Name
	Init *Init
	Pack bool
}

func (*SimpleDecl) isDecl()     {}
func (*TemplateDecl) isDecl()   {}
func (*Instantiation) isDecl()  {}
func (*DeductionGuide) isDecl() {}
func (*Namespace) isDecl()      {}
func (*NamespaceAlias) isDecl() {}
func (*UsingNamespace) isDecl() {}
func (*Using) isDecl()          {}
func (*Alias) isDecl()          {}
func (*Linkage) isDecl()        {}
func (*StaticAssert) isDecl()   {}
func (*AccessLabel) isDecl()    {}
func (*Pragma) isDecl()         {}
func (*Asm) isDecl()            {}
