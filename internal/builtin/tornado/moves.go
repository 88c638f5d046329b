package tornado

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// clearSand takes all the sand off a large grid, or keeps halving it. Small grids are tried
// first, so a fault that was found on a large one most likely needs that N. Trying smaller
// ones would then use up the time, with a slow run for each.
func clearSand(g fuzz.Gate[input]) {
	const large = 50
	in := g.Best()
	if in.N() < large {
		return
	}
	var piles []int
	for cell, amount := range slices.Concat(in.Sand...) {
		if amount > 0 {
			piles = append(piles, cell)
		}
	}
	keep := func(cells []int) bool {
		n, cleared := in.N(), tornado.New(in.N())
		for _, cell := range cells {
			cleared.Sand[cell/n][cell%n] = in.Sand[cell/n][cell%n]
		}
		if !g.Try(cleared) {
			return false
		}
		piles = cells
		return true
	}
	for keep(nil); len(piles) > 1 && (keep(piles[:len(piles)/2]) || keep(piles[len(piles)/2:])); {
	}
}

// roundAmounts tries the amounts at which a share first changes: on each pile, and alone on
// each cell of the smallest grid. A mistake in rounding shows on scattered amounts and only
// on some cells, so bisecting would stop far above these.
func roundAmounts(g fuzz.Gate[input]) {
	try := func(in input, cell, amount int) {
		in = in.Clone()
		in.Sand[cell/in.N()][cell%in.N()] = amount
		g.Try(in)
	}
	for _, round := range []int{1, 5, 10, 15, 20, 25, 50, 100} {
		for cell := range tornado.MinN * tornado.MinN {
			try(tornado.New(tornado.MinN), cell, round)
		}
		for cell, amount := range slices.Concat(g.Best().Sand...) {
			if amount > round && !g.Done() {
				try(g.Best(), cell, round)
			}
		}
	}
}
