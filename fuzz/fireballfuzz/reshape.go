package fireballfuzz

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/reduce"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

type gate = fuzz.Gate[input]

// cutTurns ends the run sooner.
func cutTurns(g gate) {
	reduce.Number(1, g.Best().K, func(k int) bool {
		in := g.Best()
		in.K = k
		return g.Try(in)
	})
}

// dropFireballs deletes lines.
func dropFireballs(g gate) {
	reduce.List(len(g.Best().Fireballs), g.Done, func(from, to int) bool {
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
			if tries++; tries == 24 || g.Done() {
				return
			}
		}
	}
}

// skipTurns starts the run at a later turn: with all that arrive on it, or only
// with those that collide on it.
func skipTurns(g gate) {
	in, tries := g.Best(), 0
	for m := newModel(in, &rightRules); m.turn < in.K && !m.settled() && tries < 12 && !g.Done(); {
		if m.step(); m.turn == 1 || m.quiet > 0 {
			continue
		}
		var colliding []ball
		for group := range m.groups {
			if len(group) > 1 {
				colliding = append(colliding, group...)
			}
		}
		k := in.K - m.turn + 1
		if tries++; g.Try(restage(in.N, k, colliding)) || g.Try(restage(in.N, k, m.moved)) {
			return
		}
	}
}

// shrinkGrid re-aims the fireballs on a smaller grid. Landing cells keep their
// distance from the first row and column, or from the last.
func shrinkGrid(g gate) {
	reduce.Number(fireball.MinN, g.Best().N, func(n int) bool {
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
