package tornadostory

import "github.com/sharkfuzz/sharkfuzz/internal/story"

// A heading is the change of row and column in one step.
type heading struct{ down, right int }

// dir returns the heading as story counts directions.
func (h heading) dir() int {
	switch {
	case h.down < 0:
		return 0
	case h.right > 0:
		return 2
	case h.down > 0:
		return 4
	}
	return 6
}

// from returns the cell that lies ahead of at and to its side. A positive side is
// below or to the right, so that pairs of cells come in reading order.
func (h heading) from(at story.Point, ahead, side int) story.Point {
	return story.Point{
		Row: at.Row + ahead*h.down + side*h.right*h.right,
		Col: at.Col + ahead*h.right + side*h.down*h.down,
	}
}

// A share is the sand that goes to each of one or two cells.
type share struct {
	percent int // 0 for α
	amount  int
	cells   []story.Point
}

// scatter divides the sand lifted from a cell. The last share is α.
func scatter(lifted int, at story.Point, h heading) []share {
	shares, rest := make([]share, 0, 6), lifted
	for _, p := range [...]struct{ percent, ahead, side int }{{10, 1, 1}, {7, 0, 1}, {5, 2, 0}, {2, 0, 2}, {1, -1, 1}} {
		s := share{p.percent, lifted * p.percent / 100, []story.Point{h.from(at, p.ahead, -p.side)}}
		if p.side != 0 {
			s.cells = append(s.cells, h.from(at, p.ahead, p.side))
		}
		shares, rest = append(shares, s), rest-s.amount*len(s.cells)
	}
	return append(shares, share{amount: rest, cells: []story.Point{h.from(at, 1, 0)}})
}
