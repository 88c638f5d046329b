package result

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Difference is the first place where an output departs from the answer.
type Difference struct {
	// What says it in a sentence: the line and token, what is right and what was
	// printed; or what a checker said.
	What i18n.Message
	// Expected and Got are the lines around that place. Both are empty for a checker.
	Expected, Got Excerpt
}

// An Excerpt is a few lines of an output, with long ones cut around the place that matters.
type Excerpt struct {
	First int // the number of Lines[0], from 1
	Lines []string
	// Lines[At][From:To] is the token that differs. At is len(Lines) if the output ends before it.
	At, From, To int
}

// A Crash is where in the user's own file a run ended. The cause may lie elsewhere.
type Crash struct {
	Kind string // such as "IndexError", "SIGSEGV" or "heap-buffer-overflow"
	File string
	Line int    // 0 if it is not known
	Text string // that line of the source
	// Sanitized means that this comes from a second run, built with sanitizers. They stop
	// at the first error, which may come before the place where the plain build crashed.
	Sanitized bool
}

// A Diagnosis compares a program's answers with the models of the known faults.
type Diagnosis struct {
	Fits []Fit
	// Probes is how many inputs the models that fit were compared on.
	Probes int
	// Undecided means that a model fitted so far, but on too few inputs to name it.
	Undecided bool
	// Near, if Fits is empty, may be a fault that explains nearly all failures.
	Near *NearFit
}

// A Fit is a fault whose model agreed with the program on every probe.
type Fit struct {
	KnownFault
	Telling   int // the probes on which the model is wrong
	Departure *story.Departure
}

// A NearFit is a fault whose model gave the program's answer on most of the inputs
// that it failed. That is no diagnosis.
type NearFit struct {
	KnownFault
	Explained, Failures int
	// Spared counts the inputs that the model fails and the program passes.
	Spared int
	// Sentence says all this, with the counts.
	Sentence i18n.Message
}

// A KnownFault is a known mistake, in words.
type KnownFault struct {
	Name, Variant string
	Cause, Hint   i18n.Text
}

// ID returns the name that --fault takes.
func (f KnownFault) ID() string {
	if f.Variant == "" {
		return f.Name
	}
	return f.Name + ":" + f.Variant
}

// An Event is something that may happen during a run.
type Event struct {
	Name string
	// About is a short clause for lists. When reads within a sentence: "when …", "… 때".
	About, When i18n.Text
	// Size marks an event that speaks only of the input's size, and of no rule.
	Size bool
}

// An EventCount says how many cases had an event.
type EventCount struct {
	Event
	Cases int
}

// A Clue is an event that separates failing cases from passing ones. Each clue
// after the first counts only the cases that have all the events before it.
type Clue struct {
	Event
	// Sentence speaks of the rule, and leaves the counts to the view.
	Sentence i18n.Message
	// Turn is the first turn of the counterexample that has the event, or 0.
	Turn int

	FailedWith, With       int
	FailedWithout, Without int
}
