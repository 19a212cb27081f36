package consteval

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/types"
)

const notConstant = "this is not allowed in a constant expression"

// scalar evaluates a prvalue that is neither a class nor an array.
func (m *machine) scalar(x ast.Expr) scalar {
	m.step(x.Position())
	switch x := x.(type) {
	case *ast.IntLit:
		return scalar{n: x.Value}
	case *ast.FloatLit:
		return scalar{kind: Float, f: x.Value}
	case *ast.Zero:
		return zeroOf(x.Type)
	case *ast.Sizeof:
		return scalar{n: x.Value}
	case *ast.ConstantRef:
		return m.scalar(x.Constant.Value)
	case *ast.EnumeratorRef:
		return scalar{n: x.Enumerator.Value}
	case *ast.FuncRef:
		return scalar{kind: Address, function: x.Func}
	case *ast.FieldRef:
		return scalar{kind: Address, field: x.Field}
	case *ast.This:
		if o := m.thisObject(x); o != nil {
			return o.pointer()
		}
	case *ast.AddrOf:
		return m.address(x.X)
	case *ast.Unary:
		return m.unary(x)
	case *ast.Binary:
		return m.binary(x)
	case *ast.Assign:
		return m.assign(x).value
	case *ast.IncDec:
		_, value := m.incDec(x)
		return value
	case *ast.Conditional:
		return m.scalar(m.choose(x))
	case *ast.Cast:
		return m.cast(x)
	case *ast.Call:
		result := newObject(x.Type)
		m.call(x, result)
		return result.value
	}
	fail(x, notConstant)
	return scalar{}
}

func (m *machine) thisObject(x *ast.This) *object {
	for _, o := range slices.Backward(m.filling) {
		if x.InMemberInit && o.typ == types.Plain(types.Elem(x.Type)) {
			return o
		}
	}
	return m.this
}

func (m *machine) choose(x *ast.Conditional) ast.Expr {
	if m.scalar(x.Cond).isTrue() {
		return x.Then
	}
	return x.Else
}

func (m *machine) discard(x ast.Expr) {
	switch info := x.Info(); {
	case info.Category != ast.PRValue:
		m.address(x)
	case isComposite(info.Type):
		m.initialize(newObject(info.Type), x)
	default:
		m.scalar(x)
	}
}

func (m *machine) unary(x *ast.Unary) scalar {
	s := m.scalar(x.X)
	t, _ := arithmeticType(x.Type)
	switch {
	case x.Op == ast.Not:
		return boolean(!s.isTrue())
	case x.Op == ast.Complement:
		return operate(x, ast.Xor, s, scalar{n: -1}, t)
	case isFloat(t):
		return floating(-s.f, t)
	}
	return operate(x, ast.Sub, scalar{}, s, t)
}

func (m *machine) binary(x *ast.Binary) scalar {
	switch x.Op {
	case ast.Comma:
		m.discard(x.X)
		return m.scalar(x.Y)
	case ast.LogicalAnd:
		return boolean(m.scalar(x.X).isTrue() && m.scalar(x.Y).isTrue())
	case ast.LogicalOr:
		return boolean(m.scalar(x.X).isTrue() || m.scalar(x.Y).isTrue())
	}
	return operate(x, x.Op, m.scalar(x.X), m.scalar(x.Y), x.X.Info().Type)
}

func (m *machine) assign(x *ast.Assign) *object {
	value := newObject(x.Y.Info().Type)
	m.initialize(value, x.Y)
	target := m.object(x.X)
	target.checkWritable(x)
	switch {
	case isComposite(target.typ):
		m.copyObject(x, target, value)
	case x.Op == ast.NoOp:
		target.set(value.value)
	default:
		compute := x.Compute
		if compute == nil {
			compute = target.typ
		}
		old := convert(x, target.load(x), target.typ, compute)
		target.set(convert(x, operate(x, x.Op, old, value.value, compute), compute, target.typ))
	}
	return target
}

func (m *machine) incDec(x *ast.IncDec) (*object, scalar) {
	target := m.object(x.X)
	target.checkWritable(x)
	old := target.load(x)
	target.set(operate(x, x.Op, old, scalar{n: 1, f: 1}, target.typ))
	if x.Postfix {
		return target, old
	}
	return target, target.value
}

func (m *machine) cast(x *ast.Cast) scalar {
	switch x.Kind {
	case ast.Load:
		if _, qualifiers := types.Split(x.X.Info().Type); qualifiers&types.Volatile != 0 {
			fail(x, "a volatile object is not constant")
		}
		return m.object(x.X).load(x)
	case ast.ArrayDecay:
		return scalar{kind: Address, base: m.object(x.X), inArray: true}
	case ast.FuncDecay:
		return m.address(x.X)
	case ast.Arithmetic:
		return convert(x, m.scalar(x.X), x.X.Info().Type, x.Type)
	case ast.ToBool:
		return boolean(m.scalar(x.X).isTrue())
	case ast.Requalify:
		return m.scalar(x.X)
	case ast.ToBase, ast.ToDerived:
		return walkBases(x, m.scalar(x.X))
	case ast.ToVoid:
		m.discard(x.X)
		return scalar{}
	case ast.Reinterpret:
		if s := m.scalar(x.X); s.kind == Null {
			return s
		}
	}
	fail(x, "this cast is not allowed in a constant expression")
	return scalar{}
}

func walkBases(x *ast.Cast, s scalar) scalar {
	if s.kind == Null {
		return s
	}
	o := s.target(x)
	for _, b := range x.Path {
		if x.Kind == ast.ToBase {
			o = o.base(x, b)
		} else if o = o.parent; o == nil {
			fail(x, "the object is not of the derived class")
		}
	}
	return o.pointer()
}

func (m *machine) object(x ast.Expr) *object { return m.address(x).target(x) }

// address evaluates a glvalue.
func (m *machine) address(x ast.Expr) scalar {
	m.step(x.Position())
	switch x := x.(type) {
	case *ast.VarRef:
		return referent(x, m.variable(x, x.Var))
	case *ast.FuncRef:
		return scalar{kind: Address, function: x.Func}
	case *ast.ConstantRef:
		return m.address(x.Constant.Value)
	case *ast.StringLit:
		o := newObject(x.Type)
		m.initialize(o, x)
		o.storage.permanent, o.storage.frozen = true, true
		return o.pointer()
	case *ast.Member:
		return referent(x, m.object(x.X).field(x, x.Field))
	case *ast.MemberAt:
		if o, member := m.object(x.X), m.scalar(x.Pointer); member.field != nil {
			return o.field(x, member.field).pointer()
		}
	case *ast.Deref:
		return m.scalar(x.X)
	case *ast.Index:
		return m.scalar(x.X).advance(x, m.scalar(x.Index).n)
	case *ast.Assign:
		return m.assign(x).pointer()
	case *ast.IncDec:
		target, _ := m.incDec(x)
		return target.pointer()
	case *ast.Conditional:
		return m.address(m.choose(x))
	case *ast.Binary:
		m.discard(x.X)
		return m.address(x.Y)
	case *ast.Temporary:
		o := newObject(x.Type)
		o.storage.permanent = x.Extender != nil && x.Extender.Storage != ast.Automatic
		m.initialize(o, x.X)
		o.storage.frozen = o.storage.permanent
		return o.pointer()
	case *ast.Call:
		result := newObject(&types.Reference{Elem: x.Type})
		m.call(x, result)
		return result.load(x)
	case *ast.Cast:
		switch x.Kind {
		case ast.Requalify:
			return m.address(x.X)
		case ast.ToBase, ast.ToDerived:
			return walkBases(x, m.address(x.X))
		}
	}
	fail(x, notConstant)
	return scalar{}
}

// referent returns the address of o or, if o is a reference, of what it refers to.
func referent(at node, o *object) scalar {
	if isReference(o.typ) {
		return o.load(at)
	}
	return o.pointer()
}
