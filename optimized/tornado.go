package optimized

import "github.com/sharkfuzz/sharkfuzz/problem/tornado"

// Tornado returns the total sand that leaves the grid.
func Tornado(in tornado.Input) int {
	// All the sand together fits 32 bits, and half the memory is markedly faster.
	g := newGrid[uint32](in)
	for leg := range g.legs() {
		g.walk(leg, g.legLength(leg))
	}
	return g.borderSand()
}

// TornadoSteps returns a function that takes one more step each time it is
// called, and reports false once the tornado has reached (1,1). A state is valid
// until the next call.
func TornadoSteps(in tornado.Input) func() (tornado.State, bool) {
	g := newGrid[int](in)
	state := tornado.State{Sand: make([][]int, g.n)}
	for r := range state.Sand {
		state.Sand[r] = g.row(r)
	}
	leg, walked := 0, 0
	return func() (tornado.State, bool) {
		if walked == g.legLength(leg) {
			leg, walked = leg+1, 0
		}
		if leg == g.legs() {
			return tornado.State{}, false
		}
		sandy := g.cells[g.at+g.offsets[leg&3]] != 0
		g.walk(leg, 1)
		walked++
		state.Row, state.Col = g.at/g.width-border+1, g.at%g.width-border+1
		if sandy && (min(state.Row, state.Col) <= border || max(state.Row, state.Col) > g.n-border) {
			state.Lost = g.borderSand()
		}
		return state, true
	}
}

// border is as far as sand can fly, so what leaves the grid lands on the border.
const border = 2

type grid[T uint32 | int] struct {
	n, width int
	cells    []T
	offsets  [4]int // of a step left, down, right and up
	at       int    // the tornado's cell
}

func newGrid[T uint32 | int](in tornado.Input) *grid[T] {
	width := in.N() + 2*border
	g := &grid[T]{in.N(), width, make([]T, width*width), [4]int{-1, width, 1, -width}, width * width / 2}
	for r, amounts := range in.Sand {
		row := g.row(r)[:len(amounts)]
		for c, amount := range amounts {
			row[c] = T(amount)
		}
	}
	return g
}

func (g *grid[T]) row(r int) []T {
	return g.cells[(r+border)*g.width+border:][:g.n:g.n]
}

func (g *grid[T]) legs() int { return 2*g.n - 1 }

// legLength is 1, 1, 2, 2, …, except that the last leg stops at the corner.
func (g *grid[T]) legLength(leg int) int { return min(leg/2+1, g.n-1) }

// walk takes steps along a leg. α lands on the next cell to be emptied, so it is
// carried there in a register.
func (g *grid[T]) walk(leg, steps int) {
	cells, at := g.cells, g.at
	ahead, side := g.offsets[leg&3], g.offsets[(leg+1)&3]
	var alpha T
	for range steps {
		at += ahead
		sand := cells[at] + alpha
		cells[at] = 0
		one, two, five, seven, ten := sand/100, sand/50, sand/20, T(uint64(sand)*7/100), sand/10
		alpha = sand - five - 2*(one+two+seven+ten)
		l, r := at+side, at-side
		cells[l-ahead] += one
		cells[r-ahead] += one
		cells[l] += seven
		cells[r] += seven
		cells[l+side] += two
		cells[r-side] += two
		cells[l+ahead] += ten
		cells[r+ahead] += ten
		cells[at+2*ahead] += five
	}
	cells[at+ahead] += alpha
	g.at = at
}

// borderSand adds up everything between the rows, before them and after them.
func (g *grid[T]) borderSand() int {
	sum, from := 0, 0
	for r := range g.n + 1 {
		to := len(g.cells)
		if r < g.n {
			to = (r+border)*g.width + border
		}
		for _, amount := range g.cells[from:to] {
			sum += int(amount)
		}
		from = to + g.n
	}
	return sum
}
