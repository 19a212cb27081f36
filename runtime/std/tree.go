package std

// A tree is the index of an ordered Map: a treap over a chain that is kept in order.
type tree[K any] struct {
	treap
	less func(a, b K) bool
}

// A treap is a search tree in which no child has a higher priority than its parent.
type treap struct {
	chain
	root   *node
	random uint64
}

func keyOf[K any](n *node) K { return *(*K)(n.element) }

func (t *tree[K]) Emptied() index[K] {
	fresh := &tree[K]{treap{chain: chain{destroy: t.destroy}}, t.less}
	fresh.reset()
	return fresh
}

func (t *tree[K]) lowerBound(key K) *node {
	found := &t.end
	for n := t.root; n != nil; {
		if t.less(keyOf[K](n), key) {
			n = n.right
		} else {
			found, n = n, n.left
		}
	}
	return found
}

func (t *tree[K]) upperBound(key K) *node {
	found := &t.end
	for n := t.root; n != nil; {
		if t.less(key, keyOf[K](n)) {
			found, n = n, n.left
		} else {
			n = n.right
		}
	}
	return found
}

func (t *tree[K]) Find(key K) *node {
	if n := t.lowerBound(key); n != &t.end && !t.less(key, keyOf[K](n)) {
		return n
	}
	return nil
}

func (t *tree[K]) Run(key K) (first, last *node) { return t.lowerBound(key), t.upperBound(key) }

// Add puts n as near before hint as the order allows.
func (t *tree[K]) Add(n, hint *node) {
	switch key := keyOf[K](n); {
	case hint == &t.end || t.less(key, keyOf[K](hint)):
		hint = t.upperBound(key)
	case t.less(keyOf[K](hint), key):
		hint = t.lowerBound(key)
	}
	t.insert(n, hint)
}

func (t *tree[K]) Copied(copyNode func(*node) *node) index[K] {
	fresh := t.Emptied().(*tree[K])
	for n := t.end.next; n != &t.end; n = n.next {
		fresh.insert(copyNode(n), &fresh.end)
	}
	return fresh
}

// insert puts n before next.
func (t *treap) insert(n, next *node) {
	t.link(n, next)
	// Of two neighbours in order, one has a free place on the side of the other.
	switch {
	case next != &t.end && next.left == nil:
		n.parent, next.left = next, n
	case n.previous != &t.end:
		n.parent, n.previous.right = n.previous, n
	default:
		t.root = n
	}
	t.random = t.random*6364136223846793005 + 1442695040888963407
	for n.code = t.random; n.parent != nil && n.parent.code < n.code; {
		t.lift(n)
	}
}

func (t *treap) Remove(n *node) {
	for n.left != nil && n.right != nil {
		if n.left.code > n.right.code {
			t.lift(n.left)
		} else {
			t.lift(n.right)
		}
	}
	if n.left != nil {
		t.replace(n, n.left)
	} else {
		t.replace(n, n.right)
	}
	t.unlink(n)
}

// RemoveAll destroys the elements from the greatest down, as libstdc++ does.
func (t *treap) RemoveAll() {
	t.clear(true)
	t.root = nil
}

// replace puts fresh, which may be nil, in the place that old has below its parent.
func (t *treap) replace(old, fresh *node) {
	switch {
	case old.parent == nil:
		t.root = fresh
	case old.parent.left == old:
		old.parent.left = fresh
	default:
		old.parent.right = fresh
	}
	if fresh != nil {
		fresh.parent = old.parent
	}
}

// lift rotates n above its parent.
func (t *treap) lift(n *node) {
	parent, inner := n.parent, n.left
	t.replace(parent, n)
	if parent.left == n {
		inner = n.right
		parent.left, n.right = inner, parent
	} else {
		parent.right, n.left = inner, parent
	}
	if inner != nil {
		inner.parent = parent
	}
	parent.parent = n
}
