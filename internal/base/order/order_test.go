package order

import (
	"slices"
	"testing"
)

func TestItSortsAsPackageSlicesDoes(t *testing.T) {
	byTens := func(a, b int) int { return a/10 - b/10 }
	var numbers []int
	for i := range 200 {
		numbers = append(numbers, i*37%101)
	}
	want := slices.SortedStableFunc(slices.Values(numbers), byTens)
	if got := Sorted(slices.Values(numbers), byTens); !slices.Equal(got, want) {
		t.Errorf("stable: %v", got)
	}
	if Sort(numbers, byTens); !slices.IsSortedFunc(numbers, byTens) {
		t.Errorf("not sorted: %v", numbers)
	}
}
