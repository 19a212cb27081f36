package mem

// An Extent says where in Go's memory the allocation lies into which a pointer points. It serves the sanitizer,
// and is true for as long as the pointer is kept.
type Extent struct {
	Base   uintptr
	Bytes  int
	Offset int  // of the pointer, in C bytes
	Plain  bool // the memory holds no pointers, so its C bytes are Go's
	// Pending means that the allocation has no type and no storage yet. Base then only tells it from others.
	Pending bool
}

// ExtentOf returns the extent of v's allocation.
func ExtentOf(v Void) Extent {
	w := view(v).settled()
	e := Extent{Base: uintptr(w.base), Bytes: w.size, Offset: w.off, Plain: !w.sealed(), Pending: w.place == pendingPlace}
	if w.sealed() {
		e.Bytes = ^w.size
	}
	return e
}
