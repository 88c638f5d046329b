// Package fireball defines the inputs and states of BOJ 20056, 마법사 상어와
// 파이어볼, and reads and writes them. It holds no solving code.
//
// Rows and columns count from 1, with row 1 at the top.
package fireball

import (
	"cmp"
	"slices"
)

// The limits of an input. A state may exceed MaxMass, and hold up to four
// fireballs on a cell.
const (
	MinN     = 4
	MaxN     = 50
	MaxK     = 1000
	MaxMass  = 1000
	MaxSpeed = 1000
)

// A Fireball is one line of an input, or one member of a state.
type Fireball struct {
	Row, Col int
	Mass     int
	Speed    int
	Dir      int // 0 is up, and 1 to 7 follow clockwise
}

// An Input is an N×N grid, the fireballs on it, and the number of turns K.
type Input struct {
	N, K      int
	Fireballs []Fireball
}

// Clone returns a copy that shares no memory with in.
func (in Input) Clone() Input {
	in.Fireballs = slices.Clone(in.Fireballs)
	return in
}

// A State is the fireballs after a turn. It is a multiset: order has no meaning.
type State []Fireball

// Mass returns the total mass, which after the last turn is the answer.
func (s State) Mass() int {
	total := 0
	for _, f := range s {
		total += f.Mass
	}
	return total
}

// Sorted returns a copy of s in order of row, column, mass, speed and direction.
func (s State) Sorted() State {
	sorted := append(State{}, s...)
	slices.SortFunc(sorted, func(a, b Fireball) int {
		return cmp.Or(a.Row-b.Row, a.Col-b.Col, cmp.Compare(a.Mass, b.Mass), a.Speed-b.Speed, a.Dir-b.Dir)
	})
	return sorted
}

// Equal reports whether s and t hold the same fireballs, in any order.
func (s State) Equal(t State) bool {
	if len(s) != len(t) {
		return false
	}
	if slices.Equal(s, t) {
		return true
	}
	var bufS, bufT [32]uint64
	keysS, okS := s.keys(bufS[:0])
	keysT, okT := t.keys(bufT[:0])
	if okS && okT {
		return slices.Equal(keysS, keysT)
	}
	return slices.Equal(s.Sorted(), t.Sorted())
}

// keys packs each fireball into one word and sorts the words, which is several
// times faster than sorting fireballs. It fails if a value does not fit, as
// happens only in the state of a wrong solver.
func (s State) keys(keys []uint64) ([]uint64, bool) {
	for _, f := range s {
		if uint(f.Row|f.Col|f.Dir)>>8|uint(f.Speed)>>12|uint(f.Mass)>>28 != 0 {
			return nil, false
		}
		keys = append(keys, uint64(f.Row)<<56|uint64(f.Col)<<48|uint64(f.Dir)<<40|uint64(f.Speed)<<28|uint64(f.Mass))
	}
	slices.Sort(keys)
	return keys, true
}
