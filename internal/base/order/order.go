// Package order sorts as package slices does, but with one copy of the code for all types. A copy for
// each would add tens of kilobytes to the page's download.
package order

import (
	"iter"
	"slices"
	"sort"
)

// Sort is [slices.SortFunc].
func Sort[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.Slice(s, func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

// Stable is [slices.SortStableFunc].
func Stable[S ~[]E, E any](s S, compare func(a, b E) int) {
	sort.SliceStable(s, func(i, j int) bool { return compare(s[i], s[j]) < 0 })
}

// Sorted is [slices.SortedStableFunc].
func Sorted[E any](values iter.Seq[E], compare func(a, b E) int) []E {
	s := slices.Collect(values)
	Stable(s, compare)
	return s
}
