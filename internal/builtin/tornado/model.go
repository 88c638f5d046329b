package tornado

import "github.com/sharkfuzz/sharkfuzz/problem/tornado"

// A heading indexes the tornado's steps in the order it takes them.
type heading int

const (
	left heading = iota
	down
	right
	up
)

var rowStep, colStep = [4]int{0, 1, 0, -1}, [4]int{-1, 0, 1, 0}

// shares places each percentage by its distance ahead of the emptied cell, and to its side.
var shares = [...]struct{ ahead, side, percent int }{
	{-1, -1, 1}, {-1, 1, 1}, {0, -2, 2}, {0, 2, 2}, {0, -1, 7}, {0, 1, 7}, {1, -1, 10}, {1, 1, 10}, {2, 0, 5},
}

// rules are the parts of a step that a known fault can override.
type rules struct {
	steps func(n int) int
	// heading is the way the tornado goes on a leg of its spiral.
	heading func(leg int) heading
	// facing is the way the pattern of shares points.
	facing func(h heading) heading
	share  func(sand, percent int) int
	// alpha is given the sums of the shares that stayed on the grid and left it.
	alpha func(sand, stayed, left int) int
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
	alpha:   func(sand, stayed, left int) int { return sand - stayed - left },
	land:    func(held, amount int) int { return held + amount },
	counted: func(alpha int) int { return alpha },
}

// A model plays the problem under some rules.
type model struct {
	*rules
	tornado.State
	left        int // steps
	leg, walked int

	// onDrop, if not nil, sees each share and α just before it lands.
	onDrop func(drop)
}

// A drop is a part of the sand of one step.
type drop struct {
	heading  heading
	sand     int // all that the step moves
	percent  int // 0 for α
	amount   int
	row, col int
}

func newModel(in input, r *rules) *model {
	centre := in.N()/2 + 1
	return &model{rules: r, State: tornado.State{Sand: in.Clone().Sand, Row: centre, Col: centre}, left: r.steps(in.N())}
}

// step takes one step, and reports false if there is none left.
func (m *model) step() bool {
	if m.left == 0 {
		return false
	}
	if m.walked == m.leg/2+1 {
		m.leg, m.walked = m.leg+1, 0
	}
	h := m.heading(m.leg)
	m.left, m.walked, m.Row, m.Col = m.left-1, m.walked+1, m.Row+rowStep[h], m.Col+colStep[h]

	sand := m.Sand[m.Row-1][m.Col-1]
	m.Sand[m.Row-1][m.Col-1] = 0
	face := m.facing(h)
	dr, dc := rowStep[face], colStep[face]
	var stayed, left int
	for _, s := range shares {
		amount := m.share(sand, s.percent)
		if m.drop(drop{h, sand, s.percent, amount, m.Row + s.ahead*dr + s.side*dc, m.Col + s.ahead*dc + s.side*dr}) {
			stayed += amount
		} else {
			left += amount
		}
	}
	m.Lost += left
	if alpha := m.alpha(sand, stayed, left); !m.drop(drop{h, sand, 0, alpha, m.Row + dr, m.Col + dc}) {
		m.Lost += m.counted(alpha)
	}
	return true
}

func (m *model) inside(row, col int) bool { return min(row, col) >= 1 && max(row, col) <= len(m.Sand) }

// drop lands d, and reports false if it falls outside the grid.
func (m *model) drop(d drop) bool {
	if m.onDrop != nil {
		m.onDrop(d)
	}
	if !m.inside(d.row, d.col) {
		return false
	}
	cell := &m.Sand[d.row-1][d.col-1]
	*cell = m.land(*cell, d.amount)
	return true
}
