package sema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

type patternKind uint8

const (
	fixedPattern         patternKind = iota // arg, which holds no parameter
	paramPattern                            // the parameter at index
	opaquePattern                           // nothing can be deduced from it
	pointerPattern                          // parts: the element
	lvalueRefPattern                        // parts: the element
	rvalueRefPattern                        // parts: the element
	arrayPattern                            // parts: the element and the length
	functionPattern                         // parts: the result and the parameters
	memberPointerPattern                    // parts: the class and the member
	instancePattern                         // parts: the template and its arguments
	narrowPattern                           // arg: a class that stands for basic_string<char> or the like; parts: the written arguments
)

// A pattern is a type or a template argument that holds parameters of a template, as far as deduction can see into it.
type pattern struct {
	kind      patternKind
	quals     types.Qualifiers
	arg       arg
	index     int
	parts     []*pattern
	actual    []arg    // the arguments that a narrowPattern stands for
	valueType *pattern // of a value parameter whose type is itself a parameter
	expansion bool
	variadic  bool
	this      types.Qualifiers
	// refined says that a function is noexcept or has a ref-qualifier, which types do not record.
	refined bool
}

// A shape is the signature of a function template as patterns.
type shape struct {
	params []*pattern
	result *pattern
	// fingerprint tells apart templates whose patterns are equal.
	fingerprint string
}

func (p *pattern) String() string {
	text := fmt.Sprint(p.kind, p.quals, p.index, p.expansion, p.variadic, p.this)
	if p.kind == fixedPattern || p.kind == narrowPattern {
		if a := p.arg; a.kind == valueArg {
			a.typ = types.Int
			text += a.key()
		} else {
			text += a.key()
		}
	}
	return text + spellAll(p.parts)
}

func spellAll(patterns []*pattern) string {
	words := make([]string, len(patterns))
	for i, p := range patterns {
		words[i] = p.String()
	}
	return "(" + strings.Join(words, ",") + ")"
}

// eachParam visits the indices of the parameters that can be deduced from p.
func (p *pattern) eachParam(visit func(int)) {
	if p.kind == paramPattern {
		visit(p.index)
	}
	for _, part := range p.parts {
		part.eachParam(visit)
	}
}

func (p *pattern) holdsRefined() bool {
	return p.refined || slices.ContainsFunc(p.parts, (*pattern).holdsRefined)
}

func (p *pattern) qualified(quals types.Qualifiers) *pattern {
	if quals == 0 || p.isReference() {
		return p
	}
	q := *p
	switch {
	case p.kind == fixedPattern && p.arg.kind == typeArg:
		q.arg.typ = types.Qualify(p.arg.typ, quals)
	case p.kind == arrayPattern:
		q.parts = []*pattern{p.parts[0].qualified(quals), p.parts[1]}
	default:
		q.quals |= quals
	}
	return &q
}

func (p *pattern) unqualified() *pattern {
	q := *p
	if q.quals = 0; p.kind == fixedPattern && p.arg.kind == typeArg {
		q.arg.typ = types.Unqualified(p.arg.typ)
	}
	return &q
}

func (p *pattern) isReference() bool { return p.kind == lvalueRefPattern || p.kind == rvalueRefPattern }

func fixed(a arg) *pattern { return &pattern{kind: fixedPattern, arg: a} }

func compound(kind patternKind, parts ...*pattern) *pattern {
	return &pattern{kind: kind, parts: parts}
}

// patternOfPlaceholder returns t with its placeholder as the first parameter.
func patternOfPlaceholder(t types.Type) *pattern {
	plain, quals := types.Split(t)
	switch u := plain.(type) {
	case *types.Pointer:
		return compound(pointerPattern, patternOfPlaceholder(u.Elem)).qualified(quals)
	case *types.Reference:
		if u.RValue {
			return compound(rvalueRefPattern, patternOfPlaceholder(u.Elem))
		}
		return compound(lvalueRefPattern, patternOfPlaceholder(u.Elem))
	}
	return &pattern{kind: paramPattern, quals: quals}
}

// A builder makes patterns from the head of a template.
type builder struct {
	c     *Checker
	scope *scope
	names map[string]*pattern
	packs map[string][]*pattern // the arguments of an alias template's pack
	depth int
}

func (c *Checker) newBuilder(params []*syntax.TemplateParam, s *scope) *builder {
	b := &builder{c: c, scope: s, names: map[string]*pattern{}}
	for i, param := range params {
		p := &pattern{kind: paramPattern, index: i}
		if param.Kind == syntax.ValueParam {
			if name := bareName(syntax.Arg{Type: param.Type}); name != nil && !name.IsQualified() {
				p.valueType = b.names[name.Last.Text]
			}
		}
		if param.Name != "" {
			b.names[param.Name] = p
		}
	}
	return b
}

func (c *Checker) patternsOf(p *partial) []*pattern {
	if p.patterns == nil {
		p.patterns = c.newBuilder(p.params, p.scope).args(p.args)
	}
	return p.patterns
}

func (c *Checker) shapeOf(f *form) *shape {
	if f.shape != nil {
		return f.shape
	}
	b := c.newBuilder(f.params, f.scope)
	d, op := f.decl.Declarators[0], f.function()
	result := &syntax.TypeID{Specs: f.decl.Specs, Ops: d.Ops[:len(d.Ops)-1]}
	if d.Name.Last.Kind == syntax.ConversionName {
		result = d.Name.Last.Type
	} else if op.Result != nil {
		result = op.Result
	}
	f.shape = &shape{params: b.parameters(op), result: b.typeID(result)}
	var text strings.Builder
	say := func(word string) { text.WriteString(word + " ") }
	w := &walker{word: say, name: func(name string) {
		if p := b.names[name]; p != nil {
			name = strconv.Itoa(p.index)
		}
		say(name)
	}}
	for _, p := range f.params {
		say(fmt.Sprint(p.Kind, p.Pack))
		if p.Type != nil && b.typeID(p.Type).kind == opaquePattern {
			w.typeID(p.Type)
		}
	}
	for i, p := range f.shape.params {
		if p.kind == opaquePattern && len(op.Params) == len(f.shape.params) {
			w.declared(op.Params[i].Specs.Type, nil)
		}
	}
	if say(f.shape.result.String()); f.shape.result.kind == opaquePattern {
		w.typeID(result)
	}
	w.exprs(f.constraints()...)
	f.shape.fingerprint = text.String()
	return f.shape
}

func (b *builder) mentions(p piece) (found bool) {
	p(&walker{name: func(name string) {
		_, isPack := b.packs[name]
		found = found || isPack || b.names[name] != nil
	}})
	return found
}

// evaluate returns the pattern of syntax that holds no parameter.
func (b *builder) evaluate(f func() arg) *pattern {
	p := &pattern{kind: opaquePattern}
	_ = b.c.catch(func() { // substitution meets the fault again
		b.c.scope, b.c.unevaluated = b.scope, true
		a := f()
		if a.expr != nil {
			x := b.c.rvalue(b.c.value(a.expr))
			a = b.c.convertValue(typeOf(x), arg{kind: valueArg, expr: x}, x.Position())
		}
		if a.kind != typeArg || placeholderIn(a.typ) == nil {
			p = fixed(a)
		}
	})
	return p
}

// expanded returns the patterns for p followed by "...". A pack that is already bound gives one for each element.
func (b *builder) expanded(p piece, build func(*builder) *pattern) (patterns []*pattern) {
	var own []string
	p(&walker{unexpanded: true, name: func(name string) {
		if _, ok := b.packs[name]; ok && !slices.Contains(own, name) {
			own = append(own, name)
		}
	}})
	if len(own) == 1 {
		for _, elem := range b.packs[own[0]] {
			single := *elem
			single.expansion, b.names[own[0]] = false, &single
			made := *build(b)
			made.expansion = elem.expansion
			patterns = append(patterns, &made)
		}
		delete(b.names, own[0])
		return patterns
	}
	if !b.mentions(p) && b.c.catch(func() {
		b.c.scope = b.scope
		b.c.expand(p, b.c.pos, func() {
			inner := *b
			inner.scope = b.c.scope
			patterns = append(patterns, build(&inner))
		})
	}) == nil {
		return patterns
	}
	made := *build(b)
	made.expansion = true
	return []*pattern{&made}
}

func (b *builder) args(args []syntax.Arg) (patterns []*pattern) {
	for _, a := range args {
		if a.Pack {
			patterns = append(patterns, b.expanded(argPiece(a), func(b *builder) *pattern { return b.arg(a) })...)
		} else {
			patterns = append(patterns, b.arg(a))
		}
	}
	return patterns
}

func (b *builder) arg(a syntax.Arg) *pattern {
	if !b.mentions(argPiece(a)) {
		return b.evaluate(func() arg { return b.c.templateArg(a) })
	}
	if a.Type != nil {
		return b.typeID(a.Type)
	}
	if paren, ok := a.Expr.(*syntax.Paren); ok {
		return b.arg(syntax.Arg{Expr: paren.X})
	}
	if name := bareName(a); name != nil {
		return b.named(name)
	}
	return &pattern{kind: opaquePattern}
}

func (b *builder) parameters(op *syntax.FuncOp) (patterns []*pattern) {
	for _, param := range op.Params {
		t := &syntax.TypeID{Specs: param.Specs, Ops: param.Declarator.Ops}
		build := func(b *builder) *pattern { return adjusted(b.typeID(t)) }
		if param.Declarator.Pack {
			patterns = append(patterns, b.expanded(typePiece(t), build)...)
		} else {
			patterns = append(patterns, build(b))
		}
	}
	return patterns
}

// adjusted returns the type of a parameter that is declared as p.
func adjusted(p *pattern) *pattern {
	switch p.kind {
	case arrayPattern:
		return compound(pointerPattern, p.parts[0])
	case functionPattern:
		return compound(pointerPattern, p)
	case fixedPattern:
		return fixed(typeArgOf(decayed(p.arg.typ)))
	}
	return p.unqualified()
}

func (b *builder) typeID(t *syntax.TypeID) *pattern {
	if !b.mentions(typePiece(t)) {
		return b.evaluate(func() arg { return typeArgOf(b.c.typeID(t)) })
	}
	p := &pattern{kind: opaquePattern}
	switch spec := t.Specs.Type.(type) {
	case *syntax.NamedType:
		p = b.named(spec.Name)
	case *syntax.ClassType:
		p = b.named(spec.Name)
	case syntax.Basic:
		p = fixed(typeArgOf(basicTypes[spec]))
	}
	p = p.qualified(qualifiersIn(t.Specs.Flags))
	for _, op := range t.Ops {
		p = b.applyOp(p, op)
	}
	return p
}

func (b *builder) applyOp(p *pattern, op syntax.TypeOp) *pattern {
	switch op := op.(type) {
	case *syntax.PointerOp:
		if op.Class != nil {
			return compound(memberPointerPattern, b.named(op.Class), p).qualified(qualifiersIn(op.Flags))
		}
		return compound(pointerPattern, p).qualified(qualifiersIn(op.Flags))
	case *syntax.ReferenceOp:
		if p.isReference() {
			return p
		} else if op.Kind == syntax.RValueRef {
			return compound(rvalueRefPattern, p)
		}
		return compound(lvalueRefPattern, p)
	case *syntax.ArrayOp:
		if op.Len == nil {
			return compound(arrayPattern, p, fixed(lengthArg(types.UnknownLen)))
		}
		return compound(arrayPattern, p, b.arg(syntax.Arg{Expr: op.Len}))
	case *syntax.FuncOp:
		if op.Result != nil {
			p = b.typeID(op.Result)
		}
		p = compound(functionPattern, append([]*pattern{p}, b.parameters(op)...)...)
		p.variadic, p.this, p.refined = op.Variadic, qualifiersIn(op.Flags), op.Noexcept || op.Ref != syntax.NoRef
	}
	return p
}

func lengthArg(n int64) arg { return arg{kind: valueArg, typ: types.ULong, value: n} }

func (b *builder) named(n *syntax.Name) *pattern {
	opaque := &pattern{kind: opaquePattern}
	if n == nil || n.IsQualified() && b.mentions(func(w *walker) { w.qualified(&syntax.Name{Global: n.Global, Qualifier: n.Qualifier}) }) {
		return opaque
	}
	head := b.names[n.Last.Text]
	if head == nil || n.IsQualified() {
		if !b.mentions(func(w *walker) { w.args(n.Last.Args) }) {
			return b.evaluate(func() arg { return b.c.templateArg(syntax.Arg{Expr: &syntax.NameExpr{Name: n}}) })
		}
		head = b.evaluate(func() arg {
			if t := b.c.typeTemplate(b.c.resolve(n, anyName)); t != nil {
				return arg{kind: templateArg, template: t}
			}
			panic(consequence())
		})
	}
	switch {
	case !n.Last.HasArgs || head.kind == opaquePattern:
		return head
	case head.kind == fixedPattern && head.arg.kind == templateArg && head.arg.template.kind == aliasTemplate:
		return b.alias(head.arg.template, b.args(n.Last.Args))
	}
	return compound(instancePattern, append([]*pattern{head}, b.args(n.Last.Args)...)...)
}

// alias returns the pattern that an alias template gives for args.
func (b *builder) alias(t *template, args []*pattern) *pattern {
	const deepest = 32
	if t.Pos.IsBuiltin() && strings.HasPrefix(t.Name, "basic_") {
		return b.narrow(t, args)
	}
	f := t.forms[0]
	inner := &builder{c: b.c, scope: f.scope, names: map[string]*pattern{}, packs: map[string][]*pattern{}, depth: b.depth + 1}
	for i, p := range f.params {
		switch {
		case p.Pack:
			inner.packs[p.Name] = args[min(i, len(args)):]
		case b.depth > deepest || i < len(args) && args[i].expansion || i >= len(args) && p.Default == nil:
			return &pattern{kind: opaquePattern}
		case i < len(args):
			inner.names[p.Name] = args[i]
		default:
			inner.names[p.Name] = inner.arg(*p.Default)
		}
	}
	return inner.typeID(f.alias.Type)
}

// narrow returns the pattern of a template that the library has only for char, as an alias of a plain class.
func (b *builder) narrow(t *template, args []*pattern) *pattern {
	char := []arg{typeArgOf(types.Char)}
	actual, _ := b.c.completeArgs(t, char, t.Pos)
	return &pattern{kind: narrowPattern, arg: typeArgOf(b.c.applyTypeTemplate(t, char, t.Pos)), parts: args, actual: actual}
}

// invent returns an argument for p that equals no other.
func (c *Checker) invent(p *syntax.TemplateParam) arg {
	c.declared++
	key := "?" + strconv.Itoa(c.declared)
	switch p.Kind {
	case syntax.ValueParam:
		return arg{kind: valueArg, typ: types.Int, unique: key}
	case syntax.TemplateTemplateParam:
		return arg{kind: templateArg, template: &template{Entity: types.Entity{Key: key}, forms: []*form{{params: []*syntax.TemplateParam{{Pack: true}}}}}}
	}
	return typeArgOf(c.inventClass(key).Class)
}

func (c *Checker) inventClass(key string) *class {
	cls := c.newClass(c.fileScope, types.Entity{Key: key}, false)
	cls.broken, cls.invented = true, true
	return cls
}

// inventAll returns what patterns stand for if each of params is something unique. An expansion becomes a pack of one.
func (c *Checker) inventAll(patterns []*pattern, params []*syntax.TemplateParam) []arg {
	bound := make([]arg, len(params))
	for i, p := range params {
		bound[i] = c.invent(p)
	}
	return c.substituteAll(patterns, bound)
}

func (c *Checker) substituteAll(patterns []*pattern, bound []arg) []arg {
	args := make([]arg, len(patterns))
	for i, p := range patterns {
		if args[i] = c.substitute(p, bound); p.expansion {
			args[i] = arg{kind: packArg, pack: []arg{args[i]}}
		}
	}
	return args
}

func (c *Checker) substitute(p *pattern, bound []arg) arg {
	parts := c.substituteAll(p.parts, bound)
	var t types.Type
	switch p.kind {
	case fixedPattern:
		return p.arg
	case paramPattern:
		if bound[p.index].kind != typeArg {
			return bound[p.index]
		}
		t = bound[p.index].typ
	case pointerPattern:
		t = pointerTo(parts[0].typ)
	case lvalueRefPattern, rvalueRefPattern:
		t = referenceTo(parts[0].typ, p.kind == rvalueRefPattern)
	case arrayPattern:
		t = &types.Array{Elem: parts[0].typ, Len: parts[1].value + int64(len(parts[1].unique))<<40}
	case functionPattern:
		f := &types.Function{Result: parts[0].typ, Variadic: p.variadic, This: p.this}
		for _, param := range flatten(parts[1:]) {
			f.Params = append(f.Params, param.typ)
		}
		t = f
	case memberPointerPattern:
		t = &types.MemberPointer{Class: types.ClassOf(parts[0].typ), Elem: parts[1].typ}
	case narrowPattern:
		t = p.arg.typ
	case instancePattern:
		cls := c.inventClass(parts[0].key() + argsKey(parts[1:]))
		cls.template, cls.args, t = parts[0].template, parts[1:], cls.Class
	default:
		t = c.invent(&syntax.TemplateParam{}).typ
	}
	return typeArgOf(types.Qualify(t, p.quals))
}
