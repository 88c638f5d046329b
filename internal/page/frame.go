package page

import (
	"encoding/json"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// maxLines is the most that is told of one turn. The grid shows the rest.
const maxLines = 60

// A frame is one turn, as page.js describes it in the type Frame. Cells are
// numbered in reading order within the window.
type frame struct {
	turn    int
	size    int    // in bytes, once measured
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Gap     string `json:"gap,omitempty"`
	Event   bool   `json:"event,omitempty"`
	More    bool   `json:"more,omitempty"`
	Clue    bool   `json:"clue,omitempty"`
	Lines   []line `json:"lines,omitempty"`
	Top     int    `json:"top"`
	Left    int    `json:"left"`
	Focus   int    `json:"focus"`
	Right   board  `json:"right"`
	Wrong   *board `json:"wrong,omitempty"`
	Differs []int  `json:"differs,omitempty"`
}

// A line is a story.Tone and a sentence.
type line [2]any

// A board lists its cells in as few bytes as JSON allows, since they are most of
// a page: -n for n empty cells, a positive number for a cell that holds just that
// amount, and otherwise [label, arrows, role, mark, values...].
type board struct {
	Caption string `json:"caption"`
	Cells   []any  `json:"cells,omitempty"`
}

func newFrame(s *story.Story, lang i18n.Lang, p story.Player, turn int) frame {
	told, right := p.Narrate(maxLines), p.Board()
	w := s.Window(told.Focus, s.Reach)
	rightCells := cellsOf(right, w)
	f := frame{
		turn:    turn,
		Title:   s.Title(turn).In(lang),
		Summary: told.Summary.In(lang),
		Event:   s.Weights[turn] >= story.Event,
		Top:     w.Top,
		Left:    w.Left,
		Focus:   max(told.Focus.Row-w.Top, 0)*w.Side + max(told.Focus.Col-w.Left, 0),
		Right:   board{right.Caption.In(lang), pack(rightCells)},
	}
	for _, l := range told.Lines {
		f.Lines = append(f.Lines, line{l.Tone, l.Text.In(lang)})
	}
	if s.Fault == nil {
		return f
	}
	wrong := p.FaultBoard()
	wrongCells := cellsOf(wrong, w)
	f.Wrong = &board{wrong.Caption.In(lang), pack(wrongCells)}
	for i, c := range rightCells {
		if !c.Same(wrongCells[i]) {
			f.Differs = append(f.Differs, i)
		}
	}
	return f
}

func (f *frame) measure() {
	data, _ := json.Marshal(f) // only numbers and strings, so it cannot fail
	f.size = len(data)
}

func cellsOf(b story.Board, w story.Window) []story.Cell {
	cells := make([]story.Cell, w.Side*w.Side)
	for i := range cells {
		cells[i] = b.At(w.At(i/w.Side, i%w.Side))
	}
	return cells
}

func pack(cells []story.Cell) []any {
	var packed []any
	empty := 0
	for _, c := range cells {
		if c.Label == "" && c.Arrows == 0 && c.Mark == 0 && c.Role == story.Bystander && len(c.Values) == 0 {
			empty++
			continue
		}
		if empty > 0 {
			packed, empty = append(packed, -empty), 0
		}
		packed = append(packed, packCell(c))
	}
	return packed
}

func packCell(c story.Cell) any {
	if len(c.Values) == 1 && c.Values[0] > 0 && c.Label == strconv.Itoa(c.Values[0]) && c.Arrows == 0 && c.Mark == 0 && c.Role == story.Bystander {
		return c.Values[0]
	}
	packed := []any{c.Label, c.Arrows, c.Role, c.Mark}
	for _, v := range c.Values {
		packed = append(packed, v)
	}
	return packed
}
