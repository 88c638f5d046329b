package test

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

type fireballInput = fireball.Input

// crowded returns N=50 with hundreds of fireballs. If doomed, they are light and
// fly at each other in pairs, so that none survives the first turn.
func crowded(seed int64, doomed bool) fireball.Input {
	r := rand.New(rand.NewPCG(uint64(seed), 0))
	in := fireball.Input{N: 50, K: 20}
	if doomed {
		for _, place := range r.Perm(50 * 16)[:200] {
			row, col := place/16+1, place%16*3+1
			in.Fireballs = append(in.Fireballs,
				fireball.Fireball{Row: row, Col: col, Mass: 2, Speed: 1 + 50*r.IntN(19), Dir: 2},
				fireball.Fireball{Row: row, Col: col + 2, Mass: 2, Speed: 1 + 50*r.IntN(19), Dir: 6})
		}
		return in
	}
	for _, cell := range r.Perm(50 * 50)[:400] {
		in.Fireballs = append(in.Fireballs,
			fireball.Fireball{Row: cell/50 + 1, Col: cell%50 + 1, Mass: 1 + r.IntN(1000), Speed: 1 + r.IntN(1000), Dir: r.IntN(8)})
	}
	return in
}

// dunes returns N=99 with sand everywhere.
func dunes(seed int64) tornado.Input {
	r, in := rand.New(rand.NewPCG(uint64(seed), 0)), tornado.New(99)
	for _, row := range in.Sand {
		for c := range row {
			row[c] = r.IntN(1001)
		}
	}
	in.Sand[49][49] = 0
	return in
}
