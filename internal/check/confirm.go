package check

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	// A program that flips a coin gives the same answer this many times in a row
	// once in a thousand checks.
	repeats = 10
	// repeatTime bounds the repeats for a program that is slow to run.
	repeatTime = 700 * time.Millisecond
)

// confirm repeats a question on which a fresh run has failed. It returns that
// failure, or an unstable one if fresh runs differ, or nil if a limit that the
// program exceeded once is not exceeded again.
func (s *session[I, S]) confirm(ctx context.Context, in I, q question, failed outcome) (*failure[I], error) {
	f := &failure[I]{input: in, outcome: failed}
	if failed.atALimit() {
		// Each of these runs is slow. A hang is far past what a right program needs,
		// while other limits may have been missed by a hair.
		if failed.verdict == result.TimeLimit && s.TimeLimit == 0 {
			return f, nil
		}
		again, err := s.runner.fresh(ctx, q)
		if err != nil || again.right() {
			return nil, err
		}
		return f, nil
	}

	start := time.Now()
	for i := 0; i < repeats && (i == 0 || time.Since(start) < repeatTime); i++ {
		again, err := s.runner.fast(ctx, q, s.runner.limit(q))
		if err == nil && again.Warm && !again.alike(failed) {
			// The difference may be our own: identity hashes, for one, vary only warm.
			s.runner.goCold()
			start, i = time.Now(), -1
			continue
		}
		if err != nil {
			return f, ignoreInterrupt(ctx, err)
		}
		if !again.alike(failed) && again.verdict != result.TimeLimit {
			f.verdict, f.other = result.Unstable, &again
			break
		}
	}
	return f, nil
}

// ignoreInterrupt drops the error of a step that the user cut short.
func ignoreInterrupt(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// confirmExtra repeats a case with extra output, which may have run warm.
func (s *session[I, S]) confirmExtra(ctx context.Context, f *failure[I]) (_ *failure[I], err error) {
	if f.outcome, err = s.runner.fresh(ctx, ask(s.Problem, f.input)); err != nil || f.verdict != result.ExtraOutput {
		return nil, err
	}
	return f, nil
}
