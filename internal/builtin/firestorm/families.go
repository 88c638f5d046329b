package firestorm

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
)

var families = []fuzz.Family[input]{
	{Name: "holes", Generate: holes, About: "any amounts, with up to half the cells empty", AboutKo: "얼음의 양은 무작위이고 절반까지의 칸이 빈 격자"},
	{Name: "melt-away", Generate: meltAway, About: "ice that is all gone, or all but gone, after the last cast", AboutKo: "마지막 시전 뒤에 모두, 또는 거의 다 녹는 얼음"},
	{Name: "one-group", Generate: oneGroup, About: "so much ice that one group covers the grid, up to 64×64", AboutKo: "덩어리 하나가 64×64까지의 격자를 모두 덮을 만큼 많은 얼음"},
	{Name: "patterns", Generate: patterns, About: "a winding group, a comb, stripes or a chessboard, kept whole by L = 0 and L = N", AboutKo: "L = 0과 L = N으로 모양이 유지되는 구불구불한 덩어리, 빗, 줄무늬, 체스판"},
}

// shape draws N and Q. A focused input is either wide or long.
func shape(r *rand.Rand, level fuzz.Level) (n, q int) {
	switch wide := r.IntN(2) == 0; {
	case level == fuzz.Small:
		return sim.Between(r, 2, 3), sim.Between(r, 1, 8)
	case level == fuzz.Focused && wide:
		return sim.OneOf(r, 4, 5, 6, 6), sim.Between(r, 1, 2)
	case level == fuzz.Focused:
		return sim.Between(r, 2, 3), sim.Between(r, 10, 130)
	case level == fuzz.Large && wide:
		return sim.Between(r, 5, 6), sim.Between(r, 10, 50)
	case level == fuzz.Large:
		return 4, 1000
	}
	return 6, 1000
}

// fill draws the levels.
func fill(r *rand.Rand, n, q int, amount func(row, col int) int) input {
	in := input{Ice: sim.Grid(1<<n, amount), Levels: make([]int, q)}
	for i := range in.Levels {
		in.Levels[i] = r.IntN(n + 1)
	}
	return in
}

func holes(r *rand.Rand, level fuzz.Level) input {
	n, q := shape(r, level)
	emptyTenths := r.IntN(6)
	return fill(r, n, q, func(_, _ int) int {
		if r.IntN(10) < emptyTenths {
			return 0
		}
		return r.IntN(101)
	})
}

func oneGroup(r *rand.Rand, level fuzz.Level) input {
	n, q := shape(r, level)
	if level == fuzz.Focused && n < 6 {
		n, q = 3, 1000 // the cheapest grid on which the thousandth cast still melts ice
	}
	spread := 1 + r.IntN(2)*r.IntN(30)
	return fill(r, n, q, func(_, _ int) int { return 100 - r.IntN(spread) })
}

// meltAway stops on the cast that melts the last ice, or up to two casts sooner.
func meltAway(r *rand.Rand, level fuzz.Level) input {
	n, q := shape(r, level)
	most := min(1+q/(2*n), 100)
	in := fill(r, n, min(4*q, 1000), func(_, _ int) int { return r.IntN(most + 1) })
	casts := 0
	for m := start(in, &rightRules, nil); sim.Sum(m.State().Ice) > 0 && m.Step(); {
		casts++
	}
	in.Levels = in.Levels[:max(casts-r.IntN(3), 1)]
	return in
}

func patterns(r *rand.Rand, level fuzz.Level) input {
	n, q := shape(r, level)
	pattern, last := r.IntN(4), 1<<n-1
	in := fill(r, n, min(q, 99), func(row, col int) int {
		winding, comb := row%2 == 0 || col == row/2%2*last, row == last || col%2 == 0
		if [...]bool{winding, comb, row%3 != 0, (row+col)%2 == 0}[pattern] {
			return 100
		}
		return 0
	})
	for i := range in.Levels {
		in.Levels[i] = n * r.IntN(2)
	}
	return in
}
