package clone

import (
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

// Directions count from 0 here, so they are one less than the statement's.
const left, up, right, down = 0, 2, 4, 6

// rules are the parts of a round that a known fault can override.
type rules struct {
	turn        int    // what a blocked fish adds to its direction
	order       [4]int // of the shark's steps, for ties
	smellRounds int
	// A path that returns to a cell is allowed, and its fish there count so many times.
	mayReturn   bool
	returnMeals int
}

var rightRules = rules{turn: 7, order: [4]int{up, left, down, right}, smellRounds: 2, mayReturn: true, returnMeals: 1}

// A path is the cells of the shark's three steps.
type path [3]story.Point

type model struct {
	*rules
	trace *sim.Trace
	state
	rounds int // still to play
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	m := &model{r, t, state{Shark: in.Shark}, in.Rounds}
	for _, f := range in.Fish {
		m.Fish[f.Row-1][f.Col-1][f.Dir-1]++
		t.Note(evUnderShark, f.Cell == in.Shark)
		t.Note(evTwins, m.Fish[f.Row-1][f.Col-1][f.Dir-1] > 1)
	}
	t.Note(evManyRounds, in.Rounds > 1)
	t.Note(evMaxS, in.Rounds == 100)
	t.Note(evMaxM, len(in.Fish) == 10)
	return m
}

func next(at story.Point, dir int) story.Point {
	return sim.At(at.Row+[8]int{0, -1, -1, -1, 0, 1, 1, 1}[dir], at.Col+[8]int{-1, -1, 0, 1, 1, 1, 0, -1}[dir])
}

// cell returns the ith cell in reading order.
func cell(i int) story.Point { return sim.At(i/clone.Side+1, i%clone.Side+1) }

func (m *model) fish(at story.Point) *[8]int { return &m.Fish[at.Row-1][at.Col-1] }
func (m *model) smell(at story.Point) *int   { return &m.Smell[at.Row-1][at.Col-1] }

func (m *model) count(at story.Point) (n int) {
	for _, alike := range m.fish(at) {
		n += alike
	}
	return n
}

func (m *model) total() (n int) {
	for i := range clone.Side * clone.Side {
		n += m.count(cell(i))
	}
	return n
}

func (m *model) Step() bool {
	if m.rounds == 0 {
		return false
	}
	copies := *m
	m.rounds, m.Fish = m.rounds-1, state{}.Fish
	for i := range clone.Side * clone.Side {
		for dir, n := range copies.fish(cell(i)) {
			if n != 0 {
				to, facing := m.swim(cell(i), dir)
				m.fish(to)[facing] += n
				m.traceSwim(cell(i), dir, to, facing, n)
			}
		}
	}
	for i := range clone.Side * clone.Side {
		*m.smell(cell(i)) = max(*m.smell(cell(i))-1, 0)
	}
	route := m.hunt()
	for _, at := range route {
		m.Shark = clone.Cell(at)
		if m.count(at) != 0 {
			m.traceMeal(at)
			*m.fish(at), *m.smell(at) = [8]int{}, m.smellRounds
		}
	}
	for i := range clone.Side * clone.Side {
		for dir, n := range copies.fish(cell(i)) {
			m.fish(cell(i))[dir] += n
		}
	}
	m.traceRound(&copies)
	return true
}

func (m *model) swim(from story.Point, dir int) (story.Point, int) {
	for range 8 {
		to := next(from, dir)
		inside := to.Inside(clone.Side)
		if inside && *m.smell(to) == 0 && clone.Cell(to) != m.Shark {
			return to, dir
		}
		m.trace.Note(evByShark, clone.Cell(to) == m.Shark)
		m.trace.Note(evBySmell, inside && *m.smell(to) == 2)
		m.trace.Note(evByOldSmell, inside && *m.smell(to) == 1)
		dir = (dir + m.turn) % 8
	}
	return from, dir
}

// hunt returns the first of the paths that eat most.
func (m *model) hunt() (best path) {
	most, ties := 0, 0
	for code := range 4 * 4 * 4 {
		var p path
		p[0] = next(story.Point(m.Shark), m.order[code/16])
		p[1] = next(p[0], m.order[code/4%4])
		p[2] = next(p[1], m.order[code%4])
		if !p[0].Inside(clone.Side) || !p[1].Inside(clone.Side) || !p[2].Inside(clone.Side) || p[2] == p[0] && !m.mayReturn {
			continue
		}
		eaten := m.count(p[0]) + m.count(p[1]) + m.count(p[2])
		if p[2] == p[0] {
			eaten += (m.returnMeals - 2) * m.count(p[0])
		}
		if ties == 0 || eaten > most {
			best, most, ties = p, eaten, 1
		} else if eaten == most {
			ties++
		}
	}
	m.traceHunt(best, most, ties)
	return best
}

func (m *model) State() state  { return m.state }
func (m *model) Answer() []int { return []int{m.total()} }

func (m *model) Picture() sim.Picture {
	return sim.Picture{
		Side: clone.Side, Actor: story.Point(m.Shark), Totals: []sim.Total{{Name: text{En: "fish", Ko: "물고기"}, Value: m.total()}},
		At: func(at story.Point) story.Cell {
			c := story.Cell{Mark: *m.smell(at)}
			if n := m.count(at); n != 0 {
				c.Values, c.Label = slices.Concat([]int{n}, m.fish(at)[:]), strconv.Itoa(n)
			}
			for dir, n := range m.fish(at) {
				if n != 0 {
					c.Arrows |= 1 << ((dir + 6) % 8) // story counts clockwise from up
				}
			}
			return c
		},
	}
}
