package oracle

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A reference may be a brute force, which can answer N=20 and not N=100. Beyond what it can
// do, it is not only slow: 1<<n overflows at N=31, and it answers at once, wrongly. So before
// a search its inputs are grown until its time says stop, and it is never asked beyond there.

const (
	// slowStep is the time, above that of starting, at which growing stops.
	slowStep = 100 * time.Millisecond
	// probeValues bounds the inputs that are tried here, so that a fast reference loses little
	// time. One that is slow only on larger inputs is found out during the search.
	probeValues = 20_000
)

// A ladder grows the inputs of one reference.
type ladder struct {
	ctx        context.Context
	reference  *Reference
	inputs     *inputs.Described
	dimensions []spec.Dimension
	start      time.Duration // what the smallest input takes
}

// LearnReach sets the limits of the description's inputs, if the reference is slow.
func (o *Reference) LearnReach(ctx context.Context) {
	described, ok := o.Inputs.Described.(*inputs.Described)
	if !ok || o.Builtin != nil {
		return
	}
	l := &ladder{ctx: ctx, reference: o, inputs: described, dimensions: described.Description.Dimensions()}
	least := make([]int, len(l.dimensions))
	all := make([]int, len(l.dimensions))
	for k, d := range l.dimensions {
		least[k], all[k] = d.Least, k
	}
	l.start = o.limits(o.Programs[0]).Time
	for range 3 { // the first runs load classes and fill caches
		l.start = min(l.start, l.time(least, l.start))
	}
	if l.start >= o.limits(o.Programs[0]).Time {
		return // the search will say that it never ends
	}
	slow := 2*l.start + slowStep
	if _, stopped := l.grow(least, all, slow); !stopped || ctx.Err() != nil {
		return
	}

	// All dimensions grow together while that is quick. Then each goes on alone, which
	// takes those that cost nothing, such as the values in a list, to their ends.
	quick := 2*l.start + 2*time.Millisecond
	limits, _ := l.grow(least, all, quick)
	var costly []int
	for _, k := range all {
		var stopped bool
		limits, stopped = l.grow(limits, []int{k}, quick*3/2)
		if stopped {
			costly = append(costly, k)
		}
	}
	if len(costly) == 0 {
		return // it is slow on few inputs, which the search will find out
	}
	described.Quick = limits
	reach, stopped := l.grow(limits, costly, slow)
	if stopped && !l.canFinish(limits, reach, costly) {
		described.Reach = reach
	}
}

// time returns how long the reference takes at some limits, up to most. Its other failures
// are the search's to report.
func (l *ladder) time(limits []int, most time.Duration) (took time.Duration) {
	for _, family := range []string{"random", "ties"} {
		input := l.inputs.At(limits, probeValues, family, 1).String()
		if l.reference.Inputs.Validate(l.ctx, input, false) != nil {
			continue
		}
		r, _ := l.reference.Programs[0].Built.Run(l.ctx, []byte(input), run.Limits{Time: most})
		if r.Status == run.TimedOut {
			return most
		}
		took = max(took, r.CPU)
	}
	return took
}

// isSlow looks twice, since a garbage collection can hold up any run.
func (l *ladder) isSlow(limits []int, allowed time.Duration) bool {
	most := max(2*allowed, slowStep)
	return l.time(limits, most) > allowed && l.time(limits, most) > allowed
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
	const halvings = 3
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
