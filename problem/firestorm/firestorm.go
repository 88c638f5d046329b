// Package firestorm defines the inputs and states of BOJ 20058, 마법사 상어와
// 파이어스톰, and reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top, so the ice on cell (r,c)
// is Ice[r-1][c-1].
package firestorm

import (
	"fmt"
	"math/bits"
	"slices"
)

// An Input is the ice on a grid of side 2^N, and the level of each firestorm.
type Input struct {
	Ice    [][]int
	Levels []int
}

// N returns the power of two that is the side of the grid.
func (in Input) N() int { return bits.Len(uint(len(in.Ice))) - 1 }

// Clone returns a copy that shares no memory with the input.
func (in Input) Clone() Input {
	ice := make([][]int, len(in.Ice))
	for r, row := range in.Ice {
		ice[r] = slices.Clone(row)
	}
	return Input{ice, slices.Clone(in.Levels)}
}

// A State is the grid after a firestorm.
type State struct {
	Ice [][]int
}

// Equal reports whether s and t are the same in every cell.
func (s State) Equal(t State) bool { return slices.EqualFunc(s.Ice, t.Ice, slices.Equal[[]int]) }

// An Answer is the ice left, and the number of cells in the largest group with ice.
type Answer struct {
	Ice, Largest int
}

// String returns the answer as a solution prints it, without the last line feed.
func (a Answer) String() string { return fmt.Sprintf("%d\n%d", a.Ice, a.Largest) }
