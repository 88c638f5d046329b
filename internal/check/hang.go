package check

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// On a costly input, slow and stuck look alike. What tells them apart is the input
// beside it: a slow program takes nearly as long there, and a stuck one does not.
const (
	// hangFactor is how many times sooner a case of like cost must have finished.
	hangFactor = 100
	// surprise is how many times its predicted time a run must take to be looked into.
	// Caches, and data that spare some work, account for less than that.
	surprise = 10
	// longestProof is the longest that anyone would wait to hear of a hang.
	longestProof = 30 * time.Second
)

// surprising reports whether an unfinished run took far longer than its size explains.
func (j *job) surprising(o outcome) bool {
	took := o.run.CPU
	if o.Verdict == result.TimeLimit {
		took = o.limit // it may have slept
	}
	usual, _ := j.timings.predict(o.testCase)
	return took >= slowAfter && took >= surprise*usual && hangFactor*usual <= 2*longestProof
}

// proveHang returns a failure if the program is stuck on an unfinished case, or on a
// smaller one, and nil if it is only slow. It shrinks the case to the edge of those
// that finish, and gives that a hundred times what its finished neighbours took.
func (j *job) proveHang(ctx context.Context, unfinished outcome) (*failure, error) {
	unfinished.Verdict = result.TimeLimit
	trail, err := j.reduce(ctx, unfinished, false)
	if err != nil {
		return nil, err
	}
	edge := trail.steps[len(trail.steps)-1].testCase
	usual, like := j.timings.predict(edge)
	limit := edge.hangTime()
	switch {
	case edge.cheap():
	case like && edge.cost.Modelled:
		limit = max(longestCase, hangFactor*usual)
	case like:
		limit = max(limit, hangFactor*usual)
	case edge.cost.Modelled || usual > 0:
		return nil, nil // there is nothing to compare it with
	}
	// What is left with no comparison is a program that has finished no input at all.
	if limit > longestProof {
		return nil, nil
	}
	o, err := j.runCold(ctx, edge, limit)
	if err != nil || o.right() {
		return nil, err
	}
	f, err := j.confirm(ctx, o)
	if f != nil && f.Verdict == result.TimeLimit {
		f.shrunk, f.shrinkRuns, f.cutShort = true, trail.runs, trail.cutShort
	}
	return f, err
}
