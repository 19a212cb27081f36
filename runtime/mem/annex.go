package mem

import (
	"runtime"
	"sync"
	"sync/atomic"
	"weak"
)

// C programs put a table of pointers into an allocation of plain data, as behind a header that holds its length.
// The pointers then live in an annex, which has a slot for every eight bytes of the allocation. It is found by the
// start of the allocation, lives as long, and follows it through Copy and Set.

var (
	annexes   sync.Map    // weak.Pointer[byte] to the sealed view of the slots
	annexUsed atomic.Bool // spares other programs the search
)

// annexOf returns the slots that stand for the bytes at the plain view v, if its allocation has an annex.
func annexOf(v view) (slots view, ok bool) {
	if v.place != nil || !annexUsed.Load() {
		return view{}, false
	}
	found, ok := annexes.Load(weak.Make((*byte)(v.base)))
	if !ok {
		return view{}, false
	}
	slots = found.(view)
	slots.off = v.off
	return slots, true
}

// needAnnex is annexOf, and makes an annex for pointers of the type l if there is none.
func needAnnex(v view, l *layout) view {
	slots, ok := annexOf(v)
	if !ok {
		key := weak.Make((*byte)(v.base))
		annexUsed.Store(true)
		if _, raced := annexes.LoadOrStore(key, allocate(v.size, l)); !raced {
			runtime.AddCleanup((*byte)(v.base), func(key weak.Pointer[byte]) { annexes.Delete(key) }, key)
		}
		slots, _ = annexOf(v)
	}
	if slots.place.core != l {
		panic(faultf("one allocation of plain data is used to hold both %v and %v", slots.place.core.typ, l.typ))
	}
	return slots
}

// intoAnnex casts the plain view v to a pointer to l, which is a Ptr itself.
func intoAnnex(v view, l *layout) view {
	if v.off%cPointerSize != 0 {
		panic(faultf("a %v would lie at byte %d of its allocation, which is not aligned", l.typ, v.off))
	}
	slots := needAnnex(v, l).opened()
	slots.off = v.off / cPointerSize * l.goSize
	slots.place = &place{core: l, host: v.base, hostSize: v.size}
	return slots
}

// outOfAnnex returns the plain view that intoAnnex made v from, moved as v has been.
func (v view) outOfAnnex() view {
	return view{base: v.place.host, off: v.cOffset(), size: v.place.hostSize}
}

// wholeSlots narrows the n bytes at a view of an annex to the pointers that they cover.
func wholeSlots(slots view, n int) (skipped, size int) {
	skipped = -slots.off & (cPointerSize - 1)
	return skipped, max(n-skipped, 0) &^ (cPointerSize - 1)
}

// copyAnnex follows a copy of n plain bytes.
func copyAnnex(to, from view, n int) {
	source, ok := annexOf(from)
	if !ok || (to.off-from.off)%cPointerSize != 0 {
		clearAnnex(to, n)
		return
	}
	skipped, size := wholeSlots(source, n)
	Copy(Void(needAnnex(to, source.place.core)).Add(skipped), Void(source).Add(skipped), size)
}

// clearAnnex follows a change of n plain bytes.
func clearAnnex(v view, n int) {
	if slots, ok := annexOf(v); ok {
		skipped, size := wholeSlots(slots, n)
		Set(Void(slots).Add(skipped), 0, size)
	}
}

// facing returns the view for a copy between v and other: its annex if other holds pointers there, and else v.
func (v view) facing(other view) view {
	if slots, ok := annexOf(v); ok && other.place != nil && other.leaf().layout != nil {
		return slots
	}
	return v
}
