package fireball

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

type gate = fuzz.Gate[input]

// cutTurns ends the run sooner.
func cutTurns(g gate) {
	shrink.Lowest(1, g.Best().K, func(k int) bool {
		in := g.Best()
		in.K = k
		return g.Try(in)
	})
}

// rechain replaces a long run by a few fireballs whose pieces collide on its last turn.
// Deleting lines cannot get there, since the rest then lack the mass to last.
func rechain(g gate) {
	const tries = 12 // about half of all chains keep their last collision
	in := g.Best()
	r := rand.New(rand.NewPCG(uint64(in.K), uint64(size(in).Values[0])))
	for try := 0; try < tries && in.K > 2*fireball.MinN && !g.Try(chain(r, in.K, 2+try/8)); try++ {
	}
}

// dropLines deletes fireballs.
func dropLines(g gate) {
	shrink.Ranges(g.Done, func() int { return len(g.Best().Fireballs) }, func(from, to int) bool {
		in := g.Best()
		in.Fireballs = slices.Concat(in.Fireballs[:from], in.Fireballs[to:])
		return g.Try(in)
	})
}

// restage returns an input in which the fireballs reach their present cells on
// turn 1, from distinct starts. Any that cannot is left out.
func restage(n, k int, arrivals []ball) input {
	b := newBoard(n, k)
	for _, f := range arrivals {
		f.Mass = min(f.Mass, fireball.MaxMass)
		b.steer(f)
	}
	return b.input
}

// isolateCollision keeps a single collision, from any turn, as turn 1.
func isolateCollision(g gate) {
	const collisions = 24 // if none of so many fails alone, the fault needs more than one
	in, tries := g.Best(), 0
	for m := newModel(in, &rightRules); m.turn < in.K && !m.settled(); {
		m.step()
		for group := range m.groups {
			if len(group) < 2 {
				continue
			}
			if g.Try(restage(in.N, 1, group)) || g.Try(restage(in.N, in.K-m.turn+1, group)) {
				return
			}
			tries++
			if tries == collisions || g.Done() {
				return
			}
		}
	}
}

// skipTurns starts the run at a later turn: with all that arrive on it, or only
// with those that collide on it.
func skipTurns(g gate) {
	const turns = 12 // after a gain it goes on from there
	in, tries := g.Best(), 0
	for m := newModel(in, &rightRules); m.turn < in.K && !m.settled() && tries < turns && !g.Done(); {
		m.step()
		if m.turn == 1 || m.quiet > 0 {
			continue
		}
		var colliding []ball
		for group := range m.groups {
			if len(group) > 1 {
				colliding = append(colliding, group...)
			}
		}
		k := in.K - m.turn + 1
		tries++
		if g.Try(restage(in.N, k, colliding)) || g.Try(restage(in.N, k, m.moved)) {
			return
		}
	}
}

// shrinkGrid re-aims the fireballs on a smaller grid. Landing cells keep their
// distance from the first row and column, or from the last.
func shrinkGrid(g gate) {
	shrink.Lowest(fireball.MinN, g.Best().N, func(n int) bool {
		in := g.Best()
		for _, shift := range []int{0, n - in.N} {
			arrivals := make([]ball, len(in.Fireballs))
			for i, f := range in.Fireballs {
				f = move(in.N, f)
				f.Row, f.Col = wrap(n, f.Row+shift), wrap(n, f.Col+shift)
				arrivals[i] = f
			}
			if g.Try(restage(n, in.K, arrivals)) {
				return true
			}
		}
		return false
	})
}
