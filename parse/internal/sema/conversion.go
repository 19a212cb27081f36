package sema

import (
	"cmp"
	"fmt"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// A rank says how good an implicit conversion is. The lower is the better.
type rank uint8

const (
	exact rank = iota
	promotion
	converted
	userDefined
	ellipsis
	noConversion
)

// The distances that order conversions of one rank, beyond the number of steps to a base class.
const (
	toVoidPointer = 1 << 10
	pointerToBool = 1 << 11
)

// A conversion is an implicit conversion sequence, as far as overload resolution compares it.
type conversion struct {
	rank        rank
	via         *function // the user-defined step; nil if that is ambiguous or initialises an aggregate
	after       rank      // of what follows that step
	distance    int
	to          types.Type // without reference
	requalifies bool
	binds       bool // a reference
	rvalueRef   bool
	anyCategory bool // the object of a member function without a ref-qualifier
	toList      bool // std::initializer_list
	neutral     bool // the object of a static member function
}

var impossible = conversion{rank: noConversion}

// compareConversions is negative if a is better than b, and positive if it is worse.
func compareConversions(a, b *conversion) int {
	order := func(aWins, bWins bool) int {
		switch {
		case aWins == bWins:
			return 0
		case aWins:
			return -1
		}
		return 1
	}
	switch {
	case a.neutral || b.neutral:
		return 0
	case a.toList != b.toList:
		return order(a.toList, b.toList)
	case a.rank != b.rank:
		return cmp.Compare(a.rank, b.rank)
	case a.rank == ellipsis || a.rank == userDefined && a.via != b.via:
		return 0
	}
	if n := cmp.Or(cmp.Compare(a.after, b.after), cmp.Compare(a.distance, b.distance), order(b.requalifies, a.requalifies)); n != 0 {
		return n
	}
	if a.binds && b.binds && !a.anyCategory && !b.anyCategory && a.rvalueRef != b.rvalueRef {
		return order(a.rvalueRef, b.rvalueRef)
	}
	at, bt := a.to, b.to
	if types.IsPointer(at) && types.IsPointer(bt) && !types.Similar(at, bt) {
		at, bt = types.Elem(at), types.Elem(bt)
		return order(addsQualifiers(at, bt, true), addsQualifiers(bt, at, true))
	}
	if !a.binds || !b.binds {
		return 0
	}
	if !types.Similar(types.Unqualified(at), types.Unqualified(bt)) && !a.anyCategory {
		return 0
	}
	aq, bq := types.QualifiersOf(at), types.QualifiersOf(bt)
	return order(aq&^bq == 0, bq&^aq == 0)
}

// conversionTo returns the implicit conversion of x to the type to.
func (c *Checker) conversionTo(x ast.Expr, to types.Type, allowUser bool) conversion {
	if set, ok := x.(*overloadSet); ok && !types.IsClass(types.NonReference(to)) {
		f := c.functionFor(set, to)
		if f == nil {
			return impossible
		}
		t := c.typeOfAddress(f, set)
		if types.IsFunction(t) {
			t = referenceTo(t, false)
		}
		x = standIn(t, set.Pos)
	}
	if ref, ok := types.Plain(to).(*types.Reference); ok {
		return c.referenceConversion(x, ref, allowUser)
	}
	if list, ok := x.(*braced); ok {
		return c.listConversion(list, to, allowUser)
	}
	from := typeOf(x)
	if !types.IsClass(from) && !types.IsClass(to) {
		return c.standardConversion(x, to)
	}
	if steps := c.derivation(from, to); steps >= 0 {
		return baseConversion(steps, to)
	}
	if !allowUser {
		return impossible
	}
	return c.userConversion(x, to, false)
}

func baseConversion(steps int, to types.Type) conversion {
	if steps == 0 {
		return conversion{to: to}
	}
	return conversion{rank: converted, distance: steps, to: to}
}

// related returns how many bases lie between a reference to to and an object of type from, or -1 if it cannot refer to that.
func (c *Checker) related(from, to types.Type) int {
	from, to = types.Unqualified(from), types.Unqualified(to)
	if types.Identical(from, to) || hasUnknownLen(to) && compatible(from, to) {
		return 0
	}
	return c.derivation(from, to)
}

func takesTemporaries(ref *types.Reference) bool {
	return ref.RValue || types.QualifiersOf(ref.Elem) == types.Const
}

func (c *Checker) referenceConversion(x ast.Expr, ref *types.Reference, allowUser bool) conversion {
	conv := impossible
	from := typeOf(x)
	if steps := c.related(from, ref.Elem); steps >= 0 {
		wrongCategory := isLValue(x) && ref.RValue && !types.IsFunction(from) || !isLValue(x) && !takesTemporaries(ref)
		if wrongCategory || types.QualifiersOf(from)&^types.QualifiersOf(ref.Elem) != 0 {
			return impossible
		}
		conv = baseConversion(steps, ref.Elem)
	} else {
		if allowUser && types.IsClass(from) {
			conv = c.userConversion(x, ref, false)
		}
		if conv.rank == noConversion && takesTemporaries(ref) {
			conv = c.conversionTo(x, ref.Elem, allowUser)
		}
	}
	conv.to, conv.binds, conv.rvalueRef = ref.Elem, true, ref.RValue
	return conv
}

// standardConversion converts between types that are no classes.
func (c *Checker) standardConversion(x ast.Expr, to types.Type) conversion {
	from := decayed(typeOf(x))
	conv := conversion{rank: converted, to: to}
	switch {
	case types.IsVoid(from) || !types.IsScalar(to):
		return impossible
	case types.Similar(from, to):
		conv.rank = exact
	case types.IsArithmetic(to) || types.IsEnum(to) && c.unit.C:
		return c.arithmeticConversion(from, to)
	case c.isNullConstant(x):
		if types.IsEnum(to) {
			return impossible
		}
	case types.IsPointer(from) && types.IsPointer(to):
		_, literal := withoutMacro(x).(*ast.StringLit)
		if !literal || types.Elem(to) == nil || types.Plain(types.Elem(to)) != types.Char || types.QualifiersOf(types.Elem(to)) != 0 {
			return c.pointerConversion(types.Elem(from), to)
		}
	default:
		a, aOK := types.Plain(from).(*types.MemberPointer)
		b, bOK := types.Plain(to).(*types.MemberPointer)
		if !aOK || !bOK || c.derivation(b.Class, a.Class) < 0 || !addsQualifiers(a.Elem, b.Elem, true) {
			return impossible
		}
	}
	return conv
}

func (c *Checker) arithmeticConversion(from, to types.Type) conversion {
	conv := conversion{rank: converted, to: to}
	enum, _ := types.Plain(from).(*types.Enum)
	switch {
	case types.IsBool(to) && (types.IsPointer(from) || types.IsMemberPointer(from)):
		conv.distance = pointerToBool
	case enum != nil && enum.Scoped || enum == nil && !types.IsArithmetic(from):
		return impossible
	case enum != nil && c.fixedEnums[enum] && types.Plain(to) == enum.Underlying, types.Plain(from) == types.Float && types.Plain(to) == types.Double:
		conv.rank = promotion
	case types.Similar(c.promoted(from), to):
		conv.rank, conv.distance = promotion, 1
	}
	return conv
}

// pointerConversion converts a pointer to from into the pointer type to.
func (c *Checker) pointerConversion(from, to types.Type) conversion {
	target := types.Elem(to)
	conv := conversion{rank: converted, to: to, requalifies: types.QualifiersOf(from) != types.QualifiersOf(target)}
	switch {
	case addsQualifiers(from, target, true):
		conv.rank, conv.requalifies = exact, true
	case c.unit.C: // gcc only warns
	case types.QualifiersOf(from)&^types.QualifiersOf(target) != 0:
		return impossible
	case types.IsVoid(target) && !types.IsFunction(from):
		conv.distance = toVoidPointer
	default:
		if conv.distance = c.derivation(from, target); conv.distance < 0 {
			return impossible
		}
	}
	return conv
}

// addsQualifiers reports whether a pointer to from becomes one to to by gaining qualifiers safely.
func addsQualifiers(from, to types.Type, constSoFar bool) bool {
	fq, tq := types.QualifiersOf(from), types.QualifiersOf(to)
	if fq&^tq != 0 || fq != tq && !constSoFar {
		return false
	}
	if types.IsPointer(from) && types.IsPointer(to) {
		return addsQualifiers(types.Elem(from), types.Elem(to), constSoFar && tq&types.Const != 0)
	}
	return types.Identical(types.Unqualified(from), types.Unqualified(to))
}

// conversionFunctions returns those of cls and its bases.
func (c *Checker) conversionFunctions(cls *class) overloads {
	c.completeClass(cls, c.pos)
	all := slices.Clip(cls.conversions)
	for _, base := range cls.bases {
		for _, f := range c.conversionFunctions(base) {
			if !slices.ContainsFunc(cls.conversions, func(own *function) bool { return own.Name == f.Name }) && !slices.Contains(all, f) {
				all = append(all, f)
			}
		}
	}
	return all
}

func withoutExplicit(functions overloads) overloads {
	return slices.DeleteFunc(slices.Clone(functions), func(f *function) bool { return f.explicit })
}

// userConversion finds the constructor or conversion function that converts x. If to is a reference, that must bind directly.
func (c *Checker) userConversion(x ast.Expr, to types.Type, explicit bool) conversion {
	var viable []*candidate
	pos := x.Position()
	if cls := c.classOf(to); cls != nil && c.isComplete(to, pos) {
		viable = c.viable(withoutExplicit(c.constructors(cls)), &callSite{pos: pos, args: []ast.Expr{x}, standardOnly: true})
		for _, v := range viable {
			v.conversions = v.conversions[1:]
		}
	}
	if cls := c.classOf(typeOf(x)); cls != nil {
		if cls.lambda != nil {
			c.declareGenericConversion(cls.lambda, to, pos)
		}
		for _, f := range c.conversionFunctions(cls) {
			if v := c.considerConversion(f, x, to, explicit); v != nil {
				viable = append(viable, v)
			}
		}
	}
	if len(viable) == 0 {
		return impossible
	}
	conv := conversion{rank: userDefined, to: to}
	if best := c.best(viable, 1); best != nil {
		conv.via, conv.after, conv.distance = best.function, best.result.rank, best.result.distance
	}
	return conv
}

func (c *Checker) considerConversion(f *function, x ast.Expr, to types.Type, explicit bool) *candidate {
	if f.explicit && !explicit {
		return nil
	}
	if f.template != nil {
		f, _ = c.deduceFunction(f.template, nil, x.Position(), func(d *deduction, s *shape) bool {
			if s.result.isReference() {
				return d.match(s.result.parts[0], typeArgOf(types.NonReference(to)), true)
			}
			return d.match(s.result, typeArgOf(types.Unqualified(types.NonReference(to))), true)
		})
		if f == nil {
			return nil
		}
	}
	if placeholderIn(f.Type.Result) != nil {
		c.use(f, x.Position())
	}
	result := standIn(f.Type.Result, x.Position())
	if types.IsReference(to) && (isPRValue(result) || c.related(typeOf(result), types.NonReference(to)) < 0) {
		return nil
	}
	v := &candidate{function: f, conversions: []conversion{c.objectConversion(x, f)}, result: c.conversionTo(result, to, false)}
	if v.conversions[0].rank == noConversion || v.result.rank == noConversion || f.explicit && v.result.rank != exact {
		return nil
	}
	return v
}

// scalarTypeOf returns the one type that fits among those that the object x converts to implicitly, or nil.
func (c *Checker) scalarTypeOf(x ast.Expr, fits func(types.Type) bool) (only types.Type) {
	all := c.scalarTypesOf(x, fits)
	if len(all) != 1 {
		return nil
	}
	return all[0]
}

func (c *Checker) scalarTypesOf(x ast.Expr, fits func(types.Type) bool) (all []types.Type) {
	for _, f := range c.conversionFunctions(c.classOf(typeOf(x))) {
		if f.explicit || f.template != nil || c.objectConversion(x, f).rank == noConversion {
			continue
		}
		t := decayed(types.NonReference(f.Type.Result))
		if fits(t) && !slices.ContainsFunc(all, func(u types.Type) bool { return types.Identical(t, u) }) {
			all = append(all, t)
		}
	}
	return all
}

func (c *Checker) listConversion(list *braced, to types.Type, allowUser bool) conversion {
	elem := c.initializerListElem(to)
	if array, ok := types.Plain(to).(*types.Array); ok && (array.Len == types.UnknownLen || array.Len >= int64(len(list.elems))) {
		elem = array.Elem
	}
	if elem != nil {
		conv := conversion{to: to, toList: !types.IsArray(to)}
		for _, x := range list.elems {
			if conv.rank = max(conv.rank, c.conversionTo(x, elem, true).rank); conv.rank == noConversion {
				return impossible
			}
		}
		return conv
	}
	cls := c.classOf(to)
	switch {
	case len(list.elems) == 1 && !isBraced(list.elems[0]) && (cls == nil || c.derivation(typeOf(list.elems[0]), to) >= 0):
		return c.conversionTo(list.elems[0], to, allowUser)
	case cls == nil && len(list.elems) == 0 && types.IsScalar(to):
		return conversion{to: to}
	case cls == nil || !allowUser || !c.isComplete(to, list.Pos):
		return impossible
	}
	conv := conversion{rank: userDefined, to: to}
	if c.isAggregate(cls) {
		if c.attempt(func() { c.unevaluated = true; c.aggregate(to, list) }) != nil {
			return impossible
		}
	} else if viable, _ := c.listConstructors(cls, list); len(viable) == 0 {
		return impossible
	} else if best := c.best(viable, len(list.elems)); best != nil {
		conv.via = best.function
	}
	return conv
}

func isBraced(x ast.Expr) bool {
	_, ok := x.(*braced)
	return ok
}

func (c *Checker) whyNoConversion(x ast.Expr, to types.Type) string {
	if ref, ok := types.Plain(to).(*types.Reference); ok && c.related(typeOf(x), ref.Elem) >= 0 {
		switch {
		case ref.RValue && isLValue(x):
			return fmt.Sprintf("%s cannot refer to an lvalue", types.String(to))
		case !isLValue(x) && !takesTemporaries(ref):
			return fmt.Sprintf("%s cannot refer to a temporary", types.String(to))
		}
	}
	return fmt.Sprintf("%s does not convert to %s", describe(x), types.String(to))
}
