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
	// The plain explanations, which an event has to beat:
	zero   bool // the right answer is 0
	empty  bool // nothing can happen on the input
	length int
}

const (
	// mostClues is as many conditions as a reader can hold in mind at once.
	mostClues = 3
	// minChiSquare is passed by chance once in a thousand times, so some fifty events
	// give a false clue in one report of twenty at worst.
	minChiSquare = 11
	// minFailures keeps a clue from resting on the counterexample and a relative or two.
	minFailures = 5
	// strayFailures is the share of failures that may lack the first clue's event, for
	// the sake of a rare second mistake.
	strayFailures = 0.03
	// minExcused is the share of the passing cases that must lack an event. With fewer, it
	// leaves the reader as many places to look as before.
	minExcused = 0.2
)

// A split is the table of one event against the outcomes.
type split struct {
	result.Clue
	event int
}

// separate picks the few candidate events that best tell failing samples from passing
// ones. After each it keeps only the samples with that event, so the next adds something.
func separate(samples []sample, candidates uint64) (clues []split) {
	for len(clues) < mostClues {
		samples = unexplained(samples)
		best, bar := split{event: -1}, lengthCorrelation(samples)
		for event := range 64 {
			if candidates>>event&1 == 0 {
				continue
			}
			c := tabulate(samples, func(s sample) bool { return s.events>>event&1 == 1 })
			if c.event = event; c.convincing(len(clues) == 0) && c.correlation() > bar {
				best, bar = c, c.correlation()
			}
		}
		if best.event < 0 {
			break
		}
		clues = append(clues, best)
		samples = where(samples, func(s sample) bool { return s.events>>best.event&1 == 1 })
	}
	return clues
}

// unexplained drops the samples whose passing needs no event to explain it: the empty
// ones, those whose answer is 0 if hardly any such fails, and those that are shorter
// than every failure.
func unexplained(samples []sample) []sample {
	failures := where(samples, func(s sample) bool { return s.failed })
	if len(failures) == 0 {
		return nil
	}
	rare := func(is func(sample) bool) bool {
		return float64(len(where(failures, is))) <= strayFailures*float64(len(failures))
	}
	zeroPasses, emptyPasses := rare(func(s sample) bool { return s.zero }), rare(func(s sample) bool { return s.empty })
	shortest := slices.MinFunc(failures, byLength).length
	return where(samples, func(s sample) bool {
		return s.failed || !(s.zero && zeroPasses || s.empty && emptyPasses || s.length < shortest)
	})
}

func byLength(a, b sample) int { return cmp.Compare(a.length, b.length) }

// lengthCorrelation is how well "the input is larger" explains the failures, at the
// threshold that suits it best.
func lengthCorrelation(samples []sample) (best float64) {
	tried := map[int]bool{}
	for _, threshold := range samples {
		if !tried[threshold.length] {
			tried[threshold.length] = true
			best = max(best, tabulate(samples, func(s sample) bool { return s.length >= threshold.length }).correlation())
		}
	}
	return best
}

func tabulate(samples []sample, has func(sample) bool) (c split) {
	for _, s := range samples {
		all, failed := &c.Without, &c.FailedWithout
		if has(s) {
			all, failed = &c.With, &c.FailedWith
		}
		if *all++; s.failed {
			*failed++
		}
	}
	return c
}

// correlation is the phi coefficient: 1 if the event and failing always go together,
// and 0 if they are unrelated or either never varies.
func (c split) correlation() float64 {
	failed, all := float64(c.FailedWith+c.FailedWithout), float64(c.With+c.Without)
	spread := float64(c.With) * float64(c.Without) * failed * (all - failed)
	if spread == 0 {
		return 0
	}
	return (float64(c.FailedWith)*all - float64(c.With)*failed) / math.Sqrt(spread)
}

// convincing reports whether failures need the event, beyond what chance would give.
func (c split) convincing(first bool) bool {
	failures, all := c.FailedWith+c.FailedWithout, c.With+c.Without
	needed := c.FailedWithout == 0 || first && float64(c.FailedWithout) <= strayFailures*float64(failures)
	narrows := float64(c.Without-c.FailedWithout) >= minExcused*float64(all-failures)
	chiSquare := c.correlation() * c.correlation() * float64(all)
	return needed && narrows && c.FailedWith >= minFailures && chiSquare >= minChiSquare
}
