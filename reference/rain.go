package reference

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/problem/rain"
)

// Rain returns the total water after the last move.
func Rain(in rain.Input) (total int) {
	var last rain.State
	next := RainSteps(in)
	for range in.Moves {
		last, _ = next()
	}
	for _, amount := range slices.Concat(last.Water...) {
		total += amount
	}
	return total
}

// RainSteps returns a function that makes one more move each time it is called,
// and reports false after the last. A state is valid until the next call.
//
// No cloud moves. Each cell looks upwind to see whether it is rained on, and its
// next state follows from the last one in a single pass.
func RainSteps(in rain.Input) func() (rain.State, bool) {
	n, played := in.N(), 0
	blank := func() rain.State {
		return rain.State{Water: in.Clone().Water, Clouds: slices.Collect(slices.Chunk(make([]bool, n*n), n))}
	}
	now, before := blank(), blank()
	for _, row := range now.Clouds[n-2:] {
		row[0], row[1] = true, true
	}
	return func() (rain.State, bool) {
		if played == len(in.Moves) {
			return rain.State{}, false
		}
		move := in.Moves[played]
		played, now, before = played+1, before, now
		wind := compass[(move.Dir+5)%8] // the compass starts at ↑, and this problem at ←
		rows, cols := (n-wind.down)*move.Distance%n, (n-wind.right)*move.Distance%n
		rains := func(r, c int) bool { return before.Clouds[(r+rows)%n][(c+cols)%n] }
		wet := func(r, c int) int {
			if min(r, c) >= 0 && max(r, c) < n && (before.Water[r][c] != 0 || rains(r, c)) {
				return 1
			}
			return 0
		}
		for r, row := range before.Water {
			for c, amount := range row {
				now.Clouds[r][c] = false
				if rains(r, c) {
					amount += 1 + wet(r-1, c-1) + wet(r-1, c+1) + wet(r+1, c-1) + wet(r+1, c+1)
				} else if amount > 1 {
					amount, now.Clouds[r][c] = amount-2, true
				}
				now.Water[r][c] = amount
			}
		}
		return now, true
	}
}
