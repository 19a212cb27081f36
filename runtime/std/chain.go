package std

import "unsafe"

// A node holds one element of a List or a Map. It is not generic, so that the code for it is compiled once.
type node struct {
	element             unsafe.Pointer // nil in the node that stands for the end
	previous, next      *node
	parent, left, right *node  // in a tree
	code                uint64 // the priority in a tree, or the hash in a table
}

// A chain is a ring of nodes, in the order of iteration. It must not move.
type chain struct {
	end     node
	count   uint64
	destroy func(unsafe.Pointer) // nil if elements need no destruction
}

func (c *chain) reset() { c.end.previous, c.end.next, c.count = &c.end, &c.end, 0 }

// link puts n before next.
func (c *chain) link(n, next *node) {
	n.previous, n.next = next.previous, next
	n.previous.next, next.previous = n, n
	c.count++
}

func (c *chain) unlink(n *node) {
	n.previous.next, n.next.previous = n.next, n.previous
	c.count--
}

// drop ends the life of the element of n.
func (c *chain) drop(n *node) {
	if c.destroy != nil {
		c.destroy(n.element)
	}
}

// clear destroys all elements, from the last if backward.
func (c *chain) clear(backward bool) {
	for c.destroy != nil && c.count > 0 {
		n := c.end.next
		if backward {
			n = c.end.previous
		}
		c.unlink(n)
		c.drop(n)
	}
	c.reset()
}

func destroyerOf[E any](destroy func(*E)) func(unsafe.Pointer) {
	if destroy == nil {
		return nil
	}
	return func(element unsafe.Pointer) { destroy((*E)(element)) }
}

func nodeOf[E any](element *E) *node { return &node{element: unsafe.Pointer(element)} }

// An Iterator is a position in a [List] or a [Map]. It is valid until its element is erased.
type Iterator[E any] struct {
	at *node `c:"8"`
}

// Value returns the element, or nil at the end.
func (it Iterator[E]) Value() *E { return (*E)(it.at.element) }

// Next returns the position after it.
func (it Iterator[E]) Next() Iterator[E] { return Iterator[E]{it.at.next} }

// Previous returns the position before it.
func (it Iterator[E]) Previous() Iterator[E] { return Iterator[E]{it.at.previous} }

// Equal reports whether two positions are the same.
func (it Iterator[E]) Equal(other Iterator[E]) bool { return it.at == other.at }

// Advance is it++: it moves on, and returns the old position.
func (it *Iterator[E]) Advance() Iterator[E] {
	old := *it
	*it = it.Next()
	return old
}

// Retreat is it--: it moves back, and returns the old position.
func (it *Iterator[E]) Retreat() Iterator[E] {
	old := *it
	*it = it.Previous()
	return old
}
