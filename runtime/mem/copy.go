package mem

import (
	"reflect"
	"slices"
	"unsafe"
)

// Copy is C's memmove of n bytes. Both ranges must exist, and pointers must land on pointers.
func Copy(dst, src Void, n int) {
	if n == 0 {
		return
	}
	to, from := view(dst).settled(), view(src).settled()
	to.require(n)
	from.require(n)
	if from.place == pendingPlace {
		Set(dst, 0, n)
		return
	}
	if to.place == pendingPlace {
		to = to.commit(from.typeOf(n))
	}
	switch to, from = to.facing(from), from.facing(to); {
	case to.place == nil && from.place == nil:
		copy(to.leaf().bytes(n), from.leaf().bytes(n))
		copyAnnex(to, from, n)
	case to.place == from.place && to.isWhole(n) && from.isWhole(n):
		reflect.Copy(to.elements(n), from.elements(n))
	default:
		copyLeaves(to, from, n)
	}
}

// Set is C's memset of n bytes. Pointers can be set only to zero.
func Set(dst Void, b byte, n int) {
	if n == 0 {
		return
	}
	v := view(dst).settled()
	v.require(n)
	if v.place == pendingPlace && b == 0 {
		return
	}
	v = v.commit(nil)
	clearAnnex(v, n)
	if v.place != nil && b == 0 && v.isWhole(n) {
		v.elements(n).Clear()
		return
	}
	for end := v.off + n; v.off < end; {
		l := v.leaf()
		step := min(l.cSize, end-v.off)
		switch {
		case l.layout == nil:
			fill(l.bytes(step), b)
		case b != 0 || step != l.layout.cSize:
			panic(faultf("memset would forge or tear a %v", l.layout.typ))
		default:
			l.value().SetZero()
		}
		v.off += step
	}
}

func fill(s []byte, b byte) {
	if b == 0 {
		clear(s)
		return
	}
	s[0] = b
	for done := 1; done < len(s); done *= 2 {
		copy(s[done:], s[:done])
	}
}

// Bytes returns the n bytes at v, which must exist and hold no pointer.
func Bytes(v Void, n int) []byte {
	if n == 0 {
		return nil
	}
	at := view(v).commit(nil)
	at.require(n)
	l := at.leaf()
	if l.layout != nil || l.cSize < n {
		panic(faultf("a %v is used as plain bytes, but it holds pointers", at.place.core.typ))
	}
	return l.bytes(n)
}

// CopyBytes is [Copy] for slices, where n need not be a whole number of elements.
func CopyBytes[T any](dst, src []T, n int) { Copy(Of(dst).Void(), Of(src).Void(), n) }

// A leaf is a stretch of plain bytes, or one value that cannot be taken apart: a pointer, a union, a runtime type.
type leaf struct {
	at     unsafe.Pointer
	cSize  int     // from at to the end of the leaf
	layout *layout // nil for plain bytes
}

func (l leaf) bytes(n int) []byte   { return unsafe.Slice((*byte)(l.at), n) }
func (l leaf) value() reflect.Value { return reflect.NewAt(l.layout.typ, l.at).Elem() }

// leaf returns the leaf at a void pointer that lies inside its window.
func (v view) leaf() leaf {
	if v.place == nil {
		return leaf{at: unsafe.Add(v.base, v.off), cSize: v.size - v.off}
	}
	at, core, off := v.base, v.place.core, v.off
	room := core.cSize // up to the end of the innermost part, which may cut off the padding of a base
	for {
		at, off = unsafe.Add(at, off/core.cSize*core.goSize), off%core.cSize
		if len(core.parts) == 0 || core.union {
			return leaf{at, core.cSize - off, core}
		}
		part := core.partAt(off)
		at, off = unsafe.Add(at, part.goOff), off-part.cOff
		room = min(room, part.cSize-off)
		if part.core == nil {
			return leaf{at: unsafe.Add(at, off), cSize: room}
		}
		core = part.core
	}
}

func (l *layout) partAt(cOff int) part {
	return l.parts[slices.IndexFunc(l.parts, func(p part) bool { return cOff < p.cOff+p.cSize })]
}

// typeOf returns the largest type of which the n bytes at the void pointer v start an array, or nil for plain data.
func (v view) typeOf(n int) *layout {
	if v.place == nil {
		return nil
	}
	core, off := v.place.core, v.off
	for core != nil && len(core.parts) > 0 && !core.union {
		off %= core.cSize
		part := core.partAt(off)
		if off == 0 && n > part.cSize || off == 0 && n == core.cSize {
			break
		}
		core, off = part.core, off-part.cOff
	}
	return core
}

// isWhole reports whether the n bytes at a sealed view are whole elements of its window.
func (v view) isWhole(n int) bool { return v.off%v.place.core.cSize == 0 && n%v.place.core.cSize == 0 }

func (v view) elements(n int) reflect.Value {
	core := v.place.core
	return reflect.SliceAt(core.typ, unsafe.Add(v.base, v.off/core.cSize*core.goSize), n/core.cSize)
}

func copyLeaves(to, from view, n int) {
	type move struct {
		dst, src leaf
		n        int
	}
	var moves []move
	for end := to.off + n; to.off < end; {
		dst, src := to.leaf(), from.leaf()
		step := min(dst.cSize, src.cSize, end-to.off)
		moves = append(moves, move{dst, src, step})
		to.off, from.off = to.off+step, from.off+step
	}
	if uintptr(moves[0].dst.at) > uintptr(moves[0].src.at) {
		slices.Reverse(moves) // The ranges may overlap.
	}
	for _, m := range moves {
		copyLeaf(m.dst, m.src, m.n)
	}
}

func copyLeaf(dst, src leaf, n int) {
	for _, l := range [...]*layout{dst.layout, src.layout} {
		if l != nil && l.cSize != n {
			panic(faultf("a copy takes only part of a %v", l.typ))
		}
	}
	switch {
	case dst.layout == nil && src.layout == nil:
		copy(dst.bytes(n), src.bytes(n))
	case dst.layout == src.layout:
		dst.value().Set(src.value())
	case src.layout == nil:
		if slices.Max(src.bytes(n)) != 0 {
			panic(faultf("a copy would make a %v out of plain bytes", dst.layout.typ))
		}
		dst.value().SetZero()
	case dst.layout == nil:
		if !src.value().IsZero() {
			panic(faultf("a copy would store a %v as plain bytes", src.layout.typ))
		}
		clear(dst.bytes(n))
	case dst.layout.pointee != nil && src.layout.pointee != nil:
		*(*view)(dst.at) = cast(*(*view)(src.at), layoutFor(src.layout.pointee), layoutFor(dst.layout.pointee))
	default:
		panic(faultf("a copy would reinterpret a %v as a %v", src.layout.typ, dst.layout.typ))
	}
}
