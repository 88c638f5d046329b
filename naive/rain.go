package naive

import "github.com/sharkfuzz/sharkfuzz/problem/rain"

// Rain returns the total water after the last move.
func Rain(in rain.Input) (total int) {
	s := newSky(in)
	for _, move := range in.Moves {
		s.play(move)
	}
	for _, row := range s.water {
		for _, amount := range row {
			total += amount
		}
	}
	return total
}

// RainSteps returns a function that makes one more move each time it is called,
// and reports false after the last. A state is valid until the next call.
func RainSteps(in rain.Input) func() (rain.State, bool) {
	s, moves := newSky(in), in.Moves
	return func() (rain.State, bool) {
		if len(moves) == 0 {
			return rain.State{}, false
		}
		s.play(moves[0])
		moves = moves[1:]
		return rain.State{Water: s.water, Clouds: s.cloudMap()}, true
	}
}

// A square is a row and a column, counted from 1, or the step between two cells.
type square struct{ row, col int }

// arrows are the directions of rain and clone.
var arrows = [...]square{1: {0, -1}, 2: {-1, -1}, 3: {-1, 0}, 4: {-1, 1}, 5: {0, 1}, 6: {1, 1}, 7: {1, 0}, 8: {1, -1}}

func (s square) plus(step square) square { return square{s.row + step.row, s.col + step.col} }

func (s square) inside(n int) bool { return 1 <= s.row && s.row <= n && 1 <= s.col && s.col <= n }

type sky struct {
	n      int
	water  [][]int
	clouds []square
}

func newSky(in rain.Input) *sky {
	n := in.N()
	return &sky{n, in.Clone().Water, []square{{n, 1}, {n, 2}, {n - 1, 1}, {n - 1, 2}}}
}

func (s *sky) basket(at square) *int { return &s.water[at.row-1][at.col-1] }

func (s *sky) play(move rain.Move) {
	for i, cloud := range s.clouds {
		for range move.Distance {
			cloud = cloud.plus(arrows[move.Dir])
			cloud = square{s.joinEdges(cloud.row), s.joinEdges(cloud.col)}
		}
		s.clouds[i] = cloud
		*s.basket(cloud)++
	}
	for _, cloud := range s.clouds {
		for _, diagonal := range []int{2, 4, 6, 8} {
			if at := cloud.plus(arrows[diagonal]); at.inside(s.n) && *s.basket(at) > 0 {
				*s.basket(cloud)++
			}
		}
	}
	rained := s.cloudMap()
	s.clouds = nil
	for row := 1; row <= s.n; row++ {
		for col := 1; col <= s.n; col++ {
			if at := (square{row, col}); *s.basket(at) >= 2 && !rained[row-1][col-1] {
				*s.basket(at) -= 2
				s.clouds = append(s.clouds, at)
			}
		}
	}
}

// joinEdges brings a row or column that is one step off the grid to the far side.
func (s *sky) joinEdges(x int) int {
	switch x {
	case 0:
		return s.n
	case s.n + 1:
		return 1
	}
	return x
}

func (s *sky) cloudMap() [][]bool {
	cloudy := make([][]bool, s.n)
	for r := range cloudy {
		cloudy[r] = make([]bool, s.n)
	}
	for _, cloud := range s.clouds {
		cloudy[cloud.row-1][cloud.col-1] = true
	}
	return cloudy
}
