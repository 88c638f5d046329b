// Package fuzz is a differential fuzzing engine that names no problem. It
// generates inputs, compares solvers on them, and shrinks what it finds.
//
// A [Problem] plugs one problem in; packages fireballfuzz and tornadofuzz each
// provide one. [Search] and [Problem.Shrink] know a subject only through a
// [Trial], so they serve Go functions and outside processes alike. Package
// fuzztest connects the engine to go test -fuzz.
package fuzz

import (
	"cmp"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// Input is what the engine needs of a problem's input type.
type Input[I any] interface {
	// String returns the input in the judge's text format.
	String() string
	// Validate reports whether the input is within the problem's limits.
	Validate() error
	// Clone returns a copy that shares no memory.
	Clone() I
}

// A Problem describes one problem, with inputs I and states S, to the engine.
// Its functions are safe for concurrent use, and all but Read and Decode take
// valid inputs only. Later releases may add fields.
//
// Name, Read, and Families or Decode are required. Every other field may be left
// out, and its comment says what then happens.
type Problem[I Input[I], S any] struct {
	// Name is the problem's folder in a corpus. Number, if any, is the judge's, and
	// serves as another name.
	Name, Number string
	// Read reads one valid input, and tells skipped, which may be nil, of each
	// caption it passed over.
	Read func(r io.Reader, skipped func(line int, text string)) (I, error)
	// Promise, if not nil, is the part of validity that Validate cannot judge, such
	// as "the answer fits 32 bits". It takes inputs that pass Validate. One that
	// breaks it is drawn again, refused or passed over, and never reaches a subject.
	Promise func(I) error
	// Families generate the inputs. By default there is one, which decodes random bytes.
	Families []Family[I]
	// Decode turns any bytes into a valid input, and Encode is its inverse. With
	// them, go test -fuzz can edit an input value by value. Without, it steers the
	// families alone.
	Decode func([]byte) I
	Encode func(I) []byte
	// Cost estimates the work of the slowest reasonable solver. One unit is a few
	// nanoseconds in Go, and a few hundred in Python. By default it is the length
	// of the text. CostBound, if not nil, is a quick upper bound on it.
	Cost, CostBound func(I) int64
	// Size orders inputs for shrinking, and Summary puts its shape into words. By
	// default both go by the number of values in the text.
	Size    func(I) Size
	Summary func(I) string

	// Solvers are the independent right solvers, the slowest first.
	Solvers []Subject[I, S]
	// Faults are the known mistakes, each variant on its own.
	Faults []Fault[I, S]
	// AnswerNumbers is how many whole numbers an answer has, so that a stored one can
	// be read from among captions. By default it is 1, unless a solver has Print, and
	// then an answer is any text.
	AnswerNumbers int

	// Turns returns how many states a run has. By default a run goes on until its
	// solver ends it.
	Turns func(I) int
	// Equal compares whole states, by default with reflect.DeepEqual. Outline writes
	// two that differ as lines for a diff, and may leave out what they share; by
	// default it prints them with fmt.
	Equal   func(a, b S) bool
	Outline func(want, got S) (wantLines, gotLines []string)
	// Stride and Glance are for states too large to compare whole on every turn.
	// If they and Turns are all set, whole states are compared every Stride turns,
	// and in between Glance compares the part that one turn may change.
	Stride func(I) int
	Glance func(a, b S) bool

	// Reshape are the moves that aim at a smaller shape, the cheapest first, and
	// Polish those that lower values. With neither, shrinking relies on Below.
	Reshape, Polish []Move[I]
	// Below returns a random input of a smaller shape, or false if there is none. By
	// default it draws small members of the families.
	Below func(r *rand.Rand, than I) (I, bool)
	// BelowTries caps the inputs from Below that are tried each time the moves have
	// all stalled. By default it follows from ShrinkOptions.MaxRuns.
	BelowTries int
	// Vary returns a random relative of an input, of a kind that tends to carry a
	// wrong state through to the answer. By default only the families are tried.
	Vary func(r *rand.Rand, in I) I

	// Events are the things that can happen in a run, at most 64. Observe sets
	// bit i if Events[i] happens on an input, and is required if there are any.
	Events  []Event
	Observe func(I) uint64
}

// A Size is compared field by field, and element by element.
type Size struct {
	Shape  [3]int // the dimensions that people quote, such as M, K and N
	Values [4]int // what breaks ties between equal shapes
}

// Compare returns a negative number if s is smaller than t, and 0 if they are equal.
func (s Size) Compare(t Size) int {
	return cmp.Or(s.CompareShape(t), slices.Compare(s.Values[:], t.Values[:]))
}

// CompareShape is like Compare, but ignores Values.
func (s Size) CompareShape(t Size) int { return slices.Compare(s.Shape[:], t.Shape[:]) }

// A Subject is a solver that runs in this process.
type Subject[I, S any] struct {
	Name string
	// Solve returns the answer, and may take shortcuts. Print stands in its place
	// where the answer is not one number: it returns the output, with no line feed
	// at the end. Outputs are the same if their words are, as for a judge.
	Solve func(I) int
	Print func(I) string
	// Steps returns a function that gives the state after each turn in order,
	// then false. A state need stay valid only until the next call. If Steps is
	// nil, the subject is compared by answer alone.
	Steps func(I) func() (S, bool)
	// MaxCost, if not 0, makes the subject sit out costlier inputs, unless it is
	// needed to break a tie.
	MaxCost int64
	// ReadOnly promises that the subject never changes an input. Otherwise each
	// call gets a copy of its own.
	ReadOnly bool
	// Trusted makes the subject's side the right one when no side has a majority.
	// Of several, the first counts.
	Trusted bool
}

// Answer returns the subject's answer as text, from Print or else from Solve.
func (s Subject[I, S]) Answer(in I) string {
	if s.Print != nil {
		return s.Print(in)
	}
	return strconv.Itoa(s.Solve(in))
}

// A Fault is a model of a solver with one known mistake.
type Fault[I, S any] struct {
	// Name is shared by the variants of a fault. Variant is empty for the first.
	Name, Variant string
	// Cause says what goes wrong, and Hint how to mend it, in a line each.
	Cause, Hint string
	// Model behaves as a solver with only this mistake. Its name is Name, or
	// Name:Variant.
	Model Subject[I, S]
}

// NewFault returns the fault that a model stands for, named after the model.
func NewFault[I, S any](model Subject[I, S], cause, hint string) Fault[I, S] {
	name, variant, _ := strings.Cut(model.Name, ":")
	return Fault[I, S]{name, variant, cause, hint, model}
}

// Fault returns the fault whose model has the given name.
func (p *Problem[I, S]) Fault(name string) (Fault[I, S], error) {
	var names []string
	for _, f := range p.Faults {
		if f.Model.Name == name {
			return f, nil
		}
		names = append(names, f.Model.Name)
	}
	return Fault[I, S]{}, i18n.Text{
		En: "%s has no fault %q; its faults are %s",
		Ko: "%s에는 %q라는 실수가 없습니다. 알려진 실수: %s",
	}.Errorf(p.Name, name, strings.Join(names, ", "))
}

// An Event is something that may happen during a run.
type Event struct {
	Name  string // an identifier, such as "wrap-top"
	About string // a short clause, such as "a fireball wraps at the top"
}
