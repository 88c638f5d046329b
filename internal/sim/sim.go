// Package sim derives all that is said about a built-in problem from one model of it.
//
// A [Model] plays the problem a turn at a time, under rules that it is given, and
// tells a [Trace] what happens. With the right rules it yields an input's events, its
// cost and its story. With one rule overridden it is a known fault, and the two runs
// side by side show where that fault first goes wrong.
package sim

import (
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Model is one run of a problem whose states are S.
type Model[S any] interface {
	// Step plays one turn. If none is left it changes nothing, and reports false.
	Step() bool
	// State is compared with the solvers' states. It is valid until the next Step.
	State() S
	// Answer returns the numbers to print, one to a line, if the run ended here.
	Answer() []int
	// Picture shows the state. It is valid until the next Step.
	Picture() Picture
}

// A Definition is a built-in problem as its author writes it. I is its input, S its
// state, and R the rules that a fault may override.
type Definition[I fuzz.Input[I], S, R any] struct {
	// Problem needs Name, Number, Read, Solvers, Turns and Equal, and AnswerNumbers if that is
	// more than 1. New fills in Faults, Events and Observe, and Cost and Outline if nil.
	Problem fuzz.Problem[I, S]
	// Inputs may be left out if Problem has all that concerns inputs.
	Inputs Described[I]

	// Keywords in a program's path choose this problem, besides its name and number.
	Keywords []string
	// Probes are small inputs whose answers are unlikely to be printed by chance, the
	// easiest first. A program for another problem should end quickly on them.
	Probes []string

	// Start begins a run on a valid input, which it must not change. The trace is nil
	// when nobody listens, and always under a fault's rules.
	Start  func(in I, rules *R, t *Trace) Model[S]
	Rules  R // the right ones
	Faults []RuleChange[R]
	Events Events

	// Shape gives the dimensions of an input. By default they are the numbers at the head of
	// its description, such as "N=4, M=3".
	Shape func(I) i18n.Message
	Words Words

	// Empty recognises the inputs on which nothing can happen, and NotEmpty says what the
	// others have, such as "with a fireball". Both may be left out.
	Empty    func(I) bool
	NotEmpty i18n.Text
	// Experiment, if any, is the problem's own way to narrow down a wrong answer.
	Experiment diagnose.Experiment[I]
}

// A RuleChange is a known mistake: a change to the right rules.
type RuleChange[R any] struct {
	// Name may end in ":variant". The corpus has the smallest input that exposes the
	// fault under this name, with a hyphen for the colon.
	Name string
	// Cause says what goes wrong, and Hint how to mend it, in a sentence each.
	Cause, Hint i18n.Text
	Override    func(*R)
}

// A Simulation is a built-in problem, ready for the engine and for the reports.
type Simulation[I fuzz.Input[I], S any] struct {
	*fuzz.Problem[I, S]
	Keywords, Probes []string
	Explainers       []judge.Explainer
	// FaultWords and EventWords are the engine's Faults and Events, in both languages.
	FaultWords []result.KnownFault
	EventWords []result.Event
	// Model plays by the right rules, for comparison with the solvers.
	Model fuzz.Subject[I, S]

	shape func(I) i18n.Message
	words Words
	right starter[I, S]
	wrong map[string]starter[I, S] // by the fault's name
}

// A starter begins a run under one set of rules.
type starter[I, S any] func(I, *Trace) Model[S]

// New returns the problem that d defines. The caller may change the result.
func New[I fuzz.Input[I], S, R any](d Definition[I, S, R]) *Simulation[I, S] {
	if d.Inputs.Description != "" {
		describe(&d.Problem, d.Inputs)
	}
	if d.Shape == nil {
		d.Shape = func(in I) i18n.Message { return i18n.Text{En: "%s", Ko: "%s"}.With(d.Problem.Summary(in)) }
	} else {
		d.Problem.Summary = func(in I) string { return d.Shape(in).In(i18n.English) }
	}
	under := func(rules R) starter[I, S] {
		return func(in I, t *Trace) Model[S] { return d.Start(in, &rules, t) }
	}
	p := &Simulation[I, S]{
		Problem: &d.Problem, Keywords: d.Keywords, Probes: d.Probes, EventWords: d.Events.list,
		shape: d.Shape, words: d.Words, right: under(d.Rules), wrong: map[string]starter[I, S]{},
	}
	p.Model = p.subject("model", p.right)
	for _, f := range d.Faults {
		rules := d.Rules
		f.Override(&rules)
		p.wrong[f.Name] = under(rules)
		fault := fuzz.NewFault(p.subject(f.Name, p.wrong[f.Name]), f.Cause.En, f.Hint.En)
		p.Faults = append(p.Faults, fault)
		p.FaultWords = append(p.FaultWords, result.KnownFault{Name: fault.Name, Variant: fault.Variant, Cause: f.Cause, Hint: f.Hint})
	}
	for _, e := range p.EventWords {
		p.Events = append(p.Events, fuzz.Event{Name: e.Name, About: e.About.En})
	}
	p.Observe = func(in I) uint64 { return p.listen(in, &Trace{noting: true}).seen }
	if p.Cost == nil {
		p.Cost = func(in I) int64 { return p.listen(in, &Trace{}).work }
	}
	if p.Outline == nil {
		p.Outline = outline
	}
	var err error
	if p.Problem, err = p.Complete(); err != nil {
		panic(err) // a mistake in the definition, which any test of it meets
	}
	p.Explainers = p.explainers(d.Empty, d.NotEmpty, d.Experiment)
	return p
}

func (p *Simulation[I, S]) explainers(empty func(I) bool, notEmpty i18n.Text, experiment diagnose.Experiment[I]) []judge.Explainer {
	return diagnose.ForModel(diagnose.Model[I, S]{
		Problem: p.Problem, Faults: p.FaultWords, Events: p.EventWords, Empty: empty, NotEmpty: notEmpty, Experiment: experiment,
		FirstTurn: func(in I, event int) int { return max(p.FirstTurns(in)[event], 0) },
		Tell: func(in I, fault *fuzz.Fault[I, S]) *story.Story {
			if fault == nil {
				return p.Tell(in, "")
			}
			return p.Tell(in, fault.Model.Name)
		},
	})
}

// subject returns the runs under one set of rules as a solver.
func (p *Simulation[I, S]) subject(name string, start starter[I, S]) fuzz.Subject[I, S] {
	s := fuzz.Subject[I, S]{Name: name, Steps: start.steps, ReadOnly: true}
	if p.AnswerNumbers > 1 {
		s.Print = func(in I) string { return Join(start.answer(in), "\n") }
	} else {
		s.Solve = func(in I) int { return start.answer(in)[0] }
	}
	return s
}

func (start starter[I, S]) steps(in I) func() (S, bool) {
	m := start(in, nil)
	return func() (S, bool) {
		played := m.Step()
		return m.State(), played
	}
}

func (start starter[I, S]) answer(in I) []int {
	m := start(in, nil)
	for m.Step() {
	}
	return m.Answer()
}

// listen plays the right run for a trace, as long as there is anything new to hear.
func (p *Simulation[I, S]) listen(in I, t *Trace) *Trace {
	for m := p.right(in, t); !t.steady; {
		before := t.work
		t.turn++
		if !m.Step() {
			break
		}
		if t.steady {
			t.work += (t.work - before) * int64(p.Turns(in)-t.turn)
		}
	}
	return t
}

// FirstTurns returns, for each event, the first turn in which it happens on an input:
// 0 if it is true of the input itself, and -1 if it never happens.
func (p *Simulation[I, S]) FirstTurns(in I) []int {
	first := make([]int, len(p.Events))
	for i := range first {
		first[i] = -1
	}
	return p.listen(in, &Trace{noting: true, first: first}).first
}

// Shape returns an input's dimensions in both languages.
func (p *Simulation[I, S]) Shape(in I) i18n.Text { return Fill(p.shape(in)) }

// Fill returns a message as a text with its arguments filled in.
func Fill(m i18n.Message) (t i18n.Text) {
	t.En, t.Ko = m.In(i18n.English), m.In(i18n.Korean)
	return t
}

// Join writes numbers with a separator between them.
func Join(numbers []int, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}

// At returns the cell in a row and column, both counted from 1.
func At(row, col int) story.Point { return story.Point{Row: row, Col: col} }
