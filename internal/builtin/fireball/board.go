package fireball

var rowStep, colStep = [8]int{-1, -1, 0, 1, 1, 1, 0, -1}, [8]int{0, 1, 1, 1, 0, -1, -1, -1}

// wrap brings any coordinate into 1..n.
func wrap(n, x int) int {
	x = (x - 1) % n
	if x < 0 {
		x += n
	}
	return x + 1
}

// travel returns f a distance further in its direction, or back if it is negative.
func travel(n int, f ball, distance int) ball {
	f.Row, f.Col = wrap(n, f.Row+rowStep[f.Dir]*distance), wrap(n, f.Col+colStep[f.Dir]*distance)
	return f
}

// cellOf numbers the cells from 0, in reading order.
func cellOf(n int, f ball) int { return (f.Row-1)*n + f.Col - 1 }

func onCell(n int, f ball, cell int) ball {
	f.Row, f.Col = cell/n+1, cell%n+1
	return f
}

// A board builds an input whose fireballs start on distinct cells.
type board struct {
	input
	taken []bool
}

func newBoard(n, k int) board {
	return board{input{N: n, K: k, Fireballs: make([]ball, 0, 8)}, make([]bool, n*n)}
}

func (b *board) full() bool { return len(b.Fireballs) == len(b.taken) }

// put adds f if its cell is free.
func (b *board) put(f ball) bool {
	cell := cellOf(b.N, f)
	if b.taken[cell] {
		return false
	}
	b.taken[cell] = true
	b.Fireballs = append(b.Fireballs, f)
	return true
}

// putNear adds f on the first free cell from its own, unless the board is full.
func (b *board) putNear(f ball) {
	if b.full() {
		return
	}
	cell := cellOf(b.N, f)
	for b.taken[cell] {
		cell++
		if cell == len(b.taken) {
			cell = 0
		}
	}
	b.put(onCell(b.N, f, cell))
}

// aim adds f so that, left alone, it reaches its cell on the given turn.
func (b *board) aim(f ball, turn int) bool {
	return b.put(travel(b.N, f, -f.Speed*turn))
}

// steer is like aim for turn 1, but if the start is taken it tries the other
// directions of the same parity, which leave a merge as it is, and then other
// speeds, which change it only a little. The other parity is the last resort.
func (b *board) steer(f ball) bool {
	return b.steerAlike(f) || b.steerAlike(ball{Row: f.Row, Col: f.Col, Mass: f.Mass, Speed: f.Speed, Dir: f.Dir ^ 1})
}

func (b *board) steerAlike(f ball) bool {
	for range b.N {
		for range 4 {
			if b.aim(f, 1) {
				return true
			}
			f.Dir = (f.Dir + 2) % 8
		}
		f.Speed = f.Speed%1000 + 1
	}
	return false
}
