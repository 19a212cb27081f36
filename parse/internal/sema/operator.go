package sema

import (
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

func (c *Checker) unaryExpr(e *syntax.Unary) ast.Expr {
	if name, ok := e.X.(*syntax.NameExpr); ok && e.Op == "&" && name.Name.IsQualified() {
		if member, ok := c.resolve(name.Name, anyName).(*field); ok && len(member.path) == 1 {
			f := member.path[0]
			return &ast.FieldRef{ExprInfo: prvalue(&types.MemberPointer{Class: member.owner.Class, Elem: f.Type}, e.Pos), Field: f}
		}
	}
	x := c.expr(e.X)
	if set, ok := x.(*overloadSet); ok && e.Op == "&" {
		set.addressed = true
		return set
	}
	c.operation = e
	return c.unary(e.Op, e.Postfix, c.value(x), e.Pos)
}

func (c *Checker) unary(op syntax.Op, postfix bool, x ast.Expr, pos source.Pos) ast.Expr {
	operands := []ast.Expr{x}
	if postfix {
		operands = append(operands, intLit(0, types.Int, pos))
	}
	if call := c.overloadedOperator(op, operands, pos); call != nil {
		return call
	}
	return c.builtinUnary(op, postfix, operands[0], pos)
}

func (c *Checker) binary(op syntax.Op, x, y ast.Expr, pos source.Pos) ast.Expr {
	if isBraced(x) {
		c.value(x)
	}
	operands := []ast.Expr{x, y}
	if op != ".*" {
		if call := c.overloadedOperator(op, operands, pos); call != nil {
			return call
		}
	}
	return c.builtinBinary(op, operands[0], operands[1], pos)
}

func (c *Checker) index(x, i ast.Expr, pos source.Pos) ast.Expr {
	operands := []ast.Expr{x, i}
	if call := c.overloadedOperator("[]", operands, pos); call != nil {
		return call
	}
	return c.builtinIndex(operands[0], c.value(operands[1]), pos)
}

func isAssignment(op syntax.Op) bool {
	return strings.HasSuffix(string(op), "=") && op != "==" && op != "!=" && op != "<=" && op != ">="
}

// overloadedOperator returns the call that an operator means. If that is the built-in operator it returns nil,
// having converted the operands that are objects to scalars.
func (c *Checker) overloadedOperator(op syntax.Op, operands []ast.Expr, pos source.Pos) ast.Expr {
	hasClass := slices.ContainsFunc(operands, func(x ast.Expr) bool { return types.IsClass(typeOf(x)) })
	hasEnum := slices.ContainsFunc(operands, func(x ast.Expr) bool { return types.IsEnum(typeOf(x)) })
	if !hasClass && (!hasEnum || c.unit.C) || op == "=" && !types.IsClass(typeOf(operands[0])) {
		return nil
	}
	name := "operator" + string(op)
	functions := c.operatorFunctions(name, operands, pos)
	site := &callSite{pos: pos, args: operands, operator: true}
	viable := c.viable(functions, site)
	if !hasClass {
		viable = slices.DeleteFunc(viable, func(v *candidate) bool { return !v.takesEnumOf(operands) })
	}
	if len(viable) == 0 && (!hasClass || op == "," || op == "&" && len(operands) == 1) {
		return nil
	}
	builtins := c.builtinCandidates(op, operands, pos)
	for _, b := range builtins {
		viable = append(viable, b.candidate)
	}
	if len(viable) == 0 {
		panic(c.noOperator(op, functions, site))
	}
	best := c.best(viable, len(operands))
	if best == nil {
		panic(c.ambiguous(viable, site, name))
	}
	for _, b := range builtins {
		if b.candidate == best {
			for i, t := range b.via {
				if t != nil {
					operands[i] = c.directInit(t, operands[i:i+1], pos)
				}
			}
			return nil
		}
	}
	return c.callOperator(best.function, op, operands, pos)
}

func (f *function) takesEnumOf(operands []ast.Expr) bool {
	for i, t := range f.Type.Params {
		if i < len(operands) && types.IsEnum(types.NonReference(t)) {
			return true
		}
	}
	return false
}

func (c *Checker) operatorFunctions(name string, operands []ast.Expr, pos source.Pos) overloads {
	var members overloads
	if cls := c.classOf(typeOf(operands[0])); cls != nil && (c.isComplete(cls.Class, pos) || cls.state == beingDefined) {
		s := c.newSearch(name, pos, anyName)
		s.inClass(cls, true)
		members = c.distinct(s.functions)
	}
	if name == "operator=" || name == "operator[]" {
		return members
	}
	s := c.newSearch(name, pos, anyName)
	s.skipClasses = true
	s.outwards(c.scope, false)
	return append(members, c.withAssociated(s.functions, name, operands, pos)...)
}

func (c *Checker) noOperator(op syntax.Op, functions overloads, site *callSite) *failure {
	for _, x := range site.args {
		if cls := c.classOf(typeOf(x)); cls != nil && cls.broken || c.damaged {
			return consequence()
		}
	}
	if len(functions) < 2 {
		return c.errorf(site.pos, "no operator%s takes the arguments (%s)", op, describeAll(site.args))
	}
	return c.noMatch(functions, site, "operator"+string(op))
}

func (c *Checker) callOperator(f *function, op syntax.Op, operands []ast.Expr, pos source.Pos) ast.Expr {
	var x ast.Expr
	if f.Class != nil {
		x = c.callFunction(f, operands[0], operands[1:], pos)
	} else {
		x = c.callFunction(f, nil, operands, pos)
	}
	if call, ok := x.(*ast.Call); ok {
		switch {
		case isAssignment(op):
			call.Order = ast.RightToLeft
		case op == "<<" || op == ">>" || op == "[]" || op == "&&" || op == "||" || op == ",":
			call.Order = ast.LeftToRight
		}
	}
	return x
}

// A builtinCandidate is one reading of an operator as the built-in one.
type builtinCandidate struct {
	*candidate
	via []types.Type // for each operand that is an object, the type that it converts to
}

// builtinCandidates tries the built-in operator with each scalar type that an operand converts to.
func (c *Checker) builtinCandidates(op syntax.Op, operands []ast.Expr, pos source.Pos) (all []builtinCandidate) {
	if op == "," || op == "=" || op == "&" && len(operands) == 1 {
		return nil
	}
	choices := [][]types.Type{nil}
	for i, x := range operands {
		options := []types.Type{nil}
		if types.IsClass(typeOf(x)) {
			options = c.operandTypes(op, x, i)
		}
		var longer [][]types.Type
		for _, choice := range choices {
			for _, t := range options {
				longer = append(longer, append(slices.Clip(choice), t))
			}
		}
		choices = longer
	}
	for _, via := range choices {
		if b := c.builtinCandidate(op, operands, via, pos); b != nil {
			all = append(all, builtinCandidate{b, via})
		}
	}
	return all
}

func (c *Checker) operandTypes(op syntax.Op, x ast.Expr, position int) (options []types.Type) {
	switch {
	case op == "!" || op == "&&" || op == "||":
		if c.userConversion(x, types.Bool, true).via != nil {
			options = append(options, types.Bool)
		}
	case position == 0 && (isAssignment(op) || op == "++" || op == "--"):
		for _, f := range c.conversionFunctions(c.classOf(typeOf(x))) {
			if f.template == nil && !f.explicit && types.IsReference(f.Type.Result) {
				options = append(options, f.Type.Result)
			}
		}
	default:
		options = c.scalarTypesOf(x, types.IsScalar)
	}
	return options
}

func (c *Checker) builtinCandidate(op syntax.Op, operands []ast.Expr, via []types.Type, pos source.Pos) *candidate {
	scalars := slices.Clone(operands)
	for i, t := range via {
		if t != nil {
			scalars[i] = standIn(t, pos)
		}
	}
	var result ast.Expr
	if c.attempt(func() {
		switch c.unevaluated = true; {
		case op == "[]":
			result = c.builtinIndex(scalars[0], c.value(scalars[1]), pos)
		case len(scalars) == 1 || op == "++" || op == "--":
			result = c.builtinUnary(op, false, scalars[0], pos)
		default:
			result = c.builtinBinary(op, scalars[0], scalars[1], pos)
		}
	}) != nil {
		return nil
	}
	viable := &candidate{}
	for i, x := range operands {
		t := decayed(typeOf(scalars[i]))
		if via[i] == nil && types.IsEnum(t) && !isAssignment(op) {
			if b, ok := result.(*ast.Binary); !ok || !types.Similar(typeOf(scalars[0]), typeOf(scalars[1])) || !types.IsBool(b.Type) {
				t = c.promoted(t)
			}
		}
		if other := decayed(typeOf(scalars[len(scalars)-1-i])); via[i] == nil && isIntegral(t) && types.IsPointer(other) && !c.isNullConstant(x) {
			t = types.Long // an offset
		}
		conv := c.conversionTo(x, t, true)
		if conv.rank == noConversion {
			conv = conversion{rank: userDefined, to: t}
		}
		viable.conversions = append(viable.conversions, conv)
	}
	return viable
}
