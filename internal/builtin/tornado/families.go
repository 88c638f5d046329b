package tornado

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

func families() []fuzz.Family[input] {
	return []fuzz.Family[input]{
		{Name: "tiny", Generate: tiny,
			About:   "N ≤ 7, from no sand to sand everywhere",
			AboutKo: "N ≤ 7, 모래가 없는 것부터 모든 칸에 있는 것까지"},
		{Name: "single", Generate: single,
			About:   "one pile, large enough for every share, met on any heading",
			AboutKo: "모든 비율 칸에 날아갈 만큼 큰 모래 더미 하나"},
		{Name: "random", Generate: random,
			About:   "uniform amounts on every cell, up to N=499",
			AboutKo: "N=499까지, 모든 칸에 고른 무작위 양"},
		{Name: "rounding", Generate: rounding,
			About:   "amounts on and beside the points where a share is whole or half",
			AboutKo: "비율이 딱 나누어떨어지거나 절반이 되는 양과 그 근처"},
		{Name: "edge", Generate: edge,
			About:   "sand in the two outer rings, from where it leaves the grid",
			AboutKo: "모래가 격자 밖으로 나가는 바깥 두 줄의 모래"},
		{Name: "full", Generate: full,
			About:   "1000 on every cell, for the largest piles and totals",
			AboutKo: "모든 칸에 1000, 가장 큰 더미와 합"},
		{Name: "max-n", Generate: maxN,
			About:   "large grids with little sand, up to N=499",
			AboutKo: "N=499까지, 모래가 적은 큰 격자"},
	}
}

func between(r *rand.Rand, lo, hi int) int { return lo + r.IntN(hi-lo+1) }

// side draws an odd N above the limit for the level before, and up to this level's.
func side(r *rand.Rand, level fuzz.Level, limits [4]int) int {
	if level == fuzz.Extreme {
		return limits[level]
	}
	lo := tornado.MinN
	if level > fuzz.Small {
		lo = limits[level-1] + 2
	}
	return 2*between(r, lo/2, limits[level]/2) + 1
}

func anyAmount(r *rand.Rand) int { return r.IntN(tornado.MaxSand + 1) }

// roundAmount is on or beside a multiple of 5, 10, 25, 50 or 100.
func roundAmount(r *rand.Rand) int {
	unit := [...]int{5, 10, 25, 50, 100}[r.IntN(5)]
	amount := unit*between(r, 1, [...]int{4, tornado.MaxSand / unit}[r.IntN(2)]) + [...]int{0, 0, 0, -1, 1}[r.IntN(5)]
	return min(amount, tornado.MaxSand)
}

// someAmount is never 0, and often small or round.
func someAmount(r *rand.Rand) int {
	switch r.IntN(4) {
	case 0:
		return between(r, 1, 20)
	case 1:
		return roundAmount(r)
	}
	return between(r, 1, tornado.MaxSand)
}

// cover gives every cell for which where holds an amount.
func cover(r *rand.Rand, n int, where func(r, c int) bool, amount func(*rand.Rand) int) input {
	in := tornado.New(n)
	for row := range n {
		for col := range n {
			if where(row, col) {
				pour(in, row, col, amount(r))
			}
		}
	}
	return in
}

func everywhere(_, _ int) bool { return true }

// sprinkle adds up to count piles. Only sand near an edge reaches the answer on a
// large grid, so half of them go there.
func sprinkle(r *rand.Rand, in input, count int, amount func(*rand.Rand) int) input {
	n := in.N()
	for range count {
		cell := [2]int{r.IntN(n), r.IntN(n)}
		if depth := r.IntN(min(n, 4)); r.IntN(2) == 0 {
			cell[r.IntN(2)] = [...]int{depth, n - 1 - depth}[r.IntN(2)]
		}
		pour(in, cell[0], cell[1], amount(r))
	}
	return in
}

// tiny leans to the size of the smallest counterexamples, which is also the quickest to run.
func tiny(r *rand.Rand, _ fuzz.Level) input {
	n := [...]int{3, 3, 3, 3, 3, 3, 3, 5, 5, 7}[r.IntN(10)]
	return sprinkle(r, tornado.New(n), r.IntN(1+[...]int{4, n * n, 2 * n * n}[r.IntN(3)]), someAmount)
}

func single(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{7, 15, 51, 151})
	return sprinkle(r, tornado.New(n), 1, func(r *rand.Rand) int { return between(r, 100, tornado.MaxSand) })
}

func random(r *rand.Rand, level fuzz.Level) input {
	return cover(r, side(r, level, [4]int{9, 25, 99, tornado.MaxN}), everywhere, anyAmount)
}

func rounding(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{5, 11, 31, 101})
	return sprinkle(r, tornado.New(n), between(r, 1, [...]int{2, n * n}[r.IntN(2)]), roundAmount)
}

func edge(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{9, 25, 99, 301})
	sides := between(r, 1, 15) // a bit for each of the four
	return cover(r, n, func(row, col int) bool {
		return sides&1 != 0 && row < 2 || sides&2 != 0 && row >= n-2 || sides&4 != 0 && col < 2 || sides&8 != 0 && col >= n-2
	}, someAmount)
}

func full(r *rand.Rand, level fuzz.Level) input {
	lowest := tornado.MaxSand
	if level < fuzz.Extreme && r.IntN(4) != 0 {
		lowest -= 10
	}
	return cover(r, side(r, level, [4]int{9, 31, 151, tornado.MaxN}), everywhere,
		func(r *rand.Rand) int { return between(r, lowest, tornado.MaxSand) })
}

func maxN(r *rand.Rand, level fuzz.Level) input {
	n := side(r, level, [4]int{21, 51, 301, tornado.MaxN})
	in := sprinkle(r, tornado.New(n), between(r, 1, 30), someAmount)
	for _, corner := range [][2]int{{0, 0}, {0, n - 1}, {n - 1, 0}, {n - 1, n - 1}} {
		pour(in, corner[0], corner[1], anyAmount(r))
	}
	return in
}

// below returns a smaller grid, or the same grid with fewer piles.
func below(r *rand.Rand, than input) (input, bool) {
	n, count := than.N(), size(than).Shape[1]
	switch {
	case n > tornado.MinN && (count <= 1 || r.IntN(3) != 0):
		n = 2*between(r, 1, min(n/2-1, [...]int{1, 2, 4}[r.IntN(3)])) + 1
		return sprinkle(r, tornado.New(n), between(r, 1, [...]int{1, 3, n * n}[r.IntN(3)]), someAmount), true
	case count > 1 && n <= 51: // on a larger grid each try costs too much
		return sprinkle(r, tornado.New(n), between(r, 1, min(count-1, 3)), someAmount), true
	}
	return input{}, false
}

// vary changes the amounts and adds piles, so that misplaced sand is blown out of the grid.
func vary(r *rand.Rand, in input) input {
	list := piles(in)
	if r.IntN(2) == 0 {
		for i := range list {
			list[i].amount = someAmount(r)
		}
	}
	return sprinkle(r, withPiles(in.N(), list), r.IntN(4), someAmount)
}
