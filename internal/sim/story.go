package sim

import (
	"math"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// An actor takes about N² turns on N² cells. So on a grid wider than wholeGrid, only a
// window of the side nearby is kept for each turn. What lies within inView cells of the
// actor is in every view's window.
const (
	wholeGrid = 21
	nearby    = 7
	inView    = 2
)

// Tell returns the story of a valid input, beside the run of the named fault, or alone
// if there is no fault of that name. The input must not change while it is in use.
func (p *Simulation[I, S]) Tell(in I, fault string) *story.Story {
	t := &Trace{noting: true}
	m := p.right(in, t)
	start := m.Picture()
	s := &story.Story{N: start.Side, Reach: start.Side, Weights: make([]story.Weight, p.Turns(in)+1), Words: p.words.forViews()}
	if start.Actor != (story.Point{}) && s.N > wholeGrid {
		s.Reach = nearby
	}
	for turn := 1; turn < len(s.Weights); turn++ {
		known := t.seen
		t.weight = story.Idle
		m.Step()
		if t.seen == known {
			t.weight = min(t.weight, story.Event)
		}
		s.Weights[turn] = t.weight
	}
	s.Answer = Join(m.Answer(), " ")

	wrong := p.wrong[fault]
	if wrong != nil {
		s.Fault = &story.FaultCaption{Name: fault, Answer: Join(wrong.answer(in), " "), Departure: p.Departure(in, fault)}
	}
	s.Play = func() story.Player { return p.play(in, wrong, s.Departure()) }
	return s
}

// A player is a story.Player. It listens only to the turns that it stops at, and plays
// the wrong run only when that is looked at.
type player[S any] struct {
	words     Words
	departure *story.Departure
	trace     *Trace

	right, wrong Model[S]
	wrongTurns   int // how many the wrong run has played
}

func (p *Simulation[I, S]) play(in I, wrong starter[I, S], d *story.Departure) *player[S] {
	pl := &player[S]{words: p.words, departure: d, trace: &Trace{told: newAccount()}}
	pl.right = p.right(in, pl.trace)
	if wrong != nil {
		pl.wrong = wrong(in, nil)
	}
	return pl
}

func (p *player[S]) Seek(turn int) {
	for t := p.trace; t.turn < turn; p.right.Step() {
		t.turn, t.told = t.turn+1, nil
		if t.turn == turn {
			t.told = newAccount()
		}
	}
}

// seekWrong brings the wrong run up to a turn, and reports false if it ends before.
func (p *player[S]) seekWrong(turn int) bool {
	for p.wrongTurns < turn && p.wrong.Step() {
		p.wrongTurns++
	}
	return p.wrongTurns == turn
}

func (p *player[S]) Narrate(limit int) story.Narration {
	if limit == 0 {
		limit = math.MaxInt
	}
	var departs, none story.Point
	if d := p.departure; d != nil && d.Turn == p.trace.turn {
		departs = At(d.Row, d.Col)
	}
	n := p.trace.told.narrate(limit, departs, p.words.leftOut)
	actor := p.right.Picture().Actor
	switch near := max(departs.Row-actor.Row, actor.Row-departs.Row, departs.Col-actor.Col, actor.Col-departs.Col) <= inView; {
	case actor != none && (departs == none || near):
		n.Focus = actor
	case departs != none:
		n.Focus = departs
	}
	if n.Summary.IsZero() {
		n.Summary = p.Board().Caption
	}
	return n
}

func (p *player[S]) Board() story.Board {
	return p.right.Picture().board(p.words.Story.Actor, p.trace.told.touched)
}

func (p *player[S]) FaultBoard() story.Board {
	running := p.seekWrong(p.trace.turn)
	b := p.wrong.Picture().board(p.words.Story.Actor, nil)
	if !running {
		b.Caption = i18n.Text{En: "%s (stopped after %s)", Ko: "%s (%s까지만 진행)"}.With(b.Caption, p.words.turn(p.wrongTurns))
	}
	return b
}
