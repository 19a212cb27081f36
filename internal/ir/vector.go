package ir

import (
	"slices"

	"decuda/internal/source"
	"decuda/internal/vir"
)

// A VectorKernel is the vector path of a kernel. The finished kernel begins with
//
//	if Table.Suits(cfg) { return Table.Launch(cfg, Args...) }
//
// The emitter names and writes Table, a *simd.Kernel.
type VectorKernel struct {
	Table     *Var
	Args      []Expr // numbers and pointers, of the kernel's parameters and of globals
	Code      *vir.Kernel
	MaxBlocks int64 // along X
	Callouts  []Callout
}

// A Callout is a call that vector code leaves to Go, which makes it for each thread in turn.
type Callout struct {
	Func     Binding // a method of the first argument, if it has no package and begins with a capital
	TypeArgs []Type
	Args     []CalloutArg
	Result   CalloutArg // its Type is nil if there is none
	Pos      source.Pos
}

// Same reports whether two callouts can share their Go.
func (c Callout) Same(d Callout) bool {
	return c.Func == d.Func && c.Result == d.Result && c.Pos == d.Pos && slices.Equal(c.Args, d.Args) && slices.Equal(c.TypeArgs, d.TypeArgs)
}

// A CalloutArg is one argument of a Callout, or its result.
type CalloutArg struct {
	Form ArgForm
	// Type holds no pointers. Its numbers are in the lane slots from Slot on, and Layout places them as simd.Load says.
	Type   Type
	Slot   int
	Layout string
	Text   string
}

// ArgForm says what a CalloutArg passes.
type ArgForm uint8

// The forms.
const (
	PassValue   ArgForm = iota
	PassRef             // the address of a copy, which goes back to the slots afterwards
	PassAddress         // the address of the object itself, which has been checked
	PassTexture         // the texture object with that number
	PassText            // a Go string
	PassBlock           // the *cuda.Block
	PassPlace           // the program.Place of the call
)
