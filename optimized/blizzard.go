package optimized

import "github.com/sharkfuzz/sharkfuzz/problem/blizzard"

// Blizzard returns the sum of the marbles that explode.
func Blizzard(in blizzard.Input) int {
	c := newChain(in)
	for _, cast := range in.Casts {
		c.advance(cast)
	}
	return c.score
}

// BlizzardSteps returns a function that makes one more cast each time it is
// called, and reports false after the last. A state is valid until the next call.
func BlizzardSteps(in blizzard.Input) func() (blizzard.State, bool) {
	c, casts := newChain(in), in.Casts
	var line []int
	return func() (blizzard.State, bool) {
		if len(casts) == 0 {
			return blizzard.State{}, false
		}
		c.advance(casts[0])
		casts, line = casts[1:], line[:0]
		for _, kind := range c.kinds[1:c.end] {
			line = append(line, int(kind))
		}
		return blizzard.State{Line: line, Score: c.score}, true
	}
}

// A chain never closes up. Marbles that go leave a hole, and since a cast starts
// with no four alike, only a run that spans a new hole can explode.
type chain struct {
	kinds, spare []uint8 // by cell; 0 in a hole, and a wall on cell 0 and cell end
	across       []int   // from the first cell of a hole to its last, and back
	end, cells   int
	rays         [4][]int // the cells in each direction from the centre
	score        int
}

const wall = 4 // like no marble

func newChain(in blizzard.Input) *chain {
	n := in.N()
	c := &chain{kinds: make([]uint8, n*n+1), spare: make([]uint8, n*n+1), across: make([]int, n*n), end: 1, cells: n * n}
	row, col, down, right := n/2, n/2, 0, -1
	for cell, leg := 1, 0; cell < n*n; leg++ {
		for range min(leg/2+1, n-1) {
			row, col = row+down, col+right
			c.kinds[cell] = uint8(in.Marbles[row][col])
			if c.kinds[cell] != 0 {
				c.end++
			}
			// Legs that go left, down, right and up cross the rays ↑, ←, ↓ and →.
			if ray := [4]int{0, 2, 1, 3}[leg&3]; cell == 1 {
				c.rays[2] = append(c.rays[2], cell)
			} else if row == n/2 || col == n/2 {
				c.rays[ray] = append(c.rays[ray], cell)
			}
			cell++
		}
		down, right = -right, down
	}
	return c
}

func (c *chain) advance(cast blizzard.Cast) {
	c.kinds[0], c.kinds[c.end] = wall, wall
	holes, bursts := make([]int, 0, 24), make([][2]int, 0, 24) // a ray has at most 24 cells
	for _, cell := range c.rays[cast.Dir-1][:cast.Distance] {
		if cell < c.end {
			holes = append(holes, c.erase(cell, cell))
		}
	}
	for len(holes) > 0 {
		// Runs explode at once, so all are found before any is erased. A hole between
		// two of them goes with the first, and one that touches the hole before it is
		// examined with that.
		bursts = bursts[:0]
		reached := 0
		for _, hole := range holes {
			if kind := c.kinds[hole-1]; hole > reached && kind != 0 && kind != wall {
				first, before := c.follow(hole-1, -1, kind)
				last, after := c.follow(hole, 1, kind)
				if before+after >= 4 {
					bursts, reached = append(bursts, [2]int{max(first, reached+1), last}), last
					c.score += (before + after) * int(kind)
				}
			}
		}
		holes = holes[:0]
		for _, b := range bursts {
			holes = append(holes, c.erase(b[0], b[1]))
		}
	}
	c.regroup()
}

// follow goes one way over holes and marbles of a kind. It returns the last cell
// that it covered, and the number of marbles.
func (c *chain) follow(from, step int, kind uint8) (last, marbles int) {
	for at := from; ; at += step {
		switch c.kinds[at] {
		case kind:
			marbles++
		case 0:
			at = c.across[at]
		default:
			return at - step, marbles
		}
	}
}

// erase makes a hole, and returns its first cell.
func (c *chain) erase(first, last int) int {
	clear(c.kinds[first : last+1])
	c.across[first], c.across[last] = last, first
	return first
}

// regroup writes each run's length and kind. It has no branch on where a run ends,
// which a processor could not predict.
func (c *chain) regroup() {
	out, at, length, previous := c.spare, -1, uint8(0), uint8(0)
	for _, kind := range c.kinds[1:c.end] {
		if kind == 0 {
			continue
		}
		fresh := (kind ^ previous + 3) >> 2 // 1 if they differ, else 0
		at += 2 * int(fresh)
		if at == c.cells {
			at -= 2
			break
		}
		length, previous = length&(fresh-1)+1, kind
		out[at], out[at+1] = length, kind
	}
	c.kinds, c.spare, c.end = out, c.kinds, at+2
}
