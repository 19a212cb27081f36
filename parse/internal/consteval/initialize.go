package consteval

import (
	"decuda/internal/ast"
	"decuda/internal/types"
)

// initialize gives o the value of a prvalue or, if o is a reference, binds it to a glvalue.
func (m *machine) initialize(o *object, x ast.Expr) {
	switch _, uninitialized := x.(*ast.Uninitialized); {
	case uninitialized:
		o.reset(false)
	case isReference(o.typ):
		o.set(m.address(x))
	case isComposite(o.typ):
		m.initializeComposite(o, x)
	default:
		o.set(m.scalar(x))
	}
}

func (m *machine) initializeComposite(o *object, x ast.Expr) {
	m.step(x.Position())
	if class, ok := o.typ.(*types.Class); ok && !class.TrivialDestructor {
		fail(x, "'"+class.Name+"' has a destructor")
	}
	switch x := x.(type) {
	case *ast.Zero:
		o.reset(true)
	case *ast.StringLit:
		m.initializeString(o, x)
	case *ast.ConstantRef:
		m.initialize(o, x.Constant.Value)
	case *ast.Aggregate:
		m.aggregate(o, x)
	case *ast.Construct:
		m.construct(o, x)
	case *ast.Call:
		m.call(x, o)
	case *ast.Conditional:
		m.initialize(o, m.choose(x))
	case *ast.Binary:
		m.discard(x.X)
		m.initialize(o, x.Y)
	case *ast.Assign:
		m.copyObject(x, o, m.assign(x))
	case *ast.Cast:
		if x.Kind == ast.Load {
			m.copyObject(x, o, m.object(x.X))
		} else {
			m.initialize(o, x.X)
		}
	default:
		fail(x, notConstant)
	}
}

func (m *machine) initializeString(o *object, x *ast.StringLit) {
	array := o.typ.(*types.Array)
	elem, _ := arithmeticType(array.Elem)
	o.reset(true)
	for i := range min(int64(len(x.Value)), array.Len) {
		m.step(x.Pos)
		o.part(i).set(integer(int64(x.Value[i]), elem))
	}
}

func (m *machine) aggregate(o *object, x *ast.Aggregate) {
	o.reset(true)
	m.filling = append(m.filling, o)
	for i, elem := range x.Elems {
		switch {
		case elem == nil:
		case x.Field != nil:
			m.initialize(o.field(x, x.Field), elem)
		default:
			m.initialize(o.part(int64(i)), elem)
		}
	}
	m.filling = m.filling[:len(m.filling)-1]
	if array, ok := o.typ.(*types.Array); ok && x.Rest != nil {
		for i := int64(len(x.Elems)); i < array.Len; i++ {
			m.initialize(o.part(i), x.Rest)
		}
	}
}

func (m *machine) construct(o *object, x *ast.Construct) {
	if x.ZeroFirst {
		o.reset(true)
	}
	array, ok := o.typ.(*types.Array)
	if !ok {
		m.run(x, x.Constructor, x.Args, &frame{this: o})
		return
	}
	for i := range array.Len {
		m.construct(o.part(i), x)
	}
}

func (m *machine) call(x *ast.Call, result *object) {
	f := x.Func
	if f == nil {
		f = m.scalar(x.Pointer).function
	}
	if f == nil || x.Virtual {
		fail(x, "the function that is called is not constant")
	}
	if f.Pos.IsBuiltin() && x.Object == nil && m.builtin(x, f, result) {
		return
	}
	callee := &frame{result: result}
	if x.Object != nil {
		checkConstexpr(x, f)
		callee.this = m.object(x.Object)
	}
	m.run(x, f, x.Args, callee)
}

func checkConstexpr(at node, f *ast.Func) {
	if !f.Constexpr && !f.Attrs.Inline && (f.Class == nil || !f.Class.Lambda) {
		fail(at, "'"+f.Name+"' is not constexpr")
	}
}

// run calls f. Its arguments come first: most calls are not constant, and then f need not be instantiated.
func (m *machine) run(at node, f *ast.Func, args []ast.Expr, callee *frame) {
	checkConstexpr(at, f)
	params := make([]*object, min(len(args), len(f.Type.Params)))
	for i := range params {
		params[i] = newObject(f.Type.Params[i])
		m.initialize(params[i], args[i])
	}
	if f.Body == nil && m.NeedBody != nil {
		m.NeedBody(f)
	}
	if f.Body == nil {
		fail(at, "'"+f.Name+"' is used before it is defined")
	}
	callee.locals = make(map[*ast.Var]*object, len(params))
	for i, param := range params {
		callee.locals[f.Params[i]] = param
	}
	caller := m.enter(at, callee)
	for _, init := range f.Inits {
		m.initializeMember(at, init)
	}
	if m.execute(f.Body) != returned && callee.result != nil && callee.result.typ != types.Void {
		fail(at, "'"+f.Name+"' returns no value")
	}
	m.leave(caller)
}

func (m *machine) initializeMember(at node, init *ast.MemberInit) {
	o := m.this
	if init.Base != nil {
		o = o.base(at, init.Base)
	}
	for _, f := range init.Path {
		o = o.field(at, f)
	}
	o.activate()
	m.initialize(o, init.Init)
}
