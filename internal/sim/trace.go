package sim

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// An Event is something that may happen in a run, by its place in an Events.
type Event uint8

// Events lists the events of one problem. The zero value is an empty list.
type Events struct{ list []result.Event }

// maxEvents is how many bits fuzz.Problem.Observe has.
const maxEvents = 64

// Add declares an event. About is a short clause for lists, such as "fireballs meet".
// When reads within a sentence: "when fireballs meet on a cell", "… 만날 때".
func (e *Events) Add(name string, about, when i18n.Text) Event {
	if len(e.list) == maxEvents {
		panic("sim: too many events")
	}
	e.list = append(e.list, result.Event{Name: name, About: about, When: when})
	return Event(len(e.list) - 1)
}

// AddSize declares an event that speaks only of the input's size, and of no rule.
func (e *Events) AddSize(name string, about, when i18n.Text) Event {
	event := e.Add(name, about, when)
	e.list[event].Size = true
	return event
}

// A Trace hears what happens in a run. What a model tells it in Start belongs to turn 0.
//
// Every method may be called on a nil Trace, and then costs one comparison. Its
// arguments are still worked out, so put what takes a loop or makes words behind
// Noting or Telling.
type Trace struct {
	turn   int
	work   int64
	steady bool

	noting bool
	seen   uint64       // a bit for each event so far
	first  []int        // by event, if anyone asks
	weight story.Weight // of this turn

	told *account // of this turn, or nil if nobody reads it
}

// Noting reports whether Note and Weigh are heard.
func (t *Trace) Noting() bool { return t != nil && t.noting }

// Telling reports whether Summarize, Say and Touch are heard.
func (t *Trace) Telling() bool { return t != nil && t.told != nil }

// Work adds to the run's cost, in the unit of fuzz.Problem.Cost: about one cell visited.
func (t *Trace) Work(amount int) {
	if t != nil {
		t.work += int64(amount)
	}
}

// Steady promises that every later turn takes this turn's work and has no new event, so
// that those who listen only for these can stop.
func (t *Trace) Steady() {
	if t != nil {
		t.steady = true
	}
}

// Note records an event if it happened.
func (t *Trace) Note(e Event, happened bool) {
	if t == nil || !happened || t.seen>>e&1 == 1 {
		return
	}
	t.seen |= 1 << e
	if t.first != nil {
		t.first[e] = t.turn
	}
}

// Weigh raises this turn's weight, if something happened. A turn that is never weighed
// is idle, and views skip it. Highlight counts as Event, unless the turn also has an
// event that no turn before it had.
func (t *Trace) Weigh(w story.Weight, happened bool) {
	if t != nil && happened {
		t.weight = max(t.weight, w)
	}
}

// Summarize gives this turn's heading.
func (t *Trace) Summarize(words i18n.Text, args ...any) {
	if t.Telling() {
		t.told.summary = words.With(args...)
	}
}

// Say adds a line that is always shown. A turn should have only a few of them.
func (t *Trace) Say(tone story.Tone, words i18n.Text, args ...any) {
	t.SayAt(story.Point{}, tone, words, args...)
}

// SayAt adds a line about one cell. A turn may have thousands: a view with less room
// keeps those of the cell where a fault departs, and then the cells with Strong lines.
func (t *Trace) SayAt(at story.Point, tone story.Tone, words i18n.Text, args ...any) {
	if t.Telling() {
		t.told.add(at, story.Line{Text: words.With(args...), Tone: tone})
	}
}

// Touch marks a cell that the problem's main rule changed in this turn.
func (t *Trace) Touch(at story.Point) {
	if t.Telling() {
		t.told.touched[at] = len(t.told.touched) + 1
	}
}

// Touched reports whether Touch has marked a cell in this turn.
func (t *Trace) Touched(at story.Point) bool { return t.Telling() && t.told.touched[at] > 0 }
