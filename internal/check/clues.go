package check

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	mostClues = 3
	cluesTime = 3 * time.Second
	// enoughFailures among fresh cases lets the clues rest on those alone. The
	// counterexample's relatives share many events with it by accident.
	enoughFailures = 10
)

// A sample is a case, by its events.
type sample struct {
	events uint64
	failed bool
}

func (s *session[I, S]) gatherClues(ctx context.Context, f *failure[I]) error {
	var samples []sample
	failures := 0
	add := func(seen []observation[I]) {
		for _, o := range seen {
			if failed := o.verdict == f.verdict; failed || o.verdict == result.Pass || o.verdict == result.ExtraOutput {
				samples = append(samples, sample{s.Observe(o.input), failed})
				if failed {
					failures++
				}
			}
		}
	}

	var inputs []I
	for in := range s.freshInputs(2, fuzz.Focused, costlyCost/2, 400) {
		inputs = append(inputs, in)
	}
	seen, err := s.observe(ctx, inputs, cluesTime, nil)
	if add(seen); err == nil && failures < enoughFailures {
		add(s.evidence)
		add([]observation[I]{{f.input, f.verdict, ""}})
		r := rand.New(rand.NewPCG(uint64(s.Seed), 1))
		for inputs = nil; len(inputs) < 60 && s.Cost(f.input) < costlyCost; {
			inputs = append(inputs, s.Vary(r, f.input))
		}
		seen, err = s.observe(ctx, inputs, cluesTime/2, nil)
		add(seen)
	}
	for _, c := range separate(samples, len(s.Events)) {
		c.Event = s.Event(c.event)
		s.result.Clues = append(s.result.Clues, c.Clue)
	}
	return err
}

type clue struct {
	result.Clue
	event int
}

// separate picks the few events that best tell failing samples from passing ones.
// After each it keeps only the samples with that event, so the next adds something.
func separate(samples []sample, events int) []clue {
	var clues []clue
	for len(clues) < mostClues {
		var best clue
		bestScore := 0.0
		for event := range events {
			c := count(samples, event)
			if score := c.score(len(clues) == 0); score > bestScore {
				best, bestScore = c, score
			}
		}
		if bestScore == 0 {
			break
		}
		clues = append(clues, best)
		samples = slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return s.events>>best.event&1 == 0 })
	}
	return clues
}

func count(samples []sample, event int) clue {
	c := clue{event: event}
	for _, s := range samples {
		all, failed := &c.Without, &c.FailedWithout
		if s.events>>event&1 == 1 {
			all, failed = &c.With, &c.FailedWith
		}
		if *all++; s.failed {
			*failed++
		}
	}
	return c
}

// score is 0 for a clue that chance could explain. An event that no failure lacks
// outranks any that only goes along with failing, which is worth a first clue at most.
func (c clue) score(first bool) float64 {
	a, b := float64(c.FailedWith), float64(c.With-c.FailedWith)
	x, y := float64(c.FailedWithout), float64(c.Without-c.FailedWithout)
	if a < 2 || y == 0 {
		return 0
	}
	correlation := (a*y - b*x) / math.Sqrt((a+b)*(x+y)*(a+x)*(b+y))
	// This is χ², and 11 is passed by chance once in a thousand times.
	switch significant := correlation > 0 && correlation*correlation*(a+b+x+y) >= 11; {
	case significant && x == 0:
		return 1 + correlation
	case significant && first && correlation >= 0.3:
		return correlation
	}
	return 0
}
