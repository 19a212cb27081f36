package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// A bitField is a bit-field of one object, as pieces of the unsigned fields that hold it.
type bitField struct {
	builder *builder
	field   *types.Field
	pieces  []bitPiece
}

type bitPiece struct {
	storage ir.Expr // repeatable
	shift   int64   // of the piece within its storage
	first   int64   // of the piece within the bit-field
	width   int64
}

func asBitField(e ast.Expr) *ast.Member {
	if member, ok := unqualified(e).(*ast.Member); ok && member.Field.BitField {
		return member
	}
	return nil
}

func (b *builder) bitField(e *ast.Member) bitField {
	return b.bitFieldOf(b.repeatable(b.located(b.place(e.X))), e.Field)
}

func (b *builder) bitFieldOf(object ir.Expr, f *types.Field) bitField {
	bits := bitField{builder: b, field: f}
	start := 8*f.Offset + f.BitOffset
	for _, unit := range b.bitStorage[object.Type().(*ir.Struct)] {
		from, to := max(start, 8*unit.Offset), min(start+f.BitWidth, 8*(unit.Offset+unit.Type.Size()))
		if from < to {
			storage := b.subobject(ir.Clone(object), unit.Offset, unit.Type)
			bits.pieces = append(bits.pieces, bitPiece{storage, from - 8*unit.Offset, from - start, to - from})
		}
	}
	if len(bits.pieces) == 0 {
		b.unsupportedf(b.pos, "bit-field", "the bit-field '%s' lies in a union that holds pointers", f.Name)
	}
	return bits
}

func (f bitField) read() ir.Expr {
	t := f.builder.typ(f.field.Type)
	word := unsignedOfSize(t.Size())
	var bits ir.Expr = ir.IntLiteral(word, 0)
	for i, p := range f.pieces {
		piece := shifted(ir.Shl, convert(word, masked(shifted(ir.Shr, ir.Clone(p.storage), p.shift), lowBits(p.width))), p.first)
		if i == 0 {
			bits = piece
		} else {
			bits = &ir.Binary{Op: ir.Or, X: bits, Y: piece}
		}
	}
	switch kind := ir.KindOf(t); {
	case kind == ir.Bool:
		return truth(bits)
	case kind.IsSigned():
		spare := max(8*t.Size()-f.field.BitWidth, 0)
		return shifted(ir.Shr, shifted(ir.Shl, convert(t, bits), spare), spare)
	}
	return convert(t, bits)
}

func (f bitField) write(value ir.Expr) {
	b := f.builder
	if len(f.pieces) > 1 || b.hasEffect(value) {
		value = b.save(value)
	}
	for _, p := range f.pieces {
		bits := convert(unsignedOfSize(value.Type().Size()), ir.Clone(value))
		bits = masked(convert(p.storage.Type(), shifted(ir.Shr, bits, p.first)), lowBits(p.width))
		others := masked(ir.Clone(p.storage), ^(lowBits(p.width) << p.shift))
		b.assign(ir.Clone(p.storage), &ir.Binary{Op: ir.Or, X: others, Y: shifted(ir.Shl, bits, p.shift)})
	}
}

func lowBits(width int64) uint64 { return 1<<width - 1 }

func shifted(op ir.Op, x ir.Expr, count int64) ir.Expr {
	if count == 0 {
		return x
	}
	return &ir.Binary{Op: op, X: x, Y: ir.IntLiteral(ir.Int32, count)}
}

func masked(x ir.Expr, mask uint64) ir.Expr {
	literal := ir.IntLiteral(x.Type(), int64(mask))
	literal.Spelling = hexadecimal(uint64(literal.Int))
	return &ir.Binary{Op: ir.And, X: x, Y: literal}
}
