package reference

import (
	"slices"
	"sort"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// Fireball returns the total mass left after K turns.
func Fireball(in fireball.Input) int {
	list := byCell(slices.Clone(in.Fireballs))
	for range in.K {
		list = list.turn(in.N)
	}
	sum := 0
	for i := range list {
		sum += list[i].Mass
	}
	return sum
}

// FireballSteps returns a function that plays one more turn each time it is
// called, and reports false once all K are played. A state is valid until the
// next call.
func FireballSteps(in fireball.Input) func() (fireball.State, bool) {
	list, left := byCell(slices.Clone(in.Fireballs)), in.K
	return func() (fireball.State, bool) {
		if left == 0 {
			return nil, false
		}
		left--
		list = list.turn(in.N)
		return fireball.State(list), true
	}
}

// byCell is a list of fireballs that sorts by row, then column.
type byCell []fireball.Fireball

func (l byCell) Len() int      { return len(l) }
func (l byCell) Swap(i, j int) { l[i], l[j] = l[j], l[i] }
func (l byCell) Less(i, j int) bool {
	return l[i].Row < l[j].Row || l[i].Row == l[j].Row && l[i].Col < l[j].Col
}

var compass = [8]struct{ down, right int }{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// turn plays one turn in place, and returns the survivors followed by the pieces.
func (l byCell) turn(n int) byCell {
	for i := range l {
		f := &l[i]
		distance := f.Speed % n
		f.Row = wrap(f.Row+compass[f.Dir].down*distance, n)
		f.Col = wrap(f.Col+compass[f.Dir].right*distance, n)
	}
	sort.Stable(l)

	var pieces byCell
	kept := 0
	for start, end := 0, 0; start < len(l); start = end {
		for end < len(l) && l[end].Row == l[start].Row && l[end].Col == l[start].Col {
			end++
		}
		if end-start == 1 {
			l[kept] = l[start]
			kept++
		} else {
			pieces = appendPieces(pieces, l[start:end])
		}
	}
	return append(l[:kept], pieces...)
}

// wrap brings back a coordinate that is less than n outside the grid.
func wrap(x, n int) int {
	switch {
	case x > n:
		return x - n
	case x < 1:
		return x + n
	}
	return x
}

func appendPieces(pieces, run byCell) byCell {
	piece := fireball.Fireball{Row: run[0].Row, Col: run[0].Col}
	odd := 0
	for _, f := range run {
		piece.Mass += f.Mass
		piece.Speed += f.Speed
		odd += f.Dir % 2
	}
	piece.Mass /= 5
	piece.Speed /= len(run)
	if odd != 0 && odd != len(run) {
		piece.Dir = 1
	}
	for ; piece.Mass > 0 && piece.Dir < 8; piece.Dir += 2 {
		pieces = append(pieces, piece)
	}
	return pieces
}
