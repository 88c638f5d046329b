// Package tornado defines the inputs and states of BOJ 20057, 마법사 상어와
// 토네이도, and reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top, so the sand on cell
// (r,c) is Sand[r-1][c-1].
package tornado

import (
	"slices"
)

// The limits of an input. N is odd, and the centre holds no sand. A state may
// exceed MaxSand.
const (
	MinN    = 3
	MaxN    = 499
	MaxSand = 1000
)

// An Input is the sand on an N×N grid.
type Input struct {
	Sand [][]int
}

// New returns an n×n input with no sand.
func New(n int) Input {
	cells, rows := make([]int, n*n), make([][]int, n)
	for r := range rows {
		rows[r] = cells[r*n : (r+1)*n : (r+1)*n]
	}
	return Input{Sand: rows}
}

// N returns the side of the grid.
func (in Input) N() int { return len(in.Sand) }

// Clone returns a copy of a valid input that shares no memory with it.
func (in Input) Clone() Input {
	clone := New(in.N())
	for r, row := range in.Sand {
		copy(clone.Sand[r], row)
	}
	return clone
}

// A State is the grid after a step.
type State struct {
	Sand     [][]int
	Row, Col int // the tornado's cell
	Lost     int // the sand that has left the grid; after the last step, the answer
}

// Equal reports whether s and t are the same in every cell and field.
func (s State) Equal(t State) bool {
	return s.Row == t.Row && s.Col == t.Col && s.Lost == t.Lost &&
		slices.EqualFunc(s.Sand, t.Sand, slices.Equal[[]int])
}
