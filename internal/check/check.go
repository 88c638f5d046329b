// Package check finds, shrinks and diagnoses a counterexample for someone's
// program. Its steps, a file each, are: build (this file), detect the problem,
// plan and search, shrink and confirm, probe for a diagnosis or clues, and save.
package check

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	program "github.com/sharkfuzz/sharkfuzz/internal/run"
)

// Options say what to check and how.
type Options struct {
	File    string
	Command string // in place of File
	Program build.Options

	// Problems are those the program may solve; with only one, it is not tried.
	Problems []Problem
	// Input, if not nil, is the only case to try.
	Input *Input

	crosscheck.Scope
	TimeLimit time.Duration // 0 means that slow is not wrong

	// Progress, if not nil, is called from any goroutine, after every run.
	Progress func(result.Phase, int)
}

// A Problem is a kit whose types are hidden.
type Problem interface {
	identity() identity
	read(io.Reader) error
	check(ctx context.Context, j *job) error
}

// For returns the Problem of a kit.
func For[I fuzz.Input[I], S any](k *kit.Kit[I, S]) Problem { return problem[I, S]{k} }

type problem[I fuzz.Input[I], S any] struct{ *kit.Kit[I, S] }

// A job is one check of one program.
type job struct {
	Options
	runner *runner
	result *result.Result
	began  time.Time // after the build; the budget counts from here
}

func (j *job) progress(phase result.Phase, runs int) {
	if j.Progress != nil {
		j.Progress(phase, runs)
	}
}

// Run checks one program. If ctx ends, it returns what it has so far.
func Run(ctx context.Context, opts Options) result.Result {
	start := time.Now()
	r := result.Result{File: opts.File + opts.Command, Verdict: result.Pass, Seed: opts.Seed}
	j := &job{Options: opts, result: &r}
	if len(opts.Problems) == 1 {
		r.Problem = opts.Problems[0].identity().name
	}

	var compile *build.CompileError
	switch err := j.run(ctx); {
	case ctx.Err() != nil:
		r.Interrupt()
	case errors.As(err, &compile):
		r.Verdict, r.Err = result.CompileError, errors.New(compile.Output)
	case err != nil:
		r.Fail(err)
	}
	r.Elapsed = time.Since(start)
	return r
}

func (j *job) run(ctx context.Context) error {
	j.progress(result.Building, 0)
	p, err := j.build(ctx)
	if err != nil {
		return err
	}
	defer p.Close()
	defer func() { j.result.Notes = append(programNotes(p.Notes()), j.result.Notes...) }()
	j.runner, j.began = newRunner(p, j.TimeLimit, j.Budget), time.Now()

	chosen := j.Problems[0]
	if len(j.Problems) > 1 {
		j.progress(result.Detecting, 0)
		if chosen, err = j.detect(ctx); chosen == nil {
			return err
		}
	}
	j.result.Problem = chosen.identity().name
	return chosen.check(ctx, j)
}

func (j *job) build(ctx context.Context) (*program.Program, error) {
	if j.Command != "" {
		return build.Command(j.Command, j.Program)
	}
	return build.Source(ctx, j.File, j.Program)
}

// A session is a job whose problem is known.
type session[I fuzz.Input[I], S any] struct {
	*job
	*kit.Kit[I, S]
	// evidence is what shrinking saw, for the diagnosis and the clues.
	evidence []observation[I]
}

func (p problem[I, S]) check(ctx context.Context, j *job) error {
	s := &session[I, S]{job: j, Kit: p.Kit}
	find := s.search
	if j.Input != nil {
		find = s.tryInput
	}
	found, err := find(ctx)
	if found == nil {
		return err
	}
	if err := s.shrink(ctx, found); err != nil && ctx.Err() == nil {
		return err
	}
	s.report(found)
	return s.examine(ctx, found)
}
