package fireballstory

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

func (p *player) Board() story.Board {
	cells := groupBy(p.right.state.Sorted(), cellOf)
	return story.Board{Caption: totals(p.right.state), At: func(at story.Point) story.Cell {
		c := draw(cells[at])
		if p.met(at) {
			c.Role = story.Touched
			if c.Values == nil {
				c.Label = "*"
			}
		}
		return c
	}}
}

func (p *player) RivalBoard() story.Board {
	p.wrong.seek(p.right.turn)
	cells, caption := groupBy(p.wrong.state.Sorted(), cellOf), totals(p.wrong.state)
	outside := 0
	for _, f := range p.wrong.state {
		if !cellOf(f).Inside(p.n) {
			outside++
		}
	}
	if outside > 0 {
		caption = i18n.Text{En: "%s (%d off the grid)", Ko: "%s (격자 밖에 %d개)"}.With(caption, outside)
	}
	if p.wrong.over {
		caption = i18n.Text{En: "%s (stopped after turn %d)", Ko: "%s (%d번째 턴까지만 진행)"}.With(caption, p.wrong.turn)
	}
	return story.Board{Caption: caption, At: func(at story.Point) story.Cell { return draw(cells[at]) }}
}

// draw returns the cell that holds a sorted group. A right run has one fireball
// there or four of one mass, but a wrong one can have anything.
func draw(group fireball.State) story.Cell {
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
func alike(group fireball.State) fireball.State {
	for i, f := range group {
		if f.Mass != group[0].Mass || f.Speed != group[0].Speed {
			return group[:i]
		}
	}
	return group
}

func totals(s fireball.State) i18n.Message {
	return i18n.Text{En: "%s, total mass %d", Ko: "%s, 질량의 합 %d"}.With(count(len(s)), s.Mass())
}

func count(fireballs int) i18n.Message {
	if fireballs == 1 {
		return i18n.Text{En: "1 fireball", Ko: "파이어볼 1개"}.With()
	}
	return i18n.Text{En: "%d fireballs", Ko: "파이어볼 %d개"}.With(fireballs)
}
