// Package storytest makes the inputs and stories that the tests of both views draw.
package storytest

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// Crowd returns a fireball input with m random fireballs, the same on every call.
func Crowd(n, m, k int) string { return crowd(n, m, k).String() }

// Convoy returns a full grid of fireballs that never meet.
func Convoy(n, k int) string {
	in := crowd(n, n*n, k)
	for i := range in.Fireballs {
		in.Fireballs[i].Speed, in.Fireballs[i].Dir = 999, 3
	}
	return in.String()
}

func crowd(n, m, k int) fireball.Input {
	in, rng := fireball.Input{N: n, K: k}, rand.New(rand.NewPCG(uint64(n), uint64(m)))
	for _, cell := range rng.Perm(n * n)[:m] {
		in.Fireballs = append(in.Fireballs, fireball.Fireball{
			Row: cell/n + 1, Col: cell%n + 1,
			Mass: 1 + rng.IntN(fireball.MaxMass), Speed: 1 + rng.IntN(fireball.MaxSpeed), Dir: rng.IntN(8),
		})
	}
	return in
}

// Desert returns a tornado input full of random sand, the same on every call.
func Desert(n int) string {
	in, rng := tornado.New(n), rand.New(rand.NewPCG(uint64(n), 0))
	for _, row := range in.Sand {
		for c := range row {
			row[c] = rng.IntN(tornado.MaxSand + 1)
		}
	}
	in.Sand[n/2][n/2] = 0
	return in.String()
}
