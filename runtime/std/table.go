package std

import (
	"math"
	"slices"

	"decuda/runtime/cxx"
)

// A table is the index of an unordered Map.
type table[K any] struct {
	buckets
	hash  func(K) uint64
	equal func(a, b K) bool
	// small is the size up to which a repeated key goes after the first equal one, and not before it.
	small uint64
}

// buckets keeps the nodes of each bucket together in one chain. It places them, and grows, by libstdc++'s rules,
// so that the order of iteration is the same.
type buckets struct {
	chain
	heads    []*node // the first node of each bucket
	maxLoad  float32
	limit    uint64 // the size beyond which the number of buckets is looked at again
	multiple bool
}

func (t *table[K]) Emptied() index[K] {
	fresh := *t
	fresh.heads, fresh.limit = make([]*node, 1), 0
	fresh.reset()
	return &fresh
}

func (t *table[K]) search(key K, code uint64) *node {
	bucket := code % uint64(len(t.heads))
	for n := t.heads[bucket]; n != nil && t.lies(n, bucket); n = n.next {
		if n.code == code && t.equal(key, keyOf[K](n)) {
			return n
		}
	}
	return nil
}

func (t *table[K]) Find(key K) *node { return t.search(key, t.hash(key)) }

func (t *table[K]) Run(key K) (first, last *node) {
	if first = t.Find(key); first == nil {
		return &t.end, &t.end
	}
	last = first.next
	for last != &t.end && last.code == first.code && t.equal(key, keyOf[K](last)) {
		last = last.next
	}
	return first, last
}

// Add puts n after hint if that is its equal, else before its first equal, else first in its bucket.
func (t *table[K]) Add(n, hint *node) {
	key := keyOf[K](n)
	n.code = t.hash(key)
	follows := func(other *node) bool {
		return other != &t.end && other.code == n.code && t.equal(key, keyOf[K](other))
	}
	var equal *node
	if t.multiple {
		if equal = t.search(key, n.code); equal != nil && t.count <= t.small && !follows(hint) {
			hint = equal
		}
	}
	switch t.makeRoom(1); {
	case equal == nil:
		t.place(n, t.heads[t.bucketOf(n)])
	case follows(hint):
		t.link(n, hint.next)
	default:
		t.place(n, equal)
	}
}

func (t *table[K]) Copied(copyNode func(*node) *node) index[K] {
	fresh := *t
	fresh.heads = make([]*node, len(t.heads))
	fresh.reset()
	for n := t.end.next; n != &t.end; n = n.next {
		twin := copyNode(n)
		twin.code = n.code
		if fresh.link(twin, &fresh.end); t.heads[t.bucketOf(n)] == n {
			fresh.heads[t.bucketOf(n)] = twin
		}
	}
	return &fresh
}

func (b *buckets) bucketOf(n *node) uint64 { return n.code % uint64(len(b.heads)) }

func (b *buckets) lies(n *node, bucket uint64) bool { return n != &b.end && b.bucketOf(n) == bucket }

// place puts n before next, which is in its bucket. With none, the bucket is new and goes first in the chain.
func (b *buckets) place(n, next *node) {
	if head := &b.heads[b.bucketOf(n)]; *head == next {
		*head = n
	}
	if next == nil {
		next = b.end.next
	}
	b.link(n, next)
}

func (b *buckets) Remove(n *node) {
	if bucket := b.bucketOf(n); b.heads[bucket] == n {
		if b.heads[bucket] = nil; b.lies(n.next, bucket) {
			b.heads[bucket] = n.next
		}
	}
	b.unlink(n)
}

func (b *buckets) RemoveAll() {
	b.clear(false)
	clear(b.heads)
}

// spread moves the nodes to a new number of buckets. Where keys may repeat, neighbours in a bucket keep their order.
func (b *buckets) spread(count uint64) {
	b.heads = allocate[*node](0, count)[:count]
	n, previous := b.end.next, &b.end
	b.reset()
	for n != &b.end {
		next := n.next
		if b.multiple && b.lies(previous, b.bucketOf(n)) {
			b.link(n, previous.next)
		} else {
			b.place(n, b.heads[b.bucketOf(n)])
		}
		previous, n = n, next
	}
}

// makeRoom grows the table if extra more elements would overload it.
func (b *buckets) makeRoom(extra uint64) {
	const firstSize = 11
	size, count := b.count+extra, uint64(len(b.heads))
	if size <= b.limit {
		return
	}
	if b.limit == 0 {
		size = max(size, firstSize)
	}
	if needed := float64(size) / float64(b.maxLoad); needed >= float64(count) {
		count = bucketCount(max(uint64(needed)+1, 2*count))
		b.spread(count)
	}
	b.setLimit(count)
}

func (b *buckets) setLimit(count uint64) { b.limit = uint64(float64(count) * float64(b.maxLoad)) }

// needed returns the number of buckets that hold size elements.
func (b *buckets) needed(size uint64) uint64 {
	return uint64(math.Ceil(float64(size) / float64(b.maxLoad)))
}

func (b *buckets) rehash(least uint64) {
	if count := bucketCount(max(least, b.needed(b.count+1))); count != uint64(len(b.heads)) {
		b.spread(count)
		b.setLimit(count)
	}
}

// bucketCount returns the number of buckets for a table that needs at least the given number.
func bucketCount(least uint64) uint64 {
	i, _ := slices.BinarySearch(bucketCounts[:], least)
	if i == len(bucketCounts) {
		cxx.ThrowStandard(cxx.ClassBadAlloc, "std::bad_alloc")
	}
	return bucketCounts[i]
}

// bucketCounts are the values of bucket_count() that g++ 12 was seen to choose.
var bucketCounts = [...]uint64{
	2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 103, 109, 113, 127,
	137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277, 293, 313, 337, 359, 383, 409, 439, 467, 503, 541, 577,
	619, 661, 709, 761, 823, 887, 953, 1031, 1109, 1193, 1289, 1381, 1493, 1613, 1741, 1879, 2029, 2179, 2357, 2549, 2753,
	2971, 3209, 3469, 3739, 4027, 4349, 4703, 5087, 5503, 5953, 6427, 6949, 7517, 8123, 8783, 9497, 10273, 11113, 12011,
	12983, 14033, 15173, 16411, 17749, 19183, 20753, 22447, 24281, 26267, 28411, 30727, 33223, 35933, 38873, 42043, 45481,
	49201, 53201, 57557, 62233, 67307, 72817, 78779, 85229, 92203, 99733, 107897, 116731, 126271, 136607, 147793, 159871,
	172933, 187091, 202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787, 410857, 444487, 480881, 520241,
	562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323, 1142821, 1236397, 1337629, 1447153, 1565659,
	1693859, 1832561, 1982627, 2144977, 2320627, 2510653, 2716249, 2938679, 3179303, 3439651, 3721303, 4026031, 4355707,
	4712381, 5098259, 5515729, 5967347, 6456007, 6984629, 7556579, 8175383, 8844859, 9569143, 10352717, 11200489, 12117689,
	13109983, 14183539, 15345007, 16601593, 17961079, 19431899, 21023161, 22744717, 24607243, 26622317, 28802401, 31160981,
	33712729, 36473443, 39460231, 42691603, 46187573, 49969847, 54061849, 58488943, 63278561, 68460391, 74066549, 80131819,
	86693767, 93793069, 101473717, 109783337, 118773397, 128499677, 139022417, 150406843, 162723577, 176048909, 190465427,
	206062531, 222936881, 241193053, 260944219, 282312799, 305431229, 330442829, 357502601, 386778277, 418451333,
	452718089, 489790921, 529899637, 573292817, 620239453, 671030513, 725980837, 785430967, 849749479, 919334987,
	994618837, 1076067617, 1164186217, 1259520799, 1362662261, 1474249943, 1594975441, 1725587117, 1866894511, 2019773507,
	2185171673, 2364114217, 2557710269, 2767159799, 2993761039, 3238918481, 3504151727, 3791104843, 4101556399, 4294967291,
	6442450933, 8589934583, 12884901857,
}
