// Package reduce has the two searches that shrink moves are made of. Both call
// try, which reports whether the change was accepted.
package reduce

// Number looks for the lowest accepted value from lo up to below current.
//
// Failing is rarely monotonic in a number, so it tries the lowest few one by one
// before it bisects, and a few steps down afterwards.
func Number(lo, current int, try func(v int) bool) {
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

// List deletes ranges from a list of n items, in halves first and one by one at
// last, until done. Once try accepts, the later items have moved down.
func List(n int, done func() bool, try func(from, to int) bool) {
	for size := n; size > 0; size = min(size/2, n) {
		for to := n; to > 0 && !done(); to -= size {
			if from := max(0, to-size); try(from, to) {
				n -= to - from
			}
		}
	}
}
