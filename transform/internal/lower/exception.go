package lower

import (
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// An exception is a Go panic that carries the object and a number for its type:
//
//	try { f(); }                     try { f() } catch exception {
//	catch (Error &e) { g(e); }           if e := catchError(exception); e != nil {
//	                                         cxx.Begin(exception); g(e); cxx.End(exception)
//	                                     } else { cxx.Resume(exception) }
//	                                 }
//
// catchError switches over the types that the program throws, and knows which derive from Error.
// The runtime knows the classes of the standard library, which need no numbers.

// An exceptionTable holds the types that are thrown and caught.
type exceptionTable struct {
	thrown   []types.Type // the number of each is its index plus one
	catchers []catcher
}

// A catcher is the function that tests an exception against the type of a handler.
type catcher struct {
	fn *function
	t  types.Type
}

func (l *lowerer) exceptionVariable() *ir.Var {
	s := l.runtimeStruct("cxx.Exception", 8)
	s.Handle = true
	return ir.NewTemp("exception", ir.PointerTo(s))
}

func (b *builder) callRuntime(name string, args ...ir.Expr) *ir.Func {
	call := ir.CallRuntime(name, ir.Writes, ir.Void, args...)
	call.Pos = b.pos
	b.emit(&ir.Eval{Call: call})
	return call.Func()
}

// raise calls a function of the runtime that always throws.
func (b *builder) raise(name string, args ...ir.Expr) {
	f := b.callRuntime(name, args...)
	f.Throws, f.NoReturn = true, true
}

func (b *builder) resume(exception *ir.Var) { b.raise("cxx.Resume", ir.Use(exception)) }

func (b *builder) throwBadCast() { b.raise("cxx.ThrowBadCast") }

func (b *builder) requireHost(pos source.Pos) bool {
	if b.side == ast.Device {
		b.noteCallers(b.errorf(pos, "device code does not support exceptions"))
	}
	return b.side == ast.Host
}

func (b *builder) throw(e *ast.Throw) {
	switch {
	case !b.requireHost(e.Pos):
	case e.X == nil:
		b.raise("cxx.Rethrow")
	case isStandardError(types.ClassOf(e.X.Info().Type)):
		b.raise("cxx.ThrowError", b.value(e.X))
	case b.needsPlace(e.X):
		p := b.temporary("thrown", &ir.Make{Of: ir.PointerTo(b.typ(e.X.Info().Type)), Count: ir.IntLiteral(ir.Int32, 1)})
		b.initialize(deref(ir.Use(p)), e.X, true)
		b.drop(b.callFunc(b.thrower(e.X.Info().Type, true), []ir.Expr{ir.Use(p)}, e.Pos))
	default:
		b.drop(b.callFunc(b.thrower(e.X.Info().Type, false), []ir.Expr{b.value(e.X)}, e.Pos))
	}
}

// exceptionKey is equal for the types that a handler cannot tell apart.
func exceptionKey(t types.Type) string {
	if target := pointee(t); target != nil {
		return exceptionKey(target) + "*"
	}
	return types.Key(types.Plain(t))
}

// thrower returns the function that throws an object of type t, which it takes by address or by value.
func (b *builder) thrower(t types.Type, byAddress bool) *ir.Func {
	number := slices.IndexFunc(b.thrown, func(u types.Type) bool { return exceptionKey(u) == exceptionKey(t) }) + 1
	if number == 0 {
		b.thrown = append(b.thrown, t)
		number = len(b.thrown)
	}
	object, key := ir.NewTemp("object", b.typ(t)), "throw "+exceptionKey(t)
	if byAddress {
		object.Type, key = ir.PointerTo(object.Type), key+" in place"
	}
	f := &ir.Func{Symbol: ir.Symbol{Name: joinWords("throw", typeWord(t)), Pos: b.pos}, Params: []*ir.Var{object}, Throws: true, NoReturn: true}
	return b.helper(sidedKey{key, ast.Host}, f, func(b *builder) {
		p := ir.Expr(ir.Use(object))
		if !byAddress {
			p = b.addr(p)
		}
		b.raise("cxx.Throw", ir.IntLiteral(ir.Int32, int64(number)), &ir.Text{Of: ir.String, Value: types.String(types.Plain(t))},
			convert(voidPointer, p), b.exceptionDestroyer(t), b.exceptionDescriber(t))
	})
}

// exceptionDestroyer returns the function that ends the life of a thrown object, or null.
func (b *builder) exceptionDestroyer(t types.Type) ir.Expr {
	signature := &ir.Signature{Params: []ir.Type{voidPointer}, Result: ir.Void}
	destroy := func(b *builder, p ir.Expr) { b.destroy(deref(convert(b.pointerTo(t), p)), t) }
	if len(b.capture(func() { destroy(b, ir.Use(ir.NewTemp("probe", voidPointer))) })) == 0 {
		return ir.ZeroOf(signature)
	}
	return &ir.FuncRef{Func: b.forwarder("destroy "+exceptionKey(t), joinWords("destroy", typeWord(t)), signature, func(b *builder, args []ir.Expr) ir.Expr {
		destroy(b, args[0])
		return nil
	})}
}

// exceptionDescriber returns the function that calls what() for the message of an uncaught exception, or null.
func (b *builder) exceptionDescriber(t types.Type) ir.Expr {
	signature := &ir.Signature{Params: []ir.Type{voidPointer}, Result: ir.PointerTo(ir.Int8)}
	c := types.ClassOf(t)
	if c == nil {
		return ir.ZeroOf(signature)
	}
	for _, o := range b.members(c, ast.Host).Overrides {
		if o.Virtual.Name != "what" || !o.Virtual.Pos.IsBuiltin() {
			continue
		}
		return &ir.FuncRef{Func: b.forwarder("what "+c.Key, joinWords(typeWord(c), "what"), signature, func(b *builder, args []ir.Expr) ir.Expr {
			object := b.related(convert(b.pointerTo(c), args[0]), subobject{class: c}, subobjectsOf(c, o.Final.Class)[0])
			if isBound(o.Final) {
				return b.callFunc(b.boundFunction(o.Final), []ir.Expr{object}, b.pos)
			}
			return b.callFunc(b.function(o.Final, ast.Host, b.pos).ir, []ir.Expr{object}, b.pos)
		})}
	}
	return ir.ZeroOf(signature)
}

func (b *builder) tryStatement(s *ast.Try) {
	if !b.requireHost(s.Pos) {
		return
	}
	b.tryDepth++
	body := b.substatement(s.Body)
	b.tryDepth--
	exception := b.exceptionVariable()
	handlers := b.capture(func() { b.handlers(s.Handlers, exception) })
	b.emit(&ir.Try{Body: ir.NewBlock(body...), Caught: exception, Handler: ir.NewBlock(handlers...)})
}

func (b *builder) handlers(handlers []*ast.Handler, exception *ir.Var) {
	if len(handlers) == 0 {
		b.resume(exception)
		return
	}
	h := handlers[0]
	body := func() []ir.Stmt {
		return b.inScope(h.Body, func() {
			b.callRuntime("cxx.Begin", ir.Use(exception))
			b.onExit(func() { b.callRuntime("cxx.End", ir.Use(exception)) })
			b.statements(h.Body.Stmts)
		})
	}
	if h.Type == nil {
		b.stmts = append(b.stmts, body()...)
		return
	}
	match := b.callFunc(b.catcher(h.Type), []ir.Expr{ir.Use(exception)}, b.pos)
	if h.Var != nil {
		v := b.bindLocal(h.Var, !types.IsReference(h.Var.Type))
		v.Reference = false
		b.emit(&ir.Declare{Var: v, Init: match})
		match = ir.Use(v)
	}
	b.emitIf(truth(match), body(), b.capture(func() { b.handlers(handlers[1:], exception) }))
}

// catcher returns the function that gives the thrown object as a t, or null. Its body is made last.
func (b *builder) catcher(t types.Type) *ir.Func {
	key := sidedKey{"catch " + exceptionKey(t), ast.Host}
	if b.functions[key] == nil {
		f := &ir.Func{Symbol: ir.Symbol{Name: joinWords("catch", typeWord(t)), Pos: b.pos}, Result: b.pointerTo(t)}
		f.Params = []*ir.Var{b.exceptionVariable()}
		if c := types.ClassOf(t); isStandardError(c) {
			f.Pos = c.Pos
		}
		b.catchers = append(b.catchers, catcher{b.addFunction(key, f), t})
		b.summaries[f] = reads
	}
	return b.functions[key].ir
}

func (l *lowerer) finishCatchers() {
	for _, c := range l.catchers {
		exception := c.fn.ir.Params[0]
		l.build(c.fn, func(b *builder) {
			choice := &ir.Switch{Label: &ir.Label{Name: "types"}, Tag: ir.CallRuntime("Type", ir.Pure, ir.Int32, ir.Use(exception))}
			for i, thrown := range l.thrown {
				object := convert(l.pointerTo(thrown), ir.CallRuntime("Object", ir.Pure, voidPointer, ir.Use(exception)))
				if body := b.capture(func() { b.returnMatch(object, thrown, c.t) }); len(body) > 0 {
					choice.Cases = append(choice.Cases, &ir.Case{Values: []ir.Expr{ir.IntLiteral(ir.Int32, int64(i+1))}, Body: ir.NewBlock(body...)})
				}
			}
			if len(choice.Cases) > 0 {
				b.emit(choice)
			}
			otherwise := ir.ZeroOf(c.fn.ir.Result)
			if caught := types.ClassOf(c.t); isStandardError(caught) {
				otherwise = ir.CallRuntime("cxx.Catch", ir.Reads, c.fn.ir.Result, ir.Use(exception), standardClass(caught))
			}
			b.returnResult(otherwise)
		})
	}
}

// returnMatch emits the return of the thrown object as a caught one, if a handler of that type takes it.
func (b *builder) returnMatch(object ir.Expr, thrown, caught types.Type) {
	baseIn := func(derived, base types.Type) []subobject {
		if types.ClassOf(derived) == nil || types.ClassOf(base) == nil {
			return nil
		}
		return subobjectsOf(types.ClassOf(derived), types.ClassOf(base))
	}
	target, pointer := pointee(caught), pointee(thrown) != nil && pointee(caught) != nil
	switch {
	case pointer && isConst(pointee(thrown)) && !isConst(target):
	case exceptionKey(thrown) == exceptionKey(caught):
		b.returnResult(object)
	case len(baseIn(thrown, caught)) == 1:
		b.returnResult(b.addr(b.baseOf(deref(object), baseIn(thrown, caught)[0].path)))
	case pointer && types.IsVoid(target):
		b.returnResult(b.addr(convert(voidPointer, deref(object))))
	case pointer && len(baseIn(pointee(thrown), target)) == 1:
		b.returnResult(b.addr(ir.Use(b.temporary("base", b.covariant(deref(object), thrown, caught)))))
	}
}

// terminateOnThrow guards the body of a function that must not throw.
func (b *builder) terminateOnThrow(stmts []ir.Stmt) []ir.Stmt {
	if !b.unwinds() || b.fn.ir.Pos.IsBuiltin() || b.footprintOfStmts(stmts).all&throws == 0 {
		return stmts
	}
	exception := b.exceptionVariable()
	handler := b.capture(func() { b.callRuntime("cxx.Terminate", ir.Use(exception)).NoReturn = true })
	return []ir.Stmt{&ir.Try{StmtInfo: ir.At(b.pos), Body: ir.NewBlock(stmts...), Caught: exception, Handler: ir.NewBlock(handler...)}}
}

// isStandardError reports whether c, which may be nil, is std::exception or a standard class derived from it.
func isStandardError(c *types.Class) bool { return c != nil && c.Attrs.Go == "cxx.Error" }

// standardClass returns the runtime's number for such a class.
func standardClass(c *types.Class) ir.Expr {
	name := joinWords(append([]string{"Class"}, strings.Split(c.Name, "_")...)...)
	symbol := ir.Symbol{Name: name, Bound: ir.Binding{Package: "cxx", Name: name}}
	return ir.Use(&ir.Var{Symbol: symbol, Type: ir.Uint64, Global: true, ReadOnly: true})
}
