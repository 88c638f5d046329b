package fireball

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

// reunite keeps the largest collision of turn 1, on the smallest grid that holds
// it, with pieces that travel half way round and so meet again. A wrong speed or
// direction then shows without a witness, which shrinkGrid cannot keep aimed.
func reunite(g gate) {
	in := g.Best()
	m := newModel(in, &rightRules)
	m.step()
	var crowd []ball
	for group := range m.groups {
		if len(group) > len(crowd) {
			crowd = slices.Clone(group)
		}
	}
	if in.K < 2 || len(crowd) < 2 {
		return
	}
	for i := range crowd {
		crowd[i].Row, crowd[i].Col = 1, 1
	}
	try := func(group []ball, grids int) bool {
		for n := fireball.MinN; n <= fireball.MaxN && grids > 0 && len(group) >= 2; n += 2 {
			if staged := restage(n, 2, group); len(staged.Fireballs) == len(group) && averageHalfALap(n, staged.Fireballs) {
				if grids--; g.Try(staged) {
					return true
				}
			}
		}
		return false
	}
	try(crowd, 8)
	// Dropping one fireball changes the average, so dropFireballs cannot do this.
	reduce.List(len(crowd), g.Done, func(from, to int) bool {
		rest := slices.Concat(crowd[:from], crowd[to:])
		if !try(rest, 1) {
			return false
		}
		crowd = rest
		return true
	})
}

// averageHalfALap adds or takes off laps, which change no path, until the average
// speed is half a lap past a whole number of them. It reports whether it got there.
func averageHalfALap(n int, group []ball) bool {
	sum := 0
	for _, f := range group {
		sum += f.Speed
	}
	lap := n
	if sum/len(group) > fireball.MaxSpeed/2 {
		lap = -n
	}
	for i := 0; i < len(group) && sum/len(group)%n != n/2; i++ {
		if speed := group[i].Speed + lap; speed >= 1 && speed <= fireball.MaxSpeed {
			group[i].Speed, sum = speed, sum+lap
		}
	}
	return sum/len(group)%n == n/2
}
