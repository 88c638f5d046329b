package check

import (
	"cmp"
	"context"
	"iter"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// This file has the last questions before a failure is saved. After them, the verdict stands.

// settle returns the failure to report, or an error if the fault may be the problem's own.
func (j *job) settle(ctx context.Context, f *failure) (*failure, error) {
	if narrower := j.problem.Narrower; narrower != nil && !judge.Holds(ctx, narrower.Inputs, f.input) {
		within, err := j.searchWithin(ctx, narrower.Inputs)
		if within == nil {
			return nil, cmp.Or(err, narrower.Doubt(f.text))
		}
		f = within
	}
	if j.problem.Doubt == nil {
		return f, nil
	}
	ctx, cancel := withGrace(ctx)
	defer cancel()
	err := j.problem.Doubt(ctx, subject{j})
	if judge.IsSetAside(err) { // a sample that cannot be judged casts no doubt
		return f, nil
	}
	return f, err
}

// searchWithin looks for a failure on an input that is also one of some narrower inputs.
func (j *job) searchWithin(ctx context.Context, inputs judge.Inputs) (*failure, error) {
	if j.Input != nil || j.Only != nil {
		return nil, nil
	}
	problem := *j.problem
	problem.Inputs, problem.Fixed = inputs, nil
	narrow := &job{Options: j.Options, problem: &problem, program: j.program, result: new(result.Result), began: time.Now()}
	f, _ := narrow.search(ctx) // a search that cannot be done leaves the doubt standing
	if f == nil {
		return nil, ctx.Err()
	}
	f, _ = narrow.shrink(ctx, f)
	input, err := j.problem.Inputs.Verbatim(ctx, f.text)
	if err != nil {
		return nil, ctx.Err()
	}
	f.input, j.shrinking = input, nil
	return f, nil
}

// extraLines is whether a program's extra lines, where they have the form of the answer's,
// are debug lines or part of its answer. One run cannot tell: "1 / 2 / 3" for the primes
// "2 / 3" may be either. But a debug line is printed on nearly every input, and an item
// too many only on some.
type extraLines struct {
	mu           sync.Mutex
	known        bool
	tried, clean int // inputs, and those with no extra line
}

// areAnswer takes a third, since a debug line in a loop or a branch is missing from a few small inputs too.
func (e *extraLines) areAnswer() bool { return e.tried > 0 && 3*e.clean >= e.tried }

// extraLinesAreAnswer runs the program on some small inputs, the first time that it is asked.
func (j *job) extraLinesAreAnswer(ctx context.Context) (bool, error) {
	const cases, allowed = 32, 5 * time.Second
	e := &j.extraLines
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.known {
		return e.areAnswer(), nil
	}
	e.tried, e.clean = 0, 0
	var spent time.Duration
	drawn := 0
	for in := range j.ordinaryInputs(ctx) {
		drawn++
		if drawn > cases || spent > allowed {
			break
		}
		c, err := j.answeredCase(ctx, in)
		if err != nil {
			continue
		}
		r, err := j.program.Run(ctx, []byte(c.text), run.Limits{Time: slowAfter})
		spent += r.CPU
		if err != nil || r.Status != run.Exited {
			continue
		}
		seen, err := j.problem.Match(ctx, c.text, c.answer.Text, string(r.Stdout))
		if err != nil {
			continue
		}
		e.tried++
		if seen.Extra == "" {
			e.clean++
		}
	}
	e.known = ctx.Err() == nil
	return e.areAnswer(), ctx.Err()
}

// ordinaryInputs yields the samples, and then small generated inputs.
func (j *job) ordinaryInputs(ctx context.Context) iter.Seq[judge.Input] {
	return func(yield func(judge.Input) bool) {
		for _, in := range j.samples(ctx) {
			if !yield(in) {
				return
			}
		}
		judge.SmallInputs(ctx, j.problem.Inputs, j.Seed)(yield)
	}
}

func (j *job) samples(ctx context.Context) (samples []judge.Input) {
	for _, fixed := range j.problem.Samples() {
		if in, err := fixed.Load(ctx); err == nil {
			samples = append(samples, in)
		}
	}
	return samples
}
