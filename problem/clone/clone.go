// Package clone defines the inputs and states of BOJ 23290, 마법사 상어와 복제, and
// reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top. Directions 1 to 8 are
// ←, ↖, ↑, ↗, →, ↘, ↓ and ↙.
package clone

import "slices"

// Side is the side of the grid.
const Side = 4

// MaxFish is the most fish that the statement lets the grid hold. It takes a run
// to find out whether an input keeps to that, so Read and Validate do not. The
// number of fish never falls, and at most doubles in a round: to check an input,
// step a solver and stop at the first state with more.
const MaxFish = 1_000_000

// An Input is the fish, the shark's cell and the number of rounds.
type Input struct {
	Fish   []Fish
	Shark  Cell
	Rounds int
}

// A Cell is a place on the grid.
type Cell struct {
	Row, Col int
}

// A Fish has a cell and a direction.
type Fish struct {
	Cell
	Dir int
}

// Clone returns a copy that shares no memory with the input.
func (in Input) Clone() Input {
	in.Fish = slices.Clone(in.Fish)
	return in
}

// A State is the grid after a round.
type State struct {
	Fish  [Side][Side][8]int // Fish[r-1][c-1][d-1] are on (r,c) and face direction d
	Smell [Side][Side]int    // for how many more rounds each cell keeps fish out: 0, 1 or 2
	Shark Cell
}

// Equal reports whether s and t are the same in every cell and field.
func (s State) Equal(t State) bool { return s == t }
