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

// hangs rations the proofs of a hang, which take seconds each.
type hangs struct {
	tinyProofs, otherProofs int
	// waiting is the unfinished case with the smallest numbers, among those that are not tiny.
	waiting *judgedRun
}

// Of each kind there are several proofs, because the first may be spent on a case that is only slow.
const mostTinyProofs, mostOtherProofs = 3, 2

// suspectHang looks into a run that did not finish. Where nothing models the cost, a case
// with large numbers is usually just slow, so it waits until the tiny ones have had their turn.
func (s *search) suspectHang(ctx context.Context, o judgedRun) (*failure, error) {
	if o.input == nil || !s.surprising(o) {
		return nil, nil
	}
	s.mu.Lock()
	h, prove := &s.hangs, false
	switch {
	case o.cost.Modelled:
		prove = s.takeProof(&h.otherProofs, mostOtherProofs)
	case o.tiny():
		prove = s.takeProof(&h.tinyProofs, mostTinyProofs)
	case h.waiting == nil || o.magnitude() < h.waiting.magnitude():
		h.waiting = &o
	}
	s.mu.Unlock()
	if !prove {
		return nil, nil
	}
	return s.proveHang(ctx, o)
}

// takeProof counts a proof, unless none is left. After the budget there is only a first.
func (s *search) takeProof(taken *int, most int) bool {
	if *taken == most || *taken > 0 && s.outOfTime() {
		return false
	}
	*taken++
	return true
}

func (s *search) proveWaitingHang(ctx context.Context) (*failure, error) {
	s.mu.Lock()
	waiting := s.hangs.waiting
	s.hangs.waiting = nil
	prove := waiting != nil && s.takeProof(&s.hangs.otherProofs, mostOtherProofs)
	s.mu.Unlock()
	if !prove {
		return nil, nil
	}
	return s.proveHang(ctx, *waiting)
}

// surprising reports whether an unfinished run took far longer than its size explains.
func (j *job) surprising(o judgedRun) bool {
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
func (j *job) proveHang(ctx context.Context, unfinished judgedRun) (*failure, error) {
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
	if err != nil || o.Right() {
		return nil, err
	}
	f, err := j.confirm(ctx, o)
	if f != nil && f.Verdict == result.TimeLimit {
		f.shrunk, f.shrinkRuns, f.cutShort = true, trail.runs, trail.cutShort
	}
	return f, err
}
