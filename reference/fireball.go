package reference

import (
	"sort"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// Fireball returns the total mass left after K turns.
func Fireball(in fireball.Input) int {
	l := newList(in)
	for range in.K {
		l.turn(in.N)
	}
	sum := 0
	for i := range l.items {
		sum += l.items[i].Mass
	}
	return sum
}

// FireballSteps returns a function that plays one more turn each time it is
// called, and reports false once all K are played. A state is valid until the
// next call.
func FireballSteps(in fireball.Input) func() (fireball.State, bool) {
	l, left := newList(in), in.K
	return func() (fireball.State, bool) {
		if left == 0 {
			return nil, false
		}
		left--
		l.turn(in.N)
		return l.items, true
	}
}

// A list holds the fireballs, and sorts by row, then column.
type list struct {
	items  []fireball.Fireball
	merged []fireball.Fireball // one piece of each merge of this turn
}

func newList(in fireball.Input) *list {
	return &list{items: append(make([]fireball.Fireball, 0, 2*len(in.Fireballs)), in.Fireballs...)}
}

func (l *list) Len() int      { return len(l.items) }
func (l *list) Swap(i, j int) { l.items[i], l.items[j] = l.items[j], l.items[i] }
func (l *list) Less(i, j int) bool {
	a, b := &l.items[i], &l.items[j]
	return a.Row < b.Row || a.Row == b.Row && a.Col < b.Col
}

var compass = [8]struct{ down, right int }{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

// turn plays one turn, and leaves the survivors followed by the pieces.
func (l *list) turn(n int) {
	items := l.items
	for i := range items {
		f := &items[i]
		distance := f.Speed % n
		f.Row = wrap(f.Row+compass[f.Dir].down*distance, n)
		f.Col = wrap(f.Col+compass[f.Dir].right*distance, n)
	}
	sort.Stable(l)

	l.items, l.merged = items[:0], l.merged[:0]
	for start, end := 0, 0; start < len(items); start = end {
		for end < len(items) && items[end].Row == items[start].Row && items[end].Col == items[start].Col {
			end++
		}
		if end-start == 1 {
			l.items = append(l.items, items[start])
		} else if piece := firstPiece(items[start:end]); piece.Mass > 0 {
			l.merged = append(l.merged, piece)
		}
	}
	for _, piece := range l.merged {
		for ; piece.Dir < 8; piece.Dir += 2 {
			l.items = append(l.items, piece)
		}
	}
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

// firstPiece returns the piece in direction 0 or 1 that a run of fireballs makes.
func firstPiece(run []fireball.Fireball) fireball.Fireball {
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
	return piece
}
