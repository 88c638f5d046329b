// Package check finds a counterexample for someone's program. It is one pipeline
// for every kind of problem: search, confirm, shrink, doubt, save, and then hand the
// finding to the problem's explainers.
package check

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// Options say what to check and how.
type Options struct {
	File    string
	Command string // in place of File
	// Build's MemoryLimit is the user's, or 0 to go by the problem's.
	Build build.Options

	// Problems are those the program may solve. Among several, its own is detected.
	Problems []*judge.Problem
	// Input, if not nil, is the only case to try.
	Input *Input
	// Only, if not nil, has the texts of the only cases to try.
	Only []string

	judge.Scope
	TimeLimit time.Duration // the user's, or 0 to go by the problem's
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

// A Runner runs the program under test. A *run.Program is one.
type Runner interface {
	// Run may use a process that is already started, and RunCold never does.
	Run(ctx context.Context, input []byte, limits run.Limits) (run.Result, error)
	RunCold(ctx context.Context, input []byte, limits run.Limits) (run.Result, error)
	judge.Speaker
	// GoCold makes every later run cold, for the reason in the note.
	GoCold(note.Note)
	Source() (name, text string)
	Traits() run.Traits
	Notes() []note.Note
}

// Run checks one program. If ctx ends, it returns what it has so far.
func Run(ctx context.Context, opts Options) result.Result {
	start := time.Now()
	r := result.Result{File: opts.File + opts.Command, Verdict: result.Pass, Seed: opts.Seed}
	if len(opts.Problems) == 1 {
		r.Problem = opts.Problems[0].Name
	}

	err := buildAndCheck(ctx, &opts, &r)
	if ctx.Err() != nil {
		r.Interrupt()
	} else if err != nil {
		r.Fail(err)
	}
	r.Elapsed = time.Since(start)
	return r
}

// BuildOptions adds to the user's options what a problem asks of the build.
func BuildOptions(opts build.Options, problem *judge.Problem) build.Options {
	if opts.MemoryLimit == 0 && problem.Limits.Memory > 0 {
		opts.MemoryLimit = memoryWithRoom(problem.Limits.Memory)
	}
	opts.Call = call.ForBuild(problem.Call)
	return opts
}

func buildAndCheck(ctx context.Context, opts *Options, r *result.Result) error {
	opts.progress(result.Building, 0)
	memoryIsJudges := opts.Build.MemoryLimit == 0 && opts.Problems[0].Limits.Memory > 0
	opts.Build = BuildOptions(opts.Build, opts.Problems[0])
	if opts.Build.Call != nil && opts.Command != "" {
		return textCallNeedsFile.Errorf()
	}
	program, err := opts.build(ctx)
	if compile, ok := errors.AsType[*build.CompileError](err); ok {
		r.Verdict, r.Err = result.CompileError, errors.New(compile.Output)
		return nil
	}
	if err != nil {
		return err
	}
	defer program.Close()

	j := &job{Options: opts, problem: opts.Problems[0], program: program, result: r, began: time.Now(), memoryIsJudges: memoryIsJudges}
	defer j.addProgramNotes(program)
	defer func() {
		if j.sanitized != nil {
			j.sanitized.Close()
		}
	}()
	if len(opts.Problems) > 1 {
		opts.progress(result.Detecting, 0)
		problem, err := detect(ctx, program, opts)
		if err != nil {
			return err
		}
		j.problem = problem
	}
	r.Problem, r.Validity = j.problem.Name, j.problem.Validity
	return j.run(ctx)
}

func (o *Options) build(ctx context.Context) (*run.Program, error) {
	if o.Command != "" {
		return build.Command(o.Command, o.Build)
	}
	return build.Source(ctx, o.File, o.Build)
}

// A job is one check of one program, whose problem is known.
type job struct {
	*Options
	problem *judge.Problem
	program Runner
	result  *result.Result
	began   time.Time // after the build; the budget counts from here
	// memoryIsJudges means that the memory limit comes from the problem, and not from the user.
	memoryIsJudges bool

	// sanitized is the program built with sanitizers, once that has been needed.
	sanitized *run.Program

	cold       atomic.Bool // the last run that could have been warm was not
	timings    timings
	extraLines extraLines

	// leftUnjudged means that the search met inputs with no answer to be judged by.
	leftUnjudged bool

	mu sync.Mutex // guards what follows
	// shrinking has the runs on small inputs that shrinking made, for the explainers.
	shrinking []judge.Observation
}

// addProgramNotes puts what was learnt in building and running before the other notes.
func (j *job) addProgramNotes(program Runner) {
	notes := slices.DeleteFunc(program.Notes(), func(n note.Note) bool {
		switch n.Code {
		case note.ClassNotMain, note.PublicClass:
			return !j.problem.FromBOJ
		case note.Edited:
			return j.result.Counterexample == nil
		}
		return false
	})
	j.result.Notes = append(notes, j.result.Notes...)
}

func (j *job) run(ctx context.Context) error {
	f, err := j.find(ctx)
	if f == nil {
		return err
	}
	// A failure of ours from here on does not lose the confirmed finding.
	f, unfinished := j.shrink(ctx, f)
	f, err = j.settle(ctx, f)
	if err != nil {
		return err
	}
	j.report(f)
	if unfinished == nil {
		unfinished = j.explain(ctx, f)
	}
	if unfinished != nil && ctx.Err() == nil {
		j.result.AddNote(note.Unfinished, textUnfinished.With(unfinished))
	}
	return nil
}

func (j *job) find(ctx context.Context) (*failure, error) {
	if j.Input != nil {
		return j.tryInput(ctx)
	}
	f, err := j.search(ctx)
	if f != nil || err != nil {
		return f, err
	}
	return j.findOverflow(ctx)
}
