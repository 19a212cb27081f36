package std

// List is std::list. Go assignment moves it.
type List[E any] struct {
	nodes *chain `c:"24"`
}

// NewList returns an empty list. It calls destroy, which may be nil, on each element that it drops.
func NewList[E any](destroy func(*E)) List[E] {
	nodes := &chain{destroy: destroyerOf(destroy)}
	nodes.reset()
	return List[E]{nodes}
}

// MoveList returns the elements of l, and leaves l empty.
func MoveList[E any](l *List[E]) List[E] {
	moved := *l
	l.nodes = &chain{destroy: l.nodes.destroy}
	l.nodes.reset()
	return moved
}

// Size returns the number of elements.
func (l *List[E]) Size() uint64 { return l.nodes.count }

// Empty reports whether there are no elements.
func (l *List[E]) Empty() bool { return l.nodes.count == 0 }

// Begin returns the position of the first element.
func (l *List[E]) Begin() Iterator[E] { return Iterator[E]{l.nodes.end.next} }

// End returns the position after the last element.
func (l *List[E]) End() Iterator[E] { return Iterator[E]{&l.nodes.end} }

// Swap exchanges the elements of two lists.
func (l *List[E]) Swap(other *List[E]) { *l, *other = *other, *l }

// Clear drops all elements.
func (l *List[E]) Clear() { l.nodes.clear(false) }

// Insert keeps *element, before where, and returns its position.
func (l *List[E]) Insert(where Iterator[E], element *E) Iterator[E] {
	n := nodeOf(element)
	l.nodes.link(n, where.at)
	return Iterator[E]{n}
}

// Erase drops one element, and returns the position after it.
func (l *List[E]) Erase(where Iterator[E]) Iterator[E] {
	l.nodes.unlink(where.at)
	l.nodes.drop(where.at)
	return where.Next()
}

// Splice moves the elements from first up to last out of other, which may be l, and puts them before where.
func (l *List[E]) Splice(where Iterator[E], other *List[E], first, last Iterator[E]) {
	for first != last && first != where {
		n := first.Advance().at
		other.nodes.unlink(n)
		l.nodes.link(n, where.at)
	}
}

// Reverse turns the order round.
func (l *List[E]) Reverse() {
	for n := &l.nodes.end; ; {
		n.previous, n.next = n.next, n.previous
		if n = n.previous; n == &l.nodes.end {
			return
		}
	}
}

// Merge moves the elements of other into l. Both are sorted, and l stays so.
func (l *List[E]) Merge(other *List[E], less func(a, b *E) bool) {
	for it := l.Begin(); l != other && !other.Empty(); {
		if first := other.Begin(); it == l.End() || less(first.Value(), it.Value()) {
			l.Splice(it, other, first, first.Next())
		} else {
			it = it.Next()
		}
	}
}

// Sort orders the elements, and keeps equal ones as they stand.
func (l *List[E]) Sort(less func(a, b *E) bool) {
	if l.Size() < 2 {
		return
	}
	middle, upper := l.Begin(), NewList[E](nil)
	for range l.Size() / 2 {
		middle = middle.Next()
	}
	upper.Splice(upper.End(), l, middle, l.End())
	l.Sort(less)
	upper.Sort(less)
	l.Merge(&upper, less)
}
