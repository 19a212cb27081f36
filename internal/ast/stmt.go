package ast

import (
	"decuda/internal/source"
	"decuda/internal/types"
)

// A Stmt is a statement. Declarations in conditions, range-for, structured bindings and "if constexpr"
// have been rewritten into the forms here.
type Stmt interface{ Info() *StmtInfo }

// StmtInfo is what every statement has.
type StmtInfo struct {
	Pos      source.Pos
	Comments source.Comments
}

// Info returns s.
func (s *StmtInfo) Info() *StmtInfo { return s }

type (
	// A Block is a scope.
	Block struct {
		StmtInfo
		Stmts []Stmt
	}

	// An Empty does nothing, but may carry comments.
	Empty struct{ StmtInfo }

	// A VarDecl declares one local variable.
	VarDecl struct {
		StmtInfo
		Var *Var
	}

	// An ExprStmt evaluates X and discards it.
	ExprStmt struct {
		StmtInfo
		X Expr
	}

	// An If has a bool condition. Else may be nil.
	If struct {
		StmtInfo
		Init       []Stmt
		Cond       Expr
		Then, Else Stmt
	}

	// A For is a for or while loop. Cond and Post may be nil.
	For struct {
		StmtInfo
		Init []Stmt
		Cond Expr
		Post Expr
		Body Stmt
	}

	// A DoWhile is a do loop.
	DoWhile struct {
		StmtInfo
		Body Stmt
		Cond Expr
	}

	// A Switch has a promoted tag. Its Case marks may lie at any depth of Body.
	Switch struct {
		StmtInfo
		Init []Stmt
		Tag  Expr
		Body *Block
	}

	// A Case marks a place in a switch; the statement that it labels follows it in the block.
	Case struct {
		StmtInfo
		X     Expr // as written, converted to the tag's type; nil for "default"
		Value int64
	}

	// A Label marks a place for Goto; the statement that it labels follows it in the block.
	Label struct {
		StmtInfo
		Name string
	}

	// A Goto jumps to the Label of that name.
	Goto struct {
		StmtInfo
		Name string
	}

	// A Break leaves the innermost loop or switch.
	Break struct{ StmtInfo }

	// A Continue ends this round of the innermost loop.
	Continue struct{ StmtInfo }

	// A Return has a prvalue of the result type, a glvalue for a reference, or nil.
	Return struct {
		StmtInfo
		X Expr
		// Local is the variable that X copies or moves, if the named return value optimisation may apply.
		Local *Var
	}

	// A Try is a try block with its handlers.
	Try struct {
		StmtInfo
		Body     *Block
		Handlers []*Handler
	}

	// An Asm is inline assembly: PTX in device code.
	Asm struct {
		StmtInfo
		Template        string
		Outputs, Inputs []AsmOperand
	}
)

// A Handler is one catch clause. One that catches by value arrives as a reference and a copy at the top of Body.
type Handler struct {
	Type types.Type // without reference and qualifiers; nil for "..."
	Var  *Var       // a reference to the exception, or nil
	Body *Block
}

// An AsmOperand is a glvalue for an output, and a prvalue for an input.
type AsmOperand struct {
	Constraint string
	X          Expr
}
