package ir

import (
	"fmt"
	"reflect"
)

// A Cloner copies trees. Variables declared in what it copies, and labels defined there, get fresh twins.
type Cloner struct {
	// Vars maps variables to their twins. Fill it beforehand to redirect others, such as parameters.
	Vars   map[*Var]*Var
	labels map[*Label]*Label
}

// NewCloner returns a Cloner that redirects nothing yet.
func NewCloner() *Cloner { return &Cloner{Vars: map[*Var]*Var{}, labels: map[*Label]*Label{}} }

// Clone returns a copy of e that uses the same variables.
func Clone(e Expr) Expr {
	if Contains(e, func(e Expr) bool { _, ok := e.(*Closure); return ok }) {
		return NewCloner().Expr(e)
	}
	return new(Cloner).Expr(e)
}

// CloneBlock returns a copy of b with its own locals and labels.
func CloneBlock(b *Block) *Block { return NewCloner().Block(b) }

// Func returns a copy of f with its own parameters.
func (c *Cloner) Func(f *Func) *Func {
	twin := *f
	twin.Params = make([]*Var, len(f.Params))
	for i, p := range f.Params {
		twin.Params[i] = c.declare(p)
	}
	twin.Body = c.Block(f.Body)
	return &twin
}

// Block returns a copy of b, which may be nil.
func (c *Cloner) Block(b *Block) *Block {
	if b == nil {
		return nil
	}
	twin := &Block{StmtInfo: b.StmtInfo, Label: c.define(b.Label), Stmts: make([]Stmt, len(b.Stmts))}
	for _, s := range b.Stmts {
		if mark, ok := s.(*Mark); ok {
			c.define(mark.Label)
		}
	}
	for i, s := range b.Stmts {
		twin.Stmts[i] = c.Stmt(s)
	}
	return twin
}

// Stmt returns a copy of s.
func (c *Cloner) Stmt(s Stmt) Stmt {
	switch s := s.(type) {
	case *Block:
		return c.Block(s)
	case *Empty:
		return &Empty{s.StmtInfo}
	case *Declare:
		return &Declare{s.StmtInfo, c.declare(s.Var), c.Expr(s.Init)}
	case *Assign:
		return &Assign{s.StmtInfo, s.Op, c.Expr(s.Dst), c.Expr(s.Src)}
	case *Eval:
		return &Eval{s.StmtInfo, c.Expr(s.Call).(*Call)}
	case *If:
		return &If{s.StmtInfo, c.Expr(s.Cond), c.Block(s.Then), c.Block(s.Else)}
	case *Loop:
		return &Loop{s.StmtInfo, c.define(s.Label), c.Block(s.Init), c.Expr(s.Cond), c.Block(s.Post), c.Block(s.Body)}
	case *Switch:
		twin := &Switch{s.StmtInfo, c.define(s.Label), c.Expr(s.Tag), nil}
		for _, arm := range s.Cases {
			twin.Cases = append(twin.Cases, &Case{c.exprs(arm.Values), arm.Default, c.Block(arm.Body), arm.Fallthrough})
		}
		return twin
	case *Break:
		return &Break{s.StmtInfo, c.target(s.Target)}
	case *Continue:
		return &Continue{s.StmtInfo, c.target(s.Target)}
	case *Goto:
		return &Goto{s.StmtInfo, c.target(s.Target)}
	case *Mark:
		return &Mark{s.StmtInfo, c.target(s.Label)}
	case *Return:
		return &Return{s.StmtInfo, c.Expr(s.Value)}
	case *Try:
		return &Try{s.StmtInfo, c.Block(s.Body), c.declare(s.Caught), c.Block(s.Handler)}
	case *Launch:
		return &Launch{s.StmtInfo, c.Expr(s.Kernel), c.Expr(s.Grid), c.Expr(s.Block), c.Expr(s.Shared), c.Expr(s.Stream), c.exprs(s.Args)}
	case *Threads:
		twin := *s
		twin.Label, twin.BlockDim = c.define(s.Label), c.Expr(s.BlockDim)
		twin.X, twin.Y, twin.Z, twin.Rank = c.declare(s.X), c.declare(s.Y), c.declare(s.Z), c.declare(s.Rank)
		twin.Body = c.Block(s.Body)
		return &twin
	}
	panic(fmt.Sprintf("ir: cannot clone %T", s))
}

// Expr returns a copy of e, which may be nil.
func (c *Cloner) Expr(e Expr) Expr {
	var twin Expr
	switch e := e.(type) {
	case nil:
		return nil
	case *VarRef:
		if v, ok := c.Vars[e.Var]; ok {
			return Use(v)
		}
		return Use(e.Var)
	case *Closure:
		return &Closure{c.Func(e.Func)}
	case *Composite:
		return &Composite{e.Of, c.exprs(e.Elems)}
	case *Call:
		return &Call{c.Expr(e.Callee), c.exprs(e.Args), e.Pos}
	default:
		twin = shallowCopy(e)
	}
	Operands(twin, func(operand *Expr) { *operand = c.Expr(*operand) })
	return twin
}

// WithOperands returns a copy of e, which is neither a Call nor a Composite, that has other operands.
func WithOperands(e Expr, operands ...Expr) Expr {
	twin := shallowCopy(e)
	Operands(twin, func(operand *Expr) { *operand, operands = operands[0], operands[1:] })
	return twin
}

func shallowCopy(e Expr) Expr {
	node := reflect.New(reflect.TypeOf(e).Elem())
	node.Elem().Set(reflect.ValueOf(e).Elem())
	return node.Interface().(Expr)
}

func (c *Cloner) exprs(list []Expr) []Expr {
	twins := make([]Expr, len(list))
	for i, e := range list {
		twins[i] = c.Expr(e)
	}
	return twins
}

func (c *Cloner) declare(v *Var) *Var {
	if v == nil {
		return nil
	}
	twin := *v
	c.Vars[v] = &twin
	return &twin
}

func (c *Cloner) define(l *Label) *Label {
	if l == nil {
		return nil
	}
	c.labels[l] = &Label{l.Name}
	return c.labels[l]
}

func (c *Cloner) target(l *Label) *Label {
	if twin, ok := c.labels[l]; ok {
		return twin
	}
	return l
}
