package blizzard

import (
	"math"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/blizzard"
)

// rules are the parts of a cast that a known fault can override.
type rules struct {
	waves, together int // the most waves of explosions in a cast, and the most runs in a wave
	// lastExplodes and lastChanges say that the line's last run takes part in those steps.
	lastExplodes, lastChanges bool
	pair                      func(length, kind int) [2]int
}

var rightRules = rules{
	waves: math.MaxInt, together: math.MaxInt, lastExplodes: true, lastChanges: true,
	pair: func(length, kind int) [2]int { return [2]int{length, kind} },
}

// A spiral has the cells of a grid, from number 1 on, and the number of each.
type spiral struct {
	cells   []story.Point
	numbers [][]int
}

func newSpiral(n int) spiral {
	s, count := spiral{cells: make([]story.Point, n*n-1)}, make([]int, n*n-1)
	for i := range count {
		count[i] = i + 1
	}
	s.numbers = blizzard.New(n, count, nil).Marbles
	for i, number := range slices.Concat(s.numbers...) {
		if number > 0 {
			s.cells[number-1] = sim.At(i/n+1, i%n+1)
		}
	}
	return s
}

// hits returns the indexes in the line of the cells that a cast hits, in rising order.
func (s spiral) hits(c cast) (indexes []int) {
	mid, down, right := len(s.numbers)/2, [...]int{-1, 1, 0, 0}[c.Dir-1], [...]int{0, 0, -1, 1}[c.Dir-1]
	for k := 1; k <= c.Distance; k++ {
		indexes = append(indexes, s.numbers[mid+k*down][mid+k*right]-1)
	}
	return indexes
}

type model struct {
	*rules
	trace *sim.Trace
	state
	spiral
	casts []cast // still to come
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	m := &model{r, t, state{Line: in.Line()}, newSpiral(in.N()), in.Casts}
	t.Note(evNoMarbles, len(m.Line) == 0)
	t.Note(evManyCasts, len(in.Casts) > 1)
	t.Note(evMaxM, len(in.Casts) == 100)
	t.Note(evMaxN, in.N() == 49)
	m.tellLine(text{En: "along the spiral: %s", Ko: "칸 번호 순서: %s"})
	return m
}

// runs cuts a line into stretches of like marbles, which share its memory.
func runs(line []int) (runs [][]int) {
	for from, to := 0, 1; to <= len(line); to++ {
		if to == len(line) || line[to] != line[from] {
			runs, from = append(runs, line[from:to]), to
		}
	}
	return runs
}

func (m *model) closeUp() {
	m.trace.Work(passCost * len(m.cells))
	m.Line = slices.DeleteFunc(m.Line, func(kind int) bool { return kind == 0 })
}

func (m *model) Step() bool {
	if len(m.casts) == 0 {
		return false
	}
	c, before := m.casts[0], m.Score
	m.casts = m.casts[1:]
	for _, i := range m.hits(c) {
		m.traceHit(i)
		if i < len(m.Line) {
			m.Line[i] = 0
		}
	}
	m.closeUp()
	m.tellLine(text{En: "closed up: %s", Ko: "빈 칸을 채운 뒤: %s"})
	for wave := 1; wave <= m.waves && m.explode(wave); {
		wave++
	}
	var changed []int
	runs := runs(m.Line)
	for i, run := range runs {
		if pair := m.pair(len(run), run[0]); m.lastChanges || i < len(runs)-1 {
			changed = append(changed, pair[:]...)
		}
	}
	m.Line = changed[:min(len(changed), len(m.cells))]
	m.traceCast(c, m.Score-before, len(runs))
	return true
}

// explode plays one wave, and reports whether anything exploded.
func (m *model) explode(wave int) bool {
	exploded, at := 0, 0
	for _, run := range runs(m.Line) {
		last := at+len(run) == len(m.Line)
		if len(run) >= 4 && exploded < m.together && (m.lastExplodes || !last) {
			m.Score, exploded = m.Score+len(run)*run[0], exploded+1
			m.traceExplosion(wave, exploded, at, run)
			clear(run)
		}
		at += len(run)
	}
	m.closeUp()
	return exploded > 0
}

func (m *model) State() state  { return m.state }
func (m *model) Answer() []int { return []int{m.Score} }

func (m *model) Picture() sim.Picture {
	return sim.Picture{
		Side:   len(m.numbers),
		Totals: []sim.Total{{Name: text{En: "score so far", Ko: "누적 점수"}, Value: m.Score}, {Name: text{En: "marbles", Ko: "구슬"}, Value: len(m.Line)}},
		At: func(at story.Point) story.Cell {
			switch number := m.numbers[at.Row-1][at.Col-1]; {
			case number == 0:
				return story.Cell{Mark: 1}
			case number > len(m.Line):
				return story.Cell{}
			default:
				return sim.Amount(m.Line[number-1])
			}
		},
	}
}
