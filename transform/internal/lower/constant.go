package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// constantExpr lowers e if it is made of literals and named constants, and else returns nil.
func (l *lowerer) constantExpr(e ast.Expr, side ast.Side) ir.Expr {
	if !isNumber(e.Info().Type) || !isStatic(e) || callsUserCode(e) {
		return nil
	}
	b := l.scratch(side, e.Position(), l.rankOf(""))
	var x ir.Expr
	if len(b.inScope(&ast.Empty{}, func() { x = b.fullExpression(b.valueOf(e)) })) > 0 || ir.Fold(x) == nil {
		return nil
	}
	if ir.Contains(x, func(x ir.Expr) bool { _, ok := x.(*ir.Choice); return ok }) {
		return ir.Fold(x)
	}
	return x
}

func callsUserCode(e ast.Expr) bool {
	calls := false
	walkExpr(e, nil, func(e ast.Expr) {
		f := namedFunc(e)
		calls = calls || f != nil && !f.Attrs.Inline
	})
	return calls
}

// isStatic reports whether C++ evaluates the initialiser e at compile time.
func isStatic(e ast.Expr) bool {
	static := true
	walkExpr(e, nil, func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.Call:
			static = static && e.Func != nil && isPlainCall(e.Func, operandsOf(e))
		case *ast.Construct:
			static = static && isPlainCall(e.Constructor, e.Args)
		case *ast.VarRef:
			static = static && (e.Var.Storage != ast.Automatic || isConstantVar(e.Var))
		case *ast.Cast:
			if ref := rootVariable(e.X); e.Kind == ast.Load && ref != nil {
				static = static && isConstantVar(ref.Var)
			} else if _, literal := e.X.(*ast.Temporary); e.Kind == ast.Load && !literal {
				static = false
			}
		case *ast.New, *ast.Assign, *ast.IncDec, *ast.StmtExpr, *ast.Throw, *ast.This:
			static = false
		}
	})
	return static
}

// isPlainCall reports whether the result of a library function follows from the values of its operands.
func isPlainCall(f *ast.Func, operands []ast.Expr) bool {
	return (f.Attrs.Pure || f.Attrs.Inline && f.Constexpr) && !slices.ContainsFunc(operands, func(e ast.Expr) bool {
		if e == nil {
			return false
		}
		_, temporary := unqualified(e).(*ast.Temporary)
		return isGLValue(e) && !temporary || pointee(e.Info().Type) != nil
	})
}

func isConstantVar(v *ast.Var) bool {
	return v.Constexpr && v.Init != nil
}

// constant returns the named constant with that key and value. The value may differ between sides and files.
func (l *lowerer) constant(e *types.Entity, key string, value ir.Expr) *ir.Constant {
	same := func(c *ir.Constant) bool {
		return ir.Equal(c.Value, value) || ir.Fold(value) != nil && ir.Equal(folded(c.Value), folded(value))
	}
	if i := slices.IndexFunc(l.constants[key], same); i >= 0 {
		return l.constants[key][i]
	}
	c := &ir.Constant{Symbol: l.symbol(e), Value: value}
	if len(l.constants[key]) > 0 && l.currentSide() == ast.Device {
		c.Suffixes = append(c.Suffixes, sideWord(ast.Device))
	}
	c.Public = !e.Pos.IsBuiltin()
	l.constants[key] = append(l.constants[key], c)
	return c
}

// declaredConstant is constant for one that stands by itself in the program.
func (l *lowerer) declaredConstant(e *types.Entity, key string, value ir.Expr) ir.Expr {
	known := len(l.constants[key])
	c := l.constant(e, key, value)
	if len(l.constants[key]) > known && !c.IsBound() {
		l.declare(c, e.Key)
	}
	return &ir.ConstantRef{Constant: c}
}

func (b *builder) macro(c *ast.Constant) ir.Expr {
	if arrayOf(c.Value.Info().Type) != nil {
		return b.decay(c.Value, ir.PointerTo(ir.Int8))
	}
	if _, ok := b.macros[c]; !ok {
		b.macros[c] = nil
		if value := b.constantExpr(c.Value, b.side); value != nil {
			b.macros[c] = b.declaredConstant(&c.Entity, "#"+c.Name, value)
		}
	}
	if b.macros[c] == nil {
		return b.value(c.Value)
	}
	return ir.Clone(b.macros[c])
}

func (l *lowerer) enumerator(e *types.Enumerator) *ir.Constant {
	return l.constant(&e.Entity, enumeratorKey(e), enumeratorLiteral(e, l.enum(e.Enum)))
}

func enumeratorKey(e *types.Enumerator) string { return e.Enum.Key + " " + e.Name }

func enumeratorLiteral(e *types.Enumerator, t ir.Type) ir.Expr {
	return intLiteral(t, &ast.IntLit{Value: e.Value})
}

// enumeratorValue names an enumerator, unless it is a library's trait or the constant of a template.
func (b *builder) enumeratorValue(e *types.Enumerator, t ir.Type) ir.Expr {
	own := b.enum(e.Enum)
	alias, named := own.(*ir.Alias)
	switch {
	case e.Attrs.Go != "" || named && !alias.IsBound():
		return b.coerce(t, &ir.ConstantRef{Constant: b.enumerator(e)})
	case e.Pos.IsBuiltin() && len(e.Scope) > 0 || isInInstance(&e.Entity):
		return enumeratorLiteral(e, t)
	case named:
		return b.coerce(t, b.declaredConstant(&e.Entity, enumeratorKey(e), enumeratorLiteral(e, own)))
	}
	// The constants of an unnamed enumeration are used as ints.
	if e.Value == ir.Int32.Wrap(e.Value) && own.Size() == 4 {
		own = ir.Int32
	}
	entity := e.Entity
	entity.Key = e.Enum.Key
	return b.coerce(t, b.declaredConstant(&entity, enumeratorKey(e), enumeratorLiteral(e, own)))
}

func isInInstance(e *types.Entity) bool { return len(e.TemplateArgs) > 0 || e.InInstance }

// constantValue returns what stands for a const variable whose value is a known number, or nil.
func (l *lowerer) constantValue(def *ast.Var, side ast.Side) ir.Expr {
	if !isNumber(def.Type) || !isConst(def.Type) || isVolatile(def.Type) || def.Init == nil || def.Space != ast.NoSpace {
		return nil
	}
	key := globalKey{def, side}
	if _, ok := l.values[key]; !ok {
		l.values[key] = nil
		if value := l.constantExpr(def.Init, side); value == nil {
			return nil
		} else if def.Pos.IsBuiltin() || isInInstance(&def.Entity) {
			l.values[key] = ir.Fold(value)
		} else {
			l.values[key] = l.declaredConstant(&def.Entity, def.Key+def.Name, retyped(value, l.typ(def.Type)))
		}
	}
	if l.values[key] == nil {
		return nil
	}
	return ir.Clone(l.values[key])
}

// retyped gives a literal the name that the user has for its type.
func retyped(x ir.Expr, t ir.Type) ir.Expr {
	if literal, ok := x.(*ir.Literal); ok && ir.Identical(t, literal.Of) {
		literal.Of = t
	}
	return x
}
