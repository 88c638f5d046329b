package naive

import "github.com/sharkfuzz/sharkfuzz/problem/fireball"

// Fireball returns the total mass left after K turns. Its time grows with the
// speeds, because fireballs move one cell at a time.
func Fireball(in fireball.Input) int {
	fireballs := in.Clone().Fireballs
	for range in.K {
		fireballs = fireballTurn(in.N, fireballs)
	}
	total := 0
	for _, f := range fireballs {
		total += f.Mass
	}
	return total
}

// FireballSteps returns a function that plays one more turn each time it is
// called, and reports false once all K are played. A state is valid until the
// next call.
func FireballSteps(in fireball.Input) func() (fireball.State, bool) {
	fireballs, turn := in.Clone().Fireballs, 0
	return func() (fireball.State, bool) {
		if turn == in.K {
			return nil, false
		}
		turn++
		fireballs = fireballTurn(in.N, fireballs)
		return fireballs, true
	}
}

func fireballTurn(n int, fireballs []fireball.Fireball) []fireball.Fireball {
	// The grid, row by row. Each cell lists the fireballs on it by their numbers.
	grid := make([][]int16, n*n)

	// 1. Every fireball moves s cells in direction d.
	for i := range fireballs {
		f := &fireballs[i]
		for range f.Speed {
			f.Row, f.Col = neighbour(n, f.Row, f.Col, f.Dir)
		}
		cell := (f.Row-1)*n + (f.Col - 1)
		grid[cell] = append(grid[cell], int16(i))
	}

	// 2. On each cell with two or more, they merge and split.
	after := make([]fireball.Fireball, 0, 2*len(fireballs))
	for _, here := range grid {
		if len(here) == 1 {
			after = append(after, fireballs[here[0]])
		} else if len(here) >= 2 {
			after = mergeAndSplit(after, fireballs, here)
		}
	}
	return after
}

var (
	rowStep = [8]int{-1, -1, 0, 1, 1, 1, 0, -1}
	colStep = [8]int{0, 1, 1, 1, 0, -1, -1, -1}
)

// neighbour returns the next cell in a direction. Row 1 is joined to row N, and
// column 1 to column N.
func neighbour(n, row, col, dir int) (int, int) {
	row += rowStep[dir]
	col += colStep[dir]
	if row < 1 {
		row = n
	}
	if row > n {
		row = 1
	}
	if col < 1 {
		col = n
	}
	if col > n {
		col = 1
	}
	return row, col
}

// mergeAndSplit adds to after the pieces of the fireballs that are here.
func mergeAndSplit(after, fireballs []fireball.Fireball, here []int16) []fireball.Fireball {
	massSum, speedSum := 0, 0
	allEven, allOdd := true, true
	for _, i := range here {
		massSum += fireballs[i].Mass
		speedSum += fireballs[i].Speed
		if fireballs[i].Dir%2 == 0 {
			allOdd = false
		} else {
			allEven = false
		}
	}
	piece := fireballs[here[0]]
	piece.Mass = massSum / 5
	piece.Speed = speedSum / len(here)
	if piece.Mass == 0 {
		return after
	}
	directions := []int{1, 3, 5, 7}
	if allEven || allOdd {
		directions = []int{0, 2, 4, 6}
	}
	for _, piece.Dir = range directions {
		after = append(after, piece)
	}
	return after
}
