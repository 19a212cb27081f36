package simt

import "decuda/internal/ir"

// vectorPath returns the statements that send a launch of the kernel f to its vector code.
func vectorPath(f *ir.Func, cfg *ir.Var) []ir.Stmt {
	return nil
}
