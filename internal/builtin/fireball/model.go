package fireball

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
)

// rules are the parts of a turn that a known fault can override.
type rules struct {
	// load is applied to each line of the input.
	load func(n int, f ball) ball
	move func(n int, f ball) ball
	// scan takes the next group off the sorted list, and says if it merges.
	scan func(n int, sorted []ball) (size int, merges bool)
	// stay returns the members of a group that are still there afterwards.
	stay func(group []ball, merged bool) []ball
	// straight says whether the pieces fly in directions 0, 2, 4 and 6.
	straight func(group []ball) bool
	vanishes func(mass int) bool
	born     func(n int, piece ball) ball
	// carry chooses the next turn's list.
	carry func(before, moved, after []ball) []ball
	// score updates the answer with the mass left after a turn.
	score func(answer, mass int) int
}

var rightRules = rules{
	load:     unchanged,
	move:     move,
	scan:     scanCell,
	stay:     stayUnlessMerged,
	straight: sameParity,
	vanishes: func(mass int) bool { return mass == 0 },
	born:     unchanged,
	carry:    func(_, _, after []ball) []ball { return after },
	score:    func(_, mass int) int { return mass },
}

func unchanged(_ int, f ball) ball { return f }

func move(n int, f ball) ball { return travel(n, f, f.Speed) }

func scanCell(_ int, sorted []ball) (int, bool) {
	size := 1
	for size < len(sorted) && sorted[size].Row == sorted[0].Row && sorted[size].Col == sorted[0].Col {
		size++
	}
	return size, size > 1
}

func stayUnlessMerged(group []ball, merged bool) []ball {
	if merged {
		return nil
	}
	return group
}

func sameParity(group []ball) bool {
	return !slices.ContainsFunc(group, func(f ball) bool { return f.Dir%2 != group[0].Dir%2 })
}

// A model plays the problem under some rules. Some faults depend on the order of
// its list: it is sorted stably by cell, and the pieces follow the survivors.
type model struct {
	*rules
	trace  *sim.Trace
	n, k   int
	count  int // the fireballs in the input
	turn   int // how many are played
	quiet  int // turns in a row without a merge
	answer int

	list   []ball // after the last turn
	moved  []ball // after the last turn's move, sorted by cell
	spare  []ball
	pieces []ball
	starts []int // scratch for sorting, by cell
	held   []int // scratch for events: how many fireballs begin the turn on each cell
}

func newModel(in input, r *rules) *model {
	count := len(in.Fireballs)
	room := make([]ball, 6*count) // one allocation serves most small runs
	m := &model{rules: r, n: in.N, k: in.K, count: count, list: room[: count : 2*count], moved: room[2*count : 2*count : 4*count], spare: room[4*count : 4*count]}
	for i, f := range in.Fireballs {
		m.list[i] = r.load(in.N, f)
	}
	return m
}

func start(in input, r *rules, t *sim.Trace) sim.Model[state] {
	m := newModel(in, r)
	m.trace = t
	if t != nil {
		m.traceStart()
	}
	return m
}

func (m *model) State() state  { return m.list }
func (m *model) Answer() []int { return []int{m.answer} }

func (m *model) Step() bool {
	if m.turn == m.k {
		return false
	}
	if m.trace == nil {
		m.step()
	} else {
		m.tracedStep()
	}
	return true
}

// settled reports that, under the right rules, nothing will collide again.
func (m *model) settled() bool { return m.quiet >= m.n }

func (m *model) step() {
	m.moveAndSort()
	if m.trace.Telling() {
		m.tellLoneMoves()
	}
	after, pieces := m.spare[:0], m.pieces[:0]
	m.quiet++
	for rest := m.moved; len(rest) > 0; {
		size, merges := m.scan(m.n, rest)
		after = append(after, m.stay(rest[:size], merges)...)
		if merges {
			pieces, m.quiet = m.split(pieces, rest[:size]), 0
		}
		rest = rest[size:]
	}
	m.spare, m.pieces = append(after, pieces...), pieces
	m.list = append(m.list[:0], m.carry(m.list, m.moved, m.spare)...)
	m.turn++

	mass, _ := sums(m.list)
	m.answer = m.score(m.answer, mass)
}

func (m *model) split(pieces, group []ball) []ball {
	mass, speed := sums(group)
	piece := ball{Row: group[0].Row, Col: group[0].Col, Mass: mass / 5, Speed: speed / len(group), Dir: 1}
	if m.straight(group) {
		piece.Dir = 0
	}
	if m.trace.Noting() {
		m.noteMerge(group, piece)
	}
	if m.trace.Telling() {
		m.tellMerge(group, piece)
	}
	if m.vanishes(piece.Mass) {
		return pieces
	}
	for ; piece.Dir < 8; piece.Dir += 2 {
		pieces = append(pieces, m.born(m.n, piece))
	}
	return pieces
}

// moveAndSort fills moved: by insertion for a few fireballs, by counting for many.
func (m *model) moveAndSort() {
	m.moved = slices.Grow(m.moved[:0], len(m.list))[:len(m.list)]
	if len(m.list) <= 24 {
		for i, f := range m.list {
			f = m.move(m.n, f)
			for ; i > 0 && cellOf(m.n, m.moved[i-1]) > cellOf(m.n, f); i-- {
				m.moved[i] = m.moved[i-1]
			}
			m.moved[i] = f
		}
		return
	}
	if m.starts == nil {
		m.starts = make([]int, m.n*m.n+1)
	}
	clear(m.starts)
	m.spare = m.spare[:0]
	for _, f := range m.list {
		f = m.move(m.n, f)
		m.spare = append(m.spare, f)
		m.starts[cellOf(m.n, f)+1]++
	}
	for cell := range m.n * m.n {
		m.starts[cell+1] += m.starts[cell]
	}
	for _, f := range m.spare {
		start := &m.starts[cellOf(m.n, f)]
		m.moved[*start] = f
		*start++
	}
}

// groups yields the fireballs of each occupied cell after the last move.
func (m *model) groups(yield func([]ball) bool) {
	for rest := m.moved; len(rest) > 0; {
		size, _ := scanCell(m.n, rest)
		if !yield(rest[:size]) {
			return
		}
		rest = rest[size:]
	}
}

func sums(list []ball) (mass, speed int) {
	for _, f := range list {
		mass += f.Mass
		speed += f.Speed
	}
	return mass, speed
}
