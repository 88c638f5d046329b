package fuzz

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// A Trial tries one valid input, and returns nil if nothing is wrong. An error
// means that the trial itself could not be held.
type Trial[I any] func(ctx context.Context, in I) (*Finding[I], error)

// A Kind is a way of failing. A Trial may define kinds of its own.
type Kind string

// The kinds that Problem.Compare finds.
const (
	WrongAnswer Kind = "wrong-answer"
	WrongState  Kind = "wrong-state" // the states differ, and the answers do not
	Panic       Kind = "panic"
	Hang        Kind = "hang"
)

// A Finding is an input on which a subject fails.
type Finding[I any] struct {
	Input I
	Kind  Kind
	// Origin tells apart failures of one kind: the place of a panic, an exception
	// and its line, or what is wrong with an output. Shrinking keeps it.
	Origin string
	// Subject is the odd one out, or empty if no side has a majority.
	Subject string
	// Others are the subjects it was compared with.
	Others []string
	// Expected and Got are the answers of the majority and of the odd one out,
	// as far as they are known.
	Expected, Got string
	// Turn is the first turn after which the states differ, or 0.
	Turn int
	// Detail has anything else to say, such as a panic's message.
	Detail string
	// Data is the Trial's own. The engine carries it along, and never looks at it.
	Data any

	states func() States // lazy, since it costs hundreds of comparisons
}

// States are two subjects' states, as lines for a diff.
type States struct {
	WantFrom, GotFrom string // the subjects' names
	Want, Got         []string
}

// States returns the states that differ after Turn, or none if Turn is 0.
func (f *Finding[I]) States() States {
	if f.states == nil {
		return States{}
	}
	return f.states()
}

// String says in one line who failed and how.
func (f *Finding[I]) String() string {
	others := strings.Join(f.Others, ", ")
	switch {
	case f.Kind == Panic:
		words := fmt.Sprintf("%s panics: %s", cmp.Or(f.Subject, "a solver"), f.Detail)
		if f.Origin != "" {
			words += " (at " + f.Origin + ")"
		}
		return words
	case f.Kind == Hang:
		return fmt.Sprintf("%s hangs: %s", cmp.Or(f.Subject, "a solver"), f.Detail)
	case f.Subject == "":
		return fmt.Sprintf("%s disagree, with no majority (%s)", others, f.Detail)
	case f.Kind == WrongState:
		return fmt.Sprintf("%s disagrees with %s (state-only: all answer %s)", f.Subject, others, inOneLine(f.Expected))
	}
	return fmt.Sprintf("%s disagrees with %s: it answers %s, not %s", f.Subject, others, inOneLine(f.Got), inOneLine(f.Expected))
}

func inOneLine(answer string) string {
	const most = 80
	line := []rune(strings.Join(strings.Fields(answer), " "))
	if len(line) > most {
		line = append(line[:most], '…')
	}
	return string(line)
}

// Repeats reports whether f is the same failure as an earlier one: the same
// subject, failing in the same way and from the same origin, or showing a wrong
// state in its answer. A nil f repeats nothing.
func (f *Finding[I]) Repeats(earlier *Finding[I]) bool {
	return f != nil && f.Subject == earlier.Subject &&
		(f.Kind == earlier.Kind && f.Origin == earlier.Origin || f.Kind == WrongAnswer && earlier.Kind == WrongState)
}
