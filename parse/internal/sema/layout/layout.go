// Package layout places the bases and fields of a class as the Itanium C++ ABI does on x86-64.
package layout

import (
	"slices"

	"decuda/internal/types"
)

// Options are what the attributes and special members of a class add to its bases and fields.
type Options struct {
	Align   int64 // the least alignment of the class
	Packing int64 // the largest alignment of a member, from "#pragma pack"; 0 for none
	Packed  bool
	POD     bool // in the sense of C++98: its tail padding is not reused
	C       bool // an empty struct has no size
	Fields  map[*types.Field]FieldOptions
}

// FieldOptions are the attributes of one field.
type FieldOptions struct {
	Align  int64
	Packed bool
}

// Class sets the offsets of the bases and fields of class, and its size and alignment.
func Class(class *types.Class, options Options) {
	l := &layout{class: class, Options: options, empties: map[subobject]bool{}}
	class.Align = max(options.Align, 1)
	l.placeBases()
	for _, f := range class.Fields {
		if class.Union {
			l.bits = 0
		}
		if f.BitField {
			l.placeBitField(f)
		} else {
			l.placeField(f)
		}
		l.size = max(l.size, l.bytes())
	}
	class.Empty = l.bits == 0 && !slices.ContainsFunc(class.Fields, func(f *types.Field) bool { return !f.BitField })
	class.DataSize = l.size
	if !options.C && class.Empty {
		l.size = max(l.size, 1)
	}
	class.Size = roundUp(l.size, class.Align)
	if class.Empty {
		class.DataSize = 0
	} else if options.POD {
		class.DataSize = class.Size
	}
}

type layout struct {
	Options
	class   *types.Class
	bits    int64 // the end of the data so far
	size    int64
	empties map[subobject]bool // two empty objects of one class cannot share an address
}

type subobject struct {
	class  *types.Class
	offset int64
}

func (l *layout) bytes() int64 { return roundUp(l.bits, 8) / 8 }

func roundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }

func (l *layout) limited(align int64) int64 {
	if l.Packing > 0 {
		return min(align, l.Packing)
	}
	return align
}

// placeBases puts the first polymorphic base, or else a virtual pointer, before the other bases.
func (l *layout) placeBases() {
	var primary *types.Base
	for _, b := range l.class.Bases {
		if b.Class.Polymorphic && primary == nil {
			primary = b
			l.placeBase(b)
		}
	}
	if l.class.Polymorphic && primary == nil {
		l.class.OwnsVPtr = true
		l.bits, l.size = 8*types.PointerSize, types.PointerSize
		l.class.Align = max(l.class.Align, l.limited(types.PointerSize))
	}
	for _, b := range l.class.Bases {
		if b != primary {
			l.placeBase(b)
		}
	}
}

func (l *layout) placeBase(b *types.Base) {
	align := l.limited(b.Class.Align)
	l.class.Align = max(l.class.Align, align)
	if !b.Class.Empty || l.conflicts(b.Class, 0) {
		b.Offset = l.freeOffset(b.Class, align)
	}
	visitEmpties(b.Class, b.Offset, func(s subobject) { l.empties[s] = true })
	if b.Class.Empty {
		l.size = max(l.size, b.Offset+b.Class.Size)
		return
	}
	l.bits = 8 * (b.Offset + b.Class.DataSize)
	l.size = max(l.size, l.bytes())
}

func (l *layout) freeOffset(t types.Type, align int64) int64 {
	offset := roundUp(l.bytes(), align)
	for l.conflicts(t, offset) {
		offset += types.AlignOf(t) // g++ disregards the packing here
	}
	return offset
}

func (l *layout) conflicts(t types.Type, offset int64) (found bool) {
	if len(l.empties) > 0 {
		visitEmpties(t, offset, func(s subobject) { found = found || l.empties[s] })
	}
	return found
}

// visitEmpties visits the empty classes within an object of type t, of each array's first element alone.
func visitEmpties(t types.Type, offset int64, visit func(subobject)) {
	class := types.ClassOf(types.Innermost(t))
	if class == nil {
		return
	}
	if class.Empty {
		visit(subobject{class, offset})
	}
	for _, b := range class.Bases {
		visitEmpties(b.Class, offset+b.Offset, visit)
	}
	if len(class.Fields) > 0 {
		visitEmpties(class.Fields[0].Type, offset+class.Fields[0].Offset, visit)
	}
}

func (l *layout) alignmentOf(f *types.Field) int64 {
	align := types.AlignOf(f.Type)
	if l.Packed || l.Fields[f].Packed {
		align = 1
	}
	return l.limited(max(align, l.Fields[f].Align))
}

func (l *layout) placeField(f *types.Field) {
	align := l.alignmentOf(f)
	l.class.Align = max(l.class.Align, align)
	f.Offset = l.freeOffset(f.Type, align)
	l.bits = 8 * (f.Offset + types.SizeOf(f.Type))
}

// placeBitField keeps a bit-field within one aligned unit of its type, unless the class is packed.
func (l *layout) placeBitField(f *types.Field) {
	unit := 8 * types.SizeOf(f.Type)
	packed := l.Packed || l.Fields[f].Packed || l.Packing > 0
	if f.BitWidth == 0 || !packed && l.bits%unit+f.BitWidth > unit {
		l.bits = roundUp(l.bits, unit)
	}
	start := l.bits / unit * unit
	if l.bits%unit+f.BitWidth > unit {
		start = l.bits / 8 * 8
	}
	f.Offset, f.BitOffset = start/8, l.bits-start
	l.bits += f.BitWidth
	if f.Name != "" {
		l.class.Align = max(l.class.Align, l.alignmentOf(f))
	}
}
