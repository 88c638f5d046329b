package rain

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
)

var families = []fuzz.Family[input]{
	{Name: "dry", Generate: dry, About: "mostly empty cells, so that rain wets diagonals and the clouds can die out", AboutKo: "빈 칸이 많아서 비가 대각선 칸을 적시고 구름이 없어지기도 하는 격자"},
	{Name: "laps", Generate: laps, About: "distances of 50, and on and beside the multiples of N", AboutKo: "50이거나, N의 배수와 같거나 1 차이인 이동 거리"},
	{Name: "flood", Generate: flood, About: "100 on every cell, for the most clouds, and moves that keep raining on one cell", AboutKo: "모든 칸이 100이어서 구름이 가장 많고, 한 칸에 계속 비를 내리는 이동"},
}

// shape draws N and M. A focused input is either wide or long.
func shape(r *rand.Rand, level fuzz.Level) (n, m int) {
	switch wide := r.IntN(2) == 0; {
	case level == fuzz.Small:
		return sim.Between(r, 2, 8), sim.Between(r, 1, 8)
	case level == fuzz.Focused && wide:
		return sim.OneOf(r, sim.Between(r, 9, 49), 50), sim.Between(r, 1, 3)
	case level == fuzz.Focused:
		return sim.Between(r, 2, 8), sim.OneOf(r, sim.Between(r, 9, 99), 100)
	case level == fuzz.Large:
		return sim.Between(r, 10, 30), 100
	}
	return 50, 100
}

func fill(r *rand.Rand, n, m int, amount, distance func() int) input {
	in := input{Water: sim.Grid(n, func(_, _ int) int { return amount() })}
	for range m {
		in.Moves = append(in.Moves, move{Dir: 1 + r.IntN(8), Distance: distance()})
	}
	return in
}

func dry(r *rand.Rand, level fuzz.Level) input {
	n, m := shape(r, level)
	most := r.IntN(6)
	return fill(r, n, m, func() int { return r.IntN(2) * r.IntN(most+1) }, func() int { return 1 + r.IntN(50) })
}

func laps(r *rand.Rand, level fuzz.Level) input {
	n, m := shape(r, level)
	return fill(r, n, m, func() int { return r.IntN(8) }, func() int { return min(n*(1+r.IntN(50/n+1))+r.IntN(3)-1, 50) })
}

// flood fills one cell towards the 600 that it can reach. About half the cells have a
// cloud, so a few tries find a move that brings one. On 128, 256 and 512, where a number
// gains a binary digit, it often lets the cell form a cloud instead.
func flood(r *rand.Rand, level fuzz.Level) input {
	n, moves := shape(r, level)
	if level == fuzz.Focused && n < 50 {
		n, moves = sim.Between(r, 3, 6), 100
	}
	in := fill(r, n, moves, func() int { return 100 }, func() int { return 1 + r.IntN(50) })
	m, target := start(in, &rightRules, nil).(*model), sim.At(n/2+1, n/2+1)
	rains := func(next move) bool {
		return slices.Contains(m.clouds, m.wrap(towards(target, next.Dir, -next.Distance)))
	}
	for i := range in.Moves {
		wanted := !slices.Contains([]int{128, 256, 512}, *m.water(target)&^1) || r.IntN(4) == 0
		for try := 0; try < 20 && rains(m.Moves[0]) != wanted; try++ {
			m.Moves[0] = move{Dir: 1 + r.IntN(8), Distance: 1 + r.IntN(50)}
		}
		in.Moves[i] = m.Moves[0]
		m.Step()
	}
	return in
}
