package optimized

import "github.com/sharkfuzz/sharkfuzz/problem/fireball"

// Fireball returns the total mass left after K turns.
//
// After N turns every fireball is back where it was, so if none of those turns
// had a collision there will never be one, and the remaining turns are skipped.
// One quiet turn is enough if all fireballs move alike.
func Fireball(in fireball.Input) int {
	var f field
	f.load(in)
	for turn, quiet := 0, 0; turn < in.K && quiet < in.N; turn++ {
		if quiet++; f.turn() {
			quiet = 0
		} else if f.inFormation() {
			break
		}
	}
	mass := 0
	for _, b := range f.balls {
		mass += int(b.mass)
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
		f.turn()
		state = state[:0]
		for _, b := range f.balls {
			state = append(state, fireball.Fireball{
				Row: int(b.at>>8) + 1, Col: int(b.at&0xff) + 1,
				Mass: int(b.mass), Speed: int(b.speed), Dir: int(b.dir),
			})
		}
		return state, true
	}
}

// A ball keeps a row and a column in the two bytes of one word, so that one
// addition moves both.
type ball struct {
	mass  uint32
	at    uint16 // counted from 0
	step  uint16 // each byte in 0..N, so never negative
	speed uint16
	dir   uint16
}

// A total is what has arrived on one cell this turn, packed so that an arrival is
// one addition. At most 4·N² fireballs exist, but fewer than 256 can reach one
// cell: they come from the 4·(N-1) cells in line with it, and only three of
// those cells, and the cell itself, can send more than one.
type total uint64

const (
	oddShift   = 8  // below: how many arrived
	speedShift = 16 // below: how many of them have an odd direction
	massShift  = 36 // below: their speeds; above: their masses
)

type field struct {
	n       uint16
	balls   []ball
	totals  []total  // by row·N + column; all zero between turns
	crowded []uint16 // scratch: the cells that two or more reached, as ball.at
}

func (f *field) load(in fireball.Input) {
	cells := in.N * in.N
	f.n, f.totals, f.crowded = uint16(in.N), make([]total, cells), make([]uint16, cells+1)
	f.balls = make([]ball, len(in.Fireballs), 4*cells)
	for i, b := range in.Fireballs {
		speed, dir := uint16(b.Speed), uint16(b.Dir)
		f.balls[i] = ball{uint32(b.Mass), uint16((b.Row-1)<<8 | (b.Col - 1)), f.step(speed%f.n, dir), speed, dir}
	}
}

// forward and backward mark, for each direction, the bytes of a position that rise and fall.
var (
	forward  = [8]uint16{0x0000, 0x0001, 0x0001, 0x0101, 0x0100, 0x0100, 0x0000, 0x0000}
	backward = [8]uint16{0x0100, 0x0100, 0x0000, 0x0000, 0x0000, 0x0001, 0x0001, 0x0101}
)

func (f *field) step(distance, dir uint16) uint16 {
	return forward[dir&7]*distance + backward[dir&7]*(f.n-distance)
}

func index(at, n uint16) int { return int(at>>8)*int(n) + int(at&0xff) }

// turn plays one turn, and reports whether anything collided.
func (f *field) turn() bool {
	crowded := f.move()
	if len(crowded) == 0 {
		f.forget()
		return false
	}
	f.keepLone()
	for _, at := range crowded {
		f.split(at)
	}
	return true
}

// move moves every ball, adds it to its cell's total, and returns the crowded
// cells. Collisions are unpredictable, so this loop and keepLone's store first
// and count afterwards, which needs no branch.
func (f *field) move() []uint16 {
	n, balls, totals, crowded, count := f.n, f.balls, f.totals, f.crowded, 0
	bias := (0x80 - n) * 0x0101 // sets the top bit of each byte that has reached N
	for i := range balls {
		b := &balls[i]
		at := b.at + b.step
		at -= (at + bias) >> 7 & 0x0101 * n
		b.at = at
		cell := &totals[index(at, n)]
		before := *cell
		*cell = before + 1 + total(b.dir&1)<<oddShift + total(b.speed)<<speedShift + total(b.mass)<<massShift
		crowded[count] = at
		if uint8(before) == 1 {
			count++
		}
	}
	return crowded[:count]
}

func (f *field) inFormation() bool {
	for _, b := range f.balls {
		if b.step != f.balls[0].step {
			return false
		}
	}
	return true
}

// forget zeroes the totals after a turn with no collision.
func (f *field) forget() {
	if 8*len(f.balls) > len(f.totals) {
		clear(f.totals) // cheaper than visiting so many cells one by one
		return
	}
	for _, b := range f.balls {
		f.totals[index(b.at, f.n)] = 0
	}
}

// keepLone drops the balls that collided, and zeroes the totals of the others.
func (f *field) keepLone() {
	n, balls, totals, kept := f.n, f.balls, f.totals, 0
	for _, b := range balls {
		cell := &totals[index(b.at, n)]
		balls[kept] = b
		lone := (uint64(uint8(*cell)) - 2) >> 63
		*cell &= total(lone - 1)
		kept += int(lone)
	}
	f.balls = balls[:kept]
}

// split turns a crowded cell's total into four pieces.
func (f *field) split(at uint16) {
	cell := &f.totals[index(at, f.n)]
	t := *cell
	*cell = 0
	mass := uint32(t>>massShift) / 5
	if mass == 0 {
		return
	}
	count, odd := uint8(t), uint8(t>>oddShift)
	speed := uint16(uint32(t>>speedShift) & (1<<(massShift-speedShift) - 1) / uint32(count))
	var dir uint16
	if odd-1 < count-1 { // 0 < odd < count
		dir = 1
	}
	distance := speed % f.n
	f.balls = append(f.balls,
		ball{mass, at, f.step(distance, dir), speed, dir},
		ball{mass, at, f.step(distance, dir+2), speed, dir + 2},
		ball{mass, at, f.step(distance, dir+4), speed, dir + 4},
		ball{mass, at, f.step(distance, dir+6), speed, dir + 6})
}
