package check

import (
	"context"
	"iter"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// withSanitizers returns the program built with sanitizers, or nil if its language or the
// toolchain has none.
func (j *job) withSanitizers(ctx context.Context) Runner {
	if !j.program.Traits().Sanitizers {
		return nil
	}
	if j.Build.Sanitize {
		return j.program
	}
	if j.sanitized == nil {
		opts := j.Build
		opts.Sanitize = true
		built, err := build.Source(ctx, j.File, opts)
		if err != nil {
			return nil // the source has been built once, so it is the sanitizers that are missing
		}
		j.sanitized = built
	}
	return j.sanitized
}

// overflowReport matches what sanitizers say of a number or an array that overflows. The
// stack is left out, since they make every frame larger.
var overflowReport = lazy.Regexp(`runtime error: (signed integer overflow|index \S+ out of bounds)|AddressSanitizer: \w+-buffer-overflow`)

// findOverflow runs a C or C++ program under sanitizers on the large inputs that had no
// answer to be judged by. An overflow there would otherwise go unseen.
func (j *job) findOverflow(ctx context.Context) (*failure, error) {
	if !j.leftUnjudged || j.Build.Sanitize {
		return nil, nil
	}
	sanitized := j.withSanitizers(ctx)
	if sanitized == nil {
		return nil, ctx.Err()
	}
	// Sanitizers make a program several times slower, so its limits do not apply here.
	opts, problem := *j.Options, *j.problem
	opts.TimeLimit, problem.Limits = 0, judge.Limits{}
	checked := &job{Options: &opts, problem: &problem, program: sanitized, result: j.result}
	for c := range j.largeUnjudged(ctx) {
		o, err := checked.runCold(ctx, c, longestCase)
		if err != nil || o.run.Status == run.TimedOut {
			return nil, ctx.Err()
		}
		if o.Verdict != result.RuntimeError || !overflowReport().Match(o.run.Stderr) {
			continue
		}
		f, _ := checked.confirm(ctx, o) // a case that cannot be confirmed shows nothing
		if f == nil {
			continue
		}
		f, _ = checked.shrink(ctx, f)
		if j.isHarmless(ctx, f) {
			return nil, nil
		}
		f.shrunk, f.sanitized = true, true
		return f, nil
	}
	return nil, nil
}

// largeUnjudged yields large cases that have no answer, for a third of the budget.
func (j *job) largeUnjudged(ctx context.Context) iter.Seq[testCase] {
	const seeds = 3 // each has an opening with three large cases of every family
	began := time.Now()
	return func(yield func(testCase) bool) {
		for seed := range int64(seeds) {
			stream, _ := j.problem.Inputs.Stream(j.Seed+seed, j.Family)
			if stream == nil {
				return
			}
			hasLarge := stream.Level(stream.Opening()-1) >= fuzz.Large // a generator's cases have no levels
			for n := stream.Opening() - 1; n >= 0; n-- {               // the largest come last
				if j.Budget > 0 && time.Since(began) > j.Budget/3 {
					return
				}
				if stream.Level(n) < fuzz.Large && hasLarge {
					continue
				}
				in, err := stream.Case(ctx, n)
				if err != nil {
					continue
				}
				c, err := j.answeredCase(ctx, in)
				if err == nil && c.answer.Unjudged && !yield(c) {
					return
				}
			}
		}
	}
}

// isHarmless reports whether the plain build is right on the very input where it overflows,
// as a hash that is meant to wrap is.
func (j *job) isHarmless(ctx context.Context, f *failure) bool {
	if f.answer.Unjudged {
		return false
	}
	plain, err := j.runCold(ctx, f.testCase, longestCase)
	return err == nil && plain.Right()
}
