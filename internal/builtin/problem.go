package builtin

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// An Entry does each command's job for one built-in problem.
type Entry interface {
	crosscheck.Jobs
	Faults() []result.KnownFault
	// Explain tells the run on an input, beside a fault's if one is named.
	Explain(src judge.Source, fault string) (Explanation, error)
	// Judge returns the problem as check needs it.
	Judge() *judge.Problem
	// SolvedBy returns the problem's inputs, with one solver for its oracle.
	SolvedBy(solver string) (*judge.Problem, error)
}

// An Explanation is a run, with what it is a run of.
type Explanation struct {
	Input   string
	Summary i18n.Text
	Story   *story.Story
	Fault   *result.KnownFault
}

// An entry is the Entry of one with inputs I and states S.
type entry[I fuzz.Input[I], S any] struct {
	crosscheck.Jobs
	sim *sim.Simulation[I, S]
}

func register[I fuzz.Input[I], S any](newProblem func() *sim.Simulation[I, S]) func() Entry {
	return func() Entry {
		p := newProblem()
		return entry[I, S]{crosscheck.For(p.Problem, p.Shape), p}
	}
}

func (e entry[I, S]) Faults() []result.KnownFault { return e.sim.FaultWords }

func (e entry[I, S]) Explain(src judge.Source, fault string) (Explanation, error) {
	if _, err := e.sim.Fault(fault); fault != "" && err != nil {
		return Explanation{}, err
	}
	in, err := crosscheck.ReadSource(e.sim.Problem, src)
	if err != nil {
		return Explanation{}, err
	}
	x := Explanation{Input: in.String(), Summary: e.sim.Shape(in), Story: e.sim.Tell(in, fault)}
	for _, words := range e.sim.FaultWords {
		if words.ID() == fault {
			x.Fault = &words
		}
	}
	return x, nil
}
