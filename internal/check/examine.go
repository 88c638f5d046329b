package check

import (
	"context"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An observation is how the program did on an input.
type observation[I any] struct {
	input   I
	verdict result.Verdict
	answer  string
}

// examine says what is wrong with the program: a known fault if one fits, and
// otherwise what its failing cases have in common.
func (s *session[I, S]) examine(ctx context.Context, f *failure[I]) error {
	if ctx.Err() != nil || f.misformatted() || f.verdict != result.WrongAnswer && f.verdict != result.RuntimeError {
		return nil
	}
	s.progress(result.Diagnosing, 0)
	if f.verdict == result.WrongAnswer {
		if err := s.diagnose(ctx, f); err != nil || len(s.result.Diagnosis.Fits) > 0 {
			return err
		}
	}
	if err := s.hintAtLineEnds(ctx); err != nil {
		return err
	}
	return s.gatherClues(ctx, f)
}

// observe runs the program on the inputs in order, until they or the time run out
// or enough says so, and returns what it saw up to there.
func (s *session[I, S]) observe(ctx context.Context, inputs []I, allowed time.Duration, enough func(observation[I]) bool) ([]observation[I], error) {
	if len(inputs) == 0 {
		return nil, nil
	}
	seen := make([]observation[I], len(inputs))
	var mu sync.Mutex
	opts := fuzz.SearchOptions{Jobs: s.Jobs, Cases: len(inputs), Deadline: time.Now().Add(allowed)}
	_, count, err := fuzz.Search(ctx, opts, func(ctx context.Context, i int) (*fuzz.Finding[I], error) {
		q := ask(s.Problem, inputs[i])
		q.confirm = nil // nothing here is reported as a counterexample
		o, err := s.runner.fast(ctx, q, hangLimit)
		if err != nil {
			return nil, err
		}
		mu.Lock()
		defer mu.Unlock()
		s.progress(result.Diagnosing, i)
		if seen[i] = (observation[I]{inputs[i], o.verdict, o.answer()}); enough != nil && enough(seen[i]) {
			return &fuzz.Finding[I]{}, nil
		}
		return nil, nil
	})
	return seen[:count], err
}

// freshInputs yields generated inputs up to a cost, with their families. The
// search has not seen them, and salt tells one caller's from another's.
func (s *session[I, S]) freshInputs(salt int64, level fuzz.Level, maxCost int64, among int) func(yield func(I, string) bool) {
	stream, _ := s.Stream(^s.Seed-salt, "")
	return func(yield func(I, string) bool) {
		for n := range among {
			if stream.Level(n) > level {
				continue
			}
			if c := stream.Case(n); s.Cost(c.Input) <= maxCost && !yield(c.Input, c.Family) {
				return
			}
		}
	}
}
