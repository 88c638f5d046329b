package story

import (
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A Player plays a run forwards. What it returns is valid until the next Seek.
type Player interface {
	// Seek plays on to the end of a turn, which must not lie behind.
	Seek(turn int)

	// Narrate tells the turn in about limit lines, or in full if limit is 0.
	Narrate(limit int) Narration

	// Board returns the right grid.
	Board() Board

	// FaultBoard returns the fault's grid, or its last one if its run is over.
	// The story must have a Fault.
	FaultBoard() Board
}

// A Narration is what happened in one turn.
type Narration struct {
	Summary   i18n.Message
	Lines     []Line
	Shortened bool  // lines were left out, and the last one says so
	Focus     Point // the cell to keep in view
}

// A Line is one statement of a Narration.
type Line struct {
	Text i18n.Message
	Tone Tone
}

// A Tone says what kind of statement a Line is.
type Tone uint8

// The tones.
const (
	Plain  Tone = iota
	Brief       // short enough to share a row with the brief line before it
	Strong      // the rule at work
	Aside       // about the narration, not the run
)

// A Point is a cell, counted from (1,1) at the top left.
type Point struct{ Row, Col int }

// String returns p as the statements write it: (row,column).
func (p Point) String() string {
	return "(" + strconv.Itoa(p.Row) + "," + strconv.Itoa(p.Col) + ")"
}

// Inside reports whether p lies on an n×n grid.
func (p Point) Inside(n int) bool { return min(p.Row, p.Col) >= 1 && max(p.Row, p.Col) <= n }

// A Board is a grid at the end of a turn.
type Board struct {
	At      func(Point) Cell
	Caption i18n.Message // totals, and whatever no cell can show
}

// A Cell is what to draw on one cell. The zero value is an empty one.
type Cell struct {
	// Values has one number for each of Words.Fields, for each thing on the cell,
	// in an order that depends only on the things. The first is an amount.
	Values []int
	Label  string // a few characters that sum up the Values
	Arrows uint8  // bit d is set for direction d
	Role   Role
	Mark   int // what lies over the cell, as an index of Words.Marks from 1; part of the state
}

// A Mark is something that lies over a cell, such as a cloud or a smell.
type Mark struct {
	Sign string // one narrow character, such as ~
	Name i18n.Text
}

// A Role is the part that a cell played in a turn.
type Role uint8

// The roles.
const (
	Bystander Role = iota
	Touched        // the main rule changed it
	Actor          // whatever walks the grid stands here; this is part of the state
)

// Same reports whether two cells are in the same state.
func (c Cell) Same(d Cell) bool {
	return slices.Equal(c.Values, d.Values) && c.Mark == d.Mark && (c.Role == Actor) == (d.Role == Actor)
}

// Arrow returns the arrow for a direction: 0 is up, and 1 to 7 follow clockwise.
func Arrow(dir int) string {
	return [...]string{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}[dir&7]
}

// A Window is a square part of a grid.
type Window struct{ Top, Left, Side int }

// Window returns the part of the grid, at most side cells across, that has focus
// nearest its middle.
func (s *Story) Window(focus Point, side int) Window {
	side = min(side, s.N)
	first := func(middle int) int { return max(1, min(middle-side/2, s.N-side+1)) }
	return Window{Top: first(focus.Row), Left: first(focus.Col), Side: side}
}

// At returns the cell that is row rows below and col columns right of w's first.
func (w Window) At(row, col int) Point { return Point{w.Top + row, w.Left + col} }
