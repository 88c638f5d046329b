package reference

import "github.com/sharkfuzz/sharkfuzz/problem/tornado"

// Tornado returns the total sand that leaves the grid.
func Tornado(in tornado.Input) int {
	lost, next := 0, TornadoSteps(in)
	for state, ok := next(); ok; state, ok = next() {
		lost = state.Lost
	}
	return lost
}

// TornadoSteps returns a function that takes one more step each time it is
// called, and reports false once the tornado has reached (1,1). A state is valid
// until the next call.
func TornadoSteps(in tornado.Input) func() (tornado.State, bool) {
	n := in.N()
	s := tornado.State{Sand: in.Clone().Sand, Row: (n + 1) / 2, Col: (n + 1) / 2}
	dr, dc := 0, -1
	legs, walked, left := 0, 0, n*n-1
	return func() (tornado.State, bool) {
		if left == 0 {
			return tornado.State{}, false
		}
		left--
		if walked == legs/2+1 {
			dr, dc = -dc, dr // a quarter turn to the tornado's left
			legs, walked = legs+1, 0
		}
		walked++
		s.Row, s.Col = s.Row+dr, s.Col+dc
		if s.Sand[s.Row-1][s.Col-1] != 0 {
			scatter(&s, dr, dc)
		}
		return s, true
	}
}

// pattern places each share by how far it lands ahead of the emptied cell and to
// its side, which holds for every heading.
var pattern = [...]struct{ ahead, side, percent int }{
	{2, 0, 5},
	{1, -1, 10}, {1, 1, 10},
	{0, -2, 2}, {0, -1, 7}, {0, 1, 7}, {0, 2, 2},
	{-1, -1, 1}, {-1, 1, 1},
}

// scatter empties the tornado's cell, which it entered by the step (dr, dc).
func scatter(s *tornado.State, dr, dc int) {
	r, c := s.Row-1, s.Col-1
	add := func(ahead, side, amount int) {
		tr, tc := r+ahead*dr+side*dc, c+ahead*dc-side*dr
		if min(tr, tc) < 0 || max(tr, tc) >= len(s.Sand) {
			s.Lost += amount
			return
		}
		s.Sand[tr][tc] += amount
	}
	whole, moved := s.Sand[r][c], 0
	s.Sand[r][c] = 0
	for _, p := range pattern {
		part := whole * p.percent / 100
		add(p.ahead, p.side, part)
		moved += part
	}
	add(1, 0, whole-moved)
}
