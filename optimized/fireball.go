package optimized

import (
	"math/bits"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// Fireball returns the total mass left after K turns.
//
// After N turns every fireball is back where it was, so if none of those turns
// had a collision there will never be one, and the remaining turns are skipped.
// One quiet turn is enough if all fireballs move alike.
func Fireball(in fireball.Input) int {
	var f field
	f.load(in)
	for turn, quiet := 1, 0; turn < in.K && quiet < in.N; turn++ {
		quiet++
		if f.advance() {
			quiet = 0
		} else if f.inFormation() {
			break
		}
	}
	mass := 0
	for _, t := range f.now.each {
		if t.count() > 1 {
			mass += 4 * t.piece().mass()
		} else {
			mass += t.mass()
		}
	}
	return mass
}

// FireballSteps returns a function that plays one more turn each time it is
// called, and reports false once all K are played. A state is valid until the
// next call.
func FireballSteps(in fireball.Input) func() (fireball.State, bool) {
	var f field
	f.load(in)
	state, played := make(fireball.State, 0, 2*len(in.Fireballs)), 0
	return func() (fireball.State, bool) {
		if played == in.K {
			return nil, false
		}
		played++
		if played > 1 {
			f.advance()
		}
		state = state[:0]
		for at, t := range f.now.each {
			last := t.dir()
			if t.count() > 1 {
				t, last = t.piece(), 7
				if t.mass() == 0 {
					continue
				}
			}
			for dir := t.dir(); dir <= last; dir += 2 {
				state = append(state, fireball.Fireball{Row: at.row + 1, Col: at.col + 1, Mass: t.mass(), Speed: t.speed(), Dir: dir})
			}
		}
		return state, true
	}
}

// A total is what has arrived on one cell, packed so that an arrival is one
// addition. Fewer than 256 can arrive: they come from the 4·(N-1) cells in line
// with it, and only three of those, and the cell itself, can send more than one.
// The total of a lone fireball is that fireball.
type total uint64

const (
	oddShift   = 8  // below: how many arrived
	speedShift = 16 // below: how many of them have an odd direction
	massShift  = 36 // below: their speeds
	dirShift   = 61 // below: their masses; above: their directions, modulo 8
)

func pack(mass, speed, dir int) total {
	return total(1|dir&1<<oddShift) | total(speed)<<speedShift | total(mass)<<massShift | total(dir)<<dirShift
}

func (t total) count() uint8 { return uint8(t) }
func (t total) speed() int   { return int(t >> speedShift & (1<<(massShift-speedShift) - 1)) }
func (t total) mass() int    { return int(t >> massShift & (1<<(dirShift-massShift) - 1)) }
func (t total) dir() int     { return int(t >> dirShift) }

// piece returns the piece in direction 0 or 1 that a crowded cell makes.
func (t total) piece() total {
	dir := 0
	if odd := uint8(t >> oddShift); odd-1 < t.count()-1 { // 0 < odd < count
		dir = 1
	}
	return pack(int(uint32(t.mass())/5), int(uint32(t.speed())/uint32(t.count())), dir)
}

// A layer is the arrivals of one turn. There is no list of fireballs: four pieces
// leave their cell together, which makes a crowded turn cost by its cells.
type layer struct {
	totals  []total  // by row·N + column, from 0
	touched []uint64 // for each row, a bit for each column that has a total
}

type place struct{ row, col int }

func (l *layer) add(row, col int, t total) {
	l.totals[row*len(l.touched)+col] += t
	l.touched[row] |= 1 << (col & 63)
}

func (l *layer) each(yield func(place, total) bool) {
	for row, cols := range l.touched {
		for ; cols != 0; cols &= cols - 1 {
			if col := bits.TrailingZeros64(cols); !yield(place{row, col}, l.totals[row*len(l.touched)+col]) {
				return
			}
		}
	}
}

// A field holds the latest turn, moved but not yet merged, and an empty layer for the next.
type field struct {
	n         int
	now, next layer
}

// load plays the moves of turn 1.
func (f *field) load(in fireball.Input) {
	n := in.N
	totals, touched := make([]total, 2*n*n), make([]uint64, 2*n)
	f.n, f.now, f.next = n, layer{totals[:n*n], touched[:n]}, layer{totals[n*n:], touched[n:]}
	for _, b := range in.Fireballs {
		f.fly(&f.now, b.Row-1, b.Col-1, pack(b.Mass, b.Speed, b.Dir))
	}
}

var rowSign, colSign = [8]int{-1, -1, 0, 1, 1, 1, 0, -1}, [8]int{0, 1, 1, 1, 0, -1, -1, -1}

func (f *field) distance(t total) int { return int(uint32(t.speed()) % uint32(f.n)) }

// lift brings a coordinate from -n..n-1 into 0..n-1, without a branch to mispredict.
func lift(x, n int) int { return x + n&(x>>(bits.UintSize-1)) }

// fly moves one fireball.
func (f *field) fly(to *layer, row, col int, t total) {
	n, d := f.n, f.distance(t)
	to.add(lift(lift(row+rowSign[t.dir()]*d, n)-n, n), lift(lift(col+colSign[t.dir()]*d, n)-n, n), t)
}

// burst moves the four pieces of which t is the first.
func (f *field) burst(to *layer, row, col int, t total) {
	const quarterTurn = 2 << dirShift
	n, d := f.n, f.distance(t)
	up, down, left, right := lift(row-d, n), lift(row+d-n, n), lift(col-d, n), lift(col+d-n, n)
	if t.dir() == 0 {
		to.add(up, col, t)
		to.add(row, right, t+quarterTurn)
		to.add(down, col, t+2*quarterTurn)
		to.add(row, left, t+3*quarterTurn)
	} else {
		to.add(up, right, t)
		to.add(down, right, t+quarterTurn)
		to.add(down, left, t+2*quarterTurn)
		to.add(up, left, t+3*quarterTurn)
	}
}

// advance merges the latest turn and moves the next, and reports whether anything merged.
func (f *field) advance() (merged bool) {
	for row, cols := range f.now.touched {
		totals := f.now.totals[row*f.n:]
		for f.now.touched[row] = 0; cols != 0; cols &= cols - 1 {
			col := bits.TrailingZeros64(cols)
			t := totals[col]
			totals[col] = 0
			if t.count() == 1 {
				f.fly(&f.next, row, col, t)
			} else {
				merged = true
				if t.mass() >= 5 {
					f.burst(&f.next, row, col, t.piece())
				}
			}
		}
	}
	f.now, f.next = f.next, f.now
	return merged
}

// inFormation reports whether all fireballs are alone, with one speed and direction.
func (f *field) inFormation() bool {
	var leader total
	for _, t := range f.now.each {
		if leader == 0 {
			leader = t
		}
		if t.count() > 1 || t.speed() != leader.speed() || t.dir() != leader.dir() {
			return false
		}
	}
	return true
}
