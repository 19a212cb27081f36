package spmd

import "decuda/internal/ir"

// Offsets here are Go's, which are C's in a type that holds no pointer.

const wordBytes = 8

// The words of a mem.Ptr, and the second of a slice.
const (
	ptrOffsetWord = 1 * wordBytes
	ptrSizeWord   = 2 * wordBytes
	sliceLenWord  = 1 * wordBytes
)

// A leaf is a part of a type that has no parts: a number, a pointer, a function or a string.
type leaf struct {
	typ    ir.Type
	offset int64
}

// A layout is where Go puts the parts of a type.
type layout struct {
	size, align int64
	leaves      int64   // how many there are
	fields      []int64 // the offsets of a struct's
}

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }

func (f *flattener) layoutOf(t ir.Type) layout {
	switch t := t.(type) {
	case *ir.Pointer:
		return layout{size: [...]int64{ir.General: 4, ir.Slice: 3, ir.Ref: 1}[t.Rep] * wordBytes, align: wordBytes, leaves: 1}
	case *ir.Array:
		elem := f.layoutOf(t.Elem)
		return layout{size: t.Len * elem.size, align: elem.align, leaves: t.Len * elem.leaves}
	case *ir.Struct:
		l, ok := f.layouts[t]
		if !ok {
			l = f.structLayout(t)
			f.layouts[t] = l
		}
		return l
	}
	return layout{size: t.Size(), align: t.Size(), leaves: 1}
}

// structLayout follows the emitter, which pads each gap of C's layout with bytes.
func (f *flattener) structLayout(s *ir.Struct) layout {
	if s.Opaque || s.Overlaid {
		f.refuse("it uses the type %s, whose layout is hidden", s.Name)
	}
	l := layout{align: 1}
	var cEnd int64
	for _, field := range s.Fields {
		inner := f.layoutOf(field.Type)
		if inner.size == 0 && ir.HoldsPointers(s) {
			f.refuse("it uses the type %s, which has both pointers and a flexible array", s.Name)
		}
		offset := alignUp(l.size+field.Offset-cEnd, inner.align)
		l.fields = append(l.fields, offset)
		l.size, l.align, l.leaves, cEnd = offset+inner.size, max(l.align, inner.align), l.leaves+inner.leaves, field.Offset+field.Type.Size()
	}
	l.size = alignUp(l.size+s.Bytes-cEnd, l.align)
	return l
}

func (f *flattener) sizeOf(t ir.Type) int64 { return f.layoutOf(t).size }

// maxLeaves bounds a value that is copied number by number.
const maxLeaves = 512

func (f *flattener) leavesOf(t ir.Type) []leaf {
	if f.layoutOf(t).leaves > maxLeaves {
		f.refuse("it copies a value of %d bytes", t.Size())
	}
	return f.appendLeaves(nil, t, 0)
}

func (f *flattener) appendLeaves(leaves []leaf, t ir.Type, offset int64) []leaf {
	switch t := t.(type) {
	case *ir.Array:
		for i := range t.Len {
			leaves = f.appendLeaves(leaves, t.Elem, offset+i*f.sizeOf(t.Elem))
		}
		return leaves
	case *ir.Struct:
		for i, field := range t.Fields {
			leaves = f.appendLeaves(leaves, field.Type, offset+f.layoutOf(t).fields[i])
		}
		return leaves
	}
	return append(leaves, leaf{t, offset})
}

// partAt returns the Go expression for the leaf of x at an offset.
func (f *flattener) partAt(x ir.Expr, offset int64) ir.Expr {
	switch t := x.Type().(type) {
	case *ir.Array:
		size := f.sizeOf(t.Elem)
		return f.partAt(&ir.Element{X: x, Index: ir.IntLiteral(ir.Int32, offset/size)}, offset%size)
	case *ir.Struct:
		for i, start := range f.layoutOf(t).fields {
			if offset >= start && offset < start+f.sizeOf(t.Fields[i].Type) {
				return f.partAt(&ir.Select{X: x, Field: t.Fields[i]}, offset-start)
			}
		}
	}
	return x
}

// kindOf returns the kind of a number, and NoKind for other types.
func kindOf(t ir.Type) ir.Kind {
	switch k := ir.KindOf(t); k {
	case ir.Int:
		return ir.Int64
	case ir.String, ir.Error, ir.Void:
		return ir.NoKind
	default:
		return k
	}
}
