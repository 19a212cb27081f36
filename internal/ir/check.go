package ir

import (
	"errors"
	"fmt"
)

// Check verifies what every pass may assume and must preserve: operands have the types that their node demands,
// variables are in scope, jumps have targets, and no node stands in two places.
func Check(p *Program) error {
	c := &checker{declared: map[Decl]bool{}, seen: map[Expr]bool{}, inScope: map[*Var]bool{}}
	for _, d := range p.Decls {
		c.declared[d] = true
	}
	for _, d := range p.Decls {
		c.decl, c.stmt = d, nil
		switch d := d.(type) {
		case *Func:
			c.function(d)
		case *Var:
			if d.Init != nil {
				c.expr(d.Init)
				c.want(d.Init, d.Type)
			}
		}
	}
	return errors.Join(c.faults...)
}

const maxFaults = 5

type checker struct {
	declared map[Decl]bool
	seen     map[Expr]bool
	inScope  map[*Var]bool
	targets  map[*Label]Stmt
	result   Type
	decl     Decl
	stmt     Stmt
	faults   []error
}

func (c *checker) failf(format string, args ...any) {
	if len(c.faults) == maxFaults {
		return
	}
	pos := c.decl.Info().Pos
	if c.stmt != nil && c.stmt.Info().Pos.IsValid() {
		pos = c.stmt.Info().Pos
	}
	c.faults = append(c.faults, fmt.Errorf("%s: in %s: %s", pos, c.decl.Info().Name, fmt.Sprintf(format, args...)))
}

func (c *checker) function(f *Func) {
	if f.Body == nil {
		c.failf("no body")
		return
	}
	outerTargets, outerResult := c.targets, c.result
	c.targets, c.result = map[*Label]Stmt{}, f.Result
	c.scoped(f.Params, func() { c.block(f.Body, nil) })
	c.targets, c.result = outerTargets, outerResult
}

func (c *checker) scoped(vars []*Var, check func()) {
	for _, v := range vars {
		if v != nil {
			c.inScope[v] = true
			defer delete(c.inScope, v)
		}
	}
	check()
}

// block checks b and then, with b's variables still in scope, calls rest.
func (c *checker) block(b *Block, rest func()) {
	for _, s := range b.Stmts {
		c.statement(s)
	}
	if rest != nil {
		rest()
	}
	for _, s := range b.Stmts {
		if d, ok := s.(*Declare); ok {
			delete(c.inScope, d.Var)
		}
	}
}

func (c *checker) statement(s Stmt) {
	c.stmt = s
	if l := LabelOf(s); l != nil {
		c.targets[l] = s
		defer delete(c.targets, l)
	}
	switch s := s.(type) {
	case *Loop:
		c.block(s.Init, func() {
			c.operandsOf(s)
			c.block(s.Body, nil)
			c.block(s.Post, nil)
		})
	case *Try:
		c.block(s.Body, nil)
		c.scoped([]*Var{s.Caught}, func() { c.block(s.Handler, nil) })
	case *Threads:
		c.operandsOf(s)
		c.scoped([]*Var{s.X, s.Y, s.Z, s.Rank}, func() { c.block(s.Body, nil) })
	default:
		c.operandsOf(s)
		Blocks(s, func(b *Block) { c.block(b, nil) })
	}
}

// operandsOf checks all of s but its blocks.
func (c *checker) operandsOf(s Stmt) {
	Exprs(s, func(e *Expr) { c.expr(*e) })
	c.stmt = s
	switch s := s.(type) {
	case *Declare:
		c.require(!c.inScope[s.Var] && !s.Var.Global, "%s is declared twice", s.Var.Name)
		c.inScope[s.Var] = true
		c.want(s.Init, s.Var.Type)
	case *Assign:
		c.require(IsPlace(s.Dst), "assignment to something that is no place")
		if s.Op == NoOp {
			c.want(s.Src, s.Dst.Type())
		} else {
			c.binary(&Binary{s.Op, s.Dst, s.Src})
		}
	case *If:
		c.want(s.Cond, Bool)
	case *Loop:
		c.want(s.Cond, Bool)
	case *Switch:
		c.wantInteger(s.Tag)
		for _, arm := range s.Cases {
			for _, v := range arm.Values {
				c.want(v, s.Tag.Type())
			}
		}
	case *Break:
		c.require(c.targets[s.Target] != nil, "break outside its target")
	case *Continue:
		_, loop := c.targets[s.Target].(*Loop)
		_, threads := c.targets[s.Target].(*Threads)
		c.require(loop || threads, "continue outside its loop")
	case *Return:
		c.require((s.Value == nil) == (c.result == Void), "return does not fit the result %s", c.result)
		c.want(s.Value, c.result)
	case *Launch:
		c.want(s.Grid, Dim3)
		c.want(s.Block, Dim3)
		c.arguments(s.Kernel, s.Args)
	}
}

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok {
		c.failf(format, args...)
	}
}
