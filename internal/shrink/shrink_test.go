package shrink

import (
	"slices"
	"testing"
)

func TestLowestFindsAnEdgeInFewTries(t *testing.T) {
	for _, edge := range []int{4, 5, 6, 100, 46341, 999_999_999, 1_000_000_000} {
		best, tries := 1_000_000_000, 0
		Lowest(4, best, func(n int) bool {
			tries++
			if n >= edge {
				best = n
			}
			return n >= edge
		})
		if best != edge || tries > 40 {
			t.Errorf("the edge %d was put at %d, in %d tries", edge, best, tries)
		}
	}
}

func TestRangesKeepsOnlyWhatIsNeeded(t *testing.T) {
	list, needed, tries := make([]int, 10_000), []int{17, 4000, 9998}, 0
	for i := range list {
		list[i] = i
	}
	Ranges(func() bool { return false }, func() int { return len(list) }, func(from, to int) bool {
		tries++
		if slices.ContainsFunc(list[from:to], func(item int) bool { return slices.Contains(needed, item) }) {
			return false
		}
		list = slices.Delete(list, from, to)
		return true
	})
	if !slices.Equal(list, needed) || tries > 100 {
		t.Errorf("got %v in %d tries", list, tries)
	}
}
