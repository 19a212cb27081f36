package generic

import (
	"slices"

	"decuda/internal/ir"
)

// A mismatch is the panic with which a walk gives up. It has a number for each instance: those with the same one agree
// at the place of the difference.
type mismatch []int

// maxRetries bounds how often an instance is sorted again, which keeps the time linear.
const maxRetries = 16

// mergeSorts calls merge with the instances and, if that ends in a mismatch, with each sort of them.
func mergeSorts[D ir.Decl](instances []D, retries int, merge func([]D)) {
	if len(instances) < 2 {
		return
	}
	numbers := attempt(func() { merge(instances) })
	if numbers == nil || retries == 0 || slices.Max(numbers) == 0 {
		return
	}
	sorts := make([][]D, slices.Max(numbers)+1)
	for i, number := range numbers {
		sorts[number] = append(sorts[number], instances[i])
	}
	for _, sort := range sorts {
		mergeSorts(sort, retries-1, merge)
	}
}

func attempt(merge func()) (numbers mismatch) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case mismatch:
			numbers = recovered
		default:
			panic(recovered)
		}
	}()
	merge()
	return nil
}

// sortedBy returns the mismatch of items that differ in key. If none do, all instances stay apart.
func sortedBy[T any, K comparable](items []T, key func(T) K) mismatch {
	known := map[K]int{}
	return each(items, func(item T) int {
		k := key(item)
		if _, ok := known[k]; !ok {
			known[k] = len(known)
		}
		return known[k]
	})
}

// apart is the mismatch that leaves each instance as it is.
var apart = mismatch{0}

// agree returns the key of the items, and gives up if they differ in it.
func agree[T any, K comparable](items []T, key func(T) K) K {
	if !alike(items, key) {
		panic(sortedBy(items, key))
	}
	return key(items[0])
}

func alike[T any, K comparable](items []T, key func(T) K) bool {
	first := key(items[0])
	return all(items[1:], func(item T) bool { return key(item) == first })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// each returns one part of every item.
func each[T, P any](items []T, part func(T) P) []P {
	parts := make([]P, len(items))
	for i, item := range items {
		parts[i] = part(item)
	}
	return parts
}

// columns returns the first parts of all items, then the second ones, and so on. It gives up if their numbers differ.
func columns[T, P any](items []T, parts func(T) []P) [][]P {
	rows := each(items, parts)
	columns := make([][]P, agree(rows, func(row []P) int { return len(row) }))
	for i := range columns {
		columns[i] = each(rows, func(row []P) P { return row[i] })
	}
	return columns
}

func is[T, Node any](node Node) bool {
	_, ok := any(node).(T)
	return ok
}

// as asserts the type of every node.
func as[T, Node any](nodes []Node) []T {
	return each(nodes, func(node Node) T { return any(node).(T) })
}
