package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A deduction finds the arguments of a template by matching patterns. It may accept too much: the
// substitution and the conversions that follow have the last word.
type deduction struct {
	c      *Checker
	params []*syntax.TemplateParam
	args   []arg
	given  []int // for each parameter, how many of its arguments were written
	round  int   // within an expansion
}

func (c *Checker) newDeduction(params []*syntax.TemplateParam) *deduction {
	return &deduction{c: c, params: params, args: make([]arg, len(params)), given: make([]int, len(params))}
}

// give sets the arguments that were written, and reports whether there are parameters for them.
func (d *deduction) give(written []arg) bool {
	for i, p := range d.params {
		switch {
		case len(written) == 0:
		case p.Pack:
			d.args[i], d.given[i], written = arg{kind: packArg, pack: slices.Clone(written)}, len(written), nil
		default:
			d.args[i], d.given[i], written = written[0], 1, written[1:]
		}
	}
	return len(written) == 0
}

// known returns how many arguments precede those at the end that were neither written nor deduced.
func (d *deduction) known() int {
	n := len(d.args)
	for n > 0 && d.args[n-1].kind == noArg {
		n--
	}
	return n
}

func (d *deduction) isGiven(index int) bool {
	if d.params[index].Pack {
		return d.round < d.given[index]
	}
	return d.given[index] > 0
}

// isOpen reports whether anything can be deduced from p.
func (d *deduction) isOpen(p *pattern) (open bool) {
	p.eachParam(func(i int) { open = open || d.params[i].Pack && !p.expansion || !d.isGiven(i) })
	return open
}

// contradicts reports whether a differs from what was written for a parameter. That picks among the bases of a class.
func (d *deduction) contradicts(index int, a arg) bool {
	written := d.args[index]
	if d.params[index].Pack || !d.isGiven(index) || written.kind != a.kind {
		return false
	}
	return a.kind == typeArg && !types.Identical(a.typ, written.typ) || a.kind == valueArg && written.expr != nil && !d.c.hasValue(written.expr, a)
}

// hasValue reports whether the written argument x may equal a. Only integers and enumerators are compared.
func (c *Checker) hasValue(x ast.Expr, a arg) bool {
	if !types.IsInteger(typeOf(x)) && !types.IsEnum(typeOf(x)) {
		return true
	}
	n, known := c.tryInt(c.rvalue(x))
	return !known || n == a.value
}

func (d *deduction) set(index int, a arg) bool {
	if d.isGiven(index) {
		return true
	}
	slot := &d.args[index]
	if d.params[index].Pack {
		for slot.kind = packArg; len(slot.pack) <= d.round; {
			slot.pack = append(slot.pack, arg{})
		}
		slot = &slot.pack[d.round]
	}
	if slot.kind == noArg {
		*slot = a
	}
	return sameArg(*slot, a)
}

// list matches a list of template arguments or function parameters.
func (d *deduction) list(patterns []*pattern, args []arg, defaultsMayFollow bool) bool {
	for i, p := range patterns {
		if p.expansion {
			return i < len(patterns)-1 || d.expansion(len(args), func(i int) bool { return d.match(p, flatten(args[i : i+1])[0], false) })
		}
		if len(args) == 0 || args[0].kind == packArg || !d.match(p, args[0], false) {
			return false
		}
		args = args[1:]
	}
	return len(args) == 0 || defaultsMayFollow && args[0].kind != packArg
}

func (d *deduction) expansion(n int, round func(int) bool) bool {
	defer func(outer int) { d.round = outer }(d.round)
	for d.round = 0; d.round < n; d.round++ {
		if !round(d.round) {
			return false
		}
	}
	return true
}

// match deduces from one argument. A loose match allows what the conversion of a call's argument can make up for.
func (d *deduction) match(p *pattern, a arg, loose bool) bool {
	switch {
	case p.kind == opaquePattern:
		return true
	case p.kind == fixedPattern:
		return loose || sameArg(p.arg, a)
	case p.kind == paramPattern && p.quals == 0 && !loose && d.contradicts(p.index, a):
		return false
	case a.kind != typeArg:
		return p.kind == paramPattern && d.set(p.index, a) && (p.valueType == nil || d.match(p.valueType, typeArgOf(a.typ), false))
	}
	quals := types.QualifiersOf(a.typ)
	if p.kind == paramPattern {
		if p.quals == 0 {
			return d.set(p.index, a)
		}
		return (loose || p.quals&^quals == 0) && d.set(p.index, typeArgOf(types.Qualify(types.Unqualified(a.typ), quals&^p.quals)))
	}
	if !loose && p.kind != arrayPattern && p.quals != quals {
		return false
	}
	switch t := types.Plain(a.typ).(type) {
	case *types.Pointer:
		return p.kind == pointerPattern && d.match(p.parts[0], typeArgOf(t.Elem), loose)
	case *types.Reference:
		return p.isReference() && t.RValue == (p.kind == rvalueRefPattern) && d.match(p.parts[0], typeArgOf(t.Elem), false)
	case *types.Array:
		return p.kind == arrayPattern && (t.Len != types.UnknownLen || p.parts[1].kind == fixedPattern) &&
			d.match(p.parts[0], typeArgOf(t.Elem), loose) && d.match(p.parts[1], lengthArg(t.Len), false)
	case *types.MemberPointer:
		return p.kind == memberPointerPattern && d.match(p.parts[0], typeArgOf(t.Class), false) && d.match(p.parts[1], typeArgOf(t.Elem), loose)
	case *types.Function:
		return p.kind == functionPattern && p.variadic == t.Variadic && p.this == t.This &&
			d.match(p.parts[0], typeArgOf(t.Result), false) && d.list(p.parts[1:], typeArgs(t.Params), false)
	case *types.Class:
		if p.kind == narrowPattern {
			steps := d.c.derivation(t, p.arg.typ)
			return (steps == 0 || loose && steps > 0) && d.list(p.parts, p.actual, true)
		}
		return p.kind == instancePattern && d.instance(p, d.c.classes[t], loose)
	}
	return false
}

func typeArgs(list []types.Type) []arg {
	args := make([]arg, len(list))
	for i, t := range list {
		args[i] = typeArgOf(t)
	}
	return args
}

// tentatively undoes what f deduced if it fails.
func (d *deduction) tentatively(f func() bool) bool {
	saved := slices.Clone(d.args)
	for i := range saved {
		saved[i].pack = slices.Clone(saved[i].pack)
	}
	if f() {
		return true
	}
	d.args = saved
	return false
}

// instance matches cls or, loosely, one of its bases.
func (d *deduction) instance(p *pattern, cls *class, loose bool) bool {
	if t := cls.template; t != nil && d.tentatively(func() bool {
		params := t.params()
		return d.match(p.parts[0], arg{kind: templateArg, template: t}, false) && d.list(p.parts[1:], cls.args, !params[len(params)-1].Pack)
	}) {
		return true
	}
	if !loose {
		return false
	}
	d.c.completeClass(cls, d.c.pos)
	return slices.ContainsFunc(cls.bases, func(base *class) bool { return d.instance(p, base, true) })
}

// fromArguments deduces from the arguments of a call.
func (d *deduction) fromArguments(params []*pattern, args []ast.Expr) bool {
	for i, p := range params {
		switch {
		case p.expansion && i == len(params)-1:
			return d.expansion(len(args), func(i int) bool { return d.fromArgument(p, args[i]) })
		case p.expansion:
			written := 0
			p.eachParam(func(index int) { written = max(written, d.given[index]) })
			args = args[min(written, len(args)):]
		case len(args) == 0:
			return true
		case !d.fromArgument(p, args[0]):
			return false
		default:
			args = args[1:]
		}
	}
	return true
}

func (d *deduction) fromArgument(p *pattern, x ast.Expr) bool {
	if !d.isOpen(p) {
		return true
	}
	outer := p
	if p.isReference() {
		p = p.parts[0]
	}
	t, category := typeOf(x), x.Info().Category
	switch x := x.(type) {
	case *braced:
		return d.fromList(p, x)
	case *overloadSet:
		only := d.c.onlyFunction(x)
		if only == nil {
			return d.fromOverloads(p, x)
		}
		if t, category = d.c.typeOfAddress(only, x), ast.LValue; x.addressed {
			category = ast.PRValue
		}
	}
	switch {
	case !outer.isReference():
		t = decayed(t)
	case outer.kind == rvalueRefPattern && p.kind == paramPattern && p.quals == 0 && category == ast.LValue:
		t = referenceTo(t, false)
	}
	return !types.IsVoid(t) && d.match(p, typeArgOf(t), true)
}

// fromOverloads deduces from the one function of a set that fits p, if there is just one.
func (d *deduction) fromOverloads(p *pattern, set *overloadSet) bool {
	var fits []arg
	for _, f := range set.functions {
		if f.template != nil {
			return true
		}
		a := typeArgOf(decayed(d.c.typeOfAddress(f, set)))
		d.tentatively(func() bool {
			if d.match(p, a, true) {
				fits = append(fits, a)
			}
			return false
		})
	}
	return len(fits) != 1 || d.match(p, fits[0], true)
}

func (d *deduction) fromList(p *pattern, list *braced) bool {
	var elem *pattern
	switch {
	case p.kind == arrayPattern && d.match(p.parts[1], lengthArg(int64(len(list.elems))), false):
		elem = p.parts[0]
	case p.kind == instancePattern && len(p.parts) == 2 && isInitializerListTemplate(p.parts[0].arg.template):
		elem = p.parts[1]
	default:
		return true
	}
	return !slices.ContainsFunc(list.elems, func(x ast.Expr) bool { return !d.fromArgument(elem, x) })
}

// finishDeduction converts the deduced arguments, and adds the defaults that forms give. It panics if one is missing.
func (c *Checker) finishDeduction(d *deduction, forms []*form, pos source.Pos) []arg {
	defer c.restore(c.env)
	c.scope, c.this = bindArgs(d.params, nil, forms[0].scope), nil
	if c.depth++; c.depth > 2*maxDepth {
		panic(c.limit(pos, "templates are instantiated more than %d deep", maxDepth))
	}
	args := make([]arg, 0, len(d.params))
	for i, p := range d.params {
		a := d.args[i]
		if a.kind == noArg && p.Pack {
			a.kind = packArg
		} else if a.kind == noArg {
			a, _ = c.defaultArg(forms, i, args)
		}
		if a.kind == noArg || slices.ContainsFunc(a.pack, func(elem arg) bool { return elem.kind == noArg }) {
			panic(c.errorf(pos, "the template parameter %s cannot be deduced", p.Name))
		}
		a = c.convertArg(p, a, pos)
		c.scope.bindArg(p, a)
		c.checkConstraints(p, a, pos)
		args = append(args, a)
	}
	return args
}

// deduceFunction returns the instance of t for the written arguments and what from deduces, or else why there is none.
func (c *Checker) deduceFunction(t *template, written []arg, pos source.Pos, from func(*deduction, *shape) bool) (f *function, reason string) {
	d := c.newDeduction(t.params())
	if !d.give(written) {
		return nil, "it has fewer template parameters"
	}
	if !from(d, c.shapeOf(t.forms[0])) {
		return nil, "its template arguments cannot be deduced from these types"
	}
	if failed := c.attempt(func() { f = c.instantiateFunction(t, c.finishDeduction(d, t.forms, pos), d.known(), pos) }); failed != nil {
		return nil, failed.Message
	}
	return f, ""
}

// orderingParams returns the parameters of f that a call with n arguments compares with those of other.
func (c *Checker) orderingParams(f, other *function, n int) []*pattern {
	s := c.shapeOf(f.from.forms[0])
	if f.conversion {
		return []*pattern{s.result}
	}
	params := s.params
	if f.owner == nil && other.Class != nil && len(params) > 0 {
		params = params[1:]
	}
	return params[:min(n, len(params))]
}

// moreSpecialized reports whether the template of a is more specialised than that of b, for a call with n arguments.
func (c *Checker) moreSpecialized(a, b *function, n int) bool {
	as, bs := c.orderingParams(a, b, n), c.orderingParams(b, a, n)
	aFits, bFits := c.coversParams(b.from.params(), bs, a.from.params(), as), c.coversParams(a.from.params(), as, b.from.params(), bs)
	if aFits != bFits || !aFits {
		return aFits
	}
	for i := range min(len(as), len(bs)) {
		p, q := as[i], bs[i]
		switch {
		case !p.isReference() || !q.isReference():
		case p.kind != q.kind:
			return p.kind == lvalueRefPattern
		case p.parts[0].quals != q.parts[0].quals:
			return q.parts[0].quals&^p.parts[0].quals == 0
		}
	}
	hasPack := func(f *function) bool {
		return slices.ContainsFunc(c.shapeOf(f.from.forms[0]).params, func(p *pattern) bool { return p.expansion })
	}
	if hasPack(a) != hasPack(b) {
		return hasPack(b)
	}
	return c.moreConstrained(a.from.forms[0], b.from.forms[0])
}

// coversParams reports whether the parameters of a general template fit all arguments that those of a special one do.
func (c *Checker) coversParams(general []*syntax.TemplateParam, generalParams []*pattern, special []*syntax.TemplateParam, specialParams []*pattern) bool {
	stripped := func(patterns []*pattern) (list []*pattern) {
		for _, p := range patterns {
			q := p
			if p.isReference() {
				q = p.parts[0]
			} else if p.kind == fixedPattern {
				q = fixed(typeArgOf(types.NonReference(p.arg.typ)))
			}
			q = q.unqualified()
			q.expansion = p.expansion
			list = append(list, q)
		}
		return list
	}
	args := c.inventAll(stripped(specialParams), special)
	return c.newDeduction(general).list(stripped(generalParams), args, false)
}
