package tornado

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/reduce"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

type gate = fuzz.Gate[input]

// few is how many piles are worth moving one at a time.
const few = 6

// crop tries smaller grids; source says which row or column of the old grid, of
// side from, each of the new one's comes from.
func crop(g gate, source func(i, n, from int) int) {
	reduce.Number(1, g.Best().N()/2, func(radius int) bool {
		old, n := g.Best(), 2*radius+1
		in := tornado.New(n)
		for r := range n {
			for c := range n {
				pour(in, r, c, old.Sand[source(r, n, old.N())][source(c, n, old.N())])
			}
		}
		return g.Try(in)
	})
}

// cropOutside removes outer rings, which keeps the first steps as they are.
func cropOutside(g gate) {
	crop(g, func(i, n, from int) int { return i + (from-n)/2 })
}

// cropInside removes middle rows and columns, which keeps the edges and corners,
// where sand leaves.
func cropInside(g gate) {
	crop(g, func(i, n, from int) int {
		if i > n/2 {
			return i + from - n
		}
		return i
	})
}

func clearCells(g gate) {
	n, list := g.Best().N(), piles(g.Best())
	reduce.List(len(list), g.Done, func(from, to int) bool {
		rest := slices.Concat(list[:from], list[to:])
		if !g.Try(withPiles(n, rest)) {
			return false
		}
		list = rest
		return true
	})
}

// mergeCells pours one pile onto another, for a fault that needs their sum.
func mergeCells(g gate) {
	n, list := g.Best().N(), piles(g.Best())
	if len(list) > few {
		return
	}
	for i, from := range list {
		for j := range list {
			merged := slices.Clone(list)
			merged[j].amount = min(merged[j].amount+from.amount, tornado.MaxSand)
			if i != j && g.Try(withPiles(n, slices.Delete(merged, i, i+1))) {
				return
			}
		}
	}
}

// lowerAll caps all amounts at once, which saves many runs when it works.
func lowerAll(g gate) {
	reduce.Number(1, tornado.MaxSand, func(limit int) bool {
		list := piles(g.Best())
		for i := range list {
			list[i].amount = min(list[i].amount, limit)
		}
		return g.Try(withPiles(g.Best().N(), list))
	})
}

// lowerAmounts tries round amounts before it bisects, because shares change at them.
func lowerAmounts(g gate) {
	for _, p := range piles(g.Best()) {
		try := func(amount int) bool {
			if g.Done() || amount >= g.Best().Sand[p.r][p.c] {
				return false
			}
			in := g.Best().Clone()
			in.Sand[p.r][p.c] = amount
			return g.Try(in)
		}
		for _, round := range []int{1, 5, 10, 15, 20, 25, 50, 100} {
			try(round)
		}
		reduce.Number(1, g.Best().Sand[p.r][p.c], try)
	}
}

// slideCells moves piles towards the top left corner.
func slideCells(g gate) {
	n, list := g.Best().N(), piles(g.Best())
	for i := range min(len(list), few) {
		reduce.Number(0, list[i].r*n+list[i].c, func(cell int) bool {
			moved := slices.Clone(list)
			moved[i].r, moved[i].c = cell/n, cell%n
			if g.Done() || !g.Try(withPiles(n, moved)) {
				return false
			}
			list = moved
			return true
		})
	}
}
