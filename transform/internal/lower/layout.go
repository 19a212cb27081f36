package lower

import (
	"cmp"
	"slices"
	"strconv"

	"decuda/internal/ir"
	"decuda/internal/types"
)

// Go's fields neither overlap nor lie unaligned, so some members of a class get no field of their own type:
//
//	union { float f; unsigned u; }      struct { f float32 }          u is a view of f
//	struct { int a : 3, b : 5; }        struct { bits uint32 }        shifts and masks
//	packed struct { char c; int n; }    struct { c int8; n [4]uint8 } n is a view of its bytes
//
// A member is found by its offset and type, and is a view wherever no field has both.

// activeMemberField names the field in which a union that holds pointers notes the member last written.
const activeMemberField = "activeMember"

func (l *lowerer) defineStruct(s *ir.Struct, c *types.Class) {
	l.structs[c] = s
	s.Bytes, s.AlignC = max(c.Size, 1), max(c.Align, 1)
	switch {
	case c.Union && l.holdsPointers(c):
		s.Overlaid = true
		s.Fields = append(l.dataFields(c), &ir.Field{Name: activeMemberField, Type: ir.Uint8})
	case c.Union:
		s.Fields = []*ir.Field{l.unionStorage(c)}
		l.bitStorage[s] = bitFieldStorage(c, nil)
	default:
		s.Fields, l.bitStorage[s] = l.structFields(c)
	}
	seen := map[string]int{}
	for _, f := range s.Fields {
		if seen[f.Name]++; seen[f.Name] > 1 {
			f.Name += strconv.Itoa(seen[f.Name])
		}
	}
}

// structFields returns the fields of a class in order, and those of them that hold its own bit-fields.
func (l *lowerer) structFields(c *types.Class) (fields, bits []*ir.Field) {
	if c.OwnsVPtr {
		fields = append(fields, &ir.Field{Name: "class", Type: ir.Uint64})
	}
	for _, base := range c.Bases {
		fields = append(fields, l.baseFields(c, base)...)
	}
	fields = append(fields, l.dataFields(c)...)
	bits = bitFieldStorage(c, l.occupied(c))
	fields = append(fields, bits...)
	slices.SortStableFunc(fields, func(a, b *ir.Field) int { return cmp.Compare(a.Offset, b.Offset) })
	return fields, bits
}

func (l *lowerer) baseFields(c *types.Class, base *types.Base) []*ir.Field {
	switch {
	case base.Class.Empty && base.Class.Attrs.OpaqueSize == 0:
		return nil
	case !l.isFlattened(c, base):
		return []*ir.Field{{Name: typeWord(base.Class), Type: l.class(base.Class), Offset: base.Offset, Embedded: true}}
	}
	fields, _ := l.structFields(base.Class)
	for _, f := range fields {
		f.Offset += base.Offset
	}
	return fields
}

// isFlattened reports whether c takes over the fields of a base, because something else lies in its padding.
// A class that holds pointers cannot be viewed as its base, so it keeps the base whole.
func (l *lowerer) isFlattened(c *types.Class, base *types.Base) bool {
	if l.holdsPointers(c) || base.Class.Empty {
		return false
	}
	within := func(offset int64) bool { return offset > base.Offset && offset < base.Offset+base.Class.Size }
	return slices.ContainsFunc(c.Fields, func(f *types.Field) bool { return within(f.Offset + f.BitOffset/8) }) ||
		slices.ContainsFunc(c.Bases, func(b *types.Base) bool { return !b.Class.Empty && within(b.Offset) })
}

func (l *lowerer) dataFields(c *types.Class) []*ir.Field {
	var fields []*ir.Field
	for _, f := range c.Fields {
		if array := arrayOf(f.Type); f.BitField && !c.Union || array != nil && array.Len <= 0 {
			continue
		}
		field := &ir.Field{Name: fieldName(f), Type: l.typ(f.Type), Offset: f.Offset, Embedded: f.Name == "" && types.ClassOf(f.Type) != nil}
		if !f.Pos.IsBuiltin() {
			field.Pos, field.Comments = f.Pos, f.Comments
		}
		if align := min(field.Type.Align(), 8); (f.Offset%align != 0 || c.Align < align) && !l.holdsPointers(f.Type) {
			field.Type, field.Embedded = &ir.Array{Elem: ir.Uint8, Len: field.Type.Size()}, false
		}
		fields = append(fields, field)
	}
	return fields
}

func fieldName(f *types.Field) string {
	if name := plainName(f.Name); name != "" {
		return name
	}
	return typeWord(f.Type)
}

// unionStorage returns the one field of a union: a member that covers all its bytes, or else plain words.
func (l *lowerer) unionStorage(c *types.Class) *ir.Field {
	word := min(c.Align, 8)
	for _, f := range c.Fields {
		if !isNumber(types.Innermost(f.Type)) || f.BitField || types.Plain(types.Innermost(f.Type)) == types.Bool {
			continue
		}
		if t := l.typ(f.Type); t.Size() == c.Size && t.Align() == word {
			return &ir.Field{Name: fieldName(f), Type: t, Comments: f.Comments}
		}
	}
	return &ir.Field{Name: "storage", Type: &ir.Array{Elem: unsignedOfSize(word), Len: c.Size / word}}
}

func unsignedOfSize(bytes int64) ir.Kind {
	switch bytes {
	case 1:
		return ir.Uint8
	case 2:
		return ir.Uint16
	case 4:
		return ir.Uint32
	}
	return ir.Uint64
}

// An extent is a range of bytes.
type extent struct{ start, end int64 }

// occupied returns the bytes of c that hold something other than its own bit-fields, or that a derived class may use.
func (l *lowerer) occupied(c *types.Class) []extent {
	taken := []extent{{max(c.DataSize, 1), c.Size + 8}}
	if c.OwnsVPtr {
		taken = append(taken, extent{0, 8})
	}
	for _, base := range c.Bases {
		if !base.Class.Empty {
			taken = append(taken, extent{base.Offset, base.Offset + base.Class.DataSize})
		}
	}
	for _, f := range c.Fields {
		if !f.BitField {
			taken = append(taken, extent{f.Offset, f.Offset + l.typ(f.Type).Size()})
		}
	}
	return taken
}

// bitFieldStorage covers the bit-fields of c with unsigned fields: whole units where they are free, else bytes.
func bitFieldStorage(c *types.Class, taken []extent) []*ir.Field {
	var storage []*ir.Field
	claim := func(start, size int64) {
		overlaps := func(e extent) bool { return e.start < start+size && start < e.end }
		if start%size == 0 && size <= c.Align && !slices.ContainsFunc(taken, overlaps) {
			taken = append(taken, extent{start, start + size})
			storage = append(storage, &ir.Field{Name: "bits", Type: unsignedOfSize(size), Offset: start})
		}
	}
	for _, f := range c.Fields {
		if !f.BitField || f.Name == "" {
			continue
		}
		claim(f.Offset, numberKind(f.Type).Size())
		for at := f.BitOffset / 8; at*8 < f.BitOffset+f.BitWidth; at++ {
			claim(f.Offset+at, 1)
		}
	}
	return storage
}

func numberKind(t types.Type) ir.Kind {
	if enum, ok := types.Plain(t).(*types.Enum); ok {
		return basicKinds[enum.Underlying]
	}
	return basicKinds[types.Plain(t).(types.Basic)]
}

func (l *lowerer) boundFields(c *types.Class) []*ir.Field {
	var fields []*ir.Field
	for _, base := range c.Bases {
		switch goName(base.Class) {
		case goName(c):
			fields = append(fields, l.boundFields(base.Class)...)
		case "":
		default:
			name := ir.ParseBinding(goName(base.Class)).Name
			fields = append(fields, &ir.Field{Name: name, GoName: name, Type: l.class(base.Class), Offset: base.Offset, Embedded: true})
		}
	}
	for _, f := range c.Fields {
		field := &ir.Field{Name: fieldName(f), GoName: f.Attrs.Go, Type: l.boundType(f.Type, f.Attrs.Pass), Offset: f.Offset}
		if field.GoName == "" {
			field.GoName = joinWords("_", field.Name)[1:]
		}
		fields = append(fields, field)
	}
	return fields
}

// fieldAt returns the part of the struct x that has that offset and type: a field, one of a base, or else nil.
func fieldAt(x ir.Expr, offset int64, t ir.Type) ir.Expr {
	s, ok := x.Type().(*ir.Struct)
	if !ok {
		return nil
	}
	for _, f := range s.Fields {
		if f.Offset == offset && ir.Identical(f.Type, t) {
			return &ir.Select{X: x, Field: f}
		}
	}
	for _, f := range s.Fields {
		if f.Embedded && f.Offset <= offset && offset < f.Offset+f.Type.Size() {
			if part := fieldAt(&ir.Select{X: x, Field: f}, offset-f.Offset, t); part != nil {
				return part
			}
		}
	}
	return nil
}

func fieldNamed(s *ir.Struct, name string) *ir.Field {
	if i := slices.IndexFunc(s.Fields, func(f *ir.Field) bool { return f.Name == name }); i >= 0 {
		return s.Fields[i]
	}
	return nil
}

// subobject returns the object of type t that lies at an offset in x.
func (b *builder) subobject(x ir.Expr, offset int64, t ir.Type) ir.Expr {
	if offset == 0 && ir.Identical(x.Type(), t) {
		return x
	}
	if part := fieldAt(x, offset, t); part != nil {
		return part
	}
	return deref(movedBytes(addressOf(b.expose(b.located(x))), offset, t))
}

// movedBytes returns a pointer to the object of type t that lies some bytes from where p points.
func movedBytes(p ir.Expr, bytes int64, t ir.Type) ir.Expr {
	if bytes != 0 {
		p = &ir.Offset{X: convert(bytePointer, p), Count: ir.IntLiteral(ir.Int64, bytes)}
	}
	return convert(ir.PointerTo(t), p)
}

func pathOffset(path []*types.Base) int64 {
	var offset int64
	for _, base := range path {
		offset += base.Offset
	}
	return offset
}
