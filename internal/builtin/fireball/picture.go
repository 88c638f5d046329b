package fireball

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

func (m *model) Picture() sim.Picture {
	cells, count := byCell(m.list), text{En: "%d fireballs", Ko: "파이어볼 %d개"}.With(len(m.list))
	if len(m.list) == 1 {
		count = text{En: "1 fireball", Ko: "파이어볼 1개"}.With()
	}
	return sim.Picture{
		Side:    m.n,
		Caption: text{En: "%s, total mass %d", Ko: "%s, 질량의 합 %d"}.With(count, state(m.list).Mass()),
		At: func(at story.Point) story.Cell {
			if len(cells[at]) == 0 && m.trace.Touched(at) {
				return story.Cell{Label: "*"}
			}
			return draw(cells[at])
		},
	}
}

func pointOf(f ball) story.Point { return sim.At(f.Row, f.Col) }

// byCell returns the sorted group on each cell.
func byCell(s state) map[story.Point]state {
	groups := make(map[story.Point]state, len(s))
	for _, f := range s.Sorted() {
		groups[pointOf(f)] = append(groups[pointOf(f)], f)
	}
	return groups
}

// draw returns the cell that holds a sorted group. A right run has one fireball
// there or four of one mass, but a wrong one can have anything.
func draw(group state) story.Cell {
	var c story.Cell
	if len(group) == 0 {
		return c
	}
	c.Label = strconv.Itoa(group[0].Mass)
	for _, f := range group {
		c.Values = append(c.Values, f.Mass, f.Speed, f.Dir)
		c.Arrows |= 1 << (f.Dir & 7)
	}
	if pieces := len(group) == 4 && len(alike(group)) == 4; len(group) > 1 && !pieces {
		c.Label = "Σ" + strconv.Itoa(group.Mass())
	}
	return c
}

// alike returns the fireballs at the head of a sorted group that differ only in
// direction.
func alike(group state) state {
	for i, f := range group {
		if f.Mass != group[0].Mass || f.Speed != group[0].Speed {
			return group[:i]
		}
	}
	return group
}
