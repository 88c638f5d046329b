package reference

import "github.com/sharkfuzz/sharkfuzz/problem/clone"

// Clone returns the number of fish after the last round.
func Clone(in clone.Input) (total int) {
	var last clone.State
	next := CloneSteps(in)
	for range in.Rounds {
		last, _ = next()
	}
	for i := range clone.Side * clone.Side * 8 {
		total += last.Fish[i/8/clone.Side][i/8%clone.Side][i%8]
	}
	return total
}

// CloneSteps returns a function that plays one more round each time it is called,
// and reports false after the last.
//
// It counts the fish by cell and direction. The old counts serve as the copies, and
// the fish that move and are not eaten are added to them.
func CloneSteps(in clone.Input) func() (clone.State, bool) {
	s, left := clone.State{Shark: in.Shark}, in.Rounds
	for _, f := range in.Fish {
		s.Fish[f.Row-1][f.Col-1][f.Dir-1]++
	}
	return func() (clone.State, bool) {
		if left == 0 {
			return clone.State{}, false
		}
		left--
		var moved [clone.Side][clone.Side][8]int
		var food [clone.Side][clone.Side]int
		for i := range clone.Side * clone.Side * 8 {
			r, c, d := i/8/clone.Side, i/8%clone.Side, i%8
			if count := s.Fish[r][c][d]; count > 0 {
				r, c, d = destination(&s, r, c, d)
				moved[r][c][d] += count
				food[r][c] += count
			}
		}
		_, end, spared := hunt(food, s.Shark.Row-1, s.Shark.Col-1, 3)
		s.Shark = end
		for i := range clone.Side * clone.Side {
			r, c := i/clone.Side, i%clone.Side
			if spared[r][c] < food[r][c] {
				s.Smell[r][c] = 2
				continue
			}
			s.Smell[r][c] = max(s.Smell[r][c]-1, 0)
			for d, count := range moved[r][c] {
				s.Fish[r][c][d] += count
			}
		}
		return s, true
	}
}

func onGrid(r, c int) bool { return min(r, c) >= 0 && max(r, c) < clone.Side }

// destination returns a fish's cell and direction after its move, all counted from 0.
func destination(s *clone.State, r, c, d int) (int, int, int) {
	for turned := d + 8; turned > d; turned-- {
		step := compass[(turned+6)%8] // the compass starts at ↑, and this problem at ←
		tr, tc := r+step.down, c+step.right
		if onGrid(tr, tc) && s.Smell[tr][tc] == 0 && s.Shark != (clone.Cell{Row: tr + 1, Col: tc + 1}) {
			return tr, tc, turned % 8
		}
	}
	return r, c, d
}

// hunt returns the most that the shark can eat in some steps from a cell, where the
// first such path ends, and the food that it leaves.
func hunt(food [clone.Side][clone.Side]int, r, c, steps int) (most int, end clone.Cell, spared [clone.Side][clone.Side]int) {
	if steps == 0 {
		return 0, clone.Cell{Row: r + 1, Col: c + 1}, food
	}
	// The steps go from last to first, so that the earlier one wins a tie.
	for _, to := range [4][2]int{{r, c + 1}, {r + 1, c}, {r, c - 1}, {r - 1, c}} {
		if tr, tc := to[0], to[1]; onGrid(tr, tc) {
			rest := food
			rest[tr][tc] = 0
			if later, last, leftOver := hunt(rest, tr, tc, steps-1); food[tr][tc]+later >= most {
				most, end, spared = food[tr][tc]+later, last, leftOver
			}
		}
	}
	return most, end, spared
}
