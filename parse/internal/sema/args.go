package sema

import (
	"strconv"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/consteval"
	"decuda/parse/internal/syntax"
)

type argKind uint8

const (
	noArg argKind = iota
	typeArg
	valueArg
	templateArg
	packArg
)

// An arg is an argument of a template. As a symbol, it is a bound value parameter.
type arg struct {
	kind     argKind
	typ      types.Type // the type, or that of the value
	value    int64
	address  consteval.Value // of a pointer or reference
	unique   string          // of an invented value
	expr     ast.Expr        // a value that has not yet been converted to the type of its parameter
	template *template
	pack     []arg
}

func typeArgOf(t types.Type) arg { return arg{kind: typeArg, typ: t} }

func (a arg) key() string {
	switch a.kind {
	case typeArg:
		return types.Key(a.typ)
	case templateArg:
		return a.template.Key
	case packArg:
		return argsKey(a.pack)
	}
	if e := a.entity(); e != nil {
		return "&" + e.Key
	}
	if a.typ == types.Int {
		return a.unique + strconv.FormatInt(a.value, 10)
	}
	return "(" + types.Key(a.typ) + ")" + a.unique + strconv.FormatInt(a.value, 10)
}

// entity returns what the value a is the address of, or nil.
func (a arg) entity() *types.Entity {
	switch {
	case a.address.Func != nil:
		return &a.address.Func.Entity
	case a.address.Var != nil:
		return &a.address.Var.Entity
	case a.address.Field != nil:
		return &a.address.Field.Entity
	}
	return nil
}

func argsKey(args []arg) string {
	keys := make([]string, len(args))
	for i, a := range args {
		keys[i] = a.key()
	}
	return "<" + strings.Join(keys, ",") + ">"
}

func sameArg(a, b arg) bool {
	switch {
	case a.kind != b.kind:
		return false
	case a.kind == typeArg:
		return types.Identical(a.typ, b.typ)
	case a.kind == valueArg:
		return a.value == b.value && a.address == b.address && a.unique == b.unique
	}
	return a.key() == b.key()
}

func flatten(args []arg) (flat []arg) {
	for _, a := range args {
		if a.kind == packArg {
			flat = append(flat, a.pack...)
		} else {
			flat = append(flat, a)
		}
	}
	return flat
}

// grouped is the inverse of flatten for parameters of which only the last may be a pack.
func grouped(params []*syntax.TemplateParam, flat []arg) []arg {
	last := len(params) - 1
	if !params[last].Pack {
		return flat
	}
	return append(flat[:last:last], arg{kind: packArg, pack: flat[last:]})
}

// publicArgs returns args as the later stages see them. Those after the first given ones are defaults.
func publicArgs(t *template, args []arg, given int) (public []types.TemplateArg) {
	params := t.params()
	for i, a := range flatten(args) {
		p := types.TemplateArg{Type: a.typ, IsValue: a.kind == valueArg, Value: a.value, Defaults: i >= given}
		if i < len(params) && !params[i].Pack {
			p.Param = params[i].Name
		}
		if a.kind == templateArg {
			p.Name = a.template.Name
		} else if e := a.entity(); e != nil {
			p.Name = e.Name
		}
		public = append(public, p)
	}
	return public
}

func (a arg) symbol(p *syntax.TemplateParam) symbol {
	switch a.kind {
	case typeArg:
		return typeName{typ: a.typ}
	case templateArg:
		return a.template
	case packArg:
		group := &pack{ofTypes: p.Kind == syntax.TypeParam}
		for _, elem := range a.pack {
			group.elems = append(group.elems, elem.symbol(p))
		}
		return group
	}
	return a
}

// bindArgs returns a scope in which the first parameters mean args.
func bindArgs(params []*syntax.TemplateParam, args []arg, parent *scope) *scope {
	s := &scope{parent: parent, transparent: true, binds: true}
	for i, a := range args {
		s.bindArg(params[i], a)
	}
	return s
}

func (s *scope) bindArg(p *syntax.TemplateParam, a arg) {
	if p.Name != "" {
		s.own.add(p.Name, binding{symbol: a.symbol(p), dependent: true})
	}
}

// templateArgs checks written arguments, without regard to the parameters that they are for.
func (c *Checker) templateArgs(written []syntax.Arg) (args []arg) {
	for _, a := range written {
		if call, ok := a.Expr.(*syntax.Call); ok && a.Pack && isNamed(call.Func, "__integer_pack") && len(call.Args) == 1 {
			args = append(args, c.integerPack(call.Args[0])...)
			continue
		}
		c.expandIf(a.Pack, argPiece(a), c.pos, func() { args = append(args, c.templateArg(a)) })
	}
	return args
}

func isNamed(e syntax.Expr, name string) bool {
	n, ok := e.(*syntax.NameExpr)
	return ok && !n.Name.IsQualified() && n.Name.Last.Text == name
}

func (c *Checker) integerPack(length syntax.Expr) (args []arg) {
	const longest = 4096
	x := c.integer(c.operand(length))
	n := c.constantInt(x, "the length of a sequence")
	if n < 0 || n > longest {
		panic(c.limit(x.Position(), "a sequence of integers is longer than %d", longest))
	}
	for i := range n {
		args = append(args, arg{kind: valueArg, typ: types.Plain(typeOf(x)), value: i})
	}
	return args
}

// bareName returns the name that is all of a, or nil. The parser cannot always tell whether that is a type.
func bareName(a syntax.Arg) *syntax.Name {
	if e, ok := a.Expr.(*syntax.NameExpr); ok {
		return e.Name
	}
	if a.Type != nil && len(a.Type.Ops) == 0 && a.Type.Specs.Flags == 0 {
		if named, ok := a.Type.Specs.Type.(*syntax.NamedType); ok {
			return named.Name
		}
	}
	return nil
}

func (c *Checker) templateArg(a syntax.Arg) arg {
	defer c.restore(c.env)
	c.unevaluated = true
	name := bareName(a)
	if name == nil && a.Type != nil {
		return typeArgOf(c.typeID(a.Type))
	} else if name == nil {
		return arg{kind: valueArg, expr: c.expr(a.Expr)}
	}
	found := c.resolve(name, anyName)
	t := c.typeTemplate(found)
	if _, isType := found.(typeName); isType || t != nil && name.Last.HasArgs {
		return typeArgOf(c.typeFromSymbol(found, &name.Last, false))
	} else if t != nil {
		return arg{kind: templateArg, template: t}
	}
	return arg{kind: valueArg, expr: c.symbolExpr(found, name)}
}

// convertArg fits a to its parameter p. The current scope binds the parameters before p.
func (c *Checker) convertArg(p *syntax.TemplateParam, a arg, pos source.Pos) arg {
	if a.kind == packArg {
		group := arg{kind: packArg}
		for _, elem := range a.pack {
			group.pack = append(group.pack, c.convertArg(p, elem, pos))
		}
		return group
	}
	switch {
	case p.Kind == syntax.TypeParam && a.kind == typeArg && placeholderIn(a.typ) == nil:
		return typeArgOf(canonical(a.typ))
	case p.Kind == syntax.TemplateTemplateParam && a.kind == templateArg:
		return a
	case p.Kind == syntax.TemplateTemplateParam && a.kind == typeArg && c.classOf(a.typ) != nil && c.classOf(a.typ).template != nil:
		return arg{kind: templateArg, template: c.classOf(a.typ).template}
	case p.Kind == syntax.ValueParam && a.kind == valueArg:
		return c.convertValue(c.typeID(p.Type), a, pos)
	}
	kind := [...]string{syntax.TypeParam: "a type", syntax.ValueParam: "a constant", syntax.TemplateTemplateParam: "a template"}[p.Kind]
	panic(c.errorf(pos, "the template parameter %s needs %s", p.Name, kind))
}

func (c *Checker) convertValue(t types.Type, a arg, pos source.Pos) arg {
	if !types.IsReference(t) {
		t = decayed(t)
	}
	if a.expr == nil {
		if placeholderIn(t) == nil {
			a.typ = canonical(t)
		}
		return a
	}
	defer c.restore(c.env)
	c.unevaluated = true
	if placeholderIn(t) != nil {
		t = c.deducePlaceholder(t, c.value(a.expr), nil)
	}
	if types.IsFloat(t) || types.IsClass(t) || types.IsVoid(t) || types.IsFloat(typeOf(a.expr)) {
		panic(c.errorf(pos, "a template argument cannot be a %s for a parameter of type %s", describe(a.expr), t))
	}
	value := c.constant(c.copyInit(t, a.expr), "a template argument")
	if value.Kind == consteval.Int {
		return arg{kind: valueArg, typ: canonical(t), value: value.Int}
	}
	converted := arg{kind: valueArg, typ: canonical(t), address: value}
	if value.Kind != consteval.Null && converted.entity() == nil {
		panic(c.errorf(a.expr.Position(), "a template argument must be the address of a function or of a whole variable"))
	}
	return converted
}

// defaultArg returns the default of parameter i of t, given the arguments before it.
func (c *Checker) defaultArg(forms []*form, i int, before []arg) (arg, bool) {
	for _, f := range forms {
		if def := f.params[i].Default; def != nil {
			return within(c, bindArgs(f.params, before, f.scope), func() arg { return c.templateArg(*def) }), true
		}
	}
	return arg{}, false
}

// completeArgs converts the written arguments of a class, alias or variable template, and adds its defaults.
func (c *Checker) completeArgs(t *template, written []arg, pos source.Pos) (flat []arg, given int) {
	defer c.restore(c.env)
	params := t.params()
	c.scope = bindArgs(params, nil, t.forms[0].scope)
	given = len(written)
	var args []arg
	for i, p := range params {
		var a arg
		if p.Pack {
			a, written = arg{kind: packArg, pack: written}, nil
		} else if len(written) > 0 {
			a, written = written[0], written[1:]
		} else if a, _ = c.defaultArg(t.forms, i, args); a.kind == noArg {
			panic(c.errorf(pos, "too few template arguments for %s", t.Name).note(t.Pos, "declared here"))
		}
		a = c.convertArg(p, a, pos)
		c.scope.bindArg(p, a)
		c.checkConstraints(p, a, pos)
		args = append(args, a)
	}
	if len(written) > 0 {
		panic(c.errorf(pos, "too many template arguments for %s", t.Name).note(t.Pos, "declared here"))
	}
	return flatten(args), given
}

// argExpr returns a use of the bound value parameter a.
func (c *Checker) argExpr(a arg, pos source.Pos) ast.Expr {
	var x ast.Expr
	switch address := a.address; {
	case address.Field != nil:
		return &ast.FieldRef{ExprInfo: prvalue(a.typ, pos), Field: address.Field}
	case address.Func != nil:
		x = c.funcRef(c.functions[address.Func], pos)
		if types.IsPointer(a.typ) {
			return c.rvalue(x)
		}
		return x
	case address.Var != nil:
		x = c.variableExpr(c.variables[address.Var], pos)
	case address.Kind == consteval.Null:
		return &ast.Zero{ExprInfo: prvalue(a.typ, pos)}
	default:
		return intLit(a.value, a.typ, pos)
	}
	if types.IsReference(a.typ) {
		return x
	} else if !types.IsArray(typeOf(x)) {
		x = addressOf(x)
	}
	return c.copyInit(a.typ, x)
}
