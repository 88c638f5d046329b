// Package diagnose explains a finished finding: what is plainly true of the program,
// which known fault it behaves like, which events its failures need, and on which line
// it crashed. It learns this by running the program.
//
// Every choice of inputs depends on the seed and on counts, so that one seed gives one
// explanation. Time only cuts the work short for a very slow program.
package diagnose

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// ForAny returns the explainers that need no model of the problem's rules.
func ForAny() []judge.Explainer { return knowledge{}.explainers() }

// ForDescription returns the explainers of a problem whose inputs are the values of a
// description. They add clues about its fields to those of ForAny.
func ForDescription(description *spec.Spec) []judge.Explainer {
	p := spec.Problem[struct{}](description)
	return knowledge{
		events: fieldEvents, candidates: judge.InputsOf(p, nil),
		vary: func(r *rand.Rand, in judge.Input) judge.Input { return p.Vary(r, in.(spec.Value)) },
	}.explainers()
}

// A Model is what a built-in problem knows of its own rules.
type Model[I fuzz.Input[I], S any] struct {
	Problem *fuzz.Problem[I, S]
	// Faults and Events put those of Problem into words, index by index.
	Faults []result.KnownFault
	Events []result.Event
	// FirstTurn returns the first turn that has an event, or 0 if it belongs to no turn.
	// It may be nil.
	FirstTurn func(in I, event int) int
	// Tell tells the right run on an input, beside a fault's unless that is nil.
	Tell func(in I, fault *fuzz.Fault[I, S]) *story.Story
	// Empty recognises the inputs in which nothing can happen, and NotEmpty says what the
	// others have, such as "with a fireball". Both may be left out.
	Empty    func(I) bool
	NotEmpty i18n.Text
	// Experiment is a problem's own way to narrow down a wrong answer that no known fault
	// and no plain fact explains. It may be nil.
	Experiment Experiment[I]
}

// An Experiment runs the program on inputs of its own choosing. It returns the fact that
// it found, if any, and whether that is so exact that clues could add nothing.
type Experiment[I any] func(Runner[I]) (fact *note.Note, exact bool, err error)

// A Runner runs the program on valid inputs, in order. It leaves out runs that took too
// long, and stops when the time for explaining is used up.
type Runner[I any] func([]I) ([]judge.Observation, error)

// ForModel returns the explainers of a built-in problem, which include those of ForAny.
// The first sets the counterexample's story.
func ForModel[I fuzz.Input[I], S any](m Model[I, S]) []judge.Explainer {
	p := m.Problem
	k := knowledge{candidates: judge.InputsOf(p, nil)}
	for i := range p.Faults {
		f := &p.Faults[i]
		k.faults = append(k.faults, fault{
			KnownFault: m.Faults[i],
			answer:     func(in judge.Input) string { return oneLine(f.Model.Answer(in.(I))) },
			tell:       func(in judge.Input) *story.Story { return m.Tell(in.(I), f) },
		})
	}
	if p.Observe != nil {
		k.events = func(judge.Input) events {
			e := events{words: m.Events, in: func(in judge.Input) uint64 { return p.Observe(in.(I)) }}
			if m.FirstTurn != nil {
				e.firstTurn = func(in judge.Input, event int) int { return m.FirstTurn(in.(I), event) }
			}
			return e
		}
	}
	if p.Vary != nil {
		k.vary = func(r *rand.Rand, in judge.Input) judge.Input { return p.Vary(r, in.(I)) }
	}
	if m.Empty != nil {
		k.empty, k.notEmpty = func(in judge.Input) bool { return m.Empty(in.(I)) }, m.NotEmpty
	}
	if m.Experiment != nil {
		k.experiment = func(run Runner[judge.Input]) (*note.Note, bool, error) {
			return m.Experiment(func(typed []I) ([]judge.Observation, error) {
				inputs := make([]judge.Input, len(typed))
				for i, in := range typed {
					inputs[i] = in
				}
				return run(inputs)
			})
		}
	}
	tell := func(_ context.Context, e *judge.Evidence) error {
		e.Result.Counterexample.Story = m.Tell(e.Failure.Input.(I), nil)
		return nil
	}
	return append([]judge.Explainer{tell}, k.explainers()...)
}

// knowledge is what is known of a problem beyond judge.Problem. Any part may be missing.
type knowledge struct {
	faults []fault
	// events returns the events that are worth counting for a counterexample.
	events func(counterexample judge.Input) events
	// candidates, which events need, makes inputs quickly. No validator has seen them.
	candidates judge.Inputs
	// vary returns a random relative of an input.
	vary       func(*rand.Rand, judge.Input) judge.Input
	empty      func(judge.Input) bool
	notEmpty   i18n.Text
	experiment Experiment[judge.Input]
}

func (k knowledge) explainers() []judge.Explainer {
	return []judge.Explainer{k.explainBehaviour, locateCrash, sanitizeWrongAnswer}
}

// explainBehaviour goes from the most definite explanation to the least, and stops at
// one that leaves nothing to add.
func (k knowledge) explainBehaviour(ctx context.Context, e *judge.Evidence) error {
	s := newStudy(k, e)
	defer s.sayDebugLines()
	s.sayFailedSamples()
	if v := e.Result.Verdict; v != result.WrongAnswer && v != result.RuntimeError {
		return nil // more runs would each wait for a limit, or prove nothing
	}
	if slices.Contains([]string{judge.WrongCase, judge.WrongOrder, judge.WrongSpacing}, e.Failure.Origin) {
		return nil // the difference says it all
	}
	if e.Problem.ManyAnswers || e.Result.Counterexample != nil && e.Result.Counterexample.NoExpected {
		return s.explainByVerdicts(ctx)
	}
	for _, step := range []func(context.Context) (done bool, err error){
		s.noteFalseCrash,
		s.sayWrapped,
		s.sayEachPassesAlone,
		s.nameFault,
		s.survey,
		s.noteFormat,
		s.sayRightModulo,
		s.findMisreading,
		s.sayAlways,
		s.sayOnlyOneLine,
		s.sayOneAnswer,
		s.sayOnlyValues,
		s.narrowDown,
	} {
		if done, err := step(ctx); done || err != nil {
			return err
		}
	}
	s.sayMostlyFails()
	s.sayOnlyLarge()
	s.sayHowAnswersDiffer()
	s.findNearFault()
	return nil
}

// explainByVerdicts is for outputs that cannot be compared with an expected one.
func (s *study) explainByVerdicts(ctx context.Context) error {
	if s.Problem.Interact != nil {
		return nil // each run starts two processes, and the dialogue says more
	}
	if _, err := s.survey(ctx); err != nil {
		return err
	}
	if seen := s.all(); always(seen, wrong) {
		s.say(note.AlwaysFails, textAlwaysWrong.With(len(seen)))
		return nil
	}
	err := s.findClues(ctx)
	s.sayMostlyFails()
	s.sayOnlyLarge()
	return err
}

// narrowDown tries the problem's own experiment, and then looks for clues.
func (s *study) narrowDown(ctx context.Context) (done bool, err error) {
	// A program that is wrong where nothing happens would fail any experiment, whatever its rules.
	failsEmpty := s.empty != nil && s.empty(s.Failure.Input)
	if s.experiment != nil && wrongAnswer(s.Failure) && !failsEmpty {
		fact, exact, err := s.experiment(func(inputs []judge.Input) ([]judge.Observation, error) {
			seen, err := s.observe(ctx, inputs)
			s.chosen = append(s.chosen, seen...)
			return seen, err
		})
		if fact != nil {
			s.say(fact.Code, fact.Message)
		}
		if exact || err != nil {
			return false, err
		}
	}
	return false, s.findClues(ctx)
}
