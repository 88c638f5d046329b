package naive

import "github.com/sharkfuzz/sharkfuzz/problem/tornado"

// Tornado returns the total sand that leaves the grid.
func Tornado(in tornado.Input) int {
	d := newDesert(in)
	for !d.finished() {
		d.step()
	}
	return d.Lost
}

// TornadoSteps returns a function that takes one more step each time it is
// called, and reports false once the tornado has reached (1,1). A state is valid
// until the next call.
func TornadoSteps(in tornado.Input) func() (tornado.State, bool) {
	d := newDesert(in)
	return func() (tornado.State, bool) {
		if d.finished() {
			return tornado.State{}, false
		}
		d.step()
		return d.State, true
	}
}

// A share is the part of the sand that lands some rows and columns from the
// cell being emptied.
type share struct {
	row, col int
	ratio    float64
}

// A heading is the tornado's step, which is also where α lands, and its shares.
type heading struct {
	row, col int
	shares   [9]share
}

// Each ratio's nearest float64 lies just above it, so truncating a product
// never falls short of a whole number.
var (
	left = heading{0, -1, [9]share{
		{-2, 0, 0.02},
		{-1, -1, 0.10}, {-1, 0, 0.07}, {-1, 1, 0.01},
		{0, -2, 0.05},
		{1, -1, 0.10}, {1, 0, 0.07}, {1, 1, 0.01},
		{2, 0, 0.02},
	}}
	down = heading{1, 0, [9]share{
		{-1, -1, 0.01}, {-1, 1, 0.01},
		{0, -2, 0.02}, {0, -1, 0.07}, {0, 1, 0.07}, {0, 2, 0.02},
		{1, -1, 0.10}, {1, 1, 0.10},
		{2, 0, 0.05},
	}}
	right = heading{0, 1, [9]share{
		{-2, 0, 0.02},
		{-1, -1, 0.01}, {-1, 0, 0.07}, {-1, 1, 0.10},
		{0, 2, 0.05},
		{1, -1, 0.01}, {1, 0, 0.07}, {1, 1, 0.10},
		{2, 0, 0.02},
	}}
	up = heading{-1, 0, [9]share{
		{-2, 0, 0.05},
		{-1, -1, 0.10}, {-1, 1, 0.10},
		{0, -2, 0.02}, {0, -1, 0.07}, {0, 1, 0.07}, {0, 2, 0.02},
		{1, -1, 0.01}, {1, 1, 0.01},
	}}
)

// A desert is a state and the tornado's place in its spiral. Legs come in pairs
// of one length: left and down when it is odd, right and up when it is even.
type desert struct {
	tornado.State
	length int // of both legs in the current pair
	taken  int // steps taken in that pair
}

func newDesert(in tornado.Input) *desert {
	centre := in.N()/2 + 1
	return &desert{State: tornado.State{Sand: in.Clone().Sand, Row: centre, Col: centre}, length: 1}
}

func (d *desert) finished() bool { return d.Row == 1 && d.Col == 1 }

func (d *desert) step() {
	h := d.nextHeading()
	d.Row += h.row
	d.Col += h.col

	sand := d.Sand[d.Row-1][d.Col-1]
	if sand == 0 {
		return
	}
	d.Sand[d.Row-1][d.Col-1] = 0
	alpha := sand
	for _, s := range h.shares {
		amount := int(float64(sand) * s.ratio)
		d.drop(d.Row+s.row, d.Col+s.col, amount)
		alpha -= amount
	}
	d.drop(d.Row+h.row, d.Col+h.col, alpha)
}

func (d *desert) nextHeading() *heading {
	if d.taken == 2*d.length {
		d.length, d.taken = d.length+1, 0
	}
	d.taken++
	first, second := &left, &down
	if d.length%2 == 0 {
		first, second = &right, &up
	}
	if d.taken <= d.length {
		return first
	}
	return second
}

func (d *desert) drop(row, col, amount int) {
	if n := len(d.Sand); 1 <= row && row <= n && 1 <= col && col <= n {
		d.Sand[row-1][col-1] += amount
	} else {
		d.Lost += amount
	}
}
