package firestorm

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// rules are the parts of a run that a known fault can override.
type rules struct {
	// turn returns where a cell goes within its block. Both count from 0.
	turn   func(side, r, c int) (int, int)
	atOnce bool // cells melt by how the grid was before any melted
	// largest is what to print for the size of the largest group.
	largest func(cells int) int
}

var rightRules = rules{
	turn:    func(side, r, c int) (int, int) { return c, side - 1 - r },
	atOnce:  true,
	largest: func(cells int) int { return cells },
}

var sides = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

type model struct {
	*rules
	trace  *sim.Trace
	input          // the ice, and the levels still to cast
	turned [][]int // the ice between turning and melting
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	t.Note(evLargeN, in.N() > 3)
	t.Note(evMaxN, in.N() == 6)
	t.Note(evManyCasts, len(in.Levels) > 1)
	t.Note(evMaxQ, len(in.Levels) == 1000)
	return &model{r, t, in.Clone(), in.Clone().Ice}
}

func icy(grid [][]int, r, c int) bool { return sim.At(r+1, c+1).Inside(len(grid)) && grid[r][c] > 0 }

func (m *model) Step() bool {
	if len(m.Levels) == 0 {
		return false
	}
	t, level, side := m.trace, m.Levels[0], 1<<m.Levels[0]
	m.Levels = m.Levels[1:]
	for r, row := range m.Ice {
		for c, amount := range row {
			down, right := m.turn(side, r%side, c%side)
			m.turned[r-r%side+down][c-c%side+right] = amount
		}
	}
	seen, melted := m.turned, 0
	if !m.atOnce {
		seen = m.Ice
	}
	for r, row := range m.turned {
		copy(m.Ice[r], row)
	}
	for r, row := range m.Ice {
		for c, amount := range row {
			neighbours := 0
			for _, step := range sides {
				if amount > 0 && icy(seen, r+step[0], c+step[1]) {
					neighbours++
				}
			}
			if amount > 0 && neighbours < 3 {
				row[c], melted = amount-1, melted+1
				m.traceMelt(sim.At(r+1, c+1), neighbours, amount)
			}
		}
	}
	if t != nil {
		m.traceCast(level, melted)
	}
	return true
}

// groups returns the sizes of the groups with ice, in reading order.
func (m *model) groups() (sizes []int) {
	left := input{Ice: m.Ice}.Clone().Ice
	for i := range len(left) * len(left) {
		size := 0
		for queue := [][2]int{{i / len(left), i % len(left)}}; len(queue) > 0; queue = queue[1:] {
			if r, c := queue[0][0], queue[0][1]; icy(left, r, c) {
				left[r][c], size = 0, size+1
				queue = append(queue, [2]int{r - 1, c}, [2]int{r + 1, c}, [2]int{r, c - 1}, [2]int{r, c + 1})
			}
		}
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func (m *model) State() state { return state{Ice: m.Ice} }

func (m *model) Answer() []int {
	return []int{sim.Sum(m.Ice), m.largest(slices.Max(append(m.groups(), 0)))}
}

func (m *model) Picture() sim.Picture {
	answer := m.Answer()
	return sim.Picture{
		Side: len(m.Ice), At: func(at story.Point) story.Cell { return sim.Amount(m.Ice[at.Row-1][at.Col-1]) },
		Totals: []sim.Total{{Name: text{En: "ice", Ko: "얼음의 합"}, Value: answer[0]}, {Name: text{En: "largest group", Ko: "가장 큰 덩어리"}, Value: answer[1]}},
	}
}
