package sema

import (
	"fmt"
	"slices"
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A callSite is what overload resolution knows of a call.
type callSite struct {
	pos     source.Pos
	object  ast.Expr // nil if there is none
	args    []ast.Expr
	hasArgs bool
	written []arg
	// operator says that the first argument is the object of a candidate that is a member.
	operator bool
	// standardOnly forbids user-defined conversions of the arguments.
	standardOnly bool
	// noCopyByConversion forbids them for the parameter of a copy or move constructor.
	noCopyByConversion bool
	spelled            *string // the result of key
}

// A candidate is a viable function. That of a built-in operator has none.
type candidate struct {
	*function
	conversions []conversion // of the object, if the site is no operator, and of each argument
	result      conversion   // of what a conversion function returns
}

// A mismatch is why a function is not viable. It is cheap, since few are ever shown.
type mismatch struct {
	reason string
	// Or else the argument at index does not convert to param.
	index int
	arg   ast.Expr
	param types.Type
}

func (c *Checker) explainMismatch(m mismatch) string {
	if m.arg == nil {
		return m.reason
	}
	return fmt.Sprintf("argument %d: %s", m.index+1, c.whyNoConversion(m.arg, m.param))
}

var wrongCount = mismatch{reason: "it takes another number of arguments"}

// consider returns f as a candidate for site, or else why it is none.
func (c *Checker) consider(f *function, site *callSite) (*candidate, mismatch) {
	object, args := site.object, site.args
	if site.operator && f.owner != nil {
		object, args = args[0], args[1:]
	}
	if f.template != nil {
		if !fitsCount(f.template.forms[0].function(), len(args)) {
			return nil, wrongCount
		}
		found := c.instanceFor(f.template, args, site)
		if f = found.instance; f == nil {
			return nil, mismatch{reason: found.reason}
		}
	} else if site.hasArgs {
		return nil, mismatch{reason: "it is not a template"}
	}
	params := f.Type.Params
	if len(args) > len(params) && !f.Type.Variadic || len(args) < len(params) && !f.defaults[len(args)].tokens.IsValid() {
		return nil, wrongCount
	}
	if f.defaulted && f.special.moves() {
		if c.analyze(f); f.deleted {
			return nil, mismatch{reason: "it is deleted"}
		}
	}
	var buffer [4]conversion
	conversions := buffer[:0]
	if !site.operator || f.owner != nil {
		if conversions = append(conversions, c.objectConversion(object, f)); conversions[0].rank == noConversion {
			return nil, mismatch{reason: "it cannot be called on an object of this constness or value category"}
		}
	}
	for i, x := range args {
		conv := conversion{rank: ellipsis}
		if i < len(params) {
			copies := f.Kind == ast.Constructor && types.Similar(types.NonReference(params[i]), f.Class)
			if copies && len(args) == 1 && !types.IsReference(params[i]) {
				return nil, mismatch{reason: "it would copy its own argument"}
			}
			conv = c.conversionTo(x, params[i], !site.standardOnly && (!copies || !site.noCopyByConversion))
		}
		if conv.rank == noConversion {
			return nil, mismatch{index: i, arg: x, param: params[i]}
		}
		conversions = append(conversions, conv)
	}
	return &candidate{function: f, conversions: slices.Clone(conversions)}, mismatch{}
}

// A deducedCall is the outcome of deduction for a call.
type deducedCall struct {
	instance *function
	reason   string
}

// A callKey identifies a deduction whose outcome depends on nothing else.
type callKey struct {
	template *template
	args     string
}

// key spells the types and categories of the arguments, or returns "" if more than those can matter.
func (site *callSite) key(c *Checker) string {
	if site.spelled != nil {
		return *site.spelled
	}
	if site.spelled = new(string); len(site.written) > 0 {
		return ""
	}
	key := strconv.FormatBool(site.standardOnly) + strconv.FormatBool(site.operator)
	for _, x := range site.args {
		if types.IsVoid(typeOf(x)) || c.isNullConstant(x) || types.IsArray(typeOf(x)) {
			return ""
		}
		if cls := types.ClassOf(typeOf(x)); cls != nil && !cls.Complete {
			return ""
		}
		key += "," + types.Key(typeOf(x)) + strconv.Itoa(int(x.Info().Category))
	}
	*site.spelled = key
	return key
}

func (c *Checker) instanceFor(t *template, args []ast.Expr, site *callSite) deducedCall {
	key := callKey{t, site.key(c)}
	found, known := c.deducedCalls[key]
	if !known {
		found.instance, found.reason = c.deduceFunction(t, site.written, site.pos, func(d *deduction, s *shape) bool {
			return d.fromArguments(s.params, args) && c.fixedParamsFit(s, args, site)
		})
		if key.args != "" {
			setIn(&c.deducedCalls, key, found)
		}
	}
	return found
}

// fixedParamsFit checks the parameters that hold no template parameter before anything is substituted.
func (c *Checker) fixedParamsFit(s *shape, args []ast.Expr, site *callSite) bool {
	for i, p := range s.params[:min(len(s.params), len(args))] {
		if p.expansion {
			break
		}
		if p.kind == fixedPattern && c.conversionTo(args[i], p.arg.typ, !site.standardOnly).rank == noConversion {
			return false
		}
	}
	return true
}

func (c *Checker) objectConversion(object ast.Expr, f *function) conversion {
	if object == nil || f.Class == nil || f.Kind != ast.Ordinary {
		return conversion{neutral: true}
	}
	conv := conversion{to: types.Qualify(f.Class, f.Type.This), binds: true, rvalueRef: f.ref == syntax.RValueRef, anyCategory: f.ref == syntax.NoRef}
	switch {
	case types.QualifiersOf(typeOf(object))&^f.Type.This != 0,
		f.ref == syntax.RValueRef && isLValue(object),
		f.ref == syntax.LValueRef && !isLValue(object) && f.Type.This != types.Const:
		conv.rank = noConversion
	}
	return conv
}

func (c *Checker) viable(functions overloads, site *callSite) (viable []*candidate) {
	for _, f := range functions {
		if found, _ := c.consider(f, site); found != nil {
			viable = append(viable, found)
		}
	}
	return viable
}

// best returns the best of some candidates, or nil if the choice is ambiguous.
func (c *Checker) best(viable []*candidate, argCount int) *candidate {
	best, _ := bestOf(viable, func(a, b *candidate) bool { return c.better(a, b, argCount) })
	return best
}

func (c *Checker) better(a, b *candidate, argCount int) bool {
	wins := false
	for i := range min(len(a.conversions), len(b.conversions)) {
		order := compareConversions(&a.conversions[i], &b.conversions[i])
		if order > 0 {
			return false
		}
		wins = wins || order < 0
	}
	switch {
	case wins:
		return true
	case a.function == nil && b.function == nil:
		return false
	case a.function == nil || b.function == nil:
		return a.function == nil && b.from != nil || b.function == nil && a.from == nil && a.takesEnum()
	case a.conversion && b.conversion && compareConversions(&a.result, &b.result) != 0:
		return compareConversions(&a.result, &b.result) < 0
	case (a.from == nil) != (b.from == nil):
		return a.from == nil
	case a.from != nil && c.moreSpecialized(a.function, b.function, argCount):
		return true
	case a.from != nil && c.moreSpecialized(b.function, a.function, argCount):
		return false
	case a.owner != nil && b.owner != nil && a.owner != b.owner:
		return c.derivation(a.owner.Class, b.owner.Class) > 0 // it hides what a using-declaration brought in
	}
	return !a.Pos.IsBuiltin() && b.Pos.IsBuiltin()
}

func (f *function) takesEnum() bool { return slices.ContainsFunc(f.Type.Params, types.IsEnum) }

// choose returns the function that a call means.
func (c *Checker) choose(functions overloads, site *callSite, name string) *function {
	viable := c.viable(functions, site)
	if len(viable) == 0 {
		panic(c.noMatch(functions, site, name))
	}
	best := c.best(viable, len(site.args))
	if best == nil {
		panic(c.ambiguous(viable, site, name))
	}
	return best.function
}

const maxCandidateNotes = 8

func (c *Checker) noMatch(functions overloads, site *callSite, name string) *failure {
	if len(functions) > 0 && functions[0].owner != nil && functions[0].owner.broken {
		return consequence()
	}
	if len(functions) > 0 && functions[0].owner == nil {
		for _, b := range functions[0].home.enclosingNamespace().namespace.get(name) {
			if failed, ok := b.symbol.(*failure); ok {
				return c.revive(failed, site.pos)
			}
		}
	}
	f := c.errorf(site.pos, "no %s takes the arguments (%s)", name, describeAll(site.args))
	f.explain = func() {
		if len(functions) == 1 {
			if t := functions[0].Type; t != nil && len(site.args) != len(t.Params) && !t.Variadic {
				f.Message = fmt.Sprintf("%s takes %s, not %d", name, countArguments(len(t.Params)), len(site.args))
			}
			if viable, why := c.consider(functions[0], site); viable == nil && why != wrongCount {
				f.Message = fmt.Sprintf("%s cannot be called: %s", name, c.explainMismatch(why))
			}
			f.note(functions[0].Pos, "%s is declared here", functions[0].signatureText())
			return
		}
		for i, g := range functions {
			if i == maxCandidateNotes {
				f.note(g.Pos, "and %d more candidates", len(functions)-i)
				break
			}
			if viable, why := c.consider(g, site); viable == nil {
				f.note(g.Pos, "candidate %s: %s", g.signatureText(), c.explainMismatch(why))
			}
		}
	}
	return f
}

func (c *Checker) ambiguous(viable []*candidate, site *callSite, name string) *failure {
	f := c.errorf(site.pos, "the call of %s with (%s) is ambiguous", name, describeAll(site.args))
	for _, v := range viable {
		beaten := slices.ContainsFunc(viable, func(other *candidate) bool { return c.better(other, v, len(site.args)) })
		if v.function != nil && !beaten && len(f.Notes) < maxCandidateNotes {
			f.note(v.Pos, "candidate %s", v.signatureText())
		}
	}
	return f
}

func countArguments(n int) string {
	if n == 1 {
		return "1 argument"
	}
	return strconv.Itoa(n) + " arguments"
}
