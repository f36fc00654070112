package testmatch

import "slices"

// keep filters without changing items, which may belong to an index. If all are wanted, it gives the same slice.
func keep[T any](items []T, wanted func(T) bool) []T {
	if !slices.ContainsFunc(items, func(item T) bool { return !wanted(item) }) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// best keeps the items that fit best.
func best[T any](items []T, fit func(T) int) []T {
	highest := 0
	for _, item := range items {
		highest = max(highest, fit(item))
	}
	return keep(items, func(item T) bool { return fit(item) == highest })
}

// register adds an item under each key that is not empty, once.
func register[T comparable](index map[string][]T, item T, keys ...string) {
	for _, key := range keys {
		if items := index[key]; key != "" && (len(items) == 0 || items[len(items)-1] != item) {
			index[key] = append(items, item)
		}
	}
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
