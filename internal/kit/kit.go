// Package kit defines all that the commands need to know about one problem.
package kit

import (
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

	Tell     func(I, *fuzz.Fault[I, S]) *story.Story
	Describe func(fuzz.Fault[I, S]) result.Fault
	Event    func(int) result.Event
	Shape    func(I) i18n.Text
}

// TellAgainst tells the right run on an input beside a fault's.
func (k *Kit[I, S]) TellAgainst(in I, f fuzz.Fault[I, S]) *story.Story { return k.Tell(in, &f) }
