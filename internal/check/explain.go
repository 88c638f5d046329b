package check

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// explain hands a saved failure to the problem's explainers. After an interrupt they
// are still called, since some need no further run.
func (j *job) explain(ctx context.Context, f *failure) error {
	if !f.growth.IsZero() || f.Origin == judge.Deadlock {
		return nil // that says it all, and each further run would take a whole wait
	}
	j.progress(result.Diagnosing, 0)
	e := &judge.Evidence{Problem: j.problem, Result: j.result, Seed: j.Seed, Failure: f.observation(), Shrinking: j.shrinking, Subject: subject{j}}
	e.UnboundedNumbers = !j.program.Traits().BoundedNumbers
	var err error
	e.Samples, err = e.Observe(ctx, j.samples(ctx), longestCase, nil)
	for _, explainer := range j.problem.Explainers {
		err = errors.Join(err, explainer(ctx, e))
	}
	return err
}

// A subject is the judge.Subject of a job.
type subject struct{ *job }

func (s subject) Source() (name, text string) { return s.program.Source() }

func (s subject) Observe(ctx context.Context, inputs []judge.Input, allowed time.Duration, enough func(judge.Observation) bool) ([]judge.Observation, error) {
	if len(inputs) == 0 {
		return nil, nil
	}
	// Runs end in any order, and enough sees them in the inputs' own, so that the
	// result does not depend on the jobs.
	var mu sync.Mutex
	var seen []judge.Observation
	waiting, next, stopped := map[int]*judge.Observation{}, 0, false
	opts := fuzz.SearchOptions{Jobs: s.Jobs, Cases: len(inputs), Deadline: time.Now().Add(allowed)}
	_, _, err := fuzz.Search(ctx, opts, func(ctx context.Context, i int) (*fuzz.Finding[judge.Input], error) {
		o, err := s.Try(ctx, inputs[i], inputs[i].String())
		if err != nil && !judge.IsSetAside(err) {
			return nil, err
		}
		mu.Lock()
		defer mu.Unlock()
		waiting[i] = &o
		if err != nil {
			waiting[i] = nil
		}
		for o, ok := waiting[next]; ok && !stopped; o, ok = waiting[next] {
			next++
			if o != nil {
				seen = append(seen, *o)
				stopped = enough != nil && enough(*o)
			}
		}
		s.progress(result.Diagnosing, next)
		if stopped {
			return nil, fuzz.ErrStop
		}
		return nil, nil
	})
	return slices.Clip(seen), err
}

func (s subject) Try(ctx context.Context, in judge.Input, text string) (judge.Observation, error) {
	c, err := s.answeredCase(ctx, in)
	if err != nil {
		return judge.Observation{}, err
	}
	launch := func(ctx context.Context, _ []byte, limits run.Limits) (run.Result, error) {
		return s.program.Run(ctx, []byte(text), limits)
	}
	o, err := s.runWith(ctx, launch, c, hangLimit)
	if err == nil && o.answer.Unjudged && s.result.Verdict != result.RuntimeError {
		err = &judge.SetAside{Why: textNothingToJudgeBy.With()} // it must not count as an input that the program gets right
	}
	return o.observation(), err
}

func (s subject) Sanitized(ctx context.Context, in judge.Input) (*run.Result, error) {
	program := s.withSanitizers(ctx)
	if program == nil || s.problem.Interact != nil {
		return nil, ctx.Err()
	}
	r, err := program.RunCold(ctx, []byte(in.String()), run.Limits{Time: longestCase})
	return &r, err
}
