package tornado

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A heading indexes the tornado's steps in the order it takes them.
type heading int

const (
	left heading = iota
	down
	right
	up
)

var rowStep, colStep = [4]int{0, 1, 0, -1}, [4]int{-1, 0, 1, 0}

// A share places a percentage by its distance ahead of the emptied cell, and to its
// side. Unless that is 0, it goes to both sides.
type share struct{ percent, ahead, side int }

var (
	shares = [...]share{{10, 1, 1}, {7, 0, 1}, {5, 2, 0}, {2, 0, 2}, {1, -1, 1}}
	alpha  = share{ahead: 1} // it takes what the others leave
)

// rules are the parts of a step that a known fault can override.
type rules struct {
	steps func(n int) int
	// heading is the way the tornado goes on a leg of its spiral.
	heading func(leg int) heading
	// facing is the way the pattern of shares points.
	facing func(h heading) heading
	share  func(sand, percent int) int
	// alpha is given the sums of the shares that stayed on the grid and left it.
	alpha func(sand, stayed, lost int) int
	// land returns what a cell holds once an amount has landed on it.
	land func(held, amount int) int
	// counted is how much of an α that leaves the grid is added to the answer.
	counted func(alpha int) int
}

var rightRules = rules{
	steps:   func(n int) int { return n*n - 1 },
	heading: func(leg int) heading { return heading(leg % 4) },
	facing:  func(h heading) heading { return h },
	share:   func(sand, percent int) int { return sand * percent / 100 },
	alpha:   func(sand, stayed, lost int) int { return sand - stayed - lost },
	land:    func(held, amount int) int { return held + amount },
	counted: func(alpha int) int { return alpha },
}

type model struct {
	*rules
	trace *sim.Trace
	state
	total, remaining int // the input's sand, and the steps still to take
	leg, walked      int

	going    heading // on the last step
	lifted   int     // the sand that it found
	blownOut []int   // the amounts of it that left the grid, kept only for the story
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	centre := in.N()/2 + 1
	m := &model{rules: r, trace: t, state: state{Sand: in.Clone().Sand, Row: centre, Col: centre}, remaining: r.steps(in.N())}
	if t != nil {
		m.traceStart(in)
	}
	return m
}

func (m *model) Step() bool {
	if m.remaining == 0 {
		return false
	}
	if m.walked == m.leg/2+1 {
		m.leg, m.walked = m.leg+1, 0
	}
	from := sim.At(m.Row, m.Col)
	m.going = m.heading(m.leg)
	m.remaining, m.walked, m.Row, m.Col = m.remaining-1, m.walked+1, m.Row+rowStep[m.going], m.Col+colStep[m.going]
	m.lifted, m.Sand[m.Row-1][m.Col-1] = m.Sand[m.Row-1][m.Col-1], 0

	face, sent, lost := m.facing(m.going), 0, 0
	for _, s := range shares {
		amount := m.share(m.lifted, s.percent)
		inside, outside := m.scatter(s, face, amount)
		sent, lost = sent+amount*inside, lost+amount*outside
	}
	rest := m.alpha(m.lifted, sent, lost)
	if _, outside := m.scatter(alpha, face, rest); outside > 0 {
		lost += m.counted(rest)
	}
	m.Lost += lost
	if m.trace != nil {
		m.traceStep(from, lost)
	}
	return true
}

// scatter sends an amount to each cell of a share, and counts those on the grid and off it.
func (m *model) scatter(s share, face heading, amount int) (inside, outside int) {
	dr, dc := rowStep[face], colStep[face]
	ahead := sim.At(m.Row+s.ahead*dr, m.Col+s.ahead*dc)
	// The squares put the pair in reading order, whichever way the tornado goes.
	pair := [2]story.Point{sim.At(ahead.Row-s.side*dc*dc, ahead.Col-s.side*dr*dr), sim.At(ahead.Row+s.side*dc*dc, ahead.Col+s.side*dr*dr)}
	cells := pair[:1+min(s.side, 1)]
	if m.trace != nil && m.lifted > 0 {
		m.traceShare(s, amount, cells)
	}
	for _, at := range cells {
		if at.Inside(len(m.Sand)) {
			cell := &m.Sand[at.Row-1][at.Col-1]
			*cell, inside = m.land(*cell, amount), inside+1
		}
	}
	return inside, len(cells) - inside
}

func (m *model) State() state  { return m.state }
func (m *model) Answer() []int { return []int{m.Lost} }

func (m *model) Picture() sim.Picture {
	actor := sim.At(m.Row, m.Col)
	return sim.Picture{
		Side: len(m.Sand), Actor: actor,
		Totals: []sim.Total{{Name: text{En: "sand outside", Ko: "밖으로 나간 모래"}, Value: m.Lost}},
		At: func(at story.Point) story.Cell {
			c := sim.Amount(m.Sand[at.Row-1][at.Col-1])
			if at == actor {
				c.Arrows = 1 << (6 - 2*m.going) // story counts clockwise from up
			}
			return c
		},
	}
}
