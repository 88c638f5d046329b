package fireball

// The two searches that the shrink moves are made of. Both call try, which reports
// whether the change was accepted.

// lowest looks for the lowest accepted value from lo up to below current.
//
// Failing is rarely monotonic in a number, so it tries the lowest few one by one
// before it bisects, and afterwards the steps down that keep a parity or a remainder.
func lowest(lo, current int, try func(v int) bool) {
	const near = 5
	for v := lo; v < min(lo+near, current); v++ {
		if try(v) {
			return
		}
	}
	for low := lo + near; low < current; {
		if mid := (low + current) / 2; try(mid) {
			current = mid
		} else {
			low = mid + 1
		}
	}
	for _, step := range []int{2, 4, 5, 10} {
		for current-step >= lo+near && try(current-step) {
			current -= step
		}
	}
}

// deleteRanges deletes from a list of n items, all of them first, then halves, and so
// on down to ranges of the fewest. Once try accepts, the later items have moved down.
func deleteRanges(n, fewest int, try func(from, to int) bool) {
	// After so many refusals in a row, the rest of a long list is likely to be needed too.
	const patience = 40
	for size := n; size >= max(fewest, 1); size = min(size/2, n) {
		for to, refusals := n, 0; to > 0 && refusals < patience; to -= size {
			if from := max(0, to-size); try(from, to) {
				n, refusals = n-(to-from), 0
			} else {
				refusals++
			}
		}
	}
}
