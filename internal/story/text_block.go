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
	faultGrid []string // for the departure only: what follows lines if there is room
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
	told, boards := p.Narrate(limit), []Board{p.Board()}
	if t.DepartsAt(turn) {
		boards = append(boards, p.FaultBoard())
	}
	g, cropped := t.fitGrids(boards, told.Focus, limit)
	if g.side < t.N {
		told.Lines = append(told.Lines, Line{Tone: Aside, Text: i18n.Text{
			En: "(grid: part of %d×%d)",
			Ko: "(격자는 %d×%d 중 일부)",
		}.With(t.N, t.N)})
	}
	title := i18n.Text{En: "── %s: %s", Ko: "── %s: %s"}
	if turn > 0 && slices.Contains(t.Clues, turn) {
		title = i18n.Text{En: "── %s (see the clues): %s", Ko: "── %s (단서 참고): %s"}
	}
	heading := t.wrap(title.With(t.Title(turn), told.Summary), t.Style.Bold)
	b := block{turn: turn, lines: slices.Concat(heading, t.beside(g.right, told.Lines)), shortened: told.Shortened || cropped}
	if !t.DepartsAt(turn) {
		return b
	}
	what := i18n.Text{En: "≠ %s", Ko: "≠ %s"}
	if g.wrong != nil {
		what = i18n.Text{En: "≠ %s Bracketed cells differ.", Ko: "≠ %s 대괄호는 달라지는 칸입니다."}
		b.faultGrid = t.beside(g.wrong, []Line{
			{Text: i18n.Text{En: "The grid with %s:", Ko: "%s 실수가 있을 때의 격자:"}.With(t.Fault.Name)},
			{Text: boards[1].Caption},
		})
	}
	b.lines = append(b.lines, t.wrap(what.With(t.Departure().What), t.Style.Red)...)
	return b
}

// grids are one window of the right board and, if it differs there, of the wrong.
type grids struct {
	side         int
	right, wrong []string
}

// drawGrids draws a window of the right board, which the wrong one may follow.
func (t *textView) drawGrids(boards []Board, w Window) grids {
	differing := map[Point]bool{}
	for _, wrong := range boards[1:] {
		for i := range w.Side * w.Side {
			if at := w.At(i/w.Side, i%w.Side); !boards[0].At(at).Same(wrong.At(at)) {
				differing[at] = true
			}
		}
	}
	g := grids{side: w.Side, right: t.drawGrid(boards[0], w, differing)}
	if len(differing) > 0 {
		g.wrong = t.drawGrid(boards[1], w, differing)
	}
	return g
}

func (g grids) fit(width int) bool {
	return term.Width(g.right[0]) <= width && (g.wrong == nil || term.Width(g.wrong[0]) <= width)
}

// fitGrids draws the boards whole if there is room, and else the cells around
// focus. It reports whether the limit on lines alone forced a crop.
func (t *textView) fitGrids(boards []Board, focus Point, limit int) (g grids, cropped bool) {
	const narrowestColumn = 3
	if t.N*narrowestColumn < t.Width {
		g = t.drawGrids(boards, t.Window(focus, t.N))
		if g.fit(t.Width) && (limit == 0 || t.N <= max(croppedSide, limit*2/3)) {
			return g, false
		}
		cropped = g.fit(t.Width)
	}
	side := croppedSide
	if limit == minTurnLines {
		side = tightSide
	}
	for ; ; side -= 2 {
		g = t.drawGrids(boards, t.Window(focus, side))
		if g.fit(t.Width) || side == 1 {
			return g, cropped
		}
	}
}
