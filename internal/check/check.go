// Package check finds a counterexample for someone's program. It is one pipeline
// for every kind of problem: search, confirm, shrink, save, and then hand the
// finding to the problem's explainers.
package check

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// Options say what to check and how.
type Options struct {
	File    string
	Command string // in place of File
	Build   build.Options

	// Problems are those the program may solve. Among several, its own is detected.
	Problems []*judge.Problem
	// Input, if not nil, is the only case to try.
	Input *Input

	judge.Scope
	TimeLimit time.Duration // 0 means that slow is not wrong
	// Shared means that the corpus holds other people's cases too, as a class's does.
	Shared bool

	// Progress, if not nil, is called from any goroutine, after every run.
	Progress func(result.Phase, int)
}

func (o *Options) progress(phase result.Phase, runs int) {
	if o.Progress != nil {
		o.Progress(phase, runs)
	}
}

// Run checks one program. If ctx ends, it returns what it has so far.
func Run(ctx context.Context, opts Options) result.Result {
	start := time.Now()
	r := result.Result{File: opts.File + opts.Command, Verdict: result.Pass, Seed: opts.Seed}
	if len(opts.Problems) == 1 {
		r.Problem = opts.Problems[0].Name
	}

	switch err := buildAndCheck(ctx, &opts, &r); {
	case ctx.Err() != nil:
		r.Interrupt()
	case err != nil:
		r.Fail(err)
	}
	r.Elapsed = time.Since(start)
	return r
}

func buildAndCheck(ctx context.Context, opts *Options, r *result.Result) error {
	opts.progress(result.Building, 0)
	program, err := opts.build(ctx)
	if compile, ok := errors.AsType[*build.CompileError](err); ok {
		r.Verdict, r.Err = result.CompileError, errors.New(compile.Output)
		return nil
	} else if err != nil {
		return err
	}
	defer program.Close()
	defer func() { r.Notes = append(notesOf(program), r.Notes...) }()
	began := time.Now()

	problem := opts.Problems[0]
	if len(opts.Problems) > 1 {
		opts.progress(result.Detecting, 0)
		if problem, err = detect(ctx, program, opts); err != nil {
			return err
		}
	}
	r.Problem, r.Validity = problem.Name, problem.Validity
	j := &job{Options: opts, problem: problem, program: program, result: r, began: began}
	return j.run(ctx)
}

func (o *Options) build(ctx context.Context) (*run.Program, error) {
	if o.Command != "" {
		return build.Command(o.Command, o.Build)
	}
	return build.Source(ctx, o.File, o.Build)
}

func notesOf(program *run.Program) (notes []note.Note) {
	for _, n := range program.Notes() {
		notes = append(notes, note.Note(n))
	}
	return notes
}

// A job is one check of one program, whose problem is known.
type job struct {
	*Options
	problem *judge.Problem
	program *run.Program
	result  *result.Result
	began   time.Time // after the build; the budget counts from here

	cold    atomic.Bool // the last run that could have been warm was not
	timings timings
	// shrinking has the runs on small inputs that shrinking made, for the explainers.
	shrinking []judge.Observation
}

func (j *job) run(ctx context.Context) error {
	find := j.search
	if j.Input != nil {
		find = j.tryInput
	}
	f, err := find(ctx)
	if f == nil {
		return err
	}
	// Whatever goes wrong from here on, the confirmed finding is kept.
	f, err = j.shrink(ctx, f)
	j.report(f)
	if err == nil {
		err = j.explain(ctx, f)
	}
	if err != nil && ctx.Err() == nil {
		j.result.AddNote(note.Unfinished, textUnfinished.With(err))
	}
	return nil
}
