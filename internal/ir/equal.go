package ir

import (
	"math"
	"reflect"
	"slices"
)

// Equal reports whether a and b are the same expression of the same variables. Either may be nil.
func Equal(a, b Expr) bool { return new(matcher).exprs(a, b) }

// EqualFuncs reports whether a and b differ at most in their locals' identities, comments and positions.
// sameFunc says whether two different functions that they use count as one.
func EqualFuncs(a, b *Func, sameFunc func(a, b *Func) bool) bool {
	m := &matcher{vars: map[*Var]*Var{}, labels: map[*Label]*Label{}, sameFunc: sameFunc}
	return Identical(a.Result, b.Result) && slices.EqualFunc(a.Params, b.Params, m.declare) && m.blocks(a.Body, b.Body)
}

type matcher struct {
	vars     map[*Var]*Var
	labels   map[*Label]*Label
	sameFunc func(a, b *Func) bool
}

func (m *matcher) declare(a, b *Var) bool {
	if a == nil || b == nil {
		return a == b
	}
	m.vars[a] = b
	return Identical(a.Type, b.Type)
}

// label pairs two labels at their first meeting, since a Goto may precede its Mark.
func (m *matcher) label(a, b *Label) bool {
	if a == nil || b == nil {
		return a == b
	}
	if _, ok := m.labels[a]; !ok {
		m.labels[a] = b
	}
	return m.labels[a] == b
}

func (m *matcher) blocks(a, b *Block) bool {
	return m.label(a.Label, b.Label) && slices.EqualFunc(a.Stmts, b.Stmts, m.stmts)
}

func (m *matcher) stmts(a, b Stmt) bool {
	if reflect.TypeOf(a) != reflect.TypeOf(b) || !m.stmtHeads(a, b) {
		return false
	}
	// Blocks first: a loop's condition uses what its Init declares.
	return slices.EqualFunc(gather(Blocks, a), gather(Blocks, b), m.blocks) &&
		slices.EqualFunc(gather(Exprs, a), gather(Exprs, b), m.slots)
}

func gather[Node, Part any](parts func(Node, func(Part)), n Node) []Part {
	var all []Part
	parts(n, func(p Part) { all = append(all, p) })
	return all
}

func (m *matcher) slots(a, b *Expr) bool { return m.exprs(*a, *b) }

// stmtHeads compares all but the blocks and expressions of two statements of one type.
func (m *matcher) stmtHeads(a, b Stmt) bool {
	switch a := a.(type) {
	case *Declare:
		return m.declare(a.Var, b.(*Declare).Var)
	case *Assign:
		return a.Op == b.(*Assign).Op
	case *Switch:
		return m.label(a.Label, LabelOf(b)) && slices.EqualFunc(a.Cases, b.(*Switch).Cases, func(a, b *Case) bool {
			return a.Default == b.Default && a.Fallthrough == b.Fallthrough && len(a.Values) == len(b.Values)
		})
	case *Break:
		return m.label(a.Target, b.(*Break).Target)
	case *Continue:
		return m.label(a.Target, b.(*Continue).Target)
	case *Goto:
		return m.label(a.Target, b.(*Goto).Target)
	case *Mark:
		return m.label(a.Label, b.(*Mark).Label)
	case *Try:
		return m.declare(a.Caught, b.(*Try).Caught)
	case *Threads:
		b := b.(*Threads)
		return m.label(a.Label, b.Label) && slices.EqualFunc([]*Var{a.X, a.Y, a.Z, a.Rank}, []*Var{b.X, b.Y, b.Z, b.Rank}, m.declare)
	}
	return m.label(LabelOf(a), LabelOf(b))
}

func (m *matcher) exprs(a, b Expr) bool {
	return reflect.TypeOf(a) == reflect.TypeOf(b) && m.exprHeads(a, b) &&
		slices.EqualFunc(gather(Operands, a), gather(Operands, b), m.slots)
}

// exprHeads compares all but the operands of two expressions of one type.
func (m *matcher) exprHeads(a, b Expr) bool {
	switch a := a.(type) {
	case *Literal:
		b := b.(*Literal)
		return Identical(a.Of, b.Of) && a.Int == b.Int && math.Float64bits(a.Float) == math.Float64bits(b.Float)
	case *Text:
		return Identical(a.Of, b.Type()) && a.Value == b.(*Text).Value
	case *ConstantRef:
		other := b.(*ConstantRef).Constant
		return a.Constant == other || a.Constant.Name == other.Name && Equal(a.Constant.Value, other.Value)
	case *VarRef:
		other := b.(*VarRef).Var
		return a.Var == other || m.vars[a.Var] == other
	case *FuncRef:
		return m.funcs(a.Func, b.(*FuncRef).Func)
	case *Closure:
		return a.Func == b.(*Closure).Func
	case *Select:
		return a.Field == b.(*Select).Field
	case *Index, *Deref:
		return IsVolatile(a) == IsVolatile(b)
	case *Unary:
		return a.Op == b.(*Unary).Op
	case *Binary:
		return a.Op == b.(*Binary).Op
	case *Composite:
		return Identical(a.Of, b.Type()) && slices.EqualFunc(a.Elems, b.(*Composite).Elems, func(a, b Expr) bool { return (a == nil) == (b == nil) })
	case *Zero, *Addr, *Decay, *Convert, *Make:
		return Identical(a.Type(), b.Type())
	}
	return true
}

func (m *matcher) funcs(a, b *Func) bool {
	if a == b {
		return true
	}
	if a.IsBound() && a.Bound == b.Bound {
		return Identical(a.Signature(), b.Signature()) && slices.EqualFunc(a.TypeArgs, b.TypeArgs, Identical)
	}
	return m.sameFunc != nil && m.sameFunc(a, b)
}
