package optimized

import (
	"math/bits"

	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

// Clone returns the number of fish after the last round.
func Clone(in clone.Input) int {
	t := newTank(in)
	for range in.Rounds {
		t.advance()
	}
	return t.total
}

// CloneSteps returns a function that plays one more round each time it is called,
// and reports false after the last.
func CloneSteps(in clone.Input) func() (clone.State, bool) {
	t, round := newTank(in), 0
	return func() (s clone.State, ok bool) {
		round++
		if round > in.Rounds {
			return s, false
		}
		t.advance()
		s.Shark = clone.Cell{Row: t.shark/4 + 1, Col: t.shark%4 + 1}
		for cell := range 16 {
			s.Fish[cell/4][cell%4] = t.fish[cell]
			s.Smell[cell/4][cell%4] = int(max(t.newSmells>>cell&1*2, t.oldSmells>>cell&1))
		}
		return s, true
	}
}

// A tank numbers the cells from 0 to 15 in reading order, and keeps sets of them as bits.
type tank struct {
	fish                 [16][8]int
	facing               [16]uint8 // the directions in which a cell has fish
	shark, total         int
	newSmells, oldSmells uint16
}

func newTank(in clone.Input) *tank {
	t := &tank{shark: 4*in.Shark.Row + in.Shark.Col - 5, total: len(in.Fish)}
	for _, f := range in.Fish {
		cell := 4*f.Row + f.Col - 5
		t.fish[cell][f.Dir-1]++
		t.facing[cell] |= 1 << (f.Dir - 1)
	}
	return t
}

// A route is three steps of the shark. Its last meal is cell 16, which never holds
// fish, if it has been on that cell already.
type route struct {
	meals [3]uint8
	end   uint8
}

// routes are the shark's from each cell, in the order that breaks ties.
var routes = func() (all [16][]route) {
	for start := range all {
	codes:
		for code := range 64 {
			var r route
			row, col := start/4, start%4
			for i := range r.meals {
				dir := [4]int{2, 0, 6, 4}[code>>(4-2*i)&3]
				row, col = row+downward[dir], col+rightward[dir]
				if uint(row|col) > 3 {
					continue codes
				}
				r.meals[i] = uint8(4*row + col)
			}
			r.end = r.meals[2]
			if r.end == r.meals[0] {
				r.meals[2] = 16
			}
			all[start] = append(all[start], r)
		}
	}
	return all
}()

func (t *tank) advance() {
	// With its rows five bits apart and a margin around them, the set of free cells
	// shows each cell's neighbours at fixed places.
	free := uint64(^(t.newSmells | t.oldSmells | 1<<t.shark))
	free = (free&0xf | free&0xf0<<1 | free&0xf00<<2 | free&0xf000<<3) << 6
	var moved [16][8]int
	var facing [16]uint8
	var food [17]int
	for cell, dirs := range &t.facing {
		near := free >> (cell + cell/4)
		open := uint8(near>>5&1 | near&7<<1 | near>>7&1<<4 | near>>12&1<<5 | near>>11&1<<6 | near>>10&1<<7)
		for ; dirs != 0; dirs &= dirs - 1 {
			dir := bits.TrailingZeros8(dirs) & 7
			to, count := cell, t.fish[cell][dir]
			if open != 0 {
				dir = (dir - bits.LeadingZeros8(bits.RotateLeft8(open, 7-dir))) & 7
				to = (cell + 4*downward[dir] + rightward[dir]) & 15
			}
			moved[to][dir] += count
			facing[to] |= 1 << dir
			food[to] += count
		}
	}
	best, most := route{}, -1
	for _, r := range routes[t.shark] {
		if eaten := food[r.meals[0]] + food[r.meals[1]] + food[r.meals[2]]; eaten > most {
			best, most = r, eaten
		}
	}
	t.shark, t.total, t.newSmells, t.oldSmells = int(best.end), 2*t.total-most, 0, t.newSmells
	for _, cell := range best.meals {
		if food[cell] != 0 {
			facing[cell], t.newSmells = 0, t.newSmells|1<<cell
		}
	}
	for cell, dirs := range &facing {
		for t.facing[cell] |= dirs; dirs != 0; dirs &= dirs - 1 {
			dir := bits.TrailingZeros8(dirs) & 7
			t.fish[cell][dir] += moved[cell][dir]
		}
	}
}
