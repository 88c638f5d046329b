package judge

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// An Explainer adds to the result of a finding that is already shrunk and saved. The
// explainers of a problem run in order, for every verdict that has a counterexample,
// and each sees what those before it added.
type Explainer func(context.Context, *Evidence) error

// Evidence is what an Explainer works from.
type Evidence struct {
	Problem *Problem
	Result  *result.Result
	Seed    int64
	// UnboundedNumbers means that the program's whole numbers never wrap, as in Python.
	UnboundedNumbers bool
	// Failure is the fresh run on the counterexample.
	Failure Observation
	// Shrinking has the runs on small inputs that shrinking made, in order.
	Shrinking []Observation
	// Samples has a run for each sample of the problem.
	Samples []Observation
	Subject
}

// A Subject is the program under test, for further runs. None of them is reported as
// a counterexample, so they are warm, and judged by the oracle's quick answer.
type Subject interface {
	// Source returns the user's file and its text, or nothing for a command.
	Source() (name, text string)
	// Observe runs the inputs in order, until they or the time run out or enough, which
	// may be nil, says so. Cases that are set aside are left out.
	Observe(ctx context.Context, inputs []Input, allowed time.Duration, enough func(Observation) bool) ([]Observation, error)
	// Try gives the program another text in place of an input's own, such as one with
	// two columns exchanged, and judges it by that input's answer.
	Try(ctx context.Context, in Input, text string) (Observation, error)
	// Sanitized builds the program with sanitizers and runs it on an input. It returns
	// nil if the language or the toolchain has none.
	Sanitized(ctx context.Context, in Input) (*run.Result, error)
}

// An Observation is one run of the program, judged. After a crash or at a limit,
// Verdict and Origin say so, and Answer is empty.
type Observation struct {
	Input    Input
	Expected string
	Judgement
	Run run.Result
}
