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
	Func   Binding // a method if it has no package and its first argument is the block
	Args   []CalloutArg
	Result Kind // goes to lane slot 0; NoKind if there is none
	Pos    source.Pos
}

// Same reports whether two callouts can share their Go.
func (c Callout) Same(d Callout) bool {
	return c.Func == d.Func && c.Result == d.Result && c.Pos == d.Pos && slices.Equal(c.Args, d.Args)
}

// A CalloutArg is one argument of a Callout.
type CalloutArg struct {
	Form ArgForm
	Kind Kind
	Slot int
	Text string
}

// ArgForm says what a CalloutArg passes.
type ArgForm uint8

// The forms.
const (
	PassNumber ArgForm = iota // the Kind in the lane slot
	PassRef                   // its address
	PassText                  // a Go string
	PassBlock                 // the *cuda.Block
)
