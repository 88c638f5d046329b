package sim

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Picture shows a state. Two states that differ should have different pictures, since
// a fault's departure is worded from them.
type Picture struct {
	Side int // of the grid
	// At draws a cell of the grid. It leaves the Role to this package.
	At func(story.Point) story.Cell
	// Actor is the cell of whatever walks the grid, if anything does.
	Actor story.Point
	// Totals are the part of the state that no cell shows, and the sums worth quoting.
	Totals []Total
	// Caption, if not zero, is shown in place of the list of Actor and Totals.
	Caption i18n.Message
}

// A Total is a number with its name, a noun such as "sand outside".
type Total struct {
	Name  i18n.Text
	Value int
}

// Amount draws a cell that holds one number, and is empty if that is 0.
func Amount(n int) story.Cell {
	if n == 0 {
		return story.Cell{}
	}
	return story.Cell{Values: []int{n}, Label: strconv.Itoa(n)}
}

// board gives a picture its roles and its caption.
func (p Picture) board(actor i18n.Text, touched map[story.Point]int) story.Board {
	var parts []i18n.Message
	if p.Actor != (story.Point{}) {
		parts = append(parts, i18n.Text{En: "%s on %s", Ko: "%s 위치 %s"}.With(actor, p.Actor))
	}
	for _, total := range p.Totals {
		parts = append(parts, i18n.Text{En: "%s %d", Ko: "%s %d"}.With(total.Name, total.Value))
	}
	if p.Caption.IsZero() {
		p.Caption = list(parts)
	}
	return story.Board{Caption: p.Caption, At: func(at story.Point) story.Cell {
		c := p.At(at)
		if at == p.Actor {
			c.Role = story.Actor
		} else if touched[at] > 0 {
			c.Role = story.Touched
		}
		return c
	}}
}

func list(parts []i18n.Message) i18n.Message {
	switch len(parts) {
	case 0:
		return i18n.Message{}
	case 1:
		return parts[0]
	}
	return i18n.Text{En: "%s, %s", Ko: "%s, %s"}.With(parts[0], list(parts[1:]))
}
