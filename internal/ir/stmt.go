package ir

import "decuda/internal/source"

// A Stmt is a statement.
type Stmt interface{ Info() *StmtInfo }

// StmtInfo is what every statement has. A pass that makes several statements of one gives all its Pos, and the first its comments.
type StmtInfo struct {
	Pos      source.Pos
	Comments source.Comments
}

// Info returns s.
func (s *StmtInfo) Info() *StmtInfo { return s }

// At returns the information for a new statement at pos.
func At(pos source.Pos) StmtInfo { return StmtInfo{Pos: pos} }

// A Label identifies the target of a jump. The emitter prints it only where Go needs it.
type Label struct{ Name string }

type (
	// A Block is a scope. With a Label, a Break can leave it.
	Block struct {
		StmtInfo
		Label *Label
		Stmts []Stmt
	}

	// An Empty does nothing, but may carry comments.
	Empty struct{ StmtInfo }

	// A Declare makes a fresh local variable, zeroed if Init is nil.
	Declare struct {
		StmtInfo
		Var  *Var
		Init Expr
	}

	// An Assign stores to the place Dst. With an Op it is "Dst op= Src", typed as the Binary would be; Dst is then a number.
	Assign struct {
		StmtInfo
		Op       Op
		Dst, Src Expr
	}

	// An Eval makes a call and discards the result.
	Eval struct {
		StmtInfo
		Call *Call
	}

	// An If has a Bool condition. Else may be nil.
	If struct {
		StmtInfo
		Cond       Expr
		Then, Else *Block
	}

	// A Loop is C's for loop. Init and Post are never nil, and hold no jump out of themselves; a nil Cond is true.
	// Variables of Init are in scope in the rest, and there is one of each for the whole loop.
	Loop struct {
		StmtInfo
		Label *Label
		Init  *Block
		Cond  Expr
		Post  *Block
		Body  *Block
	}

	// A Switch runs the case that holds the integer Tag, else the default.
	Switch struct {
		StmtInfo
		Label *Label
		Tag   Expr
		Cases []*Case
	}

	// A Break leaves the enclosing Loop, Switch, Block or Threads that has the label.
	Break struct {
		StmtInfo
		Target *Label
	}

	// A Continue goes on to the Post of the enclosing Loop, or to the next thread of the Threads, that has the label.
	Continue struct {
		StmtInfo
		Target *Label
	}

	// A Return leaves the function. Value is nil if the result is Void.
	Return struct {
		StmtInfo
		Value Expr
	}

	// A Goto jumps to a Mark. Both exist only before the structuring pass, and in what the last pass writes for Go.
	Goto struct {
		StmtInfo
		Target *Label
	}

	// A Mark is the target of a Goto.
	Mark struct {
		StmtInfo
		Label *Label
	}

	// A Try runs Body and, if a C++ exception leaves it, runs Handler with the exception in Caught. Either may jump or return.
	Try struct {
		StmtInfo
		Body    *Block
		Caught  *Var
		Handler *Block
	}

	// A Launch starts a kernel. Grid and Block are cuda.Dim3, Shared is a Uint64; Shared and Stream may be nil.
	Launch struct {
		StmtInfo
		Kernel                      Expr
		Grid, Block, Shared, Stream Expr
		Args                        []Expr
	}

	// A Threads runs Body once for each thread of a block, in any order or side by side; it holds no barrier.
	// It exists from the splitting of kernels until they become plain loops.
	Threads struct {
		StmtInfo
		Label *Label
		// X, Y and Z are threadIdx, as Uint32, and Rank is the thread's number in its block. Body does not assign them.
		// Y and Z are nil if every launch is flat; Rank may be nil if unused.
		X, Y, Z, Rank *Var
		BlockDim      Expr // a cuda.Dim3 that Body does not change
		Body          *Block
	}
)

// A Case is one arm of a Switch, and a scope of its own.
type Case struct {
	Values      []Expr // constants of the tag's type
	Default     bool
	Body        *Block
	Fallthrough bool // the end of Body goes on into the next case
}
