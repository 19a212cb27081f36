package std

import "sync/atomic"

// owners counts the SharedPtrs to one object.
type owners struct {
	count   atomic.Int64
	dispose func() // nil if the collector does all that is needed
}

// SharedPtr is std::shared_ptr, where P is the type of its pointer. The zero SharedPtr is empty. Go assignment moves it.
type SharedPtr[P any] struct {
	Target P `c:"16"`
	owners *owners
}

// Share returns the first owner of target. The last one calls dispose, which may be nil.
func Share[P any](target P, dispose func()) SharedPtr[P] {
	all := &owners{dispose: dispose}
	all.count.Store(1)
	return SharedPtr[P]{target, all}
}

// CopyShared returns another owner of what p owns.
func CopyShared[P any](p *SharedPtr[P]) SharedPtr[P] { return CopySharedAs(p, p.Target) }

// CopySharedAs is [CopyShared] with another target.
func CopySharedAs[P, Q any](p *SharedPtr[Q], target P) SharedPtr[P] {
	if p.owners != nil {
		p.owners.count.Add(1)
	}
	return SharedPtr[P]{target, p.owners}
}

// MoveShared returns what p was, and leaves p empty.
func MoveShared[P any](p *SharedPtr[P]) SharedPtr[P] { return MoveSharedAs(p, p.Target) }

// MoveSharedAs is [MoveShared] with another target.
func MoveSharedAs[P, Q any](p *SharedPtr[Q], target P) SharedPtr[P] {
	moved := SharedPtr[P]{target, p.owners}
	*p = SharedPtr[Q]{}
	return moved
}

// Take makes p what other was, and gives up what p owned.
func (p *SharedPtr[P]) Take(other SharedPtr[P]) *SharedPtr[P] {
	old := p.owners
	if *p = other; old != nil && old.count.Add(-1) == 0 && old.dispose != nil {
		old.dispose()
	}
	return p
}

// Reset gives up what p owned, and leaves it empty.
func (p *SharedPtr[P]) Reset() { p.Take(SharedPtr[P]{}) }

// Swap exchanges two pointers.
func (p *SharedPtr[P]) Swap(other *SharedPtr[P]) { *p, *other = *other, *p }

// UseCount returns the number of owners.
func (p *SharedPtr[P]) UseCount() int64 { return p.owners.size() }

func (o *owners) size() int64 {
	if o == nil {
		return 0
	}
	return o.count.Load()
}

// WeakPtr is std::weak_ptr. The count of owners is collected like any memory, so Go assignment copies it.
type WeakPtr[P any] struct {
	target P `c:"16"`
	owners *owners
}

// Watch returns a pointer to target that lasts while p or a copy of it does.
func Watch[P, Q any](p *SharedPtr[Q], target P) WeakPtr[P] { return WeakPtr[P]{target, p.owners} }

// UseCount returns the number of owners.
func (w *WeakPtr[P]) UseCount() int64 { return w.owners.size() }

// Expired reports whether there are no owners.
func (w *WeakPtr[P]) Expired() bool { return w.UseCount() == 0 }

// Lock returns another owner, or an empty pointer if there are none.
func Lock[P any](w *WeakPtr[P]) SharedPtr[P] {
	for count := w.UseCount(); count > 0; count = w.UseCount() {
		if w.owners.count.CompareAndSwap(count, count+1) {
			return SharedPtr[P]{w.target, w.owners}
		}
	}
	return SharedPtr[P]{}
}
