package check

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
	program "github.com/sharkfuzz/sharkfuzz/internal/run"
)

const (
	// An input within both bounds is cheap: the slowest right solutions, Python
	// that copies the grid on every turn or compares every pair, need a fraction
	// of their time for it. Only there does running out of time prove a hang.
	// Native code compares every pair fast enough to do without the second bound.
	cheapCost  = 30_000
	cheapBytes = 4 << 10
	hangLimit  = 2 * time.Second
	// A cost knows nothing of a program that copies a grid of the largest size on
	// every turn, whatever N is, so each turn adds time.
	timePerTurn   = 10 * time.Millisecond
	mostExtraTime = 10 * time.Second

	// costlyCost is where a case takes Python a noticeable part of the budget.
	costlyCost = 500_000

	// slowAfter is the judge's own limit, and where the note on speed begins.
	slowAfter = time.Second

	// longestCase is how long a case may run by default before it is abandoned.
	longestCase = 4 * time.Second
)

// A question is an input as the program gets it.
type question struct {
	text     []byte
	cost     int64
	turns    int
	expected string
	// confirm returns the answer that two solvers agree on, since expected is
	// only the fastest one's.
	confirm func() (string, error)
}

// A runner puts questions to the program, and owns the policy on time limits and
// on warm runs.
type runner struct {
	program  *program.Program
	explicit time.Duration // the user's limit, or 0
	abandon  time.Duration // the limit for inputs that are not cheap

	cold     atomic.Bool  // the last run that could have been warm was not
	coldFrom atomic.Int64 // the cost from which a fresh process adds little, and is used at once
}

func newRunner(p *program.Program, explicit, budget time.Duration) *runner {
	r := &runner{program: p, explicit: explicit, abandon: max(longestCase, budget*2/5)}
	r.coldFrom.Store(costlyCost)
	return r
}

func (r *runner) cheap(q question) bool {
	return q.cost <= cheapCost && (len(q.text) <= cheapBytes || r.program.Native())
}

// limit returns the time that a question gets.
func (r *runner) limit(q question) time.Duration {
	switch {
	case r.explicit > 0:
		return r.explicit
	case !r.cheap(q):
		return r.abandon
	case len(q.text) > cheapBytes:
		return hangLimit + mostExtraTime
	}
	return hangLimit + time.Duration(q.cost)*time.Second/cheapCost + min(time.Duration(q.turns)*timePerTurn, mostExtraTime)
}

// merelySlow reports whether an outcome is a timeout that proves nothing.
func (r *runner) merelySlow(q question, o outcome) bool {
	return o.verdict == result.TimeLimit && r.explicit == 0 && !r.cheap(q)
}

// fast runs a question warm, if the program can.
func (r *runner) fast(ctx context.Context, q question, limit time.Duration) (outcome, error) {
	run, err := r.program.Run(ctx, q.text, program.Limits{Time: limit})
	if err == nil {
		r.cold.Store(!run.Warm)
	}
	return judged(q, run, limit, err)
}

// fresh runs a question in a new process, with its full time.
func (r *runner) fresh(ctx context.Context, q question) (outcome, error) {
	limit := r.limit(q)
	run, err := r.program.RunCold(ctx, q.text, program.Limits{Time: limit})
	return judged(q, run, limit, err)
}

func judged(q question, run program.Result, limit time.Duration, err error) (outcome, error) {
	o := judge(run, q.expected, limit)
	if err != nil || o.verdict == result.Pass || q.confirm == nil {
		return o, err
	}
	expected, err := q.confirm()
	return judge(run, expected, limit), err
}

// decide returns an outcome that can be relied on. A warm run is believed only
// when it is right and quick; anything else, and any question marked as a sample,
// is settled by a fresh process.
func (r *runner) decide(ctx context.Context, q question, sample bool) (outcome, error) {
	if q.cost >= r.coldFrom.Load() {
		return r.fresh(ctx, q)
	}
	full := r.limit(q)
	limit := full
	if !r.cold.Load() {
		limit = min(slowAfter, full/3)
	}
	first, err := r.fast(ctx, q, limit)
	timedOut := first.verdict == result.TimeLimit
	switch {
	case err != nil, !first.Warm && (!timedOut || limit == full), first.right() && !sample:
		return first, err
	case timedOut && !r.cheap(q) && q.cost < r.coldFrom.Load():
		r.coldFrom.Store(q.cost)
	}
	second, err := r.fresh(ctx, q)
	if err == nil && !timedOut && second.verdict != result.TimeLimit && !first.alike(second) {
		r.goCold()
	}
	return second, err
}

// goCold ends warm runs because one differed from a fresh process, and reports
// whether there were any.
func (r *runner) goCold() bool {
	r.program.GoCold(noteWarmDiffers)
	return !r.cold.Swap(true)
}
