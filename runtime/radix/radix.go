// Package radix sorts numbers by their bits, for Thrust and CUB. It is stable, and uses every core.
package radix

import (
	"runtime"
	"unsafe"

	"decuda/runtime/internal/parallel"
)

// Key is the set of types that can be sorted.
type Key interface {
	int8 | uint8 | int16 | uint16 | int32 | uint32 | int64 | uint64 | float32 | float64
}

type word interface {
	uint8 | uint16 | uint32 | uint64
}

// An encoding maps the bits of keys to unsigned words in the same order.
type encoding struct{ float, signed, descending bool }

func encodingOf[K Key](descending bool) encoding {
	one := K(1)
	return encoding{float: one/2 > 0, signed: 0-one < 0, descending: descending}
}

// masks returns what to flip in every word, and what to flip besides in a negative one.
func masks[W word](e encoding) (always, ifNegative W) {
	sign := ^(^W(0) >> 1)
	if e.signed {
		always = sign
	}
	if e.float {
		ifNegative = ^sign
	}
	if e.descending {
		always = ^always
	}
	return always, ifNegative
}

// signFill returns all ones if the top bit of w is set.
func signFill[W word](w W) W { return -(w >> (8*unsafe.Sizeof(w) - 1)) }

func words[W word, K Key](keys []K) []W {
	return unsafe.Slice((*W)(unsafe.Pointer(unsafe.SliceData(keys))), len(keys))
}

// Sort sorts the first n keys.
func Sort[K Key](keys []K, n int64, descending bool) {
	keys, e := keys[:n:len(keys)], encodingOf[K](descending)
	switch unsafe.Sizeof(keys[0]) {
	case 1:
		sortKeys(words[uint8](keys), e)
	case 2:
		sortKeys(words[uint16](keys), e)
	case 4:
		sortKeys(words[uint32](keys), e)
	default:
		sortKeys(words[uint64](keys), e)
	}
}

func sortKeys[W word](keys []W, e encoding) {
	always, ifNegative := masks[W](e)
	for i, w := range keys {
		keys[i] = w ^ signFill(w)&ifNegative ^ always
	}
	sorted, _ := sortWords(keys, nil)
	for i, w := range sorted {
		keys[i] = w ^ always ^ signFill(w^always)&ifNegative
	}
}

// Order fills order with the indices of the first n keys, sorted by the bits from fromBit up to toBit.
func Order[K Key](order []uint32, keys []K, n int64, descending bool, fromBit, toBit int32) {
	order, keys = order[:n:len(order)], keys[:n:len(keys)]
	e, used := encodingOf[K](descending), uint64(1)<<toBit-1<<fromBit
	switch unsafe.Sizeof(keys[0]) {
	case 1:
		orderKeys(order, words[uint8](keys), e, uint8(used))
	case 2:
		orderKeys(order, words[uint16](keys), e, uint16(used))
	case 4:
		orderKeys(order, words[uint32](keys), e, uint32(used))
	default:
		orderKeys(order, words[uint64](keys), e, used)
	}
}

func orderKeys[W word](order []uint32, keys []W, e encoding, used W) {
	always, ifNegative := masks[W](e)
	encoded := make([]W, len(keys))
	for i, w := range keys {
		if e.float && w<<1 == 0 {
			w = 0 // the two zeros are equal
		}
		encoded[i], order[i] = (w^signFill(w)&ifNegative^always)&used, uint32(i)
	}
	_, sorted := sortWords(encoded, order)
	copy(order, sorted)
}

// leastPart is the fewest keys that are worth a core.
const leastPart = 1 << 16

// sortWords sorts byte by byte from the lowest, and moves tags, unless nil, with their keys.
// The results are in the arguments or in new memory.
func sortWords[W word](keys []W, tags []uint32) ([]W, []uint32) {
	n := len(keys)
	parts := max(min(runtime.GOMAXPROCS(0), n/leastPart), 1)
	length := (n + parts - 1) / parts
	part := func(p int) []W { return keys[p*length : min((p+1)*length, n)] }
	toKeys, toTags, slots := make([]W, n), make([]uint32, len(tags)), make([][256]int, parts)
	for shift := range uint(unsafe.Sizeof(keys[0])) {
		shift *= 8
		parallel.Each(parts, length, func(p int) { slots[p] = count(part(p), shift) })
		if !assignSlots(slots, n) {
			continue
		}
		parallel.Each(parts, length, func(p int) {
			if len(tags) == 0 {
				scatter(toKeys, part(p), shift, slots[p])
			} else {
				scatterTagged(toKeys, toTags, part(p), tags[p*length:], shift, slots[p])
			}
		})
		keys, toKeys, tags, toTags = toKeys, keys, toTags, tags
	}
	return keys, tags
}

func count[W word](keys []W, shift uint) (counts [256]int) {
	for _, w := range keys {
		counts[uint8(w>>(shift&63))]++
	}
	return counts
}

// assignSlots turns counts into the positions at which each part's keys go.
// It reports false if all keys have the same digit, so that none would move.
func assignSlots(slots [][256]int, n int) bool {
	next := 0
	for digit := range 256 {
		start := next
		for p := range slots {
			slots[p][digit], next = next, next+slots[p][digit]
		}
		if next-start == n {
			return false
		}
	}
	return true
}

func scatter[W word](to, keys []W, shift uint, slots [256]int) {
	for _, w := range keys {
		slot := &slots[uint8(w>>(shift&63))]
		to[*slot] = w
		*slot++
	}
}

func scatterTagged[W word](to []W, toTags []uint32, keys []W, tags []uint32, shift uint, slots [256]int) {
	for i, w := range keys {
		slot := &slots[uint8(w>>(shift&63))]
		to[*slot], toTags[*slot] = w, tags[i]
		*slot++
	}
}
