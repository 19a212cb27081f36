package simt

import "decuda/internal/ir"

// vectorPath returns the statements that send a launch of the kernel f to its vector code.
func vectorPath(f *ir.Func, cfg *ir.Var) []ir.Stmt {
	v := f.Vector
	if v == nil {
		return nil
	}
	suits := ir.CallRuntime("Suits", ir.Reads, ir.Bool, ir.Use(v.Table), ir.Use(cfg))
	launch := ir.CallRuntime("Launch", ir.Writes, ir.Error, append([]ir.Expr{ir.Use(v.Table), ir.Use(cfg)}, v.Args...)...)
	return []ir.Stmt{when(f.Pos, suits, &ir.Return{StmtInfo: ir.At(f.Pos), Value: launch})}
}
