// Package rain defines the inputs and states of BOJ 21610, 마법사 상어와 비바라기,
// and reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top, so the water on cell
// (r,c) is Water[r-1][c-1].
package rain

import "slices"

// An Input is the water on an N×N grid, and the moves of the clouds.
type Input struct {
	Water [][]int
	Moves []Move
}

// A Move sends every cloud some cells in a direction. Directions 1 to 8 are
// ←, ↖, ↑, ↗, →, ↘, ↓ and ↙.
type Move struct {
	Dir, Distance int
}

// N returns the side of the grid.
func (in Input) N() int { return len(in.Water) }

// Clone returns a copy that shares no memory with the input.
func (in Input) Clone() Input {
	water := make([][]int, in.N())
	for r, row := range in.Water {
		water[r] = slices.Clone(row)
	}
	return Input{water, slices.Clone(in.Moves)}
}

// A State is the grid after a move, with the clouds that formed at its end.
type State struct {
	Water  [][]int
	Clouds [][]bool
}

// Equal reports whether s and t are the same in every cell.
func (s State) Equal(t State) bool {
	return slices.EqualFunc(s.Water, t.Water, slices.Equal[[]int]) &&
		slices.EqualFunc(s.Clouds, t.Clouds, slices.Equal[[]bool])
}
