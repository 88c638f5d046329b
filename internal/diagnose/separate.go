package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A sample is one run, by what might explain its outcome.
type sample struct {
	events uint64
	failed bool
	stratum
}

// A stratum holds the inputs that the plain explanations cannot tell apart. Many events
// go with failing only because they go with these, so an event is judged within each
// stratum, never across them.
type stratum struct {
	answer string // the right answer, if it is notable
	empty  bool   // nothing can happen on the input
	size   int
}

// sizeClass groups lengths that differ by less than about half.
func sizeClass(length int) int { return int(2 * math.Log2(float64(length+1))) }

const (
	// mostClues is as many conditions as a reader can hold in mind at once.
	mostClues = 3
	// maxChance is the usual one in a thousand, and a hundred times stricter: some fifty
	// events are tried, and relatives of one input are not independent.
	maxChance = 1e-5
)

// A split is the table of one event against the outcomes.
type split struct {
	result.Clue
	event int
}

// separate picks a few of the candidate events that every failure has, each the least
// likely to be so by chance among the samples that have those before it.
// The turn is the first in which the counterexample has an event.
func separate(samples []sample, candidates uint64, words []result.Event, turn func(event int) int) (clues []split) {
	for _, s := range samples {
		if s.failed {
			candidates &= s.events
		}
	}
	var picked []int
	for untried := candidates; len(picked) < mostClues; {
		left, best, least := having(samples, picked...), -1, math.Log(maxChance)
		for event := range words {
			if untried>>event&1 == 1 {
				if chance := logChance(left, event); chance < least {
					best, least = event, chance
				}
			}
		}
		if best < 0 {
			break
		}
		picked, untried = append(picked, best), untried&^(1<<best)
		// An earlier pick may only have stood in for the new one, as K ≥ 2 does for a merge in turn 2.
		for _, event := range slices.Clone(picked) {
			others := where(picked, func(e int) bool { return e != event })
			if logChance(having(samples, others...), event) >= math.Log(maxChance) {
				picked = others
			}
		}
	}
	if len(picked) == 0 {
		return sizeLimit(samples, candidates, words)
	}
	// A cause comes before the events that only let it show, and a rule says more than a size.
	// Within one turn, the rarer event says more.
	rank := func(event int) int {
		if words[event].Size {
			return math.MaxInt32
		}
		return turn(event)
	}
	slices.SortStableFunc(picked, func(a, b int) int {
		return cmp.Or(rank(a)-rank(b), len(having(samples, a))-len(having(samples, b)))
	})
	for _, event := range picked {
		clues, samples = append(clues, tabulate(samples, event)), having(samples, event)
	}
	return clues
}

// sizeLimit finds a size that parts all failures from all passes, such as the N that is
// one too many for an array. That is the plain explanation itself, so no stratum can show it.
func sizeLimit(samples []sample, candidates uint64, words []result.Event) []split {
	failures := len(where(samples, func(s sample) bool { return s.failed }))
	passes := len(samples) - failures
	for event, e := range words {
		if e.Size && candidates>>event&1 == 1 && len(having(samples, event)) == failures && min(failures, passes) >= minForAlways {
			return []split{{result.Clue{FailedWith: failures, With: failures, Without: passes}, event}}
		}
	}
	return nil
}

// having returns the samples that have all of some events.
func having(samples []sample, events ...int) []sample {
	var wanted uint64
	for _, event := range events {
		wanted |= 1 << event
	}
	return where(samples, func(s sample) bool { return s.events&wanted == wanted })
}

// logChance is the logarithm of the chance that every failure would have an event, if
// within each stratum the failures were dealt out at random (Fisher's exact test).
func logChance(samples []sample, event int) (sum float64) {
	all, with := map[stratum]int{}, map[stratum]int{}
	for _, s := range samples {
		all[s.stratum]++
		with[s.stratum] += int(s.events >> event & 1)
	}
	for _, s := range samples {
		if s.failed {
			sum += math.Log(float64(with[s.stratum]) / float64(all[s.stratum]))
			with[s.stratum]--
			all[s.stratum]--
		}
	}
	return sum
}

// tabulate counts the strata that have a failure, since the others are no evidence.
func tabulate(samples []sample, event int) split {
	failing := map[stratum]bool{}
	for _, s := range samples {
		failing[s.stratum] = failing[s.stratum] || s.failed
	}
	c := split{event: event}
	for _, s := range samples {
		switch {
		case !failing[s.stratum]:
		case s.events>>event&1 == 0:
			c.Without++
		case s.failed:
			c.With, c.FailedWith = c.With+1, c.FailedWith+1
		default:
			c.With++
		}
	}
	return c
}
