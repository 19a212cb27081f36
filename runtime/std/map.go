package std

import (
	"unsafe"

	"decuda/runtime/mem"
)

// Map is std::map and std::set, ordered or not, with unique keys or not. Go assignment moves it.
// An element E is the key K itself, or a struct whose first field is the K.
type Map[K, E any] struct {
	index    index[K] `c:"48"`
	nodes    *chain
	multiple bool
	// Functors points to the program's comparison or hash objects, where those have a state.
	Functors mem.Void
}

// An index finds, adds and removes the nodes of its chain.
type index[K any] interface {
	Ring() *chain
	Find(key K) *node // nil if there is none
	Run(key K) (first, last *node)
	Add(n, hint *node)
	Remove(n *node)
	RemoveAll()
	Emptied() index[K]
	Copied(copyNode func(*node) *node) index[K]
}

func (c *chain) Ring() *chain { return c }

// An Insertion is the position of an element with some key, and whether that element is the new one.
type Insertion[E any] struct {
	Where Iterator[E] `c:"16"`
	Added bool
}

// with returns a map like m that has another index.
func (m Map[K, E]) with(i index[K]) Map[K, E] {
	m.index, m.nodes = i, i.Ring()
	return m
}

// NewMap returns an empty map that less orders. It calls destroy, which may be nil, on each element that it drops.
func NewMap[K, E any](less func(a, b K) bool, destroy func(*E)) Map[K, E] {
	model := tree[K]{treap{chain: chain{destroy: destroyerOf(destroy)}}, less}
	return Map[K, E]{}.with(model.Emptied())
}

// NewMultimap is [NewMap] for keys that may repeat.
func NewMultimap[K, E any](less func(a, b K) bool, destroy func(*E)) Map[K, E] {
	m := NewMap(less, destroy)
	m.multiple = true
	return m
}

// NewHashMap returns an empty unordered map. It calls destroy, which may be nil, on each element that it drops.
func NewHashMap[K, E any](hash func(K) uint64, equal func(a, b K) bool, destroy func(*E)) Map[K, E] {
	model := table[K]{buckets: buckets{chain: chain{destroy: destroyerOf(destroy)}, maxLoad: 1}, hash: hash, equal: equal}
	return Map[K, E]{}.with(model.Emptied())
}

// NewHashMultimap is [NewHashMap] for keys that may repeat. libstdc++ places those otherwise if the hash is of text.
func NewHashMultimap[K, E any](hash func(K) uint64, equal func(a, b K) bool, destroy func(*E), hashesText bool) Map[K, E] {
	m := NewHashMap(hash, equal, destroy)
	if m.multiple, m.table().multiple = true, true; hashesText {
		m.table().small = 20
	}
	return m
}

// CopyMap returns a map with a copy of each element of m.
func CopyMap[K, E any](m *Map[K, E], copyOf func(*E) *E) Map[K, E] {
	return m.with(m.index.Copied(func(n *node) *node { return nodeOf(copyOf((*E)(n.element))) }))
}

// MoveMap returns the elements of m, and leaves m empty.
func MoveMap[K, E any](m *Map[K, E]) Map[K, E] {
	moved := *m
	*m = m.with(m.index.Emptied())
	return moved
}

// Take drops the elements, and makes m what other was.
func (m *Map[K, E]) Take(other Map[K, E]) *Map[K, E] {
	m.Clear()
	*m = other
	return m
}

// KeyedBy does nothing. A call lets the compiler check that the key of an element is a K.
func (m *Map[K, E]) KeyedBy(func(*E) *K) {}

// Swap exchanges the elements of two maps.
func (m *Map[K, E]) Swap(other *Map[K, E]) { *m, *other = *other, *m }

// Clear drops all elements.
func (m *Map[K, E]) Clear() { m.index.RemoveAll() }

// Size returns the number of elements.
func (m *Map[K, E]) Size() uint64 { return m.nodes.count }

// Empty reports whether there are no elements.
func (m *Map[K, E]) Empty() bool { return m.nodes.count == 0 }

// Begin returns the position of the first element.
func (m *Map[K, E]) Begin() Iterator[E] { return Iterator[E]{m.nodes.end.next} }

// End returns the position after the last element.
func (m *Map[K, E]) End() Iterator[E] { return Iterator[E]{&m.nodes.end} }

// Find returns the position of the first element with the key, or the end.
func (m *Map[K, E]) Find(key K) Iterator[E] {
	if n := m.index.Find(key); n != nil {
		return Iterator[E]{n}
	}
	return m.End()
}

// LowerBound returns the first position whose key is not less than key. In an unordered map it is Find.
func (m *Map[K, E]) LowerBound(key K) Iterator[E] {
	if ordered, ok := m.index.(*tree[K]); ok {
		return Iterator[E]{ordered.lowerBound(key)}
	}
	return m.Find(key)
}

// UpperBound returns the position after the elements with the key.
func (m *Map[K, E]) UpperBound(key K) Iterator[E] {
	_, last := m.index.Run(key)
	return Iterator[E]{last}
}

// Count returns the number of elements with the key.
func (m *Map[K, E]) Count(key K) (count uint64) {
	for n, last := m.index.Run(key); n != last; n = n.next {
		count++
	}
	return count
}

// At returns the element with the key, or throws out_of_range.
func (m *Map[K, E]) At(key K) *E {
	n := m.index.Find(key)
	if n == nil {
		if _, ordered := m.index.(*tree[K]); ordered {
			ThrowOutOfRange("map::at")
		}
		ThrowOutOfRange("_Map_base::at")
	}
	return (*E)(n.element)
}

// Entry returns the element with the key. If there is none, it adds one that is zero but for a copy of the key.
func (m *Map[K, E]) Entry(key K) *E {
	if n := m.index.Find(key); n != nil {
		return (*E)(n.element)
	}
	fresh := new(struct {
		node
		value E
	})
	fresh.element = unsafe.Pointer(&fresh.value)
	own := (*K)(fresh.element)
	*own = key
	if text, ok := any(own).(*String); ok {
		*text = CopyString(text)
	}
	m.index.Add(&fresh.node, &m.nodes.end)
	return &fresh.value
}

// Insert keeps *element, or drops it if keys are unique and its key is there.
func (m *Map[K, E]) Insert(element *E) Insertion[E] { return m.InsertNear(m.End(), element) }

// InsertNear is Insert, with a wish for the place among elements with the same key.
func (m *Map[K, E]) InsertNear(hint Iterator[E], element *E) Insertion[E] {
	n := nodeOf(element)
	if !m.multiple {
		if old := m.index.Find(keyOf[K](n)); old != nil {
			m.nodes.drop(n)
			return Insertion[E]{Iterator[E]{old}, false}
		}
	}
	m.index.Add(n, hint.at)
	return Insertion[E]{Iterator[E]{n}, true}
}

// Erase drops one element, and returns the position after it.
func (m *Map[K, E]) Erase(where Iterator[E]) Iterator[E] {
	m.index.Remove(where.at)
	m.nodes.drop(where.at)
	return where.Next()
}

// EraseRange drops the elements from first up to last, and returns last.
func (m *Map[K, E]) EraseRange(first, last Iterator[E]) Iterator[E] {
	if first == m.Begin() && last == m.End() {
		m.Clear()
		return last
	}
	for first != last {
		first = m.Erase(first)
	}
	return last
}

// EraseKey drops the elements with the key, and returns their number.
func (m *Map[K, E]) EraseKey(key K) uint64 {
	before := m.Size()
	if first, last := m.index.Run(key); first != last {
		m.EraseRange(Iterator[E]{first}, Iterator[E]{last})
	}
	return before - m.Size()
}

func (m *Map[K, E]) table() *table[K] { return m.index.(*table[K]) }

// BucketCount returns the number of buckets of an unordered map.
func (m *Map[K, E]) BucketCount() uint64 { return uint64(len(m.table().heads)) }

// MaxLoad returns the number of elements a bucket beyond which an unordered map grows.
func (m *Map[K, E]) MaxLoad() float32 { return m.table().maxLoad }

// SetMaxLoad changes what MaxLoad returns.
func (m *Map[K, E]) SetMaxLoad(load float32) { m.table().maxLoad, m.table().limit = load, 0 }

// Rehash gives an unordered map at least that number of buckets.
func (m *Map[K, E]) Rehash(buckets uint64) { m.table().rehash(buckets) }

// Reserve gives an unordered map the buckets for size elements.
func (m *Map[K, E]) Reserve(size uint64) { m.Rehash(m.table().needed(size)) }

// Expect grows an unordered map as adding extra elements at once would.
func (m *Map[K, E]) Expect(extra uint64) {
	if extra > 0 {
		m.table().makeRoom(extra)
	}
}

// Start gives a new unordered map the number of buckets that its constructor was told.
func (m *Map[K, E]) Start(buckets uint64) {
	if buckets > 0 {
		m.Rehash(buckets)
	}
}
