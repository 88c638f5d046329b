package sim

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Contraster is a Model that words a departure itself, because its cells hold several
// things each. Otherwise the first value that differs between the pictures is named.
type Contraster[S any] interface {
	// Contrast says how the state of the named fault differs from the model's own, and
	// on which cell.
	Contrast(wrong S, name string) (at story.Point, what i18n.Message)
}

// Departure returns where a fault's run on an input first leaves the right one. It is
// nil if all its states are right, or if there is no such fault.
func (p *Simulation[I, S]) Departure(in I, fault string) *story.Departure {
	wrong := p.wrong[fault]
	if wrong == nil {
		return nil
	}
	turn := p.FirstDifference(in, p.right.steps, wrong.steps)
	if turn == 0 {
		return nil
	}
	if last := p.Turns(in); turn > last {
		return &story.Departure{Turn: last, What: i18n.Text{
			En: "The run should end after %s, but %s goes on.",
			Ko: "%s에서 끝나야 하지만, %s 실수가 있으면 계속 진행합니다.",
		}.With(p.words.turn(last), fault)}
	}
	pl := p.play(in, wrong, nil)
	pl.Seek(turn)
	at, what := pl.contrast(fault)
	return &story.Departure{Turn: turn, Row: at.Row, Col: at.Col, What: what}
}

// contrast words how the two runs differ after the current turn. Causes go before their
// effects: the actor's path, then the cells, then the totals.
func (p *player[S]) contrast(name string) (at story.Point, what i18n.Message) {
	running := p.seekWrong(p.trace.turn)
	right, wrong := p.right.Picture(), p.wrong.Picture()
	title, actor := p.words.forViews().Turn.With(p.trace.turn), topic(p.words.Story.Actor)
	switch own, ok := p.right.(Contraster[S]); {
	case !running && right.Actor != at:
		return at, i18n.Text{
			En: "%s should take %s to %s, but %s has stopped on %s.",
			Ko: "%s에서 %s %s 칸으로 가야 하지만, %s 실수가 있으면 %s 칸에서 멈춥니다.",
		}.With(title, actor, right.Actor, name, wrong.Actor)
	case !running:
		return at, i18n.Text{
			En: "%s should be played, but %s has already stopped.",
			Ko: "%s도 진행해야 하지만, %s 실수가 있으면 그 전에 멈춥니다.",
		}.With(title, name)
	case right.Actor != wrong.Actor:
		return right.Actor, i18n.Text{
			En: "%s should take %s to %s, but %s takes it to %s.",
			Ko: "%s에서 %s %s 칸으로 가야 하지만, %s 실수가 있으면 %s 칸으로 갑니다.",
		}.With(title, actor, right.Actor, name, wrong.Actor)
	case ok:
		return own.Contrast(p.wrong.State(), name)
	}
	return p.contrastValues(right, wrong, name)
}

func (p *player[S]) contrastValues(right, wrong Picture, name string) (story.Point, i18n.Message) {
	turn, at := subject(p.words.turn(p.trace.turn)), p.differingCell(right, wrong)
	if at != (story.Point{}) {
		for i, field := range p.words.Story.Fields {
			switch want, got := value(right.At(at), i), value(wrong.At(at), i); {
			case want == got:
			case right.At(at).Same(story.Cell{}) && at != right.Actor:
				return at, i18n.Text{
					En: "After %s, %s should be empty, but with %s the %s there is %d.",
					Ko: "%s 끝나면 %s 칸은 비어 있어야 하지만, %s 실수가 있으면 %s %d입니다.",
				}.With(turn, at, name, subject(field), got)
			default:
				return at, i18n.Text{
					En: "After %s, the %s on %s should be %d, but %s has %d.",
					Ko: "%[1]s 끝나면 %[3]s 칸의 %[2]s %[4]d입니다. 그런데 %[5]s 실수가 있으면 %[6]d입니다.",
				}.With(turn, topic(field), at, want, name, got)
			}
		}
		return at, p.words.contrastMarks(turn, at, right.At(at).Mark, wrong.At(at).Mark, name)
	}
	for i, want := range right.Totals {
		if got := wrong.Totals[i]; want != got {
			return at, i18n.Text{
				En: "After %s, the %s should be %d, but %s has %d.",
				Ko: "%s 끝나면 %s %d입니다. 그런데 %s 실수가 있으면 %d입니다.",
			}.With(turn, topic(want.Name), want.Value, name, got.Value)
		}
	}
	return at, i18n.Text{En: "After %s, %s has a wrong state.", Ko: "%s 끝나면, %s 실수가 있을 때 상태가 달라집니다."}.With(turn, name)
}

func (w Words) contrastMarks(turn i18n.Text, at story.Point, want, got int, name string) i18n.Message {
	switch {
	case want != 0 && got != 0 && want != got:
		return i18n.Text{
			En: "After %s, %s should have %s, but with %s it has %s.",
			Ko: "%s 끝나면 %s 칸에 %s 있어야 하지만, %s 실수가 있으면 %s 있습니다.",
		}.With(turn, at, subject(w.Story.Marks[want-1].Name), name, subject(w.Story.Marks[got-1].Name))
	case want != got && want != 0:
		return i18n.Text{
			En: "After %s, %s should have %s, but with %s it does not.",
			Ko: "%s 끝나면 %s 칸에 %s 있어야 하지만, %s 실수가 있으면 없습니다.",
		}.With(turn, at, subject(w.Story.Marks[want-1].Name), name)
	case want != got:
		return i18n.Text{
			En: "After %s, %s should not have %s, but with %s it does.",
			Ko: "%s 끝나면 %s 칸에 %s 없어야 하지만, %s 실수가 있으면 있습니다.",
		}.With(turn, at, subject(w.Story.Marks[got-1].Name), name)
	}
	return i18n.Text{En: "After %s, %s is wrong with %s.", Ko: "%s 끝나면 %s 칸이 %s 실수 때문에 달라집니다."}.With(turn, at, name)
}

// value returns a cell's number for a field. An empty cell has 0 for all.
func value(c story.Cell, field int) int {
	if field < len(c.Values) {
		return c.Values[field]
	}
	return 0
}

// differingCell returns a cell that the pictures disagree on, or none. The later the turn
// touched a cell, the later it is chosen: what is worked out last, such as a remainder,
// is wrong whenever anything before it is.
func (p *player[S]) differingCell(right, wrong Picture) (first story.Point) {
	touched := p.trace.told.touched
	for i := range right.Side * right.Side {
		at := At(i/right.Side+1, i%right.Side+1)
		if (first.Row == 0 || touched[at] < touched[first]) && !right.At(at).Same(wrong.At(at)) {
			first = at
		}
	}
	return first
}
