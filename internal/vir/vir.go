// Package vir is the vector IR: a kernel as SSA over scalars, whole vector registers and lane masks. It names no
// instruction of any processor; a Target gives the width and the few abilities that differ.
//
// Values with no effect float: a Builder shares equal ones and folds constants, and Schedule then puts each where it
// runs least often, which also removes dead code and hoists out of loops.
package vir

import "decuda/internal/source"

// A Target describes a family of processors.
type Target struct {
	Lanes     int // of 32 bits in a register
	Registers int
	// Predicated means that masks have registers of their own, and masked stores cost no more than others.
	Predicated bool
}

// A Kernel is all the vector code of one __global__ function.
type Kernel struct {
	Variants []*Variant
	Sites    []Site
	// Bins are the arguments that the kernel only adds integers to, so that each worker may have a copy.
	Bins []Bin
}

// A Variant is a kernel for one target and one shape of block.
type Variant struct {
	Target Target
	Block  [3]int // zero where any extent serves
	Func   *Func
}

// A Site describes a Check well enough to name the thread that failed it.
type Site struct {
	Pos   source.Pos
	Store bool
	Size  int64 // of one lane's access
	Scale int64 // the first lane's byte offset is the index checked times Scale
	Lanes int   // checked at once, side by side
	Row   int   // lanes in a row of the tile
}

// MaskedLanes in a Site means that its Check has a bit for each lane that is on, and the index of the tile's lane 0.
const MaskedLanes = 0

// A Bin is a pointer argument whose elements of Size bytes are counters.
type Bin struct{ Arg, Size int }

// A Func runs a range of blocks. All its state lies in a frame (see Frame), so it can stop and go on at any Call or Repeat.
type Func struct {
	Blocks     []*Block // a block follows its dominators, and a loop's blocks are adjacent
	Values     int      // exceeds every Value's ID
	FrameBytes int64    // before spills
}

// A Block is straight-line code. Each successor of a Branch has no other predecessor.
type Block struct {
	ID           int // its place in Func.Blocks
	Phis, Values []*Value
	End          *Value // a Jump, Branch, Repeat or Return
	Preds, Succs []*Block
	Weight       float64 // how often it may run, relative to the entry
	Loops        int     // around it
	Heat         int     // Loops, less what is taken off for code that matters less
	Cold         bool

	dominator *Block
	depth     int // in the dominator tree
}

// A Value is an operation and its result.
type Value struct {
	ID       int
	Op       Op
	Type     Type
	Mem      Mem
	Args     []*Value
	Imm, Aux int64
	// Min and Max bound an integer, taken as signed, in every lane.
	Min, Max int64
	Zeros    int    // low bits of a scalar that are known to be 0
	Block    *Block // before Schedule, the earliest block for a floating value

	origin *Block // where a floating value was first asked for
}

// Type is the class and lane size of a value. Bits have no type: operations say how they read them.
type Type uint8

// The types. A V64 or an M64 has half as many lanes as a V32; a Builder's users see two of them joined by a Pair.
const (
	None Type = iota
	S32
	S64
	V32
	V64
	M32
	M64
)

// IsScalar reports whether t is S32 or S64.
func (t Type) IsScalar() bool { return t == S32 || t == S64 }

// IsMask reports whether t is M32 or M64.
func (t Type) IsMask() bool { return t == M32 || t == M64 }

// Bits returns the size of a scalar or a lane.
func (t Type) Bits() int64 {
	if t == S64 || t == V64 || t == M64 {
		return 64
	}
	return 32
}

// Mem is the form of a number in memory. Those below 32 bits are extended when loaded.
type Mem uint8

// The forms.
const (
	NoMem Mem = iota
	Int8
	Uint8
	Int16
	Uint16
	Bits32
	Bits64
)

// Size returns the size in bytes.
func (m Mem) Size() int64 { return [...]int64{0, 1, 1, 2, 2, 4, 8}[m] }

// Cond is a comparison. Below and its kin are unsigned.
type Cond int64

// The comparisons, each beside its opposite.
const (
	Eq Cond = iota
	Ne
	Lt
	Ge
	Gt
	Le
	Below
	AboveEq
	Above
	BelowEq
)

// Not returns the opposite comparison of integers.
func (c Cond) Not() Cond { return c ^ 1 }

// Swap returns the comparison that holds with the operands exchanged.
func (c Cond) Swap() Cond {
	return [...]Cond{Eq, Ne, Gt, Le, Lt, Ge, Above, BelowEq, Below, AboveEq}[c]
}

// Rounding is a direction for Round.
type Rounding int64

// The directions.
const (
	ToEven Rounding = iota
	Down
	Up
	ToZero
)

// Op is an operation.
type Op uint8

// Floating operations, which neither trap nor touch memory that changes.
const (
	Const Op = iota // Imm, plus Aux times the lane's number; a mask is 0 or -1
	Frame           // the frame's address
	Input           // the scalar at offset Imm of the frame, which does not change while the code runs
	Pair            // two V64 as one; never scheduled
	Splat           // a scalar in every lane
	First           // lane 0

	Add
	Sub
	Mul     // not of V64
	MulLow  // V64: the product of the low halves, signed if Imm is 1
	MulHigh // V32: the high half of the unsigned product with Args[1], which is the same in every lane
	Div     // scalar; signed if Imm is 1; the divisor is not 0, nor -1 if signed
	Rem     // as Div
	And
	Or
	Xor
	AndNot // x &^ y
	Shl    // a vector's count may be too large, and then shifts all out; a scalar's may not
	Shr
	Sar // not of V64
	Min // V32; signed if Imm is 1
	Max
	TrailingZeros // scalar
	LeadingZeros
	OnesCount
	Compare // by Cond Imm. Scalars give an S32, 0 or 1; vectors give a mask, by Eq or Gt only
	Select  // Args[0] ? Args[1] : Args[2]
	Permute // V32: in each lane, the lane of Args[0] that Args[1] names, modulo the number of lanes
	Arrange // as Permute, by the hexadecimal digits of Imm from the lowest on; it moves words of 32 bits
	Shuffle // in each four words: two of those of Args[0] and two of Args[1], by the pairs of bits in Imm
	Blend   // Args[0], with those words of Args[1] for which Imm has a bit

	FAdd
	FSub
	FMul
	FDiv
	FSqrt
	FRsqrt // V32 of a Predicated target: 1/sqrt(x) to 14 bits
	FMin   // x < y ? x : y
	FMax   // x > y ? x : y
	FMA    // x*y + z; bit 0 of Imm negates z, and bit 1 the product
	Round
	FCompare // by Eq, Ne, Lt or Le

	SignExtend  // S32 to S64, or the lower half of a V32 to a V64
	ZeroExtend  // likewise
	Truncate    // S64 to S32, or a V64 to the lower half of a V32
	IntToFloat  // from signed 32 bits: a V32 to a V32, or its lower half to a V64
	FloatToInt  // to signed 32 bits, or the least of them if out of range: the reverse of IntToFloat
	FloatWiden  // the lower half of a V32 to a V64
	FloatNarrow // the reverse
	Upper       // the upper half of a V32, as the lower
	Concat      // two lower halves as one V32
	MaskHalf    // half Imm of an M32, as an M64
	MaskJoin    // the reverse
	MaskBits    // an M32 as an S64, a bit for each lane; two for each lane of an M64, unless the target is Predicated
)

// Operations that stay in their blocks, in order. The address of an access is Args[0] + Args[1]*Aux + Imm.
const (
	Phi       Op = iota + MaskBits + 1
	Load         // a scalar or a vector; with a mask in Args[2], other lanes are not touched
	LoadSplat    // one number into every lane
	LoadQuad     // four words, into every four
	Gather       // Args[1] is a V32 of signed indices, Args[2] a mask

	Store       // Args[2]; with a mask in Args[3], other lanes are not touched
	Scatter     // as Gather, with the value in Args[2] and the mask in Args[3]; the last lane wins
	AtomicAdd   // adds Args[2] and gives the old value
	CompareSwap // stores Args[3] if the old value, which it gives, is Args[2]
	Prefetch    // never faults
	Fence
	Check // stops with a fault at site Imm unless Args[0] is Below Args[1]; Args[2] is the object's size, Args[3] the first lane
	Call  // lets Go run callout Imm

	Jump
	Branch // to Succs[0] if Args compare by Cond Imm, else to Succs[1]
	Repeat // jumps back, after letting Go's scheduler run if enough work has been done; Imm is the work of one trip
	Return
)

func (op Op) floats() bool    { return op < Phi }
func (op Op) hasEffect() bool { return op >= Store }

// Constant returns v's value if it is the same constant in every lane.
func (v *Value) Constant() (int64, bool) {
	if v.Op == Pair && v.Args[0] == v.Args[1] {
		v = v.Args[0]
	}
	return v.Imm, v.Op == Const && v.Aux == 0
}

// Is reports whether v is the constant c in every lane.
func (v *Value) Is(c int64) bool {
	value, ok := v.Constant()
	return ok && value == c
}

// Split returns the scalar v as root + c. The root of a constant is nil.
func (v *Value) Split() (root *Value, c int64) {
	switch {
	case v.Op == Const:
		return nil, v.Imm
	case v.Op == Add && v.Args[1].Op == Const:
		return v.Args[0], v.Args[1].Imm
	}
	return v, 0
}

// Dominates reports whether every path to other passes through b.
func (b *Block) Dominates(other *Block) bool {
	for other.depth > b.depth {
		other = other.dominator
	}
	return other == b
}

func commonDominator(a, b *Block) *Block {
	for a != b {
		if a.depth > b.depth {
			a = a.dominator
		} else {
			b = b.dominator
		}
	}
	return a
}
