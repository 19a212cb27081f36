// Package spmd reduces a split kernel to code over plain numbers, which one thread runs and many can run side by side.
//
//	p := a[i]; p.x += f(p.y)      px = load a, 8*i; py = load a, 8*i+4; px = px + py*py
//
// Calls are inlined, structs and small arrays become a variable for each number, a pointer becomes a byte offset into
// an allocation, and short loops are unrolled. What is left has ifs, endless loops, and jumps out of blocks.
package spmd

import (
	"decuda/internal/ir"
	"decuda/internal/source"
)

// A Kernel is what one block does.
type Kernel struct {
	Body  []Stmt
	Shape [3]int // blockDim, with 0 for what is not known
	// Args are Go expressions of the kernel's parameters and of globals, each a number or a pointer.
	Args          []ir.Expr
	Callouts      []ir.Callout
	Bins          []*Allocation // those that are only added to, with the results unused
	DynamicShared bool
	Vars          int // exceeds the ID of every variable that is not a temporary
	Temps         int // likewise for temporaries
	Size          int // roughly, in operations
}

// A Refusal says why a kernel cannot be reduced.
type Refusal struct {
	Pos    source.Pos
	Reason string
}

// A Var holds one number for each thread.
type Var struct {
	ID   int
	Kind ir.Kind
	Temp bool // assigned in one place, which comes before all its uses and in a scope around them
}

// An Allocation is memory whose identity is known when converting.
type Allocation struct {
	Class Class
	Bytes int64 // for each thread, if threads have their own; not known of an Argument
	Arg   int   // of an Argument
	// Interleaved memory keeps the same number of all threads together, so that a uniform index gives adjacent places.
	Interleaved bool
	Constant    bool  // no kernel writes it
	Counter     int64 // the size of an element, if it is among Kernel.Bins
}

// Class tells who owns an Allocation.
type Class uint8

// The classes.
const (
	Argument  Class = iota // Go's memory; two may overlap
	Dynamic                // dynamic shared memory
	Shared                 // the block's
	PerThread              // one copy for each thread of the block
	Private                // one copy for each lane, within one region
)

// An Expr is a computation with no effect.
type Expr struct {
	Op       Op
	Kind     ir.Kind
	Args     []*Expr
	Operator ir.Op       // of a Unary or a Binary
	Literal  *ir.Literal // of a Const
	Var      *Var        // of a Read
	Memory   *Allocation // of an Address
	Name     string      // of a Math
	// Offset is that of an Input in the frame, and Min and Max bound it if they differ.
	Offset, Min, Max int64
}

// Op is the form of an Expr.
type Op uint8

// The forms.
const (
	Const Op = iota
	Read
	Input
	Address // of the first byte, which for Private memory is that of the lane's own copy
	BlockIdx
	Unary
	Binary
	Convert
	Bitcast
	Select // Args[0] ? Args[1] : Args[2]
	Fused  // Args[0]*Args[1] + Args[2], with vir's negations in Offset
	Math   // a function of package vmath
	Rare   // whether Math of the same Name and Args would be wrong
)

// An Access is a number in memory.
type Access struct {
	Kind   ir.Kind
	Memory *Allocation // nil if it is not known
	// Base and Size are those of the allocation, and Offset is in bytes. In PerThread and Private memory Base and Size
	// are nil, and Offset counts within the copy of one thread.
	Base, Size, Offset *Expr
	Thread             *Expr // the rank whose PerThread copy is meant
	Volatile           bool
	Warning            *Callout // if not nil, a load out of range makes this call and gives zero, unless its pointer is null
	Pos                source.Pos
}

// A Stmt is a statement.
type Stmt interface{ stmt() }

type (
	// An Assign sets a variable.
	Assign struct {
		Var   *Var
		Value *Expr
	}

	// A Load sets a temporary from memory.
	Load struct {
		Var  *Var
		From Access
	}

	// A Store writes memory.
	Store struct {
		To    Access
		Value *Expr
	}

	// An Atomic changes memory, and sets the temporary Old unless that is nil.
	Atomic struct {
		Op       ir.Intrinsic
		Unshared bool
		At       Access
		Args     []*Expr
		Old      *Var
	}

	// A Clear zeroes an allocation that is no Argument.
	Clear struct{ Memory *Allocation }

	// A Fence is __threadfence.
	Fence struct{}

	// A Callout runs Go for each thread, with numbers in the lane slots.
	Callout struct {
		Number  int
		Slots   []Slot
		Pure    bool
		Reports bool // it prints or fails, which seldom happens where speed matters
		Pos     source.Pos
		Name    string
	}

	// An If chooses. LiveElse and Live are the variables that may be read from the start of Else on, and after it.
	If struct {
		Cond           *Expr
		Then, Else     []Stmt
		Seldom         bool
		LiveElse, Live Set
		Pos            source.Pos
	}

	// A Block is what a Break leaves. Live are the variables that may be read after it.
	Block struct {
		Body []Stmt
		Live Set

		used bool
	}

	// A Break leaves a Block around it.
	Break struct{ Target *Block }

	// A Loop repeats until a Break. Carried are the variables whose values pass from one trip to the next.
	Loop struct {
		Body    []Stmt
		Carried []*Var
		// Counter, if not nil, lies between Min and Max at the start of each trip.
		Counter  *Var
		Min, Max int64
		Pos      source.Pos

		live Set
	}

	// A Threads runs Body for each thread of the block, with temporaries for its indices.
	Threads struct {
		X, Y, Z, Rank *Var
		Body          []Stmt
		Size          int
	}
)

// A Slot is a number that a Callout takes, a temporary that it sets, or both. The other is nil.
type Slot struct {
	In  *Expr
	Out *Var
}

func (*Assign) stmt()  {}
func (*Load) stmt()    {}
func (*Store) stmt()   {}
func (*Atomic) stmt()  {}
func (*Clear) stmt()   {}
func (*Fence) stmt()   {}
func (*Callout) stmt() {}
func (*If) stmt()      {}
func (*Block) stmt()   {}
func (*Break) stmt()   {}
func (*Loop) stmt()    {}
func (*Threads) stmt() {}

// Walk visits the statements at every depth.
func Walk(stmts []Stmt, visit func(Stmt)) {
	for _, s := range stmts {
		visit(s)
		switch s := s.(type) {
		case *If:
			Walk(s.Then, visit)
			Walk(s.Else, visit)
		case *Block:
			Walk(s.Body, visit)
		case *Loop:
			Walk(s.Body, visit)
		case *Threads:
			Walk(s.Body, visit)
		}
	}
}

// Reads visits the variables that s itself reads.
func Reads(s Stmt, visit func(*Var)) {
	var exprs []*Expr
	switch s := s.(type) {
	case *Assign:
		exprs = []*Expr{s.Value}
	case *Load:
		exprs = s.From.exprs()
	case *Store:
		exprs = append(s.To.exprs(), s.Value)
	case *Atomic:
		exprs = append(s.At.exprs(), s.Args...)
	case *Callout:
		for _, slot := range s.Slots {
			exprs = append(exprs, slot.In)
		}
	case *If:
		exprs = []*Expr{s.Cond}
	}
	for _, e := range exprs {
		e.reads(visit)
	}
}

func (a *Access) exprs() []*Expr { return []*Expr{a.Base, a.Size, a.Offset, a.Thread} }

func (e *Expr) reads(visit func(*Var)) {
	if e == nil {
		return
	}
	if e.Op == Read {
		visit(e.Var)
	}
	for _, arg := range e.Args {
		arg.reads(visit)
	}
}

// Written returns the allocation that s itself may change, which is nil if it may be any.
func Written(s Stmt) (memory *Allocation, writes bool) {
	switch s := s.(type) {
	case *Store:
		return s.To.Memory, true
	case *Atomic:
		return s.At.Memory, true
	case *Clear:
		return s.Memory, true
	case *Fence:
		return nil, true
	case *Callout:
		return nil, !s.Pure
	}
	return nil, false
}

// MayOverlap reports whether a write to one allocation can change the other. Nil stands for any.
func MayOverlap(a, b *Allocation) bool {
	if a != nil && a.Constant || b != nil && b.Constant {
		return false
	}
	return a == nil || b == nil || a == b || a.Class == Argument && b.Class == Argument
}
