package syntax

// A Condition is an expression, or the declaration of one variable. Both are nil in "for (;;)".
type Condition struct {
	Expr Expr
	Decl *SimpleDecl
}

// The body of every if, loop and switch is a Range of statements, with or without braces in the source.
// Labels are statements of their own, and an empty statement is not delivered.
type (
	// Block is "{ Body }".
	Block struct {
		Info
		Body Range
	}

	// ExprStmt is "X;".
	ExprStmt struct {
		Info
		X Expr
	}

	// If is an if statement. At most one of ElseIf and Else is set; an "else if" may arrive in either.
	If struct {
		Info
		Constexpr bool
		Init      Stmt
		Cond      Condition
		Then      Range
		ElseIf    *If
		Else      Range
	}

	// Switch is a switch statement.
	Switch struct {
		Info
		Init Stmt
		Cond Condition
		Body Range
	}

	// While is a while loop.
	While struct {
		Info
		Cond Condition
		Body Range
	}

	// Do is a do loop.
	Do struct {
		Info
		Body Range
		Cond Expr
	}

	// For is a for loop. Init, the condition and Post may be absent.
	For struct {
		Info
		Init Stmt
		Cond Condition
		Post Expr
		Body Range
	}

	// RangeFor is "for (Decl : X) Body". X may be an InitList.
	RangeFor struct {
		Info
		Init Stmt // or nil
		Decl *SimpleDecl
		X    Expr
		Body Range
	}

	// Case is "case Value:", GNU's "case Value ... Last:", or "default:" when Value is nil.
	Case struct {
		Info
		Value, Last Expr
	}

	// Label is "Name:".
	Label struct {
		Info
		Name string
	}

	// Goto is "goto Label;".
	Goto struct {
		Info
		Label string
	}

	// Break is "break;".
	Break struct{ Info }

	// Continue is "continue;".
	Continue struct{ Info }

	// Return is "return X;". X may be nil or an InitList.
	Return struct {
		Info
		X Expr
	}

	// Try is a try block with its handlers.
	Try struct {
		Info
		Body     Range
		Handlers []Handler
	}
)

// A Handler is "catch (Param) { Body }". Param is nil for "...".
type Handler struct {
	Param *Param
	Body  Range
}
