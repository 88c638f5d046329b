package story

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// A block is one turn, drawn for the terminal.
type block struct {
	turn      int
	lines     []string
	rivalGrid []string // for the departure only: what follows lines if there is room
	shortened bool
}

// The sides of a cropped grid: five cells show all that a turn can touch around
// one of them, and seven add a margin.
const (
	tightSide   = 5
	croppedSide = 7
)

// drawBlock draws the player's turn with about limit lines of words, or with all
// of them if limit is 0.
func (t *textView) drawBlock(p Player, turn, limit int) block {
	told, right := p.Narrate(limit), p.Board()
	window, cropped := t.chooseWindow(right, told.Focus, limit)
	b := block{turn: turn, shortened: told.Shortened || cropped}
	b.lines = t.wrap(i18n.Text{En: "── %s: %s", Ko: "── %s: %s"}.With(t.Title(turn), told.Summary), t.Style.Bold)
	if window.Side < t.N {
		told.Lines = append(told.Lines, Line{Tone: Aside, Text: i18n.Text{
			En: "(grid: part of %d×%d)",
			Ko: "(격자는 %d×%d 중 일부)",
		}.With(t.N, t.N)})
	}
	if t.DepartsAt(turn) {
		t.drawDeparture(&b, right, p.RivalBoard(), window, told.Lines)
	} else {
		b.lines = append(b.lines, t.beside(t.drawGrid(right, window, nil), told.Lines)...)
	}
	return b
}

// drawDeparture completes the block of the turn in which the rival goes wrong.
func (t *textView) drawDeparture(b *block, right, wrong Board, w Window, lines []Line) {
	differing := map[Point]bool{}
	for i := range w.Side * w.Side {
		if at := w.At(i/w.Side, i%w.Side); !right.At(at).Same(wrong.At(at)) {
			differing[at] = true
		}
	}
	what := i18n.Text{En: "≠ %s", Ko: "≠ %s"}
	if len(differing) > 0 {
		what = i18n.Text{En: "≠ %s Bracketed cells differ.", Ko: "≠ %s 대괄호는 달라지는 칸입니다."}
	}
	b.lines = slices.Concat(b.lines, t.beside(t.drawGrid(right, w, differing), lines), t.wrap(what.With(t.Departure().What), t.Style.Red))
	if len(differing) > 0 {
		b.rivalGrid = t.beside(t.drawGrid(wrong, w, differing), []Line{
			{Text: i18n.Text{En: "The grid with %s:", Ko: "%s 실수가 있을 때의 격자:"}.With(t.Fault.Name)},
			{Text: wrong.Caption},
		})
	}
}

// chooseWindow returns the whole grid if there is room, and else the cells around
// focus. It reports whether the limit on lines alone forced the crop.
func (t *textView) chooseWindow(b Board, focus Point, limit int) (w Window, cropped bool) {
	fits := func(w Window) bool {
		const narrowestColumn, brackets = 3, 6
		return w.Side*narrowestColumn < t.Width && term.Width(t.drawGrid(b, w, nil)[0])+brackets <= t.Width
	}
	if whole := t.Window(focus, t.N); fits(whole) {
		if limit == 0 || t.N <= max(croppedSide, limit*2/3) {
			return whole, false
		}
		cropped = true
	}
	if w = t.Window(focus, croppedSide); limit == minTurnLines || !fits(w) {
		w = t.Window(focus, tightSide)
	}
	return w, cropped
}
