package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	shrinkRuns = 2400
	// shrinkTime is for programs too slow to use those runs; a longer budget extends it.
	// Shrinking that has gained nothing by then goes on, for up to patience times as
	// long, so that a Reproduce run gets further than the last even on a busy machine.
	shrinkTime = 10 * time.Second
	patience   = 6
	// slowShrinkTime is for a failure that takes a whole wait to see each time.
	slowShrinkTime = 3 * time.Second
)

// fewSteps is so few that even an exponential program ends, unless it is stuck.
const fewSteps = 16

// shrink returns the smallest failure like f that it can confirm. With an error
// comes the best so far.
func (j *job) shrink(ctx context.Context, f *failure) (*failure, error) {
	if f.shrunk || f.other != nil {
		return f, nil
	}
	if f.Verdict == result.TimeLimit && j.timed() && f.Origin != judge.Deadlock && f.magnitude() > fewSteps {
		scaled, err := j.measureGrowth(ctx, f)
		if scaled != nil {
			return scaled, err
		}
	}
	f = j.findAgainAmongSmall(ctx, f)
	runs := 0
	for _, careful := range []bool{false, true} {
		t, err := j.reduce(ctx, f.judgedRun, careful)
		smaller, reachedEnd, confirmErr := j.confirmTrail(ctx, t)
		if smaller != nil {
			f = smaller
		}
		runs += t.runs
		f.shrinkRuns, f.cutShort = runs, t.cutShort || !reachedEnd
		if err = errors.Join(err, confirmErr); err != nil || reachedEnd || t.cutShort || f.other != nil || f.stopped() {
			return f, err
		}
		j.shrinking = nil // warm runs or the oracle's quick answers were misleading
	}
	return f, nil
}

// findAgainAmongSmall looks for a failure like a large one among small inputs. Shrinking goes
// step by step, and may find no way down from a large input though a small one fails too.
func (j *job) findAgainAmongSmall(ctx context.Context, f *failure) *failure {
	const large, cases, allowed = 1 << 10, 1500, 1500 * time.Millisecond
	if len(f.text) < large || f.cost.Modelled || f.stopped() {
		return f
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	tried := 0
	for in := range judge.SmallInputs(ctx, j.problem.Inputs, j.Seed+1) {
		tried++
		if tried > cases || len(in.String()) > len(f.text) && tried > 8 { // this generator has no small ones
			break
		}
		if 2*len(in.String()) > len(f.text) {
			continue
		}
		o, err := j.tryCandidate(ctx, in, f.judgedRun)
		if err != nil || !findingOf(o).Repeats(findingOf(f.judgedRun)) {
			continue
		}
		if small, _ := j.confirm(context.WithoutCancel(ctx), o); small != nil && small.other == nil && small.Verdict == f.Verdict {
			return small
		}
	}
	return f
}

// A trail is the way down from a failure.
type trail struct {
	steps    []judgedRun // the failure itself, and then the last few that were accepted
	runs     int
	cutShort bool
}

// keptSteps is how far to go back when the smallest input does not hold up.
const keptSteps = 3

var errOutOfTime = errors.New("the time for shrinking is up")

// reduce shrinks with fast runs. If careful, the oracle confirms each failing
// candidate, and otherwise none is confirmed.
func (j *job) reduce(ctx context.Context, start judgedRun, careful bool) (trail, error) {
	t, began, allowed := trail{steps: []judgedRun{start}}, time.Now(), max(shrinkTime, j.Budget)
	longest := patience * allowed
	if start.Verdict == result.TimeLimit && !start.cost.Modelled && (j.timed() || start.Origin == judge.Deadlock) {
		allowed, longest = slowShrinkTime, slowShrinkTime
	}
	first := findingOf(start)
	trial := func(ctx context.Context, in judge.Input) (*fuzz.Finding[judge.Input], error) {
		if took := time.Since(began); took > allowed && len(t.steps) > 1 || took > longest {
			return nil, errOutOfTime
		}
		o, err := j.tryCandidate(ctx, in, start)
		found := findingOf(o)
		if err == nil && careful && found.Repeats(first) {
			err = j.vouch(ctx, o)
		}
		if judge.IsSetAside(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		t.runs++
		j.progress(result.Shrinking, t.runs)
		if !found.Repeats(first) {
			return nil, nil
		}
		t.steps = append(t.steps, o)
		if len(t.steps) > 1+keptSteps {
			t.steps = slices.Delete(t.steps, 1, 2)
		}
		return found, nil
	}
	shrunk, err := j.problem.Inputs.Shrink(ctx, first, trial, fuzz.ShrinkOptions{Seed: j.Seed, MaxRuns: shrinkRuns})
	// A shrinker may run a candidate before it has it validated, so the last word is its own.
	best := shrunk.Finding.Data.(judgedRun)
	if t.steps[len(t.steps)-1].text != best.text {
		t.steps = []judgedRun{start, best}
	}
	t.cutShort = shrunk.CutShort || err != nil
	if errors.Is(err, errOutOfTime) {
		err = nil
	}
	return t, err
}

// vouch sets a failing candidate aside unless the oracle stands by its answer.
func (j *job) vouch(ctx context.Context, o judgedRun) error {
	if _, err := j.problem.Oracle.Confirm(ctx, o.input); err != nil {
		return err
	}
	return j.doubtOracle(ctx, o)
}

func findingOf(o judgedRun) *fuzz.Finding[judge.Input] {
	return &fuzz.Finding[judge.Input]{Input: o.input, Kind: fuzz.Kind(o.Verdict), Origin: o.Origin, Data: o}
}

// tryCandidate runs an input that is smaller than the failure being shrunk.
func (j *job) tryCandidate(ctx context.Context, in judge.Input, start judgedRun) (judgedRun, error) {
	c, err := j.answeredCase(ctx, in)
	if err != nil {
		return judgedRun{}, err
	}
	if start.Verdict == result.TimeLimit && !c.cost.Modelled && start.tiny() && !c.tiny() {
		// A shorter input with larger numbers may be merely slow, where this one is stuck.
		return judgedRun{testCase: c}, nil
	}
	// One that takes far longer than the larger case did is stuck, and there is no need
	// to wait out the full limit. A hang is measured against its finished neighbours.
	limit := max(500*time.Millisecond, 5*start.run.CPU)
	if start.Verdict == result.TimeLimit && !j.timed() {
		usual, _ := j.timings.predict(c)
		limit = max(300*time.Millisecond, surprise*usual)
	}
	o, err := j.runFast(ctx, c, min(limit, j.limit(c)))
	if start.cheap() && j.merelySlow(o) {
		o.Verdict = result.Pass // a proven hang must not be traded for a timeout that proves nothing
	} else if err == nil && !c.costly() && len(c.text)+len(o.run.Stdout) <= 2*cheapBytes {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.shrinking = append(j.shrinking, o.observation())
	}
	return o, err
}

// confirmTrail confirms the end of a trail, or failing that a step before it. It
// returns nil if only the start is left, and reports whether the end held up.
func (j *job) confirmTrail(ctx context.Context, t trail) (f *failure, reachedEnd bool, err error) {
	ctx, cancel := withGrace(ctx)
	defer cancel()
	start, last := t.steps[0], len(t.steps)-1
	for i := last; i >= 0; i-- {
		if t.steps[i].text == start.text {
			return nil, i == last, nil
		}
		f, err := j.confirm(ctx, t.steps[i])
		if err != nil && !judge.IsSetAside(err) {
			return nil, false, err
		}
		if f != nil && (f.other != nil || f.Verdict == start.Verdict) {
			return f, i == last, nil
		}
	}
	return nil, false, nil
}
