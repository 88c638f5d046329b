package naive

import "github.com/sharkfuzz/sharkfuzz/problem/fireball"

// Fireball returns the total mass left after K turns. Its time grows with the
// speeds, because fireballs move one cell at a time.
func Fireball(in fireball.Input) int {
	fireballs := in.Fireballs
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
	fireballs, turn := in.Fireballs, 0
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
	grid := make([][][]fireball.Fireball, n)
	for r := range grid {
		grid[r] = make([][]fireball.Fireball, n)
	}

	// 1. Every fireball moves s cells in direction d.
	for _, f := range fireballs {
		for range f.Speed {
			f.Row, f.Col = neighbour(n, f.Row, f.Col, f.Dir)
		}
		grid[f.Row-1][f.Col-1] = append(grid[f.Row-1][f.Col-1], f)
	}

	// 2. On each cell with two or more, they merge and split.
	after := make([]fireball.Fireball, 0, len(fireballs))
	for _, row := range grid {
		for _, cell := range row {
			if len(cell) >= 2 {
				after = append(after, mergeAndSplit(cell)...)
			} else {
				after = append(after, cell...)
			}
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

func mergeAndSplit(cell []fireball.Fireball) []fireball.Fireball {
	massSum, speedSum := 0, 0
	allEven, allOdd := true, true
	for _, f := range cell {
		massSum += f.Mass
		speedSum += f.Speed
		if f.Dir%2 == 0 {
			allOdd = false
		} else {
			allEven = false
		}
	}
	mass := massSum / 5
	speed := speedSum / len(cell)
	if mass == 0 {
		return nil
	}
	directions := []int{1, 3, 5, 7}
	if allEven || allOdd {
		directions = []int{0, 2, 4, 6}
	}
	pieces := make([]fireball.Fireball, 4)
	for i, dir := range directions {
		pieces[i] = fireball.Fireball{Row: cell[0].Row, Col: cell[0].Col, Mass: mass, Speed: speed, Dir: dir}
	}
	return pieces
}
