package fireball

import (
	"slices"
)

// few is how many fireballs are worth polishing one at a time with every trick.
const few = 12

// tryEach offers the best input with every fireball changed.
func tryEach(g gate, change func(f ball) ball) bool {
	in := g.Best().Clone()
	for i, f := range in.Fireballs {
		in.Fireballs[i] = change(f)
	}
	return g.Try(in)
}

// tryOne offers the best input with fireball i replaced.
func tryOne(g gate, i int, f ball) bool {
	if g.Done() {
		return false
	}
	in := g.Best().Clone()
	in.Fireballs[i] = f
	return g.Try(in)
}

// largestFirst lets lower work on each fireball, in order of some value, until a row
// of them yields nothing. A shrink that starts from an earlier one's result so
// begins with the fireballs which that did not reach.
func largestFirst(g gate, value func(ball) int, lower func(i int, f ball)) {
	list := g.Best().Fireballs
	order := make([]int, len(list))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return value(list[b]) - value(list[a]) })
	failures := 0
	for _, i := range order {
		if failures == few || g.Done() {
			return
		}
		lower(i, list[i])
		if g.Best().Fireballs[i] == list[i] {
			failures++
		} else {
			failures = 0
		}
	}
}

// redirect returns f with another speed and direction, and its start moved so
// that it lands on the same cell on turn 1.
func redirect(n int, f ball, speed, dir int) ball {
	f = move(n, f)
	f.Speed, f.Dir = speed, dir
	return travel(n, f, -speed)
}

// lowerAll lowers all values at once, which saves many runs when it works.
func lowerAll(g gate) {
	n := g.Best().N
	for laps := 1; laps <= 2; laps++ {
		tryEach(g, func(f ball) ball {
			f.Speed = wrap(laps*n, f.Speed)
			return f
		})
	}
	heaviest := 1
	for _, f := range g.Best().Fireballs {
		heaviest = max(heaviest, f.Mass)
	}
	lowest(1, heaviest, func(limit int) bool {
		return tryEach(g, func(f ball) ball {
			f.Mass = min(f.Mass, limit)
			return f
		})
	})
}

// lowerSpeeds takes off whole laps, which changes no path, and then re-aims.
func lowerSpeeds(g gate) {
	n, count := g.Best().N, len(g.Best().Fireballs)
	largestFirst(g, func(f ball) int { return f.Speed }, func(i int, f ball) {
		base := wrap(n, f.Speed)
		lowest(0, (f.Speed-base)/n, func(laps int) bool {
			f.Speed = base + laps*n
			return tryOne(g, i, f)
		})
		f = g.Best().Fireballs[i]
		if count > few {
			return
		}
		lowest(1, f.Speed, func(speed int) bool {
			return tryOne(g, i, redirect(n, f, speed, f.Dir)) || tryOne(g, i, redirect(n, f, speed, (f.Dir+4)%8))
		})
	})
}

func lowerMasses(g gate) {
	largestFirst(g, func(f ball) int { return f.Mass }, func(i int, f ball) {
		lowest(1, f.Mass, func(mass int) bool {
			f.Mass = mass
			return tryOne(g, i, f)
		})
	})
}

func lowerDirections(g gate) {
	in := g.Best()
	for i, f := range in.Fireballs[:min(len(in.Fireballs), few)] {
		for dir := 0; dir < f.Dir && !tryOne(g, i, redirect(in.N, f, f.Speed, dir)); dir++ {
		}
	}
}

// translate slides everything round the torus, to bring a fireball to the first
// row or column.
func translate(g gate) {
	n := g.Best().N
	for i := range min(len(g.Best().Fireballs), few) {
		anchor := g.Best().Fireballs[i]
		for _, by := range [][2]int{{anchor.Row - 1, anchor.Col - 1}, {anchor.Row - 1, 0}, {0, anchor.Col - 1}} {
			if tryEach(g, func(f ball) ball {
				f.Row, f.Col = wrap(n, f.Row-by[0]), wrap(n, f.Col-by[1])
				return f
			}) {
				break
			}
		}
	}
}

func sortLines(g gate) {
	in := g.Best().Clone()
	slices.SortFunc(in.Fireballs, func(a, b ball) int { return cellOf(in.N, a) - cellOf(in.N, b) })
	g.Try(in)
}
