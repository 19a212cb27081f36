package analysis

import "decuda/internal/ir"

// RootVar returns the variable that the place x is or is part of, or nil if x is reached through a pointer.
func RootVar(x ir.Expr) *ir.Var {
	if ref, ok := ir.Outermost(x).(*ir.VarRef); ok {
		return ref.Var
	}
	return nil
}

// A Usage is what some code does with one variable.
type Usage struct {
	Declare      *ir.Declare  // nil for a parameter or a global
	Assigns      []*ir.Assign // to the variable or a part of it
	Mentions     int          // every reference, those that assign included
	AddressTaken bool         // of the variable or a part of it
}

// Usages maps variables to what is done with them.
type Usages map[*ir.Var]*Usage

// UsagesIn returns the usage of every variable that the statements declare or mention.
func UsagesIn(stmts ...ir.Stmt) Usages {
	all := Usages{}
	for _, s := range stmts {
		ir.WalkStmts(s, func(s ir.Stmt) bool {
			switch s := s.(type) {
			case *ir.Declare:
				all.Of(s.Var).Declare = s
			case *ir.Assign:
				if v := RootVar(s.Dst); v != nil {
					all.Of(v).Assigns = append(all.Of(v).Assigns, s)
				}
			}
			ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, all.note) })
			return true
		})
	}
	return all
}

// UsagesOf returns the usage of every variable in the program.
func UsagesOf(p *ir.Program) Usages {
	var bodies []ir.Stmt
	for _, f := range p.Funcs() {
		bodies = append(bodies, f.Body)
	}
	all := UsagesIn(bodies...)
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok && v.Init != nil {
			ir.Inspect(v.Init, all.note)
		}
	}
	return all
}

func (all Usages) note(e ir.Expr) bool {
	var addressed ir.Expr
	switch e := e.(type) {
	case *ir.VarRef:
		all.Of(e.Var).Mentions++
	case *ir.Addr:
		addressed = e.X
	case *ir.Decay:
		addressed = e.X
	}
	if v := RootVar(addressed); v != nil {
		all.Of(v).AddressTaken = true
	}
	return true
}

// Of returns the usage of v, which is empty if v does not occur.
func (all Usages) Of(v *ir.Var) *Usage {
	u := all[v]
	if u == nil {
		u = new(Usage)
		all[v] = u
	}
	return u
}

// IsFixed reports whether v keeps the value that it starts with, as far as the code that was examined goes.
func (all Usages) IsFixed(v *ir.Var) bool {
	u := all.Of(v)
	return len(u.Assigns) == 0 && !u.AddressTaken
}
