// Package ir is the typed, structured tree on which all passes work. It keeps the user's names, comments and
// positions, and has no C++ left in it.
//
// Nodes form a tree: no statement or expression stands in two places. Assignments are statements, so only a Call can
// have an effect. Operands run from left to right, and lowering lifts a call into a statement of its own wherever
// Go's looser order (a variable may be read before or after a call beside it) could change the result.
package ir

import (
	"strings"

	"decuda/internal/source"
)

// A Program is one Go package to be.
type Program struct {
	Options Options
	// Inputs are the files on the command line.
	Inputs []*source.File
	// Decls are in source order. Each goes to the Go file of its position; those of built-in headers share one.
	// Bound symbols are not listed.
	Decls []Decl
	// Inits run in order before Main, and hold every initialiser that is not constant.
	Inits   []*Func
	Main    *Func     // nil for a package of kernels
	Kernels []*Kernel // set by the splitting of kernels
	// Merged are the kernels that have a vector path of their own, but share a generic function. They have no body.
	Merged  []*Func
	Remarks []Remark
}

// Options are the user's choices that passes and the emitter obey.
type Options struct {
	NoSIMD          bool
	StrictFP        bool // --fp=strict
	GeneralPointers bool // --pointers=general
	LenientReads    bool // --reads=lenient
	PadAllocations  bool // --allocations=padded
	Sanitize        bool
	Arch            int  // 90 for sm_90
	Verify          bool // run Check after every pass
	Observe         bool // report downloads to decuda diff
	ReverseThreads  bool // with Observe: run threads in the opposite order
	Lowering        Lowering
}

// A Remark is one line of the summary: what became of a kernel, an allocation or a copy.
type Remark struct {
	Topic   Topic
	Subject string // the kernel or the variable
	Pos     source.Pos
	Text    string
}

// Topic sorts remarks.
type Topic uint8

// The topics.
const (
	Vectorized    Topic = iota
	NotVectorized       // Pos and Text give the reason
	SlowFallback        // barriers needed a slower lowering
	Explanation         // shown only by --explain
	Dropped             // an allocation or a copy is gone
	Kept                // one stays; Text says why
)

// A Symbol is what every package-level thing has.
type Symbol struct {
	Name string // the source's, unqualified; operators have words ("add", "index")
	// Qualifiers and Suffixes make the Go name unique, and are used only as far as needed: namespaces and classes
	// before Name, innermost last; template arguments and parameter types after it.
	Qualifiers, Suffixes []string
	Instance             bool // of a template: the Go name always has the template arguments, which are all of Suffixes
	Public               bool // has external linkage and is defined in the user's files
	Bound                Binding
	Pos                  source.Pos
	Comments             source.Comments
	Origin               Origin // of a function or a struct
	// Generic is the function or the struct that stands for this one in Go, with its TypeArgs. The program lists only that.
	Generic Decl
}

// Info returns s.
func (s *Symbol) Info() *Symbol { return s }

// IsBound reports whether the symbol is defined in Go already.
func (s *Symbol) IsBound() bool { return s.Bound.Name != "" }

// A Binding names something in Go. Package is a folder of runtime/ ("libc") or a path of the standard library
// ("math/bits"); it is empty for a method and for a Go builtin.
type Binding struct{ Package, Name string }

// ParseBinding splits "libc.Puts".
func ParseBinding(name string) Binding {
	dot := strings.LastIndexByte(name, '.')
	return Binding{Package: name[:max(dot, 0)], Name: name[dot+1:]}
}

// A Decl is a *Func, a *Var, a *Constant, a *Struct, an *Alias or a *Note.
type Decl interface{ Info() *Symbol }

// A Note is comments that belong to no declaration.
type Note struct{ Symbol }

// A Constant is a named constant: a macro, an enumerator, or a const variable with a constant value.
type Constant struct {
	Symbol
	Value Expr // of a Kind; a Literal, or operators over literals and other constants
}

// Side is a set of the places where code runs. It decides the arithmetic: on the device, conversions from floating
// point saturate, integer division by zero does not trap, and products may fuse. A function is on Both sides only
// if it does nothing that differs; its products do not fuse.
type Side uint8

// The sides.
const (
	Host Side = 1 << iota
	Device
	Both = Host | Device
)

// Effect is the most that a call can do.
type Effect uint8

// The effects.
const (
	Writes Effect = iota // anything
	Reads                // reads memory, changes nothing
	Pure                 // depends on its arguments alone
)

// A Func is a function.
type Func struct {
	Symbol
	Params []*Var
	Result Type // Void for none
	// ResultIsReference says that the result is a C++ reference, and so refers to an object.
	ResultIsReference bool
	Variadic          bool   // takes "...any" after Params
	Body              *Block // nil if bound
	// Receiver is the struct whose member this is, and to which Params[0] points. If that is a Ref, it is a Go method.
	Receiver *Struct
	Side     Side
	// Kernel marks a __global__ function. Until the threads pass, Body is what one thread does.
	Kernel     bool
	Vector     *VectorKernel // of a kernel that has a vector path
	Intrinsic  Intrinsic
	Effect     Effect // of a bound function
	Throws     bool
	NoReturn   bool
	TypeArgs   []Type // of Generic, or the explicit ones of a bound generic function
	TypeParams []*TypeParam
}

// Signature returns the type of a pointer to f.
func (f *Func) Signature() *Signature {
	s := &Signature{Result: f.Result, Variadic: f.Variadic}
	for _, p := range f.Params {
		s.Params = append(s.Params, p.Type)
	}
	return s
}

// A Var is a variable or a parameter. Locals may share a name; the emitter keeps them apart.
type Var struct {
	Symbol
	Type      Type
	Global    bool // also a static local, which lowering moves out
	Space     Space
	Init      Expr // of a global: nil for zero, or an expression with no effect that reads no variable
	ReadOnly  bool // declared const
	Temporary bool // made by a pass, so its name means nothing to the user
	Reference bool // a C++ reference or "this", and so never null
}

// Space is the CUDA memory space of a variable.
type Space uint8

// The memory spaces. A shared variable is a Global wherever it was declared, until the threads pass gives each
// block its own; a dynamic one is an array of length 0, used only through Decay.
const (
	NoSpace Space = iota
	DeviceSpace
	ConstantSpace
	ManagedSpace
	SharedSpace
	DynamicSharedSpace
)

// Funcs returns the functions that have a body, in order.
func (p *Program) Funcs() []*Func {
	var funcs []*Func
	for _, d := range p.Decls {
		if f, ok := d.(*Func); ok && f.Body != nil {
			funcs = append(funcs, f)
		}
	}
	return funcs
}

// Remark adds a line to the summary.
func (p *Program) Remark(topic Topic, subject string, pos source.Pos, text string) {
	p.Remarks = append(p.Remarks, Remark{topic, subject, pos, text})
}
