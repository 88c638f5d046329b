// Package shrink has the searches that every shrinker is made of: lowering a number, deleting
// ranges of a list, and starting over from small inputs. A try may cost a process, so each is
// written to need few.
package shrink

import (
	"math/bits"
	"math/rand/v2"
)

// Lowest looks for the lowest number that works, from least up to now, which is known to work.
// Whatever calls for the number keeps each one that works, so nothing is returned.
func Lowest[N int | uint](least, now N, works func(N) bool) {
	if now > least {
		lowest(uint(now-least), func(above uint) bool { return works(least + N(above)) })
	}
}

func lowest(now uint, works func(uint) bool) {
	if works(0) || now == 1 {
		return
	}
	// A failure need not depend on size alone, so 1 and the same parity are worth a try each.
	// If none of these works, the number is taken to be at its edge, and is not bisected.
	switch {
	case works(1):
		return
	case now > 2 && works(now-1):
		now--
	case now > 3 && works(now-2):
		now -= 2
	case now > 5 && works(now/2):
		now /= 2
	case now > 16 && works(now/7): // for a failure that only some remainders show
		now /= 7
	default:
		return
	}
	for tooLow := uint(1); now-tooLow > 1; {
		middle := tooLow + (now-tooLow)/2
		if digits := bits.Len(now) - bits.Len(tooLow); digits > 2 { // find the number of digits first
			middle = tooLow << (digits / 2)
		}
		if works(middle) {
			now = middle
		} else {
			tooLow = middle
		}
	}
}

// Ranges deletes ranges of a list, halves first and from the end. count gives the list's length.
// remove reports whether a range is gone, and the rest has moved up.
func Ranges(done func() bool, count func() int, remove func(from, to int) bool) {
	// Where the failure needs sheer length, no range will go, and trying every one of a long
	// list would use up all the runs. So the search ends at a fruitless cut into this many pieces.
	const mostPieces = 24
	for pieces := 2; count() > 0 && !done(); pieces *= 2 {
		length := (count() + pieces - 1) / pieces
		gained, refusals := false, 0
		for to := count(); to > 0 && refusals < 4*mostPieces && !done(); to = min(to-length, count()) {
			if remove(max(to-length, 0), to) {
				gained, refusals = true, 0
			} else {
				refusals++
			}
		}
		if length == 1 || !gained && pieces >= mostPieces {
			return
		}
		pieces = max(1, (count()+length-1)/length)
	}
}

// A Gate is a fuzz.Gate.
type Gate[I any] interface {
	Best() I
	Try(candidate I) bool
	Done() bool
}

// StartOver tries small inputs in place of one that deleting has left long. Where every item
// takes part, as when weights fill a knapsack, the other moves would spend all the runs on it.
func StartOver[I any](g Gate[I], isLong func(I) bool, small func(r *rand.Rand, n int) I) {
	const tries = 150 // most known faults show within so many small cases
	// The same inputs come each time, and the gate spends no run on one that it has tried.
	r := rand.New(rand.NewPCG(0, 0))
	for n, long := 0, isLong(g.Best()); n < tries && long && !g.Done(); n++ {
		if g.Try(small(r, n)) {
			long = isLong(g.Best())
		}
	}
}
