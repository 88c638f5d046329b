package oracle

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A reference may be a brute force, which can answer N=20 and not N=100. Beyond what it can
// do, it is not only slow: 1<<n overflows at N=31, and it answers at once, wrongly. So before
// a search its inputs are grown until its time says stop, and it is never asked beyond there.

const (
	// quickStep is the time, above that of starting, that most cases keep within.
	quickStep = 2 * time.Millisecond
	// slowStep is the time, above that of starting, at which growing stops.
	slowStep = 100 * time.Millisecond
	// probeValues bounds the inputs that are tried here, so that a fast reference loses little
	// time. One that is slow only on larger inputs is found out during the search.
	probeValues = 20_000
	// fewTests are enough to show what one test leaves behind for the next.
	fewTests = 3
)

// A ladder grows the inputs of one reference.
type ladder struct {
	ctx        context.Context
	reference  *Reference
	inputs     *inputs.Described
	dimensions []spec.Dimension
	start      time.Duration // what the smallest input takes
}

// LearnReach sets the limits of the description's inputs, if the reference is too slow for them all.
func (o *Reference) LearnReach(ctx context.Context) {
	described, ok := o.Inputs.Described.(*inputs.Described)
	if !ok || o.Builtin != nil {
		return
	}
	l := &ladder{ctx: ctx, reference: o, inputs: described, dimensions: described.Description.Dimensions()}
	least := make([]int, len(l.dimensions))
	var all []int
	for k, d := range l.dimensions {
		least[k] = d.Least
		if d.Tests { // more of them only multiply the time, and would crowd out the sizes within each
			least[k] = min(d.Least+fewTests, d.Most)
		} else {
			all = append(all, k)
		}
	}
	longest := o.limits(o.Programs[0]).Time
	start := longest
	for range 3 { // the first runs load classes and fill caches
		start = min(start, l.time(least, start))
		if start >= longest {
			return // the search will say that it never ends
		}
	}
	l.start = start

	quick, stopped := l.grow(least, all, 2*start+quickStep)
	if !stopped {
		return
	}
	costly := l.free(quick)
	reach, stopped := l.grow(quick, costly, 2*start+slowStep)
	if stopped && !l.canFinish(quick, reach, costly) {
		described.Quick, described.Reach = quick, reach
	}
}

// free takes the dimensions that cost nothing, such as the values in a list, to their ends.
// It returns the others.
func (l *ladder) free(limits []int) (costly []int) {
	allowed := l.time(limits, slowStep+2*l.start)*3/2 + quickStep
	for k, d := range l.dimensions {
		if d.Tests {
			continue
		}
		// A time that is exponential shows a few steps on, and might not at the very end.
		further, furthest := slices.Clone(limits), slices.Clone(limits)
		further[k], furthest[k] = d.Least+min(limits[k]-d.Least+8, d.Most-d.Least), d.Most
		if limits[k] < d.Most && (l.isSlow(further, allowed) || l.isSlow(furthest, allowed)) {
			costly = append(costly, k)
		} else {
			limits[k] = d.Most
		}
	}
	return costly
}

// time returns how long the reference takes at some limits, up to most. It leaves out what
// any program needs to read the input. Other failures are the search's to report.
func (l *ladder) time(limits []int, most time.Duration) time.Duration {
	const perByte = 500 * time.Nanosecond // ample for Python
	input := l.inputs.At(limits, probeValues).String()
	if l.reference.Inputs.Validate(l.ctx, input, false) != nil {
		return l.start
	}
	reading := time.Duration(len(input)) * perByte
	r, _ := l.reference.Programs[0].Built.Run(l.ctx, []byte(input), run.Limits{Time: most + reading})
	if r.Status == run.TimedOut {
		return most
	}
	return max(r.CPU-reading, 0)
}

// isSlow looks twice at a short time, since a garbage collection can hold up any run.
func (l *ladder) isSlow(limits []int, allowed time.Duration) bool {
	most := allowed + slowStep/4
	return l.time(limits, most) > allowed && (allowed >= slowStep || l.time(limits, most) > allowed)
}

// grow raises some dimensions step by step. It returns the last limits that took no more than
// the time allowed, and whether it was the time that stopped them.
func (l *ladder) grow(from, growing []int, allowed time.Duration) (limits []int, stopped bool) {
	limits = from
	for l.ctx.Err() == nil {
		next := slices.Clone(limits)
		for _, k := range growing {
			d := l.dimensions[k]
			next[k] = d.Least + step(limits[k]-d.Least, d.Most-d.Least)
		}
		if slices.Equal(next, limits) {
			break
		}
		if l.isSlow(next, allowed) {
			return l.closeIn(limits, next, allowed), true
		}
		limits = next
	}
	return limits, false
}

// step is small at first, so as not to leap over an exponential time to where 1<<n
// overflows. Whatever is quick at 32 is polynomial.
func step(now, most int) int {
	next := float64(now) * 1024
	switch {
	case now < 32:
		next = float64(now + 3)
	case now < 1<<16:
		next = float64(now) * 4
	}
	if next >= float64(most) {
		return most
	}
	return int(next)
}

// closeIn returns the highest limits that it finds to be quick, between quick and slow ones.
func (l *ladder) closeIn(quick, slow []int, allowed time.Duration) []int {
	const halvings = 2
	for range halvings {
		middle := slices.Clone(quick)
		for k := range middle {
			if slow[k] > quick[k] {
				middle[k] = int(math.Sqrt(float64(quick[k]) * float64(slow[k])))
			}
		}
		if slices.Equal(middle, quick) {
			break
		}
		if l.isSlow(middle, allowed) {
			slow = middle
		} else {
			quick = middle
		}
	}
	return quick
}

// canFinish tells an accepted solution that takes a second on the largest input from a brute
// force. It takes the time for a power of the size, and carries that on to the limits.
func (l *ladder) canFinish(quick, reach, costly []int) bool {
	grown, left := 1.0, 1.0
	for _, k := range costly {
		grown *= float64(max(reach[k], 1)) / float64(max(quick[k], 1))
		left *= float64(l.dimensions[k].Most) / float64(max(reach[k], 1))
	}
	allowed := l.reference.limits(l.reference.Programs[0]).Time
	above := func(limits []int) float64 { return max(l.time(limits, allowed)-l.start, time.Millisecond).Seconds() }
	before, now := above(quick), above(reach)
	if grown <= 1 || now <= before {
		return false // one step took it from quick to slow
	}
	power := math.Log(now/before) / math.Log(grown)
	return now*math.Pow(left, power) <= allowed.Seconds()
}
