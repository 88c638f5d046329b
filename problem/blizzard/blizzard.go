// Package blizzard defines the inputs and states of BOJ 21611, 마법사 상어와
// 블리자드, and reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top, so the marble on cell
// (r,c) is Marbles[r-1][c-1]. The cells are also numbered from 1 along a spiral
// that leaves the centre to the left and turns anticlockwise.
package blizzard

import "slices"

// An Input is the marbles on an N×N grid, and the casts. A marble is 1, 2 or 3,
// and an empty cell is 0.
type Input struct {
	Marbles [][]int
	Casts   []Cast
}

// A Cast destroys the marbles up to a distance from the centre. Directions 1 to 4
// are ↑, ↓, ← and →.
type Cast struct {
	Dir, Distance int
}

// New returns an input of odd side n whose marbles are line, from cell 1 onwards.
// Those past the last cell are left out.
func New(n int, line []int, casts []Cast) Input {
	in := Input{make([][]int, n), casts}
	for r := range in.Marbles {
		in.Marbles[r] = make([]int, n)
		for c := range n {
			if i := number(r-n/2, c-n/2) - 1; 0 <= i && i < len(line) {
				in.Marbles[r][c] = line[i]
			}
		}
	}
	return in
}

// Line returns what the cells hold, from cell 1 up to the last marble.
func (in Input) Line() []int {
	n, end := in.N(), 0
	cells := make([]int, n*n)
	for r, row := range in.Marbles {
		for c, marble := range row {
			if i := number(r-n/2, c-n/2); marble != 0 {
				cells[i], end = marble, max(end, i)
			}
		}
	}
	return cells[1 : end+1]
}

// number returns the number of the cell so many rows and columns from the centre.
// Ring k ends on its top left corner, with cell (2k+1)²-1.
func number(down, right int) int {
	k := max(down, -down, right, -right)
	last := 4 * k * (k + 1)
	if down == -k || right == k {
		return last - (2*k + down + right)
	}
	return last - (6*k - down - right)
}

// N returns the side of the grid.
func (in Input) N() int { return len(in.Marbles) }

// Clone returns a copy that shares no memory with the input.
func (in Input) Clone() Input {
	marbles := make([][]int, in.N())
	for r, row := range in.Marbles {
		marbles[r] = slices.Clone(row)
	}
	return Input{marbles, slices.Clone(in.Casts)}
}

// A State is the marbles after a cast.
type State struct {
	Line  []int // the marbles from cell 1 to the last that holds one
	Score int   // the sum of the marbles that have exploded; after the last cast, the answer
}

// Equal reports whether s and t have the same marbles and score.
func (s State) Equal(t State) bool { return s.Score == t.Score && slices.Equal(s.Line, t.Line) }
