// Package kit defines all that the commands need to know about one problem.
package kit

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Kit is a problem, with what it takes to recognise it and to talk about it.
type Kit[I fuzz.Input[I], S any] struct {
	*fuzz.Problem[I, S]
	// Keywords in a file's path suggest this problem, besides its name and number.
	Keywords []string
	// Probes are small inputs whose answers are unlikely to be printed by chance,
	// the easiest first. A program for another problem should end quickly on them.
	Probes []string
	Tell   func(I, *story.Rival[I, S]) *story.Story

	// These are lists rather than maps, which would be built at every start.
	KoreanFaults []FaultKo
	KoreanEvents [][2]string // an event's name, and its clause
	KoreanShape  []string    // each word that Summary uses, followed by its Korean
}

// A FaultKo is the Korean for the fault whose model has a name.
type FaultKo struct{ Model, Cause, Hint string }

// Describe returns a fault in words.
func (k *Kit[I, S]) Describe(f fuzz.Fault[I, S]) result.Fault {
	words := result.Fault{Name: f.Name, Variant: f.Variant}
	words.Cause.En, words.Hint.En = f.Cause, f.Hint
	for _, ko := range k.KoreanFaults {
		if ko.Model == f.Model.Name {
			words.Cause.Ko, words.Hint.Ko = ko.Cause, ko.Hint
		}
	}
	return words
}

// Event returns event i in words.
func (k *Kit[I, S]) Event(i int) result.Event {
	words := result.Event{Name: k.Events[i].Name}
	words.About.En = k.Events[i].About
	for _, ko := range k.KoreanEvents {
		if ko[0] == words.Name {
			words.About.Ko = ko[1]
		}
	}
	return words
}

// Shape returns an input's summary in each language.
func (k *Kit[I, S]) Shape(in I) (words i18n.Text) {
	words.En = k.Summary(in)
	words.Ko = strings.NewReplacer(k.KoreanShape...).Replace(words.En)
	return words
}

// TellAgainst tells the right run on an input beside a fault's.
func (k *Kit[I, S]) TellAgainst(in I, f fuzz.Fault[I, S]) *story.Story {
	return k.Tell(in, &story.Rival[I, S]{Name: f.Model.Name, Answer: f.Model.Solve(in), Steps: f.Model.Steps})
}
