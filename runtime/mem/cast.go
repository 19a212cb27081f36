package mem

import "unsafe"

// Cast returns p as a pointer to U. It faults if U holds pointers and no U lies at p.
func Cast[U, T any](p Ptr[T]) Ptr[U] {
	from, to := layoutOf[T](), layoutOf[U]()
	if p.place == nil && !from.pointers && !to.pointers {
		return Ptr[U](p)
	}
	return Ptr[U](cast(view(p), from, to))
}

// Member returns a pointer to the field of *p that has type F and lies cOffset bytes into it in C.
func Member[F, T any](p Ptr[T], cOffset int) Ptr[F] {
	outer := layoutOf[T]()
	if !outer.pointers || p.base == nil {
		p.off += cOffset
		return Ptr[F](p)
	}
	v := view(p).placed(outer)
	if field, ok := v.descend(v.cOffset()+cOffset, layoutOf[F]()); ok {
		return Ptr[F](field)
	}
	// *p does not exist. Neither does its field, but that is no fault yet.
	v = v.outermost()
	v.off += cOffset
	return Ptr[F](v)
}

var untypedLayout = layoutOf[Untyped]()

func cast(v view, from, to *layout) view {
	if v.base == nil {
		return v
	}
	if v.place == pendingPlace {
		if to == untypedLayout {
			return v
		}
		v = v.commit(to)
	}
	if v = v.placed(from); v.place != nil && v.place.host != nil {
		v = v.outOfAnnex()
	}
	switch {
	case v.place == nil && to.pointee != nil:
		return intoAnnex(v, to)
	case v.place == nil && to.pointers:
		panic(faultf("a pointer to memory that holds plain data is cast to %v, which holds pointers", to.typ))
	case v.place == nil, !v.sealed() && v.place.core == to.core:
		return v
	case !v.sealed() && v.place.core == nil && !to.pointers && to != untypedLayout && v.off >= 0 && v.off < v.size:
		return v
	}
	root := v.outermost()
	// A byte pointer into an array serves to step over its elements, so it keeps them all in sight.
	if to == untypedLayout || to.goSize == 1 && ^root.size > root.place.core.goSize {
		return root
	}
	if inner, ok := root.opened().descend(root.off, to); ok {
		return inner
	}
	if to.pointers && root.off >= 0 && root.off < root.cLength() {
		panic(faultf("a pointer into a %v is cast to %v; memory that holds pointers cannot be reinterpreted", root.place.core.typ, to.typ))
	}
	return root
}

func (v view) sealed() bool { return v.size < 0 }

// opened returns the window of a sealed view.
func (v view) opened() view { return view{base: v.base, size: ^v.size, place: v.place} }

// cLength returns the length in C of a sealed view's window.
func (v view) cLength() int { return ^v.size / v.place.core.goSize * v.place.core.cSize }

// placed makes the place of a pointer to elem explicit. It stays nil in an allocation that is free of pointers.
func (v view) placed(elem *layout) view {
	if v.place == nil && elem.pointers && v.base != nil {
		v.place = &elem.core.whole
	}
	return v
}

// cOffset returns the position of an open view in its window, in C bytes.
func (v view) cOffset() int {
	if core := v.place.core; core != nil && v.off != 0 {
		return v.off / core.goSize * core.cSize
	}
	return v.off
}

// outermost returns the sealed form of a placed view. Of an array around v's window, only one element stays in sight.
func (v view) outermost() view {
	if v.sealed() {
		return v
	}
	v.off = v.cOffset()
	for v.place.parent != nil {
		part := v.place.part
		v = view{unsafe.Add(v.base, -part.goOff), v.off + part.cOff, v.place.parent.core.goSize, v.place.parent}
	}
	v.size = ^v.size
	return v
}

// descend finds the object of type want that lies cOff C bytes into the window of the open, placed view v.
func (v view) descend(cOff int, want *layout) (view, bool) {
	core := v.place.core
	if core == nil {
		v.off = cOff
		return v, !want.pointers
	}
	index, rest := cOff/core.cSize, cOff%core.cSize
	if core == want.core && rest == 0 {
		v.off = index * core.goSize
		return v, true
	}
	if cOff < 0 || index*core.goSize >= v.size {
		return view{}, false
	}
	for i, part := range core.parts {
		if rest < part.cOff || rest >= part.cOff+part.cSize || core.union && part.core == nil && part.cSize < want.cSize {
			continue
		}
		inner := view{base: unsafe.Add(v.base, index*core.goSize+part.goOff), size: part.goSize, place: v.place.child(i)}
		if found, ok := inner.descend(rest-part.cOff, want); ok {
			return found, true
		}
	}
	return view{}, false
}

// distance returns a - b in C bytes, for two pointers to elem. Between allocations only its sign has a meaning.
func distance(a, b view, elem *layout) int {
	a, b = a.settled().placed(elem), b.settled().placed(elem)
	if a.place == nil || b.place == nil || a.place == pendingPlace || b.place == pendingPlace {
		return int(a.address() - b.address())
	}
	// Open views of one type that holds pointers lie whole elements apart, however each was reached.
	if elem.pointers && !a.sealed() && !b.sealed() {
		apart := int(a.address() - b.address())
		if apart%elem.goSize != 0 {
			return apart
		}
		return apart / elem.goSize * elem.cSize
	}
	rootA, rootB := a.outermost(), b.outermost()
	core, apart := rootA.place.core, int(uintptr(rootA.base)-uintptr(rootB.base))
	if core == rootB.place.core && apart%core.goSize == 0 {
		return apart/core.goSize*core.cSize + rootA.off - rootB.off
	}
	return int(rootA.goAddress() - rootB.goAddress())
}

// goAddress returns where the byte that a sealed view points to lies in Go's memory.
func (v view) goAddress() uintptr {
	if v.off < 0 || v.off >= v.cLength() {
		return v.address()
	}
	return uintptr(v.leaf().at)
}
