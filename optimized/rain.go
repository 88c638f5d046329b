package optimized

import "github.com/sharkfuzz/sharkfuzz/problem/rain"

// Rain returns the total water after the last move.
func Rain(in rain.Input) int {
	w := newWeather(in)
	for _, move := range in.Moves {
		w.advance(move)
	}
	return w.water.sum()
}

// RainSteps returns a function that makes one more move each time it is called,
// and reports false after the last. A state is valid until the next call.
func RainSteps(in rain.Input) func() (rain.State, bool) {
	w, rest := newWeather(in), in.Clone()
	state := rain.State{Water: rest.Water, Clouds: make([][]bool, in.N())}
	return func() (rain.State, bool) {
		if len(rest.Moves) == 0 {
			return rain.State{}, false
		}
		w.advance(rest.Moves[0])
		rest.Moves = rest.Moves[1:]
		w.water.copyTo(state.Water)
		for r := range w.water {
			state.Clouds[r] = state.Clouds[r][:0]
			for c := range w.water {
				state.Clouds[r] = append(state.Clouds[r], w.clouds[r]>>c&1 != 0)
			}
		}
		return state, true
	}
}

// weather has a word for each row of clouds. A cell gains at most 5 in a move, so
// it never holds more than 600.
type weather struct {
	water  slicedGrid
	clouds [64]uint64
}

func newWeather(in rain.Input) *weather {
	w := &weather{water: sliceGrid(in.Water)}
	w.clouds[in.N()-2], w.clouds[in.N()-1] = 0b11, 0b11
	return w
}

// downward and rightward are the steps of the directions of rain and clone, from 0.
var downward, rightward = [8]int{0, -1, -1, -1, 0, 1, 1, 1}, [8]int{-1, -1, 0, 1, 1, 1, 0, -1}

func (w *weather) advance(move rain.Move) {
	n := len(w.water)
	rows, cols := lift(downward[move.Dir-1]*move.Distance%n, n), lift(rightward[move.Dir-1]*move.Distance%n, n)
	var raining [64]uint64
	wet := w.water.nonZero()
	for r := range n {
		from := w.clouds[lift(r-rows, n)]
		raining[r] = (from<<cols | from>>(n-cols)) & (1<<n - 1)
		wet[r+1] |= raining[r]
	}
	for r := range w.water {
		row, here := &w.water[r], raining[r]
		// A cell that is rained on gains 1 + a + b + c + d. Two full adders sum those.
		a, b, c, d := wet[r]<<1, wet[r]>>1, wet[r+2]<<1, wet[r+2]>>1
		odd, carry, nextCarry := a^b^c, a&b|c&(a^b), a^b^c|d
		row.add(0, here&^(odd^d))
		row.add(1, here&(carry^nextCarry))
		row.add(2, here&carry&nextCarry)
		w.clouds[r] = row.twoOrMore() &^ here
		row.subtract(1, w.clouds[r])
	}
}
