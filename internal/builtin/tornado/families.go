package tornado

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

var families = []fuzz.Family[input]{
	{Name: "tiny", Generate: tiny, About: "N ≤ 7, from no sand to sand everywhere", AboutKo: "N ≤ 7, 모래가 없는 것부터 모든 칸에 있는 것까지"},
	{Name: "single", Generate: single, About: "one pile, large enough for every share, met on any heading", AboutKo: "모든 비율 칸에 날아갈 만큼 큰 모래 더미 하나"},
	{Name: "rounding", Generate: rounding, About: "amounts on and beside the points where a share is whole or half", AboutKo: "비율이 딱 나누어떨어지거나 절반이 되는 양과 그 근처"},
	{Name: "edge", Generate: edge, About: "sand in the two outer rings, from where it leaves the grid", AboutKo: "모래가 격자 밖으로 나가는 바깥 두 줄의 모래"},
	{Name: "full", Generate: full, About: "1000 on every cell, for the largest piles and totals", AboutKo: "모든 칸에 1000, 가장 큰 더미와 합"},
	{Name: "max-n", Generate: maxN, About: "large grids with little sand, up to N=499", AboutKo: "N=499까지, 모래가 적은 큰 격자"},
}

// side draws an odd N. Each limit must be odd.
func side(r *rand.Rand, level fuzz.Level, limits [4]int) int {
	return sim.ByLevel(r, level, tornado.MinN, limits) | 1
}

// roundAmount is on or beside a multiple of 5, 10, 25, 50 or 100.
func roundAmount(r *rand.Rand) int {
	unit := sim.OneOf(r, 5, 10, 25, 50, 100)
	return min(unit*sim.Between(r, 1, sim.OneOf(r, 4, tornado.MaxSand/unit))+sim.OneOf(r, 0, 0, 0, -1, 1), tornado.MaxSand)
}

// someAmount is never 0, and often small or round.
func someAmount(r *rand.Rand) int {
	large := sim.Between(r, 1, tornado.MaxSand)
	return sim.OneOf(r, sim.Between(r, 1, 20), roundAmount(r), large, large)
}

// cover gives every cell but the centre an amount.
func cover(n int, amount func(row, col int) int) input {
	sand := sim.Grid(n, amount)
	sand[n/2][n/2] = 0
	return input{Sand: sand}
}

// sprinkle makes up to count piles. Only sand near an edge reaches the answer on a large
// grid, so half of them go there.
func sprinkle(r *rand.Rand, n, count int, amount func(*rand.Rand) int) input {
	in := tornado.New(n)
	for range count {
		cell := [2]int{r.IntN(n), r.IntN(n)}
		if depth := r.IntN(min(n, 4)); r.IntN(2) == 0 {
			cell[r.IntN(2)] = sim.OneOf(r, depth, n-1-depth)
		}
		in.Sand[cell[0]][cell[1]] = amount(r)
	}
	in.Sand[n/2][n/2] = 0
	return in
}

// tiny leans to the size of the smallest counterexamples, which is also the quickest to run.
func tiny(r *rand.Rand, _ fuzz.Level) input {
	n := sim.OneOf(r, 3, 3, 3, 3, 3, 3, 3, 5, 5, 7)
	return sprinkle(r, n, sim.Between(r, 0, sim.OneOf(r, 4, n*n, 2*n*n)), someAmount)
}

func single(r *rand.Rand, level fuzz.Level) input {
	return sprinkle(r, side(r, level, [4]int{7, 15, 51, 151}), 1, func(r *rand.Rand) int { return sim.Between(r, 100, tornado.MaxSand) })
}

func rounding(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{5, 11, 31, 101})
	return sprinkle(r, n, sim.Between(r, 1, sim.OneOf(r, 2, n*n)), roundAmount)
}

func edge(r *rand.Rand, level fuzz.Level) input {
	n, sides := side(r, level, [4]int{9, 25, 99, 301}), sim.Between(r, 1, 15) // a bit for each of the four
	return cover(n, func(row, col int) int {
		if sides&1 != 0 && row < 2 || sides&2 != 0 && row >= n-2 || sides&4 != 0 && col < 2 || sides&8 != 0 && col >= n-2 {
			return someAmount(r)
		}
		return 0
	})
}

// full is often a little short of 1000, on which no share is ever rounded.
func full(r *rand.Rand, level fuzz.Level) input {
	short := sim.OneOf(r, 0, 10, 10, 10)
	if level == fuzz.Extreme {
		short = 0
	}
	return cover(side(r, level, [4]int{9, 31, 151, tornado.MaxN}), func(_, _ int) int { return tornado.MaxSand - sim.Between(r, 0, short) })
}

func maxN(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{21, 51, 301, tornado.MaxN})
	in := sprinkle(r, n, sim.Between(r, 1, 30), someAmount)
	in.Sand[0][0], in.Sand[0][n-1], in.Sand[n-1][0], in.Sand[n-1][n-1] = someAmount(r), someAmount(r), someAmount(r), someAmount(r)
	if r.IntN(2) == 0 { // the last step then moves only what was swept along, too little for any share
		in.Sand[0][0] = 0
	}
	return in
}
