package fireball

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// The moves here are for faults that need many fireballs: a container that is
// outgrown, or arithmetic that overflows when a crowd meets. Deleting lines gets
// nowhere near the least for those, so they build a purer input of the same kind.

// pairUp replaces everything by pairs that meet on turn 1. Two become four, which
// is the fastest that their number can grow.
func pairUp(g gate) {
	in := g.Best()
	pairs := func(count int) input {
		b := newBoard(in.N, 1)
		for cell := range count {
			f := ball{Mass: 3, Speed: in.N} // a whole lap, back to its own cell
			if cell%in.N%2 == 1 {
				f.Speed, f.Dir = 1, 6 // onto its neighbour to the left
			}
			b.put(onCell(in.N, f, cell))
		}
		return b.input
	}
	if count := len(in.Fireballs); count > few && g.Try(pairs(count)) {
		shrink.Lowest(0, count, func(count int) bool { return g.Try(pairs(count)) })
	}
}

// largestCrowd returns the largest collision of turn 1, moved to cell (1,1).
func largestCrowd(in input) (crowd []ball) {
	m := newModel(in, &rightRules)
	m.step()
	for group := range m.groups {
		if len(group) > len(crowd) {
			crowd = slices.Clone(group)
		}
	}
	for i := range crowd {
		crowd[i].Row, crowd[i].Col = 1, 1
	}
	return crowd
}

// reunite keeps the largest crowd, on the smallest grid that holds it, with pieces
// that travel half way round and so meet again. A wrong speed or direction then
// shows without a witness, which shrinkGrid cannot keep aimed.
func reunite(g gate) {
	crowd := largestCrowd(g.Best())
	if g.Best().K < 2 || len(crowd) < 2 {
		return
	}
	try := func(group []ball, grids int) bool {
		for n := fireball.MinN; n <= fireball.MaxN && grids > 0 && len(group) >= 2 && !g.Done(); n += 2 {
			if staged := restage(n, 2, group); len(staged.Fireballs) == len(group) && averageHalfALap(n, staged.Fireballs) {
				grids--
				if g.Try(staged) {
					return true
				}
			}
		}
		return false
	}
	const grids = 8 // the pieces of different grids have different speeds, and not all show the fault
	try(crowd, grids)
	// Dropping one fireball changes the average, so dropLines cannot do this.
	shrink.Ranges(g.Done, func() int { return len(crowd) }, func(from, to int) bool {
		rest := slices.Concat(crowd[:from], crowd[to:])
		if !try(rest, 1) {
			return false
		}
		crowd = rest
		return true
	})
}

// thinCrowd is like reunite, but as it drops some of the crowd it turns others to one
// direction. A sum or a product of directions overflows with the fewest fireballs
// when they are all high, which no deletion brings about.
func thinCrowd(g gate) {
	const (
		smallest = 6  // a fresh search finds smaller crowds by itself
		tries    = 96 // about one in twenty has the right direction and overflows again
	)
	in := g.Best()
	crowd := largestCrowd(in)
	if len(crowd) < smallest {
		return
	}
	r := rand.New(rand.NewPCG(uint64(len(crowd)), uint64(size(in).Values[0])))
	for try := 0; try < tries && !g.Done(); try++ {
		r.Shuffle(len(crowd), func(i, j int) { crowd[i], crowd[j] = crowd[j], crowd[i] })
		group := slices.Clone(crowd[sim.OneOf(r, 0, 1, 1, 1, 1, r.IntN(len(crowd)/2)):])
		dir := sim.OneOf(r, 6, 6, 4, 2, 0) | crowd[0].Dir%2
		for i := range r.IntN(len(group)) {
			group[i].Dir = dir
		}
		for n := fireball.MinN; n <= fireball.MaxN; n += 2 {
			if staged, ok := convene(n, min(in.K, 2), group); ok {
				if g.Try(staged) {
					return
				}
				break
			}
		}
	}
}

// convene aims a group at its cell, each in its own direction and at about its own
// speed, so that the pieces meet again on turn 2. It reports whether the grid allows it.
func convene(n, k int, group []ball) (input, bool) {
	b := newBoard(n, k)
	for _, f := range group {
		for tries := 0; !b.aim(f, 1); tries++ {
			if tries == n {
				return input{}, false
			}
			f.Speed = f.Speed%fireball.MaxSpeed + 1
		}
	}
	// Half way round, straight pieces of mass m meet in twos and diagonal ones all
	// together. That leaves 8·⌊2m/5⌋ or 4·⌊4m/5⌋, which differ when m is 2 modulo 5.
	mass, _ := sums(b.Fireballs)
	for i := 0; mass/5%5 != 2 && i < 25*len(group); i++ {
		if f := &b.Fireballs[i%len(group)]; f.Mass < fireball.MaxMass {
			f.Mass, mass = f.Mass+1, mass+1
		}
	}
	return b.input, k == 1 || averageHalfALap(n, b.Fireballs)
}

// averageHalfALap adds or takes off laps, which change no path, until the average
// speed is half a lap past a whole number of them. It reports whether it got there.
func averageHalfALap(n int, group []ball) bool {
	_, sum := sums(group)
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
