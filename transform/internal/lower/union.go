package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
)

// A union that holds pointers stores its members apart, and notes which one was written last:
//
//	u.text = s;      u.activeMember = 2; u.text = s
//	f(u.count);      cxx.CheckActive(u.activeMember, 1, "count"); f(u.count)
//
// One pointer may be read as another, which converts it.

// access is what is about to happen to a place.
type access uint8

const (
	reading access = 1 << iota
	writing
)

// accessTo returns what may happen through the address of a glvalue.
func accessTo(e ast.Expr) access {
	if isConst(e.Info().Type) {
		return reading
	}
	return reading | writing
}

// touchUnions prepares each such union on the way to a place.
func (b *builder) touchUnions(place ir.Expr, how access) {
	switch p := place.(type) {
	case *ir.Element:
		b.touchUnions(p.X, how)
	case *ir.Select:
		b.touchUnions(p.X, how)
		if p.X.Type().(*ir.Struct).Overlaid {
			p.X = b.repeatable(b.located(p.X))
			b.touchMember(p.X, p.Field, how)
		}
	}
}

func (b *builder) touchMember(union ir.Expr, member *ir.Field, how access) {
	fields := union.Type().(*ir.Struct).Fields
	field := func(f *ir.Field) ir.Expr { return &ir.Select{X: ir.Clone(union), Field: f} }
	number := func(f *ir.Field) ir.Expr { return ir.IntLiteral(ir.Uint8, int64(slices.Index(fields, f)+1)) }
	active := fields[len(fields)-1]
	for _, other := range fields {
		if how&reading != 0 && other != member && isAddress(other.Type) && isAddress(member.Type) {
			b.emitIf(&ir.Binary{Op: ir.Eq, X: field(active), Y: number(other)}, b.capture(func() {
				b.assign(field(member), field(other))
				b.assign(field(active), number(member))
			}), nil)
		}
	}
	if how&writing != 0 {
		b.assign(field(active), number(member))
	} else {
		b.callRuntime("cxx.CheckActive", field(active), number(member), &ir.Text{Of: ir.String, Value: member.Name})
	}
}
