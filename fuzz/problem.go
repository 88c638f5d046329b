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
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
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
type Problem[I Input[I], S any] struct {
	// Name is the problem's folder in a corpus. Number is the judge's, and serves
	// as another name.
	Name, Number string
	// Read reads one valid input, and tells skipped of each caption it passed over.
	Read func(r io.Reader, skipped func(line int, text string)) (I, error)
	// Decode turns any bytes into a valid input, and Encode is its inverse.
	Decode func([]byte) I
	Encode func(I) []byte
	// Cost estimates the work of the slowest reasonable solver. One unit is a
	// few nanoseconds in Go, and a few hundred in Python.
	Cost func(I) int64
	// CostBound is a quick upper bound on Cost, and may be nil.
	CostBound func(I) int64
	// Size orders inputs for shrinking, and Summary puts its shape into words.
	Size    func(I) Size
	Summary func(I) string

	// Solvers are the independent right solvers, the slowest first.
	Solvers []Subject[I, S]
	// Faults are the known mistakes, each variant on its own.
	Faults []Fault[I, S]

	// Turns returns how many states a run has.
	Turns func(I) int
	// Equal compares whole states. Outline writes two that differ as lines for a
	// diff, and may leave out what they share.
	Equal   func(a, b S) bool
	Outline func(want, got S) (wantLines, gotLines []string)
	// Stride and Glance are for states too large to compare whole on every turn,
	// and may both be nil. Whole states are then compared every Stride turns,
	// and in between Glance compares the part that one turn may change.
	Stride func(I) int
	Glance func(a, b S) bool

	// Families generate the inputs.
	Families []Family[I]
	// Reshape are the moves that aim at a smaller shape, the cheapest first, and
	// Polish those that lower values.
	Reshape, Polish []Move[I]
	// Below returns a random input of a smaller shape, or false if there is none.
	Below func(r *rand.Rand, than I) (I, bool)
	// Vary returns a random relative of an input, of a kind that tends to carry
	// a wrong state through to the answer.
	Vary func(r *rand.Rand, in I) I

	// Events are the things that can happen in a run, at most 64. Observe sets
	// bit i if Events[i] happens on an input.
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
	// Solve returns the answer, and may take shortcuts.
	Solve func(I) int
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
	return Fault[I, S]{}, fmt.Errorf("%s has no fault %q; its faults are %s", p.Name, name, strings.Join(names, ", "))
}

// An Event is something that may happen during a run.
type Event struct {
	Name  string // an identifier, such as "wrap-top"
	About string // a short clause, such as "a fireball wraps at the top"
}
