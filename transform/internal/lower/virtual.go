package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// The virtual pointer of an object is a number that names its class, which keeps C's layout and makes calls direct:
//
//	shape->area()        func (this *Shape) dispatchArea() float32 {
//	                         switch this.class {
//	                         case classCircle: return (*Circle)(this).area()
//	                         ...
//
// A class has one number for each virtual pointer in it. Only classes that the program constructs get cases.

// A classTable holds what virtual calls and dynamic casts need.
type classTable struct {
	identities   map[identityKey]*identity
	constructed  map[ast.Side][]*types.Class
	dispatchers  []*dispatcher
	dynamicCasts []*dynamicCast
}

type identityKey struct {
	class  string
	offset int64
}

// An identity is a value of a virtual pointer.
type identity struct {
	constant *ir.Constant
	sides    ast.Side // where a constructor stores it
}

// A dispatcher is the function that stands for a virtual one.
type dispatcher struct {
	fn      *function
	virtual *ast.Func
	choice  *ir.Switch
	covered int // of the constructed classes
}

// A dynamicCast is the function that casts from one class to another, or to void.
type dynamicCast struct {
	fn       *function
	from, to *types.Class
}

// A subobject is a class or one of its bases.
type subobject struct {
	class  *types.Class
	offset int64
	path   []*types.Base
}

func newClassTable() classTable {
	return classTable{identities: map[identityKey]*identity{}, constructed: map[ast.Side][]*types.Class{}}
}

// subobjects lists c and all its bases, each before its own bases.
func subobjects(c *types.Class) []subobject {
	all := []subobject{{class: c}}
	for _, base := range c.Bases {
		for _, inner := range subobjects(base.Class) {
			all = append(all, subobject{inner.class, base.Offset + inner.offset, append([]*types.Base{base}, inner.path...)})
		}
	}
	return all
}

// subobjectsOf lists the places where an object of class c holds a wanted one.
func subobjectsOf(c, wanted *types.Class) []subobject {
	return slices.DeleteFunc(subobjects(c), func(s subobject) bool { return s.class.Key != wanted.Key })
}

// nearest returns the subobject of the wanted class that holds from, else the only one; ok is false if there is neither.
func nearest(c, wanted *types.Class, from subobject) (found subobject, ok bool) {
	all := subobjectsOf(c, wanted)
	for _, s := range all {
		if len(s.path) <= len(from.path) && slices.Equal(s.path, from.path[:len(s.path)]) {
			return s, true
		}
	}
	if len(all) != 1 {
		return subobject{}, false
	}
	return all[0], true
}

func (l *lowerer) identity(c *types.Class, offset int64) *identity {
	key := identityKey{c.Key, offset}
	if l.identities[key] == nil {
		symbol := ir.Symbol{Name: joinWords("class", typeWord(c)), Qualifiers: l.class(c).Qualifiers, Pos: c.Pos}
		if i := slices.IndexFunc(subobjects(c), func(s subobject) bool { return s.offset == offset && s.class.Polymorphic }); i > 0 {
			symbol.Name = joinWords(symbol.Name, "as", typeWord(subobjects(c)[i].class))
		}
		constant := &ir.Constant{Symbol: symbol, Value: ir.IntLiteral(ir.Uint64, int64(len(l.identities)+1))}
		l.identities[key] = &identity{constant: constant}
		l.declare(constant, c.Key)
	}
	return l.identities[key]
}

// setClass stores the virtual pointers of the object under construction or destruction.
func (b *builder) setClass(c *types.Class) {
	if isStandardError(c) {
		b.assign(b.subobject(b.object(), 0, ir.Uint64), standardClass(c))
		return
	}
	if b.identity(c, 0).sides&b.side == 0 {
		b.identity(c, 0).sides |= b.side
		b.constructed[b.side] = append(b.constructed[b.side], c)
	}
	for _, s := range subobjects(c) {
		if s.class.OwnsVPtr && (s.class.Attrs.Go == "" || isStandardError(s.class)) {
			b.assign(b.subobject(b.object(), s.offset, ir.Uint64), &ir.ConstantRef{Constant: b.identity(c, s.offset).constant})
		}
	}
}

// dispatcher returns the function that calls the final overrider of f. Its cases are added later.
func (l *lowerer) dispatcher(f *ast.Func, side ast.Side) *ir.Func {
	key := sidedKey{"virtual " + f.Key, side}
	if fn := l.functions[key]; fn != nil {
		return fn.ir
	}
	signature := l.signature(f.Type, f.Class)
	g := &ir.Func{Symbol: l.funcSymbol(f), Result: signature.Result, Receiver: l.class(f.Class), ResultIsReference: types.IsReference(f.Type.Result)}
	g.Name, g.Comments = joinWords("dispatch", g.Name), source.Comments{}
	if isStandardError(f.Class) {
		g.Bound, g.Receiver = ir.Binding{}, nil
	}
	for i, t := range signature.Params {
		p := ir.NewTemp("arg", t)
		if declared := i - len(signature.Params) + len(f.Params); i == 0 {
			p.Name, p.Reference = "this", true
		} else if declared >= 0 && !f.Type.Variadic && f.Params[declared].Name != "" {
			p.Name, p.Reference = f.Params[declared].Name, types.IsReference(f.Params[declared].Type)
		}
		g.Params = append(g.Params, p)
	}
	l.ranks[key.key] = l.rankOf(f.Class.Key)
	d := &dispatcher{fn: l.addFunction(key, g), virtual: f}
	l.dispatchers = append(l.dispatchers, d)
	l.build(d.fn, func(b *builder) {
		if isStandardError(f.Class) {
			b.capture(func() { d.choice = b.switchOnClass(g.Params[0]) }) // It goes in with its first case.
			if isBound(f) {
				b.returnResult(b.callFunc(b.boundFunction(f), []ir.Expr{ir.Use(g.Params[0])}, f.Pos))
			}
			return
		}
		d.choice = b.switchOnClass(g.Params[0])
		fault := ir.CallRuntime("cxx.NoOverrider", ir.Writes, ir.Void, &ir.Text{Of: ir.String, Value: displayName(&f.Entity)})
		b.emit(&ir.Eval{Call: fault})
		if g.Result != ir.Void {
			b.emit(&ir.Return{Value: ir.ZeroOf(g.Result)})
		}
	})
	if l.summaries[g] = everyEffect; f.NoThrow || f.Kind == ast.Destructor {
		l.summaries[g] &^= throws
	}
	return g
}

func (b *builder) switchOnClass(object *ir.Var) *ir.Switch {
	choice := &ir.Switch{Label: &ir.Label{Name: "classes"}, Tag: b.subobject(deref(ir.Use(object)), 0, ir.Uint64)}
	b.emit(choice)
	return choice
}

// extendDispatchers adds cases for the classes constructed so far, and reports whether there were any.
func (l *lowerer) extendDispatchers() bool {
	extended := false
	for i := 0; i < len(l.dispatchers); i++ {
		d := l.dispatchers[i]
		for ; d.covered < len(l.constructed[d.fn.side]); d.covered++ {
			c := l.constructed[d.fn.side][d.covered]
			for i, from := range subobjectsOf(c, d.virtual.Class) {
				l.addOverrider(d, c, from, l.finalOverrider(d.virtual, c, i, d.fn.side))
			}
			extended = true
		}
	}
	return extended
}

func (l *lowerer) addOverrider(d *dispatcher, c *types.Class, from subobject, final *ast.Func) {
	if final == nil || final.Abstract && final.Kind != ast.Destructor || !runsOn(final, d.fn.side) {
		return
	}
	if isStandardError(final.Class) {
		return // It is what the dispatcher does for every other class.
	}
	to, _ := nearest(c, final.Class, from)
	b, g := l.newBuilder(d.fn), d.fn.ir
	outer := l.current
	l.current = d.fn
	body := b.capture(func() {
		args := []ir.Expr{b.related(ir.Use(g.Params[0]), from, to)}
		for _, p := range g.Params[1:] {
			args = append(args, ir.Use(p))
		}
		var result ir.Expr
		if target := l.function(final, d.fn.side, c.Pos).ir; !l.doesNothing(target) {
			result = b.callFunc(target, args, final.Pos)
		}
		if b.returnResult(b.covariant(result, final.Type.Result, d.virtual.Type.Result)); g.Result == ir.Void {
			b.emit(&ir.Return{})
		}
	})
	l.current = outer
	if isStandardError(d.virtual.Class) && len(d.choice.Cases) == 0 {
		g.Body.Stmts = slices.Insert(g.Body.Stmts, 0, ir.Stmt(d.choice))
	}
	l.addClassCase(d.choice, l.identity(c, from.offset), body)
}

// finalOverrider returns what runs for one occurrence in c of the class that declares virtual.
func (l *lowerer) finalOverrider(virtual *ast.Func, c *types.Class, occurrence int, side ast.Side) *ast.Func {
	members := l.members(c, side)
	if virtual.Kind == ast.Destructor {
		return members.Destructor
	}
	for _, o := range members.Overrides {
		if o.Virtual.Key != virtual.Key {
			continue
		}
		if occurrence--; occurrence < 0 {
			return o.Final
		}
	}
	return nil
}

// addClassCase adds a case to a switch on a virtual pointer, joining it to one that does the same.
func (l *lowerer) addClassCase(choice *ir.Switch, id *identity, body []ir.Stmt) {
	value, text := &ir.ConstantRef{Constant: id.constant}, &ir.Func{Result: ir.Void, Body: ir.NewBlock(body...)}
	for _, arm := range choice.Cases {
		if ir.EqualFuncs(&ir.Func{Result: ir.Void, Body: arm.Body}, text, func(a, b *ir.Func) bool { return a == b }) {
			arm.Values = append(arm.Values, value)
			return
		}
	}
	choice.Cases = append(choice.Cases, &ir.Case{Values: []ir.Expr{value}, Body: text.Body})
}

// related turns a pointer to one subobject into a pointer to another of the same object.
func (b *builder) related(p ir.Expr, from, to subobject) ir.Expr {
	if len(from.path) <= len(to.path) && slices.Equal(from.path, to.path[:len(from.path)]) {
		return b.addr(b.baseOf(deref(p), to.path[len(from.path):]))
	}
	return movedBytes(p, to.offset-from.offset, b.class(to.class))
}

// covariant converts the result of an overrider that returns a pointer to a derived class.
func (b *builder) covariant(result ir.Expr, from, to types.Type) ir.Expr {
	derived, base := types.ClassOf(pointee(from)), types.ClassOf(pointee(to))
	if derived == nil || base == nil || derived.Key == base.Key {
		return result
	}
	p := b.save(result)
	moved := b.addr(b.baseOf(deref(ir.Clone(p)), subobjectsOf(derived, base)[0].path))
	return &ir.Choice{Cond: truth(p), Then: moved, Else: ir.ZeroOf(moved.Type())}
}

// dynamicCast returns a call of the function that casts p. Its body is made when all classes are known.
func (b *builder) dynamicCast(p ir.Expr, from *types.Class, to types.Type) ir.Expr {
	key := sidedKey{"cast " + from.Key, b.side}
	if types.ClassOf(to) != nil {
		key.key += " to " + types.ClassOf(to).Key
	}
	if b.functions[key] == nil {
		f := &ir.Func{Symbol: ir.Symbol{Name: joinWords(typeWord(from), "as", typeWord(to)), Pos: b.pos}, Result: b.pointerTo(to)}
		f.Params = []*ir.Var{ir.NewTemp("object", b.pointerTo(from))}
		b.dynamicCasts = append(b.dynamicCasts, &dynamicCast{b.addFunction(key, f), from, types.ClassOf(to)})
		b.summaries[f] = readsMemory
	}
	return b.callFunc(b.functions[key].ir, []ir.Expr{p}, b.pos)
}

func (l *lowerer) finishDynamicCasts() {
	for _, cast := range l.dynamicCasts {
		object := cast.fn.ir.Params[0]
		l.build(cast.fn, func(b *builder) {
			b.emitIf(truth(ir.Use(object)), b.capture(func() {
				choice := b.switchOnClass(object)
				for _, c := range l.constructed[b.side] {
					b.addCastCases(choice, cast, c)
				}
			}), nil)
			otherwise := ir.ZeroOf(cast.fn.ir.Result)
			switch {
			case isStandardError(cast.from) && cast.to == nil:
				otherwise = ir.Use(object)
			case isStandardError(cast.from) && isStandardError(cast.to):
				otherwise = ir.CallRuntime("cxx.CastError", ir.Reads, object.Type, ir.Use(object), standardClass(cast.to))
			}
			b.returnResult(otherwise)
		})
	}
}

func (b *builder) addCastCases(choice *ir.Switch, cast *dynamicCast, c *types.Class) {
	for _, from := range subobjectsOf(c, cast.from) {
		to, ok := subobject{class: c}, true
		if cast.to != nil {
			to, ok = nearest(c, cast.to, from)
		}
		if ok {
			body := b.capture(func() { b.returnResult(b.related(ir.Use(cast.fn.ir.Params[0]), from, to)) })
			b.addClassCase(choice, b.identity(c, from.offset), body)
		}
	}
}
