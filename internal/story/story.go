// Package story describes a run on a grid turn by turn, beside a wrong run if
// there is one, and draws it for a terminal. It knows no problem: package sim
// tells the story, and package page draws the same story for a browser.
//
// A story keeps one byte a turn and no states. Views choose the turns they have
// room for and play the run again to reach them, so memory does not grow with
// the length of the run.
package story

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// A Story is the right run on one input. Turns count from 1, and turn 0 is the
// input itself.
type Story struct {
	N       int           // the side of the grid
	Reach   int           // the side of the largest window worth keeping for every turn
	Answer  string        // its numbers, with single spaces
	Weights []Weight      // by turn, from 0
	Fault   *FaultCaption // nil if the right run is told alone
	Words   Words
	Play    func() Player // starts the run afresh, at turn 0
}

// A Weight says how much a turn matters when not all can be shown.
type Weight uint8

// The weights, from least to most.
const (
	Idle      Weight = iota // nothing to tell
	Calm                    // things move, and no more
	Event                   // the problem's main rule applies
	Highlight               // an event of a kind not seen before
)

// A FaultCaption is what became of the wrong run of a known fault.
type FaultCaption struct {
	Name      string
	Answer    string
	Departure *Departure // nil if its states are all right
}

// A Departure is the first turn and cell where the wrong run differs from the right one.
type Departure struct {
	Turn     int
	Row, Col int          // both 0 if the difference is in no cell of the grid
	What     i18n.Message // one sentence: when, where, what is right and what the fault has
}

// Words are the terms in which the views speak of one problem.
type Words struct {
	Title     i18n.Text   // a turn, and how many there are
	Turn      i18n.Text   // one turn, by number
	Turns     i18n.Text   // a range, by its first and last turn
	Idle      i18n.Text   // what is true of idle turns
	Events    i18n.Text   // how many turns of a range are events
	NextEvent i18n.Text   // the label of a button
	Answer    i18n.Text   // the answer, and what it measures
	Actor     i18n.Text   // what stands on a cell whose Role is Actor, if any does
	Fields    []i18n.Text // the names of the Values of one thing on a cell
	Marks     []Mark      // what Cell.Mark refers to
	Print     i18n.Text   // what to print to compare one's own run, as a sentence; by default, the grid after each turn
	TextKey   i18n.Text   // how to read a grid in the terminal
	PageKey   i18n.Text   // how to read a grid on the page
	// Numbers, if not nil, gives the numbers by which the statement names the cells of an n×n grid, or 0.
	Numbers func(n int) [][]int
}

// Turns returns the number of the last turn.
func (s *Story) Turns() int { return len(s.Weights) - 1 }

// Departure returns where the wrong run first differs. It is nil with no
// fault, or if the states never differ.
func (s *Story) Departure() *Departure {
	if s.Fault == nil {
		return nil
	}
	return s.Fault.Departure
}

// DepartsAt reports whether the wrong run first differs in this turn.
func (s *Story) DepartsAt(turn int) bool {
	d := s.Departure()
	return d != nil && d.Turn == turn
}

// Title names a turn.
func (s *Story) Title(turn int) i18n.Message {
	if turn == 0 {
		return i18n.Text{En: "Start", Ko: "처음 상태"}.With()
	}
	return s.Words.Title.With(turn, s.Turns())
}

// Ending gives the right answer, and the fault's.
func (s *Story) Ending() i18n.Message {
	right := s.Words.Answer.With(s.Answer)
	switch f := s.Fault; {
	case f == nil:
		return right
	case f.Departure == nil && f.Answer == s.Answer:
		return i18n.Text{
			En: "%s %s makes no difference on this input.",
			Ko: "%s 이 입력에서는 %s 실수가 드러나지 않습니다.",
		}.With(right, f.Name)
	case f.Departure == nil:
		return i18n.Text{
			En: "%s %s gets every grid right, but answers %s.",
			Ko: "%s %s 실수가 있으면 격자는 끝까지 맞지만 답은 %s입니다.",
		}.With(right, f.Name, f.Answer)
	case f.Answer == s.Answer:
		return i18n.Text{
			En: "%s %s still reaches it on this input.",
			Ko: "%s 이 입력에서는 %s 실수가 있어도 답은 같습니다.",
		}.With(right, f.Name)
	default:
		return i18n.Text{
			En: "%s %s answers %s.",
			Ko: "%s %s 실수가 있으면 %s입니다.",
		}.With(right, f.Name, f.Answer)
	}
}

// Gap says what happens in turns that a view leaves out, and reports whether any
// of them has something to tell.
func (s *Story) Gap(from, to int) (what i18n.Message, folded bool) {
	turns := s.Words.Turns.With(from, to)
	if from == to {
		turns = s.Words.Turn.With(from)
	}
	events := 0
	for _, w := range s.Weights[from : to+1] {
		folded = folded || w != Idle
		if w >= Event {
			events++
		}
	}
	if !folded {
		return i18n.Text{En: "%s: %s", Ko: "%s: %s"}.With(turns, s.Words.Idle), false
	}
	return i18n.Text{En: "%s not shown (%s)", Ko: "%s 생략 (%s)"}.With(turns, s.Words.Events.With(events)), true
}
