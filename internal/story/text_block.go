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
	withRival []string // for the departure only: a longer form with the rival's grid
	shortened bool
}

// croppedSide shows all that one turn can touch around a cell, with a margin, and
// usually leaves room for the words beside it.
const croppedSide = 7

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
	if !t.DepartsAt(turn) {
		b.lines = append(b.lines, t.beside(t.drawGrid(right, window, nil), told.Lines)...)
		return b
	}

	wrong := p.RivalBoard()
	differs := func(at Point) bool { return !right.At(at).Same(wrong.At(at)) }
	what := t.wrap(i18n.Text{En: "≠ %s", Ko: "≠ %s"}.With(t.Departure().What), t.Style.Red)
	b.lines = slices.Concat(b.lines, t.beside(t.drawGrid(right, window, differs), told.Lines), what)
	b.withRival = slices.Concat(b.lines, t.beside(t.drawGrid(wrong, window, differs), []Line{
		{Tone: Strong, Text: i18n.Text{En: "The grid with %s:", Ko: "%s 실수가 있을 때의 격자:"}.With(t.Fault.Name)},
		{Text: wrong.Caption},
		{Tone: Aside, Text: i18n.Text{En: "[ ] marks the cells that differ.", Ko: "[ ] 표시는 서로 다른 칸입니다."}.With()},
	}))
	return b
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
	if w = t.Window(focus, croppedSide); !fits(w) {
		w = t.Window(focus, croppedSide-2)
	}
	return w, cropped
}
