package check

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	mostClues = 3
	cluesTime = 2 * time.Second // for each of two rounds
)

// A sample is a case, by its events.
type sample struct {
	events uint64
	failed bool
}

// gatherClues counts fresh cases, relatives of the counterexample, and what
// shrinking saw. Busy fresh cases have nearly every event; the small failing ones
// from shrinking show which of those events a failure can do without.
func (s *session[I, S]) gatherClues(ctx context.Context, f *failure[I]) error {
	var inputs []I
	r, varied := rand.New(rand.NewPCG(uint64(s.Seed), 1)), s.Cost(f.input) < costlyCost
	for in := range s.freshInputs(2, fuzz.Focused, costlyCost/2, 360) {
		if inputs = append(inputs, in); varied && len(inputs)%5 == 0 {
			inputs = append(inputs, s.Vary(r, f.input))
		}
	}
	seen, err := s.observe(ctx, inputs, cluesTime, nil)
	samples := s.sample(f, slices.Concat([]observation[I]{{f.input, f.verdict, ""}}, seen, s.evidence))
	if err == nil {
		seen, err = s.observe(ctx, s.challenges(samples), cluesTime, nil)
		samples = append(samples, s.sample(f, seen)...)
	}
	for _, c := range separate(samples, len(s.Events)) {
		c.Event = s.Event(c.event)
		s.result.Clues = append(s.result.Clues, c.Clue)
	}
	return err
}

// sample keeps the observations that pass, or that fail as f does.
func (s *session[I, S]) sample(f *failure[I], seen []observation[I]) (samples []sample) {
	for _, o := range seen {
		if failed := o.verdict == f.verdict; failed || o.verdict == result.Pass || o.verdict == result.ExtraOutput {
			samples = append(samples, sample{s.Observe(o.input), failed})
		}
	}
	return samples
}

// challenges tests each event that all failures so far share, with inputs that
// lack it and have as many of the others as can be found. If the event is shared
// by accident, one of them fails; if not, they show how much it matters.
func (s *session[I, S]) challenges(samples []sample) []I {
	const perEvent = 24
	shared := ^uint64(0)
	for _, sample := range samples {
		if sample.failed {
			shared &= sample.events
		}
	}
	type candidate struct {
		input  I
		events uint64
	}
	var pool []candidate
	for in := range s.freshInputs(3, fuzz.Small, cheapCost/4, 4000) {
		pool = append(pool, candidate{in, s.Observe(in) & shared})
	}
	slices.SortStableFunc(pool, func(a, b candidate) int { return bits.OnesCount64(b.events) - bits.OnesCount64(a.events) })

	var inputs []I
	taken := make([]int, len(s.Events))
	for _, c := range pool {
		wanted := false
		for event := range taken {
			if (shared&^c.events)>>event&1 == 1 && taken[event] < perEvent {
				taken[event], wanted = taken[event]+1, true
			}
		}
		if wanted {
			inputs = append(inputs, c.input)
		}
	}
	return inputs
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
	case !first && y < (b+y)/5: // it would set aside too few of the passing cases
		return 0
	case significant && x == 0:
		return 1 + correlation
	case significant && first && correlation >= 0.3:
		return correlation
	}
	return 0
}
