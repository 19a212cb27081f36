package closure

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/inline"
)

// convert replaces the lambdas that f makes and calls. Variables keep their types until all functions are converted.
func (c *converter) convert(f *ir.Func) {
	ir.RewriteStmts(f.Body, func(s ir.Stmt) (stmts []ir.Stmt) {
		declare, declares := s.(*ir.Declare)
		if declares && declare.Init == nil && c.lambdaOf(declare.Var.Type) != nil {
			declare.Init = &ir.Zero{Of: declare.Var.Type}
		}
		ir.Exprs(s, func(root *ir.Expr) {
			*root = ir.Rewrite(*root, func(e ir.Expr) ir.Expr {
				if !isConstruction(e) || c.lambdaOf(e.Type()) == nil {
					return e
				}
				literal, copies := c.literal(c.lambdaOf(e.Type()), capturesOf(e))
				for _, d := range copies {
					d.Pos, stmts = s.Info().Pos, append(stmts, d)
				}
				return literal
			})
		})
		if len(stmts) > 0 {
			first, last := stmts[0].Info(), s.Info()
			first.Comments, last.Comments = last.Comments, first.Comments
		}
		return append(stmts, s)
	})
}

// literal returns the function literal of l, and the declarations of the copies that it uses.
func (c *converter) literal(l *lambda, captures []ir.Expr) (literal ir.Expr, copies []*ir.Declare) {
	c.convert(l.method)
	values := map[*ir.Field]ir.Expr{}
	for i, field := range l.method.Receiver.Fields {
		if values[field] = captures[i]; c.shared(l, captures[i]) == nil {
			v := &ir.Var{Symbol: ir.Symbol{Name: field.Name}, Type: field.Type, Temporary: true}
			values[field], copies = ir.Use(v), append(copies, &ir.Declare{Var: v, Init: captures[i]})
		}
	}
	ir.RewriteExprs(l.method.Body, func(e ir.Expr) ir.Expr {
		if field := l.capturedField(e); field != nil {
			return ir.Clone(values[field])
		}
		return inline.Direct(e)
	})
	c.dropAliases(l.method.Body)
	f := &ir.Func{Params: l.method.Params[1:], Result: l.method.Result, Side: l.method.Side, Body: l.method.Body}
	return &ir.Closure{Func: f}, copies
}

// dropAliases removes the temporaries that held a captured reference, and are now just the address of a variable.
func (c *converter) dropAliases(body *ir.Block) {
	// To Go, a store is no use of a variable, so an alias that is not read may be its only one.
	reads, aliases := map[*ir.Var]int{}, map[*ir.Var]ir.Expr{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		reads[ir.VarOf(e)]++
		return true
	})
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok {
			reads[ir.VarOf(analysis.AccessedThrough(assign.Dst))]--
		}
		return true
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		declare, ok := s.(*ir.Declare)
		if !ok || !declare.Var.Temporary || c.changed[declare.Var] {
			return []ir.Stmt{s}
		}
		if addr, ok := declare.Init.(*ir.Addr); !ok || addr.Of.Rep != ir.Ref || ir.VarOf(addr.X) == nil || reads[declare.Var] == 0 {
			return []ir.Stmt{s}
		}
		aliases[declare.Var] = declare.Init
		return ir.OnlyComments(s)
	})
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if address := aliases[ir.VarOf(e)]; address != nil {
			return ir.Clone(address)
		}
		return inline.Direct(e)
	})
}

func (l *lambda) signature() *ir.Signature {
	signature := l.method.Signature()
	signature.Params = signature.Params[1:]
	return signature
}

// retype makes a function value of each lambda, and of each pointer to one.
func (c *converter) retype(p *ir.Program) {
	var vars []*ir.Var
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, c.withoutPointer)
		ir.RewriteExprs(f.Body, c.withoutMethod) // Such a call has no type until its variable has the new one.
		vars = append(vars, f.Params...)
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			if declare, ok := s.(*ir.Declare); ok {
				vars = append(vars, declare.Var)
			}
			return true
		})
	}
	for _, v := range vars {
		if l := c.lambdaOf(v.Type); l != nil {
			v.Type, c.holders[v] = l.signature(), true
		}
	}
	for _, d := range p.Decls {
		if s, ok := d.(*ir.Struct); ok {
			for _, f := range s.Fields {
				if l := c.lambdaOf(f.Type); l != nil {
					f.Type = l.signature()
				}
			}
		}
	}
}

func (c *converter) withoutPointer(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Addr:
		if c.lambdaOf(e.Of) != nil {
			return e.X
		}
	case *ir.Deref:
		if c.lambdaOf(e.X.Type()) != nil {
			return e.X
		}
	}
	return e
}

func (c *converter) withoutMethod(e ir.Expr) ir.Expr {
	if call, ok := e.(*ir.Call); ok && c.calledBy(call.Func()) != nil {
		call.Callee, call.Args = call.Args[0], call.Args[1:]
	}
	return e
}
