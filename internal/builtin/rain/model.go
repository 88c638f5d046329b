package rain

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// rules are the parts of a move that a known fault can override.
type rules struct {
	diagonalsWrap bool
	rainFirst     bool // every cloud rains before any cell copies water
	// barred says whether a cell may not form a cloud.
	barred func(c past) bool
}

// A past is what has happened to a cell.
type past struct {
	left, rained bool // in this move: a cloud set out from it, and one rained on it
	everRained   bool
}

var rightRules = rules{rainFirst: true, barred: func(c past) bool { return c.rained }}

type model struct {
	*rules
	trace  *sim.Trace
	input  // the water, and the moves still to make
	clouds []story.Point
	cells  [][]past
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	n := in.N()
	t.Note(evMinN, n == 2)
	t.Note(evMaxN, n == 50)
	t.Note(evManyMoves, len(in.Moves) > 1)
	t.Note(evMaxM, len(in.Moves) == 100)
	clouds := []story.Point{sim.At(n, 1), sim.At(n, 2), sim.At(n-1, 1), sim.At(n-1, 2)}
	return &model{r, t, in.Clone(), clouds, sim.Grid(n, func(_, _ int) past { return past{} })}
}

// towards returns the cell at a distance in one of the statement's directions, on
// or off the grid.
func towards(from story.Point, dir, distance int) story.Point {
	down, right := [...]int{0, -1, -1, -1, 0, 1, 1, 1}[dir-1], [...]int{-1, -1, 0, 1, 1, 1, 0, -1}[dir-1]
	return sim.At(from.Row+down*distance, from.Col+right*distance)
}

func (m *model) wrap(at story.Point) story.Point {
	n := m.N()
	return sim.At(((at.Row-1)%n+n)%n+1, ((at.Col-1)%n+n)%n+1)
}

func (m *model) water(at story.Point) *int { return &m.Water[at.Row-1][at.Col-1] }

func (m *model) Step() bool {
	if len(m.Moves) == 0 {
		return false
	}
	move, from := m.Moves[0], m.clouds
	m.Moves, m.clouds = m.Moves[1:], nil
	for _, cloud := range from {
		to := m.wrap(towards(cloud, move.Dir, move.Distance))
		m.cells[cloud.Row-1][cloud.Col-1].left, m.cells[to.Row-1][to.Col-1].rained = true, true
		m.trace.Note(evRainOnDry, *m.water(to) == 0)
		*m.water(to)++
		if !m.rainFirst {
			m.copyWater(cloud, move)
		}
	}
	for i := 0; m.rainFirst && i < len(from); i++ {
		m.copyWater(from[i], move)
	}
	for r, row := range m.cells {
		for c, cell := range row {
			at := sim.At(r+1, c+1)
			if *m.water(at) >= 2 && !m.barred(cell) {
				*m.water(at) -= 2
				m.clouds = append(m.clouds, at)
				m.traceCloud(at, cell)
			}
			row[c] = past{everRained: cell.everRained || cell.rained}
		}
	}
	m.traceMove(move, len(from))
	return true
}

// copyWater adds to the cell that a cloud has rained on.
func (m *model) copyWater(cloud story.Point, move move) {
	flown := towards(cloud, move.Dir, move.Distance)
	to, wet := m.wrap(flown), 0
	for dir := 2; dir <= 8; dir += 2 {
		at := towards(to, dir, 1)
		m.trace.Note(evEdge, !at.Inside(m.N()) && *m.water(m.wrap(at)) > 0)
		if (at.Inside(m.N()) || m.diagonalsWrap) && *m.water(m.wrap(at)) > 0 {
			wet++
		} else {
			m.trace.Note(evDryDiagonal, at.Inside(m.N()))
		}
	}
	*m.water(to) += wet
	m.traceRain(cloud, flown, wet)
}

func (m *model) State() state {
	s := state{Water: m.Water, Clouds: sim.Grid(m.N(), func(_, _ int) bool { return false })}
	for _, at := range m.clouds {
		s.Clouds[at.Row-1][at.Col-1] = true
	}
	return s
}

func (m *model) Answer() []int { return []int{sim.Sum(m.Water)} }

func (m *model) Picture() sim.Picture {
	cloudy := m.State().Clouds
	return sim.Picture{
		Side:   m.N(),
		Totals: []sim.Total{{Name: text{En: "water", Ko: "물의 합"}, Value: sim.Sum(m.Water)}, {Name: text{En: "clouds", Ko: "구름"}, Value: len(m.clouds)}},
		At: func(at story.Point) story.Cell {
			c := sim.Amount(*m.water(at))
			if cloudy[at.Row-1][at.Col-1] {
				c.Mark = 1
			}
			return c
		},
	}
}
