package tidy

import (
	"slices"

	"decuda/internal/ir"
)

type reachability struct {
	reached map[ir.Decl]bool
	pending []ir.Decl
}

// Prune drops what came from a built-in header, if the passes have left no use of it.
func Prune(p *ir.Program) {
	r := &reachability{reached: map[ir.Decl]bool{}}
	for _, d := range p.Decls {
		if pos := d.Info().Pos; !pos.IsBuiltin() || d.Info().Public && p.Main == nil {
			r.reach(d)
		}
	}
	for _, f := range p.Inits {
		r.reach(f)
	}
	for len(r.pending) > 0 {
		d := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		r.follow(d)
	}
	p.Decls = slices.DeleteFunc(p.Decls, func(d ir.Decl) bool { return !r.reached[d] })
}

func (r *reachability) reach(d ir.Decl) {
	if !r.reached[d] {
		r.reached[d] = true
		r.pending = append(r.pending, d)
	}
}

func (r *reachability) follow(d ir.Decl) {
	switch d := d.(type) {
	case *ir.Func:
		r.typ(d.Signature())
		r.types(d.TypeArgs)
		if d.Receiver != nil {
			r.reach(d.Receiver)
		}
		if d.Body != nil {
			ir.WalkStmts(d.Body, func(s ir.Stmt) bool {
				if declare, ok := s.(*ir.Declare); ok {
					r.typ(declare.Var.Type)
				}
				ownExprs(s, r.expr)
				return true
			})
		}
	case *ir.Var:
		r.typ(d.Type)
		r.value(d.Init)
	case *ir.Constant:
		r.value(d.Value)
	case *ir.Alias:
		for _, c := range d.Enumerators {
			r.reach(c)
		}
	case *ir.Struct:
		r.types(d.TypeArgs)
		for _, f := range d.Fields {
			r.typ(f.Type)
		}
	}
}

func (r *reachability) value(e ir.Expr) {
	if e != nil {
		ir.Inspect(e, func(e ir.Expr) bool {
			r.expr(e)
			return true
		})
	}
}

func (r *reachability) expr(e ir.Expr) {
	switch e := e.(type) {
	case *ir.FuncRef:
		r.reach(e.Func)
	case *ir.ConstantRef:
		r.reach(e.Constant)
	case *ir.VarRef:
		if e.Var.Global {
			r.reach(e.Var)
		}
	case *ir.Literal, *ir.Text, *ir.Zero, *ir.Closure, *ir.Addr, *ir.Decay, *ir.Convert, *ir.Composite, *ir.Make:
		r.typ(e.Type())
	}
}

func (r *reachability) types(types []ir.Type) {
	for _, t := range types {
		r.typ(t)
	}
}

func (r *reachability) typ(t ir.Type) {
	switch t := t.(type) {
	case *ir.Alias:
		r.reach(t)
	case *ir.Struct:
		r.reach(t)
	case *ir.Pointer:
		r.typ(t.Elem)
	case *ir.Array:
		r.typ(t.Elem)
		r.value(t.Spelling)
	case *ir.Signature:
		r.types(t.Params)
		r.typ(t.Result)
	}
}
