// Package ast is the checked program: C++ with every name resolved, every template instantiated,
// every conversion explicit and every expression typed.
package ast

import (
	"decuda/internal/source"
	"decuda/internal/types"
)

// A Program is the translation units that nvcc would link. Entities with equal keys are one entity.
type Program struct {
	Units []*Unit
	Files []*source.File // every file of the user's that was read
	// Paths are those that were read or looked for in vain. While none of them changes, neither does the program.
	Paths []string
}

// Side is a set of the places where code runs.
type Side uint8

// The sides.
const (
	Host Side = 1 << iota
	Device
	Both = Host | Device
)

// A Unit is one file on the command line, checked. A file whose tokens depend on __CUDA_ARCH__ gives two
// units, one for each side; any other gives one.
type Unit struct {
	File *source.File
	Side Side // the code that is to be taken from this unit
	C    bool
	// Decls are the definitions at namespace scope in source order, with members and instantiations where their
	// class or template is. Those of headers are listed only if something reaches them.
	Decls   []Decl
	Classes map[*types.Class]*Class // for each complete class that is polymorphic or has a non-trivial destructor
}

// A Decl is a *Func, a *Var, a *TypeDecl, a *Constant or a *Comment.
type Decl interface{ isDecl() }

// A Func is a function, a member function, a constructor or a destructor.
type Func struct {
	types.Entity
	Kind   FuncKind
	Type   *types.Function
	Class  *types.Class // of a non-static member
	Params []*Var
	// Inits of a constructor cover every base and member that needs one, in the order in which they run.
	Inits []*MemberInit
	// Body is nil until something needs it, and stays nil if the function is bound to Go or defined in another unit.
	// Implicit and defaulted members that are not trivial get one. That of a destructor leaves out members and bases.
	Body *Block

	Side      Side // from __host__ and __device__; a kernel has Device
	Root      bool // a non-template definition in a file on the command line
	Internal  bool // static, or in an unnamed namespace
	Inline    bool // may be defined in several units
	Constexpr bool
	NoReturn  bool
	NoThrow   bool
	Virtual   bool
	Abstract  bool // "= 0"
	// OtherSide is the function that a call means on a side that Side lacks, as with the host's and the device's printf.
	OtherSide *Func
	// InstantiatedAt is the use that first needed this instantiation, and InstantiatedBy the function that holds it.
	InstantiatedAt source.Pos
	InstantiatedBy *Func
}

// FuncKind tells special functions apart.
type FuncKind uint8

// The kinds of function.
const (
	Ordinary FuncKind = iota
	Kernel
	Constructor
	Destructor
)

// A MemberInit initialises a base or a member or, with neither set, delegates to another constructor.
type MemberInit struct {
	Base *types.Base
	Path []*types.Field // the member, after the anonymous structs and unions that hold it
	Init Expr
}

// A Class holds what the end of an object's life and a virtual call need.
type Class struct {
	Destructor *Func // nil if trivial
	Overrides  []Override
}

// An Override names the function that runs when Virtual is called on a complete object of the class.
// There is one for each virtual function of the class and of all its bases.
type Override struct{ Virtual, Final *Func }

// A Var is a variable or a parameter.
type Var struct {
	types.Entity
	Type    types.Type
	Storage Storage
	Space   Space
	// Init is a prvalue of the variable's type or, for a reference, a glvalue. Nil leaves the variable uninitialised.
	Init  Expr
	Count Expr // the outermost length of a variable-length array

	Defined   bool // false for "extern"
	Root      bool
	Internal  bool
	Inline    bool
	Constexpr bool // declared so, or const with a constant initialiser
	Implicit  bool // the counter of a loop that the source does not spell out
}

// Storage is how long a variable lives.
type Storage uint8

// The storage durations.
const (
	Automatic Storage = iota
	StaticLocal
	Global // also a static data member
)

// Space is the CUDA memory space of a variable.
type Space uint8

// The memory spaces.
const (
	NoSpace Space = iota
	DeviceSpace
	ConstantSpace
	ManagedSpace
	SharedSpace
	DynamicSharedSpace // extern __shared__
)

// A TypeDecl defines a *types.Class, a *types.Enum or a *types.Typedef.
type TypeDecl struct{ Type types.Type }

// A Constant is an object-like macro that stands for the same arithmetic constant, or string literal, at every use of it.
type Constant struct {
	types.Entity
	Value Expr
}

// A Comment is comment text that belongs to no declaration or statement.
type Comment struct{ Lines []source.Comment }

func (*Func) isDecl()     {}
func (*Var) isDecl()      {}
func (*TypeDecl) isDecl() {}
func (*Constant) isDecl() {}
func (*Comment) isDecl()  {}
