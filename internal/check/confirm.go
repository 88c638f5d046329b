package check

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A failure is a confirmed run on a counterexample.
type failure struct {
	judgedRun
	other *judgedRun // a run that went differently, if the program is unstable
	path  string     // where the user keeps this very input, if anywhere

	// growth, if not empty, tells how the time of a slow program grows.
	growth    i18n.Message
	sanitized bool // it fails only in a build with sanitizers

	shrunk     bool
	shrinkRuns int
	cutShort   bool
}

func (f *failure) verdict() result.Verdict {
	if f.other != nil {
		return result.Unstable
	}
	if f.Verdict == result.WrongAnswer && f.answer.Sides != nil {
		return result.Disputed
	}
	return f.Verdict
}

// confirm stands between a run that went wrong and an accusation: the oracle must
// vouch for the answer, and a new process must fail too. It returns nil if the case
// turns out to show nothing.
func (j *job) confirm(ctx context.Context, seen judgedRun) (_ *failure, err error) {
	seen.answer, err = j.answer(ctx, seen.testCase, j.problem.Oracle.Confirm)
	if err != nil {
		return nil, err
	}
	seen, err = j.judge(ctx, seen) // the oracle may know better now
	if err != nil || seen.Verdict == result.Pass {
		return nil, err
	}
	if err := j.doubtOracle(ctx, seen); err != nil {
		return nil, err
	}
	if seen.stopped() {
		return j.confirmLimit(ctx, seen)
	}
	if !seen.run.Warm {
		return j.repeat(ctx, seen)
	}
	cold, err := j.runCold(ctx, seen.testCase, j.limit(seen.testCase))
	switch {
	case err != nil, j.merelySlow(cold), cold.Verdict == result.Pass && seen.Right():
		return nil, err
	case cold.stopped():
		return j.confirmLimit(ctx, cold)
	case cold.Right() && !seen.Right():
		return j.explainWarmFailure(ctx, seen, cold)
	}
	return j.repeat(ctx, cold)
}

// doubtOracle sets a case aside if the fault may be the oracle's own.
func (j *job) doubtOracle(ctx context.Context, seen judgedRun) error {
	if seen.Verdict == result.MemoryLimit && j.memoryIsJudges && seen.answer.Memory > j.problem.Limits.Memory {
		return &judge.SetAside{Why: textReferenceNeedsMemory.With(), Untried: true}
	}
	doubter, ok := j.problem.Oracle.(judge.Doubter)
	if !ok || seen.Verdict != result.WrongAnswer {
		return nil
	}
	return doubter.Doubt(ctx, seen.observation(), j.program.Traits().BoundedNumbers)
}

// confirmLimit repeats a run that was stopped, since a limit may have been missed by
// a hair. A hang is far past what a right program needs, and is not waited for twice.
func (j *job) confirmLimit(ctx context.Context, seen judgedRun) (*failure, error) {
	if seen.Verdict == result.TimeLimit && !j.timed() && !seen.hurried {
		return &failure{judgedRun: seen}, nil
	}
	again, err := j.runCold(ctx, seen.testCase, j.limit(seen.testCase))
	if err != nil || again.Right() || j.merelySlow(again) {
		return nil, err
	}
	return &failure{judgedRun: again}, nil
}

const (
	// A program that flips a coin gives the same answer this many times in a row
	// once in a thousand checks.
	repeats = 10
	// repeatTime bounds the repeats for a program that is slow to run.
	repeatTime = 700 * time.Millisecond
)

// repeat runs a case again on which a new process has failed, to see whether the
// program is unstable.
func (j *job) repeat(ctx context.Context, failed judgedRun) (*failure, error) {
	f, launch, warmDiffered := &failure{judgedRun: failed}, j.runFast, false
	for i, start := 0, time.Now(); i < repeats && (i == 0 || time.Since(start) < repeatTime); i++ {
		again, err := launch(ctx, failed.testCase, j.limit(failed.testCase))
		switch {
		case ctx.Err() != nil:
			return f, nil
		case err != nil:
			return nil, err
		case again.alike(failed) || again.Verdict == result.TimeLimit:
		case again.run.Warm:
			// The difference may be our own: identity hashes, for one, vary only warm.
			launch, warmDiffered, i, start = j.runCold, true, -1, time.Now()
		case failed.Right():
			return j.repeat(ctx, again) // a wrong answer matters more than extra output
		default:
			f.other = &again
			return f, nil
		}
	}
	if warmDiffered {
		j.goCold()
	}
	return f, nil
}

// withGrace returns a context that outlives an interrupt for long enough to confirm
// a finding, so that it can still be saved.
func withGrace(interrupt context.Context) (context.Context, context.CancelFunc) {
	const grace = 3 * time.Second
	ctx, cancel := context.WithCancel(context.WithoutCancel(interrupt))
	stop := context.AfterFunc(interrupt, func() { time.AfterFunc(grace, cancel) })
	return ctx, func() { stop(); cancel() }
}
